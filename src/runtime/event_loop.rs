//! The full-screen game's loop: wait, update, carry out effects, draw.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{Event, MouseEvent, MouseEventKind};

use super::terminal::Terminal;
use super::timers::Timers;
use super::worker::Worker;
use super::{Disk, Message, burst, disk, platform};
use crate::ai::Limit;
use crate::app::{Action, App, Effect, Job, Shelf, Ticket};
use crate::settings::{Command, Environment};
use crate::storage::DataDir;
use crate::text::Text;
use crate::ui::View;

/// However fast input arrives, a frame is drawn this often.
const LONGEST_BURST: Duration = Duration::from_millis(16);

/// Why the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Signal(u8),
    TerminalClosed,
}

/// Plays until the player leaves. The terminal is restored before this returns.
pub fn run(
    app: &mut App,
    disk: &Disk,
    environment: Environment,
    first: Option<Action>,
) -> io::Result<Exit> {
    let (sender, messages) = mpsc::channel();
    platform::job::start_in_foreground()?;
    platform::survive_file_size_limit()?;
    // Signals are caught first, so that there is no moment in which one leaves the terminal raw.
    platform::watch(&sender)?;
    let mut event_loop = EventLoop {
        terminal: Terminal::enter(app.settings().mouse)?,
        view: View::new(environment),
        thinkers: Default::default(),
        history_reader: Worker::default(),
        study_writer: Worker::default(),
        timers: Timers::default(),
        exit: None,
        environment,
        app,
        disk,
        sender: sender.clone(),
    };
    if let Some(action) = first {
        event_loop.update(action)?;
    }
    event_loop.draw()?;
    read_input(sender.clone());
    read_ladder(disk.data_dir.clone(), sender);
    let exit = event_loop.run(&messages);
    event_loop.finish(&messages);
    exit
}

/// The thread is never joined: nothing can interrupt its read.
fn read_input(messages: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(first) = crossterm::event::read() {
            let events =
                if cfg!(windows) { burst::gather(first, read_within) } else { vec![first] };
            for event in events {
                _ = messages.send(Message::Input(event));
            }
        }
        _ = messages.send(Message::Leave(Exit::TerminalClosed));
    });
}

/// A failure is left for the next read to find.
fn read_within(longest: Duration) -> Option<Event> {
    crossterm::event::poll(longest).ok()?.then(crossterm::event::read)?.ok()
}

/// The results against each level, for the menu's advice. They come after the first frame, since a
/// long history takes a while, and leaving does not wait for them.
fn read_ladder(data_dir: DataDir, messages: Sender<Message>) {
    thread::spawn(move || {
        if let Some(action) = disk::read_ladder(&data_dir, &AtomicBool::new(false)) {
            _ = messages.send(Message::Due(Instant::now(), action));
        }
    });
}

struct EventLoop<'a> {
    app: &'a mut App,
    disk: &'a Disk,
    sender: Sender<Message>,
    terminal: Terminal,
    view: View,
    /// One for each [`Lane`](crate::app::Lane) of jobs.
    thinkers: [Worker; 2],
    history_reader: Worker,
    study_writer: Worker,
    timers: Timers,
    exit: Option<Exit>,
    environment: Environment,
}

