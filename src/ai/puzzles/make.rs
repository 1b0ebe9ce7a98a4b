//! Finds puzzles in games that the levels play against themselves.

use rand::{RngExt, SeedableRng};

use super::{LENGTHS, Puzzle, limit_of, plies_for};
use crate::ai::boards::ordering;
use crate::ai::schedule::puzzles as schedule;
use crate::ai::{Budget, Difficulty, Engine, Limit, Rng, Spent, Value, choose, coach};
use crate::game::{Cell, Game, Kind, Outcome, Position, Variant};

/// Other first moves that are tried, to see how many work.
const RIVALS: usize = 10;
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
    solutions_beyond_two: usize,
    /// Finding the place would be harder than finding the idea.
    is_crowded: bool,
}

/// A win in exactly so many moves, or `None` if none turns up. `limit` can only cancel it.
pub(crate) fn make(variant: Variant, moves: u8, seed: u64, limit: &Limit) -> Option<Puzzle> {
    let limit = limit_of(schedule::NODES_TO_MAKE, limit);
    Maker::new(variant, moves, seed)
        .best(schedule::PATIENCE_PER_MOVE * u64::from(moves), &mut Budget::new(&limit))
}

/// The lengths for which a short search finds a puzzle.
pub(crate) fn lengths_found(variant: Variant, limit: &Limit) -> Vec<u8> {
    let limit = limit_of(schedule::NODES_TO_TRY_A_LENGTH, limit);
    let is_found =
        |&moves: &u8| Maker::new(variant, moves, 0).best(0, &mut Budget::new(&limit)).is_some();
    LENGTHS.filter(is_found).collect()
}

struct Maker {
    start: Position,
    moves: u8,
    engine: Engine,
    rng: Rng,
    draws_in_a_row: usize,
    found: Option<(Flaws, Puzzle)>,
}

impl Maker {
    fn new(variant: Variant, moves: u8, seed: u64) -> Self {
        // Mixed in, so that one seed's puzzles of different lengths are not from one game.
        let rng = Rng::seed_from_u64(seed ^ u64::from(moves).rotate_right(8));
        Self {
            start: variant.start(),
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
        let reach = 2 * usize::from(self.moves) + 8;
        for plies in game.plies().saturating_sub(reach).max(1)..game.plies() {
            let position = game.after(plies);
            let nodes = schedule::nodes_for_the_solution(self.moves);
            let solution = budget.slice(nodes, |budget| self.solution(position, budget))?;
            let Some(line) = solution.flatten() else { continue };
            let flaws = self.flaws(position, line[0], budget)?;
            if self.found.as_ref().is_none_or(|(fewest, _)| flaws < *fewest) {
                self.found = Some((flaws, Puzzle { game: game.up_to(plies), line }));
            }
            if flaws == Flaws::default() {
                break;
            }
        }
        Ok(())
    }

    fn solution(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        let (mover, plies) = (position.to_move(), plies_for(position, self.moves));
        // Ruling a win out costs far more than finding one by threats, so that comes first.
        if is_won_by_threats(position) {
            let screened = budget
                .slice(schedule::NODES_TO_SCREEN_PER_MOVE * u64::from(self.moves), |budget| {
                    self.engine.prove(position, budget)
                })?;
            let is_promising = |value: Value| {
                value.outcome == Outcome::Won(mover) && value.plies.is_none_or(|it| it == plies)
            };
            if !screened.is_some_and(is_promising) {
                return Ok(None);
            }
        }
        if self.engine.fastest_win(position, mover, plies, budget)? != Some(plies) {
            return Ok(None);
        }
        Ok(self
            .engine
            .fastest_line(position, mover, plies, budget)?
            .filter(|line| line.len() == usize::from(plies)))
    }

    fn flaws(
        &mut self,
        position: &Position,
        first: Cell,
        budget: &mut Budget,
    ) -> Result<Flaws, Spent> {
        let (mover, plies) = (position.to_move(), plies_for(position, self.moves));
        let obvious =
            choose(position, Difficulty::Heuristic, 0, &Limit::none()).map(|choice| choice.cell);
        let mut rivals = ordering::ranked(position);
        rivals.truncate(RIVALS);
        rivals.extend(obvious.filter(|cell| !rivals.contains(cell)));
        let mut solutions = vec![first];
        for cell in rivals.into_iter().filter(|&cell| cell != first) {
            let Ok(next) = position.play(cell) else { continue };
            let win = budget.slice(schedule::nodes_for_a_rival(self.moves), |budget| {
                self.engine.fastest_win(&next, mover, plies - 1, budget)
            })?;
            if win.flatten().is_some() {
                solutions.push(cell);
            }
        }
        Ok(Flaws {
            is_forced: position.safe_cells().len() == 1
                || !position.winning_cells(!mover).is_empty(),
            is_obvious: self.moves >= 3 && obvious.is_some_and(|cell| solutions.contains(&cell)),
            solutions_beyond_two: solutions.len().saturating_sub(2),
            is_crowded: is_won_by_threats(position) && position.plies() > MOST_MARKS,
        })
    }
}

fn is_won_by_threats(position: &Position) -> bool {
    match position.variant().kind() {
        Kind::InARow | Kind::Renju => true,
        Kind::Misere | Kind::Ultimate => false,
    }
}
