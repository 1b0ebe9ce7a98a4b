//! The game as plain lines of text: a second front end on the same state machine.
//!
//! Like `ui`, it only reads the app. It writes no escape codes and never redraws, which suits
//! screen readers, pipes and dumb terminals.

mod advice;
mod board;
mod commentary;
mod input;
mod narrator;

pub use board::board;
pub use input::{Request, interpret};
pub use narrator::Narrator;

use crate::app::{App, MenuItem};

/// Play is always 1 and Quit always 2, and no number moves when Continue comes and goes.
fn numbered_menu(app: &App) -> Vec<MenuItem> {
    let mut items = app.menu_items();
    // These have words instead, since a number for one would move that of Continue.
    items.retain(|item| !matches!(item, MenuItem::Puzzles | MenuItem::Analysis));
    items.sort_by_key(|item| match item {
        MenuItem::Play => 0,
        MenuItem::Quit => 1,
        MenuItem::Continue => 3,
        _ => 2,
    });
    items
}
