//! This side's end of a series of games with a friend: what it does, and what it hears.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::offers::Offers;
use super::series::Series;
use crate::app::{FinishedGame, Notice, Round, Score, Seat, Seats};
use crate::game::{Ending, Outcome};
use crate::online::{Act, Entry, Log, Meeting, Message, Offer, Role, Terms, Trouble, Verdict};
use crate::settings::Name;

/// All that is stored. The games follow from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnlineGame {
    pub meeting: Meeting,
    terms: Terms,
    log: Log,
    name: String,
    friend: String,
    /// This side's, each with the log's length then. The friend may have accepted one just before a break.
    own_offers: Vec<(usize, Offer)>,
    used_ms: u32,
    /// How many of the games are in the history.
    recorded: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The player is elsewhere in the program.
    Away,
    Seeking(Option<Trouble>),
    /// A connection is up, and the friend's hello has yet to come.
    Greeting,
    Linked,
    /// Nothing more is tried until the player says so.
    Failed(Trouble),
}

#[derive(Clone, Debug)]
pub struct Table {
    game: OnlineGame,
    series: Series,
    pub presence: Presence,
    pub offers: Offers,
    /// How many of the games have been handed on for the history.
    counted: usize,
    /// These wait until what they tell of has been stored.
    outgoing: Vec<Message>,
}

impl OnlineGame {
    pub(in crate::app) fn new(meeting: Meeting, terms: Terms, name: Name) -> Self {
        let name = name.to_string();
        Self {
            meeting,
            terms,
            log: Log::default(),
            name,
            friend: String::new(),
            own_offers: Vec::new(),
            used_ms: 0,
            recorded: 0,
        }
    }
}

impl Table {
    /// `None` if play cannot have led to this.
    pub fn new(game: OnlineGame) -> Option<Self> {
        let OnlineGame { meeting, terms, log, .. } = &game;
        let mut series = Series::replay(terms, meeting.role, meeting.secret?, &log.entries)?;
        series.set_used(Seat::First, game.used_ms);
        let is_sound = log.agreed <= log.entries.len() && game.recorded <= series.finished.len();
        is_sound.then(|| Self {
            counted: game.recorded,
            game,
            series,
            presence: Presence::Away,
            offers: Offers::default(),
            outgoing: Vec::new(),
        })
    }

    /// The latest game, with both names.
    pub fn round(&self) -> Round {
        let mut round = self.series.round.clone();
        round.seats = self.with_names(round.seats);
        round
    }

    pub fn result(&self) -> Option<(Outcome, Ending)> {
        self.series.result
    }

    pub fn score(&self) -> Score {
        self.series.score()
    }

    pub fn friend(&self) -> Name {
        Name::new(&self.game.friend)
    }

    pub fn stored(&self) -> &OnlineGame {
        &self.game
    }

    pub fn meeting(&self) -> &Meeting {
        &self.game.meeting
    }

    /// Whether the last game has ended, and both sides know it.
    pub fn is_settled(&self) -> bool {
        self.series.result.is_some() && self.game.log.agreed == self.game.log.entries.len()
    }

    /// Whether there is nothing to come back to, not even the answer to a rematch.
    pub fn is_done(&self) -> bool {
        self.is_settled() && self.game.own_offers.is_empty()
    }

    /// Whether the friend has left, or the link has failed for good.
    pub fn is_broken_off(&self) -> bool {
        matches!(self.presence, Presence::Failed(_) | Presence::Seeking(Some(Trouble::FriendLeft)))
    }

    /// Whether the friend is worth looking for.
    pub fn is_seeking_or_linked(&self) -> bool {
        match self.presence {
            Presence::Away | Presence::Failed(_) => false,
            Presence::Seeking(Some(Trouble::FriendLeft)) => !self.is_done(),
            Presence::Seeking(_) | Presence::Greeting | Presence::Linked => true,
        }
    }

    /// The time of the side to move, while its clock runs.
    pub fn running_clock(&self) -> Option<Duration> {
        let round = &self.series.round;
        let runs = self.presence == Presence::Linked && self.series.result.is_none();
        // The friend calls their own flag.
        round.running_clock().filter(|left| runs && (round.is_turn_here() || !left.is_zero()))
    }

    pub(in crate::app) fn pass_time(&mut self, time: Duration) {
        if self.running_clock().is_none() {
            return;
        }
        let before = self.running_clock();
        self.series.round.run_clock(time);
        // That puts it in the file, since the friend has seen it run.
        if self.series.round.is_turn_here()
            && self.running_clock().map(|left| left.as_secs()) != before.map(|left| left.as_secs())
        {
            self.stop_clock();
        }
        if self.running_clock() == Some(Duration::ZERO) {
            self.act(Act::Flag);
        }
    }

    /// The link stays, so that a last move can still be acknowledged.
    pub(in crate::app) fn prepare_to_quit(&mut self) {
        self.part(self.presence);
    }

