//! The state machine. Its spine is Menu → Playing → GameOver, and the other [`Screen`]s branch off
//! that. It has no I/O, no clock and no drawing.
//!
//! [`App::update`] takes an [`Action`] and returns [`Effect`]s for the front end to carry out.
//! `App` itself only routes: the action goes to the overlay or the screen, which may change
//! itself and the [`Context`], and answers with a [`Transition`].

mod action;
mod board_view;
mod context;
mod controls;
mod desk;
mod job;
mod new_games;
mod notice;
mod outbox;
mod overlays;
mod pending_column;
mod puzzle_progress;
mod results;
mod round;
mod running_jobs;
mod save_slot;
mod screens;
mod seats;
mod swap2;

pub use action::{Action, Change, Effect, Shelf, Ticket};
pub use board_view::{Advice, BoardView};
pub use controls::{Control, ScreenControls, Verb};
pub use job::{Answer, Job, Lane};
pub use new_games::NewGames;
pub use notice::Notice;
pub use overlays::{
    Export, GameList, Listing, MOST_CHARACTERS, Overlay, Prompt, Purpose, Question, Row, Section,
    StatisticsPage,
};
pub use puzzle_progress::{
    Attempt, Finish, Origin, PuzzleDelivery, PuzzleGroup, PuzzleProgress, PuzzleRequest,
    PuzzleScore, PuzzleScores, PuzzleSources,
};
pub use results::{Group, Ladder, Score, Statistics, Streak, Tally};
pub use round::{FinishedGame, Round, SavedGame, Scoring};
pub use screens::{
    AnalysisBoard, Arrival, GameOver, Learning, Menu, MenuItem, MenuRow, MoveSigns, Pace, Playing,
    Progress, Puzzles, Screen, Solving, Stage, Swapping, Watching,
};
pub use seats::Seats;
pub use swap2::Swap2;

use crate::ai::Difficulty;
use crate::exchange::Study;
use crate::game::{Position, Variant};
use crate::settings::{Command, Field, FileError, Settings, Step};
use action::{Effects, Transition};
use context::Context;
use desk::Desk;
use notice::Notices;
use outbox::Outbox;
use pending_column::PendingColumn;
use running_jobs::RunningJobs;
use save_slot::SaveSlot;
use screens::Wanted;

#[derive(Clone, Debug)]
pub struct App {
    screen: Screen,
    /// Lies over the screen and takes its input until it is closed.
    overlay: Option<Overlay>,
    context: Context,
    jobs: RunningJobs,
    outbox: Outbox,
    /// The last key, if it may be the column of a typed move.
    column: Option<PendingColumn>,
}

impl App {
    pub fn new(settings: Settings, new_games: NewGames, warnings: Vec<Notice>) -> Self {
        let context = Context {
            desk: Desk::new(Study::starting_at(settings.variant().start())),
            settings,
            new_games,
            tally: Tally::default(),
            ladder: Ladder::default(),
            save_slot: SaveSlot::default(),
            has_read_study: false,
            wanted_study: None,
            game_list: None,
            folder: String::new(),
            shows_numbers: false,
            notices: Notices::new(warnings),
            effects: Effects::default(),
        };
        let (jobs, outbox) = Default::default();
        Self { screen: Screen::menu(), overlay: None, context, jobs, outbox, column: None }
    }

    /// Offers a game from an earlier run: with `first`, the menu starts on Continue.
    pub fn offer_saved_game(&mut self, saved: SavedGame, first: bool) {
        self.context.save_slot = SaveSlot::from_disk(saved, first);
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        if matches!(action, Action::Answer(ticket, _) if !self.jobs.is_running(ticket)) {
            return Vec::new();
        }
        let released =
            self.column.as_mut().map(|column| column.release_writes(&action)).unwrap_or_default();
        self.handle(action);
        self.sync();
        let mut effects = self.context.effects.take();
        if let Some(column) = &mut self.column {
            column.hold_writes(&mut effects);
        }
        for effect in [released, effects].concat() {
            match effect {
                Effect::Store(change) => self.outbox.push(change),
                other => self.context.effects.push(other),
            }
        }
        self.outbox.send(&mut self.context.effects);
        self.context.effects.take()
    }

    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    /// What the keys do now.
    pub fn controls(&self) -> Vec<Control> {
        match self.overlay() {
            Some(overlay) => ScreenControls::new(overlay.controls(), Vec::new()).all(),
            None => self.screen.controls(&self.context).all(),
        }
    }

