mod board;
mod coach;
mod controls;
mod ending;
mod finding;
mod input;
mod keeping;
mod languages;
mod looks;
mod online;
mod openings;
mod people;
mod properties;
mod puzzles;
mod renju;
mod screens;
mod work;

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::View;
use crate::app::driver::Driver;
use crate::settings::Environment;

fn key_code(typed: char) -> KeyCode {
    match typed {
        '\n' => KeyCode::Enter,
        '\x1b' => KeyCode::Esc,
        _ => KeyCode::Char(typed),
    }
}

/// An app in a window, redrawn after every event until nothing moves.
struct Window {
    app: Driver,
    view: View,
    buffer: Buffer,
    clock: Instant,
}

impl Window {
    fn new(app: Driver, width: u16, height: u16) -> Self {
        Self::in_environment(app, Environment::default()).resize(width, height)
    }

    fn in_environment(app: Driver, environment: Environment) -> Self {
        let view = View::new(environment);
        Self { app, view, buffer: Buffer::default(), clock: Instant::now() }.resize(80, 24)
    }

    fn resize(mut self, width: u16, height: u16) -> Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.draw();
        if self.view.next_frame(self.clock).is_some() {
            self.clock += Duration::from_secs(1);
            self.draw();
        }
        self
    }

    fn draw(&mut self) {
        self.buffer.reset();
        self.view.draw(&self.app, &mut self.buffer, self.clock);
    }

    fn change(mut self, change: impl FnOnce(Driver) -> Driver) -> Self {
        self.app = change(self.app);
        let area = self.buffer.area;
        self.resize(area.width, area.height)
    }

    /// Long enough after the last key to be no repeat of it.
    fn send(mut self, event: Event) -> Self {
        if event.is_key_press() {
            self.clock += Duration::from_secs(1);
        }
        self.send_at_once(event)
    }

    fn send_at_once(mut self, event: Event) -> Self {
        let actions = self.view.interpret(&self.app, event, self.clock);
        self.change(|app| actions.into_iter().fold(app, Driver::act))
    }

    fn press(self, code: KeyCode) -> Self {
        self.send(Event::Key(code.into()))
    }

    fn type_text(self, text: &str) -> Self {
        text.chars().map(key_code).fold(self, Self::press)
    }

    fn mouse(self, kind: MouseEventKind, at: Position) -> Self {
        let modifiers = KeyModifiers::NONE;
        self.send(Event::Mouse(MouseEvent { kind, column: at.x, row: at.y, modifiers }))
    }

    fn click(mut self, at: Position) -> Self {
        self.clock += Duration::from_secs(1);
        self.mouse(MouseEventKind::Down(MouseButton::Left), at)
    }

    fn click_on(self, text: &str) -> Self {
        let at = self.find(text);
        self.click(at)
    }

    /// The screen as text. A wide character stands for its two cells.
    fn text(&self) -> String {
        let row = |row: Rect| {
            let mut text = String::new();
            while text.width() < row.width.into() {
                text += self.buffer[(text.width() as u16, row.y)].symbol();
            }
            text.trim_end().to_owned()
        };
        self.buffer.area.rows().map(row).collect::<Vec<_>>().join("\n")
    }

    /// The last place that shows this text.
    fn find(&self, text: &str) -> Position {
        let screen = self.text();
        let found = screen
            .lines()
            .zip(0..)
            .filter_map(|(row, y)| Some(Position::new(row[..row.find(text)?].width() as u16, y)));
        found.last().unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }
}
