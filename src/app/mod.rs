//! The state machine. Its spine is Menu → Playing → GameOver, and the other [`Screen`]s branch off
//! that. It has no I/O and no drawing, and time comes in as a message.
//!
//! [`App::update`] takes a [`Message`] and returns [`Effect`]s for the runtime to carry out. A key
//! becomes a [`Verb`], which one part of the `State` handles. Then the app asks for the jobs and
//! the saves that the new state calls for.

mod board_view;
mod clock;
mod column;
mod context;
mod controls;
mod desk;
mod effect;
mod friend;
mod job;
mod message;
mod new_games;
mod notice;
mod outbox;
mod overlays;
mod puzzle_progress;
mod results;
mod round;
mod running_jobs;
mod save_slot;
mod screens;
mod seats;
mod state;
mod swap2;

pub use board_view::{Advice, BoardView};
pub use clock::Clock;
pub use controls::{Control, Label, ScreenControls};
pub use effect::{Change, Effect, Shelf, Ticket};
pub use friend::{LinkNews, OnlineGame, Presence, Table};
pub use job::{Answer, Job, Lane};
pub use message::{Arrow, Event, Message, Verb};
pub use new_games::NewGames;
pub use notice::Notice;
pub use overlays::{
    Export, GameList, Listing, Obstacle, Overlay, Prompt, Purpose, Question, SettingsPage,
    StatisticsPage, Target,
};
pub use puzzle_progress::{
    Attempt, Dailies, Finish, Origin, PuzzleDelivery, PuzzleGroup, PuzzleProgress, PuzzleRequest,
    PuzzleScore, PuzzleScores, PuzzleSources,
};
pub use results::{Group, Ladder, Score, Statistics, Streak, Tally};
pub use round::{FinishedGame, Round, SavedGame, Scoring};
pub use screens::{
    AnalysisBoard, Arrival, GameOver, Learning, Lobby, Menu, MenuItem, MenuRow, MoveSigns, Pace,
    Progress, Puzzles, Screen, Solving, Stage, Status, Way, Wish,
};
pub use seats::{Contest, Player, Seat, Seats};
pub use swap2::Swap2;

use std::time::Duration;

use crate::ai::Difficulty;
use crate::exchange::Study;
use crate::game::{Position, Variant};
use crate::settings::{Command, FileError, Settings, Step};
use column::Column;
use context::Context;
use desk::Desk;
use effect::Effects;
use friend::Line;
use notice::Notices;
use outbox::Outbox;
use running_jobs::RunningJobs;
use save_slot::SaveSlot;
use screens::Wanted;
use state::{State, Transition};

#[derive(Clone, Debug)]
pub struct App {
    state: State,
    jobs: RunningJobs,
    outbox: Outbox,
    line: Line,
    /// The effects of the message that is being handled, which no digit can take back.
    ready: Vec<Effect>,
    /// The last key, if it may be the column of a typed move.
    column: Option<Column>,
}

impl App {
    pub fn new(settings: Settings, new_games: NewGames, warnings: Vec<Notice>) -> Self {
        let context = Context::new(settings, new_games, warnings);
        Self {
            state: State { screen: Screen::menu(), overlay: None, context },
            jobs: RunningJobs::default(),
            outbox: Outbox::default(),
            line: Line::default(),
            ready: Vec::new(),
            column: None,
        }
    }

    /// Offers a game from an earlier run: with `first`, the menu starts on Continue.
    pub fn offer_saved_game(&mut self, saved: SavedGame, first: bool) {
        self.state.context.save_slot = SaveSlot::from_disk(saved, first);
    }

