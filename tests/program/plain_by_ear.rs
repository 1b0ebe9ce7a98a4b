//! Plain mode as a player hears it: moves in words, and questions about the game.

use crate::support::*;

/// What is said to each line, without the prompts, in a game that has just begun.
fn replies(flags: &str, lines: &[&str]) -> Vec<String> {
    let flags: Vec<_> = flags.split(' ').collect();
    let said = Home::new().run(&flags, format!("1\n{}\n", lines.join("\n"))).stdout;
    let said: Vec<_> = said.lines().collect();
    let between_prompts = said.split(|line| line.ends_with(": ")).skip(2).take(lines.len());
    between_prompts.map(|reply| reply.join("\n").trim_matches('\n').to_owned()).collect()
}

fn last_reply(flags: &str, lines: &[&str]) -> String {
    replies(flags, lines).pop().unwrap()
}

fn boards_in(reply: &str) -> usize {
    reply.matches("a b c").count()
}

const GOMOKU: &str = "--opponent human --board gomoku";
const ULTIMATE: &str = "--opponent human --board ultimate";

#[test]
fn gomoku_and_ultimate_in_both_languages() {
    let games = [
        ("gomoku", "last h8 i8 j8 row8 row9 row row99 moves undo redo a1 j9 a2 j10 a3 j11 a4 j12"),
        ("ultimate", "e4 e2 f4 h2 d4 b2 last row4"),
    ];
    for language in ["en", "zh"] {
        let transcripts = games.map(|(board, lines)| {
            let flags = ["--opponent", "human", "--board", board, "--language", language];
            let said = Home::new().run(&flags, format!("1\n{}\n", lines.replace(' ', "\n"))).stdout;
            // The review that follows a game depends on the machine's speed.
            let is_result = |line: &str| ["Black wins", "黑方获胜"].contains(&line);
            said.lines().take_while(|line| !is_result(line)).collect::<Vec<_>>().join("\n")
        });
        insta::assert_snapshot!(language, transcripts.join("\n\n"));
    }
}

#[test]
fn a_board_is_drawn_unasked_only_up_to_seven_by_seven() {
    for (board, drawn) in [("7x7x5", 1), ("8x7x5", 0), ("7x8x5", 0)] {
        assert_eq!(boards_in(&last_reply(&format!("--board {board}"), &["a1"])), drawn, "{board}");
    }
}

#[test]
fn the_computers_move_is_the_last_thing_said() {
    for level in ["random", "heuristic"] {
        let said = replies(&format!("--board gomoku --difficulty {level}"), &["8 8", "moves"]);
        let cell = said[1].rsplit(' ').next().unwrap();
        assert!(
            said[0].starts_with("You played h8.\n") && said[0].ends_with(&format!(" {cell}.")),
            "{said:?}"
        );
    }
}

#[test]
fn the_board_is_drawn_on_request_or_once_a_turn() {
    for (board, on, off) in [("board", "board on", "board off"), ("棋盘", "棋盘开", "棋盘 关")]
    {
        let said = replies("--board gomoku", &[board, "a1", on, "o1", off, "a15"]);
        assert_eq!(
            said.iter().map(|reply| boards_in(reply)).collect::<Vec<_>>(),
            [1, 0, 0, 1, 0, 0]
        );
    }
}

#[test]
fn board_off_is_remembered_unless_the_game_is_piped() {
    let home = Home::new();
    let boards_drawn = || boards_in(&home.run(&[], "1\n").stdout);
    home.run(&[], "board off\n");
    assert_eq!(boards_drawn(), 1);
    for (choice, drawn) in [("off", 0), ("auto", 1)] {
        home.play(&["--plain"]).send(&format!("board {choice}\nquit\n")).finish();
        assert_eq!(boards_drawn(), drawn, "{choice}");
    }
}

