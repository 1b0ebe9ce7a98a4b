//! The ways onto the analysis board.

use super::AnalysisBoard;
use crate::app::{Context, Effect, GameList, Notice, Overlay, Screen, Transition};
use crate::exchange::{Imported, Opened, Remark, Study};
use crate::game::Rule;
use crate::settings::Settings;

/// What the player has asked to see.
#[derive(Clone, Debug)]
pub enum Wanted {
    LastStudy,
    /// The last study if it is of the game that is picked, and otherwise a new one.
    PickedGame,
    /// With what to say of it.
    Study(Box<Study>, Option<Notice>),
    /// Leaves the player's own study as it is, and returns to this screen.
    Look(Box<Study>, Box<Screen>),
}

impl AnalysisBoard {
    /// The last study's file is read only now, so that a large one costs other games nothing.
    pub(in crate::app) fn show(wanted: Wanted, context: &mut Context) -> Transition {
        if !context.has_read_study {
            context.wanted_study = Some(wanted);
            context.effects.push(Effect::LoadStudy);
            return Transition::Stay;
        }
        let Context { desk, effects, notices, settings, .. } = context;
        desk.leave(effects);
        let picked = settings.variant();
        let is_other_game = desk.study().tree.start.variant() != picked;
        let mut next_variant = None;
        let mut back = None;
        match wanted {
            Wanted::Look(study, screen) => {
                desk.look_at(*study);
                back = Some(screen);
            }
            Wanted::Study(study, notice) => {
                desk.replace(*study, effects);
                notice.into_iter().for_each(|notice| notices.show(notice));
            }
            Wanted::LastStudy | Wanted::PickedGame if !is_other_game => {}
            Wanted::LastStudy if !desk.study().is_blank() => {
                notices.show(Notice::OtherStudy(picked));
                next_variant = Some(picked);
            }
            Wanted::LastStudy | Wanted::PickedGame => {
                desk.replace(Study::starting_at(picked.start()), effects);
            }
        }
        Transition::to(Screen::Analysis(Self { next_variant, back, ..Self::new(context) }))
    }

    pub(in crate::app) fn open(opened: Opened, context: &mut Context) -> Transition {
        match opened {
            Opened::Collection(games) => {
                let list = context.game_list.insert(GameList::new(games));
                Transition::Open(Overlay::Games(list.clone()))
            }
            Opened::Game(imported) => {
                let Imported { tree, mut remarks, is_in_a_file, own_file, .. } = *imported;
                // The board shows a pass like any other move.
                remarks.retain(|remark| !matches!(remark, Remark::Pass(_)));
                let mut study = Study { is_unsaved: !is_in_a_file, own_file, ..Study::new(tree) };
                if let Some(ruled) = under_the_menus_rule(&study, &context.settings) {
                    study = ruled;
                    remarks.push(Remark::MenuRule);
                }
                let notice = Notice::Opened(study.tree.start.variant(), remarks);
                Self::show(Wanted::Study(Box::new(study), Some(notice)), context)
            }
        }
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
}

/// `None` for a study that has a rule, or whose main line the menu's rule would cut short.
fn under_the_menus_rule(study: &Study, settings: &Settings) -> Option<Study> {
    let start = &study.tree.start;
    if study.states_its_rule() || start.rule() != Rule::Normal {
        return None;
    }
    match settings.options(start.board()).variant.rule() {
        // On a small board nobody would think of another.
        Rule::Normal => start.board().has_stones().then(|| study.clone()),
        rule => {
            study.under(rule).filter(|it| it.tree.main_line().len() == study.tree.main_line().len())
        }
    }
}
