//! A place on a network.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use arrayvec::ArrayString;

use crate::game::fold;

/// `HOST:PORT`, with an IPv6 host in brackets. It has only characters that are safe to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address(ArrayString<LONGEST>);

/// The longest name that DNS has, and a port.
const LONGEST: usize = 253 + ":65535".len();

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an address is HOST:PORT, as in 192.168.1.5:4001")]
pub struct AddressError;

impl Address {
    /// The relay that Magic Wormhole's authors run.
    pub fn public_relay() -> Self {
        Self(ArrayString::from("transit.magic-wormhole.io:4001").unwrap_or_default())
    }

    /// Every address of this machine, and whichever port is free.
    pub fn anywhere() -> Self {
        Self(ArrayString::from("0.0.0.0:0").unwrap_or_default())
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = fold(text);
        let (host, port) = text.rsplit_once(':').ok_or(AddressError)?;
        let is_name = !host.is_empty()
            && host.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
        let is_valid =
            is_name && port.parse::<u16>().is_ok() || text.parse::<std::net::SocketAddr>().is_ok();
        ArrayString::from(&text).ok().filter(|_| is_valid).map(Self).ok_or(AddressError)
    }
}

impl Deref for Address {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_needs_a_plain_host_and_a_port() {
        for (text, expected) in
            [(" Relay.Example：4001", "relay.example:4001"), ("[::1]:9", "[::1]:9")]
        {
            assert_eq!(&*text.parse::<Address>().unwrap(), expected);
        }
        for text in ["", "host", ":1", "host:", "host:65536", "::1:9", "a b:1", "\x1b[2J:1"] {
            assert_eq!(text.parse::<Address>(), Err(AddressError), "{text}");
        }
    }
}
