//! What self-play has taught: a small neural network for boards on which a line wins, and another
//! for ultimate. Each is read from its file when it is first needed.

pub mod lines;
pub mod ultimate;
pub mod vector;
pub mod weights;

/// Log-odds are counted in 256ths of a bit.
pub const BIT: i32 = 256;
