//! A transposition table within a bounded amount of memory.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// Small maps grow and shed entries in small steps, so no single step can overrun a deadline.
const SHARDS: usize = 64;

/// The logarithm of the nodes that an entry cost. Cheap entries are forgotten first.
type Effort = u8;

pub struct Table<K, V> {
    shards: Vec<FxHashMap<K, (V, Effort)>>,
    shard_capacity: usize,
}

impl<K: Hash + Eq, V> Table<K, V> {
    pub fn new(bytes: usize) -> Self {
        // A map has a power of two of slots, a control byte for each, and fills seven in eight.
        let slots = (bytes / SHARDS / (size_of::<(K, (V, Effort))>() + 1)).max(8);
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
        let (value, effort) = shard.entry(key).or_insert((new, 0));
        *effort = (*effort).max((nodes + 1).ilog2() as Effort);
        value
    }

    /// Uses bits of the hash that the maps themselves do not.
    fn shard(key: &K) -> usize {
        (FxBuildHasher.hash_one(key) >> 32) as usize % SHARDS
    }
}

/// Empties and refills the map: removing in place would leave tombstones that make it grow.
fn forget_cheaper_half<K: Hash + Eq, V>(shard: &mut FxHashMap<K, (V, Effort)>) {
    let mut entries: Vec<_> = shard.drain().collect();
    let half = entries.len() / 2;
    entries.select_nth_unstable_by_key(half, |&(_, (_, effort))| effort);
    shard.extend(entries.drain(half..));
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
        assert!(capacity * size_of::<(u64, (bool, Effort))>() <= 1 << 16);
        assert_eq!(table.get(&0), Some(&true));
    }
}
