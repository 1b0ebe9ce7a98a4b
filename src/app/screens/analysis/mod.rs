//! The analysis board, for any game. Nothing here touches the saved game, the tally or the history.

mod library;
mod opening;
mod set_up;

use crate::ai::coach::Effort;
use crate::app::{
    BoardView, Context, Control, Desk, Effect, Job, Label, Notice, Overlay, Player, Prompt,
    Purpose, Screen, Seats, Transition, Verb,
};
use crate::exchange::{Cause, Edit, Study};
use crate::game::{
    Cell, Game, Mark, MoveError, Position, PositionError, Variant, fold, listed_cells,
};
use crate::settings::{Command, Settings};
pub use opening::Wanted;

#[derive(Clone, Debug)]
pub struct AnalysisBoard {
    /// The study's main line, and the line through the move that is shown. It follows the desk, and
    /// never leads it.
    pub view: BoardView,
    /// That of the study which the view shows.
    pub id: u64,
    /// While a position is being set up, the side whose marks are placed.
    pub brush: Option<Mark>,
    /// The game that a new study will be of, if that is not this one's.
    next_variant: Option<Variant>,
    /// The screen to return to, if that is not the menu. The study is then only a look at its game.
    pub back: Option<Box<Screen>>,
    /// The file that a yes would replace. Whatever else the player does is a no.
    pub name_to_confirm: Option<String>,
}

/// What the log tells of a move in a study.
#[derive(Clone, Copy, Default)]
pub struct MoveSigns {
    /// Other moves have been made in its place.
    pub has_branches: bool,
    pub has_comment: bool,
}

impl AnalysisBoard {
    /// Shows the study that is on the desk.
    fn new(context: &mut Context) -> Self {
        context.notices.clear_warnings();
        let view = view_of(context.desk.study());
        Self {
            view,
            id: context.desk.id(),
            brush: None,
            next_variant: None,
            back: None,
            name_to_confirm: None,
        }
    }

    pub(in crate::app) fn follow(&mut self, desk: &Desk) {
        let is_another = std::mem::replace(&mut self.id, desk.id()) != desk.id();
        let game = desk.study().game();
        if self.brush.is_some() && game.position().variant() == self.view.position().variant() {
            let cursor = self.view.cursor;
            self.view.show_game(game);
            self.view.cursor = cursor;
        } else if is_another {
            self.view = view_of(desk.study());
            self.brush = None;
        } else {
            let has_moved = game.position() != self.view.position();
            self.view.show_game(game);
            if has_moved {
                self.view.point_at_main_branch(desk.study());
            }
        }
    }

    /// For each move of the current line.
    pub fn signs(study: &Study) -> Vec<MoveSigns> {
        let signs = |id| MoveSigns {
            has_branches: study.branch_after(id).is_some(),
            has_comment: study.tree.has_own_comment(id),
        };
        study.line().into_iter().map(signs).collect()
    }

