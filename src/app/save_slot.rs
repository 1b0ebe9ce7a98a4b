//! The game that the menu offers to continue, and the saving of the game under way.
//!
//! Like jobs, saving follows from the state: no screen has to remember it.

use super::{Change, Effects, Round, SavedGame};

#[derive(Clone, Debug, Default)]
pub struct SaveSlot {
    kept: Option<Round>,
    /// Whether the menu's selection starts on Continue.
    comes_first: bool,
    /// What is on disk, as far as this copy of the program knows.
    on_disk: Option<SavedGame>,
    has_saved: bool,
    /// The player has moved since the last save. Nothing else may replace another copy's game.
    has_moved: bool,
}

impl SaveSlot {
    pub fn from_disk(saved: SavedGame, comes_first: bool) -> Self {
        let kept = Some(saved.clone().into());
        Self { kept, comes_first, on_disk: Some(saved), ..Self::default() }
    }

    pub fn kept(&self) -> Option<&Round> {
        self.kept.as_ref()
    }

    pub fn kept_mut(&mut self) -> Option<&mut Round> {
        self.kept.as_mut()
    }

    pub fn comes_first(&self) -> bool {
        self.comes_first
    }

    /// Keeps the game that the player is leaving. If an older one is still kept, the player has
    /// made no move in this one, so the older one stays.
    pub fn keep(&mut self, round: &Round) {
        if round.would_be_missed() && self.kept.is_none() {
            self.kept = Some(round.clone());
            self.comes_first = true;
        }
    }

    pub fn take(&mut self) -> Option<Round> {
        self.kept.take()
    }

    /// The game that the player has just moved in takes the place of any other.
    pub fn note_move(&mut self) {
        self.kept = None;
        self.has_moved = true;
    }

    /// The game on disk, if this copy of the program was the one that last saved it.
    pub fn own_saved_game(&self) -> Option<&SavedGame> {
        if self.has_saved { self.on_disk.as_ref() } else { None }
    }

    /// Asks for the disk to hold the kept game, or else the one that is being played.
    pub fn sync(&mut self, playing: Option<&Round>, effects: &mut Effects) {
        let under_way = playing.filter(|round| round.would_be_missed());
        let wanted = self.kept().or(under_way).map(Round::to_saved);
        let has_moved = std::mem::take(&mut self.has_moved);
        if wanted == self.on_disk {
            return;
        }
        let known = std::mem::replace(&mut self.on_disk, wanted.clone());
        self.has_saved |= wanted.is_some();
        match (wanted.map(Box::new), known.map(Box::new)) {
            (Some(game), _) if has_moved => effects.store(Change::SaveGame(game)),
            (Some(game), known) => effects.store(Change::AmendGame { known, game }),
            (None, Some(old)) => effects.store(Change::ForgetGame(old.scoring.id)),
            (None, None) => {}
        }
    }
}
