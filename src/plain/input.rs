//! From a typed line to what it asks for.

use super::board::Drawing;
use super::numbered_menu;
use super::question::Question;
use crate::app::{Action, App, MenuItem, Overlay, Row, Screen};
use crate::exchange::Format;
use crate::game::fold;
use crate::keyword::Keyword;
use crate::settings::{Allowed, Command, Field, Step};
use crate::text::Text;

pub enum Request {
    Do(Vec<Action>),
    Ask(Question),
    Draw(Drawing),
    Review,
    /// As moves it is said, and as SGF saved.
    Export(Format),
    /// Show the menu once more.
    Repeat,
    NotOnOrOff,
    NotAChoice,
    /// A word for playing, where no game is being played.
    NoGame,
    /// A word that would leave a game under way.
    NotAtMenu,
}

/// Both languages' words work in either, so a script does not depend on the locale.
const WORDS: [(&[&str], &[Command]); 12] = [
    (&["quit", "q", "exit", "退出"], &[Command::Quit]),
    (&["help", "?", "帮助"], &[Command::Help]),
    (&["hint", "提示"], &[Command::Hint]),
    (&["values", "形势", "solution", "答案"], &[Command::Values]),
    (&["undo", "悔棋", "撤销"], &[Command::Undo]),
    (&["redo", "重做", "撤销悔棋"], &[Command::Redo]),
    (&["play", "续下"], &[Command::PlayOn]),
    // A whole typed word is no slip of the finger, so it answers its own question.
    (&["new", "新局", "重来", "再来一局"], &[Command::NewGame, Command::Confirm]),
    (&["harder", "+", "更难"], &[Command::LevelUp]),
    (&["easier", "-", "更易"], &[Command::LevelDown]),
    (&["settings", "设置"], &[Command::Settings]),
    (&["menu", "back", "菜单", "返回"], &[Command::Back]),
];

pub fn interpret(app: &App, text: &Text, line: &str) -> Request {
    let folded = fold(line);
    let in_puzzle = matches!(app.screen(), Screen::Puzzles(_));
    let (at_menu, in_settings) = (app.round().is_none(), app.overlay().is_some());
    if let Some((_, commands)) = WORDS.iter().find(|(words, _)| words.contains(&folded.as_str())) {
        return match commands[0] {
            Command::Hint | Command::Values | Command::Undo | Command::Redo | Command::PlayOn
                if at_menu || in_settings =>
            {
                Request::NoGame
            }
            Command::LevelUp | Command::LevelDown if !(at_menu || in_puzzle) || in_settings => {
                Request::NotAChoice
            }
            Command::NewGame if in_settings => Request::NotAChoice,
            Command::Back if at_menu && !in_settings => Request::Repeat,
            _ => Request::Do(commands.iter().copied().map(Action::Command).collect()),
        };
    }
    if let Some(request) = about_a_game(app, line.trim(), &folded).filter(|_| !in_settings) {
        return request;
    }
    match (Question::from_folded(&folded), argument(&folded, ["board", "棋盘"])) {
        (Some(Question::Board), _) if at_menu || in_settings => return Request::NotAChoice,
        (Some(_), _) if at_menu || in_settings => return Request::NoGame,
        (Some(question), _) => return Request::Ask(question),
        (None, Some("on" | "开")) => return Request::Draw(Drawing::EveryTurn),
        (None, Some("off" | "关")) => return Request::Draw(Drawing::OnRequest),
        (None, Some(_)) if !at_menu && !in_settings => return Request::NotOnOrOff,
        (None, _) => {}
    }
    let action = match (app.overlay(), app.screen()) {
        (Some(Overlay::Settings(_)), _) => setting(app, text, &folded),
        _ if folded.is_empty() => return Request::Do(Vec::new()),
        (_, Screen::Menu(_)) => numbered(&numbered_menu(app), &folded).map(Action::Choose),
        _ => Some(Action::Submit(line.into())),
    };
    action.map_or(Request::NotAChoice, |action| Request::Do(vec![action]))
}

fn about_a_game(app: &App, line: &str, folded: &str) -> Option<Request> {
    if ["puzzle", "puzzles", "做题"].contains(&folded) {
        return Some(match app.screen() {
            Screen::Menu(_) => Request::Do(vec![Action::Choose(MenuItem::Puzzles)]),
            Screen::Puzzles(_) => Request::Do(vec![Action::Command(Command::NewGame)]),
            _ => Request::NotAtMenu,
        });
    }
    if let Some(game) = argument(folded, ["open", "打开"]) {
        // A file's name keeps its letter case. Folding changes no character's place.
        let name: String = line.chars().skip(line.chars().count() - game.chars().count()).collect();
        return Some(match app.screen() {
            Screen::Playing(_) => Request::NotAtMenu,
            _ if !game.is_empty() => Request::Do(vec![Action::Paste(name)]),
            Screen::Puzzles(_) => {
                Request::Do([Command::Values, Command::PlayOn].map(Action::Command).into())
            }
            _ => Request::Do(vec![Action::Choose(MenuItem::Analysis)]),
        });
    }
    match argument(folded, ["export", "导出"]) {
        Some("") => Some(Request::Export(Format::Moves)),
        Some("sgf") => Some(Request::Export(Format::Sgf)),
        _ => ["review", "复盘"].contains(&folded).then_some(Request::Review),
    }
}

/// What follows one of these words. Chinese is typed without spaces, so none is needed.
pub(super) fn argument<'a>(line: &'a str, words: [&str; 2]) -> Option<&'a str> {
    let rest = words.iter().find_map(|word| line.strip_prefix(word))?;
    let is_longer_word = rest.starts_with(|c: char| c.is_ascii_alphabetic());
    (!is_longer_word).then(|| rest.trim())
}

/// A number alone takes a setting's next value; a value may follow it.
fn setting(app: &App, text: &Text, line: &str) -> Option<Action> {
    if line.is_empty() || line == "0" {
        return Some(Action::Command(Command::Back));
    }
    Some(match line.split_once(' ') {
        Some((number, value)) => {
            let field = numbered(Field::ALL, number)?;
            Action::Set(field, as_in_file(app, text, field, value.trim()))
        }
        None => Action::Adjust(Row::Field(numbered(Field::ALL, line)?), Step::Forward),
    })
}

/// A value may be typed as the list shows it, such as `Off` for `false`.
fn as_in_file(app: &App, text: &Text, field: Field, typed: &str) -> String {
    let Allowed::Words(words) = field.allowed() else { return typed.into() };
    let shows_as_typed = |word: &&str| {
        let mut settings = app.settings().clone();
        settings.set(field, word);
        fold(&text.setting(Row::Field(field), &settings).value) == typed
    };
    words.into_iter().find(shows_as_typed).unwrap_or(typed).into()
}

fn numbered<T: Copy>(items: &[T], number: &str) -> Option<T> {
    items.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
}
