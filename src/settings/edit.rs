//! Changing one key in a settings file, with its comments, order and line endings as they were.

use toml_edit::{Decor, DocumentMut, Item, RawString, Table, TableLike};

use super::document::{GAMES, game_named, parse, syntax_problem};
use super::{Field, GameOption, OptionValue, Problem, Value};
use crate::game::Board;
use crate::keyword::Keyword;

pub enum Edit {
    /// Sets a top-level key. The picked game gives up its own value for it.
    Shared { field: Field, value: Value, picked: Board },
    /// Sets a key in one game's table.
    Own { board: Board, value: OptionValue },
}

pub fn edit(text: &str, edit: Edit) -> Result<String, Problem> {
    let mut document = text
        .parse::<DocumentMut>()
        .map_err(|error| syntax_problem(text, error.span(), error.message()))?;
    if document.is_empty() {
        // In a file of comments alone the new key would otherwise land above its header.
        let comments = document.trailing().as_str().unwrap_or_default().to_owned();
        let gap = if comments.is_empty() || comments.ends_with('\n') { "" } else { "\n" };
        document.set_trailing("");
        document.decor_mut().set_prefix(comments + gap);
    }
    match edit {
        Edit::Shared { field, value, picked } => {
            set(document.as_table_mut(), field.word(), value);
            if GameOption::of(field).is_some() {
                remove_own(&mut document, picked, field.word());
            }
        }
        Edit::Own { board, value } => {
            // This refuses a file in which something else stands in the table's place.
            parse(text)?;
            set_own(&mut document, board, value.option().field().word(), value.written());
        }
    }
    let edited = document.to_string().replace("\r\n", "\n");
    Ok(if text.contains("\r\n") { edited.replace('\n', "\r\n") } else { edited })
}

fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        table.insert(key, value.into());
    }
}

fn set_own(document: &mut DocumentMut, board: Board, key: &str, value: Value) {
    if tables_of(document, board).is_empty() {
        let mut without_header = Table::new();
        without_header.set_implicit(true);
        let games = document.entry(GAMES).or_insert(without_header.into());
        if let Some(games) = games.as_table_like_mut() {
            games.insert(&board.to_string(), toml_edit::table());
        }
    }
    // Of several tables, the last that has the key is the one that counts.
    let tables = tables_of(document, board).into_iter().filter_map(Item::as_table_like_mut);
    if let Some(table) = tables.max_by_key(|table| table.contains_key(key)) {
        set(table, key, value);
    }
}

/// The comments on the key stay, under its table's header or else at the end of the file.
fn remove_own(document: &mut DocumentMut, board: Board, key: &str) {
    let mut homeless = String::new();
    for table in tables_of(document, board) {
        let comments =
            table.as_table_like_mut().map(|table| take_key(table, key)).unwrap_or_default();
        match table.as_table_mut().filter(|table| !table.is_dotted()) {
            Some(table) => {
                let after_header = [raw(table.decor().suffix()).to_owned()];
                table.decor_mut().set_suffix([&after_header[..], &comments].concat().join("\n"));
            }
            None => homeless.extend(comments.into_iter().map(|comment| comment + "\n")),
        }
    }
    homeless += raw(Some(document.trailing()));
    document.set_trailing(homeless);
}

/// Removes a key, and returns the comments above and beside it.
fn take_key(table: &mut dyn TableLike, key: &str) -> Vec<String> {
    let above = raw(table.key(key).and_then(|key| key.leaf_decor().prefix())).to_owned();
    let removed = table.remove(key);
    let decor = removed.as_ref().and_then(Item::as_value).map(Value::decor);
    let lines = above.lines().chain([raw(decor.and_then(Decor::suffix))]);
    lines.map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect()
}

/// A game has a table for each name that the file calls it by.
fn tables_of(document: &mut DocumentMut, board: Board) -> Vec<&mut Item> {
    let Some(games) = document.as_table_mut().get_mut(GAMES).and_then(Item::as_table_like_mut)
    else {
        return Vec::new();
    };
    let tables = games.iter_mut().filter(|(name, _)| game_named(name) == Some(board));
    tables.map(|(_, table)| table).collect()
}

fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}
