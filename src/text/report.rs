//! The all-time record in words, for the screen and for plain output alike.

use std::array;
use std::time::Duration;

use itertools::Itertools;
use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

use super::Text;
use crate::app::{FinishedGame, Group, PuzzleGroup, PuzzleScore, Score, Seat, Statistics};
use crate::game::{Fate, Mark, Variant};

/// A row of the table: a game's name with the columns' titles, or a label with its counts.
#[derive(Clone)]
pub struct ScoreRow {
    pub cells: [String; 4],
    pub kind: RowKind,
}

#[derive(Clone, Copy)]
pub enum RowKind {
    GameHeading,
    Level(Score),
    PuzzleHeading,
    PuzzleLength,
}

/// For each column, the width of its widest cell.
pub fn column_widths<'a, const N: usize>(
    rows: impl IntoIterator<Item = &'a [String; N]>,
) -> [usize; N] {
    rows.into_iter()
        .fold([0; N], |widths, row| array::from_fn(|at| widths[at].max(row[at].width())))
}

impl Text {
    /// A heading for each game and a row for each level, and then the same for puzzles and their
    /// lengths. A game with more than `most_rows` has its heading again, so that a page can begin
    /// with any of these sections.
    pub fn score_sections(&self, statistics: &Statistics, most_rows: usize) -> Vec<Vec<ScoreRow>> {
        let mut groups = statistics.groups.iter().collect_vec();
        groups.sort_by_key(|(it, _)| (it.variant, it.level.is_none(), it.level, it.assisted));
        let levels = groups.into_iter().map(|(it, &score)| (it.variant, self.level_row(it, score)));
        let lengths =
            statistics.puzzles.iter().map(|(it, &score)| (it.variant, self.length_row(it, score)));
        [
            sections(&levels.collect_vec(), most_rows, |variant| self.game_heading(variant)),
            sections(&lengths.collect_vec(), most_rows, |variant| self.puzzle_heading(variant)),
        ]
        .concat()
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
        if statistics.is_empty() {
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
        const NAME_WIDTH: usize = 10;
        let position = finished.game.position();
        let seats = finished.seats.with_names_cut_to(NAME_WIDTH);
        let [won, lost, drawn] = self.score.against_computer;
        let opponent = match seats.level() {
            Some(level) => (self.difficulty)(level).into(),
            None if seats.you().is_some() => self.player(seats, Seat::Second),
            None if Seat::BOTH.iter().all(|&seat| seats.name(seat).is_empty()) => {
                self.play.two_players.into()
            }
            None => Mark::BOTH
                .map(|mark| self.player(seats, seats.seat_of(mark)))
                .join(self.study.versus),
        };
        [
            match seats.you().map(|you| finished.outcome.fate_of(you)) {
                Some(Fate::Win) => won.into(),
                Some(Fate::Loss) => lost.into(),
                Some(Fate::Draw) => drawn.into(),
                None => self.result(position.board(), finished.outcome, None),
            },
            self.game_with_rule(position.variant()),
            starred(&opponent, finished.assisted),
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
        ScoreRow {
            cells: [self.game_with_rule(variant), won, lost, drawn],
            kind: RowKind::GameHeading,
        }
    }

    fn level_row(&self, group: &Group, score: Score) -> ScoreRow {
        let opponent = match group.level {
            Some(level) => (self.difficulty)(level).into(),
            None if group.is_online => self.online.online.into(),
            None => {
                let whose_score = self.side(group.variant.board(), Mark::X);
                (self.with_aside)(self.play.two_players, whose_score)
            }
        };
        let label = format!("  {}", starred(&opponent, group.assisted));
        let [won, lost, drawn] =
            [score.won, score.lost, score.drawn].map(|count| count.to_string());
        ScoreRow { cells: [label, won, lost, drawn], kind: RowKind::Level(score) }
    }

    fn puzzle_heading(&self, variant: Variant) -> ScoreRow {
        let title = (self.statistics.puzzles_of)(&self.game_with_rule(variant));
        let [solved, unaided, failed] = self.statistics.puzzle_counts.map(String::from);
        ScoreRow { cells: [title, solved, unaided, failed], kind: RowKind::PuzzleHeading }
    }

    fn length_row(&self, group: &PuzzleGroup, score: PuzzleScore) -> ScoreRow {
        let label = format!("  {}", (self.statistics.puzzle_length)(group.kind, group.moves));
        let [solved, unaided, failed] =
            [score.solved, score.unaided, score.failed].map(|count| count.to_string());
        ScoreRow { cells: [label, solved, unaided, failed], kind: RowKind::PuzzleLength }
    }
}

/// Puts each game's rows under its heading, at most so many at a time.
fn sections(
    rows: &[(Variant, ScoreRow)],
    most_rows: usize,
    heading: impl Fn(Variant) -> ScoreRow,
) -> Vec<Vec<ScoreRow>> {
    let games = rows.chunk_by(|(one, _), (other, _)| one == other);
    let section = |rows: &[(Variant, ScoreRow)]| {
        let mut section = vec![heading(rows[0].0)];
        section.extend(rows.iter().map(|(_, row)| row.clone()));
        section
    };
    games.flat_map(|rows| rows.chunks(most_rows.max(1))).map(section).collect()
}

fn starred(label: &str, is_assisted: bool) -> String {
    if is_assisted { format!("{label}*") } else { label.into() }
}
