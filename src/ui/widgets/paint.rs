//! Putting signs on the board. Whatever falls outside the window is dropped.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

pub fn middle_row(area: Rect) -> u16 {
    area.y + (area.height - 1) / 2
}

pub fn put(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    if buffer.area.contains((x, y).into()) {
        buffer.set_string(x, y, text, style);
    }
}

pub fn put_centred(buffer: &mut Buffer, area: Rect, text: &str, style: Style) {
    let width = text.width() as u16;
    if width <= area.width {
        put(buffer, area.x + (area.width - width) / 2, middle_row(area), text, style);
    }
}

pub fn put_at_sides(buffer: &mut Buffer, area: Rect, [left, right]: [&str; 2], style: Style) {
    put(buffer, area.x, middle_row(area), left, style);
    put(buffer, area.right() - 1, middle_row(area), right, style);
}

/// The corners come in reading order, and each has `arm` on its inner side.
pub fn put_corners(buffer: &mut Buffer, area: Rect, corners: [&str; 4], arm: &str, style: Style) {
    let [top_left, top_right, bottom_left, bottom_right] = corners;
    for (y, start, end) in
        [(area.y, top_left, top_right), (area.bottom() - 1, bottom_left, bottom_right)]
    {
        put(buffer, area.x, y, &format!("{start}{arm}"), style);
        put(buffer, area.right() - 1 - arm.width() as u16, y, &format!("{arm}{end}"), style);
    }
}
