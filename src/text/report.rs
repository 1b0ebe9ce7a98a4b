//! The all-time record in words, for the screen and for plain output alike.

use std::array;
use std::time::Duration;

use itertools::Itertools;
use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

use super::Text;
use crate::app::{FinishedGame, Group, Score, Statistics};
use crate::game::{Mark, Rule, Variant};

/// A row of the table: a game's name with the columns' titles, or a level with its counts.
#[derive(Clone)]
pub struct ScoreRow {
    pub cells: [String; 4],
    /// `None` in a game's heading.
    pub score: Option<Score>,
}

/// For each column, the width of its widest cell.
pub fn column_widths<'a, const N: usize>(
    rows: impl IntoIterator<Item = &'a [String; N]>,
) -> [usize; N] {
    rows.into_iter()
        .fold([0; N], |widths, row| array::from_fn(|at| widths[at].max(row[at].width())))
}

impl Text {
    /// A heading for each game, and a row for each level. A game with more than `most_levels` has
    /// its heading again, so that a page can begin with any of these sections.
    pub fn score_sections(
        &self,
        statistics: &Statistics,
        most_levels: usize,
    ) -> Vec<Vec<ScoreRow>> {
        let mut groups = statistics.groups.iter().collect_vec();
        groups.sort_by_key(|(it, _)| (it.variant, it.level.is_none(), it.level, it.assisted));
        let games = groups.chunk_by(|(one, _), (other, _)| one.variant == other.variant);
        let section = |levels: &[(&Group, &Score)]| {
            let mut rows = vec![self.game_heading(levels[0].0.variant)];
            rows.extend(levels.iter().map(|&(group, &score)| self.level_row(group, score)));
            rows
        };
        games.flat_map(|levels| levels.chunks(most_levels.max(1))).map(section).collect()
    }

    /// What stands below the table: the streaks, and what a star means.
    pub fn statistics_notes(&self, statistics: &Statistics) -> Vec<String> {
        let mut notes = Vec::new();
        if statistics.groups.keys().any(|group| group.level.is_some() && !group.assisted) {
            notes.push((self.statistics.streaks)(statistics.wins, statistics.unbeaten));
        }
        if statistics.groups.keys().any(|group| group.assisted) {
            notes.push(self.statistics.assisted.into());
        }
        notes
    }

    /// The table and its notes, as plain lines.
    pub fn statistics_report(&self, statistics: &Statistics) -> Vec<String> {
        if statistics.groups.is_empty() {
            return vec![self.statistics.no_games.into()];
        }
        let sections = self.score_sections(statistics, usize::MAX);
        let widths = column_widths(sections.iter().flatten().map(|row| &row.cells));
        let line = |row: &ScoreRow| {
            let padded = row.cells.iter().enumerate().map(|(at, cell)| {
                let side = if at == 0 { Alignment::Left } else { Alignment::Right };
                cell.unicode_pad(widths[at], side, false)
            });
            padded.format("  ").to_string()
        };
        let mut paragraphs: Vec<Vec<_>> =
            sections.iter().map(|rows| rows.iter().map(line).collect()).collect();
        paragraphs.push(self.statistics_notes(statistics));
        paragraphs.retain(|lines| !lines.is_empty());
        paragraphs.join(&String::new())
    }

    /// Its result, game, level, length and age: what matters most comes first.
    pub fn recent_game(&self, age: Duration, finished: &FinishedGame) -> [String; 5] {
        let (position, seats) = (finished.game.position(), finished.seats);
        [
            self.result(position.board(), finished.outcome, seats.human()),
            self.game_with_rule(position.variant()),
            starred(
                seats.level().map_or(self.play.two_players, self.difficulty),
                finished.assisted,
            ),
            (self.statistics.moves)(finished.game.plies()),
            (self.statistics.age)(age),
        ]
    }

    pub fn skipped_lines(&self, statistics: &Statistics) -> Option<String> {
        let lines = &statistics.skipped_lines;
        lines.first().map(|&first| (self.problems.skipped_lines)(lines.len(), first))
    }

    fn game_heading(&self, variant: Variant) -> ScoreRow {
        let [won, lost, drawn] = self.score.against_computer.map(String::from);
        ScoreRow { cells: [self.game_with_rule(variant), won, lost, drawn], score: None }
    }

    fn level_row(&self, group: &Group, score: Score) -> ScoreRow {
        let opponent = match group.level {
            Some(level) => (self.difficulty)(level).into(),
            None => {
                let whose_score = self.side(group.variant.board(), Mark::X);
                (self.with_aside)(self.play.two_players, whose_score)
            }
        };
        let label = format!("  {}", starred(&opponent, group.assisted));
        let [won, lost, drawn] = [score.won, score.lost, score.drawn].map(|it| it.to_string());
        ScoreRow { cells: [label, won, lost, drawn], score: Some(score) }
    }

    fn game_with_rule(&self, variant: Variant) -> String {
        let name = (self.game_name)(variant.board());
        match variant.rule() {
            Rule::Normal => name,
            rule => (self.with_aside)(&name, (self.rule)(rule)),
        }
    }
}

fn starred(label: &str, is_assisted: bool) -> String {
    if is_assisted { format!("{label}*") } else { label.into() }
}
