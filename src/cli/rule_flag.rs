//! `--rule`, which not every board takes.

use clap::error::ErrorKind;

use crate::game::{Board, Rule, Variant};
use crate::keyword::Keyword;

pub fn check(board: Board, rule: Rule) -> Result<Variant, clap::Error> {
    if let Some(variant) = Variant::new(board, rule) {
        return Ok(variant);
    }
    let rule = rule.word();
    let refusal =
        format!("--rule {rule} does not apply: the {board} board has only the normal rule");
    Err(clap::Error::raw(ErrorKind::ArgumentConflict, refusal))
}
