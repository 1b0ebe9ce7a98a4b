//! `tictactoe solve`

use std::process::ExitCode;

use serde::{Serialize, Serializer};

use super::args::SolveArgs;
use super::{batch, output, progress};
use crate::ai::{Budget, Solution, Solver, Value};
use crate::game::{Cell, Outcome, Position};
use crate::keyword::Keyword;

type MoveValues = Vec<(Cell, Option<Value>)>;

pub fn run(args: &SolveArgs) -> anyhow::Result<ExitCode> {
    let limit = progress::attach(args.time_limit.clone());
    let mut kept = None;
    batch::for_each_position(&args.input, |position| {
        // Only where answers cannot depend on earlier lines is the table kept between them.
        kept.take_if(|(board, _)| *board != position.board() || !Solver::is_small(position));
        let (_, solver) =
            kept.get_or_insert_with(|| (position.board(), Solver::new(position, &limit)));
        let budget = &mut Budget::new(&limit);
        let percent = if args.all_moves { 70 } else { 100 };
        let solution = budget.share(percent, |budget| solver.solve(position, budget));
        let moves = args.all_moves.then(|| solver.move_values(position, budget));
        let solution =
            solution.settled_by(position.to_move(), moves.as_deref().unwrap_or_default());
        progress::wipe();
        if args.input.json {
            output::say_json(&Report::new(position, solution, moves, budget.nodes()))?;
        } else {
            output::say(&in_words(position, solution, &moves.unwrap_or_default()))?;
        }
        Ok(Ok(()))
    })
}

#[derive(Serialize)]
struct Report {
    position: String,
    board: String,
    rule: &'static str,
    to_move: Option<&'static str>,
    over: bool,
    #[serde(flatten)]
    verdict: Verdict,
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_object")]
    moves: Option<MoveValues>,
    nodes: u64,
}

#[derive(Serialize)]
struct Verdict {
    result: &'static str,
    plies: Option<u16>,
}

impl Verdict {
    fn new(outcome: Option<Outcome>, plies: Option<u16>) -> Self {
        Self { result: outcome.map_or("unknown", Keyword::word), plies }
    }
}

impl Report {
    fn new(position: &Position, solution: Solution, moves: Option<MoveValues>, nodes: u64) -> Self {
        let over = position.outcome().is_some();
        Self {
            position: position.to_string(),
            board: position.board().to_string(),
            rule: position.rule().word(),
            to_move: (!over).then(|| position.to_move().word()),
            over,
            verdict: Verdict::new(solution.outcome, solution.plies),
            best: solution.best.map(|cell| cell.to_string()),
            moves,
            nodes,
        }
    }
}

fn as_object<S: Serializer>(moves: &Option<MoveValues>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(moves.iter().flatten().map(|(cell, value)| {
        (cell.to_string(), Verdict::new(value.map(|v| v.outcome), value.and_then(|v| v.plies)))
    }))
}

/// One line for the position, and one for each valued move.
fn in_words(position: &Position, solution: Solution, moves: &MoveValues) -> String {
    let result = result_in_words(position, solution.outcome, solution.plies);
    // An empty move list would leave nothing before the colon.
    let label =
        Some(position.to_string()).filter(|label| !label.is_empty()).unwrap_or("(start)".into());
    let mut words = match (solution.best, solution.outcome) {
        (None, _) => format!("{label}: the game is over: {result}."),
        (Some(best), proven) => {
            let rank = if proven.is_some() { "Best move" } else { "Best found" };
            format!("{label}: {} to move: {result}. {rank}: {best}.", position.to_move())
        }
    };
    for (cell, value) in moves {
        let result =
            result_in_words(position, value.map(|v| v.outcome), value.and_then(|v| v.plies));
        words += &format!("\n  {:<3} {result}", cell.to_string());
    }
    words
}

fn result_in_words(position: &Position, outcome: Option<Outcome>, plies: Option<u16>) -> String {
    match (outcome, plies) {
        (None, _) => "unknown".into(),
        (Some(Outcome::Draw), _) => "draw".into(),
        (Some(Outcome::Won(mark)), None) => format!("{mark} wins"),
        (Some(Outcome::Won(mark)), Some(plies)) => match position.own_moves(mark, plies) {
            0 => format!("{mark} wins at once"),
            moves => format!("{mark} wins in {moves}"),
        },
    }
}
