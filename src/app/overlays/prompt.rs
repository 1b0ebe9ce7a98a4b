//! A line being typed: a move, a path or a comment.

use std::path::is_separator;

use tui_input::{Input, InputRequest};

use crate::app::{Action, Context, Control, Effect, Notice, Overlay, Transition, Verb};
use crate::printable::is_printable;

/// Text that would pass this is refused whole. Each key and each frame look at all of it.
pub const MOST_CHARACTERS: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Prompt {
    pub purpose: Purpose,
    input: Input,
    pub listing: Listing,
    /// A place among the listed files.
    pub selected: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// On the analysis board it may be a whole list.
    Move,
    /// A game that is written out does as well.
    Path,
    Comment,
}

/// The files that a prompt for a path offers, in this order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// The paths of the studies that were set aside last, and then of their folder if it has more.
    pub set_aside: Vec<String>,
    /// The names that the path may go on with.
    pub names: Vec<String>,
}

impl PartialEq for Prompt {
    fn eq(&self, other: &Self) -> bool {
        self.purpose == other.purpose && self.halves() == other.halves()
    }
}

impl Prompt {
    pub(in crate::app) fn for_a_move(text: &str) -> Self {
        Self::new(Purpose::Move, text.into())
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
        Self { purpose, input: Input::new(typed), listing: Listing::default(), selected: None }
    }

    pub fn typed(&self) -> &str {
        self.input.value()
    }

    /// The text before the cursor, and the text from there on.
    pub fn halves(&self) -> (&str, &str) {
        let before = self.typed().chars().take(self.input.cursor());
        self.typed().split_at(before.map(char::len_utf8).sum())
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        use Verb::*;
        match self.purpose {
            Purpose::Move => vec![Place.hinted(9), Cancel.hinted(9)],
            Purpose::Path => {
                vec![Complete.hinted(8), PickRow.hinted(7), Open.hinted(9), Cancel.hinted(9)]
            }
            Purpose::Comment => vec![Scroll.hinted(1), KeepComment.hinted(9), Cancel.hinted(9)],
        }
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let words = self.typed().trim().to_owned();
        let listed = self.listing.set_aside.len() + self.listing.names.len();
        match (action, self.selected) {
            (Action::Type(more), _) => self.insert(&more, context),
            (Action::Edit(request), _) => self.edit(request, context),
            (Action::Do(Verb::PickRow, way), selected) if listed > 0 => {
                self.selected = Some(selected.map_or(0, |at| way.step().around(at, listed)));
            }
            (Action::ChooseFile(at), _)
            | (Action::Do(Verb::Open | Verb::Complete, _), Some(at))
                if at < listed =>
            {
                return self.choose(at, context);
            }
            (Action::Do(Verb::Complete, _), _) => {
                self.end_path_with(&common_start(&self.listing.names));
                self.list_files(context);
            }
            (Action::Files(listing), _) => {
                self.listing = listing;
                self.selected = None;
            }
            (Action::Do(Verb::Cancel, _), _) if self.purpose == Purpose::Comment => {
                return Transition::Forward(Action::DropComment(words));
            }
            (Action::Do(Verb::KeepComment, _), _) => {
                return Transition::Forward(Action::Comment(words));
            }
            (Action::Do(Verb::Cancel, _), _) => return Transition::Close,
            (Action::Do(Verb::Place | Verb::Open, _), _) if words.is_empty() => {
                return Transition::Close;
            }
            (Action::Do(Verb::Place, _), _) => return Transition::Forward(Action::Submit(words)),
            (Action::Do(Verb::Open, _), _) => return self.open(context),
            (place @ Action::Place(_), _) if self.purpose == Purpose::Move => {
                return Transition::Forward(place);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn insert(&mut self, more: &str, context: &mut Context) {
        let keeps_lines = self.purpose == Purpose::Comment;
        let clean = |c: char| match c {
            '\n' | '\r' if keeps_lines => Some('\n'),
            _ if c.is_whitespace() && c.is_control() => Some(' '),
            _ => is_printable(c).then_some(c),
        };
        let more: String = more.replace("\r\n", "\n").chars().filter_map(clean).collect();
        let added = more.chars().count();
        if self.typed().chars().count() + added > MOST_CHARACTERS {
            return context.notices.show(Notice::TextTooLong);
        }
        let (before, after) = self.halves();
        let cursor = self.input.cursor() + added;
        self.input = Input::new([before, &more, after].concat()).with_cursor(cursor);
        self.list_files(context);
    }

    fn edit(&mut self, request: InputRequest, context: &mut Context) {
        if self.input.handle(request).is_some_and(|changed| changed.value) {
            self.list_files(context);
        }
    }

    fn choose(&mut self, at: usize, context: &mut Context) -> Transition {
        match self.listing.set_aside.get(at) {
            Some(path) => self.input = Input::new(path.clone()),
            None => {
                self.end_path_with(&self.listing.names[at - self.listing.set_aside.len()].clone())
            }
        }
        if self.typed().ends_with(is_separator) {
            self.list_files(context);
            Transition::Stay
        } else if at < self.listing.set_aside.len() {
            Transition::Forward(Action::Paste(self.typed().into()))
        } else {
            self.open(context)
        }
    }

    fn open(&self, context: &mut Context) -> Transition {
        // A diagram has slashes too, but no folder that lists anything.
        if !self.listing.names.is_empty() {
            context.folder = self.folder_and_name().0.into();
        }
        Transition::Forward(Action::Paste(self.typed().into()))
    }

    fn folder_and_name(&self) -> (&str, &str) {
        self.typed().split_at(self.typed().rfind(is_separator).map_or(0, |at| at + 1))
    }

    fn list_files(&self, context: &mut Context) {
        if self.purpose == Purpose::Path {
            let (folder, start) = self.folder_and_name();
            context.effects.push(Effect::ListFiles {
                folder: folder.into(),
                start: start.into(),
                lists_set_aside: self.typed().is_empty() || self.typed() == context.folder,
            });
        }
    }

    fn end_path_with(&mut self, name: &str) {
        if !name.is_empty() {
            self.input = Input::new(format!("{}{name}", self.folder_and_name().0));
        }
    }
}

/// The names must be in order, so that the first and the last differ soonest.
fn common_start(names: &[String]) -> String {
    let Some((first, last)) = names.first().zip(names.last()) else { return String::new() };
    first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|(shared, _)| shared).collect()
}
