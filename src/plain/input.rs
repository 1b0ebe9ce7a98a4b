//! From a typed line to what it asks for.

use super::request::{Question, Request, argument, as_in_file, as_typed, numbered};
use super::{menu, online, study};
use crate::app::{App, Control, Label, MenuItem, Overlay, Seat, Status, Verb};
use crate::game::fold;
use crate::keyword::Keyword;
use crate::online::Offer;
use crate::settings::{Field, PlainBoard, Step};
use crate::text::Text;

/// The words for a control, and for a pair of keys the way that they go. Help lists the first two.
/// Both languages' words work in either, so that a script does not depend on the locale.
const WORDS: &[(Label, Option<Step>, &[&str])] = &[
    (Label::Hint, None, &["hint", "提示"]),
    (Label::Values, None, &["values", "形势"]),
    (Label::ShowSolution, None, &["solution", "答案"]),
    (Label::ShowBetterMove, None, &["solution", "答案", "hint", "提示"]),
    (Label::NextMistake, None, &["next", "下一个"]),
    (Label::FinishLearning, None, &["next", "下一个"]),
    (Label::Undo, None, &["undo", "悔棋", "撤销"]),
    (Label::AskToUndo, None, &["undo", "悔棋", "撤销"]),
    (Label::OfferDraw, None, &["draw", "求和"]),
    (Label::Accept, None, &["yes", "同意", "y", "accept"]),
    (Label::Decline, None, &["no", "拒绝", "decline"]),
    (Label::Rematch, None, &["rematch", "再来一局"]),
    (Label::Confirm, None, &["yes", "确定", "y"]),
    (Label::Reconnect, None, &["retry", "重试"]),
    (Label::GiveUp, None, &["give up", "放弃"]),
    (Label::Redo, None, &["redo", "重做", "撤销悔棋"]),
    (Label::Restore, None, &["restore", "恢复"]),
    (Label::Reapply, None, &["reapply", "重做改动"]),
    (Label::OpenFile, None, &["studies", "另存"]),
    (Label::StepThrough, Some(Step::Back), &["undo", "悔棋", "撤销"]),
    (Label::StepThrough, Some(Step::Forward), &["redo", "重做", "撤销悔棋"]),
    (Label::JumpToEnds, Some(Step::Back), &["start", "开局"]),
    (Label::JumpToEnds, Some(Step::Forward), &["end", "终局"]),
    (Label::SwitchBranch, None, &["branch", "分支"]),
    (Label::Review, None, &["mark", "标注"]),
    (Label::Threat, None, &["threat", "威胁"]),
    (Label::Rotate, Some(Step::Back), &["rotate", "旋转"]),
    (Label::Rotate, Some(Step::Forward), &["mirror", "翻转"]),
    (Label::ChangeRule, None, &["rule", "规则"]),
    (Label::MakeMainLine, None, &["main", "主线"]),
    (Label::Delete, None, &["delete", "删除"]),
    (Label::SetUp, None, &["setup", "摆棋", "set up"]),
    (Label::PlaceBlack, None, &["black", "黑", "x"]),
    (Label::PlaceWhite, None, &["white", "白", "o"]),
    (Label::ChangeTurn, None, &["turn", "换先"]),
    (Label::ClearBoard, None, &["clear", "清空", "new"]),
    (Label::FinishSetUp, None, &["done", "完成", "back", "返回"]),
    (Label::PlayOn, None, &["play", "续下"]),
    (Label::NewGame, None, &["new", "新局", "重来", "再来一局"]),
    (Label::Resign, None, &["resign", "认输"]),
    (Label::TakeBlack, None, &["black", "执黑", "黑", "b"]),
    (Label::TakeWhite, None, &["white", "执白", "白", "w"]),
    (Label::AddStones, None, &["add", "加两子", "a"]),
    (Label::NextPuzzle, None, &["new", "下一题", "新局"]),
    (Label::ChangeLevel, Some(Step::Forward), &["harder", "更难", "+"]),
    (Label::ChangeLevel, Some(Step::Back), &["easier", "更易", "-"]),
    (Label::ChangeLength, Some(Step::Forward), &["harder", "更难", "+"]),
    (Label::ChangeLength, Some(Step::Back), &["easier", "更易", "-"]),
    (Label::SetDefences, None, &["defend", "防守题", "防守"]),
    (Label::SetWins, None, &["attack", "进攻题", "进攻"]),
    (Label::Settings, None, &["settings", "设置"]),
    (Label::Menu, None, &["menu", "菜单", "back", "返回"]),
    (Label::Back, None, &["back", "返回", "menu", "菜单"]),
    (Label::LeaveSideLine, None, &["back", "返回", "menu", "菜单"]),
    (Label::Help, None, &["help", "帮助", "?"]),
    (Label::Quit, None, &["quit", "退出", "q", "exit"]),
];