#[test]
fn the_whole_board_can_be_heard_on_every_size() {
    for (flags, moves, heard) in [
        ("--opponent human", "", "The board is empty."),
        ("--opponent human", "a1 b3 c1", "Row 1: X at a1, c1.\nRow 3: O at b3."),
        (GOMOKU, "h8 i8 a15", "Row 8: Black at h8. White at i8.\nRow 15: Black at a15."),
        (ULTIMATE, "e4 e2 f4 h2 d4", "X has won the centre board.\nRow 2: O at e2, h2.\nPlay in"),
    ] {
        let lines: Vec<_> = moves.split_whitespace().chain(["position"]).collect();
        let reply = last_reply(flags, &lines);
        assert!(reply.starts_with(heard), "{reply}");
    }
}

#[test]
fn the_centre_can_be_played_by_its_name_and_the_clock_is_told() {
    let reply = last_reply("--opponent human --clock 3+2", &["board off", "Centre"]);
    assert_eq!(reply, "X played b2.\nTime left: X 3:02, O 3:00.");
    assert_eq!(last_reply(GOMOKU, &["clock"]), "This game has no clock.");
}

#[test]
fn a_small_board_can_be_played_by_ear_too() {
    assert_eq!(last_reply("--opponent human", &["board off", "b2"]), "X played b2.");
}

#[test]
fn a_game_that_is_taken_up_again_says_its_last_move() {
    let reply = last_reply(GOMOKU, &["h8", "settings", "back"]);
    assert!(reply.ends_with("Black played h8."), "{reply}");
}

#[test]
fn chinese_words_ask_the_same_questions() {
    assert_eq!(
        replies(GOMOKU, &["h8", "上一手", "棋谱", "第８行", "行 8"]),
        replies(GOMOKU, &["h8", "last", "moves", "row 8", "ROW 8"])
    );
}

#[test]
fn a_question_without_an_answer_names_the_cause() {
    for (lines, cause) in [
        (&["last"][..], "No move has been played yet."),
        (&["moves"], "No move has been played yet."),
        (&["row"], "Type the word row, then a number from 1 to 15"),
        (&["row h"], "Type the word row, then a number from 1 to 15"),
        (&["row 0"], "There is no row 0."),
        (&["row 16"], "There is no row 16. Rows run from 1 to 15."),
        (&["rowdy"], "'rowdy' is not a move."),
        (&["board maybe"], "After board, type on, off, auto or nothing."),
        (&["menu", "last"], "That needs a game under way."),
        (&["settings", "row 1"], "That needs a game under way."),
    ] {
        let reply = last_reply(GOMOKU, lines);
        assert!(reply.starts_with(cause), "{lines:?}: {reply}");
    }
}

#[test]
fn a_small_board_that_fills_up_is_announced() {
    let moves = "d6 b8 f5 h5 d4 b2 e5 f4 h2 e6 e8 f6 h8 d5 b5 e4";
    let moves: Vec<_> = moves.split(' ').collect();
    let reply = last_reply(ULTIMATE, &moves);
    assert!(reply.contains("That fills the centre board. Nobody wins it."), "{reply}");
}

#[test]
fn the_first_row_may_be_drawn_at_the_bottom() {
    let reply = last_reply("--opponent human --first-row bottom", &["a1"]);
    assert_eq!(reply, "   a b c\n3  . . .\n2  . . .\n1  X . .");
    let reply = last_reply(&format!("{ULTIMATE} --first-row bottom"), &["board"]);
    let labels: String = reply.lines().skip(1).take(11).map(|line| &line[..1]).collect();
    assert_eq!(labels, "987 654 321");
}

#[test]
fn help_lists_the_questions() {
    for language in ["en", "zh"] {
        let said = Home::new().run(&["--language", language], "help\n").stdout;
        for word in ["last", "moves", "row 2", "position", "board on", "board off"] {
            assert!(said.contains(word), "no {word:?} in {said}");
        }
    }
}
