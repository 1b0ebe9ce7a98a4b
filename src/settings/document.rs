//! Settings as TOML text: reading it, and writing it whole.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::games::GameTables;
use super::{
    Command, Fault, Field, GameOption, Key, Keymap, Language, Problem, Settings, UnknownKey, Value,
};
use crate::game::{Board, fold};
use crate::keyword::Keyword;
use crate::printable::excerpt;

const KEYS: &str = "keys";
pub(super) const GAMES: &str = "games";

pub fn parse(text: &str) -> Result<(Settings, Vec<UnknownKey>), Problem> {
    let table = DeTable::parse(text)
        .map_err(|error| syntax_problem(text, error.span(), error.message()))?;
    let (mut settings, mut unknown) = (Settings::default(), Vec::new());
    for (line, key, value) in entries(table.get_ref(), text) {
        if key == KEYS {
            settings.keys = parse_keys(as_table(value, line, KEYS)?, text, &mut unknown)?;
        } else if key == GAMES {
            settings.games = parse_games(as_table(value, line, "games.NAME")?, text, &mut unknown)?;
        } else if let Some(field) = spelled_exactly::<Field>(key) {
            let set = settings.set(field, unquoted(value, text));
            set.ok_or_else(|| bad_value(line, field, &text[value.span()]))?;
        } else {
            unknown.push(unknown_key(line, key, [Field::words(), vec![KEYS, GAMES]].concat()));
        }
    }
    Ok((settings, unknown))
}

/// Two names of one game, such as `gomoku` and `15x15x5`, fill the same table.
fn parse_games(
    games: &DeTable,
    text: &str,
    unknown: &mut Vec<UnknownKey>,
) -> Result<GameTables, Problem> {
    let mut tables = GameTables::new();
    for (line, name, table) in entries(games, text) {
        let Some(board) = game_named(name) else {
            unknown.push(unknown_key(line, name, vec!["classic", "gomoku", "ultimate"]));
            continue;
        };
        let table = as_table(table, line, &format!("{GAMES}.{board}"))?;
        for (line, key, value) in entries(table, text) {
            let Some(option) = spelled_exactly(key).and_then(GameOption::of) else {
                let known = GameOption::ALL.iter().map(|option| option.field().word());
                unknown.push(unknown_key(line, key, known.collect()));
                continue;
            };
            let own = option.read(unquoted(value, text));
            let own = own.ok_or_else(|| bad_value(line, option.field(), &text[value.span()]))?;
            tables.insert((board, option), own);
        }
    }
    Ok(tables)
}

pub(super) fn game_named(name: &str) -> Option<Board> {
    fold(name).parse().ok()
}

fn as_table<'a, 'i>(
    value: &'a Spanned<DeValue<'i>>,
    line: usize,
    header: &str,
) -> Result<&'a DeTable<'i>, Problem> {
    let problem = || Problem { line, fault: Fault::NotATable(header.into()) };
    value.get_ref().as_table().ok_or_else(problem)
}

fn unquoted<'a>(value: &'a Spanned<DeValue>, text: &'a str) -> &'a str {
    match value.get_ref() {
        DeValue::String(string) => string,
        DeValue::Float(number) => number.as_str(),
        _ => &text[value.span()],
    }
}

fn bad_value(line: usize, field: Field, written: &str) -> Problem {
    Problem { line, fault: Fault::Value { field, found: excerpt(written) } }
}

/// A key in the file wins over a default, but the file may not give one key to two commands.
fn parse_keys(
    table: &DeTable,
    text: &str,
    unknown: &mut Vec<UnknownKey>,
) -> Result<Keymap, Problem> {
    let mut keymap = Keymap::default();
    let mut taken = HashMap::from([(Key::CTRL_C, Command::Quit)]);
    for (line, name, value) in entries(table, text) {
        let Some(command) = spelled_exactly::<Command>(name) else {
            unknown.push(unknown_key(line, name, Command::words()));
            continue;
        };
        let names = value.get_ref().as_array().map_or(std::slice::from_ref(value), |names| names);
        let mut keys = Vec::new();
        for name in names {
            let key = name.get_ref().as_str().and_then(Key::parse).ok_or_else(|| Problem {
                line: LineCounter::new(text).at(name.span().start),
                fault: Fault::KeyName { command, found: excerpt(&text[name.span()]) },
            })?;
            if let Some(other) = taken.insert(key.clone(), command)
                && other != command
            {
                let fault = Fault::KeyClash { key, commands: [command, other] };
                return Err(Problem { line, fault });
            }
            keys.push(key);
        }
        keymap.bind(command, keys);
    }
    Ok(keymap)
}

/// The language that a file asks for, even if the rest of it is broken.
pub fn language_in(text: &str) -> Option<Language> {
    let mut top = text.lines().take_while(|line| !line.trim_start().starts_with('['));
    let line = top.find(|line| line.trim_start().starts_with(Field::Language.word()))?;
    Some(parse(line).ok()?.0.language)
}

/// Each key with its line and value, in the order of the text.
fn entries<'a, 'i>(
    table: &'a DeTable<'i>,
    text: &str,
) -> Vec<(usize, &'a str, &'a Spanned<DeValue<'i>>)> {
    let mut lines = LineCounter::new(text);
    table
        .iter()
        .sorted_by_key(|(key, _)| key.span().start)
        .map(|(key, value)| (lines.at(key.span().start), &**key.get_ref(), value))
        .collect()
}

/// Every setting, as a file that [`parse`] reads back.
pub fn render(settings: &Settings) -> String {
    let line = |&field: &Field| format!("{} = {}\n", field.word(), settings.get(field));
    let binding = |&command: &Command| {
        let keys: Value = settings.keys.keys(command).iter().map(Key::name).collect();
        format!("{} = {keys}\n", command.word())
    };
    let fields: String = Field::ALL.iter().map(line).collect();
    let mut games = String::new();
    for (board, options) in &settings.games.iter().chunk_by(|((board, _), _)| *board) {
        games += &format!("\n[{GAMES}.{board}]\n");
        for ((_, option), value) in options {
            games += &format!("{} = {}\n", option.field().word(), value.written());
        }
    }
    format!("{fields}{games}\n[{KEYS}]\n{}", Command::ALL.iter().map(binding).collect::<String>())
}

/// Keys, unlike values, must be spelled exactly: otherwise two of them could set one field.
fn spelled_exactly<T: Keyword>(key: &str) -> Option<T> {
    T::from_word(key).filter(|found| found.word() == key)
}

fn unknown_key(line: usize, key: &str, known: Vec<&'static str>) -> UnknownKey {
    let key = excerpt(key);
    let likeness = |word: &str| strsim::jaro_winkler(&fold(&key), word);
    let nearest = known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    UnknownKey { line, nearest: nearest.filter(|_| spelled_exactly::<Field>(&key).is_none()), key }
}

pub(super) fn syntax_problem(text: &str, span: Option<Range<usize>>, detail: &str) -> Problem {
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
