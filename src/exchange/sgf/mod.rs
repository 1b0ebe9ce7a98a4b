//! The Smart Game Format. `docs/files.md` lists the properties that are read and written.

mod read;
mod syntax;
mod variations;
mod write;

pub use read::read;
pub use syntax::{later_games, start, stated_encoding};
pub use write::{result, root_properties, write};

/// A property of our own, for K.
const LINE_LENGTH: &str = "LL";
/// Another, on the node at which a stored study stands.
const BOOKMARK: &str = "XSTUDY";
/// In place of a rule, since that board has only one.
const ULTIMATE: &str = "ultimate";
