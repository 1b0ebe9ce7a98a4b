//! A connection to the friend: one thread reads, and one writes.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::search::Search;
use super::wire::Wire;
use super::{FAREWELL, Finding};
use crate::app::LinkNews;
use crate::online::{Message, Opener, Sealer, Trouble};

const HEARTBEAT: Duration = Duration::from_secs(4);
const LONGEST_SILENCE: Duration = Duration::from_secs(12);
/// Twice what two scripts send in the longest game.
const FLOOD_FRAMES: u32 = 2_000;
const FLOOD_TIME: Duration = Duration::from_secs(4);

/// Dropping it says goodbye.
pub struct Connection {
    pub wire: Wire,
    outgoing: Sender<Message>,
    /// Nothing is sent on it. It closes when the reader has ended.
    reading: Receiver<()>,
}

impl Connection {
    pub fn send(&self, message: Message) {
        // That fails only if the connection is lost, which its reader reports.
        _ = self.outgoing.send(message);
    }

    pub fn finish(self) {
        drop(self.outgoing);
        _ = self.reading.recv_timeout(FAREWELL);
    }
}

/// Reports the connection and all that comes over it, and returns when it has ended.
pub fn serve(search: &Arc<Search>, wire: &Wire, (sealer, opener): (Sealer, Opener)) {
    let (outgoing, to_write) = mpsc::channel();
    let (_is_reading, reading) = mpsc::channel();
    let writer = wire.clone();
    thread::spawn(move || write(&writer, sealer, &to_write));
    search.report(Finding::Up(Connection { wire: wire.clone(), outgoing, reading }));
    let report = |news| search.report(Finding::On(wire.clone(), news));
    let why = read(wire, opener, |message| report(LinkNews::Heard(Box::new(message))));
    wire.close();
    report(if why == Trouble::Misbehaved { LinkNews::Failed(why) } else { LinkNews::Down(why) });
}

/// Returns why it ended.
fn read(wire: &Wire, mut opener: Opener, hear: impl Fn(Message)) -> Trouble {
    let mut counted_from = Instant::now();
    let mut frames = 0;
    loop {
        let Ok(frame) = wire.read_frame(Instant::now() + LONGEST_SILENCE) else {
            return Trouble::Lost;
        };
        if counted_from.elapsed() > FLOOD_TIME {
            counted_from = Instant::now();
            frames = 0;
        }
        frames += 1;
        match opener.open(&frame) {
            Err(trouble) => return trouble,
            Ok(_) if frames > FLOOD_FRAMES => return Trouble::Misbehaved,
            Ok(Some(Message::Bye)) => return Trouble::FriendLeft,
            Ok(Some(message)) => hear(message),
            Ok(None) => {}
        }
    }
}

fn write(wire: &Wire, mut sealer: Sealer, messages: &Receiver<Message>) {
    loop {
        let message = match messages.recv_timeout(HEARTBEAT) {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Message::Bye),
        };
        if wire.write_frame(&sealer.seal(message.as_ref())).is_err() {
            break;
        }
        if message == Some(Message::Bye) {
            // Closing at once could make the friend's system drop what it has not read yet.
            thread::sleep(FAREWELL);
            break;
        }
    }
    wire.close();
}
