//! The all-time record.

use std::time::Duration;

use crate::app::Streak;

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

pub mod en {
    use super::*;
    use crate::text::names::en::count;

    pub const TEXT: StatisticsText = StatisticsText {
        title: "Statistics",
        loading: "Reading the history",
        no_games: "No finished games yet.",
        unassisted: "Against the computer: ",
        assisted: "With hints, values or undo (*): ",
        two_players: "Two players: ",
        streaks: |wins, unbeaten| {
            let streak = |streak: Streak| format!("{} (best {})", streak.current, streak.best);
            format!("Winning streak {}. Unbeaten streak {}.", streak(wins), streak(unbeaten))
        },
        by_board: "By board and level",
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

    pub const TEXT: StatisticsText = StatisticsText {
        title: "战绩",
        loading: "正在读取对局记录",
        no_games: "还没有下完的对局。",
        unassisted: "人机对战：",
        assisted: "用过提示、形势或悔棋（*）：",
        two_players: "双人对战：",
        streaks: |wins, unbeaten| {
            let streak =
                |streak: Streak| format!("{} 局（最多 {} 局）", streak.current, streak.best);
            format!("连胜 {}，连续不败 {}。", streak(wins), streak(unbeaten))
        },
        by_board: "按棋盘和难度",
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
