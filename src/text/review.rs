//! The review of a game. An estimate "looks" so, and only a proof "is" so.

use itertools::Itertools;

use super::Text;
use super::names::Who;
use crate::ai::coach::{Hint, Mistake, Prospect, Review, Severity, TurningPoint, Why};
use crate::app::Seats;
use crate::game::{Cell, Fate, Game, Mark, Position};

pub struct ReviewText {
    pub title: &'static str,
    pub reviewing: &'static str,
    pub still_running: &'static str,
    pub leave: &'static str,
    /// Takes the moves shown, and the moves in all.
    pub step: fn(usize, usize) -> String,
    pub mistake: fn(Who, &Mistake) -> String,
    /// Takes the side that answers a mistake, and the reason for its move.
    pub refutation: fn(Who, &str) -> String,
    /// Takes the reason for a better move.
    pub instead: fn(&str) -> String,
    /// Takes the opponent's best answer, where nothing more can be said of it.
    pub answer: fn(Who, Cell) -> String,
    /// Takes a mistake, and the play by which it loses.
    pub losing_line: fn(Cell, &str) -> String,
    /// Takes both sides, each with its percentage.
    pub accuracy: fn([(Who, u8); 2]) -> String,
    /// `turned_at` and `lost_after` take a move, with its number.
    pub turned_at: fn(usize, Who, Cell) -> String,
    pub lost_after: fn(usize, Who, Cell) -> String,
    pub won_from_the_start: fn(Who) -> String,
    pub flawless: &'static str,
    pub none_found: &'static str,
    /// Takes the prospects before and after.
    pub swing: fn(Who, Prospect, Prospect) -> String,
    pub no_earlier_mistake: &'static str,
    pub no_later_mistake: &'static str,
    pub no_finished_game: &'static str,
}

/// Puts the review of one game into words.
pub struct ReviewWords<'a> {
    pub text: &'a Text,
    pub game: &'a Game,
    pub review: &'a Review,
    pub seats: Option<Seats>,
}

impl Text {
    /// What a move does, unless all that there is to say is its chance.
    pub(super) fn reason_on_the_board(&self, position: &Position, hint: &Hint) -> Option<String> {
        match hint.why {
            Why::Estimated(_) | Why::Unknown if hint.motifs.is_empty() => None,
            Why::Estimated(_) => {
                Some(self.reason(position, &Hint { why: Why::Unknown, ..hint.clone() }))
            }
            _ => Some(self.reason(position, hint)),
        }
    }

    /// How the side to move answers a move that was not the best.
    pub(super) fn answer(&self, position: &Position, who: Who, answer: &Hint) -> String {
        match self.reason_on_the_board(position, answer) {
            Some(reason) => (self.review.refutation)(who, &reason),
            None => (self.review.answer)(who, answer.cell),
        }
    }
}

