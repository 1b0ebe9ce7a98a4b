//! The front end of plain mode: it says the news, and asks for a line once only the player can go on.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use super::event_loop::{EventLoop, FrontEnd, Inbox, News, Task, Work};
use super::{Disk, Exit, is_interactive, platform};
use crate::app::{App, Message, Verb};
use crate::line_reader::{BadLine, LineReader};
use crate::plain::Narrator;
use crate::settings::Environment;

const SIGINT: u8 = 2;

/// `None` at the end of the input.
type Line = io::Result<Option<Result<String, BadLine>>>;

struct Lines {
    narrator: Narrator,
    /// A line is read only when it is asked for, so that a script's lines wait their turn.
    line_requests: Sender<()>,
    /// A line has been asked for, and has yet to come.
    is_reading: bool,
    /// The prompt is the last thing on the output.
    has_prompted: bool,
    /// A terminal ends the prompt's line when Enter is pressed.
    echoes: bool,
    /// Set by Ctrl-C, sooner than its news can arrive.
    interrupted: Arc<AtomicBool>,
}

/// Plays until the player quits or presses Ctrl-C, or the input ends.
pub fn run(
    app: &mut App,
    disk: &Disk,
    environment: Environment,
    first: Option<Message>,
) -> io::Result<Exit> {
    let inbox = Inbox::new();
    platform::survive_file_size_limit()?;
    let interrupted = platform::watch_interrupt(inbox.sender.clone())?;
    if is_interactive() {
        platform::watch_stop(inbox.sender.clone())?;
    }
    let lines = Lines {
        narrator: Narrator::new(environment, disk.is_writable),
        line_requests: read_lines(inbox.sender.clone()),
        is_reading: false,
        has_prompted: false,
        echoes: is_interactive(),
        interrupted: interrupted.clone(),
    };
    let exit = EventLoop::new(lines, inbox, app, disk, environment).run(first)?;
    Ok(if interrupted.load(Ordering::Relaxed) { Exit::Signal(SIGINT) } else { exit })
}

impl FrontEnd for Lines {
    type Input = Line;
    const PACES_MOVES: bool = false;
    /// Every step is told.
    const LONGEST_BURST: Duration = Duration::ZERO;
    const SHOWS_SECONDS: bool = false;

    fn interpret(&mut self, app: &App, line: Line) -> io::Result<Vec<Message>> {
        // Ctrl-C may cut a line short, and half of `a10` is another move.
        let is_interrupted = self.interrupted.load(Ordering::Relaxed);
        let (Some(line), false) = (line?, is_interrupted) else {
            return Ok(vec![Verb::Quit.into()]);
        };
        self.is_reading = false;
        let ends_prompt = std::mem::take(&mut self.has_prompted) && !self.echoes;
        let mut said = if ends_prompt { vec![String::new()] } else { Vec::new() };
        let verbs = self.narrator.hear(app, line, &mut said);
        say(&said)?;
        Ok(verbs.into_iter().map(Message::Verb).collect())
    }

    fn show(&mut self, app: &App, work: Work) -> io::Result<Option<Verb>> {
        // What the disk has to say belongs with the rest.
        if work.has(Task::Reading) || work.has(Task::Writing) {
            return Ok(None);
        }
        let mut said = Vec::new();
        let verb = self.narrator.narrate(app, &mut said);
        if self.has_prompted && !said.is_empty() {
            said.insert(0, String::new());
            self.has_prompted = false;
        }
        say(&said)?;
        // A person may have something to say out of turn, but a script has only its next move.
        let waits_for_friend = !self.echoes && app.waits_for_friend();
        if verb.is_none() && !self.has_prompted && !work.has(Task::Thinking) && !waits_for_friend {
            self.prompt(app)?;
            self.has_prompted = true;
            if !std::mem::replace(&mut self.is_reading, true) {
                _ = self.line_requests.send(());
            }
        }
        Ok(verb)
    }

    fn stop(&mut self) {
        platform::job::stop_this_process();
    }
}

impl Lines {
    fn prompt(&self, app: &App) -> io::Result<()> {
        say(self.narrator.save_failure(app).as_slice())?;
        write!(io::stdout(), "{}", self.narrator.prompt(app))?;
        io::stdout().flush()
    }
}

impl Drop for Lines {
    /// Whatever is printed next gets a line of its own.
    fn drop(&mut self) {
        if self.has_prompted || self.interrupted.load(Ordering::Relaxed) {
            _ = writeln!(io::stdout());
        }
    }
}

fn say(lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))
}

/// The thread is never joined: nothing can interrupt its read.
fn read_lines(news: Sender<News<Line>>) -> Sender<()> {
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let mut input = LineReader::new(io::stdin().lock());
        for () in requests {
            _ = news.send(News::Input(input.next_line()));
        }
    });
    sender
}
