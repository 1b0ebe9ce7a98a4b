//! Fits the model to games of the engine against itself. See `docs/computer.md`.

use std::fmt::Write;
use std::{env, fs, thread};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::field::Field;
use super::model::{Model, UNIT, group, terms};
use super::moves::threat_term;
use super::search::{Best, Search, is_decisive};
use super::threat::Threat;
use crate::ai::{Budget, Limit, Rng};
use crate::game::{Board, Cell, Fate, Outcome, Position, Rule};

const WEIGHTS_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/engine-weights.txt");

/// A position, what the search made of it, and how the game ended.
struct Sample {
    position: Position,
    best: Best,
    outcome: Outcome,
}

/// Weights by index, each with the number of times that it counts.
type Features = Vec<(u16, f32)>;

/// A choice among options, each scored by its features, with the odds that each should get.
/// Judging a position is a choice between "wins", with its features, and "loses", with none.
struct Lesson {
    options: Vec<Vec<u16>>,
    counted: Features,
    target: Target,
}

enum Target {
    WinningChance(f32),
    BestOption(usize),
}

fn think(position: &Position, model: &Model, nodes: u64) -> Best {
    let limit = Limit::none().with_nodes(nodes);
    Search::new(position, model, &mut Budget::new(&limit)).run().unwrap()
}

/// A few marks at random, close together, anywhere on the board.
fn opening(rng: &mut Rng) -> Position {
    let mut position = Position::new(Board::GOMOKU, Rule::Normal);
    let (col, row, marks) =
        (rng.random_range(0..=9), rng.random_range(0..=9), rng.random_range(2..=7));
    while position.plies() < marks {
        let cell = Cell::new(col + rng.random_range(0..6), row + rng.random_range(0..6));
        position = position.play(cell).unwrap_or(position);
    }
    position
}

fn self_play(model: &Model, nodes: u64, rng: &mut Rng) -> Vec<Sample> {
    const LONGEST_GAME: usize = 110;
    let (mut position, mut seen) = (opening(rng), Vec::new());
    while position.outcome().is_none() && position.plies() < LONGEST_GAME {
        let best = think(&position, model, nodes);
        seen.push((position, best));
        position = position.play(position.board().cell(best.cell)).unwrap();
    }
    let outcome = position.outcome().unwrap_or(Outcome::Draw);
    seen.into_iter().map(|(position, best)| Sample { position, best, outcome }).collect()
}

fn chance(bits: f32) -> f32 {
    1.0 / (1.0 + (-bits).exp2())
}

fn lessons(
    Sample { position, best, outcome }: &Sample,
    earlier: Option<&Position>,
    model: &Model,
) -> Vec<Lesson> {
    // Replaying the last move tells the field the mover's own previous one too.
    let (Some(earlier), Some(last)) = (earlier, position.last_move()) else { return Vec::new() };
    let mut field = Field::new(earlier, model);
    field.play(position.board().index(last));
    if field.can_make(field.mover, Threat::Fork) || field.can_make(field.mover ^ 1, Threat::Five) {
        return Vec::new();
    }
    let cell_terms = |cell, groups: [usize; 2]| {
        let sides = field.shapes(cell).into_iter().zip(groups);
        sides.flat_map(|(shapes, start)| terms(shapes).map(|term| start + term))
    };

    let mut counts = vec![0.0; group::END];
    field
        .free
        .iter()
        .flat_map(|cell| cell_terms(cell, group::CELL_VALUE))
        .for_each(|term| counts[term] += 1.0);
    field.for_each_position_term(|term| counts[term] += 1.0);
    let result = match outcome.fate_of(position.to_move()) {
        Fate::Win => 1.0,
        Fate::Draw => 0.5,
        Fate::Loss => 0.0,
    };
    let mut lessons = vec![Lesson {
        options: Vec::new(),
        counted: (0..).zip(counts).filter(|&(_, count)| count > 0.0).collect(),
        target: Target::WinningChance(0.4 * result + 0.6 * chance(best.score as f32 / UNIT as f32)),
    }];

    let cells: Vec<usize> = field.candidates().iter().collect();
    let is_lost = is_decisive(best.score) && best.score < 0;
    if let Some(chosen) = cells.iter().position(|&cell| cell == best.cell).filter(|_| !is_lost) {
        let features = |&cell: &usize| {
            let [mine, yours] = field.shapes(cell).map(|shapes| model.cell(shapes).threat);
            let bearings = field.offsets(cell).into_iter().zip(group::BEARING_APPEAL);
            let all = cell_terms(cell, group::CELL_APPEAL)
                .chain([threat_term(field.danger(), mine, yours)])
                .chain(bearings.map(|(offset, start)| start + offset.bearing()));
            all.map(|term| term as u16).collect()
        };
        let options = cells.iter().map(features).collect();
        lessons.push(Lesson { options, counted: Vec::new(), target: Target::BestOption(chosen) });
    }
    lessons
}

