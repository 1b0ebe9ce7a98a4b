//! A flag for each setting, made from the same table as the file's keys.

use std::path::PathBuf;

use anyhow::{anyhow, bail};
use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::exchange::Cause;
use crate::game::{Board, Rule, Variant};
use crate::keyword::Keyword;
use crate::settings::{Allowed, Environment, Field, Language, Settings, UnknownKey};
use crate::storage::SettingsFile;
use crate::text::{ENGLISH, Text};

const RELAY_VARIABLE: &str = "TICTACTOE_RELAY";

#[derive(Default)]
pub struct SettingFlags {
    config: Option<PathBuf>,
    /// As typed. The parser has checked that each is allowed.
    values: Vec<(Field, String)>,
}

/// The settings in force, and where they came from.
pub struct Loaded {
    pub settings: Settings,
    pub file: SettingsFile,
    pub unknown_keys: Vec<UnknownKey>,
}

impl SettingFlags {
    pub fn is_empty(&self) -> bool {
        self.config.is_none() && self.values.is_empty()
    }

    pub fn has(&self, wanted: Field) -> bool {
        self.values.iter().any(|&(field, _)| field == wanted)
    }

    /// Whether the flags describe a game, rather than how to show one.
    pub fn describe_a_game(&self) -> bool {
        self.values
            .iter()
            .any(|&(field, _)| field == Field::Difficulty || field.waits_for_next_game())
    }

    pub fn and(self, later: Self) -> Self {
        Self { config: later.config.or(self.config), values: [self.values, later.values].concat() }
    }

    /// The language to speak, even if the file does not load.
    pub fn text(&self, environment: Environment) -> &'static Text {
        let flag = self.values.iter().rfind(|(field, _)| *field == Field::Language);
        let language = flag.and_then(|(_, word)| Language::from_word(word));
        let language = language.or_else(|| SettingsFile::locate(self.config.clone()).language());
        Text::of(language.unwrap_or(Language::Auto), environment)
    }

    /// The file's settings, with the environment's relay and then the flags on top.
    pub fn load(&self, environment: Environment) -> anyhow::Result<Loaded> {
        let loaded = self.load_for_any_board(environment)?;
        self.check_against_the_board(&loaded.settings)?;
        Ok(loaded)
    }

    /// The same for a game that brings its own board, which the rule must fit instead.
    pub fn load_for_any_board(&self, environment: Environment) -> anyhow::Result<Loaded> {
        let file = SettingsFile::locate(self.config.clone());
        let (mut settings, unknown_keys) =
            file.load().map_err(|error| anyhow!((self.text(environment).problems.file)(&error)))?;
        let relay = std::env::var_os(RELAY_VARIABLE).unwrap_or_default();
        if !relay.is_empty()
            && !self.has(Field::Relay)
            && settings.set(Field::Relay, &relay.to_string_lossy()).is_none()
        {
            bail!("{RELAY_VARIABLE}: {}", (self.text(environment).problems.takes)(Field::Relay));
        }
        for (field, text) in &self.values {
            settings.force(*field, text);
        }
        Ok(Loaded { settings, file, unknown_keys })
    }

    fn check_against_the_board(&self, settings: &Settings) -> anyhow::Result<()> {
        if self.has(Field::Rule) {
            variant(settings.board, settings.rule)?;
        }
        if self.has(Field::Opening) && !settings.opening.fits(settings.variant()) {
            let refusal = format!(
                "--opening {} does not apply: it needs a board of at least 9x9 with five or more \
                 in a row, such as --board gomoku, and any rule but misere",
                settings.opening.word()
            );
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, refusal).into());
        }
        Ok(())
    }
}

/// The game that `--board` and `--rule` ask for. A rule that does not fit the board is refused.
pub fn variant(board: Board, rule: Rule) -> Result<Variant, clap::Error> {
    Variant::new(board, rule).ok_or_else(|| {
        let why = (ENGLISH.exchange.problem)(&Cause::Rule(rule, board).into());
        let refusal = format!("--rule {} does not apply: {why}", rule.word());
        clap::Error::raw(ErrorKind::ArgumentConflict, refusal)
    })
}

fn flag(field: Field) -> Arg {
    let checked = move |text: &str| match Settings::default().set(field, text) {
        Some(()) => Ok(text.to_owned()),
        None => Err((ENGLISH.problems.takes)(field)),
    };
    let value_name = match (field, field.allowed()) {
        (Field::Difficulty, _) => "LEVEL".into(),
        (Field::PlayAs, _) => "SIDE".into(),
        (Field::FirstRow, _) => "EDGE".into(),
        (Field::PlainBoard, _) => "WHEN".into(),
        (_, Allowed::Switch) => "BOOL".into(),
        (_, Allowed::Name) => "NAME".into(),
        (_, Allowed::Clock) => "M+S".into(),
        (_, Allowed::Address) => "HOST:PORT".into(),
        (_, Allowed::Threads { .. }) => "N".into(),
        (_, Allowed::Seconds { .. }) => "SECONDS".into(),
        (_, Allowed::Words(_) | Allowed::Board) => field.word().to_uppercase(),
    };
    let flag = Arg::new(field.word())
        .long(field.word().replace('_', "-"))
        .value_name(value_name)
        .help(field.help())
        // The short help must fit one screen.
        .hide_short_help(field != Field::Board);
    let one_of =
        |flag: Arg, words| flag.ignore_case(true).value_parser(PossibleValuesParser::new(words));
    match field.allowed() {
        Allowed::Words(words) => one_of(flag, words),
        Allowed::Switch => {
            one_of(flag, vec!["true", "false"]).num_args(0..=1).default_missing_value("true")
        }
        Allowed::Board => {
            flag.value_parser(|text: &str| text.parse::<Board>().map(|_| text.to_owned()))
        }
        Allowed::Threads { .. } | Allowed::Name | Allowed::Clock | Allowed::Address => {
            flag.value_parser(checked)
        }
        Allowed::Seconds { .. } => flag.allow_negative_numbers(true).value_parser(checked),
    }
}

impl Args for SettingFlags {
    fn augment_args(command: Command) -> Command {
        let config = Arg::new("config")
            .long("config")
            .value_name("FILE")
            .value_parser(value_parser!(PathBuf))
            .hide_short_help(true)
            .help("Use this settings file, which must exist");
        command.arg(config).args(Field::ALL.iter().copied().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SettingFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given =
            |&field: &Field| Some((field, matches.get_one::<String>(field.word())?.clone()));
        Ok(Self {
            config: matches.get_one("config").cloned(),
            values: Field::ALL.iter().filter_map(given).collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
