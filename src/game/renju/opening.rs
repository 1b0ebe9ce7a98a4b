//! The 26 openings, which are told apart by their first three stones.

use crate::game::{Board, Game, Rule};

/// The second and third stone of each, after h8: the direct ones, and then the indirect ones.
const STONES: [&str; 26] = [
    "h9 h10", "h9 i10", "h9 j10", "h9 i9", "h9 j9", "h9 i8", "h9 j8", "h9 h7", "h9 i7", "h9 j7",
    "h9 h6", "h9 i6", "h9 j6", "i9 j10", "i9 j9", "i9 j8", "i9 j7", "i9 j6", "i9 i8", "i9 i7",
    "i9 i6", "i9 h7", "i9 h6", "i9 g7", "i9 g6", "i9 f6",
];

impl Game {
    /// The place of its opening in the usual numbering, from 0, whichever way round it is played.
    pub(crate) fn renju_opening(&self) -> Option<usize> {
        let (start, board) = (self.after(0), Board::GOMOKU);
        let is_gomoku =
            start.board() == board && start.rule() != Rule::Misere && start.plies() == 0;
        let mut turns = self.turns().take(self.plies()).map(|(_, cell)| cell);
        let (first, second, third) = (turns.next()??, turns.next()??, turns.next()??);
        if !is_gomoku || first != board.centre() {
            return None;
        }
        start.variant().symmetries().iter().find_map(|symmetry| {
            let stones =
                format!("{} {}", symmetry.image(second, board), symmetry.image(third, board));
            STONES.iter().position(|&known| known == stones)
        })
    }
}
