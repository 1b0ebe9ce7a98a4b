//! The prover for Renju: depth-first over live lines, with only the shortcuts that fouls leave sound.
//!
//! A stone off every live line can still make or lift a foul. So each answer comes with the cells
//! that its rulings on fouls rest on. Where the mover fails even by passing, every move off the live
//! lines and off those cells fails in the same way, and only the others are searched.

use std::cmp::Reverse;

use super::depth_first::INTEREST;
use super::node::{LiveLines, Node, Side};
use super::pairing::Pairing;
use super::survey::{self, Outlook, Threats};
use crate::ai::solver::proof::{Goal, Prover};
use crate::ai::solver::table::Table;
use crate::ai::{Budget, Spent};
use crate::game::renju::{Ruling, Stones};
use crate::game::{Bits, Board, Mark, Position, Variant, WORDS_FOR_ANY_BOARD as WORDS};

type Cells = Bits<WORDS>;

#[derive(Clone, Copy)]
struct Answer {
    attacker_wins: bool,
    /// It stands with any more stones of the side that fails, off these cells and the live lines.
    grounds: Cells,
}

impl Answer {
    fn for_side(side: Side, grounds: Cells) -> Self {
        Self { attacker_wins: side == Side::Attacker, grounds }
    }

    fn favours(self, side: Side) -> bool {
        self.attacker_wins == (side == Side::Attacker)
    }
}

/// What can still end the game in the attacker's favour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Horizon {
    /// Only a five, within the node's moves.
    Five,
    /// Also that Black has nothing left but fouls, within so many plies.
    Zugzwang(u16),
}

impl Horizon {
    fn after_move(self) -> Self {
        match self {
            Self::Five => Self::Five,
            Self::Zugzwang(plies) => Self::Zugzwang(plies - 1),
        }
    }
}

/// The marks, the turn, the attacker's moves, and Black's side.
type Key = ([Cells; 2], Side, u8, Side, Horizon);

pub(in crate::ai::solver) struct RenjuProver {
    board: Board,
    lines: LiveLines<WORDS>,
    pairing: Pairing<WORDS>,
    table: Table<Key, Answer>,
    /// Black's part in the goal that is being searched.
    black: Side,
}

impl Prover for RenjuProver {
    fn reaches(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let root = self.lines.root(position, goal);
        let plies = goal.plies.min(position.free_cells() as u16);
        let horizon;
        (self.black, horizon) = match goal.winner {
            Mark::X => (Side::Attacker, Horizon::Five),
            Mark::O => (Side::Defender, Horizon::Zugzwang(plies)),
        };
        Ok(self.search(&root, horizon, budget)?.attacker_wins)
    }
}

impl RenjuProver {
    pub fn new(variant: Variant, memory: usize) -> Self {
        Self {
            board: variant.board(),
            lines: LiveLines::new(variant),
            pairing: Pairing::new(),
            table: Table::new(memory),
            black: Side::Attacker,
        }
    }

    fn search(
        &mut self,
        node: &Node<WORDS>,
        horizon: Horizon,
        budget: &mut Budget,
    ) -> Result<Answer, Spent> {
        budget.spend()?;
        let (me, plain) = (node.turn, |side| Ok(Answer::for_side(side, Cells::EMPTY)));
        let horizon = match horizon {
            Horizon::Zugzwang(plies) if self.black_has_moves_for(node, plies) => Horizon::Five,
            other => other,
        };
        if horizon == Horizon::Five && self.lines.of(node, Side::Attacker).next().is_none() {
            return plain(Side::Defender);
        }
        // A five is never a foul, so fours force play as they do under the other rules.
        let mine = self.threats(node, me);
        if !mine.completing.is_empty() {
            return plain(me);
        }
        let theirs = self.threats(node, !me);
        let mut blocks = theirs.completing.iter();
        match (blocks.next(), blocks.next()) {
            (Some(_), Some(_)) => return plain(!me),
            (Some(block), None) => return self.try_move(node, block, horizon, budget),
            _ if mine.fork_parries.is_some() => return plain(me),
            _ => {}
        }

        let key = (node.marks, me, node.moves, self.black, horizon);
        if let Some(&known) = self.table.get(&key) {
            return Ok(known);
        }
        let (outlook, nodes_before) = (Outlook::of(&self.lines, node), budget.nodes());
        let answer = if self.white_stops_every_line(node, &outlook) {
            Answer::for_side(Side::Defender, Cells::EMPTY)
        } else if let Some(parries) = theirs.fork_parries {
            // Anything else lets the fork happen.
            self.try_moves(node, parries | mine.threatening, horizon, budget)?
        } else if horizon == Horizon::Five {
            self.try_relevant_moves(node, outlook.on_live_lines & node.free, budget)?
        } else {
            self.try_moves(node, node.free, horizon, budget)?
        };
        self.table.entry(key, budget.nodes() - nodes_before, answer);
        Ok(answer)
    }

