//! A move being typed, or on the analysis board a whole list.

use crate::app::{Action, Control, Transition, Verb};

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

    pub(super) fn controls() -> Vec<Control> {
        vec![Verb::Place.hinted(9), Verb::Cancel.hinted(9)]
    }

    pub(super) fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Type(more) => self.append(&more),
            Action::Erase if self.typed.is_empty() => return Transition::Close,
            Action::Erase => _ = self.typed.pop(),
            Action::Do(Verb::Place, _) if self.typed.trim().is_empty() => return Transition::Close,
            Action::Do(Verb::Place, _) => {
                return Transition::Forward(Action::Submit(self.typed.clone()));
            }
            Action::Place(_) => return Transition::Forward(action),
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
