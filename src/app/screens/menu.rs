//! The menu.
//!
//! Its cards and its level describe the next game, so they leave the one to continue as it is.

use crate::app::{Action, Context, Control, Effect, Overlay, SaveSlot, Screen, Transition, Verb};
use crate::game::Board;
use crate::settings::{Card, Field, Opponent, Settings, Step};

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    /// An index into the items.
    pub selected: usize,
    /// The board that a card was last picked for.
    picked: Option<Board>,
    /// A board under More that was set elsewhere. Looking through the cards must not lose it.
    own_board: Option<Board>,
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
    Puzzles,
    Analysis,
    Help,
    Quit,
}

impl MenuItem {
    /// The opponent in the game that it starts.
    pub fn opponent(self, settings: &Settings) -> Option<Opponent> {
        match self {
            Self::Play => Some(settings.opponent),
            Self::PlayOther => Some(settings.opponent.other()),
            _ => None,
        }
    }
}

impl Menu {
    pub fn items(save_slot: &SaveSlot) -> Vec<MenuItem> {
        use MenuItem::*;
        let mut items = vec![Play, PlayOther, Settings, Statistics, Puzzles, Analysis, Help, Quit];
        if save_slot.kept().is_some() {
            items.insert(usize::from(!save_slot.comes_first()), Continue);
        }
        items
    }

    pub(super) fn controls() -> Vec<Control> {
        use Verb::*;
        vec![
            PickGame.hinted(5),
            PickRow.hinted(3),
            Choose.hinted(6),
            ChangeLevel.hinted(1),
            NewGame.unhinted(),
            Settings.unhinted(),
            Help.hinted(2),
            Quit.hinted(4),
        ]
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let items = Self::items(&context.save_slot);
        match action {
            Action::Do(Verb::PickRow, way) => {
                self.selected = way.step().around(self.selected, items.len())
            }
            Action::Do(Verb::Choose, _) => return choose(items[self.selected], context),
            Action::Do(Verb::NewGame, _) => return choose(MenuItem::Play, context),
            Action::Do(Verb::PickGame, way) => self.step_board(way.step(), context),
            Action::Do(Verb::ChangeLevel, way) => {
                context.step_level(way.step(), context.settings.board)
            }
            Action::Pick(card) => self.pick_card(card, context),
            Action::PointAtItem(item) => self.point_at(item, &items),
            Action::Choose(item) => {
                self.point_at(item, &items);
                return choose(item, context);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn step_board(&mut self, step: Step, context: &mut Context) {
        let boards = self.boards(context.settings.board);
        let at = boards.iter().position(|&board| board == context.settings.board).unwrap_or(0);
        self.pick(boards[step.around(at, boards.len())], context);
    }

    /// Picking More again goes on to its next board.
    fn pick_card(&mut self, card: Card, context: &mut Context) {
        let mut boards = self.boards(context.settings.board);
        boards.retain(|&board| Card::of(board) == card);
        let at = boards.iter().position(|&board| board == context.settings.board);
        self.pick(boards[at.map_or(0, |at| Step::Forward.around(at, boards.len()))], context);
    }

    /// Every board on offer, with the one that is set among them.
    fn boards(&mut self, set: Board) -> Vec<Board> {
        if self.picked != Some(set) && Card::of(set) == Card::More {
            self.own_board = Some(set);
        }
        Card::boards(self.own_board)
    }

    fn pick(&mut self, board: Board, context: &mut Context) {
        self.picked = Some(board);
        self.point_at(MenuItem::Play, &Self::items(&context.save_slot));
        if std::mem::replace(&mut context.settings.board, board) != board {
            context.effects.push(Effect::SaveSetting(Field::Board));
        }
    }

    fn point_at(&mut self, item: MenuItem, items: &[MenuItem]) {
        self.selected = items.iter().position(|&listed| listed == item).unwrap_or(self.selected);
    }
}

fn choose(item: MenuItem, context: &mut Context) -> Transition {
    let opponent = context.settings.opponent;
    match item {
        MenuItem::Continue => resume(context),
        MenuItem::Play => Transition::to(Screen::start(context.new_round(opponent))),
        MenuItem::PlayOther => Transition::to(Screen::start(context.new_round(opponent.other()))),
        MenuItem::Settings => Transition::Open(Overlay::settings()),
        MenuItem::Statistics => Transition::Open(Overlay::statistics(0)),
        MenuItem::Puzzles => super::Puzzles::open(context),
        MenuItem::Analysis => super::AnalysisBoard::resume(context),
        MenuItem::Help => Transition::Open(Overlay::help()),
        MenuItem::Quit => {
            context.effects.push(Effect::Quit);
            Transition::Stay
        }
    }
}

fn resume(context: &mut Context) -> Transition {
    let Some(round) = context.save_slot.take() else { return Transition::Stay };
    context.notices.clear_warnings();
    Transition::to(Screen::start(round))
}
