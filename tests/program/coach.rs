//! `analyse`, `review` and `puzzles`, and the same in plain mode.

use serde_json::json;

use crate::support::*;

#[test]
fn analyse_lists_the_best_moves_first_with_the_movers_chances() {
    let answer = run(&["analyze", "--json", "--candidates", "2", "a1"]).json().remove(0);
    let [best, second] = [0, 1].map(|at| &answer["candidates"][at]);
    assert_eq!((&answer["result"], &answer["candidates"][2]), (&json!("draw"), &json!(null)));
    assert_eq!((&best["move"], &best["chance"]), (&json!("b2"), &json!(0.5)));
    assert_eq!((&second["result"], &second["chance"]), (&json!("x"), &json!(0.0)));

    let words = run(&["analyse", "--board", "gomoku", "--time-limit", "0.2", "h8 i9"]).stdout;
    assert!(words.contains("a b c") && words.contains("1. ") && !words.contains('/'), "{words}");
}

#[test]
fn a_chance_that_no_search_gave_is_null_and_has_no_percentage() {
    let ask = |command: &[&str]| {
        run(&[command, &["--board", "gomoku", "--time-limit", "0.0000001", "h8 i9 i8"]].concat())
    };
    let answer = ask(&["analyse", "--json"]).json().remove(0);
    assert_eq!(answer["candidates"][0].get("chance"), Some(&json!(null)), "{answer}");
    let words = ask(&["analyse"]).stdout;
    assert!(words.contains(": unknown") && !words.contains('%'), "{words}");
    let answer = ask(&["review", "--json"]).json().remove(0);
    assert_eq!(answer["moves"][0].get("chance"), Some(&json!(null)), "{answer}");
}

#[test]
fn review_judges_every_move() {
    let answer = run(&["review", "--json", "a1 b1 b2 c3 a2 a3 c2"]).json().remove(0);
    assert_eq!((&answer["result"], &answer["turning_point"]), (&json!("x"), &json!(2)));
    assert_eq!(
        answer["moves"][1],
        json!({"number": 2, "mark": "o", "move": "b1", "chance": 1.0, "verdict": "blunder", "proven": true, "better": "b2", "reason": "allowed_fork"})
    );
}

#[test]
fn review_takes_the_last_finished_game() {
    let home = Home::with_data("history.jsonl", include_str!("../data/formats/history-v1.jsonl"));
    let answer = home.run(&["review", "--json", "--time-limit", "0.2"], "").json().remove(0);
    assert_eq!(answer["moves"][0]["number"], 1);
}

#[test]
fn what_cannot_be_judged_is_refused_with_its_cause() {
    for (args, cause) in [
        (&["analyse", "a1 a2 b1 b2 c1"][..], "the game is over: X has won"),
        (&["review", "a1 b2 a1"], "move 3 (a1)"),
        (&["review"], "No game has been finished"),
    ] {
        let output = run(args);
        assert!(output.status == Some(1) && output.stderr.contains(cause), "{}", output.stderr);
    }
}

#[test]
fn plain_mode_reviews_the_game_that_has_ended() {
    let moves = "review\n1\na1\nb1\nb2\nc3\na2\na3\nc2\nreview\n";
    let said = Home::new().run(&["--opponent", "human"], moves).stdout;
    assert!(
        said.contains("No game has been finished")
            && said.contains("?? Move 2: O's b1 loses to a fork"),
        "{said}"
    );
}

#[test]
fn puzzles_repeat_by_seed_and_are_what_solve_says_they_are() {
    let args =
        ["puzzles", "--json", "--board", "5x5x4", "--moves", "3", "--count", "2", "--seed", "1"];
    let made = run(&args).json();
    assert!(made.len() == 2 && made[0] != made[1] && made == run(&args).json());
    let solved =
        run(&["solve", "--json", "--board", "5x5x4", made[0]["position"].as_str().unwrap()]).json();
    assert_eq!((&solved[0]["result"], &solved[0]["plies"]), (&made[0]["to_move"], &json!(5)));

    let refused = run(&["puzzles", "--moves", "5"]);
    assert!(
        refused.status == Some(1) && refused.stderr.contains("wins in 2 and 3"),
        "{}",
        refused.stderr
    );
}

#[test]
fn the_solutions_of_a_defence_are_the_moves_that_solve_says_do_not_lose() {
    for puzzle in
        run(&["puzzles", "--json", "--kind", "defend", "--count", "3", "--seed", "1"]).json()
    {
        let position = puzzle["position"].as_str().unwrap();
        let draws = |cell: &&str| {
            !position.contains(cell)
                && run(&["solve", "--json", &format!("{position} {cell}")]).json()[0]["result"]
                    == "draw"
        };
        let cells = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];
        assert_eq!(puzzle["solutions"], json!(Vec::from_iter(cells.into_iter().filter(draws))));
        assert_eq!((&puzzle["kind"], &puzzle["theme"]), (&json!("defend"), &json!("fork")));
    }
}

#[test]
fn plain_mode_switches_between_wins_and_defences() {
    let said = Home::new().run(&[], "puzzle\ndefend\nhint\nattack\n").stdout;
    let (_, defence) = said.split_once("to play and stop a win in 2.").expect(&said);
    assert!(
        defence.contains("The threat begins at") && defence.contains("to play and win in"),
        "{said}"
    );
}

#[test]
fn plain_mode_sets_puzzles() {
    let said = Home::new().run(&[], "puzzle\nhint\nsolution\n").stdout;
    assert!(
        ["to play and win in 3.", "Look for a move", "Solution: "]
            .iter()
            .all(|it| said.contains(it)),
        "{said}"
    );
}

#[test]
fn stats_counts_the_puzzles_of_the_first_format() {
    let home = Home::with_data("puzzles.jsonl", include_str!("../data/formats/puzzles-v1.jsonl"));
    let puzzles = &home.run(&["stats", "--json"], "").json()[0]["puzzles"];
    let shortest = json!({
        "board": "15x15x5", "rule": "normal", "kind": "win", "moves": 2,
        "solved": 2, "unaided": 1, "failed": 0,
    });
    assert_eq!((&puzzles[0], puzzles.as_array().unwrap().len()), (&shortest, 3));
    assert!(home.run(&["stats"], "").stdout.contains("Puzzles: Gomoku"));
}

#[test]
fn plain_mode_asks_for_a_better_move_and_judges_each_try() {
    let typed = "1\na1\nb1\nb2\nc3\na2\na3\nc2\nlearn\nc1\nb2\nnext\n";
    let said = Home::new().run(&["--plain", "--opponent", "human"], typed).stdout;
    for words in ["Move 2: O played b1.", "c1 is no better", "Yes, b2 is as good as any."] {
        assert!(said.contains(words), "{words} in {said}");
    }
}

#[test]
fn plain_mode_offers_no_next_puzzle_where_it_found_none() {
    let said = Home::new().run(&["--seed", "2", "--board", "4x4x3"], "puzzle\ndefend\n").stdout;
    let (_, after) = said.split_once("No defence was found").unwrap();
    assert!(after.contains("Type menu") && !after.contains("Type new"), "{said}");
}
