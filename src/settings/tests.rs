use std::time::Duration;

use super::*;
use crate::ai::Difficulty;
use crate::game::{Board, Rule};
use crate::keyword::Keyword;

const EXAMPLE: &str = include_str!("../../config.example.toml");

#[test]
fn the_example_file_states_every_default_and_every_allowed_word() {
    assert_eq!(parse(EXAMPLE), Ok((Settings::default(), vec![])));
    for line in render(&Settings::default()).lines() {
        assert!(EXAMPLE.lines().any(|example| example == line), "missing: {line}");
    }
    for field in Field::ALL {
        if let Allowed::Words(words) = field.allowed() {
            assert!(words.iter().all(|word| EXAMPLE.contains(word)), "{field:?}");
        }
    }
}

#[test]
fn every_value_that_the_screen_offers_reads_back() {
    for &field in Field::ALL {
        let mut settings = Settings::default();
        for _ in 0..10 {
            settings.step(field, Step::Forward);
            assert_eq!(parse(&render(&settings)), Ok((settings.clone(), vec![])));
        }
        (0..10).for_each(|_| settings.step(field, Step::Back));
        assert_eq!(settings, Settings::default());
    }
}

#[test]
fn values_ignore_case_and_number_style() {
    let (settings, _) = parse("difficulty = 'PERFECT'\nmouse = \"False\"\nmove_delay = 1").unwrap();
    assert_eq!(settings.difficulty, Difficulty::Perfect);
    assert!(!settings.mouse);
    assert_eq!(settings.move_delay, Duration::from_secs(1));
}

#[test]
fn a_bad_value_is_reported_with_its_line_and_key() {
    for found in ["-1", "nan", "inf", "1e30", "[1]", "\"soon\""] {
        let fault = Fault::Value { field: Field::MoveDelay, found: found.into() };
        assert_eq!(parse(&format!("\nmove_delay = {found}")), Err(Problem { line: 2, fault }));
    }
}

#[test]
fn bad_syntax_is_reported_with_its_line_and_key() {
    let problem = parse("mouse = true\ndifficulty = perfect\n").unwrap_err();
    assert_eq!(problem.line, 2);
    assert!(matches!(problem.fault, Fault::Syntax { field: Some(Field::Difficulty), .. }));
}

#[test]
fn an_unknown_key_suggests_the_nearest() {
    let (settings, unknown) = parse("\n\ndificulty = 'perfect'").unwrap();
    assert_eq!(settings, Settings::default());
    assert_eq!(
        unknown,
        [UnknownKey { line: 3, key: "dificulty".into(), nearest: Some("difficulty") }]
    );
}

#[test]
fn editing_keeps_everything_else() {
    let set = |text| share(text, Field::Mouse, false.into());
    assert_eq!(set("# top\nmouse  = true # why\nx = 1\n"), "# top\nmouse  = false # why\nx = 1\n");
    assert_eq!(
        set("x = 1\r\n\r\n[t]\r\ny = 2\r\n"),
        "x = 1\r\nmouse = false\r\n\r\n[t]\r\ny = 2\r\n"
    );
    assert_eq!(set("# only a comment"), "# only a comment\nmouse = false\n");
    assert_eq!(set(""), "mouse = false\n");
}

#[test]
fn keys_can_be_rebound_and_swapped_but_ctrl_c_always_quits() {
    let (settings, _) = parse("[keys]\nquit = ['Ctrl+D', 'S']\nsettings = 'q'\nhint = []").unwrap();
    let command = |name| settings.keys.command(&Key::parse(name).unwrap());
    assert_eq!(["ctrl-d", "s", "ctrl-c"].map(command), [Some(Command::Quit); 3]);
    assert_eq!(["q", "t"].map(command), [Some(Command::Settings), None]);
    assert_eq!(parse(&render(&settings)).unwrap().0, settings);
}

#[test]
fn every_default_key_gives_way_to_the_file() {
    let defaults = Keymap::default();
    for &command in Command::ALL.iter().filter(|&&command| command != Command::Undo) {
        let key = &defaults.keys(command)[0];
        let (settings, unknown) = parse(&format!("[keys]\nundo = {:?}", key.name())).unwrap();
        assert_eq!((settings.keys.command(key), unknown), (Some(Command::Undo), vec![]));
        assert_eq!(settings.keys.keys(command), &defaults.keys(command)[1..]);
        assert_eq!(parse(&render(&settings)), Ok((settings, vec![])));
    }
}

