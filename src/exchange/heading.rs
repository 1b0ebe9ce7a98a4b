//! The comment that gives a move list its board and rule: `# board 5x5x4, rule misere`.

use super::Cause;
use crate::game::{Board, Game, Rule, fold};
use crate::keyword::Keyword;
use crate::printable::excerpt;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heading {
    pub board: Option<Board>,
    pub rule: Option<Rule>,
}

impl Heading {
    /// A line's heading, if it is one, and the text on it that is no comment.
    ///
    /// Moves may follow a whole heading, since a shell or a prompt turns line ends into spaces.
    pub fn split(line: &str) -> Result<(Option<Self>, String), Cause> {
        let folded = fold(line);
        let Some(comment) = folded.strip_prefix('#') else {
            return Ok((None, line.trim().trim_start_matches('\u{FEFF}').into()));
        };
        let is_separator = |c: char| c.is_whitespace() || ",:=".contains(c);
        let words: Vec<_> = comment.split(is_separator).filter(|word| !word.is_empty()).collect();
        let (board, rule, moves) = match words[..] {
            ["board", board, "rule", rule, ref moves @ ..] => {
                let unknown = |word| Cause::Heading(excerpt(word));
                let board = board.parse().map_err(|_| unknown(board))?;
                let rule = Rule::from_word(rule).ok_or_else(|| unknown(rule))?;
                (Some(board), Some(rule), moves.join(" "))
            }
            ["board", board] => (board.parse().ok(), None, String::new()),
            ["rule", rule] => (None, Rule::from_word(rule), String::new()),
            _ => (None, None, String::new()),
        };
        Ok(((board.is_some() || rule.is_some()).then_some(Self { board, rule }), moves))
    }

    /// What this one leaves open is taken from `other`.
    pub fn or(self, other: Self) -> Self {
        Self { board: self.board.or(other.board), rule: self.rule.or(other.rule) }
    }

    /// `None` where the moves alone tell the game, so that the list pastes into other programs.
    pub(super) fn line_for(game: &Game) -> Option<String> {
        let (board, rule) = (game.position().board(), game.position().rule());
        let shows_its_board = match board {
            Board::CLASSIC => game.plies() > 0,
            Board::GOMOKU => game.moves().any(|cell| !Board::CLASSIC.contains(cell)),
            _ => false,
        };
        let is_needed = !shows_its_board || rule != Rule::Normal;
        is_needed.then(|| format!("# board {board}, rule {}", rule.word()))
    }
}
