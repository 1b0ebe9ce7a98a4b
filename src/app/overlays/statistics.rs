//! The page that shows the all-time record, and opens recent games.

use std::time::Duration;

use crate::app::{
    Arrival, Context, Control, FinishedGame, GameOver, Label, Round, Screen, Statistics,
    Transition, Verb,
};
use crate::settings::{Command, Step};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StatisticsPage {
    /// `None` until the history has been read.
    pub statistics: Option<Box<Statistics>>,
    /// An index into the recent games.
    pub selected: usize,
    /// How many times the table has been paged forward, less back.
    pub table_turns: isize,
}

impl StatisticsPage {
    pub(super) fn controls(&self) -> Vec<Control> {
        use Label::*;
        let has_games = !self.recent().is_empty();
        let has_table = self.statistics.as_ref().is_some_and(|record| !record.is_empty());
        vec![
            PickRow.hinted(2).only_if(has_games),
            Review
                .hinted(4)
                .with(Command::Select, Verb::OpenGame(self.selected))
                .only_if(has_games),
            TurnPage.hinted(3).only_if(has_table),
            Back.hinted(5),
            Quit.hinted(1),
        ]
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        match verb {
            Verb::PickRow(step) => self.selected = step.around(self.selected, self.recent().len()),
            Verb::TurnPage(Step::Back) => self.table_turns -= 1,
            Verb::TurnPage(Step::Forward) => self.table_turns += 1,
            Verb::PointAtGame(at) => self.selected = at,
            Verb::OpenGame(at) => return self.open(at, context),
            _ => {}
        }
        Transition::Stay
    }

    fn recent(&self) -> &[(Duration, FinishedGame)] {
        self.statistics.as_ref().map_or(&[], |statistics| &statistics.recent)
    }

    fn open(&self, at: usize, context: &mut Context) -> Transition {
        let Some((_, game)) = self.recent().get(at) else { return Transition::Stay };
        let mut round = Round::from_finished(game);
        round.view.coaching.shows_values = !round.position().board().is_tiny();
        let over =
            GameOver::new(round, game.outcome, game.ending, Arrival::FromStatistics(at), context);
        Transition::to(Screen::GameOver(over))
    }
}