/// The words that help lists for this screen, each in English and in Chinese.
pub fn words_on_offer(app: &App) -> Vec<[&'static str; 2]> {
    let controls = app.controls_for_help().all();
    let is_offered = |label| controls.iter().any(|control| control.label == label);
    let offered = WORDS.iter().filter(|(label, ..)| is_offered(*label));
    offered.map(|(_, _, words)| [words[0], words[1]]).collect()
}

pub fn interpret(app: &App, text: &Text, line: &str) -> Request {
    let folded = fold(line);
    if let Some(request) = word(app, text, &folded) {
        return request;
    }
    let in_settings = matches!(app.overlay(), Some(Overlay::Settings(_)));
    if !in_settings
        && let Some(request) = about_a_game(app, text, line.trim(), &folded)
            .or_else(|| online::interpret(app, text, &folded))
            .or_else(|| study::interpret(app, text, line.trim(), &folded))
    {
        return request;
    }
    let has_board = app.position().is_some() && !in_settings;
    match (question(&folded), argument(&folded, ["board", "棋盘"])) {
        (Some(question), _) if has_board => Request::Ask(question),
        (Some(Question::Board), _) => Request::Refuse(text.plain.not_a_choice),
        (Some(_), _) => Request::Refuse(text.plain.no_game),
        (None, Some("on" | "开")) => Request::Draw(PlainBoard::On),
        (None, Some("off" | "关")) => Request::Draw(PlainBoard::Off),
        (None, Some("auto" | "自动")) => Request::Draw(PlainBoard::Auto),
        (None, Some(_)) if has_board => Request::Refuse(text.plain.not_on_or_off),
        _ if in_settings => setting(app, text, line.trim(), &folded),
        _ if folded.is_empty() => Request::Do(Vec::new()),
        _ if matches!(app.status(), Status::Over(_)) => {
            Request::Refuse(text.plain.does_nothing_here)
        }
        _ if has_board => app.verb_for_typed(line).into(),
        _ if matches!(app.status(), Status::Lobby(_)) => {
            Request::Refuse(text.plain.does_nothing_here)
        }
        _ => menu::choose(app, text, &folded),
    }
}

/// `None` for a line that is none of [`WORDS`].
fn word(app: &App, text: &Text, folded: &str) -> Option<Request> {
    let mut meanings = WORDS.iter().filter(|(.., words)| words.contains(&folded)).peekable();
    meanings.peek()?;
    // To ask for a rematch that the friend is asking for is to agree.
    if app.table().is_some_and(|table| table.result().is_some())
        && meanings.clone().any(|(label, ..)| *label == Label::Rematch)
    {
        return Some(Verb::Offer(Offer::Rematch).into());
    }
    Some(match meanings.clone().find_map(|&(label, way, _)| offered(app, label, way)) {
        Some(verb) => verb.into(),
        None if meanings.any(|(label, ..)| *label == Label::Menu) => Request::Repeat,
        None if app.position().is_none() && app.overlay().is_none() => {
            Request::Refuse(text.plain.no_game)
        }
        None => Request::Refuse(text.plain.does_nothing_here),
    })
}

