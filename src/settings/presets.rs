//! The boards that the settings screen offers by name.

use crate::game::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    Wide,
    FiveByFive,
    SixBySix,
    SmallGomoku,
    Gomoku,
    Ultimate,
}

impl Preset {
    /// In the order of their boards.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Wide,
        Self::FiveByFive,
        Self::SixBySix,
        Self::SmallGomoku,
        Self::Gomoku,
        Self::Ultimate,
    ];

    pub fn board(self) -> Board {
        match self {
            Self::Classic => Board::CLASSIC,
            Self::Wide => Board::nearest(4, 3, 3),
            Self::FiveByFive => Board::nearest(5, 5, 4),
            Self::SixBySix => Board::nearest(6, 6, 4),
            Self::SmallGomoku => Board::nearest(9, 9, 5),
            Self::Gomoku => Board::GOMOKU,
            Self::Ultimate => Board::ULTIMATE,
        }
    }

    pub fn of(board: Board) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.board() == board)
    }
}
