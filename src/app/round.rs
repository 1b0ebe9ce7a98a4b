//! One game as the app holds it: who plays, the moves, and the cursor.

use super::{Coaching, Credit, FinishedGame, SavedGame, Seats};
use crate::ai::{Choice, Difficulty, Reason};
use crate::game::{Cell, Game, IllegalMove, Mark, Outcome, Position};
use crate::settings::{Command, Opponent};

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub game: Game,
    pub seats: Seats,
    pub cursor: Cell,
    /// The computer's move, while it is the last one.
    pub reply: Option<Choice>,
    /// Whether the perfect player's last search ended in a proof.
    pub proven: Option<bool>,
    pub coaching: Coaching,
    pub credit: Credit,
    /// Who a rematch is against: the same opponent, unless the setting changes meanwhile.
    pub(super) next_opponent: Opponent,
    /// Whether a rematch is on this game's board and rule, which a continued game need not share
    /// with the settings. It is, unless those change meanwhile.
    pub(super) keeps_board: bool,
    undone: Vec<Cell>,
    seed: u64,
}

impl From<SavedGame> for Round {
    fn from(SavedGame { game, undone, seats, credit, seed }: SavedGame) -> Self {
        let cursor = game.position().last_move().unwrap_or(game.position().board().centre());
        let cursor = game.position().where_play_goes(cursor);
        let (coaching, next_opponent) = (Coaching::default(), seats.opponent());
        Self {
            game,
            seats,
            cursor,
            reply: None,
            proven: None,
            coaching,
            credit,
            next_opponent,
            keeps_board: true,
            undone,
            seed,
        }
    }
}

impl Round {
    pub(super) fn new(game: Game, seats: Seats, id: u64, seed: u64) -> Self {
        let credit = Credit { id, assisted: false, counted: false, weakest: None };
        Self::from(SavedGame { game, undone: Vec::new(), seats, credit, seed })
    }

    pub(super) fn from_finished(finished: &FinishedGame) -> Self {
        let mut round = Self::new(finished.game.clone(), finished.seats, finished.id, finished.id);
        (round.credit.assisted, round.credit.counted) = (finished.assisted, true);
        round
    }

    pub(super) fn to_saved(&self) -> SavedGame {
        let Self { seats, credit, seed, .. } = *self;
        SavedGame { game: self.game.clone(), undone: self.undone.clone(), seats, credit, seed }
    }

    /// The game for the record, the first time that it ends.
    pub(super) fn count(&mut self, outcome: Outcome) -> Option<FinishedGame> {
        let Credit { id, assisted, counted, weakest } = self.credit;
        self.credit.counted = true;
        let seats = weakest.map_or(self.seats, |level| self.seats.at_level(level));
        (!counted).then(|| FinishedGame { id, game: self.game.clone(), seats, outcome, assisted })
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn is_under_way(&self) -> bool {
        self.game.plies() > 0 || !self.undone.is_empty()
    }

    /// The level of the computer, if it is to move.
    pub fn computer_to_move(&self) -> Option<Difficulty> {
        self.seats.computer_at(self.position().to_move())
    }

    /// Depends on the move's number alone, so a search that is begun again chooses the same.
    pub(super) fn seed_for_move(&self) -> u64 {
        self.seed.wrapping_add(self.game.plies() as u64)
    }

    pub(super) fn play(&mut self, cell: Cell, reply: Option<Choice>) -> Result<(), IllegalMove> {
        let level = self.computer_to_move();
        self.game.play(cell)?;
        self.undone.clear();
        self.position_changed();
        self.credit.weakest = self.credit.weakest.into_iter().chain(level).min();
        self.reply = reply;
        match reply.map(|choice| choice.reason) {
            Some(Reason::ForcedWin | Reason::Draw | Reason::Stall) => self.proven = Some(true),
            Some(Reason::Estimate) => self.proven = Some(false),
            _ => {}
        }
        Ok(())
    }

    /// Goes back to before the last move that a person made. False if there is none.
    pub(super) fn undo(&mut self) -> bool {
        let is_a_persons = |&ply: &usize| self.seats.computer_at(Mark::after(ply)).is_none();
        let Some(ply) = (0..self.game.plies()).rfind(is_a_persons) else { return false };
        self.note_help();
        self.go_back_to(ply);
        true
    }

    /// Goes forward to a person's next turn, or as far as there are moves. False if there are none.
    pub(super) fn redo(&mut self) -> bool {
        let plies = self.game.plies();
        while let Some(cell) = self.undone.pop() {
            if self.game.play(cell).is_err() || self.computer_to_move().is_none() {
                break;
            }
        }
        if self.game.plies() > plies {
            self.position_changed();
        }
        self.game.plies() > plies
    }

    pub(super) fn go_back_to(&mut self, plies: usize) {
        while self.game.plies() > plies {
            self.undone.extend(self.game.undo());
        }
        self.cursor = self.undone.last().copied().unwrap_or(self.cursor);
        self.proven = None;
        self.position_changed();
    }

    pub(super) fn note_help(&mut self) {
        self.credit.assisted |= !self.credit.counted;
    }

    pub(super) fn toggle_values(&mut self) {
        self.note_help();
        self.coaching.shows_values ^= true;
    }

    pub(super) fn set_level(&mut self, level: Difficulty) {
        self.seats = self.seats.at_level(level);
        self.proven = None;
    }

    pub(super) fn point_at(&mut self, cell: Cell) {
        if self.position().board().contains(cell) {
            self.cursor = cell;
        }
    }

    pub(super) fn move_cursor(&mut self, way: Command) {
        let step = match way {
            Command::Up => (0, -1),
            Command::Down => (0, 1),
            Command::Left => (-1, 0),
            Command::Right => (1, 0),
            _ => return,
        };
        self.cursor = self.position().board().step(self.cursor, step).unwrap_or(self.cursor);
    }

    fn position_changed(&mut self) {
        self.reply = None;
        self.coaching.forget_position();
        self.cursor = self.position().where_play_goes(self.cursor);
    }
}
