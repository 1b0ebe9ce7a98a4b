//! What the window remembers between frames, and how it reads terminal events.

use std::mem::{Discriminant, discriminant};
use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::canvas::{Canvas, Drawn};
use super::look::Look;
use super::motion::Motion;
use super::{keyboard, screens};
use crate::app::{App, Message, Overlay, Screen, Verb};
use crate::settings::{Command, Environment};

const DOUBLE_CLICK: Duration = Duration::from_millis(250);
/// A terminal does not say that a key is held. Systems wait up to 660 ms before the first repeat,
/// and much less between the others.
const FIRST_REPEAT: Duration = Duration::from_millis(700);
const LATER_REPEATS: Duration = Duration::from_millis(250);

/// Which screen and overlay are showing.
type Scene = (Discriminant<Screen>, Option<Discriminant<Overlay>>);

fn scene(app: &App) -> Scene {
    (discriminant(app.screen()), app.overlay().map(discriminant))
}

/// On a slow link a mouse report can arrive as Esc and then as typed text.
#[derive(Clone, Copy, Default, PartialEq)]
enum SplitReport {
    #[default]
    No,
    AfterEsc,
    Inside,
}

#[derive(Default)]
pub struct View {
    environment: Environment,
    pub(super) drawn: Drawn,
    /// The scene and number of moves last drawn. Scrolling starts afresh when they change.
    content: Option<(Scene, usize)>,
    last_click: Option<(Position, Instant, Scene)>,
    /// The key that was last given to a prompt or a question, and until when it may repeat.
    answering_key: Option<(KeyCode, Instant)>,
    split_report: SplitReport,
    motion: Motion,
}

impl View {
    pub fn new(environment: Environment) -> Self {
        Self { environment, ..Self::default() }
    }

    /// Returns the place of the terminal's cursor, if that is to be shown.
    pub fn draw(&mut self, app: &App, buffer: &mut Buffer, now: Instant) -> Option<Position> {
        let content = (scene(app), app.position().map_or(0, |position| position.plies()));
        self.drawn.scroll.is_fresh = self.content.replace(content) != Some(content);
        if self.drawn.scroll.is_fresh {
            self.drawn.scroll.page = 0;
            self.drawn.scroll.follows_cursor = false;
            self.drawn.scroll.hints_page = 0;
            self.drawn.scroll.is_log_scrolled = false;
        }
        let look = Look::new(app.settings(), self.environment);
        let mut canvas = Canvas::new(buffer, &look, self.drawn.scroll);
        let moving = if app.settings().animation { app.position() } else { None };
        canvas.progress = self.motion.advance(moving, now);
        canvas.is_unsaved = app.save_failure().is_some();
        screens::draw(app, &mut canvas);
        self.drawn = canvas.drawn;
        self.drawn.cursor
    }

    pub fn is_too_small(&self) -> bool {
        self.drawn.too_small
    }

