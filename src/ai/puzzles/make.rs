//! Finds puzzles in games that the levels play against themselves.

use rand::{RngExt, SeedableRng};

use super::{
    LONGEST_BY_ANY_MEANS, Puzzle, PuzzleKind, defence, fours, has_long_wins, is_large,
    is_won_by_threats, limit_of, must_block, win,
};
use crate::ai::schedule::puzzles as schedule;
use crate::ai::{Budget, Difficulty, Engine, Limit, Rng, Spent, choose, coach};
use crate::game::{Game, Kind, Outcome, Position, Variant};

/// With more marks, finding the place would be harder than finding the idea.
const MOST_MARKS: usize = 50;
/// A win that is composed has so many, and one more for each of its moves.
const MARKS_TO_COMPOSE_WITH: usize = 32;
/// A game that has lasted longer on a board where lines win is a dull draw.
const LONGEST_GAME: usize = 70;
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
}

impl Flaws {
    fn of(puzzle: &Puzzle) -> Self {
        let position = puzzle.game.position();
        let obvious = choose(position, Difficulty::Heuristic, 0, &Limit::none());
        Self {
            is_forced: position.safe_cells().len() == 1 || must_block(position),
            is_obvious: puzzle.moves() >= 3
                && obvious.is_some_and(|choice| puzzle.solutions.contains(&choice.cell)),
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
    if moves > LONGEST_BY_ANY_MEANS && (kind == PuzzleKind::Defend || !has_long_wins(variant)) {
        return None;
    }
    let longest = LONGEST_BY_ANY_MEANS.min(*kind.lengths(variant).end());
    let is_rare = is_large(variant) && moves >= longest;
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
            Kind::InARow | Kind::Renju => (&[Heuristic, Casual], LONGEST_GAME),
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
        if self.moves > LONGEST_BY_ANY_MEANS {
            return self.compose_from(game, budget);
        }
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
        let is_readable =
            |&plies: &usize| plies <= MOST_MARKS || !is_won_by_threats(self.start.variant());
        let last = (game.plies().saturating_sub(reach).max(1)..game.plies()).filter(is_readable);
        for plies in Vec::from_iter(last) {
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

    fn compose_from(&mut self, game: &Game, budget: &mut Budget) -> Result<(), Spent> {
        let for_either_side = usize::from(self.rng.random_bool(0.5));
        let marks = MARKS_TO_COMPOSE_WITH + usize::from(self.moves) + for_either_side;
        if game.plies() > marks {
            let Self { moves, engine, rng, .. } = self;
            let puzzle = fours::compose(game.up_to(marks), *moves, engine, rng, budget)?;
            self.found = puzzle.map(|puzzle| (Flaws::default(), puzzle));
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
