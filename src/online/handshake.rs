//! From a shared key to an encrypted session, one frame at a time.
//!
//! A code is short, so it goes only into SPAKE2, which lets a listener test no guess. The key that
//! comes of that, or of the long secret, opens a Noise session.

use std::cmp::Ordering;
use std::sync::Arc;

use snow::{HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::{Key, MOST_BYTES, Message, Role, Trouble};

const PROGRAM: &str = "tictactoe ";
const VERSION: u32 = 1;
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";

type Frame = Vec<u8>;

pub struct Handshake {
    role: Role,
    stage: Stage,
}

/// What the next frame must be.
enum Stage {
    Version(Keying),
    Spake2(Spake2<Ed25519Group>),
    Noise(Box<HandshakeState>),
    /// Noise's first message can be replayed, so the host waits for one that cannot.
    FirstMessage(Sealer, Opener),
}

enum Keying {
    Spake2(Spake2<Ed25519Group>),
    Known([u8; 32]),
}

pub enum Progress {
    Going(Handshake),
    Done(Sealer, Opener),
}

pub struct Sealer {
    session: Arc<StatelessTransportState>,
    count: u64,
}

pub struct Opener {
    session: Arc<StatelessTransportState>,
    count: u64,
}

impl Handshake {
    /// With the frames to send first.
    pub fn begin(role: Role, key: Key) -> (Self, Vec<Frame>) {
        let mut frames = vec![version()];
        let keying = match key {
            Key::Secret(secret) => Keying::Known(secret.pre_shared_key()),
            Key::Code(code) => {
                let start = if role == Role::Host { Spake2::start_a } else { Spake2::start_b };
                let [host, guest] =
                    [b"tictactoe host".as_slice(), b"tictactoe guest"].map(Identity::new);
                let (spake2, frame) = start(&Password::new(code.secret()), &host, &guest);
                frames.push(frame);
                Keying::Spake2(spake2)
            }
        };
        (Self { role, stage: Stage::Version(keying) }, frames)
    }

    /// Returns any frame to send. SPAKE2's key is used only if `spend_try` allows it.
    pub fn hear(
        self,
        frame: &[u8],
        spend_try: impl FnOnce() -> bool,
    ) -> Result<(Progress, Option<Frame>), Trouble> {
        let role = self.role;
        let going = |stage| Progress::Going(Self { role, stage });
        let key = match self.stage {
            Stage::Version(keying) => {
                check_version(frame)?;
                match keying {
                    Keying::Spake2(spake2) => return Ok((going(Stage::Spake2(spake2)), None)),
                    Keying::Known(key) => key,
                }
            }
            Stage::Spake2(spake2) => {
                let key = spake2.finish(frame).ok().and_then(|key| key.try_into().ok());
                let key = key.ok_or(Trouble::Lost)?;
                spend_try().then_some(key).ok_or(Trouble::OutOfTries)?
            }
            Stage::Noise(noise) => {
                let (mut sealer, opener, reply) =
                    finish_noise(*noise, frame).map_err(|_| Trouble::WrongCode)?;
                return Ok(match role {
                    Role::Host => (going(Stage::FirstMessage(sealer, opener)), reply),
                    Role::Guest => {
                        let first = sealer.seal(None);
                        (Progress::Done(sealer, opener), Some(first))
                    }
                });
            }
            Stage::FirstMessage(sealer, mut opener) => {
                opener.open(frame).map_err(|_| Trouble::Lost)?;
                return Ok((Progress::Done(sealer, opener), None));
            }
        };
        let (noise, first) = begin_noise(role, &key).map_err(|_| Trouble::Lost)?;
        Ok((going(Stage::Noise(Box::new(noise))), first))
    }
}

impl Sealer {
    /// `None` only says that the sender is still there.
    pub fn seal(&mut self, message: Option<&Message>) -> Frame {
        let json = message.and_then(|message| serde_json::to_vec(message).ok()).unwrap_or_default();
        let mut frame = vec![0; MOST_BYTES];
        let length = self.session.write_message(self.count, &json, &mut frame).unwrap_or(0);
        self.count += 1;
        frame.truncate(length);
        frame
    }
}

impl Opener {
    /// A frame that was changed, repeated or moved on its way is as good as a lost connection.
    pub fn open(&mut self, frame: &[u8]) -> Result<Option<Message>, Trouble> {
        let mut json = vec![0; frame.len()];
        let length =
            self.session.read_message(self.count, frame, &mut json).map_err(|_| Trouble::Lost)?;
        self.count += 1;
        if length == 0 {
            return Ok(None);
        }
        serde_json::from_slice(&json[..length]).map(Some).map_err(|_| Trouble::Misbehaved)
    }
}

fn version() -> Frame {
    format!("{PROGRAM}{VERSION}").into_bytes()
}

fn check_version(frame: &[u8]) -> Result<(), Trouble> {
    let number = str::from_utf8(frame).ok().and_then(|text| text.strip_prefix(PROGRAM));
    let theirs: u32 = number.and_then(|number| number.parse().ok()).ok_or(Trouble::Lost)?;
    match theirs.cmp(&VERSION) {
        Ordering::Less => Err(Trouble::TheirVersionIsOlder),
        Ordering::Equal => Ok(()),
        Ordering::Greater => Err(Trouble::OurVersionIsOlder),
    }
}

fn begin_noise(role: Role, key: &[u8; 32]) -> Result<(HandshakeState, Option<Frame>), snow::Error> {
    let prologue = version();
    let builder = snow::Builder::new(NOISE.parse()?).prologue(&prologue)?.psk(0, key)?;
    let mut noise =
        if role == Role::Guest { builder.build_initiator()? } else { builder.build_responder()? };
    let first = noise_turn(&mut noise)?;
    Ok((noise, first))
}

fn finish_noise(
    mut noise: HandshakeState,
    frame: &[u8],
) -> Result<(Sealer, Opener, Option<Frame>), snow::Error> {
    noise.read_message(frame, &mut [])?;
    let reply = noise_turn(&mut noise)?;
    let session = Arc::new(noise.into_stateless_transport_mode()?);
    Ok((Sealer { session: session.clone(), count: 0 }, Opener { session, count: 0 }, reply))
}

/// This side's message, if one is due.
fn noise_turn(noise: &mut HandshakeState) -> Result<Option<Frame>, snow::Error> {
    if noise.is_handshake_finished() || !noise.is_my_turn() {
        return Ok(None);
    }
    let mut frame = vec![0; MOST_BYTES];
    let length = noise.write_message(&[], &mut frame)?;
    frame.truncate(length);
    Ok(Some(frame))
}

#[cfg(test)]
mod tests;
