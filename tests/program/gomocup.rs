use crate::support::*;

fn talk(script: &str) -> Vec<String> {
    let output = Home::new().run(&["gomocup"], format!("INFO timeout_turn 0\r\n{script}"));
    assert_eq!((output.status, output.stderr.as_str()), (Some(0), ""));
    output.stdout.lines().map(String::from).collect()
}

#[test]
fn a_whole_conversation() {
    let answers = talk(
        "about\nSTART 20\nTURN 9,9\nTAKEBACK 9,9\nRECTSTART 7,5\nturn 3, 2\nRESTART\nEND\nABOUT\n",
    );
    assert!(answers[0].starts_with("name=\"inarow\""));
    assert!([1, 3, 4].iter().all(|&at| answers[at] == "OK") && answers[2].contains(','));
    assert!(answers[5].len() == 3 && answers[5] != "3,2");
    assert_eq!(answers[6..], ["OK"]);
}

#[test]
fn the_rule_decides_whether_six_in_a_row_win() {
    let board =
        "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2\n9,9,2\nDONE\n";
    assert_eq!(talk(&format!("START 15\n{board}INFO rule 1\n{board}")), ["OK", "3,0", "4,9"]);
}

#[test]
fn swap2_opens_with_three_stones_takes_the_better_side_and_plays_on() {
    let answers = talk(
        "START 15\nINFO timeout_turn 200\nSWAP2BOARD\nDONE\n\
         SWAP2BOARD\n7,7\n0,0\n8,8\nDONE\nTURN 0,14\n\
         SWAP2BOARD\n0,0\n7,7\n14,0\n8,8\n0,14\nDONE\nTURN 14,14\n",
    );
    let points: Vec<_> = answers.iter().map(|answer| answer.matches(',').count()).collect();
    assert_eq!(
        (&points[..], answers[2].as_str()),
        (&[0, 3, 0, 1, 1, 1][..], "SWAP"),
        "{answers:?}"
    );
    assert!(!answers.concat().contains("ERROR"), "{answers:?}");
}

#[test]
fn each_bad_line_gets_its_cause_and_the_engine_carries_on() {
    let lines = [
        ("BEGIN", "ERROR there is no board"),
        ("START 21", "3 to 20"),
        ("START x", "ERROR START takes"),
        ("START 15", "OK"),
        ("DANCE", "UNKNOWN"),
        ("TURN 15,0", "0,0 to 14,14"),
        ("TURN 1", "ERROR TURN takes x,y"),
        ("TAKEBACK 1,1", "1,1 is empty"),
        ("BOARD\n1,1,7\n2,2,1\nDONE", "who 1 or 2"),
        ("YXBOARD\n7,7,1\nDONE", "UNKNOWN 'yxboard'"),
        ("SWAP2BOARD\n7,7\n8,8\nDONE", "0, 3 or 5 stones"),
        ("SWAP2BOARD\n7,7,1\nDONE", "DONE is x,y"),
        ("INFO timeout_turn soon", "MESSAGE INFO timeout_turn takes"),
        ("BEGIN", "7,7"),
        ("TURN 7,7", "already taken"),
    ];
    let answers = talk(&lines.map(|(line, _)| line).join("\n"));
    assert_eq!(answers.len(), lines.len());
    for (answer, (line, expected)) in answers.iter().zip(lines) {
        assert!(answer.contains(expected), "{line}: {answer}");
    }
}

#[test]
fn under_renju_black_keeps_off_a_double_three_that_would_win_otherwise() {
    let stones = "5,7,1\n6,7,1\n7,5,1\n7,6,1\n0,0,2\n0,14,2\n14,0,2\n14,14,2";
    let answers =
        talk(&format!("START 15\nINFO rule 4\nINFO timeout_turn 50\nBOARD\n{stones}\nDONE"));
    assert!(answers[1].contains(',') && answers[1] != "7,7", "{answers:?}");
}

#[test]
fn a_rule_that_we_do_not_play_is_refused_until_another_is_set() {
    for (rule, name) in [("9", "Caro"), ("2", "continuous"), ("16", "unknown")] {
        let answers =
            talk(&format!("START 15\nINFO rule {rule}\nBEGIN\nTURN 1,1\nINFO rule 0\nBEGIN"));
        assert!(answers[1..3].iter().all(|line| line.starts_with("ERROR") && line.contains(name)));
        assert_eq!(answers[3..], ["7,7"]);
    }
}

#[test]
fn managers_are_understood_as_they_really_speak() {
    let script = b"INFO timeout_turn 0\nINFO folder C:\\\xCE\xE5\xD7\xD3\nSTART 15 15\nBEGIN\n";
    assert_eq!(Home::new().run(&["gomocup"], script).stdout, "OK\n7,7\n");
    assert_eq!(talk(&format!("INFO folder {}\nSTART 15", "a".repeat(70_000))), ["OK"]);
}

