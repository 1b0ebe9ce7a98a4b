//! Puzzles, one after another. Nothing here touches the saved game or the tally.

mod solving;

pub use solving::{Solving, Stage};

use super::{AnalysisBoard, Wanted};
use crate::ai::puzzles::PuzzleKind;
use crate::app::{
    Answer, BoardView, Change, Context, Control, Effect, Finish, Job, Label, Notice, Origin,
    PuzzleDelivery, PuzzleRequest, PuzzleSources, Screen, Transition, Verb,
};
use crate::exchange::{GameTree, Study};
use crate::game::{Game, Mark, MoveError, Variant};
use crate::settings::{Command, Settings, Step};

#[derive(Clone, Debug)]
pub struct Puzzles {
    pub view: BoardView,
    pub kind: PuzzleKind,
    /// `None` until they have been read from the disk.
    pub sources: Option<Box<PuzzleSources>>,
    /// `None` while the player waits for a puzzle.
    pub solving: Option<Box<Solving>>,
    /// The lengths that this board has of this kind, once it has turned out to lack one.
    pub lengths: Option<Vec<u8>>,
    /// The next puzzle, which is made while the player thinks.
    ahead: Option<Box<PuzzleDelivery>>,
    /// Where the puzzles of this visit came from.
    seen: Vec<Origin>,
    /// The player has just chosen a length, so no puzzle of another comes between.
    is_length_chosen: bool,
    seed: u64,
}

impl Puzzles {
    pub(super) fn open(context: &mut Context) -> Transition {
        let variant = context.settings.variant();
        context.effects.push(Effect::LoadPuzzleSources);
        context.notices.clear_warnings();
        Transition::to(Screen::Puzzles(Self {
            view: BoardView::new(Game::new(variant.start())),
            kind: PuzzleKind::Win,
            sources: None,
            solving: None,
            lengths: None,
            ahead: None,
            seen: Vec::new(),
            is_length_chosen: false,
            seed: context.new_games.next_seed(),
        }))
    }

    pub fn has_none(&self) -> bool {
        self.lengths.as_ref().is_some_and(Vec::is_empty)
    }

    /// Differs from one puzzle to the next.
    pub fn id(&self) -> u64 {
        self.seed.wrapping_add(self.seen.len() as u64)
    }

    /// The side that the player has.
    pub fn solver(&self) -> Option<Mark> {
        self.solving.as_ref().map(|solving| solving.puzzle.game.position().to_move())
    }

    pub(super) fn controls(&self, settings: &Settings) -> Vec<Control> {
        use Label::*;
        let change_kind = match self.kind {
            PuzzleKind::Win => SetDefences.hinted(5),
            PuzzleKind::Defend => SetWins.hinted(5),
        };
        let Some(solving) = &self.solving else { return vec![change_kind] };
        if solving.is_over() {
            return vec![
                NextPuzzle.hinted(9).on(&[Command::Select]),
                NextPuzzle.unhinted(),
                StepThrough.hinted(7),
                StepThrough.unhinted().on(&[Command::Undo, Command::Redo]),
                JumpToEnds.unhinted(),
                Scroll.unhinted(),
                Analyse.hinted(6),
                change_kind,
                ChangeLength.hinted(3),
            ];
        }
        vec![
            MoveCursor.unhinted(),
            if solving.has_missed() {
                Retry.hinted(9).with(Command::Select, Verb::Retry)
            } else {
                self.view.at_cursor(Place.hinted(9))
            },
            Retry.unhinted().with(Command::Undo, Verb::Retry).only_if(solving.has_missed()),
            self.view.by_digit(PlaceByDigit.unhinted(), settings),
            TypeMove.unhinted(),
            Hint.hinted(7),
            ShowSolution.hinted(6),
            NextPuzzle.hinted(5),
            change_kind,
            ChangeLength.hinted(3),
        ]
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        let view = &mut self.view;
        match (verb, &mut self.solving) {
            (Verb::Back, _) => {
                return Transition::to(Screen::menu_at(super::MenuItem::Puzzles));
            }
            (Verb::Next, _) => self.next_puzzle(context),
            (Verb::ChangeLevel(step), _) => self.step_length(step, context),
            (Verb::ChangeKind, _) => self.change_kind(context),
            (Verb::Analyse, Some(_)) => return self.analyse(context),
            (Verb::Retry, Some(solving)) => solving.retry(view),
            (Verb::Hint, Some(solving)) => {
                let finish = solving.hint(view);
                self.record(finish, context);
            }
            (Verb::ShowSolution, Some(solving)) => {
                let finish = solving.show(view);
                self.record(finish, context);
            }
            (Verb::Place(cell), Some(solving)) => match solving.try_move(cell, view) {
                Ok(finish) => self.record(finish, context),
                Err(why) => context.refuse_move(MoveError::Illegal(why)),
            },
            // The cursor stays on the refutation of a miss, and a hint stays until the next move.
            (Verb::PointAtCell(_), Some(solving)) if solving.has_missed() => {}
            (Verb::HideHint, _) | (_, None) => {}
            (verb, Some(_)) => return view.update(verb, context),
        }
        Transition::Stay
    }

