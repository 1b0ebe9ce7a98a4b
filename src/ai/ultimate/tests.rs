use proptest::prelude::*;

use crate::ai::{Difficulty, Limit, choose};
use crate::game::{Board, Outcome, Position, Rule};
use crate::testing::*;

fn start() -> Position {
    Position::new(Board::ULTIMATE, Rule::Normal)
}

fn wins_now(position: &Position) -> bool {
    position.successors().any(|(_, next)| next.outcome() == Some(Outcome::Won(position.to_move())))
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Even with no time at all.
    #[test]
    fn a_win_in_one_is_never_missed_nor_needlessly_allowed(
        picks in prop::collection::vec(0..81usize, 81),
        nodes in prop::sample::select(&[0, 300][..]),
    ) {
        for position in (25..81).map(|plies| play_out(start(), &picks[..plies])).take_while(|at| at.outcome().is_none()) {
            for level in [Difficulty::Heuristic, Difficulty::Perfect] {
                let choice = choose(&position, level, 0, &Limit::none().with_nodes(nodes)).unwrap();
                let next = position.play(choice.cell).unwrap();
                prop_assert_eq!(wins_now(&position), next.outcome() == Some(Outcome::Won(position.to_move())));
                prop_assert!(!wins_now(&next) || position.successors().all(|(_, other)| wins_now(&other)), "{position}");
            }
        }
    }
}
