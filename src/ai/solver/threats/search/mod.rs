//! The AND/OR search: one move must work for the attacker, and none for the defender.

mod proof_numbers;

pub use proof_numbers::Tree;

use super::fours::{Fours, Line};
use super::zone::Zone;
use crate::ai::boards::patterns::forcing::{self, Ending};
use crate::ai::boards::patterns::{PatternBoard, Square, Squares, Threat};
use crate::ai::model::lines::{Depth, Evaluator, Frame, MoveStack};
use crate::ai::parameters::{PARAMETERS, Threats};
use crate::ai::solver::table::Table;
use crate::ai::{Budget, Spent};
use crate::game::{Mark, Variant};

const TUNED: Threats = PARAMETERS.threats;

#[derive(Clone, Copy)]
pub struct Win {
    zone: Zone,
    pub first: Square,
    pub plies: u16,
}

/// With the defender to move, a win is built up from the answers to its defences.
impl Win {
    fn add_defence(&mut self, defence: Square, answer: Self) {
        self.zone = self.zone.and(answer.zone);
        if answer.plies >= self.plies {
            (self.first, self.plies) = (defence, answer.plies + 1);
        }
    }

    /// Takes out of `open` each defence that `answer` meets as it stands. To that answer such a
    /// defence is an extra mark, so it has room for one less.
    fn dismiss(&mut self, open: &mut Squares, answer: Self) {
        *open = *open & answer.zone.defences();
        self.zone = self.zone.and(answer.zone.after_one_mark());
    }
}

/// A search that found no win.
#[derive(Clone, Copy)]
pub struct Failure {
    depth: Depth,
    /// The defence that held.
    defence: Option<Square>,
}

pub struct ThreatTables {
    pub wins: Table<u128, Win>,
    /// A collision here can only hide a win, so half the key will do.
    pub failures: Table<u64, Failure>,
    pub fours: Fours,
}

/// The moves that the attacker tries. Whichever finds a win, it is checked in the same way.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Those that the policy finds likely, and fewer where the network doubts the attack.
    Likely,
    /// Every order of fours.
    Fours,
}

/// A similar position that is already won, given as the XOR of its key and the current one. Its
/// winning moves are tried first (Kawano's simulation).
type Twin = Option<u128>;

type Found = Result<Option<Win>, Spent>;

pub fn depths_up_to(most: Depth) -> impl Iterator<Item = Depth> {
    std::iter::successors(Some(Depth::ZERO), move |&depth| {
        (depth < most).then(|| most.min(depth + TUNED.depth_step))
    })
}

pub struct Search<'a, 'limit> {
    board: &'a mut PatternBoard,
    variant: Variant,
    attacker: Mark,
    tables: &'a mut ThreatTables,
    budget: &'a mut Budget<'limit>,
    evaluator: &'a mut Evaluator,
    moves: MoveStack,
    style: Style,
    /// The fours of a win that is being checked, each with the number of marks before it.
    script: Vec<(usize, Square)>,
}

impl<'a, 'limit> Search<'a, 'limit> {
    pub fn new(
        board: &'a mut PatternBoard,
        evaluator: &'a mut Evaluator,
        variant: Variant,
        (attacker, style): (Mark, Style),
        tables: &'a mut ThreatTables,
        budget: &'a mut Budget<'limit>,
    ) -> Self {
        let moves = MoveStack::default();
        Self {
            board,
            variant,
            attacker,
            tables,
            budget,
            evaluator,
            moves,
            style,
            script: Vec::new(),
        }
    }

    pub fn solve(&mut self, depth: Depth, twin: Twin) -> Found {
        self.budget.spend()?;
        let me = self.board.mover();
        let is_attacking = me == self.attacker;
        if self.board.count(me, Threat::Five) > 0 {
            let five = self.board.squares(me, Threat::Five).first().filter(|_| is_attacking);
            return Ok(five.map(|first| Win { zone: Zone::EMPTY.with(first), first, plies: 1 }));
        }
        if let Some(block) = self.board.forced_block() {
            let win = match !is_attacking && self.board.is_foul(block) {
                true => Some(self.win_by_forbidden_block(block)),
                false => self.try_move(block, depth, twin)?,
            };
            return Ok(
                win.map(|win| if is_attacking { win } else { self.with_defenders_lines(win) })
            );
        }
        if self.board.count(me, Threat::Fork) > 0 {
            let fork = self.board.squares(me, Threat::Fork).first().filter(|_| is_attacking);
            let Some(fork) = fork else { return Ok(None) };
            if let Some(win) = self.try_move(fork, Depth::ZERO, None)? {
                return Ok(Some(win));
            }
        }
        if self.board.free().is_empty() { Ok(None) } else { self.solve_unforced(depth, twin) }
    }

