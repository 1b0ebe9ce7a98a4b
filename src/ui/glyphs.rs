//! Every character that is drawn rather than read.

use ratatui::symbols::border;

/// The ways in which lines leave a character.
#[derive(Clone, Copy, Default)]
pub struct Arms {
    pub left: bool,
    pub up: bool,
    pub down: bool,
    pub right: bool,
}

impl Arms {
    pub const FLAT: Self = Self { left: true, up: false, down: false, right: true };
    pub const CROSSING: Self = Self { left: true, up: true, down: true, right: true };
    pub const UPRIGHT: Self = Self { left: false, up: true, down: true, right: false };
}

/// One kind of line.
pub struct Pen {
    flat: &'static str,
    upright: &'static str,
    /// The corners, edges and crossing of a grid, as they lie in it.
    joints: [[&'static str; 3]; 3],
}

impl Pen {
    pub fn joint(&self, arms: Arms) -> &'static str {
        let place = |before: bool, after: bool| usize::from(before) + usize::from(before && !after);
        match arms {
            Arms { up: false, down: false, .. } => self.flat,
            Arms { left: false, right: false, .. } => self.upright,
            _ => self.joints[place(arms.up, arms.down)][place(arms.left, arms.right)],
        }
    }

    /// In reading order.
    pub fn corners(&self) -> [&'static str; 4] {
        let [[top_left, _, top_right], _, [bottom_left, _, bottom_right]] = self.joints;
        [top_left, top_right, bottom_left, bottom_right]
    }
}

const ROUNDED_JOINTS: [[&str; 3]; 3] = [["╭", "┬", "╮"], ["├", "┼", "┤"], ["╰", "┴", "╯"]];
const SQUARE_JOINTS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];

pub struct Glyphs {
    pub border: border::Set<'static>,
    pub light: Pen,
    pub heavy: Pen,
    pub dashed: Pen,
    pub rounded: Pen,
    /// An upright line at the right side of its character.
    pub right_edge: &'static str,
    /// A solid stone, and a hollow one.
    pub stones: [&'static str; 2],
    /// A small dot, and a large one.
    pub star_point: &'static str,
    pub large_star_point: &'static str,
    /// Marks the moves of a side line.
    pub leads_to: &'static str,
    /// The cursor's corners in reading order.
    pub corners: [&'static str; 4],
    pub cursor_arm: &'static str,
    /// Stands on each side of the last mark.
    pub last_move: [&'static str; 2],
    /// A point that is forbidden to Black.
    pub forbidden: &'static str,
    /// A free cell of a dense grid.
    pub dot: &'static str,
    /// The same in a small board that may be played.
    pub playable_dot: &'static str,
    /// A character filled from the bottom, from not at all to wholly.
    pub levels: &'static [&'static str],
    pub separator: &'static str,
    pub pointer: &'static str,
    /// The keys left, up, down and right.
    pub arrow_keys: [&'static str; 4],
    /// More lies to the left, above, below and to the right.
    pub more: [&'static str; 4],
    /// The same, for the board.
    pub scroll: [&'static str; 4],
    /// Block art's full, upper and lower pixels.
    pub blocks: [&'static str; 3],
    pub has_blocks: bool,
    /// In a cell with fewer rows than this, a mark is a letter.
    pub least_art_height: u16,
    pub spinner: &'static [&'static str],
}

pub static UNICODE: Glyphs = Glyphs {
    border: border::ROUNDED,
    light: Pen { flat: "─", upright: "│", joints: SQUARE_JOINTS },
    heavy: Pen {
        flat: "━",
        upright: "┃",
        joints: [["┏", "┳", "┓"], ["┣", "╋", "┫"], ["┗", "┻", "┛"]],
    },
    dashed: Pen { flat: "╌", upright: "╎", joints: SQUARE_JOINTS },
    rounded: Pen { flat: "─", upright: "│", joints: ROUNDED_JOINTS },
    right_edge: "▕",
    stones: ["●", "○"],
    star_point: "•",
    large_star_point: "●",
    leads_to: "→",
    corners: ["┏", "┓", "┗", "┛"],
    cursor_arm: "━",
    last_move: ["▸", "◂"],
    forbidden: "×",
    dot: "·",
    playable_dot: "•",
    levels: &[" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"],
    separator: " · ",
    pointer: "▸",
    arrow_keys: ["←", "↑", "↓", "→"],
    more: ["◂", "▴", "▾", "▸"],
    scroll: ["◀", "▲", "▼", "▶"],
    blocks: ["█", "▀", "▄"],
    has_blocks: true,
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
    light: Pen { flat: "-", upright: "|", joints: [["+"; 3]; 3] },
    heavy: Pen { flat: "=", upright: "#", joints: [["#"; 3]; 3] },
    dashed: Pen { flat: ".", upright: ":", joints: [[":"; 3]; 3] },
    rounded: Pen {
        flat: "-",
        upright: "|",
        joints: [["/", "+", "\\"], ["+"; 3], ["\\", "+", "/"]],
    },
    right_edge: "|",
    stones: ["X", "O"],
    star_point: "*",
    large_star_point: "*",
    leads_to: ">",
    corners: ["[", "]", "[", "]"],
    cursor_arm: "=",
    last_move: [">", "<"],
    forbidden: "!",
    dot: ".",
    playable_dot: "*",
    levels: &[" ", ".", ":", "#"],
    separator: " - ",
    pointer: ">",
    arrow_keys: ["Left", "Up", "Down", "Right"],
    more: ["<", "^", "v", ">"],
    scroll: ["<", "^", "v", ">"],
    blocks: ["#", "\"", "."],
    has_blocks: false,
    least_art_height: 3,
    spinner: &["|", "/", "-", "\\"],
};
