//! From key presses to actions, and from commands back to the names of their keys.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::look::Look;
use crate::app::{Action, App, Overlay, Screen};
use crate::game::{Board, fold_char};
use crate::settings::{Command, Key};

/// `None` for a key that means nothing here.
pub fn action_for(app: &App, event: KeyEvent) -> Option<Action> {
    let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    let name = name_of(event.code)?;
    let command = app.settings().keys.command(&Key::new(&name, ctrl, alt)).map(Action::Command);

    let typed = matches!(event.code, KeyCode::Char(_)) && !ctrl && !alt;
    match (app.overlay(), app.screen()) {
        (Some(Overlay::Prompt(_)), _) => match name.as_str() {
            _ if typed => Some(Action::Type(name)),
            "backspace" => Some(Action::Erase),
            "h" if ctrl => Some(Action::Erase),
            "enter" => Some(Action::Command(Command::Select)),
            "esc" => Some(Action::Command(Command::Back)),
            _ => command,
        },
        (None, Screen::Playing(round)) if typed && round.position().board() == Board::CLASSIC => {
            let is_column = matches!(name.to_lowercase().as_str(), "a" | "b" | "c");
            command.or(is_column.then_some(Action::Type(name)))
        }
        _ => command,
    }
}

fn name_of(code: KeyCode) -> Option<String> {
    let name = match code {
        KeyCode::Char(c) => return Some(fold_char(c).to_string()),
        KeyCode::F(n) => return Some(format!("f{n}")),
        KeyCode::Up => "up",
        KeyCode::Down => "down",
        KeyCode::Left => "left",
        KeyCode::Right => "right",
        KeyCode::Enter => "enter",
        KeyCode::Esc => "esc",
        KeyCode::Tab => "tab",
        KeyCode::BackTab => "backtab",
        KeyCode::Backspace => "backspace",
        KeyCode::Delete => "delete",
        KeyCode::Insert => "insert",
        KeyCode::Home => "home",
        KeyCode::End => "end",
        KeyCode::PageUp => "pageup",
        KeyCode::PageDown => "pagedown",
        _ => return None,
    };
    Some(name.to_owned())
}

impl Look<'_> {
    /// The first key of each command, as one word: `←↑↓→`, `Enter`, `1-9`.
    pub fn first_keys(&self, commands: &[Command]) -> String {
        self.nth_keys(commands, 0).unwrap_or_default()
    }

    /// Every way to give the commands: `←↑↓→ hkjl`.
    pub fn all_keys(&self, commands: &[Command]) -> String {
        (0..).map_while(|n| self.nth_keys(commands, n)).collect::<Vec<_>>().join(" ")
    }

    fn nth_keys(&self, commands: &[Command], n: usize) -> Option<String> {
        let keys = commands.iter().filter_map(|&command| self.keys.keys(command).get(n));
        let labels: Vec<String> = keys.map(|key| self.label(key)).collect();
        let all_short = labels.iter().all(|label| label.chars().count() == 1);
        match labels.join(if all_short { "" } else { "/" }) {
            word if word == "123456789" => Some("1-9".into()),
            word if labels.len() == 4
                && !all_short
                && word.split('/').all(|key| self.glyphs.arrow_keys.contains(&key)) =>
            {
                Some(self.text.hints.arrow_keys.into())
            }
            word => (!word.is_empty()).then_some(word),
        }
    }

    fn label(&self, key: &Key) -> String {
        let name = key.name();
        if let Some(way) = ["left", "up", "down", "right"].iter().position(|&arrow| arrow == name) {
            return self.glyphs.arrow_keys[way].into();
        }
        if name.chars().count() == 1 {
            return name.into();
        }
        let capitalised = |word: &str| {
            let mut letters = word.chars();
            letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .collect::<String>()
        };
        name.split('-').map(capitalised).collect::<Vec<_>>().join("-")
    }
}
