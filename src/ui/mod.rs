//! Drawing the app, and turning terminal events into messages. It reads the app, never changes it.
//!
//! Whatever is drawn registers the area in which it answers the mouse, so a click always means
//! what the player saw.

mod canvas;
mod glyphs;
mod grid;
mod keyboard;
mod layout;
mod look;
mod motion;
mod palette;
mod screens;
mod theme;
mod view;
mod widgets;
mod wrap;

#[cfg(test)]
pub use keyboard::message_for;
pub use view::View;

#[cfg(test)]
mod tests;
