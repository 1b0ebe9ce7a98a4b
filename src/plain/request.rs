//! What a typed line asks for, and the small parts of reading one.

use crate::app::{App, Verb};
use crate::game::fold;
use crate::settings::{Allowed, Field, PlainBoard};
use crate::text::Text;

pub enum Request {
    Do(Vec<Verb>),
    Ask(Question),
    Draw(PlainBoard),
    /// Show the menu once more.
    Repeat,
    /// The line cannot be acted on, for this reason.
    Refuse(&'static str),
}

/// What a player may ask about a game. No question changes it.
#[derive(Clone, Copy)]
pub enum Question {
    Board,
    /// The whole board in words.
    Position,
    Moves,
    Last,
    Clock,
    /// `None` if no number followed. One that did need not be a row of the board.
    Row(Option<usize>),
    Comment,
    /// The games of the last file, from this place on.
    Games(usize),
    Review,
    /// The moves, as they would be copied.
    Export,
}

impl From<Verb> for Request {
    fn from(verb: Verb) -> Self {
        Self::Do(vec![verb])
    }
}

/// What follows one of these words. Chinese is typed without spaces, so none is needed.
pub fn argument<'a>(line: &'a str, words: [&str; 2]) -> Option<&'a str> {
    let rest = words.iter().find_map(|word| line.strip_prefix(word))?;
    let is_longer_word = rest.starts_with(|c: char| c.is_ascii_alphabetic());
    (!is_longer_word).then(|| rest.trim())
}

/// The end of a line with its own letter case, from that end folded. Folding moves no character.
pub fn as_typed(line: &str, folded_end: &str) -> String {
    line.chars().skip(line.chars().count() - folded_end.chars().count()).collect()
}

/// A value may be typed as the list shows it, such as `Off` for `false`.
pub fn as_in_file(app: &App, text: &Text, field: Field, typed: &str) -> String {
    let words = match field.allowed() {
        Allowed::Words(words) => words,
        Allowed::Switch => vec!["true", "false"],
        Allowed::Threads { .. } => vec!["auto"],
        Allowed::Clock => vec!["off"],
        Allowed::Seconds { .. } | Allowed::Board | Allowed::Name | Allowed::Address => Vec::new(),
    };
    let shows_as_typed = |word: &&str| {
        let mut settings = app.settings().clone();
        settings.force(field, word);
        fold(&text.setting(field, &settings).value) == typed
    };
    words.into_iter().find(shows_as_typed).unwrap_or(typed).into()
}

pub fn numbered<T: Copy>(items: &[T], number: &str) -> Option<T> {
    items.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
}
