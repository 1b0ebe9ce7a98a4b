//! The menu.

use crate::app::{Action, Context, Effect, Kept, Overlay, Screen, Transition};
use crate::settings::{Command, Step};

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    /// An index into the items.
    pub selected: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Continue,
    /// Against the opponent in the settings.
    Play,
    /// Against the other opponent.
    PlayOther,
    Settings,
    Statistics,
    Help,
    Quit,
}

impl Menu {
    pub fn items(kept: &Kept) -> Vec<MenuItem> {
        use MenuItem::*;
        let mut items = vec![Play, PlayOther, Settings, Statistics, Help, Quit];
        if kept.shelved().is_some() {
            items.insert(usize::from(!kept.comes_first()), Continue);
        }
        items
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let items = Self::items(&context.kept);
        let step = |step: Step| step.around(self.selected, items.len());
        match action {
            Action::Command(Command::Up) => self.selected = step(Step::Back),
            Action::Command(Command::Down) => self.selected = step(Step::Forward),
            Action::Command(Command::Select) => return choose(items[self.selected], context),
            Action::Command(Command::NewGame) => return choose(MenuItem::Play, context),
            Action::PointAtItem(item) => self.point_at(item, &items),
            Action::Choose(item) => {
                self.point_at(item, &items);
                return choose(item, context);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn point_at(&mut self, item: MenuItem, items: &[MenuItem]) {
        self.selected = items.iter().position(|&listed| listed == item).unwrap_or(self.selected);
    }
}

fn choose(item: MenuItem, context: &mut Context) -> Transition {
    let opponent = context.settings.opponent;
    match item {
        MenuItem::Continue => resume(context),
        MenuItem::Play => Transition::to(Screen::playing(context.deal(opponent))),
        MenuItem::PlayOther => Transition::to(Screen::playing(context.deal(opponent.other()))),
        MenuItem::Settings => Transition::Open(Overlay::settings()),
        MenuItem::Statistics => Transition::Open(Overlay::statistics(0)),
        MenuItem::Help => Transition::Open(Overlay::help()),
        MenuItem::Quit => {
            context.effects.push(Effect::Quit);
            Transition::Stay
        }
    }
}

fn resume(context: &mut Context) -> Transition {
    let Some(round) = context.kept.take() else { return Transition::Stay };
    context.notices.clear_warnings();
    Transition::to(Screen::playing(round))
}
