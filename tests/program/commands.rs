use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::support::*;

#[test]
fn solve_gives_the_documented_json() {
    let mut answer = run(&["solve", "--json", "--all-moves", "xox/.o./.x."]).json().remove(0);
    assert!(answer.as_object_mut().unwrap().remove("nodes").unwrap().is_u64());
    let draw = json!({"result": "draw", "plies": null});
    let expected = json!({
        "position": "XOX/.O./.X.", "board": "3x3x3", "rule": "normal", "to_move": "o", "over": false, "forbidden": [],
        "result": "draw", "plies": null, "best": "a2", "line": null,
        "moves": {"a2": draw, "c2": draw, "a3": draw, "c3": draw},
    });
    assert_eq!(answer, expected);
}

#[test]
fn solve_speaks_in_words() {
    assert_eq!(
        run(&["solve", "a1", "a2", "b1", "b2"]).stdout,
        "XX./OO./...: X to move: X wins in 1. Best move: c1.\n"
    );
}

#[test]
fn a_proven_win_or_loss_comes_with_its_line() {
    let line = |position| run(&["solve", "--json", position]).json()[0]["line"].clone();
    assert_eq!(line("a1 b1 b2"), json!(["c3", "a3", "c1", "a2"]));
    assert!(run(&["solve", "a1 b1"]).stdout.contains("Best move: b2. Line: b2 c3 a3 c1 a2."));
}

#[test]
fn a_finished_position_is_solved_but_has_no_move() {
    let answer = &run(&["solve", "--json", "XXX/OO./..."]).json()[0];
    assert_eq!((&answer["over"], &answer["result"]), (&json!(true), &json!("x")));
    assert!(["to_move", "best", "plies"].iter().all(|field| answer[field].is_null()));
    assert_eq!(run(&["move", "XXX/OO./..."]).status, Some(1));
}

#[test]
fn move_prints_a_cell_or_its_reason() {
    assert_eq!(run(&["move", "--", "-XX/-O-/---"]).stdout, "a1\n");
    let output = run(&["move", "--json", "--difficulty", "HEURISTIC", "XX./.O./..."]);
    assert_eq!(
        output.stdout,
        "{\"position\":\"XX./.O./...\",\"move\":\"c1\",\"reason\":\"block\"}\n"
    );
}

#[test]
fn one_seeded_stream_serves_all_lines() {
    let moves = || {
        Home::new()
            .run(&["move", "--difficulty", "random", "--seed", "5", "-"], "b2\n".repeat(20))
            .stdout
    };
    assert_eq!(moves(), moves());
    assert!(moves().lines().collect::<std::collections::HashSet<_>>().len() > 3);
}

#[test]
fn bad_lines_are_numbered_and_answers_stay_in_step() {
    let input = [
        b"\xEF\xBB\xBF# note\r\n\r\nb2\r\nXX./.../...\n\xFF\n\x1b[2J\n",
        &[b'.'; 70_000][..],
        b"\na1",
    ];
    let output = Home::new().run(&["solve", "--json", "-"], input.concat());
    assert_eq!(output.status, Some(1));
    let failed: Vec<bool> =
        output.json().iter().map(|answer| answer["error"].is_string()).collect();
    assert_eq!(failed, [false, true, true, true, true, false]);
    assert!(
        output.stderr.contains("line 4: X has 2")
            && output.stderr.contains("line 7: the line is longer")
    );
    assert!(!output.stderr.contains('\x1b'));
}

