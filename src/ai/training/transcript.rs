//! A game of the search against itself, as one line of text: `15x15x5 h8 i9 j10=0.531 …`.
//! Any rule but the normal one follows the board, as in `15x15x5:renju`.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;

use crate::ai::{Chance, Rng};
use crate::game::{Cell, IllegalMove, Outcome, Position, Rule, Variant};
use crate::keyword::Keyword;

/// How much of a position's target comes from later positions rather than from its own search.
const LAMBDA: f32 = 0.75;

#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    pub steps: Vec<Step>,
    /// After the last step.
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub cell: Cell,
    /// What the search gave the mover. A random move has none.
    pub points: Option<f32>,
}

impl Transcript {
    pub fn new(variant: Variant) -> Self {
        Self { steps: Vec::new(), position: variant.start() }
    }

    pub fn variant(&self) -> Variant {
        self.position.variant()
    }

    pub fn play(&mut self, step: Step) -> Result<(), IllegalMove> {
        self.position = self.position.play(step.cell)?;
        self.steps.push(step);
        Ok(())
    }

    /// By step, the points that the mover should have expected: TD(λ) over the search's own.
    pub fn targets(&self) -> Vec<Option<f32>> {
        // A game that was broken off counts as drawn.
        let outcome = self.position.outcome().unwrap_or(Outcome::Draw);
        let mut later = Some(Chance::of(outcome.fate_of(self.position.to_move())).points());
        let target = |step: &Step| {
            let blend = |own: f32| later.map_or(own, |later| own + LAMBDA * (1.0 - later - own));
            later = step.points.map(blend);
            later
        };
        let mut targets: Vec<_> = self.steps.iter().rev().map(target).collect();
        targets.reverse();
        targets
    }

    /// The steps of the same game, flipped or turned at random.
    pub fn random_image(&self, rng: &mut Rng) -> impl Iterator<Item = Step> {
        let (symmetries, board) = (self.variant().symmetries(), self.variant().board());
        let symmetry = symmetries[rng.random_range(0..symmetries.len())];
        self.steps.iter().map(move |step| Step { cell: symmetry.image(step.cell, board), ..*step })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.points {
            Some(points) => write!(f, "{}={points:.3}", self.cell),
            None => write!(f, "{}", self.cell),
        }
    }
}

impl FromStr for Step {
    type Err = anyhow::Error;

    fn from_str(word: &str) -> anyhow::Result<Self> {
        let (cell, points) = word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b)));
        let step = Self { cell: cell.parse()?, points: points.map(str::parse).transpose()? };
        let is_chance = step.points.is_none_or(|points| (0.0..=1.0).contains(&points));
        anyhow::ensure!(is_chance, "{word} has no chance from 0 to 1");
        Ok(step)
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.variant().board())?;
        if self.variant().rule() != Rule::Normal {
            write!(f, ":{}", self.variant().rule().word())?;
        }
        self.steps.iter().try_for_each(|step| write!(f, " {step}"))
    }
}

impl FromStr for Transcript {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<Self> {
        let mut words = line.split_whitespace();
        let mut game = Self::new(variant_named(words.next().unwrap_or_default())?);
        for word in words {
            game.play(word.parse()?)?;
        }
        Ok(game)
    }
}

/// Reads `BOARD` or `BOARD:renju`, which are the games that have networks.
pub fn variant_named(name: &str) -> anyhow::Result<Variant> {
    let (board, rule) = match name.strip_suffix(":renju") {
        Some(board) => (board.parse()?, Rule::Renju),
        None => (name.parse()?, Rule::Normal),
    };
    Variant::new(board, rule).ok_or_else(|| anyhow::anyhow!("renju needs five in a row"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WON: &str = "3x3x3 a1 b1=0.400 a2=0.600 b2=0.000 a3=1.000";

    #[test]
    fn a_game_reads_back_and_a_wrong_one_is_refused() {
        for line in [WON, "9x9x5:renju e5 d4=0.300"] {
            assert_eq!(line.parse::<Transcript>().unwrap().to_string(), line);
        }
        for line in ["", "3x3x3:renju", "3x3x3 a1 a1", "3x3x3 a1=2", "3x3x3 a1=x"] {
            assert!(line.parse::<Transcript>().is_err(), "{line}");
        }
    }

    #[test]
    fn targets_lean_towards_what_came_later() {
        let targets = WON.parse::<Transcript>().unwrap().targets();
        let rounded: Vec<_> =
            targets.iter().map(|target| target.map(|t| (t * 1e3).round())).collect();
        assert_eq!(rounded, [None, Some(175.0), Some(900.0), Some(0.0), Some(1_000.0)]);
    }
}
