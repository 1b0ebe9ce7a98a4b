//! The games of a file that has several, to pick one from.

use crate::app::{Control, Label, Transition, Verb};
use crate::exchange::Collection;
use crate::settings::{Command, Step};

/// How far the keys for a page move the selection.
const PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct GameList {
    pub games: Collection,
    pub selected: usize,
    /// The digits of a game's number that have been typed so far.
    typed: String,
}

impl GameList {
    pub(in crate::app) fn new(games: Collection) -> Self {
        Self { games, selected: 0, typed: String::new() }
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        use Label::*;
        vec![
            PickRow.hinted(4),
            TurnPage.hinted(3),
            JumpToEnds.unhinted(),
            Open.hinted(9).with(Command::Select, Verb::OpenGame(self.selected)),
            Back.hinted(8),
            Quit.hinted(1),
        ]
    }

    pub(super) fn update(&mut self, verb: Verb) -> Transition {
        let count = self.games.count();
        let typed = std::mem::take(&mut self.typed);
        let wanted = match verb {
            Verb::PickRow(step) => step.around(self.selected, count),
            Verb::TurnPage(Step::Back) => self.selected.saturating_sub(PAGE),
            Verb::TurnPage(Step::Forward) => self.selected + PAGE,
            Verb::JumpToEnd(Step::Back) => 0,
            Verb::JumpToEnd(Step::Forward) => count,
            Verb::PointAtGame(at) => at,
            Verb::Type(digit) => {
                let number =
                    |text: &str| text.parse().ok().filter(|number| (1..=count).contains(number));
                // A digit that would make the number too large begins another.
                self.typed =
                    Some(typed + &digit).filter(|digits| number(digits).is_some()).unwrap_or(digit);
                number(&self.typed).map_or(self.selected, |number| number - 1)
            }
            _ => self.selected,
        };
        self.selected = wanted.min(count - 1);
        Transition::Stay
    }
}
