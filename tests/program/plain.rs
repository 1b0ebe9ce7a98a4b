use std::fs;

use crate::support::*;

const TWO_PLAYERS: &[&str] = &["--opponent", "human"];
const X_WINS: &str = "1\n1 1\n2 1\n1 2\n2 2\n1 3\n";

#[test]
fn a_piped_game_in_both_languages() {
    for language in ["en", "zh"] {
        let output = Home::new().run(&["--opponent", "human", "--language", language], X_WINS);
        assert_eq!((output.status, output.stderr.as_str()), (Some(0), ""));
        insta::assert_snapshot!(language, output.stdout);
    }
}

#[test]
fn each_bad_line_gets_one_message_and_a_new_prompt() {
    let input =
        [b"99\n1\nb2\n2 2\n4 4\nabc\x1b[2J\n\xFF\xFE\n".as_slice(), &[b'1'; 70_000], b"\na1\n"]
            .concat();
    let said = Home::new().run(TWO_PLAYERS, input).stdout;
    for message in
        ["not a number from", "is taken", "off the board", "is not a move", "not UTF-8", "64 KB"]
    {
        assert_eq!(said.matches(message).count(), 1, "{message} in {said}");
    }
    assert_eq!(said.matches("O to move: ").count(), 6);
    assert!(said.contains("1  O . .") && !said.contains('\x1b'));
}

#[test]
fn the_words_work() {
    let said =
        Home::new().run(&[], "1\na1\nHINT\nvalues\nundo\nundo\nhelp\nb2\nnew\nquit\nb2\n").stdout;
    let mut rest = said.as_str();
    for part in [
        "took the centre",
        "Hint: ",
        "draw: b1 c1",
        "1  . . .",
        "no move to undo",
        "Words: ",
        "took the corner",
        "2  . . .",
    ] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in {said}")).1;
    }
    assert!(!rest.contains(". X ."), "a move was played after quit");
}

#[test]
fn settings_can_be_changed_by_number_or_value() {
    let home = Home::new();
    let said = home.run(&[], "hint\n4\n1\n8 off\n4 2x2\n4 4x4\n\n1\n").stdout;
    for part in
        ["needs a game", "Difficulty: Perfect", "Mouse: Off", "board takes", "next game", "a b c d"]
    {
        assert!(said.contains(part), "no {part:?} in {said}");
    }
    assert!(!home.settings().exists(), "a piped change lasts for the run only");
}

#[test]
fn the_game_and_its_options_have_numbers_that_never_move() {
    let said = Home::new().run(&[], "7\n10\n11 club\n12 white\n13\n11 hard\n10 6x6\n").stdout;
    let mut rest = said.as_str();
    for part in [
        "7. Continue",
        "No game is under way",
        "10. Game: Gomoku",
        "11. Level: Club",
        "12. Side: White",
        "13. Rule: Exact",
        "difficulty takes",
        "10. Game: 6x6, four in a row\n11. Level: Heuristic",
    ] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in {said}")).1;
    }
}

#[test]
fn piped_games_leave_the_saved_game_and_the_history_alone() {
    let home = Home::with_data("saved-game.json", "even a damaged one");
    home.run(TWO_PLAYERS, format!("{X_WINS}1\nb2\n"));
    assert_eq!(fs::read_dir(home.path("data/tictactoe")).unwrap().count(), 1);
    assert_eq!(
        fs::read_to_string(home.path("data/tictactoe/saved-game.json")).unwrap(),
        "even a damaged one"
    );
}

#[test]
fn at_a_terminal_plain_mode_is_by_flag_or_by_term_and_keeps_the_game() {
    let home = Home::new();
    let mut game = home.play(&["--plain"]);
    game.send("1\na1\n").expect("took the centre");
    assert!(game.is_restored());
    assert_eq!(game.send("\x04").finish(), 0);

    let mut command = home.terminal_command(PROGRAM, &[]);
    command.env("TERM", "dumb");
    Terminal::open(command).expect("7. Continue").send("7\n").expect("2  . O .");
}

#[test]
fn ultimate_says_where_to_play() {
    let said = Home::new()
        .run(&["--opponent", "human", "--board", "ultimate"], "1\nf4\nboard\na1\n")
        .stdout;
    assert!(
        said.contains("4  . . . | . . X | . . .")
            && said.contains("Not there. Play in the top right board, g1-i3.")
    );
}

