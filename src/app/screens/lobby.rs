//! Inviting a friend or joining one, up to the moment when there is a game.
//!
//! A game that is kept with another friend is given up only then, so a meeting that fails costs nothing.

use super::MenuItem;
use crate::app::friend::terms_of;
use crate::app::{
    Context, Control, Effect, Label, LinkNews, Notice, OnlineGame, Prompt, Screen, Table,
    Transition, Verb,
};
use crate::online::{Invitation, Meeting, Message, Place, Role, Secret, Terms, Trouble};
use crate::settings::{Address, Command, Settings};

#[derive(Clone, Debug)]
pub enum Lobby {
    Choosing(Way),
    Asking(Wish),
    Waiting(Box<Waiting>),
    Failed(Wish, Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Invite,
    InviteNearby,
    Join,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Invite(Place),
    Join(Invitation),
}

#[derive(Clone, Debug)]
pub struct Waiting {
    pub wish: Wish,
    /// A host has these two once the runtime has made them up.
    meeting: Option<Meeting>,
    pub invitation: Option<(Invitation, Secret)>,
    pub setback: Option<Trouble>,
}

impl Way {
    pub const ALL: [Self; 3] = [Self::Invite, Self::InviteNearby, Self::Join];

    pub fn verb(self, settings: &Settings) -> Verb {
        match self {
            Self::Invite => Verb::Meet(Box::new(Wish::Invite(Place::Call(settings.relay)))),
            Self::InviteNearby => {
                Verb::Meet(Box::new(Wish::Invite(Place::Listen(Address::anywhere()))))
            }
            Self::Join => Verb::TypeCode,
        }
    }
}

impl Wish {
    pub fn place(self, settings: &Settings) -> Place {
        match self {
            Self::Invite(place) => place,
            Self::Join(invitation) => Place::Call(invitation.address.unwrap_or(settings.relay)),
        }
    }

    /// What a typed code asks for. An address that comes with it is shown before it is called.
    pub fn verb_for_code(text: &str) -> Verb {
        match Invitation::parse(text) {
            Ok(invitation) if invitation.address.is_some() => {
                Verb::Propose(Box::new(Self::Join(invitation)))
            }
            Ok(invitation) => Verb::Meet(Box::new(Self::Join(invitation))),
            Err(error) => Verb::refuse(Notice::BadCode(error)),
        }
    }
}

impl Lobby {
    pub(super) fn meet(wish: Wish, context: &mut Context) -> Transition {
        let lobby = if context.kept_table().is_some() {
            Self::Asking(wish)
        } else {
            Self::begin(wish, context)
        };
        Transition::to(Screen::Lobby(lobby))
    }

    pub(in crate::app) fn meeting(&self) -> Option<&Meeting> {
        if let Self::Waiting(waiting) = self { waiting.meeting.as_ref() } else { None }
    }

    pub fn invitation(&self) -> Option<Invitation> {
        let Self::Waiting(waiting) = self else { return None };
        waiting.invitation.map(|(invitation, _)| invitation)
    }

