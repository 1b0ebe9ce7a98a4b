//! A best move, with a reason that is read off the position.

use super::shapes::made_at;
use super::{Motif, tactics};
use crate::ai::{
    Budget, Candidate, Chance, Engine, Limit, Moves, Priority, Reason, Request, Verdict, strongest,
};
use crate::game::{Cell, Fate, Kind, Mark, Position};

/// What the chosen move's line may cost, and what its chance may. The tables hold most of both.
const NODES_FOR_THE_LINE: u64 = 150_000;
const NODES_FOR_THE_CHANCE: u64 = 20_000;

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
    /// Explains one of the engine's moves.
    pub fn of(position: &Position, Candidate { cell, verdict, line }: &Candidate) -> Self {
        let me = position.to_move();
        let plies = verdict.proven().and_then(|value| value.plies);
        let why = match verdict.fate(me) {
            Some(Fate::Win) if position.makes_line(me, *cell) => Why::WinsNow,
            Some(Fate::Win) => Why::WinsIn(plies.map(|it| position.own_moves(me, it))),
            Some(Fate::Draw) => Why::HoldsDraw,
            Some(Fate::Loss) => Why::Loses { is_slowest: false },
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

    /// A move of which nothing more is known.
    pub fn bare(cell: Cell) -> Self {
        Self::simple(cell, (Why::Unknown, Vec::new()))
    }

    fn simple(cell: Cell, (why, highlights): (Why, Vec<Cell>)) -> Self {
        Self { cell, why, motifs: Vec::new(), highlights, winning_line: Vec::new() }
    }
}

pub(crate) fn hint(position: &Position, limit: &Limit) -> Option<Hint> {
    let engine = &mut Engine::default();
    let choice = strongest(engine, position, 0, limit)?;
    let next = position.play(choice.cell).ok()?;
    if let Some(reason) = simple_reason(position, &next, choice.cell, choice.reason) {
        return Some(Hint::simple(choice.cell, reason));
    }
    let proven = match choice.reason {
        Reason::ForcedWin => Some(Why::WinsIn(None)),
        Reason::Draw => Some(Why::HoldsDraw),
        Reason::Stall => Some(Why::Loses { is_slowest: false }),
        _ => None,
    };
    let (priority, nodes) = match proven {
        Some(_) => (Priority::Proof, NODES_FOR_THE_LINE),
        None => (Priority::Play, NODES_FOR_THE_CHANCE),
    };
    let request = Request::new(Moves::Best, priority).with_whole_line();
    let limit = &limit.clone().with_nodes(nodes);
    let answer = engine.analyse(&next, request, &mut Budget::new(limit), |_| {});
    let verdict = match (answer.value, answer.best().map(|best| best.verdict)) {
        (Some(value), _) => Verdict::Proven(value.of_move()),
        (None, Some(Verdict::Estimated(reply))) => {
            Verdict::Estimated(Chance::estimated(1.0 - reply.points()))
        }
        (None, _) => choice.chance.map_or(Verdict::Unknown, Verdict::Estimated),
    };
    let line = [&[choice.cell][..], answer.best().map_or(&[][..], |best| &best.line)].concat();
    let hint = Hint::of(position, &Candidate { cell: choice.cell, verdict, line });
    let why = match (proven, hint.why) {
        // The second look is short, and may miss what the first has proven.
        (Some(why), Why::Estimated(_) | Why::Unknown) => why,
        // The first look did not see that its move loses, and another may hold.
        (None, Why::Loses { .. }) if choice.reason == Reason::Estimate => {
            let request = Request { moves: Moves::All { estimates: 1 }, ..request };
            let limit = &limit.clone().with_nodes(NODES_FOR_THE_LINE);
            let all = engine.analyse(position, request, &mut Budget::new(limit), |_| {});
            return all.best().map(|best| Hint::of(position, best));
        }
        // Elsewhere the move may have been chosen before the lengths were known.
        (_, Why::Loses { .. }) => {
            Why::Loses { is_slowest: Engine::solves_at_once(position.board()) }
        }
        (_, why) => why,
    };
    Some(Hint { why, ..hint })
}

/// A reason that needs no search, with its lines. Larger boards have better words for most.
fn simple_reason(
    position: &Position,
    next: &Position,
    cell: Cell,
    reason: Reason,
) -> Option<(Why, Vec<Cell>)> {
    let me = position.to_move();
    match reason {
        Reason::Win => {
            // A line of small boards holds other free cells, which do not win.
            let mut line = next.winning_line();
            line.retain(|&at| at == cell || position.play(at).is_err());
            Some((Why::WinsNow, line))
        }
        Reason::Block if !next.winning_cells(!me).is_empty() => {
            let threats = position.winning_cells(!me).into_iter();
            Some((
                Why::BlocksInVain,
                threats.flat_map(|gap| position.line_made(!me, gap)).collect(),
            ))
        }
        _ if !Engine::solves_at_once(position.board()) => None,
        Reason::Block => Some((Why::Blocks, position.line_made(!me, cell))),
        Reason::ForcedWin if forks(position, me).contains(&cell) => {
            Some((Why::Forks, fork_lines(position, me, cell)))
        }
        Reason::Draw => {
            let Some(lines) = fork_stopped(position, next) else {
                return Some((Why::HoldsDraw, Vec::new()));
            };
            let threat = next.winning_cells(me).pop().filter(|_| !lines.contains(&cell));
            let why = Why::StopsFork { by_threat: threat.is_some() };
            Some((why, threat.map_or(lines, |gap| next.line_made(me, gap))))
        }
        _ => None,
    }
}

/// The lines of a fork that the opponent had in `before`, if the move to `after` leaves it none.
fn fork_stopped(before: &Position, after: &Position) -> Option<Vec<Cell>> {
    let (me, you) = (before.to_move(), after.to_move());
    // A threat stops every fork but one on the cell where it must be blocked.
    let must_block = after.winning_cells(me);
    let is_playable = |cell: &Cell| must_block.is_empty() || must_block.contains(cell);
    let remains = forks(after, you).iter().any(is_playable);
    let first = *forks(before, you).first().filter(|_| !remains)?;
    Some(fork_lines(before, you, first))
}

/// The cells where `mark` would threaten to win in two different cells.
fn forks(position: &Position, mark: Mark) -> Vec<Cell> {
    let is_fork = |cell: &Cell| made_at(position, mark, *cell).is_some_and(|made| made.0.is_fork());
    match position.variant().kind() {
        Kind::InARow => position.legal_cells().into_iter().filter(is_fork).collect(),
        Kind::Misere | Kind::Ultimate => Vec::new(),
    }
}

/// The cells of the lines that `mark` on `fork` would leave one mark short.
fn fork_lines(position: &Position, mark: Mark, fork: Cell) -> Vec<Cell> {
    let lines = position.open_lines(mark).map(|line| line.cells().collect::<Vec<_>>());
    let free =
        |line: &[Cell]| line.iter().filter(|&&cell| position.mark_at(cell).is_none()).count();
    lines.filter(|line| line.contains(&fork) && free(line) == 2).flatten().collect()
}
