//! A narrow alpha-beta search for the misère rule. It counts each side's safe cells.

use std::cmp::Reverse;

use super::{Estimate, Report, Wanted};
use crate::ai::boards::misere::{MisereBoard, MisereLines};
use crate::ai::parameters::{Misere, PARAMETERS};
use crate::ai::{Budget, Chance, Spent};
use crate::game::{Position, WORDS_FOR_ANY_BOARD as WORDS};

const TUNED: Misere = PARAMETERS.misere;
/// Above any lead in safe cells. The depth left is added, so that sooner is better.
const WIN: i32 = 1 << 16;
const INFINITE: i32 = 2 * WIN;

struct Variation {
    /// For the mover: the lead in safe cells, or a win or loss.
    score: i32,
    /// The play that leads to that score, as indices of cells, last move first.
    line: Vec<usize>,
}

impl Variation {
    fn leaf(score: i32) -> Self {
        Self { score, line: Vec::new() }
    }
}

pub fn search(
    position: &Position,
    Wanted { count, chances }: Wanted,
    budget: &mut Budget,
    report: Report,
) {
    let lines = MisereLines::<WORDS>::new(position.board());
    let root = lines.start(position);
    let estimate = |Variation { score, line }: &Variation, depth: i32| Estimate {
        line: line.iter().rev().map(|&index| position.board().cell(index)).collect(),
        chance: (depth > 0)
            .then(|| Chance::from_log_odds(*score as f32 * TUNED.bits_per_safe_cell)),
        is_decisive: *score >= WIN,
        depth: depth as u16,
    };
    let moves = lines.moves(&root).into_iter().take(TUNED.width.max(count));
    let mut ranking: Vec<Variation> =
        moves.map(|cell| Variation { score: 0, line: vec![cell] }).collect();
    let is_worth_deepening = ranking.len() > 1 || chances;
    for depth in (1..).step_by(2) {
        report(ranking.iter().take(count).map(|each| estimate(each, depth - 1)).collect());
        if !is_worth_deepening || depth >= root.free.count() as i32 {
            return;
        }
        let mut deeper: Vec<Variation> = Vec::new();
        for &cell in ranking.iter().filter_map(|each| each.line.last()) {
            let alpha = deeper.get(count - 1).map_or(-INFINITE, |last| last.score);
            let Ok(variation) = try_move(&lines, &root, cell, depth, (alpha, INFINITE), budget)
            else {
                return;
            };
            deeper.push(variation);
            deeper.sort_by_key(|each| Reverse(each.score));
        }
        ranking = deeper;
    }
}

fn try_move(
    lines: &MisereLines<WORDS>,
    node: &MisereBoard<WORDS>,
    cell: usize,
    depth: i32,
    (alpha, beta): (i32, i32),
    budget: &mut Budget,
) -> Result<Variation, Spent> {
    let Variation { score, mut line } =
        negamax(lines, &lines.play(node, cell), depth, (-beta, -alpha), budget)?;
    line.push(cell);
    Ok(Variation { score: -score, line })
}

fn negamax(
    lines: &MisereLines<WORDS>,
    node: &MisereBoard<WORDS>,
    depth: i32,
    (alpha, beta): (i32, i32),
    budget: &mut Budget,
) -> Result<Variation, Spent> {
    budget.spend()?;
    let [mine, theirs] = node.safe.map(|safe| safe.count() as i32);
    if mine == 0 {
        return Ok(Variation::leaf(if node.free.is_empty() { 0 } else { -WIN - depth }));
    }
    if depth == 0 {
        return Ok(Variation::leaf(mine - theirs));
    }
    let mut best = Variation::leaf(alpha);
    for cell in lines.moves(node).into_iter().take(TUNED.width) {
        let variation = try_move(lines, node, cell, depth - 1, (best.score, beta), budget)?;
        if variation.score > best.score {
            best = variation;
        }
        if best.score >= beta {
            break;
        }
    }
    Ok(best)
}
