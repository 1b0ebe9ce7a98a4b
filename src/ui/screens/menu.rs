//! The menu.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::{Action, App, Menu, MenuItem, Notice, Tally};
use crate::game::{Fate, Rule};
use crate::settings::{Card, Command, Opponent, Settings};
use crate::ui::canvas::{Canvas, wrap_centred};
use crate::ui::layout::centred;
use crate::ui::look::Look;
use crate::ui::widgets::cards::{self, Scale};
use crate::ui::widgets::title;

const LIST_WIDTH: u16 = 40;
/// The longest name of a level with its number, and a button on each side.
const LEVEL_WIDTH: u16 = 17;
const BUTTON_WIDTH: u16 = 3;
/// The cards as a line, and the tagline.
const LEAST_ABOVE_LIST: u16 = 2;
const LEAST_FOR_A_MESSAGE: u16 = 3;
/// Any wider, and the title would outshout cards that are not large.
const MODEST_TITLE_WIDTH: u16 = 60;

pub fn draw(canvas: &mut Canvas, app: &App, menu: Menu) {
    let (look, settings) = (canvas.look, app.settings());
    let items = app.menu_items();
    let [body, hints] =
        canvas.area().layout(&Layout::vertical([Fill(1), Length(1)]).horizontal_margin(1));
    super::draw_hints(canvas, app, hints);

    // In a small window the list gives way to a message, and then follows the selection.
    let has_message = app.notice().is_some() || !app.warnings().is_empty();
    let least_room =
        if has_message { LEAST_FOR_A_MESSAGE } else { u16::from(app.tally() != &Tally::default()) };
    let list_height = (items.len() as u16).min(body.height - LEAST_ABOVE_LIST - least_room);
    let room = body.height.saturating_sub(list_height + LEAST_ABOVE_LIST);
    let messages = messages(look, app, Size::new(body.width, room.min(6)));
    let [body, area] = body.layout(&Layout::vertical([Fill(1), Length(messages.len() as u16)]));
    canvas.lines(messages, area);

    // The cards take their rows first, then the title, and the gaps share what is left.
    let mut spare = body.height.saturating_sub(list_height + 1);
    let scale = Scale::within(Size::new(body.width, spare));
    spare = spare.saturating_sub(scale.height());
    let title_width =
        if scale == Scale::Large { body.width } else { body.width.min(MODEST_TITLE_WIDTH) };
    let title =
        title::lines(look, Size::new(title_width, spare.saturating_sub(2).max(spare.min(1))));
    spare -= title.len() as u16;
    let roomy = u16::from(scale == Scale::Large && spare >= 7);
    let wanted = [1 + roomy, 1 + roomy, u16::from(spare > 3)];
    let mut ladder = ladder_lines(look, app, body.width);
    ladder.truncate(spare.saturating_sub(1).into());
    spare -= ladder.len() as u16;
    let [above_list, below_title, above_tagline] = wanted.map(|wanted| {
        let gap = wanted.min(spare);
        spare -= gap;
        gap
    });

    let heights = [
        title.len() as u16 + below_title,
        scale.height() + above_tagline,
        1 + above_list,
        list_height,
        ladder.len() as u16,
    ];
    let [top, faces, goal, list, foot] =
        centred(body, body.width, body.height - spare).layout(&Layout::vertical(heights));
    canvas.lines(title, top);
    cards::draw(canvas, settings, scale, Rect { height: scale.height(), ..faces });
    canvas.line(tagline(look, settings, body.width), goal);
    canvas.lines(ladder, foot);
    let first = (menu.selected + 1).saturating_sub(list_height.into());
    let list = centred(list, LIST_WIDTH, list.height);
    for ((at, item), row) in items.into_iter().enumerate().skip(first).zip(list.rows()) {
        draw_item(canvas, app, item, at == menu.selected, row);
    }
}

