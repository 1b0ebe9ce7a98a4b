//! The marks on a board, and what follows from them.

use itertools::Itertools;

use super::board::DIRECTIONS;
use super::ultimate::Ultimate;
use super::{
    Bits, Block, Board, ByMark, Cell, Destination, Foul, Kind, Line, Mark, Outcome, Overline, Rule,
    Symmetry, Variant, WORDS_FOR_ANY_BOARD,
};

mod flag;
mod fouls;
mod setup;

type Cells = Bits<WORDS_FOR_ANY_BOARD>;

/// A state of play. It has at most the lines that one last move can have made.
///
/// Two positions are equal when they have the same board, rule, marks and last move, and on the
/// ultimate board the same order of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    marks: ByMark<Cells>,
    to_move: Mark,
    /// Any line that ended the game runs through this cell, so the outcome is cheap to derive.
    last: Option<Cell>,
    /// What was wrong with the last move, if it lost the game under Renju.
    foul: Option<Foul>,
    layout: Layout,
}

/// What a kind of board needs besides its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layout {
    Plain,
    /// `moves` are by [`Board::index`]. Only they can write such a position down.
    Ultimate {
        game: Ultimate,
        moves: [u8; 81],
    },
}

/// Why a mark cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The cell already has a mark.
    #[error("{0} is already taken")]
    Taken(Cell),
    /// This board has no such cell.
    #[error("that is off the board, which runs from a1 to {}", .0.last_cell())]
    OffBoard(Board),
    /// On the ultimate board, play must go to the small board whose centre is this cell.
    #[error("play must go in the small board from {} to {}", Block::of(*.0).cell(0), Block::of(*.0).cell(8))]
    SentElsewhere(Cell),
    /// On the ultimate board, this cell's small board is won or full.
    #[error("the small board of {0} is closed, so play must go in an open one")]
    Closed(Cell),
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
}

impl Position {
    /// The empty board, with X to move. [`Board::ULTIMATE`] is always under [`Rule::Normal`].
    pub fn new(board: Board, rule: Rule) -> Self {
        Self::empty(Variant::or_normal(board, rule))
    }

    pub(super) fn empty(variant: Variant) -> Self {
        let layout = match variant.kind() {
            Kind::InARow | Kind::Renju | Kind::Misere => Layout::Plain,
            Kind::Ultimate => Layout::Ultimate { game: Ultimate::START, moves: [0; 81] },
        };
        Self {
            variant,
            marks: ByMark([Cells::EMPTY; 2]),
            to_move: Mark::X,
            last: None,
            foul: None,
            layout,
        }
    }

    /// The board that this is played on.
    #[inline]
    pub fn board(&self) -> Board {
        self.variant.board()
    }

    /// The rule that this is played under.
    pub fn rule(&self) -> Rule {
        self.variant.rule()
    }

    /// The mark on a cell, if it has one.
    #[inline]
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let on_board = self.board().contains(cell);
        Mark::BOTH.into_iter().find(|&mark| on_board && self.holds(mark, cell))
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Mark {
        self.to_move
    }

    /// The position after the player to move marks `cell`. A forbidden point can be played, and loses.
    pub fn play(&self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.board().contains(cell) {
            Err(IllegalMove::OffBoard(self.board()))
        } else if self.ultimate().is_some_and(|game| !game.is_playable(Block::of(cell))) {
            Err(match self.destination() {
                Some(Destination::Only(block)) => IllegalMove::SentElsewhere(block.centre()),
                _ => IllegalMove::Closed(cell),
            })
        } else if self.mark_at(cell).is_some() {
            Err(IllegalMove::Taken(cell))
        } else {
            Ok(self.after(cell))
        }
    }