    /// Does nothing if the rules forbid it.
    pub(in crate::app) fn act(&mut self, act: Act) {
        self.stop_clock();
        let entry = Entry { by: self.role(), act, used_ms: self.series.used_ms() };
        if self.series.apply(entry).is_some() {
            self.append(entry);
            self.send(self.game.log.message(self.length() - 1));
        }
    }

    /// To ask for what the friend is asking for is to agree.
    pub(in crate::app) fn offer(&mut self, offer: Offer) -> Result<(), Notice> {
        if self.presence != Presence::Linked {
            return Err(Notice::FriendIsAway);
        }
        if offer != Offer::Undo && self.offers.by(Seat::Second) == Some(offer) {
            self.act(Act::Accept(offer));
        } else if !self.series.admits(offer, Seat::First) {
            return Err(Notice::NothingToUndo);
        } else if self.offers.make(Seat::First, offer) {
            let at = self.length();
            if !self.game.own_offers.contains(&(at, offer)) {
                self.game.own_offers.push((at, offer));
            }
            self.send(Message::Offer { at, offer });
        } else if self.offers.was_declined(Seat::First, offer) {
            return Err(Notice::Declined);
        } else {
            return Err(Notice::OfferIsOpen);
        }
        Ok(())
    }

    pub(in crate::app) fn answer(&mut self, accepts: bool) {
        match self.offers.by(Seat::Second) {
            Some(offer) if accepts => self.act(Act::Accept(offer)),
            Some(offer) => {
                self.offers.decline(Seat::Second);
                self.send(Message::Decline { at: self.length(), offer });
            }
            None => {}
        }
    }

    pub(in crate::app) fn rename(&mut self, name: Name) {
        self.game.name = name.to_string();
        self.send(Message::Name(name.to_string()));
    }

    pub(in crate::app) fn spend_try(&mut self) {
        self.game.meeting.spend_try();
    }

    /// The clock stops, and offers lapse.
    pub(in crate::app) fn unlink(&mut self, presence: Presence) {
        self.stop_clock();
        self.offers.lapse();
        self.presence = presence;
    }

    /// One of the two leaves on purpose, which ends any talk of a rematch that both knew of.
    pub(in crate::app) fn part(&mut self, presence: Presence) {
        if self.presence == Presence::Linked && self.is_settled() {
            self.game.own_offers.clear();
        }
        self.unlink(presence);
    }

    /// A friend who leaves has acknowledged all that they saw, and has forgotten any rematch besides.
    pub(in crate::app) fn see_friend_off(&mut self) {
        let OnlineGame { meeting, terms, log, .. } = &mut self.game;
        let is_unseen_rematch = log
            .entries
            .get(log.agreed)
            .is_some_and(|entry| entry.act == Act::Accept(Offer::Rematch));
        let earlier =
            |secret| Series::replay(terms, meeting.role, secret, &log.entries[..log.agreed]);
        if self.presence == Presence::Linked
            && is_unseen_rematch
            && self.series.result.is_none()
            && let Some(series) = meeting.secret.and_then(earlier)
        {
            self.series = series;
            log.entries.truncate(log.agreed);
        }
        self.part(Presence::Seeking(Some(Trouble::FriendLeft)));
    }

    pub(in crate::app) fn greet(&mut self) {
        self.unlink(Presence::Greeting);
        let OnlineGame { meeting, terms, log, name, .. } = &self.game;
        let welcome = meeting
            .code
            .and(meeting.secret)
            .map(|secret| Message::Welcome { secret, terms: terms.clone() });
        self.outgoing = Vec::from_iter(welcome);
        self.outgoing.extend([Message::Name(name.clone()), log.hello(self.series.used_ms())]);
    }

    /// An error ends the link, and leaves the game as it was.
    pub(in crate::app) fn hear(&mut self, message: Message) -> Result<(), Trouble> {
        match (message, self.presence) {
            (_, Presence::Away | Presence::Seeking(_) | Presence::Failed(_)) => {}
            (Message::Name(name), _) => self.game.friend = Name::new(&name).to_string(),
            (Message::Welcome { .. }, Presence::Greeting) if self.role() == Role::Guest => {}
            (Message::Hello { agreed, digest, used_ms }, Presence::Greeting) => {
                let missed = self.game.log.compare(self.role(), agreed, &digest)?;
                self.outgoing.extend(missed);
                self.presence = Presence::Linked;
                // A guest says hello only once it has stored the secret.
                self.game.meeting.code = None;
                if agreed == self.length() {
                    self.series.set_used(Seat::Second, used_ms);
                }
            }
            (Message::Entry { number, agreed, entry }, Presence::Linked) => {
                self.hear_entry(number, agreed, entry)?
            }
            (Message::Agreed(count), Presence::Linked)
                if self.role() == Role::Host && count <= self.length() =>
            {
                self.game.log.agreed = self.game.log.agreed.max(count);
            }
            (Message::Offer { at, offer }, Presence::Linked) => self.hear_offer(at, offer),
            (Message::Decline { at, offer }, Presence::Linked) => {
                if at == self.length() && self.offers.by(Seat::First) == Some(offer) {
                    self.offers.decline(Seat::First);
                    self.game.own_offers.retain(|&made| made != (at, offer));
                }
            }
            _ => return Err(Trouble::Misbehaved),
        }
        Ok(())
    }

