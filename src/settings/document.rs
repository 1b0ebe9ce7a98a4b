//! Settings as TOML text: reading it, changing one key in it, and writing it whole.

use std::ops::Range;

use toml::de::{DeTable, DeValue};
use toml_edit::DocumentMut;

use super::{Fault, Field, Problem, Settings, UnknownKey, Value};
use crate::game::fold;
use crate::keyword::Keyword;
use crate::printable::excerpt;

pub fn parse(text: &str) -> Result<(Settings, Vec<UnknownKey>), Problem> {
    let table =
        DeTable::parse(text).map_err(|error| syntax(text, error.span(), error.message()))?;
    let mut entries: Vec<_> = table.get_ref().iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);

    let (mut settings, mut unknown) = (Settings::default(), Vec::new());
    let mut lines = LineCounter::new(text);
    for (key, value) in entries {
        let line = lines.at(key.span().start);
        let Some(field) = exactly::<Field>(key.get_ref()) else {
            let key = excerpt(key.get_ref());
            unknown.push(UnknownKey { line, nearest: nearest(&key, Field::words()), key });
            continue;
        };
        let written = &text[value.span()];
        let plain = match value.get_ref() {
            DeValue::String(string) => string,
            DeValue::Float(number) => number.as_str(),
            _ => written,
        };
        let fault = || Fault::Value { field, found: excerpt(written) };
        settings.set(field, plain).ok_or_else(|| Problem { line, fault: fault() })?;
    }
    Ok((settings, unknown))
}

/// `text` with one key set, and its comments, order and line endings as they were.
pub fn edit(text: &str, field: Field, mut value: Value) -> Result<String, Problem> {
    let mut document =
        text.parse::<DocumentMut>().map_err(|error| syntax(text, error.span(), error.message()))?;
    if let Some(old) = document.get_mut(field.word()).and_then(|item| item.as_value_mut()) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else if document.is_empty() {
        // In a file of comments alone the new key would otherwise land above its header.
        let comments = document.trailing().as_str().unwrap_or_default().to_owned();
        let gap = if comments.is_empty() || comments.ends_with('\n') { "" } else { "\n" };
        document.set_trailing("");
        document.decor_mut().set_prefix(comments + gap);
        document[field.word()] = value.into();
    } else {
        document[field.word()] = value.into();
    }
    let edited = document.to_string().replace("\r\n", "\n");
    Ok(if text.contains("\r\n") { edited.replace('\n', "\r\n") } else { edited })
}

/// Every setting, as a file that [`parse`] reads back.
pub fn render(settings: &Settings) -> String {
    let line = |&field: &Field| format!("{} = {}\n", field.word(), settings.get(field));
    Field::ALL.iter().map(line).collect()
}

/// Keys, unlike values, must be spelled exactly: otherwise two of them could set one field.
fn exactly<T: Keyword>(key: &str) -> Option<T> {
    T::from_word(key).filter(|found| found.word() == key)
}

fn nearest(key: &str, known: Vec<&'static str>) -> &'static str {
    let key = fold(key);
    let likeness = |word: &str| strsim::jaro_winkler(&key, word);
    known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}

fn syntax(text: &str, span: Option<Range<usize>>, detail: &str) -> Problem {
    let line = LineCounter::new(text).at(span.map_or(0, |span| span.start));
    let source = text.lines().nth(line - 1).unwrap_or_default().trim_start();
    let key = source.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next();
    let field = key.and_then(Field::from_word);
    Problem { line, fault: Fault::Syntax { detail: detail.to_owned(), field } }
}

/// Turns rising byte offsets into line numbers in one pass over the text.
struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    fn at(&mut self, offset: usize) -> usize {
        let passed = self.text.get(self.offset..offset).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset += passed.len();
        self.line
    }
}
