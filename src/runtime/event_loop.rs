//! The one loop: wait for news, update the app, carry out its effects, and show the result.

use std::collections::VecDeque;
use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::link::{self, Link};
use super::timers::Timers;
use super::worker::Worker;
use super::{Disk, disk};
use crate::ai::{Limit, Tables};
use crate::app::{App, Change, Effect, Event, Job, Message, Shelf, Ticket, Verb};
use crate::settings::Environment;
use crate::storage::DataDir;
use crate::text::Text;

/// Why the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Signal(u8),
    TerminalClosed,
}

/// A way for the player to see the app and to act on it.
pub trait FrontEnd {
    /// What its own threads send it.
    type Input: Send + 'static;

    /// Whether the computer waits for `move_delay`, so that its move can be seen to happen.
    const PACES_MOVES: bool;

    /// How long more news may be taken before the result is shown.
    const LONGEST_BURST: Duration;

    /// Whether it shows a running clock, and so must be woken for each second.
    const SHOWS_SECONDS: bool;

    /// What the input asks of the app.
    fn interpret(&mut self, app: &App, input: Self::Input) -> io::Result<Vec<Message>>;

    /// Shows the app, and returns anything that the front end does in the player's place.
    fn show(&mut self, app: &App, work: Work) -> io::Result<Option<Verb>>;

    /// When to show it again, even if nothing happens.
    fn next_frame(&self) -> Option<Instant> {
        None
    }

    /// Whether the player can see the game. If not, a game at this keyboard stands still.
    fn is_seen(&self) -> bool {
        true
    }

    /// Stops the process, and returns when it is continued.
    fn stop(&mut self);

    fn copy(&mut self, _text: &str) {}

    fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn repaint(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What other threads send to the loop.
pub enum News<Input> {
    Input(Input),
    /// An event that must not happen before this time.
    Due(Instant, Event),
    Done(Task),
    Link(link::Report),
    /// The process is asked to stop, as by Ctrl-Z.
    #[cfg_attr(not(unix), allow(dead_code))]
    Stop,
    Leave(Exit),
}

#[derive(Clone, Copy)]
pub enum Task {
    Reading,
    Writing,
    Thinking,
}

/// How many tasks of each kind other threads have yet to finish.
#[derive(Clone, Copy, Default)]
pub struct Work([usize; 3]);

impl Work {
    pub fn has(self, task: Task) -> bool {
        self.0[task as usize] > 0
    }
}

/// The channel that the loop waits on. A front end needs its sender before the loop can begin.
pub struct Inbox<Input> {
    pub sender: Sender<News<Input>>,
    receiver: Receiver<News<Input>>,
}

impl<Input> Inbox<Input> {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }
}

pub struct EventLoop<'a, Front: FrontEnd> {
    front_end: Front,
    inbox: Inbox<Front::Input>,
    app: &'a mut App,
    disk: &'a Disk,
    environment: Environment,
    /// One for each [`Lane`](crate::app::Lane) of jobs.
    thinkers: [Worker<Tables>; 2],
    history_reader: Worker,
    link: Link,
    work: Work,
    timers: Timers,
    /// The app knows of the time up to this moment.
    timed_until: Instant,
    exit: Option<Exit>,
}

impl<'a, Front: FrontEnd> EventLoop<'a, Front> {
    pub fn new(
        front_end: Front,
        inbox: Inbox<Front::Input>,
        app: &'a mut App,
        disk: &'a Disk,
        environment: Environment,
    ) -> Self {
        let sender = inbox.sender.clone();
        Self {
            link: Link::new(move |report| _ = sender.send(News::Link(report))),
            front_end,
            inbox,
            app,
            disk,
            environment,
            thinkers: Default::default(),
            history_reader: Worker::default(),
            work: Work::default(),
            timers: Timers::default(),
            timed_until: Instant::now(),
            exit: None,
        }
    }

    /// Plays until the player leaves.
    pub fn run(mut self, first: Option<Message>) -> io::Result<Exit> {
        let exit = self.play(first);
        // However the game ends, the app writes what was waiting. The terminal may be gone, which
        // must not stop that.
        _ = self.update(Verb::Quit.into());
        self.take_leave_of_friend();
        while self.work.has(Task::Writing)
            && let Ok(news) = self.inbox.receiver.recv()
        {
            if let News::Due(_, Event::Stored(..)) | News::Done(_) = news {
                _ = self.take(news);
            }
        }
        exit
    }

