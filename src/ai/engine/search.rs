//! Principal variation search in which depth is improbability: a move uses up as many bits of
//! depth as the model is surprised by it. Forcing lines run deep and idle moves are cut short.

use super::field::{Cells, Field};
use super::model::{Model, UNIT};
use super::moves::{Move, certainty};
use super::table::{Entry, Table};
use super::threat::Threat;
use crate::ai::{Budget, Spent};
use crate::game::Position;

/// A win `n` plies from the root scores `WIN - n`.
const WIN: i32 = 30_000;
const LARGEST_ESTIMATE: i32 = 20_000;
const DEEPEST: i32 = 100 * UNIT;
/// What every move costs besides its surprise.
const MOVE_COST: i32 = 192;
/// The most surprise that counts against a move once it has shown itself to be good.
const FORGIVEN_SURPRISE: i32 = 200;
/// A move that would overdraw the depth by more than this is not tried, unless all others lose.
const OVERDRAFT: i32 = 2 * UNIT;
/// A standing this far above beta, and a share of the depth further, is trusted without search.
const SAFE_LEAD: i32 = 150;
const SAFE_LEAD_PER_BIT: i32 = 30;
/// Added to the appeal of a move that refuted a sibling.
const KILLER_BONUS: i32 = 400;
/// How many fours in a row a leaf may try.
const LONGEST_FOUR_CHAIN: u32 = 10;

