//! The colours of each theme.

use ratatui::style::Color;

use crate::settings::{Colours, ThemeName};

pub struct Palette {
    pub foreground: Color,
    pub background: Color,
    /// `None` dims the foreground, which works on any background.
    pub quiet: Option<Color>,
    /// `None` for the same as `quiet`.
    pub lines: Option<Color>,
    pub accent: Color,
    pub cursor: Color,
    pub x: Color,
    pub o: Color,
    /// X and O, where they are not what matters. `None` dims them.
    pub faded: Option<[Color; 2]>,
    pub good: Color,
    /// Only for a bad move: a mistake, or one that is proven to lose.
    pub bad: Color,
    /// For what the player must notice, such as a move that was refused.
    pub warning: Color,
    /// `None` unless the background is known and the terminal has colours close to it.
    pub tints: Option<Tints>,
    /// Behind a winning line of stones.
    pub line: Option<Color>,
    /// X and O are black and white stones, so both can be solid.
    pub is_wood: bool,
}

/// Backgrounds for cells.
#[derive(Clone, Copy)]
pub struct Tints {
    pub cursor: Color,
    pub hint: Color,
}

const NO_COLOURS: Palette = Palette {
    foreground: Color::Reset,
    background: Color::Reset,
    quiet: None,
    lines: None,
    accent: Color::Reset,
    cursor: Color::Reset,
    x: Color::Reset,
    o: Color::Reset,
    good: Color::Reset,
    bad: Color::Reset,
    faded: None,
    warning: Color::Reset,
    tints: None,
    line: None,
    is_wood: false,
};

impl Palette {
    pub fn new(name: ThemeName, colours: Colours) -> Self {
        use Color::*;
        // Each colour comes with its stand-in among the basic sixteen.
        let ink = |rgb, basic| shade(rgb, colours).unwrap_or(basic);
        let faded = |x, o| Some([shade(x, colours)?, shade(o, colours)?]);
        match name {
            ThemeName::Mono => NO_COLOURS,
            // Middle tones, which show on dark and light alike.
            ThemeName::Auto => Self {
                cursor: ink(0xAF87D7, Cyan),
                x: ink(0xFF8700, Magenta),
                o: ink(0x00AFD7, LightBlue),
                faded: faded(0x875F5F, 0x5F5F87),
                good: ink(0x5FAF5F, Green),
                bad: ink(0xFF5F5F, LightRed),
                warning: ink(0xAF8700, Reset),
                ..NO_COLOURS
            },
            ThemeName::Dark => Self {
                foreground: ink(0xDADADA, Gray),
                background: ink(0x1C1C1C, Black),
                quiet: Some(ink(0x8A8A8A, DarkGray)),
                lines: shade(0x4E4E4E, colours),
                accent: ink(0xFFD75F, LightYellow),
                cursor: ink(0xFFD75F, LightYellow),
                x: ink(0xFFAF5F, LightMagenta),
                o: ink(0x5FAFD7, LightCyan),
                faded: faded(0x875F5F, 0x5F5F87),
                good: ink(0x87D787, LightGreen),
                bad: ink(0xFF5F5F, LightRed),
                warning: ink(0xFFD75F, LightYellow),
                tints: Tints::new(0x444444, 0x3A3A3A, colours),
                ..NO_COLOURS
            },
            ThemeName::Light => Self {
                foreground: ink(0x262626, Black),
                background: ink(0xFFFFFF, White),
                quiet: Some(ink(0x767676, DarkGray)),
                lines: shade(0xB2B2B2, colours),
                accent: ink(0x5F00AF, Blue),
                cursor: ink(0x5F00AF, Blue),
                x: ink(0xD78700, Magenta),
                o: ink(0x005FD7, Blue),
                faded: faded(0xD7AF87, 0x87AFD7),
                good: ink(0x008700, Green),
                bad: ink(0xD70000, Red),
                warning: ink(0x5F00AF, Blue),
                tints: Tints::new(0xD7D7FF, 0xE4E4E4, colours),
                ..NO_COLOURS
            },
            ThemeName::HighContrast => Self {
                foreground: ink(0xFFFFFF, White),
                background: ink(0x000000, Black),
                quiet: Some(ink(0xFFFFFF, White)),
                accent: ink(0xFFFF00, LightYellow),
                cursor: ink(0xFFFFFF, White),
                x: ink(0xFFFF00, LightYellow),
                o: ink(0x00FFFF, LightCyan),
                good: ink(0x00FF00, LightGreen),
                bad: ink(0xFF87FF, LightMagenta),
                warning: ink(0xFFFF00, LightYellow),
                ..NO_COLOURS
            },
            // Orange against blue holds up under the common kinds of colour blindness.
            ThemeName::ColorBlind => {
                let orange = ink(0xD75F00, Yellow);
                let blue = ink(0x0087D7, LightBlue);
                Self { x: orange, o: blue, good: blue, bad: orange, ..NO_COLOURS }
            }
        }
    }

    /// The board for stones, unless the terminal lacks its colours or the theme is about avoiding them.
    pub fn wood(name: ThemeName, colours: Colours) -> Option<Self> {
        let ink = |rgb| shade(rgb, colours);
        let wood = Self {
            foreground: ink(0x303030)?,
            background: ink(0xD7AF5F)?,
            quiet: ink(0x875F00),
            lines: ink(0xAF875F),
            accent: ink(0x000000)?,
            cursor: ink(0x0000AF)?,
            x: ink(0x000000)?,
            o: ink(0xFFFFFF)?,
            good: ink(0x005F00)?,
            bad: ink(0xD70000)?,
            faded: Some([ink(0x585858)?, ink(0xD0D0D0)?]),
            warning: ink(0xFFD787)?,
            tints: Tints::new(0x5FAFD7, 0xAF87AF, colours),
            line: ink(0x87AF5F),
            is_wood: true,
        };
        (!matches!(name, ThemeName::Mono | ThemeName::HighContrast)).then_some(wood)
    }
}

impl Tints {
    fn new(cursor: u32, hint: u32, colours: Colours) -> Option<Self> {
        Some(Self { cursor: shade(cursor, colours)?, hint: shade(hint, colours)? })
    }
}

/// `None` on a terminal that has only the basic sixteen.
fn shade(rgb: u32, colours: Colours) -> Option<Color> {
    match colours {
        Colours::Rgb => Some(Color::from_u32(rgb)),
        Colours::Indexed => Some(Color::Indexed(nearest_index(rgb))),
        Colours::Sixteen => None,
    }
}

/// The place of a colour among the 256 of a terminal: in the ramp of greys, or else in the cube.
fn nearest_index(rgb: u32) -> u8 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    if red == green && green == blue && (8..=238).contains(&red) {
        return 232 + (red - 3) / 10;
    }
    let level = |channel: u8| channel.saturating_sub(35) / 40;
    16 + 36 * level(red) + 6 * level(green) + level(blue)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_map_to_their_well_known_indices() {
        assert_eq!(
            [0x000000, 0xFFFFFF, 0x1C1C1C, 0xD75F00, 0x5FD7FF].map(nearest_index),
            [16, 231, 234, 166, 81]
        );
    }
}
