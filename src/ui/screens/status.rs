//! What the lines under the board say on each screen.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::app::{
    App, Arrival, BoardView, GameOver, Learning, Overlay, Pace, Progress, Puzzles, Question, Round,
    Seat, Seats, Stage, Status, Table,
};
use crate::game::{Fate, Mark};
use crate::printable::printable;
use crate::settings::{Command, Step};
use crate::text::{ReviewWords, Swap2Words};
use crate::ui::canvas::Canvas;
use crate::ui::look::Look;
use crate::ui::widgets::chances;
use crate::ui::widgets::status_lines::StatusLines;
use crate::ui::wrap::{wrap, wrap_centred};

/// How the rest of the screen shows values, which these lines explain or make up for.
#[derive(Clone, Copy)]
pub struct ValuesShown {
    pub cell_width: u16,
    /// A panel has the best moves.
    pub lists_ranking: bool,
}

pub fn draw(canvas: &mut Canvas, app: &App, view: &BoardView, shown: ValuesShown, area: Rect) {
    let look = canvas.look;
    let legend = legend(look, app, view, shown, area.width);
    let status = match (app.overlay(), app.status()) {
        (Some(Overlay::Prompt(prompt)), _) => {
            return super::prompt::draw_line(canvas, app, prompt, area);
        }
        (Some(Overlay::Confirm(question)), _) => {
            let question = match question {
                Question::AbandonGame => look.text.play.abandon,
                Question::Resign => look.text.play.resign,
                Question::LeaveReview => look.text.review.leave,
                Question::GiveUp => look.text.online.give_up,
            };
            return canvas.lines(wrap_centred(question, area.width, look.theme.accent), area);
        }
        (_, Status::Swap2(round, _)) => swap2(look, app, round),
        (_, Status::Playing(round)) => turn(look, app, round, legend, area.width),
        (_, Status::Watching(round, pace)) => watched(look, app, round, pace, legend),
        (_, Status::Puzzles(puzzles)) => puzzle(look, app, puzzles, area.width),
        (_, Status::Learning(learning)) => lesson(look, app, learning),
        (_, Status::Over(over)) if over.is_at_end() => result(look, app, over, area),
        (_, Status::Over(_)) => step(look, app, view, legend, area),
        (_, Status::Studying(_)) => {
            study(look, app, view, step(look, app, view, legend, area), area)
        }
        (_, Status::SettingUp(_, brush)) => set_up(look, view, brush),
        (_, Status::Menu | Status::Lobby(_)) => return,
    };
    let status = match app.table() {
        Some(table) => with_friend(look, table, status),
        None => status,
    };
    match app.notice() {
        None => canvas.render(status, area),
        // The result must never be hidden.
        Some(notice) if matches!(app.status(), Status::Over(_)) => canvas.render(
            StatusLines { detail: look.text.notice(notice), ..StatusLines::new(status.lead) },
            area,
        ),
        Some(notice) => {
            let mut lines = look.notice(notice, area.width);
            if lines.len() < area.height.into() {
                lines.push(Line::from(status.lead).centered());
            }
            canvas.lines(lines, area);
        }
    }
}

/// An offer, or trouble with the link, takes the place of all but a result.
fn with_friend(look: &Look, table: &Table, usual: StatusLines) -> StatusLines {
    match (look.text.link_status(table), look.text.offer_status(table)) {
        (Some(words), _) if table.result().is_some() => {
            StatusLines { remark: words.join(" ").trim().into(), ..usual }
        }
        (Some([what, advice]), _) => StatusLines {
            remark: advice,
            ..StatusLines::new(Span::styled(what, look.theme.warning))
        },
        (None, Some(offer))
            if table.offers.by(Seat::Second).is_some() && table.result().is_none() =>
        {
            StatusLines {
                remark: usual.lead.to_string(),
                ..StatusLines::new(banner(&offer, look.theme.accent))
            }
        }
        (None, Some(offer)) => StatusLines { remark: offer, ..usual },
        (None, None) => usual,
    }
}

/// The words with the thinking indicator after them.
pub fn busy(look: &Look, app: &App, words: &str) -> String {
    let spinner = look.glyphs.spinner;
    format!("{words} {}", spinner[app.busy_for().unwrap_or(0) % spinner.len()])
}

