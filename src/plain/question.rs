//! What a player may ask about the game on the board. No question changes it.

use super::input::argument;

#[derive(Clone, Copy)]
pub enum Question {
    Board,
    Moves,
    Last,
    /// `None` if no number followed. One that did need not be a row of the board.
    Row(Option<usize>),
}

impl Question {
    pub(super) fn from_folded(line: &str) -> Option<Self> {
        match line {
            "board" | "棋盘" => Some(Self::Board),
            "moves" | "棋谱" => Some(Self::Moves),
            "last" | "上一手" => Some(Self::Last),
            _ => {
                let ordinal = || line.strip_prefix('第')?.strip_suffix('行').map(str::trim);
                let number = argument(line, ["row", "行"]).or_else(ordinal)?;
                Some(Self::Row(number.parse().ok()))
            }
        }
    }
}
