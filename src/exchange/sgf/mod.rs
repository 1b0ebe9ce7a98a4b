//! The Smart Game Format. `docs/files.md` lists the properties that are read and written.

mod games;
mod read;
mod repair;
mod syntax;
mod values;
mod variations;
mod write;

pub(super) use games::games;
pub use read::{read, read_study};
pub use syntax::{is_whole, start};
pub use values::{colour, point_name, read_point, result, rule_word};
pub use write::{is_ours, root_properties, write};

/// A property of our own, for K.
const LINE_LENGTH: &str = "LL";
/// Another, for the number of opening stones.
const OPENING: &str = "XOPENING";
/// And one on the node at which a stored study stands.
const BOOKMARK: &str = "XSTUDY";

#[cfg(test)]
mod tests;
