//! Two copies of the app for tests, with a link and two disks that the test controls.

use std::collections::VecDeque;

use super::driver::{Driver, menu};
use super::*;
use crate::online::{self, Code, Invitation, Meeting, Place, Role, Secret, Trouble};
use crate::settings::{self, Address};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

#[derive(Clone)]
pub struct End {
    pub app: Driver,
    /// On their way to this end.
    pub incoming: VecDeque<online::Message>,
    pub file: Option<String>,
    pub history: Vec<FinishedGame>,
    pub meeting: Option<Meeting>,
    settings: String,
}

#[derive(Clone)]
pub struct Pair {
    pub ends: [End; 2],
    pub is_up: bool,
    pub invitation: Invitation,
}

impl Pair {
    /// Ann has invited to a game with these settings, and Bob has typed the code.
    pub fn about_to_meet(settings: &str) -> Self {
        let end = |settings: String| End {
            app: menu(&settings),
            incoming: VecDeque::new(),
            file: None,
            history: Vec::new(),
            meeting: None,
            settings,
        };
        let ends = [end(format!("name = 'Ann'\n{settings}")), end("name = 'Bob'".into())];
        let invitation = Invitation { code: Code::draw(&mut rand::rng()), address: None };
        let place = Place::Call("127.0.0.1:4001".parse::<Address>().unwrap());
        let meeting = Meeting::new(Role::Host, place, invitation.code);
        let invited =
            LinkNews::Invited(Box::new((meeting, invitation, Secret::draw(&mut rand::rng()))));
        Self { ends, is_up: false, invitation }
            .with(HOST, |app| {
                app.act(Verb::Meet(Box::new(Wish::Invite(place)))).act(Event::Link(invited))
            })
            .with(GUEST, |app| app.act(Verb::Meet(Box::new(Wish::Join(invitation)))))
    }

    pub fn playing(settings: &str) -> Self {
        Self::about_to_meet(settings).settle()
    }

    pub fn app(&self, side: usize) -> &Driver {
        &self.ends[side].app
    }

    /// Changes one end, and carries out what that asks of its disk and the link.
    pub fn with(mut self, side: usize, change: impl FnOnce(Driver) -> Driver) -> Self {
        let app = std::mem::replace(&mut self.ends[side].app, menu(""));
        self.ends[side].app = change(app);
        for effect in std::mem::take(&mut self.ends[side].app.effects) {
            let end = &mut self.ends[side];
            match effect {
                Effect::Store(Change::SaveOnlineGame(game)) => {
                    end.file = serde_json::to_string(&game).ok()
                }
                Effect::Store(Change::ForgetOnlineGame) => end.file = None,
                Effect::Store(Change::RecordGame(game)) => end.history.push(*game),
                Effect::Send(message) if self.is_up => {
                    self.ends[1 - side].incoming.push_back(*message)
                }
                Effect::Meet(meeting) => end.meeting = meeting.map(|meeting| *meeting),
                other => end.app.effects.push(other),
            }
        }
        if self.is_up && self.ends[side].meeting.is_none() {
            self.cut(Trouble::FriendLeft)
        } else {
            self
        }
    }

    /// Presses keys at one end, and lets the news travel.
    pub fn keys(self, side: usize, keys: &str) -> Self {
        self.with(side, |app| app.keys(keys)).settle()
    }

    /// Each move is typed at the end whose turn it is.
    pub fn moves(self, moves: &str) -> Self {
        moves.split_whitespace().fold(self, |pair, cell| {
            let side = usize::from(!pair.app(HOST).round().is_turn_here());
            pair.with(side, |app| app.typed(cell)).settle()
        })
    }

    pub fn hear(self, side: usize, news: LinkNews) -> Self {
        self.with(side, |app| app.act(Event::Link(news)))
    }

    pub fn deliver(mut self, side: usize) -> Self {
        match self.ends[side].incoming.pop_front() {
            Some(message) => self.hear(side, LinkNews::Heard(Box::new(message))),
            None => self,
        }
    }

    /// Whatever is on its way is lost.
    pub fn cut(mut self, why: Trouble) -> Self {
        if !std::mem::take(&mut self.is_up) {
            return self;
        }
        self.ends.iter_mut().for_each(|end| end.incoming.clear());
        self.hear(HOST, LinkNews::Down(why)).hear(GUEST, LinkNews::Down(why))
    }

    /// If both ends want a link, and share a key.
    pub fn connect(mut self) -> Self {
        let [host, guest] = self
            .ends
            .each_ref()
            .map(|end| end.meeting.iter().flat_map(Meeting::keys).collect::<Vec<_>>());
        if self.is_up || !host.iter().any(|key| guest.contains(key)) {
            return self;
        }
        self.is_up = true;
        self.hear(HOST, LinkNews::Up).hear(GUEST, LinkNews::Up)
    }

    pub fn settle(self) -> Self {
        let mut pair = self.connect();
        while let Some(side) = (0..2).find(|&side| !pair.ends[side].incoming.is_empty()) {
            pair = pair.deliver(side);
        }
        pair
    }

    /// Kills one end and starts it again, at the menu.
    pub fn restart(mut self, side: usize) -> Self {
        let end = &mut self.ends[side];
        let mut app =
            App::new(settings::parse(&end.settings).unwrap().0, NewGames::new(1, 0), Vec::new());
        if let Some(json) = &end.file {
            app.offer_table(Table::new(serde_json::from_str(json).unwrap()).unwrap(), true);
        }
        end.app = Driver::new(app);
        end.meeting = None;
        self.cut(Trouble::Lost)
    }
}
