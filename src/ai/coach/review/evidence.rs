//! The one store of what the engine has found in a game, and the searches that fill it.

use crate::ai::coach::is_mostly_proven;
use crate::ai::schedule::review as schedule;
use crate::ai::{Analysis, Budget, Engine, Moves, Priority, Request, Value};
use crate::game::{Board, Cell, Fate, Game, Position};

/// Enough to hold a better move when the played one is among them and another fails its check.
const RANKED_MOVES: usize = 3;

/// How far a position has been searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Glance,
    Look,
    Check,
    /// A study that is under way or was broken off, and has come as deep as what it replaces.
    PartOfAStudy,
    /// The long search for the values of a position that the player dwells on.
    Study,
}

impl Depth {
    pub fn nodes(self, board: Board) -> u64 {
        match self {
            Self::Glance => schedule::NODES_FOR_A_GLANCE,
            _ if is_mostly_proven(board) => schedule::NODES_FOR_A_PROOF,
            Self::Look => schedule::NODES_FOR_A_LOOK,
            Self::Check | Self::PartOfAStudy | Self::Study => schedule::NODES_FOR_A_CHECK,
        }
    }
}

/// The position after so many moves of the game, and then after `instead` if that is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subject {
    pub plies: usize,
    pub instead: Option<Cell>,
}

impl Subject {
    pub fn in_the_game(plies: usize) -> Self {
        Self { plies, instead: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    pub game: Game,
    /// For each position, by the number of moves before it.
    findings: Vec<Finding>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Finding {
    analysis: Option<Analysis>,
    depth: Option<Depth>,
    /// The solver has had its own turn at it.
    is_settled: bool,
    /// Moves that were not played, each with the analysis of the position that it leads to.
    alternatives: Vec<(Cell, Analysis)>,
}

impl Evidence {
    pub fn new(game: &Game) -> Self {
        let positions = game.plies() + 1;
        let mut evidence =
            Self { game: game.clone(), findings: vec![Finding::default(); positions] };
        if let Some(outcome) = game.outcome() {
            let mut end = Analysis::new(game.position());
            end.set_value(Value { outcome, plies: None }, Vec::new());
            evidence.add(Subject::in_the_game(game.plies()), Depth::Study, end);
        }
        evidence
    }

    /// Searches each subject by itself, so that the order and the threads make no difference.
    /// Returns whether any search came to its end.
    pub fn gather(&mut self, subjects: &[Subject], depth: Depth, budget: &mut Budget) -> bool {
        let known = self.analyses();
        let task = |&subject: &Subject| {
            let position = *self.game.after(subject.plies);
            let is_proven = known[subject.plies].as_ref().is_some_and(|it| it.value.is_some());
            match subject.instead {
                Some(cell) => Some((subject, position.play(cell).ok()?, false)),
                None => Some((subject, position, is_proven)),
            }
        };
        let (tasks, mut has_found) = (Vec::from_iter(subjects.iter().filter_map(task)), false);
        budget.in_parallel(
            &tasks,
            depth.nodes(self.game.position().board()),
            |(_, position, is_proven), budget| search(position, *is_proven, budget),
            |&(subject, ..), analysis| {
                if let Some(analysis) = analysis {
                    self.add(subject, depth, analysis);
                    has_found = true;
                }
            },
        );
        has_found
    }

    /// Gives the solver a turn at those of these positions that have had none. Returns whether it
    /// proved any.
    pub fn settle(&mut self, mut positions: Vec<usize>, nodes: u64, budget: &mut Budget) -> bool {
        positions.retain(|&plies| !std::mem::replace(&mut self.findings[plies].is_settled, true));
        let (game, mut has_proven) = (&self.game, false);
        budget.in_parallel(
            &positions,
            nodes,
            |&plies, budget| search(game.after(plies), true, budget),
            |&plies, analysis| {
                if let Some(proof) = analysis.filter(|it| it.value.is_some()) {
                    self.findings[plies].analysis = Some(proof);
                    has_proven = true;
                }
            },
        );
        has_proven
    }

    /// An estimate never replaces a proof.
    fn add(&mut self, subject: Subject, depth: Depth, analysis: Analysis) {
        let finding = &mut self.findings[subject.plies];
        if let Some(cell) = subject.instead {
            return finding.alternatives.push((cell, analysis));
        }
        finding.depth = Some(depth);
        finding.alternatives.retain(|(_, after)| after.value.is_some());
        match &mut finding.analysis {
            Some(old) if old.value.is_some() && analysis.value.is_some() => old.absorb(&analysis),
            Some(old) if old.value.is_some() => {}
            old => *old = Some(analysis),
        }
    }

    /// Takes in a study, as far as it has come.
    pub fn absorb(&mut self, plies: usize, found: &Analysis, is_final: bool) {
        let finding = &mut self.findings[plies];
        let analysis = finding.analysis.get_or_insert_with(|| found.clone());
        if !found.lags_behind(analysis) {
            finding.depth = finding.depth.max(Some(Depth::PartOfAStudy));
            finding.alternatives.retain(|(_, after)| after.value.is_some());
        }
        analysis.absorb(found);
        if is_final {
            finding.depth = Some(Depth::Study);
        }
    }

    pub fn has(&self, subject: Subject, depth: Depth) -> bool {
        let finding = &self.findings[subject.plies];
        match subject.instead {
            None => finding.depth >= Some(depth),
            Some(cell) => {
                finding.depth > Some(depth)
                    || finding.alternatives.iter().any(|(it, _)| *it == cell)
            }
        }
    }

    /// The analysis of each position, made to agree with its neighbours: a move is worth what the
    /// position after it is. So the engine's own choice is never blamed for what it did not foresee.
    pub fn analyses(&self) -> Vec<Option<Analysis>> {
        let mut all = Vec::from_iter(self.findings.iter().map(|it| it.analysis.clone()));
        let moves = Vec::from_iter(self.game.played());
        for (plies, played) in moves.iter().enumerate().rev() {
            let [Some(analysis), next, ..] = &mut all[plies..] else { continue };
            for (cell, after) in &self.findings[plies].alternatives {
                analysis.revise(*cell, after);
            }
            if let Some(next) = next {
                let mirrors = self.game.after(plies).equivalent_cells(played.cell);
                analysis.forget_estimates(mirrors.into_iter().filter(|&it| it != played.cell));
                analysis.revise(played.cell, next);
            }
        }
        // Every move out of a lost position loses.
        for plies in 0..moves.len() {
            if let [Some(lost), Some(next), ..] = &mut all[plies..]
                && lost.fate() == Some(Fate::Loss)
            {
                next.value = next.value.or(lost.value.map(|value| Value { plies: None, ..value }));
            }
        }
        all
    }
}

/// `None` if the clock or the cancel flag cut it short, since it would then not repeat.
pub fn search(position: &Position, is_proven: bool, budget: &mut Budget) -> Option<Analysis> {
    // With nothing to spend, the engine would only name a move.
    budget.spend().ok()?;
    let expects_proof = is_proven || is_mostly_proven(position.board());
    let priority = if expects_proof { Priority::Proof } else { Priority::Play };
    let request = Request::new(Moves::ToPlay(RANKED_MOVES), priority).with_whole_line();
    let analysis = Engine::default().analyse(position, request, budget, |_| {});
    (!budget.is_stopped()).then_some(analysis)
}
