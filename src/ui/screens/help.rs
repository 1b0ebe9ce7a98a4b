//! The help screen: the rules, and the keys as they are bound.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::App;
use crate::game::{Board, Rule};
use crate::settings::Command;
use crate::text::rules_picture;
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::layout::{Page, centred};
use crate::ui::look::Look;
use crate::ui::widgets::hints;

const WIDEST: u16 = 76;

pub fn draw(canvas: &mut Canvas, app: &App) {
    let look = canvas.look;
    let text = &look.text.help;
    let page = Page::new(canvas.area());
    super::header(canvas, page.header, text.title, &[], Line::default());

    let body = page.body.union(page.status);
    let width = body.width.min(WIDEST);
    let (board, rule) = app.board_and_rule();
    let sections = [
        rules(look, board, rule, width),
        key_table(look, width),
        wrap(text.mouse, width, look.theme.quiet),
    ];
    let lines = sections.join(&Line::default());

    let hidden = (lines.len() as u16).saturating_sub(body.height);
    let first = canvas.drawn.scroll.page.min(hidden);
    canvas.drawn.scroll.page = first;
    let area = centred(body, width, lines.len() as u16);
    canvas.lines(lines.into_iter().skip(first.into()), area);

    let words = &look.text.hints;
    let scroll = (hidden > 0).then(|| look.hint(&[Command::Up, Command::Down], words.scroll, 2));
    let rest =
        [look.hint(&[Command::Back], words.back, 3), look.hint(&[Command::Quit], words.quit, 1)];
    hints::draw(canvas, scroll.into_iter().chain(rest).collect(), page.hints);
}

/// With their picture beside them, if they have one and it fits.
fn rules(look: &Look, board: Board, rule: Rule, width: u16) -> Vec<Line<'static>> {
    let words = (look.text.help.rules)(board, rule);
    let picture: Vec<Line> = rules_picture(board).lines().map(Line::raw).collect();
    let beside = picture.first().map_or(0, |row| width.saturating_sub(row.width() as u16 + 3));
    let paired = (beside >= 30)
        .then(|| side_by_side(picture.clone(), wrap(&words, beside, Style::new()), width));
    paired.flatten().unwrap_or_else(|| [wrap(&words, width, Style::new()), picture].concat())
}

/// In two columns if they fit, else in one.
fn key_table(look: &Look, width: u16) -> Vec<Line<'static>> {
    use Command::*;
    let text = &look.text.help;
    let entries: &[(&[Command], &str)] = &[
        (&[Left, Down, Up, Right], text.move_cursor),
        (&[Select], text.place),
        (&Command::CELLS, text.place_by_digit),
        (&[TypeMove], text.type_move),
        (&[Hint], text.hint),
        (&[Values], text.values),
        (&[Undo], text.undo),
        (&[Redo], text.redo),
        (&[NewGame], text.new_game),
        (&[Left, Right], text.step),
        (&[First, Last], text.ends),
        (&[PlayOn], text.play_on),
        (&[LevelDown, LevelUp], look.text.hints.level),
        (&[MoveNumbers], look.text.hints.numbers),
        (&[Back], text.back),
        (&[Settings], text.settings),
        (&[Help], text.help),
        (&[Quit], text.quit),
        (&[Suspend], text.suspend),
        (&[Repaint], text.repaint),
    ];
    let column = |entries: &[(&[Command], &'static str)]| -> Vec<Line<'static>> {
        let keys: Vec<String> =
            entries.iter().map(|(commands, _)| look.all_keys(commands)).collect();
        let widest = keys.iter().map(|keys| keys.width()).max().unwrap_or(0);
        let line = |(keys, &(_, meaning)): (String, &(&[Command], &'static str))| {
            let padding = " ".repeat(widest - keys.width() + 2);
            Line::from(vec![
                Span::styled(keys, look.theme.accent),
                Span::raw(padding),
                Span::raw(meaning),
            ])
        };
        keys.into_iter().zip(entries).map(line).collect()
    };
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    side_by_side(column(left), column(right), width).unwrap_or_else(|| column(entries))
}

fn side_by_side(
    mut left: Vec<Line<'static>>,
    right: Vec<Line<'static>>,
    width: u16,
) -> Option<Vec<Line<'static>>> {
    let widest = |lines: &[Line]| lines.iter().map(Line::width).max().unwrap_or(0);
    let spare = usize::from(width).checked_sub(widest(&left) + widest(&right) + 2)?;
    let indent = widest(&left) + 2 + spare.min(4);
    left.resize(left.len().max(right.len()), Line::default());
    for (line, more) in left.iter_mut().zip(right) {
        line.push_span(" ".repeat(indent - line.width()));
        line.extend(more);
    }
    Some(left)
}
