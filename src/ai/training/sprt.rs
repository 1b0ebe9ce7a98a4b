//! A sequential probability ratio test: whether one version is stronger than another, in no more
//! games than it takes to tell.

use std::fmt;

/// The logarithm of 19, which makes a wrong verdict either way as rare as one in twenty.
const BOUND: f64 = 2.944;
/// Fewer pairs say too little about their variance.
const LEAST_PAIRS: f64 = 20.0;

/// Weighs "no stronger" against "stronger by `gain` Elo". It counts pairs of games from one
/// opening, which vary much less than single games.
pub struct Sprt {
    gain: f64,
    pairs: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Sprt {
    pub fn new(gain: f64) -> Self {
        Self { gain, pairs: 0.0, sum: 0.0, sum_of_squares: 0.0 }
    }

    /// Takes the mean points of a pair.
    pub fn add(&mut self, points: f32) {
        self.pairs += 1.0;
        self.sum += f64::from(points);
        self.sum_of_squares += f64::from(points * points);
    }

    /// `None` while it needs more games.
    pub fn is_stronger(&self) -> Option<bool> {
        let ratio = self.log_likelihood_ratio();
        (self.pairs >= LEAST_PAIRS && ratio.abs() >= BOUND).then_some(ratio > 0.0)
    }

    /// The mean points, and their variance as an estimate.
    fn mean(&self) -> (f64, f64) {
        let mean = self.sum / self.pairs;
        (mean, (self.sum_of_squares / self.pairs - mean * mean) / self.pairs)
    }

    fn log_likelihood_ratio(&self) -> f64 {
        let (mean, variance) = self.mean();
        let (level, stronger) = (0.5, 1.0 / (1.0 + 10f64.powf(-self.gain / 400.0)));
        (stronger - level) * (2.0 * mean - level - stronger) / (2.0 * variance)
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, variance) = self.mean();
        let elo = |points: f64| 400.0 * (points / (1.0 - points)).log10();
        let (games, error) = (2.0 * self.pairs, elo(mean + variance.sqrt()) - elo(mean));
        let verdict = match self.is_stronger() {
            Some(true) => "stronger",
            Some(false) => "no stronger",
            None => "undecided",
        };
        write!(f, "{games} games: {:+.0} ± {error:.0} Elo, {verdict}", elo(mean))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdict on pairs that repeat these points, and how many it took.
    fn verdict(points: &[f32]) -> (bool, usize) {
        let mut test = Sprt::new(20.0);
        let mut pairs = points.iter().cycle().zip(1..);
        let add = |(&points, count)| {
            test.add(points);
            Some((test.is_stronger()?, count))
        };
        pairs.find_map(add).unwrap()
    }

    #[test]
    fn the_plainer_the_difference_the_sooner_it_ends() {
        let [far_ahead, ahead, level, behind] =
            [&[1.0, 0.5][..], &[1.0, 0.0, 0.75, 0.5], &[1.0, 0.0, 0.5], &[0.0, 0.5]].map(verdict);
        assert_eq!([far_ahead.0, ahead.0, level.0, behind.0], [true, true, false, false]);
        assert!(far_ahead.1 < ahead.1 && behind.1 < level.1);
    }

    #[test]
    fn two_thirds_of_the_points_are_120_elo() {
        let mut test = Sprt::new(20.0);
        [1.0, 0.5, 0.5].into_iter().for_each(|points| test.add(points));
        assert!(test.to_string().starts_with("6 games: +120 ± "), "{test}");
    }
}
