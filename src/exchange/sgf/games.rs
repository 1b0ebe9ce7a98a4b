//! Finds the games of an SGF text: its trees, and the problems that a tree may hold side by side.

use std::ops::Range;
use std::sync::Arc;

use super::BOOKMARK;
use super::repair::repair;
use super::syntax::{Token, start, tokens, tree_length};
use super::values::{mover, sets_up};
use crate::exchange::collection::{Games, Part};
use crate::exchange::line_at;

/// A book has problems in chapters, and perhaps those in parts. Each level is another pass over the text.
const DEEPEST_CHAPTER: usize = 8;

/// A game that is beyond repair takes the rest of the text.
pub(in crate::exchange) fn games(text: &str) -> Games {
    let mut games = Games::default();
    let mut rest = text;
    while let Some(skipped) = start(rest) {
        games.text += &rest[..skipped];
        rest = &rest[skipped..];
        let begin = games.text.len();
        let length = if let Some(length) = valid_length(rest) {
            games.text += &rest[..length];
            length
        } else {
            match repair(rest) {
                Ok(repaired) => {
                    games.text += &repaired.text;
                    games.flaws.extend(repaired.flaws.iter().map(|&(at, flaw)| (begin + at, flaw)));
                    repaired.length
                }
                Err(error) => {
                    let line = line_at(&games.text, begin) + error.line.unwrap_or(1) - 1;
                    games.refusal = Some(error.on_line(line));
                    games.parts.push(Part { within: Arc::default(), own: begin..begin });
                    break;
                }
            }
        };
        add_problems(&games.text, Arc::default(), begin..games.text.len(), &mut games.parts);
        rest = &rest[length..];
    }
    games
}

/// Only a tree that the next one or the end follows is valid. Anything else may show that a `)`
/// was not meant to close it.
fn valid_length(text: &str) -> Option<usize> {
    let length = tree_length(text).ok()?;
    let after = text[length..].trim_start();
    (after.is_empty() || start(after) == Some(0)).then_some(length)
}

/// Adds a tree as one game, unless it branches into positions that are set up before any move.
fn add_problems(text: &str, within: Arc<[Range<usize>]>, own: Range<usize>, parts: &mut Vec<Part>) {
    let branches = branches_before_any_move(text, own.clone());
    let is_problem = |branch: &Range<usize>| begins_with_set_up(&text[branch.clone()]);
    // One diagram beside a game's moves is a remark on that game.
    let are_problems = branches.first().is_some_and(is_problem)
        || branches.iter().filter(|branch| is_problem(branch)).count() > 1;
    // A study is one game, whatever it holds.
    let is_a_study = || text[own.clone()].contains(&format!("{BOOKMARK}["));
    if !are_problems || is_a_study() || within.len() == DEEPEST_CHAPTER {
        return parts.push(Part { within, own });
    }
    let trunk = own.start..branches[0].start;
    let within: Arc<[_]> = within.iter().cloned().chain([trunk]).collect();
    for branch in branches {
        add_problems(text, within.clone(), branch, parts);
    }
}

fn branches_before_any_move(text: &str, tree: Range<usize>) -> Vec<Range<usize>> {
    let mut branches = Vec::new();
    let mut depth = 0;
    let mut opened = 0;
    for (at, token) in tokens(&text[tree.clone()]).flatten() {
        match token {
            Token::Property(property) if depth == 1 && mover(&property.name).is_some() => break,
            Token::Property(_) | Token::Node => {}
            Token::Open => {
                depth += 1;
                if depth == 2 {
                    opened = at;
                }
            }
            Token::Close => {
                if depth == 2 {
                    branches.push(tree.start + opened..tree.start + at + 1);
                }
                depth -= 1;
            }
        }
    }
    branches
}

fn begins_with_set_up(tree: &str) -> bool {
    let first_stones = tokens(tree).flatten().find_map(|(_, token)| match token {
        Token::Property(property) if sets_up(&property) => Some(true),
        Token::Property(property) => mover(&property.name).map(|_| false),
        Token::Open | Token::Close | Token::Node => None,
    });
    first_stones == Some(true)
}
