//! `tictactoe analyse`

use std::process::ExitCode;

use serde::Serialize;

use super::args::AnalyseArgs;
use super::search::Searcher;
use super::{input, json, output};
use crate::ai::coach::{self, Prospect, Values};
use crate::ai::{Budget, Candidate};
use crate::game::{Outcome, Position};
use crate::keyword::Keyword;
use crate::plain;
use crate::text::ENGLISH;

pub fn run(args: &AnalyseArgs) -> anyhow::Result<ExitCode> {
    let searcher = Searcher::new(&args.search.limit())?;
    input::for_each_position(&args.input, |position| {
        if let Some(outcome) = position.outcome() {
            let result = match outcome {
                Outcome::Won(mark) => format!("{} has won", ENGLISH.side(position.board(), mark)),
                Outcome::Draw => "it is a draw".into(),
            };
            return Ok(Err(format!("the game is over: {result}, so there is no move to analyse")));
        }
        let search = |budget: &mut Budget| coach::values(position, args.candidates.into(), budget);
        searcher.answer_with_progress(search, |values, nodes| {
            if args.input.json {
                output::say_json(&Report::new(position, &values, nodes)).map(Ok)
            } else {
                output::say(&in_words(position, &values)).map(Ok)
            }
        })
    })
}

fn in_words(position: &Position, values: &Values) -> String {
    let text = output::text();
    let mut lines = plain::figure(text, position);
    lines.push((text.play.to_move)(text.mover(position)));
    lines.extend(text.ranking(position, values));
    lines.join("\n")
}

#[derive(Serialize)]
struct Report {
    position: String,
    #[serde(flatten)]
    variant: json::BoardAndRule,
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
    result: json::ResultAndPlies,
    line: Vec<String>,
}

impl Report {
    fn new(position: &Position, values: &Values, nodes: u64) -> Self {
        let entry = |Candidate { cell, verdict, line }: &Candidate| Entry {
            cell: cell.to_string(),
            chance: Prospect::of(*verdict, position.to_move()).map(Prospect::points),
            result: verdict.proven().into(),
            line: json::cells(line),
        };
        Self {
            position: position.to_string(),
            variant: position.into(),
            to_move: position.to_move().word(),
            result: json::result(values.value.map(|value| value.outcome)),
            nodes,
            candidates: values.best.iter().map(entry).collect(),
        }
    }
}
