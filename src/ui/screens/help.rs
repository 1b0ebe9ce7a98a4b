//! The help screen: the rules, and the keys as they are bound.

use itertools::Itertools;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::{App, Control, Label, ScreenControls, Status};
use crate::game::{Board, Foul, Rule, Variant};
use crate::text::{example_cell, rules_picture};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Page, centred};
use crate::ui::look::Look;
use crate::ui::widgets::picture;
use crate::ui::widgets::sketch::{self, Sketch};
use crate::ui::wrap::wrap;

const WIDEST: u16 = 78;
const COLUMN_GAP: usize = 4;

pub fn draw(canvas: &mut Canvas, app: &App) {
    let look = canvas.look;
    let text = &look.text.help;
    let page = Page::new(canvas.area());
    let variant = app.variant();
    let board = variant.board();
    let rule = variant.rule();
    let title = format!("{}{}{}", text.title, look.glyphs.separator, (look.text.game_name)(board));
    let unusual = Some(rule).filter(|&rule| rule != Rule::Normal).map(look.text.rule);
    super::header(canvas, page.header, &title, unusual.as_slice(), Line::default());

    let body = page.body;
    let width = body.width.min(WIDEST);
    let how_to_play = match app.status() {
        Status::Swap2(..) => wrap(look.text.opening.swap2_rules, width, Style::new()),
        _ => rules(look, variant, width),
    };
    let mut sections = vec![how_to_play, key_table(look, app, width)];
    // Whoever asks for help in a review knows the rules, and may not know the words.
    if app.screen().shows_a_review() && rule != Rule::Misere {
        sections.insert(0, glossary(look, board, width));
    } else if app.position().is_some() && !board.is_tiny() && rule != Rule::Misere {
        sections.push(glossary(look, board, width));
    }
    let lines = sections.join(&Line::default());

    let hidden = (lines.len() as u16).saturating_sub(body.height);
    let first = canvas.drawn.scroll.page.min(hidden);
    canvas.drawn.scroll.page = first;
    let area = centred(body, width, lines.len() as u16);
    canvas.lines(lines.into_iter().skip(first.into()).take(area.height.into()), area);
    super::draw_hints_except(canvas, app, (hidden == 0).then_some(Label::Scroll), page.hints);
}

/// With their picture beside them if it fits, else below.
fn rules(look: &Look, variant: Variant, width: u16) -> Vec<Line<'static>> {
    let board = variant.board();
    let rule = variant.rule();
    let words = (look.text.help.rules)(variant);
    if rule == Rule::Renju {
        return [wrap(&words, width, Style::new()), fouls(look, width)].concat();
    }
    let picture = match rules_picture(board) {
        "" => sketch::of_a_line(look, board, rule, cells_for_a_line(board)),
        drawing => picture::paint(look, drawing),
    };
    let beside = picture.first().map_or(0, |row| width.saturating_sub(row.width() as u16 + 3));
    let paired = (beside >= 30)
        .then(|| side_by_side(picture.clone(), wrap(&words, beside, Style::new()), width));
    paired.flatten().unwrap_or_else(|| [wrap(&words, width, Style::new()), picture].concat())
}

fn glossary(look: &Look, board: Board, width: u16) -> Vec<Line<'static>> {
    let text = &look.text.help;
    let entry = |(term, meaning): (String, String)| {
        wrap(&(look.text.labelled)(&term, &meaning), width, Style::new())
    };
    let entries = (text.glossary)(board).into_iter().flat_map(entry);
    std::iter::once(super::heading(look, text.terms, width.into())).chain(entries).collect()
}

