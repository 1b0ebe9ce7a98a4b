//! Tunes the search's parameters by simultaneous perturbation (SPSA): all of them are nudged at
//! random, one way for one player and the other way for its opponent, and follow the winner.

use rand::RngExt;
use serde_json::{Value, json};

use crate::ai::Rng;
use crate::ai::parameters::Parameters;
use crate::game::Kind;

/// A nudge multiplies or divides a parameter by e to this power.
const NUDGE: f64 = 0.25;
/// How far a pair that is won twice moves each parameter, in nudges. It falls to nothing.
const FIRST_RATE: f64 = 0.05;

pub struct Spsa {
    start: Value,
    /// Each parameter's JSON pointer, and how many nudges it has moved.
    moved: Vec<(String, f64)>,
}

impl Spsa {
    /// Tunes the parameters that steer the search of this kind of game.
    pub fn new(start: Parameters, kind: Kind) -> Self {
        let sections: &[&str] = match kind {
            Kind::Ultimate => &["/mcts"],
            _ => &["/alpha_beta", "/history"],
        };
        let start = json!(start);
        let pointers = sections.iter().flat_map(|section| numbers_under(&start, section));
        Self { moved: pointers.map(|pointer| (pointer, 0.0)).collect(), start }
    }

    /// `play` returns the points of the first parameters against the second. `progress` runs from
    /// 0 to 1 over all steps.
    pub fn step(
        &mut self,
        progress: f64,
        rng: &mut Rng,
        play: impl FnOnce([Parameters; 2]) -> f32,
    ) {
        let nudges: Vec<f64> =
            self.moved.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }).collect();
        let points = play([1.0, -1.0].map(|way| self.nudged(|at| way * nudges[at])));
        let lead = 2.0 * f64::from(points) - 1.0;
        for ((_, moved), nudge) in self.moved.iter_mut().zip(nudges) {
            *moved += FIRST_RATE * (1.0 - progress) * lead * nudge;
        }
    }

    pub fn parameters(&self) -> Parameters {
        self.nudged(|_| 0.0)
    }

    fn nudged(&self, nudge: impl Fn(usize) -> f64) -> Parameters {
        let mut all = self.start.clone();
        for (at, (pointer, moved)) in self.moved.iter().enumerate() {
            if let Some(number) = all.pointer_mut(pointer)
                && let Some(start) = number.as_f64()
            {
                let new = start * (NUDGE * (moved + nudge(at))).exp();
                *number = if number.is_f64() { json!(new) } else { json!(new.round() as i64) };
            }
        }
        serde_json::from_value(all).expect("each number has kept its type and sign")
    }
}

fn numbers_under(all: &Value, pointer: &str) -> Vec<String> {
    match all.pointer(pointer) {
        Some(Value::Object(fields)) => {
            fields.keys().flat_map(|key| numbers_under(all, &format!("{pointer}/{key}"))).collect()
        }
        _ => vec![pointer.to_owned()],
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn it_finds_the_value_that_wins_and_leaves_other_games_alone() {
        const STEPS: u32 = 400;
        let (start, rng) = (Parameters::default(), &mut Rng::seed_from_u64(0));
        let (mut tuner, best) = (Spsa::new(start, Kind::Ultimate), 2.0 * start.mcts.caution);
        for step in 0..STEPS {
            tuner.step(f64::from(step) / f64::from(STEPS), rng, |players| {
                let [first, second] = players.map(|it| (it.mcts.caution / best).ln().abs());
                f32::from(first < second)
            });
        }
        let tuned = tuner.parameters();
        assert!((tuned.mcts.caution / best - 1.0).abs() < 0.05, "{}", tuned.mcts.caution);
        assert_eq!(tuned.alpha_beta.move_cost, start.alpha_beta.move_cost);
    }
}
