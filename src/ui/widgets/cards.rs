//! The games on the menu, side by side.

use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::Block;

use super::picture;
use super::sketch::{self, Sketch};
use crate::app::Action;
use crate::game::{Board, Rule, Variant};
use crate::settings::{Card, Settings};
use crate::ui::canvas::Canvas;
use crate::ui::layout::centred;
use crate::ui::look::Look;

const COUNT: u16 = Card::ALL.len() as u16;
const WIDEST_GAP: u16 = 3;
/// The longest side of a board that fits a large card with lines between its cells.
const MOST_RULED_CELLS: u8 = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Large,
    Small,
    /// Names alone.
    Line,
}

impl Scale {
    /// The largest that fits.
    pub fn within(room: Size) -> Self {
        let fits = |scale: &Self| {
            scale.card().width * COUNT <= room.width
                && scale.height() + scale.headroom() <= room.height
        };
        [Self::Large, Self::Small].into_iter().find(fits).unwrap_or(Self::Line)
    }

    pub fn height(self) -> u16 {
        self.card().height
    }

    /// The rows that must be left for a title to match.
    fn headroom(self) -> u16 {
        if self == Self::Large { 7 } else { 0 }
    }

    fn card(self) -> Size {
        match self {
            Self::Large => Size::new(29, 15),
            Self::Small => Size::new(17, 7),
            Self::Line => Size::new(0, 1),
        }
    }
}

pub fn draw(canvas: &mut Canvas, settings: &Settings, scale: Scale, area: Rect) {
    let look = canvas.look;
    let names = Card::ALL.map(|card| name(look, card, card == Card::of(settings.board)));
    let width = |name: &Line| scale.card().width.max(name.width() as u16);
    let filled: u16 = names.iter().map(width).sum();
    let gap = (area.width.saturating_sub(filled) / (COUNT + 1)).min(WIDEST_GAP);
    let row = centred(area, filled + gap * (COUNT - 1), scale.height());
    let places = row.layout_vec(&Layout::horizontal(names.iter().map(width)).spacing(gap));
    for ((card, name), place) in Card::ALL.into_iter().zip(names).zip(places) {
        if scale != Scale::Line {
            draw_face(canvas, settings, card, scale, place);
        }
        let foot = Rect { y: place.bottom().saturating_sub(1), height: 1, ..place };
        let label = centred(foot, name.width() as u16, 1);
        canvas.line(name, label);
        canvas.drawn.on_click(place, Action::Pick(card));
    }
}

fn name(look: &Look, card: Card, is_picked: bool) -> Line<'static> {
    let name = card.board().map_or(look.text.menu.more.into(), look.text.game_name);
    let style = if is_picked { look.theme.selected } else { Style::new() };
    // The frame that it lies on must not tint it.
    Line::styled(format!(" {name} "), look.theme.base.not_dim().patch(style))
}

fn draw_face(canvas: &mut Canvas, settings: &Settings, card: Card, scale: Scale, area: Rect) {
    let look = canvas.look;
    let is_picked = card == Card::of(settings.board);
    let board = if is_picked { settings.board } else { card.first_board() };
    let border = match look.glyphs.border {
        border::ROUNDED if is_picked => border::THICK,
        border => border,
    };
    let frame = Block::bordered()
        .border_set(border)
        .border_style(if is_picked { look.theme.cursor } else { look.theme.frame })
        .title(remark(look, board, settings.rule, is_picked && card == Card::More));
    let inside = frame.inner(area);
    canvas.render(frame, area);
    let lines = face(look, card, board, scale);
    let place = centred(inside, inside.width, lines.len() as u16);
    canvas.lines(lines.into_iter().map(Line::centered), place);
}

/// What the picture does not show: a rule that is not the usual one, or else the board's numbers.
fn remark(look: &Look, board: Board, rule: Rule, shows_numbers: bool) -> Line<'static> {
    let words = match Variant::or_normal(board, rule).rule() {
        Rule::Normal if shows_numbers => board.to_string(),
        Rule::Normal => return Line::default(),
        rule => (look.text.rule)(rule).into(),
    };
    Line::styled(format!(" {words} "), look.theme.accent.not_dim()).centered()
}

fn face(look: &Look, card: Card, board: Board, scale: Scale) -> Vec<Line<'static>> {
    let letters = |drawing: &str| picture::paint(look, drawing);
    let stones = |drawing: &str| Sketch::parse(drawing).on_crossings(look);
    match (card, scale == Scale::Large) {
        (Card::Classic, false) => Sketch::classic().ruled(look),
        (Card::Classic, true) => Sketch::classic().ruled_large(look),
        (Card::Gomoku, false) => stones(include_str!("../../../assets/gomoku.txt")),
        (Card::Gomoku, true) => stones(include_str!("../../../assets/gomoku-large.txt")),
        (Card::Ultimate, false) => letters(include_str!("../../../assets/ultimate.txt")),
        (Card::Ultimate, true) => letters(include_str!("../../../assets/ultimate-large.txt")),
        (Card::More, false) => sketch::of_a_line(look, board, Rule::Normal, Size::new(7, 5)),
        (Card::More, true) if board.cols().max(board.rows()) <= MOST_RULED_CELLS => {
            let whole = Size::new(board.cols().into(), board.rows().into());
            Sketch::with_line(board, whole).ruled(look)
        }
        (Card::More, true) => sketch::of_a_line(look, board, Rule::Normal, Size::new(13, 13)),
    }
}