pub(super) fn is_decisive(score: i32) -> bool {
    score.abs() > LARGEST_ESTIMATE
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Best {
    pub cell: usize,
    pub score: i32,
}

pub(super) struct Search<'a, 'limit> {
    field: Field<'a>,
    budget: &'a mut Budget<'limit>,
    table: Table,
    /// The untried moves of every node on the current path.
    moves: Vec<Move>,
    /// By ply, the last move that refuted a sibling.
    killers: Vec<usize>,
    best: Option<Best>,
    /// Moves not to try at the root.
    except: Cells,
}

impl<'a, 'limit> Search<'a, 'limit> {
    pub fn new(position: &Position, model: &'a Model, budget: &'a mut Budget<'limit>) -> Self {
        // A table larger than the search can fill would only cost page faults.
        let limit = budget.limit();
        let by_time = limit.time.map_or(u128::MAX, |time| time.as_micros() * 8);
        let by_nodes = limit.nodes.map_or(u128::MAX, |nodes| u128::from(nodes) * 8);
        let table = Table::new(by_time.min(by_nodes).min(limit.memory() as u128 / 3) as usize);
        let killers = vec![usize::MAX; position.board().area() + 1];
        Self {
            field: Field::new(position, model),
            budget,
            table,
            moves: Vec::new(),
            killers,
            best: None,
            except: Cells::EMPTY,
        }
    }

    pub fn except(self, except: Cells) -> Self {
        Self { except, ..self }
    }

    /// Deepens until the budget is spent or the result is plain.
    pub fn run(mut self) -> Option<Best> {
        let me = self.field.mover;
        let urgent = [(me, Threat::Five), (me ^ 1, Threat::Five), (me, Threat::Fork)];
        if let Some(cell) = urgent
            .into_iter()
            .find_map(|(side, threat)| self.field.cells(side, threat).iter().next())
        {
            return Some(Best { cell, score: self.settled(0).unwrap_or(0) });
        }
        let has_choice = (self.field.candidates() - self.except).count() > 1;
        let mut decisive_rounds = 0;
        for depth in (1..).map(|round| round * UNIT).take_while(|&depth| depth <= DEEPEST) {
            let Ok(score) = self.expand(-WIN, WIN, depth, 0, None) else { break };
            // Pruning can make a false win, which a deeper look usually refutes.
            decisive_rounds = if is_decisive(score) { decisive_rounds + 1 } else { 0 };
            if decisive_rounds == 4 || !has_choice {
                break;
            }
        }
        self.best
    }

    /// The mover's score if it lies between `alpha` and `beta`; otherwise a bound beyond them.
    fn search(&mut self, alpha: i32, beta: i32, depth: i32, ply: i32) -> Result<i32, Spent> {
        self.budget.spend()?;
        if let Some(score) = self.settled(ply) {
            return Ok(score);
        }
        if let Some(block) = self.forced_block() {
            return self.score_of(block, alpha, beta, depth, ply);
        }
        if alpha >= WIN - ply - 3 {
            return Ok(alpha);
        }
        let standing = self.field.evaluate().clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE);
        if depth <= 0 {
            let wins = if standing < beta {
                self.wins_by_fours(self.field.free, LONGEST_FOUR_CHAIN)?
            } else {
                None
            };
            return Ok(wins.map_or(standing, |plies| WIN - ply - plies));
        }

        let known = self.table.get(self.field.key());
        if beta - alpha == 1 {
            if let Some(entry) = known {
                let [at_least, at_most] =
                    [entry.at_least, entry.at_most].map(|score| shift(score.into(), -ply));
                let is_deep_enough = i32::from(entry.depth) >= depth;
                if at_least >= beta && (is_deep_enough || at_least > LARGEST_ESTIMATE) {
                    return Ok(at_least);
                }
                if at_most <= alpha && (is_deep_enough || at_most < -LARGEST_ESTIMATE) {
                    return Ok(at_most);
                }
            }
            let lead = SAFE_LEAD + depth * SAFE_LEAD_PER_BIT / UNIT;
            let in_danger = self.field.count(self.field.mover ^ 1, Threat::Fork) > 0;
            if !in_danger && !is_decisive(beta) && standing - lead >= beta {
                return Ok(standing);
            }
        }
        if known.is_none()
            && let Some(plies) = self.wins_by_fours(self.field.free, LONGEST_FOUR_CHAIN)?
        {
            return Ok(WIN - ply - plies);
        }
        self.expand(alpha, beta, depth, ply, known.map(|entry| entry.best.into()))
    }

    /// Tries the moves of an unforced position.
    fn expand(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        ply: i32,
        remembered: Option<usize>,
    ) -> Result<i32, Spent> {
        let remembered = remembered.or(self.best.filter(|_| ply == 0).map(|best| best.cell));
        let base = self.moves.len();
        let certain = self.list_moves(remembered, ply);
        let mut best = Best { cell: 0, score: -WIN };
        let mut is_first = true;
        while let Some(next) = self.take_most_appealing(base) {
            let floor = alpha.max(best.score);
            let surprise = (certain - next.appeal()).max(0);
            let full = depth - MOVE_COST - surprise.min(FORGIVEN_SURPRISE);
            let reduced = depth - MOVE_COST - surprise;
            if ply > 0 && reduced < -OVERDRAFT && best.score >= -LARGEST_ESTIMATE {
                break;
            }

            let cell = next.cell();
            let mut score = floor + 1;
            if !is_first {
                score = self.score_of(cell, floor, floor + 1, reduced, ply)?;
                if score > floor && reduced < full {
                    score = self.score_of(cell, floor, floor + 1, full, ply)?;
                }
            }
            if is_first || score > floor && score < beta {
                score = self.score_of(cell, floor, beta, full, ply)?;
            }
            is_first = false;

            if score > best.score {
                best = Best { cell, score };
                if ply == 0 {
                    self.best = Some(best);
                }
            }
            if score >= beta {
                self.killers[ply as usize] = cell;
                break;
            }
        }
        self.moves.truncate(base);

        let stored = shift(best.score, ply) as i16;
        let entry = Entry {
            depth: depth as i16,
            at_least: if best.score > alpha { stored } else { -WIN as i16 },
            at_most: if best.score < beta { stored } else { WIN as i16 },
            best: if best.score > alpha { best.cell } else { remembered.unwrap_or(usize::MAX) }
                as u16,
        };
        self.table.put(self.field.key(), entry);
        Ok(best.score)
    }

    /// Pushes the candidates on the move stack, and returns their [`certainty`].
    fn list_moves(&mut self, remembered: Option<usize>, ply: i32) -> i32 {
        let (base, danger, killer) =
            (self.moves.len(), self.field.danger(), self.killers[ply as usize]);
        let except = if ply == 0 { self.except } else { Cells::EMPTY };
        for cell in (self.field.candidates() - except).iter() {
            let appeal =
                self.field.appeal(cell, danger) + if cell == killer { KILLER_BONUS } else { 0 };
            self.moves.push(Move::new(cell, appeal));
        }
        let certain = certainty(&self.moves[base..]);
        if let Some(first) =
            self.moves[base..].iter_mut().find(|each| Some(each.cell()) == remembered)
        {
            *first = Move::new(first.cell(), certain + 1);
        }
        certain
    }

    /// Most nodes try only a few moves, so picking beats sorting.
    fn take_most_appealing(&mut self, base: usize) -> Option<Move> {
        let top = *self.moves[base..].iter().max()?;
        let at = self.moves[base..].iter().position(|&each| each == top)?;
        Some(self.moves.swap_remove(base + at))
    }

    fn score_of(
        &mut self,
        cell: usize,
        alpha: i32,
        beta: i32,
        depth: i32,
        ply: i32,
    ) -> Result<i32, Spent> {
        self.field.play(cell);
        let reply = self.search(-beta, -alpha, depth, ply + 1);
        self.field.undo(cell);
        reply.map(|score| -score)
    }

    /// The score of a position whose result shows in its threats.
    fn settled(&self, ply: i32) -> Option<i32> {
        let (field, me, you) = (&self.field, self.field.mover, self.field.mover ^ 1);
        let win_in = |plies| Some(WIN - ply - plies);
        match field.count(you, Threat::Five) {
            _ if field.count(me, Threat::Five) > 0 => win_in(1),
            2.. => win_in(2).map(|score| -score),
            1 => None,
            _ if field.count(me, Threat::Fork) > 0 => win_in(3),
            _ if field.count(me, Threat::FourThree) + field.count(me, Threat::DoubleThree) > 0
                && !field.can_make(you, Threat::Four) =>
            {
                win_in(5)
            }
            _ => field.free.is_empty().then_some(0),
        }
    }

    fn forced_block(&self) -> Option<usize> {
        let you = self.field.mover ^ 1;
        (self.field.count(you, Threat::Five) > 0)
            .then(|| self.field.cells(you, Threat::Five).iter().next())?
    }

    /// The plies of a win by nothing but fours, the first of them `within` these cells.
    fn wins_by_fours(&mut self, within: Cells, fours_left: u32) -> Result<Option<i32>, Spent> {
        let me = self.field.mover;
        if fours_left == 0 || !self.field.can_make(me, Threat::BuildingFour) {
            return Ok(None);
        }
        let fours = match self.forced_block() {
            Some(block) => self.field.cells_from(me, Threat::Four) & Cells::EMPTY.with(block),
            None => self.field.cells_from(me, Threat::BuildingFour) & within,
        };
        for four in fours.iter() {
            self.budget.spend()?;
            self.field.play(four);
            let mut rest = Ok(None);
            if let Some(block) = self.forced_block() {
                self.field.play(block);
                rest = match self.settled(0) {
                    Some(score) => Ok((score > 0).then_some(WIN - score)),
                    None => self.wins_by_fours(self.field.star(four), fours_left - 1),
                };
                self.field.undo(block);
            }
            self.field.undo(four);
            if let Some(plies) = rest? {
                return Ok(Some(plies + 2));
            }
        }
        Ok(None)
    }
}

/// Moves a win or a loss so many plies nearer. The table counts them from the position itself.
fn shift(score: i32, plies: i32) -> i32 {
    if is_decisive(score) && score.abs() < WIN { score + score.signum() * plies } else { score }
}
