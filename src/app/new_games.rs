//! Sets up each new game.

use rand::{RngExt, SeedableRng};

use super::{Clock, Contest, Player, Round, Seat, Seats, Swap2};
use crate::ai::{self, Rng};
use crate::game::{ByMark, Game, Mark, Variant};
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
        let options @ GameOptions { level, play_as, .. } = settings.options_under(variant);
        let computer = Player::Computer(level);
        let seats = match (opponent, play_as) {
            (Opponent::Human, _) => Seats::person_against(Player::Person, self.first_player),
            (Opponent::Computer, PlayAs::X) => Seats::person_against(computer, Mark::X),
            (Opponent::Computer, PlayAs::O) => Seats::person_against(computer, Mark::O),
            (Opponent::Computer, PlayAs::Alternate) => {
                Seats::person_against(computer, self.alternating)
            }
            (Opponent::Computer, PlayAs::Watch) => Seats::watched(level),
        };
        let seats = seats
            .with_name(Seat::First, settings.name)
            .with_name(Seat::Second, settings.second_name);
        self.seated(seats, options)
    }

    /// The game that a host offers.
    pub(super) fn online_round(&mut self, options: GameOptions) -> Round {
        let mark = if options.play_as == PlayAs::O { Mark::O } else { Mark::X };
        self.seated(Seats::person_against(Player::Friend, mark), options)
    }

    fn seated(
        &mut self,
        seats: Seats,
        GameOptions { variant, opening, clock, .. }: GameOptions,
    ) -> Round {
        let game = match opening {
            Opening::Balanced => balanced(variant, self.seed),
            Opening::Free | Opening::Swap2 => None,
        };
        let mut round = self.round_from(game.unwrap_or_else(|| Game::new(variant.start())), seats);
        round.swap2 = (opening == Opening::Swap2).then_some(Swap2::PlaceThree);
        if !round.is_watched() {
            round.clock = clock.map(|control| Clock::new(control, ByMark::default()));
        }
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
        let next_mark = if round.opener() == Seat::First { Mark::O } else { Mark::X };
        let alternates = settings.options(round.position().board()).play_as == PlayAs::Alternate;
        match round.seats.contest() {
            Contest::TwoPlayers => self.first_player = next_mark,
            Contest::AgainstComputer if alternates => self.alternating = next_mark,
            Contest::AgainstComputer | Contest::Online | Contest::Watched => {}
        }
    }
}

/// A game that begins with opening stones from the book.
fn balanced(variant: Variant, seed: u64) -> Option<Game> {
    let moves = ai::balanced_opening(variant.board(), variant.rule(), seed)?;
    let stones = moves.len();
    Some(Game::from_moves(variant.start(), moves).ok()?.with_opening(stones))
}
