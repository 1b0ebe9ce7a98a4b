//! Makes valid SGF of a game that the grammar has refused, where there is only one way to read it.

use super::syntax::{in_capitals, opens_a_tree, property_name, start, tree_length};
use super::values::places_stones;
use crate::exchange::properties::{brackets, value_length};
use crate::exchange::{Cause, Flaw, ReadError};
use crate::printable::excerpt;

/// These stand only at the start of a game.
const ROOT_PROPERTIES: [&str; 5] = ["FF", "GM", "SZ", "CA", "AP"];

#[derive(Default)]
pub struct Repaired {
    /// With the same line ends as the original.
    pub text: String,
    /// Each with its place in `text`.
    pub flaws: Vec<(usize, Flaw)>,
    /// How much of the original it stands for.
    pub length: usize,
}

struct Repairer<'a> {
    original: &'a str,
    done: Repaired,
    /// For each tree that is open, how many variations it has had.
    open_trees: Vec<usize>,
    /// The property that a `[` would give a value to.
    property: Option<&'a str>,
    /// Up to here no value's brackets balance, so that nothing is searched twice.
    unbalanced_to: usize,
    /// A `)` may be missing before the end, so adding one at the end would be a guess.
    may_close_earlier: bool,
}

/// Repairs the game that the text begins with.
pub fn repair(original: &str) -> Result<Repaired, ReadError> {
    let mut repairer = Repairer {
        original,
        done: Repaired::default(),
        open_trees: Vec::new(),
        property: None,
        unbalanced_to: 0,
        may_close_earlier: false,
    };
    repairer.step()?;
    while !repairer.open_trees.is_empty() {
        repairer.step()?;
    }
    let rest = repairer.rest();
    let before_next_game = &rest[..start(rest).unwrap_or(rest.len())];
    let mut values = before_next_game.match_indices('[').map(|(at, _)| repairer.done.length + at);
    if values.any(|at| ends_in_stone_property(&original[..at])) {
        return Err(repairer.refusal());
    }
    tree_length(&repairer.done.text)?;
    Ok(repairer.done)
}

impl<'a> Repairer<'a> {
    fn step(&mut self) -> Result<(), ReadError> {
        let rest = self.rest();
        let Some(next) = rest.chars().next() else { return self.close_at_the_end() };
        if next.is_whitespace() {
            self.copy(next.len_utf8());
            return Ok(());
        }
        match (next, self.property.take()) {
            ('(', _) => self.open()?,
            (')', _) => self.close(),
            (';', _) => self.copy(1),
            ('[', Some(name)) => self.value(name)?,
            ('[' | ']', _) => return Err(self.refusal()),
            _ => self.name_or_stray_text(next)?,
        }
        Ok(())
    }

    fn open(&mut self) -> Result<(), ReadError> {
        let inside = self.rest()[1..].trim_start();
        let first_name = property_name(inside.trim_start_matches(';').trim_start());
        let is_a_game = first_name.is_some_and(|name| ROOT_PROPERTIES.contains(&name));
        self.may_close_earlier |= is_a_game && !self.open_trees.is_empty();
        let lacks_semicolon = !inside.starts_with(';');
        if lacks_semicolon && first_name.is_none() {
            return Err(self.refusal());
        }
        self.copy(1);
        if let Some(variations) = self.open_trees.last_mut() {
            *variations += 1;
        }
        self.open_trees.push(0);
        if lacks_semicolon {
            self.note(Flaw::MissingSemicolon);
            self.done.text.push(';');
        }
        Ok(())
    }

    /// Within a variation a `)` too many looks the same as a `(` too few, so only one that would
    /// end the game is taken for stray.
    fn close(&mut self) {
        let is_skipped = |c: char| c == ')' || c.is_whitespace();
        let next_node = || self.rest().trim_start_matches(is_skipped).strip_prefix(';');
        match (self.open_trees.len() == 1).then(next_node).flatten() {
            Some(node) if property_name(node.trim_start()).is_some() => {
                self.note(Flaw::StrayParenthesis);
                self.may_close_earlier = true;
                let stray = &self.rest()[..self.rest().len() - node.len() - 1];
                self.done.text.extend(stray.matches('\n'));
                self.done.length += stray.len();
            }
            _ => {
                self.copy(1);
                // Nobody writes a single variation, so that one may belong beside this tree.
                self.may_close_earlier |= self.open_trees.pop() == Some(1);
            }
        }
    }

