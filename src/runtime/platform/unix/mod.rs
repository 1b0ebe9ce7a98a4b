//! Linux, macOS and the BSDs.

mod hang_up;
mod interrupt;
pub mod job;
mod signals;

pub use interrupt::interruptible_stdin;
pub use signals::survive_file_size_limit;

use std::io;
use std::sync::mpsc::Sender;

use crate::runtime::Message;

/// Turns signals and the closing of the terminal into messages.
pub(in crate::runtime) fn watch(messages: &Sender<Message>) -> io::Result<()> {
    signals::watch(messages.clone())?;
    hang_up::watch(messages.clone());
    Ok(())
}
