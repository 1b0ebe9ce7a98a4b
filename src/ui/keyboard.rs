//! From key presses to messages, and from commands back to the names of their keys.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;

use super::look::Look;
use crate::app::{App, Message, Overlay, Verb};
use crate::game::{Board, Keypad, fold_char};
use crate::settings::{Command, Key};

/// `None` for a key that means nothing here.
pub fn message_for(app: &App, event: KeyEvent) -> Option<Message> {
    let (ctrl, alt) = modifiers(event);
    let name = name_of(event.code)?;
    let command = app.settings().keys.command(&Key::new(&name, ctrl, alt));
    let typed = match event.code {
        KeyCode::Char(c) if !ctrl && !alt => Some(fold_char(c).to_ascii_lowercase()),
        _ => None,
    };
    let board = app.variant().board();
    let message = match (app.overlay(), app.screen().takes_moves(), typed) {
        // As it was typed: a path or a comment keeps its full-width characters.
        (Some(Overlay::Prompt(_)), _, Some(_)) => Verb::Type(event.code.as_char()?.into()).into(),
        (Some(Overlay::Games(_)), _, Some('0'..='9')) => Verb::Type(name).into(),
        (Some(Overlay::Prompt(_)), _, None) => match name.as_str() {
            "backspace" => Verb::Edit(InputRequest::DeletePrevChar).into(),
            "h" if ctrl => Verb::Edit(InputRequest::DeletePrevChar).into(),
            "u" if ctrl => Verb::Edit(InputRequest::DeleteLine).into(),
            "tab" => Message::Key(Command::Options),
            "enter" => Message::Key(Command::Select),
            "esc" => Message::Key(Command::Back),
            _ => match command.filter(|&command| app.verb_for(command).is_some()) {
                Some(command) => Message::Key(command),
                None => Verb::Edit(edit_for(&name, ctrl)?).into(),
            },
        },
        (_, _, Some('0'..='9')) if app.awaits_row() => Verb::Type(name).into(),
        (None, true, Some('a'..='c'))
            if board.keypad() == Some(Keypad::WholeBoard)
                && command.is_none_or(|command| app.verb_for(command).is_none()) =>
        {
            Verb::Type(name).into()
        }
        (None, true, Some(letter)) if may_begin_move(letter, command, board) => {
            Message::Letter(letter, command)
        }
        _ => Message::Key(command?),
    };
    Some(message)
}

/// The keys that move within a line in a shell.
fn edit_for(name: &str, ctrl: bool) -> Option<InputRequest> {
    Some(match (name, ctrl) {
        ("left", false) => InputRequest::GoToPrevChar,
        ("right", false) => InputRequest::GoToNextChar,
        ("left", true) => InputRequest::GoToPrevWord,
        ("right", true) => InputRequest::GoToNextWord,
        ("home", _) | ("a", true) => InputRequest::GoToStart,
        ("end", _) | ("e", true) => InputRequest::GoToEnd,
        ("delete", _) => InputRequest::DeleteNextChar,
        ("w", true) => InputRequest::DeletePrevWord,
        _ => return None,
    })
}

/// Whether a letter followed by a digit would name a cell. On a board without digit keys that holds
/// for every column of the widest board, so that a cell off this one is refused and not misread.
fn may_begin_move(letter: char, command: Option<Command>, board: Board) -> bool {
    match board.keypad() {
        Some(Keypad::WholeBoard) => false,
        // There `t`, `5` asks for a hint and plays it. But `n`, `5`, Enter must not abandon the game.
        Some(Keypad::SmallBoard) => {
            matches!(letter, 'a'..='i') || command == Some(Command::NewGame)
        }
        None => matches!(letter, 'a'..='t'),
    }
}

/// Whether Ctrl and Alt are held. Windows reports a character typed with AltGr as having both.
fn modifiers(event: KeyEvent) -> (bool, bool) {
    let held = |modifier| event.modifiers.contains(modifier);
    let is_alt_gr = held(KeyModifiers::CONTROL | KeyModifiers::ALT)
        && matches!(event.code, KeyCode::Char(c) if !c.is_ascii_alphanumeric() && c != ' ');
    (held(KeyModifiers::CONTROL) && !is_alt_gr, held(KeyModifiers::ALT) && !is_alt_gr)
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
            word if ["-+", "+-", "[]"].contains(&word.as_str()) => Some(labels.join("/")),
            word if labels.len() == 4
                && !all_short
                && word.split('/').all(|key| self.glyphs.arrow_keys.contains(&key)) =>
            {
                Some(self.text.verbs.arrow_keys.into())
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
