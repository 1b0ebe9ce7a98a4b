//! A game that is played, rather than only looked at: who plays it, and how it is kept and counted.

use std::ops::Range;
use std::time::Duration;

use super::{BoardView, Clock, Contest, Job, Notice, Seat, Seats, Swap2};
use crate::ai::{Choice, Difficulty, Reason};
use crate::game::{ByMark, Cell, Ending, Game, IllegalMove, Mark, Outcome, Position, TimeControl};
use crate::settings::{Field, Opponent, Settings};

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub view: BoardView,
    pub seats: Seats,
    /// Whether the perfect player's last search ended in a proof.
    pub proven: Option<bool>,
    pub scoring: Scoring,
    /// Who a rematch is against: the same opponent, unless the setting changes meanwhile.
    pub(super) next_opponent: Opponent,
    /// Whether a rematch is on this game's board and rule, which a continued game need not share
    /// with the settings. It is, unless those change meanwhile.
    pub(super) keeps_board: bool,
    /// `None` for a game with another opening.
    pub swap2: Option<Swap2>,
    pub clock: Option<Clock>,
    seed: u64,
}

/// How a game goes into the record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scoring {
    /// Tells the same game apart from others, even when two copies of the program continue it.
    pub id: u64,
    /// A hint, values or undo came before the first result.
    pub assisted: bool,
    /// The first result is in the record, so later ones stay out.
    pub counted: bool,
    /// The weakest level that has moved.
    pub weakest: Option<Difficulty>,
}

/// A game under way.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    /// The moves beyond its cursor are those that redo would make.
    pub game: Game,
    pub seats: Seats,
    pub scoring: Scoring,
    pub seed: u64,
    pub swap2: Option<Swap2>,
    pub clock: Option<Clock>,
}

/// A game at its first result.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedGame {
    pub id: u64,
    pub game: Game,
    /// With the weakest level that moved.
    pub seats: Seats,
    pub outcome: Outcome,
    pub ending: Ending,
    pub clock: Option<TimeControl>,
    pub assisted: bool,
}

impl From<SavedGame> for Round {
    fn from(SavedGame { game, seats, scoring, seed, swap2, clock }: SavedGame) -> Self {
        Self {
            view: BoardView::new(game),
            seats,
            proven: None,
            scoring,
            next_opponent: seats.opponent(),
            keeps_board: true,
            swap2,
            clock,
            seed,
        }
    }
}

impl Round {
    pub(super) fn new(game: Game, seats: Seats, id: u64, seed: u64) -> Self {
        let scoring = Scoring { id, assisted: false, counted: false, weakest: None };
        Self::from(SavedGame { game, seats, scoring, seed, swap2: None, clock: None })
    }

    pub(super) fn from_finished(finished: &FinishedGame) -> Self {
        let mut round = Self::new(finished.game.clone(), finished.seats, finished.id, finished.id);
        round.scoring.assisted = finished.assisted;
        round.scoring.counted = true;
        round.clock = finished.clock.map(|control| Clock::new(control, ByMark::default()));
        round
    }

    pub(super) fn to_saved(&self) -> SavedGame {
        let Self { seats, scoring, seed, swap2, .. } = *self;
        let clock = self.clock.map(Clock::as_last_stopped);
        SavedGame { game: self.game().clone(), seats, scoring, seed, swap2, clock }
    }

    /// The game for the record, the first time that it ends.
    pub(super) fn count(&mut self, outcome: Outcome, ending: Ending) -> Option<FinishedGame> {
        let Scoring { id, assisted, counted, weakest } = self.scoring;
        self.scoring.counted = true;
        let seats = weakest.map_or(self.seats, |level| self.seats.at_level(level));
        (!counted).then(|| FinishedGame {
            id,
            game: self.game().clone(),
            seats,
            outcome,
            ending,
            clock: self.time_control(),
            assisted,
        })
    }

    pub fn game(&self) -> &Game {
        self.view.game()
    }

    pub fn position(&self) -> &Position {
        self.view.position()
    }

