//! The settings screen.

use crate::app::{Change, Context, Control, Label, Notice, Overlay, Transition, Verb};
use crate::keyword::Keyword;
use crate::settings::{Command, Dimension, Field, GameOption, Settings, Step, Topic};

/// A line of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Field(Field),
    Size(Dimension),
}

/// The rows under one heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Game,
    Controls,
    Display,
}

impl Section {
    pub const ALL: [Self; 3] = [Self::Game, Self::Controls, Self::Display];

    pub fn rows(self) -> Vec<Row> {
        let topics: &[Topic] = match self {
            Self::Game => &[Topic::Level, Topic::NextGame],
            Self::Controls => &[Topic::Controls],
            Self::Display => &[Topic::BoardView, Topic::Appearance],
        };
        let mut rows = Vec::new();
        for &topic in topics {
            // Plain mode lists the settings by itself, and only there does `plain_board` matter.
            let is_listed = |field: &&Field| field.topic() == topic && **field != Field::PlainBoard;
            for &field in Field::ALL.iter().filter(is_listed) {
                rows.push(Row::Field(field));
                if field == Field::Board {
                    rows.extend(Dimension::ALL.map(Row::Size));
                }
            }
        }
        rows
    }
}

impl Row {
    pub const FIRST: Self = Self::Field(Field::Difficulty);

    pub fn all() -> Vec<Self> {
        Section::ALL.into_iter().flat_map(Section::rows).collect()
    }

    /// The setting that this row changes.
    pub fn field(self) -> Field {
        match self {
            Self::Field(field) => field,
            Self::Size(_) => Field::Board,
        }
    }

    /// Whether the board that is set leaves no choice here.
    pub fn is_fixed(self, settings: &Settings) -> bool {
        match self {
            Self::Field(field) => {
                GameOption::of(field).is_some_and(|option| option.is_fixed(settings.variant()))
            }
            Self::Size(_) => !settings.board.is_resizable(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SettingsPage {
    pub selected: Row,
}

impl Default for SettingsPage {
    fn default() -> Self {
        Self { selected: Row::FIRST }
    }
}

impl SettingsPage {
    pub(super) fn controls(&self) -> Vec<Control> {
        use Label::*;
        vec![
            PickRow.hinted(2),
            ChangeValue.hinted(3).sideways(|step| Verb::Adjust(self.selected, step)),
            ChangeValue
                .unhinted()
                .with(Command::Select, Verb::Adjust(self.selected, Step::Forward)),
            Help.unhinted(),
            Back.hinted(4),
            Back.unhinted().on(&[Command::Settings]),
            Quit.hinted(1),
        ]
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        let row = self.selected;
        match verb {
            Verb::PickRow(step) => self.selected = step.neighbour(&Row::all(), row),
            Verb::Help => return Transition::Open(Overlay::Help(Some(*self))),
            Verb::Adjust(row, step) => return self.adjust(row, step, context),
            Verb::Set(field, text) => return self.set(field, &text, context),
            Verb::PointAtRow(row) => self.selected = row,
            _ => {}
        }
        Transition::Stay
    }

    fn adjust(&mut self, row: Row, step: Step, context: &mut Context) -> Transition {
        self.selected = row;
        let before = context.settings.clone();
        let settings = &mut context.settings;
        match row {
            _ if row.is_fixed(&before) => {}
            Row::Field(field) => settings.step(field, step),
            Row::Size(dimension) => settings.board = dimension.step(before.board, step),
        }
        if *settings == before { Transition::Stay } else { apply(row.field(), context) }
    }

    fn set(&mut self, field: Field, text: &str, context: &mut Context) -> Transition {
        self.selected = Row::Field(field);
        if self.selected.is_fixed(&context.settings) {
            return Transition::Stay;
        }
        if context.settings.share(field, text).is_none() {
            context.notices.show(Notice::BadValue(field));
            return Transition::Stay;
        }
        apply(field, context)
    }
}

fn apply(changed: Field, context: &mut Context) -> Transition {
    context.effects.store(Change::SaveSetting(changed));
    if let Some(round) = context.save_slot.kept_mut() {
        // A game with a value of its own is not the one that the change was meant for.
        let board = round.position().board();
        let has_own = |option| context.settings.games.contains_key(&(board, option));
        if !GameOption::of(changed).is_some_and(has_own) {
            round.follow_setting(changed, &context.settings);
        }
    }
    Transition::SettingChanged(changed)
}
