//! The ways onto the analysis board, none of which drops unsaved work unasked.

use super::AnalysisBoard;
use crate::app::{
    Action, Context, Effect, GameList, Notice, Overlay, Question, Screen, StudySlot, Transition,
};
use crate::exchange::{Imported, Opened, Study};
use crate::game::Variant;

#[derive(Clone, Debug)]
pub(super) enum Replacement {
    /// With what to say of it.
    Study(Study, Option<Notice>),
    /// Whatever position the player goes on to set up.
    SetUp,
}

impl AnalysisBoard {
    /// Goes to the last study. With `wanted`, one of another game is replaced.
    pub(in crate::app) fn resume(wanted: Option<Variant>, context: &mut Context) -> Transition {
        if let StudySlot::Unread = context.study_slot {
            return after_reading_the_study(Action::Analyse(wanted), context);
        }
        let mut board = Self::of_last_study(context);
        let picked = context.settings.variant();
        let is_other_game = board.view.position().variant() != picked;
        board.next_variant = picked;
        if is_other_game && wanted.is_some() {
            return board.switch_offering(Study::starting_at(picked.start()), None, context);
        } else if is_other_game {
            context.notices.show(Notice::OtherStudy(picked));
        }
        Transition::to(Screen::Analysis(board))
    }

    pub(in crate::app) fn open(opened: Opened, context: &mut Context) -> Transition {
        match opened {
            Opened::Collection(games) => {
                let list = context.game_list.insert(GameList::new(games));
                Transition::Open(Overlay::Games(list.clone()))
            }
            Opened::Game(imported) => {
                let Imported { game, tree, remarks } = *imported;
                let notice = Notice::Opened(game.position().variant(), remarks);
                Self::open_study(Study::new(tree), Some(notice), context)
            }
        }
    }

    pub(in crate::app) fn open_study(
        study: Study,
        notice: Option<Notice>,
        context: &mut Context,
    ) -> Transition {
        if let StudySlot::Unread = context.study_slot {
            return after_reading_the_study(Action::OpenStudy(study, notice), context);
        }
        Self::of_last_study(context).switch_offering(study, notice, context)
    }

    /// Opens the game at this place in the last list.
    pub(in crate::app) fn open_listed(at: usize, context: &mut Context) -> Transition {
        let Some(list) = context.game_list.as_mut().filter(|list| at < list.games.count()) else {
            return Transition::Stay;
        };
        list.selected = at;
        match list.games.game(at) {
            Ok(imported) => Self::open(Opened::Game(Box::new(imported)), context),
            Err(error) => {
                let list = Overlay::Games(list.clone());
                context.notices.show(Notice::BadGame(None, error));
                Transition::Open(list)
            }
        }
    }

    /// Replaces the study, after asking if that would lose anything.
    pub(super) fn offer(&mut self, replacement: Replacement, context: &mut Context) -> Transition {
        let would_be_missed = match replacement {
            Replacement::Study(..) => !self.study.is_blank(),
            Replacement::SetUp => self.study.has_moves_or_words(),
        };
        self.replacement = Some(replacement);
        if self.study.is_unsaved && would_be_missed {
            return Transition::Open(Overlay::Confirm(Question::ReplaceStudy));
        }
        self.replace(context);
        Transition::Stay
    }

    pub(super) fn replace(&mut self, context: &mut Context) {
        match self.replacement.take() {
            Some(Replacement::Study(study, notice)) => {
                *self = Self { back: self.back.take(), ..Self::new(study, context) };
                notice.into_iter().for_each(|notice| context.notices.show(notice));
            }
            Some(Replacement::SetUp) => self.begin_set_up(),
            None => {}
        }
    }

    fn of_last_study(context: &mut Context) -> Self {
        let study = match &context.study_slot {
            StudySlot::Read(Some(study)) if !study.is_blank() => study.clone(),
            _ => Study::starting_at(context.settings.variant().start()),
        };
        Self::new(study, context)
    }

    /// If the player is asked, the old study is on the screen meanwhile.
    fn switch_offering(
        mut self,
        study: Study,
        notice: Option<Notice>,
        context: &mut Context,
    ) -> Transition {
        let overlay = match self.offer(Replacement::Study(study, notice), context) {
            Transition::Open(question) => Some(question),
            _ => None,
        };
        Transition::Switch { screen: Box::new(Screen::Analysis(self)), overlay }
    }
}

fn after_reading_the_study(action: Action, context: &mut Context) -> Transition {
    context.effects.push(Effect::LoadStudy(Box::new(action)));
    Transition::Stay
}