    pub fn is_watched(&self) -> bool {
        self.seats.contest() == Contest::Watched
    }

    pub fn is_online(&self) -> bool {
        self.seats.contest() == Contest::Online
    }

    /// Whether two people are about to begin with Player 2.
    pub fn has_just_swapped(&self) -> bool {
        self.seats.contest() == Contest::TwoPlayers
            && self.opener() == Seat::Second
            && self.game().length() == 0
    }

    /// Whether anyone has moved. The stones of a balanced opening are nobody's.
    pub fn is_under_way(&self) -> bool {
        let given = if self.swap2.is_some() { 0 } else { self.game().opening_stones() };
        self.game().length() > given
    }

    /// Whether it is worth saving, and worth a question before it is abandoned.
    pub(super) fn would_be_missed(&self) -> bool {
        self.is_under_way() && !self.is_watched()
    }

    /// The step that is due, while Swap2 has yet to settle the sides.
    pub fn swap2_step(&self) -> Option<Swap2> {
        self.swap2.filter(|step| step.is_under_way())
    }

    /// The seat that places the first stone.
    pub fn opener(&self) -> Seat {
        self.seats.seat_of(if self.swap2 == Some(Swap2::OpenerIsWhite) { Mark::O } else { Mark::X })
    }

    /// The seat that is to move, or to choose.
    pub fn turn(&self) -> Seat {
        match self.swap2_step() {
            Some(step) => step.turn(self.opener()),
            None => self.seats.seat_of(self.position().to_move()),
        }
    }

    pub fn is_turn_here(&self) -> bool {
        self.seats.is_here(self.turn())
    }

    /// The level of the computer, if it has the turn.
    pub fn computer_to_move(&self) -> Option<Difficulty> {
        self.seats.player(self.turn()).level()
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.map(|clock| clock.control)
    }

    /// The time of the side to move, if its clock has started.
    pub fn running_clock(&self) -> Option<Duration> {
        let mover = self.position().to_move();
        let clock = self.clock.filter(|clock| clock.has_started(self.game(), mover))?;
        Some(clock.left(self.game(), mover))
    }

    pub(super) fn stop_clock(&mut self) {
        let mover = self.position().to_move();
        if let Some(clock) = &mut self.clock {
            clock.stop(mover);
        }
    }

