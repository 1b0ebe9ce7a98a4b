//! The `train` program, which is built only with the feature of that name.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::{ArgAction, Parser, ValueEnum, value_parser};
use itertools::Itertools;
use rand::SeedableRng;

use super::output;
use crate::ai::Rng;
use crate::ai::training::{self, LinesLearner, Loss, SelfPlay, Transcript, UltimateLearner};
use crate::game::{Kind, Mark, Rule, Variant};
use crate::keyword::Keyword;

/// Fits the engine's networks to games that it plays against itself.
#[derive(Parser)]
#[command(name = "train")]
enum Command {
    /// Print games of the search against itself, one a line
    Play {
        /// The boards, which take turns. One such as gomoku:renju is played under that rule
        #[arg(required = true, value_parser = training::variant_named)]
        boards: Vec<Variant>,
        /// The weights to play with, or Black's and then White's [default: the built-in ones]
        #[arg(long, value_name = "FILE", num_args = 1..=2, action = ArgAction::Set)]
        weights: Vec<PathBuf>,
        /// How many games
        #[arg(long, default_value_t = 1_000)]
        games: usize,
        /// Positions searched for each move
        #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u64).range(100..))]
        nodes: u64,
        /// Picks the openings
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Fit new weights to such games
    Fit {
        network: Network,
        /// Where to write the weights
        output: PathBuf,
        /// Files of games. With none, the weights stay as they start
        games: Vec<PathBuf>,
        /// The weights to start from [default: random ones]
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        /// How often to go through the games
        #[arg(long, default_value_t = 4)]
        epochs: usize,
    },
    /// Print a book of even openings, one a line
    Openings {
        #[arg(value_parser = |word: &str| Rule::from_word(word).ok_or("not a rule"))]
        rule: Rule,
        /// How many. They have three, four and five stones in turn
        #[arg(long, default_value_t = 48)]
        count: usize,
        /// Positions searched by the last and deepest test of each
        #[arg(long, default_value_t = 1_000_000, value_parser = value_parser!(u64).range(100_000..))]
        nodes: u64,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Network {
    Lines,
    RenjuBlack,
    RenjuWhite,
    Ultimate,
}

impl Network {
    fn kind(self) -> Kind {
        match self {
            Self::Lines => Kind::InARow,
            Self::RenjuBlack | Self::RenjuWhite => Kind::Renju,
            Self::Ultimate => Kind::Ultimate,
        }
    }
}

/// Runs the trainer with the process's arguments.
pub fn run() -> ExitCode {
    let done = match Command::parse() {
        Command::Play { boards, weights, games, nodes, seed } => {
            play(&boards, &weights, games, nodes, seed)
        }
        Command::Fit { network, output, games, from, epochs } => {
            fit(network, &output, &games, from.as_deref(), epochs)
        }
        Command::Openings { rule, count, nodes } => openings(rule, count, nodes),
    };
    output::exit_status(done.map(|()| ExitCode::SUCCESS))
}

fn play(
    boards: &[Variant],
    weights: &[PathBuf],
    games: usize,
    nodes: u64,
    seed: u64,
) -> anyhow::Result<()> {
    let texts: Vec<String> = weights.iter().map(|path| read(path)).try_collect()?;
    let weights = texts.first().zip(texts.last()).map(|(x, o)| [x.as_str(), o]);
    let player = |&variant: &Variant| {
        let player = SelfPlay::new(variant, nodes, weights);
        player.with_context(|| format!("the weights do not serve {}", variant.board()))
    };
    let mut players = boards.iter().map(player).collect::<anyhow::Result<Vec<_>>>()?;
    let rng = &mut Rng::seed_from_u64(seed);
    for turn in (0..boards.len()).cycle().take(games) {
        output::say(&players[turn].play(rng).to_string())?;
    }
    Ok(())
}

fn fit(
    network: Network,
    output: &Path,
    files: &[PathBuf],
    from: Option<&Path>,
    epochs: usize,
) -> anyhow::Result<()> {
    let mut games = Vec::new();
    for file in files {
        for (line, number) in read(file)?.lines().zip(1..) {
            let place = || format!("{}, line {number}", file.display());
            let game: Transcript = line.parse().with_context(place)?;
            ensure!(
                game.variant.kind() == network.kind(),
                "{}: the game is for another network",
                place()
            );
            games.push(game);
        }
    }
    let start = from.map(read).transpose()?;
    let cannot_write = || format!("cannot write {}", output.display());
    // Found out now rather than after the fit.
    fs::File::options().create(true).append(true).open(output).with_context(cannot_write)?;
    let report = |Loss { value, policy }| {
        _ = output::say(&format!("held-out loss in bits: value {value:.4}, policy {policy:.4}"));
    };
    let fit_lines = |learner| training::fit(learner, &games, start.as_deref(), epochs, report);
    let weights = match network {
        Network::Lines => fit_lines(LinesLearner::default()),
        Network::RenjuBlack => fit_lines(LinesLearner::for_turns_of(Mark::X)),
        Network::RenjuWhite => fit_lines(LinesLearner::for_turns_of(Mark::O)),
        Network::Ultimate => {
            training::fit(UltimateLearner, &games, start.as_deref(), epochs, report)
        }
    };
    let weights = weights.context("the weights to start from do not serve this network")?;
    fs::write(output, weights).with_context(cannot_write)
}

fn openings(rule: Rule, count: usize, nodes: u64) -> anyhow::Result<()> {
    let rng = &mut Rng::seed_from_u64(0);
    let openings = (3..=5).cycle().map(|stones| training::even_opening(rule, stones, nodes, rng));
    for opening in openings.unique().take(count) {
        output::say(&opening.iter().join(" "))?;
    }
    Ok(())
}

fn read(path: &Path) -> anyhow::Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
