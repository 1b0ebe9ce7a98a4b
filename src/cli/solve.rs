//! `tictactoe solve`

use std::io;
use std::process::ExitCode;

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::args::SolveArgs;
use super::search::Searcher;
use super::{input, json, output};
use crate::ai::{Analysis, Engine, Moves, Priority, Request, Value, Verdict};
use crate::game::{Cell, Outcome, Position};
use crate::keyword::Keyword;
use crate::text::solution;

type MoveValues = Vec<(Cell, Option<Value>)>;

pub fn run(args: &SolveArgs) -> anyhow::Result<ExitCode> {
    let moves = if args.all_moves { Moves::All { estimates: 1 } } else { Moves::Best };
    let request = Request::new(moves, Priority::Proof).with_whole_line();
    let mut engine = Engine::default();
    let searcher = Searcher::new(&args.search.limit())?;
    input::for_each_position(&args.input, |position| {
        // An answer must not depend on the lines before it.
        if !Engine::solves_at_once(position.board()) {
            engine = Engine::default();
        }
        searcher.answer_with_progress(
            |budget| engine.analyse(position, request, budget, |_| {}),
            |analysis, nodes| print(position, &analysis, nodes, args).map(Ok),
        )
    })
}

fn print(position: &Position, analysis: &Analysis, nodes: u64, args: &SolveArgs) -> io::Result<()> {
    let value = |cell| (cell, analysis.verdict(cell).and_then(Verdict::proven));
    let moves = args.all_moves.then(|| position.legal_cells().into_iter().map(value).collect_vec());
    let line = proven_line(position, analysis);
    if !args.input.json {
        let moves = moves.unwrap_or_default();
        return output::say(&solution::in_words(position, analysis, line, &moves));
    }
    let over = position.outcome().is_some();
    output::say_json(&Report {
        position: position.to_string(),
        variant: position.into(),
        to_move: (!over).then(|| position.to_move().word()),
        over,
        forbidden: json::cells(&position.forbidden_cells()),
        result: analysis.value.into(),
        best: analysis.best().map(|best| best.cell.to_string()),
        line: line.map(json::cells),
        moves,
        nodes,
    })
}

/// The moves to the end of a game that is proven won or lost.
fn proven_line<'a>(position: &Position, analysis: &'a Analysis) -> Option<&'a [Cell]> {
    let (outcome, line) = (analysis.value?.outcome, &analysis.best()?.line);
    let end = line.iter().try_fold(*position, |before, &cell| before.play(cell)).ok()?;
    let is_whole = outcome != Outcome::Draw && end.outcome() == Some(outcome);
    is_whole.then_some(line)
}

#[derive(Serialize)]
struct Report {
    position: String,
    #[serde(flatten)]
    variant: json::BoardAndRule,
    to_move: Option<&'static str>,
    over: bool,
    forbidden: Vec<String>,
    #[serde(flatten)]
    result: json::ResultAndPlies,
    best: Option<String>,
    line: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_object")]
    moves: Option<MoveValues>,
    nodes: u64,
}

fn as_object<S: Serializer>(moves: &Option<MoveValues>, serializer: S) -> Result<S::Ok, S::Error> {
    let entry = |&(cell, value): &(Cell, _)| (cell.to_string(), json::ResultAndPlies::from(value));
    serializer.collect_map(moves.iter().flatten().map(entry))
}
