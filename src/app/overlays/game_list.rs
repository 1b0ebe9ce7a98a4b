//! The games of a file that has several, to pick one from.

use crate::app::{Action, Control, Transition, Verb};
use crate::exchange::Collection;
use crate::settings::Command;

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

    pub(super) fn controls() -> Vec<Control> {
        use Verb::*;
        vec![
            PickRow.hinted(4),
            TurnPage.hinted(3),
            JumpToEnds.unhinted(),
            Open.hinted(9),
            Back.hinted(8),
            Quit.hinted(1),
        ]
    }

    pub(super) fn update(&mut self, action: Action) -> Transition {
        let (count, typed) = (self.games.count(), std::mem::take(&mut self.typed));
        let wanted = match action {
            Action::Do(Verb::Open, _) => {
                return Transition::Forward(Action::OpenGame(self.selected));
            }
            Action::OpenGame(_) => return Transition::Forward(action),
            Action::Do(Verb::PickRow, way) => way.step().around(self.selected, count),
            Action::Do(Verb::TurnPage, Command::Left) => self.selected.saturating_sub(PAGE),
            Action::Do(Verb::TurnPage, _) => self.selected + PAGE,
            Action::Do(Verb::JumpToEnds, Command::First) => 0,
            Action::Do(Verb::JumpToEnds, _) => count,
            Action::PointAtGame(at) => at,
            Action::Type(digit) => {
                let number = |text: &str| text.parse().ok().filter(|it| (1..=count).contains(it));
                // A digit that would make the number too large begins another.
                self.typed =
                    Some(typed + &digit).filter(|it| number(it).is_some()).unwrap_or(digit);
                number(&self.typed).map_or(self.selected, |number| number - 1)
            }
            _ => self.selected,
        };
        self.selected = wanted.min(count - 1);
        Transition::Stay
    }
}
