//! The transposition table. It keeps hashes rather than positions, since it only serves estimates.
//!
//! Threads share it without locks. A slot holds its key XOR its contents, so one that two threads
//! write at once matches no key (Hyatt and Mann, 2002).

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::Score;
use crate::ai::Limit;
use crate::ai::boards::patterns::Square;
use crate::ai::model::lines::Depth;

/// What is known of one position. Wins and losses count from that position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// The network's, which costs more than all the rest of a leaf.
    pub evaluation: Score,
    pub has_no_win_by_fours: bool,
    /// Of the search that gave the bounds.
    pub depth: Depth,
    pub lower_bound: Score,
    pub upper_bound: Score,
    pub best: Option<Square>,
}

impl Entry {
    pub fn unsearched(evaluation: Score) -> Self {
        Self {
            evaluation,
            has_no_win_by_fours: false,
            depth: Depth(i16::MIN.into()),
            lower_bound: -Score::INFINITE,
            upper_bound: Score::INFINITE,
            best: None,
        }
    }

    /// The evaluation takes the place of the key's lowest bits, which have picked the bucket.
    fn packed(self, key: u64) -> [u64; 2] {
        let best = self.best.map_or(0, |square| square.index() as i32 + 1);
        let best = best << 1 | i32::from(self.has_no_win_by_fours);
        let parts = [best, self.upper_bound.0, self.lower_bound.0, self.depth.0];
        let rest = parts.into_iter().fold(0, |rest, part| rest << 16 | u64::from(part as u16));
        [(key & !0xFFFF | u64::from(self.evaluation.0 as u16)) ^ rest, rest]
    }

    #[inline]
    fn unpacked([first, rest]: [u64; 2], key: u64) -> Option<Self> {
        let part = |at: u32| i32::from((rest >> (16 * at)) as i16);
        ((first ^ rest ^ key) >> 16 == 0 && rest != 0).then(|| Self {
            evaluation: Score(((first ^ rest) as i16).into()),
            has_no_win_by_fours: part(3) & 1 == 1,
            depth: Depth(part(0)),
            lower_bound: Score(part(1)),
            upper_bound: Score(part(2)),
            best: usize::try_from((part(3) >> 1) - 1).ok().map(Square::new),
        })
    }
}

type Slot = [AtomicU64; 2];
/// A new entry replaces the shallower of two, so that leaves do not push out what cost more.
type Bucket = [Slot; 2];

#[derive(Default)]
pub struct HashTable {
    buckets: Box<[Bucket]>,
}

impl HashTable {
    /// Grows to what a search within `limit` can fill. Any more would only cost page faults.
    pub fn make_room(&mut self, limit: &Limit) {
        let bytes = limit.expected_nodes().saturating_mul(size_of::<Slot>());
        let buckets = (bytes / size_of::<Bucket>()).max(1).next_power_of_two();
        let buckets =
            buckets.min(1 << (limit.search_memory() / size_of::<Bucket>()).max(1).ilog2());
        if buckets > self.buckets.len() {
            // Dropped first, so that both are never held at once. The system then hands out zeroed
            // pages as they are touched.
            self.buckets = Box::default();
            // Where memory is short, as beside a huge study, a smaller table beats none.
            let mut sizes = (0..=buckets.ilog2()).map(|halvings| buckets >> halvings);
            let table = sizes.find_map(|size| bytemuck::try_zeroed_slice_box(size).ok());
            self.buckets = table.expect("there is memory for one bucket");
        }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().find_map(|slot| Entry::unpacked(load(slot), key))
    }

    pub fn put(&self, key: u64, entry: Entry) {
        // An empty slot has no bounds, and a depth of zero like many an entry.
        let worth = |slot: &&Slot| match load(slot) {
            words if Entry::unpacked(words, key).is_some() => i32::MIN,
            [_, 0] => i32::MIN + 1,
            [_, rest] => (rest as i16).into(),
        };
        let [one, other] = self.bucket(key);
        let slot = std::cmp::min_by_key(one, other, worth);
        slot.iter().zip(entry.packed(key)).for_each(|(word, bits)| word.store(bits, Relaxed));
    }

    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[key as usize & (self.buckets.len() - 1)]
    }
}

fn load([first, rest]: &Slot) -> [u64; 2] {
    [first.load(Relaxed), rest.load(Relaxed)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_read_back_and_a_deep_one_outlasts_the_leaves() {
        let mut table = HashTable::default();
        table.make_room(&Limit::none().with_nodes(1));
        let leaf = Entry::unsearched(Score::estimate(-300));
        let deep = Entry {
            has_no_win_by_fours: true,
            depth: Depth(-5),
            lower_bound: -Score::win_at(7),
            best: Some(Square::new(399)),
            ..leaf
        };
        let keys = [1, 2, 3, 4].map(|key| key << 40);
        for (key, entry) in keys.into_iter().zip([leaf, deep, leaf, leaf]) {
            table.put(key, entry);
        }
        assert_eq!(keys.map(|key| table.get(key)), [None, Some(deep), None, Some(leaf)]);
    }
}
