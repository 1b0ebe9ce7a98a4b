use super::*;
use crate::ai::Limit;
use crate::game::{Fate, Rule};
use crate::testing::*;

/// A value as the tables write it, for the player to move: `W5`, `D` or `L`.
fn spell(position: &Position, value: Value, with_length: bool) -> String {
    let letter = match value.outcome.fate_of(position.to_move()) {
        Fate::Win => "W",
        Fate::Draw => "D",
        Fate::Loss => "L",
    };
    let length = value.plies.filter(|_| with_length).map(|plies| plies.to_string());
    format!("{letter}{}", length.unwrap_or_default())
}

fn check_table(board: &str, rule: Rule, table: &str, rows: usize) {
    let limit = Limit::none();
    let budget = &mut Budget::new(&limit);
    let mut solver = Solver::new(&position_on(board, rule, ""));
    assert_eq!(table.lines().count(), rows);
    for row in table.lines() {
        let [diagram, value, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row {row}");
        };
        let position = position_on(board, rule, diagram);
        let spell = |value| spell(&position, value, position.board().area() <= 16);

        let solution = solver.solve(&position, budget);
        assert_eq!(
            spell(Value { outcome: solution.outcome.unwrap(), plies: solution.plies }),
            value
        );
        let best = format!("{}={value}", solution.best.unwrap());
        assert!(moves.split(' ').any(|listed| listed == best), "{diagram}: {best}");

        let values = solver.move_values(&position, budget).into_iter();
        let values: Vec<_> =
            values.map(|(cell, v)| format!("{cell}={}", spell(v.unwrap()))).collect();
        assert_eq!(values.join(" "), moves, "{diagram}");
    }
}

#[test]
fn every_classic_position_has_its_tabled_value_and_length() {
    check_table("3x3x3", Rule::Normal, include_str!("../../../tests/data/3x3x3.tsv"), 4_520);
}

#[test]
fn a_spent_budget_gives_no_result_but_still_a_move() {
    let solution = solve(&position(""), &Limit::none().with_nodes(2));
    assert_eq!((solution.outcome, solution.plies, solution.best), (None, None, Some(cell("b2"))));
}
