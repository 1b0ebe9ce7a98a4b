use std::fs;

use crate::support::*;

const TWO_PLAYERS: &[&str] = &["--opponent", "human"];

fn games(home: &Home) -> serde_json::Value {
    home.run(&["stats", "--json"], "").json()[0]["games"].clone()
}

#[test]
fn a_game_goes_on_in_the_next_run_and_ends_in_the_history() {
    let home = Home::new();
    home.play(TWO_PLAYERS).send("\r142q").finish();
    home.play(&[])
        .expect("Continue  Tic-tac-toe")
        .send("\r53")
        .expect("(X) wins")
        .send("q")
        .finish();
    assert_eq!(games(&home), 1);
    assert!(home.run(&["stats"], "").stdout.contains("Two players (X)    1     0      0"));

    let mut game = home.play(&[]);
    assert!(!game.text().contains("Continue  Tic-tac-toe"));
    game.click("Statistics").click("X wins").expect("5. X c1").expect("turned on move 2");
}

#[test]
fn two_copies_lose_no_game_and_count_a_shared_one_once() {
    let home = Home::new();
    home.play(TWO_PLAYERS).send("\r1425q").finish();
    let mut copies = [home.play(&[]), home.play(&[])];
    for copy in &mut copies {
        copy.send(&format!("\r3{}q", "n14253".repeat(5)));
    }
    copies.iter_mut().for_each(|copy| assert_eq!(copy.finish(), 0));
    assert_eq!(games(&home), 11);
}

#[test]
fn a_damaged_save_gets_one_message() {
    let home = Home::with_data("saved-game.json", "{\"version\":1,");
    home.play(TWO_PLAYERS).expect("damaged").send("\r5q").finish();
    assert!(!home.play(&[]).expect("Continue  Tic-tac-toe").text().contains("damaged"));
}

#[test]
fn a_damaged_history_line_is_reported() {
    let home = Home::with_data(
        "history.jsonl",
        concat!("junk\n", include_str!("../data/formats/history-v1.jsonl")),
    );
    let output = home.run(&["stats", "--json"], "");
    assert!(output.status == Some(0) && output.stderr.contains("line 1"));
    let stats = &output.json()[0];
    assert_eq!(
        ["games", "won", "lost", "drawn"].map(|key| stats[key].as_u64().unwrap()),
        [4, 1, 1, 1]
    );
    home.play(&[]).click("Statistics").expect("Skipped 1 line");
}

#[test]
fn what_could_not_be_saved_is_saved_once_it_can_be() {
    let home = Home::new();
    fs::write(home.path("data"), "a file where the folder should be").unwrap();
    let mut game = home.play(TWO_PLAYERS);
    game.send("\r1").expect("cannot be saved").send("4253").expect("(X) wins").expect("Not saved");
    game.send("\x1b").click("Analysis").expect("No moves yet").send("5").expect("1. X b2");
    fs::remove_file(home.path("data")).unwrap();
    assert_eq!(game.send("1q").finish(), 0);
    assert!(!game.text().contains("not saved"));
    assert_eq!(games(&home), 1);
    home.play(&[]).click("Analysis").expect("2. O a1");
}

#[test]
fn a_save_that_still_fails_is_reported_on_leaving() {
    let home = Home::new();
    fs::write(home.path("data"), "a file where the folder should be").unwrap();
    let mut game = home.play(TWO_PLAYERS);
    game.send("\r1q").finish();
    assert!(game.text().contains("were not saved"), "{}", game.text());
}

#[test]
fn a_study_that_was_cleared_is_listed_and_opens_in_the_next_run() {
    let home = Home::new();
    home.play(&[]).click("Analysis").expect("Try moves").send("5\"mine\rnq").finish();
    let mut game = home.play(&[]);
    game.click("Analysis").expect("Try moves").send("\x0f").expect("Set aside");
    game.send("\x1b[B\r").expect("Opened").send("\"").expect("mine");
}

#[cfg(unix)]
#[test]
fn a_comment_that_is_being_typed_outlasts_a_hang_up() {
    let home = Home::new();
    let mut game = home.play(&[]);
    game.click("Analysis").expect("Try moves").send("5\"half a thou").expect("half a thou");
    game.signal("HUP").finish();
    home.play(&[]).click("Analysis").expect("half a thou");
}

#[test]
fn studies_of_the_first_release_open_whole() {
    let home = Home::with_data("study.sgf", include_str!("../data/formats/study-v1.sgf"));
    home.play(&[])
        .click("Analysis")
        .expect("Ann v Bo")
        .expect("Renju")
        .send("\"")
        .expect("the other way");
    // Deleting a move could leave a main line that the same release then refused.
    let broken = "(;FF[4]GM[4]CA[UTF-8]SZ[15]LL[5]RU[0]\n;B[hh]C[mine]XSTUDY[0 unsaved ]\n;AB[aa])";
    Home::with_data("study.sgf", broken).play(&[]).click("Analysis").send("\"").expect("mine");
}