impl ReviewWords<'_> {
    pub fn mistake(&self, mistake: &Mistake) -> String {
        let (story, who) = (&self.text.story, self.who(mistake.mark));
        match &mistake.lesson {
            Some(lesson) => {
                (story.headline)(mistake.number, who, &(story.slip)(lesson.slip, self.k()))
            }
            None => (self.text.review.mistake)(who, mistake),
        }
    }

    /// Why a mistake fails: its lesson, how it loses, or else what the better move would have done.
    pub fn why(&self, mistake: &Mistake) -> Option<String> {
        let (text, game, number) = (self.text, self.game, mistake.number);
        if let Some(lesson) = &mistake.lesson {
            return Some((text.story.explanation)(lesson.slip, mistake.better.cell, self.k()));
        }
        let instead = text.reason_on_the_board(game.after(number - 1), &mistake.better);
        let instead = instead.map(|reason| (text.review.instead)(&reason));
        let answer = (mistake.refutation.as_ref())
            .map(|answer| text.answer(game.after(number), self.who(!mistake.mark), answer));
        if mistake.got.fate() == Some(Fate::Loss) { answer.or(instead) } else { instead.or(answer) }
    }

    /// `None` until the review is complete, and where a side had no move to judge.
    pub fn accuracy(&self) -> Option<String> {
        let of = |mark| Some((self.who(mark), (100.0 * self.review.accuracy[mark]?).round() as u8));
        let both = [of(Mark::X)?, of(Mark::O)?];
        self.review.is_complete().then(|| (self.text.review.accuracy)(both))
    }

    /// `None` until the review is complete.
    pub fn turning_point(&self) -> Option<String> {
        let text = &self.text.review;
        Some(match self.review.turning_point.as_ref()? {
            TurningPoint::Mistake(it) => (text.turned_at)(it.number, self.who(it.mark), it.played),
            TurningPoint::LostAfter(it) => (text.lost_after)(it.number, self.who(it.mark), it.cell),
            TurningPoint::WonFromTheStart(mark) => (text.won_from_the_start)(self.who(*mark)),
            TurningPoint::Flawless => text.flawless.into(),
            TurningPoint::NoneFound => text.none_found.into(),
        })
    }

    /// Each mistake with its reasons, the accuracies, and last the turning point.
    pub fn report(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for mistake @ Mistake { mark, had, got, .. } in &self.review.mistakes {
            lines.push(format!("{:2} {}", mistake.severity.sign(), self.mistake(mistake)));
            let swing = (self.text.review.swing)(self.who(*mark), *had, *got);
            let line =
                mistake.refutation.as_ref().map_or(&[][..], |refutation| &refutation.winning_line);
            let losing_line =
                || (self.text.review.losing_line)(mistake.played, &line.iter().join(" "));
            let reasons = [
                (!mistake.is_proven()).then_some(swing),
                self.why(mistake),
                (line.len() > 1).then(losing_line),
            ];
            lines.extend(reasons.into_iter().flatten().map(|reason| format!("   {reason}")));
        }
        lines.extend(self.accuracy());
        lines.extend(self.turning_point());
        lines
    }

    fn k(&self) -> u8 {
        self.game.position().board().k()
    }

    fn who(&self, mark: Mark) -> Who {
        self.text.who(self.game.position().board(), mark, self.seats)
    }
}

pub mod en {
    use super::*;
    use crate::text::names::en::{capitalised, name, whose};

    pub const TEXT: ReviewText = ReviewText {
        title: "Review",
        reviewing: "Reviewing the game",
        step: |shown, all| match shown {
            0 => "The start of the game.".into(),
            _ => format!("After move {shown} of {all}."),
        },
        mistake,
        refutation: |who, reason| format!("Then {} {reason}.", whose(who)),
        instead: |reason| format!("Instead, {reason}."),
        losing_line: |played, line| format!("How {played} loses: {line}"),
        answer: |who, cell| capitalised(format!("{} best answer is {cell}.", whose(who))),
        accuracy: |[(x, of_x), (o, of_o)]| {
            format!("Accuracy: {} {of_x}%, {} {of_o}%.", name(x), name(o))
        },
        turned_at: |number, who, cell| {
            format!("The game turned on move {number}, {} {cell}.", whose(who))
        },
        lost_after: |number, who, cell| {
            format!(
                "Move {number}: after {} {cell} the game was lost, but no better move was found.",
                whose(who)
            )
        },
        won_from_the_start: |who| {
            capitalised(format!("{} had a forced win from the start.", name(who)))
        },
        flawless: "Neither side made a mistake.",
        none_found: "No clear mistake was found.",
        swing: |who, had, got| {
            let (had, got) = (prospect(had), prospect(got));
            capitalised(format!("{} chances fell from {had} to {got}.", whose(who)))
        },
        no_earlier_mistake: "No earlier mistake was found.",
        no_later_mistake: "No later mistake was found.",
        still_running: "The review is still running.",
        leave: "Leave this review, and play again?",
        no_finished_game: "No game has been finished yet.",
    };

    fn prospect(prospect: Prospect) -> String {
        match prospect {
            Prospect::Proven(Fate::Win) => "a forced win".into(),
            Prospect::Proven(Fate::Draw) => "a draw".into(),
            Prospect::Proven(Fate::Loss) => "a forced loss".into(),
            Prospect::Estimated(chance) => format!("about {}%", chance.percent()),
        }
    }

