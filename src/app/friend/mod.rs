//! Playing a friend on another computer.
//!
//! The [`Table`] holds the game, and the screens only show it: a verb or a message changes the table,
//! and then the screen, the file and the link are brought into line with that.

mod line;
mod offers;
mod series;
mod table;

pub use line::Line;
pub use series::terms_of;
pub use table::{OnlineGame, Presence, Table};

use super::{Arrival, Control, GameOver, Label, Overlay, Question, Screen, Seat, State, Verb};
use crate::online::{Invitation, Meeting, Message, Offer, Secret, Trouble};
use crate::settings::Command;

/// What the runtime has to tell of the link.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkNews {
    /// A new meeting, what to tell the friend, and the secret to give whoever comes.
    Invited(Box<(Meeting, Invitation, Secret)>),
    /// The relay has been reached.
    Waiting,
    TrySpent,
    /// A connection is up, in place of any other.
    Up,
    Heard(Box<Message>),
    Down(Trouble),
    /// Something has gone wrong, and the search goes on.
    Setback(Trouble),
    Failed(Trouble),
}

impl Table {
    /// Those of the link and of offers, in a game and after it.
    pub(super) fn controls(&self) -> Vec<Control> {
        use Label::*;
        let is_asked = self.offers.by(Seat::Second).is_some();
        let is_stuck = self.presence != Presence::Linked && !self.is_done();
        vec![
            Accept.hinted(9).only_if(is_asked),
            Decline.hinted(9).only_if(is_asked),
            Reconnect.hinted(9).only_if(matches!(self.presence, Presence::Failed(_))),
            GiveUp.hinted(3).only_if(is_stuck),
        ]
    }

    /// Its key is not Enter, which may have been meant for the board.
    pub(super) fn rematch_control(&self) -> Control {
        let is_possible = self.is_seeking_or_linked() && self.offers.by(Seat::Second).is_none();
        Label::Rematch
            .hinted(9)
            .with(Command::Confirm, Verb::Offer(Offer::Rematch))
            .only_if(is_possible)
    }
}

impl State {
    pub(super) fn hear_link(&mut self, news: LinkNews) {
        if let Screen::Lobby(lobby) = &mut self.screen {
            let transition = lobby.hear(news, &mut self.context);
            return self.follow(transition);
        }
        let Some(table) = self.context.table_in_use() else { return };
        match (news, table.presence) {
            (_, Presence::Failed(_)) => {}
            (LinkNews::Down(Trouble::FriendLeft), _) => table.see_friend_off(),
            (LinkNews::Up, _) => table.greet(),
            (LinkNews::Heard(message), _) => {
                if let Err(trouble) = table.hear(*message) {
                    table.unlink(Presence::Failed(trouble));
                }
            }
            (LinkNews::TrySpent, _) => table.spend_try(),
            (LinkNews::Failed(trouble), _) => table.unlink(Presence::Failed(trouble)),
            (
                LinkNews::Waiting | LinkNews::Setback(_),
                Presence::Seeking(Some(Trouble::FriendLeft)),
            ) => {}
            (LinkNews::Down(trouble) | LinkNews::Setback(trouble), _) => {
                table.unlink(Presence::Seeking(Some(trouble)))
            }
            (LinkNews::Waiting, Presence::Seeking(Some(_))) => {
                table.unlink(Presence::Seeking(Some(Trouble::Lost)))
            }
            (LinkNews::Waiting | LinkNews::Invited(_), _) => {}
        }
    }

    /// The meeting that the runtime should keep a connection up for.
    pub(super) fn wanted_meeting(&self) -> Option<&Meeting> {
        match (&self.screen, &self.context.table) {
            (Screen::Lobby(lobby), _) => lobby.meeting(),
            (_, Some(table)) if table.is_seeking_or_linked() => Some(table.meeting()),
            _ => None,
        }
    }

    /// Counts the results that stand, and shows the table's game on the screen that is at it.
    pub(super) fn follow_table(&mut self) {
        self.context.record_online_games(false);
        let Some(table) = self.context.table_in_use() else { return };
        let Some(shown) = self.screen.round_at_table() else { return table.part(Presence::Away) };
        let round = table.round();
        let result = table.result();
        let is_same_game = shown.scoring.id == round.scoring.id;
        if let Some(over) = self.screen.game_over()
            && is_same_game
            && result == Some((over.outcome, over.ending))
            && over.round.game().main_line().moves().eq(round.game().moves())
        {
            over.round.seats = round.seats;
            return;
        }
        match (&mut self.screen, result) {
            (Screen::Playing(playing), None) if is_same_game => {
                playing.show(round, &mut self.context.notices)
            }
            (_, None) => self.change_screen(Screen::start(round)),
            (_, Some((outcome, ending))) => {
                let over =
                    GameOver::new(round, outcome, ending, Arrival::FirstResult, &mut self.context);
                self.change_screen(Screen::GameOver(over));
            }
        }
    }

    /// A page that the player is reading stays. What was being asked or typed was for the old screen.
    fn change_screen(&mut self, screen: Screen) {
        self.screen = screen;
        self.context.notices.clear();
        self.overlay.take_if(|overlay| !overlay.outlasts_the_game());
    }
}

impl Overlay {
    fn outlasts_the_game(&self) -> bool {
        self.is_page() || self.asks_for_a_name() || *self == Self::Confirm(Question::GiveUp)
    }
}
