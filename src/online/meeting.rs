//! Where two players meet, and how each knows the other.

use std::fmt;

use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Code, as_text};
use crate::settings::Address;

/// Each try lets a stranger who has found the meeting guess its five secret digits once.
const MOST_TRIES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Host,
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// A relay, or for a guest a host that listens and answers as a relay would.
    Call(#[serde(with = "as_text")] Address),
    Listen(#[serde(with = "as_text")] Address),
}

/// What two players keep in place of the code, once they have met.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] [u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Code(Code),
    Secret(Secret),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meeting {
    pub role: Role,
    pub place: Place,
    /// It is kept until the other is known to have stored the secret.
    pub code: Option<Code>,
    pub tries: u8,
    pub secret: Option<Secret>,
}

impl Meeting {
    pub fn new(role: Role, place: Place, code: Code) -> Self {
        Self { role, place, code: Some(code), tries: 0, secret: None }
    }

    /// Those that the other may come with. There are none once a code has had its tries.
    pub fn keys(&self) -> Vec<Key> {
        let code = self.code.filter(|_| self.tries < MOST_TRIES);
        self.secret.map(Key::Secret).into_iter().chain(code.map(Key::Code)).collect()
    }

    /// False if there is none left to spend.
    pub fn spend_try(&mut self) -> bool {
        let has_one = self.code.is_some() && self.tries < MOST_TRIES;
        self.tries += u8::from(has_one);
        has_one
    }
}

impl Place {
    pub fn address(self) -> Address {
        let (Self::Call(address) | Self::Listen(address)) = self;
        address
    }
}

impl Secret {
    pub fn draw(rng: &mut impl CryptoRng) -> Self {
        Self(rng.random())
    }

    /// The `id` that both histories give to the game with this number.
    pub fn game_id(self, number: usize) -> u64 {
        let digest = hash(&format!("game {number}"), &self.0);
        u64::from_be_bytes(std::array::from_fn(|at| digest[at]))
    }

    pub(super) fn pre_shared_key(self) -> [u8; 32] {
        hash("key", &self.0)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Secret")
    }
}

impl Key {
    /// What the relay is told. It says nothing of a code's secret digits.
    pub fn greeting(self, role: Role) -> String {
        let token = match self {
            Self::Code(code) => hash("meeting", code.meeting()),
            Self::Secret(secret) => hash("token", &secret.0),
        };
        // The relay joins only connections whose sides differ.
        format!("please relay {} for side {:016x}\n", hex::encode(token), role as u8)
    }
}

fn hash(purpose: &str, bytes: &[u8]) -> [u8; 32] {
    Sha256::new()
        .chain_update(format!("tictactoe {purpose}\n"))
        .chain_update(bytes)
        .finalize()
        .into()
}
