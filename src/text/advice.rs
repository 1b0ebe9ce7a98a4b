//! The coach's findings as sentences, for the screen, plain mode and the commands alike.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::{ReviewWords, Text};
use crate::ai::coach::{Hint, Motif, Prospect, Values, Why};
use crate::ai::{Candidate, Difficulty, Reason, Verdict};
use crate::app::{BoardView, Export, Seats};
use crate::exchange::Notes;
use crate::game::{Board, ByMark, Cell, Fate, Mark, Position};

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
    pub fn last_move(&self, view: &BoardView, seats: Option<Seats>, warns: bool) -> String {
        let motifs: Vec<_> = view.told_tactics(warns).map(|tactic| tactic.motif).collect();
        let (game, board) = (view.game(), view.position().board());
        let Some(last) = game.last_played().filter(|_| !motifs.is_empty()) else {
            let Some(mut choice) = view.reply else { return String::new() };
            // A stronger level that has nothing to go on is still playing as it was set to.
            if choice.reason == Reason::Random
                && seats.and_then(Seats::level) != Some(Difficulty::Random)
            {
                choice.reason = Reason::Estimate;
            }
            return (self.play.reply)(choice, board);
        };
        let mut clauses = self.clauses(game.after(last.number - 1), &motifs);
        if view.reply.is_some_and(|choice| choice.reason == Reason::ForcedWin) {
            clauses.truncate(1);
            clauses.push(self.tactics.wins_by_force.into());
        }
        (self.tactics.move_does)(self.who(board, last.mark, seats), last.cell, &clauses)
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

    /// The longest form of it that leaves room for the cursor in a cell of this width.
    pub fn value_in_cell(
        &self,
        position: &Position,
        verdict: Verdict,
        width: u16,
    ) -> Option<String> {
        let forms = match verdict {
            Verdict::Proven(value) => self.value(position, value).0.to_vec(),
            _ => vec![self.verdict(position, verdict), "?".into()],
        };
        let room = usize::from(width.saturating_sub(2).max(1));
        forms.into_iter().find(|form| form.width() <= room)
    }

    /// What the signs mean that stand in cells of this width.
    pub fn legend(&self, position: &Position, values: &Values, width: u16) -> String {
        let verdicts = position.legal_cells().into_iter().filter_map(|cell| values.verdict(cell));
        let shown: Vec<_> =
            verdicts.filter_map(|verdict| self.value_in_cell(position, verdict, width)).collect();
        let is_shown = |entry: &&str| shown.iter().any(|form| form.contains(&entry[..1]));
        let entries: Vec<_> = self.coach.signs.into_iter().filter(is_shown).collect();
        (self.coach.legend)(self.mover(position), &entries)
    }

    /// A move's value in words, with an estimate called one.
    pub fn verdict_in_full(&self, position: &Position, verdict: Verdict) -> String {
        match verdict {
            Verdict::Estimated(chance) => (self.coach.about)(chance),
            Verdict::Unknown => self.coach.unknown.into(),
            Verdict::Proven(_) => self.verdict(position, verdict),
        }
    }

    /// Who stands better, given X's prospect.
    pub fn standing(&self, board: Board, prospect: Prospect) -> String {
        let leader = if prospect.points() < 0.5 { Mark::O } else { Mark::X };
        let side = self.side(board, leader);
        match prospect.seen_by(leader) {
            Prospect::Proven(Fate::Draw) => self.coach.drawn.into(),
            Prospect::Proven(_) => (self.coach.wins)(side),
            Prospect::Estimated(chance) => format!("{side} {}", (self.coach.about)(chance)),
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

    /// The players' names, and the review as comments.
    pub fn notes(&self, Export { game, seats, clock, tree, review }: &Export) -> Notes {
        let name = |seats: Seats, mark| match seats.player(seats.seat_of(mark)).level() {
            Some(level) => (self.with_aside)(self.play.computer, (self.difficulty)(level)),
            None => self.player(seats, seats.seat_of(mark)),
        };
        let mut comments = BTreeMap::new();
        if let Some(review) = review {
            let words = ReviewWords { text: self, game, review, seats: None };
            comments.extend(words.turning_point().map(|words| (0, words)));
            for mistake in &review.mistakes {
                let why = words.why(mistake).into_iter().next().unwrap_or_default();
                let comment =
                    format!("{} {} {why}", mistake.severity.sign(), words.mistake(mistake));
                comments.insert(mistake.number, comment.trim_end().into());
            }
        }
        let players = seats.map(|seats| ByMark::from_fn(|mark| name(seats, mark)));
        Notes {
            players: players.unwrap_or_else(|| tree.notes().players),
            clock: *clock,
            comments,
            result: None,
        }
    }
}
