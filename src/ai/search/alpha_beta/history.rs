//! What a search has learned about moves so far. A move that refutes one line often refutes others.

use crate::ai::boards::patterns::{BySquare, PatternBoard, Square};
use crate::ai::model::BIT;
use crate::ai::model::lines::{Depth, Logit};
use crate::game::ByMark;

/// What a killer move and a counter move gain in logit.
const KILLER_BONUS: i32 = 100;
const COUNTER_BONUS: i32 = 200;
/// A record drifts towards this, either way, by so many thousandths of the distance each time.
const LARGEST_RECORD: i32 = 500;
const REFUTATION_RATE: i32 = 50;
const MISS_RATE: i32 = 20;
/// A refutation that the policy expected teaches nothing, and one this surprising teaches in full.
const FULL_SURPRISE: i32 = 2 * BIT;

pub struct History {
    /// By ply, the last move that refuted a sibling.
    killers: Vec<Option<Square>>,
    /// By the opponent's last move, the last move that refuted it.
    counters: ByMark<BySquare<Option<Square>>>,
    /// How much better than the policy thinks each move has done.
    records: ByMark<BySquare<i32>>,
}

impl History {
    pub fn new(board: &PatternBoard) -> Self {
        Self {
            killers: vec![None; board.plies() + board.free().count() + 1],
            counters: ByMark::from_fn(|_| BySquare::from_fn(|_| None)),
            records: ByMark::from_fn(|_| BySquare::from_fn(|_| 0)),
        }
    }

    /// Corrects the policy's logits in this position.
    pub fn adjuster(&self, board: &PatternBoard) -> impl Fn(Square, Logit) -> Logit + use<'_> {
        let (killer, records) = (self.killers[board.plies()], &self.records[board.mover()]);
        let counter = board.recent_moves()[1].and_then(|last| self.counters[board.mover()][last]);
        move |square, Logit(logit)| {
            let bonus = |known, bonus| if known == Some(square) { bonus } else { 0 };
            Logit(
                logit
                    + bonus(killer, KILLER_BONUS)
                    + bonus(counter, COUNTER_BONUS)
                    + records[square],
            )
        }
    }

    pub fn note_refutation(&mut self, board: &PatternBoard, square: Square, surprise: Depth) {
        self.killers[board.plies()] = Some(square);
        if let Some(last) = board.recent_moves()[1] {
            self.counters[board.mover()][last] = Some(square);
        }
        let record = &mut self.records[board.mover()][square];
        let rate = REFUTATION_RATE * surprise.0.min(FULL_SURPRISE);
        *record += (LARGEST_RECORD - *record) * rate / (FULL_SURPRISE * 1_000);
    }

    /// The move was tried before the one that refuted.
    pub fn note_miss(&mut self, board: &PatternBoard, square: Square) {
        let record = &mut self.records[board.mover()][square];
        *record += (-LARGEST_RECORD - *record) * MISS_RATE / 1_000;
    }
}
