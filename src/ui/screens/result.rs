//! The panel that tells a game's result in large letters, and offers what to do next.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::{App, GameOver, Label, Message};
use crate::game::{Fate, Outcome};
use crate::settings::{Command, Step};
use crate::ui::canvas::Canvas;
use crate::ui::layout::centred;
use crate::ui::look::Look;
use crate::ui::widgets::large;

pub const LEAST_HEIGHT: u16 = 6;

pub fn draw(canvas: &mut Canvas, app: &App, over: &GameOver, area: Rect) {
    let look = canvas.look;
    let seats = over.round.seats.with_names_cut_to(usize::from(area.width / 3));
    let title = look.text.result(over.round.position().board(), over.outcome, Some(seats));
    let inside = canvas.panel(&title, area);
    let wordings = look.text.result_in_brief(over);
    let wordings = wordings.each_ref().map(String::as_str);
    let lines = large::lines(&wordings, style(look, over), look.glyphs, inside.as_size());
    let place = centred(inside, inside.width, lines.len() as u16);
    canvas.lines(lines, place);
    draw_buttons(canvas, app, over, Rect { y: inside.bottom(), height: 1, ..inside });
}

pub fn style(look: &Look, over: &GameOver) -> Style {
    let round = &over.round;
    match over.outcome {
        Outcome::Won(mark) if round.seats.you() == Some(mark) => look.theme.fate(Fate::Win),
        Outcome::Won(mark) => look.side_style(round.position().board(), mark),
        Outcome::Draw => look.theme.strong,
    }
}

fn draw_buttons(canvas: &mut Canvas, app: &App, over: &GameOver, row: Rect) {
    let look = canvas.look;
    let words = |label| (look.text.verbs.words)(label).hint;
    let second = match app.level_advice() {
        Some((Step::Forward, level)) => Some((Command::LevelUp, (look.text.difficulty)(level))),
        _ => over.invites_a_lesson().then(|| (Command::Learn, words(Label::Learn))),
    };
    let button = |(command, words)| {
        let label = format!(" {} {words} ", look.first_keys(&[command]));
        (
            command,
            Line::styled(label, look.theme.base.patch(look.theme.accent).not_dim().reversed()),
        )
    };
    let plays_again = app
        .controls()
        .into_iter()
        .find(|control| matches!(control.label, Label::Rematch | Label::Accept));
    let first =
        plays_again.and_then(|control| Some((*control.commands().first()?, words(Label::Rematch))));
    let offers = first.into_iter().chain(second);
    let mut buttons: Vec<_> = offers.map(button).collect();
    let width = |buttons: &[(Command, Line)]| {
        buttons.iter().map(|(_, line)| line.width() as u16 + 1).sum::<u16>().saturating_sub(1)
    };
    if width(&buttons) > row.width {
        buttons.truncate(1);
    }
    let mut x = centred(row, width(&buttons), 1).x;
    for (command, line) in buttons {
        let place = Rect { x, width: line.width() as u16, ..row }.intersection(row);
        canvas.line(line, place);
        canvas.drawn.on_click(place, Message::Key(command));
        x = place.right() + 1;
    }
}
