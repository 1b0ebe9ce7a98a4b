//! The numbered list of moves.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::{Cell, Game, Mark};
use crate::ui::canvas::Canvas;
use crate::ui::layout::cut_right;
use crate::ui::look::Look;

/// `1. X a1`, for the move that follows `ply` earlier ones.
pub fn entry(look: &Look, ply: usize, cell: Cell) -> Line<'static> {
    let mark = Mark::after(ply);
    Line::from(vec![
        Span::styled(format!("{:>3}. ", ply + 1), look.theme.quiet),
        Span::styled(mark.to_string(), look.theme.mark(mark)),
        Span::raw(format!(" {cell}")),
    ])
}

pub fn draw(canvas: &mut Canvas, game: &Game, area: Rect) {
    let look = canvas.look;
    let mut inside = canvas.panel(look.text.play.moves, area);
    if game.plies() == 0 {
        canvas.render(Line::styled(look.text.play.no_moves, look.theme.quiet), inside);
    }
    let hidden = (game.plies() as u16).saturating_sub(inside.height);
    let back = canvas.drawn.scroll.log.min(hidden);
    canvas.drawn.scroll.log = back;
    let first = usize::from(hidden - back);

    let edge = cut_right(&mut inside, 1);
    let [_, above, below, _] = look.glyphs.more;
    for (more, glyph, row) in
        [(first > 0, above, edge.rows().next()), (back > 0, below, edge.rows().next_back())]
    {
        if let Some(row) = row.filter(|_| more) {
            canvas.render(Line::styled(glyph, look.theme.quiet), row);
        }
    }
    canvas.lines(
        game.moves().enumerate().skip(first).map(|(ply, cell)| entry(look, ply, cell)),
        inside,
    );
}
