//! The study while the player is elsewhere, and its saving, which follows from the state.

use std::sync::Arc;

use super::{Change, Effects};
use crate::exchange::Study;

#[derive(Clone, Debug, Default)]
pub enum StudySlot {
    /// The file is read only when it is needed, so that a large study costs other games nothing.
    #[default]
    Unread,
    Read(Option<Study>),
}

/// What is on disk. Taking back a key must not change it, so it is no part of the context.
#[derive(Clone, Debug, Default)]
pub struct StoredStudy(pub Option<Study>);

impl StudySlot {
    /// Keeps the study that is `shown`, and saves it if it has changed. Saving at each step would
    /// make a large tree lag, so its place alone is saved only once it is no longer shown.
    pub fn sync(&mut self, shown: Option<&Study>, stored: &mut StoredStudy, effects: &mut Effects) {
        let Self::Read(kept) = self else { return };
        if shown.is_some() {
            *kept = shown.cloned();
        }
        let Some(study) = kept else { return };
        let is_stored = stored.0.as_ref().map_or(study.is_blank(), |stored| {
            Arc::ptr_eq(&stored.tree, &study.tree)
                && stored.is_unsaved == study.is_unsaved
                && (stored.at == study.at || shown.is_some())
        });
        if !is_stored {
            stored.0 = Some(study.clone());
            effects.store(Change::SaveStudy(study.clone()));
        }
    }
}