#[test]
fn each_answer_is_flushed_and_a_closed_pipe_ends_it_quietly() {
    let mut child = Home::new().command(&["move", "-"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "XX./.O./...").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "c1");
    // A process that another test is starting can hold the pipe open for a moment.
    while writeln!(stdin, "b2").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn bad_flags_end_with_status_two() {
    for args in [
        &["--difficulty", "\x1b[2J"][..],
        &["--move-delay", "-1"],
        &["--nope"],
        &["--seed", "1", "solve"],
    ] {
        let output = run(args);
        assert_eq!(output.status, Some(2), "{args:?}");
        assert!(!output.stderr.contains('\x1b'));
    }
}

#[test]
fn help_gives_examples() {
    for args in [&["--help"][..], &["solve", "--help"], &["move", "--help"], &["config", "--help"]]
    {
        assert!(run(args).stdout.contains("Examples:"));
    }
}

#[test]
fn boards_and_rules_reach_the_solver() {
    let result =
        |args: &[&str]| run(&[&["solve", "--json"], args].concat()).json()[0]["result"].clone();
    assert_eq!(result(&["--board", "4x3"]), "x");
    assert_eq!(result(&["--rule", "misere", "a1"]), "o");
    assert_eq!(result(&["..../..../..../...."]), "draw");
    assert_eq!(result(&["--board", "gomoku", "--time-limit", "0.05"]), "unknown");
}

#[test]
fn impossible_boards_name_the_limits() {
    for (board, limit) in
        [("2x2", "3 to 20"), ("21x21", "3 to 20"), ("3x3x4", "at most the longer side")]
    {
        for command in [&["solve"][..], &[]] {
            let output = run(&[command, &["--board", board]].concat());
            assert!(output.status == Some(2) && output.stderr.contains(limit), "{}", output.stderr);
        }
    }
    let output = run(&["solve", "--board", "4x4", "X../.../..."]);
    assert!(output.status == Some(1) && output.stderr.contains("is 3x3"));
}

#[test]
fn a_long_search_shows_progress_on_a_terminal() {
    let home = Home::new();
    let command =
        home.terminal_command(PROGRAM, &["solve", "--board", "gomoku", "--time-limit", "0"]);
    Terminal::open(command).expect("Searching");
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&["completions", shell]).stdout.contains("play-as"), "{shell}");
    }
}

#[test]
fn ultimate_takes_move_lists_and_only_the_normal_rule() {
    let answer =
        &run(&["solve", "--json", "--board", "ultimate", "--time-limit", "0.05", "E5, d4"]).json()
            [0];
    assert_eq!(
        [&answer["position"], &answer["board"], &answer["result"]],
        ["e5 d4", "ultimate", "unknown"]
    );

    let home = Home::with_settings("rule = 'misere'\nboard = 'ultimate'");
    for args in [&["solve", "--board", "ultimate"][..], &["config"], &[]] {
        let output = home.run(&[args, &["--rule", "exact"]].concat(), "");
        assert!(output.status == Some(2) && output.stderr.contains("only the normal rule"));
    }
    assert!(home.run(&["config"], "").stdout.contains("rule = \"normal\""));
}

#[test]
fn a_move_list_that_leaves_the_classic_board_suggests_another() {
    assert!(run(&["solve", "h8 i9"]).stderr.contains("--board gomoku"));
    assert!(run(&["move", "h8t20"]).stderr.contains("--board 20x20"));
    assert!(!run(&["solve", "--board", "4x4", "h8"]).stderr.contains("--board"));
}

#[test]
fn only_zero_means_no_time_limit() {
    let result = |limit| {
        run(&["solve", "--json", "--board", "5x5x4", "--time-limit", limit]).json()[0]["result"]
            .clone()
    };
    assert_eq!(
        ["1e-10", "1e-999", "0", "0.0e5"].map(result),
        ["unknown", "unknown", "draw", "draw"]
    );
}

#[test]
fn solve_lists_the_points_that_renju_forbids() {
    let forbidden = |rule, moves| {
        let args =
            ["solve", "--json", "--time-limit", "0.01", "--rule", rule, "--board", "gomoku", moves];
        Home::new().run(&args, "").json()[0]["forbidden"].to_string()
    };
    let trap = "f8 a1 g8 a3 h6 a5 h7 a7";
    assert_eq!([forbidden("renju", trap), forbidden("normal", trap)], [r#"["h8"]"#, "[]"]);
    let refused = Home::new().run(&["solve", "--rule", "renju", "X../.../..."], "");
    assert!(refused.stderr.contains("five in a row"), "{}", refused.stderr);
}

#[test]
fn help_fits_the_window_and_the_manual_page_has_all_of_it() {
    let (short, page) = (run(&["-h"]).stdout, run(&["man"]).stdout.replace("\\-", "-"));
    assert!(page.contains("The language of the screens"));
    let listed = short.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands =
        listed.map_while(|line| line.split_whitespace().next()).filter(|it| *it != "help");
    for command in commands.map(|it| vec![it]).chain([vec![]]) {
        let help = |flag| run(&[&command[..], &[flag]].concat()).stdout;
        assert!(help("-h").lines().count() < 24, "{}", help("-h"));
        let long = help("--help");
        assert!(long.lines().all(|line| line.len() <= 80) && !long.contains("<WORD>"), "{long}");
        let mut flags = long.split_whitespace().filter(|it| it.starts_with("--") && it.len() > 2);
        assert!(flags.all(|flag| page.contains(flag)), "{command:?}");
    }
}
