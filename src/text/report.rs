//! The all-time record in words, for the screen and for plain output alike.

use std::array;

use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

use super::Text;
use crate::ai::Difficulty;
use crate::app::{Group, Score, Statistics};
use crate::game::{Rule, Variant};

impl Text {
    /// `4x4x4 Misere, Perfect`
    pub fn matchup(&self, variant: Variant, level: Option<Difficulty>) -> String {
        format!(
            "{}, {}",
            self.with_rule(self.board_label(variant.board()), variant.rule()),
            level.map_or(self.play.two_players, self.difficulty)
        )
    }

    pub fn group(&self, group: &Group) -> String {
        let mark = if group.assisted { " *" } else { "" };
        self.matchup(group.variant, group.level) + mark
    }

    /// The totals and streaks.
    pub fn statistics_summary(&self, statistics: &Statistics) -> Vec<String> {
        let text = &self.statistics;
        let against_computer = |assisted| {
            statistics.total(|group| group.level.is_some() && group.assisted == assisted)
        };
        let parts = [
            (text.unassisted, against_computer(false), self.score.against_computer_line),
            (text.assisted, against_computer(true), self.score.against_computer_line),
            (
                text.two_players,
                statistics.total(|group| group.level.is_none()),
                self.score.two_players_line,
            ),
        ];
        let played = parts.into_iter().filter(|(_, score, _)| score.games() > 0);
        let streaks = (against_computer(false).games() > 0)
            .then(|| (text.streaks)(statistics.wins, statistics.unbeaten));
        played
            .map(|(label, score, line)| format!("{label}{}", line(score)))
            .chain(streaks)
            .chain(self.ladders(statistics))
            .collect()
    }

    /// For each game, the levels that were beaten without help.
    fn ladders(&self, statistics: &Statistics) -> impl Iterator<Item = String> {
        statistics.ladder.games().filter_map(|variant| {
            let label = (self.levels.beaten_at)(
                &self.with_rule((self.game_name)(variant.board()), variant.rule()),
            );
            self.beaten_levels(&label, &statistics.ladder.beaten(variant))
        })
    }

    fn with_rule(&self, board: String, rule: Rule) -> String {
        if rule == Rule::Normal { board } else { format!("{board} {}", (self.rule)(rule)) }
    }

    pub fn skipped_lines(&self, statistics: &Statistics) -> Option<String> {
        let lines = &statistics.skipped_lines;
        lines.first().map(|&first| (self.problems.skipped_lines)(lines.len(), first))
    }

    /// The summary and a table, as plain lines.
    pub fn statistics_report(&self, statistics: &Statistics) -> Vec<String> {
        if statistics.groups.is_empty() {
            return vec![self.statistics.no_games.into()];
        }
        let widest =
            statistics.groups.keys().map(|group| self.group(group).width()).max().unwrap_or(0);
        let row = |label: &str, columns: String| {
            format!("{}{columns}", label.unicode_pad(widest, Alignment::Left, false))
        };
        let columns = Columns::fitting(statistics);
        let heading = row("", columns.row(self.score.against_computer));
        let rows = statistics.groups.iter().map(|(group, score)| {
            format!(
                "{}  {}",
                row(&self.group(group), columns.score(*score)),
                bar(*score, 20, ["#", "-", "="]).concat()
            )
        });
        self.statistics_summary(statistics)
            .into_iter()
            .chain([String::new(), heading])
            .chain(rows)
            .collect()
    }
}

/// Three right-aligned columns: won, lost and drawn.
#[derive(Clone, Copy)]
pub struct Columns([usize; 3]);

impl Columns {
    /// Room for the heading in every language.
    const NARROWEST: usize = 6;

    /// Each is wide enough for its largest count and a space.
    pub fn fitting(statistics: &Statistics) -> Self {
        let rows = statistics.groups.values().map(|&score| counts(score));
        Self(rows.fold([Self::NARROWEST; 3], |widths, row| {
            array::from_fn(|at| widths[at].max(row[at].len() + 1))
        }))
    }

    pub fn width(self) -> u16 {
        self.0.iter().sum::<usize>() as u16
    }

    pub fn row(self, cells: [impl AsRef<str>; 3]) -> String {
        let cells = cells.iter().map(AsRef::as_ref).zip(self.0);
        cells.map(|(cell, width)| cell.unicode_pad(width, Alignment::Right, false)).collect()
    }

    pub fn score(self, score: Score) -> String {
        self.row(counts(score))
    }
}

fn counts(score: Score) -> [String; 3] {
    [score.won, score.lost, score.drawn].map(|count| count.to_string())
}

/// The won, lost and drawn parts of a bar that is `width` long.
pub fn bar(score: Score, width: u16, fills: [&str; 3]) -> [String; 3] {
    let end = |games: u64| {
        ((games * u64::from(width) + score.games() / 2) / score.games().max(1)) as usize
    };
    let ends = [0, end(score.won), end(score.won + score.lost), end(score.games())];
    [0, 1, 2].map(|part| fills[part].repeat(ends[part + 1] - ends[part]))
}