    pub(super) fn controls(&self, context: &Context) -> Vec<Control> {
        use Label::*;
        let desk = &context.desk;
        let study = desk.study();
        let restore =
            Restore.hinted(if desk.has_just_lost() { 9 } else { 0 }).only_if(desk.can_restore());
        let reapply = Reapply.hinted(8).only_if(desk.can_reapply());
        if let Some(brush) = self.brush {
            return [self.set_up_controls(brush, &context.settings), vec![restore, reapply]]
                .concat();
        }
        let game = self.view.game();
        let coaching = &self.view.coaching;
        let is_blank = study.is_blank();
        let is_open = game.outcome().is_none();
        let is_aside = game.fork().is_some();
        let cursor = self.view.cursor;
        let try_move = if self.view.is_on_better_move() {
            Verb::PlaceInstead(cursor)
        } else {
            Verb::Place(cursor)
        };
        let think = match coaching.effort {
            Some(_) => StopThinking.hinted(9),
            None => ThinkOn.hinted(2).with(Command::ThinkOn, Verb::Think(Some(Effort::Endless))),
        };
        let when = |is_apt: bool, priority| if is_apt { priority } else { 0 };
        let controls = vec![
            StepThrough.hinted(9).shown_if(game.length() > 0),
            StepThrough.unhinted().on(&[Command::Undo, Command::Redo]),
            JumpToEnds.unhinted(),
            SwitchBranch.hinted(8).only_if(study.nearest_branch().is_some()),
            PickBestMove.hinted(6).only_if(is_open),
            TryMove.hinted(7).with(Command::Select, try_move).only_if(is_open),
            PlayLine.hinted(when(coaching.picked().is_some(), 8)).only_if(is_open),
            think.only_if(is_open),
            self.view.by_digit(PlaceByDigit.unhinted(), &context.settings),
            TypeMove.hinted(1),
            restore,
            reapply,
            Delete.hinted(when(is_aside, 5)).only_if(game.plies() > 0),
            MakeMainLine.hinted(4).only_if(is_aside),
            Comment.hinted(when(study.tree.has_own_comment(study.at), 7)),
            FindMistake
                .hinted(2)
                .shown_if(self.view.has_a_lesson_for(None))
                .only_if(!study.is_library),
            Review.hinted(0).with(Command::NextMistake, Verb::Review).only_if(study.is_library),
            if self.view.has_a_lesson_for(None) {
                Learn.hinted(2)
            } else {
                let is_running =
                    self.view.review.as_ref().is_some_and(|review| !review.is_complete());
                let why = if is_running { Notice::StillReviewing } else { Notice::NothingToLearn };
                Learn.unhinted().doing(Verb::refuse(why)).only_if(self.view.game().fork().is_none())
            },
            PlayOn.hinted(if is_aside || is_blank { 3 } else { 5 }),
            Hint.hinted(1).only_if(is_open),
            Values.hinted(1),
            OpenFile.hinted(when(is_blank, 8)),
            ListGames.hinted(6).only_if(context.game_list.is_some()),
            SetUp.hinted(when(game.length() == 0, 7)),
            NewGame.hinted(when(self.next_variant.is_some(), 8)),
        ];
        [controls, self.library_controls(study)].concat()
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        self.name_to_confirm.take_if(|_| !verb.only_points());
        let Context { desk, effects, notices, .. } = context;
        match (verb, self.brush) {
            (Verb::Restore, _) => {
                desk.restore(effects);
                notices.show(Notice::Restored);
            }
            (Verb::Reapply, _) => {
                desk.reapply(effects);
                notices.show(Notice::Reapplied);
            }
            (verb, Some(brush)) => return self.update_set_up(brush, verb, context),
            (verb, None) => return self.update_study(verb, context),
        }
        Transition::Stay
    }

    pub(super) fn wanted_jobs(&self, settings: &Settings, study: &Study) -> Vec<Job> {
        if self.brush.is_some() {
            return Vec::new();
        }
        let game = self.view.game().main_line();
        let is_whole = game.length() > 0 && (!study.is_being_entered || game.outcome().is_some());
        let review = if is_whole && !study.is_library && !game.has_a_pass() {
            self.view.wanted_review(None)
        } else {
            None
        };
        self.view.wanted_job(settings.think_time).into_iter().chain(review).collect()
    }

