//! From text to the properties of the first game's main line. It keeps no tree and never recurses.

use crate::exchange::{Cause, DEEPEST_NESTING, ReadError, Remark};
use crate::printable::excerpt;

/// One value of a property, with its escapes left in.
#[derive(Clone, Copy)]
pub struct Property<'a> {
    name: &'a str,
    pub value: &'a str,
    /// Where the value starts in the text.
    pub offset: usize,
}

impl Property<'_> {
    /// Old files spell names out, as in `AddBlack`, and only the capitals count.
    pub fn is(&self, name: &str) -> bool {
        const LONGEST_NAME: usize = 32;
        self.name.len() <= LONGEST_NAME
            && (self.name.eq_ignore_ascii_case(name)
                || self.name.bytes().filter(u8::is_ascii_uppercase).eq(name.bytes()))
    }
}

/// Where the first game begins.
pub fn start(text: &str) -> Option<usize> {
    let goes_on = |rest: &str| {
        rest.trim_start()
            .chars()
            .next()
            .is_none_or(|c| c.is_ascii_alphabetic() || ";()".contains(c))
    };
    let opens_a_game =
        |at: &usize| text[at + 1..].trim_start().strip_prefix(';').is_some_and(goes_on);
    text.match_indices('(').map(|(at, _)| at).find(opens_a_game)
}

/// Visits the main line, checks the rest of the first game, and says what it has passed over.
pub fn walk<'a>(
    text: &'a str,
    mut visit: impl FnMut(Property<'a>) -> Result<(), ReadError>,
) -> Result<Vec<Remark>, ReadError> {
    let (mut at, mut depth, mut name) = (start(text).unwrap_or(0), 0, "");
    let (mut is_main_line, mut has_variations) = (true, false);
    while let Some(next) = text[at..].chars().next() {
        let mut length = next.len_utf8();
        match next {
            '(' if depth == DEEPEST_NESTING => return Err(Cause::TooDeep.at(text, at)),
            '(' => (depth, has_variations) = (depth + 1, has_variations || !is_main_line),
            ')' if depth <= 1 => {
                let has_games = start(&text[at..]).is_some();
                let remarks =
                    [(has_games, Remark::FirstGame), (has_variations, Remark::FirstVariation)];
                return Ok(remarks
                    .into_iter()
                    .filter_map(|(holds, it)| holds.then_some(it))
                    .collect());
            }
            ')' => (depth, is_main_line) = (depth - 1, false),
            ';' => name = "",
            '[' if !name.is_empty() => {
                let value = value(&text[at + 1..]).ok_or_else(|| Cause::CutOff.at(text, at))?;
                if is_main_line {
                    visit(Property { name, value: value.trim(), offset: at })?;
                }
                length = value.len() + 2;
            }
            'A'..='Z' | 'a'..='z' => {
                length = text[at..].bytes().take_while(u8::is_ascii_alphanumeric).count();
                name = &text[at..at + length];
            }
            _ if next.is_whitespace() => {}
            _ => return Err(Cause::Unexpected(excerpt(&text[at..at + length])).at(text, at)),
        }
        at += length;
    }
    Err(Cause::CutOff.at(text, text.trim_end().len()))
}

/// Up to the first `]` that is not escaped.
fn value(text: &str) -> Option<&str> {
    let mut is_escaped = false;
    let end = text.bytes().position(|byte| {
        let is_end = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    })?;
    Some(&text[..end])
}
