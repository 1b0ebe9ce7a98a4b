//! Calling a relay, or a host that listens: one connection at a time, and ever less often.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::connection;
use super::search::{LONGEST_HANDSHAKE, Search};
use super::wire::Wire;
use crate::app::LinkNews;
use crate::online::{Key, Meeting, Opener, Role, Sealer, Trouble};
use crate::settings::Address;

const LONGEST_CONNECT: Duration = Duration::from_secs(5);
/// A host with a live code is there already.
const FIRST_JOIN: Duration = Duration::from_secs(12);
const LONGEST_WAIT: Duration = Duration::from_secs(30 * 60);
/// Nothing may be sent while waiting, and routers forget a silent connection.
const GREET_AFRESH: Duration = Duration::from_secs(3 * 60);
/// A host that does not know which key the guest has waits this long with each in turn.
const WITH_EACH_KEY: Duration = Duration::from_secs(5);
const SHORTEST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(20);

pub fn start(search: Arc<Search>) {
    thread::spawn(move || {
        if let Some(trouble) = keep_calling(&search) {
            search.tell(LinkNews::Failed(trouble));
        }
    });
}

/// Returns why it gave up, unless it was stopped.
fn keep_calling(search: &Arc<Search>) -> Option<Trouble> {
    let mut waiting_since = Instant::now();
    let mut has_got_through = false;
    for round in (0..).take_while(|_| !search.is_stopped()) {
        let meeting = search.meeting();
        let keys = meeting.keys();
        let Some(&key) = keys.get(round % keys.len().max(1)) else {
            return Some(Trouble::OutOfTries);
        };
        let is_first_join = meeting.role == Role::Guest && meeting.secret.is_none();
        let give_up = waiting_since + if is_first_join { FIRST_JOIN } else { LONGEST_WAIT };
        let began = Instant::now();
        if began >= give_up {
            return Some(if is_first_join { Trouble::NobodyThere } else { Trouble::WaitedTooLong });
        }
        let greet_again = began + if keys.len() > 1 { WITH_EACH_KEY } else { GREET_AFRESH };
        let called = connect(meeting.place.address()).and_then(|wire| {
            has_got_through = true;
            search.tell(LinkNews::Waiting);
            search.admit(&wire);
            let session = meet(search, &wire, &meeting, key, greet_again.min(give_up));
            search.dismiss(&wire);
            Ok((wire, session?))
        });
        match called {
            Ok((wire, session)) => {
                connection::serve(search, &wire, session);
                waiting_since = Instant::now();
            }
            Err(Trouble::Lost) => {}
            Err(trouble @ Trouble::OutOfTries) => return Some(trouble),
            Err(trouble) if trouble.is_about_a_caller() && meeting.role == Role::Guest => {
                return Some(trouble);
            }
            Err(trouble)
                if meeting.secret.is_none()
                    && (!has_got_through || trouble == Trouble::NotARelay) =>
            {
                return Some(trouble);
            }
            Err(trouble) => search.tell(LinkNews::Setback(trouble)),
        }
        let pause = (waiting_since.elapsed() / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        thread::sleep(pause.saturating_sub(began.elapsed()));
    }
    None
}

fn connect(address: Address) -> Result<Wire, Trouble> {
    let mut trouble = Trouble::NoNetwork;
    for place in address.to_socket_addrs().map_err(|_| Trouble::NoNetwork)? {
        match TcpStream::connect_timeout(&place, LONGEST_CONNECT).and_then(Wire::new) {
            Ok(wire) => return Ok(wire),
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::NetworkUnreachable | ErrorKind::NetworkDown
                ) => {}
            Err(_) => trouble = Trouble::NoAnswer,
        }
    }
    Err(trouble)
}

/// The relay may join us to a dead connection or close ours, so neither is more than a lost one.
fn meet(
    search: &Arc<Search>,
    wire: &Wire,
    meeting: &Meeting,
    key: Key,
    deadline: Instant,
) -> Result<(Sealer, Opener), Trouble> {
    wire.write(key.greeting(meeting.role).as_bytes()).map_err(|_| Trouble::Lost)?;
    if wire.read_line(deadline).map_err(|_| Trouble::Lost)? != b"ok\n" {
        return Err(Trouble::NotARelay);
    }
    search.shake_hands(wire, key, Instant::now() + LONGEST_HANDSHAKE)
}
