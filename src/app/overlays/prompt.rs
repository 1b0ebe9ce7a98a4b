//! A move being typed, or on the analysis board a whole list.

use crate::app::{Action, Transition};
use crate::settings::Command::{Back, Select};

/// Twice what the longest game needs as a numbered list. A stray paste stops here.
const MOST_CHARACTERS: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    typed: String,
}

impl Prompt {
    pub fn new(text: &str) -> Self {
        let mut prompt = Self::default();
        prompt.append(text);
        prompt
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub(super) fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Type(more) => self.append(&more),
            Action::Erase if self.typed.is_empty() => return Transition::Close,
            Action::Erase => _ = self.typed.pop(),
            Action::Command(Select) if !self.typed.trim().is_empty() => {
                return Transition::CloseWith(Action::Submit(self.typed.clone()));
            }
            Action::Command(Select | Back) => return Transition::Close,
            Action::Place(_) => return Transition::CloseWith(action),
            _ => {}
        }
        Transition::Stay
    }

    fn append(&mut self, more: &str) {
        let more = more.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        let room = MOST_CHARACTERS.saturating_sub(self.typed.chars().count());
        self.typed.extend(more.filter(|c| !c.is_control()).take(room));
    }
}
