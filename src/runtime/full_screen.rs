//! The front end that fills the terminal.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, MouseEvent, MouseEventKind};

use super::event_loop::{EventLoop, FrontEnd, Inbox, News, Work};
use super::terminal::Terminal;
use super::{Disk, Exit, burst, platform};
use crate::app::{App, Message, Verb};
use crate::settings::Environment;
use crate::ui::View;

pub enum Input {
    Terminal(Event),
    /// The process was stopped and now goes on.
    #[cfg_attr(not(unix), allow(dead_code))]
    Continued,
}

struct FullScreen {
    terminal: Terminal,
    view: View,
    /// Input has been taken since the last frame.
    is_outdated: bool,
}

/// Plays until the player leaves. The terminal is restored before this returns.
pub fn run(
    app: &mut App,
    disk: &Disk,
    environment: Environment,
    first: Option<Message>,
) -> io::Result<Exit> {
    let inbox = Inbox::new();
    platform::job::start_in_foreground()?;
    platform::survive_file_size_limit()?;
    // Signals are caught first, so that there is no moment in which one leaves the terminal raw.
    platform::watch(&inbox.sender)?;
    let terminal = Terminal::enter(app.settings().mouse)?;
    read_input(inbox.sender.clone());
    let screen = FullScreen { terminal, view: View::new(environment), is_outdated: false };
    EventLoop::new(screen, inbox, app, disk, environment).run(first)
}

impl FrontEnd for FullScreen {
    type Input = Input;
    const PACES_MOVES: bool = true;
    const LONGEST_BURST: Duration = Duration::from_millis(16);
    const SHOWS_SECONDS: bool = true;

    fn interpret(&mut self, app: &App, input: Input) -> io::Result<Vec<Message>> {
        match input {
            // Drawn at once, so that the keys behind it know whether the window is large enough.
            Input::Terminal(Event::Resize(..)) => self.draw(app)?,
            Input::Terminal(event) => {
                // A click is looked up in the last frame.
                if self.is_outdated
                    && matches!(
                        event,
                        Event::Mouse(MouseEvent { kind: MouseEventKind::Down(_), .. })
                    )
                {
                    self.draw(app)?;
                }
                self.is_outdated = true;
                return Ok(self.view.interpret(app, event, Instant::now()));
            }
            Input::Continued => self.terminal.reclaim()?,
        }
        Ok(Vec::new())
    }

    fn show(&mut self, app: &App, _: Work) -> io::Result<Option<Verb>> {
        self.draw(app).map(|()| None)
    }

    fn next_frame(&self) -> Option<Instant> {
        self.view.next_frame(Instant::now())
    }

    fn is_seen(&self) -> bool {
        self.terminal.is_held() && !self.view.is_too_small()
    }

    fn stop(&mut self) {
        self.terminal.stop();
    }

    fn copy(&mut self, text: &str) {
        self.terminal.copy(text);
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.terminal.suspend()
    }

    fn repaint(&mut self) -> io::Result<()> {
        self.terminal.repaint()
    }
}

impl FullScreen {
    fn draw(&mut self, app: &App) -> io::Result<()> {
        self.is_outdated = false;
        self.terminal.set_mouse(app.settings().mouse)?;
        self.terminal.draw(|buffer| self.view.draw(app, buffer, Instant::now()))
    }
}

/// The thread is never joined: nothing can interrupt its read.
fn read_input(news: Sender<News<Input>>) {
    thread::spawn(move || {
        while let Ok(first) = event::read() {
            let events =
                if cfg!(windows) { burst::gather(first, read_within) } else { vec![first] };
            for event in events {
                _ = news.send(News::Input(Input::Terminal(event)));
            }
        }
        _ = news.send(News::Leave(Exit::TerminalClosed));
    });
}

/// A failure is left for the next read to find.
fn read_within(longest: Duration) -> Option<Event> {
    event::poll(longest).ok()?.then(event::read)?.ok()
}