/// What wins the picked game. A rule that is not the usual one stands out.
fn tagline(look: &Look, settings: &Settings, width: u16) -> Line<'static> {
    let (text, board, rule) = (&look.text.menu, settings.board, settings.variant().rule());
    let style = if rule == Rule::Normal { look.theme.quiet } else { look.theme.accent };
    let goal = (text.tagline)(settings.variant());
    let next_key = look.first_keys(&[Command::Right]);
    let longer = Line::styled(format!("{goal}{}", (text.more_boards)(&next_key)), style);
    let has_more = Card::of(board) == Card::More && longer.width() <= width.into();
    if has_more { longer } else { Line::styled(goal, style) }.centered()
}

/// The levels that the player has beaten, and how this one plays. Each has a line whether it needs it
/// or not, so that the menu stands still while the player looks through games and levels.
fn ladder_lines(look: &Look, app: &App, width: u16) -> Vec<Line<'static>> {
    let (text, level, variant) = (look.text, app.settings().difficulty, app.variant());
    let label = text.levels.beaten;
    let beaten = app.ladder().beaten(variant);
    let numbers: Vec<_> = beaten.iter().map(|level| level.number().to_string()).collect();
    let in_numbers = (!beaten.is_empty()).then(|| (text.labelled)(label, &numbers.join(" ")));
    let first_that_fits = |choices: &[Option<String>], style| {
        let mut lines =
            choices.iter().flatten().map(|words| Line::styled(words.clone(), style).centered());
        lines.find(|line| line.width() <= width.into()).unwrap_or_default()
    };
    vec![
        first_that_fits(
            &[text.beaten_levels(label, &beaten), in_numbers],
            look.theme.fate(Fate::Win),
        ),
        first_that_fits(&[Some((text.levels.style)(level, variant).into())], look.theme.quiet),
    ]
}

fn draw_item(canvas: &mut Canvas, app: &App, item: MenuItem, selected: bool, row: Rect) {
    let (look, settings) = (canvas.look, app.settings());
    let (pointer, style) = look.list_item(selected);
    let (label, detail) = look.text.menu_item(item, app);
    canvas.line(Line::styled(format!(" {pointer} {label}"), style), row);
    canvas.drawn.on_mouse(row, Action::PointAtItem(item), Action::Choose(item));
    if item.opponent(settings) == Some(Opponent::Computer) {
        let [_, place] = row.layout(&Layout::horizontal([Fill(1), Length(LEVEL_WIDTH)]));
        draw_level(canvas, settings, item, style, place);
    } else {
        let style = if selected { style.not_bold() } else { look.theme.quiet };
        let detail = Line::styled(detail + " ", style);
        let [_, place] = row.layout(&Layout::horizontal([Fill(1), Length(detail.width() as u16)]));
        canvas.line(detail, place);
    }
}

fn draw_level(canvas: &mut Canvas, settings: &Settings, item: MenuItem, style: Style, area: Rect) {
    let look = canvas.look;
    let [less, area, more] =
        area.layout(&Layout::horizontal([Length(BUTTON_WIDTH), Fill(1), Length(BUTTON_WIDTH)]));
    let buttons = [(look.glyphs.minus, Command::LevelDown, less), ("+", Command::LevelUp, more)];
    for (sign, command, place) in buttons {
        canvas.line(Line::styled(sign, style.bold()).centered(), place);
        canvas.drawn.on_mouse(place, Action::PointAtItem(item), Action::Command(command));
    }
    let level = look.text.numbered_level(settings.difficulty, settings.board);
    canvas.line(Line::styled(level, style.not_bold()).centered(), area);
}

fn messages(look: &Look, app: &App, room: Size) -> Vec<Line<'static>> {
    // More than any window has room for; a file can hold thousands.
    const MOST_WARNINGS: usize = 100;
    let notices = app.notice().into_iter().chain(app.warnings().iter().take(MOST_WARNINGS));
    let warning = |notice: &Notice| look.notice(notice, room.width);
    let tally = look.text.tally_lines(app.tally());
    let tally = tally.iter().flat_map(|line| wrap_centred(line, room.width, look.theme.quiet));
    let mut lines: Vec<_> = notices.flat_map(warning).chain(tally).collect();
    if lines.len() > room.height.into() {
        lines.truncate(room.height.saturating_sub(1).into());
        lines.push(Line::styled(look.text.problems.more_warnings, look.theme.quiet).centered());
    }
    lines
}
