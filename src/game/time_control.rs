//! How much time each side has for a game.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

/// Written `M+S`: the minutes for each side, and the seconds that each move adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TimeControl {
    pub base: Duration,
    pub increment: Duration,
}

impl TimeControl {
    pub const MINUTES: RangeInclusive<f64> = 0.05..=180.0;
    pub const SECONDS: RangeInclusive<f64> = 0.0..=180.0;

    pub const fn of_seconds(base: u64, increment: u64) -> Self {
        Self { base: Duration::from_secs(base), increment: Duration::from_secs(increment) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let read = |number: &str, allowed: RangeInclusive<f64>, milliseconds: f64| {
            let number = number.trim().parse().ok().filter(|number| allowed.contains(number))?;
            Some(Duration::from_millis((number * milliseconds).round() as u64))
        };
        let (minutes, seconds) = text.split_once('+')?;
        Some(Self {
            base: read(minutes, Self::MINUTES, 60_000.0)?,
            increment: read(seconds, Self::SECONDS, 1_000.0)?,
        })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let minutes = self.base.as_millis() as f64 / 60_000.0;
        let seconds = self.increment.as_millis() as f64 / 1_000.0;
        write!(formatter, "{minutes}+{seconds}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_within_the_limits_reads_back_as_it_was_written() {
        for text in ["0.05+0", "0.1+0.5", "3+2", "180+180"] {
            assert_eq!(TimeControl::parse(text).unwrap().to_string(), text);
        }
        assert_eq!(TimeControl::parse("0.5 + 1"), Some(TimeControl::of_seconds(30, 1)));
        for text in ["", "5", "0.04+0", "181+0", "1+181", "1+-1", "nan+0", "1+2+3"] {
            assert_eq!(TimeControl::parse(text), None, "{text}");
        }
    }
}