#[test]
fn quitting_keeps_a_game_that_another_copy_has_displaced() {
    let home = Home::new();
    let mut first = home.play(TWO_PLAYERS);
    first.send("\r9").expect("1. X c3");
    home.play(TWO_PLAYERS).send("\r14253q").finish();
    first.send("q").finish();
    home.play(&[]).expect("Continue  Tic-tac-toe").send("\r").expect("1. X c3");
}

#[test]
fn an_ultimate_game_is_continued_and_recorded_like_any_other() {
    let home = Home::new();
    let mut moves = String::new();
    while let Some(cell) =
        run(&["move", "--board", "ultimate", "--difficulty", "random", "--seed", "4", &moves])
            .stdout
            .lines()
            .next()
    {
        moves += &format!("{cell} ");
    }
    let typed: Vec<String> = moves.split_whitespace().map(|cell| format!(":{cell}\r")).collect();
    home.play(&["--board", "ultimate", "--opponent", "human"])
        .send(&format!("\r{}q", typed[..20].concat()))
        .finish();
    home.play(&[])
        .expect("Ultimate, 20 moves")
        .send(&format!("\r{}", typed[20..].concat()))
        .expect("play again");
    assert_eq!(home.run(&["stats", "--json"], "").json()[0]["groups"][0]["board"], "ultimate");
    home.play(&[]).click("Statistics").click("just now").expect("play again");
}

#[test]
fn a_newer_save_that_appears_during_play_is_set_aside() {
    let (home, newer) = (Home::with_data("other", ""), "\u{FEFF}{\"version\":5}");
    let mut game = home.play(TWO_PLAYERS);
    fs::write(home.path("data/tictactoe/saved-game.json"), newer).unwrap();
    game.send("\r5").expect("newer version").send("q").finish();
    let aside = home.path("data/tictactoe/saved-game.unreadable-1.json");
    assert_eq!(fs::read_to_string(aside).unwrap(), newer);
    home.play(&[]).expect("Continue  Tic-tac-toe");
}

#[test]
fn six_digit_counts_keep_their_columns() {
    let sample = include_str!("../data/formats/history-v1.jsonl").lines().next().unwrap();
    let with_id = |id| sample.replace(&format!("{:016x}", 1), &format!("{id:016x}")) + "\n";
    let home = Home::with_data("history.jsonl", (0..100_000).map(with_id).collect::<String>());
    let is_aligned = |text: &str| {
        let end_of = |part: &str| {
            text.lines().find_map(|row| Some(row[..row.find(part)?].chars().count() + part.len()))
        };
        end_of(" Won").is_some_and(|end| Some(end) == end_of(" 100000"))
    };
    assert!(is_aligned(&home.run(&["stats"], "").stdout));
    home.play(&[]).click("Statistics").wait_until("whole columns", |game| is_aligned(&game.text()));
}

#[test]
fn playing_on_from_the_analysis_board_leaves_another_copys_game_until_a_move() {
    for (keys, kept) in [
        ("p8\rq", "Tic-tac-toe, 1 move"),
        ("phq", "Tic-tac-toe, 1 move"),
        ("pc3\rq", "20x20, five in a row"),
    ] {
        let home = Home::new();
        let open = ["open", "--board", "20x20x5", "j10 k11"];
        let mut first = Terminal::open(home.terminal_command(PROGRAM, &open));
        first.expect("Analysis");
        home.play(TWO_PLAYERS).send("\r5q").finish();
        first.send(keys).finish();
        home.play(&[]).expect(kept);
    }
}

#[test]
fn a_game_that_another_copy_has_taken_further_is_not_put_back() {
    let home = Home::new();
    home.play(TWO_PLAYERS).send("\r14q").finish();
    let mut first = home.play(&[]);
    home.play(&[]).send("\r2q").finish();
    first.send("\ruq").finish();
    home.play(&[]).expect("3 moves").send("\ruuq").finish();
    home.play(&[]).expect("1 move");
}

#[cfg(unix)]
#[test]
fn a_signal_keeps_what_a_letter_did() {
    let home = Home::new();
    let mut game = home.play(&["--board", "20x20x5", "--opponent", "human"]);
    game.send("\ra1\rb1\ru:").expect("Move:").send("\rr").expect("2. b1").signal("TERM").finish();
    home.play(&[]).expect("2 moves");
}