impl EventLoop<'_> {
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<Exit> {
        loop {
            // With no timer set and nothing moving, this sleeps until something happens.
            let next_frame = self.view.next_frame(Instant::now());
            let first = match self.timers.next_due().into_iter().chain(next_frame).min() {
                Some(due) => {
                    messages.recv_timeout(due.saturating_duration_since(Instant::now())).ok()
                }
                None => messages.recv().ok(),
            };
            let woke = Instant::now();
            for (handled, message) in first.into_iter().chain(messages.try_iter()).enumerate() {
                if handled > 0 && needs_fresh_frame(&message) {
                    self.draw()?;
                }
                self.handle(message)?;
                if self.exit.is_some() || woke.elapsed() > LONGEST_BURST {
                    break;
                }
            }
            while let Some(action) = self.timers.take_due(Instant::now()) {
                self.update(action)?;
            }
            match self.exit {
                Some(exit) => return Ok(exit),
                None => self.draw()?,
            }
        }
    }

    /// However the game ends, the app writes what was waiting for another key or another try.
    fn finish(&mut self, messages: &Receiver<Message>) {
        // The terminal may be gone, which must not stop that.
        _ = self.update(Action::Command(Command::Quit));
        while self.app.is_saving()
            && let Ok(message) = messages.recv()
        {
            if let Message::Stored(outcome) = message {
                _ = self.update(outcome);
            }
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<()> {
        match message {
            // Drawn at once, so that the keys behind it know whether the window is large enough.
            Message::Input(Event::Resize(..)) => self.draw()?,
            Message::Input(event) => {
                for action in self.view.interpret(self.app, event, Instant::now()) {
                    self.update(action)?;
                }
            }
            Message::Due(due, action) => self.timers.add(due, action),
            Message::Stored(outcome) => self.update(outcome)?,
            Message::Stop => self.terminal.stop(),
            Message::Continued => self.terminal.reclaim()?,
            Message::Leave(exit) => self.exit = Some(exit),
        }
        Ok(())
    }

    fn update(&mut self, action: Action) -> io::Result<()> {
        for effect in self.app.update(action) {
            match effect {
                Effect::Start(ticket, job) => self.start_job(ticket, job),
                Effect::Cancel(lane) => self.thinkers[lane as usize].cancel(),
                Effect::Timer(ticket, wait) => {
                    self.timers.add(Instant::now() + wait, Action::Timer(ticket));
                }
                // A study may be large. The rest is small, and on disk before the next frame.
                Effect::Store(change) if change.shelf() == Shelf::Study => {
                    let (disk, sender) = (self.disk.clone(), self.sender.clone());
                    let settings = self.app.settings().clone();
                    self.study_writer.start(move |_| {
                        _ = sender.send(Message::Stored(disk.store(&change, &settings)));
                    });
                }
                Effect::Store(change) => {
                    self.update(self.disk.store(&change, self.app.settings()))?
                }
                Effect::LoadStatistics => self.read_history(disk::read_statistics),
                Effect::LoadPuzzleSources => self.read_history(|data_dir, cancel| {
                    disk::read_puzzle_sources(Some(data_dir), cancel)
                }),
                Effect::CancelStatistics => self.history_reader.cancel(),
                Effect::ReadGame(text) => {
                    self.update(disk::read_game(&text, self.app.settings()))?
                }
                Effect::LoadStudy => {
                    self.disk.load_study().into_iter().try_for_each(|it| self.update(it))?
                }
                Effect::ListFiles { folder, start, lists_set_aside } => {
                    self.update(self.disk.list_files(&folder, &start, lists_set_aside))?
                }
                Effect::Copy(text) => self.terminal.copy(&text),
                Effect::SaveSgf(export) => {
                    let text = Text::of(self.app.settings().language, self.environment);
                    self.update(disk::save_sgf(&export, text))?;
                }
                Effect::Suspend => self.terminal.suspend()?,
                Effect::Repaint => self.terminal.repaint()?,
                Effect::Quit => self.exit = Some(Exit::Quit),
            }
        }
        self.terminal.set_mouse(self.app.settings().mouse)
    }

    fn start_job(&mut self, ticket: Ticket, job: Box<Job>) {
        let (earliest_answer, sender) = (Instant::now() + job.delay(), self.sender.clone());
        let threads = self.app.settings().threads;
        self.thinkers[job.lane() as usize].start(move |cancel| {
            job.run(
                Limit::none().with_cancel(cancel).with_threads_or_cores(threads),
                &mut |answer| {
                    _ = sender.send(Message::Due(earliest_answer, Action::Answer(ticket, answer)));
                },
            );
        });
    }

    fn read_history(&mut self, read: fn(&DataDir, &AtomicBool) -> Vec<Action>) {
        let (data_dir, sender) = (self.disk.data_dir.clone(), self.sender.clone());
        self.history_reader.start(move |cancel| {
            for action in read(&data_dir, &cancel) {
                _ = sender.send(Message::Due(Instant::now(), action));
            }
        });
    }

    fn draw(&mut self) -> io::Result<()> {
        self.terminal.draw(|buffer| self.view.draw(self.app, buffer, Instant::now()))
    }
}

/// A click is looked up in the last frame, which the messages before it may have outdated.
fn needs_fresh_frame(message: &Message) -> bool {
    matches!(
        message,
        Message::Input(Event::Mouse(MouseEvent { kind: MouseEventKind::Down(_), .. }))
    )
}
