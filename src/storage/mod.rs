//! The files: settings, the saved games, the study, the two logs, and games to open or export.

mod attempts;
mod data_dir;
mod files;
mod game_file;
mod game_path;
mod history;
mod online_file;
mod own_file;
mod record;
mod saved_game;
mod settings_file;
mod study_file;

pub use data_dir::DataDir;
pub use game_file::{Named, open_game, save_sgf};
pub use game_path::{game_path, names_in};
pub use online_file::OnlineFile;
pub use own_file::save_as;
pub use saved_game::Found;
pub use settings_file::SettingsFile;
pub use study_file::StudyFile;

#[cfg(test)]
mod tests;
