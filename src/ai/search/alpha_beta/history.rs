//! What a search has learned about moves so far. A move that refutes one line often refutes others.

use crate::ai::boards::patterns::{BySquare, PatternBoard, Square};
use crate::ai::model::lines::{Depth, Logit};
use crate::ai::parameters;
use crate::game::ByMark;

pub struct History {
    tuned: parameters::History,
    /// By ply, the last move that refuted a sibling.
    killers: Vec<Option<Square>>,
    /// By the opponent's last move, the last move that refuted it.
    counters: ByMark<BySquare<Option<Square>>>,
    /// How much better than the policy thinks each move has done.
    records: ByMark<BySquare<i32>>,
}

impl History {
    pub fn new(board: &PatternBoard, tuned: parameters::History) -> Self {
        Self {
            tuned,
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
                    + bonus(killer, self.tuned.killer_bonus)
                    + bonus(counter, self.tuned.counter_bonus)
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
        let rate = self.tuned.refutation_rate * surprise.0.min(self.tuned.full_surprise);
        *record +=
            (self.tuned.largest_record - *record) * rate / (self.tuned.full_surprise * 1_000);
    }

    /// The move was tried before the one that refuted.
    pub fn note_miss(&mut self, board: &PatternBoard, square: Square) {
        let record = &mut self.records[board.mover()][square];
        *record += (-self.tuned.largest_record - *record) * self.tuned.miss_rate / 1_000;
    }
}
