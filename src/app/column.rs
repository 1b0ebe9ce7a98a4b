//! A letter that may turn out to be the column of a typed move.
//!
//! `h` moves the cursor and `n` starts a new game, yet `h8` and `n8` are cells. Waiting for the
//! next key would make those keys lag, so a letter acts at once, and a digit goes back to a copy of
//! the state from before it. This is the only such copy, and it loses nothing that came from
//! outside: an event either goes to the copy too, or ends the wait so that the letter stands.

use super::{Answer, Effect, Job, Screen, State, Verb};

#[derive(Clone, Debug)]
pub struct Column {
    pub letter: char,
    asks_coach: bool,
    /// `None` once the letter can no longer be taken back. A digit then still begins a typed move.
    before: Option<Box<State>>,
    /// What has been written cannot be taken back, so the letter's writes wait here.
    writes: Vec<Effect>,
}

impl Column {
    /// `verb` is what the letter is about to do.
    pub fn new(letter: char, verb: &Verb, state: &State) -> Self {
        let asks_coach = matches!(verb, Verb::Hint | Verb::Values | Verb::ShowSolution);
        // A puzzle has its hints ready, so they are seen at once.
        let is_seen = asks_coach && matches!(state.screen, Screen::Puzzles(_));
        // What a friend has been sent cannot be taken back, and no letter there needs to be.
        let stands = verb.is_global() || is_seen || state.screen.round_at_table().is_some();
        let before = (!stands).then(|| Box::new(state.clone()));
        Self { letter, asks_coach, before, writes: Vec::new() }
    }

    pub fn before(&mut self) -> Option<&mut State> {
        self.before.as_deref_mut()
    }

    /// The state to go back to, if the letter can still be taken back.
    pub fn take_back(self) -> Option<State> {
        self.before.map(|before| *before)
    }

    /// Lets the letter stand, and returns the writes that were waiting.
    pub fn settle(&mut self) -> Vec<Effect> {
        self.before = None;
        std::mem::take(&mut self.writes)
    }

    pub fn hold_writes(&mut self, effects: &mut Vec<Effect>) {
        if self.before.is_some() {
            self.writes.extend(effects.extract_if(.., |effect| effect.writes()));
        }
    }

    /// A move must be saved at once. And in a game that counts, taking back a reply or a hint that
    /// the player has seen would be a free look.
    pub fn is_settled_by(&self, answer: &Answer) -> bool {
        let is_move = matches!(answer, Answer::Move(_) | Answer::Swap2(_) | Answer::Judgement(_));
        let counts =
            |before: &State| matches!(before.screen, Screen::Playing(_) | Screen::Puzzles(_));
        self.before.as_deref().is_some_and(counts) && (is_move || self.asks_coach)
    }

    /// The copy, if it is waiting for this job too. Any other job is the letter's own doing.
    pub fn before_that_wants(&mut self, job: &Job) -> Option<&mut State> {
        self.before().filter(|before| before.wanted_jobs().contains(job))
    }
}
