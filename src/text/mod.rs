//! Every sentence that a player reads.
//!
//! A language is one value of [`Text`], so a sentence that it lacks is a compile error. Each topic
//! has a file, which holds its fields and then its sentences in each language.

mod advice;
mod coach;
mod compose;
mod exchange;
mod help;
mod learning;
mod lessons;
mod levels;
mod menu;
mod names;
mod online;
mod opening;
mod plain;
mod play;
mod problems;
mod puzzles;
pub mod report;
mod review;
mod settings;
pub mod solution;
mod statistics;
mod story;
mod study;
mod tactics;
mod verbs;

pub use help::{example_cell, rules_picture};
pub use names::clock_face;
pub use opening::Swap2Words;
pub use review::ReviewWords;

use crate::ai::Difficulty;
use crate::game::{Board, Foul, Rule};

pub struct Text {
    pub game_name: fn(Board) -> String,
    /// A label and its value.
    pub labelled: fn(&str, &str) -> String,
    /// Some words and a remark on them.
    pub with_aside: fn(&str, &str) -> String,
    /// The names of X and O on a stones board.
    colours: [&'static str; 2],
    pub foul: fn(Foul) -> &'static str,
    pub rule: fn(Rule) -> &'static str,
    pub difficulty: fn(Difficulty) -> &'static str,
    pub levels: levels::LevelText,
    pub menu: menu::MenuText,
    pub play: play::PlayText,
    pub online: online::OnlineText,
    pub opening: opening::OpeningText,
    pub coach: coach::CoachText,
    pub tactics: tactics::TacticsText,
    pub exchange: exchange::ExchangeText,
    pub study: study::StudyText,
    pub puzzles: puzzles::PuzzleText,
    pub review: review::ReviewText,
    pub learning: learning::LearningText,
    pub lessons: lessons::LessonText,
    pub story: story::StoryText,
    pub score: statistics::ScoreText,
    pub statistics: statistics::StatisticsText,
    pub verbs: verbs::VerbText,
    pub settings: settings::SettingsText,
    pub help: help::HelpText,
    pub plain: plain::PlainText,
    pub problems: problems::ProblemText,
}

/// Its sentences are all ASCII, so that they show on any terminal.
pub static ENGLISH: Text = Text {
    game_name: |board| match board {
        Board::CLASSIC => "Tic-tac-toe".into(),
        Board::GOMOKU => "Gomoku".into(),
        Board::ULTIMATE => "Ultimate".into(),
        _ => {
            format!("{}x{}, {} in a row", board.cols(), board.rows(), names::en::numeral(board.k()))
        }
    },
    labelled: |label, value| format!("{label}: {value}"),
    with_aside: |words, aside| format!("{words} ({aside})"),
    colours: ["Black", "White"],
    foul: names::en::foul,
    rule: names::en::rule,
    difficulty: names::en::difficulty,
    levels: levels::en::TEXT,
    menu: menu::en::TEXT,
    play: play::en::TEXT,
    online: online::en::TEXT,
    opening: opening::en::TEXT,
    coach: coach::en::TEXT,
    tactics: tactics::en::TEXT,
    exchange: exchange::en::TEXT,
    study: study::en::TEXT,
    puzzles: puzzles::en::TEXT,
    review: review::en::TEXT,
    learning: learning::en::TEXT,
    lessons: lessons::en::TEXT,
    story: story::en::TEXT,
    statistics: statistics::en::TEXT,
    score: statistics::en::SCORE,
    verbs: verbs::en::TEXT,
    settings: settings::en::TEXT,
    help: help::en::TEXT,
    plain: plain::en::TEXT,
    problems: problems::en::TEXT,
};

/// Simplified Chinese. It avoids punctuation whose width differs between terminals.
pub static CHINESE: Text = Text {
    game_name: |board| match (board, board.k()) {
        (Board::CLASSIC, _) => "井字棋".into(),
        (Board::GOMOKU, _) => "五子棋".into(),
        (Board::ULTIMATE, _) => "终极井字棋".into(),
        (_, k) => format!("{}x{} {}子棋", board.cols(), board.rows(), names::zh::numeral(k)),
    },
    labelled: |label, value| format!("{label}：{value}"),
    with_aside: |words, aside| format!("{words}（{aside}）"),
    colours: ["黑方", "白方"],
    foul: names::zh::foul,
    rule: names::zh::rule,
    difficulty: names::zh::difficulty,
    levels: levels::zh::TEXT,
    menu: menu::zh::TEXT,
    play: play::zh::TEXT,
    online: online::zh::TEXT,
    opening: opening::zh::TEXT,
    coach: coach::zh::TEXT,
    tactics: tactics::zh::TEXT,
    exchange: exchange::zh::TEXT,
    study: study::zh::TEXT,
    puzzles: puzzles::zh::TEXT,
    review: review::zh::TEXT,
    learning: learning::zh::TEXT,
    lessons: lessons::zh::TEXT,
    story: story::zh::TEXT,
    statistics: statistics::zh::TEXT,
    score: statistics::zh::SCORE,
    verbs: verbs::zh::TEXT,
    settings: settings::zh::TEXT,
    help: help::zh::TEXT,
    plain: plain::zh::TEXT,
    problems: problems::zh::TEXT,
};
