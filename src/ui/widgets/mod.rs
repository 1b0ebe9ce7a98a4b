//! The parts that screens are made of. Each takes the data that it draws, and never the app.

pub mod board;
pub mod cards;
pub mod chances;
pub mod clocks;
pub mod hint_bar;
pub mod large;
pub mod move_log;
pub mod picture;
pub mod score;
pub mod sketch;
pub mod statistics;
pub mod status_lines;
pub mod stepper;
pub mod title;
pub mod viewport;
