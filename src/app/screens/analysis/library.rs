//! What it takes to keep a repertoire: branches on the board, labels, turning, the rule and a file.

use super::AnalysisBoard;
use crate::app::{
    BoardView, Context, Control, Effect, Export, Label, Notice, Prompt, Purpose, Target,
    Transition, Verb,
};
use crate::exchange::{Edit, Study};
use crate::game::{Cell, Kind, Rule, Symmetry};
use crate::keyword::Keyword;
use crate::settings::{Command, Step};

impl AnalysisBoard {
    pub(super) fn library_controls(&self, study: &Study) -> Vec<Control> {
        use Label::*;
        let is_ultimate = self.view.position().variant().kind() == Kind::Ultimate;
        let yes =
            |name: &String| Confirm.hinted(9).with(Command::Confirm, Verb::SaveOver(name.clone()));
        let is_kept = study.is_library || study.own_file.is_some();
        // They come last among the hints, where the mouse can still reach them.
        let tool = |label: Label| label.hinted(0).shown_if(is_kept);
        let controls = [
            SaveAs.hinted(9).shown_if(study.is_unsaved && is_kept),
            tool(Relabel).only_if(study.tree.cell(study.at).is_some()),
            tool(Threat).only_if(!is_ultimate && self.view.game().outcome().is_none()),
            tool(Rotate).only_if(!study.is_blank()),
            tool(ChangeRule).only_if(!is_ultimate),
        ];
        controls.into_iter().chain(self.name_to_confirm.as_ref().map(yes)).collect()
    }

    pub(super) fn update_library(&mut self, verb: Verb, context: &mut Context) -> Transition {
        let study = context.desk.study();
        let board = study.tree.start.board();
        match verb {
            Verb::StepAmongBest(step) => return self.pick_another(step, context),
            Verb::EditLabel => return Prompt::open(Purpose::Label, study.tree.label(study.at)),
            Verb::Label(words) => context.edit_study(|study| study.set_label(&words)),
            Verb::Rotate => context.edit_study(|study| study.turn(Symmetry::turn_of(board))),
            Verb::Mirror => context.edit_study(|study| study.turn(Symmetry::MIRROR)),
            Verb::ChangeRule => change_rule(context),
            Verb::AskForFileName => {
                let own = study.own_file.as_ref().map(|own| own.path.to_string_lossy().into());
                return Prompt::open(Purpose::FileName, own.unwrap_or_default());
            }
            Verb::SaveAs(name) => self.save(name, false, context),
            Verb::SaveOver(name) => self.save(name, true, context),
            _ => return self.view.update(verb, context),
        }
        Transition::Stay
    }

    /// Goes through the study's own moves, and then the engine's.
    fn pick_another(&mut self, step: Step, context: &mut Context) -> Transition {
        let mut cells = branches(context.desk.study());
        let own = cells.len();
        for best in &self.view.coaching.values.best {
            cells.extend((!cells.contains(&best.cell)).then_some(best.cell));
        }
        let at = cells.iter().position(|&cell| cell == self.view.cursor);
        let is_picked = at.is_some_and(|at| at < own) || self.view.coaching.picked().is_some();
        let next = at.filter(|_| is_picked).map_or(0, |at| step.around(at, cells.len()));
        let Some(&cell) = cells.get(next) else { return Transition::Stay };
        self.view.point_at(cell);
        self.view.update(Verb::PickBest((next >= own).then_some(cell)), context)
    }

    fn save(&self, name: String, may_replace: bool, context: &mut Context) {
        let study = context.desk.study();
        let mut export = Export { tree: study.tree.clone(), ..self.view.export() };
        // A line that nobody played to an end is a repertoire's, and takes no verdicts.
        let notes = study.tree.notes();
        export.review.take_if(|_| export.game.outcome().is_none() && notes.result.is_none());
        let target = Target { name, own: study.own_file.clone(), may_replace };
        context.effects.push(Effect::SaveSgf(Box::new(export), Some(Box::new(target))));
    }
}

impl BoardView {
    /// At a mistake the cursor stays on the better move.
    pub(super) fn point_at_main_branch(&mut self, study: &Study) {
        if let (Some(&main), None) = (branches(study).first(), self.shown_mistake()) {
            self.point_at(main);
        }
    }
}

fn branches(study: &Study) -> Vec<Cell> {
    study.signposts().into_iter().filter(|it| it.is_a_move).map(|it| it.cell).collect()
}

fn change_rule(context: &mut Context) {
    let study = context.desk.study();
    let later = Rule::ALL.iter().cycle().skip_while(|&&rule| rule != study.tree.start.rule());
    // Nobody studies misère with stones.
    let is_played = |&&rule: &&Rule| rule != Rule::Misere || !study.tree.start.board().has_stones();
    let mut others = later.skip(1).take(Rule::ALL.len() - 1).filter(is_played);
    if let Some(next) = others.find_map(|&rule| study.under(rule)) {
        let hides_moves = next.line().len() < study.line().len();
        context.notices.show(Notice::RuleChanged { rule: next.tree.start.rule(), hides_moves });
        context.edit_study(|study| {
            *study = next;
            Edit::Harmless
        });
    }
}
