//! A text of several games. Each is read only when it is asked for.

use std::sync::Arc;

use super::{Form, ImportOptions, Imported, ReadError, line_at};

#[derive(Clone, Debug, PartialEq)]
pub struct Collection {
    pub(super) text: Arc<str>,
    pub(super) form: Form,
    /// Where each game begins.
    pub(super) starts: Arc<[usize]>,
    pub(super) options: ImportOptions,
}

impl Collection {
    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// The game at this place, with the lines of the whole text in its errors and remarks.
    pub fn game(&self, at: usize) -> Result<Imported, ReadError> {
        let lines_before = "\n".repeat(line_at(&self.text, self.starts[at]) - 1);
        self.form.read(&(lines_before + self.part(at)), self.options)
    }

    /// For a list, which need not count the lines before each game.
    pub fn preview(&self, at: usize) -> Option<Imported> {
        self.form.read(self.part(at), self.options).ok()
    }

    fn part(&self, at: usize) -> &str {
        &self.text[self.starts[at]..self.starts.get(at + 1).copied().unwrap_or(self.text.len())]
    }
}
