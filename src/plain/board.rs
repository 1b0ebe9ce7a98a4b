//! The board as lines of ASCII.

use crate::game::{Block, BlockState, Cell, Position};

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
    let mark_at = |cell: Cell| match blocks.iter().find(|(block, _)| *block == Block::of(cell)) {
        Some(&(_, BlockState::Won(winner))) => Some(winner),
        _ => position.mark_at(cell),
    };

    let free =
        |cell| if blocks.contains(&(Block::of(cell), BlockState::Playable)) { "*" } else { "." };

    let mut lines = vec![row(String::new(), "  ", &|col| Cell::new(col, 0).column_letter().into())];
    for at in 0..board.rows() {
        if starts_block(at) {
            lines.push(row(String::new(), " +", &|_| "-".into()));
        }
        let symbol = |col| {
            mark_at(Cell::new(col, at))
                .map_or(free(Cell::new(col, at)).into(), |mark| mark.to_string())
        };
        lines.push(row((at + 1).to_string(), " |", &symbol));
    }
    lines
}
