//! The review of a game. An estimate "looks" so, and only a proof "is" so.

use crate::ai::coach::{Mistake, Prospect, Severity, TurningPoint};
use crate::game::{Cell, Fate, Mark, Move};

pub struct ReviewText {
    pub reviewing: &'static str,
    /// Takes the moves shown, and the moves in all.
    pub step: fn(usize, usize) -> String,
    /// Takes whether to say whose move it was.
    pub mistake: fn(&Mistake, bool) -> String,
    /// Takes the mark that answers a mistake, and the reason for its move.
    pub refutation: fn(Mark, &str) -> String,
    /// What a proven mistake threw away, for the log.
    pub threw_away: fn(Fate) -> &'static str,
    pub turning_point: fn(&TurningPoint, bool) -> String,
    pub turned_at: fn(usize, Mark, Cell) -> String,
    /// Takes the percentages before and after.
    pub swing: fn(Mark, u16, u16) -> String,
    pub no_earlier_mistake: &'static str,
    pub no_later_mistake: &'static str,
    pub no_finished_game: &'static str,
}

pub mod en {
    use super::*;

    pub const TEXT: ReviewText = ReviewText {
        reviewing: "Reviewing the game",
        step: |shown, all| match shown {
            0 => "The start of the game.".into(),
            _ => format!("After move {shown} of {all}."),
        },
        mistake,
        refutation: |mark, reason| format!("Then {mark}'s {reason}."),
        threw_away: |had| if had == Fate::Win { "had a win" } else { "had a draw" },
        turning_point: |point, says_whose| match point {
            TurningPoint::Mistake(found) => mistake(found, says_whose),
            TurningPoint::LostAfter(Move { number, mark, cell }) => {
                format!("Move {number}: {mark} is lost after {cell}, by no one clear mistake.")
            }
            TurningPoint::WonFromTheStart(mark) => {
                format!("{mark} had a forced win from the start.")
            }
            TurningPoint::Flawless => "Neither side made a mistake.".into(),
            TurningPoint::NoneFound => "No clear mistake was found.".into(),
        },
        swing: |mark, had, got| format!("{mark}'s chances fell from about {had}% to {got}%."),
        turned_at: |number, mark, cell| {
            format!("The game turned on move {number}, {mark}'s {cell}.")
        },
        no_earlier_mistake: "No earlier mistake was found.",
        no_later_mistake: "No later mistake was found.",
        no_finished_game: "No game has been finished yet, and none was given.",
    };

    fn mistake(mistake: &Mistake, says_whose: bool) -> String {
        let Mistake { number, mark, played, better, .. } = mistake;
        let harm = match (mistake.got.fate(), mistake.severity) {
            (Some(Fate::Loss), _) => "loses",
            (Some(_), _) => "only draws",
            (None, Severity::Inaccuracy) => "looks inaccurate",
            (None, Severity::Mistake) => "looks like a mistake",
            (None, Severity::Blunder) => "looks like a blunder",
        };
        let good = match mistake.had {
            Prospect::Proven(Fate::Win) => "wins",
            Prospect::Proven(_) => "holds the draw",
            Prospect::Estimated(_) => "looks better",
        };
        let whose = if says_whose { format!("{mark}'s ") } else { String::new() };
        format!("Move {number}: {whose}{played} {harm}; {better} {good}.")
    }
}

pub mod zh {
    use super::*;

    pub const TEXT: ReviewText = ReviewText {
        reviewing: "正在复盘",
        step: |shown, all| match shown {
            0 => "开局。".into(),
            _ => format!("第 {shown} 手，共 {all} 手。"),
        },
        mistake,
        refutation: |mark, reason| format!("{mark} 接着{reason}。"),
        threw_away: |had| if had == Fate::Win { "错失胜机" } else { "本可守和" },
        turning_point: |point, says_whose| match point {
            TurningPoint::Mistake(found) => mistake(found, says_whose),
            TurningPoint::LostAfter(Move { number, mark, cell }) => {
                format!("第 {number} 手 {cell} 之后 {mark} 败局已定，但没有明显的败着。")
            }
            TurningPoint::WonFromTheStart(mark) => format!("{mark} 从开局起就有必胜下法。"),
            TurningPoint::Flawless => "双方都没有失误。".into(),
            TurningPoint::NoneFound => "没有找到明显的失误。".into(),
        },
        swing: |mark, had, got| format!("{mark} 的胜算从约 {had}% 降到 {got}%。"),
        turned_at: |number, mark, cell| format!("转折点是第 {number} 手，{mark} 的 {cell}。"),
        no_earlier_mistake: "前面没有发现失误。",
        no_later_mistake: "后面没有发现失误。",
        no_finished_game: "还没有下完的对局，也没有给出棋谱。",
    };

    fn mistake(mistake: &Mistake, says_whose: bool) -> String {
        let Mistake { number, mark, played, better, .. } = mistake;
        let harm = match (mistake.got.fate(), mistake.severity) {
            (Some(Fate::Loss), _) => "是败着",
            (Some(_), _) if mistake.is_proven() => "错失胜机",
            (Some(_), _) => "只能下成平局",
            (None, Severity::Inaccuracy) => "看来是缓手",
            (None, Severity::Mistake) => "看来是失误",
            (None, Severity::Blunder) => "看来是恶手",
        };
        let good = match mistake.had {
            Prospect::Proven(Fate::Win) => "可胜",
            Prospect::Proven(_) => "可守和",
            Prospect::Estimated(_) => "似乎更好",
        };
        let whose = if says_whose { format!("{mark} 的 ") } else { String::new() };
        format!("第 {number} 手 {whose}{played} {harm}，下 {better} {good}。")
    }
}
