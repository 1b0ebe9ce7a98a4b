//! What two copies of the program say to each other. `docs/online.md` describes the protocol.
//!
//! Nothing here touches a socket, and the rules of the game are left to `app`.

mod code;
mod handshake;
mod log;
mod meeting;
mod message;
mod trouble;

pub use code::{Code, CodeError, Invitation};
pub use handshake::{Handshake, Opener, Progress, Sealer};
pub use log::{Log, Verdict};
pub use meeting::{Key, Meeting, Place, Role, Secret};
pub use message::{Act, Entry, MOST_BYTES, Message, Offer, Terms};
pub use trouble::Trouble;

/// For serde, a value that is written as its text.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|_| de::Error::custom("bad value"))
    }
}