/// The verb of a control that is on offer. A whole typed word is no slip of the finger, so it
/// answers any question that the key would ask.
fn offered(app: &App, label: Label, way: Option<Step>) -> Option<Verb> {
    let is_wanted = |control: &Control| control.label == label && !control.only_refuses();
    let keys = app.controls().into_iter().find(is_wanted)?.keys;
    match keys.into_iter().nth(usize::from(way == Some(Step::Forward)))? {
        (_, Verb::Ask(question)) => Some(question.verb()),
        (_, verb) => Some(verb),
    }
}

fn question(line: &str) -> Option<Question> {
    match line {
        "board" | "棋盘" => Some(Question::Board),
        "position" | "局面" => Some(Question::Position),
        "moves" | "棋谱" => Some(Question::Moves),
        "last" | "上一手" => Some(Question::Last),
        "clock" | "时间" | "计时" => Some(Question::Clock),
        _ => {
            let ordinal = || line.strip_prefix('第')?.strip_suffix('行').map(str::trim);
            let number = argument(line, ["row", "行"]).or_else(ordinal)?;
            Some(Question::Row(number.parse().ok()))
        }
    }
}

fn about_a_game(app: &App, text: &Text, line: &str, folded: &str) -> Option<Request> {
    if ["puzzle", "puzzles", "做题"].contains(&folded) {
        return Some(match app.status() {
            Status::Menu => Verb::Choose(MenuItem::Puzzles).into(),
            Status::Puzzles(_) => {
                Request::Do(Vec::from_iter(offered(app, Label::NextPuzzle, None)))
            }
            _ => Request::Refuse(text.plain.not_at_menu),
        });
    }
    if let Some(game) = argument(folded, ["open", "打开"]) {
        return Some(match app.status() {
            Status::Swap2(..) | Status::Playing(_) | Status::Watching(..) => {
                Request::Refuse(text.plain.not_at_menu)
            }
            _ if !game.is_empty() => Verb::Open(as_typed(line, game)).into(),
            Status::Puzzles(_) => Request::Do(
                offered(app, Label::ShowSolution, None)
                    .into_iter()
                    .chain([Verb::Analyse])
                    .collect(),
            ),
            _ => Verb::LastStudy.into(),
        });
    }
    Some(match (argument(folded, ["export", "导出"]), folded) {
        (Some("" | "sgf"), _) if app.export().is_none() => Request::Refuse(text.plain.no_game),
        (Some(""), _) => Request::Ask(Question::Export),
        (Some("sgf"), _) => Verb::SaveFile.into(),
        (_, "review" | "复盘" | "learn" | "改错") if app.reviewed_game().is_none() => {
            Request::Refuse(text.review.no_finished_game)
        }
        (_, "review" | "复盘") => Request::Ask(Question::Review),
        (_, "learn" | "改错") => Verb::Learn.into(),
        _ => return None,
    })
}

/// A number alone takes a setting's next value; a value may follow it.
fn setting(app: &App, text: &Text, line: &str, folded: &str) -> Request {
    if folded.is_empty() || folded == "0" {
        return Verb::Back.into();
    }
    let (number, value) = folded.split_once(' ').unwrap_or((folded, ""));
    let Some(field) = numbered(Field::ALL, number) else {
        return Request::Refuse(text.plain.not_a_choice);
    };
    let verb = match (Seat::named_by(field), value.trim()) {
        (Some(_), "") => return Request::Refuse(text.plain.name_needs_value),
        (Some(_), "-") => Verb::Set(field, String::new()),
        (Some(_), name) => Verb::Set(field, as_typed(line, name)),
        (None, "") => Verb::Adjust(field, Step::Forward),
        (None, value) => Verb::Set(field, as_in_file(app, text, field, value)),
    };
    verb.into()
}
