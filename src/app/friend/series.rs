//! The games that a log's entries make. Every entry, whoever wrote it, must pass the rules here.

use std::time::Duration;

use crate::app::{Clock, FinishedGame, Player, Round, Score, Seat, Seats, Swap2};
use crate::game::{ByMark, Cell, Ending, Game, Mark, Outcome, Rule, TimeControl, Variant};
use crate::keyword::Keyword;
use crate::online::{Act, Entry, Offer, Role, Secret, Terms};

const MOST_OPENING_STONES: usize = 8;

#[derive(Clone, Debug)]
pub struct Series {
    /// The latest game. The first seat is this side's.
    pub round: Round,
    pub result: Option<(Outcome, Ending)>,
    /// Each with the length that the log had at its end.
    pub finished: Vec<(usize, FinishedGame)>,
    /// The first game, before anyone has moved.
    start: Round,
    role: Role,
    secret: Secret,
    length: usize,
}

/// The terms on which a host offers this game, in which it has the first seat.
pub fn terms_of(round: &Round) -> Terms {
    Terms {
        board: round.position().board(),
        rule: round.position().rule().word().into(),
        clock: round.time_control().map(|control| control.to_string()),
        stones: round.game().moves().map(|cell| cell.to_string()).collect(),
        swap2: round.swap2.is_some(),
        first: if round.opener() == Seat::First { Role::Host } else { Role::Guest },
    }
}

impl Series {
    /// `None` if the terms make no game, or an entry breaks its rules.
    pub fn replay(terms: &Terms, role: Role, secret: Secret, entries: &[Entry]) -> Option<Self> {
        let start = first_round(terms, role, secret)?;
        let mut series = Self {
            round: start.clone(),
            result: None,
            finished: Vec::new(),
            start,
            role,
            secret,
            length: 0,
        };
        entries.iter().try_for_each(|&entry| series.apply(entry))?;
        Some(series)
    }

    pub fn score(&self) -> Score {
        let mut score = Score::default();
        for (_, game) in &self.finished {
            score.add(game.outcome.fate_of(game.seats.mark_of(Seat::First)));
        }
        score
    }

    /// `None`, with the game unchanged, if the rules do not allow it.
    pub fn apply(&mut self, Entry { by, act, used_ms }: Entry) -> Option<()> {
        let seat = if by == self.role { Seat::First } else { Seat::Second };
        match (act, self.result) {
            (Act::Accept(Offer::Rematch), Some(_)) => self.begin_next_game(),
            (_, Some(_)) => return None,
            (_, None) => {
                self.play(seat, act)?;
                self.set_used(seat, used_ms);
                if let Some(outcome) = self.round.game().outcome() {
                    self.result = Some((outcome, Ending::Board));
                }
                let finished =
                    self.result.and_then(|(outcome, ending)| self.round.count(outcome, ending));
                self.finished.extend(finished.map(|game| (self.length + 1, game)));
            }
        }
        self.length += 1;
        Some(())
    }

    /// Whether there is anything to this offer by this seat.
    pub fn admits(&self, offer: Offer, seat: Seat) -> bool {
        match offer {
            Offer::Undo => self.result.is_none() && self.round.before_last_move_of(seat).is_some(),
            Offer::Draw => self.result.is_none(),
            Offer::Rematch => self.result.is_some(),
        }
    }

    /// As the clock stood when it was last stopped.
    pub fn used_ms(&self) -> u32 {
        let mark = self.round.seats.mark_of(Seat::First);
        self.round.clock.map_or(0, |clock| clock.used[mark].as_millis() as u32)
    }

    /// Each side says what its own clock shows, so that the link's delay costs nobody.
    pub fn set_used(&mut self, seat: Seat, used_ms: u32) {
        let mark = self.round.seats.mark_of(seat);
        let has_moved = self.round.game().played_after_opening().any(|played| played.mark == mark);
        if let Some(clock) = &mut self.round.clock
            && (has_moved || !clock.used[mark].is_zero())
        {
            clock.used[mark] = Duration::from_millis(used_ms.into());
        }
    }

    fn play(&mut self, seat: Seat, act: Act) -> Option<()> {
        let round = &mut self.round;
        let step = round.swap2_step();
        let is_choice = step.is_some_and(Swap2::is_choice);
        match act {
            Act::Resign => {
                self.result = Some((Outcome::Won(round.seats.mark_of(!seat)), Ending::Resigned));
            }
            Act::Accept(Offer::Draw) => self.result = Some((Outcome::Draw, Ending::Agreed)),
            Act::Accept(Offer::Undo) => round.erase_from(round.before_last_move_of(!seat)?),
            _ if round.turn() != seat => return None,
            Act::Flag if round.clock.is_some() && step.is_none() => {
                self.result = Some((round.position().outcome_on_time(), Ending::Time));
            }
            Act::Place(cell) if !is_choice => round.play(cell, None).ok()?,
            Act::TakeBlack if is_choice => round.take_side(Mark::X),
            Act::TakeWhite if is_choice => round.take_side(Mark::O),
            Act::AddStones if step == Some(Swap2::FirstChoice) => round.swap2 = Some(Swap2::AddTwo),
            _ => return None,
        }
        Some(())
    }

    /// A balanced opening stays, so that each player has it from both sides.
    fn begin_next_game(&mut self) {
        let number = self.finished.len();
        self.round = self.start.clone();
        self.round.scoring.id = self.secret.game_id(number);
        if number % 2 == 1 {
            self.round.seats = self.round.seats.swapped();
        }
        self.result = None;
    }
}

fn first_round(terms: &Terms, role: Role, secret: Secret) -> Option<Round> {
    let variant = Variant::new(terms.board, Rule::from_word(&terms.rule)?)?;
    let stones: Vec<Cell> =
        terms.stones.iter().map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
    let has_opening = terms.swap2 || !stones.is_empty();
    let most_stones = if terms.swap2 { 0 } else { MOST_OPENING_STONES };
    if stones.len() > most_stones || has_opening && !crate::ai::opening::has_openings(variant) {
        return None;
    }
    let game = Game::from_moves(variant.start(), stones).ok()?.with_opening(terms.stones.len());
    let mark = if terms.first == role { Mark::X } else { Mark::O };
    let mut round =
        Round::new(game, Seats::person_against(Player::Friend, mark), secret.game_id(0), 0);
    round.swap2 = terms.swap2.then_some(Swap2::PlaceThree);
    if let Some(control) = &terms.clock {
        round.clock = Some(Clock::new(TimeControl::parse(control)?, ByMark::default()));
    }
    Some(round)
}
