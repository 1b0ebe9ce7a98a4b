//! What the engine is asked for.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub moves: Moves,
    pub priority: Priority,
    /// Whether the proven best moves get their whole lines, at the cost of a search for each move.
    pub whole_line: bool,
    /// Whether a forced move is searched for the sake of its chance.
    pub chances: bool,
}

/// The moves that the analysis should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moves {
    /// The best one.
    Best,
    /// Every move that is proven as good as the best, where finding them is cheap, but of drawing
    /// moves only those that give the opponent most ways to go wrong. While the position is
    /// unproven, so many that look best.
    ToPlay(usize),
    /// Every move that can be proven, and while the position is not, so many that look best.
    All { estimates: usize },
}

/// What the budget is mainly for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    /// A proof, with a best move that does not depend on the clock.
    Proof,
    /// A strong move, proven or not.
    Play,
    /// What the search thinks, without asking the solver.
    Estimate,
}

impl Request {
    pub const fn new(moves: Moves, priority: Priority) -> Self {
        Self { moves, priority, whole_line: false, chances: true }
    }

    pub const fn with_whole_line(self) -> Self {
        Self { whole_line: true, ..self }
    }

    /// For a player, who should not keep the opponent waiting for a forced move.
    pub const fn without_chances(self) -> Self {
        Self { chances: false, ..self }
    }
}
