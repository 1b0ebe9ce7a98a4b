//! The settings screen.

use super::{Action, App, Effect, Notice, Overlay, Screen};
use crate::game::Board;
use crate::keyword::Keyword;
use crate::settings::{Command, Field, Settings, Step};

/// A line of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Field(Field),
    /// The three numbers of the board, one at a time.
    Columns,
    Rows,
    LineLength,
}

impl Row {
    pub const FIRST: Self = Self::Field(Field::Difficulty);

    pub fn all() -> Vec<Self> {
        let parts = |field| {
            [Self::Columns, Self::Rows, Self::LineLength]
                .into_iter()
                .filter(move |part| part.field() == field)
        };
        Field::ALL
            .iter()
            .flat_map(|&field| std::iter::once(Self::Field(field)).chain(parts(field)))
            .collect()
    }

    /// The setting that this row changes.
    pub fn field(self) -> Field {
        match self {
            Self::Field(field) => field,
            Self::Columns | Self::Rows | Self::LineLength => Field::Board,
        }
    }

    /// Whether the board that is set leaves no choice here.
    pub fn is_fixed(self, settings: &Settings) -> bool {
        settings.board.is_fixed()
            && matches!(
                self,
                Self::Columns | Self::Rows | Self::LineLength | Self::Field(Field::Rule)
            )
    }

    fn neighbour(self, step: Step) -> Self {
        let rows = Self::all();
        let at = rows.iter().position(|&row| row == self).unwrap_or(0);
        rows[step.around(at, rows.len())]
    }
}

impl App {
    pub(super) fn open_settings(&mut self) {
        self.overlay = Some(Overlay::Settings(Row::FIRST));
    }

    /// Returns the row that is selected afterwards.
    pub(super) fn update_settings(&mut self, row: Row, action: Action) -> Row {
        match action {
            Action::Command(Command::Up) => row.neighbour(Step::Back),
            Action::Command(Command::Down) => row.neighbour(Step::Forward),
            Action::Command(Command::Left) => self.adjust(row, Step::Back),
            Action::Command(Command::Right | Command::Select) => self.adjust(row, Step::Forward),
            Action::Adjust(row, step) => self.adjust(row, step),
            Action::Set(field, _) if Row::Field(field).is_fixed(&self.settings) => {
                Row::Field(field)
            }
            Action::Set(field, text) => {
                match self.settings.set(field, &text) {
                    Some(()) => self.apply(field),
                    None => self.notice = Some(Notice::BadValue(field)),
                }
                Row::Field(field)
            }
            Action::PointAtRow(row) => row,
            _ => row,
        }
    }

    fn adjust(&mut self, row: Row, step: Step) -> Row {
        let before = self.settings.clone();
        let (cols, rows, k) = (before.board.cols(), before.board.rows(), before.board.k());
        let next = |n: u8| if step == Step::Forward { n + 1 } else { n - 1 };
        match row {
            _ if row.is_fixed(&before) => {}
            Row::Field(field) => self.settings.step(field, step),
            Row::Columns => self.settings.board = Board::nearest(next(cols), rows, k),
            Row::Rows => self.settings.board = Board::nearest(cols, next(rows), k),
            Row::LineLength => self.settings.board = Board::nearest(cols, rows, next(k)),
        }
        if self.settings != before {
            self.apply(row.field());
        }
        row
    }

    fn apply(&mut self, changed: Field) {
        self.effects.push(Effect::SaveSetting(changed));
        let shown = match (&mut self.screen, changed) {
            (Screen::GameOver(over), Field::Difficulty) => {
                over.next_level = Some(self.settings.difficulty);
                None
            }
            (screen, _) => screen.round_mut(),
        };
        for round in shown.into_iter().chain(&mut self.shelved) {
            match changed {
                Field::Difficulty => round.set_level(self.settings.difficulty),
                Field::Board | Field::Rule => round.keeps_board = false,
                Field::Opponent => round.next_opponent = self.settings.opponent,
                _ => {}
            }
        }
        if changed.waits_for_next_game() && self.round().is_some_and(|round| !round.is_under_way())
        {
            self.start_game();
        }
    }
}
