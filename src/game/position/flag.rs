//! What it costs to run out of time.

use super::Position;
use crate::game::{Kind, Mark, Outcome};

/// Enough to try every line of play once few cells are free. With more, a loss is soon found.
const MOST_POSITIONS: u32 = 20_000;

impl Position {
    /// The side to move has run out of time. It loses, unless no play could have lost it the game.
    pub(crate) fn outcome_on_time(&self) -> Outcome {
        let late = self.to_move();
        let mut positions_left = MOST_POSITIONS;
        if self.could_lose(late, &mut positions_left) { Outcome::Won(!late) } else { Outcome::Draw }
    }

    fn could_lose(&self, loser: Mark, positions_left: &mut u32) -> bool {
        if let Some(outcome) = self.outcome() {
            return outcome == Outcome::Won(!loser);
        }
        let has_fatal_line = match (self.variant().kind(), loser) {
            (Kind::Misere, _) => self.has_line_left(loser),
            // Black can lose by a foul as well.
            (Kind::Renju, Mark::X) => self.has_line_left(loser) || self.has_line_left(!loser),
            (Kind::InARow | Kind::Renju | Kind::Ultimate, _) => self.has_line_left(!loser),
        };
        if !has_fatal_line || *positions_left == 0 {
            return has_fatal_line;
        }
        *positions_left -= 1;
        let mut next = self.legal_cells().into_iter().filter_map(|cell| self.play(cell).ok());
        next.any(|position| position.could_lose(loser, positions_left))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Rule};

    #[test]
    fn a_fallen_flag_loses_only_a_game_that_could_be_lost() {
        for (diagram, rule, expected) in [
            ("X../.O./...", Rule::Normal, Outcome::Won(Mark::O)),
            // O has a line left, but no move to make it with.
            ("XXO/OOX/.XO", Rule::Normal, Outcome::Draw),
            ("XOX/XOO/OX.", Rule::Misere, Outcome::Draw),
            ("OXX/XOX/OO.", Rule::Misere, Outcome::Won(Mark::O)),
        ] {
            let position = Position::parse(diagram, Some(Board::CLASSIC), rule).unwrap();
            assert_eq!(position.outcome_on_time(), expected, "{diagram}");
        }
        for board in [Board::GOMOKU, Board::ULTIMATE] {
            assert_eq!(Position::new(board, Rule::Normal).outcome_on_time(), Outcome::Won(Mark::O));
        }
    }
}
