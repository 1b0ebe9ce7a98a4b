//! The clickable key hints at the foot of each screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::{Control, Message};
use crate::settings::Command;
use crate::ui::canvas::Drawn;
use crate::ui::layout::centred;
use crate::ui::look::Look;

const GAP: u16 = 3;
/// However wide the window, more could not be taken in at a glance.
const MOST_HINTS: usize = 8;

/// If some hints do not fit, an arrow in the margin on the right leads through the rest.
pub struct HintBar<'a> {
    pub look: &'a Look<'a>,
    pub controls: &'a [Control],
}

struct KeyHint {
    line: Line<'static>,
    /// Each command that can be clicked, with the column at which its key is shown.
    keys: Vec<(Command, u16)>,
    priority: u8,
}

impl StatefulWidget for HintBar<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let hints: Vec<_> =
            self.controls.iter().filter_map(|control| KeyHint::new(self.look, control)).collect();
        // The arrow needs a gap before it.
        let room = area.width.saturating_sub(u16::from(width(&hints) > area.width));
        let mut pages = pages(hints, room);
        if pages.len() > 1 {
            let arrow = Rect::new(area.right(), area.y, 1, 1);
            Span::styled(self.look.glyphs.more[3], self.look.theme.accent).render(arrow, buffer);
            drawn.more_hints = Some(arrow);
        }
        let hints = pages.swap_remove(drawn.scroll.hints_page % pages.len());
        let mut x = centred(area, width(&hints), 1).x;
        for KeyHint { line, keys, .. } in hints {
            let place = Rect { x, width: line.width() as u16, ..area }.intersection(area);
            line.render(place, buffer);
            // Later hotspots lie on top, so each key reaches to the next, and the last takes the label.
            for (command, column) in keys {
                let from_key = Rect { x: x + column, ..place }.intersection(place);
                drawn.on_click(from_key, Message::Key(command));
            }
            x = place.right() + GAP;
        }
    }
}

impl KeyHint {
    fn new(look: &Look, control: &Control) -> Option<Self> {
        let priority = control.priority?;
        let commands = control.commands();
        let names = look.first_keys(&commands);
        let label = (look.text.verbs.words)(control.label).hint;
        let column = |&command: &Command| {
            let at = names.find(&look.first_keys(&[command]))?;
            Some((command, names[..at].width() as u16))
        };
        // A summary such as `1-9` names more keys than it shows, and cannot be clicked.
        let keys = commands.iter().map(column).collect::<Option<_>>().unwrap_or_default();
        let line = match names.as_str() {
            "" => Line::raw(label),
            _ => {
                Line::from(vec![Span::styled(names, look.theme.accent), format!(" {label}").into()])
            }
        };
        Some(Self { line, keys, priority })
    }
}

/// Those with the highest priority come first, each page in the order given.
fn pages(mut hints: Vec<KeyHint>, room: u16) -> Vec<Vec<KeyHint>> {
    let mut others = Vec::new();
    while hints.len() > MOST_HINTS || hints.len() > 1 && width(&hints) > room {
        let least = (0..hints.len()).min_by_key(|&at| hints[at].priority);
        others.insert(0, hints.remove(least.unwrap_or(0)));
    }
    let rest = if others.is_empty() { Vec::new() } else { pages(others, room) };
    std::iter::once(hints).chain(rest).collect()
}

fn width(hints: &[KeyHint]) -> u16 {
    hints.iter().map(|hint| hint.line.width() as u16 + GAP).sum::<u16>().saturating_sub(GAP)
}
