//! Every screen that has a board: the board with its header, panels and status.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::Line;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::pointers::Pointers;
use super::{panels, prompt, status};
use crate::ai::Difficulty;
use crate::app::{App, BoardView, Overlay, Status};
use crate::exchange::Notes;
use crate::game::{Board, Rule};
use crate::ui::canvas::Canvas;
use crate::ui::grid::{Grid, Options};
use crate::ui::layout::{Page, centred};
use crate::ui::look::Look;
use crate::ui::widgets::board::BoardWidget;
use crate::ui::widgets::viewport::Viewport;

/// The least that the panels get. They narrow only where that lets the board show its whole width.
const PANEL_WIDTHS: [u16; 2] = [30, 27];
/// Given room, the panels are this wide, or grow with a board that is much wider.
const USUAL_PANEL_WIDTH: u16 = 36;
/// The least area that holds a board and panels side by side.
const ROOM_FOR_PANELS: Size = Size::new(54, 8);
/// Beside a lower board the panels are still this tall.
const LEAST_PANEL_HEIGHT: u16 = 19;
/// Between the board and the panels, which get the rest of any spare width.
const WIDEST_GAP: u16 = 4;
/// Above a narrower board and panels the header keeps room for its words.
const LEAST_HEADER_WIDTH: u16 = 78;

/// Only the window and the board decide where the board lies, so nothing that appears can move it.
pub fn draw(canvas: &mut Canvas, app: &App, view: &BoardView) {
    let Page { mut header, body, hints } = Page::new(canvas.area());
    let [mut above, mut status] = body.layout(&Layout::vertical([Fill(1), Length(2)]));
    let board = view.position().board();
    let options = Options { first_row: app.settings().first_row, is_numbered: app.shows_numbers() };
    let mut lists_ranking = false;
    let cell_width;
    if let Some((grid, least_width)) = grid_beside_panels(board, options, above) {
        let size = grid.size();
        cell_width = grid.cell_size().width;
        if size.height < above.height {
            [above, status] = body.layout(&Layout::vertical([Fill(1), Length(3)]));
        }
        let [left, right] = board_and_panels(size, least_width, above);
        draw_board(canvas, app, view, grid, left);
        match app.overlay() {
            Some(overlay @ Overlay::Prompt(open)) if overlay.has_a_panel() => {
                prompt::draw_panel(canvas, open, right)
            }
            _ => lists_ranking = panels::draw(canvas, app, view, right),
        }
        header = centred(header, left.union(right).width.max(LEAST_HEADER_WIDTH), 1);
    } else {
        let [top, below] = above.layout(&Layout::vertical([Fill(1), Length(1)]));
        let grid = Grid::fit(board, top.as_size(), options);
        cell_width = grid.cell_size().width;
        draw_board(canvas, app, view, grid, top);
        panels::draw_as_one_line(canvas, app, view, below);
        if let Some(Overlay::Prompt(open)) = app.overlay() {
            prompt::draw_panel(canvas, open, above);
        }
    }
    draw_header(canvas, app, view, header);
    status::draw(canvas, app, view, status::ValuesShown { cell_width, lists_ranking }, status);
    super::draw_hints(canvas, app, hints);
}

/// Side by side in the middle of `area`. Spare width goes to the panels and the gap, up to a point.
fn board_and_panels(board: Size, least_width: u16, area: Rect) -> [Rect; 2] {
    let spare = area.width.saturating_sub(board.width + least_width);
    let gap = (spare / 4).clamp(1, WIDEST_GAP);
    let panel_width = (least_width + spare)
        .saturating_sub(gap)
        .min((board.width * 3 / 4).max(USUAL_PANEL_WIDTH))
        .max(least_width);
    let both = centred(area, board.width + gap + panel_width, board.height.max(LEAST_PANEL_HEIGHT));
    both.layout(&Layout::horizontal([board.width, panel_width]).flex(Flex::SpaceBetween))
}

/// With the panels' width. `None` if they would hide part of the board's, or have no room themselves.
fn grid_beside_panels(board: Board, options: Options, body: Rect) -> Option<(Grid, u16)> {
    let has_room = body.width >= ROOM_FOR_PANELS.width && body.height >= ROOM_FOR_PANELS.height;
    let beside = |panel_width| {
        let grid = Grid::fit(board, Size::new(body.width - panel_width - 1, body.height), options);
        (grid.cols.beyond() == [None; 2]).then_some((grid, panel_width))
    };
    if has_room { PANEL_WIDTHS.into_iter().find_map(beside) } else { None }
}

