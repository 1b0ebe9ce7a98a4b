//! The review's screen for any game. Nothing here touches the saved game, the tally or the history.

use crate::app::{Action, Context, Job, Notice, Round, Screen, Seats, Transition};
use crate::exchange::{self, Format, Opened, Terms};
use crate::game::{Game, Position};
use crate::settings::{Command, FirstRow, Settings, Step};

#[derive(Clone, Debug)]
pub struct Analysis {
    pub round: Round,
    /// It began with the empty board, so the moves that are made are the game.
    pub(super) is_being_entered: bool,
    /// The screen to return to, if that is not the menu.
    pub(super) back: Option<Box<Screen>>,
}

impl Analysis {
    pub(super) fn new(game: Game, context: &mut Context) -> Self {
        let is_being_entered = game.length() == 0 && game.set_up().is_none();
        let mut round = context.dealer.deal_uncounted(game, Seats::TWO_PLAYERS);
        round.view.coaching.shows_values = true;
        context.notices.clear_warnings();
        Self { round, is_being_entered, back: None }
    }

    pub(super) fn empty(context: &mut Context) -> Transition {
        let Settings { board, rule, .. } = context.settings;
        Transition::to(Screen::Analysis(Self::new(Game::new(Position::new(board, rule)), context)))
    }

    pub(super) fn open(
        Opened { game, remarks, is_picture }: Opened,
        context: &mut Context,
    ) -> Transition {
        let is_upside_down = is_picture && context.settings.first_row == FirstRow::Bottom;
        let game = if is_upside_down { game.turned_over() } else { game };
        context.notices.show(Notice::Opened(game.position().board(), remarks));
        Transition::to(Screen::Analysis(Self::new(game, context)))
    }

    pub(super) fn paste(text: &str, context: &mut Context) -> Transition {
        let terms = Terms::usually(context.settings.board, context.settings.rule);
        match exchange::read(text, Format::Moves, terms) {
            Ok(opened) => return Self::open(opened, context),
            Err(error) => context.notices.show(Notice::BadGame(None, error)),
        }
        Transition::Stay
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        use Command::*;
        let view = &mut self.round.view;
        match action {
            Action::Command(Back) if view.game().fork().is_none() => {
                return Transition::to(
                    self.back.take().map_or_else(Screen::menu, |screen| *screen),
                );
            }
            Action::Command(PlayOn) => return self.play_on(context),
            Action::Command(Up) => view.point_at_another_best(Step::Back),
            Action::Command(Down) => view.point_at_another_best(Step::Forward),
            Action::Command(Undo) => view.browse(Action::Command(Left), &mut context.notices),
            action => {
                let tried =
                    if action == Action::Command(Select) { view.try_at_cursor() } else { action };
                let transition = view.explore(tried, context);
                if self.is_being_entered {
                    view.adopt_moves_past_the_end();
                }
                return transition;
            }
        }
        Transition::Stay
    }

    pub(super) fn wanted_jobs(&self, settings: &Settings) -> Vec<Job> {
        let view = &self.round.view;
        let review = view
            .wanted_review(None)
            .filter(|_| !self.is_being_entered || view.game().main_line().outcome().is_some());
        let has_moves = view.game().main_line().length() > 0;
        view.wanted_job(settings.think_time)
            .into_iter()
            .chain(review.filter(|_| has_moves))
            .collect()
    }

    /// The player takes the side that is to move.
    fn play_on(&self, context: &mut Context) -> Transition {
        let game = self.round.game().up_to(self.round.view.retry_from());
        if game.outcome().is_some() {
            context.notices.show(Notice::StepBackFirst);
            return Transition::Stay;
        }
        let seats = Seats::against_computer(game.position().to_move(), context.settings.difficulty);
        let mut round = context.dealer.deal_from(game, seats);
        round.note_help();
        Transition::to(Screen::playing(round))
    }
}
