//! What the threads that look for the friend share, and the handshake with whoever they find.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::wire::Wire;
use super::{Finding, Report, Reporter};
use crate::app::LinkNews;
use crate::online::{Handshake, Key, Meeting, Opener, Progress, Sealer, Trouble};

pub const LONGEST_HANDSHAKE: Duration = Duration::from_secs(10);
/// One more pushes out the oldest, so that silent callers cannot keep the friend out.
const MOST_STRANGERS: usize = 64;

pub struct Search {
    reporter: Reporter,
    state: Mutex<State>,
}

struct State {
    meeting: Meeting,
    /// Connections whose handshake is not done.
    strangers: VecDeque<Wire>,
    is_stopped: bool,
}

impl Search {
    pub(super) fn new(meeting: Meeting, reporter: Reporter) -> Arc<Self> {
        let state = State { meeting, strangers: VecDeque::new(), is_stopped: false };
        Arc::new(Self { reporter, state: Mutex::new(state) })
    }

    pub fn meeting(&self) -> Meeting {
        self.state().meeting.clone()
    }

    pub fn is_at_place_of(&self, other: &Meeting) -> bool {
        let meeting = self.meeting();
        meeting.role == other.role && meeting.place == other.place
    }

    pub fn change_keys(&self, changed: Meeting) {
        let meeting = &mut self.state().meeting;
        *meeting = Meeting { tries: meeting.tries.max(changed.tries), ..changed };
    }

    pub fn stop(&self) {
        let mut state = self.state();
        state.is_stopped = true;
        state.strangers.drain(..).for_each(|wire| wire.close());
    }

    pub fn is_stopped(&self) -> bool {
        self.state().is_stopped
    }

    pub(super) fn report(self: &Arc<Self>, finding: Finding) {
        (self.reporter)(Report { search: self.clone(), finding });
    }

    pub fn tell(self: &Arc<Self>, news: LinkNews) {
        self.report(Finding::Other(news));
    }

    /// Until it is dismissed, the connection is closed when the search stops.
    pub fn admit(&self, wire: &Wire) {
        let mut state = self.state();
        state.strangers.push_back(wire.clone());
        let room = if state.is_stopped { 0 } else { MOST_STRANGERS };
        let excess = state.strangers.len().saturating_sub(room);
        state.strangers.drain(..excess).for_each(|wire| wire.close());
    }

    pub fn dismiss(&self, wire: &Wire) {
        self.state().strangers.retain(|other| !other.is(wire));
    }

    pub fn shake_hands(
        self: &Arc<Self>,
        wire: &Wire,
        key: Key,
        deadline: Instant,
    ) -> Result<(Sealer, Opener), Trouble> {
        let mut has_spent_a_try = false;
        let session = self.exchange_frames(wire, key, deadline, &mut has_spent_a_try);
        let meeting = self.meeting();
        let is_code = matches!(key, Key::Code(_));
        match session {
            Err(Trouble::WrongCode) => _ = wire.write_frame(&[]),
            // Somebody else has used the code meanwhile.
            Ok(_) if is_code && meeting.code.is_none() => return Err(Trouble::Lost),
            _ => {}
        }
        session.map_err(|trouble| match trouble {
            _ if has_spent_a_try && meeting.keys().is_empty() => Trouble::OutOfTries,
            Trouble::WrongCode if !is_code => Trouble::Lost,
            Trouble::OutOfTries => Trouble::Lost,
            other => other,
        })
    }

    fn exchange_frames(
        self: &Arc<Self>,
        wire: &Wire,
        key: Key,
        deadline: Instant,
        has_spent_a_try: &mut bool,
    ) -> Result<(Sealer, Opener), Trouble> {
        let send = |frame: &Vec<u8>| wire.write_frame(frame).map_err(|_| Trouble::Lost);
        let (mut handshake, first) = Handshake::begin(self.meeting().role, key);
        first.iter().try_for_each(send)?;
        loop {
            let frame = wire.read_frame(deadline).map_err(|_| Trouble::Lost)?;
            let spend_try = || {
                *has_spent_a_try = self.state().meeting.spend_try();
                self.tell(LinkNews::TrySpent);
                *has_spent_a_try
            };
            let (progress, reply) = handshake.hear(&frame, spend_try)?;
            reply.iter().try_for_each(send)?;
            match progress {
                Progress::Going(next) => handshake = next,
                Progress::Done(sealer, opener) => return Ok((sealer, opener)),
            }
        }
    }

    /// A panic on any thread ends the process, so the lock is never found poisoned.
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