    fn update_study(&mut self, verb: Verb, context: &mut Context) -> Transition {
        if let Some(stops) = self.view.stops_for(&verb, context) {
            context.desk.step(|study| stops.into_iter().for_each(|plies| study.go_to(plies)));
            return Transition::Stay;
        }
        match verb {
            Verb::Back => {
                context.desk.leave(&mut context.effects);
                let menu = || Screen::menu_at(super::MenuItem::Analysis);
                return Transition::to(self.back.take().map_or_else(menu, |screen| *screen));
            }
            Verb::NewGame => {
                let variant = self.next_variant.take().unwrap_or(self.view.position().variant());
                context.desk.replace(Study::starting_at(variant.start()), &mut context.effects);
            }
            Verb::SetUp => self.begin_set_up(context),
            Verb::ListFiles => return Prompt::open_for_a_path(context),
            Verb::ListGames => {
                let list = context.game_list.clone().map(Overlay::Games);
                return list.map_or(Transition::Stay, Transition::Open);
            }
            Verb::PlayOn => return self.play_on(context),

            Verb::PlaceInstead(cell) => {
                context.desk.step(|study| study.go_to(self.view.game().plies() - 1));
                enter(&[cell], context);
            }
            Verb::Place(cell) => enter(&[cell], context),
            Verb::EnterList(text) => self.enter_list(text, context),
            Verb::PlayLine => match self.view.coaching.line() {
                Some(line) => enter(line, context),
                None => context.notices.show(Notice::NoLineYet),
            },

            Verb::Review => {
                context.desk.step(|study| study.is_library = false);
                context.notices.show(Notice::StillReviewing);
            }
            Verb::SwitchBranch => {
                context.desk.step(|study| study.at = study.nearest_branch().unwrap_or(study.at));
            }
            Verb::MakeMainLine => {
                context.notices.show(Notice::MadeMainLine);
                context.edit_study(Study::make_main);
            }
            Verb::Delete => {
                context.notices.show(Notice::Deleted(self.view.position().last_move()));
                context.edit_study(Study::delete);
            }
            Verb::EditComment => {
                return Prompt::open(Purpose::Comment, context.desk.study().comment());
            }
            Verb::Comment(words) => {
                if context.desk.comment(&words, &mut context.effects).is_err() {
                    context.notices.show(Notice::StudyFull);
                    return Prompt::open(Purpose::Comment, words);
                }
            }
            Verb::DropComment(words) => {
                if context.desk.remember_draft(&words) {
                    context.notices.show(Notice::CommentDropped);
                }
            }
            _ => return self.update_library(verb, context),
        }
        Transition::Stay
    }

    /// Plays all of a list from the position shown, or none of it. A list that has a heading, or
    /// does not fit the empty board, is a game of its own.
    fn enter_list(&self, text: String, context: &mut Context) {
        let position = self.view.position();
        match legal_line(position, &text) {
            Ok(cells) => enter(&cells, context),
            Err(_) if text.starts_with('#') || position.plies() == 0 => {
                context.effects.push(Effect::ReadGame(text))
            }
            Err(why) => context.notices.show(Notice::BadGame(None, Cause::Position(why).into())),
        }
    }

    /// The player takes the side that is to move.
    fn play_on(&self, context: &mut Context) -> Transition {
        let game = self.view.game().since_last_pass();
        if game.outcome().is_some() {
            context.notices.show(Notice::StepBackFirst);
            return Transition::Stay;
        }
        context.desk.leave(&mut context.effects);
        let level = context.settings.options(game.position().board()).level;
        let seats = Seats::person_against(Player::Computer(level), game.position().to_move());
        let mut round = context.new_games.round_from(game, seats);
        round.note_help();
        Transition::to(Screen::start(round))
    }
}

fn view_of(study: &Study) -> BoardView {
    let mut view = BoardView::new(study.game());
    view.coaching.shows_values = true;
    view.point_at_main_branch(study);
    view
}

/// Plays moves up to the first that is refused, as one edit.
fn enter(cells: &[Cell], context: &mut Context) {
    let mut game = Game::new(*context.desk.study().game().position());
    let refusal = cells.iter().try_for_each(|&cell| game.play(cell));
    // A line of the engine's may go on after an early draw, which is no error.
    if let (Err(why), 0) = (refusal, game.plies()) {
        return context.refuse_move(MoveError::Illegal(why));
    }
    context.edit_study(|study| {
        let edits = game.line().map(|played| study.play(played.mark, played.cell));
        edits.max().unwrap_or(Edit::Nothing)
    });
}

pub(super) fn is_a_list(text: &str) -> bool {
    let text = fold(text);
    let mut cells = listed_cells(&text);
    text.starts_with('#')
        || cells.next().is_some_and(|first| first.is_ok()) && cells.next().is_some()
}

fn legal_line(from: &Position, list: &str) -> Result<Vec<Cell>, PositionError> {
    let mut game = Game::new(*from);
    for (cell, number) in listed_cells(&fold(list)).zip(1..) {
        let cell = cell?;
        game.play(cell).map_err(|why| PositionError::Illegal { number, cell, why })?;
    }
    Ok(game.moves().collect())
}
