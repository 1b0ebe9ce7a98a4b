//! The page that shows the all-time record, and opens recent games.

use std::time::Duration;

use crate::app::{Action, Context, FinishedGame, GameOver, Round, Screen, Statistics, Transition};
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
    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let step = |step: Step| step.around(self.selected, self.recent().len().max(1));
        match action {
            Action::Statistics(statistics) => self.statistics = Some(statistics),
            Action::Command(Command::Up) => self.selected = step(Step::Back),
            Action::Command(Command::Down) => self.selected = step(Step::Forward),
            Action::Command(Command::Left) => self.table_turns -= 1,
            Action::Command(Command::Right) => self.table_turns += 1,
            Action::Command(Command::Select) => return self.open(self.selected, context),
            Action::Command(Command::Back) => return Transition::Close,
            Action::PointAtGame(at) => self.selected = at,
            Action::OpenGame(at) => return self.open(at, context),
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
        let over = GameOver::new(round, game.outcome, Some(at), &mut context.effects);
        Transition::to(Screen::GameOver(over))
    }
}
