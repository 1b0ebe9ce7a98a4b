//! A best move, with a reason that is read off the position.

use crate::ai::boards::patterns::{PatternBoard, Threat};
use crate::ai::{Budget, Engine, Limit, Reason, strongest};
use crate::game::{Cell, Mark, Position, Variant};

/// What working out the length of a win or loss may cost, once the move is chosen.
const NODES_FOR_LENGTH: u64 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub cell: Cell,
    pub why: Why,
    /// The cells of the lines that the reason speaks of.
    pub lines: Vec<Cell>,
}

/// Lengths count the winner's own moves, and are `None` where the shortest is unproven.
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
        proven: bool,
    },
    WinsIn(Option<u16>),
    HoldsDraw,
    LosesIn(Option<u16>),
    Unproven,
}

pub(crate) fn hint(position: &Position, limit: &Limit) -> Option<Hint> {
    let engine = &mut Engine::default();
    let choice = strongest(engine, position, 0, limit)?;
    let (cell, me) = (choice.cell, position.to_move());
    let next = position.play(cell).ok()?;
    let mut length = |winner| {
        let limit = &limit.clone().with_nodes(NODES_FOR_LENGTH);
        let value = engine.prove(&next, &mut Budget::new(limit)).ok()?;
        Some(position.own_moves(winner, value.of_move().plies?))
    };
    let fork = || {
        forks(position, me).contains(&cell).then(|| (Why::Forks, fork_lines(position, me, cell)))
    };
    let parry = |proven| {
        let lines = fork_stopped(position, &next)?;
        let threat = next.winning_cells(me).pop().filter(|_| !lines.contains(&cell));
        let why = Why::StopsFork { by_threat: threat.is_some(), proven };
        Some((why, threat.map_or(lines, |gap| next.line_made(me, gap))))
    };
    let (why, lines) = match choice.reason {
        Reason::Win => {
            // A line of small boards holds other free cells, which do not win.
            let mut line = next.winning_line();
            line.retain(|&at| at == cell || position.play(at).is_err());
            (Why::WinsNow, line)
        }
        Reason::Block if !next.winning_cells(!me).is_empty() => {
            let threats = position.winning_cells(!me).into_iter();
            (Why::BlocksInVain, threats.flat_map(|gap| position.line_made(!me, gap)).collect())
        }
        Reason::Block => (Why::Blocks, position.line_made(!me, cell)),
        Reason::ForcedWin => fork().unwrap_or_else(|| (Why::WinsIn(length(me)), Vec::new())),
        Reason::Stall => (Why::LosesIn(length(!me)), Vec::new()),
        Reason::Draw => parry(true).unwrap_or((Why::HoldsDraw, Vec::new())),
        _ => parry(false).unwrap_or((Why::Unproven, Vec::new())),
    };
    Some(Hint { cell, why, lines })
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
    match position.variant() {
        Variant::InARow(overline) if position.outcome().is_none() => {
            let board = PatternBoard::new(position, overline);
            board.squares(mark, Threat::Fork).iter().map(|square| board.cell(square)).collect()
        }
        Variant::InARow(_) | Variant::Misere | Variant::Ultimate => Vec::new(),
    }
}

/// The cells of the lines that `mark` on `fork` would leave one mark short.
fn fork_lines(position: &Position, mark: Mark, fork: Cell) -> Vec<Cell> {
    let lines = position.open_lines(mark).map(|line| line.cells().collect::<Vec<_>>());
    let free =
        |line: &[Cell]| line.iter().filter(|&&cell| position.mark_at(cell).is_none()).count();
    lines.filter(|line| line.contains(&fork) && free(line) == 2).flatten().collect()
}