    /// A last move that is acknowledged now need not wait for another meeting.
    fn take_leave_of_friend(&mut self) {
        let deadline = Instant::now() + link::FAREWELL;
        while self.app.awaits_acknowledgement()
            && let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(news) = self.inbox.receiver.recv_timeout(left)
        {
            if let News::Link(_) | News::Due(_, Event::Stored(..)) | News::Done(_) = news {
                _ = self.take(news);
            }
        }
        self.link.finish();
    }

    fn play(&mut self, first: Option<Message>) -> io::Result<Exit> {
        // A piped game says the same whatever was played before.
        if self.disk.is_writable {
            let data_dir = self.disk.data_dir.clone();
            let reporter = self.reporter(Task::Reading);
            thread::spawn(move || reporter.send_all(disk::read_past(&data_dir)));
        }
        first.into_iter().try_for_each(|message| self.update(message))?;
        loop {
            if let Some(exit) = self.exit {
                return Ok(exit);
            }
            match self.front_end.show(self.app, self.work)? {
                Some(verb) => self.update(verb.into())?,
                None => self.wait()?,
            }
        }
    }

    /// With no timer set and nothing moving, this sleeps until something happens.
    fn wait(&mut self) -> io::Result<()> {
        let receiver = &self.inbox.receiver;
        let reasons = [self.timers.next_due(), self.front_end.next_frame(), self.next_tick()];
        let mut next = match reasons.into_iter().flatten().min() {
            Some(due) => receiver.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
            None => receiver.recv().ok(),
        };
        self.pass_time()?;
        let woke = Instant::now();
        while let Some(news) = next.take() {
            self.take(news)?;
            if self.exit.is_none() && woke.elapsed() < Front::LONGEST_BURST {
                next = self.inbox.receiver.try_recv().ok();
            }
        }
        while let Some(event) = self.timers.take_due(Instant::now()) {
            self.update(event.into())?;
        }
        Ok(())
    }

    /// When the running clock shows another second, or else runs out.
    fn next_tick(&self) -> Option<Instant> {
        let is_held_up = !self.front_end.is_seen() && self.app.table().is_none();
        let left = self.app.running_clock().filter(|_| !is_held_up)?;
        let wait = match left.subsec_nanos() {
            _ if !Front::SHOWS_SECONDS && self.app.table().is_none() => left,
            0 => left.min(Duration::from_secs(1)),
            nanoseconds => Duration::new(0, nanoseconds),
        };
        Some(self.timed_until + wait)
    }

    fn pass_time(&mut self) -> io::Result<()> {
        /// A process that wakes later than this was frozen, and its player could not move.
        const MOST_LATENESS: Duration = Duration::from_secs(2);
        let now = Instant::now();
        let until = self.next_tick().map(|tick| now.min(tick + MOST_LATENESS));
        let since = std::mem::replace(&mut self.timed_until, now);
        until.map_or(Ok(()), |until| self.update(Event::Elapsed(until - since).into()))
    }

    fn take(&mut self, news: News<Front::Input>) -> io::Result<()> {
        match news {
            News::Input(input) => {
                for message in self.front_end.interpret(self.app, input)? {
                    self.update(message)?;
                }
            }
            News::Due(due, event) if due > Instant::now() => self.timers.add(due, event),
            News::Due(_, event) => self.update(event.into())?,
            News::Done(task) => self.work.0[task as usize] -= 1,
            News::Link(report) => {
                if let Some(news) = self.link.take(report) {
                    self.update(Event::Link(news).into())?;
                }
            }
            News::Stop => {
                self.front_end.stop();
                self.timed_until = Instant::now();
            }
            News::Leave(exit) => self.exit = Some(exit),
        }
        Ok(())
    }

    /// Handles a message, and the events that its effects lead to at once.
    fn update(&mut self, message: Message) -> io::Result<()> {
        let mut messages = VecDeque::from([message]);
        while let Some(message) = messages.pop_front() {
            for effect in self.app.update(message) {
                messages.extend(self.carry_out(effect)?.into_iter().map(Message::Event));
            }
        }
        Ok(())
    }

