//! Hints, values and the review.

use crate::ai::coach::{Mistake, TurningPoint, Why};
use crate::game::{Cell, Fate};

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

pub mod en {
    use super::*;
    use crate::text::names::en::count;

    pub const TEXT: CoachText = CoachText {
        looking: "Looking for a hint",
        hint,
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
        candidate: ["good?", "?", "?"],
        legend: "W win, D draw, L loss, ? estimate",
        reviewing: "Reviewing the game",
        step: |shown, all| match shown {
            0 => "The start of the game.".into(),
            _ => format!("After move {shown} of {all}."),
        },
        mistake,
        threw_away: |had| if had == Fate::Win { "had a win" } else { "had a draw" },
        turning_point: |point| match point {
            TurningPoint::Mistake(found) => mistake(&found),
            TurningPoint::LostAfter { number, played, looks_better } => {
                let advice =
                    looks_better.map(|cell| format!("; {cell} looks better")).unwrap_or_default();
                format!("Move {number}: lost after {played}. No mistake was proven{advice}.")
            }
            TurningPoint::WonFromTheStart(mark) => {
                format!("{mark} had a forced win from the start.")
            }
            TurningPoint::Flawless => "Neither side made a mistake.".into(),
            TurningPoint::NoneFound => "No proven mistake was found.".into(),
        },
    };

    fn hint(cell: Cell, why: Why) -> String {
        let why = match why {
            Why::WinsNow => "wins now".into(),
            Why::Blocks => "blocks the line".into(),
            Why::Forks => "makes two threats at once".into(),
            Why::BlocksInVain => "blocks one line, but the other wins".into(),
            Why::StopsFork { by_threat, proven } => {
                let how = if by_threat { " by making a threat" } else { "" };
                format!("stops a fork{how}{}", if proven { "" } else { ", but is unproven" })
            }
            Why::WinsIn(Some(moves)) => format!("wins in {}", count(moves.into(), "move")),
            Why::WinsIn(None) => "wins by force".into(),
            Why::HoldsDraw => "holds the draw".into(),
            Why::LosesIn(Some(_)) => "holds out longest, but the game is lost".into(),
            Why::LosesIn(None) => "is the best try, but the game is lost".into(),
            Why::Unproven => "is the best found, but unproven".into(),
        };
        format!("Hint: {cell} {why}.")
    }

    fn mistake(Mistake { number, played, better, had, got }: &Mistake) -> String {
        let harm = if *got == Fate::Loss { "loses" } else { "only draws" };
        let good = if *had == Fate::Win { "wins" } else { "holds the draw" };
        format!("Move {number}: {played} {harm}; {better} {good}.")
    }
}

pub mod zh {
    use super::*;

    pub const TEXT: CoachText = CoachText {
        looking: "正在寻找好棋",
        hint,
        value: |fate, moves| {
            let (word, sign) = match fate {
                Fate::Win => ("胜", "+"),
                Fate::Draw => ("平", "="),
                Fate::Loss => ("负", "-"),
            };
            match moves.filter(|&moves| moves > 0) {
                Some(moves) => [format!("{moves} 步{word}"), format!("{sign}{moves}"), sign.into()],
                None => [word, sign, sign].map(String::from),
            }
        },
        candidate: ["候选", "?", "?"],
        legend: "+ 胜，= 平，- 负，? 估算",
        reviewing: "正在复盘",
        step: |shown, all| match shown {
            0 => "开局。".into(),
            _ => format!("第 {shown} 手，共 {all} 手。"),
        },
        mistake,
        threw_away: |had| if had == Fate::Win { "错失胜机" } else { "本可守和" },
        turning_point: |point| match point {
            TurningPoint::Mistake(found) => mistake(&found),
            TurningPoint::LostAfter { number, played, looks_better } => {
                let advice =
                    looks_better.map(|cell| format!("，{cell} 看来更好")).unwrap_or_default();
                format!("第 {number} 手 {played} 之后败局已定。未能证实败着{advice}。")
            }
            TurningPoint::WonFromTheStart(mark) => format!("{mark} 从开局起就有必胜下法。"),
            TurningPoint::Flawless => "双方都没有失误。".into(),
            TurningPoint::NoneFound => "没有找到可以证实的失误。".into(),
        },
    };

    fn hint(cell: Cell, why: Why) -> String {
        let why = match why {
            Why::WinsNow => "一步获胜".into(),
            Why::Blocks => "挡住对方的连线".into(),
            Why::Forks => "形成双杀".into(),
            Why::BlocksInVain => "能挡住一条线，但挡不住另一条".into(),
            Why::StopsFork { by_threat, proven } => {
                let how = if by_threat { "抢先进攻，" } else { "" };
                format!("{how}防住对方的双杀{}", if proven { "" } else { "，但未经证实" })
            }
            Why::WinsIn(Some(moves)) => format!("{moves} 步之内必胜"),
            Why::WinsIn(None) => "必胜".into(),
            Why::HoldsDraw => "可以守和".into(),
            Why::LosesIn(Some(_)) => "撑得最久，但败局已定".into(),
            Why::LosesIn(None) => "最为顽强，但败局已定".into(),
            Why::Unproven => "目前看来最好，但未经证实".into(),
        };
        format!("提示：下 {cell}，{why}。")
    }

    fn mistake(Mistake { number, played, better, had, got }: &Mistake) -> String {
        let harm = if *got == Fate::Loss { "是败着" } else { "错失胜机" };
        let good = if *had == Fate::Win { "可胜" } else { "可守和" };
        format!("第 {number} 手 {played} {harm}，下 {better} {good}。")
    }
}