    /// When to draw again, even if nothing happens.
    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.motion.next_frame(now)
    }

    /// The messages that an event stands for. A click is judged by the last frame drawn.
    pub fn interpret(&mut self, app: &App, event: Event, now: Instant) -> Vec<Message> {
        let mut messages = match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => Vec::new(),
            Event::Key(key) if self.repeats_an_answer(app, key.code, now) => Vec::new(),
            Event::Key(key) => self.key(app, key),
            Event::Mouse(mouse) if app.settings().mouse => {
                Vec::from_iter(self.mouse(app, mouse, now))
            }
            Event::Paste(text) if matches!(app.overlay(), Some(Overlay::Prompt(_))) => {
                vec![Verb::Type(text.trim().to_owned()).into()]
            }
            Event::Paste(text) if app.overlay().is_none() => vec![Verb::Open(text).into()],
            _ => Vec::new(),
        };
        messages.retain(|message| self.scroll_or_pass_on(app, message));
        messages
    }

    /// Uses up the keys that scroll an overlay, and all input to a window that is too small. Returns
    /// whether the message goes on to the app.
    fn scroll_or_pass_on(&mut self, app: &App, message: &Message) -> bool {
        let scroll = &mut self.drawn.scroll;
        match (message, app.overlay()) {
            (Message::Key(command) | Message::Letter(_, Some(command)), _)
                if app.verb_for(*command).is_some_and(|verb| verb.is_global()) =>
            {
                return true;
            }
            _ if self.drawn.too_small => {}
            (Message::Key(way @ (Command::Up | Command::Down)), Some(overlay))
                if overlay.scrolls() =>
            {
                scroll.page =
                    scroll.page.saturating_add_signed(if *way == Command::Up { -1 } else { 1 });
                scroll.follows_cursor = false;
            }
            (Message::Verb(Verb::Type(_) | Verb::Edit(_)), _) => {
                scroll.follows_cursor = true;
                return true;
            }
            _ => return true,
        }
        false
    }

    /// Whether this is the key that has just closed a prompt or a question, held or tapped twice.
    fn repeats_an_answer(&mut self, app: &App, key: KeyCode, now: Instant) -> bool {
        if app.overlay().is_some_and(Overlay::asks) {
            self.answering_key = Some((key, now + FIRST_REPEAT));
            return false;
        }
        let repeat = self.answering_key.filter(|&(last, until)| last == key && now < until);
        self.answering_key = repeat.map(|(_, until)| (key, until.max(now + LATER_REPEATS)));
        repeat.is_some()
    }

    fn key(&mut self, app: &App, key: KeyEvent) -> Vec<Message> {
        if self.swallows(key) {
            return Vec::new();
        }
        if let Some(message) = keyboard::message_for(app, key) {
            return vec![message];
        }
        // Esc and a letter in quick succession look the same as Alt with that letter.
        if key.modifiers == KeyModifiers::ALT && matches!(key.code, KeyCode::Char('a'..='z' | '?'))
        {
            let unbound =
                [KeyCode::Esc, key.code].map(|code| keyboard::message_for(app, code.into()));
            if let [Some(back), Some(next @ (Message::Key(_) | Message::Letter(..)))] = unbound {
                return vec![back, next];
            }
        }
        Vec::new()
    }

    /// Whether this key is really a piece of a split mouse report.
    fn swallows(&mut self, key: KeyEvent) -> bool {
        use SplitReport::*;
        let (state, swallowed) = match (self.split_report, key.code) {
            (_, KeyCode::Esc) => (AfterEsc, false),
            (AfterEsc, KeyCode::Char('[')) | (Inside, KeyCode::Char('0'..='9' | ';' | '<')) => {
                (Inside, true)
            }
            (Inside, KeyCode::Char('A'..='D' | 'M' | 'm')) => {
                (No, !key.modifiers.contains(KeyModifiers::CONTROL))
            }
            _ => (No, false),
        };
        self.split_report = state;
        swallowed
    }

    fn mouse(&mut self, app: &App, mouse: MouseEvent, now: Instant) -> Option<Message> {
        let at = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Moved => self.drawn.hotspot_at(at)?.hover.clone().map(Message::Verb),
            MouseEventKind::Down(MouseButton::Left)
                if self.drawn.more_hints.is_some_and(|arrow| arrow.contains(at)) =>
            {
                self.drawn.scroll.hints_page += 1;
                None
            }
            MouseEventKind::Down(MouseButton::Left) => {
                self.answering_key = None;
                // The second half of a double click must not act on what the first half opened.
                let previous = self.last_click.replace((at, now, scene(app)));
                let is_echo = previous.is_some_and(|(place, time, seen)| {
                    place == at && now - time < DOUBLE_CLICK && seen != scene(app)
                });
                if is_echo {
                    return None;
                }
                self.drawn.hotspot_at(at).map(|hotspot| hotspot.click.clone())
            }
            MouseEventKind::ScrollUp => self.wheel(app, at, Command::Up),
            MouseEventKind::ScrollDown => self.wheel(app, at, Command::Down),
            _ => None,
        }
    }

    fn wheel(&mut self, app: &App, at: Position, direction: Command) -> Option<Message> {
        let is_over_board = self.drawn.scrolling_board.is_some_and(|board| board.contains(at));
        if is_over_board
            || app.position().is_none()
            || app.overlay().is_some_and(|overlay| overlay.is_page() || overlay.has_a_panel())
        {
            return Some(Message::Key(direction));
        }
        self.drawn.scroll.is_log_scrolled = true;
        let log = &mut self.drawn.scroll.log;
        *log = log.saturating_add_signed(if direction == Command::Up { 1 } else { -1 });
        None
    }
}
