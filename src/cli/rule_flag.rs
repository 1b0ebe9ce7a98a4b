//! `--rule`, which not every board takes.

use clap::error::ErrorKind;

use crate::game::{Board, Rule};
use crate::keyword::Keyword;

pub fn check(board: Board, rule: Rule) -> Result<(), clap::Error> {
    if board.rule(rule) == rule {
        return Ok(());
    }
    let rule = rule.word();
    let refusal =
        format!("--rule {rule} does not apply: the {board} board has only the normal rule");
    Err(clap::Error::raw(ErrorKind::ArgumentConflict, refusal))
}
