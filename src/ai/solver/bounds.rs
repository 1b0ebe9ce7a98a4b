//! What has been proven about a goal in each position, by the number of moves allowed for it.

use std::hash::Hash;

use super::table::Table;

#[derive(Clone, Copy, Debug)]
struct Bounds {
    reached_from: u8,
    missed_below: u8,
}

/// It keeps whole keys, so a collision can never spoil a proof. Moves must be below `u8::MAX`.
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
