//! The numbered record of a series of games, and how its two copies are kept alike.
//!
//! The host's copy is the true one. The guest adds its own entries at once, but they stand only when
//! the host has sent them back, and one that crossed an entry of the host's gives way.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Entry, Message, Role, Trouble};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Log {
    pub entries: Vec<Entry>,
    /// How many of them the guest is known to have had from the host.
    pub agreed: usize,
}

/// What is to be done with an entry that has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It takes the place of any entries from its number on, if the rules allow it.
    Take,
    /// It is the guest's own, which now stands.
    Confirmed,
    /// It has arrived before, or it crossed one of the host's.
    Ignore,
}

impl Log {
    /// How many entries nothing can change.
    pub fn standing(&self, role: Role) -> usize {
        if role == Role::Host { self.entries.len() } else { self.agreed }
    }

    pub fn hello(&self, used_ms: u32) -> Message {
        Message::Hello { agreed: self.agreed, digest: self.digest(self.agreed), used_ms }
    }

    /// Takes the other's hello, and returns the entries that it may lack.
    pub fn compare(
        &mut self,
        role: Role,
        agreed: usize,
        digest: &str,
    ) -> Result<Vec<Message>, Trouble> {
        if agreed > self.standing(role) || digest != self.digest(agreed) {
            return Err(Trouble::OutOfStep);
        }
        if role == Role::Host {
            if agreed < self.agreed {
                return Err(Trouble::OutOfStep);
            }
            self.agreed = agreed;
        }
        Ok((self.agreed..self.entries.len()).map(|number| self.message(number)).collect())
    }

    pub fn message(&self, number: usize) -> Message {
        Message::Entry { number, agreed: self.agreed, entry: self.entries[number] }
    }

    /// `role` is the receiver's, and `agreed` the sender's count.
    pub fn judge(
        &self,
        role: Role,
        number: usize,
        agreed: usize,
        entry: Entry,
    ) -> Result<Verdict, Trouble> {
        let verdict = match role {
            Role::Host => {
                let unseen = self.entries.get(agreed..).ok_or(Trouble::Misbehaved)?;
                let has_crossed = unseen.iter().any(|entry| entry.by == Role::Host);
                if has_crossed || number < self.entries.len() {
                    return Ok(Verdict::Ignore);
                }
                (number == self.entries.len()).then_some(Verdict::Take)
            }
            Role::Guest if number != self.agreed => None,
            Role::Guest if self.entries.get(number) == Some(&entry) => {
                return Ok(Verdict::Confirmed);
            }
            Role::Guest => Some(Verdict::Take),
        };
        // Nobody may act for the other side.
        verdict.filter(|_| entry.by != role).ok_or(Trouble::Misbehaved)
    }

    fn digest(&self, count: usize) -> String {
        let json = serde_json::to_vec(&self.entries[..count]).unwrap_or_default();
        hex::encode(Sha256::digest(json))
    }
}
