//! How far the player has climbed the levels of each game.

use std::collections::{BTreeMap, BTreeSet};

use crate::ai::Difficulty;
use crate::game::{Fate, Variant};
use crate::settings::Step;

const WINS_TO_GO_UP: usize = 2;
const LOSSES_TO_GO_DOWN: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder(BTreeMap<Variant, Climb>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Climb {
    /// Without help.
    beaten: BTreeSet<Difficulty>,
    /// The latest games, as far as they share their level and their result.
    run: Option<(Difficulty, Fate)>,
    run_length: usize,
}

impl Ladder {
    /// Games must come in the order in which they were played.
    pub fn add(&mut self, variant: Variant, level: Difficulty, fate: Fate, assisted: bool) {
        let climb = self.0.entry(variant).or_default();
        let run = Some((level, fate)).filter(|_| !(assisted && fate == Fate::Win));
        climb.run_length = 1 + if climb.run == run { climb.run_length } else { 0 };
        climb.run = run;
        climb.beaten.extend(run.filter(|_| fate == Fate::Win).map(|_| level));
    }

    /// Takes in the history's ladder, which may or may not hold the games that this one does.
    pub(super) fn merge(&mut self, history: Self) {
        for (game, earlier) in history.0 {
            let beaten = earlier.beaten.clone();
            self.0.entry(game).or_insert(earlier).beaten.extend(beaten);
        }
    }

    pub fn games(&self) -> impl Iterator<Item = Variant> {
        self.0.keys().copied()
    }

    /// Weakest first.
    pub fn beaten(&self, variant: Variant) -> Vec<Difficulty> {
        self.0.get(&variant).into_iter().flat_map(|climb| &climb.beaten).copied().collect()
    }

    /// The way to a fairer match than `level`, and the level there, if the latest games show one.
    pub fn advice(&self, variant: Variant, level: Difficulty) -> Option<(Step, Difficulty)> {
        let climb = self.0.get(&variant)?;
        let step = match (climb.run.filter(|run| run.0 == level)?.1, climb.run_length) {
            (Fate::Win, WINS_TO_GO_UP..) => Step::Forward,
            (Fate::Loss, LOSSES_TO_GO_DOWN..) => Step::Back,
            _ => return None,
        };
        Some((step, step.next(Difficulty::offered_on(variant.board()), level)?))
    }
}

#[cfg(test)]
mod tests {
    use Difficulty::*;
    use Fate::*;

    use super::*;
    use crate::game::Board;

    /// Each game is its level, its result, and whether it was assisted.
    fn after(board: Board, games: &[(Difficulty, Fate, bool)]) -> Ladder {
        let mut ladder = Ladder::default();
        for &(level, fate, assisted) in games {
            ladder.add(Variant::normal(board), level, fate, assisted);
        }
        ladder
    }

    #[test]
    fn two_wins_running_lead_up_and_three_losses_down() {
        let (win, loss) = ((Club, Win, false), (Club, Loss, true));
        for (games, advice) in [
            (vec![win], None),
            (vec![loss, win, win], Some((Step::Forward, Expert))),
            (vec![win, (Club, Draw, false), win], None),
            (vec![win, (Club, Win, true)], None),
            (vec![(Casual, Win, false), win], None),
            (vec![loss, loss], None),
            (vec![loss, loss, loss], Some((Step::Back, Casual))),
        ] {
            let ladder = after(Board::GOMOKU, &games);
            assert_eq!(ladder.advice(Variant::normal(Board::GOMOKU), Club), advice, "{games:?}");
        }
    }

    #[test]
    fn advice_keeps_to_the_levels_of_the_board() {
        let advice = |board, level| {
            after(board, &[(level, Win, false); 2]).advice(Variant::normal(board), level)
        };
        assert_eq!(advice(Board::CLASSIC, Heuristic), Some((Step::Forward, Perfect)));
        assert_eq!(advice(Board::GOMOKU, Perfect), None);
    }

    #[test]
    fn a_history_that_arrives_late_adds_its_wins_and_counts_no_game_twice() {
        let mut ladder = after(Board::GOMOKU, &[(Club, Win, false)]);
        ladder.merge(after(
            Board::GOMOKU,
            &[(Random, Win, false), (Master, Win, true), (Club, Win, false)],
        ));
        assert_eq!(ladder.beaten(Variant::normal(Board::GOMOKU)), [Random, Club]);
        assert_eq!(ladder.advice(Variant::normal(Board::GOMOKU), Club), None);
    }
}
