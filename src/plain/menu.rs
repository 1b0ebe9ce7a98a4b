//! The menu as a numbered list.

use super::request::{Request, as_in_file, numbered};
use crate::app::{App, MenuItem, MenuRow, Notice, Verb};
use crate::game::{Board, fold};
use crate::settings::{Card, Field, GameOption, Preset, Step};
use crate::text::Text;

#[derive(Clone, Copy)]
enum Entry {
    Item(MenuItem),
    Game,
    Option(GameOption),
}

/// Scripts rely on these numbers, so none may move.
const ITEMS: [MenuItem; 9] = [
    MenuItem::Play,
    MenuItem::Quit,
    MenuItem::PlayOther,
    MenuItem::Settings,
    MenuItem::Statistics,
    MenuItem::Help,
    MenuItem::Continue,
    MenuItem::Puzzles,
    MenuItem::Analysis,
];

fn entries(board: Board) -> Vec<Entry> {
    let options = GameOption::listed_for(board).map(Entry::Option);
    ITEMS.map(Entry::Item).into_iter().chain([Entry::Game]).chain(options).collect()
}

pub fn lines(text: &Text, app: &App) -> Vec<String> {
    let settings = app.settings();
    let words = |entry| match entry {
        Entry::Item(item @ MenuItem::Continue) => {
            let game =
                text.beside_item(app, continued(app)).unwrap_or(text.menu.no_kept_game.into());
            (text.with_aside)(text.menu_label(item, settings), &game)
        }
        Entry::Item(item) => {
            let label = text.menu_label(item, settings);
            text.beside_item(app, item)
                .map_or(label.into(), |state| (text.with_aside)(label, &state))
        }
        Entry::Game => (text.labelled)(text.menu.game, &(text.game_name)(settings.board)),
        Entry::Option(option) => {
            let said = text.game_option(option, settings);
            (text.labelled)(said.label, &said.value)
        }
    };
    let list = (1..)
        .zip(entries(settings.board))
        .map(|(number, entry)| format!("{number}. {}", words(entry)));
    let beaten = text.beaten_levels(text.levels.beaten, &app.ladder().beaten(app.variant()));
    let how_to = [(text.menu.how_to_change)(ITEMS.len() + 1), text.online.menu_words.into()];
    let rejoin = app.kept_table().map(|table| (text.online.rejoin_word)(&text.kept_table(table)));
    beaten.into_iter().chain(list).chain(how_to).chain(rejoin).collect()
}

/// What Continue stands for. A game with a friend has a word too, for when both are kept.
fn continued(app: &App) -> MenuItem {
    if app.kept().is_none() && app.kept_table().is_some() {
        MenuItem::Rejoin
    } else {
        MenuItem::Continue
    }
}

/// A number chooses an item or takes the next value, unless a value follows it.
pub fn choose(app: &App, text: &Text, line: &str) -> Request {
    let (number, value) = line.split_once(' ').unwrap_or((line, ""));
    let board = app.settings().board;
    let value = value.trim();
    let verb = match (numbered(&entries(board), number), value) {
        (Some(Entry::Item(MenuItem::Continue)), "")
            if app.kept().is_none() && app.kept_table().is_none() =>
        {
            return Request::Refuse(text.menu.nothing_to_continue);
        }
        (Some(Entry::Item(MenuItem::Continue)), "") => Verb::Choose(continued(app)),
        (Some(Entry::Item(item)), "") => Verb::Choose(item),
        (None | Some(Entry::Item(_)), _) => return Request::Refuse(text.plain.not_a_choice),
        (Some(Entry::Game), "") => Verb::PickBoard(next_game(board)),
        (Some(Entry::Game), name) => game_named(text, name)
            .map_or(Verb::refuse(Notice::BadValue(Field::Board)), Verb::PickBoard),
        (Some(Entry::Option(option)), _) if option.is_fixed(app.settings().variant()) => {
            return Request::Refuse(text.why_fixed(option.field()));
        }
        (Some(Entry::Option(option)), "") => {
            let step = Verb::AdjustMenuRow(MenuRow::Option(option), Step::Forward);
            // The words of the menu, such as `new`, are those of its items.
            return Request::Do(vec![step, Verb::PointAtMenuRow(MenuRow::PLAY)]);
        }
        (Some(Entry::Option(option)), _) => {
            Verb::SetOption(option, as_in_file(app, text, option.field(), value))
        }
    };
    verb.into()
}

/// In the order of the full screen: the cards, and then what is under More.
fn next_game(board: Board) -> Board {
    let cards = Card::ALL.into_iter().filter_map(Card::board);
    let games: Vec<_> = cards.chain(Preset::under_more().map(Preset::board)).collect();
    if games.contains(&board) { Step::Forward.neighbour(&games, board) } else { Board::CLASSIC }
}

/// By the name that the list shows, or as the `board` setting spells it.
fn game_named(text: &Text, name: &str) -> Option<Board> {
    let mut presets = Preset::ALL.iter().map(|preset| preset.board());
    presets.find(|&board| fold(&(text.game_name)(board)) == name).or_else(|| name.parse().ok())
}
