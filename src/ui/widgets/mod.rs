//! The parts that screens are made of.

pub mod board;
pub mod cards;
pub mod chances;
pub mod hints;
pub mod move_log;
pub mod picture;
pub mod players;
pub mod preview;
pub mod score;
pub mod sketch;
pub mod status;
pub mod title;
pub mod viewport;