    /// What the command would do now, if anything.
    pub fn verb_for(&self, command: Command) -> Option<Verb> {
        let control = self.controls().into_iter().find(|it| it.commands.contains(&command))?;
        Some(control.verb)
    }

    /// What Help lists: the controls of the screen beneath it, and those that work anywhere.
    pub fn controls_for_help(&self) -> ScreenControls {
        self.screen.controls_for_help(&self.context)
    }

    pub fn shows_numbers(&self) -> bool {
        self.context.shows_numbers
    }

    /// The position on the screen, which in a review is not the last one.
    pub fn position(&self) -> Option<&Position> {
        self.screen.view().map(BoardView::position)
    }

    /// The game that is on the screen, or else the one that the menu would start.
    pub fn variant(&self) -> Variant {
        self.position().map_or(self.settings().variant(), Position::variant)
    }

    /// The row that is selected, on the menu.
    pub fn menu_row(&self) -> Option<MenuRow> {
        let Screen::Menu(menu) = &self.screen else { return None };
        Some(menu.selected(&self.context.save_slot))
    }

    /// The game that the menu offers to continue.
    pub fn kept(&self) -> Option<&Round> {
        self.context.save_slot.kept()
    }

    /// Whether a move of the player's would replace that game.
    pub fn would_replace_kept_game(&self) -> bool {
        self.kept().is_some() && self.screen.played_round().is_some()
    }

    /// The game under way, if this copy of the program was the one that last saved it.
    pub fn own_saved_game(&self) -> Option<&SavedGame> {
        self.context.save_slot.own_saved_game()
    }

    /// The games of the last file that had several.
    pub fn game_list(&self) -> Option<&GameList> {
        self.context.game_list.as_ref()
    }

    pub fn study(&self) -> &Study {
        self.context.desk.study()
    }

    /// The line of play on the screen.
    pub fn export(&self) -> Option<Export> {
        self.screen.export(&self.context)
    }

    /// Why something is not saved, for as long as that is so.
    pub fn save_failure(&self) -> Option<&FileError> {
        self.outbox.failure()
    }

    /// Whether an [`Action::Stored`] is still to come.
    pub fn is_saving(&self) -> bool {
        self.outbox.is_writing()
    }

    pub fn tally(&self) -> &Tally {
        &self.context.tally
    }

    pub fn ladder(&self) -> &Ladder {
        &self.context.ladder
    }

    /// After a run of wins or losses that has just grown: the level to try next, and the way to it.
    pub fn level_advice(&self) -> Option<(Step, Difficulty)> {
        let Screen::GameOver(over) = &self.screen else { return None };
        let variant = self.variant();
        let level = self.settings().options(variant.board()).level;
        let is_about_this_game =
            over.arrival == Arrival::FirstResult && over.round.seats.level() == Some(level);
        self.ladder().advice(variant, level).filter(|_| is_about_this_game)
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.context.notices.current()
    }

    pub fn warnings(&self) -> &[Notice] {
        self.context.notices.warnings()
    }

    /// While a job runs: how many frames its indicator has moved on.
    pub fn busy_for(&self) -> Option<usize> {
        self.jobs.ticks()
    }

    pub fn is_reviewing(&self) -> bool {
        self.jobs.jobs().any(|job| matches!(job, Job::Review { .. }))
    }

    /// Whether a digit would now go on with a typed move.
    pub fn awaits_row(&self) -> bool {
        self.column.is_some()
    }

