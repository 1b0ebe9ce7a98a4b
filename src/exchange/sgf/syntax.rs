//! SGF's grammar: from text to brackets, nodes and properties. It keeps no tree, never recurses and
//! forgives nothing.

use std::borrow::Cow;

use crate::exchange::properties::{list_length, values};
use crate::exchange::{Cause, ReadError};
use crate::printable::excerpt;

pub struct Property<'a> {
    /// In capitals, as today's SGF spells it.
    pub name: Cow<'a, str>,
    /// Such as `[aa][bb]`, with the escapes left in.
    pub list: &'a str,
}

impl<'a> Property<'a> {
    pub fn first_value(&self) -> &'a str {
        values(self.list).next().unwrap_or_default().trim()
    }
}

pub enum Token<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
}

/// The tokens of the tree that a text begins with, each with its offset. An error is the last item.
pub fn tokens(text: &str) -> impl Iterator<Item = Result<(usize, Token<'_>), ReadError>> {
    let mut rest = Some(text);
    let mut depth = 0;
    let mut previous = ')';
    std::iter::from_fn(move || {
        let next = rest.take()?.trim_start();
        let at = text.len() - next.len();
        let Some(first) = next.chars().next() else {
            return Some(Err(Cause::CutOff.at(text, text.trim_end().len())));
        };
        let is_in_node = !matches!(previous, '(' | ')');
        let (token, length) = match (first, property_name(next)) {
            ('(', _) if previous != '(' => (Token::Open, 1),
            (')', _) if previous != '(' && depth > 0 => (Token::Close, 1),
            (';', _) if previous != ')' => (Token::Node, 1),
            (_, Some(name)) if is_in_node => {
                let after_name = &next[name.len()..];
                let Some(length) = list_length(after_name) else {
                    return Some(Err(Cause::CutOff.at(text, at)));
                };
                let property = Property { name: in_capitals(name), list: &after_name[..length] };
                (Token::Property(property), name.len() + length)
            }
            _ => return Some(Err(Cause::Unexpected(excerpt(next)).at(text, at))),
        };
        previous = first;
        depth += isize::from(first == '(') - isize::from(first == ')');
        rest = (depth > 0).then(|| &next[length..]);
        Some(Ok((at, token)))
    })
}

/// The length of the tree that a text begins with.
pub fn tree_length(text: &str) -> Result<usize, ReadError> {
    tokens(text).try_fold(0, |_, token| Ok(token?.0 + 1))
}

/// Whether the text has a tree that closes.
pub fn is_whole(text: &str) -> bool {
    let length = tree_length(&text[start(text).unwrap_or(0)..]);
    !length.is_err_and(|error| error.cause == Cause::CutOff)
}

/// The properties of the main line of a valid tree, with their offsets.
pub fn main_line(text: &str) -> impl Iterator<Item = (usize, Property<'_>)> {
    let tokens = tokens(text).flatten().take_while(|(_, token)| !matches!(token, Token::Close));
    tokens.filter_map(|(at, token)| match token {
        Token::Property(property) => Some((at, property)),
        Token::Open | Token::Close | Token::Node => None,
    })
}

/// Where the first game begins.
pub fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| opens_a_tree(&text[at + 1..]))
}

/// Whether a `(` with this text after it opens a game or a variation.
pub fn opens_a_tree(after: &str) -> bool {
    let Some(node) = after.trim_start().strip_prefix(';') else { return false };
    // A smiley, `(;-)`, opens none.
    let first = node.trim_start().chars().next();
    first.is_none_or(|c| c.is_ascii_alphanumeric() || ";()".contains(c))
}

/// The name of the property that a text begins with, if it begins with one. Renju programs have
/// names with digits, such as `5A`.
pub fn property_name(text: &str) -> Option<&str> {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    (!name.is_empty() && rest.trim_start().starts_with('[')).then_some(name)
}

/// Old files spell names out, as in `AddBlack`, and only the capitals count. A name of one or two
/// letters has nothing spelled out, so there letter case is ignored.
pub fn in_capitals(name: &str) -> Cow<'_, str> {
    if !name.contains(|c: char| c.is_ascii_lowercase()) {
        name.into()
    } else if name.len() <= 2 || !name.contains(|c: char| c.is_ascii_uppercase()) {
        name.to_ascii_uppercase().into()
    } else {
        name.replace(|c: char| c.is_ascii_lowercase(), "").into()
    }
}
