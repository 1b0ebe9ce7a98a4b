//! The games of a text. Each is read only when it is asked for.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use super::{Flaw, Form, ImportOptions, Imported, ReadError, Remark, line_at};

#[derive(Clone, Debug, PartialEq)]
pub struct Collection {
    pub(super) games: Arc<Games>,
    pub(super) form: Form,
    pub(super) options: ImportOptions,
    /// About the text as a whole.
    pub(super) remarks: Vec<Remark>,
    pub(super) is_in_a_file: bool,
}

/// A text, and where its games lie.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Games {
    /// After any repairs, which leave each line its number.
    pub text: String,
    pub parts: Vec<Part>,
    /// Each repair, with its place in the text.
    pub flaws: Vec<(usize, Flaw)>,
    /// Why the last game is beyond repair.
    pub refusal: Option<ReadError>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Part {
    /// The starts of the SGF trees that it lies within, if it is one of a set of problems.
    pub within: Arc<[Range<usize>]>,
    pub own: Range<usize>,
}

impl Games {
    /// Takes the start of each game but the first.
    pub fn divided(text: &str, later_starts: Vec<usize>) -> Self {
        let bounds = [vec![0], later_starts, vec![text.len()]].concat().into_iter();
        let part = |(start, end)| Part { within: Arc::default(), own: start..end };
        Self {
            text: text.into(),
            parts: bounds.tuple_windows().map(part).collect(),
            ..Self::default()
        }
    }
}

impl Collection {
    pub fn count(&self) -> usize {
        self.games.parts.len()
    }

    /// The game at this place, with the lines of the whole text in its errors and remarks.
    pub fn game(&self, at: usize) -> Result<Imported, ReadError> {
        let Games { text, flaws, .. } = &*self.games;
        let imported = self.read(at, |skipped| "\n".repeat(skipped.matches('\n').count()))?;
        let is_own =
            |(place, _): &&(usize, Flaw)| self.pieces(at).any(|piece| piece.contains(place));
        let first_of_each_kind = flaws.iter().filter(is_own).unique_by(|(_, flaw)| flaw);
        let repairs =
            first_of_each_kind.map(|&(place, flaw)| Remark::Repaired(line_at(text, place), flaw));
        let imported = imported.with_remarks(self.remarks.iter().copied().chain(repairs));
        Ok(Imported { is_in_a_file: self.is_in_a_file, ..imported })
    }

    /// For a list, which need not count the lines before each game.
    pub fn preview(&self, at: usize) -> Option<Imported> {
        self.read(at, |_| String::new()).ok()
    }

    /// `filler` stands in for each stretch of the text that is not this game's.
    fn read(&self, at: usize, filler: fn(&str) -> String) -> Result<Imported, ReadError> {
        let Games { text, parts, refusal, .. } = &*self.games;
        if let Some(refusal) = refusal
            && at + 1 == parts.len()
        {
            return Err(refusal.clone());
        }
        let mut game = String::new();
        let mut end = 0;
        for piece in self.pieces(at) {
            game += &filler(&text[end..piece.start]);
            end = piece.end;
            game += &text[piece];
        }
        game += &")".repeat(parts[at].within.len());
        self.form.read(&game, self.options)
    }

    fn pieces(&self, at: usize) -> impl Iterator<Item = Range<usize>> {
        let Part { within, own } = &self.games.parts[at];
        within.iter().chain([own]).cloned()
    }
}
