//! The parts that screens are made of.

pub mod board;
pub mod hints;
pub mod move_log;
mod paint;
pub mod players;
pub mod preview;
pub mod score;
pub mod status;
pub mod title;
pub mod viewport;
