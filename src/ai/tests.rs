use std::collections::HashMap;

use super::*;
use crate::game::{Fate, Mark, Outcome};
use crate::testing::*;

fn options_at(text: &str, difficulty: Difficulty) -> (String, Reason) {
    let Options { mut cells, reason } =
        options(&position(text), difficulty, &Limit::none()).unwrap();
    cells.sort();
    (cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "), reason)
}

/// The exact chances of a loss, a draw and a win against a uniformly random player.
fn odds_against_random(difficulty: Difficulty, me: Mark) -> [f64; 3] {
    fn walk(
        at: Position,
        level: Difficulty,
        me: Mark,
        known: &mut HashMap<String, [f64; 3]>,
    ) -> [f64; 3] {
        if let Some(outcome) = at.outcome() {
            return [Fate::Loss, Fate::Draw, Fate::Win]
                .map(|fate| f64::from(outcome.fate_of(me) == fate));
        }
        if let Some(&odds) = known.get(&at.to_string()) {
            return odds;
        }
        let mover = if at.to_move() == me { level } else { Difficulty::Random };
        let cells = options(&at, mover, &Limit::none()).unwrap().cells;
        let mut odds = [0.0; 3];
        for &cell in &cells {
            let next = walk(at.play(cell).unwrap(), level, me, known);
            odds = std::array::from_fn(|fate| odds[fate] + next[fate] / cells.len() as f64);
        }
        known.insert(at.to_string(), odds);
        odds
    }
    walk(position(""), difficulty, me, &mut HashMap::new())
}

#[test]
fn heuristic_follows_its_rules_in_order() {
    for (text, cells, reason) in [
        ("XX./OO./...", "c1", Reason::Win),
        ("XX./.O./...", "c1", Reason::Block),
        ("", "b2", Reason::Opening),
        ("a1", "b2", Reason::Opening),
        ("b2", "a1 c1 a3 c3", Reason::Opening),
        ("X../.O./..X", "b1 a2 c2 b3", Reason::StopFork),
        ("..X/.O./X..", "b1 a2 c2 b3", Reason::StopFork),
        ("O../.X./..X", "b1 c1 a2 c2 a3 b3", Reason::Random),
    ] {
        assert_eq!(options_at(text, Difficulty::Heuristic), (cells.into(), reason), "{text}");
    }
}

#[test]
fn heuristic_has_its_exact_odds_against_a_random_player() {
    let percent =
        |me| odds_against_random(Difficulty::Heuristic, me).map(|p| format!("{:.2}", p * 100.0));
    assert_eq!(percent(Mark::X), ["0.24", "4.13", "95.63"]);
    assert_eq!(percent(Mark::O), ["1.52", "14.57", "83.92"]);
}

/// A random opponent tries every line of play, so no chance of a loss means that none exists.
#[test]
fn perfect_never_loses_and_sets_the_best_traps() {
    for (me, best_chance) in [(Mark::X, 191.0 / 192.0), (Mark::O, 866.0 / 945.0)] {
        let [loss, _, win] = odds_against_random(Difficulty::Perfect, me);
        assert_eq!(loss, 0.0);
        assert!((win - best_chance).abs() < 1e-12, "{me} wins {win}");
    }
}

#[test]
fn perfect_plays_a_tabled_best_move_in_every_position() {
    for row in include_str!("../../tests/data/3x3x3.tsv").lines() {
        let fields: Vec<_> = row.split('\t').collect();
        for cell in options_at(fields[0], Difficulty::Perfect).0.split(' ') {
            assert!(fields[2].contains(&format!("{cell}={}", fields[1])), "{row}: {cell}");
        }
    }
}

#[test]
fn perfect_blocks_even_against_a_fork() {
    assert_eq!(options_at("X.X/.O./O.X", Difficulty::Perfect), ("b1 c2".into(), Reason::Block));
}

#[test]
fn random_is_uniform_and_repeatable() {
    let start = position("b2");
    let pick = |seed| choose(&start, Difficulty::Random, seed, &Limit::none()).unwrap().cell;
    for cell in start.legal_cells() {
        let times = (0..8_000).filter(|&seed| pick(seed) == cell).count();
        assert!((900..1_100).contains(&times), "{cell} came {times} times");
    }
    assert!((0..100).all(|seed| pick(seed) == pick(seed)));
}

#[test]
fn nobody_moves_after_the_end() {
    let over = position("XXX/OO./...");
    assert_eq!(over.outcome(), Some(Outcome::Won(Mark::X)));
    assert_eq!(choose(&over, Difficulty::Perfect, 0, &Limit::none()), None);
}
