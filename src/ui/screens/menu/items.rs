//! The menu's items, and the picked game's options beside them.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::ai::Difficulty;
use crate::app::{App, Menu, MenuItem, MenuRow, Verb};
use crate::game::Fate;
use crate::settings::{GameOption, GameOptions};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{abreast, centred};
use crate::ui::look::Look;
use crate::ui::widgets::stepper::Stepper;
use crate::ui::wrap::wrap;

/// The widths of the items, a gap, and the options' labels, values and pips.
const ROOMY: [u16; 5] = [35, 3, 9, 13, 10];
const TIGHT: [u16; 5] = [19, 1, 7, 11, 0];

pub fn draw(canvas: &mut Canvas, app: &App, menu: Menu, selected: MenuRow, area: Rect) {
    let widths = if area.width >= ROOMY.iter().sum() { ROOMY } else { TIGHT };
    let area = centred(area, widths.iter().sum(), area.height);
    let [items, _, labels, values, pips] = abreast(area, widths, 0);
    for (item, row) in app.menu_items().into_iter().zip(items.rows()) {
        draw_item(canvas, app, item, selected == MenuRow::Item(item), row);
    }

    let look = canvas.look;
    let item = if let MenuRow::Item(item) = selected { item } else { menu.item };
    let rows = labels.rows().zip(values.rows());
    for (option, (label, value)) in GameOption::listed_for(app.settings().board).zip(rows) {
        let matters = item.depends_on(option, app.settings());
        draw_option(canvas, app, option, selected, matters, [label, value]);
    }
    if !pips.is_empty() && item.depends_on(GameOption::Level, app.settings()) {
        canvas.line(level_pips(look, app.settings().picked()), pips);
    }

    let y = area.y + GameOption::ALL.len() as u16 + 1;
    let below_options = |column: Rect| Rect { y, height: area.bottom() - y, ..column };
    let strongest = app.ladder().beaten(app.variant()).last().copied();
    let style = if strongest.is_some() { look.theme.fate(Fate::Win) } else { look.theme.quiet };
    // Past the column of the arrows.
    let place = below_options(values.union(pips));
    let place = Rect { x: place.x + 1, width: place.width - 1, ..place };
    canvas.line(Line::styled(look.text.levels.beaten, look.theme.quiet), below_options(labels));
    canvas.lines(wrap(&(look.text.menu.beaten_up_to)(strongest), place.width, style), place);
}

fn draw_item(canvas: &mut Canvas, app: &App, item: MenuItem, is_selected: bool, row: Rect) {
    let look = canvas.look;
    let (pointer, mut style) = look.list_item(is_selected);
    let is_continue = item == MenuItem::Continue;
    if is_continue && app.kept().is_none() && !is_selected {
        style = look.theme.quiet;
    }
    let label = match item {
        MenuItem::Rejoin if app.kept().is_some() => look.text.online.continue_online,
        _ => look.text.menu_label(item, app.settings()),
    };
    let mut line = Line::styled(format!("{pointer} {label}"), style);
    if let Some(detail) = look.text.beside_item(app, item) {
        let style = if is_selected { style.not_bold() } else { look.theme.quiet };
        let detail = Span::styled(format!("  {detail}"), style);
        // The caption says it too.
        if line.width() + detail.width() <= row.width.into() {
            line.push_span(detail);
        }
    }
    canvas.line(line, row);
    canvas.drawn.on_mouse(row, Verb::PointAtMenuRow(MenuRow::Item(item)), Verb::Choose(item));
}

fn draw_option(
    canvas: &mut Canvas,
    app: &App,
    option: GameOption,
    selected: MenuRow,
    matters: bool,
    [label, value]: [Rect; 2],
) {
    let look = canvas.look;
    let settings = app.settings();
    let row = MenuRow::Option(option);
    let said = look.text.game_option(option, settings);
    let is_selected = row == selected;
    let style = if is_selected || matters { Style::new() } else { look.theme.quiet };
    canvas.line(Line::styled(said.label, style), label);
    canvas.drawn.on_mouse(label, Verb::PointAtMenuRow(row), Verb::PointAtMenuRow(row));
    let is_fixed = option.is_fixed(settings.variant());
    canvas.render_interactive(
        Stepper { look, row, value: said.value, is_selected, is_fixed, matters },
        value,
    );
}

/// How far up the game's ladder its level is.
fn level_pips(look: &Look, game: GameOptions) -> Line<'static> {
    let [reached, ahead] = if look.glyphs.has_blocks { look.glyphs.stones } else { ["*", "."] };
    let pip = |&level: &Difficulty| {
        if level <= game.level {
            Span::styled(reached, look.theme.accent)
        } else {
            Span::styled(ahead, look.theme.quiet)
        }
    };
    let pips = Difficulty::offered_on(game.board()).iter().map(pip);
    std::iter::once(Span::raw("  ")).chain(pips).collect()
}
