//! The arguments, and the help that describes them.

use std::env;
use std::ffi::OsString;
use std::num::NonZero;
use std::path::Path;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Args, CommandFactory, Parser};
use clap_complete::Shell;

use super::setting_flags::SettingFlags;
use crate::ai::puzzles::PuzzleKind;
use crate::ai::{Difficulty, Limit};
use crate::exchange::Format;
use crate::game::{Board, Rule};
use crate::keyword::Keyword;
use crate::settings::Address;

const EXAMPLES: &str = "\
Examples:
  tictactoe                                    Open the menu
  tictactoe --difficulty perfect --play-as o   Let the best player start
  tictactoe --opponent human                   Two players at one keyboard
  tictactoe host                               A friend on another computer
  tictactoe --board gomoku                     Five in a row on 15x15
  tictactoe solve 'X../.O./..X'                Who wins from here?
  tictactoe move 'a1 b2 c3'                    What would the computer play?
  tictactoe review                             Where did the last game turn?
  tictactoe config                             Show the settings and the file";

const HOST_EXAMPLES: &str = "\
Examples:
  tictactoe host                               Through the relay
  tictactoe host --board gomoku --clock 5+3    The host picks the game
  tictactoe host --listen                      On this network, with no relay";

const JOIN_EXAMPLES: &str = "\
Examples:
  tictactoe join 4821-9375-0266                With the code that your friend sees";

const SOLVE_EXAMPLES: &str = "\
Examples:
  tictactoe solve                              The empty board
  tictactoe solve --all-moves 'XOX/.O./.X.'    The value of every move
  tictactoe solve --board 6x6x4                A larger board
  tictactoe solve --json - < positions.txt     One answer for each line";

const MOVE_EXAMPLES: &str = "\
Examples:
  tictactoe move 'XX./.O./...'                 Prints c1
  tictactoe move --difficulty random --seed 7 'a1 b2'
  tictactoe move --json - < positions.txt      With the reason for each move";

const ANALYSE_EXAMPLES: &str = "\
Examples:
  tictactoe analyse --board gomoku 'h8 i9 i8'  The three best moves
  tictactoe analyse --candidates 9 --json b2   More of them, for a script";

const REVIEW_EXAMPLES: &str = "\
Examples:
  tictactoe review                             Your last finished game
  tictactoe review 'a1 b1 b2 c3 a2 a3 c2'      Any other game
  tictactoe review --json - < games.txt        One answer for each line";

const OPEN_EXAMPLES: &str = "\
Examples:
  tictactoe open game.sgf                      A file, on its own board
  tictactoe open 'h8 i9 j10'                   A move list, on a board it fits
  tictactoe open --board ultimate              A study of that game";

const EXPORT_EXAMPLES: &str = "\
Examples:
  tictactoe export --format sgf > last.sgf     Your last finished game
  tictactoe export game.psq                    A file as a move list";

const PUZZLES_EXAMPLES: &str = "\
Examples:
  tictactoe puzzles --board gomoku --moves 4   A win in exactly four moves
  tictactoe puzzles --kind defend              Find the only defence
  tictactoe puzzles --count 20 --seed 1 --json The same twenty every time";

const CONFIG_EXAMPLES: &str = "\
Examples:
  tictactoe config                             The settings in force
  tictactoe config --config other.toml         Check another file";

/// Tic-tac-toe, gomoku and other k-in-a-row games. With no command, it plays.
#[derive(Default, Parser)]
#[command(name = "tictactoe", version, max_term_width = 80, after_long_help = EXAMPLES)]
#[command(help_template = "{about}\n{usage-heading} {usage}\n{all-args}{after-help}")]
#[command(disable_version_flag = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    #[command(flatten)]
    pub game: GameArgs,
    /// Print version
    #[arg(short = 'V', long, action = ArgAction::Version, hide_short_help = true)]
    version: (),
}

#[derive(Args, Default)]
pub struct GameArgs {
    /// Play in plain lines of text, as for a screen reader
    #[arg(long)]
    pub plain: bool,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N", hide_short_help = true)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub settings: SettingFlags,
}

