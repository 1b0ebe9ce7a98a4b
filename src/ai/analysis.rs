//! What the engine has found out about a position. Proof and estimate never mix.

use std::cmp::Reverse;
use std::f32::consts::LN_2;

use crate::game::{Cell, Fate, Mark, Outcome, Position};

/// Expected points from 0 to 1, with a draw as a half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Chance {
    ten_thousandths: u16,
}

impl Chance {
    const WHOLE: u16 = 10_000;

    pub fn of(fate: Fate) -> Self {
        match fate {
            Fate::Loss => Self { ten_thousandths: 0 },
            Fate::Draw => Self { ten_thousandths: Self::WHOLE / 2 },
            Fate::Win => Self { ten_thousandths: Self::WHOLE },
        }
    }

    /// Never 0 or 1, which only a proof gives.
    pub fn estimated(points: f32) -> Self {
        let ten_thousandths = (points * f32::from(Self::WHOLE)).round() as u16;
        Self { ten_thousandths: ten_thousandths.clamp(1, Self::WHOLE - 1) }
    }

    pub fn from_log_odds(bits: f32) -> Self {
        Self::estimated(Self::points_for(bits))
    }

    /// The logistic function of log-odds in bits.
    ///
    /// The system's `exp2` may round differently from one machine to the next, and a seed must
    /// repeat a game on all of them. So the odds come from a series, squared again and again.
    pub(super) fn points_for(bits: f32) -> f32 {
        const SQUARINGS: u32 = 4;
        const BEYOND_DOUBT: f32 = 20.0;
        let x = bits.clamp(-BEYOND_DOUBT, BEYOND_DOUBT) * (LN_2 / (1 << SQUARINGS) as f32);
        let root = 1.0 + x * (1.0 + x * (1.0 / 2.0 + x * (1.0 / 6.0)));
        let odds = (0..SQUARINGS).fold(root, |odds, _| odds * odds);
        odds / (1.0 + odds)
    }

    /// An estimate with its odds raised to a power, which is rounded to eighths: square roots
    /// come out alike on every machine, and other powers need not.
    pub(super) fn with_odds_raised_to(self, power: f32) -> Self {
        let eighths = (8.0 * power).round() as usize;
        let root = (self.points() / (1.0 - self.points())).sqrt().sqrt().sqrt();
        let odds: f32 = std::iter::repeat_n(root, eighths).product();
        Self::estimated(odds / (1.0 + odds))
    }

    /// From 1 to 99, since an estimate must not read as a certainty.
    pub fn percent(self) -> u16 {
        ((self.ten_thousandths + 50) / 100).clamp(1, 99)
    }

    pub fn points(self) -> f32 {
        f32::from(self.ten_thousandths) / f32::from(Self::WHOLE)
    }
}

/// A proven result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub outcome: Outcome,
    /// The moves left when the winner hurries and the loser stalls, where that is proven too.
    pub plies: Option<u16>,
}

