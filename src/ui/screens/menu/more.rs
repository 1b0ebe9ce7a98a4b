//! The list that More opens: the other boards, and a size of one's own.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use crate::app::{MenuRow, Verb};
use crate::game::{Board, Rule};
use crate::settings::{Dimension, Settings};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{centred, first_visible};
use crate::ui::widgets::stepper::Stepper;

/// With room for a line on each board. A narrower list leaves that to the caption.
const WIDE: u16 = 70;
const NARROW: u16 = 38;
const NAME_WIDTH: u16 = 24;
const LABEL_WIDTH: u16 = 10;
const NUMBER_WIDTH: u16 = 7;

pub fn draw(
    canvas: &mut Canvas,
    settings: &Settings,
    selected: MenuRow,
    own_size: Board,
    area: Rect,
) {
    let look = canvas.look;
    let is_wide = area.width >= WIDE;
    let area = centred(area, if is_wide { WIDE } else { NARROW }, area.height);
    let name_width = NAME_WIDTH.min(area.width - LABEL_WIDTH - NUMBER_WIDTH);
    let columns = [Length(name_width), Length(LABEL_WIDTH), Length(NUMBER_WIDTH), Fill(1)];
    let [names, labels, numbers, rest] = area.layout(&Layout::horizontal(columns));

    let list = MenuRow::under_more();
    let at = list.iter().position(|&row| row == selected).unwrap_or(0);
    let first = first_visible(at, list.len(), area.height.into());
    for (&row, place) in list[first..].iter().zip(area.rows()) {
        let is_selected = row == selected;
        let hover = Verb::PointAtMenuRow(row);
        match row {
            MenuRow::Preset(preset) => {
                let (pointer, style) = look.list_item(is_selected);
                let name = (look.text.game_name)(preset.board());
                canvas.line(Line::styled(format!("{pointer} {name}"), style), place);
                if is_wide {
                    let style = if is_selected { style.not_bold() } else { look.theme.quiet };
                    let about = match settings.options(preset.board()).variant.rule() {
                        Rule::Normal => look.text.about_preset(preset),
                        rule => (look.text.rule)(rule),
                    };
                    let about = Line::styled(about, style);
                    canvas.line(about, place.intersection(labels.union(rest)));
                }
                canvas.drawn.on_mouse(place, hover, Verb::PickBoard(preset.board()));
            }
            MenuRow::Size(dimension) => {
                if dimension == Dimension::Columns {
                    let (pointer, _) = look.list_item(matches!(selected, MenuRow::Size(_)));
                    let name = Line::raw(format!("{pointer} {}", look.text.menu.own_size));
                    canvas.line(name, place.intersection(names));
                }
                canvas.drawn.on_mouse(place, hover, Verb::PickBoard(own_size));
                let said = (look.text.settings.dimension)(dimension, own_size);
                canvas.line(Line::styled(said.label, look.theme.quiet), place.intersection(labels));
                let stepper = Stepper {
                    look,
                    row,
                    value: said.value,
                    is_selected,
                    is_fixed: false,
                    matters: true,
                };
                canvas.render_interactive(stepper, place.intersection(numbers));
            }
            MenuRow::Item(_) | MenuRow::Option(_) => {}
        }
    }
}
