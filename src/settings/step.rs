//! Moving through a list, one item at a time.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
}

impl Step {
    /// The index beside `at` in a list that wraps round.
    pub fn around(self, at: usize, len: usize) -> usize {
        match self {
            Self::Back => (at + len - 1) % len,
            Self::Forward => (at + 1) % len,
        }
    }

    /// The item beside `current` in a list that wraps round.
    pub fn neighbour<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        let at = items.iter().position(|&item| item == current).unwrap_or(0);
        items[self.around(at, items.len())]
    }

    /// The next of some sorted stops, if there is one. `current` need not be one of them.
    pub fn next<T: Copy + PartialOrd>(self, stops: &[T], current: T) -> Option<T> {
        match self {
            Self::Back => stops.iter().copied().rfind(|&stop| stop < current),
            Self::Forward => stops.iter().copied().find(|&stop| stop > current),
        }
    }

    /// Like [`Step::next`], but past the last stop it starts again at the other end.
    pub(super) fn next_wrapping<T: Copy + PartialOrd>(self, stops: &[T], current: T) -> T {
        let other_end = if self == Self::Back { stops.last() } else { stops.first() };
        self.next(stops, current).or(other_end.copied()).unwrap_or(current)
    }
}