    fn carry_out(&mut self, effect: Effect) -> io::Result<Vec<Event>> {
        let settings = self.app.settings();
        match effect {
            Effect::Start(ticket, job) => self.start_job(ticket, job),
            Effect::Cancel(lane) => self.thinkers[lane as usize].cancel(),
            Effect::Timer(ticket, wait) => {
                self.timers.add(Instant::now() + wait, Event::Timer(ticket))
            }
            // A study may be large. The rest is small, and on disk before it is shown.
            Effect::Store(change) if matches!(change.shelf(), Shelf::Study | Shelf::SetAside) => {
                self.store_in_background(change);
            }
            Effect::Store(change) => return Ok(vec![self.disk.store(&change, settings)]),
            Effect::LoadStatistics => self.read_history(disk::read_statistics),
            Effect::CancelStatistics => self.history_reader.cancel(),
            Effect::LoadPuzzleSources if self.disk.is_writable => {
                self.read_history(disk::read_puzzle_sources)
            }
            Effect::LoadPuzzleSources => return Ok(vec![disk::no_puzzle_sources()]),
            Effect::ReadGame(text) => return Ok(vec![disk::read_game(&text, settings)]),
            Effect::LoadStudy => return Ok(self.disk.load_study()),
            Effect::ListFiles { folder, start, lists_set_aside } => {
                return Ok(vec![self.disk.list_files(&folder, &start, lists_set_aside)]);
            }
            Effect::SaveSgf(export, target) => {
                let text = Text::of(settings.language, self.environment);
                return Ok(vec![disk::save_sgf(&export, target.as_deref(), text)]);
            }
            Effect::Invite(place) => return Ok(vec![Event::Link(self.link.invite(*place))]),
            Effect::Meet(meeting) => {
                return Ok(Vec::from_iter(
                    self.link.follow(meeting.map(|meeting| *meeting)).map(Event::Link),
                ));
            }
            Effect::Send(message) => self.link.send(*message),
            Effect::Copy(text) => self.front_end.copy(&text),
            Effect::Suspend => self.front_end.suspend()?,
            Effect::Repaint => self.front_end.repaint()?,
            Effect::Quit => _ = self.exit.get_or_insert(Exit::Quit),
        }
        Ok(Vec::new())
    }

    fn start_job(&mut self, ticket: Ticket, job: Box<Job>) {
        let delay = if Front::PACES_MOVES { job.delay() } else { Duration::ZERO };
        let earliest_answer = Instant::now() + delay;
        let threads = self.app.settings().threads;
        let reporter = self.reporter(Task::Thinking);
        self.thinkers[job.lane() as usize].start(move |tables, cancel| {
            let limit = Limit::none().with_cancel(cancel).with_threads_or_cores(threads);
            job.run(tables, limit, &mut |answer| {
                reporter.send(earliest_answer, Event::Answer(ticket, answer))
            });
        });
    }

    fn read_history(&mut self, read: fn(&DataDir, &AtomicBool) -> Vec<Event>) {
        let data_dir = self.disk.data_dir.clone();
        let reporter = self.reporter(Task::Reading);
        self.history_reader.start(move |(), cancel| reporter.send_all(read(&data_dir, &cancel)));
    }

    fn store_in_background(&mut self, change: Change) {
        let disk = self.disk.clone();
        let settings = self.app.settings().clone();
        let reporter = self.reporter(Task::Writing);
        thread::spawn(move || reporter.send_all([disk.store(&change, &settings)]));
    }

    fn reporter(&mut self, task: Task) -> Reporter<Front::Input> {
        self.work.0[task as usize] += 1;
        Reporter { task, sender: self.inbox.sender.clone() }
    }
}

/// A task's way back to the loop. Dropping it says that the task is done, or will never run.
struct Reporter<Input> {
    task: Task,
    sender: Sender<News<Input>>,
}

impl<Input> Reporter<Input> {
    fn send(&self, due: Instant, event: Event) {
        // That fails only once the loop has ended.
        _ = self.sender.send(News::Due(due, event));
    }

    fn send_all(&self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.send(Instant::now(), event));
    }
}

impl<Input> Drop for Reporter<Input> {
    fn drop(&mut self) {
        _ = self.sender.send(News::Done(self.task));
    }
}
