//! The move that decided a game, or why there was none.

use super::{Mistake, Review, Severity};
use crate::ai::coach::Prospect;
use crate::game::{Fate, Game, Mark, Move};

/// With this chance a player is still in the game, so no earlier move has lost it.
const PLAYABLE: f32 = 0.4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TurningPoint {
    Mistake(Box<Mistake>),
    /// The game was lost after this move, but no move of the loser's is known to have had a better one.
    LostAfter(Move),
    WonFromTheStart(Mark),
    Flawless,
    NoneFound,
}

/// A game that is lost, or proven lost where its moves end.
#[derive(Clone, Copy)]
pub(super) struct Defeat {
    loser: Mark,
    /// The moves before the last position in which the loser was still in the game.
    last_playable: usize,
}

impl Defeat {
    /// Takes X's prospect in each position.
    pub fn of(prospects: &[Option<Prospect>]) -> Option<Self> {
        let loser = match (*prospects.last()?)?.fate()? {
            Fate::Win => Mark::O,
            Fate::Loss => Mark::X,
            Fate::Draw => return None,
        };
        let is_playable = |it: Prospect| it.seen_by(loser).points() >= PLAYABLE;
        let last_playable = prospects.iter().rposition(|known| known.is_some_and(is_playable));
        Some(Self { loser, last_playable: last_playable.unwrap_or(0) })
    }

    pub fn may_be_due_to(self, mark: Mark, number: usize) -> bool {
        mark == self.loser && number > self.last_playable
    }
}

impl TurningPoint {
    pub(super) fn of(game: &Game, review: &Review, pupil: Option<Mark>) -> Self {
        match Defeat::of(&review.prospects) {
            Some(defeat) => Self::of_defeat(game, review, defeat),
            None => Self::of_undecided(review, pupil),
        }
    }

    /// The number of the move that decided the game.
    pub fn number(&self) -> Option<usize> {
        match self {
            Self::Mistake(mistake) => Some(mistake.number),
            Self::LostAfter(played) => Some(played.number),
            Self::WonFromTheStart(_) | Self::Flawless | Self::NoneFound => None,
        }
    }

    fn of_defeat<'a>(game: &Game, review: &'a Review, defeat: Defeat) -> Self {
        let lost = Some(Prospect::Proven(Fate::Loss).seen_by(defeat.loser));
        let last_hope = review.prospects.iter().rposition(|&known| known != lost);
        let Some(last_hope) = last_hope.filter(|&plies| plies >= game.opening_stones()) else {
            return Self::WonFromTheStart(!defeat.loser);
        };
        let since = || review.mistakes.iter().filter(|it| defeat.may_be_due_to(it.mark, it.number));
        // Where a bad game only got worse for no visible reason, how it was then lost teaches more.
        let or_one_that_teaches = |worst: &'a Mistake| {
            let mut later = since().filter(|it| it.number >= worst.number);
            let teaches = later.find(|it| it.lesson.is_some());
            teaches.filter(|_| worst.was_behind()).unwrap_or(worst)
        };
        let found = costliest(since().filter(|it| !it.gave_up)).map(or_one_that_teaches);
        match (found, game.line().nth(last_hope)) {
            (Some(mistake), _) => Self::Mistake(Box::new(mistake.clone())),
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
            Some(mistake) => Self::Mistake(Box::new(mistake.clone())),
            None if review.prospects.iter().all(is_drawn) => Self::Flawless,
            None => Self::NoneFound,
        }
    }
}

fn costliest<'a>(mistakes: impl Iterator<Item = &'a Mistake>) -> Option<&'a Mistake> {
    mistakes.max_by(|a, b| a.cost().total_cmp(&b.cost()))
}
