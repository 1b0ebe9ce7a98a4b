//! `tictactoe review`

use std::io;
use std::process::ExitCode;

use serde::Serialize;

use super::args::ReviewArgs;
use super::search::Searcher;
use super::{input, json, output};
use crate::ai::Budget;
use crate::ai::coach::{self, Prospect, Review, TurningPoint};
use crate::exchange::Imported;
use crate::game::{Fate, Game, Mark, Move, Outcome};
use crate::keyword::Keyword;
use crate::plain;
use crate::text::ReviewWords;

pub fn run(args: &ReviewArgs) -> anyhow::Result<ExitCode> {
    let searcher = Searcher::new(&args.search.limit())?;
    let answer = |game: &Game, pupil: Option<Mark>| {
        let search = |budget: &mut Budget| coach::review(game, pupil, budget, |_| {});
        searcher.answer_with_progress(search, |review, _| print(game, &review, args))
    };
    if !args.input.position.is_empty() {
        return input::for_each_game(&args.input, |Imported { game, .. }| match game.plies() {
            0 => Ok(Err("it has no moves: a review needs them in the order of play".into())),
            _ => answer(game, None).map(Ok),
        });
    }
    let last = input::last_finished_game()?;
    answer(&last.game, last.seats.you())?;
    Ok(ExitCode::SUCCESS)
}

fn print(game: &Game, review: &Review, args: &ReviewArgs) -> io::Result<()> {
    if args.input.json {
        return output::say_json(&Report::new(game, review));
    }
    let board = plain::figure(output::text(), game.position());
    let report = ReviewWords { text: output::text(), game, review, seats: None }.report();
    output::say(&[board, report].concat().join("\n"))
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    variant: json::BoardAndRule,
    result: &'static str,
    turning_point: Option<usize>,
    accuracy: Accuracy,
    moves: Vec<Entry>,
}

#[derive(Serialize)]
struct Accuracy {
    x: Option<f32>,
    o: Option<f32>,
}

#[derive(Serialize)]
struct Entry {
    number: usize,
    mark: &'static str,
    #[serde(rename = "move")]
    cell: String,
    chance: Option<f32>,
    verdict: Option<&'static str>,
    proven: bool,
    better: Option<String>,
    reason: Option<&'static str>,
}

impl Report {
    fn new(game: &Game, review: &Review) -> Self {
        let entry = |Move { number, mark, cell }| Entry {
            number,
            mark: mark.word(),
            cell: cell.to_string(),
            chance: review.prospects[number].map(Prospect::points),
            verdict: review.mistake_at(number).map(|mistake| mistake.severity.word()),
            proven: review.fate_after(number - 1).is_some() && review.fate_after(number).is_some(),
            better: review.mistake_at(number).map(|mistake| mistake.better.cell.to_string()),
            reason: review
                .mistake_at(number)
                .and_then(|mistake| Some(mistake.lesson.as_ref()?.slip.word())),
        };
        let accuracy = |mark| review.accuracy[mark].map(|share| (100.0 * share).round() / 100.0);
        let outcome = review.fate_after(game.plies()).map(|fate| match fate {
            Fate::Win => Outcome::Won(Mark::X),
            Fate::Draw => Outcome::Draw,
            Fate::Loss => Outcome::Won(Mark::O),
        });
        Self {
            variant: game.position().into(),
            result: json::result(outcome),
            turning_point: review.turning_point.as_ref().and_then(TurningPoint::number),
            accuracy: Accuracy { x: accuracy(Mark::X), o: accuracy(Mark::O) },
            moves: game.played().map(entry).collect(),
        }
    }
}
