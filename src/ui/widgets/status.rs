//! The lines under the board that say what is going on.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::{App, GameOver, Overlay, Round, Screen};
use crate::game::{Board, Outcome};
use crate::printable::printable;
use crate::settings::{Command, Step};
use crate::text::example_cell;
use crate::ui::canvas::{Canvas, wrap_centred};
use crate::ui::look::Look;

/// A short lead in its own style, what follows it, and a remark for a line of its own.
struct Status {
    lead: Span<'static>,
    detail: String,
    remark: String,
}

pub fn draw(canvas: &mut Canvas, app: &App, round: &Round, area: Rect) {
    let look = canvas.look;
    let status = match (app.overlay(), app.screen()) {
        (Some(Overlay::Prompt(prompt)), _) => {
            return draw_prompt(canvas, prompt.typed(), round.position().board(), area);
        }
        (Some(Overlay::ConfirmNewGame), _) => {
            return canvas
                .lines(wrap_centred(look.text.play.abandon, area.width, look.theme.accent), area);
        }
        (_, Screen::GameOver(over)) if over.is_at_end() => result(look, app, over),
        (_, Screen::GameOver(over)) => step(look, app, over),
        _ if round.seats.is_watched() => watched(look, app, round),
        _ => turn(look, app, round, area.width),
    };
    let lines = match app.notice() {
        None => status.lines(area),
        // The result must never be hidden.
        Some(notice) if matches!(app.screen(), Screen::GameOver(_)) => {
            Status { detail: look.text.notice(notice), remark: String::new(), ..status }.lines(area)
        }
        Some(notice) => {
            let mut lines = wrap_centred(&look.text.notice(notice), area.width, look.theme.error);
            if lines.len() < area.height.into() {
                lines.push(Line::from(status.lead).centered());
            }
            lines
        }
    };
    canvas.lines(lines, area);
}

impl Status {
    /// Each part on a line of its own as far as there is room, else all as one paragraph.
    fn lines(self, area: Rect) -> Vec<Line<'static>> {
        let join = |parts: &[&str]| {
            parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
        };
        let (lead, detail, remark) = (&*self.lead.content, &self.detail[..], &self.remark[..]);
        let layouts = [
            format!("{}\n{remark}", join(&[lead, detail])),
            format!("{lead}\n{}", join(&[detail, remark])),
            join(&[lead, detail, remark]),
            format!("{lead}\n{remark}"),
        ];
        let wrapped =
            layouts.map(|text| wrap_centred(text.trim_end_matches('\n'), area.width, Style::new()));
        let has_remark = !remark.is_empty();
        let fits = |at: usize| {
            wrapped[at].len() <= if at == 0 && !has_remark { 1 } else { area.height.into() }
        };
        let chosen = (0..3).find(|&at| fits(at)).unwrap_or(if has_remark { 3 } else { 2 });
        let mut lines = wrapped[chosen].clone();
        // Wrapping trims the spaces that pad a banner.
        if let Some(rest) = lines[0].to_string().strip_prefix(lead.trim_end()) {
            let padding = &lead[lead.trim_end().len()..];
            let rest = rest.strip_prefix(padding).unwrap_or(rest).to_owned();
            lines[0] = Line::from(vec![self.lead.clone(), Span::raw(rest)]).centered();
        }
        lines
    }
}

fn busy(look: &Look, app: &App, words: &str) -> String {
    let spinner = look.glyphs.spinner;
    format!("{words} {}", spinner[app.busy_for().unwrap_or(0) % spinner.len()])
}

fn turn(look: &Look, app: &App, round: &Round, width: u16) -> Status {
    let (text, mover, coaching) = (look.text, round.position().to_move(), &round.view.coaching);
    if round.computer_to_move().is_some() {
        let lead = Span::raw(busy(look, app, text.play.thinking));
        return Status { lead, detail: String::new(), remark: String::new() };
    }
    let lead = match round.seats.human() {
        None => Span::styled((text.play.to_move)(mover), look.theme.mark(mover)),
        Some(_) => Span::styled(text.play.your_move, look.theme.strong),
    };
    let detail = match &coaching.hint {
        Some(hint) => (text.coach.hint)(hint.cell, hint.why),
        None if coaching.wants_hint => busy(look, app, text.coach.looking),
        None => text.reply(round),
    };
    let shows_legend = coaching.shows_values && !coaching.wants_hint;
    let remark = match where_play_goes(look, app, round, width) {
        _ if coaching.hint.is_some() => String::new(),
        _ if app.endangers_shelved() => text.play.replaces_kept_game.into(),
        _ if shows_legend => legend(look, app),
        sent => sent.unwrap_or_default(),
    };
    Status { lead, detail, remark }
}

