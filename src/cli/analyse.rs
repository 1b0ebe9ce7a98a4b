//! `tictactoe analyse`

use std::process::ExitCode;

use serde::Serialize;

use super::args::AnalyseArgs;
use super::ctrl_c::CtrlC;
use super::solve::Proven;
use super::{batch, output, progress};
use crate::ai::coach::{self, Prospect, Values};
use crate::ai::{Candidate, Limit};
use crate::game::{Cell, Outcome, Position};
use crate::keyword::Keyword;
use crate::plain;
use crate::settings::FirstRow;

pub fn run(args: &AnalyseArgs) -> anyhow::Result<ExitCode> {
    let ctrl_c = CtrlC::catch()?;
    batch::for_each_position(&args.input, |position| {
        if let Some(outcome) = position.outcome() {
            let result = match outcome {
                Outcome::Won(mark) => format!("{mark} has won"),
                Outcome::Draw => "it is a draw".into(),
            };
            return Ok(Err(format!("the game is over: {result}, so there is no move to analyse")));
        }
        let search = |limit: &Limit| {
            progress::shown_during(limit, |budget| {
                coach::values(position, args.candidates.into(), budget, |_| {})
            })
        };
        let print = |(values, nodes)| match args.input.json {
            true => output::say_json(&Report::new(position, &values, nodes)),
            false => output::say(&in_words(position, &values)),
        };
        ctrl_c.answer(&args.time_limit, search, print).map(Ok)
    })
}

fn in_words(position: &Position, values: &Values) -> String {
    let (text, mut lines) = (output::text(), plain::board(position, FirstRow::Top));
    lines.push((text.play.to_move)(position.to_move()));
    lines.extend(text.ranking(position, values));
    lines.join("\n")
}

#[derive(Serialize)]
struct Report {
    position: String,
    board: String,
    rule: &'static str,
    to_move: &'static str,
    result: &'static str,
    nodes: u64,
    candidates: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    #[serde(rename = "move")]
    cell: String,
    chance: Option<f32>,
    #[serde(flatten)]
    result: Proven,
    line: Vec<String>,
}

impl Report {
    fn new(position: &Position, values: &Values, nodes: u64) -> Self {
        let entry = |Candidate { cell, verdict, line }: &Candidate| Entry {
            cell: cell.to_string(),
            chance: Prospect::of(*verdict, position.to_move()).map(Prospect::points),
            result: verdict.proven().into(),
            line: line.iter().map(Cell::to_string).collect(),
        };
        Self {
            position: position.to_string(),
            board: position.board().to_string(),
            rule: position.rule().word(),
            to_move: position.to_move().word(),
            result: values.value.map_or("unknown", |value| value.outcome.word()),
            nodes,
            candidates: values.best.iter().map(entry).collect(),
        }
    }
}
