//! The Smart Game Format. `docs/games.md` lists the properties that are read and written.

mod read;
mod syntax;
mod write;

pub use read::read;
pub use syntax::{start, stated_encoding};
pub use write::{result, write};

/// A property of our own, for K.
const LINE_LENGTH: &str = "LL";
/// In place of a rule, since that board has only one.
const ULTIMATE: &str = "ultimate";
