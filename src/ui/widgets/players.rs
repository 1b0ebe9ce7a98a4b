//! Who plays which mark, and whose turn it is.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Player, Round, Seats};
use crate::game::Mark;
use crate::ui::canvas::Canvas;

pub const HEIGHT: u16 = 4;

/// `mover` is `None` once the game is over, whichever of its positions is shown.
pub fn draw(canvas: &mut Canvas, round: &Round, mover: Option<Mark>, area: Rect) {
    let (look, seats) = (canvas.look, round.seats);
    let (text, theme) = (look.text, &look.theme);
    let inside = canvas.panel(text.play.players, area);
    let player = |mark| {
        let name = match seats.player(mark) {
            Player::Human if seats == Seats::TWO_PLAYERS => (text.play.player)(mark),
            Player::Computer(_) => text.play.computer,
            Player::Human => text.play.you,
        };
        let to_move = mover == Some(mark);
        Line::from(vec![
            Span::styled(if to_move { look.glyphs.pointer } else { " " }, theme.accent),
            Span::styled(format!(" {mark} "), theme.mark(mark)),
            look.stone(round.position().board(), mark).unwrap_or_default(),
            Span::raw(" "),
            Span::styled(name, if to_move { theme.strong } else { Style::new() }),
        ])
    };
    canvas.lines(Mark::BOTH.map(player), inside);
}