#[test]
fn small_boards_are_named_by_where_they_are_drawn() {
    let flags = ["--opponent", "human", "--board", "ultimate", "--first-row", "bottom"];
    let said = Home::new().run(&flags, "1\nf4\na1\n").stdout;
    assert!(said.contains("\nPlay in the bottom right board, g1-i3."), "{said}");
    assert!(said.contains("Not there. Play in the bottom right board, g1-i3."), "{said}");
}

#[test]
fn help_for_ultimate_speaks_of_nothing_that_only_the_full_screen_has() {
    for (language, rule, markings) in
        [("en", "counts for nobody", "cursor"), ("zh", "不归任何一方", "虚线框")]
    {
        let said =
            Home::new().run(&["--board", "ultimate", "--language", language], "help\n").stdout;
        assert!(said.contains(rule) && !said.contains(markings), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_tally() {
    let home = Home::new();
    let mut game = home.play(&["--plain", "--opponent", "human"]);
    game.send(&format!("{X_WINS}1\nc3\n")).expect("3  . . X");
    assert_eq!(game.send("\x03").finish(), 130);
    assert!(game.text().rsplit_once("^C").unwrap().1.contains("Player 1 won 1"), "{}", game.text());
}

#[cfg(unix)]
#[test]
fn a_fallen_flag_is_announced_without_waiting_for_a_line() {
    let home = Home::with_settings("opponent = 'human'\nclock = '0.05+0'\nname = 'Ann'");
    home.play(&["--plain"]).send("1\nb2\na1\n").expect("Ann lost on time.");
}

#[test]
fn ctrl_c_ends_a_search_without_playing_its_move() {
    let home = Home::with_settings("board = '7x7x5'\ndifficulty = 'perfect'\nthink_time = 60");
    assert_eq!(
        home.play(&["--plain"]).send("1\nd4\n").expect("thinking").send("\x03").finish(),
        130
    );
    home.play(&[]).expect("7x7, five in a row, 1 move");
}

/// The reply to each line that is typed at the classic board's puzzle.
fn puzzle_replies(before: &str, lines: &[&str]) -> Vec<String> {
    let input = format!("{before}puzzle\n{}\n", lines.join("\n"));
    let said = Home::new().run(&[], input).stdout;
    let from_the_puzzle = said[said.find("Puzzle of the day").unwrap()..]
        .replace("Type new for the next puzzle: ", "Your move (): ");
    let reply =
        |part: &str| part.split_once("): ").map_or(part, |(_, rest)| rest).trim().to_owned();
    from_the_puzzle.split("Your move (").map(reply).collect()
}

#[test]
fn a_puzzle_obeys_board_off() {
    let replies = puzzle_replies("board off\n", &["new", "board"]);
    let is_drawn = |reply: &String| reply.contains("a b c");
    assert_eq!(replies[..3].iter().map(is_drawn).collect::<Vec<_>>(), [false, false, true]);
    assert!(replies[0].contains("X at "), "{}", replies[0]);
}

#[test]
fn a_miss_in_a_puzzle_is_answered_each_time_and_leaves_the_board_as_it_was() {
    let mut misses = 0;
    for cell in ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"] {
        let replies = puzzle_replies("", &["board", cell, cell, "board"]);
        if replies[2].contains("does not win") {
            misses += 1;
            assert_eq!((&replies[3], &replies[4]), (&replies[2], &replies[1]));
        }
    }
    assert!(misses > 0);
}

#[test]
fn every_word_in_a_puzzle_gets_a_reply_and_help_lists_them() {
    let replies = puzzle_replies("", &["help", "hint", "hint", "hint", "solution", "solution"]);
    assert!(replies[1].contains("hint, solution") && !replies[1].contains("undo"));
    assert!(replies[..7].iter().all(|reply| !reply.is_empty()), "{replies:?}");
}

#[test]
fn a_word_does_only_what_it_says_where_its_key_means_something_else() {
    let replies = puzzle_replies("", &["values"]);
    assert!(replies[1].starts_with("That does nothing here"), "{replies:?}");
    assert!(Home::new().run(&[], "1\nsolution\n").stdout.contains("That does nothing here"));
}
