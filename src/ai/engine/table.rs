//! The engine's transposition table. It keeps hashes rather than positions: it only estimates.

/// What a search of one position found.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub depth: i16,
    /// The true score lies between these.
    pub at_least: i16,
    pub at_most: i16,
    pub best: u16,
}

pub(super) struct Table {
    /// Key and packed entry. Plain numbers let the system hand out zeroed pages as they are touched.
    slots: Vec<[u64; 2]>,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self { slots: vec![[0; 2]; 1 << (bytes / size_of::<[u64; 2]>()).max(2).ilog2()] }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let [stored, packed] = self.slots[self.slot(key)];
        let [depth, at_least, at_most, best] =
            [0, 16, 32, 48].map(|shift| (packed >> shift) as i16);
        (stored == key && packed != 0).then_some(Entry {
            depth,
            at_least,
            at_most,
            best: best as u16,
        })
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        let parts = [entry.best, entry.at_most as u16, entry.at_least as u16, entry.depth as u16];
        let slot = self.slot(key);
        self.slots[slot] =
            [key, parts.into_iter().fold(0, |packed, part| packed << 16 | u64::from(part))];
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}
