//! Every character that is drawn rather than read.

use ratatui::symbols::border;

pub struct Glyphs {
    pub border: border::Set<'static>,
    pub horizontal: &'static str,
    pub vertical: &'static str,
    pub crossing: &'static str,
    /// The cursor's corners in reading order.
    pub corners: [&'static str; 4],
    pub cursor_arm: &'static str,
    /// Stands on each side of the last mark.
    pub last_move: [&'static str; 2],
    /// A free cell of a dense grid.
    pub dot: &'static str,
    pub separator: &'static str,
    pub pointer: &'static str,
    /// The keys left, up, down and right.
    pub arrow_keys: [&'static str; 4],
    /// More lies to the left, above, below and to the right.
    pub more: [&'static str; 4],
    /// The same, for the board.
    pub scroll: [&'static str; 4],
    /// Fills a free cell of a line that a hint speaks of.
    pub shade: &'static str,
    /// The won, lost and drawn parts of a bar.
    pub bar: [&'static str; 3],
    pub spinner: &'static [&'static str],
}

pub static UNICODE: Glyphs = Glyphs {
    border: border::ROUNDED,
    horizontal: "─",
    vertical: "│",
    crossing: "┼",
    corners: ["┏", "┓", "┗", "┛"],
    cursor_arm: "━",
    last_move: ["▸", "◂"],
    dot: "·",
    separator: " · ",
    pointer: "▸",
    arrow_keys: ["←", "↑", "↓", "→"],
    more: ["◂", "▴", "▾", "▸"],
    scroll: ["◀", "▲", "▼", "▶"],
    shade: "░",
    bar: ["█", "▒", "─"],
    spinner: &["●··", "·●·", "··●", "·●·"],
};