    fn mistake(who: Who, mistake: &Mistake) -> String {
        let Mistake { number, played, better: Hint { cell: better, .. }, .. } = mistake;
        let harm = match (mistake.got.fate(), mistake.severity) {
            (Some(Fate::Loss), _) => "loses",
            (Some(_), _) => "only draws",
            (None, Severity::Inaccuracy) => "looks inaccurate",
            (None, Severity::Mistake) => "looks like a mistake",
            (None, Severity::Blunder) => "looks like a blunder",
        };
        let good = match mistake.had {
            Prospect::Proven(Fate::Win) => "wins",
            Prospect::Proven(Fate::Draw) => "holds the draw",
            Prospect::Proven(Fate::Loss) => "holds out longer",
            Prospect::Estimated(_) => "looks better",
        };
        format!("Move {number}: {} {played} {harm}; {better} {good}.", whose(who))
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{name, tidy};

    pub const TEXT: ReviewText = ReviewText {
        title: "复盘",
        reviewing: "正在复盘",
        step: |shown, all| match shown {
            0 => "开局。".into(),
            _ => format!("第 {shown} 手，共 {all} 手。"),
        },
        mistake,
        refutation: |who, reason| tidy(format!("{} 接着{reason}。", name(who))),
        instead: |reason| format!("可以改{reason}。"),
        losing_line: |played, line| format!("{played} 之后的输法：{line}"),
        answer: |who, cell| tidy(format!("{} 最强的应手是 {cell}。", name(who))),
        accuracy: |[(x, of_x), (o, of_o)]| {
            tidy(format!("准确率：{} {of_x}%，{} {of_o}%。", name(x), name(o)))
        },
        turned_at: |number, who, cell| {
            tidy(format!("转折点是第 {number} 手，{} 的 {cell}。", name(who)))
        },
        lost_after: |number, who, cell| {
            tidy(format!(
                "第 {number} 手 {cell} 之后 {} 败局已定，但没有找到更好的下法。",
                name(who)
            ))
        },
        won_from_the_start: |who| tidy(format!("{} 从开局起就有必胜下法。", name(who))),
        flawless: "双方都没有失误。",
        none_found: "没有找到明显的失误。",
        swing: |who, had, got| {
            tidy(format!("{} 的胜算从{}降到{}。", name(who), prospect(had), prospect(got)))
        },
        no_earlier_mistake: "前面没有发现失误。",
        no_later_mistake: "后面没有发现失误。",
        still_running: "复盘还在进行。",
        leave: "离开复盘，再来一局？",
        no_finished_game: "还没有已结束的对局。",
    };

    fn prospect(prospect: Prospect) -> String {
        match prospect {
            Prospect::Proven(Fate::Win) => "必胜".into(),
            Prospect::Proven(Fate::Draw) => "和棋".into(),
            Prospect::Proven(Fate::Loss) => "必败".into(),
            Prospect::Estimated(chance) => format!("约 {}%", chance.percent()),
        }
    }

    fn mistake(who: Who, mistake: &Mistake) -> String {
        let Mistake { number, played, better: Hint { cell: better, .. }, .. } = mistake;
        let harm = match (mistake.got.fate(), mistake.severity) {
            (Some(Fate::Loss), _) => "是败着",
            (Some(_), _) if mistake.is_proven() => "错失胜机",
            (Some(_), _) => "只能下成和棋",
            (None, Severity::Inaccuracy) => "看来是缓手",
            (None, Severity::Mistake) => "看来是失误",
            (None, Severity::Blunder) => "看来是恶手",
        };
        let good = match mistake.had {
            Prospect::Proven(Fate::Win) => "可胜",
            Prospect::Proven(Fate::Draw) => "可守和",
            Prospect::Proven(Fate::Loss) => "撑得更久",
            Prospect::Estimated(_) => "似乎更好",
        };
        tidy(format!("第 {number} 手：{} 的 {played} {harm}，下 {better} {good}。", name(who)))
    }
}