impl Value {
    /// The value of the move that leads to a position with this value.
    pub fn of_move(self) -> Self {
        Self { plies: self.plies.map(|plies| plies + 1), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Proven(Value),
    /// For the player who makes the move.
    Estimated(Chance),
    /// No search has judged the move.
    Unknown,
}

impl Verdict {
    pub fn proven(self) -> Option<Value> {
        match self {
            Self::Proven(value) => Some(value),
            Self::Estimated(_) | Self::Unknown => None,
        }
    }

    pub fn estimate(self) -> Option<Chance> {
        match self {
            Self::Estimated(chance) => Some(chance),
            Self::Proven(_) | Self::Unknown => None,
        }
    }

    /// What the move is proven to bring its player.
    pub fn fate(self, mover: Mark) -> Option<Fate> {
        self.proven().map(|value| value.outcome.fate_of(mover))
    }

    pub fn is_proven_loss(self, mover: Mark) -> bool {
        self.fate(mover) == Some(Fate::Loss)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Candidate {
    pub cell: Cell,
    pub verdict: Verdict,
    /// The play that is expected, from `cell` on. It may stop short of the end.
    pub line: Vec<Cell>,
}

impl Candidate {
    pub(super) fn new(cell: Cell, verdict: Verdict) -> Self {
        Self { cell, verdict, line: vec![cell] }
    }
}

/// The engine's answer. Whoever reads it can show it as it stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Analysis {
    /// The position's own result, once that is proven.
    pub value: Option<Value>,
    /// Best first, and none better than the position. A finished analysis of an unfinished
    /// position has at least one.
    pub candidates: Vec<Candidate>,
    /// How far the search for its estimates came.
    pub depth: u16,
    /// A move that is listed only since it was played.
    unranked: Option<Cell>,
    mover: Mark,
    legal_moves: usize,
}

impl Analysis {
    pub(super) fn new(position: &Position) -> Self {
        let (mover, legal_moves) = (position.to_move(), position.legal_cells().len());
        Self { value: None, candidates: Vec::new(), depth: 0, unranked: None, mover, legal_moves }
    }

    pub fn best(&self) -> Option<&Candidate> {
        self.candidates.first()
    }

    /// The best move, and those with the same verdict.
    pub fn ties(&self) -> Vec<Cell> {
        let best = self.best().map(|best| best.verdict);
        let ties = self.candidates.iter().take_while(|other| Some(other.verdict) == best);
        ties.map(|candidate| candidate.cell).collect()
    }

    /// The candidates that a player might choose: none that is proven to lose, unless all moves do.
    pub fn contenders(&self) -> &[Candidate] {
        let is_lost = self.fate() == Some(Fate::Loss);
        let is_open = |it: &Candidate| is_lost || !it.verdict.is_proven_loss(self.mover);
        match &self.candidates[..self.candidates.partition_point(is_open)] {
            // Any number of moves that are not listed may be better than that one.
            [ranked @ .., last] if !ranked.is_empty() && self.unranked == Some(last.cell) => ranked,
            all => all,
        }
    }

    pub fn lists_every_move(&self) -> bool {
        self.candidates.len() == self.legal_moves
    }

    pub fn verdict(&self, cell: Cell) -> Option<Verdict> {
        self.candidates.iter().find(|candidate| candidate.cell == cell).map(|found| found.verdict)
    }

    pub fn has_estimates(&self) -> bool {
        self.candidates.iter().any(|candidate| candidate.verdict.estimate().is_some())
    }

    /// What the position is proven to bring the mover.
    pub fn fate(&self) -> Option<Fate> {
        self.value.map(|value| value.outcome.fate_of(self.mover))
    }

    /// The position's value, and moves that keep it. They come before others that are as good.
    pub(super) fn set_value(&mut self, value: Value, best: Vec<Candidate>) {
        self.value = Some(value);
        self.candidates.retain(|old| best.iter().all(|new| new.cell != old.cell));
        self.candidates.splice(..0, best);
        self.sort();
    }

    /// One move's value. A win settles the position, and so does the last of all its moves.
    pub(super) fn add_proof(&mut self, cell: Cell, value: Value) {
        self.candidates.retain(|old| old.cell != cell);
        self.candidates.push(Candidate::new(cell, Verdict::Proven(value)));
        self.sort();
        self.value = self.value.or_else(|| self.value_from_moves());
    }

    /// Takes a move's verdict from the analysis of the position that it leads to, which has looked
    /// further down that line. A proof is kept.
    pub(super) fn revise(&mut self, cell: Cell, after: &Self) {
        if self.verdict(cell).and_then(Verdict::proven).is_some() {
            return;
        }
        let verdict = match (after.value, after.chance()) {
            (Some(value), _) => Verdict::Proven(value.of_move()),
            (None, Some(chance)) => Verdict::Estimated(Chance::estimated(1.0 - chance.points())),
            (None, None) => return,
        };
        if self.verdict(cell).is_none() {
            self.unranked = Some(cell);
        }
        let reply = after.best().map_or(&[][..], |best| &best.line);
        self.candidates.retain(|old| old.cell != cell);
        self.candidates.push(Candidate { cell, verdict, line: [&[cell], reply].concat() });
        self.sort();
        self.value = self.value.or_else(|| self.value_from_moves());
    }

    pub(super) fn forget_estimates(&mut self, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            self.candidates.retain(|old| old.cell != cell || old.verdict.proven().is_some());
        }
    }

    /// Whether this comes from a search that has begun again, and has yet to catch up.
    pub(super) fn lags_behind(&self, earlier: &Self) -> bool {
        self.value.is_none() && self.depth < earlier.depth
    }

    /// Takes in another search of the same position. The deeper estimates count, no proof is lost,
    /// and a proven best move stays first among those that are as good.
    pub fn absorb(&mut self, newer: &Self) {
        if newer.lags_behind(self) {
            return self.add_proofs_of(newer);
        }
        let earlier = std::mem::replace(self, newer.clone());
        self.add_proofs_of(&earlier);
        if earlier.value.is_some()
            && let Some(best) = earlier.best()
            && let Some(at) = self.candidates.iter().position(|other| other.cell == best.cell)
        {
            self.candidates[..=at].rotate_right(1);
            self.sort();
        }
    }

    /// Adds what another search of the same position has proven, where that is news.
    pub fn add_proofs_of(&mut self, other: &Self) {
        // A proof with a length says more than one without, which says more than none.
        let precision = |value: Option<Value>| value.map(|value| value.plies.is_some());
        let detail = |of: &Candidate| {
            let value = of.verdict.proven();
            // A line that has been traced is not given up for a length that still lacks one.
            (value.is_some() && of.line.len() > 1, precision(value), of.line.len())
        };
        for proven in other.candidates.iter().filter(|each| each.verdict.proven().is_some()) {
            match self.candidates.iter_mut().find(|own| own.cell == proven.cell) {
                Some(own) if detail(proven) > detail(own) => own.clone_from(proven),
                Some(_) => {}
                None => self.candidates.push(proven.clone()),
            }
        }
        if precision(other.value) > precision(self.value) {
            self.value = other.value;
            self.spread_loss([]);
        }
        self.sort();
    }

    /// The mover's chance with the best move, as an estimate: others may be unproven.
    pub fn chance(&self) -> Option<Chance> {
        let verdict = self.best()?.verdict;
        let chance = verdict.estimate().or(verdict.fate(self.mover).map(Chance::of))?;
        Some(Chance::estimated(chance.points()))
    }

    fn value_from_moves(&self) -> Option<Value> {
        let proven = || self.candidates.iter().filter_map(|candidate| candidate.verdict.proven());
        let best = proven().next()?;
        let is_complete = proven().count() == self.legal_moves;
        // The best length is known only if no move with the same outcome lacks one.
        let has_every_length = proven().all(|it| it.outcome != best.outcome || it.plies.is_some());
        let plies = best.plies.filter(|_| is_complete && has_every_length);
        (is_complete || best.outcome == Outcome::Won(self.mover)).then_some(Value { plies, ..best })
    }

    /// Replaces all unproven moves. An estimate for a move that has a proof is dropped.
    pub(super) fn set_estimates(&mut self, mut estimates: Vec<Candidate>) {
        // A search that is cut short may have lost the tail of a line that still stands.
        for new in &mut estimates {
            if let Some(old) = self.candidates.iter().find(|old| old.line.starts_with(&new.line)) {
                new.line.clone_from(&old.line);
            }
        }
        self.candidates.retain(|old| old.verdict.proven().is_some());
        estimates.retain(|new| self.verdict(new.cell).is_none());
        self.candidates.extend(estimates);
        self.sort();
    }

    /// If the position is lost, so is every move: marks the listed ones so, and adds `cells`.
    pub(super) fn spread_loss(&mut self, cells: impl IntoIterator<Item = Cell>) {
        if self.fate() != Some(Fate::Loss) {
            return;
        }
        let lost = Verdict::Proven(Value { outcome: Outcome::Won(!self.mover), plies: None });
        let unlisted: Vec<Cell> =
            cells.into_iter().filter(|&cell| self.verdict(cell).is_none()).collect();
        self.candidates.extend(unlisted.into_iter().map(|cell| Candidate::new(cell, lost)));
        for candidate in self.candidates.iter_mut().filter(|each| each.verdict.proven().is_none()) {
            candidate.verdict = lost;
        }
        self.sort();
    }

    /// No move is better than its position.
    fn cap_estimates(&mut self) {
        let Some(fate) = self.fate() else { return };
        for candidate in &mut self.candidates {
            if let Verdict::Estimated(chance) = &mut candidate.verdict {
                *chance = Chance::of(fate).min(*chance);
            }
        }
    }

    /// A proof outranks an estimate of the same chance. A move that is unknown comes just before
    /// those that are proven to lose.
    fn sort(&mut self) {
        self.cap_estimates();
        let unknown = Chance::estimated(0.0).min(Chance::of(self.fate().unwrap_or(Fate::Win)));
        let (mover, longest) = (self.mover, self.value.and_then(|value| value.plies));
        self.candidates.sort_by_key(|candidate| match candidate.verdict {
            Verdict::Unknown => Reverse((unknown, false, 0)),
            Verdict::Estimated(chance) => Reverse((chance, false, 0)),
            Verdict::Proven(Value { outcome, plies }) => {
                let fate = outcome.fate_of(mover);
                let pace = match fate {
                    Fate::Win => -i32::from(plies.unwrap_or(u16::MAX)),
                    Fate::Draw => 0,
                    Fate::Loss => plies.or(longest).unwrap_or(u16::MAX).into(),
                };
                Reverse((Chance::of(fate), true, pace))
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, cells, position};

    fn won(mark: Mark, plies: u16) -> Value {
        Value { outcome: Outcome::Won(mark), plies: Some(plies) }
    }

    /// X has two legal moves, and these are proven.
    fn after_proofs(values: &[Value]) -> Analysis {
        let mut analysis = Analysis { legal_moves: 2, ..Analysis::new(&position("")) };
        for (cell, &value) in cells("a1 b1").into_iter().zip(values) {
            analysis.add_proof(cell, value);
        }
        analysis
    }

    #[test]
    fn a_lost_move_contends_only_when_every_move_is_lost() {
        let contenders = |values: &[Value]| after_proofs(values).contenders().len();
        assert_eq!(contenders(&[won(Mark::O, 2)]), 0);
        assert_eq!(contenders(&[won(Mark::O, 2), won(Mark::X, 3)]), 1);
        assert_eq!(contenders(&[won(Mark::O, 2), won(Mark::O, 4)]), 2);
    }

    #[test]
    fn the_values_of_the_moves_settle_a_position_only_when_they_decide_it() {
        let lost = after_proofs(&[won(Mark::O, 2), won(Mark::O, 4)]);
        assert_eq!((lost.value, lost.ties()), (Some(won(Mark::O, 4)), cells("b1")));
        let a_shorter_win_may_exist = Value { plies: None, ..won(Mark::X, 5) };
        assert_eq!(after_proofs(&[won(Mark::X, 5)]).value, Some(a_shorter_win_may_exist));
        assert_eq!(after_proofs(&[won(Mark::O, 2)]).value, None);
    }

    #[test]
    fn log_odds_become_points_by_the_logistic_function() {
        for bits in (-300..=300).map(|tenths| tenths as f32 / 10.0) {
            let exact = 1.0 / (1.0 + (-bits).exp2());
            assert!((Chance::points_for(bits) - exact).abs() < 1e-4, "{bits}");
        }
    }

    #[test]
    fn raising_the_odds_treats_both_sides_alike_and_never_gives_a_certainty() {
        let raised = |points, power| Chance::estimated(points).with_odds_raised_to(power);
        // Odds of 4 to 1 become 8 to 1, and 16 to 1 do too.
        assert_eq!([0.2, 0.5, 0.8].map(|points| raised(points, 1.5).percent()), [11, 50, 89]);
        assert_eq!(raised(16.0 / 17.0, 0.75).percent(), 89);
        // 2 to 1, as the eighth root of 256 to 1.
        assert_eq!(raised(256.0 / 257.0, 0.125).percent(), 67);
        assert!(
            raised(1.0, 1.5) < Chance::of(Fate::Win) && raised(0.0, 1.5) > Chance::of(Fate::Loss)
        );
    }

    #[test]
    fn no_estimate_outranks_the_move_that_holds_a_proven_draw() {
        let (mut analysis, draw) =
            (Analysis::new(&position("")), Value { outcome: Outcome::Draw, plies: None });
        analysis.set_value(draw, vec![Candidate::new(cell("b2"), Verdict::Proven(draw))]);
        analysis.set_estimates(vec![Candidate::new(
            cell("a1"),
            Verdict::Estimated(Chance::estimated(0.9)),
        )]);
        assert_eq!(analysis.ties(), cells("b2"));
        assert_eq!(analysis.verdict(cell("a1")), Some(Verdict::Estimated(Chance::of(Fate::Draw))));
    }
}
