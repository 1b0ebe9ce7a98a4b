//! Every character that is drawn rather than read.

use ratatui::symbols::border;

pub struct Glyphs {
    pub border: border::Set<'static>,
    /// Horizontal, vertical and crossing; the heavy ones run between small boards.
    pub lines: [&'static str; 3],
    pub heavy_lines: [&'static str; 3],
    /// The corners of a small board that the opponent would be sent to.
    pub preview_corners: [&'static str; 4],
    /// The cursor's corners in reading order.
    pub corners: [&'static str; 4],
    pub cursor_arm: &'static str,
    /// Stands on each side of the last mark.
    pub last_move: [&'static str; 2],
    /// A free cell of a dense grid.
    pub dot: &'static str,
    /// The same in a small board that may be played.
    pub playable_dot: &'static str,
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
    /// Block art's full, upper and lower pixels.
    pub blocks: [&'static str; 3],
    /// In a cell with fewer rows than this, a mark is a letter.
    pub least_art_height: u16,
    pub spinner: &'static [&'static str],
}

pub static UNICODE: Glyphs = Glyphs {
    border: border::ROUNDED,
    lines: ["─", "│", "┼"],
    heavy_lines: ["━", "┃", "╋"],
    preview_corners: ["┌", "┐", "└", "┘"],
    corners: ["┏", "┓", "┗", "┛"],
    cursor_arm: "━",
    last_move: ["▸", "◂"],
    dot: "·",
    playable_dot: "•",
    separator: " · ",
    pointer: "▸",
    arrow_keys: ["←", "↑", "↓", "→"],
    more: ["◂", "▴", "▾", "▸"],
    scroll: ["◀", "▲", "▼", "▶"],
    shade: "░",
    bar: ["█", "▒", "─"],
    blocks: ["█", "▀", "▄"],
    least_art_height: 2,
    spinner: &["●··", "·●·", "··●", "·●·"],
};

pub static ASCII: Glyphs = Glyphs {
    border: border::Set {
        top_left: "+",
        top_right: "+",
        bottom_left: "+",
        bottom_right: "+",
        vertical_left: "|",
        vertical_right: "|",
        horizontal_top: "-",
        horizontal_bottom: "-",
    },
    lines: ["-", "|", "+"],
    heavy_lines: ["=", "#", "#"],
    preview_corners: ["/", "\\", "\\", "/"],
    corners: ["[", "]", "[", "]"],
    cursor_arm: "=",
    last_move: [">", "<"],
    dot: ".",
    playable_dot: "*",
    separator: " - ",
    pointer: ">",
    arrow_keys: ["Left", "Up", "Down", "Right"],
    more: ["<", "^", "v", ">"],
    scroll: ["<", "^", "v", ">"],
    shade: ":",
    bar: ["#", "-", "="],
    blocks: ["#", "\"", "."],
    least_art_height: 4,
    spinner: &["|", "/", "-", "\\"],
};
