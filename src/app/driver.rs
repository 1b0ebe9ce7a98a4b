//! A front end for tests: it holds jobs and timers until the test lets them happen.

use std::ops::Deref;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::*;
use crate::ai::Limit;
use crate::exchange::{self, ImportOptions, Study};
use crate::game::Outcome;
use crate::settings;

#[derive(Clone)]
pub struct Driver {
    app: App,
    pub job: Option<(Ticket, Box<Job>)>,
    pub background_job: Option<(Ticket, Box<Job>)>,
    timers: Vec<Ticket>,
    pub study_file: Option<String>,
    pub set_aside: Vec<String>,
    /// Every write fails meanwhile.
    pub is_disk_full: bool,
    /// Every effect that is not about jobs, timers or the study.
    pub effects: Vec<Effect>,
}

impl Deref for Driver {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

/// The menu, with settings given as TOML.
pub fn menu(settings: &str) -> Driver {
    let (settings, unknown) = settings::parse(settings).unwrap();
    let warnings = unknown.into_iter().map(Notice::UnknownKey).collect();
    Driver::new(App::new(settings, NewGames::new(1, 0), warnings))
}

pub fn game(settings: &str) -> Driver {
    menu(settings).keys("enter")
}

pub fn two_players() -> Driver {
    game("opponent = 'human'")
}

impl Driver {
    pub fn new(app: App) -> Self {
        Self {
            app,
            job: None,
            background_job: None,
            timers: Vec::new(),
            study_file: None,
            set_aside: Vec::new(),
            is_disk_full: false,
            effects: Vec::new(),
        }
    }

    /// The next run of the program, after this one was killed.
    pub fn next_run(&self, settings: &str) -> Self {
        Self { study_file: self.study_file.clone(), ..menu(settings) }
    }

    pub fn act(mut self, message: impl Into<Message>) -> Self {
        for effect in self.app.update(message.into()) {
            match effect {
                Effect::Start(ticket, job) if job.lane() == Lane::Main => {
                    self.job = Some((ticket, job))
                }
                Effect::Start(ticket, job) => self.background_job = Some((ticket, job)),
                Effect::Cancel(Lane::Main) => self.job = None,
                Effect::Cancel(Lane::Background) => self.background_job = None,
                Effect::ReadGame(text) => {
                    let options =
                        ImportOptions::usually(self.settings().board, self.settings().usual_rule());
                    self = self.act(match exchange::open(&text, options) {
                        Ok(opened) => Event::Opened(opened),
                        Err(error) => Event::Report(Notice::BadGame(None, error)),
                    });
                }
                Effect::LoadStudy => {
                    let read = |text: &str| Study::from_sgf(text.as_bytes()).unwrap();
                    let stored = self.study_file.as_deref().map(read);
                    self = self.act(Event::Study(stored.map(Box::new)));
                }
                Effect::Store(change) => self = self.store(change),
                Effect::Timer(ticket, _) => self.timers.push(ticket),
                other => self.effects.push(other),
            }
        }
        self
    }

    fn store(mut self, change: Change) -> Self {
        let shelf = change.shelf();
        if self.is_disk_full {
            let error = FileError::io("file".as_ref(), &std::io::ErrorKind::StorageFull.into());
            return self.act(Event::Stored(shelf, Err(error)));
        }
        match change {
            Change::SaveStudy(study) => self.study_file = Some(study.to_sgf()),
            Change::SetStudyAside { study, .. } => self.set_aside.push(study.to_sgf()),
            other => self.effects.push(Effect::Store(other)),
        }
        self.act(Event::Stored(shelf, Ok(None)))
    }

    pub fn after(self, seconds: f64) -> Self {
        self.act(Event::Elapsed(Duration::from_secs_f64(seconds)))
    }

    /// The games that have gone into the history.
    pub fn recorded(&self) -> Vec<&FinishedGame> {
        let games = self.effects.iter().filter_map(|effect| match effect {
            Effect::Store(Change::RecordGame(game)) => Some(&**game),
            _ => None,
        });
        games.collect()
    }

    pub fn ring_timers(mut self) -> Self {
        std::mem::take(&mut self.timers).into_iter().map(Event::Timer).fold(self, Self::act)
    }

