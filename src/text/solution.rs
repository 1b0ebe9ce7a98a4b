//! What `solve` prints. Scripts read it, so it is English in every locale.

use itertools::Itertools;

use super::ENGLISH;
use crate::ai::{Analysis, Value};
use crate::game::{Cell, Outcome, Position};

/// One line for the position, and one for each of `moves`.
pub fn in_words(
    position: &Position,
    analysis: &Analysis,
    proven_line: Option<&[Cell]>,
    moves: &[(Cell, Option<Value>)],
) -> String {
    let mut label = position.to_string();
    // The empty ultimate board is an empty move list.
    if label.is_empty() {
        label = "(start)".into();
    }
    let outcome = result(position, analysis.value);
    let mut words = match analysis.best() {
        None => format!("{label}: the game is over: {outcome}."),
        Some(best) => {
            let rank = if analysis.value.is_some() { "Best move" } else { "Best found" };
            let mover = ENGLISH.mover(position);
            format!("{label}: {mover} to move: {outcome}. {rank}: {}.", best.cell)
        }
    };
    if let Some(line) = proven_line.filter(|line| line.len() > 1) {
        words += &format!(" Line: {}.", line.iter().join(" "));
    }
    for &(cell, value) in moves {
        words += &format!("\n  {:<3} {}", cell.to_string(), result(position, value));
    }
    words
}

fn result(position: &Position, value: Option<Value>) -> String {
    let Some(Value { outcome, plies }) = value else { return "unknown".into() };
    let Outcome::Won(mark) = outcome else { return "draw".into() };
    let winner = ENGLISH.side(position.board(), mark);
    match plies.map(|plies| position.own_moves(mark, plies)) {
        None => format!("{winner} wins"),
        Some(0) => format!("{winner} wins at once"),
        Some(moves) => format!("{winner} wins in {moves}"),
    }
}
