//! From text to brackets, nodes and properties. It keeps no tree and never recurses.

use encoding_rs::Encoding;

use crate::exchange::{Cause, MOST_NODES, ReadError};
use crate::printable::excerpt;

/// One value of a property, with its escapes left in.
#[derive(Clone, Copy)]
pub struct Property<'a> {
    /// In capitals, as today's SGF spells it.
    pub name: &'a str,
    pub value: &'a str,
    /// Where the value starts in the text.
    pub offset: usize,
}

pub enum Token<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
}

/// A game that has been walked through.
pub struct Walked {
    end: usize,
    /// Where it first breaks the syntax, in a way that has only one reading.
    pub first_flaw: Option<usize>,
}

/// The encoding that `CA` names.
pub fn stated_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let value = (0..bytes.len())
        .find_map(|at| bytes[at..].strip_prefix(b"CA")?.trim_ascii_start().strip_prefix(b"["))?;
    let label = value.split(|&byte| byte == b']').next()?;
    // A label that could be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label(label).map(Encoding::output_encoding)
}

/// Where the first game begins.
pub fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| opens_a_tree(&text[at + 1..]))
}

/// Whether a `(` with this text after it opens a game or a variation.
fn opens_a_tree(after: &str) -> bool {
    let Some(node) = after.trim_start().strip_prefix(';') else { return false };
    // A smiley, `(;-)`, opens none.
    let first = node.trim_start().chars().next();
    first.is_none_or(|c| c.is_ascii_alphanumeric() || ";()".contains(c))
}

/// Where each game but the first begins. One that breaks off takes the rest of the text.
pub fn later_games(text: &str) -> Vec<usize> {
    let next = |&at: &usize| {
        let end = at + walk(&text[at..], |_| Ok(())).ok()?.end;
        Some(end + start(&text[end..])?)
    };
    std::iter::successors(Some(0), next).skip(1).collect()
}

/// Visits the properties of the first game's main line, with their values trimmed.
pub fn walk_main_line(
    text: &str,
    mut visit: impl FnMut(Property) -> Result<(), ReadError>,
) -> Result<Walked, ReadError> {
    let mut has_ended = false;
    walk(text, |token| {
        has_ended |= matches!(token, Token::Close);
        match token {
            Token::Property(it) if !has_ended => visit(Property { value: it.value.trim(), ..it }),
            _ => Ok(()),
        }
    })
}

/// Visits all of the first game.
pub fn walk(
    text: &str,
    mut visit: impl FnMut(Token) -> Result<(), ReadError>,
) -> Result<Walked, ReadError> {
    let (mut at, mut depth, mut name) = (start(text).unwrap_or(0), 0, String::new());
    let (mut nodes, mut first_flaw, mut lookahead) = (0, None, Lookahead::default());
    while let Some(next) = text[at..].chars().next() {
        let mut length = next.len_utf8();
        match next {
            '(' if !text[at + 1..].trim_start().starts_with(';') => {
                first_flaw.get_or_insert(at);
            }
            '(' => {
                depth += 1;
                visit(Token::Open)?;
            }
            ')' if lookahead.has_stones_after(text, at) => {
                first_flaw.get_or_insert(at);
            }
            ')' if depth <= 1 => return Ok(Walked { end: at + 1, first_flaw }),
            ')' => {
                depth -= 1;
                visit(Token::Close)?;
            }
            ';' if nodes == MOST_NODES => return Err(Cause::TooManyNodes.at(text, at)),
            ';' => {
                nodes += 1;
                name.clear();
                visit(Token::Node)?;
            }
            '[' if name.is_empty() => {
                return Err(Cause::Unexpected(excerpt(&text[at..])).at(text, at));
            }
            '[' => {
                let (value, is_well_formed) =
                    value(&text[at + 1..]).ok_or_else(|| Cause::CutOff.at(text, at))?;
                if !is_well_formed {
                    first_flaw.get_or_insert(at);
                }
                visit(Token::Property(Property { name: &name, value, offset: at }))?;
                length = value.len() + 2;
            }
            _ if next.is_ascii_alphanumeric() => {
                length = text[at..].bytes().take_while(u8::is_ascii_alphanumeric).count();
                name = in_capitals(&text[at..at + length]);
                if !text[at + length..].trim_start().starts_with('[') {
                    first_flaw.get_or_insert(at);
                }
            }
            _ if next.is_whitespace() => {}
            _ => {
                first_flaw.get_or_insert(at);
            }
        }
        at += length;
    }
    Err(Cause::CutOff.at(text, text.trim_end().len()))
}