    /// Tries the moves on live lines, and of the others those that a pass cannot stand for.
    fn try_relevant_moves(
        &mut self,
        node: &Node<WORDS>,
        on_lines: Cells,
        budget: &mut Budget,
    ) -> Result<Answer, Spent> {
        let first = self.try_moves(node, on_lines, Horizon::Five, budget)?;
        let others = node.free - on_lines;
        if first.favours(node.turn) || others.is_empty() {
            return Ok(first);
        }
        let passed = self.lines.pass(node);
        let pass = self.search(&passed, Horizon::Five, budget)?;
        // Passing is not allowed, so where it would do, a real move must be found that does.
        let others = if pass.favours(node.turn) { others } else { others & pass.grounds };
        let mut answer = self.try_moves(node, others, Horizon::Five, budget)?;
        if !answer.favours(node.turn) {
            answer.grounds |= first.grounds | pass.grounds;
        }
        Ok(answer)
    }

    fn try_moves(
        &mut self,
        node: &Node<WORDS>,
        cells: Cells,
        horizon: Horizon,
        budget: &mut Budget,
    ) -> Result<Answer, Spent> {
        let (mut moves, mut grounds) = (Vec::new(), Cells::EMPTY);
        survey::weigh(&self.lines, node, cells, INTEREST, &mut moves);
        moves.sort_unstable_by_key(|&(weight, cell)| (Reverse(weight), cell));
        for (_, cell) in moves {
            let answer = self.try_move(node, cell.into(), horizon, budget)?;
            if answer.favours(node.turn) {
                return Ok(answer);
            }
            grounds |= answer.grounds;
        }
        Ok(Answer::for_side(!node.turn, grounds))
    }

    fn try_move(
        &mut self,
        node: &Node<WORDS>,
        cell: usize,
        horizon: Horizon,
        budget: &mut Budget,
    ) -> Result<Answer, Spent> {
        let Ruling { is_forbidden, grounds } = self.ruling(node, node.turn, cell);
        if is_forbidden {
            return Ok(Answer::for_side(!node.turn, grounds));
        }
        let next = self.lines.play(node, cell);
        let mut answer = self.search(&next, horizon.after_move(), budget)?;
        if answer.favours(node.turn) {
            answer.grounds |= grounds.with(cell);
        }
        Ok(answer)
    }

    /// A fork of Black's counts only where it is allowed, and no white stone could change that.
    fn threats(&self, node: &Node<WORDS>, side: Side) -> Threats<WORDS> {
        // No forbidden point has empty grounds, so these are allowed too.
        let may_fork = |cell| self.ruling(node, side, cell).grounds.is_empty();
        Threats::with_forks_where(&self.lines, node, side, may_fork)
    }

    /// Potential and pairing need a defender who may play anywhere, against an attacker who can win
    /// only by a line. So they serve White alone.
    fn white_stops_every_line(&mut self, node: &Node<WORDS>, outlook: &Outlook<WORDS>) -> bool {
        self.black == Side::Attacker
            && match node.turn {
                Side::Attacker => self.pairing.find(&self.lines, node).is_some(),
                Side::Defender => outlook.defender_stops_every_line(),
            }
    }

    /// Whether Black is sure of an allowed move on each of its turns in so many plies, since more
    /// points are far from being fouls than the stones until then could fill or spoil.
    fn black_has_moves_for(&self, node: &Node<WORDS>, plies: u16) -> bool {
        /// Five each way on four lines.
        const POINTS_THAT_A_STONE_BEARS_ON: u32 = 40;
        let plies = u32::from(plies);
        let turns = (plies + u32::from(node.turn == self.black)) / 2;
        let Some(earlier_stones) = turns.checked_sub(1) else { return true };
        let stones = self.stones(node);
        let lacking = |cell| stones.stones_short_of_a_foul(self.board.cell(cell)).unwrap_or(turns);
        let lacking: Vec<u32> = node.free.iter().map(lacking).collect();
        [1, 2, 3, 4, turns].into_iter().any(|least| {
            let points = lacking.iter().filter(|&&it| it >= least).count() as u32;
            let left_free = points.saturating_sub(plies - 1);
            left_free * least > earlier_stones * left_free.min(POINTS_THAT_A_STONE_BEARS_ON)
        })
    }

    fn ruling(&self, node: &Node<WORDS>, side: Side, cell: usize) -> Ruling {
        if side == self.black {
            self.stones(node).ruling(self.board.cell(cell))
        } else {
            Ruling { is_forbidden: false, grounds: Cells::EMPTY }
        }
    }

    fn stones(&self, node: &Node<WORDS>) -> Stones {
        let [black, white] = [self.black, !self.black].map(|side| node.marks[side as usize]);
        Stones { board: self.board, black, white }
    }
}
