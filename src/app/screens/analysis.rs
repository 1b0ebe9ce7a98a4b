//! The analysis board, for any game. Nothing here touches the saved game, the tally or the history.

use crate::app::{
    Action, BoardView, Context, Control, Effect, Job, Notice, Overlay, Question, Screen, Seats,
    Transition, Verb,
};
use crate::exchange::{Cause, Imported, Notes};
use crate::game::{Cell, Game, Position, PositionError, Variant, fold, listed_cells};
use crate::settings::{Command, Settings};

#[derive(Clone, Debug)]
pub struct AnalysisBoard {
    pub view: BoardView,
    /// Tells this game from the one that was on the board before.
    pub id: u64,
    /// It began with the empty board, so the moves that are made are the game.
    pub(super) is_being_entered: bool,
    /// What its file said of the players and the result.
    pub(super) notes: Notes,
    /// The screen to return to, if that is not the menu.
    pub(super) back: Option<Box<Screen>>,
}

impl AnalysisBoard {
    pub(super) fn new(game: Game, context: &mut Context) -> Self {
        let is_being_entered = game.length() == 0 && game.set_up().is_none();
        let mut view = BoardView::new(game);
        view.coaching.shows_values = true;
        context.notices.clear_warnings();
        let id = context.new_games.next_id();
        Self { view, id, is_being_entered, notes: Notes::default(), back: None }
    }

    /// The board of the game that is picked, with the moves that were last entered on it.
    pub(super) fn resume(context: &mut Context) -> Transition {
        Transition::to(Screen::Analysis(Self::for_entering(context.settings.variant(), context)))
    }

    fn for_entering(variant: Variant, context: &mut Context) -> Self {
        let entered = context.entered.get(&variant).cloned();
        let game = entered.unwrap_or_else(|| Game::new(variant.start()));
        Self { is_being_entered: true, ..Self::new(game, context) }
    }

    pub(super) fn open(imported: Imported, context: &mut Context) -> Transition {
        let Imported { game, remarks, notes } = imported;
        context.notices.show(Notice::Opened(game.position().board(), remarks));
        Transition::to(Screen::Analysis(Self { notes, ..Self::new(game, context) }))
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        use Verb::*;
        vec![
            StepThrough.hinted(9),
            StepThrough.unhinted().on(&[Command::Undo, Command::Redo]),
            JumpToEnds.unhinted(),
            PickBestMove.hinted(6),
            TryMove.hinted(7),
            PlaceByDigit.unhinted().only_if(self.view.position().board().keypad().is_some()),
            TypeMove.hinted(2),
            FindMistake.hinted(2),
            Learn.hinted(2).only_if(self.view.has_a_lesson_for(None)),
            PlayOn.hinted(5),
            Hint.hinted(1).only_if(self.view.game().outcome().is_none()),
            Values.hinted(1),
            NewGame.unhinted(),
        ]
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Do(Verb::Menu | Verb::Back, _) => {
                return Transition::to(
                    self.back.take().map_or_else(Screen::menu, |screen| *screen),
                );
            }
            Action::Do(Verb::NewGame, _) if self.has_entered_moves() => {
                return Transition::Open(Overlay::Confirm(Question::ClearEnteredMoves));
            }
            Action::Do(Verb::NewGame, _) | Action::Confirmed(_) => {
                let variant = self.view.position().variant();
                if self.is_being_entered {
                    context.entered.remove(&variant);
                }
                *self = Self { back: self.back.take(), ..Self::for_entering(variant, context) };
            }
            Action::Do(Verb::PlayOn, _) => return self.play_on(context),
            Action::Do(Verb::TryMove, _) => {
                self.view.make_way_for_better_move();
                return self.view.update(action, context);
            }
            Action::Place(cell) => self.enter(&[cell], context),
            Action::Submit(text) if is_a_list(&text) => self.enter_list(text, context),
            _ => return self.view.update(action, context),
        }
        Transition::Stay
    }

    pub(super) fn wanted_jobs(&self, settings: &Settings) -> Vec<Job> {
        let game = self.view.game().main_line();
        let is_whole = game.length() > 0 && (!self.is_being_entered || game.outcome().is_some());
        let review = self.view.wanted_review(None).filter(|_| is_whole);
        self.view.wanted_job(settings.think_time).into_iter().chain(review).collect()
    }

    /// Whether the board shows moves that the player made and that no file holds.
    fn has_entered_moves(&self) -> bool {
        let game = self.view.game();
        game.fork().is_some() || self.is_being_entered && game.length() > 0
    }

    fn enter(&mut self, cells: &[Cell], context: &mut Context) {
        for &cell in cells {
            self.view.try_move(cell, context);
        }
        if self.is_being_entered {
            self.view.adopt_moves_past_the_end();
            // Remembered at once, so that no way of leaving the board can lose it.
            context.entered.insert(self.view.position().variant(), self.view.game().clone());
        }
    }

    /// Plays all of a list from the position shown, or none of it. A list that has a heading, or
    /// does not fit the empty board, is a game of its own.
    fn enter_list(&mut self, text: String, context: &mut Context) {
        let position = self.view.position();
        match legal_line(position, &text) {
            Ok(cells) => self.enter(&cells, context),
            Err(_) if text.starts_with('#') || position.plies() == 0 => {
                context.effects.push(Effect::ReadGame(text))
            }
            Err(why) => context.notices.show(Notice::BadGame(None, Cause::Position(why).into())),
        }
    }

    /// The player takes the side that is to move.
    fn play_on(&self, context: &mut Context) -> Transition {
        let game = self.view.game().up_to(self.view.game().plies());
        if game.outcome().is_some() {
            context.notices.show(Notice::StepBackFirst);
            return Transition::Stay;
        }
        let human = game.position().to_move();
        let level = context.settings.options(game.position().board()).level;
        let mut round = context.new_games.round_from(game, Seats::AgainstComputer { human, level });
        round.note_help();
        Transition::to(Screen::start(round))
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
