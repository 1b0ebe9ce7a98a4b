//! How things look and read on this terminal.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding};
use unicode_truncate::UnicodeTruncateStr;

use super::glyphs::{self, Glyphs};
use super::palette::Palette;
use super::theme::Theme;
use super::wrap::wrap_centred;
use crate::app::{Notice, Seat, Seats};
use crate::game::{Board, Mark};
use crate::settings::{Environment, Keymap, Settings};
use crate::text::Text;

pub struct Look<'a> {
    pub theme: Theme,
    /// For boards with stones, where it can be shown.
    pub wood: Option<Theme>,
    pub glyphs: &'static Glyphs,
    pub text: &'static Text,
    pub keys: &'a Keymap,
}

impl<'a> Look<'a> {
    pub fn new(settings: &'a Settings, environment: Environment) -> Self {
        let name = environment.theme(settings);
        let glyphs =
            if environment.draws_ascii(settings) { &glyphs::ASCII } else { &glyphs::UNICODE };
        // In ASCII two solid stones would differ by colour alone.
        let wood = if glyphs.has_blocks { Palette::wood(name, environment.colours) } else { None };
        Self {
            theme: Palette::new(name, environment.colours).into(),
            wood: wood.map(Theme::from),
            glyphs,
            text: Text::of(settings.language, environment),
            keys: &settings.keys,
        }
    }

    pub fn board_theme(&self, board: Board) -> &Theme {
        match &self.wood {
            Some(wood) if board.has_stones() => wood,
            _ => &self.theme,
        }
    }

    /// What stands for a side beside the board: its letter, or its stone on a chip of the board.
    pub fn side_sign(&self, board: Board, mark: Mark) -> Span<'static> {
        let theme = self.board_theme(board);
        let sign = match (board.has_stones(), self.wood.is_some()) {
            (true, true) => format!(" {} ", theme.stone(mark, self.glyphs)),
            (true, false) => theme.stone(mark, self.glyphs).into(),
            (false, _) => mark.to_string(),
        };
        Span::styled(sign, theme.base.patch(theme.mark(mark)))
    }

    /// A player's sign and name, cut to a width.
    pub fn player(&self, board: Board, seats: Seats, seat: Seat, width: u16) -> Line<'static> {
        let sign = self.side_sign(board, seats.mark_of(seat));
        let room = usize::from(width).saturating_sub(sign.width() + 1);
        let name = self.text.player(seats.with_names_cut_to(room), seat);
        let (name, _) = name.unicode_truncate(room);
        Line::from(vec![sign, format!(" {name}").into()])
    }

    /// For words about a side. Black and White have no colour that shows on every background.
    pub fn side_style(&self, board: Board, mark: Mark) -> Style {
        if board.has_stones() { self.theme.strong } else { self.theme.mark(mark) }
    }

    /// A box with a title, and a column of padding on each side.
    pub fn panel(&self, title: &str) -> Block<'static> {
        let title_style = self.theme.base.patch(self.theme.strong).not_dim();
        Block::bordered()
            .border_set(self.glyphs.border)
            .border_style(self.theme.frame)
            .padding(Padding::horizontal(1))
            .title(Line::styled(format!(" {title} "), title_style))
    }

    /// The pointer and style of a row in a list.
    pub fn list_item(&self, selected: bool) -> (&'static str, Style) {
        if selected { (self.glyphs.pointer, self.theme.selected) } else { (" ", Style::new()) }
    }

    pub fn notice(&self, notice: &Notice, width: u16) -> Vec<Line<'static>> {
        let style = if notice.is_bad_news() { self.theme.warning } else { self.theme.strong };
        wrap_centred(&self.text.notice(notice), width, style)
    }
}
