//! One thing to learn, and how far the weights are from it. Weights are in bits here.

/// A term is the place of a weight.
pub enum Sample {
    /// The evaluation's terms, each with how often it counts, and the chance that they should give.
    Value { terms: Vec<(u16, f32)>, chance: f32 },
    /// Each move's terms, and which move the search chose.
    Policy { moves: Vec<Vec<u16>>, best: usize },
}

impl Sample {
    /// Adds to `gradient`, and returns the cross-entropy in bits.
    pub fn loss(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let weight = |at: u16| weights[usize::from(at)];
        match self {
            Self::Value { terms, chance } => {
                // Keeps the logarithms finite.
                const MARGIN: f32 = 1e-6;
                let log_odds: f32 = terms.iter().map(|&(at, count)| weight(at) * count).sum();
                let guess = (1.0 / (1.0 + (-log_odds).exp2())).clamp(MARGIN, 1.0 - MARGIN);
                for &(at, count) in terms {
                    gradient[usize::from(at)] += (guess - chance) * count;
                }
                -chance * guess.log2() - (1.0 - chance) * (1.0 - guess).log2()
            }
            Self::Policy { moves, best } => {
                let odds =
                    |terms: &Vec<u16>| terms.iter().map(|&at| weight(at)).sum::<f32>().exp2();
                let odds: Vec<f32> = moves.iter().map(odds).collect();
                let total: f32 = odds.iter().sum();
                for (n, (terms, odds)) in moves.iter().zip(&odds).enumerate() {
                    let error = odds / total - f32::from(n == *best);
                    terms.iter().for_each(|&at| gradient[usize::from(at)] += error);
                }
                -(odds[*best] / total).log2()
            }
        }
    }
}