/// Adds the lesson's gradient, and returns its cross-entropy in bits.
fn learn(lesson: &Lesson, weights: &[f32], gradient: &mut [f32]) -> f32 {
    match lesson.target {
        Target::WinningChance(target) => {
            let sum =
                lesson.counted.iter().map(|&(at, count)| weights[usize::from(at)] * count).sum();
            let guess = chance(sum).clamp(1e-6, 1.0 - 1e-6);
            lesson
                .counted
                .iter()
                .for_each(|&(at, count)| gradient[usize::from(at)] += (guess - target) * count);
            -target * guess.log2() - (1.0 - target) * (1.0 - guess).log2()
        }
        Target::BestOption(best) => {
            let odds = |option: &Vec<u16>| {
                option.iter().map(|&at| weights[usize::from(at)]).sum::<f32>().exp2()
            };
            let odds: Vec<f32> = lesson.options.iter().map(odds).collect();
            let total: f32 = odds.iter().sum();
            for (at, (option, odds)) in lesson.options.iter().zip(&odds).enumerate() {
                let error = odds / total - f32::from(at == best);
                option.iter().for_each(|&at| gradient[usize::from(at)] += error);
            }
            -(odds[best] / total).log2()
        }
    }
}

/// Gradient descent with Adam's per-weight steps. Returns the mean loss of the first and last pass.
fn fit(weights: &mut [f32], lessons: &mut [Lesson], rng: &mut Rng) -> (f32, f32) {
    const PASSES: usize = 8;
    // A weight that counts hundreds of times in a position must move in smaller steps.
    let mut largest = vec![1f32; weights.len()];
    for &(at, count) in lessons.iter().flat_map(|lesson| &lesson.counted) {
        largest[usize::from(at)] = largest[usize::from(at)].max(count);
    }
    let (mut mean, mut variance) = (vec![0.0; weights.len()], vec![1.0; weights.len()]);
    let mut losses = Vec::new();
    for pass in 0..PASSES {
        lessons.shuffle(rng);
        let rate = 0.02 * 0.55f32.powi(pass as i32);
        let mut loss = 0.0;
        for batch in lessons.chunks(256) {
            let mut gradient = vec![0.0; weights.len()];
            loss += batch.iter().map(|lesson| learn(lesson, weights, &mut gradient)).sum::<f32>();
            for at in 0..weights.len() {
                let slope = gradient[at] + 0.01 * weights[at];
                mean[at] = 0.9 * mean[at] + 0.1 * slope;
                variance[at] = 0.99 * variance[at] + 0.01 * slope * slope;
                weights[at] -= rate * mean[at] / (variance[at] + 1e-3).sqrt() / largest[at].sqrt();
            }
        }
        losses.push(loss / lessons.len() as f32);
    }
    (losses[0], losses[PASSES - 1])
}

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

#[test]
#[ignore = "takes minutes and rewrites the engine's weights"]
fn one_generation_of_tuning_lowers_the_loss() {
    let (games, nodes) = (setting("GAMES", 4_000), setting("NODES", 10_000));
    let model = &Model::parse(&fs::read_to_string(WEIGHTS_FILE).unwrap());
    let seed = model.weights.iter().fold(0u64, |seed, &weight| seed.rotate_left(5) ^ weight as u64);
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let study = |game: u64| {
        let samples = self_play(model, nodes, &mut Rng::seed_from_u64(seed.wrapping_add(game)));
        let earlier = |at: usize| at.checked_sub(1).map(|at| &samples[at].position);
        (0..samples.len())
            .flat_map(|at| lessons(&samples[at], earlier(at), model))
            .collect::<Vec<_>>()
    };
    let mut lessons: Vec<Lesson> = thread::scope(|scope| {
        let part = |first| {
            scope.spawn(move || (first..games).step_by(threads).flat_map(study).collect::<Vec<_>>())
        };
        let parts: Vec<_> = (0..threads as u64).map(part).collect();
        parts.into_iter().flat_map(|part| part.join().unwrap()).collect()
    });

    let mut weights: Vec<f32> =
        model.weights.iter().map(|&weight| weight as f32 / UNIT as f32).collect();
    let (before, after) = fit(&mut weights, &mut lessons, &mut Rng::seed_from_u64(seed));
    println!("{} lessons, loss {before:.4} to {after:.4} bits", lessons.len());
    assert!(after < before);

    let mut text = String::from(
        "# Fitted to self-play by src/ai/engine/tuning.rs, in the order of model::group.\n",
    );
    for row in weights.chunks(16) {
        let row: Vec<_> =
            row.iter().map(|weight| ((weight * UNIT as f32).round() as i32).to_string()).collect();
        writeln!(text, "{}", row.join(" ")).unwrap();
    }
    fs::write(WEIGHTS_FILE, text).unwrap();
}
