//! Builds a game move by move, for every format.

use super::{Cause, GameTree, Imported, NodeId, Notes, ReadError, Remark};
use crate::game::{Cell, Game, IllegalMove, Kind, Position, Rule};

pub struct Replay {
    game: Game,
    /// The text states no rule, so its moves may yet show that the normal one is wrong.
    is_rule_assumed: bool,
    remarks: Vec<Remark>,
    /// How many moves came after the end.
    left_out: usize,
}

impl Replay {
    pub fn new(start: Position) -> Self {
        Self { game: Game::new(start), is_rule_assumed: false, remarks: Vec::new(), left_out: 0 }
    }

    pub fn assuming_rule(self, is_rule_assumed: bool) -> Self {
        Self { is_rule_assumed, ..self }
    }

    /// A move after the end is only counted.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if self.admit_move() { self.game.append(cell) } else { Ok(()) }
    }

    /// Like [`Replay::play`], but `read` finds the cell. After the end it is not called, so a bad
    /// move there is no error.
    pub fn read_and_play(
        &mut self,
        read: impl FnOnce(&Position) -> Result<Cell, Cause>,
    ) -> Result<(), ReadError> {
        if !self.admit_move() {
            return Ok(());
        }
        let move_number = Some(self.game.plies() + 1);
        read(self.game.position())
            .and_then(|cell| self.game.append(cell).map_err(Cause::Illegal))
            .map_err(|cause| ReadError { move_number, ..cause.into() })
    }

    pub fn plies(&self) -> usize {
        self.game.plies()
    }

    pub fn finish(mut self) -> Imported {
        if self.left_out > 0 {
            self.remarks.push(Remark::LeftOut(self.left_out));
        }
        let mut tree = GameTree::of(&self.game);
        let is_plain =
            tree.start.variant().kind() == Kind::InARow && tree.start.rule() == Rule::Normal;
        if self.is_rule_assumed && is_plain || self.remarks.contains(&Remark::PastAnOverline) {
            tree.nodes.set_property(NodeId::ROOT, "RU", "");
        }
        Imported {
            tree,
            game: self.game,
            remarks: self.remarks,
            is_in_a_file: false,
            is_lossless: false,
            own_file: None,
        }
    }

    /// Whether the game can take one more move, if need be by changing an assumed rule. A move
    /// that it cannot take is counted as left out.
    fn admit_move(&mut self) -> bool {
        if self.is_over()
            && self.is_rule_assumed
            && self.left_out == 0
            && let Some(exact) = self.unfinished_under_exact_rule()
        {
            self.game = exact;
            self.remarks.push(Remark::PastAnOverline);
        }
        self.left_out += usize::from(self.is_over());
        !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.left_out > 0 || self.game.position().outcome().is_some()
    }

    /// `None` unless it was an overline that ended the game under the normal rule.
    fn unfinished_under_exact_rule(&self) -> Option<Game> {
        let start = Some(self.game.after(0)).filter(|start| start.rule() == Rule::Normal)?;
        let to_move = Some(start.to_move());
        let start = Position::set_up(start.board(), Rule::Exact, start.marks(), to_move).ok()?;
        let game = Game::from_moves(start, self.game.moves()).ok()?;
        game.position().outcome().is_none().then_some(game)
    }
}

impl Imported {
    pub(super) fn with_opening(self, stones: usize) -> Self {
        let game = self.game.with_opening(stones);
        Self { tree: GameTree { opening: game.opening_stones(), ..self.tree }, game, ..self }
    }

    pub(super) fn with_notes(self, notes: &Notes) -> Self {
        Self { tree: self.tree.with_notes(notes), ..self }
    }

    /// Puts remarks on the whole file before those on its moves.
    pub(super) fn with_remarks(mut self, remarks: impl IntoIterator<Item = Remark>) -> Self {
        self.remarks.splice(..0, remarks);
        self
    }
}
