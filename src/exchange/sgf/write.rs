//! A game as SGF, with a node a line.

use super::{LINE_LENGTH, ULTIMATE};
use crate::exchange::{Notes, as_pictured};
use crate::game::{Board, Cell, Game, Mark, Move, Outcome, Rule};

pub fn write(game: &Game, notes: &Notes) -> String {
    let (start, board) = (game.after(0), game.position().board());
    let size = match (board.cols(), board.rows()) {
        (cols, rows) if cols == rows => cols.to_string(),
        (cols, rows) => format!("{cols}:{rows}"),
    };
    let rule = match start.rule() {
        _ if board == Board::ULTIMATE => ULTIMATE,
        Rule::Normal => "0",
        Rule::Exact => "1",
        Rule::Renju => "4",
        Rule::Misere => "misere",
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]{LINE_LENGTH}[{}]RU[{rule}]", board.k());
    for mark in Mark::BOTH.into_iter().filter(|&mark| !notes.players[mark].is_empty()) {
        text += &format!("P{}[{}]", colour(mark), escaped(&notes.players[mark]));
    }
    if let Some(result) = notes.result.clone().or(game.outcome().map(result)) {
        text += &format!("RE[{}]", escaped(&result));
    }
    for mark in Mark::BOTH {
        let stones = board.cells().filter(|&cell| start.mark_at(cell) == Some(mark));
        let points: String = stones.map(|cell| point(cell, board)).collect();
        if !points.is_empty() {
            text += &format!("A{}{points}", colour(mark));
        }
    }
    if game.set_up().is_some() {
        text += &format!("PL[{}]", colour(start.to_move()));
    }
    let comment =
        |number| notes.comments.get(&number).map(|words| format!("C[{}]", escaped(words)));
    text.extend(comment(0));
    for Move { number, mark, cell } in game.played() {
        text += &format!("\n;{}{}", colour(mark), point(cell, board));
        text.extend(comment(number));
    }
    text + ")"
}

/// The value of `RE`.
pub fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(mark) => format!("{}+", colour(mark)),
        Outcome::Draw => "0".into(),
    }
}

fn colour(mark: Mark) -> char {
    if mark == Mark::X { 'B' } else { 'W' }
}

fn point(cell: Cell, board: Board) -> String {
    let cell = as_pictured(cell, board);
    format!("[{}{}]", char::from(b'a' + cell.col()), char::from(b'a' + cell.row()))
}

/// SGF lets `[` stand, but text such as `] B[` could then pass for the next property.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[")
}
