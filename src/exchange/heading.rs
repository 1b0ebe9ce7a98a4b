//! The comment that gives a move list its board and rule: `# board 5x5x4, rule misere`.

use super::{Cause, rule_named};
use crate::game::{Board, Game, Rule, fold};
use crate::keyword::Keyword;
use crate::printable::excerpt;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heading {
    pub board: Option<Board>,
    pub rule: Option<Rule>,
}

impl Heading {
    /// Splits a line into its heading, if it is one, and its moves. A comment has neither.
    ///
    /// Moves may follow a whole heading, since a shell or a prompt turns line ends into spaces.
    pub fn split(line: &str) -> Result<(Option<Self>, String), Cause> {
        let folded = fold(line);
        let Some(comment) = folded.strip_prefix('#') else {
            return Ok((None, line.trim().trim_start_matches('\u{FEFF}').into()));
        };
        let is_separator = |c: char| c.is_whitespace() || ",:=".contains(c);
        let words: Vec<_> = comment.split(is_separator).filter(|word| !word.is_empty()).collect();
        let unknown = |word: &str| Cause::Heading(excerpt(word));
        let board = |word: &str| word.parse::<Board>().map(Some).map_err(|_| unknown(word));
        let rule = |word: &str| rule_named(word).map(Some).ok_or_else(|| unknown(word));
        // In a comment such as `# board two`, the word is no attempt at a board.
        let is_meant_as_board = |word: &str| {
            word.starts_with(|c: char| c.is_ascii_digit()) || word.parse::<Board>().is_ok()
        };
        let (board, rule, moves) = match words[..] {
            ["board", size, "rule", name, ref moves @ ..]
            | ["rule", name, "board", size, ref moves @ ..] => {
                (board(size)?, rule(name)?, moves.join(" "))
            }
            ["board", size] if is_meant_as_board(size) => (board(size)?, None, String::new()),
            ["rule", name] => (None, rule(name)?, String::new()),
            _ => return Ok((None, String::new())),
        };
        Ok((Some(Self { board, rule }), moves))
    }

    /// Takes from `other` whatever this heading does not state.
    pub fn or(self, other: Self) -> Self {
        Self { board: self.board.or(other.board), rule: self.rule.or(other.rule) }
    }

    /// `None` where the moves alone tell the game, so that the list pastes into other programs.
    pub(super) fn line_for(game: &Game) -> Option<String> {
        let board = game.position().board();
        let rule = game.position().rule();
        let shows_its_board = match board {
            Board::CLASSIC => game.plies() > 0,
            Board::GOMOKU => game.moves().any(|cell| !Board::CLASSIC.contains(cell)),
            _ => false,
        };
        let is_needed = !shows_its_board || rule != Rule::Normal;
        is_needed.then(|| format!("# board {board}, rule {}", rule.word()))
    }
}
