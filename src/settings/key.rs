//! The names of keys.

use std::borrow::Cow;

use crate::game::fold;

/// Every key with a name, besides the function keys.
pub const NAMED_KEYS: [&str; 16] = [
    "up",
    "down",
    "left",
    "right",
    "enter",
    "space",
    "esc",
    "tab",
    "backtab",
    "backspace",
    "delete",
    "insert",
    "home",
    "end",
    "pageup",
    "pagedown",
];

/// A key by its one spelling: `q`, `enter`, `ctrl-d`. Letter case makes no other key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub(super) Cow<'static, str>);

impl Key {
    pub(super) const CTRL_C: Self = Self(Cow::Borrowed("ctrl-c"));

    /// `base` is a character or a name.
    pub fn new(base: &str, ctrl: bool, alt: bool) -> Self {
        let base = if base == " " { "space".into() } else { base.to_lowercase() };
        let prefix = |held, name| if held { name } else { "" };
        Self(format!("{}{}{base}", prefix(ctrl, "ctrl-"), prefix(alt, "alt-")).into())
    }

    /// `None` for a name that is no key, or that no terminal can send.
    pub fn parse(text: &str) -> Option<Self> {
        let folded = if text == " " { "space".into() } else { fold(text) };
        let (mut base, mut ctrl, mut alt) = (folded.as_str(), false, false);
        while let Some((modifier, rest)) =
            base.split_once(['-', '+']).filter(|(_, rest)| !rest.is_empty())
        {
            match modifier {
                "ctrl" => ctrl = true,
                "alt" => alt = true,
                _ => return None,
            }
            base = rest;
        }
        let (base, ctrl) = match (base, ctrl) {
            // A terminal sends these three as the keys on the right.
            ("i", true) => ("tab", false),
            ("m", true) => ("enter", false),
            ("[", true) => ("esc", false),
            ("escape", _) => ("esc", ctrl),
            ("return", _) => ("enter", ctrl),
            other => other,
        };
        let is_character = base.chars().count() == 1
            && base.chars().all(|c| !c.is_control() && (!ctrl || c.is_ascii_lowercase()));
        // With Ctrl held these send the same as without, or as another key.
        let is_named = NAMED_KEYS.contains(&base)
            && !(ctrl && ["enter", "tab", "backtab", "esc", "backspace"].contains(&base));
        let is_function_key = (1..=12).any(|n| base == format!("f{n}"));
        (is_character || is_function_key || is_named).then(|| Self::new(base, ctrl, alt))
    }

    pub fn name(&self) -> &str {
        &self.0
    }
}
