//! The twelve digits that one player reads to the other.

use std::fmt;

use itertools::Itertools;
use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

use crate::game::fold;
use crate::settings::Address;

const DIGITS: usize = 12;
const MEETING_DIGITS: usize = 6;

/// Six digits name the meeting, five are the secret, and the last is a check on the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code([u8; DIGITS]);

/// A code, and where to use it if that is not the guest's own relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: Code,
    pub address: Option<Address>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    NotTwelveDigits,
    Slip,
    BadAddress,
}

impl Code {
    pub fn draw(rng: &mut impl CryptoRng) -> Self {
        loop {
            let code = Self(std::array::from_fn(|_| rng.random_range(0..10)));
            if code.passes_check() {
                return code;
            }
        }
    }

    pub(super) fn meeting(&self) -> &[u8] {
        &self.0[..MEETING_DIGITS]
    }

    pub(super) fn secret(&self) -> &[u8] {
        &self.0[MEETING_DIGITS..DIGITS - 1]
    }

    /// Each digit weighs twice the next, modulo a prime. That catches any one wrong digit, and any
    /// two neighbours that have changed places.
    fn passes_check(self) -> bool {
        self.0.iter().fold(0, |sum, digit| (2 * sum + digit) % 11) == 0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.0.chunks(4).map(|group| group.iter().join("")).format("-"))
    }
}

impl Invitation {
    /// Takes the whole command too, and the sentence that it stood in.
    pub fn parse(text: &str) -> Result<Self, CodeError> {
        let text = fold(text);
        let text = text.rsplit("tictactoe join").next().unwrap_or_default();
        let (digits, address) =
            text.split_once('@').map_or((text, None), |(digits, address)| (digits, Some(address)));
        // Chat programs turn hyphens into dashes.
        let is_filler =
            |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}');
        let digits: Option<Vec<u8>> = digits
            .chars()
            .filter(|&c| !is_filler(c))
            .map(|c| Some(c.to_digit(10)? as u8))
            .collect();
        let code = Code(
            digits.and_then(|digits| digits.try_into().ok()).ok_or(CodeError::NotTwelveDigits)?,
        );
        if !code.passes_check() {
            return Err(CodeError::Slip);
        }
        let address = address.map(str::parse).transpose().map_err(|_| CodeError::BadAddress)?;
        Ok(Self { code, address })
    }

    /// What the friend runs.
    pub fn command(&self) -> String {
        format!("tictactoe join {self}")
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.address {
            Some(address) => write!(formatter, "{}@{address}", self.code),
            None => self.code.fmt(formatter),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "4821-9375-0266";

    #[test]
    fn a_code_reads_the_same_however_it_is_typed() {
        for text in [
            CODE,
            "482193750266",
            " 4821 9375\u{2013}0266\n",
            "４８２１－９３７５－０２６６",
            "Run:  tictactoe join 4821-9375-0266",
        ] {
            assert_eq!(Invitation::parse(text).unwrap().to_string(), CODE, "{text}");
        }
        let with_address = format!("{CODE}@[::1]:9");
        assert_eq!(Invitation::parse(&with_address).unwrap().to_string(), with_address);
        assert_eq!(Invitation::parse(&format!("{CODE}@host")), Err(CodeError::BadAddress));
        assert_eq!(Invitation::parse("4821-9375"), Err(CodeError::NotTwelveDigits));
    }

    #[test]
    fn every_slip_of_one_digit_or_two_neighbours_is_caught() {
        let code = Invitation::parse(CODE).unwrap().code;
        for at in 0..DIGITS {
            for digit in (0..10).filter(|&digit| digit != code.0[at]) {
                let mut wrong = code;
                wrong.0[at] = digit;
                assert!(!wrong.passes_check());
            }
            let mut swapped = code;
            swapped.0.swap(at, at.saturating_sub(1));
            assert!(swapped == code || !swapped.passes_check());
        }
    }
}
