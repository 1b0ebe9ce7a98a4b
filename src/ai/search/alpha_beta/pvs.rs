//! Principal variation search in which depth is improbability: a move uses up as many bits of
//! depth as the policy is surprised by it. Forcing lines run deep and idle moves are cut short.

use super::score::{Score, Window};
use super::table::{Entry, Table};
use crate::ai::boards::patterns::tactics::{self, Ending};
use crate::ai::boards::patterns::{PatternBoard, Square, Threat};
use crate::ai::model::{Accumulator, BIT, Depth, Frame, Logit, Model, MoveStack, Policy};
use crate::ai::{Budget, Spent};

/// What every move costs besides its surprise.
const MOVE_COST: Depth = Depth(192);
/// The most surprise that counts against a move once it has shown itself to be good.
const FORGIVEN_SURPRISE: Depth = Depth(200);
/// A move that would leave less depth than this is not tried, unless all others lose.
const LATE_MOVE_LIMIT: Depth = Depth::bits(-2);
/// Reverse futility: a static evaluation this far above beta is trusted without search.
const FUTILITY_MARGIN: i32 = 150;
const FUTILITY_MARGIN_PER_BIT: i32 = 30;
/// Added to the logit of a move that refuted a sibling.
const KILLER_BONUS: i32 = 400;

pub struct Search<'a, 'limit> {
    pub board: PatternBoard,
    pub moves: MoveStack,
    pub table: &'a mut Table,
    model: &'a Model,
    accumulator: Accumulator,
    budget: &'a mut Budget<'limit>,
    ply: usize,
    /// By ply, the last move that refuted a sibling.
    killers: Vec<Option<Square>>,
}

impl<'a, 'limit> Search<'a, 'limit> {
    pub fn new(
        board: PatternBoard,
        model: &'a Model,
        table: &'a mut Table,
        budget: &'a mut Budget<'limit>,
    ) -> Self {
        table.make_room(budget.limit());
        let (accumulator, moves) = (Accumulator::new(model, &board), MoveStack::default());
        let killers = vec![None; board.free().count() + 1];
        Self { board, moves, table, model, accumulator, budget, ply: 0, killers }
    }

    /// Puts the moves worth trying on the stack.
    pub fn list_moves(&mut self) -> Frame {
        let (policy, killer) = (Policy::new(self.model, &self.board), self.killers[self.ply]);
        self.moves.push(self.board.plausible_moves().iter().map(|square| {
            let bonus = if Some(square) == killer { KILLER_BONUS } else { 0 };
            (square, Logit(policy.logit(square).0 + bonus))
        }))
    }

    /// The score of a move that is expected to lie within the window.
    pub fn try_first(
        &mut self,
        (square, surprise): (Square, Depth),
        window: Window,
        depth: Depth,
    ) -> Result<Score, Spent> {
        self.score_of(square, window, depth - MOVE_COST - surprise.min(FORGIVEN_SURPRISE))
    }

    /// The score of a move that is expected to fail low. A reduced search tests that first.
    pub fn try_later(
        &mut self,
        next @ (square, surprise): (Square, Depth),
        window: Window,
        depth: Depth,
    ) -> Result<Score, Spent> {
        let scout = Window::null(window.alpha);
        let mut score = self.score_of(square, scout, depth - MOVE_COST - surprise)?;
        if score > window.alpha && surprise > FORGIVEN_SURPRISE {
            score = self.try_first(next, scout, depth)?;
        }
        if score > window.alpha && score < window.beta {
            score = self.try_first(next, window, depth)?;
        }
        Ok(score)
    }

    pub fn score_of(
        &mut self,
        square: Square,
        window: Window,
        depth: Depth,
    ) -> Result<Score, Spent> {
        let before = self.accumulator;
        self.board.play(square);
        self.accumulator.update(self.model, &self.board);
        self.ply += 1;
        let reply = self.search(-window, depth);
        self.ply -= 1;
        self.accumulator = before;
        self.board.undo();
        Ok(-reply?)
    }

