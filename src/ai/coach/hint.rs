//! A best move, with a reason that is read off the position.

use super::shapes::made_at;
use super::{Motif, tactics};
use crate::ai::{
    Analysis, Budget, Candidate, Chance, Engine, Limit, Moves, Priority, Request, schedule,
};
use crate::game::{Cell, Fate, Kind, Mark, Outcome, Position};

/// A move, and what there is to say for it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub cell: Cell,
    pub why: Why,
    pub motifs: Vec<Motif>,
    /// The cells that the reason and the motifs speak of.
    pub highlights: Vec<Cell>,
    /// For a proven win of more than one move: the play from `cell` on, as far as it was traced.
    pub winning_line: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    WinsNow,
    Blocks,
    /// The opponent has a second line to complete.
    BlocksInVain,
    Forks,
    /// `by_threat` leaves the opponent no time for it; otherwise the move stands in its way.
    StopsFork {
        by_threat: bool,
    },
    /// The winner's own moves, unless the shortest win is unproven.
    WinsIn(Option<u16>),
    HoldsDraw,
    /// `is_slowest` where it is proven that no move holds out longer.
    Loses {
        is_slowest: bool,
    },
    Estimated(Chance),
    /// No search has judged the move.
    Unknown,
}

impl Hint {
    /// Explains the engine's best move.
    pub fn of(position: &Position, Candidate { cell, verdict, line }: &Candidate) -> Self {
        let me = position.to_move();
        let plies = verdict.proven().and_then(|value| value.plies);
        let why = match verdict.fate(me) {
            Some(Fate::Win) if position.makes_line(me, *cell) => Why::WinsNow,
            Some(Fate::Win) => Why::WinsIn(plies.map(|it| position.own_moves(me, it))),
            Some(Fate::Draw) => Why::HoldsDraw,
            Some(Fate::Loss) => Why::Loses { is_slowest: Engine::solves_at_once(position.board()) },
            None => verdict.estimate().map_or(Why::Unknown, Why::Estimated),
        };
        let tactics = tactics(position, *cell);
        let shows_line = matches!(why, Why::WinsIn(_)) && line.len() > 1;
        Self {
            cell: *cell,
            why,
            motifs: tactics.iter().map(|tactic| tactic.motif).collect(),
            highlights: tactics.into_iter().flat_map(|tactic| tactic.cells).collect(),
            winning_line: if shows_line { line.clone() } else { Vec::new() },
        }
    }

    /// The same, but with a reason that can be seen on the board where there is one.
    pub fn plainest(position: &Position, best: &Candidate) -> Self {
        match visible_reason(position, best) {
            Some((why, highlights)) => Self { why, highlights, ..Self::bare(best.cell) },
            None => Self::of(position, best),
        }
    }

    /// A move of which nothing more is known.
    pub fn bare(cell: Cell) -> Self {
        let why = Why::Unknown;
        Self { cell, why, motifs: Vec::new(), highlights: Vec::new(), winning_line: Vec::new() }
    }
}

/// The search behind a hint. It spends all of its time on finding the one move to play.
pub(crate) fn best_move(position: &Position, limit: &Limit) -> Analysis {
    let must_block = !position.winning_cells(!position.to_move()).is_empty();
    let limit = if must_block || position.safe_cells().len() == 1 {
        &limit.at_most(schedule::hint::NODES_FOR_A_FORCED_MOVE)
    } else {
        limit
    };
    let request = Request::new(Moves::ToPlay(1), Priority::Play).with_whole_line();
    let mut found = Engine::default().analyse(position, request, &mut Budget::new(limit), |_| {});
    // A ranking of several moves may never come as deep, and must still replace these estimates.
    found.depth = found.depth.min(1);
    found
}

/// A reason that a player can see on the board, with the cells that show it.
fn visible_reason(position: &Position, best: &Candidate) -> Option<(Why, Vec<Cell>)> {
    let (me, cell) = (position.to_move(), best.cell);
    let next = &position.play(cell).ok()?;
    if next.outcome() == Some(Outcome::Won(me)) {
        // A line of small boards holds other free cells, which do not win.
        let mut line = next.winning_line();
        line.retain(|&at| at == cell || position.play(at).is_err());
        return Some((Why::WinsNow, line));
    }
    let threats = position.winning_cells(!me);
    if threats.contains(&cell) && !next.winning_cells(!me).is_empty() {
        let lines = threats.iter().flat_map(|&gap| position.line_made(!me, gap));
        return Some((Why::BlocksInVain, lines.collect()));
    }
    // On larger boards, motifs say the rest in the words that their players use.
    if !Engine::solves_at_once(position.board()) {
        return None;
    }
    match best.verdict.fate(me) {
        Some(Fate::Win) if forks(position, me).contains(&cell) => {
            Some((Why::Forks, fork_lines(position, me, cell)))
        }
        _ if threats.contains(&cell) => Some((Why::Blocks, position.line_made(!me, cell))),
        Some(Fate::Draw) => {
            Some(fork_stopped(position, next).unwrap_or((Why::HoldsDraw, Vec::new())))
        }
        Some(Fate::Win | Fate::Loss) | None => None,
    }
}

/// How the move to `after` keeps the opponent from a fork that it had in `before`, if it does.
fn fork_stopped(before: &Position, after: &Position) -> Option<(Why, Vec<Cell>)> {
    let (me, you) = (before.to_move(), after.to_move());
    let (fork, remaining) = (*forks(before, you).first()?, forks(after, you));
    if remaining.is_empty() {
        return Some((Why::StopsFork { by_threat: false }, fork_lines(before, you, fork)));
    }
    // A threat stops every fork but one on the cell where it must be blocked.
    let block = after.winning_cells(me).pop().filter(|block| !remaining.contains(block))?;
    Some((Why::StopsFork { by_threat: true }, after.line_made(me, block)))
}

/// The cells where `mark` would threaten to win in two different cells.
pub(super) fn forks(position: &Position, mark: Mark) -> Vec<Cell> {
    let is_fork =
        |cell: &Cell| made_at(position, mark, *cell).is_some_and(|(shape, _)| shape.is_fork());
    match position.variant().kind() {
        Kind::InARow | Kind::Renju => position.legal_cells().into_iter().filter(is_fork).collect(),
        Kind::Misere | Kind::Ultimate => Vec::new(),
    }
}

/// The cells of the lines that `mark` on `fork` would leave one mark short.
pub(super) fn fork_lines(position: &Position, mark: Mark, fork: Cell) -> Vec<Cell> {
    let lines = position.open_lines(mark).map(|line| line.cells().collect::<Vec<_>>());
    let free =
        |line: &[Cell]| line.iter().filter(|&&cell| position.mark_at(cell).is_none()).count();
    lines.filter(|line| line.contains(&fork) && free(line) == 2).flatten().collect()
}
