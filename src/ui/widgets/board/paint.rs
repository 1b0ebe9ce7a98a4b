//! Putting signs on the board. Whatever falls outside the window is dropped.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::ui::glyphs::{Arms, Pen};

pub fn middle_row(area: Rect) -> u16 {
    area.y + (area.height - 1) / 2
}

pub fn put(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    if buffer.area.contains((x, y).into()) {
        // The emphasis of what was here must not carry over.
        buffer.set_string(
            x,
            y,
            text,
            Style::new().not_dim().not_reversed().not_underlined().patch(style),
        );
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

/// Draws along the edge of each frame, and joins the lines where frames meet.
pub fn outline(
    buffer: &mut Buffer,
    frames: impl IntoIterator<Item = Rect>,
    pen: &Pen,
    style: Style,
) {
    let mut joints: BTreeMap<(u16, u16), Arms> = BTreeMap::new();
    for frame in frames {
        let right = frame.right() - 1;
        let bottom = frame.bottom() - 1;
        for (x, y) in (frame.x..right).flat_map(|x| [(x, frame.y), (x, bottom)]) {
            joints.entry((x, y)).or_default().right = true;
            joints.entry((x + 1, y)).or_default().left = true;
        }
        for (x, y) in (frame.y..bottom).flat_map(|y| [(frame.x, y), (right, y)]) {
            joints.entry((x, y)).or_default().down = true;
            joints.entry((x, y + 1)).or_default().up = true;
        }
    }
    for ((x, y), arms) in joints {
        put(buffer, x, y, pen.joint(arms), style);
    }
}