/// Finds a stray `)`. After a true one, no stone is placed until the next game or variation opens.
///
/// It remembers the stretch that it has searched, so that a file full of `)` takes linear time.
#[derive(Default)]
struct Lookahead {
    searched_to: usize,
    last_stone: Option<usize>,
}

impl Lookahead {
    fn has_stones_after(&mut self, text: &str, at: usize) -> bool {
        if at >= self.searched_to {
            let rest = &text[at..];
            let stretch = &rest[..start(rest).unwrap_or(rest.len())];
            let mut values = stretch.rmatch_indices('[').map(|(offset, _)| offset);
            let last_stone = values.find(|&offset| ends_in_stone_property(&stretch[..offset]));
            self.last_stone = last_stone.map(|offset| at + offset);
            self.searched_to = at + stretch.len();
        }
        self.last_stone.is_some_and(|stone| stone > at)
    }
}

/// Whether the text ends like `;B` or `]AW`. Prose that only mentions a move does not.
fn ends_in_stone_property(text: &str) -> bool {
    let text = text.trim_end();
    let before_name = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    let name = in_capitals(&text[before_name.len()..]);
    ["B", "W", "AB", "AW"].contains(&name.as_str())
        && before_name.trim_end().ends_with([';', ']', ')'])
}

/// Old files spell names out, as in `AddBlack`, and only the capitals count. A name of one or two
/// letters has nothing spelled out, so there letter case is ignored.
fn in_capitals(name: &str) -> String {
    if name.len() <= 2 || !name.contains(|c: char| c.is_ascii_uppercase()) {
        name.to_ascii_uppercase()
    } else {
        name.replace(|c: char| c.is_ascii_lowercase(), "")
    }
}

/// The value with which `text` begins, and whether each `]` within it was escaped.
fn value(text: &str) -> Option<(&str, bool)> {
    let (mut is_escaped, mut is_well_formed) = (false, true);
    for (at, byte) in text.bytes().enumerate() {
        if byte == b']' {
            let (before, after) = (&text[..at], &text[at + 1..]);
            if !is_escaped && is_within_value(after) {
                is_well_formed = false;
            } else if !is_escaped || is_false_escape(before, after) {
                return Some((before, is_well_formed));
            }
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

/// Whether the text after a `]` closes a bracket before it opens one, as in `PB[Li [5d] Wei]`.
fn is_within_value(after: &str) -> bool {
    !after.trim_start().starts_with(';')
        && after.bytes().find(|byte| b"[]".contains(byte)) == Some(b']')
}

/// In GBK, Big5 and Shift-JIS a character's second byte may be that of `\`. Where a file's encoding
/// is misnamed or misjudged, that byte seems to escape the `]` after it, and would hide a move.
fn is_false_escape(before: &str, after: &str) -> bool {
    let follows_half_a_character =
        before.ends_with('\\') && before.bytes().nth_back(1).is_some_and(|byte| !byte.is_ascii());
    let rest = after.trim_start_matches(|c: char| c.is_whitespace() || ";()".contains(c));
    let after_name = rest.trim_start_matches(|c: char| c.is_ascii_uppercase());
    follows_half_a_character && (rest.is_empty() || after_name.starts_with('['))
}

/// SGF's Text: `\` escapes a character, and before a line break it joins the two lines.
pub fn unescaped(value: &str) -> String {
    let mut text = value.replace("\r\n", "\n").replace("\n\r", "\n").replace('\r', "\n");
    let mut is_escaped = false;
    text.retain(|c| {
        let is_soft_break = is_escaped && c == '\n';
        is_escaped = c == '\\' && !is_escaped;
        !is_escaped && !is_soft_break
    });
    text
}
