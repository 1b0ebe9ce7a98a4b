//! What the two sides send each other once the handshake is done.

use serde::{Deserialize, Serialize};

use super::{Role, Secret, as_text};
use crate::game::{Board, Cell};

/// Of one frame on the wire.
pub const MOST_BYTES: usize = 8192;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// From the host, for as long as the guest may lack them.
    Welcome {
        secret: Secret,
        terms: Terms,
    },
    Name(String),
    /// Begins each connection, with how much of the log the sender knows that both have.
    Hello {
        agreed: usize,
        digest: String,
        used_ms: u32,
    },
    /// From the guest it is a proposal. From the host it stands.
    Entry {
        number: usize,
        agreed: usize,
        entry: Entry,
    },
    /// From the guest: it has stored so many of the host's entries.
    Agreed(usize),
    /// It holds only while the log has this length.
    Offer {
        at: usize,
        offer: Offer,
    },
    Decline {
        at: usize,
        offer: Offer,
    },
    /// The sender is leaving, and keeps the game.
    Bye,
}

/// The host's choices, in the words of the settings file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(with = "as_text")]
    pub board: Board,
    pub rule: String,
    pub clock: Option<String>,
    /// Those of a balanced opening.
    pub stones: Vec<String>,
    pub swap2: bool,
    /// Who has X in the first game, or opens its Swap2.
    pub first: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub by: Role,
    pub act: Act,
    /// On its author's clock, in this game so far.
    pub used_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Place(#[serde(with = "as_text")] Cell),
    TakeBlack,
    TakeWhite,
    AddStones,
    Resign,
    /// The author has run out of time.
    Flag,
    Accept(Offer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// Of the last move of whoever asks.
    Undo,
    Draw,
    Rematch,
}
