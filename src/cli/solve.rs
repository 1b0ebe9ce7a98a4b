//! `tictactoe solve`

use std::io;
use std::process::ExitCode;

use serde::{Serialize, Serializer};

use super::args::SolveArgs;
use super::ctrl_c::CtrlC;
use super::{batch, output, progress};
use crate::ai::{Analysis, Engine, Limit, Moves, Priority, Request, Value, Verdict};
use crate::game::{Cell, Outcome, Position};
use crate::keyword::Keyword;

type MoveValues = Vec<(Cell, Option<Value>)>;

pub fn run(args: &SolveArgs) -> anyhow::Result<ExitCode> {
    let moves = if args.all_moves { Moves::All { estimates: 1 } } else { Moves::Best };
    let request = Request::new(moves, Priority::Proof).with_whole_line();
    let mut engine = Engine::default();
    let ctrl_c = CtrlC::catch()?;
    batch::for_each_position(&args.input, |position| {
        // An answer must not depend on the lines before it.
        if !Engine::solves_at_once(position.board()) {
            engine = Engine::default();
        }
        let search = |limit: &Limit| {
            progress::shown_during(limit, |budget| {
                engine.analyse(position, request, budget, |_| {})
            })
        };
        let print = |(analysis, nodes)| print(position, &analysis, nodes, args);
        ctrl_c.answer(&args.time_limit, search, print).map(Ok)
    })
}

fn print(position: &Position, analysis: &Analysis, nodes: u64, args: &SolveArgs) -> io::Result<()> {
    let value = |cell| (cell, analysis.verdict(cell).and_then(Verdict::proven));
    let moves = args.all_moves.then(|| position.legal_cells().into_iter().map(value).collect());
    if args.input.json {
        output::say_json(&Report::new(position, analysis, moves, nodes))
    } else {
        output::say(&in_words(position, analysis, &moves.unwrap_or_default()))
    }
}

/// The moves to the end of a game that is proven won or lost.
fn proven_line(position: &Position, analysis: &Analysis) -> Option<Vec<String>> {
    let (outcome, line) = (analysis.value?.outcome, &analysis.best()?.line);
    let end = line.iter().try_fold(*position, |before, &cell| before.play(cell)).ok()?;
    let is_whole = outcome != Outcome::Draw && end.outcome() == Some(outcome);
    is_whole.then(|| line.iter().map(Cell::to_string).collect())
}

#[derive(Serialize)]
struct Report {
    position: String,
    board: String,
    rule: &'static str,
    to_move: Option<&'static str>,
    over: bool,
    #[serde(flatten)]
    result: Proven,
    best: Option<String>,
    line: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_object")]
    moves: Option<MoveValues>,
    nodes: u64,
}

#[derive(Serialize)]
pub struct Proven {
    result: &'static str,
    plies: Option<u16>,
}

impl From<Option<Value>> for Proven {
    fn from(value: Option<Value>) -> Self {
        let result = value.map_or("unknown", |value| value.outcome.word());
        Self { result, plies: value.and_then(|value| value.plies) }
    }
}

impl Report {
    fn new(
        position: &Position,
        analysis: &Analysis,
        moves: Option<MoveValues>,
        nodes: u64,
    ) -> Self {
        let over = position.outcome().is_some();
        Self {
            position: position.to_string(),
            board: position.board().to_string(),
            rule: position.rule().word(),
            to_move: (!over).then(|| position.to_move().word()),
            over,
            result: analysis.value.into(),
            best: analysis.best().map(|best| best.cell.to_string()),
            line: proven_line(position, analysis),
            moves,
            nodes,
        }
    }
}

fn as_object<S: Serializer>(moves: &Option<MoveValues>, serializer: S) -> Result<S::Ok, S::Error> {
    let entry = |&(cell, value): &(Cell, _)| (cell.to_string(), Proven::from(value));
    serializer.collect_map(moves.iter().flatten().map(entry))
}

/// One line for the position, and one for each valued move.
fn in_words(position: &Position, analysis: &Analysis, moves: &MoveValues) -> String {
    let result = result_in_words(position, analysis.value);
    // An empty move list would leave nothing before the colon.
    let label =
        Some(position.to_string()).filter(|label| !label.is_empty()).unwrap_or("(start)".into());
    let mut words = match analysis.best() {
        None => format!("{label}: the game is over: {result}."),
        Some(best) => {
            let rank = if analysis.value.is_some() { "Best move" } else { "Best found" };
            format!("{label}: {} to move: {result}. {rank}: {}.", position.to_move(), best.cell)
        }
    };
    if let Some(line) = proven_line(position, analysis).filter(|line| line.len() > 1) {
        words += &format!(" Line: {}.", line.join(" "));
    }
    for &(cell, value) in moves {
        words += &format!("\n  {:<3} {}", cell.to_string(), result_in_words(position, value));
    }
    words
}

fn result_in_words(position: &Position, value: Option<Value>) -> String {
    let Some(Value { outcome, plies }) = value else { return "unknown".into() };
    let Outcome::Won(mark) = outcome else { return "draw".into() };
    match plies.map(|plies| position.own_moves(mark, plies)) {
        None => format!("{mark} wins"),
        Some(0) => format!("{mark} wins at once"),
        Some(moves) => format!("{mark} wins in {moves}"),
    }
}