    /// The defender plays elsewhere, and the attacker completes the line.
    fn win_by_forbidden_block(&self, block: Square) -> Win {
        let first = self.board.allowed().first().unwrap_or(block);
        Win { zone: self.with_grounds(Zone::EMPTY.with(block), block), first, plies: 2 }
    }

    fn solve_unforced(&mut self, depth: Depth, twin: Twin) -> Found {
        let (key, nodes_before) = (self.key(), self.budget.nodes());
        if let Some(&win) = self.tables.wins.get(&key) {
            return Ok(Some(win));
        }
        let is_attacking = self.board.mover() == self.attacker;
        if !self.script.is_empty() {
            return self.follow_script();
        }
        if self.style == Style::Fours {
            return if is_attacking { self.win_by_fours() } else { Ok(None) };
        }
        let earlier = self.tables.failures.get(&(key as u64)).copied();
        let is_deeper = earlier.is_none_or(|failure| failure.depth < depth);
        let mut failure = earlier.unwrap_or(Failure { depth, defence: None });
        let win = if is_attacking {
            match self.copy_twin(twin)? {
                None if is_deeper => self.attack(depth, earlier.is_none())?,
                copied => copied,
            }
        } else if is_deeper {
            self.defend(depth, twin, &mut failure.defence)?
        } else {
            None
        };
        let nodes = self.budget.nodes() - nodes_before;
        failure.depth = failure.depth.max(depth);
        match win {
            Some(win) => _ = self.tables.wins.entry(key, nodes, win),
            None if is_deeper => *self.tables.failures.entry(key as u64, nodes, failure) = failure,
            None => {}
        }
        Ok(win)
    }

    fn copy_twin(&mut self, twin: Twin) -> Found {
        match self.win_of(twin).filter(|win| self.board.free().contains(win.first)) {
            Some(win) => self.try_move(win.first, Depth::ZERO, twin),
            None => Ok(None),
        }
    }

    fn attack(&mut self, depth: Depth, is_first_visit: bool) -> Found {
        if is_first_visit
            && let Some(square) = self.likely_win()?
            && let Some(win) = self.try_move(square, Depth::ZERO, None)?
        {
            return Ok(Some(win));
        }
        if depth <= Depth::ZERO {
            return Ok(None);
        }
        let doubt = (TUNED.winning_log_odds - self.evaluator.evaluate(self.board)).max(0);
        let depth = depth - Depth(doubt);
        let quiet = self.board.squares(self.attacker, Threat::None);
        let too_dear = if depth < TUNED.quiet_cost { quiet } else { Squares::EMPTY };
        let moves = self.board.plausible_moves() - too_dear;
        if depth <= Depth::ZERO || moves.is_empty() {
            return Ok(None);
        }
        let (frame, mut win) = (self.list_moves(moves), None);
        while win.is_none()
            && let Some((square, surprise)) = self.moves.take(frame)
            && surprise <= depth
        {
            let cost = if quiet.contains(square) { surprise + TUNED.quiet_cost } else { surprise };
            if cost <= depth {
                win = self.try_move(square, depth - cost, None)?;
            }
        }
        self.moves.pop(frame);
        Ok(win)
    }

    fn win_by_fours(&mut self) -> Found {
        let Self { board, tables: ThreatTables { fours, .. }, budget, .. } = self;
        let Some(line) = fours.find(board, budget)? else { return Ok(None) };
        let nodes = TUNED.nodes_to_shorten_a_four * line.len() as u64;
        let line = fours.shorten(line, nodes, board, budget);
        self.check_fours(line)
    }

    /// Plays the line through, which gives the win its zone and puts each step in the table.
    fn check_fours(&mut self, line: Line) -> Found {
        let before_each = (self.board.plies()..).step_by(2);
        self.script = before_each.zip(line.into_iter().rev()).collect();
        let win = self.follow_script();
        self.script.clear();
        win
    }

    fn follow_script(&mut self) -> Found {
        let next = self.script.iter().find(|&&(plies, _)| plies == self.board.plies());
        let Some(&(_, four)) = next.filter(|(_, four)| self.board.free().contains(*four)) else {
            return Ok(None);
        };
        let win = self.try_move(four, Depth::ZERO, None)?;
        if let Some(win) = win {
            self.tables.wins.entry(self.key(), u64::from(win.plies), win);
        }
        Ok(win)
    }

