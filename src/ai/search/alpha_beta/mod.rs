//! Alpha-beta search for boards on which a line wins. Its "wins" are estimates too, since it prunes.
//!
//! This file is the root: iterative deepening, and several best moves from one search.

mod history;
mod pvs;
mod score;
mod table;

pub use table::HashTable;

use super::{Estimate, Report, Wanted};
use crate::ai::boards::patterns::{PatternBoard, Square, Threat};
use crate::ai::model::BIT;
use crate::ai::model::lines::{Depth, Networks};
use crate::ai::parameters::Parameters;
use crate::ai::{Budget, Spent};
use pvs::Search;
use score::{Score, Window};

const DEEPEST_IN_BITS: u16 = 100;
/// Pruning can make a false win, which a few deeper looks usually refute.
const DECISIVE_ROUNDS: u32 = 4;

/// The best moves so far, best first.
type Ranking = Vec<(Square, Score)>;

/// Reports the best moves after each round, until the budget is spent or the result is plain.
///
/// `boards` all hold the position, one for each thread. The helpers search it too, each a little
/// deeper, and help only by what they leave in the table (lazy SMP).
pub fn search(
    (networks, parameters): (Networks, &Parameters),
    boards: &mut [PatternBoard],
    table: &HashTable,
    wanted: Wanted,
    budget: &mut Budget,
    report: Report,
) {
    let threads = boards.len() as i32;
    let Some((board, others)) = boards.split_first_mut() else { return };
    let run = |board: &mut PatternBoard, lead, budget: &mut Budget, report: Report| {
        deepen(&mut Search::new(networks, parameters, board, table, budget), wanted, lead, report);
    };
    budget.with_helpers(
        others.iter_mut().zip(1..),
        |(board, helper), budget| run(board, Depth(BIT * helper / threads), budget, &mut |_| {}),
        |budget| run(board, Depth::ZERO, budget, report),
    );
}

fn deepen(search: &mut Search, wanted: Wanted, lead: Depth, report: Report) {
    let urgent = urgent_move(search.board);
    let has_choice = urgent.is_none() && search.board.root_moves().count() > 1;
    let is_worth_deepening = has_choice || wanted.chances;
    let (mut ranking, mut decisive_rounds) = (Ranking::new(), 0);
    for round in 1..=DEEPEST_IN_BITS {
        let depth = Depth::bits(round.into()) + lead;
        let finished = match urgent {
            Some(square) => rank_urgent(search, square, depth, &mut ranking),
            None => rank(search, wanted.count, depth, &mut ranking),
        };
        report(
            ranking.iter().map(|&(square, score)| estimate(search, square, score, round)).collect(),
        );
        // A win needs the rest of the budget for its proof, whatever the other moves are worth.
        let is_decisive = ranking.first().is_none_or(|(_, score)| score.is_decisive());
        decisive_rounds = if is_decisive { decisive_rounds + 1 } else { 0 };
        if finished.is_err() || decisive_rounds == DECISIVE_ROUNDS || !is_worth_deepening {
            break;
        }
    }
}

/// A line to complete, a line to block, or a fork to make. Where the block is a foul there is none.
fn urgent_move(board: &PatternBoard) -> Option<Square> {
    let me = board.mover();
    let urgent = [(me, Threat::Five), (!me, Threat::Five), (me, Threat::Fork)];
    let square = urgent.into_iter().find_map(|(mark, threat)| board.squares(mark, threat).first());
    square.filter(|&square| !board.is_foul(square))
}

fn rank_urgent(
    search: &mut Search,
    square: Square,
    depth: Depth,
    ranking: &mut Ranking,
) -> Result<(), Spent> {
    let window = Window { alpha: -Score::INFINITE, beta: Score::INFINITE };
    let score = search.ending().map_or_else(|| search.score_of(square, window, depth), Ok)?;
    *ranking = vec![(square, score)];
    Ok(())
}

/// Searches every move once more. Cut short, it leaves the last round's moves behind the new ones.
fn rank(
    search: &mut Search,
    count: usize,
    depth: Depth,
    ranking: &mut Ranking,
) -> Result<(), Spent> {
    let frame = search.list_moves(search.board.root_moves());
    search.moves.promote(frame, ranking.iter().map(|&(square, _)| square));
    let mut searched = 0;
    while let Some(next @ (square, _)) = search.moves.take(frame) {
        // A move needs an exact score only if it beats the last of the best.
        let alpha = if searched < count { -Score::INFINITE } else { ranking[count - 1].1 };
        let window = Window { alpha, beta: Score::INFINITE };
        let score = match searched < count {
            true => search.try_first(next, window, depth)?,
            false => search.try_later(next, window, depth)?,
        };
        if score > alpha {
            ranking.retain(|&(other, _)| other != square);
            let place = ranking[..searched].partition_point(|&(_, other)| other >= score);
            ranking.insert(place, (square, score));
            ranking.truncate(count);
            searched = count.min(searched + 1);
        }
    }
    Ok(())
}

/// The line follows urgent moves and the table, as far as they go.
fn estimate(search: &mut Search, first: Square, score: Score, depth: u16) -> Estimate {
    let (board, mut line, mut next) = (&mut *search.board, Vec::new(), Some(first));
    while let Some(square) = next {
        let ends_game = board.squares(board.mover(), Threat::Five).contains(square);
        line.push(board.cell(square));
        board.play(square);
        next = urgent_move(board).or_else(|| search.table.get(board.short_key())?.best);
        // Another position with the same hash may have left a move that is not free here.
        next = next.filter(|&square| !ends_game && board.allowed().contains(square));
    }
    line.iter().for_each(|_| board.undo());
    Estimate { line, chance: Some(score.chance()), is_decisive: score.is_decisive(), depth }
}