    fn handle(&mut self, action: Action) {
        match action {
            Action::Letter(letter, command) => self.handle_letter(letter, command),
            Action::Command(command) => match self.verb_for(command) {
                Some(Verb::Quit) => self.quit(),
                Some(Verb::Suspend) => self.context.effects.push(Effect::Suspend),
                Some(Verb::Repaint) => self.context.effects.push(Effect::Repaint),
                Some(verb) => self.handle_input(Action::Do(verb, command)),
                None => self.handle_input(action),
            },
            Action::Answer(_, answer) => {
                let transition = self.screen.receive(answer, &mut self.context);
                self.follow(transition);
            }
            Action::Timer(ticket) => {
                self.jobs.tick(ticket, &mut self.context.effects);
                self.outbox.hear(ticket);
                self.send_to_screen(action);
            }
            Action::SetPlainBoard(choice) => {
                self.context.settings.plain_board = choice;
                self.context.effects.store(Change::SaveSetting(Field::PlainBoard));
            }
            Action::Report(notice) => {
                if let (Notice::Saved(_), Screen::Analysis(_)) = (&notice, &self.screen) {
                    self.context.desk.note_saved(&mut self.context.effects);
                }
                self.context.notices.show(notice)
            }
            Action::Stored(shelf, Ok(news)) => {
                self.outbox.note_written(shelf);
                news.into_iter().for_each(|notice| self.context.notices.add(notice));
                if self.outbox.failure().is_none() {
                    self.context.notices.withdraw_failure();
                }
            }
            Action::Stored(shelf, Err(error)) => self.note_failure(shelf, error),
            Action::Study(study) => {
                if let Some(study) = study {
                    self.context.desk = Desk::new(*study);
                }
                self.context.has_read_study = true;
                if let Some(wanted) = self.context.wanted_study.take() {
                    let transition = AnalysisBoard::show(wanted, &mut self.context);
                    self.follow(transition);
                }
            }
            Action::Ladder(history) => self.context.ladder.merge(history),
            Action::Statistics(_) | Action::Files(_) => self.send_to_top(action),
            Action::PuzzleSources(_) => self.send_to_screen(action),
            input => self.handle_input(input),
        }
    }

    /// However the program ends, a comment that is being typed is kept.
    fn quit(&mut self) {
        if matches!(&self.overlay, Some(Overlay::Prompt(prompt)) if prompt.purpose == Purpose::Comment)
        {
            self.send_to_top(Action::Do(Verb::KeepComment, Command::Select));
        }
        self.context.desk.leave(&mut self.context.effects);
        self.outbox.retry();
        self.context.effects.push(Effect::Quit);
    }

    fn note_failure(&mut self, shelf: Shelf, error: FileError) {
        let Context { desk, effects, notices, .. } = &mut self.context;
        if self.outbox.failure().is_none() {
            notices.show(Notice::NotSaved(error.clone()));
        }
        self.outbox.note_failed(shelf, error.clone());
        if shelf == Shelf::Study
            && let Some(study) = self.outbox.withdraw_replaced_study()
        {
            desk.put_back(study, effects);
            notices.show(Notice::StudyStays(error));
        }
    }

    fn handle_input(&mut self, action: Action) {
        if action.only_points() {
            return self.send_to_top(action);
        }
        if let (Some(column), Action::Type(row)) = (self.column.take(), &action) {
            let transition = column.add_row(row, &mut self.screen, &mut self.context);
            self.follow(transition);
            return self.context.notices.clear();
        }
        self.context.notices.clear();
        self.send_to_top(action);
    }

    fn handle_letter(&mut self, letter: char, command: Option<Command>) {
        let may_begin_move = self.overlay.is_none() && self.screen.takes_moves();
        let column = may_begin_move
            .then(|| PendingColumn::new(letter, command, &self.screen, &self.context));
        if let Some(command) = command {
            self.handle(Action::Command(command));
        }
        self.column = column;
    }

    fn send_to_top(&mut self, action: Action) {
        let Some(overlay) = &mut self.overlay else { return self.send_to_screen(action) };
        let transition = overlay.update(action, &mut self.context);
        self.follow(transition);
    }

    fn send_to_screen(&mut self, action: Action) {
        let transition = self.screen.update(action, &mut self.context);
        self.follow(transition);
    }

    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Switch { screen, overlay } => {
                self.screen = *screen;
                self.overlay = overlay;
            }
            Transition::Open(overlay) => self.overlay = Some(overlay),
            Transition::Close => self.overlay = None,
            Transition::Forward(action) => {
                self.overlay = None;
                self.send_to_screen(action);
            }
            Transition::SettingChanged(field) => {
                self.screen.follow_setting(field, &mut self.context)
            }
        }
    }

    /// Asks for whatever the new state calls for: a job, the statistics, a save.
    fn sync(&mut self) {
        let Context { settings, save_slot, desk, effects, .. } = &mut self.context;
        if let Screen::Analysis(board) = &mut self.screen {
            board.follow(desk);
        }
        let overlay = self.overlay.as_ref();
        let is_paused = overlay.is_some_and(Overlay::pauses_game);
        let mut jobs = self.screen.wanted_jobs(settings, desk);
        jobs.retain(|job| !is_paused || job.lane() == Lane::Background);
        self.jobs.sync_jobs(jobs, effects);
        self.jobs.sync_statistics(overlay.is_some_and(Overlay::wants_statistics), effects);
        save_slot.sync(self.screen.played_round(), effects);
    }
}

#[cfg(test)]
pub mod driver;
#[cfg(test)]
mod tests;