    pub(super) fn controls(&self, settings: &Settings) -> Vec<Control> {
        use Label::*;
        let own = match self {
            Self::Choosing(way) => {
                vec![PickRow.hinted(5), Choose.hinted(7).with(Command::Select, way.verb(settings))]
            }
            Self::Asking(_) => vec![
                Confirm.hinted(9).with(Command::Confirm, Verb::Connect),
                Back.unhinted().on(&[Command::NewGame]),
            ],
            Self::Waiting(_) => vec![
                CopyInvitation.hinted(9).only_if(self.invitation().is_some()),
                CopyInvitation
                    .unhinted()
                    .on(&[Command::Export])
                    .only_if(self.invitation().is_some()),
            ],
            Self::Failed(Wish::Join(_), Trouble::OutOfTries) => Vec::new(),
            Self::Failed(..) => {
                vec![Reconnect.hinted(9).on(&[Command::Select]), Reconnect.unhinted()]
            }
        };
        [own, vec![Back.hinted(8), Quit.hinted(3)]].concat()
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        match (verb, &*self) {
            (Verb::Back, _) => return Transition::to(Screen::menu_at(MenuItem::Online)),
            (Verb::PickRow(step), &Self::Choosing(way)) => {
                *self = Self::Choosing(step.neighbour(&Way::ALL, way))
            }
            (Verb::PointAtWay(way), Self::Choosing(_)) => *self = Self::Choosing(way),
            (Verb::TypeCode, _) => return Prompt::open_for_a_code(),
            (Verb::Connect, &Self::Asking(wish) | &Self::Failed(wish, _)) => {
                *self = Self::begin(wish, context)
            }
            (Verb::CopyInvitation, _) => {
                if let Some(invitation) = self.invitation() {
                    context.effects.push(Effect::Copy(invitation.command()));
                    context.notices.show(Notice::Copied);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    pub(in crate::app) fn hear(&mut self, news: LinkNews, context: &mut Context) -> Transition {
        let Self::Waiting(waiting) = self else { return Transition::Stay };
        let wish = waiting.wish;
        let table = match (news, waiting.invitation) {
            (LinkNews::Up, Some((_, secret))) => {
                waiting.table(secret, terms_of(&context.new_online_round()), context)
            }
            (LinkNews::Heard(message), None) => match *message {
                Message::Welcome { secret, terms } => waiting.table(secret, terms, context),
                _ => Err(Trouble::Misbehaved),
            },
            (LinkNews::Failed(trouble), _) => Err(trouble),
            (other, _) => {
                if let (LinkNews::TrySpent, Wish::Join(invitation)) = (&other, wish) {
                    context.tried_codes.push(invitation.code);
                }
                waiting.note(other);
                return Transition::Stay;
            }
        };
        match table {
            Ok(table) => Transition::to(Screen::start(context.sit_down_at(table))),
            Err(trouble) => Transition::to(Screen::Lobby(Self::Failed(wish, trouble))),
        }
    }

    fn begin(wish: Wish, context: &mut Context) -> Self {
        context.notices.clear_warnings();
        let place = wish.place(&context.settings);
        let meeting = match wish {
            Wish::Invite(_) => {
                context.effects.push(Effect::Invite(Box::new(place)));
                None
            }
            Wish::Join(Invitation { code, .. }) => {
                let tries = context.tried_codes.iter().filter(|&&tried| tried == code).count();
                Some(Meeting { tries: tries as u8, ..Meeting::new(Role::Guest, place, code) })
            }
        };
        Self::Waiting(Box::new(Waiting { wish, meeting, invitation: None, setback: None }))
    }
}

impl Waiting {
    fn note(&mut self, news: LinkNews) {
        match (news, &mut self.meeting) {
            (LinkNews::Invited(invited), _) => {
                let (meeting, invitation, secret) = *invited;
                self.meeting = Some(meeting);
                self.invitation = Some((invitation, secret));
            }
            (LinkNews::TrySpent, Some(meeting)) => _ = meeting.spend_try(),
            (LinkNews::Setback(trouble), _) => self.setback = Some(trouble),
            (LinkNews::Waiting, _) => {
                _ = self.setback.take_if(|trouble| !trouble.is_about_a_caller())
            }
            _ => {}
        }
    }

    fn table(&self, secret: Secret, terms: Terms, context: &Context) -> Result<Table, Trouble> {
        let mut meeting = self.meeting.clone().ok_or(Trouble::Lost)?;
        meeting.secret = Some(secret);
        // A host sends the secret only once it has stored it.
        if meeting.role == Role::Guest {
            meeting.code = None;
        }
        Table::new(OnlineGame::new(meeting, terms, context.settings.name))
            .ok_or(Trouble::Misbehaved)
    }
}