/// A picture of each foul with its name below, side by side if they fit.
fn fouls(look: &Look, width: u16) -> Vec<Line<'static>> {
    const FORBIDDEN_POINT: (usize, usize) = (4, 1);
    let drawings = [
        (Foul::DoubleThree, ". . . . X . .\n. . X X . . .\n. . . . X . .\n. . . . . . ."),
        (Foul::DoubleFour, ". . . . X . .\n. X X X . . .\n. . . . X . .\n. . . . X . ."),
        (Foul::Overline, ". . . . . . .\n. X X X . X X\n. . . . . . .\n. . . . . . ."),
    ];
    let pictures = drawings.map(|(foul, drawing)| {
        let mut picture = Sketch::parse(drawing).with_forbidden_point(look, FORBIDDEN_POINT);
        picture.push(Line::from(Span::styled((look.text.foul)(foul), look.theme.quiet)));
        picture
    });
    let in_a_row = pictures
        .iter()
        .skip(1)
        .try_fold(pictures[0].clone(), |left, right| side_by_side(left, right.clone(), width));
    in_a_row.unwrap_or_else(|| pictures.concat())
}

/// Few, but enough for a whole line.
fn cells_for_a_line(board: Board) -> Size {
    let k = u16::from(board.k());
    Size::new(k.max(7), if board.k() > board.cols() { k } else { 5 })
}

/// A heading, and under it each way to give a command with what it does.
type Group = (&'static str, Vec<(String, &'static str)>);

/// A row for each label, with every key that gives it.
fn key_rows(look: &Look, controls: &[Control]) -> Vec<(String, &'static str)> {
    let row = |label| {
        let ways = controls.iter().filter(|control| control.label == label);
        let keys = ways.map(|control| look.all_keys(&control.commands())).unique().join(" ");
        (keys, (look.text.verbs.words)(label).help)
    };
    controls
        .iter()
        .map(|control| control.label)
        .unique()
        .map(row)
        .filter(|(keys, _)| !keys.is_empty())
        .collect()
}

/// In two columns if they fit, else in one.
fn key_table(look: &Look, app: &App, width: u16) -> Vec<Line<'static>> {
    let text = &look.text.help;
    let ScreenControls { own, shared } = app.controls_for_help();
    let mut groups = [(text.keys, key_rows(look, &own)), (text.anywhere, key_rows(look, &shared))];
    if own.iter().any(|control| control.label == Label::TypeMove) {
        let example = example_cell(app.variant().board());
        groups[0].1.push((format!("{example} Enter"), text.letter_and_digit));
    }
    groups[1].1.push((text.mouse.into(), text.click));
    let (left, right) = groups.split_at(1);
    let half = usize::from(width).saturating_sub(COLUMN_GAP) / 2;
    side_by_side(key_column(look, left, half), key_column(look, right, half), width)
        .unwrap_or_else(|| key_column(look, &groups, width.into()))
}

fn key_column(look: &Look, groups: &[Group], width: usize) -> Vec<Line<'static>> {
    let entries = groups.iter().flat_map(|(_, entries)| entries);
    let widest = entries.map(|(keys, _)| keys.width()).max().unwrap_or(0);
    let line = |(keys, meaning): &(String, &'static str)| {
        Line::from(vec![
            Span::styled(keys.clone(), look.theme.accent),
            Span::raw(" ".repeat(widest - keys.width() + 2)),
            Span::raw(*meaning),
        ])
    };
    let group = |(title, entries): &Group| -> Vec<Line<'static>> {
        std::iter::once(super::heading(look, title, width))
            .chain(entries.iter().map(line))
            .collect()
    };
    groups.iter().map(group).collect::<Vec<_>>().join(&Line::default())
}

fn side_by_side(
    mut left: Vec<Line<'static>>,
    right: Vec<Line<'static>>,
    width: u16,
) -> Option<Vec<Line<'static>>> {
    let widest = |lines: &[Line]| lines.iter().map(Line::width).max().unwrap_or(0);
    let spare = usize::from(width).checked_sub(widest(&left) + widest(&right) + 2)?;
    let indent = widest(&left) + 2 + spare.min(2);
    left.resize(left.len().max(right.len()), Line::default());
    for (line, more) in left.iter_mut().zip(right) {
        line.push_span(" ".repeat(indent - line.width()));
        line.extend(more);
    }
    Some(left)
}
