//! Principal variation search in which depth is improbability: a move uses up as many bits of
//! depth as the policy is surprised by it. Forcing lines run deep and idle moves are cut short.

use super::history::History;
use super::score::{Score, Window};
use super::table::{Entry, HashTable};
use crate::ai::boards::patterns::forcing::{self, Ending};
use crate::ai::boards::patterns::{PatternBoard, Square, Squares, Threat};
use crate::ai::model::lines::{Depth, Evaluator, Frame, MoveStack, Networks};
use crate::ai::parameters::{AlphaBeta, Parameters, Reduction};
use crate::ai::{Budget, Spent};

pub struct Search<'a, 'limit> {
    pub board: &'a mut PatternBoard,
    pub moves: MoveStack,
    pub table: &'a HashTable,
    evaluator: Evaluator,
    tuned: AlphaBeta,
    budget: &'a mut Budget<'limit>,
    ply: usize,
    history: History,
}

impl<'a, 'limit> Search<'a, 'limit> {
    pub fn new(
        networks: Networks,
        parameters: &Parameters,
        board: &'a mut PatternBoard,
        table: &'a HashTable,
        budget: &'a mut Budget<'limit>,
    ) -> Self {
        let (evaluator, moves) = (Evaluator::new(networks, board), MoveStack::default());
        let (tuned, history) = (parameters.alpha_beta, History::new(board, parameters.history));
        Self { board, moves, table, evaluator, tuned, budget, ply: 0, history }
    }

    /// Puts these moves on the stack.
    pub fn list_moves(&mut self, squares: Squares) -> Frame {
        let moves = self.evaluator.policy(self.board, squares);
        let adjust = self.history.adjuster(self.board);
        self.moves.push(moves.iter().map(|&(square, logit)| (square, adjust(square, logit))))
    }

    /// The score of a move that is expected to lie within the window.
    pub fn try_first(
        &mut self,
        (square, surprise): (Square, Depth),
        window: Window,
        depth: Depth,
    ) -> Result<Score, Spent> {
        self.score_of(
            square,
            window,
            depth - self.tuned.move_cost - surprise.min(self.tuned.best_move_surprise),
        )
    }

    /// The score of a move that is expected to fail low. A reduced search tests that first.
    pub fn try_later(
        &mut self,
        next @ (square, surprise): (Square, Depth),
        window: Window,
        depth: Depth,
    ) -> Result<Score, Spent> {
        let scout = Window::null(window.alpha);
        let mut score = self.score_of(square, scout, depth - self.tuned.move_cost - surprise)?;
        if score > window.alpha && surprise > self.tuned.best_move_surprise {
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
        self.board.play(square);
        self.ply += 1;
        let reply = self.search(-window, depth);
        self.ply -= 1;
        self.board.undo();
        Ok(-reply?)
    }

    /// The score of a position that needs no search.
    pub fn ending(&self) -> Option<Score> {
        Some(match forcing::ending(self.board)? {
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
        let known = self.table.get(self.board.short_key());
        if window.is_null()
            && let Some(bound) = known.and_then(|entry| self.table_cutoff(entry, window, depth))
        {
            return Ok(bound);
        }
        let evaluate = || Entry::unsearched(Score::estimate(self.evaluator.evaluate(self.board)));
        let mut entry = known.unwrap_or_else(evaluate);
        let score = self.search_unsettled(&mut entry, window, depth)?;
        if known != Some(entry) {
            self.table.put(self.board.short_key(), entry);
        }
        Ok(score)
    }

    /// Searches a position that the table does not settle, and adds what it learns to `entry`.
    fn search_unsettled(
        &mut self,
        entry: &mut Entry,
        window: Window,
        asked: Depth,
    ) -> Result<Score, Spent> {
        let evaluation =
            Score::estimate(entry.evaluation.max(entry.lower_bound).min(entry.upper_bound).0);
        let faces_a_fork = self.board.count(!self.board.mover(), Threat::Fork) > 0;
        let mut depth = asked;
        if window.is_null() && !window.beta.is_decisive() {
            depth = depth - self.reduction(evaluation.0 - window.beta.0, faces_a_fork);
        }
        if !entry.has_no_win_by_fours && (depth > Depth::ZERO || evaluation < window.beta) {
            if let Some((_, plies)) = forcing::win_by_fours(self.board, self.budget)? {
                entry.lower_bound = Score::win_at(plies);
                return Ok(Score::win_at(self.ply + plies));
            }
            entry.has_no_win_by_fours = true;
        }
        if depth <= if faces_a_fork { self.tuned.horizon_under_threat } else { Depth::ZERO } {
            return Ok(evaluation);
        }

        let (score, best) = self.search_moves(window, depth, entry.best)?;
        let (stored, fails_low) = (score.nearer_by(self.ply as i32), score <= window.alpha);
        *entry = Entry {
            depth: asked,
            lower_bound: if fails_low { -Score::INFINITE } else { stored },
            upper_bound: if score >= window.beta { Score::INFINITE } else { stored },
            best: if fails_low { entry.best } else { best },
            ..*entry
        };
        Ok(score)
    }

    /// How much less deep to search, where the evaluation leads the window by so much.
    fn reduction(&self, lead: i32, is_under_threat: bool) -> Depth {
        let Reduction { margin, percent } = match (lead >= 0, is_under_threat) {
            (true, false) => self.tuned.ahead,
            (true, true) => self.tuned.ahead_under_threat,
            (false, _) => self.tuned.behind,
        };
        Depth((lead.abs() - margin).max(0) * percent / 100)
    }

    /// The best score, with its move.
    fn search_moves(
        &mut self,
        window: Window,
        depth: Depth,
        hash_move: Option<Square>,
    ) -> Result<(Score, Option<Square>), Spent> {
        // Another position with the same hash may have left a move that is not free here.
        let hash_move = hash_move.filter(|&square| self.board.allowed().contains(square));
        let mut best = (-Score::INFINITE, hash_move);
        // The table's move often refutes, which saves running the policy.
        if let Some(square) = hash_move {
            best.0 = self.score_of(
                square,
                window,
                depth - self.tuned.move_cost - self.tuned.hash_move_surprise,
            )?;
        }
        if best.0 < window.beta {
            let all = self.board.plausible_moves();
            let first = if depth < self.tuned.quiet_moves_from {
                all & self.board.sharp_moves()
            } else {
                all
            };
            best = self.search_other_moves(first, window, depth, best)?;
            if best.0.is_loss() && best.0 < window.beta && first != all {
                best = self.search_other_moves(all - first, window, depth, best)?;
            }
        }
        Ok(best)
    }

    fn search_other_moves(
        &mut self,
        squares: Squares,
        window: Window,
        depth: Depth,
        (mut best, mut best_move): (Score, Option<Square>),
    ) -> Result<(Score, Option<Square>), Spent> {
        let (frame, hash_move) = (self.list_moves(squares), best_move);
        let mut tried = Squares::EMPTY;
        while let Some(next @ (square, surprise)) = self.moves.take(frame) {
            if depth - self.tuned.move_cost - surprise < self.tuned.pruned_below && !best.is_loss()
            {
                break;
            }
            if Some(square) == hash_move {
                continue;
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
                self.history.note_refutation(self.board, square, surprise);
                tried.iter().for_each(|missed| self.history.note_miss(self.board, missed));
                break;
            }
            tried.toggle(square);
        }
        self.moves.pop(frame);
        Ok((best, best_move))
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
}
