//! Which cells the board points at, and by what means.

use std::slice;

use crate::ai::coach::{self, Slip};
use crate::app::{App, BoardView, Notice, Screen};
use crate::game::{Cell, Mark, MoveError};

pub struct Pointers<'a> {
    /// After a game the board takes moves too, but shows no cursor or digits for them.
    pub is_playing: bool,
    /// Outside play it shows the hint, or what would have been better than the move just made.
    pub cursor: Option<Cell>,
    /// What a board that scrolls keeps in view.
    pub focus: Cell,
    pub highlights: Vec<Cell>,
    pub fades_the_rest: bool,
    pub ghosts: &'a [Cell],
    pub first_ghost: Mark,
}

impl<'a> Pointers<'a> {
    pub fn new(app: &App, view: &'a BoardView) -> Self {
        let screen = app.screen();
        let is_playing = screen.takes_moves() && !matches!(screen, Screen::GameOver(_));
        let shows_review = !screen.shows_only_result();
        let mistake = if shows_review { view.shown_mistake() } else { None };
        let lesson = mistake.and_then(|mistake| mistake.lesson.as_ref());
        let better = mistake.map(|mistake| mistake.better.cell);
        let advised = view.coaching.hint.as_ref().map(|hint| hint.cell);
        let threat = view.coaching.threat.as_ref();
        let pointed_out = if shows_review { view.coaching.hint.as_ref().or(threat) } else { None };
        let picked = view.coaching.picked().and(view.coaching.line());

        let tells_tactics = is_playing && picked.is_none() && !matches!(screen, Screen::Puzzles(_));
        let tactics = tells_tactics.then(|| view.told_tactics(app.warns())).into_iter().flatten();
        let highlights = foul_stones(app, view)
            .or_else(|| lesson.map(|lesson| lesson.cells.clone()))
            .or_else(|| pointed_out.map(|hint| hint.highlights.clone()))
            .unwrap_or_else(|| tactics.flat_map(|tactic| tactic.cells.clone()).collect());

        // The cursor or the highlights show a single move well enough.
        let taught = lesson.map(|lesson| &lesson.line[..]).filter(|line| line.len() > 1);
        let first_only =
            threat.filter(|it| it.winning_line.is_empty()).map(|it| slice::from_ref(&it.cell));
        let ghosts =
            picked.or(taught).or(first_only).or(pointed_out.map(|hint| &hint.winning_line[..]));
        let is_missed = lesson.is_some_and(|lesson| matches!(lesson.slip, Slip::Missed(_)));
        let mover = view.position().to_move();
        Self {
            is_playing,
            cursor: is_playing.then_some(view.cursor).or(advised).or(better),
            focus: better.unwrap_or(view.cursor),
            highlights,
            fades_the_rest: lesson.is_some() && coach::is_mostly_proven(view.position().board()),
            ghosts: ghosts.unwrap_or_default(),
            first_ghost: if is_missed || threat.is_some() { !mover } else { mover },
        }
    }
}

/// Those that forbid the point that was just tried or played.
fn foul_stones(app: &App, view: &BoardView) -> Option<Vec<Cell>> {
    let position = view.position();
    let point = match app.notice() {
        Some(Notice::BadMove(MoveError::Forbidden(cell, _), _)) => *cell,
        _ => position.foul().and(position.last_move())?,
    };
    Some(position.foul_stones(point))
}
