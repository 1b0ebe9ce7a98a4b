//! The study, and every state that it has had in this run.
//!
//! Work is set aside, never discarded. A study changes only through this file, which keeps each
//! earlier state for undo, and has a study written to a file of its own before it gives way.

use imbl::Vector;
use itertools::Itertools;

use super::{Change, Effects};
use crate::exchange::{Edit, OwnFile, Study};

#[derive(Clone, Debug)]
pub struct Desk {
    /// The player's study, which is kept from run to run.
    own: History,
    /// A puzzle that is looked at meanwhile.
    look: Option<History>,
    /// Tells each study from the others.
    last_id: u64,
    /// The studies whose state before a loss has been set aside.
    has_lost: Vector<u64>,
    /// A comment has been written since the last loss.
    has_new_words: bool,
    /// The fullest state that lost new words later than that. Undo ends with the run, so then this
    /// is set aside too.
    last_words: Option<Study>,
    /// The cursor has moved since the last save. Saving at each step would keep the disk busy.
    has_stepped: bool,
}

#[derive(Clone, Debug)]
struct History {
    /// Oldest first. None is ever dropped, so even what was undone stays within reach.
    states: Vector<State>,
    shown: usize,
}

#[derive(Clone, Debug)]
struct State {
    study: Study,
    id: u64,
    /// The state before it has something that it lacks.
    follows_a_loss: bool,
}

/// The change would make a study that is too large to be read again.
#[derive(Debug)]
pub struct Full;

impl Desk {
    pub fn new(study: Study) -> Self {
        Self {
            own: History::new(study, 0),
            look: None,
            last_id: 0,
            has_lost: Vector::new(),
            has_new_words: false,
            last_words: None,
            has_stepped: false,
        }
    }

    pub fn study(&self) -> &Study {
        &self.history().current().study
    }

    pub fn id(&self) -> u64 {
        self.history().current().id
    }

    pub fn can_restore(&self) -> bool {
        self.history().shown > 0
    }

    pub fn can_reapply(&self) -> bool {
        self.history().shown + 1 < self.history().states.len()
    }

    pub fn has_just_lost(&self) -> bool {
        self.history().current().follows_a_loss
    }

    /// For a change that leaves the tree as it is.
    pub fn step(&mut self, step: impl FnOnce(&mut Study)) {
        step(&mut self.history_mut().current_mut().study);
        self.has_stepped = true;
    }

    pub fn edit(
        &mut self,
        effects: &mut Effects,
        change: impl FnOnce(&mut Study) -> Edit,
    ) -> Result<(), Full> {
        let mut study = self.study().clone();
        let edit = change(&mut study);
        match edit {
            Edit::Nothing => {
                self.step(|shown| shown.at = study.at);
                return Ok(());
            }
            _ if !study.tree.can_be_read_back()
                && study.tree.bytes() > self.study().tree.bytes() =>
            {
                return Err(Full);
            }
            Edit::Harmless => {}
            Edit::Loss => self.guard_against_loss(effects),
        }
        study.is_unsaved = true;
        let state = State { study, id: self.id(), follows_a_loss: edit == Edit::Loss };
        self.history_mut().push(state);
        self.save(effects);
        Ok(())
    }

    pub fn comment(&mut self, words: &str, effects: &mut Effects) -> Result<(), Full> {
        self.edit(effects, |study| study.set_comment(words))?;
        self.has_new_words |= !words.is_empty();
        Ok(())
    }

    /// Puts a comment that was typed and not kept one step of undo away. Returns whether it is news.
    pub fn remember_draft(&mut self, words: &str) -> bool {
        let mut draft = self.history().current().clone();
        let is_news = !words.is_empty() && draft.study.set_comment(words) != Edit::Nothing;
        if is_news && draft.study.tree.can_be_read_back() {
            let current = State { follows_a_loss: true, ..self.history().current().clone() };
            draft.study.is_unsaved = true;
            self.history_mut().push(draft);
            self.history_mut().push(current);
        }
        is_news
    }

    pub fn replace(&mut self, study: Study, effects: &mut Effects) {
        self.end_look(effects);
        self.last_id += 1;
        let old = self.own.current();
        if old.study.is_blank() && !self.can_reapply() {
            let follows_a_loss = old.follows_a_loss;
            *self.own.current_mut() = State { study, id: self.last_id, follows_a_loss };
        } else {
            let follows_a_loss = old.study.is_unsaved;
            self.own.set_aside(self.own.shown, true, effects);
            self.own.push(State { study, id: self.last_id, follows_a_loss });
        }
        self.save(effects);
    }

