//! The learned numbers, and the file that holds them.
//!
//! The file is JSON: `version`, and under `parts` one named array of whole numbers for each [`Part`].

use std::collections::BTreeMap;

use serde::Deserialize;

use super::bearing::Bearing;
use crate::ai::boards::patterns::{Shape, Shapes, Threat};

const VERSION: u64 = 1;

/// Weights are in 256ths of a bit of log-odds.
pub const BIT: i32 = 256;
/// Sums of a square's weights must fit in sixteen bits.
const LARGEST_WEIGHT: i16 = 1_400;

const SHAPES: usize = Shape::ALL.len();
/// One weight for each shape, then one for each unordered pair of shapes.
const SHAPE_TERMS: usize = SHAPES + SHAPES * (SHAPES + 1) / 2;
/// The opponent can make nothing much, a four-three or a double three, or a fork.
pub const DANGERS: usize = 3;

/// A named run of weights. Where there is a pair, the mover's comes first.
#[derive(Clone, Copy)]
pub struct Part {
    name: &'static str,
    start: usize,
    len: usize,
}

impl Part {
    pub const SHAPE_VALUE: [Self; 2] = {
        let own = Self { name: "own_shape_value", start: 0, len: SHAPE_TERMS };
        [own, own.then("opponent_shape_value", SHAPE_TERMS)]
    };
    /// By threat: having one square that makes it, and having several.
    pub const THREAT_VALUE: [Self; 2] = Self::SHAPE_VALUE[1]
        .then_pair(["own_threat_value", "opponent_threat_value"], 2 * Threat::COUNT);
    pub const TEMPO: Self = Self::THREAT_VALUE[1].then("tempo", 1);
    pub const SHAPE_POLICY: [Self; 2] =
        Self::TEMPO.then_pair(["own_shape_policy", "opponent_shape_policy"], SHAPE_TERMS);
    /// By the mover's danger, then the mover's threat at the square, then the opponent's.
    pub const THREAT_POLICY: Self =
        Self::SHAPE_POLICY[1].then("threat_policy", DANGERS * Threat::COUNT * Threat::COUNT);
    pub const BEARING_POLICY: [Self; 2] = Self::THREAT_POLICY
        .then_pair(["own_bearing_policy", "opponent_bearing_policy"], Bearing::COUNT);

    /// The place of its `n`th weight among all.
    pub fn at(self, n: usize) -> usize {
        self.start + n
    }

    /// The places of the weights that these shapes add up.
    pub fn terms(self, shapes: Shapes) -> [usize; 10] {
        let [a, b, c, d] = shapes.each().map(|shape| shape as usize);
        let pair = |one: usize, other: usize| {
            let (low, high) = (one.min(other), one.max(other));
            SHAPES + high * (high + 1) / 2 + low
        };
        [a, b, c, d, pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)]
            .map(|n| self.at(n))
    }

    fn all() -> Vec<Self> {
        let value = [&Self::SHAPE_VALUE[..], &Self::THREAT_VALUE, &[Self::TEMPO]];
        let policy = [&Self::SHAPE_POLICY[..], &[Self::THREAT_POLICY], &Self::BEARING_POLICY];
        [value.concat(), policy.concat()].concat()
    }

    const fn then(self, name: &'static str, len: usize) -> Self {
        Self { name, start: self.start + self.len, len }
    }

    const fn then_pair(self, [own, opponent]: [&'static str; 2], len: usize) -> [Self; 2] {
        let own = self.then(own, len);
        [own, own.then(opponent, len)]
    }
}

#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    #[error("it is not a weights file: {0}")]
    Syntax(#[from] serde_json::Error),
    #[error("it has version {0}, and this program reads version {VERSION}")]
    Version(u64),
    #[error("{name} has {found} weights, and should have {expected}")]
    Length { name: &'static str, found: usize, expected: usize },
    #[error("{0} has a weight beyond {LARGEST_WEIGHT} either way")]
    Range(&'static str),
    #[error("the model has no part named {0:?}")]
    UnknownPart(String),
}

/// Every part, one after another.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(Vec<i16>);

impl Weights {
    pub fn built_in() -> Self {
        Self::parse(include_str!("../../../assets/engine-weights.json"))
            .expect("a test has read the built-in weights")
    }

    pub fn parse(text: &str) -> Result<Self, WeightsError> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        #[derive(Deserialize)]
        struct Body {
            parts: BTreeMap<String, Vec<i16>>,
        }
        let Header { version } = serde_json::from_str(text)?;
        if version != VERSION {
            return Err(WeightsError::Version(version));
        }
        let Body { mut parts } = serde_json::from_str(text)?;
        let mut all = Vec::new();
        for Part { name, len, .. } in Part::all() {
            let weights = parts.remove(name).unwrap_or_default();
            if weights.len() != len {
                return Err(WeightsError::Length { name, found: weights.len(), expected: len });
            }
            if !weights.iter().all(|weight| (-LARGEST_WEIGHT..=LARGEST_WEIGHT).contains(weight)) {
                return Err(WeightsError::Range(name));
            }
            all.extend(weights);
        }
        parts.into_keys().next().map_or(Ok(Self(all)), |name| Err(WeightsError::UnknownPart(name)))
    }

    pub fn get(&self, at: usize) -> i16 {
        self.0[at]
    }
}

#[cfg(any(test, feature = "train"))]
impl Weights {
    pub fn in_bits(&self) -> Vec<f32> {
        self.0.iter().map(|&weight| f32::from(weight) / BIT as f32).collect()
    }

    pub fn from_bits(bits: &[f32]) -> Self {
        let weight = |bits: &f32| (bits * BIT as f32).round() as i16;
        Self(bits.iter().map(|bits| weight(bits).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT)).collect())
    }

    /// What [`Self::parse`] reads, with one part a line.
    pub fn to_json(&self) -> String {
        let line = |Part { name, start, len }| format!("  {name:?}: {:?}", &self.0[start..][..len]);
        let parts: Vec<String> = Part::all().into_iter().map(line).collect();
        format!("{{\"version\": {VERSION}, \"parts\": {{\n{}\n}}}}\n", parts.join(",\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_read_back_as_they_were_written() {
        let weights = Weights::built_in();
        assert_eq!(Weights::parse(&weights.to_json()).unwrap(), weights);
        assert_eq!(Weights::from_bits(&weights.in_bits()), weights);
    }

    #[test]
    fn a_damaged_file_is_refused_with_its_cause() {
        let text = Weights::built_in().to_json();
        let tempo = format!("\"tempo\": [{}]", Weights::built_in().get(Part::TEMPO.at(0)));
        for (damaged, cause) in [
            (text[..500].to_owned(), "not a weights file"),
            (text.replace("\"version\": 1", "\"version\": 2"), "version 2"),
            (text.replace(&tempo, "\"tempo\": [1, 2]"), "tempo has 2 weights"),
            (text.replace(&tempo, "\"tempo\": [9999]"), "tempo has a weight beyond"),
            (text.replace(&tempo, "\"tempo\": [1], \"luck\": []"), "no part named \"luck\""),
        ] {
            let message = Weights::parse(&damaged).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
