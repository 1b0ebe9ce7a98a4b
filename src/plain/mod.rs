//! The game as plain lines of text: a second front end on the same state machine.
//!
//! Like `ui`, it reads the app and sends it verbs. It writes no escape codes and never redraws, which suits
//! screen readers, pipes and dumb terminals.

mod advice;
mod board;
mod commentary;
mod input;
mod menu;
mod narrator;
mod online;
mod request;
mod study;

pub use board::figure;
pub use narrator::Narrator;
