//! From a typed line to what it asks for.

use itertools::Itertools;

use super::{menu, study};
use crate::app::{Action, App, MenuItem, Overlay, Row, Screen, Verb};
use crate::exchange::Format;
use crate::game::fold;
use crate::keyword::Keyword;
use crate::settings::{Allowed, Command, Field, PlainBoard, Step};
use crate::text::Text;

pub enum Request {
    Do(Vec<Action>),
    Ask(Question),
    Draw(PlainBoard),
    Review,
    Learn,
    /// As moves it is said, and as SGF saved.
    Export(Format),
    /// Show the menu once more.
    Repeat,
    /// The line cannot be acted on, for this reason.
    Refuse(&'static str),
}

/// What a player may ask about the game on the board. No question changes it.
#[derive(Clone, Copy)]
pub enum Question {
    Board,
    /// The whole board in words.
    Position,
    Moves,
    Last,
    /// `None` if no number followed. One that did need not be a row of the board.
    Row(Option<usize>),
    Comment,
    /// The games of the last file, from this place on.
    Games(usize),
}

impl Question {
    fn from_folded(line: &str) -> Option<Self> {
        match line {
            "board" | "棋盘" => Some(Self::Board),
            "position" | "局面" => Some(Self::Position),
            "moves" | "棋谱" => Some(Self::Moves),
            "last" | "上一手" => Some(Self::Last),
            _ => {
                let ordinal = || line.strip_prefix('第')?.strip_suffix('行').map(str::trim);
                let number = argument(line, ["row", "行"]).or_else(ordinal)?;
                Some(Self::Row(number.parse().ok()))
            }
        }
    }
}

/// The words for a verb, and the command that they give. The first two are those that help lists.
/// Both languages' words work in either, so that a script does not depend on the locale.
const WORDS: &[(Verb, Command, &[&str])] = &[
    (Verb::Hint, Command::Hint, &["hint", "提示"]),
    (Verb::Values, Command::Values, &["values", "形势"]),
    (Verb::ShowSolution, Command::Values, &["solution", "答案"]),
    (Verb::ShowBetterMove, Command::Hint, &["solution", "答案", "hint", "提示"]),
    (Verb::NextMistake, Command::NewGame, &["next", "下一个"]),
    (Verb::FinishLearning, Command::NewGame, &["next", "下一个"]),
    (Verb::Undo, Command::Undo, &["undo", "悔棋", "撤销"]),
    (Verb::Redo, Command::Redo, &["redo", "重做", "撤销悔棋"]),
    (Verb::Restore, Command::Restore, &["restore", "恢复"]),
    (Verb::Reapply, Command::Reapply, &["reapply", "重做改动"]),
    (Verb::OpenFile, Command::Open, &["studies", "另存"]),
    (Verb::StepThrough, Command::Undo, &["undo", "悔棋", "撤销"]),
    (Verb::StepThrough, Command::Redo, &["redo", "重做", "撤销悔棋"]),
    (Verb::JumpToEnds, Command::First, &["start", "开局"]),
    (Verb::JumpToEnds, Command::Last, &["end", "终局"]),
    (Verb::SwitchBranch, Command::Options, &["branch", "分支"]),
    (Verb::MakeMainLine, Command::MainLine, &["main", "主线"]),
    (Verb::Delete, Command::Delete, &["delete", "删除"]),
    (Verb::SetUp, Command::SetUp, &["setup", "摆棋", "set up"]),
    (Verb::PlaceBlack, Command::TakeBlack, &["black", "黑", "x"]),
    (Verb::PlaceWhite, Command::TakeWhite, &["white", "白", "o"]),
    (Verb::ChangeTurn, Command::Options, &["turn", "换先"]),
    (Verb::ClearBoard, Command::NewGame, &["clear", "清空", "new"]),
    (Verb::FinishSetUp, Command::Back, &["done", "完成", "back", "返回"]),
    (Verb::PlayOn, Command::PlayOn, &["play", "续下"]),
    (Verb::NewGame, Command::NewGame, &["new", "新局", "重来", "再来一局"]),
    (Verb::Resign, Command::Resign, &["resign", "认输"]),
    (Verb::TakeBlack, Command::TakeBlack, &["black", "执黑", "黑", "b"]),
    (Verb::TakeWhite, Command::TakeWhite, &["white", "执白", "白", "w"]),
    (Verb::AddStones, Command::AddStones, &["add", "加两子", "a"]),
    (Verb::NextPuzzle, Command::NewGame, &["new", "下一题", "新局"]),
    (Verb::ChangeLevel, Command::LevelUp, &["harder", "更难", "+"]),
    (Verb::ChangeLevel, Command::LevelDown, &["easier", "更易", "-"]),
    (Verb::ChangeLength, Command::LevelUp, &["harder", "更难", "+"]),
    (Verb::ChangeLength, Command::LevelDown, &["easier", "更易", "-"]),
    (Verb::SetDefences, Command::Options, &["defend", "防守题", "防守"]),
    (Verb::SetWins, Command::Options, &["attack", "进攻题", "进攻"]),
    (Verb::Settings, Command::Settings, &["settings", "设置"]),
    (Verb::Menu, Command::Back, &["menu", "菜单", "back", "返回"]),
    (Verb::Back, Command::Back, &["back", "返回", "menu", "菜单"]),
    (Verb::LeaveSideLine, Command::Back, &["back", "返回", "menu", "菜单"]),
    (Verb::Help, Command::Help, &["help", "帮助", "?"]),
    (Verb::Quit, Command::Quit, &["quit", "退出", "q", "exit"]),
];

/// The words that help lists for this screen, each in English and in Chinese.
pub fn words_on_offer(app: &App) -> Vec<[&'static str; 2]> {
    let controls = app.controls_for_help().all();
    let offered = WORDS.iter().filter(|(verb, ..)| controls.iter().any(|it| it.verb == *verb));
    offered.map(|(_, _, words)| [words[0], words[1]]).collect()
}

pub fn interpret(app: &App, text: &Text, line: &str) -> Request {
    let (folded, plain) = (fold(line), &text.plain);
    let (at_menu, in_settings) = (app.position().is_none(), app.overlay().is_some());
    let meanings =
        WORDS.iter().filter(|(.., words)| words.contains(&folded.as_str())).collect_vec();
    if !meanings.is_empty() {
        return match meanings
            .iter()
            .find(|(verb, command, _)| app.verb_for(*command) == Some(*verb))
        {
            // A whole typed word is no slip of the finger, so it answers its own question.
            Some((Verb::NewGame | Verb::Resign, command, _)) if app.screen().round().is_some() => {
                Request::Do([*command, Command::Confirm].map(Action::Command).into())
            }
            Some((_, command, _)) => Request::Do(vec![Action::Command(*command)]),
            None if meanings.iter().any(|(verb, ..)| *verb == Verb::Menu) => Request::Repeat,
            None if at_menu && !in_settings => Request::Refuse(plain.no_game),
            None => Request::Refuse(plain.does_nothing_here),
        };
    }
    let request = about_a_game(app, text, line.trim(), &folded);
    let request = request.or_else(|| study::interpret(app, text, line.trim(), &folded));
    if let Some(request) = request.filter(|_| !in_settings) {
        return request;
    }
    match (Question::from_folded(&folded), argument(&folded, ["board", "棋盘"])) {
        (Some(Question::Board), _) if at_menu || in_settings => {
            return Request::Refuse(plain.not_a_choice);
        }
        (Some(_), _) if at_menu || in_settings => return Request::Refuse(plain.no_game),
        (Some(question), _) => return Request::Ask(question),
        (None, Some("on" | "开")) => return Request::Draw(PlainBoard::On),
        (None, Some("off" | "关")) => return Request::Draw(PlainBoard::Off),
        (None, Some("auto" | "自动")) => return Request::Draw(PlainBoard::Auto),
        (None, Some(_)) if !at_menu && !in_settings => return Request::Refuse(plain.not_on_or_off),
        (None, _) => {}
    }
    let action = match (app.overlay(), app.screen()) {
        (Some(Overlay::Settings(_)), _) => setting(app, text, &folded),
        _ if folded.is_empty() => return Request::Do(Vec::new()),
        (_, Screen::Menu(_)) => return menu::choose(app, text, &folded),
        _ => Some(Action::Submit(line.into())),
    };
    action.map_or(Request::Refuse(plain.not_a_choice), |action| Request::Do(vec![action]))
}

fn about_a_game(app: &App, text: &Text, line: &str, folded: &str) -> Option<Request> {
    if ["puzzle", "puzzles", "做题"].contains(&folded) {
        return Some(match app.screen() {
            Screen::Menu(_) => Request::Do(vec![Action::Choose(MenuItem::Puzzles)]),
            Screen::Puzzles(_) => Request::Do(vec![Action::Command(Command::NewGame)]),
            _ => Request::Refuse(text.plain.not_at_menu),
        });
    }
    if let Some(game) = argument(folded, ["open", "打开"]) {
        return Some(match app.screen() {
            Screen::Swapping(_) | Screen::Playing(_) | Screen::Watching(_) => {
                Request::Refuse(text.plain.not_at_menu)
            }
            _ if !game.is_empty() => Request::Do(vec![Action::Paste(as_typed(line, game))]),
            Screen::Puzzles(_) => {
                Request::Do([Command::Values, Command::PlayOn].map(Action::Command).into())
            }
            _ => Request::Do(vec![Action::Analyse(None)]),
        });
    }
    match argument(folded, ["export", "导出"]) {
        Some("") => Some(Request::Export(Format::Moves)),
        Some("sgf") => Some(Request::Export(Format::Sgf)),
        _ if ["review", "复盘"].contains(&folded) => Some(Request::Review),
        _ => ["learn", "改错"].contains(&folded).then_some(Request::Learn),
    }
}

/// What follows one of these words. Chinese is typed without spaces, so none is needed.
pub(super) fn argument<'a>(line: &'a str, words: [&str; 2]) -> Option<&'a str> {
    let rest = words.iter().find_map(|word| line.strip_prefix(word))?;
    let is_longer_word = rest.starts_with(|c: char| c.is_ascii_alphabetic());
    (!is_longer_word).then(|| rest.trim())
}

/// The end of a line with its own letter case, from that end folded. Folding moves no character.
pub(super) fn as_typed(line: &str, folded_end: &str) -> String {
    line.chars().skip(line.chars().count() - folded_end.chars().count()).collect()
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
pub(super) fn as_in_file(app: &App, text: &Text, field: Field, typed: &str) -> String {
    let words = match field.allowed() {
        Allowed::Words(words) => words,
        Allowed::Switch => vec!["true", "false"],
        Allowed::Threads { .. } => vec!["auto"],
        Allowed::Seconds { .. } | Allowed::Board => Vec::new(),
    };
    let shows_as_typed = |word: &&str| {
        let mut settings = app.settings().clone();
        settings.force(field, word);
        fold(&text.setting(Row::Field(field), &settings).value) == typed
    };
    words.into_iter().find(shows_as_typed).unwrap_or(typed).into()
}

pub(super) fn numbered<T: Copy>(items: &[T], number: &str) -> Option<T> {
    items.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
}
