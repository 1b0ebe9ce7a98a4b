//! The learned numbers of a network, and the file that holds them.
//!
//! The file is JSON: `version`, and under `parts` one named array for each [`Part`], in thousandths.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;

const VERSION: u64 = 2;
const THOUSAND: f32 = 1_000.0;

/// A named table of weights, with `WIDTH` in each row.
#[derive(Clone, Copy)]
pub struct Part<const WIDTH: usize>(pub Span);

/// Where a [`Part`] lies among all the weights of its network.
#[derive(Clone, Copy)]
pub struct Span {
    name: &'static str,
    start: usize,
    end: usize,
    /// No weight is larger, either way, so that it fits the network's integers with room for sums.
    pub largest: f32,
}

/// Every part of a network, in order.
pub type Layout = &'static [Span];

impl<const WIDTH: usize> Part<WIDTH> {
    pub const fn first(name: &'static str, rows: usize, largest: f32) -> Self {
        Self(Span { name, start: 0, end: rows * WIDTH, largest })
    }

    /// The part that is stored after this one.
    pub const fn then<const NEXT: usize>(
        self,
        name: &'static str,
        rows: usize,
        largest: f32,
    ) -> Part<NEXT> {
        Part(Span { name, start: self.0.end, end: self.0.end + rows * NEXT, largest })
    }
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start..self.end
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
    #[error("{0} has a weight beyond {1} either way")]
    Range(&'static str, f32),
    #[error("the network has no part named {0:?}")]
    UnknownPart(String),
}

/// Every part, one after another.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(pub Vec<f32>);

impl Weights {
    pub fn parse(text: &str, layout: Layout) -> Result<Self, WeightsError> {
        #[derive(Deserialize)]
        struct File {
            version: u64,
            #[serde(default)]
            parts: BTreeMap<String, Vec<i16>>,
        }
        let File { version, mut parts } = serde_json::from_str(text)?;
        if version != VERSION {
            return Err(WeightsError::Version(version));
        }
        let mut all = Vec::new();
        for &span @ Span { name, largest, .. } in layout {
            let part = parts.remove(name).unwrap_or_default();
            let (found, expected) = (part.len(), span.range().len());
            if found != expected {
                return Err(WeightsError::Length { name, found, expected });
            }
            all.extend(part.into_iter().map(|thousandths| f32::from(thousandths) / THOUSAND));
            if all[span.range()].iter().any(|weight| weight.abs() > largest) {
                return Err(WeightsError::Range(name, largest));
            }
        }
        match parts.into_keys().next() {
            Some(name) => Err(WeightsError::UnknownPart(name)),
            None => Ok(Self(all)),
        }
    }

    #[inline(always)]
    pub fn rows<const WIDTH: usize>(&self, part: Part<WIDTH>) -> &[[f32; WIDTH]] {
        self.0[part.0.range()].as_chunks().0
    }
}

#[cfg(any(test, feature = "train"))]
impl Weights {
    pub fn zero(layout: Layout) -> Self {
        Self(vec![0.0; layout.last().map_or(0, |span| span.end)])
    }

    #[inline(always)]
    pub fn rows_mut<const WIDTH: usize>(&mut self, part: Part<WIDTH>) -> &mut [[f32; WIDTH]] {
        self.0[part.0.range()].as_chunks_mut().0
    }

    /// What [`Self::parse`] reads, with one part a line.
    pub fn to_json(&self, layout: Layout) -> String {
        let line = |span: &Span| {
            let thousandths = |weight: &f32| ((weight * THOUSAND).round() as i16).to_string();
            let numbers: Vec<String> = self.0[span.range()].iter().map(thousandths).collect();
            format!("  {:?}: [{}]", span.name, numbers.join(","))
        };
        let parts: Vec<String> = layout.iter().map(line).collect();
        format!("{{\"version\": {VERSION}, \"parts\": {{\n{}\n}}}}\n", parts.join(",\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const INPUT: Part<2> = Part::first("input", 2, 1.0);
    const BIAS: Part<1> = INPUT.then("bias", 1, 4.0);
    const LAYOUT: Layout = &[INPUT.0, BIAS.0];

    fn example() -> Weights {
        Weights(vec![0.5, -1.0, 0.0, 0.125, 3.0])
    }

    #[test]
    fn weights_read_back_as_they_were_written() {
        let weights = Weights::parse(&example().to_json(LAYOUT), LAYOUT).unwrap();
        assert_eq!(weights.rows(INPUT), [[0.5, -1.0], [0.0, 0.125]]);
        assert_eq!(weights.rows(BIAS), [[3.0]]);
    }

    #[test]
    fn a_damaged_file_is_refused_with_its_cause() {
        let text = example().to_json(LAYOUT);
        for (damaged, cause) in [
            (text[..40].to_owned(), "not a weights file"),
            (text.replace("\"version\": 2", "\"version\": 3"), "version 3"),
            (text.replace("[3000]", "[1, 2]"), "bias has 2 weights"),
            (text.replace("[3000]", "[9999]"), "bias has a weight beyond 4"),
            (text.replace("[3000]", "[1], \"luck\": []"), "no part named \"luck\""),
        ] {
            let message = Weights::parse(&damaged, LAYOUT).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
