//! The solver's transposition tables. They keep whole keys, so a collision cannot spoil a proof.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// Small maps grow and shed entries in small steps, so no single step can overrun a deadline.
const SHARDS: usize = 64;

/// The logarithm of the nodes that an entry cost. Cheap entries are forgotten first.
type Cost = u8;

/// A map within a bounded amount of memory.
pub struct Table<K, V> {
    shards: Vec<FxHashMap<K, (V, Cost)>>,
    shard_capacity: usize,
}

impl<K: Hash + Eq, V> Table<K, V> {
    pub fn new(bytes: usize) -> Self {
        // A map has a power of two of slots, a control byte for each, and fills seven in eight.
        let slots = (bytes / SHARDS / (size_of::<(K, (V, Cost))>() + 1)).max(8);
        let shard_capacity = (1 << slots.ilog2()) / 8 * 7;
        Self { shards: (0..SHARDS).map(|_| FxHashMap::default()).collect(), shard_capacity }
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        self.shards[Self::shard(key)].get(key).map(|(value, _)| value)
    }

    /// The value of a position on which `nodes` were just spent, or `new` if it has none.
    pub fn entry(&mut self, key: K, nodes: u64, new: V) -> &mut V {
        let shard = &mut self.shards[Self::shard(&key)];
        if shard.len() >= self.shard_capacity {
            forget_cheaper_half(shard);
        }
        let (value, cost) = shard.entry(key).or_insert((new, 0));
        *cost = (*cost).max((nodes + 1).ilog2() as Cost);
        value
    }

    /// Uses bits of the hash that the maps themselves do not.
    fn shard(key: &K) -> usize {
        (FxBuildHasher.hash_one(key) >> 32) as usize % SHARDS
    }
}

/// Empties and refills the map: removing in place would leave tombstones that make it grow.
fn forget_cheaper_half<K: Hash + Eq, V>(shard: &mut FxHashMap<K, (V, Cost)>) {
    let mut entries: Vec<_> = shard.drain().collect();
    let half = entries.len() / 2;
    entries.select_nth_unstable_by_key(half, |&(_, (_, cost))| cost);
    shard.extend(entries.drain(half..));
}

#[derive(Clone, Copy, Debug)]
struct Bounds {
    reached_from: u8,
    missed_below: u8,
}

/// For each position, with how many moves a goal is proven to be reached, and with how few it is
/// proven to be missed. Moves must be below `u8::MAX`.
pub struct BoundsTable<K>(Table<K, Bounds>);

impl<K: Hash + Eq> BoundsTable<K> {
    pub fn new(bytes: usize) -> Self {
        Self(Table::new(bytes))
    }

    pub fn get(&self, key: &K, moves: u8) -> Option<bool> {
        let bounds = self.0.get(key)?;
        if moves >= bounds.reached_from {
            Some(true)
        } else {
            (moves < bounds.missed_below).then_some(false)
        }
    }

    pub fn put(&mut self, key: K, moves: u8, is_reached: bool, nodes: u64) {
        let bounds = self.0.entry(key, nodes, Bounds { reached_from: u8::MAX, missed_below: 0 });
        if is_reached {
            bounds.reached_from = bounds.reached_from.min(moves);
        } else {
            bounds.missed_below = bounds.missed_below.max(moves + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_stays_bounded_and_keeps_costly_entries() {
        let mut table = Table::<u64, bool>::new(1 << 16);
        table.entry(0, 1_000_000, true);
        (1..100_000).for_each(|key| _ = table.entry(key, 1, false));
        let capacity: usize = table.shards.iter().map(FxHashMap::capacity).sum();
        assert!(capacity * size_of::<(u64, (bool, Cost))>() <= 1 << 16);
        assert_eq!(table.get(&0), Some(&true));
    }
}
