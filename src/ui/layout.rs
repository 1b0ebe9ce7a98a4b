//! The parts of the window that screens share.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

/// The smallest window that takes moves.
pub const SMALLEST: Size = Size::new(40, 12);

/// Every screen but the menu has these parts.
pub struct Page {
    pub header: Rect,
    pub body: Rect,
    pub hints: Rect,
}

impl Page {
    pub fn new(window: Rect) -> Self {
        let rows = Layout::vertical([Length(1), Fill(1), Length(1)]).horizontal_margin(1);
        let [header, body, hints] = window.layout(&rows);
        Self { header, body, hints }
    }
}

/// An area of at most this size in the middle of `within`. Unlike `Rect::centered`, it leaves an
/// odd cell on the right and below, as a centred `Line` does, so that the two line up.
pub fn centred(within: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(within.width);
    let height = height.min(within.height);
    let x = within.x + (within.width - width) / 2;
    Rect::new(x, within.y + (within.height - height) / 2, width, height)
}

/// Puts lines in the middle of an area's height.
pub fn render_in_middle(lines: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    let place = centred(area, area.width, lines.len() as u16);
    Text::from(lines).render(place, buffer);
}

/// Rows of known heights, from the top. The menu uses this and [`abreast`] in place of `Layout`,
/// whose solver would double the work before the first frame.
pub fn stacked<const N: usize>(area: Rect, heights: [u16; N]) -> [Rect; N] {
    let mut y = area.y;
    heights.map(|height| {
        let row = Rect { y, height, ..area };
        y += height;
        row.intersection(area)
    })
}

/// Columns of known widths, from the left.
pub fn abreast<const N: usize>(area: Rect, widths: [u16; N], gap: u16) -> [Rect; N] {
    let mut x = area.x;
    widths.map(|width| {
        let column = Rect { x, width, ..area };
        x += width + gap;
        column.intersection(area)
    })
}

/// The first of `total` rows to show in `visible` ones, so that `selected` is among them.
///
/// It moves a page at a time: otherwise rows would slide away under a hovering mouse.
pub fn first_visible(selected: usize, total: usize, visible: usize) -> usize {
    if total <= visible { 0 } else { selected - selected % visible.max(1) }
}
