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
    pub good: Color,
    pub bad: Color,
    /// `None` unless the background is known and the terminal has colours close to it.
    pub tints: Option<Tints>,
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
    tints: None,
    is_wood: false,
};

impl Palette {
    pub fn new(name: ThemeName, colours: Colours) -> Self {
        use Color::*;
        // Each colour comes with its stand-in among the basic sixteen.
        let ink = |rgb, basic| shade(rgb, colours).unwrap_or(basic);
        match name {
            ThemeName::Mono => NO_COLOURS,
            // Those of the terminal's own colours that show on dark and light alike.
            ThemeName::Auto => Self {
                cursor: Magenta,
                x: LightRed,
                o: LightBlue,
                good: Green,
                bad: LightRed,
                ..NO_COLOURS
            },
            ThemeName::Dark => Self {
                foreground: ink(0xDADADA, Gray),
                background: ink(0x1C1C1C, Black),
                quiet: Some(ink(0x808080, DarkGray)),
                accent: ink(0xFFD787, LightYellow),
                cursor: ink(0xFFD75F, LightYellow),
                x: ink(0xFF8787, LightRed),
                o: ink(0x5FD7FF, LightCyan),
                good: ink(0x87D787, LightGreen),
                bad: ink(0xFF5F5F, LightRed),
                tints: Tints::new(0x444444, 0x005F5F, colours),
                ..NO_COLOURS
            },
            ThemeName::Light => Self {
                foreground: ink(0x262626, Black),
                background: ink(0xFFFFFF, White),
                quiet: Some(ink(0x767676, DarkGray)),
                accent: ink(0x5F00AF, Blue),
                cursor: ink(0x8700AF, Magenta),
                x: ink(0xD7005F, Red),
                o: ink(0x005FD7, Blue),
                good: ink(0x008700, Green),
                bad: ink(0xD70000, Red),
                tints: Tints::new(0xD7D7FF, 0xD7FFD7, colours),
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
                ..NO_COLOURS
            },
            // Orange against blue holds up under the common kinds of colour blindness.
            ThemeName::ColorBlind => {
                let (orange, blue) = (ink(0xD75F00, Yellow), ink(0x0087D7, LightBlue));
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
            tints: Tints::new(0x5FAFD7, 0x87AF5F, colours),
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
