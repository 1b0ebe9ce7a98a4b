//! A value between two arrows that change it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{MenuRow, Verb};
use crate::settings::Step;
use crate::ui::canvas::Drawn;
use crate::ui::look::Look;

/// An arrow is small, so the column beside it takes its clicks too.
const ARROW_WIDTH: u16 = 2;

pub struct Stepper<'a> {
    pub look: &'a Look<'a>,
    pub row: MenuRow,
    pub value: String,
    pub is_selected: bool,
    /// There is no other value to step to.
    pub is_fixed: bool,
    /// A value that means nothing for the selected item is dimmed, and has no arrows.
    pub matters: bool,
}

impl StatefulWidget for Stepper<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { look, row, .. } = self;
        let (_, style) = look.list_item(self.is_selected);
        let is_live = self.is_selected || self.matters;
        Line::styled(self.value, if is_live { style } else { look.theme.quiet })
            .centered()
            .render(area, buffer);
        let hover = Verb::PointAtMenuRow(row);
        drawn.on_mouse(area, hover.clone(), Verb::AdjustMenuRow(row, Step::Forward));
        if is_live && !self.is_fixed {
            let style = if self.is_selected { style } else { look.theme.quiet };
            let [left, _, _, right] = look.glyphs.more;
            buffer.set_string(area.left(), area.y, left, style);
            buffer.set_string(area.right() - 1, area.y, right, style);
            let back = Rect { width: ARROW_WIDTH, ..area };
            drawn.on_mouse(back, hover, Verb::AdjustMenuRow(row, Step::Back));
        }
    }
}
