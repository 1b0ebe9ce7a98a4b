//! The transposition table. It keeps hashes rather than positions, since it only serves estimates.

use super::score::Score;
use crate::ai::Limit;
use crate::ai::boards::patterns::Square;
use crate::ai::model::lines::Depth;

/// What a search of one position found. Wins and losses count from that position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub depth: Depth,
    pub lower_bound: Score,
    pub upper_bound: Score,
    pub best: Option<Square>,
}

/// Key and packed entry. Plain numbers let the system hand out zeroed pages as they are touched.
type PackedEntry = [u64; 2];

#[derive(Default)]
pub struct HashTable {
    slots: Vec<PackedEntry>,
}

impl HashTable {
    /// Grows to what a search within `limit` can fill. Any more would only cost page faults.
    pub fn make_room(&mut self, limit: &Limit) {
        const BYTES_PER_NODE: usize = 8;
        let bytes =
            limit.expected_nodes().saturating_mul(BYTES_PER_NODE).min(limit.search_memory());
        let slots = 1 << (bytes / size_of::<PackedEntry>()).max(2).ilog2();
        if slots > self.slots.len() {
            // Dropped first, so that both are never held at once.
            self.slots = Vec::new();
            self.slots = vec![[0; 2]; slots];
        }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let [stored, packed] = self.slots[self.slot(key)];
        let [depth, lower, upper, best] = [0, 16, 32, 48].map(|shift| (packed >> shift) as i16);
        (stored == key && packed != 0).then(|| Entry {
            depth: Depth(depth.into()),
            lower_bound: Score(lower.into()),
            upper_bound: Score(upper.into()),
            best: usize::try_from(best).ok().map(Square::new),
        })
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        let best = entry.best.map_or(-1, |square| square.index() as i32);
        let parts = [best, entry.upper_bound.0, entry.lower_bound.0, entry.depth.0];
        let packed =
            parts.into_iter().fold(0, |packed, part| packed << 16 | u64::from(part as u16));
        let slot = self.slot(key);
        self.slots[slot] = [key, packed];
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}
