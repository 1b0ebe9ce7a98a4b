//! What has been proven about positions, within a bounded amount of memory.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// Small maps grow and shed entries in small steps, so no single step can overrun a deadline.
const SHARDS: usize = 64;

/// What is known about one goal in one position, by the number of moves allowed for it.
#[derive(Clone, Copy, Debug)]
struct Bounds {
    reached_from: u8,
    missed_below: u8,
    missed_by_threats_below: u8,
    /// The logarithm of the nodes that it cost: cheap entries are forgotten first.
    effort: u8,
}

/// How far a search was allowed to look.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    /// Below `u8::MAX`.
    pub moves: u8,
    pub by_threats: bool,
}

/// A transposition table. It keeps whole keys, so a collision can never spoil a proof.
pub(super) struct Table<K> {
    shards: Vec<FxHashMap<K, Bounds>>,
    shard_capacity: usize,
}

impl<K: Hash + Eq + Copy> Table<K> {
    pub fn new(bytes: usize) -> Self {
        // A map has a power of two of slots, a control byte for each, and fills seven in eight.
        let slots = (bytes / SHARDS / (size_of::<(K, Bounds)>() + 1)).max(8);
        let shard_capacity = (1 << slots.ilog2()) / 8 * 7;
        Self { shards: vec![FxHashMap::default(); SHARDS], shard_capacity }
    }

    pub fn get(&self, key: &K, reach: Reach) -> Option<bool> {
        let bounds = self.shards[Self::shard(key)].get(key)?;
        let missed_below =
            if reach.by_threats { bounds.missed_by_threats_below } else { bounds.missed_below };
        if reach.moves >= bounds.reached_from {
            Some(true)
        } else {
            (reach.moves < missed_below).then_some(false)
        }
    }

    pub fn put(&mut self, key: K, reach: Reach, reached: bool, nodes: u64) {
        let shard = &mut self.shards[Self::shard(&key)];
        if shard.len() >= self.shard_capacity {
            forget_cheaper_half(shard);
        }
        let bounds = shard.entry(key).or_insert(Bounds {
            reached_from: u8::MAX,
            missed_below: 0,
            missed_by_threats_below: 0,
            effort: 0,
        });
        bounds.effort = bounds.effort.max((nodes + 1).ilog2() as u8);
        if reached {
            bounds.reached_from = bounds.reached_from.min(reach.moves);
            return;
        }
        bounds.missed_by_threats_below = bounds.missed_by_threats_below.max(reach.moves + 1);
        if !reach.by_threats {
            bounds.missed_below = bounds.missed_below.max(reach.moves + 1);
        }
    }

    /// Uses bits of the hash that the maps themselves do not.
    fn shard(key: &K) -> usize {
        (FxBuildHasher.hash_one(key) >> 32) as usize % SHARDS
    }
}

/// Empties and refills the map: removing in place would leave tombstones that make it grow.
fn forget_cheaper_half<K: Hash + Eq>(shard: &mut FxHashMap<K, Bounds>) {
    let mut entries: Vec<_> = shard.drain().collect();
    let half = entries.len() / 2;
    entries.select_nth_unstable_by_key(half, |(_, bounds)| bounds.effort);
    shard.extend(entries.drain(half..));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_stays_bounded_and_keeps_costly_entries() {
        let reach = Reach { moves: 3, by_threats: false };
        let mut table = Table::<u64>::new(1 << 16);
        table.put(0, reach, true, 1_000_000);
        (1..100_000).for_each(|key| table.put(key, reach, false, 1));
        let capacity: usize = table.shards.iter().map(FxHashMap::capacity).sum();
        assert!(capacity * size_of::<(u64, Bounds)>() <= 1 << 16);
        assert_eq!(table.get(&0, reach), Some(true));
    }
}
