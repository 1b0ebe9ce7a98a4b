//! The menu.

use super::{Action, App, Effect, Overlay, Screen};
use crate::settings::{Command, Step};

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    /// An index into [`App::menu_items`].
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

impl App {
    pub fn menu_items(&self) -> Vec<MenuItem> {
        use MenuItem::*;
        let mut items = vec![Play, PlayOther, Settings, Statistics, Help, Quit];
        if self.shelved.is_some() {
            items.insert(usize::from(!self.continue_first), Continue);
        }
        items
    }

    pub(super) fn update_menu(&mut self, action: Action) {
        let items = self.menu_items();
        let Screen::Menu(Menu { selected }) = &mut self.screen else { return };
        match action {
            Action::Command(Command::Up) => *selected = Step::Back.around(*selected, items.len()),
            Action::Command(Command::Down) => {
                *selected = Step::Forward.around(*selected, items.len());
            }
            Action::Command(Command::Select) => {
                let item = items[*selected];
                self.choose(item);
            }
            Action::Command(Command::NewGame) => self.choose(MenuItem::Play),
            Action::PointAtItem(item) | Action::Choose(item) => {
                let Some(index) = items.iter().position(|&listed| listed == item) else { return };
                *selected = index;
                if !action.only_points() {
                    self.choose(item);
                }
            }
            _ => {}
        }
    }

    fn choose(&mut self, item: MenuItem) {
        match item {
            MenuItem::Continue => self.resume(),
            MenuItem::Play => self.start_game(),
            MenuItem::PlayOther => self.start_game_against(self.settings.opponent.other()),
            MenuItem::Settings => self.open_settings(),
            MenuItem::Statistics => self.open_statistics(0),
            MenuItem::Help => self.overlay = Some(Overlay::Help { from: None }),
            MenuItem::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn resume(&mut self) {
        if let Some(round) = self.shelved.take() {
            self.warnings.clear();
            self.screen = Screen::Playing(round);
        }
    }
}
