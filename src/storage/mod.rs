//! What is kept on disk.

mod encoding;
mod fields;
mod files;
mod history;
mod memory;
mod saved_game;
mod settings_file;

pub use memory::Memory;
pub use saved_game::Found;
pub use settings_file::SettingsFile;

#[cfg(test)]
mod tests;