#[test]
fn a_clash_or_a_bad_key_name_is_reported_with_its_line() {
    let clash = |key, other| Fault::KeyClash {
        key: Key::parse(key).unwrap(),
        commands: [Command::Undo, other],
    };
    let name = |found: &str| Fault::KeyName { command: Command::Undo, found: found.into() };
    for (keys, fault) in [
        ("'X'", clash("x", Command::Select)),
        ("'ctrl-c'", clash("ctrl-c", Command::Quit)),
        ("'ctrl-m'", clash("enter", Command::Select)),
        ("['z', 'banana']", name("'banana'")),
        ("'shift-z'", name("'shift-z'")),
        ("'ctrl-enter'", name("'ctrl-enter'")),
        ("''", name("''")),
        ("[7]", name("7")),
    ] {
        assert_eq!(
            parse(&format!("[keys]\nselect = ['x', 'enter']\nundo = {keys}")),
            Err(Problem { line: 3, fault })
        );
    }
    assert_eq!(parse("keys = 1"), Err(Problem { line: 1, fault: Fault::NotATable("keys".into()) }));
    assert_eq!(parse("[keys]\nqiut = 'x'").unwrap().1[0].nearest, Some("quit"));
    assert_eq!(parse("[keys]\ntheme = 'dark'").unwrap().1[0].nearest, None);
}

/// As the settings screen saves, with gomoku picked.
fn share(text: &str, field: Field, value: Value) -> String {
    edit(text, Edit::Shared { field, value, picked: Board::GOMOKU }).unwrap()
}

fn set_gomokus_level(text: &str) -> Result<String, Problem> {
    edit(text, Edit::Own { board: Board::GOMOKU, value: OptionValue::Level(Difficulty::Club) })
}

#[test]
fn an_option_comes_from_a_flag_the_games_table_the_top_level_or_the_default() {
    let text = "play_as = 'o'\nrule = 'exact'\n[games.gomoku]\ndifficulty = 'CLUB'\n\
                [games.15x15x5]\nrule = 'misere'\n[games.ultimate]\nrule = 'misere'";
    let (mut settings, _) = parse(text).unwrap();
    let options = |settings: &Settings, board| {
        let game = settings.options(board);
        (game.level, game.play_as, game.variant.rule())
    };
    assert_eq!(options(&settings, Board::GOMOKU), (Difficulty::Club, PlayAs::O, Rule::Misere));
    assert_eq!(options(&settings, Board::CLASSIC), (Difficulty::Heuristic, PlayAs::O, Rule::Exact));
    assert_eq!(options(&settings, Board::ULTIMATE).2, Rule::Normal);
    assert_eq!(parse(&render(&settings)), Ok((settings.clone(), vec![])));

    settings.force(Field::Difficulty, "random");
    assert_eq!(options(&settings, Board::GOMOKU), (Difficulty::Random, PlayAs::O, Rule::Misere));
}

#[test]
fn a_fault_in_a_games_table_is_reported_with_its_line() {
    let fault = Fault::Value { field: Field::Difficulty, found: "'hard'".into() };
    assert_eq!(parse("[games.gomoku]\ndifficulty = 'hard'"), Err(Problem { line: 2, fault }));
    let fault = Fault::NotATable("games.ultimate".into());
    assert_eq!(parse("[games]\nultimate = 1"), Err(Problem { line: 2, fault }));
    let nearest = |text| parse(text).unwrap().1[0].nearest;
    assert_eq!(nearest("[games.gomokku]"), Some("gomoku"));
    assert_eq!(nearest("[games.gomoku]\nplayas = 'o'"), Some("play_as"));
    assert_eq!(nearest("[games.gomoku]\ntheme = 'dark'"), None);
}

#[test]
fn an_option_is_saved_in_its_games_table_however_that_is_written() {
    let saved = |text| set_gomokus_level(text).unwrap();
    assert_eq!(saved("# top\n"), "# top\n[games.15x15x5]\ndifficulty = \"club\"\n");
    assert_eq!(
        saved("[games.gomoku]\ndifficulty = 'random' # why\n[games.15x15]\n"),
        "[games.gomoku]\ndifficulty = \"club\" # why\n[games.15x15]\n"
    );
    for text in [
        EXAMPLE,
        "games = {}",
        "games = { gomoku = { rule = 'exact' } }",
        "games.classic.rule = 'misere'\nmouse = false",
        "games.gomoku.difficulty = 'random'",
        "[games.gomoku]\ndifficulty = 'random'\n[games.15x15x5]\ndifficulty = 'master'",
    ] {
        let mut wanted = parse(text).unwrap().0;
        wanted.set_own(Board::GOMOKU, OptionValue::Level(Difficulty::Club));
        assert_eq!(parse(&saved(text)), Ok((wanted, vec![])), "{}", saved(text));
    }
    assert!(set_gomokus_level("games.gomoku = 1").is_err());
}

#[test]
fn a_shared_value_leaves_the_picked_games_table_and_its_comments_stay() {
    let saved = |text| share(text, Field::Rule, "exact".into());
    assert_eq!(
        saved("[games.gomoku] # a\n# b\nrule = 'misere' # c\n[games.classic]\nrule = 'misere'\n"),
        "rule = \"exact\"\n[games.gomoku] # a\n# b\n# c\n[games.classic]\nrule = 'misere'\n"
    );
    assert_eq!(saved("# b\ngames.gomoku.rule = 'misere' # c\n"), "rule = \"exact\"\n# b\n# c\n");
}
