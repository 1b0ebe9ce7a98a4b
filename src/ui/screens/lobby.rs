//! Inviting a friend, or joining one.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::{App, Lobby, Overlay, Verb, Way, Wish};
use crate::online::Invitation;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Page, centred, stacked};
use crate::ui::look::Look;
use crate::ui::widgets::large;
use crate::ui::wrap::wrap_centred;

const LIST_WIDTH: u16 = 28;
const WIDEST_TEXT: u16 = 70;
/// Kept free under the list whatever is said there, so that the list does not move.
const CAPTION_HEIGHT: u16 = 4;

pub fn draw(canvas: &mut Canvas, app: &App, lobby: &Lobby) {
    let look = canvas.look;
    let Page { header, body, hints } = Page::new(canvas.area());
    let is_hosting = match lobby {
        Lobby::Choosing(way) => *way != Way::Join,
        Lobby::Waiting(waiting) => matches!(waiting.wish, Wish::Invite(_)),
        Lobby::Asking(_) | Lobby::Failed(..) => false,
    };
    let terms = if is_hosting {
        look.text.terms(app.settings()).join(look.glyphs.separator)
    } else {
        String::new()
    };
    super::header(canvas, header, look.text.online.title, &[], terms.into());
    let status = status(look, app, lobby, body.width.min(WIDEST_TEXT));
    if let Lobby::Choosing(selected) = lobby {
        let heights = [Way::ALL.len() as u16, 1, CAPTION_HEIGHT];
        let [list, _, below] = stacked(centred(body, body.width, heights.iter().sum()), heights);
        draw_ways(canvas, app, *selected, centred(list, LIST_WIDTH, list.height));
        match app.overlay() {
            Some(Overlay::Prompt(prompt)) => super::prompt::draw_line(canvas, app, prompt, below),
            _ => canvas.lines(status, below),
        }
    } else {
        let room = Size::new(body.width, body.height.saturating_sub(status.len() as u16));
        let invitation =
            lobby.invitation().map(|invitation| invitation_lines(look, invitation, room));
        let lines = [invitation.unwrap_or_default(), status].concat();
        let area = centred(body, body.width, lines.len() as u16);
        canvas.lines(lines, area);
    }
    super::draw_hints(canvas, app, hints);
}

fn status(look: &Look, app: &App, lobby: &Lobby, width: u16) -> Vec<Line<'static>> {
    if let Some(notice) = app.notice() {
        return look.notice(notice, width);
    }
    let first_style = match lobby {
        Lobby::Asking(_) => look.theme.accent,
        Lobby::Failed(..) => look.theme.warning,
        Lobby::Choosing(_) | Lobby::Waiting(_) => Style::new(),
    };
    let styles = [first_style].into_iter().chain(std::iter::repeat(Style::new()));
    let sentences = look.text.lobby_status(app, lobby).into_iter().zip(styles);
    sentences.flat_map(|(words, style)| wrap_centred(&words, width, style)).collect()
}

fn draw_ways(canvas: &mut Canvas, app: &App, selected: Way, area: Rect) {
    let look = canvas.look;
    for (way, row) in Way::ALL.into_iter().zip(area.rows()) {
        let (pointer, style) = look.list_item(way == selected);
        canvas.line(Line::styled(format!("{pointer} {}", (look.text.online.way)(way)), style), row);
        canvas.drawn.on_mouse(row, Verb::PointAtWay(way), way.verb(app.settings()));
    }
}

/// The digits large, to be read aloud, and the command as text, to be copied.
fn invitation_lines(look: &Look, invitation: Invitation, room: Size) -> Vec<Line<'static>> {
    let command = invitation.command();
    let style = look.theme.accent.reversed();
    // A narrow window breaks the command only between its words, or before the address.
    let command = if command.len() + 2 <= room.width.into() {
        vec![Line::styled(format!(" {command} "), style).centered()]
    } else {
        let address = invitation.address.map(|address| format!("@{address}"));
        let parts =
            [Invitation { address: None, ..invitation }.command()].into_iter().chain(address);
        parts.flat_map(|part| wrap_centred(&part, room.width, style)).collect()
    };
    let mut lines = vec![Line::raw(look.text.online.tell_your_friend).centered()];
    lines.extend(command);
    lines.push(Line::default());
    let room = Size::new(room.width, room.height.saturating_sub(lines.len() as u16 + 2));
    let digits =
        large::lines(&[&invitation.code.to_string()], look.theme.accent, look.glyphs, room);
    if digits.len() > 1 {
        lines.splice(..0, digits.into_iter().chain([Line::default(), Line::default()]));
    }
    lines
}