    pub(super) fn wanted_jobs(&self, settings: &Settings) -> Vec<Job> {
        let judging =
            self.solving.as_ref().and_then(|solving| solving.wanted_job(&self.view, settings));
        let request = self
            .next_request()
            .filter(|request| self.ahead.as_ref().is_none_or(|ahead| ahead.request != *request));
        judging.into_iter().chain(request.map(Job::Puzzle)).collect()
    }

    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) {
        match (answer, &mut self.solving) {
            (Answer::Judgement(judgement), Some(solving)) => {
                let finish = solving.receive(judgement, &mut self.view);
                self.record(finish, context);
            }
            (Answer::Puzzle(made), solving) => {
                self.ahead = Some(made);
                if solving.is_none() {
                    self.next_puzzle(context);
                }
            }
            _ => {}
        }
    }

    fn variant(&self) -> Variant {
        self.view.position().variant()
    }

    /// What should come next, supposing that the puzzle on the board gets solved.
    fn next_request(&self) -> Option<PuzzleRequest> {
        if self.has_none() {
            return None;
        }
        let PuzzleSources { progress, games, today } = self.sources.as_deref()?;
        let variant = self.variant();
        let mut progress = progress.clone();
        if let Some(solving) = self.solving.as_ref().filter(|solving| !solving.is_over()) {
            progress.add(solving.attempt(solving.counts_as));
        }
        let wanted = progress.length(variant, self.kind);
        let nearest =
            self.lengths.iter().flatten().copied().min_by_key(|length| length.abs_diff(wanted));
        let mut request =
            PuzzleRequest::new(variant, self.kind, nearest.unwrap_or(wanted), self.id());
        // The puzzle of the day and those from the player's games are all wins.
        if self.kind == PuzzleKind::Defend {
            return Some(request);
        }
        let is_open = |origin| {
            !self.is_length_chosen
                && !self.seen.contains(&origin)
                && !progress.has_solved(variant, origin)
        };
        request.day =
            Some(*today).filter(|&day| is_open(Origin::Daily(day)) && self.lengths.is_none());
        // Missed wins take turns with the others.
        Some(if matches!(self.seen.last(), Some(Origin::Game(_))) {
            request
        } else {
            request.or_from_games(games, is_open)
        })
    }

    /// Leaves this puzzle, and shows the next if that is ready.
    fn next_puzzle(&mut self, context: &mut Context) {
        self.solving = None;
        let request = self.next_request();
        let Some(ahead) = self.ahead.take_if(|ahead| Some(&ahead.request) == request.as_ref())
        else {
            return;
        };
        let PuzzleDelivery { request, puzzle, lengths_instead } = *ahead;
        if let Some(lengths) = lengths_instead.or(puzzle.is_none().then(Vec::new)) {
            if !lengths.is_empty() {
                context.notices.show(Notice::NoSuchPuzzle(
                    self.kind,
                    request.moves,
                    lengths.clone(),
                ));
            }
            self.lengths = Some(lengths);
        }
        let (Some((puzzle, origin)), Some(sources)) = (puzzle, &self.sources) else { return };
        let counts_as = sources.progress.counts_as(request.variant, origin);
        self.view = BoardView::new(puzzle.game.clone());
        self.solving = Some(Box::new(Solving::new(puzzle, origin, counts_as)));
        self.seen.push(origin);
        self.is_length_chosen = false;
    }

    fn change_kind(&mut self, context: &mut Context) {
        self.kind = if self.kind == PuzzleKind::Win { PuzzleKind::Defend } else { PuzzleKind::Win };
        self.lengths = None;
        self.next_puzzle(context);
    }

    fn step_length(&mut self, step: Step, context: &mut Context) {
        let variant = self.variant();
        let all = Vec::from_iter(self.kind.lengths(variant));
        let (Some(sources), Some(solving)) = (&mut self.sources, &self.solving) else { return };
        match (step.next(&all, solving.puzzle.moves()), &self.lengths) {
            (Some(moves), Some(lengths)) if !lengths.contains(&moves) => {
                context.notices.show(Notice::NoSuchPuzzle(self.kind, moves, lengths.clone()));
            }
            (Some(moves), _) => {
                sources.progress.set_length(variant, self.kind, moves);
                self.is_length_chosen = true;
                self.next_puzzle(context);
            }
            (None, _) => {}
        }
    }

    fn analyse(&self, context: &mut Context) -> Transition {
        let mut game = self.view.game().clone();
        if let Some(solving) = &self.solving {
            game.go_to(solving.puzzle.game.plies());
        }
        let study = Study::new(GameTree::of(&game)).with_place_of(&game);
        let back = Box::new(Screen::Puzzles(self.clone()));
        AnalysisBoard::show(Wanted::Look(Box::new(study), back), context)
    }

    fn record(&mut self, finish: Option<Finish>, context: &mut Context) {
        if let (Some(finish), Some(solving), Some(sources)) =
            (finish, &self.solving, &mut self.sources)
        {
            sources.progress.add(solving.attempt(finish));
            context.dailies = Some(sources.progress.dailies(sources.today));
            context.effects.store(Change::RecordAttempt(solving.attempt(finish)));
        }
    }
}