    /// The games whose result has come to stand since this was last asked. With `is_giving_up`, all.
    pub(in crate::app) fn take_finished(&mut self, is_giving_up: bool) -> Vec<FinishedGame> {
        let standing =
            if is_giving_up { self.length() } else { self.game.log.standing(self.role()) };
        let new = self.series.finished[self.counted..]
            .iter()
            .take_while(|(length, _)| *length <= standing);
        let games: Vec<_> = new
            .map(|(_, game)| FinishedGame { seats: self.with_names(game.seats), ..game.clone() })
            .collect();
        self.counted += games.len();
        games
    }

    /// What should be on disk. A result stays there until the history has it too.
    pub(in crate::app) fn for_the_disk(&mut self, is_history_written: bool) -> Option<&OnlineGame> {
        self.game.used_ms = self.series.used_ms();
        if is_history_written {
            self.game.recorded = self.counted;
        }
        (!self.is_done() || self.game.recorded < self.series.finished.len()).then_some(&self.game)
    }

    pub(in crate::app) fn take_outgoing(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.outgoing)
    }

    fn hear_entry(&mut self, number: usize, agreed: usize, entry: Entry) -> Result<(), Trouble> {
        let verdict = self.game.log.judge(self.role(), number, agreed, entry)?;
        if verdict == Verdict::Ignore {
            return Ok(());
        }
        let crossed =
            if verdict == Verdict::Take { self.take_entry(number, entry)? } else { Vec::new() };
        if self.role() == Role::Host {
            self.send(self.game.log.message(number));
        } else {
            self.game.log.agreed = number + 1;
            self.game.own_offers.retain(|&(at, _)| at > number);
            self.send(Message::Agreed(number + 1));
        }
        // Whatever else gave way was an answer to a position that is gone.
        if crossed.iter().any(|entry| entry.act == Act::Resign) {
            self.act(Act::Resign);
        }
        Ok(())
    }

    /// Returns this side's entries that it has taken the place of.
    fn take_entry(&mut self, number: usize, entry: Entry) -> Result<Vec<Entry>, Trouble> {
        if matches!(entry.act, Act::Accept(offer) if !self.game.own_offers.contains(&(number, offer)))
        {
            return Err(Trouble::Misbehaved);
        }
        self.stop_clock();
        if number == self.length() {
            self.series.apply(entry).ok_or(Trouble::Misbehaved)?;
        } else {
            let OnlineGame { meeting, terms, log, .. } = &self.game;
            let entries = [&log.entries[..number], &[entry]].concat();
            let series = meeting
                .secret
                .and_then(|secret| Series::replay(terms, meeting.role, secret, &entries));
            let old = std::mem::replace(&mut self.series, series.ok_or(Trouble::Misbehaved)?);
            if old.round.scoring.id == self.series.round.scoring.id {
                self.series.set_used(Seat::First, old.used_ms());
            }
        }
        let crossed = self.game.log.entries.split_off(number);
        self.append(entry);
        Ok(crossed)
    }

    fn hear_offer(&mut self, at: usize, offer: Offer) {
        let holds = at == self.length() && self.series.admits(offer, Seat::Second);
        if holds && offer != Offer::Undo && self.offers.by(Seat::First) == Some(offer) {
            self.act(Act::Accept(offer));
        } else if holds
            && !self.offers.make(Seat::Second, offer)
            && self.offers.by(Seat::Second) != Some(offer)
        {
            // A friend who has restarted no longer knows that it was declined.
            self.send(Message::Decline { at, offer });
        }
    }

    fn append(&mut self, entry: Entry) {
        self.game.log.entries.push(entry);
        self.offers = Offers::default();
        let standing = self.game.log.standing(self.role());
        self.game.own_offers.retain(|&(at, _)| at >= standing);
    }

    fn stop_clock(&mut self) {
        self.series.round.stop_clock();
    }

    /// What is not sent now is made up for after the next hello.
    fn send(&mut self, message: Message) {
        if self.presence == Presence::Linked {
            self.outgoing.push(message);
        }
    }

    fn with_names(&self, seats: Seats) -> Seats {
        seats
            .with_name(Seat::First, Name::new(&self.game.name))
            .with_name(Seat::Second, self.friend())
    }

    fn role(&self) -> Role {
        self.game.meeting.role
    }

    fn length(&self) -> usize {
        self.game.log.entries.len()
    }
}
