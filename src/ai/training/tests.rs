use super::*;
use crate::game::Board;

fn games(board: Board, count: usize, weights: Option<&str>) -> Vec<Transcript> {
    let (mut player, rng) =
        (SelfPlay::new(board, 100, weights).unwrap(), &mut Rng::seed_from_u64(1));
    (0..count).map(|_| player.play(rng)).collect()
}

/// Nudges the weights with the steepest slopes, and compares the change of loss with the slope.
fn assert_gradient_is_true<L: Learner>(mut learner: L, board: Board, policy_weight: f32) {
    const NUDGE: f32 = 0.002;
    let samples = learner.samples(&games(board, 1, None)[0]);
    let mut weights = first_weights(L::LAYOUT, &mut Rng::seed_from_u64(0));
    let mut gradient = Weights::zero(L::LAYOUT);
    learner.learn(&weights, &samples, &mut gradient);
    for span in L::LAYOUT {
        let steepness = |at: &usize| gradient.0[*at].abs();
        let at = span.range().max_by(|a, b| steepness(a).total_cmp(&steepness(b))).unwrap();
        let [above, below] = [NUDGE, -2.0 * NUDGE].map(|step| {
            weights.0[at] += step;
            let loss = learner.learn(&weights, &samples, &mut Weights::zero(L::LAYOUT));
            loss.value + policy_weight * loss.policy
        });
        weights.0[at] += NUDGE;
        let (measured, slope) = ((above - below) / (2.0 * NUDGE), gradient.0[at]);
        assert!((measured - slope).abs() < 0.15 * slope.abs() + 0.01, "{at}: {measured}, {slope}");
    }
}

#[test]
fn backpropagation_finds_the_slope_of_the_loss() {
    assert_gradient_is_true(LinesLearner::default(), Board::GOMOKU, lines::POLICY_WEIGHT);
    assert_gradient_is_true(UltimateLearner, Board::ULTIMATE, 0.0);
}

#[test]
fn a_fit_lowers_the_loss_and_gives_weights_that_play() {
    let (played, mut losses) = (games("9x9x5".parse().unwrap(), HELD_OUT, None), Vec::new());
    let weights = fit(LinesLearner::default(), &played, 8, |loss| losses.push(loss.policy));
    assert!(losses[7] < 0.9 * losses[0], "{losses:?}");
    assert!(games(Board::GOMOKU, 1, Some(&weights))[0].steps.len() >= 9);
    assert!(SelfPlay::new(Board::ULTIMATE, 100, Some(&weights)).is_err());
}