    /// The score of a position that needs no search.
    pub fn ending(&self) -> Option<Score> {
        Some(match tactics::ending(&self.board)? {
            Ending::Win(plies) => Score::win_at(self.ply + plies),
            Ending::Loss(plies) => -Score::win_at(self.ply + plies),
            Ending::Draw => Score::DRAW,
        })
    }

    /// The mover's score if it lies within the window; otherwise a bound beyond it.
    fn search(&mut self, window: Window, depth: Depth) -> Result<Score, Spent> {
        self.budget.spend()?;
        if let Some(score) = self.ending() {
            return Ok(score);
        }
        if let Some(block) = self.board.forced_block() {
            return self.score_of(block, window, depth);
        }
        // Mate distance pruning: a win within three plies would have shown by now.
        if window.alpha >= Score::win_at(self.ply + 3) {
            return Ok(window.alpha);
        }
        let evaluation = Score::estimate(self.accumulator.evaluate(self.model, &self.board));
        if depth <= Depth::ZERO {
            let win = if evaluation < window.beta { self.win_by_fours()? } else { None };
            return Ok(win.unwrap_or(evaluation));
        }

        let known = self.table.get(self.board.short_key());
        if window.is_null() {
            if let Some(bound) = known.and_then(|entry| self.table_cutoff(entry, window, depth)) {
                return Ok(bound);
            }
            if self.is_futile(evaluation, window.beta, depth) {
                return Ok(evaluation);
            }
        }
        if known.is_none()
            && let Some(win) = self.win_by_fours()?
        {
            return Ok(win);
        }
        self.search_moves(window, depth, known.and_then(|entry| entry.best))
    }

    fn search_moves(
        &mut self,
        window: Window,
        depth: Depth,
        hash_move: Option<Square>,
    ) -> Result<Score, Spent> {
        let frame = self.list_moves();
        self.moves.promote(frame, hash_move.into_iter());
        let (mut best, mut best_move) = (-Score::INFINITE, None);
        while let Some(next @ (square, surprise)) = self.moves.take(frame) {
            if depth - MOVE_COST - surprise < LATE_MOVE_LIMIT && !best.is_loss() {
                break;
            }
            let window = Window { alpha: window.alpha.max(best), ..window };
            let score = match best_move {
                None => self.try_first(next, window, depth)?,
                Some(_) => self.try_later(next, window, depth)?,
            };
            if score > best {
                (best, best_move) = (score, Some(square));
            }
            if score >= window.beta {
                self.killers[self.ply] = Some(square);
                break;
            }
        }
        self.moves.pop(frame);

        let (stored, fails_low) = (best.nearer_by(self.ply as i32), best <= window.alpha);
        let entry = Entry {
            depth,
            lower_bound: if fails_low { -Score::INFINITE } else { stored },
            upper_bound: if best >= window.beta { Score::INFINITE } else { stored },
            best: if fails_low { hash_move } else { best_move },
        };
        self.table.put(self.board.short_key(), entry);
        Ok(best)
    }

    fn table_cutoff(&self, entry: Entry, window: Window, depth: Depth) -> Option<Score> {
        let [lower, upper] =
            [entry.lower_bound, entry.upper_bound].map(|bound| bound.nearer_by(-(self.ply as i32)));
        let is_deep_enough = entry.depth >= depth;
        if lower >= window.beta && (is_deep_enough || lower.is_win()) {
            return Some(lower);
        }
        (upper <= window.alpha && (is_deep_enough || upper.is_loss())).then_some(upper)
    }

    fn is_futile(&self, evaluation: Score, beta: Score, depth: Depth) -> bool {
        let margin = FUTILITY_MARGIN + depth.0 * FUTILITY_MARGIN_PER_BIT / BIT;
        let faces_a_fork = self.board.count(!self.board.mover(), Threat::Fork) > 0;
        !faces_a_fork && !beta.is_decisive() && evaluation.0 - margin >= beta.0
    }

    fn win_by_fours(&mut self) -> Result<Option<Score>, Spent> {
        let win = tactics::win_by_fours(&mut self.board, self.budget)?;
        Ok(win.map(|(_, plies)| Score::win_at(self.ply + plies)))
    }
}
