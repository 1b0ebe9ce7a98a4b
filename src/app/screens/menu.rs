//! The menu.
//!
//! Its cards and options describe the next game, so they leave the one to continue as it is.

use crate::app::{
    Action, Change, Context, Control, Effect, Notice, Overlay, SaveSlot, Screen, Transition, Verb,
};
use crate::game::Board;
use crate::settings::{
    Card, Command, Dimension, Field, GameOption, Opponent, Preset, Settings, Step,
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    /// `None` until the player moves the selection.
    selected: Option<MenuRow>,
    /// The board that More stood for when another card was picked.
    left_under_more: Option<Board>,
    /// The size that the player has set under More.
    own_size: Option<Board>,
}

/// Something that the selection can rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuRow {
    Item(MenuItem),
    Option(GameOption),
    /// This and `Size` make the list that More opens in place of the items and options.
    Preset(Preset),
    Size(Dimension),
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
    /// The full screen's list, which leaves Help and Quit to the hint bar.
    pub const LISTED: [Self; 7] = [
        Self::Play,
        Self::PlayOther,
        Self::Continue,
        Self::Puzzles,
        Self::Analysis,
        Self::Statistics,
        Self::Settings,
    ];

    /// The opponent in the game that it starts.
    pub fn opponent(self, settings: &Settings) -> Option<Opponent> {
        match self {
            Self::Play => Some(settings.opponent),
            Self::PlayOther => Some(settings.opponent.other()),
            _ => None,
        }
    }
}

impl MenuRow {
    pub const PLAY: Self = Self::Item(MenuItem::Play);

    /// The list that this row is in.
    pub fn list(self, board: Board) -> Vec<Self> {
        match self {
            Self::Item(_) => MenuItem::LISTED.map(Self::Item).into(),
            Self::Option(_) => GameOption::listed_for(board).map(Self::Option).collect(),
            Self::Preset(_) | Self::Size(_) => Preset::under_more()
                .map(Self::Preset)
                .chain(Dimension::ALL.map(Self::Size))
                .collect(),
        }
    }

    pub fn is_under_more(self) -> bool {
        matches!(self, Self::Preset(_) | Self::Size(_))
    }
}

impl Menu {
    pub(super) fn at(item: MenuItem) -> Self {
        Self { selected: Some(MenuRow::Item(item)), ..Self::default() }
    }

    pub(in crate::app) fn selected(&self, save_slot: &SaveSlot) -> MenuRow {
        let continues = save_slot.kept().is_some() && save_slot.comes_first();
        let first = if continues { MenuItem::Continue } else { MenuItem::Play };
        self.selected.unwrap_or(MenuRow::Item(first))
    }

    /// The board that the rows for a size of one's own show.
    pub fn own_size(&self, settings: &Settings) -> Board {
        let picked = Some(settings.board).filter(|&board| Preset::of(board).is_none());
        self.own_size.or(picked).unwrap_or(Board::nearest(7, 7, 4))
    }

