//! Keeps the table's file and the runtime's link in step with the state.

use super::OnlineGame;
use crate::app::{Change, Effect, Outbox, Shelf, State};
use crate::online::Meeting;

#[derive(Clone, Debug, Default)]
pub struct Line {
    on_disk: Option<OnlineGame>,
    meeting: Option<Meeting>,
}

impl Line {
    pub fn with_file(on_disk: Option<OnlineGame>) -> Self {
        Self { on_disk, meeting: None }
    }

    pub fn save(&mut self, state: &mut State, outbox: &mut Outbox) {
        let is_history_written = outbox.is_empty(Shelf::History);
        let wanted =
            state.context.table.as_mut().and_then(|table| table.for_the_disk(is_history_written));
        if wanted != self.on_disk.as_ref() {
            self.on_disk = wanted.cloned();
            outbox.push(
                wanted
                    .cloned()
                    .map(Box::new)
                    .map_or(Change::ForgetOnlineGame, Change::SaveOnlineGame),
            );
        }
    }

    /// Nothing goes out before the disk has answered. If it has failed, play goes on as it does alone.
    pub fn send(&mut self, state: &mut State, outbox: &Outbox) -> Vec<Effect> {
        if outbox.is_writing(Shelf::Online) {
            return Vec::new();
        }
        let messages = state.context.table.iter_mut().flat_map(|table| table.take_outgoing());
        let mut effects: Vec<_> = messages.map(|message| Effect::Send(Box::new(message))).collect();
        let wanted = state.wanted_meeting();
        if wanted != self.meeting.as_ref() {
            self.meeting = wanted.cloned();
            effects.push(Effect::Meet(wanted.cloned().map(Box::new)));
        }
        effects
    }
}
