//! A hint or the values in words. Each is said once it is complete, and then put away.

use crate::ai::coach::{self, Values};
use crate::app::{BoardView, Verb};
use crate::game::Position;
use crate::text::Text;

pub fn say(text: &Text, view: &BoardView, lines: &mut Vec<String>) -> Option<Verb> {
    let coaching = &view.coaching;
    let position = view.position();
    if let Some(hint) = &coaching.hint {
        lines.push(text.hint(position, hint));
        lines.extend(text.line_of_play(&hint.winning_line));
        return Some(Verb::HideHint);
    }
    if let Some(threat) = &coaching.threat {
        lines.push(text.threat(position, threat));
        lines.extend(text.line_of_play(&threat.winning_line));
        return Some(Verb::HideHint);
    }
    if !view.shows_values() || coaching.wants_values() && view.game().outcome().is_none() {
        return None;
    }
    lines.extend(if coach::is_mostly_proven(position.board()) {
        by_value(text, position, &coaching.values)
    } else {
        text.ranking(position, &coaching.values)
    });
    Some(Verb::Values)
}

/// A line for each value, with all the moves that have it.
fn by_value(text: &Text, position: &Position, values: &Values) -> Vec<String> {
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for &(cell, verdict) in &values.verdicts {
        let words = text.verdict_in_full(position, verdict);
        match groups.iter_mut().find(|(other, _)| *other == words) {
            Some((_, cells)) => cells.push(cell.to_string()),
            None => groups.push((words, vec![cell.to_string()])),
        }
    }
    groups.into_iter().map(|(words, cells)| (text.labelled)(&words, &cells.join(" "))).collect()
}
