//! The line under the board that says what is going on.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{App, GameOver, Overlay, Round, Screen, Seats};
use crate::game::{Outcome, Rule};
use crate::ui::canvas::{Canvas, wrap_centred};
use crate::ui::look::Look;

/// A short lead in its own style, and what follows it.
struct Status {
    lead: Span<'static>,
    detail: String,
}

pub fn draw(canvas: &mut Canvas, app: &App, round: &Round, area: Rect) {
    let look = canvas.look;
    let Status { lead, detail } = match (app.overlay(), app.screen()) {
        (Some(Overlay::Prompt(typed)), _) => return draw_prompt(canvas, typed, round, area),
        (Some(Overlay::ConfirmNewGame), _) => {
            return canvas
                .lines(wrap_centred(look.text.play.abandon, area.width, look.theme.accent), area);
        }
        (_, Screen::GameOver(over)) => result(look, over),
        _ => turn(look, app, round),
    };
    let lines = match app.notice() {
        Some(notice) => wrap_centred(&look.text.notice(notice), area.width, look.theme.error),
        None if detail.is_empty() => vec![Line::from(lead).centered()],
        None => {
            let joined = Line::from(vec![
                lead.clone(),
                Span::raw(look.text.play.space),
                Span::raw(detail.clone()),
            ]);
            let detail = wrap_centred(&detail, area.width, Style::new());
            if joined.width() <= area.width.into() {
                vec![joined.centered()]
            } else if detail.len() < area.height.into() {
                [vec![Line::from(lead).centered()], detail].concat()
            } else {
                flowed(&joined, &lead, area.width)
            }
        }
    };
    canvas.lines(lines, area);
}

/// Wraps lead and detail as one paragraph, keeping the lead's style.
fn flowed(joined: &Line, lead: &Span<'static>, width: u16) -> Vec<Line<'static>> {
    let mut lines = wrap_centred(&joined.to_string(), width, Style::new());
    if let Some(first) = lines.first_mut()
        && let Some(rest) = first.to_string().strip_prefix(&*lead.content)
    {
        *first = Line::from(vec![lead.clone(), Span::raw(rest.to_owned())]).centered();
    }
    lines
}

fn turn(look: &Look, app: &App, round: &Round) -> Status {
    let (text, mover) = (&look.text.play, round.position().to_move());
    let lead = if round.seats == Seats::TwoPlayers {
        Span::styled((text.to_move)(mover), look.theme.mark(mover))
    } else if round.computer_to_move().is_some() {
        let spinner = look.glyphs.spinner;
        let frame = spinner[app.busy_for().unwrap_or(0) % spinner.len()];
        Span::raw(format!("{} {frame}", text.thinking))
    } else {
        Span::styled(text.your_move, look.theme.strong)
    };
    Status { lead, detail: reply(look, round) }
}

fn result(look: &Look, GameOver { round, outcome, .. }: &GameOver) -> Status {
    let style = match (round.seats, *outcome) {
        (Seats::Computer { human, .. }, _) => look.theme.fate(outcome.fate_of(human)),
        (Seats::TwoPlayers, Outcome::Won(mark)) => look.theme.mark(mark),
        (Seats::TwoPlayers, Outcome::Draw) => look.theme.strong,
    };
    let words = (look.text.play.result)(*outcome, round.seats);
    let detail = match outcome {
        Outcome::Draw if round.game.is_drawn_early() => look.text.play.drawn_early.into(),
        Outcome::Draw => String::new(),
        Outcome::Won(mark) if round.position().rule() == Rule::Misere => {
            (look.text.play.made_a_line)(!*mark)
        }
        Outcome::Won(_) => reply(look, round),
    };
    Status { lead: Span::styled(format!("{0}{words}{0}", " ".repeat(7)), style.reversed()), detail }
}

fn reply(look: &Look, round: &Round) -> String {
    let words = |choice| (look.text.play.reply)(choice, round.position().board());
    round.reply.map(words).unwrap_or_default()
}

fn draw_prompt(canvas: &mut Canvas, typed: &str, round: &Round, area: Rect) {
    let look = canvas.look;
    let input = Line::from(vec![
        Span::styled(look.text.play.prompt, look.theme.accent),
        Span::styled(crate::printable::printable(typed), look.theme.strong),
        Span::styled(" ", look.theme.selected),
    ]);
    let advice =
        Line::styled((look.text.play.how_to_type)(round.position().board()), look.theme.quiet);
    canvas.lines([input.centered(), advice.centered()], area);
}
