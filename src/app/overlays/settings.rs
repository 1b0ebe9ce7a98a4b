//! The settings screen.

use super::Prompt;
use crate::app::{Context, Control, Label, Notice, Overlay, Seat, Transition, Verb};
use crate::settings::{Command, Field, Step};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SettingsPage {
    pub selected: Field,
}

impl Default for SettingsPage {
    fn default() -> Self {
        Self { selected: Self::ROWS[0] }
    }
}

impl SettingsPage {
    /// What most players look for. The menu sets the next game, and plain mode lists every setting.
    pub const ROWS: [Field; 10] = [
        Field::Difficulty,
        Field::Language,
        Field::Theme,
        Field::Name,
        Field::SecondName,
        Field::MoveDelay,
        Field::Warnings,
        Field::Animation,
        Field::Mouse,
        Field::Glyphs,
    ];

    pub(super) fn controls(&self) -> Vec<Control> {
        use Label::*;
        let enter = Verb::Adjust(self.selected, Step::Forward);
        let is_typed = Seat::named_by(self.selected).is_some();
        vec![
            PickRow.hinted(2),
            ChangeValue
                .hinted(3)
                .sideways(|step| Verb::Adjust(self.selected, step))
                .shown_if(!is_typed),
            ChangeValue.hinted(3).with(Command::Select, enter).shown_if(is_typed),
            Help.unhinted(),
            Back.hinted(4),
            Back.unhinted().on(&[Command::Settings]),
            Quit.hinted(1),
        ]
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        match verb {
            Verb::PickRow(step) => self.selected = step.neighbour(&Self::ROWS, self.selected),
            Verb::Help => return Transition::Open(Overlay::Help(Some(*self))),
            Verb::Adjust(field, step) => return self.adjust(field, step, context),
            Verb::Set(field, text) => return self.set(field, &text, context),
            Verb::PointAtRow(field) => self.selected = field,
            _ => {}
        }
        Transition::Stay
    }

    fn adjust(&mut self, field: Field, step: Step, context: &mut Context) -> Transition {
        self.selected = field;
        if let Some(seat) = Seat::named_by(field) {
            let name = seat.name_in(&context.settings);
            return Prompt::open_for_a_name(seat, name, Some(Overlay::Settings(*self)));
        }
        if context.settings.is_fixed(field) {
            return Transition::Stay;
        }
        context.settings.step(field, step);
        context.save_setting(field);
        Transition::SettingChanged(field)
    }

    fn set(&mut self, field: Field, text: &str, context: &mut Context) -> Transition {
        self.selected = field;
        if context.settings.is_fixed(field) {
            return Transition::Stay;
        }
        if context.settings.share(field, text).is_none() {
            context.notices.show(Notice::BadValue(field));
            return Transition::Stay;
        }
        context.save_setting(field);
        Transition::SettingChanged(field)
    }
}
