//! The boards that the menu and the settings screen offer by name.

use super::Step;
use crate::game::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    Wide,
    FourByFour,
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
        Self::FourByFour,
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
            Self::FourByFour => Board::nearest(4, 4, 4),
            Self::FiveByFive => Board::nearest(5, 5, 4),
            Self::SixBySix => Board::nearest(6, 6, 4),
            Self::SmallGomoku => Board::nearest(9, 9, 5),
            Self::Gomoku => Board::GOMOKU,
            Self::Ultimate => Board::ULTIMATE,
        }
    }

    /// Those that have no card of their own.
    pub fn under_more() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|preset| Card::of(preset.board()) == Card::More)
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
}

/// One of the three numbers that describe a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Columns,
    Rows,
    LineLength,
}

impl Dimension {
    pub const ALL: [Self; 3] = [Self::Columns, Self::Rows, Self::LineLength];

    pub fn of(self, board: Board) -> u8 {
        match self {
            Self::Columns => board.cols(),
            Self::Rows => board.rows(),
            Self::LineLength => board.k(),
        }
    }

    /// The board with this number one higher or lower, as far as that is possible.
    pub fn step(self, board: Board, step: Step) -> Board {
        let next = if step == Step::Forward { self.of(board) + 1 } else { self.of(board) - 1 };
        let [cols, rows, k] =
            Self::ALL.map(|dimension| if dimension == self { next } else { dimension.of(board) });
        Board::nearest(cols, rows, k)
    }
}