impl GameArgs {
    /// Flags may stand both before and after a command, and the later ones win.
    pub fn and(self, later: Self) -> Self {
        let settings = self.settings.and(later.settings);
        Self { plain: self.plain || later.plain, seed: later.seed.or(self.seed), settings }
    }
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Invite a friend on another computer
    #[command(after_long_help = HOST_EXAMPLES)]
    Host(Box<HostArgs>),
    /// Play the friend who gave you a code
    #[command(after_long_help = JOIN_EXAMPLES)]
    Join(JoinArgs),
    /// Say who wins with best play, and a best move
    #[command(after_long_help = SOLVE_EXAMPLES)]
    Solve(SolveArgs),
    /// Print the cell that the computer would play
    #[command(after_long_help = MOVE_EXAMPLES)]
    Move(MoveArgs),
    /// List the best moves, with their chances and lines
    #[command(alias = "analyze", after_long_help = ANALYSE_EXAMPLES)]
    Analyse(AnalyseArgs),
    /// Judge every move of a game
    #[command(after_long_help = REVIEW_EXAMPLES)]
    Review(ReviewArgs),
    /// Open a game on the analysis board
    #[command(after_long_help = OPEN_EXAMPLES)]
    Open(OpenArgs),
    /// Print a game as a move list, SGF or .psq
    #[command(after_long_help = EXPORT_EXAMPLES)]
    Export(ExportArgs),
    /// Print puzzles: a proven win to find or to stop
    #[command(after_long_help = PUZZLES_EXAMPLES)]
    Puzzles(PuzzlesArgs),
    /// Print the settings in force as TOML
    #[command(after_long_help = CONFIG_EXAMPLES)]
    Config(SettingFlags),
    /// Print the all-time record
    Stats(StatsArgs),
    /// Speak the Gomocup engine protocol on standard input and output
    Gomocup,
    /// Print the manual page
    Man,
    /// Print shell completions
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

#[derive(Args)]
pub struct HostArgs {
    /// Wait for the friend here, with no relay [default: any free port]
    #[arg(long, value_name = "ADDR:PORT", num_args = 0..=1, default_missing_value = "0.0.0.0:0")]
    pub listen: Option<Address>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args)]
pub struct JoinArgs {
    /// Twelve digits, and @HOST:PORT if the invitation has it
    #[arg(required = true)]
    pub code: Vec<String>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args)]
pub struct PositionArgs {
    /// A diagram (X../.O./...), a move list ("a1 b2"), a game file, or - to read
    /// one a line [default: the empty board]
    pub position: Vec<OsString>,
    /// classic, gomoku, ultimate, or COLSxROWSxK as in 6x6x4 [default: a diagram's, else classic]
    #[arg(long)]
    pub board: Option<Board>,
    /// What a line does [default: a file's, else normal]
    #[arg(long, ignore_case = true, value_parser = keyword::<Rule>())]
    pub rule: Option<Rule>,
    /// Which game of a file [default: the first]
    #[arg(long, value_name = "N", requires = "position")]
    pub game: Option<NonZero<usize>>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct SearchArgs {
    /// For each position; 0 is no limit
    #[arg(long, value_name = "SECONDS", default_value = "1", allow_negative_numbers = true, value_parser = time_limit)]
    time_limit: Option<Limit>,
    /// For the search of a large board
    #[arg(long, value_name = "N", default_value = "1")]
    threads: Option<NonZero<usize>>,
}

impl SearchArgs {
    /// Where a command has no defaults, there is no time limit and every core is used.
    pub fn limit(&self) -> Limit {
        self.time_limit.clone().unwrap_or_default().with_threads_or_cores(self.threads)
    }
}

#[derive(Args)]
#[command(mut_args(for_a_proof))]
pub struct SolveArgs {
    #[command(flatten)]
    pub input: PositionArgs,
    /// Value every legal move
    #[arg(long)]
    pub all_moves: bool,
    #[command(flatten)]
    pub search: SearchArgs,
}

#[derive(Args)]
pub struct MoveArgs {
    #[command(flatten)]
    pub input: PositionArgs,
    /// How well to play
    #[arg(long, value_name = "LEVEL", default_value = "perfect", ignore_case = true, value_parser = keyword::<Difficulty>())]
    pub difficulty: Difficulty,
    #[command(flatten)]
    pub search: SearchArgs,
    /// Make the choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct AnalyseArgs {
    #[command(flatten)]
    pub input: PositionArgs,
    /// The most moves to list
    #[arg(long, value_name = "N", default_value = "3", allow_negative_numbers = true, value_parser = clap::value_parser!(u16).range(1..=400))]
    pub candidates: u16,
    #[command(flatten)]
    pub search: SearchArgs,
}

#[derive(Args)]
#[command(mut_args(for_a_game), mut_args(for_a_review))]
pub struct ReviewArgs {
    #[command(flatten)]
    pub input: PositionArgs,
    #[command(flatten)]
    pub search: SearchArgs,
}

#[derive(Args)]
#[command(mut_args(for_a_game))]
pub struct ExportArgs {
    #[command(flatten)]
    pub input: PositionArgs,
    /// How to write it
    #[arg(long, default_value = "moves", ignore_case = true, value_parser = keyword::<Format>())]
    pub format: Format,
}

#[derive(Args)]
pub struct OpenArgs {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args)]
pub struct Source {
    /// A move list, a diagram or a game file [default: the last study]
    #[arg(value_name = "GAME")]
    pub words: Vec<OsString>,
    /// Which game of a file that has several [default: pick from a list]
    #[arg(long = "game", value_name = "N", requires = "words")]
    pub number: Option<NonZero<usize>>,
}