    /// Offers a game with a friend from an earlier run: with `first`, the menu starts on it.
    pub fn offer_table(&mut self, table: Table, first: bool) {
        self.state.context.table_comes_first = first && table.result().is_none();
        self.line = Line::with_file(Some(table.stored().clone()));
        self.state.context.table = Some(table);
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        match message {
            Message::Key(command) => self.act(self.verb_for(command).unwrap_or(Verb::Acknowledge)),
            Message::Letter(letter, command) => self.act_on_letter(letter, command),
            Message::Verb(verb) => self.act(verb),
            Message::Event(event) => self.hear(event),
        }
        self.sync();
        let mut effects = self.state.context.effects.take();
        if let Some(column) = &mut self.column {
            column.hold_writes(&mut effects);
        }
        self.queue(effects);
        self.line.save(&mut self.state, &mut self.outbox);
        self.outbox.send(&mut self.state.context.effects);
        self.ready.extend(self.state.context.effects.take());
        self.ready.extend(self.line.send(&mut self.state, &self.outbox));
        std::mem::take(&mut self.ready)
    }

    pub fn settings(&self) -> &Settings {
        &self.state.context.settings
    }

    pub fn screen(&self) -> &Screen {
        &self.state.screen
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.state.overlay.as_ref()
    }

    pub fn status(&self) -> Status<'_> {
        self.state.screen.status()
    }

    /// What the keys do now.
    pub fn controls(&self) -> Vec<Control> {
        let State { screen, overlay, context } = &self.state;
        match overlay {
            Some(overlay) => {
                ScreenControls::new(overlay.controls(screen, context), Vec::new()).all()
            }
            None => screen.controls(context).all(),
        }
    }

    /// What the command would do now, if anything.
    pub fn verb_for(&self, wanted: Command) -> Option<Verb> {
        let mut keys = self.controls().into_iter().flat_map(|control| control.keys);
        keys.find_map(|(command, verb)| (command == wanted).then_some(verb))
    }

    /// What typing this at the move prompt would do now.
    pub fn verb_for_typed(&self, text: &str) -> Verb {
        self.state.screen.verb_for_typed(text, self.settings())
    }

    /// What Help lists: the controls of the screen beneath it, and those that work anywhere.
    pub fn controls_for_help(&self) -> ScreenControls {
        let mut controls = self.state.screen.controls_for_help(&self.state.context);
        controls.own.retain(|control| !control.only_refuses());
        controls
    }

    pub fn shows_numbers(&self) -> bool {
        self.state.context.shows_numbers
    }

    /// The position on the screen, which in a review is not the last one.
    pub fn position(&self) -> Option<&Position> {
        self.state.screen.view().map(BoardView::position)
    }

    /// The game that is on the screen, or else the one that the menu would start.
    pub fn variant(&self) -> Variant {
        self.position().map_or(self.settings().variant(), Position::variant)
    }

    /// The row that is selected, on the menu.
    pub fn menu_row(&self) -> Option<MenuRow> {
        let Screen::Menu(menu) = &self.state.screen else { return None };
        Some(menu.selected(&self.state.context))
    }

    pub fn menu_items(&self) -> Vec<MenuItem> {
        MenuItem::listed(&self.state.context)
    }

    /// The game with a friend, while the player is at it.
    pub fn table(&self) -> Option<&Table> {
        self.state.context.table.as_ref().filter(|table| table.presence != Presence::Away)
    }

    /// The same while the menu offers to continue it.
    pub fn kept_table(&self) -> Option<&Table> {
        self.state.context.kept_table()
    }

    /// Whether nothing can happen until the friend, or the link, has done something.
    pub fn waits_for_friend(&self) -> bool {
        let Some(table) = self.table() else {
            return matches!(self.screen(), Screen::Lobby(Lobby::Waiting(_)));
        };
        let is_friends_turn = match self.screen() {
            Screen::Playing(playing) => !playing.round.is_turn_here(),
            _ => table.offers.by(Seat::First).is_some() || !table.is_settled(),
        };
        !table.is_broken_off() && (is_friends_turn || table.presence != Presence::Linked)
    }

    /// Whether a game has ended, and the friend, who is there, has yet to say so too.
    pub fn awaits_acknowledgement(&self) -> bool {
        self.table().is_some_and(|table| {
            table.presence == Presence::Linked && table.result().is_some() && !table.is_settled()
        })
    }

    /// Whether the player is told of threats. A friend is played without help.
    pub fn warns(&self) -> bool {
        self.settings().warnings && self.table().is_none_or(|table| table.result().is_some())
    }

    /// The game that the menu offers to continue.
    pub fn kept(&self) -> Option<&Round> {
        self.state.context.save_slot.kept()
    }

    /// Whether a move of the player's would replace that game.
    pub fn would_replace_kept_game(&self) -> bool {
        self.kept().is_some() && self.state.screen.played_round().is_some()
    }

    /// The game under way, if this copy of the program was the one that last saved it.
    pub fn own_saved_game(&self) -> Option<&SavedGame> {
        self.state.context.save_slot.own_saved_game()
    }

    /// The games of the last file that had several.
    pub fn game_list(&self) -> Option<&GameList> {
        self.state.context.game_list.as_ref()
    }

    pub fn study(&self) -> &Study {
        self.state.context.desk.study()
    }

    /// The line of play on the screen, or else the last game that was finished.
    pub fn export(&self) -> Option<Export> {
        self.state.export()
    }

    /// The same, but only a game that has a review.
    pub fn reviewed_game(&self) -> Option<Export> {
        self.state.reviewed_game()
    }

    /// Why something is not saved, for as long as that is so.
    pub fn save_failure(&self) -> Option<&FileError> {
        self.outbox.failure()
    }

    pub fn tally(&self) -> &Tally {
        &self.state.context.tally
    }

    pub fn ladder(&self) -> &Ladder {
        &self.state.context.ladder
    }

    /// After a first win, or a run of wins or losses that has just grown: the level to try next, and the way to it.
    pub fn level_advice(&self) -> Option<(Step, Difficulty)> {
        let Screen::GameOver(over) = &self.state.screen else { return None };
        let variant = self.variant();
        let level = self.settings().options(variant.board()).level;
        let is_about_this_game =
            over.arrival == Arrival::FirstResult && over.round.seats.level() == Some(level);
        match over.first_win {
            _ if !is_about_this_game => None,
            Some(beaten) if beaten == level => {
                let next = Step::Forward.next(Difficulty::offered_on(variant.board()), level)?;
                Some((Step::Forward, next))
            }
            _ => self.ladder().advice(variant, level),
        }
    }

    /// Whether the player is in a game of a kind that they have never finished.
    pub fn is_new_to_this_game(&self) -> bool {
        matches!(self.status(), Status::Playing(_)) && !self.ladder().has_played(self.variant())
    }

    pub fn dailies(&self) -> Option<&Dailies> {
        self.state.context.dailies.as_ref()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.state.context.notices.current()
    }

    pub fn warnings(&self) -> &[Notice] {
        self.state.context.notices.warnings()
    }

    /// While a job runs: how many frames its indicator has moved on.
    pub fn busy_for(&self) -> Option<usize> {
        self.jobs.ticks()
    }

    pub fn is_reviewing(&self) -> bool {
        self.jobs.jobs().any(|job| matches!(job, Job::Review { .. }))
    }

    /// While a clock runs, the time that is on it. The app must then be sent `Event::Elapsed`.
    pub fn running_clock(&self) -> Option<Duration> {
        self.state.running_clock()
    }

    /// Whether a digit would now go on with a typed move.
    pub fn awaits_row(&self) -> bool {
        self.column.is_some()
    }

    fn act(&mut self, verb: Verb) {
        if !verb.only_points() {
            if let Verb::Type(row) = &verb
                && let Some(column) = self.column.take()
            {
                return self.begin_typed_move(column, row);
            }
            self.settle_column();
            self.column = None;
        }
        if verb == Verb::Quit {
            self.outbox.retry();
        }
        self.state.act(verb);
    }

    fn act_on_letter(&mut self, letter: char, command: Option<Command>) {
        self.settle_column();
        let verb = command.and_then(|command| self.verb_for(command)).unwrap_or(Verb::Acknowledge);
        let may_begin_move = self.overlay().is_none() && self.screen().takes_moves();
        let column = may_begin_move.then(|| Column::new(letter, &verb, &self.state));
        if command.is_some() {
            self.act(verb);
        }
        self.column = column;
    }

    /// Takes back what the letter did, and opens the prompt with it.
    fn begin_typed_move(&mut self, column: Column, row: &str) {
        let typed = format!("{}{row}", column.letter);
        if let Some(mut before) = column.take_back() {
            before.context.effects.count_on_from(&self.state.context.effects);
            self.state = before;
        }
        self.state.context.notices.clear();
        if self.screen().takes_moves() {
            self.state.overlay = Some(Overlay::Prompt(Prompt::for_a_move(&typed)));
        }
    }

    fn settle_column(&mut self) {
        let writes = self.column.as_mut().map(Column::settle);
        self.queue(writes.unwrap_or_default());
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Answer(ticket, answer) => self.receive(ticket, answer),
            Event::Stored(shelf, Ok(news)) => {
                self.outbox.note_written(shelf);
                let is_all_saved = self.outbox.failure().is_none();
                self.tell(|state| state.context.notices.note_saving(news.clone(), is_all_saved));
            }
            Event::Stored(shelf, Err(error)) => self.note_failure(shelf, error),
            Event::Timer(ticket) => {
                self.jobs.tick(ticket, &mut self.state.context.effects);
                self.outbox.hear(ticket);
                self.tell(|state| state.hear(event.clone()));
            }
            Event::Elapsed(time) => {
                // A game that ends must be recorded at once, and only once.
                let runs_out =
                    |state: &State| state.running_clock().is_some_and(|left| left <= time);
                let before = self.column.as_mut().and_then(Column::before);
                if runs_out(&self.state) || before.is_some_and(|before| runs_out(before)) {
                    self.settle_column();
                }
                self.tell(|state| state.hear(event.clone()));
            }
            Event::Link(_) => {
                self.settle_column();
                self.state.hear(event);
            }
            Event::Study(_)
            | Event::Opened(_)
            | Event::Saved(_)
            | Event::Files(_)
            | Event::Statistics(_)
            | Event::Ladder(_)
            | Event::Dailies(_)
            | Event::PuzzleSources(_)
            | Event::Report(_) => self.tell(|state| state.hear(event.clone())),
        }
    }

    /// An answer with an old ticket is dropped.
    fn receive(&mut self, ticket: Ticket, answer: Answer) {
        let Some(job) = self.jobs.job(ticket) else { return };
        if let Some(column) = &mut self.column {
            if column.is_settled_by(&answer) {
                self.settle_column();
            } else if let Some(before) = column.before_that_wants(job) {
                before.receive(answer.clone());
            }
        }
        self.state.receive(answer);
    }

    fn note_failure(&mut self, shelf: Shelf, error: FileError) {
        if self.outbox.failure().is_none() {
            self.tell(|state| state.context.notices.show(Notice::NotSaved(error.clone())));
        }
        self.outbox.note_failed(shelf, error.clone());
        if shelf == Shelf::Study
            && let Some(study) = self.outbox.withdraw_replaced_study()
        {
            self.settle_column();
            let Context { desk, effects, notices, .. } = &mut self.state.context;
            desk.put_back(study, effects);
            notices.show(Notice::StudyStays(error));
        }
    }

    /// News reaches the state, and the one that a digit may go back to.
    fn tell(&mut self, news: impl Fn(&mut State)) {
        news(&mut self.state);
        self.column.as_mut().and_then(Column::before).into_iter().for_each(news);
    }

    /// Changes to files go through the outbox.
    fn queue(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store(change) => self.outbox.push(change),
                other => self.ready.push(other),
            }
        }
    }

    /// Asks for whatever the new state calls for: a job, the statistics, a save.
    fn sync(&mut self) {
        self.state.follow_table();
        if let Screen::Analysis(board) = &mut self.state.screen {
            board.follow(&self.state.context.desk);
        }
        if self.state.running_clock().is_none() {
            self.state.screen.stop_clock();
        }
        let jobs = self.state.wanted_jobs();
        let State { screen, overlay, context: Context { save_slot, effects, .. } } =
            &mut self.state;
        self.jobs.sync_jobs(jobs, effects);
        self.jobs.sync_statistics(overlay.as_ref().is_some_and(Overlay::wants_statistics), effects);
        save_slot.sync(screen.played_round(), effects);
    }
}

#[cfg(test)]
pub mod driver;
#[cfg(test)]
pub mod pair;
#[cfg(test)]
mod tests;
