//! A best move, with a reason that is read off the position.

use crate::ai::{Budget, Difficulty, Limit, Reason, Solver, choose};
use crate::game::{Cell, Mark, Position, Rule};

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
    let choice = choose(position, Difficulty::Perfect, 0, limit)?;
    let (cell, me) = (choice.cell, position.to_move());
    let next = position.play(cell).ok()?;
    let length = |winner| {
        let limit = &limit.clone().with_nodes(NODES_FOR_LENGTH);
        let proof = Solver::new(&next, limit).prove(&next, &mut Budget::new(limit)).ok()?;
        Some(position.own_moves(winner, proof.value().of_move().plies?))
    };
    let fork = || fork_at(position, me, cell).map(|lines| (Why::Forks, lines));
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

/// The lines on which `mark` at `cell` would threaten to win, if that is in two different cells.
fn fork_at(position: &Position, mark: Mark, cell: Cell) -> Option<Vec<Cell>> {
    forks(position, mark).into_iter().find_map(|(at, lines)| (at == cell).then_some(lines))
}

/// The lines of a fork that the opponent had in `before`, if the move to `after` leaves it none.
fn fork_stopped(before: &Position, after: &Position) -> Option<Vec<Cell>> {
    let (me, you) = (before.to_move(), after.to_move());
    // A threat stops every fork but one on the cell where it must be blocked.
    let must_block = after.winning_cells(me);
    let is_playable = |cell: &Cell| must_block.is_empty() || must_block.contains(cell);
    let remains = forks(after, you).iter().any(|(cell, _)| is_playable(cell));
    forks(before, you).into_iter().next().filter(|_| !remains).map(|(_, lines)| lines)
}

fn forks(position: &Position, mark: Mark) -> Vec<(Cell, Vec<Cell>)> {
    let free = |cells: &[Cell]| {
        cells.iter().copied().filter(|&cell| position.mark_at(cell).is_none()).collect()
    };
    let lines = position.open_lines(mark).filter(|_| position.rule() != Rule::Misere);
    let lines =
        lines.map(|line| line.cells().collect::<Vec<_>>()).map(|cells| (free(&cells), cells));
    let two_short: Vec<(Vec<Cell>, Vec<Cell>)> =
        lines.filter(|(gaps, _): &(Vec<_>, _)| gaps.len() == 2).collect();
    let fork = |cell: Cell| {
        let through = || two_short.iter().filter(move |(gaps, _)| gaps.contains(&cell));
        let (first_gaps, _) = through().next()?;
        let cells = || through().flat_map(|(_, cells)| cells).copied().collect();
        through().any(|(gaps, _)| gaps != first_gaps).then(|| (cell, cells()))
    };
    position.legal_cells().into_iter().filter_map(fork).collect()
}
