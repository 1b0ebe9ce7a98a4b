//! Positions as text: diagrams and move lists.

use std::fmt::{self, Write};

use itertools::Itertools;

use super::{Board, BoardError, Cell, IllegalMove, Mark, Position, Rule, fold, move_list};

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A diagram holds this character.
    #[error("{0:?} does not belong in a diagram: use X, O and '.', with '/' between rows")]
    Symbol(char),
    /// A diagram has no `/`, and this many cells rather than nine.
    #[error("a diagram without '/' must have nine cells, and this has {0}")]
    NoRows(usize),
    /// A diagram's rows differ in length.
    #[error("row {row} has {found} cells, but row 1 has {expected}")]
    Ragged {
        /// The first row that differs, counted from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// A diagram's size is not the board's.
    #[error("the diagram is {cols}x{rows}, but the board {board} has {} columns and {} rows", board.cols(), board.rows())]
    WrongSize {
        /// The diagram's width.
        cols: usize,
        /// The diagram's height.
        rows: usize,
        /// The board that was asked for.
        board: Board,
    },
    /// No board has a diagram's size.
    #[error("the diagram's size is impossible: {0}")]
    Board(BoardError),
    /// A diagram was given for the ultimate board.
    #[error("a diagram does not say where play must go: give an ultimate position as a move list")]
    NeedsMoveList,
    /// The players cannot have taken turns.
    #[error(
        "X has {x} marks and O has {o}, but X moves first, so it has as many as O or one more; for other numbers, end the diagram with ' x' or ' o', the side to move"
    )]
    MarkCounts {
        /// The number of X marks.
        x: usize,
        /// The number of O marks.
        o: usize,
    },
    /// Both players have a line.
    #[error("both X and O have a line, but the game ends with the first")]
    TwoWinners,
    /// A diagram has marks that were placed after this player's line.
    #[error("play went on after {0} had made a line")]
    PlayedOn(Mark),
    /// A move list holds a word that starts like this.
    #[error("'{0}' is not a cell: write a column letter and a row number, such as b2")]
    NotACell(String),
    /// A move list holds a move that breaks the rules.
    #[error("move {number} ({cell}): {why}")]
    Illegal {
        /// The move's place in the list, counted from 1.
        number: usize,
        /// The move.
        cell: Cell,
        /// The rule that it breaks.
        why: IllegalMove,
    },
    /// A move list's own numbers do not match its moves.
    #[error("move {number} is numbered {written}: a move list must be whole, from the first move")]
    Misnumbered {
        /// The move's place in the list, counted from 1.
        number: usize,
        /// The number that stands before it.
        written: usize,
    },
    /// A move list gives a move to the player whose turn it is not.
    #[error("move {number} is marked {mark}, but it is {}'s turn", !*mark)]
    OutOfTurn {
        /// The move's place in the list, counted from 1.
        number: usize,
        /// The mark that stands before it.
        mark: Mark,
    },
}

impl Position {
    /// Reads a diagram (`X../.O./...`) or a move list (`a1 b2`, `a1b2` or `1. X a1 2. O b2`).
    ///
    /// Without `board`, a diagram gives its own size and a move list is on the classic board.
    /// A diagram that ends in ` x` or ` o`, the side to move, may have any number of each mark.
    ///
    /// ```
    /// use inarow::game::{Position, Rule};
    ///
    /// let position = Position::parse("a1 b2", None, Rule::Normal)?;
    /// assert_eq!(position.to_string(), "X../.O./...");
    /// assert!(Position::parse("XX./.../...", None, Rule::Normal).is_err());
    /// # Ok::<(), inarow::game::PositionError>(())
    /// ```
    pub fn parse(text: &str, board: Option<Board>, rule: Rule) -> Result<Self, PositionError> {
        let text = fold(text);
        if text.is_empty() || text.contains(|c: char| c.is_ascii_digit()) {
            move_list::play(&text, Self::new(board.unwrap_or(Board::CLASSIC), rule))
        } else if board == Some(Board::ULTIMATE) {
            Err(PositionError::NeedsMoveList)
        } else {
            from_diagram(&text, board, rule)
        }
    }
}

/// Writes what [`Position::parse`] reads: a diagram, or on the ultimate board a move list.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(moves) = self.move_list_if_needed() {
            return write!(f, "{}", moves.format(" "));
        }
        for cell in self.board().cells() {
            if cell.col() == 0 && cell.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(match self.mark_at(cell) {
                Some(Mark::X) => 'X',
                Some(Mark::O) => 'O',
                None => '.',
            })?;
        }
        match self.to_move() {
            _ if self.follows_turns() => Ok(()),
            Mark::X => f.write_str(" x"),
            Mark::O => f.write_str(" o"),
        }
    }
}

fn from_diagram(text: &str, board: Option<Board>, rule: Rule) -> Result<Position, PositionError> {
    let (text, to_move) = match text.rsplit_once(' ') {
        Some((rows, "x")) => (rows.trim_end(), Some(Mark::X)),
        Some((rows, "o")) => (rows.trim_end(), Some(Mark::O)),
        _ => (text, None),
    };
    let marks = text.chars().filter(|&c| c != '/').map(|symbol| match symbol {
        'x' => Ok(Some(Mark::X)),
        'o' => Ok(Some(Mark::O)),
        '.' | '_' | '-' => Ok(None),
        _ => Err(PositionError::Symbol(symbol)),
    });
    let marks = marks.collect::<Result<Vec<_>, _>>()?;
    let board = diagram_board(text, board)?;
    let placed = board.cells().zip(marks).filter_map(|(cell, mark)| Some((cell, mark?)));
    Position::set_up(board, rule, placed, to_move)
}

/// The board that a diagram of valid symbols is drawn on.
fn diagram_board(text: &str, wanted: Option<Board>) -> Result<Board, PositionError> {
    let lengths: Vec<usize> = text.split('/').map(str::len).collect();
    let (cols, rows) = match lengths[..] {
        [9] => (3, 3),
        [cells] => return Err(PositionError::NoRows(cells)),
        _ => match lengths.iter().zip(1..).find(|&(&length, _)| length != lengths[0]) {
            Some((&found, row)) => {
                return Err(PositionError::Ragged { row, found, expected: lengths[0] });
            }
            None => (lengths[0], lengths.len()),
        },
    };
    let side = |length: usize| u8::try_from(length).unwrap_or(u8::MAX);
    match wanted {
        Some(board) if (board.cols(), board.rows()) == (side(cols), side(rows)) => Ok(board),
        Some(board) => Err(PositionError::WrongSize { cols, rows, board }),
        None => Board::with_usual_k(side(cols), side(rows)).map_err(PositionError::Board),
    }
}