    /// Presses keys by name. `...` waits for the job and the timers.
    pub fn keys(self, names: &str) -> Self {
        names.split_whitespace().fold(self, |driver, name| {
            if name == "..." {
                return driver.wait();
            }
            let message = crate::ui::message_for(&driver, key_event(name));
            driver.act(message.unwrap())
        })
    }

    /// Types each move at the prompt.
    pub fn moves(self, moves: &str) -> Self {
        moves.split_whitespace().fold(self, |driver, text| driver.submit(text))
    }

    /// As a line in plain mode, which needs no prompt to be open.
    pub fn typed(self, text: &str) -> Self {
        let verb = self.verb_for_typed(text);
        self.act(verb)
    }

    pub fn submit(self, text: &str) -> Self {
        let prompt = if self.overlay().is_none() { self.act(Verb::TypeMove) } else { self };
        prompt.act(Verb::Type(text.into())).keys("enter")
    }

    pub fn wait(mut self) -> Self {
        let mut events = Vec::new();
        for (ticket, job) in self.job.take().into_iter().chain(self.background_job.take()) {
            // A review spends its nodes on every position of the game.
            let nodes = if let Job::Review { .. } = *job { 2_000 } else { 30_000 };
            let limit = Limit::none().with_nodes(nodes);
            job.run(&mut Default::default(), limit, &mut |answer| {
                events.push(Event::Answer(ticket, answer))
            });
        }
        events.extend(self.timers.drain(..).map(Event::Timer));
        events.into_iter().fold(self, Self::act)
    }

    /// Plays the first legal cell until the game ends.
    pub fn play_to_the_end(mut self) -> Self {
        while let Status::Playing(round) = self.status() {
            let first = round.position().legal_cells()[0];
            self = self.act(Verb::Place(first)).wait();
        }
        self.wait()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.screen() {
            Screen::GameOver(over) => Some(over.outcome),
            _ => None,
        }
    }

    pub fn view(&self) -> &BoardView {
        self.screen().view().unwrap()
    }

    pub fn round(&self) -> &Round {
        self.screen().round().unwrap()
    }

    pub fn log(&self) -> String {
        let moves = self.view().game().moves().map(|cell| cell.to_string());
        moves.collect::<Vec<_>>().join(" ")
    }
}

/// A key by its name in the settings file.
pub fn key_event(name: &str) -> KeyEvent {
    let code = match name.trim_start_matches("ctrl-") {
        "up" => KeyCode::Up,
        "down" => KeyCode::Down,
        "left" => KeyCode::Left,
        "right" => KeyCode::Right,
        "enter" => KeyCode::Enter,
        "tab" => KeyCode::Tab,
        "esc" => KeyCode::Esc,
        "delete" => KeyCode::Delete,
        "home" => KeyCode::Home,
        "end" => KeyCode::End,
        "space" => KeyCode::Char(' '),
        character => KeyCode::Char(character.parse().unwrap()),
    };
    KeyEvent::new(
        code,
        if name.starts_with("ctrl-") { KeyModifiers::CONTROL } else { KeyModifiers::NONE },
    )
}

/// The first puzzle, for a player who has played these games.
pub fn puzzles(settings: &str, games: Vec<FinishedGame>) -> Driver {
    let sources = Box::new(PuzzleSources { games, ..PuzzleSources::default() });
    menu(settings).act(Verb::Choose(MenuItem::Puzzles)).act(Event::PuzzleSources(sources)).wait()
}

/// The statistics of a few games of different kinds.
pub fn statistics_page(settings: &str) -> Driver {
    let played = [
        two_players().keys("1 4 2 5 3"),
        game("").play_to_the_end(),
        game("difficulty = 'random'").play_to_the_end(),
        game("board = '4x3'\nrule = 'misere'").keys("v").play_to_the_end(),
    ];
    let mut statistics = Statistics::default();
    let is_a_record = |effect: &&Effect| matches!(effect, Effect::Store(Change::RecordGame(_)));
    let records = played.iter().flat_map(|app| &app.effects).filter(is_a_record);
    for (effect, hours) in records.zip([4, 11, 17, 23]) {
        if let Effect::Store(Change::RecordGame(game)) = effect {
            let position = game.game.position();
            statistics.add(position.variant(), game.seats, game.assisted, game.outcome);
            statistics.recent.push((std::time::Duration::from_secs(hours * 3600), *game.clone()));
        }
    }
    menu(settings)
        .act(Verb::Choose(MenuItem::Statistics))
        .act(Event::Statistics(Box::new(statistics)))
}
