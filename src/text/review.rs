//! The review of a game. An estimate "looks" so, and only a proof "is" so.

use itertools::Itertools;

use super::Text;
use super::names::Who;
use crate::ai::coach::{
    Hint, Lesson, Mistake, Prospect, Review, Severity, Slip, TurningPoint, Why,
};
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
    /// Takes the opponent's best answer, where nothing more can be said of it.
    pub answer: fn(Who, Cell) -> String,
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
    pub fn mistake(&self, mistake @ &Mistake { number, mark, played, .. }: &Mistake) -> String {
        match &mistake.lesson {
            Some(it) => {
                (self.text.lessons.headline)(number, self.who(mark), played, it.slip, self.k())
            }
            None => (self.text.review.mistake)(self.who(mark), mistake),
        }
    }

    /// What follows a lesson's headline, from the fullest wording to the shortest. Without a lesson
    /// the headline has the better move, and there is no more to say.
    pub fn why(&self, mistake: &Mistake) -> Vec<String> {
        let Some(Lesson { slip, .. }) = mistake.lesson else { return Vec::new() };
        let text = &self.text.lessons;
        let detail = (text.detail)(slip, self.k());
        let also = mistake.also.map(|also| (text.also)(also, self.k()));
        let better = match (slip, mistake.better.cell) {
            // Their own words name the better move.
            (Slip::Missed(_) | Slip::MissedBlock(_), _) => None,
            (Slip::Allowed(_), cell) if mistake.was_behind() => Some((text.tougher)(cell)),
            (Slip::Allowed(plan), cell) if plan.from == cell => Some((text.take_it_first)(cell)),
            (_, cell) => Some((text.better)(cell)),
        };
        let wordings =
            [[&detail, &also, &better], [&None, &also, &better], [&detail, &None, &better]];
        let joined = wordings.map(|parts| parts.into_iter().flatten().join(text.between_sentences));
        joined.into_iter().chain(better).filter(|words| !words.is_empty()).collect()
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
            let line = mistake.lesson.as_ref().map_or(&[][..], |lesson| &lesson.line);
            let reasons = [
                self.why(mistake).into_iter().next(),
                (line.len() > 1)
                    .then(|| (self.text.labelled)(self.text.coach.line, &line.iter().join(" "))),
                (!mistake.is_proven()).then_some(swing),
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
