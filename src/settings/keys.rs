//! Which key does what. Help and key hints are made from this table.

use strum::{IntoStaticStr, VariantArray};

use super::Key;
use crate::keyword::Keyword;

/// Something that a key can do. What it means depends on the screen.
///
/// A new command goes at the end, where [`Command::gives_way`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    Select,
    #[strum(serialize = "cell_1")]
    Cell1,
    #[strum(serialize = "cell_2")]
    Cell2,
    #[strum(serialize = "cell_3")]
    Cell3,
    #[strum(serialize = "cell_4")]
    Cell4,
    #[strum(serialize = "cell_5")]
    Cell5,
    #[strum(serialize = "cell_6")]
    Cell6,
    #[strum(serialize = "cell_7")]
    Cell7,
    #[strum(serialize = "cell_8")]
    Cell8,
    #[strum(serialize = "cell_9")]
    Cell9,
    TypeMove,
    Hint,
    Values,
    Undo,
    Redo,
    First,
    Last,
    PlayOn,
    NewGame,
    Confirm,
    Settings,
    Help,
    Back,
    Quit,
    Suspend,
    Repaint,
    LevelUp,
    LevelDown,
    MoveNumbers,
    PreviousMistake,
    NextMistake,
    Export,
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

    /// The digit of a command that plays a cell of the classic board.
    pub fn digit(self) -> Option<u8> {
        (1..).zip(Self::CELLS).find_map(|(digit, cell)| (cell == self).then_some(digit))
    }

    /// Whether its default keys give way to a file that binds them to something else. A file may
    /// be older than any command after `Repaint`, and must still load.
    fn gives_way(self) -> bool {
        self > Self::Repaint
    }

    fn default_keys(self) -> &'static [&'static str] {
        match self {
            Self::Up => &["up", "k"],
            Self::Down => &["down", "j"],
            Self::Left => &["left", "h"],
            Self::Right => &["right", "l"],
            Self::Select => &["enter", "space"],
            Self::Cell1 => &["1"],
            Self::Cell2 => &["2"],
            Self::Cell3 => &["3"],
            Self::Cell4 => &["4"],
            Self::Cell5 => &["5"],
            Self::Cell6 => &["6"],
            Self::Cell7 => &["7"],
            Self::Cell8 => &["8"],
            Self::Cell9 => &["9"],
            Self::TypeMove => &[":"],
            Self::Hint => &["t"],
            Self::Values => &["v"],
            Self::Undo => &["u"],
            Self::Redo => &["r"],
            Self::First => &["home"],
            Self::Last => &["end"],
            Self::PlayOn => &["p"],
            Self::NewGame => &["n"],
            Self::Confirm => &["y"],
            Self::Settings => &["s"],
            Self::Help => &["?"],
            Self::Back => &["esc"],
            Self::Quit => &["q", "ctrl-c"],
            Self::Suspend => &["ctrl-z"],
            Self::Repaint => &["ctrl-l"],
            Self::LevelUp => &["+"],
            Self::LevelDown => &["-"],
            Self::MoveNumbers => &["#"],
            Self::PreviousMistake => &["["],
            Self::NextMistake => &["]"],
            Self::Export => &["x"],
        }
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
        let keys_of = |command: &Command| {
            command.default_keys().iter().map(|&name| Key(name.into())).collect()
        };
        Self { keys: Command::ALL.iter().map(keys_of).collect() }
    }
}

impl Keymap {
    pub fn keys(&self, command: Command) -> &[Key] {
        &self.keys[command as usize]
    }

    /// Ctrl-C quits whatever else does, so that there is always a way out.
    pub(super) fn bind(&mut self, command: Command, keys: Vec<Key>) {
        let bound = &mut self.keys[command as usize];
        bound.clear();
        for key in keys.into_iter().chain((command == Command::Quit).then_some(Key::CTRL_C)) {
            if !bound.contains(&key) {
                bound.push(key);
            }
        }
    }

    /// Takes the keys that the player chose for `rebound` from the defaults that give way.
    pub(super) fn make_way_for(&mut self, rebound: &[Command]) {
        let chosen: Vec<Key> =
            rebound.iter().flat_map(|&command| self.keys(command)).cloned().collect();
        for (command, keys) in Command::ALL.iter().zip(&mut self.keys) {
            if command.gives_way() && !rebound.contains(command) {
                keys.retain(|key| !chosen.contains(key));
            }
        }
    }

    /// A key of `command` that another command has too.
    pub(super) fn clash(&self, command: Command) -> Option<(Key, Command)> {
        Command::ALL.iter().filter(|&&other| other != command).find_map(|&other| {
            let shared = self.keys(command).iter().find(|key| self.keys(other).contains(key))?;
            Some((shared.clone(), other))
        })
    }

    pub fn command(&self, key: &Key) -> Option<Command> {
        Command::ALL.iter().copied().find(|&command| self.keys(command).contains(key))
    }
}
