//! The analysis board, for any game. Nothing here touches the saved game, the tally or the history.

mod opening;
mod set_up;

use crate::app::{
    Action, BoardView, Context, Control, Effect, Job, Notice, Overlay, Prompt, Screen, Seats,
    Transition, Verb,
};
use crate::exchange::{Cause, Removed, Study};
use crate::game::{
    Cell, Game, Mark, MoveError, Position, PositionError, Variant, fold, listed_cells,
};
use crate::settings::{Command, Settings};
use opening::Replacement;

#[derive(Clone, Debug)]
pub struct AnalysisBoard {
    pub study: Study,
    /// The study's main line, and the line through the move that is shown.
    pub view: BoardView,
    /// Tells this study from the one that was on the board before.
    pub id: u64,
    /// While a position is being set up, the side whose marks are placed.
    pub brush: Option<Mark>,
    /// The game that a new study will be of.
    next_variant: Variant,
    /// What has been deleted since the last other change, the newest last.
    deleted: Vec<Removed>,
    /// What will take the study's place if the player agrees.
    replacement: Option<Replacement>,
    has_game_list: bool,
    /// The screen to return to, if that is not the menu. The study is then only a look at its game.
    pub(super) back: Option<Box<Screen>>,
}

/// What the log tells of a move in a study.
#[derive(Clone, Copy, Default)]
pub struct MoveSigns {
    /// Other moves have been made in its place.
    pub has_branches: bool,
    pub has_comment: bool,
}

impl AnalysisBoard {
    pub(super) fn new(study: Study, context: &mut Context) -> Self {
        let mut view = BoardView::new(study.game());
        view.coaching.shows_values = true;
        context.notices.clear_warnings();
        Self {
            id: context.new_games.next_id(),
            next_variant: study.tree.start.variant(),
            has_game_list: context.game_list.is_some(),
            brush: None,
            deleted: Vec::new(),
            replacement: None,
            back: None,
            study,
            view,
        }
    }

    /// For each move of the current line.
    pub fn signs(&self) -> Vec<MoveSigns> {
        let signs = |id| MoveSigns {
            has_branches: self.study.branch_after(id).is_some(),
            has_comment: self.study.tree.has_own_comment(id),
        };
        self.study.line().into_iter().map(signs).collect()
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        use Verb::*;
        if let Some(brush) = self.brush {
            return self.set_up_controls(brush);
        }
        let (game, coaching, is_blank) =
            (self.view.game(), &self.view.coaching, self.study.is_blank());
        let (is_open, is_aside) = (game.outcome().is_none(), game.fork().is_some());
        let steps: &[Command] = if self.deleted.is_empty() {
            &[Command::Undo, Command::Redo]
        } else {
            &[Command::Redo]
        };
        let when = |is_apt: bool, priority| if is_apt { priority } else { 0 };
        vec![
            StepThrough.hinted(9).shown_if(game.length() > 0),
            StepThrough.unhinted().on(steps),
            JumpToEnds.unhinted(),
            SwitchBranch.hinted(8).only_if(self.study.nearest_branch().is_some()),
            PickBestMove.hinted(6).only_if(is_open),
            TryMove.hinted(7).only_if(is_open),
            PlayLine.hinted(when(coaching.picked().is_some(), 8)).only_if(is_open),
            if coaching.effort.is_some() { StopThinking.hinted(9) } else { ThinkOn.hinted(2) }
                .only_if(is_open),
            PlaceByDigit.unhinted().only_if(self.view.position().board().keypad().is_some()),
            TypeMove.hinted(1),
            Restore.hinted(9).only_if(!self.deleted.is_empty()),
            Delete.hinted(when(is_aside, 5)).only_if(game.plies() > 0),
            MakeMainLine.hinted(4).only_if(is_aside),
            Comment.hinted(when(self.study.tree.has_own_comment(self.study.at), 7)),
            FindMistake.hinted(2).shown_if(self.view.has_a_lesson_for(None)),
            Learn.hinted(2).only_if(self.view.has_a_lesson_for(None)),
            PlayOn.hinted(if is_aside || is_blank { 3 } else { 5 }),
            Hint.hinted(1).only_if(is_open),
            Values.hinted(1),
            OpenFile.hinted(when(is_blank, 8)),
            ListGames.hinted(6).only_if(self.has_game_list),
            SetUp.hinted(when(game.length() == 0, 7)),
            NewGame.hinted(when(self.next_variant != game.position().variant(), 8)),
        ]
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let transition = match self.brush {
            Some(brush) => self.update_set_up(brush, action, context),
            None => self.update_study(action, context),
        };
        self.view.show_game(self.study.game());
        transition
    }

