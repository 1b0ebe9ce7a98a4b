//! Every sentence that a player reads.
//!
//! A language is one value of [`Text`], so a sentence that it lacks is a compile error.

mod compose;
mod en;
pub mod statistics;
mod zh;

pub use en::ENGLISH;

use std::time::Duration;

use crate::ai::coach::{Mistake, TurningPoint, Why};
use crate::ai::{Choice, Difficulty, Value};
use crate::app::{MenuItem, Row, Score, Seats, Streak};
use crate::game::{Board, Cell, Destination, Fate, Mark, MoveError, Outcome, Position, Rule};
use crate::settings::{Environment, Field, FileError, Language, Opponent, Settings, UnknownKey};

pub struct Text {
    pub game_name: fn(Board) -> String,
    /// A label and its value.
    pub labelled: fn(&str, &str) -> String,
    /// Some words and a remark on them.
    pub with_aside: fn(&str, &str) -> String,
    pub rule: fn(Rule) -> &'static str,
    pub difficulty: fn(Difficulty) -> &'static str,
    pub menu: MenuText,
    pub play: PlayText,
    pub coach: CoachText,
    pub score: ScoreText,
    pub statistics: StatisticsText,
    pub hints: HintText,
    pub settings: SettingsText,
    pub help: HelpText,
    pub plain: PlainText,
    pub problems: ProblemText,
}

pub struct MenuText {
    /// Largest first. Each row holds three words with `|` between them.
    pub title_art: &'static [&'static str],
    pub tagline: fn(Board, Rule) -> String,
    /// The opponent is the one that [`MenuItem::PlayOther`] stands for.
    pub label: fn(MenuItem, Opponent) -> &'static str,
    pub versus: fn(Opponent, Difficulty) -> String,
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
    pub play_in: fn(Destination) -> String,
    pub replaces_kept_game: &'static str,
    pub prompt: &'static str,
    pub how_to_type: &'static str,
    pub abandon: &'static str,
}

pub struct CoachText {
    pub looking: &'static str,
    pub hint: fn(Cell, Why) -> String,
    /// A move's value for its player, with the winner's moves left: the longest form first, and
    /// the last one character wide.
    pub value: fn(Fate, Option<u16>) -> [String; 3],
    pub candidate: [&'static str; 3],
    pub legend: &'static str,
    pub reviewing: &'static str,
    /// Takes the moves shown, and the moves in all.
    pub step: fn(usize, usize) -> String,
    pub mistake: fn(&Mistake) -> String,
    /// What a mistake threw away, for the log.
    pub threw_away: fn(Fate) -> &'static str,
    pub turning_point: fn(TurningPoint) -> String,
}

pub struct StatisticsText {
    pub title: &'static str,
    pub loading: &'static str,
    pub no_games: &'static str,
    /// Each of these three leads into a score.
    pub unassisted: &'static str,
    pub assisted: &'static str,
    pub two_players: &'static str,
    /// Takes the streaks of wins and of unbeaten games.
    pub streaks: fn(Streak, Streak) -> String,
    pub by_board: &'static str,
    pub recent: &'static str,
    pub moves: fn(usize) -> String,
    pub age: fn(Duration) -> String,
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
    pub arrow_keys: &'static str,
    pub move_cursor: &'static str,
    pub place: &'static str,
    pub cell: &'static str,
    pub select: &'static str,
    pub choose: &'static str,
    pub change: &'static str,
    pub scroll: &'static str,
    pub type_move: &'static str,
    pub new_game: &'static str,
    pub hint: &'static str,
    pub values: &'static str,
    pub undo: &'static str,
    pub redo: &'static str,
    pub step: &'static str,
    pub play_on: &'static str,
    pub review: &'static str,
    pub page: &'static str,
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
    pub preview: &'static str,
    pub label: fn(Row) -> &'static str,
    pub value: fn(Row, &Settings) -> String,
    pub explanation: fn(Row, &Settings) -> String,
    /// The value and the explanation of a row that the board leaves no choice in.
    pub fixed: fn(&str) -> String,
    pub why_fixed: &'static str,
    pub from_next_game: &'static str,
}

pub struct HelpText {
    pub title: &'static str,
    /// With what the screen's markings mean.
    pub rules: fn(Board, Rule) -> String,
    pub mouse: &'static str,
    pub move_cursor: &'static str,
    pub place: &'static str,
    pub place_by_digit: &'static str,
    pub hint: &'static str,
    pub values: &'static str,
    pub undo: &'static str,
    pub redo: &'static str,
    pub step: &'static str,
    pub ends: &'static str,
    pub play_on: &'static str,
    pub type_move: &'static str,
    pub new_game: &'static str,
    pub settings: &'static str,
    pub help: &'static str,
    pub back: &'static str,
    pub quit: &'static str,
    pub suspend: &'static str,
    pub repaint: &'static str,
}

pub struct PlainText {
    pub menu_prompt: &'static str,
    pub setting_prompt: &'static str,
    /// Takes the mark to move, and whether it is "you" against the computer.
    pub move_prompt: fn(Mark, bool) -> String,
    pub how_to_move: &'static str,
    pub rules: fn(Board, Rule) -> String,
    pub help: &'static str,
    pub computer_played: fn(Cell) -> String,
    pub undone: &'static str,
    pub no_game: &'static str,
    pub candidates: &'static str,
    pub not_a_choice: &'static str,
    pub too_long: &'static str,
    pub not_utf8: &'static str,
}

pub struct ProblemText {
    pub bad_move: fn(&MoveError) -> String,
    pub not_your_turn: &'static str,
    pub nothing_to_undo: &'static str,
    pub nothing_to_redo: &'static str,
    pub step_back_first: &'static str,
    pub file: fn(&FileError) -> String,
    /// Takes the place where the key was found.
    pub unknown_key: fn(&str, &UnknownKey) -> String,
    /// Takes the reason.
    pub setting_not_saved: fn(&str) -> String,
    pub games_not_saved: fn(&str) -> String,
    /// Takes the file's new name, and whether a newer version wrote it.
    pub save_set_aside: fn(&str, bool) -> String,
    /// Takes how many there are, and the number of the first.
    pub skipped_lines: fn(usize, usize) -> String,
    /// Which values a setting takes.
    pub takes: fn(Field) -> String,
    pub more_warnings: &'static str,
    pub too_small: &'static str,
    pub size_needed: fn(u16, u16) -> String,
}

/// The picture that a board's rules speak of. Most have none.
pub fn rules_picture(board: Board) -> &'static str {
    if board == Board::ULTIMATE { include_str!("../../assets/ultimate-help.txt") } else { "" }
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
