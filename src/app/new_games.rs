//! Sets up each new game.

use rand::{RngExt, SeedableRng};

use super::{Round, Seats, Swap2};
use crate::ai::{self, Rng};
use crate::game::{Game, Mark, Variant};
use crate::settings::{GameOptions, Opening, Opponent, PlayAs, Settings};

/// What carries over from one game to the next.
#[derive(Clone, Debug)]
pub struct NewGames {
    seeds: Rng,
    /// Changes only once a game has used it, so that looking around does not disturb `--seed`.
    seed: u64,
    /// Not from `seeds`: two runs with one `--seed` play different games.
    last_id: u64,
    /// The player's next mark when sides alternate.
    alternating: Mark,
    /// Player 1's next mark, since two people start in turn.
    first_player: Mark,
}

impl NewGames {
    /// `unique` must differ from run to run.
    pub fn new(seed: u64, unique: u64) -> Self {
        let mut seeds = Rng::seed_from_u64(seed);
        Self {
            seed: seeds.random(),
            seeds,
            last_id: unique,
            alternating: Mark::X,
            first_player: Mark::X,
        }
    }

    pub(super) fn round(
        &mut self,
        variant: Variant,
        opponent: Opponent,
        settings: &Settings,
    ) -> Round {
        let GameOptions { level, play_as, opening, .. } = settings.options_under(variant);
        let seats = match (opponent, play_as) {
            (Opponent::Human, _) => Seats::TwoPlayers,
            (Opponent::Computer, PlayAs::X) => Seats::AgainstComputer { human: Mark::X, level },
            (Opponent::Computer, PlayAs::O) => Seats::AgainstComputer { human: Mark::O, level },
            (Opponent::Computer, PlayAs::Alternate) => {
                Seats::AgainstComputer { human: self.alternating, level }
            }
            (Opponent::Computer, PlayAs::Watch) => Seats::Watched(level),
        };
        let game = match opening {
            Opening::Balanced => balanced(variant, self.seed),
            Opening::Free | Opening::Swap2 => None,
        };
        let mut round = self.round_from(game.unwrap_or_else(|| Game::new(variant.start())), seats);
        round.first_player = self.first_player;
        round.swap2 = (opening == Opening::Swap2).then_some(Swap2::PlaceThree);
        // An opening uses the seed at once, so that a new game brings another.
        if opening != Opening::Free {
            self.seed = self.seeds.random();
        }
        round
    }

    pub(super) fn round_from(&mut self, game: Game, seats: Seats) -> Round {
        Round::new(game, seats, self.next_id(), self.seed)
    }

    pub(super) fn next_id(&mut self) -> u64 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        self.seeds.random()
    }

    /// With its first move a game has used the seed, so the next one gets another.
    pub(super) fn note_move(&mut self, game: &Game) {
        if game.plies() == 1 {
            self.seed = self.seeds.random();
        }
    }

    pub(super) fn note_finished(&mut self, round: &Round, settings: &Settings) {
        if round.seats == Seats::TwoPlayers {
            self.first_player = !round.seat(round.first_player);
        }
        if let Some(human) = round.seats.human()
            && settings.options(round.position().board()).play_as == PlayAs::Alternate
        {
            self.alternating = !round.seat(human);
        }
    }
}

/// A game that begins with opening stones from the book.
fn balanced(variant: Variant, seed: u64) -> Option<Game> {
    let moves = ai::balanced_opening(variant.board(), variant.rule(), seed)?;
    let stones = moves.len();
    Some(Game::from_moves(variant.start(), moves).ok()?.with_opening(stones))
}
