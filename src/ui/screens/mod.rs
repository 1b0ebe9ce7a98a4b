//! Lays out each screen, and hands its widgets the data from the app.

mod export;
mod game;
mod game_list;
mod help;
mod lobby;
mod menu;
mod panels;
mod pointers;
mod prompt;
mod result;
mod settings;
mod statistics;
mod status;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::glyphs::Arms;
use super::layout::{SMALLEST, centred};
use super::look::Look;
use super::widgets::hint_bar::HintBar;
use super::wrap::wrap_centred;
use crate::app::{App, Label, Overlay, Screen};
use crate::settings::Keymap;

pub fn draw(app: &App, canvas: &mut Canvas) {
    let window = canvas.area();
    if window.width < SMALLEST.width || window.height < SMALLEST.height {
        return too_small(canvas);
    }
    if let Some(Overlay::Prompt(prompt)) = app.overlay()
        && let Some(Overlay::Settings(page)) = prompt.next.as_deref()
    {
        return settings::draw(canvas, app, page.selected);
    }
    match (app.overlay(), app.screen()) {
        (Some(Overlay::Settings(page)), _) => settings::draw(canvas, app, page.selected),
        (Some(Overlay::Help(_)), _) => help::draw(canvas, app),
        (Some(Overlay::Statistics(page)), _) => statistics::draw(canvas, app, page),
        (Some(Overlay::Export), _) => export::draw(canvas, app),
        (Some(Overlay::Games(list)), _) => game_list::draw(canvas, app, list),
        (_, Screen::Menu(menu)) => menu::draw(canvas, app, *menu),
        (_, Screen::Lobby(lobby)) => lobby::draw(canvas, app, lobby),
        (_, screen) => {
            if let Some(view) = screen.view() {
                game::draw(canvas, app, view);
            }
        }
    }
}

fn draw_hints(canvas: &mut Canvas, app: &App, area: Rect) {
    draw_hints_except(canvas, app, None, area);
}

/// `needless` is a control that has nothing to act on in a window of this size.
fn draw_hints_except(canvas: &mut Canvas, app: &App, needless: Option<Label>, area: Rect) {
    let mut controls = app.controls();
    controls.retain(|control| Some(control.label) != needless);
    // In the prompt a character is always typed, so Enter and Esc work whatever the keys are.
    let fixed_keys = matches!(app.overlay(), Some(Overlay::Prompt(_))).then(Keymap::default);
    let look = &Look { keys: fixed_keys.as_ref().unwrap_or(canvas.look.keys), ..*canvas.look };
    canvas.render_interactive(HintBar { look, controls: &controls }, area);
}

fn too_small(canvas: &mut Canvas) {
    let window = canvas.area();
    let look = canvas.look;
    let problems = &look.text.problems;
    let size = (problems.size_needed)(SMALLEST.width, SMALLEST.height);
    let mut lines = wrap_centred(&size, window.width, look.theme.strong);
    let headline = wrap_centred(problems.too_small, window.width, look.theme.warning);
    if headline.len() + lines.len() <= window.height.into() {
        lines.splice(..0, headline);
    }
    let area = centred(window, window.width, lines.len() as u16);
    canvas.lines(lines, area);
    canvas.drawn.too_small = true;
}

/// The name of a group of lines, with a rule that fills the width.
fn heading(look: &Look, title: &str, width: usize) -> Line<'static> {
    let mut line = Line::from(Span::styled(format!("{title} "), look.theme.strong));
    let rule = look.glyphs.light.joint(Arms::FLAT).repeat(width.saturating_sub(line.width()));
    line.push_span(Span::styled(rule, look.theme.frame));
    line
}

/// A title with its details on the left, and a remark on the right if there is room.
fn header(canvas: &mut Canvas, area: Rect, title: &str, details: &[&'static str], remark: Line) {
    let look = canvas.look;
    let mut line = Line::from(Span::styled(title.to_owned(), look.theme.accent));
    for detail in details {
        line.extend([Span::styled(look.glyphs.separator, look.theme.quiet), Span::raw(*detail)]);
    }
    if line.width() > area.width.into() {
        // The details say more than the title, which the board itself shows.
        line.spans.drain(..line.spans.len().min(2));
    }
    if line.width() + remark.width() < area.width.into() && !canvas.is_unsaved {
        canvas.line(remark.right_aligned(), area);
    }
    canvas.line(line, area);
    if canvas.is_unsaved {
        let alarm = format!(" {} ", look.text.problems.unsaved);
        canvas.line(
            Line::from(Span::styled(alarm, look.theme.warning.reversed())).right_aligned(),
            area,
        );
    }
}
