//! The board as lines of ASCII.

use crate::game::{BlockState, Cell, Position};

/// A small board that has been won is filled with its winner's mark, and one that may be played
/// has `*` for its free cells.
pub fn board(position: &Position) -> Vec<String> {
    let (board, blocks) = (position.board(), position.blocks());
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
    for at in 0..board.rows() {
        if starts_block(at) {
            lines.push(row(String::new(), " +", &|_| "-".into()));
        }
        lines.push(row((at + 1).to_string(), " |", &|col| symbol(Cell::new(col, at))));
    }
    lines
}
