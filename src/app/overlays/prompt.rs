//! A line being typed: a move, a path or a comment.

use std::path::is_separator;

use crate::app::{Action, Context, Control, Effect, Overlay, Transition, Verb};

/// Twice what the longest game needs as a numbered list. A stray paste stops here.
const MOST_CHARACTERS: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub purpose: Purpose,
    typed: String,
    /// The names that a path may go on with.
    pub files: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// On the analysis board it may be a whole list.
    Move,
    /// A game that is written out does as well.
    Path,
    Comment,
}

impl Prompt {
    pub(in crate::app) fn for_a_move(text: &str) -> Self {
        let mut prompt = Self::new(Purpose::Move, String::new());
        prompt.append(text);
        prompt
    }

    pub(in crate::app) fn open_for_a_path(context: &mut Context) -> Transition {
        let prompt = Self::new(Purpose::Path, context.folder.clone());
        prompt.list_files(context);
        Transition::Open(Overlay::Prompt(prompt))
    }

    pub(in crate::app) fn open_for_a_comment(old: String) -> Transition {
        Transition::Open(Overlay::Prompt(Self::new(Purpose::Comment, old)))
    }

    fn new(purpose: Purpose, typed: String) -> Self {
        Self { purpose, typed, files: Vec::new() }
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        use Verb::*;
        match self.purpose {
            Purpose::Move => vec![Place.hinted(9), Cancel.hinted(9)],
            Purpose::Path => {
                vec![Complete.hinted(8), Scroll.hinted(1), Open.hinted(9), Cancel.hinted(9)]
            }
            Purpose::Comment => vec![Scroll.hinted(1), KeepComment.hinted(9), Cancel.hinted(9)],
        }
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let (is_move, is_blank) = (self.purpose == Purpose::Move, self.typed.trim().is_empty());
        match action {
            Action::Type(more) => self.append(&more),
            Action::Erase if is_move && self.typed.is_empty() => return Transition::Close,
            Action::Erase => _ = self.typed.pop(),
            Action::EraseAll => self.typed.clear(),
            Action::Do(Verb::Complete, _) => self.end_path_with(&common_start(&self.files)),
            Action::ChooseFile(at) if at < self.files.len() => {
                self.end_path_with(&self.files[at].clone());
                if !self.typed.ends_with(is_separator) {
                    return self.open(context);
                }
            }
            Action::Files(names) => {
                self.files = names;
                return Transition::Stay;
            }
            Action::Do(Verb::Place | Verb::Open, _) if is_blank => return Transition::Close,
            Action::Do(Verb::Place, _) => {
                return Transition::Forward(Action::Submit(self.typed.clone()));
            }
            Action::Do(Verb::Open, _) => return self.open(context),
            Action::Do(Verb::KeepComment, _) => {
                return Transition::Forward(Action::Comment(self.typed.trim().into()));
            }
            Action::Place(_) if is_move => return Transition::Forward(action),
            _ => return Transition::Stay,
        }
        if self.purpose == Purpose::Path {
            self.list_files(context);
        }
        Transition::Stay
    }

    fn append(&mut self, more: &str) {
        let keeps_lines = self.purpose == Purpose::Comment;
        let more = more.replace("\r\n", "\n");
        let more = more.chars().filter_map(|c| match c {
            '\n' | '\r' if keeps_lines => Some('\n'),
            _ if c.is_whitespace() => Some(' '),
            _ => (!c.is_control()).then_some(c),
        });
        let room = MOST_CHARACTERS.saturating_sub(self.typed.chars().count());
        self.typed.extend(more.take(room));
    }

    fn open(&self, context: &mut Context) -> Transition {
        // A diagram has slashes too, but no folder that lists anything.
        if !self.files.is_empty() {
            context.folder = self.folder_and_name().0.into();
        }
        Transition::Forward(Action::Paste(self.typed.clone()))
    }

    fn folder_and_name(&self) -> (&str, &str) {
        self.typed.split_at(self.typed.rfind(is_separator).map_or(0, |at| at + 1))
    }

    fn list_files(&self, context: &mut Context) {
        let (folder, start) = self.folder_and_name();
        context.effects.push(Effect::ListFiles { folder: folder.into(), start: start.into() });
    }

    fn end_path_with(&mut self, name: &str) {
        if !name.is_empty() {
            self.typed = format!("{}{name}", self.folder_and_name().0);
        }
    }
}

/// The names must be in order, so that the first and the last differ soonest.
fn common_start(names: &[String]) -> String {
    let Some((first, last)) = names.first().zip(names.last()) else { return String::new() };
    first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|(shared, _)| shared).collect()
}