fn turn(look: &Look, app: &App, round: &Round, legend: Option<String>, width: u16) -> StatusLines {
    let text = look.text;
    let mover = round.position().to_move();
    let board = round.position().board();
    let seats = Some(fitted(round.seats, width));
    let coaching = &round.view.coaching;
    if round.computer_to_move().is_some() {
        return StatusLines::new(busy(look, app, text.play.thinking).into());
    }
    let lead = match round.seats.you().filter(|&you| you == mover) {
        None => Span::styled(
            (text.play.to_move)(&text.side_and_player(board, mover, seats)),
            look.side_style(board, mover),
        ),
        Some(_) => Span::styled(
            (text.play.your_move)(fitted(round.seats, width).name(Seat::First).given()),
            look.theme.strong,
        ),
    };
    let detail = hint(look, app, &round.view)
        .or_else(|| text.who_starts(round))
        .unwrap_or_else(|| text.last_move(&round.view, seats, app.warns()));
    let remark = match where_play_goes(look, app, round, width) {
        _ if coaching.hint.is_some() => String::new(),
        _ if app.would_replace_kept_game() => text.play.replaces_kept_game.into(),
        sent => {
            let legend = if coaching.wants_hint { None } else { legend };
            legend.or(sent).or_else(|| text.opening_news(round)).unwrap_or_default()
        }
    };
    StatusLines { lead, detail, remark }
}

/// With names that leave room for the sentence around them.
fn fitted(seats: Seats, width: u16) -> Seats {
    seats.with_names_cut_to(usize::from(width / 3))
}

fn swap2(look: &Look, app: &App, round: &Round) -> StatusLines {
    let Swap2Words { task, detail, what_follows } = look.text.swap2_step(round).unwrap_or_default();
    if round.computer_to_move().is_some() {
        return StatusLines::new(busy(look, app, &task).into());
    }
    let warning = app.would_replace_kept_game().then(|| look.text.play.replaces_kept_game.into());
    let lead = Span::styled(task, look.theme.strong);
    StatusLines { lead, detail, remark: warning.unwrap_or(what_follows) }
}

fn hint(look: &Look, app: &App, view: &BoardView) -> Option<String> {
    let coaching = &view.coaching;
    let found = coaching.hint.as_ref().map(|hint| look.text.hint(view.position(), hint));
    let found =
        found.or_else(|| Some(look.text.threat(view.position(), coaching.threat.as_ref()?)));
    found.or_else(|| {
        (coaching.wants_hint || coaching.wants_threat)
            .then(|| busy(look, app, look.text.coach.looking))
    })
}

fn watched(
    look: &Look,
    app: &App,
    round: &Round,
    pace: Pace,
    legend: Option<String>,
) -> StatusLines {
    let text = look.text;
    let game = round.game();
    if pace != Pace::Paused {
        let words = busy(look, app, &(text.play.is_thinking)(text.mover(round.position())));
        let remark = text.opening_news(round).unwrap_or_default();
        return StatusLines { remark, ..StatusLines::new(words.into()) };
    }
    StatusLines {
        lead: Span::styled(text.play.paused, look.theme.strong),
        detail: (text.review.step)(game.plies(), game.length()),
        remark: legend.unwrap_or_default(),
    }
}

/// On the ultimate board: where to play and, if there is room, where the cursor's move would send.
fn where_play_goes(look: &Look, app: &App, round: &Round, width: u16) -> Option<String> {
    let first_row = app.settings().first_row;
    let cursor = round.view.cursor;
    let now = look.text.where_to_play(round.position(), first_row)?;
    let both = round.position().play(cursor).ok().and_then(|next| {
        let sends = (look.text.play.sends)(cursor, next.to_move(), next.destination()?, first_row);
        Some(format!("{now} {sends}"))
    });
    Some(both.filter(|both| both.width() <= width.into()).unwrap_or(now))
}

