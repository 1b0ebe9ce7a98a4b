//! The arguments, and the help that describes them.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser};

use super::setting_flags::SettingFlags;
use crate::ai::Difficulty;
use crate::keyword::Keyword;

const EXAMPLES: &str = "\
Examples:
  tictactoe                                    Open the menu
  tictactoe --difficulty perfect --play-as o   Let the best player start
  tictactoe --opponent human                   Two players at one keyboard
  tictactoe solve 'X../.O./..X'                Who wins from here?
  tictactoe move 'a1 b2 c3'                    What would the computer play?
  tictactoe config                             Show the settings and their file";

const SOLVE_EXAMPLES: &str = "\
Examples:
  tictactoe solve                              The empty board
  tictactoe solve --all-moves 'XOX/.O./.X.'    The value of every move
  tictactoe solve --json - < positions.txt     One answer for each line";

const MOVE_EXAMPLES: &str = "\
Examples:
  tictactoe move 'XX./.O./...'                 Prints c1
  tictactoe move --difficulty random --seed 7 'a1 b2'
  tictactoe move --json - < positions.txt      With the reason for each move";

const CONFIG_EXAMPLES: &str = "\
Examples:
  tictactoe config                             The settings in force
  tictactoe config --config other.toml         Check another file";

/// Tic-tac-toe for the terminal. Without a command, it opens the game.
#[derive(Default, Parser)]
#[command(name = "tictactoe", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args, Default)]
pub struct GameArgs {
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub settings: SettingFlags,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Say who wins with best play, and a best move
    #[command(after_help = SOLVE_EXAMPLES)]
    Solve(SolveArgs),
    /// Print the cell that the computer would play
    #[command(after_help = MOVE_EXAMPLES)]
    Move(MoveArgs),
    /// Print the settings in force as TOML
    #[command(after_help = CONFIG_EXAMPLES)]
    Config(SettingFlags),
}

#[derive(Args)]
pub struct PositionArgs {
    /// A diagram (X../.O./...), a move list ("a1 b2"), or - for one position a line from
    /// standard input [default: the empty board]
    pub position: Vec<OsString>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub input: PositionArgs,
    /// Value every legal move
    #[arg(long)]
    pub all_moves: bool,
}

#[derive(Args)]
pub struct MoveArgs {
    #[command(flatten)]
    pub input: PositionArgs,
    /// How well to play
    #[arg(long, default_value = "perfect", ignore_case = true, value_parser = keyword::<Difficulty>())]
    pub difficulty: Difficulty,
    /// Make the choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Cli {
    pub fn read() -> Result<Self, clap::Error> {
        // The usual start has nothing to parse, and need not page the parser in.
        if std::env::args_os().len() == 1 {
            return Ok(Self::default());
        }
        let cli = Self::try_parse()?;
        let misplaced = match cli.command {
            None => false,
            Some(Subcommand::Config(_)) => cli.game.seed.is_some(),
            Some(_) => cli.game.seed.is_some() || !cli.game.settings.is_empty(),
        };
        if misplaced {
            let advice =
                "flags before a command belong to the game: put the command's own after it";
            return Err(Self::command().error(ErrorKind::ArgumentConflict, advice));
        }
        Ok(cli)
    }
}

fn keyword<T: Keyword + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::words()).try_map(|word| T::from_word(&word).ok_or("unknown word"))
}
