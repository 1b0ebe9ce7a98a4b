//! What is kept on disk.

mod encoding;
mod files;
mod settings_file;

pub use settings_file::SettingsFile;
