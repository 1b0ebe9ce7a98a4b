//! A game as SGF, with a node a line.

use std::collections::BTreeMap;

use super::{LINE_LENGTH, ULTIMATE};
use crate::game::{Board, ByMark, Cell, Game, Mark, Move, Outcome, Rule};

/// What is written beside the moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    pub players: Option<ByMark<String>>,
    /// As SGF has it, for a game that did not end on the board.
    pub result: Option<String>,
    /// By the number of the move, with 0 for the whole game.
    pub comments: BTreeMap<usize, String>,
}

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
        Rule::Misere => "misere",
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]{LINE_LENGTH}[{}]RU[{rule}]", board.k());
    for mark in Mark::BOTH {
        text.extend(
            notes
                .players
                .iter()
                .map(|names| format!("P{}[{}]", colour(mark), escaped(&names[mark]))),
        );
        let stones = board.cells().filter(|&cell| start.mark_at(cell) == Some(mark));
        let points: String = stones.map(point).collect();
        text.extend((!points.is_empty()).then(|| format!("A{}{points}", colour(mark))));
    }
    let result = game.outcome().map(|outcome| match outcome {
        Outcome::Won(mark) => format!("{}+", colour(mark)),
        Outcome::Draw => "0".into(),
    });
    text.extend(result.or(notes.result.clone()).map(|result| format!("RE[{}]", escaped(&result))));
    let comment =
        |number| notes.comments.get(&number).map(|words| format!("C[{}]", escaped(words)));
    text.extend(comment(0));
    for Move { number, mark, cell } in game.played() {
        text += &format!("\n;{}{}", colour(mark), point(cell));
        text.extend(comment(number));
    }
    text + ")"
}

fn colour(mark: Mark) -> char {
    if mark == Mark::X { 'B' } else { 'W' }
}

fn point(cell: Cell) -> String {
    format!("[{}{}]", char::from(b'a' + cell.col()), char::from(b'a' + cell.row()))
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
