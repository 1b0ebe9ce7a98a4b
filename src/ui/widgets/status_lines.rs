//! A few centred lines that say what is going on.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::ui::wrap::{wrap, wrapping};

#[derive(Default)]
pub struct StatusLines {
    /// A few words in a style of their own.
    pub lead: Span<'static>,
    /// Follows the lead. It is the first part to go when there is no room for all.
    pub detail: String,
    /// Has a line of its own where there is room.
    pub remark: String,
}

impl Widget for StatusLines {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Text::from(self.lines(area)).centered().render(area, buffer);
    }
}

impl StatusLines {
    pub fn new(lead: Span<'static>) -> Self {
        Self { lead, ..Self::default() }
    }

    fn lines(&self, area: Rect) -> Vec<Line<'static>> {
        let plain = |text: &str| {
            if text.is_empty() { Vec::new() } else { wrap(text, area.width, Style::new()) }
        };
        if self.lead.width() > area.width.into() {
            return wrap(&self.lead.content, area.width, self.lead.style);
        }
        let fits = |lines: &[Line]| lines.len() <= area.height.into();
        let lead = vec![Line::from(self.lead.clone())];
        let remark = plain(&self.remark);
        let with_detail = self.after_lead(&self.detail, area.width);
        if with_detail.len() == 1 && remark.len() < area.height.into() {
            return [with_detail, remark].concat();
        }
        let rest = format!("{} {}", self.detail, self.remark);
        let lead_above = [lead.clone(), plain(rest.trim())].concat();
        if fits(&lead_above) {
            return lead_above;
        }
        let paragraph = self.after_lead(rest.trim(), area.width);
        if fits(&paragraph) || remark.is_empty() { paragraph } else { [lead, remark].concat() }
    }

    /// The lead, with `text` flowing on from it.
    fn after_lead(&self, text: &str, width: u16) -> Vec<Line<'static>> {
        if text.is_empty() {
            return vec![self.lead.clone().into()];
        }
        let place_of_lead = " ".repeat(self.lead.content.width() + 1);
        let rows = textwrap::wrap(text, wrapping(width).initial_indent(&place_of_lead));
        let first = Line::from(vec![self.lead.clone(), format!(" {}", rows[0].trim()).into()]);
        [first].into_iter().chain(rows[1..].iter().map(|row| Line::raw(row.to_string()))).collect()
    }
}
