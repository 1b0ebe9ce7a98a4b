//! Every sentence that a player reads.
//!
//! A language is one value of [`Text`], so a sentence that it lacks is a compile error.

mod en;

pub use en::ENGLISH;

use crate::ai::{Choice, Difficulty};
use crate::app::{App, MenuItem, Notice, Row, Score, Seats, Tally};
use crate::game::{Board, Cell, Mark, MoveError, Outcome, Rule};
use crate::printable::printable;
use crate::settings::{Field, FileError, Opponent, Settings, UnknownKey};

pub struct Text {
    pub game_name: fn(Board) -> String,
    pub rule: fn(Rule) -> &'static str,
    pub difficulty: fn(Difficulty) -> &'static str,
    pub menu: MenuText,
    pub play: PlayText,
    pub score: ScoreText,
    pub hints: HintText,
    pub settings: SettingsText,
    pub help: HelpText,
    pub problems: ProblemText,
}

pub struct MenuText {
    pub tagline: fn(Board, Rule) -> String,
    /// The opponent is the one that [`MenuItem::PlayOther`] stands for.
    pub label: fn(MenuItem, Opponent) -> &'static str,
    pub versus: fn(Opponent, Difficulty) -> String,
    pub moves_so_far: fn(usize) -> String,
}

pub struct PlayText {
    pub two_players: &'static str,
    pub you_play: fn(Mark) -> String,
    pub players: &'static str,
    pub you: &'static str,
    pub computer: &'static str,
    pub player: fn(Mark) -> &'static str,
    pub moves: &'static str,
    pub no_moves: &'static str,
    pub your_move: &'static str,
    pub to_move: fn(Mark) -> String,
    pub thinking: &'static str,
    pub reply: fn(Choice, Board) -> String,
    pub result: fn(Outcome, Seats) -> String,
    /// Whether the perfect player's moves are proven.
    pub certainty: fn(bool) -> &'static str,
    pub drawn_early: &'static str,
    /// Under the misère rule.
    pub made_a_line: fn(Mark) -> String,
    pub prompt: &'static str,
    pub how_to_type: fn(Board) -> String,
    pub abandon: &'static str,
    /// What separates two sentences.
    pub space: &'static str,
}

pub struct ScoreText {
    pub title: &'static str,
    /// Labels for won, lost and drawn.
    pub against_computer: [&'static str; 3],
    pub two_players: [&'static str; 3],
    pub against_computer_line: fn(Score) -> String,
    pub two_players_line: fn(Score) -> String,
}

/// The words after each key at the foot of the screen.
pub struct HintText {
    pub move_cursor: &'static str,
    pub place: &'static str,
    pub cell: &'static str,
    pub select: &'static str,
    pub choose: &'static str,
    pub change: &'static str,
    pub scroll: &'static str,
    pub type_move: &'static str,
    pub new_game: &'static str,
    pub rematch: &'static str,
    pub yes: &'static str,
    pub cancel: &'static str,
    pub settings: &'static str,
    pub help: &'static str,
    pub menu: &'static str,
    pub back: &'static str,
    pub quit: &'static str,
}

pub struct SettingsText {
    pub title: &'static str,
    pub label: fn(Row) -> &'static str,
    pub value: fn(Row, &Settings) -> String,
    pub explanation: fn(Row, &Settings) -> String,
    pub from_next_game: &'static str,
}

pub struct HelpText {
    pub title: &'static str,
    pub rules: fn(Board, Rule) -> String,
    pub mouse: &'static str,
    pub move_cursor: &'static str,
    pub place: &'static str,
    pub place_by_digit: &'static str,
    pub type_move: &'static str,
    pub new_game: &'static str,
    pub settings: &'static str,
    pub help: &'static str,
    pub back: &'static str,
    pub quit: &'static str,
    pub suspend: &'static str,
    pub repaint: &'static str,
}

pub struct ProblemText {
    pub bad_move: fn(&MoveError) -> String,
    pub not_your_turn: &'static str,
    pub file: fn(&FileError) -> String,
    pub unknown_key: fn(&UnknownKey) -> String,
    /// Takes the reason.
    pub setting_not_saved: fn(&str) -> String,
    pub allowed: fn(Field) -> String,
    pub more_warnings: &'static str,
    pub too_small: &'static str,
    pub size_needed: fn(u16, u16) -> String,
}

impl Text {
    /// Safe to show, whatever a file or the player put into it.
    pub fn notice(&self, notice: &Notice) -> String {
        let problems = &self.problems;
        printable(&match notice {
            Notice::BadMove(error) => (problems.bad_move)(error),
            Notice::NotYourTurn => problems.not_your_turn.to_owned(),
            Notice::UnknownKey(key) => {
                format!("{}, {}", self.settings.title, (problems.unknown_key)(key))
            }
            Notice::SettingNotSaved(error) => (problems.setting_not_saved)(&(problems.file)(error)),
        })
    }

    /// An item's label, and the detail that stands beside it.
    pub fn menu_item(&self, item: MenuItem, app: &App) -> (&'static str, String) {
        let (menu, settings) = (&self.menu, app.settings());
        let detail = match (item, app.shelved()) {
            (MenuItem::Continue, Some(round)) => (menu.moves_so_far)(round.game.plies()),
            (MenuItem::Play, _) => (menu.versus)(settings.opponent, settings.difficulty),
            _ => String::new(),
        };
        ((menu.label)(item, settings.opponent.other()), detail)
    }

    /// One line for each kind of game that was finished.
    pub fn tally_lines(&self, tally: &Tally) -> Vec<String> {
        let kinds = [
            (tally.against_computer, self.score.against_computer_line),
            (tally.two_players, self.score.two_players_line),
        ];
        kinds
            .iter()
            .filter(|(score, _)| score.games() > 0)
            .map(|(score, line)| line(*score))
            .collect()
    }
}

/// What is special about a cell of the classic board.
enum Landmark {
    Centre,
    Corner,
    Edge,
}

fn landmark(cell: Cell, board: Board) -> Option<Landmark> {
    (board == Board::CLASSIC).then(|| match (cell.col(), cell.row()) {
        (1, 1) => Landmark::Centre,
        (1, _) | (_, 1) => Landmark::Edge,
        _ => Landmark::Corner,
    })
}
