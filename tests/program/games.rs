use crate::support::*;

#[test]
fn the_card_and_the_level_are_there_again_on_the_next_run() {
    let home = Home::new();
    home.play(&[]).expect("Puzzles").send("\x1b[C-").expect("Beginner").send("q").finish();
    let mut game = home.play(&[]);
    game.expect("Five in a row").expect("Beginner").send("\r\r").expect("1. h8");
    assert_eq!(game.send("q").finish(), 0);
}

#[test]
fn a_game_by_keys_and_a_rematch_leave_the_tally_behind() {
    let home = Home::new();
    let mut game = home.play(&["--opponent", "human"]);
    game.send("\r\r\x1b[A\r\x1b[D\r\x1b[C\x1b[C\rc3\r").expect("(X) wins");
    game.send("n").expect("(X) to move").send("123546879").expect("with no line").send("q");
    assert_eq!(game.finish(), 0);
    assert_eq!(game.text().trim(), "Player 1 won 1, Player 2 won 0, drawn 1.");
}

#[test]
fn a_game_by_mouse_alone() {
    let home = Home::new();
    let mut game = home.play(&[]);
    game.click("Two players").expect("(X) to move");
    for (cell, logged) in [("7", "1. X a3"), ("6", "2. O c2"), ("8", "3. X b3"), ("5", "4. O b2")] {
        game.click(cell).expect(logged);
    }
    game.click("9").expect("(X) wins").click("quit");
    assert_eq!(game.finish(), 0);
}

#[test]
fn a_fork_beats_the_heuristic_player_and_nothing_beats_the_perfect_one() {
    let play_along = |level: &str, seed: u32| {
        let home = Home::new();
        let mut game =
            home.play(&["--difficulty", level, "--move-delay", "0", "--seed", &seed.to_string()]);
        let mut moves: Vec<String> = Vec::new();
        game.send("\r").expect("Your move");
        while !game.text().contains("play again") {
            // This opening threatens a fork without forcing the reply.
            let best = match moves.len() {
                0 => "a1".to_owned(),
                2 => "c2".to_owned(),
                _ => run(&["move", "--seed", "1", &moves.join(" ")]).stdout.trim().to_owned(),
            };
            let reply = format!("{}. O ", moves.len() + 2);
            game.send(&format!("{best}\r")).wait_until("a reply", |game| {
                game.text().contains("play again")
                    || game.text().contains(&reply) && game.text().contains("Your move")
            });
            let theirs = game.text().split_once(&reply).map(|(_, rest)| rest[..2].to_owned());
            moves.extend(std::iter::once(best).chain(theirs));
        }
        game.send("q").finish();
        game.text().trim().to_owned()
    };
    assert!((0..20).any(|seed| play_along("heuristic", seed) == "Won 1, lost 0, drawn 0."));
    assert_eq!(play_along("perfect", 1), "Won 0, lost 0, drawn 1.");
}

#[test]
fn shrinking_the_window_loses_nothing() {
    let home = Home::new();
    let mut game = home.play(&["--opponent", "human"]);
    game.send("\r5")
        .expect("1. X b2")
        .resize(20, 5)
        .expect("40x12")
        .resize(100, 30)
        .expect("1. X b2");
}

#[test]
fn a_level_that_was_beaten_shows_on_the_next_run() {
    let (home, args) =
        (Home::new(), ["--board", "15x15x3", "--difficulty", "random", "--seed", "1"]);
    let mut game = home.play(&[&args[..], &["--move-delay", "0"]].concat());
    game.expect("Puzzles").send("\ra1\r").expect("2. O").send("b1\r").expect("4. O").send("c1\r");
    game.expect("You win").send("q").finish();
    home.play(&args).expect("Beaten    Random").send("q").finish();
}

#[test]
fn plain_mode_watches_one_game_and_returns_to_the_menu() {
    let said = Home::new().run(&["--play-as", "watch", "--difficulty", "perfect"], "1\n").stdout;
    let (before, after) = said.split_once("Draw\n").unwrap();
    assert!(before.contains("X played") && before.contains("O played"), "{said}");
    assert!(
        after.contains("Menu: 1 plays") && !after.contains("3. Two") && !after.contains("played"),
        "{said}"
    );
}
