//! The tally of this run, and the all-time record.

use std::time::Duration;

use crate::ai::puzzles::PuzzleKind;
use crate::app::{Score, Streak};

pub struct ScoreText {
    pub title: &'static str,
    /// Labels for won, lost and drawn.
    pub against_computer: [&'static str; 3],
    pub drawn: &'static str,
    pub against_computer_line: fn(Score) -> String,
    /// Takes both names, and the games as the first saw them.
    pub two_players_line: fn(&[String; 2], Score) -> String,
}

pub struct StatisticsText {
    pub title: &'static str,
    pub loading: &'static str,
    pub no_games: &'static str,
    /// What a star in the table means.
    pub assisted: &'static str,
    /// Takes the streaks of wins and of unbeaten games.
    pub streaks: fn(Streak, Streak) -> String,
    pub win_rate: &'static str,
    /// Takes the name of a game.
    pub puzzles_of: fn(&str) -> String,
    /// Labels for solved, unaided and failed.
    pub puzzle_counts: [&'static str; 3],
    pub puzzle_length: fn(PuzzleKind, u8) -> String,
    pub recent: &'static str,
    pub moves: fn(usize) -> String,
    pub age: fn(Duration) -> String,
}

pub mod en {
    use super::*;
    use crate::text::names::en::count;

    pub const SCORE: ScoreText = ScoreText {
        title: "Score this session",
        against_computer: ["Won", "Lost", "Drawn"],
        drawn: "Drawn",
        against_computer_line: |s| format!("Won {}, lost {}, drawn {}.", s.won, s.lost, s.drawn),
        two_players_line: |[first, second], s| {
            format!("{first} won {}, {second} won {}, drawn {}.", s.won, s.lost, s.drawn)
        },
    };

    pub const TEXT: StatisticsText = StatisticsText {
        title: "Statistics",
        loading: "Reading the history",
        no_games: "No finished games yet.",
        assisted: "* With hints, values or undo",
        streaks: |wins, unbeaten| {
            let streak = |streak: Streak| format!("{} (best {})", streak.current, streak.best);
            format!("Winning streak {}. Unbeaten streak {}.", streak(wins), streak(unbeaten))
        },
        win_rate: "Win rate",
        puzzles_of: |game| format!("Puzzles: {game}"),
        puzzle_counts: ["Solved", "Unaided", "Failed"],
        puzzle_length: |kind, moves| match kind {
            PuzzleKind::Win => format!("Win in {moves}"),
            PuzzleKind::Defend => format!("Stop a win in {moves}"),
        },
        recent: "Recent games",
        moves: |moves| count(moves, "move"),
        age: |age| match age.as_secs() as usize / 60 {
            0 => "just now".into(),
            minutes @ 1..60 => format!("{minutes} min ago"),
            minutes @ 60..1440 => format!("{} ago", count(minutes / 60, "hour")),
            minutes => format!("{} ago", count(minutes / 1440, "day")),
        },
    };
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::tidy;

    pub const SCORE: ScoreText = ScoreText {
        title: "本次比分",
        against_computer: ["胜", "负", "和"],
        drawn: "和棋",
        against_computer_line: |s| format!("{} 胜，{} 负，{} 和。", s.won, s.lost, s.drawn),
        two_players_line: |[first, second], s| {
            tidy(format!("{first} 胜 {} 局，{second} 胜 {} 局，和 {} 局。", s.won, s.lost, s.drawn))
        },
    };

    pub const TEXT: StatisticsText = StatisticsText {
        title: "战绩",
        loading: "正在读取对局记录",
        no_games: "还没有下完的对局。",
        assisted: "* 用过提示、形势或悔棋",
        streaks: |wins, unbeaten| {
            let streak =
                |streak: Streak| format!("{} 局（最多 {} 局）", streak.current, streak.best);
            format!("连胜 {}，连续不败 {}。", streak(wins), streak(unbeaten))
        },
        win_rate: "胜率",
        puzzles_of: |game| format!("做题：{game}"),
        puzzle_counts: ["解出", "独立", "做错"],
        puzzle_length: |kind, moves| match kind {
            PuzzleKind::Win => format!("{moves} 步胜"),
            PuzzleKind::Defend => format!("防 {moves} 步杀"),
        },
        recent: "最近对局",
        moves: |moves| format!("{moves} 手"),
        age: |age| match age.as_secs() / 60 {
            0 => "刚刚".into(),
            minutes @ 1..60 => format!("{minutes} 分钟前"),
            minutes @ 60..1440 => format!("{} 小时前", minutes / 60),
            minutes => format!("{} 天前", minutes / 1440),
        },
    };
}
