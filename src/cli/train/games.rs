//! The commands of `train` that play games.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::Context;
use clap::{ArgAction, Args, value_parser};
use itertools::Itertools;
use rand::SeedableRng;

use super::{output, read};
use crate::ai::training::{self, Parameters, Player, Sprt, Spsa, Step, Transcript};
use crate::ai::{Limit, Rng};
use crate::game::Variant;

/// For the search that tells whether an opening of a test is level.
const NODES_TO_JUDGE: u64 = 2_000;
const PAIRS_BETWEEN_REPORTS: u32 = 50;

#[derive(Args)]
pub struct Search {
    /// The weights to play with, or Black's and then White's [default: the built-in ones]
    #[arg(long, value_name = "FILE", num_args = 1..=2, action = ArgAction::Set)]
    weights: Vec<PathBuf>,
    /// The parameters to play with, as `tune` writes them [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    parameters: Option<PathBuf>,
    /// Positions searched for each move
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u64).range(100..))]
    nodes: u64,
    /// Time for each move in place of nodes, such as 20ms
    #[arg(long, conflicts_with = "nodes", value_parser = humantime::parse_duration)]
    time: Option<Duration>,
    /// Threads for a search by time
    #[arg(long, requires = "time", default_value = "1")]
    threads: NonZero<usize>,
}

#[derive(Args, Clone, Copy)]
pub struct Series {
    /// How many games, at most
    #[arg(long, default_value_t = 1_000)]
    games: u32,
    /// Picks the openings
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Search {
    fn player(&self, variant: Variant) -> anyhow::Result<Player> {
        let limit = match self.time {
            Some(time) => Limit::none().with_time(time).with_threads(self.threads),
            None => Limit::none().with_nodes(self.nodes),
        };
        let mut player = Player::new(variant, limit);
        let texts: Vec<String> = self.weights.iter().map(|path| read(path)).try_collect()?;
        if let Some((x, o)) = texts.first().zip(texts.last()) {
            let unfit = || format!("the weights do not serve {}", variant.board());
            player = player.with_weights([x, o]).with_context(unfit)?;
        }
        if let Some(path) = &self.parameters {
            let parameters = serde_json::from_str::<Parameters>(&read(path)?);
            *player.parameters() = parameters.with_context(|| path.display().to_string())?;
        }
        Ok(player)
    }
}

pub fn play(boards: &[Variant], search: &Search, series: Series) -> anyhow::Result<()> {
    let mut players: Vec<_> = boards.iter().map(|&board| search.player(board)).try_collect()?;
    let rng = &mut Rng::seed_from_u64(series.seed);
    for turn in (0..boards.len()).cycle().take(series.games as usize) {
        output::say(&training::self_play(&mut players[turn], rng).to_string())?;
    }
    Ok(())
}

pub fn tune(board: Variant, file: &Path, search: &Search, series: Series) -> anyhow::Result<()> {
    let mut players = [search.player(board)?, search.player(board)?];
    let mut tuner = Spsa::new(*players[0].parameters(), board.kind());
    let (pairs, rng) = (series.games / 2, &mut Rng::seed_from_u64(series.seed));
    for pair in 0..pairs {
        let (opening, mut played) = (training::level_opening(&mut players[0], rng), Vec::new());
        tuner.step(f64::from(pair) / f64::from(pairs), rng, |[first, second]| {
            (*players[0].parameters(), *players[1].parameters()) = (first, second);
            let (games, points) =
                training::play_pair(&opening, |turn, game| players[turn].think(&game.position));
            played.extend(games);
            points
        });
        output::say(&played.iter().join("\n"))?;
        // After every pair, so that a run can be broken off.
        fs::write(file, serde_json::to_string_pretty(&tuner.parameters())?)
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}

pub fn test(board: Variant, commands: &[String], gain: f64, series: Series) -> anyhow::Result<()> {
    let mut versions: Vec<_> =
        commands.iter().map(|command| Version::start(command)).try_collect()?;
    let mut judge = Player::new(board, Limit::none().with_nodes(NODES_TO_JUDGE));
    let (mut sprt, rng) = (Sprt::new(gain), &mut Rng::seed_from_u64(series.seed));
    for pair in 1..=series.games / 2 {
        let mut failure = None;
        let (games, points) =
            training::play_pair(&training::level_opening(&mut judge, rng), |turn, game| {
                let answer = versions[turn].ask(game);
                let answer = answer.with_context(|| format!("no move from {}", commands[turn]));
                answer.map_err(|error| failure = Some(error)).ok()
            });
        failure.map_or(Ok(()), Err)?;
        output::say(&games.iter().join("\n"))?;
        sprt.add(points);
        if sprt.is_stronger().is_some() {
            break;
        } else if pair % PAIRS_BETWEEN_REPORTS == 0 {
            eprintln!("{sprt}");
        }
    }
    eprintln!("{sprt}");
    Ok(())
}

pub fn serve(board: Variant, search: &Search) -> anyhow::Result<()> {
    let mut player = search.player(board)?;
    for line in io::stdin().lines() {
        let game: Transcript = line?.parse()?;
        anyhow::ensure!(game.variant() == board, "the game is on another board");
        output::say(&player.think(&game.position).context("the game is over")?.to_string())?;
    }
    Ok(())
}

/// A running `train serve`, perhaps of another build. It ends when its input is dropped.
struct Version {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Version {
    fn start(command: &str) -> anyhow::Result<Self> {
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) = words.split_first().context("a version needs a command")?;
        let mut process = (Command::new(program).args(arguments))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        Ok(Self { input, output: BufReader::new(output) })
    }

    fn ask(&mut self, game: &Transcript) -> anyhow::Result<Step> {
        self.input.write_all(format!("{game}\n").as_bytes())?;
        let mut answer = String::new();
        self.output.read_line(&mut answer)?;
        answer.trim().parse()
    }
}