    /// The cells that the player to move may mark, in reading order.
    pub fn legal_cells(&self) -> Vec<Cell> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        match &self.layout {
            Layout::Plain => {
                self.board().cells().filter(|&cell| self.mark_at(cell).is_none()).collect()
            }
            Layout::Ultimate { game, .. } => game.moves().map(Cell::from).sorted().collect(),
        }
    }

    /// The result, once a line or a foul is made or the board is full.
    pub fn outcome(&self) -> Option<Outcome> {
        let maker = !self.to_move;
        match &self.layout {
            Layout::Plain if self.foul.is_some() => Some(Outcome::Won(Mark::O)),
            Layout::Plain if self.last.is_some_and(|cell| self.makes_line(maker, cell)) => {
                Some(Outcome::Won(self.variant().winner(maker)))
            }
            Layout::Plain => (self.free_cells() == 0).then_some(Outcome::Draw),
            Layout::Ultimate { game, .. } => game.outcome(),
        }
    }

    /// The cells of the line or lines that ended the game, in reading order.
    pub fn winning_line(&self) -> Vec<Cell> {
        match (&self.layout, self.last) {
            (_, None) => Vec::new(),
            (Layout::Plain, Some(last)) => self.line_made(!self.to_move(), last),
            (Layout::Ultimate { game, .. }, _) => game.winning_cells(),
        }
    }

    /// Without a cell it is a pass, which a study of Renju may have. In ultimate it has no meaning.
    pub(crate) fn play_or_pass(&self, cell: Option<Cell>) -> Result<Self, IllegalMove> {
        match cell {
            Some(cell) => self.play(cell),
            None if self.outcome().is_some() => Err(IllegalMove::GameOver),
            None if self.ultimate().is_some() => Err(IllegalMove::OffBoard(self.board())),
            None => Ok(Self { to_move: !self.to_move, last: None, ..*self }),
        }
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    /// Each legal move with the position that it leads to.
    pub(crate) fn successors(&self) -> impl Iterator<Item = (Cell, Self)> + use<> {
        let position = *self;
        self.legal_cells().into_iter().map(move |cell| (cell, position.after(cell)))
    }

    /// The number of marks on the board.
    pub(crate) fn plies(&self) -> usize {
        (self.marks[Mark::X] | self.marks[Mark::O]).count()
    }

    /// How many of the next `plies` moves are `mark`'s.
    pub(crate) fn own_moves(&self, mark: Mark, plies: u16) -> u16 {
        (plies + u16::from(mark == self.to_move())) / 2
    }

    /// The cells that may still be played, now or later.
    pub(crate) fn free_cells(&self) -> usize {
        match &self.layout {
            Layout::Plain => self.board().area() - self.plies(),
            Layout::Ultimate { game, .. } => game.free_cells(),
        }
    }

    /// The position as the ultimate rules see it, if they apply.
    pub(crate) fn ultimate(&self) -> Option<&Ultimate> {
        match &self.layout {
            Layout::Plain => None,
            Layout::Ultimate { game, .. } => Some(game),
        }
    }

    /// The moves that led here, on a board whose marks alone do not describe a position.
    pub(super) fn move_list_if_needed(&self) -> Option<impl Iterator<Item = Cell>> {
        match &self.layout {
            Layout::Plain => None,
            Layout::Ultimate { moves, .. } => {
                Some(moves[..self.plies()].iter().map(|&index| self.board().cell(index.into())))
            }
        }
    }

    /// Whether `mark` could still end the game, if the opponent let it.
    pub(super) fn has_line_left(&self, mark: Mark) -> bool {
        match &self.layout {
            // Under Renju a line that is too long ends the game too.
            Layout::Plain if self.variant.kind() == Kind::Renju => {
                self.board().lines().any(|line| !line.cells().any(|cell| self.holds(!mark, cell)))
            }
            Layout::Plain => self.open_lines(mark).next().is_some(),
            Layout::Ultimate { game, .. } => game.marks_needed(mark).is_some(),
        }
    }

    pub(crate) fn last_move(&self) -> Option<Cell> {
        self.last
    }

    /// One player's marks by [`Board::index`].
    pub(crate) fn bits<const WORDS: usize>(&self, mark: Mark) -> Bits<WORDS> {
        self.marks[mark].resize()
    }

    /// The free cells where `mark` would win at once, whoever is to move.
    pub(crate) fn winning_cells(&self, mark: Mark) -> Vec<Cell> {
        let mut cells = self.legal_cells();
        cells.retain(|&cell| self.variant().winner(mark) == mark && self.makes_line(mark, cell));
        cells
    }

    /// The legal cells that end the game with neither a line nor a foul. Under the misère rule, the
    /// others lose.
    pub(crate) fn safe_cells(&self) -> Vec<Cell> {
        let mut cells = self.legal_cells();
        cells
            .retain(|&cell| !self.makes_line(self.to_move(), cell) && self.foul_at(cell).is_none());
        cells
    }

    /// Whether `mark` on `cell` is, or would be, part of a line that ends the game.
    /// On the ultimate board only a legal move can be.
    pub(crate) fn makes_line(&self, mark: Mark, cell: Cell) -> bool {
        match self.layout {
            Layout::Plain => self.directions_made(mark, cell).next().is_some(),
            Layout::Ultimate { .. } => {
                self.play(cell).is_ok_and(|next| next.outcome() == Some(Outcome::Won(mark)))
            }
        }
    }

    /// On a plain board, the cells of the lines that `mark` on `cell` is, or would be, part of.
    pub(crate) fn line_made(&self, mark: Mark, cell: Cell) -> Vec<Cell> {
        let runs = self.directions_made(mark, cell).flat_map(|step| self.run(mark, cell, step));
        runs.sorted().dedup().collect()
    }

    /// The lines that `mark` could still complete.
    pub(crate) fn open_lines(&self, mark: Mark) -> impl Iterator<Item = Line> {
        let is_blocked = move |line: Line| line.cells().any(|cell| self.holds(!mark, cell));
        let is_too_long = move |line: Line| match self.variant.overline(mark) {
            Overline::Counts => false,
            Overline::Void => line.flanks().any(|cell| self.holds(mark, cell)),
        };
        self.board().lines().filter(move |&line| !is_blocked(line) && !is_too_long(line))
    }

    /// `cell`, and the cells that are as good because the position is symmetric.
    pub(crate) fn equivalent_cells(&self, cell: Cell) -> Vec<Cell> {
        let board = self.board();
        // In ultimate the last move says where play goes, so it must stay in its place too.
        let sender = self.ultimate().and(self.last);
        let changes_nothing = |symmetry: &&Symmetry| {
            sender.is_none_or(|last| symmetry.image(last, board) == last)
                && board
                    .cells()
                    .all(|at| self.mark_at(at) == self.mark_at(symmetry.image(at, board)))
        };
        let symmetries = self.variant.symmetries().iter().filter(changes_nothing);
        symmetries.map(|symmetry| symmetry.image(cell, board)).sorted().dedup().collect()
    }

    /// Makes a move without asking the rules.
    fn after(mut self, cell: Cell) -> Self {
        let (index, plies, foul) = (self.board().index(cell), self.plies(), self.foul_at(cell));
        if let Layout::Ultimate { game, moves } = &mut self.layout {
            game.play(cell.into());
            moves[plies] = index as u8;
        }
        self.marks[self.to_move].toggle(index);
        Self { to_move: !self.to_move, last: Some(cell), foul, ..self }
    }

    #[inline]
    fn holds(&self, mark: Mark, cell: Cell) -> bool {
        self.marks[mark].contains(self.board().index(cell))
    }

    fn directions_made(&self, mark: Mark, cell: Cell) -> impl Iterator<Item = (i8, i8)> {
        DIRECTIONS
            .into_iter()
            .filter(move |&step| self.variant.is_line(mark, self.run(mark, cell, step).count()))
    }

    /// `cell`, and the unbroken run of `mark` to each side of it.
    fn run(&self, mark: Mark, cell: Cell, (dx, dy): (i8, i8)) -> impl Iterator<Item = Cell> {
        let ray = move |step| {
            std::iter::successors(self.board().step(cell, step), move |&at| {
                self.board().step(at, step)
            })
            .take_while(move |&at| self.holds(mark, at))
        };
        std::iter::once(cell).chain(ray((dx, dy))).chain(ray((-dx, -dy)))
    }
}