    pub(super) fn run_clock(&mut self, time: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.run(time);
        }
    }

    /// Two people at one keyboard simply stop, and the computer needs a first move to beat.
    pub(super) fn may_resign(&self) -> bool {
        self.is_online()
            || self.seats.you().is_some() && self.before_last_move_of(Seat::First).is_some()
    }

    /// The search for the computer's move, if it is to move.
    pub(super) fn move_job(&self, time: Duration, delay: Duration) -> Option<Job> {
        // The seed depends on the move's number alone, so a search begun again chooses the same.
        let seed = self.seed.wrapping_add(self.game().plies() as u64);
        let position = *self.position();
        let level = self.computer_to_move()?;
        let allowance = self.clock.map_or(Duration::MAX, |clock| clock.allowance(self.game()));
        let time = time.min(allowance);
        let delay = delay.min(allowance);
        Some(match self.swap2_step() {
            Some(_) => Job::Swap2 { position, level, seed, time, delay },
            None => Job::Move { position, level, seed, time, delay },
        })
    }

    /// `reply` is the computer's choice, if the move is its own.
    pub(super) fn play(&mut self, cell: Cell, reply: Option<Choice>) -> Result<(), IllegalMove> {
        if self.swap2_step().is_some() {
            return self.place_swap2_stone(cell);
        }
        let level = self.computer_to_move();
        self.position().play(cell)?;
        self.stop_clock();
        self.view.play(cell)?;
        self.note_level(level);
        self.view.reply = reply;
        match reply.map(|choice| choice.reason) {
            Some(Reason::ForcedWin | Reason::Draw | Reason::Stall) => self.proven = Some(true),
            Some(Reason::Estimate) => self.proven = Some(false),
            _ => {}
        }
        Ok(())
    }

    fn place_swap2_stone(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        let mut game = self.game().clone();
        game.play(cell)?;
        let stones = game.plies();
        self.note_level(self.computer_to_move());
        self.view = BoardView::new(game.with_opening(stones));
        self.swap2 = Some(Swap2::after_stone(stones));
        Ok(())
    }

    /// Ends Swap2: whoever has the turn plays `side`.
    pub(super) fn take_side(&mut self, side: Mark) {
        self.note_level(self.computer_to_move());
        if self.seats.mark_of(self.turn()) == side {
            self.swap2 = Some(Swap2::OpenerIsBlack);
        } else {
            self.swap2 = Some(Swap2::OpenerIsWhite);
            self.seats = self.seats.swapped();
        }
    }

    /// `level` is the computer's, if the turn was its own.
    fn note_level(&mut self, level: Option<Difficulty>) {
        self.scoring.weakest = self.scoring.weakest.into_iter().chain(level).min();
    }

    /// Goes back to before the last move that a person made since the opening.
    pub(super) fn undo(&mut self) -> Result<(), Notice> {
        let since_opening = self.game().opening_stones()..self.game().plies();
        let plies = self.turns_here(since_opening).last().ok_or(Notice::NothingToUndo)?;
        self.go_back_to(plies)?;
        self.note_help();
        Ok(())
    }

    /// Goes forward to a person's next turn, or as far as there are moves.
    pub(super) fn redo(&mut self) -> Result<(), Notice> {
        let game = self.game();
        if game.is_at_end() {
            return Err(Notice::NothingToRedo);
        }
        let next_turn = self.turns_here(game.plies() + 1..game.length()).next();
        let plies = next_turn.unwrap_or(game.length());
        self.stop_clock();
        self.view.advance_to(plies);
        Ok(())
    }

    /// Opening stones stay on the board.
    pub(super) fn go_back_to(&mut self, plies: usize) -> Result<(), Notice> {
        let plies = plies.max(self.game().opening_stones());
        self.stop_clock();
        let earlier = self.game().up_to(plies);
        let has_run_out =
            |clock: Clock| Mark::BOTH.iter().any(|&mark| clock.left(&earlier, mark).is_zero());
        if self.clock.is_some_and(has_run_out) {
            return Err(Notice::NoTimeToUndo);
        }
        self.view.rewind_to(plies);
        self.proven = None;
        Ok(())
    }

    /// How many moves had been made before this seat's last. Opening stones are nobody's.
    pub(super) fn before_last_move_of(&self, seat: Seat) -> Option<usize> {
        let moves = self.game().played_after_opening();
        moves
            .filter(|played| self.seats.seat_of(played.mark) == seat)
            .last()
            .map(|played| played.number - 1)
    }

    /// Takes back the moves after so many, with nothing left to redo.
    pub(super) fn erase_from(&mut self, plies: usize) {
        self.stop_clock();
        self.view = BoardView::new(self.game().up_to(plies));
    }

    pub(super) fn note_help(&mut self) {
        self.scoring.assisted |= !self.scoring.counted;
    }

    pub(super) fn follow_setting(&mut self, changed: Field, settings: &Settings) {
        match changed {
            Field::Difficulty => self.set_level(settings.difficulty),
            Field::Board | Field::Rule => self.keeps_board = false,
            Field::Name => self.seats = self.seats.with_name(Seat::First, settings.name),
            Field::SecondName if self.seats.is_here(Seat::Second) => {
                self.seats = self.seats.with_name(Seat::Second, settings.second_name);
            }
            Field::Opponent => self.next_opponent = settings.opponent,
            _ => {}
        }
    }

    pub(super) fn set_level(&mut self, level: Difficulty) {
        self.seats = self.seats.at_level(level);
        self.proven = None;
    }

    /// Those of `plies` after which a person is to move.
    fn turns_here(&self, plies: Range<usize>) -> impl Iterator<Item = usize> {
        plies
            .filter(|&ply| self.seats.is_here(self.seats.seat_of(self.game().after(ply).to_move())))
    }
}