    pub(super) fn wanted_jobs(&self, settings: &Settings) -> Vec<Job> {
        if self.brush.is_some() {
            return Vec::new();
        }
        let game = self.view.game().main_line();
        let is_whole =
            game.length() > 0 && (!self.study.is_being_entered || game.outcome().is_some());
        let review = self.view.wanted_review(None).filter(|_| is_whole);
        self.view.wanted_job(settings.think_time).into_iter().chain(review).collect()
    }

    fn update_study(&mut self, action: Action, context: &mut Context) -> Transition {
        let at = self.study.at;
        match action {
            Action::Do(Verb::Menu | Verb::Back, _) => {
                let menu = || Screen::menu_at(super::MenuItem::Analysis);
                return Transition::to(self.back.take().map_or_else(menu, |screen| *screen));
            }
            Action::Do(Verb::NewGame, _) => {
                let empty = Study::starting_at(self.next_variant.start());
                return self.offer(Replacement::Study(empty, None), context);
            }
            Action::Do(Verb::SetUp, _) => return self.offer_set_up(context),
            Action::Confirmed(_) => self.replace(context),
            Action::Do(Verb::OpenFile, _) => return Prompt::open_for_a_path(context),
            Action::Do(Verb::ListGames, _) => {
                let list = context.game_list.clone().map(Overlay::Games);
                return list.map_or(Transition::Stay, Transition::Open);
            }
            Action::Do(Verb::PlayOn, _) => return self.play_on(context),

            Action::Place(cell) => self.enter(&[cell], context),
            Action::Submit(text) if is_a_list(&text) => self.enter_list(text, context),
            Action::Do(Verb::PlayLine, _) => match self.view.coaching.line().map(<[_]>::to_vec) {
                Some(line) => self.enter(&line, context),
                None => context.notices.show(Notice::NoLineYet),
            },

            Action::Do(Verb::SwitchBranch, _) => {
                self.study.at = self.study.nearest_branch().unwrap_or(at)
            }
            Action::Do(Verb::MakeMainLine, _) => {
                self.study.edit().make_main(at);
                self.deleted.clear();
                context.notices.show(Notice::MadeMainLine);
            }
            Action::Do(Verb::Delete, _) => {
                self.deleted.extend(self.study.delete());
                self.study
                    .tree
                    .cell(at)
                    .inspect(|&cell| context.notices.show(Notice::Deleted(cell)));
            }
            Action::Do(Verb::Restore, _) => {
                self.study.at = self.deleted.pop().map_or(at, |it| self.study.edit().restore(it));
            }
            Action::Do(Verb::Comment, _) => {
                return Prompt::open_for_a_comment(self.study.comment());
            }
            Action::Comment(words) if words != self.study.comment() => {
                self.study.edit().set_comment(at, words)
            }
            _ => {
                if let Action::Do(Verb::TryMove, _) = action {
                    self.view.make_way_for_better_move();
                }
                let transition = self.view.update(action, context);
                self.study.follow(self.view.game());
                return transition;
            }
        }
        Transition::Stay
    }

    /// Plays moves up to the first that is refused.
    fn enter(&mut self, cells: &[Cell], context: &mut Context) {
        let mut game = Game::new(*self.view.position());
        for &cell in cells {
            let mark = game.position().to_move();
            match game.play(cell) {
                Ok(()) if self.study.play(mark, cell) => self.deleted.clear(),
                Ok(()) => {}
                // A line of the engine's may go on after an early draw.
                Err(_) if game.plies() > 0 => break,
                Err(why) => return context.refuse_move(MoveError::Illegal(why)),
            }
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