    fn close_at_the_end(&mut self) -> Result<(), ReadError> {
        if !matches!(self.open_trees[..], [0 | 2..]) || self.may_close_earlier {
            return Err(Cause::CutOff.at(self.original, self.original.trim_end().len()));
        }
        self.done.text.truncate(self.done.text.trim_end().len());
        self.note(Flaw::MissingLastParenthesis);
        self.done.text.push(')');
        self.open_trees.clear();
        Ok(())
    }

    fn name_or_stray_text(&mut self, next: char) -> Result<(), ReadError> {
        let rest = self.rest();
        self.property = property_name(rest);
        if let Some(name) = self.property {
            self.copy(name.len());
            return Ok(());
        }
        let word = &rest[..rest.bytes().take_while(u8::is_ascii_alphanumeric).count()];
        // That is a move whose brackets are gone.
        if places_stones(word) {
            return Err(self.refusal());
        }
        self.note(Flaw::StrayText);
        self.done.length += word.len().max(next.len_utf8());
        Ok(())
    }

    fn value(&mut self, name: &'a str) -> Result<(), ReadError> {
        let cut_off = || Cause::CutOff.at(self.original, self.done.length);
        let mut length = value_length(&self.rest()[1..]).ok_or_else(cut_off)?;
        self.copy(1);
        let rest = self.rest();
        if !places_stones(&in_capitals(name)) {
            length = self.balanced_length(length).unwrap_or(length);
            // As in `PB[Li] Wei]`.
            while let Some(more) = rest[length + 1..].find(['[', ']', ';'])
                && rest[length + 1 + more..].starts_with(']')
            {
                length += 1 + more;
            }
        }
        let start = self.done.length;
        for (at, _) in brackets(&rest[..length]).filter(|&(_, bracket)| bracket == b']') {
            self.copy(start + at - self.done.length);
            self.note(Flaw::UnescapedBracket);
            self.done.text.push('\\');
        }
        self.copy(start + length + 1 - self.done.length);
        self.property = Some(name);
        Ok(())
    }

    /// The length of a value such as `see [1] first`, unless it would take in a move.
    fn balanced_length(&mut self, length_by_grammar: usize) -> Option<usize> {
        if self.done.length < self.unbalanced_to {
            return None;
        }
        let rest = self.rest();
        let mut open = 1;
        let mut previous = length_by_grammar;
        for (at, bracket) in brackets(rest) {
            if at > previous {
                let between = &rest[previous..at];
                let has_a_tree = between.split('(').skip(1).any(opens_a_tree);
                if has_a_tree || bracket == b'[' && ends_in_stone_property(between) {
                    break;
                }
                previous = at;
            }
            open += if bracket == b'[' { 1 } else { -1 };
            if open == 0 {
                return Some(at);
            }
        }
        self.unbalanced_to = self.done.length + previous;
        None
    }

    fn rest(&self) -> &'a str {
        &self.original[self.done.length..]
    }

    fn copy(&mut self, length: usize) {
        self.done.text += &self.rest()[..length];
        self.done.length += length;
    }

    fn note(&mut self, flaw: Flaw) {
        let entry = (self.done.text.len(), flaw);
        if self.done.flaws.last() != Some(&entry) {
            self.done.flaws.push(entry);
        }
    }

    fn refusal(&self) -> ReadError {
        let rest = self.rest().trim_start();
        Cause::Unexpected(excerpt(rest)).at(self.original, self.original.len() - rest.len())
    }
}

/// Whether the text ends like `;B` or `]AW`. Prose that only mentions a move does not.
fn ends_in_stone_property(text: &str) -> bool {
    let text = text.trim_end();
    let before_name = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    places_stones(&in_capitals(&text[before_name.len()..]))
        && before_name.trim_end().ends_with([';', ']', '(', ')'])
}
