use std::fs;

use crate::support::*;

#[test]
fn config_shows_the_path_the_file_and_the_flags() {
    let home = Home::with_settings("difficulty = 'Random'\nmouse = false");
    let output = home.run(&["--play-as", "O", "config", "--mouse", "true"], "").stdout;
    assert!(output.starts_with(&format!("# {}\n", home.settings().display())));
    for line in ["difficulty = \"random\"", "play_as = \"o\"", "mouse = true"] {
        assert!(output.contains(line), "{output}");
    }
}

#[test]
fn a_bad_value_stops_the_start_but_not_the_solver() {
    let home = Home::with_settings("\ndifficulty = 'hard'");
    for args in [&[][..], &["config"]] {
        let output = home.run(args, "");
        assert_eq!(output.status, Some(1));
        for part in [
            "config.toml",
            "line 2",
            "difficulty",
            "random, beginner, heuristic, casual, club, expert, master, perfect",
        ] {
            assert!(output.stderr.contains(part), "{}", output.stderr);
        }
    }
    assert_eq!(home.run(&["solve"], "").status, Some(0));
}

#[test]
fn an_unknown_key_is_only_a_warning() {
    let output = Home::with_settings("mose = true").run(&["config"], "");
    assert_eq!(output.status, Some(0));
    assert!(output.stderr.contains("'mose'") && output.stderr.contains("'mouse'"));
}

#[test]
fn a_missing_or_huge_file_is_refused() {
    assert_eq!(run(&["config", "--config", "no-such-file.toml"]).status, Some(1));
    assert!(Home::with_settings("#".repeat(2 << 20)).run(&["config"], "").stderr.contains("1 MB"));
}

#[test]
fn the_settings_screen_saves_only_what_changed() {
    let home = Home::with_settings("# mine\nfuture = 1\ndifficulty = \"random\" # easy\n");
    let mut game = home.play(&["--play-as", "o"]);
    game.send("s").expect("Random").send("l").expect("Heuristic").send("q").finish();
    let saved = fs::read_to_string(home.settings()).unwrap();
    assert_eq!(saved, "# mine\nfuture = 1\ndifficulty = \"heuristic\" # easy\n");
}

#[test]
fn the_menu_saves_a_games_own_option_and_never_a_flag() {
    let home = Home::with_settings("[games.classic]\nplay_as = 'x' # first\n");
    home.play(&["--play-as", "o"]).send("l+").expect("Casual").send("q").finish();
    assert_eq!(
        fs::read_to_string(home.settings()).unwrap(),
        "board = \"15x15x5\"\n[games.classic]\nplay_as = 'x' # first\n\n\
         [games.15x15x5]\ndifficulty = \"casual\"\n"
    );
    assert!(home.run(&["config"], "").stdout.contains("[games.3x3x3]\nplay_as = \"x\"\n"));
}

#[test]
fn a_change_that_cannot_be_saved_still_holds() {
    let home = Home::new();
    fs::write(home.path("config"), "a file where the folder should be").unwrap();
    home.play(&[]).send("sl").expect("Not saved").send("s").expect("Perfect  ▸");
}

#[test]
fn messages_about_settings_follow_the_language_but_output_does_not() {
    let home = Home::with_settings("mouse = 7\nlanguage = 'zh'");
    assert!(home.run(&["config"], "").stderr.contains("第 1 行"));
    assert!(home.run(&["config", "--language", "en"], "").stderr.contains("line 1"));

    let home = Home::new();
    let in_chinese = |args| feed(home.command(args).env("LC_ALL", "zh_CN.UTF-8"), "").stdout;
    assert!(in_chinese(&[]).contains("井字棋"));
    for args in [&["config"][..], &["stats", "--json"], &["solve", "--json"]] {
        assert_eq!(in_chinese(args), home.run(args, "").stdout);
    }
}
