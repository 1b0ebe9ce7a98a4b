//! The clickable key hints at the foot of each screen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::Action;
use crate::settings::Command;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{centred, cut_left};
use crate::ui::look::Look;

const GAP: u16 = 3;

pub struct Hint {
    line: Line<'static>,
    /// Each command, with the width of the part that gives it when clicked.
    parts: Vec<(Command, u16)>,
    /// When there is no room for all, the hint with the lowest priority goes first.
    priority: u8,
}

impl Look<'_> {
    pub fn hint(&self, commands: &[Command], label: &str, priority: u8) -> Hint {
        let keys = self.first_keys(commands);
        let shows_each =
            commands.iter().all(|&command| keys.contains(&self.first_keys(&[command])));
        let line = if keys.is_empty() {
            Line::raw(label.to_owned())
        } else {
            Line::from(vec![Span::styled(keys, self.theme.accent), Span::raw(format!(" {label}"))])
        };
        // A part reaches up to the next command's key, and the last one takes the label too.
        let start = |at: usize| match commands.get(at) {
            Some(&command) => self
                .first_keys(&commands[..=at])
                .width()
                .saturating_sub(self.first_keys(&[command]).width()),
            None => line.width(),
        };
        let part = |(at, &command)| (command, start(at + 1).saturating_sub(start(at)) as u16);
        // A summary such as `1-9` names more commands than it shows.
        let parts = commands.iter().enumerate().filter(|_| shows_each).map(part).collect();
        Hint { line, parts, priority }
    }
}

/// If some do not fit, an arrow in the margin right of `area` leads through the rest.
pub fn draw(canvas: &mut Canvas, hints: Vec<Hint>, area: Rect) {
    // The arrow needs a gap before it.
    let room = area.width.saturating_sub(u16::from(width(&hints) > area.width));
    let mut pages = pages(hints, room);
    if pages.len() > 1 {
        let arrow = Rect::new(area.right(), area.y, 1, 1);
        canvas.line(Line::styled(canvas.look.glyphs.more[3], canvas.look.theme.accent), arrow);
        canvas.drawn.more_hints = Some(arrow);
    }
    let hints = pages.swap_remove(canvas.drawn.scroll.hints_page % pages.len());
    let mut row = centred(area, width(&hints), 1);
    for hint in hints {
        let mut place = cut_left(&mut row, hint.line.width() as u16);
        cut_left(&mut row, GAP);
        canvas.line(hint.line, place);
        for (command, width) in hint.parts {
            canvas.on_click(cut_left(&mut place, width), Action::Command(command));
        }
    }
}

/// Those with the highest priority come first, each page in the order given.
fn pages(mut hints: Vec<Hint>, room: u16) -> Vec<Vec<Hint>> {
    let mut others = Vec::new();
    while hints.len() > 1 && width(&hints) > room {
        let least = (0..hints.len()).min_by_key(|&at| hints[at].priority);
        others.insert(0, hints.remove(least.unwrap_or(0)));
    }
    let rest = if others.is_empty() { Vec::new() } else { pages(others, room) };
    std::iter::once(hints).chain(rest).collect()
}

fn width(hints: &[Hint]) -> u16 {
    hints.iter().map(|hint| hint.line.width() as u16 + GAP).sum::<u16>().saturating_sub(GAP)
}