    /// Takes back a replacement, since the old study could not be set aside.
    pub fn put_back(&mut self, study: Study, effects: &mut Effects) {
        self.last_id += 1;
        self.own.push(State { study, id: self.last_id, follows_a_loss: false });
        effects.store(Change::SaveStudy(Box::new(self.own.current().study.clone())));
    }

    /// Goes to the state before this one.
    pub fn restore(&mut self, effects: &mut Effects) {
        if self.can_restore() {
            self.go_to(self.history().shown - 1, effects);
        }
    }

    /// Goes to the state that [`Self::restore`] has left.
    pub fn reapply(&mut self, effects: &mut Effects) {
        if self.can_reapply() {
            self.go_to(self.history().shown + 1, effects);
        }
    }

    /// Shows a study until [`Self::leave`], and leaves the player's own as it is.
    pub fn look_at(&mut self, study: Study) {
        self.last_id += 1;
        self.look = Some(History::new(study, self.last_id));
    }

    /// The player has saved the study in a file, which now holds none of its other states.
    pub fn note_saved(&mut self, file: OwnFile, effects: &mut Effects) {
        let (id, history) = (self.id(), self.history_mut());
        for state in history.states.iter_mut().filter(|state| state.id == id) {
            state.study.own_file = Some(file.clone());
            state.study.is_unsaved = true;
        }
        history.current_mut().study.is_unsaved = false;
        self.save(effects);
    }

    /// Writes all that has been left for later.
    pub fn leave(&mut self, effects: &mut Effects) {
        self.end_look(effects);
        if self.has_stepped && !self.study().is_blank() {
            self.save(effects);
        }
    }

    pub fn end_run(&mut self, effects: &mut Effects) {
        self.leave(effects);
        if let Some(study) = self.last_words.take() {
            effects.store(Change::SetStudyAside { study: Box::new(study), is_replaced: false });
        }
    }

    /// Its states cannot be reached afterwards, so the fullest is kept as well as the last.
    fn end_look(&mut self, effects: &mut Effects) {
        if let Some(mut look) = self.look.take() {
            let fullest = look.states.iter().position_max_by_key(|state| state.study.tree.bytes());
            look.set_aside(fullest.unwrap_or(look.shown), false, effects);
            look.set_aside(look.shown, false, effects);
            self.has_stepped = false;
        }
    }

    fn go_to(&mut self, place: usize, effects: &mut Effects) {
        let id = self.id();
        let history = self.history_mut();
        if history.states[place].id != id {
            // The way to another study leads back through all of this one's edits.
            let fullest = history.states.iter().rposition(|state| state.id == id);
            history.set_aside(fullest.unwrap_or(history.shown), true, effects);
        } else if history.states[place.max(history.shown)].follows_a_loss != (place < history.shown)
        {
            self.guard_against_loss(effects);
        }
        self.history_mut().shown = place;
        self.save(effects);
    }

    fn guard_against_loss(&mut self, effects: &mut Effects) {
        let study = self.study().clone();
        let has_new_words = std::mem::take(&mut self.has_new_words);
        if !self.has_lost.contains(&self.id()) {
            self.has_lost.push_back(self.id());
            effects.store(Change::SetStudyAside { study: Box::new(study), is_replaced: false });
        } else if has_new_words
            && self.last_words.as_ref().is_none_or(|last| study.tree.bytes() > last.tree.bytes())
        {
            self.last_words = Some(study);
        }
    }

    fn save(&mut self, effects: &mut Effects) {
        if self.look.is_none() {
            self.has_stepped = false;
            effects.store(Change::SaveStudy(Box::new(self.study().clone())));
        }
    }

    fn history(&self) -> &History {
        self.look.as_ref().unwrap_or(&self.own)
    }

    fn history_mut(&mut self) -> &mut History {
        self.look.as_mut().unwrap_or(&mut self.own)
    }
}

impl History {
    fn new(study: Study, id: u64) -> Self {
        Self { states: Vector::unit(State { study, id, follows_a_loss: false }), shown: 0 }
    }

    fn current(&self) -> &State {
        &self.states[self.shown]
    }

    fn current_mut(&mut self) -> &mut State {
        &mut self.states[self.shown]
    }

    /// After an undo the state shown is repeated at the end, so that one step back leads to it.
    fn push(&mut self, state: State) {
        if self.shown + 1 < self.states.len() {
            self.states.push_back(State { follows_a_loss: true, ..self.current().clone() });
        }
        self.states.push_back(state);
        self.shown = self.states.len() - 1;
    }

    /// Does nothing with a state that a file holds already.
    fn set_aside(&mut self, place: usize, is_replaced: bool, effects: &mut Effects) {
        let study = &mut self.states[place].study;
        if study.is_unsaved && !study.is_blank() {
            effects.store(Change::SetStudyAside { study: Box::new(study.clone()), is_replaced });
            study.is_unsaved = false;
        }
    }
}