fn draw_board(canvas: &mut Canvas, app: &App, view: &BoardView, grid: Grid, area: Rect) {
    let screen = app.screen();
    let position = view.position();
    let bare = BoardWidget::new(canvas.look, grid, position);
    let pointers = Pointers::new(app, view);
    let numbered = app.shows_numbers().then(|| Vec::from_iter(view.game().played()));
    let is_study = matches!(app.status(), Status::Studying(_));
    let signposts = if is_study { app.study().signposts() } else { Vec::new() };
    let board = BoardWidget {
        signposts: &signposts,
        cursor: pointers.cursor,
        ending: view.game().outcome().map(|_| bare.theme.mark(!position.to_move())),
        keypad: pointers.is_playing.then_some(app.settings()),
        values: view.shows_values().then_some(&view.coaching.values),
        highlights: &pointers.highlights,
        fades_the_rest: pointers.fades_the_rest,
        ghosts: pointers.ghosts,
        first_ghost: pointers.first_ghost,
        numbered: numbered.as_deref(),
        progress: canvas.progress,
        ..bare
    };
    let focus = pointers.focus;
    let takes_moves = screen.takes_moves();
    canvas.render_interactive(Viewport { board, focus, takes_moves }, area);
}

fn draw_header(canvas: &mut Canvas, app: &App, view: &BoardView, area: Rect) {
    let text = canvas.look.text;
    let board = view.position().board();
    let unusual_rule = Some(view.position().rule()).filter(|&rule| rule != Rule::Normal);
    let mut details = Vec::from_iter(unusual_rule.map(text.rule));
    if !matches!(app.status(), Status::Puzzles(_)) {
        details.extend(text.opening_name(view.game()));
    }
    let mut remark = Line::default();
    match (app.status(), app.screen().round()) {
        (Status::Puzzles(puzzles), _) => {
            details.push(text.puzzle_title(puzzles));
            remark = text.streak(puzzles).unwrap_or_default().into();
        }
        (Status::Learning(learning), _) => {
            details.push(text.review.title);
            remark = text.learning_title(learning).into();
        }
        (Status::SettingUp(..), _) => details.push(text.study.set_up),
        (Status::Studying(_), _) => {
            let title = (text.game_name)(board).width()
                + details.iter().map(|detail| detail.width() + 3).sum::<usize>();
            let room = usize::from(area.width).saturating_sub(title + 2);
            remark = who_played(canvas.look, board, &app.study().tree.notes(), room).into();
            details.extend(
                (remark.width() + text.study.title.width() + 3 <= room).then_some(text.study.title),
            );
        }
        (_, None) => {}
        (_, Some(round)) => {
            let people = if round.is_online() { text.online.online } else { text.play.two_players };
            details.push(round.seats.level().map_or(people, text.difficulty));
            let may_estimate = round.seats.level() == Some(Difficulty::Perfect) && !board.is_tiny();
            if may_estimate {
                details.extend(round.proven.map(text.play.certainty));
            }
            if matches!(app.status(), Status::Over(over) if over.is_reviewing) {
                details.push(text.review.title);
            }
            remark = match round.seats.you() {
                _ if round.swap2_step().is_some() => text.opening.swap2.into(),
                _ if round.is_watched() => text.play.watching.into(),
                Some(you) => (text.play.you_play)(text.side(board, you)).into(),
                None => Line::default(),
            };
        }
    }
    super::header(canvas, area, &(text.game_name)(board), &details, remark);
}

/// The players and the result. The names are cut short to fit, and then the result goes.
fn who_played(look: &Look, board: Board, notes: &Notes, room: usize) -> String {
    const LEAST_NAME: usize = 8;
    let text = look.text;
    let result = look.text.stated_result(board, notes);
    let Some(players) = text.players(notes) else { return result.unwrap_or_default() };
    let room = room.saturating_sub(text.study.versus.width());
    let result = result.map(|result| format!("{}{result}", look.glyphs.separator));
    let result = result.filter(|words| words.width() + 2 * LEAST_NAME <= room).unwrap_or_default();
    let room = room - result.width();
    let shortened = |at: usize| {
        players[at]
            .unicode_truncate(room - players[1 - at].width().min(room / 2 + at * (room % 2)))
            .0
    };
    format!("{}{}{}{result}", shortened(0), text.study.versus, shortened(1))
}
