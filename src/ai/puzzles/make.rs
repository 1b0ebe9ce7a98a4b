//! Finds puzzles in games that the levels play against themselves.

use rand::{RngExt, SeedableRng};

use super::{Puzzle, PuzzleKind, defence, is_large, is_won_by_threats, limit_of, must_block, win};
use crate::ai::schedule::puzzles as schedule;
use crate::ai::{Budget, Difficulty, Engine, Limit, Rng, Spent, choose, coach};
use crate::game::{Game, Kind, Outcome, Position, Variant};

/// With more marks a board is too crowded to read.
const MOST_MARKS: usize = 45;
/// A game that has lasted longer on a board where lines win is a dull draw.
const LONGEST_GAME: usize = 100;
/// After so many such draws in a row, weaker levels play.
const DRAWS_BEFORE_WEAKER_PLAY: usize = 2;
/// After so many, the board is taken to have no wins to give.
const MOST_DRAWS: usize = 12;

/// What makes a puzzle dull, worst first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    /// The first move only blocks, or is the only one.
    is_forced: bool,
    /// Heuristic would find it.
    is_obvious: bool,
    /// Finding the place would be harder than finding the idea.
    is_crowded: bool,
}

impl Flaws {
    fn of(puzzle: &Puzzle) -> Self {
        let position = puzzle.game.position();
        let obvious = choose(position, Difficulty::Heuristic, 0, &Limit::none());
        Self {
            is_forced: position.safe_cells().len() == 1 || must_block(position),
            is_obvious: puzzle.moves() >= 3
                && obvious.is_some_and(|choice| puzzle.solutions.contains(&choice.cell)),
            is_crowded: is_won_by_threats(position.variant()) && position.plies() > MOST_MARKS,
        }
    }
}

/// A puzzle about a win in exactly so many moves, or `None` if none turns up. `limit` can only
/// cancel it.
pub(crate) fn make(
    variant: Variant,
    kind: PuzzleKind,
    moves: u8,
    seed: u64,
    limit: &Limit,
) -> Option<Puzzle> {
    let is_rare = is_large(variant) && moves == *kind.lengths(variant).end();
    let nodes = if is_rare { schedule::NODES_TO_MAKE_THE_LONGEST } else { schedule::NODES_TO_MAKE };
    let limit = limit_of(nodes, limit);
    Maker::new(variant, kind, moves, seed)
        .best(schedule::PATIENCE_PER_MOVE * u64::from(moves), &mut Budget::new(&limit))
}

/// The lengths for which a short search finds a puzzle.
pub(crate) fn lengths_found(variant: Variant, kind: PuzzleKind, limit: &Limit) -> Vec<u8> {
    let limit = limit_of(schedule::NODES_TO_TRY_A_LENGTH, limit);
    let is_found = |&moves: &u8| {
        Maker::new(variant, kind, moves, 0).best(0, &mut Budget::new(&limit)).is_some()
    };
    kind.lengths(variant).filter(is_found).collect()
}

type Finder = fn(Game, u8, &mut Engine, &mut Budget) -> Result<Option<Puzzle>, Spent>;

struct Maker {
    start: Position,
    kind: PuzzleKind,
    moves: u8,
    engine: Engine,
    rng: Rng,
    draws_in_a_row: usize,
    found: Option<(Flaws, Puzzle)>,
}

impl Maker {
    fn new(variant: Variant, kind: PuzzleKind, moves: u8, seed: u64) -> Self {
        // Mixed in, so that one seed's puzzles of different lengths are not from one game.
        let rng = Rng::seed_from_u64(seed ^ u64::from(moves).rotate_right(8));
        Self {
            start: variant.start(),
            kind,
            moves,
            engine: Engine::default(),
            rng,
            draws_in_a_row: 0,
            found: None,
        }
    }

    fn best(mut self, patience: u64, budget: &mut Budget) -> Option<Puzzle> {
        let is_enough =
            |(flaws, _): &(Flaws, Puzzle), nodes| *flaws == Flaws::default() || nodes >= patience;
        while !self.found.as_ref().is_some_and(|found| is_enough(found, budget.nodes())) {
            if self.play(budget).and_then(|game| self.look_through(&game, budget)).is_err()
                || self.draws_in_a_row == MOST_DRAWS
            {
                break;
            }
        }
        self.found.map(|(_, puzzle)| puzzle)
    }

    /// Plays a game that is sound enough to look natural, and weak enough to let wins happen.
    fn play(&mut self, budget: &mut Budget) -> Result<Game, Spent> {
        use Difficulty::*;
        let (board, mut game) = (self.start.board(), Game::new(self.start));
        let (levels, longest): (&[Difficulty], _) = match self.start.variant().kind() {
            Kind::Misere => (&[Heuristic], board.area()),
            Kind::InARow | Kind::Renju if coach::is_mostly_proven(board) => {
                (&[Random, Beginner, Heuristic], board.area())
            }
            Kind::InARow | Kind::Renju if self.draws_in_a_row >= DRAWS_BEFORE_WEAKER_PLAY => {
                (&[Beginner], LONGEST_GAME)
            }
            Kind::InARow | Kind::Renju => (&[Casual, Club], LONGEST_GAME),
            Kind::Ultimate => (&[Heuristic, Casual], board.area()),
        };
        while game.outcome().is_none() && game.plies() < longest {
            budget.charge(schedule::NODES_FOR_SELF_PLAY + board.area() as u64)?;
            let level = levels[self.rng.random_range(0..levels.len() as u8) as usize];
            let Some(choice) = choose(game.position(), level, self.rng.random(), &Limit::none())
            else {
                break;
            };
            _ = game.append(choice.cell);
        }
        Ok(game)
    }

    /// Looks at the game's last positions, the earliest first, since those have the most play left.
    fn look_through(&mut self, game: &Game, budget: &mut Budget) -> Result<(), Spent> {
        // On a small board a drawn game often holds a win that was missed.
        if !coach::is_mostly_proven(self.start.board())
            && !matches!(game.outcome(), Some(Outcome::Won(_)))
        {
            self.draws_in_a_row += 1;
            return Ok(());
        }
        self.draws_in_a_row = 0;
        // A threat that could still be stopped lies further from the end than a win does.
        let (find, lead_up): (Finder, _) = match self.kind {
            PuzzleKind::Win => (win::puzzle, 8),
            PuzzleKind::Defend => (defence::puzzle, 24),
        };
        let reach = 2 * usize::from(self.moves) + lead_up;
        for plies in game.plies().saturating_sub(reach).max(1)..game.plies() {
            let Some(puzzle) = find(game.up_to(plies), self.moves, &mut self.engine, budget)?
            else {
                continue;
            };
            let flaws = Flaws::of(&puzzle);
            let is_better = self.found.as_ref().is_none_or(|(fewest, _)| flaws < *fewest);
            if !is_better || !self.is_sound(&puzzle, budget)? {
                continue;
            }
            self.found = Some((flaws, puzzle));
            if flaws == Flaws::default() {
                break;
            }
        }
        Ok(())
    }

    fn is_sound(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<bool, Spent> {
        match self.kind {
            PuzzleKind::Win => Ok(true),
            PuzzleKind::Defend => defence::holds(puzzle, &mut self.engine, budget),
        }
    }
}
