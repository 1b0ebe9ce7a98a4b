//! The state machine: Menu → Playing → GameOver. It has no I/O, no clock and no drawing.
//!
//! [`App::update`] takes an [`Action`] and returns [`Effect`]s for the front end to carry out.

mod action;
mod board_view;
mod coaching;
mod dealer;
mod game_over;
mod job;
mod letter;
mod menu;
mod notice;
mod overlay;
mod playing;
mod records;
mod round;
mod seats;
mod settings_page;
mod statistics;
mod tally;

pub use action::{Action, Effect, Ticket};
pub use board_view::BoardView;
pub use coaching::{Advice, Coaching};
pub use dealer::Dealer;
pub use game_over::GameOver;
pub use job::{Answer, Job};
pub use menu::{Menu, MenuItem};
pub use notice::Notice;
pub use overlay::Overlay;
pub use records::{Credit, FinishedGame, SavedGame};
pub use round::Round;
pub use seats::{Player, Seats};
pub use settings_page::Row;
pub use statistics::{Group, Statistics, StatisticsPage, Streak};
pub use tally::{Score, Tally};

use crate::game::{Board, Position, Rule};
use crate::settings::{Command, Opponent, Settings};
use job::Running;
use letter::Letter;

#[derive(Clone, Debug)]
pub enum Screen {
    Menu(Menu),
    Playing(Round),
    GameOver(GameOver),
}

impl Screen {
    fn round_mut(&mut self) -> Option<&mut Round> {
        match self {
            Self::Menu(_) => None,
            Self::Playing(round) | Self::GameOver(GameOver { round, .. }) => Some(round),
        }
    }
}

#[derive(Clone, Debug)]
pub struct App {
    settings: Settings,
    screen: Screen,
    /// Lies over the screen and takes its input until it is closed.
    overlay: Option<Overlay>,
    /// The game that the menu offers to continue.
    shelved: Option<Round>,
    /// Whether that offer is the menu's first item.
    continue_first: bool,
    /// What is on disk, as far as this copy of the program knows.
    saved: Option<SavedGame>,
    has_saved: bool,
    has_reported_not_saving: bool,
    dealer: Dealer,
    tally: Tally,
    /// The reply to the player's last action.
    notice: Option<Notice>,
    /// What went wrong at start-up. The menu shows it until a game begins.
    warnings: Vec<Notice>,
    /// The last key, if it may be the column of a typed move.
    letter: Option<Letter>,
    running: Option<Running>,
    last_ticket: Ticket,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(settings: Settings, dealer: Dealer, warnings: Vec<Notice>) -> Self {
        Self {
            settings,
            screen: Screen::Menu(Menu::default()),
            overlay: None,
            shelved: None,
            continue_first: true,
            saved: None,
            has_saved: false,
            has_reported_not_saving: warnings
                .iter()
                .any(|warning| matches!(warning, Notice::GamesNotSaved(_))),
            dealer,
            tally: Tally::default(),
            notice: None,
            warnings,
            letter: None,
            running: None,
            last_ticket: Ticket::default(),
            effects: Vec::new(),
        }
    }

    /// Offers a game from an earlier run: first in the menu, or else right after a new game.
    pub fn offer(&mut self, saved: SavedGame, first: bool) {
        self.shelved = Some(saved.clone().into());
        self.saved = Some(saved);
        self.continue_first = first;
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        self.handle(action);
        self.start_wanted_job();
        self.save_if_changed();
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, action: Action) {
        match action {
            Action::Letter(letter, command) => {
                let letter = self.as_column(letter);
                if let Some(command) = command {
                    self.handle(Action::Command(command));
                }
                self.letter = Some(letter);
            }
            Action::Command(Command::Quit) => self.effects.push(Effect::Quit),
            Action::Command(Command::Suspend) => self.effects.push(Effect::Suspend),
            Action::Command(Command::Repaint) => self.effects.push(Effect::Repaint),
            Action::Answer(ticket, answer) => self.receive(ticket, answer),
            Action::Timer(ticket) => {
                self.tick(ticket);
                self.unlock(ticket);
            }
            Action::Report(notice) => self.report(notice),
            Action::Statistics(statistics) => {
                if let Some(Overlay::Statistics(page)) = &mut self.overlay {
                    page.statistics = Some(statistics);
                }
            }
            input => self.handle_input(input),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    /// The game on the screen.
    pub fn round(&self) -> Option<&Round> {
        match &self.screen {
            Screen::Menu(_) => None,
            Screen::Playing(round) | Screen::GameOver(GameOver { round, .. }) => Some(round),
        }
    }

    /// The position on the screen, which in a review is not the last one.
    pub fn position(&self) -> Option<&Position> {
        self.round().map(Round::position)
    }

    /// Those of the game on the screen, or else of the next one.
    pub fn board_and_rule(&self) -> (Board, Rule) {
        let next = (self.settings.board, self.settings.rule);
        self.position().map_or(next, |position| (position.board(), position.rule()))
    }

    pub fn shelved(&self) -> Option<&Round> {
        self.shelved.as_ref()
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn warnings(&self) -> &[Notice] {
        &self.warnings
    }

    /// Saving is tried again after every move, but its failure is worth only one message.
    fn report(&mut self, notice: Notice) {
        let is_repeat = matches!(notice, Notice::GamesNotSaved(_))
            && std::mem::replace(&mut self.has_reported_not_saving, true);
        if !is_repeat {
            self.notice = Some(notice);
        }
    }

    fn handle_input(&mut self, action: Action) {
        if !action.only_points() {
            self.notice = None;
            if let (Some(letter), Action::Type(row)) = (self.letter.take(), &action) {
                return self.type_row(letter, row);
            }
        }
        if let Some(overlay) = self.overlay.take() {
            self.overlay = self.update_overlay(overlay, action);
            return;
        }
        match (action, &self.screen) {
            (Action::Command(Command::Settings), _) => self.open_settings(),
            (Action::Command(Command::Help), _) => {
                self.overlay = Some(Overlay::Help { from: None })
            }
            (action, Screen::Menu(_)) => self.update_menu(action),
            (action, Screen::Playing(_)) => self.update_playing(action),
            (action, Screen::GameOver(_)) => self.update_game_over(action),
        }
    }

    fn start_game(&mut self) {
        self.start_game_against(
            self.round().map_or(self.settings.opponent, |round| round.next_opponent),
        );
    }

    fn start_game_against(&mut self, opponent: Opponent) {
        self.warnings.clear();
        self.screen = Screen::Playing(self.dealer.deal(&self.settings, opponent));
    }

    /// Goes to the menu, and keeps a game that is under way.
    fn leave_screen(&mut self) {
        let left = std::mem::replace(&mut self.screen, Screen::Menu(Menu::default()));
        if let Screen::Playing(round) = left
            && round.is_under_way()
        {
            // An older game is still there only if the player has made no move in this one.
            self.continue_first |= self.shelved.is_none();
            self.shelved.get_or_insert(round);
        }
    }

    fn new_ticket(&mut self) -> Ticket {
        self.last_ticket = self.last_ticket.next();
        self.last_ticket
    }
}

#[cfg(test)]
pub mod driver;
#[cfg(test)]
mod tests;
