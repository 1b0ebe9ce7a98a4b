//! The sockets and threads that join this copy of the program to a friend's.

mod call;
mod connection;
mod listen;
mod search;
mod wire;

use std::sync::Arc;
use std::time::Duration;

use connection::Connection;
use listen::Listener;
use search::Search;
use wire::Wire;

use crate::app::LinkNews;
use crate::online::{Code, Invitation, Meeting, Message, Place, Role, Secret, Trouble};
use crate::settings::Address;

/// How long the program waits for a friend to take its last words.
pub const FAREWELL: Duration = Duration::from_secs(1);

/// What a link's threads send to the loop.
pub struct Report {
    search: Arc<Search>,
    finding: Finding,
}

enum Finding {
    Up(Connection),
    /// On this connection, which may since have made way for another.
    On(Wire, LinkNews),
    Other(LinkNews),
}

type Reporter = Arc<dyn Fn(Report) + Send + Sync>;

/// It has no thread and no socket until it is given a meeting.
pub struct Link {
    reporter: Reporter,
    search: Option<Arc<Search>>,
    listener: Option<Listener>,
    connection: Option<Connection>,
}

impl Link {
    pub fn new(reporter: impl Fn(Report) + Send + Sync + 'static) -> Self {
        Self { reporter: Arc::new(reporter), search: None, listener: None, connection: None }
    }

    /// Makes up a code, and waits for whoever has it.
    pub fn invite(&mut self, place: Place) -> LinkNews {
        let rng = &mut rand::rng();
        let code = Code::draw(rng);
        let secret = Secret::draw(rng);
        let invited = self.start(Meeting::new(Role::Host, place, code)).and_then(|meeting| {
            let address = match meeting.place {
                Place::Call(relay) => Some(relay).filter(|&relay| relay != Address::public_relay()),
                Place::Listen(bound) => Some(listen::address_for_others(bound)?),
            };
            Ok(LinkNews::Invited(Box::new((meeting, Invitation { code, address }, secret))))
        });
        invited.inspect_err(|_| self.stop()).unwrap_or_else(LinkNews::Failed)
    }

    /// Keeps a connection up for this meeting, or for none.
    pub fn follow(&mut self, meeting: Option<Meeting>) -> Option<LinkNews> {
        match (meeting, &self.search) {
            (None, _) => self.stop(),
            (Some(meeting), Some(search)) if search.is_at_place_of(&meeting) => {
                search.change_keys(meeting)
            }
            (Some(meeting), _) => return self.start(meeting).err().map(LinkNews::Failed),
        }
        None
    }

    pub fn send(&self, message: Message) {
        self.connection.iter().for_each(|connection| connection.send(message.clone()));
    }

    /// What the app should hear of a report, which is nothing if it comes too late.
    pub fn take(&mut self, Report { search, finding }: Report) -> Option<LinkNews> {
        if search.is_stopped() {
            return None;
        }
        match finding {
            Finding::Up(connection) => {
                self.connection = Some(connection);
                Some(LinkNews::Up)
            }
            Finding::On(wire, news) => {
                self.connection.as_ref().filter(|connection| connection.wire.is(&wire))?;
                self.connection.take_if(|_| !matches!(news, LinkNews::Heard(_)));
                Some(news)
            }
            // What goes wrong with other callers is nothing to a player whose friend is here.
            Finding::Other(LinkNews::Setback(_) | LinkNews::Failed(_))
                if self.connection.is_some() =>
            {
                None
            }
            Finding::Other(news) => Some(news),
        }
    }

    /// Returns once the friend has been told, or [`FAREWELL`] has passed.
    pub fn finish(&mut self) {
        let connection = self.connection.take();
        self.stop();
        connection.into_iter().for_each(Connection::finish);
    }

    /// Returns the meeting with the port that was picked.
    fn start(&mut self, mut meeting: Meeting) -> Result<Meeting, Trouble> {
        self.stop();
        let socket = match meeting.place {
            Place::Call(_) => None,
            Place::Listen(address) => Some(listen::bind(address)?),
        };
        if let Some((_, bound)) = &socket {
            meeting.place = Place::Listen(*bound);
        }
        let search = Search::new(meeting.clone(), self.reporter.clone());
        match socket {
            Some((socket, _)) => self.listener = Some(Listener::start(socket, search.clone())),
            None => call::start(search.clone()),
        }
        self.search = Some(search);
        Ok(meeting)
    }

    fn stop(&mut self) {
        self.search.take().inspect(|search| search.stop());
        self.listener.take().into_iter().for_each(Listener::stop);
        self.connection = None;
    }
}
