//! The games on the menu, side by side.

use itertools::Itertools;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::Block;

use super::picture;
use super::sketch::{self, Sketch};
use crate::app::Verb;
use crate::game::{Board, Rule};
use crate::settings::{Card, Preset};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{abreast, centred};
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

/// `picked` is the card that stands out. If that is More, its face shows `board`.
pub fn draw(canvas: &mut Canvas, picked: Card, board: Board, scale: Scale, area: Rect) {
    let look = canvas.look;
    let names = Card::ALL.map(|card| name(look, card, card == picked));
    let width = |name: &Line| scale.card().width.max(name.width() as u16);
    let filled: u16 = names.iter().map(width).sum();
    let gap = (area.width.saturating_sub(filled) / (COUNT + 1)).min(WIDEST_GAP);
    let row = centred(area, filled + gap * (COUNT - 1), scale.height());
    let places = abreast(row, names.each_ref().map(width), gap);
    for ((card, name), place) in Card::ALL.into_iter().zip(names).zip(places) {
        if scale != Scale::Line {
            draw_face(canvas, card, (card == picked).then_some(board), scale, place);
        }
        let foot = Rect { y: place.bottom().saturating_sub(1), height: 1, ..place };
        let label = centred(foot, name.width() as u16, 1);
        canvas.line(name, label);
        canvas.drawn.on_click(place, Verb::Pick(card));
    }
}

fn name(look: &Look, card: Card, is_picked: bool) -> Line<'static> {
    let name = card.board().map_or(look.text.menu.more.into(), look.text.game_name);
    let style = if is_picked { look.theme.selected } else { Style::new() };
    // The frame that it lies on must not tint it.
    Line::styled(format!(" {name} "), look.theme.base.not_dim().patch(style))
}

/// Only the picked card has a `board`.
fn draw_face(canvas: &mut Canvas, card: Card, board: Option<Board>, scale: Scale, area: Rect) {
    let look = canvas.look;
    let is_picked = board.is_some();
    let border = match look.glyphs.border {
        border::ROUNDED if is_picked => border::THICK,
        border => border,
    };
    let frame = Block::bordered()
        .border_set(border)
        .border_style(if is_picked { look.theme.cursor } else { look.theme.frame })
        .title(match board {
            Some(board) if card == Card::More => heading(look, board),
            _ => Default::default(),
        });
    let inside = frame.inner(area);
    canvas.render(frame, area);
    let lines = face(look, card, board, scale);
    let place = centred(inside, inside.width, lines.len() as u16);
    canvas.lines(lines.into_iter().map(Line::centered), place);
}

/// The picture may show only a part of the board.
fn heading(look: &Look, board: Board) -> Line<'static> {
    Line::styled(format!(" {} ", size(board)), look.theme.accent.not_dim()).centered()
}

fn size(board: Board) -> String {
    format!("{}x{}", board.cols(), board.rows())
}

fn face(look: &Look, card: Card, board: Option<Board>, scale: Scale) -> Vec<Line<'static>> {
    let letters = |drawing: &str| picture::paint(look, drawing);
    let stones = |drawing: &str| Sketch::parse(drawing).on_crossings(look);
    match (card, scale == Scale::Large) {
        (Card::Classic, false) => Sketch::classic().ruled(look),
        (Card::Classic, true) => Sketch::classic().ruled_large(look),
        (Card::Gomoku, false) => stones(include_str!("../../../assets/gomoku.txt")),
        (Card::Gomoku, true) => stones(include_str!("../../../assets/gomoku-large.txt")),
        (Card::Ultimate, false) => letters(include_str!("../../../assets/ultimate.txt")),
        (Card::Ultimate, true) => letters(include_str!("../../../assets/ultimate-large.txt")),
        (Card::More, is_large) => match board {
            None => sizes_on_offer(look),
            Some(board) if is_large && board.cols().max(board.rows()) <= MOST_RULED_CELLS => {
                let whole = Size::new(board.cols().into(), board.rows().into());
                Sketch::with_line(board, whole).ruled(look)
            }
            Some(board) => {
                let most = if is_large { Size::new(13, 13) } else { Size::new(7, 5) };
                sketch::of_a_line(look, board, Rule::Normal, most)
            }
        },
    }
}

fn sizes_on_offer(look: &Look) -> Vec<Line<'static>> {
    let sizes = Preset::under_more().map(|preset| size(preset.board())).collect_vec();
    let rows = sizes.rchunks(3).rev().map(|row| row.join("  "));
    let rows = rows.chain([look.text.menu.any_size.into()]);
    rows.map(|row| Line::styled(row, look.theme.quiet)).collect()
}
