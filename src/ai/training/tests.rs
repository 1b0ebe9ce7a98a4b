use super::*;
use crate::ai::Limit;
use crate::ai::boards::patterns::PatternBoard;
use crate::ai::model::lines::{Evaluator, Logit};
use crate::ai::model::{self, BIT};
use crate::game::ultimate::Ultimate;
use crate::game::{Board, Mark, Variant};

fn player(variant: Variant) -> Player {
    Player::new(variant, Limit::none().with_nodes(100))
}

fn games(board: Board, count: usize) -> Vec<Transcript> {
    let (mut player, rng) = (player(Variant::normal(board)), &mut Rng::seed_from_u64(1));
    (0..count).map(|_| self_play(&mut player, rng)).collect()
}

fn samples<L: Learner>(learner: &mut L, game: &Transcript) -> Vec<L::Sample> {
    learner.samples(game, &mut Rng::seed_from_u64(0))
}

/// Nudges the weights with the steepest slopes, and compares the change of loss with the slope.
fn assert_gradient_is_true<L: Learner>(mut learner: L, board: Board, policy_weight: f32) {
    const NUDGE: f32 = 0.002;
    let samples = samples(&mut learner, &games(board, 1)[0]);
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

/// The loss of one sample by the trainer's own pass, in floating point.
fn loss_of<L: Learner>(learner: &L, weights: &Weights, sample: L::Sample) -> Loss {
    learner.learn(weights, &[sample], &mut Weights::zero(L::LAYOUT))
}

/// Against a target of a sure win, the loss is the negative logarithm of the chance.
fn assert_same_chance(log_odds: f32, loss: Loss) {
    let (played, trained) = (Chance::points_for(log_odds), (-loss.value).exp2());
    assert!((played - trained).abs() < 0.02, "{played} in play, {trained} in training");
}

#[test]
fn the_quantised_lines_network_agrees_with_the_trainers_pass() {
    let weights = &Weights::parse(model::lines::BUILT_IN, model::lines::LAYOUT).unwrap();
    let start = Variant::normal(Board::GOMOKU).start();
    let mut board = PatternBoard::new(&start);
    let mut evaluator = Evaluator::new(model::lines::Network::built_in(&board), &board);
    let game = games(Board::GOMOKU, 3).into_iter().max_by_key(|game| game.steps.len()).unwrap();
    assert!(game.steps.len() >= 20);
    for step in &game.steps[..20] {
        board.play(board.square(step.cell));
        let logits = evaluator.policy(&board, board.plausible_moves()).to_vec();
        let (first, Logit(logit)) = logits[0];
        let odds = |&(_, Logit(other)): &(_, _)| ((other - logit) as f32 / BIT as f32).exp2();
        let surprise = logits.iter().map(odds).sum::<f32>().log2();

        let sample = lines::Sample::new(&board, Some(1.0), Some(first));
        let loss = loss_of(&LinesLearner::default(), weights, sample);
        assert_same_chance(evaluator.evaluate(&board) as f32 / BIT as f32, loss);
        assert!(
            (surprise - loss.policy).abs() < 0.1 + 0.03 * surprise,
            "{surprise} bits in play, {loss:?}"
        );
    }
}

#[test]
fn the_quantised_ultimate_network_agrees_with_the_trainers_pass() {
    let weights = &Weights::parse(model::ultimate::BUILT_IN, model::ultimate::LAYOUT).unwrap();
    let (mut game, mut compared) = (Ultimate::START, 0);
    for step in &games(Board::ULTIMATE, 1)[0].steps {
        model::ultimate::Network::built_in().evaluate_moves(&game, |_, next, log_odds| {
            assert_same_chance(-log_odds, loss_of(&UltimateLearner, weights, (*next, 1.0)));
            compared += 1;
        });
        game.play(step.cell.into());
    }
    assert!(compared > 200);
}

#[test]
fn a_fit_lowers_the_loss_and_gives_weights_that_play() {
    let (played, mut losses) = (games("9x9x5".parse().unwrap(), HELD_OUT), Vec::new());
    let weights =
        fit(LinesLearner::default(), &played, None, 8, |loss| losses.push(loss.policy)).unwrap();
    assert!(losses[7] < 0.9 * losses[0], "{losses:?}");
    let with_them = |board| player(Variant::normal(board)).with_weights([&weights; 2]);
    let game = self_play(&mut with_them(Board::GOMOKU).unwrap(), &mut Rng::seed_from_u64(1));
    assert!(game.steps.len() >= 9);
    assert!(with_them(Board::ULTIMATE).is_err());
}

#[test]
fn each_colour_of_renju_learns_from_its_own_turns_and_can_start_from_other_weights() {
    let mut player = player(variant_named("gomoku:renju").unwrap());
    let played = [self_play(&mut player, &mut Rng::seed_from_u64(1))];
    let [black, white] =
        Mark::BOTH.map(|it| samples(&mut LinesLearner::for_turns_of(it), &played[0]).len());
    assert!(black > 0 && white > 0);
    assert_eq!(black + white, samples(&mut LinesLearner::default(), &played[0]).len());

    let tune = |start, epochs| {
        fit(LinesLearner::for_turns_of(Mark::X), &played, Some(start), epochs, |_| {})
    };
    assert_eq!(tune(model::lines::BUILT_IN, 0).unwrap(), model::lines::BUILT_IN);
    assert_ne!(tune(model::lines::BUILT_IN, 10).unwrap(), model::lines::BUILT_IN);
    assert!(tune(model::ultimate::BUILT_IN, 1).is_err());
}

#[test]
fn in_a_pair_each_player_has_each_colour_and_the_deeper_search_scores() {
    let (variant, rng) = (Variant::normal(Board::GOMOKU), &mut Rng::seed_from_u64(1));
    let mut players = [Player::new(variant, Limit::none().with_nodes(3_000)), player(variant)];
    let mut points = 0.0;
    for _ in 0..4 {
        let (opening, mut seats) = (self_play::level_opening(&mut players[0], rng), Vec::new());
        let (_, of_pair) = self_play::play_pair(&opening, |turn, game| {
            seats.push((turn, game.position.to_move()));
            players[turn].think(&game.position)
        });
        assert!(seats.contains(&(0, Mark::X)) && seats.contains(&(0, Mark::O)));
        points += of_pair;
    }
    assert!(points > 2.0, "{points}");
}