#[cfg(unix)]
#[test]
fn the_engines_name_may_be_in_upper_case() {
    use std::os::unix::process::CommandExt;
    assert_eq!(feed(Home::new().command(&[]).arg0("PBRAIN-x.EXE"), "START 15\n").stdout, "OK\n");
}

/// Only a stop can end a search within the tests' lifetime.
const FOR_EVER: &str = "INFO timeout_turn 999999999\nSTART 15\n";
#[test]
fn a_board_may_have_any_numbers_of_stones() {
    let said = talk("START 15\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\nDONE");
    assert_eq!(said.last().unwrap(), "4,0");
}

const OPEN_POSITION: &str = "BOARD\n7,7,2\n8,8,1\n8,7,2\nDONE\n";

fn is_free_in_the_open_position(answer: &str) -> bool {
    let numbers: Vec<_> = answer.split(',').map(str::parse::<u8>).collect();
    matches!(numbers[..], [Ok(..15), Ok(..15)]) && !["7,7", "8,8", "8,7"].contains(&answer)
}

#[test]
fn end_stops_every_search_before_it_and_each_is_answered() {
    let answers = talk(&format!("{FOR_EVER}BEGIN\n{OPEN_POSITION}{OPEN_POSITION}END\nABOUT\n"));
    assert_eq!(answers[..2], ["OK", "7,7"]);
    assert!(answers.len() == 4 && answers[2..].iter().all(|it| is_free_in_the_open_position(it)));
}

#[test]
fn yxstop_gets_the_move_and_other_commands_wait_their_turn() {
    let home = Home::new();
    let mut engine = Terminal::open(home.terminal_command(PROGRAM, &["gomocup"]));
    engine.send(&format!("{FOR_EVER}{OPEN_POSITION}ABOUT\n")).expect("OK");
    let screen = engine.send("yxstop\n").expect("inarow").text();
    let lines: Vec<_> = screen.lines().collect();
    let about = lines.iter().position(|line| line.contains("inarow")).unwrap();
    assert!(is_free_in_the_open_position(lines[about - 1]), "{screen}");
}

#[test]
fn yxstop_has_no_answer_when_idle_and_the_end_of_input_needs_none() {
    let answers = talk(&format!("START 15\nYXSTOP\nINFO timeout_turn 50\n{OPEN_POSITION}"));
    assert!(answers.len() == 2 && is_free_in_the_open_position(&answers[1]), "{answers:?}");
}

#[test]
fn a_complaint_about_info_waits_for_the_next_answer() {
    assert_eq!(talk("START 15\nINFO time_left soon\nEND\n"), ["OK"]);
    let answers = talk("INFO time_left soon\nSTART 15\nRESTART\n");
    assert!(answers[0].starts_with("MESSAGE INFO time_left"), "{answers:?}");
    assert_eq!(answers[1..], ["OK", "OK"]);
}

#[test]
fn a_limit_on_nodes_or_depth_ends_a_search_that_the_clock_would_not() {
    for limits in [
        "INFO max_node 1",
        "INFO max_node 2000\nINFO max_depth 225",
        "INFO max_node -1\nINFO max_depth 4",
        "INFO max_node 2\nSTART 15 15",
    ] {
        let home = Home::new();
        let mut engine = Terminal::open(home.terminal_command(PROGRAM, &["gomocup"]));
        engine.send(&format!("{FOR_EVER}{limits}\n{OPEN_POSITION}ABOUT\n"));
        let screen = engine.expect("inarow").text();
        assert!(screen.lines().any(is_free_in_the_open_position), "{screen}");
    }
}

#[test]
fn rule_2_is_renju_only_after_a_start_with_two_numbers() {
    // Black's only way to five makes six, which wins unless the rule forbids it.
    let board = "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n\
                 0,9,2\n2,9,2\n4,9,2\n6,9,2\n8,9,2\nDONE";
    assert_eq!(talk(&format!("START 15 15\n{board}")), ["OK", "3,0"]);
    for script in ["START 15 15\nINFO rule 2\nRESTART", "INFO rule 2\nSTART 15 15"] {
        let answer = talk(&format!("{script}\n{board}")).pop().unwrap();
        assert!(!answer.starts_with("ERROR") && answer != "3,0", "{answer}");
    }
    let answers = talk("START 15 15\nINFO rule 2\nSTART 15\nBEGIN");
    assert!(answers[2].contains("continuous"), "{answers:?}");
}

#[test]
fn after_a_start_with_two_numbers_a_point_gives_its_row_first() {
    let board = "BOARD\n9,19,1\n9,18,1\n9,17,1\n9,16,1\nDONE";
    assert_eq!(talk(&format!("START 20 10\n{board}")), ["OK", "9,15"]);
}
