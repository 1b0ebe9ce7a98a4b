//! The menu.
//!
//! Its cards and options describe the next game, so they leave the one to continue as it is.

use crate::app::{
    Change, Context, Control, Effect, Label, Lobby, Notice, Overlay, Presence, Screen, Transition,
    Verb, Way,
};
use crate::game::Board;
use crate::settings::{
    Card, Command, Dimension, Field, GameOption, Opponent, PlayAs, Preset, Settings, Step,
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    /// `None` until the player moves the selection.
    selected: Option<MenuRow>,
    /// The item that the options are for, and that the selection comes back to from them or from More.
    pub item: MenuItem,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MenuItem {
    Continue,
    /// Against the opponent in the settings.
    #[default]
    Play,
    /// Against the other opponent.
    PlayOther,
    /// Invites a friend on another computer, or joins one.
    Online,
    /// Continues the game with such a friend.
    Rejoin,
    Settings,
    Statistics,
    Puzzles,
    Analysis,
    Help,
    Quit,
}

impl MenuItem {
    /// The full screen's list, which leaves Help and Quit to the hint bar.
    pub(in crate::app) fn listed(context: &Context) -> Vec<Self> {
        let continues: &[Self] = match (context.save_slot.kept(), context.kept_table()) {
            (_, None) => &[Self::Continue],
            (None, Some(_)) => &[Self::Rejoin],
            (Some(_), Some(_)) => &[Self::Rejoin, Self::Continue],
        };
        let rest = [Self::Puzzles, Self::Analysis, Self::Statistics, Self::Settings];
        [&[Self::Play, Self::PlayOther, Self::Online], continues, &rest].concat()
    }

    /// Whether the option changes what this item does.
    pub fn depends_on(self, option: GameOption, settings: &Settings) -> bool {
        match (self.opponent(settings), option) {
            (Some(Opponent::Computer), GameOption::Clock) => {
                settings.picked().play_as != PlayAs::Watch
            }
            (Some(Opponent::Human), GameOption::Level | GameOption::Side) => false,
            (Some(_), _) => true,
            (None, _) if self == Self::Online => option != GameOption::Level,
            (None, _) => {
                option == GameOption::Rule && matches!(self, Self::Puzzles | Self::Analysis)
            }
        }
    }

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

    pub fn under_more() -> Vec<Self> {
        Preset::under_more().map(Self::Preset).chain(Dimension::ALL.map(Self::Size)).collect()
    }

    /// The list that this row is in.
    fn list(self, context: &Context) -> Vec<Self> {
        match self {
            Self::Item(_) => MenuItem::listed(context).into_iter().map(Self::Item).collect(),
            Self::Option(_) => {
                GameOption::listed_for(context.settings.board).map(Self::Option).collect()
            }
            Self::Preset(_) | Self::Size(_) => Self::under_more(),
        }
    }

    pub fn is_under_more(self) -> bool {
        matches!(self, Self::Preset(_) | Self::Size(_))
    }
}

impl Menu {
    pub(super) fn at(item: MenuItem) -> Self {
        Self { selected: Some(MenuRow::Item(item)), item, ..Self::default() }
    }

    pub(in crate::app) fn selected(&self, context: &Context) -> MenuRow {
        let save_slot = &context.save_slot;
        let continues = save_slot.kept().is_some() && save_slot.comes_first();
        let first = match context.kept_table() {
            Some(_) if context.table_comes_first => MenuItem::Rejoin,
            _ if continues => MenuItem::Continue,
            _ => MenuItem::Play,
        };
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

    pub(super) fn controls(&self, context: &Context) -> Vec<Control> {
        use Label::*;
        let row = self.selected(context);
        let card = if row.is_under_more() { Card::More } else { Card::of(context.settings.board) };
        let pick_game = |priority| {
            PickGame.hinted(priority).sideways(|step| Verb::Pick(step.neighbour(&Card::ALL, card)))
        };
        let change_value =
            |priority| ChangeValue.hinted(priority).sideways(|step| Verb::AdjustMenuRow(row, step));
        let choice = match row {
            MenuRow::Item(item) => Verb::Choose(item),
            _ => Verb::PickBoard(self.board_at(row, &context.settings)),
        };
        let choose = Choose.hinted(7).with(Command::Select, choice);
        let mut controls = match row {
            MenuRow::Item(_) => vec![
                pick_game(6),
                PickRow.hinted(2),
                choose,
                Options.hinted(5),
                ChangeLevel.unhinted(),
                NewGame.unhinted(),
            ],
            MenuRow::Option(_) => vec![
                PickRow.hinted(5),
                change_value(6),
                ChangeValue
                    .unhinted()
                    .with(Command::Select, Verb::AdjustMenuRow(row, Step::Forward)),
                ChangeLevel.unhinted(),
                NewGame.unhinted(),
                Back.hinted(7),
                Back.unhinted().on(&[Command::Options]),
            ],
            MenuRow::Preset(_) => vec![pick_game(2), PickRow.hinted(5), choose, Back.hinted(6)],
            MenuRow::Size(_) => vec![change_value(5), PickRow.hinted(2), choose, Back.hinted(6)],
        };
        controls.extend([Settings.unhinted(), Help.hinted(3), Quit.hinted(4)]);
        controls
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        let row = self.selected(context);
        let board = context.settings.board;
        match verb {
            Verb::PickRow(step) => self.select(step.neighbour(&row.list(context), row)),
            Verb::Options => {
                let matters =
                    |&option: &GameOption| self.item.depends_on(option, &context.settings);
                let first = GameOption::listed_for(board).find(matters);
                self.select(MenuRow::Option(first.unwrap_or(GameOption::Level)));
            }
            Verb::Back => self.select(MenuRow::Item(self.item)),
            Verb::NewGame => return choose(MenuItem::Play, context),
            Verb::ChangeLevel(step) => _ = context.step_level(step, board),
            Verb::Pick(card) => self.pick_card(card, context),
            Verb::PickBoard(board) => self.pick_board(board, context),
            Verb::PointAtMenuRow(row) => self.select(row),
            Verb::AdjustMenuRow(row, step) => self.adjust(row, step, context),
            Verb::SetOption(option, text) => match option.read(&text) {
                Some(_) if option.is_fixed(context.settings.variant()) => {}
                Some(value) if value.is_offered(context.settings.variant()) => {
                    context.set_option(board, value)
                }
                _ => context.notices.show(Notice::BadValue(option.field())),
            },
            Verb::Choose(item) => {
                self.select(MenuRow::Item(item));
                return choose(item, context);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn select(&mut self, row: MenuRow) {
        self.selected = Some(row);
        match row {
            // Whoever goes on to pick a game or its options means a new one.
            MenuRow::Item(MenuItem::Continue | MenuItem::Rejoin) => self.item = MenuItem::Play,
            MenuRow::Item(item) => self.item = item,
            _ => {}
        }
    }

    fn adjust(&mut self, row: MenuRow, step: Step, context: &mut Context) {
        self.select(row);
        let picked = context.settings.picked();
        match row {
            MenuRow::Option(option) => {
                context.set_option(picked.board(), picked.value_beside(option, step))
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
        self.select(MenuRow::Item(self.item));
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
        MenuItem::Online => Transition::to(Screen::Lobby(Lobby::Choosing(Way::Invite))),
        MenuItem::Rejoin => rejoin(context),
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
    context.table_comes_first = false;
    context.notices.clear_warnings();
    Transition::to(Screen::start(round))
}

fn rejoin(context: &mut Context) -> Transition {
    let Some(table) = &mut context.table else { return Transition::Stay };
    table.unlink(Presence::Seeking(None));
    context.table_comes_first = true;
    context.notices.clear_warnings();
    Transition::to(Screen::start(table.round()))
}