    /// The board that a row speaks of.
    pub fn board_at(&self, row: MenuRow, settings: &Settings) -> Board {
        match row {
            MenuRow::Item(_) | MenuRow::Option(_) => settings.board,
            MenuRow::Preset(preset) => preset.board(),
            MenuRow::Size(_) => self.own_size(settings),
        }
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        use Verb::*;
        let mut controls = match self.selected {
            None | Some(MenuRow::Item(_)) => vec![
                PickGame.hinted(6),
                PickRow.hinted(2),
                Choose.hinted(7),
                Options.hinted(5),
                ChangeLevel.unhinted(),
                NewGame.unhinted(),
            ],
            Some(MenuRow::Option(_)) => vec![
                PickRow.hinted(5),
                ChangeValue.hinted(6),
                ChangeValue.unhinted().on(&[Command::Select]),
                ChangeLevel.unhinted(),
                NewGame.unhinted(),
                Back.hinted(7),
                Back.unhinted().on(&[Command::Options]),
            ],
            Some(MenuRow::Preset(_)) => {
                vec![PickGame.hinted(2), PickRow.hinted(5), Choose.hinted(7), Back.hinted(6)]
            }
            Some(MenuRow::Size(_)) => {
                vec![ChangeValue.hinted(5), PickRow.hinted(2), Choose.hinted(7), Back.hinted(6)]
            }
        };
        controls.extend([Settings.unhinted(), Help.hinted(3), Quit.hinted(4)]);
        controls
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let (row, board) = (self.selected(&context.save_slot), context.settings.board);
        match action {
            Action::Do(Verb::PickRow, way) => {
                self.select(way.step().neighbour(&row.list(board), row))
            }
            Action::Do(Verb::Options, _) => self.select(MenuRow::Option(GameOption::Level)),
            Action::Do(Verb::Back, _) => self.select(MenuRow::PLAY),
            Action::Do(Verb::Choose, _) => match row {
                MenuRow::Item(item) => return choose(item, context),
                _ => self.pick_board(self.board_at(row, &context.settings), context),
            },
            Action::Do(Verb::NewGame, _) => return choose(MenuItem::Play, context),
            Action::Do(Verb::PickGame, way) => {
                let card = if row.is_under_more() { Card::More } else { Card::of(board) };
                self.pick_card(way.step().neighbour(&Card::ALL, card), context)
            }
            Action::Do(Verb::ChangeValue, way) => self.adjust(row, way.step(), context),
            Action::Do(Verb::ChangeLevel, way) => _ = context.step_level(way.step(), board),
            Action::Pick(card) => self.pick_card(card, context),
            Action::PickBoard(board) => self.pick_board(board, context),
            Action::PointAtMenuRow(row) => self.select(row),
            Action::AdjustMenuRow(row, step) => self.adjust(row, step, context),
            Action::SetOption(option, text) => match option.read(&text) {
                Some(_) if option.is_fixed(context.settings.variant()) => {}
                Some(word) if option.offers(context.settings.variant(), word) => {
                    context.set_option(board, option, word)
                }
                _ => context.notices.show(Notice::BadValue(option.field())),
            },
            Action::Choose(item) => {
                self.select(MenuRow::Item(item));
                return choose(item, context);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn select(&mut self, row: MenuRow) {
        self.selected = Some(row);
    }

    fn adjust(&mut self, row: MenuRow, step: Step, context: &mut Context) {
        self.select(row);
        let picked = context.settings.picked();
        match row {
            MenuRow::Option(option) => {
                context.set_option(picked.board(), option, picked.word_beside(option, step))
            }
            MenuRow::Size(dimension) => {
                self.own_size = Some(dimension.step(self.own_size(&context.settings), step))
            }
            MenuRow::Item(_) | MenuRow::Preset(_) => {}
        }
    }

    /// More only opens its list, so that a look at it leaves the picked game alone.
    fn pick_card(&mut self, card: Card, context: &mut Context) {
        if Card::of(context.settings.board) == Card::More {
            self.left_under_more = Some(context.settings.board);
        }
        let preset = self.left_under_more.map_or(Some(Preset::Wide), Preset::of);
        match card.board() {
            Some(board) => self.pick_board(board, context),
            None => self.select(preset.map_or(MenuRow::Size(Dimension::Columns), MenuRow::Preset)),
        }
    }

    fn pick_board(&mut self, board: Board, context: &mut Context) {
        self.select(MenuRow::PLAY);
        let before = std::mem::replace(&mut context.settings.board, board);
        // Looking at other games must not lose a size that was set elsewhere.
        if Preset::of(before).is_none() {
            self.own_size.get_or_insert(before);
        }
        if before != board {
            context.effects.store(Change::SaveSetting(Field::Board));
        }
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
        MenuItem::Analysis => super::AnalysisBoard::show(super::Wanted::LastStudy, context),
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
