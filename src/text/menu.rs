//! The menu.

use crate::ai::Difficulty;
use crate::app::MenuItem;
use crate::game::{Board, Rule, Variant};
use crate::settings::Opponent;

pub struct MenuText {
    /// Largest first. Each row holds three words with `|` between them.
    pub title_art: &'static [&'static str],
    pub tagline: fn(Variant) -> String,
    /// The card of every other board.
    pub more: &'static str,
    /// Follows the tagline of that card. Takes the key that leads to the next board.
    pub more_boards: fn(&str) -> String,
    /// Takes the level's name.
    pub next_level: fn(&str) -> String,
    /// The opponent is the one that [`MenuItem::PlayOther`] stands for.
    pub label: fn(MenuItem, Opponent) -> &'static str,
    /// In place of the label of a game against the computer, when that plays both sides.
    pub watch: &'static str,
    pub versus: fn(Opponent, Difficulty) -> String,
}

pub mod en {
    use super::*;
    use crate::text::names::en::{difficulty, goal};

    pub const TEXT: MenuText = MenuText {
        title_art: &[
            include_str!("../../assets/title.txt"),
            include_str!("../../assets/title-medium.txt"),
            include_str!("../../assets/title-small.txt"),
        ],
        tagline: |variant| match (variant.board(), variant.rule()) {
            (Board::CLASSIC, Rule::Normal) => "Three in a row wins.".into(),
            (Board::ULTIMATE, _) => "Three boards in a row win.".into(),
            (Board::GOMOKU, Rule::Normal) => "Five in a row wins, on 15x15.".into(),
            (board, _) => format!("{}x{}: {}", board.cols(), board.rows(), goal(variant)),
        },
        more: "More",
        more_boards: |key| format!(" More with {key}, any size or rule in Settings."),
        next_level: |level| format!("Next game's level: {level}."),
        label: |item, opponent| match (item, opponent) {
            (MenuItem::Continue, _) => "Continue",
            (MenuItem::Play, _) => "Play",
            (MenuItem::PlayOther, Opponent::Human) => "Two players",
            (MenuItem::PlayOther, Opponent::Computer) => "Against the computer",
            (MenuItem::Settings, _) => "Settings",
            (MenuItem::Statistics, _) => "Statistics",
            (MenuItem::Puzzles, _) => "Puzzles",
            (MenuItem::Analysis, _) => "Analysis",
            (MenuItem::Help, _) => "Help",
            (MenuItem::Quit, _) => "Quit",
        },
        watch: "Watch",
        versus: |opponent, level| match opponent {
            Opponent::Computer => format!("vs computer, {}", difficulty(level)),
            Opponent::Human => "two players".into(),
        },
    };
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{difficulty, goal};

    pub const TEXT: MenuText = MenuText {
        title_art: &[include_str!("../../assets/title-zh.txt")],
        tagline: |variant| match (variant.board(), variant.rule()) {
            (Board::CLASSIC, Rule::Normal) => "三子连线即胜".into(),
            (Board::ULTIMATE, _) => "三个小棋盘连成一线即胜".into(),
            (board, _) => format!("{}x{}：{}", board.cols(), board.rows(), goal(variant)),
        },
        more: "更多",
        more_boards: |key| format!("。按 {key} 换棋盘，大小和规则可在设置中更改"),
        next_level: |level| format!("下一局的难度：{level}。"),
        label: |item, opponent| match (item, opponent) {
            (MenuItem::Continue, _) => "继续对局",
            (MenuItem::Play, _) => "开始游戏",
            (MenuItem::PlayOther, Opponent::Human) => "双人对战",
            (MenuItem::PlayOther, Opponent::Computer) => "人机对战",
            (MenuItem::Settings, _) => "设置",
            (MenuItem::Statistics, _) => "战绩",
            (MenuItem::Puzzles, _) => "做题",
            (MenuItem::Analysis, _) => "分析棋谱",
            (MenuItem::Help, _) => "帮助",
            (MenuItem::Quit, _) => "退出",
        },
        watch: "观战",
        versus: |opponent, level| match opponent {
            Opponent::Computer => format!("人机对战，{}", difficulty(level)),
            Opponent::Human => "双人对战".into(),
        },
    };
}