/// While values are on: what their signs mean, or else as many of the best moves as fit.
fn legend(
    look: &Look,
    app: &App,
    view: &BoardView,
    shown: ValuesShown,
    width: u16,
) -> Option<String> {
    const ROOM_FOR_THE_SPINNER: usize = 4;
    if !view.shows_values() || view.game().outcome().is_some() {
        return None;
    }
    let side = look.text.mover(view.position());
    if let Some(best) = view.coaching.picked() {
        let value = look.text.verdict_in_full(view.position(), best.verdict);
        let line = (look.text.labelled)(&value, &view.coaching.line()?.iter().join(" "));
        return Some(start_of(&line, width, 1));
    }
    let words = match view.ranked_values() {
        None => look.text.legend(view.position(), &view.coaching.values, shown.cell_width),
        Some(_) if shown.lists_ranking => return Some((look.text.coach.ranks_legend)(side)),
        Some(values) => {
            let entries = Vec::from_iter(
                chances::entries(look, view.position(), values).map(|entry| entry.to_string()),
            );
            let mut lists =
                (1..=entries.len()).rev().map(|n| entries[..n].join(look.glyphs.separator));
            lists
                .find(|list| list.width() + ROOM_FOR_THE_SPINNER <= width.into())
                .unwrap_or_default()
        }
    };
    Some(if view.coaching.wants_values() { busy(look, app, &words) } else { words })
}

fn result(look: &Look, app: &App, over: &GameOver, area: Rect) -> StatusLines {
    let GameOver { round, outcome, .. } = over;
    let text = look.text;
    let board = round.position().board();
    let seats = Some(fitted(round.seats, area.width));
    let advice = text.level_news(app, over, |step, level| {
        let key = if step == Step::Forward { Command::LevelUp } else { Command::LevelDown };
        (text.levels.press)(&look.first_keys(&[key]), level)
    });
    let remark = match over.arrival {
        Arrival::LaterResult => text.play.already_counted.into(),
        _ if over.is_reviewing => turning_point(look, app, &round.view),
        _ => advice.unwrap_or_default(),
    };
    let lead = banner(&text.result(board, *outcome, seats), super::result::style(look, over));
    let ending = text.ending(round.game(), *outcome, over.ending, seats);
    // The banner has a line to itself, and a remark takes the ending's place where both do not fit.
    let below = match (remark.is_empty(), area.height > 2) {
        (true, _) => ending,
        (false, true) => format!("{ending}\n{remark}"),
        (false, false) => remark,
    };
    StatusLines { remark: below, ..StatusLines::new(lead) }
}

fn step(
    look: &Look,
    app: &App,
    view: &BoardView,
    legend: Option<String>,
    area: Rect,
) -> StatusLines {
    let text = look.text;
    let game = view.game();
    let lead = match (game.outcome(), game.fork()) {
        (Some(outcome), _) => text.result(game.position().board(), outcome, None),
        (_, Some(fork)) => (text.study.side_line)(game.plies() - fork),
        _ if game.length() == 0 => (text.play.to_move)(text.mover(game.position())),
        _ => (text.review.step)(game.plies(), game.length()),
    };
    let lead = Span::styled(lead, look.theme.strong);
    if let Some(foul) = text.foul_that_ended(game, app.screen().seats()) {
        return StatusLines { remark: foul, ..StatusLines::new(lead) };
    }
    let words = review_words(look, app, view);
    let (Some(words), Some(mistake)) = (&words, view.shown_mistake()) else {
        let is_blank = game.position().plies() == 0 && game.length() == 0;
        let remark = hint(look, app, view)
            .or_else(|| is_blank.then(|| text.study.invitation.into()))
            .or(legend)
            .unwrap_or_else(|| turning_point(look, app, view));
        let accuracy = match words {
            Some(words) if game.fork().is_none() => words.accuracy(),
            _ => None,
        };
        let fits = |words: &String| lead.width() + 1 + words.width() <= area.width.into();
        return StatusLines { detail: accuracy.filter(fits).unwrap_or_default(), lead, remark };
    };
    // The blame names the move, so it takes the place of the count.
    let blame = Span::styled(words.mistake(mistake), look.theme.strong);
    let has_line_left = blame.width() <= area.width.into();
    let why = words
        .why(mistake)
        .into_iter()
        .find(|why| has_line_left && why.width() <= area.width.into());
    StatusLines { remark: why.unwrap_or_default(), ..StatusLines::new(blame) }
}

