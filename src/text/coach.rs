//! Hints and values.

use crate::ai::Chance;
use crate::ai::coach::Why;
use crate::game::{Cell, Fate};

pub struct CoachText {
    pub looking: &'static str,
    /// Takes a move's reason.
    pub hint: fn(&str) -> String,
    /// A move, why it is good, and clauses on what it does.
    pub reason: fn(Cell, Why, Vec<String>) -> String,
    pub line: &'static str,
    /// A move's value for its player, with the winner's moves left: the longest form first, and
    /// the last one character wide.
    pub value: fn(Fate, Option<u16>) -> [String; 3],
    /// What the values in the cells mean. Takes the side that is to move, and the signs in use.
    pub legend: fn(&str, &[&str]) -> String,
    /// Each sign that may stand in a cell, and what it means.
    pub signs: [&'static str; 5],
    /// The same, for a board on which only the best moves are marked.
    pub ranks_legend: fn(&str) -> String,
    pub best_for: fn(&str) -> String,
    pub chances: &'static str,
    pub about: fn(Chance) -> String,
    /// In place of the chance of a move that no search has judged.
    pub unknown: &'static str,
    /// How a position is proven to end: with this winner, or else `drawn`.
    pub wins: fn(&str) -> String,
    pub drawn: &'static str,
}

pub mod en {
    use super::*;
    use crate::text::names::en::{all_of, count};

    pub const TEXT: CoachText = CoachText {
        looking: "Looking for a hint",
        hint: |reason| format!("Hint: {reason}."),
        reason,
        line: "Line",
        value: |fate, moves| {
            let (word, letter) = match fate {
                Fate::Win => ("win", "W"),
                Fate::Draw => ("draw", "D"),
                Fate::Loss => ("loss", "L"),
            };
            match moves.filter(|&moves| moves > 0) {
                Some(moves) => {
                    [format!("{word} in {moves}"), format!("{letter}{moves}"), letter.into()]
                }
                None => [word, letter, letter].map(String::from),
            }
        },
        legend: |side, signs| match signs {
            [] => format!("For {side}: where each move leads"),
            _ => format!("For {side}: {}", signs.join(", ")),
        },
        signs: ["W win", "D draw", "L loss", "% chance", "? unknown"],
        ranks_legend: |side| format!("Marked: {side}'s best moves. % is the chance."),
        best_for: |side| format!("Best for {side}"),
        chances: "Chances",
        about: |chance| format!("about {}%", chance.percent()),
        unknown: "unknown",
        wins: |side| format!("{side} wins"),
        drawn: "Draw",
    };

    fn reason(cell: Cell, why: Why, mut clauses: Vec<String>) -> String {
        clauses.extend(match why {
            Why::WinsNow => Some("wins now".into()),
            Why::Blocks => Some("blocks the line".into()),
            Why::Forks => Some("makes two threats at once".into()),
            Why::BlocksInVain => Some("blocks one line, but the other wins".into()),
            Why::StopsFork { by_threat: false } => Some("stops a fork".into()),
            Why::StopsFork { by_threat: true } => Some("stops a fork with a threat".into()),
            Why::WinsIn(Some(moves)) => Some(format!("wins in {}", count(moves.into(), "move"))),
            Why::WinsIn(None) => Some("wins by force".into()),
            Why::HoldsDraw => Some("holds the draw".into()),
            Why::Loses { .. } | Why::Estimated(_) | Why::Unknown if !clauses.is_empty() => None,
            Why::Loses { is_slowest: true } => Some("holds out longest".into()),
            Why::Loses { is_slowest: false } => Some("is the best try".into()),
            Why::Estimated(_) => Some("looks best".into()),
            Why::Unknown => Some("is worth a try".into()),
        });
        let rider = match why {
            Why::Loses { .. } => ", but the game is lost".into(),
            Why::Estimated(chance) => format!(" (about {}%)", chance.percent()),
            _ => String::new(),
        };
        format!("{cell} {}{rider}", all_of(&clauses))
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::tidy;

    pub const TEXT: CoachText = CoachText {
        looking: "正在寻找好棋",
        hint: |reason| format!("提示：{reason}。"),
        reason,
        line: "变化",
        value: |fate, moves| {
            let (word, sign) = match fate {
                Fate::Win => ("胜", "+"),
                Fate::Draw => ("和", "="),
                Fate::Loss => ("负", "-"),
            };
            match moves.filter(|&moves| moves > 0) {
                Some(moves) => [format!("{moves} 步{word}"), format!("{sign}{moves}"), sign.into()],
                None => [word, sign, sign].map(String::from),
            }
        },
        legend: |side, signs| match signs {
            [] => tidy(format!("格内是 {side} 下在那里的结果")),
            _ => tidy(format!("对 {side} 而言：{}", signs.join("，"))),
        },
        signs: ["+ 胜", "= 和", "- 负", "% 胜算", "? 未知"],
        ranks_legend: |side| tidy(format!("棋盘上标出了 {side} 的好棋，% 是胜算。")),
        best_for: |side| tidy(format!("{side} 的好棋")),
        chances: "形势",
        about: |chance| format!("约 {}%", chance.percent()),
        unknown: "未知",
        wins: |side| tidy(format!("{side} 胜")),
        drawn: "和棋",
    };

    fn reason(cell: Cell, why: Why, mut clauses: Vec<String>) -> String {
        let is_bare = clauses.is_empty();
        clauses.extend(match why {
            Why::WinsNow => Some("一步获胜".into()),
            Why::Blocks => Some("挡住对方的连线".into()),
            Why::Forks => Some("形成双杀".into()),
            Why::BlocksInVain => Some("能挡住一条线，但挡不住另一条".into()),
            Why::StopsFork { by_threat: false } => Some("防住对方的双杀".into()),
            Why::StopsFork { by_threat: true } => Some("抢先进攻，防住对方的双杀".into()),
            Why::WinsIn(Some(moves)) => Some(format!("{moves} 步之内必胜")),
            Why::WinsIn(None) => Some("必胜".into()),
            Why::HoldsDraw => Some("可以守和".into()),
            Why::Loses { .. } if !is_bare => Some("但败局已定".into()),
            Why::Loses { is_slowest: true } => Some("撑得最久，但败局已定".into()),
            Why::Loses { is_slowest: false } => Some("最为顽强，但败局已定".into()),
            Why::Estimated(chance) if is_bare => {
                Some(format!("看来最好，胜算约 {}%", chance.percent()))
            }
            Why::Estimated(chance) => Some(format!("胜算约 {}%", chance.percent())),
            Why::Unknown => is_bare.then(|| "值得一试".into()),
        });
        format!("下 {cell}，{}", clauses.join("，"))
    }
}
