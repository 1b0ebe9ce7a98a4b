//! Puzzles, one after another. Nothing here touches the saved game or the tally.

mod solving;

pub use solving::{Solving, Stage};

use super::Analysis;
use crate::ai::puzzles::LENGTHS;
use crate::app::{
    Action, Answer, Context, Effect, Finish, Job, Notice, Origin, Overlay, Prompt, PuzzleDelivery,
    PuzzleRequest, PuzzleSources, Round, Screen, Seats, Transition,
};
use crate::game::{Game, Variant};
use crate::settings::{Command, Settings, Step};

#[derive(Clone, Debug)]
pub struct Puzzles {
    pub round: Round,
    /// `None` until they have been read.
    pub sources: Option<Box<PuzzleSources>>,
    /// `None` while the player waits for one.
    pub solving: Option<Box<Solving>>,
    /// Once a length could not be had, those that can.
    pub lengths: Option<Vec<u8>>,
    /// The next one, made while the player thinks.
    ahead: Option<Box<(PuzzleRequest, PuzzleDelivery)>>,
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
            round: context.new_games.deal_uncounted(Game::new(variant.start()), Seats::TWO_PLAYERS),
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

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        use Command::*;
        let is_over = self.solving.as_ref().is_some_and(|solving| solving.is_over());
        match action {
            Action::PuzzleSources(sources) => _ = self.sources.get_or_insert(sources),
            Action::Command(Back) => return Transition::to(Screen::menu()),
            Action::Command(NewGame) => self.go_on(context),
            Action::Command(Select) if is_over => self.go_on(context),
            Action::Command(LevelUp) => self.step_length(Step::Forward, context),
            Action::Command(LevelDown) => self.step_length(Step::Back, context),
            Action::Command(PlayOn) if is_over => return self.analyse(context),
            Action::Command(Undo) if is_over => {
                self.round.view.browse(Action::Command(Left), &mut context.notices)
            }
            Action::Command(Values | Hint) if is_over => {}
            action if is_over => self.round.view.browse(action, &mut context.notices),
            action => return self.solve(action, context),
        }
        Transition::Stay
    }

    pub(super) fn wanted_jobs(&self, settings: &Settings) -> Vec<Job> {
        let judging =
            self.solving.as_ref().and_then(|it| it.wanted_job(&self.round.view, settings));
        let order =
            self.order().filter(|order| self.ahead.as_ref().is_none_or(|ahead| ahead.0 != *order));
        judging.into_iter().chain(order.map(Job::Puzzle)).collect()
    }

    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) {
        match (answer, &mut self.solving) {
            (Answer::Judgement(judgement), Some(solving)) => {
                let finish = solving.receive(judgement, &mut self.round.view);
                self.record(finish, context);
            }
            (Answer::Puzzle(made), solving) => {
                self.ahead = Some(made);
                if solving.is_none() {
                    self.go_on(context);
                }
            }
            _ => {}
        }
    }

    fn solve(&mut self, action: Action, context: &mut Context) -> Transition {
        use Command::*;
        let (Some(solving), view) = (&mut self.solving, &mut self.round.view) else {
            return Transition::Stay;
        };
        match (view.cell_for(&action, &context.settings), action) {
            (_, Action::Command(Select | Undo)) if solving.has_missed() => solving.retry(view),
            (Some(_), _) if solving.stage == Stage::Judging => {}
            (Some(cell), _) => {
                solving.retry(view);
                if let Err(error) = cell.and_then(|cell| solving.try_move(cell, view)) {
                    context.notices.show(Notice::BadMove(error, context.settings.first_row));
                }
            }
            (_, Action::Type(text)) => {
                return Transition::Open(Overlay::Prompt(Prompt::new(&text)));
            }
            (_, Action::Command(TypeMove)) => {
                return Transition::Open(Overlay::Prompt(Prompt::default()));
            }
            (_, Action::Command(Hint)) => {
                let finish = solving.hint(view);
                self.record(finish, context);
            }
            (_, Action::Command(Values)) => {
                let finish = solving.show(view);
                self.record(finish, context);
            }
            (_, Action::Command(way)) => view.move_cursor(way),
            (_, Action::PointAtCell(cell)) if !solving.has_missed() => view.point_at(cell),
            _ => {}
        }
        Transition::Stay
    }

    fn kind(&self) -> Variant {
        self.round.position().variant()
    }

    /// What should come next, if the puzzle on the board goes as it promises to.
    fn order(&self) -> Option<PuzzleRequest> {
        let PuzzleSources { progress, games, today } =
            self.sources.as_deref().filter(|_| !self.has_none())?;
        let (variant, mut progress) = (self.kind(), progress.clone());
        self.solving
            .iter()
            .filter(|it| !it.is_over())
            .for_each(|it| progress.add(it.attempt(it.prospect)));
        let wanted = progress.length(variant);
        let nearest =
            self.lengths.iter().flatten().copied().min_by_key(|length| length.abs_diff(wanted));
        let seed = self.seed.wrapping_add(self.seen.len() as u64);
        let mut order = PuzzleRequest::new(variant, nearest.unwrap_or(wanted), seed);
        let is_open = |origin| {
            !self.is_length_chosen
                && !self.seen.contains(&origin)
                && !progress.has_solved(variant, origin)
        };
        order.day =
            Some(*today).filter(|&day| is_open(Origin::Daily(day)) && self.lengths.is_none());
        // Missed wins take turns with the others.
        Some(if matches!(self.seen.last(), Some(Origin::Game(_))) {
            order
        } else {
            order.or_from_games(games, is_open)
        })
    }

    /// Leaves this puzzle, and shows the next if that is ready.
    fn go_on(&mut self, context: &mut Context) {
        self.solving = None;
        let order = self.order();
        let Some(ahead) = self.ahead.take_if(|ahead| Some(&ahead.0) == order.as_ref()) else {
            return;
        };
        let (order, PuzzleDelivery { puzzle, lengths_instead }) = *ahead;
        if let Some(lengths) = lengths_instead.or(puzzle.is_none().then(Vec::new)) {
            if !lengths.is_empty() {
                context.notices.show(Notice::NoSuchPuzzle(order.moves, lengths.clone()));
            }
            self.lengths = Some(lengths);
        }
        let (Some((puzzle, origin)), Some(sources)) = (puzzle, &self.sources) else { return };
        let prospect = sources.progress.prospect(order.variant, origin);
        let seats =
            Seats::against_computer(puzzle.game.position().to_move(), context.settings.difficulty);
        self.round = context.new_games.deal_uncounted(puzzle.game.clone(), seats);
        self.seen.push(origin);
        (self.solving, self.is_length_chosen) =
            (Some(Box::new(Solving::new(puzzle, origin, prospect))), false);
    }

    fn step_length(&mut self, step: Step, context: &mut Context) {
        let (variant, all) = (self.kind(), Vec::from_iter(LENGTHS));
        let (Some(sources), Some(solving)) = (&mut self.sources, &self.solving) else { return };
        match (step.next(&all, solving.puzzle.moves()), &self.lengths) {
            (Some(moves), Some(lengths)) if !lengths.contains(&moves) => {
                context.notices.show(Notice::NoSuchPuzzle(moves, lengths.clone()));
            }
            (Some(moves), _) => {
                sources.progress.set_length(variant, moves);
                self.is_length_chosen = true;
                self.go_on(context);
            }
            (None, _) => {}
        }
    }

    fn analyse(&self, context: &mut Context) -> Transition {
        let mut game = self.round.game().clone();
        self.solving.iter().for_each(|solving| game.go_to(solving.puzzle.game.plies()));
        let back = Some(Box::new(Screen::Puzzles(self.clone())));
        Transition::to(Screen::Analysis(Analysis { back, ..Analysis::new(game, context) }))
    }

    fn record(&mut self, finish: Option<Finish>, context: &mut Context) {
        if let (Some(finish), Some(solving), Some(sources)) =
            (finish, &self.solving, &mut self.sources)
        {
            sources.progress.add(solving.attempt(finish));
            context.effects.push(Effect::RecordAttempt(solving.attempt(finish)));
        }
    }
}
