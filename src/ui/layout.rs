//! Cutting up the window. Every function saturates, so no size can panic.

use ratatui::layout::{Rect, Size};

/// The smallest window that takes moves.
pub const SMALLEST: Size = Size::new(40, 12);

/// The parts that every screen but the menu shares.
pub struct Page {
    pub header: Rect,
    pub body: Rect,
    pub status: Rect,
    pub hints: Rect,
}

impl Page {
    pub fn new(window: Rect) -> Self {
        let mut body = inset(window, 1);
        let header = cut_top(&mut body, 1);
        let hints = cut_bottom(&mut body, 1);
        let status = cut_bottom(&mut body, 2);
        Self { header, body, status, hints }
    }
}

/// Without so many columns on each side.
pub fn inset(area: Rect, columns: u16) -> Rect {
    centred(area, area.width.saturating_sub(2 * columns), area.height)
}

/// Without a panel's border, and a column of padding on each side.
pub fn inside_panel(area: Rect) -> Rect {
    centred(area, area.width.saturating_sub(4), area.height.saturating_sub(2))
}

/// An area of at most this size in the middle of `within`.
pub fn centred(within: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(within.width), height.min(within.height));
    let x = within.x + (within.width - width) / 2;
    Rect::new(x, within.y + (within.height - height) / 2, width, height)
}

/// Takes rows off the top of `area`, and returns them.
pub fn cut_top(area: &mut Rect, rows: u16) -> Rect {
    let cut = Rect { height: rows.min(area.height), ..*area };
    area.y += cut.height;
    area.height -= cut.height;
    cut
}

pub fn cut_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

pub fn cut_left(area: &mut Rect, columns: u16) -> Rect {
    let cut = Rect { width: columns.min(area.width), ..*area };
    area.x += cut.width;
    area.width -= cut.width;
    cut
}

pub fn cut_right(area: &mut Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    area.width -= width;
    Rect { x: area.right(), width, ..*area }
}

/// The first of `total` rows to show in `visible` ones, so that `selected` is among them.
///
/// It moves a page at a time: otherwise rows would slide away under a hovering mouse.
pub fn first_visible(selected: usize, total: usize, visible: usize) -> usize {
    if total <= visible { 0 } else { selected - selected % visible.max(1) }
}
