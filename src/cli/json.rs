//! The JSON fields that several commands print.

use serde::Serialize;

use crate::ai::Value;
use crate::game::{Cell, Outcome, Position};
use crate::keyword::Keyword;

#[derive(Serialize)]
pub struct BoardAndRule {
    board: String,
    rule: &'static str,
}

impl From<&Position> for BoardAndRule {
    fn from(position: &Position) -> Self {
        Self { board: position.board().to_string(), rule: position.rule().word() }
    }
}

#[derive(Serialize)]
pub struct ResultAndPlies {
    result: &'static str,
    plies: Option<u16>,
}

impl From<Option<Value>> for ResultAndPlies {
    fn from(proven: Option<Value>) -> Self {
        Self {
            result: result(proven.map(|value| value.outcome)),
            plies: proven.and_then(|value| value.plies),
        }
    }
}

pub fn result(proven: Option<Outcome>) -> &'static str {
    proven.map_or("unknown", Keyword::word)
}

pub fn cells(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}
