//! What is kept on disk.

mod attempts;
mod fields;
mod files;
mod game_file;
mod game_path;
mod history;
mod memory;
mod saved_game;
mod settings_file;

pub use game_file::{open_game, save_sgf};
pub use game_path::game_path;
pub use memory::Memory;
pub use saved_game::Found;
pub use settings_file::SettingsFile;

#[cfg(test)]
mod tests;
