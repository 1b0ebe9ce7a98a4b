//! A line being typed: a move, a path, a comment, a label, a name or a code.

use std::path::is_separator;

use tui_input::{Input, InputRequest};

use crate::app::{
    Context, Control, Effect, Label, Notice, Overlay, Screen, Seat, Seats, Transition, Verb, Wish,
};
use crate::printable::is_printable;
use crate::settings::{Command, Name, Settings};

/// Text that would pass this is refused whole. Each key and each frame look at all of it.
const MOST_CHARACTERS: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Prompt {
    pub purpose: Purpose,
    input: Input,
    pub is_edited: bool,
    pub listing: Listing,
    /// A place among the listed files.
    pub selected: Option<usize>,
    /// What follows a name: the other player's, or the settings page that asked for it.
    pub next: Option<Box<Overlay>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// On the analysis board it may be a whole list.
    Move,
    /// A game that is written out does as well.
    Path,
    Comment,
    Label,
    FileName,
    Name(Seat),
    Code,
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

    pub(in crate::app) fn open(purpose: Purpose, typed: String) -> Transition {
        Transition::Open(Overlay::Prompt(Self::new(purpose, typed)))
    }

    pub(in crate::app) fn open_for_a_name(
        seat: Seat,
        old: Name,
        next: Option<Overlay>,
    ) -> Transition {
        let prompt = Self::new(Purpose::Name(seat), old.to_string());
        Transition::Open(Overlay::Prompt(Self { next: next.map(Box::new), ..prompt }))
    }

    pub(in crate::app) fn open_for_a_code() -> Transition {
        Transition::Open(Overlay::Prompt(Self::new(Purpose::Code, String::new())))
    }

    /// For each person at this keyboard in turn, from this seat on.
    pub(in crate::app) fn open_for_names(first: Seat, seats: Seats) -> Transition {
        let second = Self::new(Purpose::Name(Seat::Second), seats.name(Seat::Second).to_string());
        let has_second = first == Seat::First && seats.is_here(Seat::Second);
        Self::open_for_a_name(
            first,
            seats.name(first),
            has_second.then_some(Overlay::Prompt(second)),
        )
    }

    fn new(purpose: Purpose, typed: String) -> Self {
        Self {
            purpose,
            input: Input::new(typed),
            is_edited: false,
            listing: Listing::default(),
            selected: None,
            next: None,
        }
    }

    pub fn typed(&self) -> &str {
        self.input.value()
    }

    /// The text before the cursor, and the text from there on.
    pub fn halves(&self) -> (&str, &str) {
        let before = self.typed().chars().take(self.input.cursor());
        self.typed().split_at(before.map(char::len_utf8).sum())
    }

    /// What picking the file at this place in the listing does.
    pub fn verb_for_file(&self, at: usize) -> Verb {
        let Listing { set_aside, names } = &self.listing;
        let path = match set_aside.get(at) {
            Some(path) => path.clone(),
            None => self.path_ending_with(&names[at - set_aside.len()]),
        };
        if path.ends_with(is_separator) { Verb::Retype(path) } else { Verb::Open(path) }
    }

    pub(super) fn controls(&self, screen: &Screen, settings: &Settings) -> Vec<Control> {
        use Label::*;
        let words = self.typed().trim();
        let unless_blank = |verb| if words.is_empty() { Verb::Back } else { verb };
        match self.purpose {
            Purpose::Move => {
                let place = unless_blank(screen.verb_for_typed(words, settings));
                vec![Place.hinted(9).with(Command::Select, place), Cancel.hinted(9)]
            }
            Purpose::Path => {
                let picked = self.selected.map(|at| self.verb_for_file(at));
                let completed =
                    Verb::Retype(self.path_ending_with(&common_start(&self.listing.names)));
                let typed = unless_blank(Verb::Open(self.typed().into()));
                vec![
                    Complete.hinted(8).with(Command::Options, picked.clone().unwrap_or(completed)),
                    PickRow.hinted(7),
                    Open.hinted(9).with(Command::Select, picked.unwrap_or(typed)),
                    Cancel.hinted(9),
                ]
            }
            Purpose::Comment => vec![
                Scroll.hinted(1),
                Keep.hinted(9).with(Command::Select, Verb::Comment(words.into())),
                Cancel.hinted(9).with(Command::Back, Verb::DropComment(words.into())),
            ],
            Purpose::Label => {
                vec![
                    Keep.hinted(9).with(Command::Select, Verb::Label(words.into())),
                    Cancel.hinted(9),
                ]
            }
            Purpose::FileName => {
                let save =
                    if words.is_empty() { Verb::SaveFile } else { Verb::SaveAs(words.into()) };
                vec![SaveFile.hinted(9).doing(save), Cancel.hinted(9)]
            }
            Purpose::Code => vec![
                Choose.hinted(9).with(Command::Select, unless_blank(Wish::verb_for_code(words))),
                Cancel.hinted(9),
            ],
            Purpose::Name(seat) => vec![
                Keep.hinted(9).with(Command::Select, Verb::Rename(seat, words.into())),
                Cancel.hinted(9),
            ],
        }
    }

    pub(super) fn is_answered_by(&self, verb: &Verb) -> bool {
        match self.purpose {
            Purpose::Move => matches!(verb, Verb::Place(_) | Verb::EnterList(_) | Verb::Refuse(_)),
            Purpose::Path => matches!(verb, Verb::Open(_)),
            Purpose::Comment => matches!(verb, Verb::Comment(_) | Verb::DropComment(_)),
            Purpose::Label => matches!(verb, Verb::Label(_)),
            Purpose::FileName => matches!(verb, Verb::SaveAs(_) | Verb::SaveFile),
            Purpose::Name(_) => false,
            Purpose::Code => matches!(verb, Verb::Meet(_) | Verb::Propose(_)),
        }
    }

    /// The next path begins in the same folder. A diagram has slashes too, but lists no files.
    pub(in crate::app) fn remember_folder(&self, context: &mut Context) {
        if !self.listing.names.is_empty() {
            context.folder = self.folder_and_name().0.into();
        }
    }

    pub(in crate::app) fn list(&mut self, listing: Listing) {
        self.listing = listing;
        self.selected = None;
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        let listed = self.listing.set_aside.len() + self.listing.names.len();
        match verb {
            Verb::Type(more) => self.insert(&more, context),
            Verb::Edit(request) => self.edit(request, context),
            Verb::Retype(text) => {
                self.input = Input::new(text);
                self.list_files(context);
            }
            Verb::PickRow(step) if listed > 0 => {
                self.selected = Some(self.selected.map_or(0, |at| step.around(at, listed)));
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
        let length = self.typed().chars().count();
        let room = match self.purpose {
            Purpose::Name(_) => Name::MOST_CHARACTERS.saturating_sub(length),
            _ => usize::MAX,
        };
        let more: String = more.chars().take(room).collect();
        let added = more.chars().count();
        if length + added > MOST_CHARACTERS {
            return context.notices.show(Notice::TextTooLong(MOST_CHARACTERS));
        }
        let (before, after) = self.halves();
        let cursor = self.input.cursor() + added;
        self.input = Input::new([before, &more, after].concat()).with_cursor(cursor);
        self.is_edited = true;
        self.list_files(context);
    }

    fn edit(&mut self, request: InputRequest, context: &mut Context) {
        if self.input.handle(request).is_some_and(|changed| changed.value) {
            self.is_edited = true;
            self.list_files(context);
        }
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

    fn path_ending_with(&self, name: &str) -> String {
        let (folder, typed_name) = self.folder_and_name();
        [folder, if name.is_empty() { typed_name } else { name }].concat()
    }
}

/// The names must be in order, so that the first and the last differ soonest.
fn common_start(names: &[String]) -> String {
    let Some((first, last)) = names.first().zip(names.last()) else { return String::new() };
    first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|(shared, _)| shared).collect()
}
