//! The coach's findings as sentences, for the screen, plain mode and the commands alike.

use std::collections::BTreeMap;

use super::Text;
use crate::ai::coach::{Hint, Mistake, Motif, Prospect, Review, TurningPoint, Values, Why};
use crate::ai::{Candidate, Reason, Verdict};
use crate::app::{BoardView, Export, Seats};
use crate::exchange::Notes;
use crate::game::{ByMark, Cell, Fate, Game, Mark, Position};

/// More would not fit the status line of a small window.
const MOST_CLAUSES: usize = 2;

impl Text {
    /// What a move from `position` does.
    pub(super) fn clauses(&self, position: &Position, motifs: &[Motif]) -> Vec<String> {
        let (k, opponent) = (position.board().k(), !position.to_move());
        let motifs = motifs.iter().take(MOST_CLAUSES);
        motifs.map(|&motif| (self.tactics.motif)(motif, k, opponent)).collect()
    }

    /// The last move with what it does, or else the computer's reason for it. With `warns` off,
    /// it keeps quiet about threats.
    pub fn last_move(&self, view: &BoardView, human: Option<Mark>, warns: bool) -> String {
        let motifs: Vec<_> = view.told_tactics(warns).map(|tactic| tactic.motif).collect();
        let (game, board) = (view.game(), view.position().board());
        let Some(last) = game.played().last().filter(|_| !motifs.is_empty()) else {
            return view.reply.map(|choice| (self.play.reply)(choice, board)).unwrap_or_default();
        };
        let mut clauses = self.clauses(game.after(last.number - 1), &motifs);
        if view.reply.is_some_and(|choice| choice.reason == Reason::ForcedWin) {
            clauses.truncate(1);
            clauses.push(self.tactics.wins_by_force.into());
        }
        let is_opponents = human == Some(!last.mark);
        (self.tactics.move_does)((!is_opponents).then_some(last.mark), last.cell, &clauses)
    }

    /// `h8 makes a four and wins in 3 moves`
    pub(super) fn reason(&self, position: &Position, hint: &Hint) -> String {
        let mut motifs = hint.motifs.clone();
        if matches!(hint.why, Why::WinsIn(_)) {
            motifs.retain(|motif| motif.is_threat());
        }
        (self.coach.reason)(hint.cell, hint.why, self.clauses(position, &motifs))
    }

    pub fn hint(&self, position: &Position, hint: &Hint) -> String {
        (self.coach.hint)(&self.reason(position, hint))
    }

    /// For those who cannot see it on the board.
    pub fn line_of_play(&self, line: &[Cell]) -> Option<String> {
        let cells: Vec<_> = line.iter().map(Cell::to_string).collect();
        (cells.len() > 1).then(|| (self.labelled)(self.coach.line, &cells.join(" ")))
    }

    /// A move's value in a list: `win in 3`, `54%`, or `?`.
    pub fn verdict(&self, position: &Position, verdict: Verdict) -> String {
        match verdict {
            Verdict::Estimated(chance) => format!("{}%", chance.percent()),
            Verdict::Proven(value) => self.value(position, value).0[0].clone(),
            Verdict::Unknown => "?".into(),
        }
    }

    /// The same in words, with an estimate called one.
    pub fn verdict_in_full(&self, position: &Position, verdict: Verdict) -> String {
        match verdict {
            Verdict::Estimated(chance) => (self.coach.about)(chance),
            Verdict::Unknown => self.coach.unknown.into(),
            Verdict::Proven(_) => self.verdict(position, verdict),
        }
    }

    /// Who stands better, given X's prospect.
    pub fn standing(&self, prospect: Prospect) -> String {
        let leader = if prospect.points() < 0.5 { Mark::O } else { Mark::X };
        match prospect.seen_by(leader) {
            Prospect::Proven(Fate::Draw) => self.coach.drawn.into(),
            Prospect::Proven(_) => (self.coach.wins)(leader),
            Prospect::Estimated(chance) => format!("{leader} {}", (self.coach.about)(chance)),
        }
    }

    /// The best moves, each with its value and what it does, and then its line.
    pub fn ranking(&self, position: &Position, values: &Values) -> Vec<String> {
        let entry = |(rank, candidate): (usize, &Candidate)| {
            let value = self.verdict_in_full(position, candidate.verdict);
            let mut words = (self.labelled)(&candidate.cell.to_string(), &value);
            let clauses = self.clauses(position, &Hint::of(position, candidate).motifs);
            if !clauses.is_empty() {
                words = (self.with_aside)(&words, &(self.tactics.all_of)(&clauses));
            }
            let line = self.line_of_play(&candidate.line).map(|line| format!("   {line}"));
            [format!("{rank}. {words}")].into_iter().chain(line)
        };
        (1..).zip(&values.best).flat_map(entry).collect()
    }

    // A game that is proven throughout is so short that the number tells whose move it was.
    pub fn mistake(&self, review: &Review, mistake: &Mistake) -> String {
        (self.review.mistake)(mistake, !review.is_proven_throughout())
    }

    pub fn turning_point(&self, review: &Review) -> Option<String> {
        let says_whose = !review.is_proven_throughout();
        Some((self.review.turning_point)(review.turning_point.as_ref()?, says_whose))
    }

    /// Why a mistake fails. `after` is the position that it led to.
    pub fn refutation(&self, after: &Position, mistake: &Mistake) -> Option<String> {
        let reason = self.reason(after, mistake.refutation.as_ref()?);
        Some((self.review.refutation)(after.to_move(), &reason))
    }

    /// The players' names, and the review as comments.
    pub fn notes(&self, Export { game, seats, notes, review }: &Export) -> Notes {
        let name = |seats: Seats, mark| match seats.computer_at(mark) {
            Some(level) => (self.with_aside)(self.play.computer, (self.difficulty)(level)),
            None if seats == Seats::TwoPlayers => (self.play.player)(mark).into(),
            None => self.play.you.into(),
        };
        let mut comments = BTreeMap::new();
        if let Some(review) = review {
            comments.extend(self.turning_point(review).map(|words| (0, words)));
            for mistake in &review.mistakes {
                let why = self.refutation(game.after(mistake.number), mistake).unwrap_or_default();
                let words =
                    format!("{} {} {why}", mistake.severity.sign(), self.mistake(review, mistake));
                comments.insert(mistake.number, words.trim_end().into());
            }
        }
        let players = seats.map(|seats| ByMark::from_fn(|mark| name(seats, mark)));
        Notes { players: players.unwrap_or(notes.players.clone()), comments, ..notes.clone() }
    }

    /// Each mistake with its refutation, and last the turning point.
    pub fn review_report(&self, game: &Game, review: &Review) -> Vec<String> {
        let mut lines = Vec::new();
        for mistake in &review.mistakes {
            lines.push(format!("{:2} {}", mistake.severity.sign(), self.mistake(review, mistake)));
            let swing =
                (self.review.swing)(mistake.mark, mistake.had.percent(), mistake.got.percent());
            lines.extend((!mistake.is_proven()).then(|| format!("   {swing}")));
            let why = self.refutation(game.after(mistake.number), mistake);
            let line =
                mistake.refutation.as_ref().and_then(|it| self.line_of_play(&it.winning_line));
            lines.extend(why.into_iter().chain(line).map(|line| format!("   {line}")));
        }
        lines.extend(match &review.turning_point {
            Some(TurningPoint::Mistake(it)) => {
                Some((self.review.turned_at)(it.number, it.mark, it.played))
            }
            _ => self.turning_point(review),
        });
        lines
    }
}