fn watched(look: &Look, app: &App, round: &Round) -> Status {
    let (text, game) = (look.text, round.game());
    if !round.is_paused {
        let words = busy(look, app, &(text.play.is_thinking)(round.position().to_move()));
        return Status { lead: Span::raw(words), detail: String::new(), remark: String::new() };
    }
    Status {
        lead: Span::styled(text.play.paused, look.theme.strong),
        detail: (text.coach.step)(game.plies(), game.length()),
        remark: if round.view.coaching.shows_values { legend(look, app) } else { String::new() },
    }
}

/// On the ultimate board: where to play and, if there is room, where the cursor's move would send.
fn where_play_goes(look: &Look, app: &App, round: &Round, width: u16) -> Option<String> {
    let (first_row, cursor) = (app.settings().first_row, round.view.cursor);
    let now = look.text.where_to_play(round.position(), first_row)?;
    let both = round.position().play(cursor).ok().and_then(|next| {
        let sends = (look.text.play.sends)(cursor, next.to_move(), next.destination()?, first_row);
        Some(format!("{now} {sends}"))
    });
    Some(both.filter(|both| both.width() <= width.into()).unwrap_or(now))
}

fn legend(look: &Look, app: &App) -> String {
    let legend = look.text.coach.legend;
    if app.busy_for().is_some() { busy(look, app, legend) } else { legend.into() }
}

fn result(look: &Look, app: &App, over: &GameOver) -> Status {
    let GameOver { round, outcome, .. } = over;
    let style = match (round.seats.human(), *outcome) {
        (Some(human), _) => look.theme.fate(outcome.fate_of(human)),
        (None, Outcome::Won(mark)) => look.theme.mark(mark),
        (None, Outcome::Draw) => look.theme.strong,
    };
    let words = (look.text.play.result)(*outcome, round.seats);
    let lead = Span::styled(format!("{0}{words}{0}", " ".repeat(5)), style.reversed());
    let advice = app.level_advice().map(|(step, level)| {
        let key = look.first_keys(&[if step == Step::Forward {
            Command::LevelUp
        } else {
            Command::LevelDown
        }]);
        (look.text.levels.advice)(step, (look.text.difficulty)(level), &key)
    });
    Status {
        lead,
        detail: advice.unwrap_or_else(|| look.text.ending(round, *outcome)),
        remark: turning_point(look, app, over),
    }
}

fn step(look: &Look, app: &App, over: &GameOver) -> Status {
    let (text, game) = (&look.text.coach, over.round.game());
    let lead = Span::styled((text.step)(game.plies(), game.length()), look.theme.strong);
    let remark = match over.mistake_at(game.plies()) {
        Some(mistake) => (text.mistake)(mistake),
        None if over.round.view.coaching.shows_values => legend(look, app),
        None => turning_point(look, app, over),
    };
    Status { lead, detail: String::new(), remark }
}

fn turning_point(look: &Look, app: &App, over: &GameOver) -> String {
    match &over.review {
        Some(review) => (look.text.coach.turning_point)(review.turning_point),
        None => busy(look, app, look.text.coach.reviewing),
    }
}

fn draw_prompt(canvas: &mut Canvas, typed: &str, board: Board, area: Rect) {
    let look = canvas.look;
    let input = Line::from(vec![
        Span::styled(look.text.play.prompt, look.theme.accent),
        Span::styled(printable(typed), look.theme.strong),
        Span::styled(" ", look.theme.selected),
    ]);
    let advice = Line::styled((look.text.play.how_to_type)(example_cell(board)), look.theme.quiet);
    canvas.lines([input.centered(), advice.centered()], area);
}
