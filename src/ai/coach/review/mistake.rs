//! A move that made its player's prospects worse, and how bad that is.

use strum::{IntoStaticStr, VariantArray};

use crate::ai::coach::{Hint, Lesson, Prospect, Slip};
use crate::game::{Cell, Fate, Mark};

/// The least factor by which a move must cut the odds for each severity, worst first.
const LEAST_COST: [(Severity, f32); 3] =
    [(Severity::Blunder, 4.0), (Severity::Mistake, 2.5), (Severity::Inaccuracy, 1.7)];

/// A move that leaves this much may well win too, only not yet by proof.
pub(super) const STILL_WINNING: f32 = 0.6;
const BAD: f32 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    /// The move's number in the log.
    pub number: usize,
    pub mark: Mark,
    pub played: Cell,
    pub better: Hint,
    /// What `better` would have got.
    pub had: Prospect,
    pub got: Prospect,
    pub severity: Severity,
    /// The opponent's best answer to `played`.
    pub refutation: Option<Hint>,
    pub lesson: Option<Lesson>,
    /// What else there is to say, after the lesson.
    pub also: Option<Slip>,
    /// The game was hopeless already, and its fault is only that it lost at once.
    pub(super) gave_up: bool,
}

impl Mistake {
    pub fn is_proven(&self) -> bool {
        self.had.fate().is_some() && self.got.fate().is_some()
    }

    /// Whether even the better move leaves a bad game, which may be lost too.
    pub fn was_behind(&self) -> bool {
        self.had.points() < BAD
    }

    pub(super) fn cost(&self) -> f32 {
        self.had.fall_to(self.got)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Severity {
    /// `None` for a move that loses too little to mention.
    pub(super) fn of(had: Prospect, got: Prospect) -> Option<Self> {
        if (had.fate(), got.fate()) == (Some(Fate::Win), Some(Fate::Draw)) {
            return Some(Self::Mistake);
        }
        let (severity, _) = LEAST_COST.into_iter().find(|&(_, least)| had.fall_to(got) >= least)?;
        if got.points() >= STILL_WINNING {
            return Some(Self::Inaccuracy);
        }
        // Giving up the last hope is more than inaccurate.
        let is_lost = got.fate() == Some(Fate::Loss);
        Some(if is_lost { severity.max(Self::Mistake) } else { severity })
    }

    /// The annotation, as in chess.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}
