//! From a typed line to what it asks for.

use super::numbered_menu;
use crate::app::{Action, App, Overlay, Row, Screen};
use crate::game::fold;
use crate::keyword::Keyword;
use crate::settings::{Command, Field, Step};

pub enum Request {
    Do(Vec<Action>),
    /// Show the menu, the settings or the board once more.
    Repeat,
    NotAChoice,
}

/// Both languages' words work in either, so a script does not depend on the locale.
const WORDS: [(&[&str], &[Command]); 9] = [
    (&["quit", "q", "exit", "退出"], &[Command::Quit]),
    (&["help", "?", "帮助"], &[Command::Help]),
    (&["hint", "提示"], &[Command::Hint]),
    (&["values", "形势"], &[Command::Values]),
    (&["undo", "悔棋"], &[Command::Undo]),
    (&["redo", "还原"], &[Command::Redo]),
    // A whole typed word is no slip of the finger, so it answers its own question.
    (&["new", "新局"], &[Command::NewGame, Command::Confirm]),
    (&["settings", "设置"], &[Command::Settings]),
    (&["menu", "back", "菜单", "返回"], &[Command::Back]),
];

pub fn interpret(app: &App, line: &str) -> Request {
    let folded = fold(line);
    if let Some((_, commands)) = WORDS.iter().find(|(words, _)| words.contains(&folded.as_str())) {
        return Request::Do(commands.iter().copied().map(Action::Command).collect());
    }
    let action = match (app.overlay(), app.screen()) {
        (Some(Overlay::Settings(_)), _) => setting(&folded),
        _ if folded.is_empty() => return Request::Do(Vec::new()),
        (_, Screen::Menu(_)) => numbered(&numbered_menu(app), &folded).map(Action::Choose),
        _ if ["board", "棋盘"].contains(&folded.as_str()) => return Request::Repeat,
        _ => Some(Action::Submit(line.into())),
    };
    action.map_or(Request::NotAChoice, |action| Request::Do(vec![action]))
}

/// A number alone takes a setting's next value; a value may follow it.
fn setting(line: &str) -> Option<Action> {
    if line.is_empty() || line == "0" {
        return Some(Action::Command(Command::Back));
    }
    Some(match line.split_once(' ') {
        Some((number, value)) => Action::Set(numbered(Field::ALL, number)?, value.into()),
        None => Action::Adjust(Row::Field(numbered(Field::ALL, line)?), Step::Forward),
    })
}

fn numbered<T: Copy>(items: &[T], number: &str) -> Option<T> {
    items.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
}