    /// A move that the threats alone suggest. It is checked like any other.
    fn likely_win(&mut self) -> Result<Option<Square>, Spent> {
        if let Some(Ending::Win(_)) = forcing::ending(self.board) {
            let first = |threat| self.board.squares(self.attacker, threat).first();
            return Ok(first(Threat::FourThree).or_else(|| first(Threat::DoubleThree)));
        }
        Ok(forcing::win_by_fours(self.board, self.budget)?.map(|(first, _)| first))
    }

    /// `holds` is the defence to try first, and afterwards the one that held.
    fn defend(&mut self, depth: Depth, twin: Twin, holds: &mut Option<Square>) -> Found {
        let remembered = holds.filter(|&square| self.board.allowed().contains(square));
        *holds = remembered.or_else(|| {
            let moves = self.evaluator.policy(self.board, self.board.plausible_moves());
            moves.iter().max_by_key(|(_, logit)| logit).map(|&(square, _)| square)
        });
        let Some(first) = *holds else { return Ok(None) };
        let Some(mut win) = self.try_move(first, depth, twin)? else { return Ok(None) };

        self.board.pass();
        let (after_pass, key_after_pass) = (self.deepen(depth, twin), self.key());
        self.board.pass();
        let Some(after_pass) = after_pass? else { return Ok(None) };
        let mut open = self.board.free() - Squares::only(first);
        win.dismiss(&mut open, after_pass);

        let frame = self.list_moves(open);
        while let Some((square, _)) = self.moves.take(frame) {
            if !open.contains(square) {
                continue;
            }
            open.toggle(square);
            if self.board.is_foul(square) {
                win.zone = self.with_grounds(win.zone, square);
                continue;
            }
            let Some(answer) = self.answer(square, depth, twin, key_after_pass)? else {
                self.moves.pop(frame);
                *holds = Some(square);
                return Ok(None);
            };
            win.add_defence(square, answer);
            // Unless a mark can hurt, a win against two defences together is one against each alone.
            // That widens the zone, so it must save something.
            if !self.variant.extra_mark_can_hurt() && !(open - answer.zone.defences()).is_empty() {
                win.dismiss(&mut open, answer);
            }
        }
        self.moves.pop(frame);
        win.plies = win.plies.max(after_pass.plies + 1);
        Ok(Some(self.with_defenders_lines(win)))
    }

    /// The win after a defence. It often repeats the win after a pass, so that position serves as
    /// the twin unless there is one already.
    fn answer(&mut self, defence: Square, depth: Depth, twin: Twin, key_after_pass: u128) -> Found {
        self.board.play(defence);
        let twin = twin.filter(|_| self.win_of(twin).is_some());
        let answer = self.deepen(depth, twin.or(Some(self.key() ^ key_after_pass)));
        self.board.undo();
        answer
    }

    /// Where a win is expected, a shallow one is the cheapest to find and has the smallest zone.
    fn deepen(&mut self, most: Depth, mut twin: Twin) -> Found {
        for depth in depths_up_to(most) {
            if let Some(win) = self.solve(depth, twin.take())? {
                return Ok(Some(win));
            }
        }
        Ok(None)
    }

    /// A foul wins nothing. The defender's fouls are for the caller to deal with.
    fn try_move(&mut self, square: Square, depth: Depth, twin: Twin) -> Found {
        if self.board.is_foul(square) {
            return Ok(None);
        }
        self.board.play(square);
        let rest = self.solve(depth, twin);
        self.board.undo();
        let Some(win) = rest? else { return Ok(None) };
        let mut zone = win.zone.with(square);
        if self.board.mover() == self.attacker {
            zone = self.with_grounds(zone, square);
        }
        Ok(Some(Win { zone, first: square, plies: win.plies + 1 }))
    }

    /// For a win that depends on whether the mover may play on this square.
    fn with_grounds(&self, zone: Zone, square: Square) -> Zone {
        self.board.grounds(square).map_or(zone, |grounds| zone.with_all(grounds))
    }

    fn with_defenders_lines(&self, win: Win) -> Win {
        Win { zone: win.zone.and(Zone::against_lines_of(!self.attacker, self.board)), ..win }
    }

    fn win_of(&self, twin: Twin) -> Option<&Win> {
        self.tables.wins.get(&(self.key() ^ twin?))
    }

    fn list_moves(&mut self, squares: Squares) -> Frame {
        self.moves.push(self.evaluator.policy(self.board, squares).iter().copied())
    }

    /// With passes, the marks alone do not tell whose turn it is.
    fn key(&self) -> u128 {
        self.board.key() ^ (self.board.mover() as u128 | (self.attacker as u128) << 1)
    }
}
