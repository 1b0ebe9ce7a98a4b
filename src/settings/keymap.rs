//! Which key does what. Help and key hints are made from this table.

use itertools::Itertools;
use strum::{EnumProperty, IntoStaticStr, VariantArray};

use super::Key;
use crate::keyword::Keyword;

/// Something that a key can do. What it means depends on the screen.
///
/// Its word is its name under `[keys]` in the file, and `keys` lists its default keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumProperty, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    #[strum(props(keys = "up k"))]
    Up,
    #[strum(props(keys = "down j"))]
    Down,
    #[strum(props(keys = "left h"))]
    Left,
    #[strum(props(keys = "right l"))]
    Right,
    #[strum(props(keys = "enter space"))]
    Select,
    #[strum(serialize = "cell_1", props(keys = "1"))]
    Cell1,
    #[strum(serialize = "cell_2", props(keys = "2"))]
    Cell2,
    #[strum(serialize = "cell_3", props(keys = "3"))]
    Cell3,
    #[strum(serialize = "cell_4", props(keys = "4"))]
    Cell4,
    #[strum(serialize = "cell_5", props(keys = "5"))]
    Cell5,
    #[strum(serialize = "cell_6", props(keys = "6"))]
    Cell6,
    #[strum(serialize = "cell_7", props(keys = "7"))]
    Cell7,
    #[strum(serialize = "cell_8", props(keys = "8"))]
    Cell8,
    #[strum(serialize = "cell_9", props(keys = "9"))]
    Cell9,
    #[strum(props(keys = ":"))]
    TypeMove,
    #[strum(props(keys = "t"))]
    Hint,
    #[strum(props(keys = "v"))]
    Values,
    #[strum(props(keys = "u"))]
    Undo,
    #[strum(props(keys = "r"))]
    Redo,
    #[strum(props(keys = "home"))]
    First,
    #[strum(props(keys = "end"))]
    Last,
    #[strum(props(keys = "p"))]
    PlayOn,
    #[strum(props(keys = "n"))]
    NewGame,
    #[strum(props(keys = "y"))]
    Confirm,
    #[strum(props(keys = "s"))]
    Settings,
    #[strum(props(keys = "?"))]
    Help,
    #[strum(props(keys = "esc"))]
    Back,
    #[strum(props(keys = "q ctrl-c"))]
    Quit,
    #[strum(props(keys = "ctrl-z"))]
    Suspend,
    #[strum(props(keys = "ctrl-l"))]
    Repaint,
    #[strum(props(keys = "+"))]
    LevelUp,
    #[strum(props(keys = "-"))]
    LevelDown,
    #[strum(props(keys = "#"))]
    MoveNumbers,
    #[strum(props(keys = "["))]
    PreviousMistake,
    #[strum(props(keys = "]"))]
    NextMistake,
    #[strum(props(keys = "x"))]
    Export,
    #[strum(props(keys = "!"))]
    Resign,
    #[strum(props(keys = "tab backtab"))]
    Options,
    #[strum(props(keys = "b"))]
    TakeBlack,
    #[strum(props(keys = "w"))]
    TakeWhite,
    #[strum(props(keys = "a"))]
    AddStones,
    #[strum(props(keys = "m"))]
    Learn,
    #[strum(props(keys = "f"))]
    PlayLine,
    #[strum(props(keys = "i"))]
    ThinkOn,
    #[strum(props(keys = "^"))]
    MainLine,
    #[strum(props(keys = "delete backspace"))]
    Delete,
    #[strum(props(keys = "\""))]
    Comment,
    #[strum(props(keys = "e"))]
    SetUp,
    #[strum(props(keys = "ctrl-o"))]
    Open,
    #[strum(props(keys = "ctrl-g"))]
    Games,
    #[strum(props(keys = "z"))]
    Restore,
    #[strum(props(keys = "ctrl-r"))]
    Reapply,
    #[strum(props(keys = "@"))]
    Names,
    #[strum(props(keys = "="))]
    OfferDraw,
    #[strum(props(keys = "/"))]
    Decline,
    #[strum(props(keys = "ctrl-s"))]
    Save,
    #[strum(props(keys = "'"))]
    Label,
    #[strum(props(keys = "*"))]
    Threat,
    #[strum(props(keys = ")"))]
    Rotate,
    #[strum(props(keys = "|"))]
    Mirror,
    #[strum(props(keys = "%"))]
    Rule,
}

impl Command {
    pub const CELLS: [Self; 9] = [
        Self::Cell1,
        Self::Cell2,
        Self::Cell3,
        Self::Cell4,
        Self::Cell5,
        Self::Cell6,
        Self::Cell7,
        Self::Cell8,
        Self::Cell9,
    ];

    fn default_keys(self) -> Vec<Key> {
        let names = self.get_str("keys").unwrap_or_default();
        names.split_whitespace().map(|name| Key(name.into())).collect()
    }
}

/// The keys of every command.
#[derive(Clone, Debug, PartialEq)]
pub struct Keymap {
    /// In the order of [`Command::ALL`].
    keys: Vec<Vec<Key>>,
}

impl Default for Keymap {
    fn default() -> Self {
        Self { keys: Command::ALL.iter().map(|command| command.default_keys()).collect() }
    }
}

impl Keymap {
    pub fn keys(&self, command: Command) -> &[Key] {
        &self.keys[command as usize]
    }

    /// Gives a command these keys in place of its own, taking them from any other that has them.
    /// Quit always keeps Ctrl-C, so that there is a way out.
    pub(super) fn bind(&mut self, command: Command, mut keys: Vec<Key>) {
        if command == Command::Quit {
            keys.push(Key::CTRL_C);
        }
        for others in &mut self.keys {
            others.retain(|key| !keys.contains(key));
        }
        self.keys[command as usize] = keys.into_iter().unique().collect();
    }

    pub fn command(&self, key: &Key) -> Option<Command> {
        Command::ALL.iter().copied().find(|&command| self.keys(command).contains(key))
    }
}
