//! The `train` program, which is built only with the feature of that name.

mod games;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::{Parser, ValueEnum, value_parser};
use itertools::Itertools;
use rand::SeedableRng;

use super::output;
use crate::ai::Rng;
use crate::ai::training::{self, LinesLearner, Loss, Transcript, UltimateLearner};
use crate::game::{Kind, Mark, Rule, Variant};
use crate::keyword::Keyword;
use games::{Search, Series};

/// Makes the engine stronger by games that it plays against itself.
#[derive(Parser)]
#[command(name = "train")]
enum Command {
    /// Print games of the search against itself, one a line
    Play {
        /// The boards, which take turns. One such as gomoku:renju is played under that rule
        #[arg(required = true, value_parser = training::variant_named)]
        boards: Vec<Variant>,
        #[command(flatten)]
        search: Search,
        #[command(flatten)]
        series: Series,
    },
    /// Tune the search's parameters by such games, which it prints too
    Tune {
        #[arg(value_parser = training::variant_named)]
        board: Variant,
        /// Where to write the parameters
        output: PathBuf,
        #[command(flatten)]
        search: Search,
        #[command(flatten)]
        series: Series,
    },
    /// Test whether one version is stronger than another, and stop as soon as that is plain
    Test {
        #[arg(value_parser = training::variant_named)]
        board: Variant,
        /// Two commands such as 'train serve gomoku --nodes 5000', the new version first
        #[arg(required = true, num_args = 2, value_name = "COMMAND")]
        versions: Vec<String>,
        /// The gain in Elo that it tells from none
        #[arg(long, default_value_t = 20.0)]
        gain: f64,
        #[command(flatten)]
        series: Series,
    },
    /// Answer each line that holds a game so far with a move, as one side of a test
    Serve {
        #[arg(value_parser = training::variant_named)]
        board: Variant,
        #[command(flatten)]
        search: Search,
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
        /// How many. They have three to five stones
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
        Command::Play { boards, search, series } => games::play(&boards, &search, series),
        Command::Tune { board, output, search, series } => {
            games::tune(board, &output, &search, series)
        }
        Command::Test { board, versions, gain, series } => {
            games::test(board, &versions, gain, series)
        }
        Command::Serve { board, search } => games::serve(board, &search),
        Command::Fit { network, output, games, from, epochs } => {
            fit(network, &output, &games, from.as_deref(), epochs)
        }
        Command::Openings { rule, count, nodes } => openings(rule, count, nodes),
    };
    output::exit_status(done.map(|()| ExitCode::SUCCESS))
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
                game.variant().kind() == network.kind(),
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
    let openings = (3..=5).cycle().map(|stones| training::random_opening(rule, stones, rng));
    for opening in openings.unique().filter(|it| training::is_even(it, rule, nodes)).take(count) {
        output::say(&opening.iter().join(" "))?;
    }
    Ok(())
}

fn read(path: &Path) -> anyhow::Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
