//! The share links of Gomocalc and PlayOK, which hold their moves. Nothing is fetched.

use super::{Cause, ImportOptions, Imported, ReadError, listing};
use crate::game::Board;

/// Each site, and what comes right before the moves.
const SITES: [(&str, &str); 4] = [
    ("gomocalc.com/", "#/"),
    ("playok.com/", "g=gm+"),
    ("playok.com/", "g=gm%2B"),
    ("playok.com/", "g=gm%20"),
];

pub fn is_link(text: &str) -> bool {
    let is_an_address = ["http://", "https://"].iter().any(|start| text.trim().starts_with(start));
    is_an_address && !text.trim().contains(char::is_whitespace) || moves(text).is_some()
}

pub fn read(text: &str, options: ImportOptions) -> Result<Imported, ReadError> {
    let forced_board = options.forced_board.or(Some(Board::GOMOKU));
    let moves = moves(text).ok_or(Cause::Empty)?;
    listing::read(moves, ImportOptions { forced_board, ..options })
}

fn moves(text: &str) -> Option<&str> {
    let link = Some(text.trim()).filter(|link| !link.contains(char::is_whitespace))?;
    let after = |(site, lead)| Some(link.split_once(site)?.1.split_once(lead)?.1);
    SITES.into_iter().find_map(after)?.split(['#', '&', '?', '/']).next()
}