#[derive(Args)]
pub struct PuzzlesArgs {
    /// classic, gomoku, ultimate, or COLSxROWSxK as in 6x6x4
    #[arg(long, default_value = "classic")]
    pub board: Board,
    /// What a line does
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = keyword::<Rule>())]
    pub rule: Rule,
    /// Whether a win is to be found or stopped
    #[arg(long, default_value = "win", ignore_case = true, value_parser = keyword::<PuzzleKind>())]
    pub kind: PuzzleKind,
    /// How many
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..))]
    pub count: u32,
    /// The winner's own moves, from 2 to 12 [default: 2 to 4, as the board has them]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u8).range(2..=12))]
    pub moves: Option<u8>,
    /// Make the puzzles repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct StatsArgs {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Cli {
    pub fn read() -> Result<Self, clap::Error> {
        // The usual start has nothing to parse, and shows its first frame sooner without the parser.
        if env::args_os().len() == 1 {
            let command = is_named_as_engine().then_some(Subcommand::Gomocup);
            return Ok(Self { command, ..Self::default() });
        }
        let cli = Self::try_parse()?;
        let has_game_flags = cli.game.plain || cli.game.seed.is_some();
        let misplaced = match cli.command {
            None | Some(Subcommand::Host(_) | Subcommand::Join(_) | Subcommand::Open(_)) => false,
            Some(Subcommand::Config(_)) => has_game_flags,
            Some(_) => has_game_flags || !cli.game.settings.is_empty(),
        };
        if misplaced {
            let advice =
                "flags before a command belong to the game: put the command's own after it";
            return Err(Self::command().error(ErrorKind::ArgumentConflict, advice));
        }
        Ok(cli)
    }
}

/// Adapts [`PositionArgs`] to a command that takes a whole game.
fn for_a_game(arg: Arg) -> Arg {
    const GAME: &str = "A move list (\"a1 b2\"), a game file, or - for one game a line from \
                        standard input [default: the last finished game]";
    const BOARD: &str = "classic, gomoku, ultimate, or COLSxROWSxK as in 6x6x4 \
                         [default: a file's, else one that fits]";
    match arg.get_id().as_str() {
        "position" => arg.value_name("GAME").help(GAME),
        "board" => arg.help(BOARD).requires("position"),
        "rule" => arg.requires("position"),
        _ => arg,
    }
}

/// Adapts [`SearchArgs`] to `solve`, which is given longer.
fn for_a_proof(arg: Arg) -> Arg {
    if arg.get_id() == "time_limit" { arg.default_value("10") } else { arg }
}

/// Adapts [`SearchArgs`] to `review`, which ends by itself.
fn for_a_review(arg: Arg) -> Arg {
    const TIME_LIMIT: &str = "Cut each game's review short after this long";
    const THREADS: &str = "The review is the same on any number [default: one for each core]";
    match arg.get_id().as_str() {
        "time_limit" => arg.default_value(None).help(TIME_LIMIT),
        "threads" => arg.default_value(None).help(THREADS),
        _ => arg,
    }
}

/// Gomocup managers start an engine by a name of this form, without arguments.
fn is_named_as_engine() -> bool {
    let program = env::args_os().next().unwrap_or_default();
    Path::new(&program)
        .file_name()
        .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}

fn time_limit(text: &str) -> Result<Limit, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time = time.ok_or("it takes a number of seconds, or 0 for no limit")?;
    // The digits decide, since a tiny limit rounds to zero.
    let mantissa = text.split(['e', 'E']).next().unwrap_or(text);
    let is_zero = !mantissa.contains(|digit| matches!(digit, '1'..='9'));
    Ok(if is_zero { Limit::none() } else { Limit::none().with_time(time) })
}

fn keyword<T: Keyword + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::words()).try_map(|word| T::from_word(&word).ok_or("unknown word"))
}