fn set_up(look: &Look, view: &BoardView, brush: Mark) -> StatusLines {
    let text = look.text;
    let placing = (text.study.placing)(text.side(view.position().board(), brush));
    StatusLines {
        lead: Span::styled(placing, look.theme.strong),
        detail: (text.play.to_move)(text.mover(view.position())),
        remark: text.study.how_to_set_up.into(),
    }
}

/// What the study says of the move comes before what the coach does, unless the player has asked.
fn study(look: &Look, app: &App, view: &BoardView, usual: StatusLines, area: Rect) -> StatusLines {
    let text = look.text;
    let coaching = &view.coaching;
    let fits = |words: &String| usual.lead.width() + 1 + words.width() <= area.width.into();
    let detail = text.branches(app.study()).into_iter().find(fits).unwrap_or(usual.detail);
    let comment = app.study().comment();
    // The board may have room for only a part of the label.
    let label = app
        .study()
        .signposts()
        .into_iter()
        .find(|it| it.cell == view.cursor && !it.label.is_empty());
    let comment = label.iter().map(|it| text.signpost(it)).chain([comment]).join(" ");
    let remark = if comment.is_empty() || coaching.is_advising() {
        usual.remark
    } else {
        start_of(&comment, area.width, area.height - 1)
    };
    StatusLines { lead: usual.lead, detail, remark }
}

/// As much of a text as fits so many rows.
fn start_of(text: &str, width: u16, rows: u16) -> String {
    const MORE: &str = "...";
    let enough = text.unicode_truncate(usize::from(width * (rows + 1))).0;
    let words = printable(&enough.split_whitespace().join(" "));
    let lines = wrap(&words, width - MORE.len() as u16, Style::new());
    let is_cut = lines.len() > rows.into() || enough.len() < text.len();
    lines.iter().take(rows.into()).join("\n") + if is_cut { MORE } else { "" }
}

fn puzzle(look: &Look, app: &App, puzzles: &Puzzles, width: u16) -> StatusLines {
    // A part that needs both lines gets them.
    let (words, remark) = match look.text.puzzle_status(puzzles) {
        (words, _) if words.width() > width.into() => (words, String::new()),
        (_, remark) if remark.width() > width.into() => (remark, String::new()),
        both => both,
    };
    let lead = match puzzles.solving.as_ref().map(|solving| &solving.stage) {
        None if puzzles.has_none() => Span::raw(words),
        None | Some(Stage::Judging) => Span::raw(busy(look, app, &words)),
        Some(Stage::Solved) => banner(&words, look.theme.fate(Fate::Win)),
        Some(Stage::Wrong(_)) => Span::styled(words, look.theme.warning),
        Some(_) => Span::styled(words, look.theme.strong),
    };
    StatusLines { lead, detail: String::new(), remark }
}

fn lesson(look: &Look, app: &App, learning: &Learning) -> StatusLines {
    let (words, remark) = look.text.learning_status(learning);
    let lead = match learning.progress {
        Progress::Judging(_) => Span::raw(busy(look, app, &words)),
        Progress::Judged(..) if learning.is_answered() => {
            banner(&words, look.theme.fate(Fate::Win))
        }
        Progress::Judged(..) => Span::styled(words, look.theme.warning),
        Progress::Asked | Progress::Shown => Span::styled(words, look.theme.strong),
    };
    StatusLines { lead, detail: String::new(), remark }
}

fn banner(words: &str, style: Style) -> Span<'static> {
    Span::styled(format!("{0}{words}{0}", " ".repeat(4)), style.reversed())
}

fn review_words<'a>(look: &Look<'a>, app: &App, view: &'a BoardView) -> Option<ReviewWords<'a>> {
    let review = view.review.as_ref()?;
    let seats = app.screen().seats();
    Some(ReviewWords { text: look.text, game: view.game(), review, seats })
}

fn turning_point(look: &Look, app: &App, view: &BoardView) -> String {
    review_words(look, app, view)
        .and_then(|words| words.turning_point())
        .or_else(|| app.is_reviewing().then(|| busy(look, app, look.text.review.reviewing)))
        .unwrap_or_default()
}
