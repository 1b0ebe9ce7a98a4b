//! The review's screen for any game. Nothing here touches the saved game, the tally or the history.

use crate::app::{Action, Context, Effect, Job, Notice, Overlay, Round, Screen, Seats, Transition};
use crate::exchange::{Cause, Imported, Notes};
use crate::game::{Cell, Game, Position, PositionError, fold, listed_cells};
use crate::settings::{Command, FirstRow, Settings, Step};

#[derive(Clone, Debug)]
pub struct Analysis {
    pub round: Round,
    /// It began with the empty board, so the moves that are made are the game.
    pub(super) is_being_entered: bool,
    /// What its file said of the players and the result.
    pub(super) notes: Notes,
    /// The screen to return to, if that is not the menu.
    pub(super) back: Option<Box<Screen>>,
}

impl Analysis {
    pub(super) fn new(game: Game, context: &mut Context) -> Self {
        let is_being_entered = game.length() == 0 && game.set_up().is_none();
        let mut round = context.new_games.deal_uncounted(game, Seats::TWO_PLAYERS);
        round.view.coaching.shows_values = true;
        context.notices.clear_warnings();
        Self { round, is_being_entered, notes: Notes::default(), back: None }
    }

    /// The board of the game that is picked, as it was left.
    pub(super) fn resume(context: &mut Context) -> Transition {
        let variant = context.settings.variant();
        let entered = context.entered.get(&variant).cloned();
        let game = entered.unwrap_or_else(|| Game::new(variant.start()));
        Transition::to(Screen::Analysis(Self {
            is_being_entered: true,
            ..Self::new(game, context)
        }))
    }

    pub(super) fn open(
        Imported { game, remarks, is_picture, notes }: Imported,
        context: &mut Context,
    ) -> Transition {
        let is_upside_down = is_picture && context.settings.first_row == FirstRow::Bottom;
        let game = if is_upside_down { game.turned_over() } else { game };
        context.notices.show(Notice::Opened(game.position().board(), remarks));
        Transition::to(Screen::Analysis(Self { notes, ..Self::new(game, context) }))
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let transition = self.handle(action, context);
        // Remembered while the player stays on the board, so that no way of leaving can lose it.
        let (game, position) = (self.round.game(), self.round.position());
        if self.is_being_entered && game.length() > 0 && matches!(transition, Transition::Stay) {
            context.entered.insert(position.variant(), game.clone());
        }
        transition
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Transition {
        use Command::*;
        let view = &mut self.round.view;
        let picked = context.settings.variant();
        match action {
            Action::Command(Back) if view.game().fork().is_none() => {
                return Transition::to(
                    self.back.take().map_or_else(Screen::menu, |screen| *screen),
                );
            }
            Action::Command(NewGame) if context.entered.contains_key(&picked) => {
                return Transition::Open(Overlay::ConfirmNewGame);
            }
            Action::Command(NewGame) | Action::Abandon => {
                context.entered.remove(&picked);
                return Self::resume(context);
            }
            Action::Command(PlayOn) => return self.play_on(context),
            Action::Command(Up) => view.point_at_another_best(Step::Back),
            Action::Command(Down) => view.point_at_another_best(Step::Forward),
            Action::Command(Undo) => view.browse(Action::Command(Left), &mut context.notices),
            Action::Submit(text) if is_a_list(&text) => self.enter_list(text, context),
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

    /// Plays all of a list from the position shown, or none of it. A list that has a heading, or
    /// does not fit the empty board, is a game of its own.
    fn enter_list(&mut self, text: String, context: &mut Context) {
        let position = self.round.position();
        match legal_line(position, &text) {
            Ok(cells) => {
                cells.into_iter().for_each(|cell| _ = self.round.view.try_move(cell));
                if self.is_being_entered {
                    self.round.view.adopt_moves_past_the_end();
                }
            }
            Err(_) if text.starts_with('#') || position.plies() == 0 => {
                context.effects.push(Effect::ReadGame(text))
            }
            Err(why) => context.notices.show(Notice::BadGame(None, Cause::Position(why).into())),
        }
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
        let game = self.round.game().up_to(self.round.game().plies());
        if game.outcome().is_some() {
            context.notices.show(Notice::StepBackFirst);
            return Transition::Stay;
        }
        let seats = Seats::against_computer(game.position().to_move(), context.settings.difficulty);
        let mut round = context.new_games.deal_from(game, seats);
        round.note_help();
        Transition::to(Screen::playing(round))
    }
}

fn is_a_list(text: &str) -> bool {
    let text = fold(text);
    let mut cells = listed_cells(&text);
    text.starts_with('#') || cells.next().is_some_and(|it| it.is_ok()) && cells.next().is_some()
}

fn legal_line(from: &Position, list: &str) -> Result<Vec<Cell>, PositionError> {
    let mut game = Game::new(*from);
    for (cell, number) in listed_cells(&fold(list)).zip(1..) {
        let cell = cell?;
        game.play(cell).map_err(|why| PositionError::Illegal { number, cell, why })?;
    }
    Ok(game.moves().collect())
}
