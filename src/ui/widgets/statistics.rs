//! The all-time scores by game and level, and the list of recent games.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{LineGauge, Row, StatefulWidget, Table, TableState, Widget};

use crate::app::{Score, Verb};
use crate::game::Fate;
use crate::text::report::{RowKind, ScoreRow, column_widths};
use crate::ui::canvas::Drawn;
use crate::ui::glyphs::Arms;
use crate::ui::layout::first_visible;
use crate::ui::look::Look;

/// A percentage, and enough of a line to compare.
const NARROWEST_GAUGE: u16 = 10;

fn column_spacing(area: Rect) -> u16 {
    if area.width < 50 { 1 } else { 3 }
}

pub struct ScoreTable<'a> {
    pub look: &'a Look<'a>,
    pub rows: &'a [ScoreRow],
    /// Those of the whole table, so that the columns stay in place from page to page.
    pub widths: [usize; 4],
}

impl<'a> ScoreTable<'a> {
    fn row(&self, row: &'a ScoreRow) -> Row<'a> {
        let (theme, [label, counts @ ..]) = (&self.look.theme, &row.cells);
        let is_heading = matches!(row.kind, RowKind::GameHeading | RowKind::PuzzleHeading);
        let label = Line::styled(label, if is_heading { theme.strong } else { Style::new() });
        let [won, lost, drawn] = counts.each_ref().map(|count| {
            let style = if is_heading || count == "0" { theme.quiet } else { Style::new() };
            Line::styled(count, style).right_aligned()
        });
        Row::new([label, won, lost, drawn])
    }

    fn win_rate(&self, score: Score) -> LineGauge<'static> {
        let theme = &self.look.theme;
        let glyphs = self.look.glyphs;
        let rate = score.won as f64 / score.games().max(1) as f64;
        LineGauge::default()
            .ratio(rate)
            .label(format!("{:3.0}%", 100.0 * rate))
            .filled_symbol(glyphs.heavy.joint(Arms::FLAT))
            .filled_style(theme.fate(Fate::Win))
            .unfilled_symbol(glyphs.light.joint(Arms::FLAT))
            .unfilled_style(theme.frame)
    }
}

impl Widget for ScoreTable<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let spacing = column_spacing(area);
        let [label, won, lost, drawn] = self.widths.map(|width| width as u16);
        let width = label + won + lost + drawn + 3 * spacing;
        let has_gauges = width + spacing + NARROWEST_GAUGE <= area.width;
        let rows = self.rows.iter().map(|row| self.row(row));
        let table = Table::new(rows, [Max(label), Length(won), Length(lost), Length(drawn)]);
        Widget::render(table.column_spacing(spacing), area, buffer);
        if !has_gauges {
            return;
        }
        let [_, gauges] = area.layout(&Layout::horizontal([Length(width + spacing), Fill(1)]));
        for (row, area) in self.rows.iter().zip(gauges.rows()) {
            match row.kind {
                RowKind::PuzzleHeading | RowKind::PuzzleLength => {}
                RowKind::Level(score) => self.win_rate(score).render(area, buffer),
                RowKind::GameHeading => {
                    Line::styled(look.text.statistics.win_rate, look.theme.quiet)
                        .render(area, buffer)
                }
            }
        }
    }
}

pub struct RecentGames<'a> {
    pub look: &'a Look<'a>,
    /// The last columns are left out where there is no room for them.
    pub games: &'a [[String; 5]],
    pub selected: usize,
}

impl StatefulWidget for RecentGames<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        const POINTER_WIDTH: u16 = 2;
        const FEWEST_COLUMNS: usize = 2;
        let spacing = column_spacing(area).min(2);
        let mut widths = column_widths(self.games).map(|width| width as u16).to_vec();
        let needed = |widths: &[u16]| widths.iter().map(|width| width + spacing).sum::<u16>();
        while widths.len() > FEWEST_COLUMNS
            && POINTER_WIDTH + needed(&widths) > area.width + spacing
        {
            widths.pop();
        }
        // What is cut short is the last column, never the result.
        let mut columns: Vec<_> = widths[..widths.len() - 1].iter().copied().map(Length).collect();
        columns.push(Fill(1));

        let first = first_visible(self.selected, self.games.len(), area.height.into());
        let (pointer, style) = self.look.list_item(true);
        let rows =
            self.games[first..].iter().map(|cells| Row::new(cells.iter().map(String::as_str)));
        let table = Table::new(rows, columns)
            .column_spacing(spacing)
            .highlight_symbol(format!("{pointer} "))
            .row_highlight_style(style);
        let mut state = TableState::new().with_selected(self.selected - first);
        StatefulWidget::render(table, area, buffer, &mut state);
        for (at, row) in (first..self.games.len()).zip(area.rows()) {
            drawn.on_mouse(row, Verb::PointAtGame(at), Verb::OpenGame(at));
        }
    }
}
