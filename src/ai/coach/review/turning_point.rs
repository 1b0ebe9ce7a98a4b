//! The move that decided a game, or why there was none.

use super::{Mistake, Review, Severity};
use crate::ai::coach::Prospect;
use crate::game::{Fate, Game, Mark, Move};

/// With this chance a player is still in the game, so no earlier move has lost it.
const PLAYABLE: f32 = 0.4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TurningPoint {
    Mistake(Mistake),
    /// The game was lost after this move, but no move of the loser's stands out as the cause.
    LostAfter(Move),
    WonFromTheStart(Mark),
    Flawless,
    NoneFound,
}

impl TurningPoint {
    pub(super) fn of(game: &Game, review: &Review, pupil: Option<Mark>) -> Self {
        match review.fate_after(game.plies()) {
            Some(Fate::Win) => Self::of_loss(game, review, Mark::O),
            Some(Fate::Loss) => Self::of_loss(game, review, Mark::X),
            Some(Fate::Draw) | None => Self::of_undecided(review, pupil),
        }
    }

    /// The number of the move that decided the game.
    pub fn number(&self) -> Option<usize> {
        match self {
            Self::Mistake(Mistake { number, .. }) | Self::LostAfter(Move { number, .. }) => {
                Some(*number)
            }
            Self::WonFromTheStart(_) | Self::Flawless | Self::NoneFound => None,
        }
    }

    fn of_loss(game: &Game, review: &Review, loser: Mark) -> Self {
        let last_where = |holds: fn(Option<Prospect>) -> bool| {
            review.prospects.iter().rposition(|known| holds(known.map(|it| it.seen_by(loser))))
        };
        let last_hope = last_where(|known| known != Some(Prospect::Proven(Fate::Loss)));
        let Some(last_hope) = last_hope.filter(|&plies| plies >= game.opening_stones()) else {
            return Self::WonFromTheStart(!loser);
        };
        let in_the_game =
            last_where(|known| known.is_some_and(|it| it.points() >= PLAYABLE)).unwrap_or(0);
        let since = |mistake: &&Mistake| mistake.mark == loser && mistake.number > in_the_game;
        match (costliest(review.mistakes.iter().filter(since)), game.line().nth(last_hope)) {
            (Some(mistake), _) => Self::Mistake(mistake.clone()),
            (None, last) => last.map_or(Self::NoneFound, Self::LostAfter),
        }
    }

    fn of_undecided(review: &Review, pupil: Option<Mark>) -> Self {
        let latest_first = || review.mistakes.iter().rev();
        let is_missed_win = |mistake: &&Mistake| {
            Some(mistake.mark) == pupil && mistake.had.fate() == Some(Fate::Win)
        };
        let found = (latest_first().find(is_missed_win))
            .or_else(|| latest_first().find(|mistake| mistake.is_proven()))
            .or_else(|| costliest(latest_first().filter(|it| it.severity >= Severity::Mistake)));
        let is_drawn = |known: &Option<Prospect>| *known == Some(Prospect::Proven(Fate::Draw));
        match found {
            Some(mistake) => Self::Mistake(mistake.clone()),
            None if review.prospects.iter().all(is_drawn) => Self::Flawless,
            None => Self::NoneFound,
        }
    }
}

fn costliest<'a>(mistakes: impl Iterator<Item = &'a Mistake>) -> Option<&'a Mistake> {
    mistakes.max_by(|a, b| a.loss().total_cmp(&b.loss()))
}
