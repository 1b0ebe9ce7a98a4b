//! The board as lines of ASCII.

use crate::game::{BlockState, Board, Cell, Position};
use crate::settings::{FirstRow, PlainBoard};
use crate::text::Text;

/// When the board is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawing {
    /// When a person is to move, and at the end. What it shows is left unsaid.
    InPlaceOfWords,
    /// As often, and the moves are said too.
    EveryTurn,
    OnRequest,
}

impl Drawing {
    pub fn new(choice: PlainBoard, board: Board) -> Self {
        // A larger board takes too long to hear at every turn.
        const LONGEST_SIDE_DRAWN: u8 = 7;
        let is_small = board.cols().max(board.rows()) <= LONGEST_SIDE_DRAWN;
        match choice {
            PlainBoard::Auto if is_small => Self::InPlaceOfWords,
            PlainBoard::On => Self::EveryTurn,
            PlainBoard::Auto | PlainBoard::Off => Self::OnRequest,
        }
    }
}

/// A board on its own, as a command prints it.
pub fn figure(text: &Text, position: &Position) -> Vec<String> {
    let mut lines = board(position, FirstRow::Auto);
    if position.board().has_stones() {
        lines.push(text.plain.colours_of_marks.into());
    }
    lines
}

/// A small board that has been won is filled with its winner's mark, and one that may be played
/// has `*` for its free cells.
pub fn board(position: &Position, first_row: FirstRow) -> Vec<String> {
    let board = position.board();
    let blocks = position.blocks();
    let starts_block =
        |at: u8| at > 0 && board.block_side().is_some_and(|side| at.is_multiple_of(side));
    let width = board.rows().to_string().len();
    let row = |label: String, seam: &str, symbol: &dyn Fn(u8) -> String| {
        let cells = (0..board.cols())
            .map(|col| format!("{} {}", if starts_block(col) { seam } else { "" }, symbol(col)));
        format!("{label:>width$} {}", cells.collect::<String>())
    };
    let symbol = |cell: Cell| match (BlockState::at(cell, &blocks), position.mark_at(cell)) {
        (Some(BlockState::Won(mark)), _) | (_, Some(mark)) => mark.to_string(),
        (Some(BlockState::Playable), None) => "*".into(),
        (_, None) => ".".into(),
    };

    let mut lines = vec![row(String::new(), "  ", &|col| Cell::new(col, 0).column_letter().into())];
    for from_top in 0..board.rows() {
        let at = first_row.counted_from_top(from_top, board);
        if starts_block(from_top) {
            lines.push(row(String::new(), " +", &|_| "-".into()));
        }
        lines.push(row((at + 1).to_string(), " |", &|col| symbol(Cell::new(col, at))));
    }
    lines
}
