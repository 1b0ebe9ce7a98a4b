//! The art at the top of the menu.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::game::{Board, Mark};
use crate::settings::Settings;
use crate::ui::look::Look;
use crate::ui::sprite::{in_glyphs, solid, sprite};

/// The grandest title that fits.
pub fn lines(look: &Look, settings: &Settings, room: Size) -> Vec<Line<'static>> {
    let gap = || vec![Line::default()];
    let tagline = || {
        vec![Line::styled(
            (look.text.menu.tagline)(settings.board, settings.rule),
            look.theme.quiet,
        )]
    };
    let name = vec![Line::styled((look.text.game_name)(Board::CLASSIC), look.theme.accent)];
    let mut choices = Vec::new();
    for art in look.text.menu.title_art {
        let words = words(look, &in_glyphs(art, look.glyphs));
        let captioned = [words.clone(), gap(), tagline()].concat();
        let crowned = [marks(look), gap(), captioned.clone()].concat();
        choices.extend([crowned, captioned, words]);
    }
    choices.push(name);
    let fits = |lines: &Vec<Line>| {
        lines.len() <= room.height.into()
            && lines.iter().all(|line| line.width() <= room.width.into())
    };
    choices.into_iter().find(fits).unwrap_or_default().into_iter().map(Line::centered).collect()
}

fn words(look: &Look, art: &str) -> Vec<Line<'static>> {
    let width = art.lines().map(|row| row.chars().count()).max().unwrap_or(0);
    let styles = [look.theme.mark(Mark::X), look.theme.strong, look.theme.mark(Mark::O)];
    let row = |row: &str| {
        let padded = format!("{row:width$}");
        let words = padded.split('|').zip(styles);
        words.flat_map(|(word, style)| solid(word, style)).collect()
    };
    art.lines().map(row).collect()
}

/// One row of a board.
fn marks(look: &Look) -> Vec<Line<'static>> {
    const CELL: Size = Size::new(11, 5);
    let cells = [Mark::X, Mark::O, Mark::X].map(|mark| (mark, sprite(mark, CELL, look.glyphs)));
    let row = |row: usize| {
        let spans = cells.iter().flat_map(|(mark, rows)| {
            let bar = Span::styled(look.glyphs.lines[1], look.theme.frame);
            std::iter::once(bar).chain(solid(&rows[row], look.theme.mark(*mark)))
        });
        spans.skip(1).collect()
    };
    (0..CELL.height.into()).map(row).collect()
}
