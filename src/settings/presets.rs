//! The boards that the menu and the settings screen offer by name.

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

/// A game on the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Classic,
    Gomoku,
    Ultimate,
    /// Every other board.
    More,
}

impl Card {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Gomoku, Self::Ultimate, Self::More];

    pub fn of(board: Board) -> Self {
        Self::ALL.into_iter().find(|card| card.board() == Some(board)).unwrap_or(Self::More)
    }

    /// `None` for More, which has many.
    pub fn board(self) -> Option<Board> {
        match self {
            Self::Classic => Some(Board::CLASSIC),
            Self::Gomoku => Some(Board::GOMOKU),
            Self::Ultimate => Some(Board::ULTIMATE),
            Self::More => None,
        }
    }

    pub fn first_board(self) -> Board {
        self.board().unwrap_or(Preset::FiveByFive.board())
    }

    /// Every board that the menu steps through. `own`, a size that the player set, comes first
    /// among those of More.
    pub fn boards(own: Option<Board>) -> Vec<Board> {
        let cards = Self::ALL.map(|card| card.board().or(own).unwrap_or(card.first_board()));
        let presets = Preset::ALL.iter().map(|preset| preset.board());
        let others = presets.filter(|board| !cards.contains(board));
        cards.into_iter().chain(others).collect()
    }
}
