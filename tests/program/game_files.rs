//! Games on their way in and out.

use std::fs;

use crate::support::*;

const SGF: &str = "(;FF[4]GM[4]SZ[15]C[note]\n;B[hh];W[ig])\n";

fn with_file(name: &str, contents: impl AsRef<[u8]>) -> (Home, String) {
    let home = Home::new();
    fs::write(home.path(name), contents).unwrap();
    let path = home.path(name).to_string_lossy().into_owned();
    (home, path)
}

#[test]
fn every_encoding_reads_as_the_clean_file_does() {
    let utf16: Vec<u8> =
        format!("\u{FEFF}{SGF}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = b"(;C[\xCE\xE5\xD7\xD3\x81\\];B[hh]C[\x81]\xC6\xE5];W[ig])".to_vec();
    for contents in
        [SGF.into(), format!("\u{FEFF}{}", SGF.replace('\n', "\r\n")).into(), utf16, gbk]
    {
        let (home, path) = with_file("GAME.SGF", contents);
        assert_eq!(home.run(&["export", &path], "").stdout, "h8 i9\n");
    }
}

#[test]
fn a_file_gives_its_own_board_and_rule_unless_a_flag_does() {
    let (home, path) = with_file("game.sgf", "(;SZ[4]LL[3]RU[misere];B[aa])");
    let kind = |flags: &[&str]| {
        let answer = home.run(&[&["solve", "--json", &path], flags].concat(), "").json().remove(0);
        format!("{} {}", answer["board"], answer["rule"])
    };
    assert_eq!(kind(&[]), r#""4x4x3" "misere""#);
    assert_eq!(kind(&["--board", "3x3", "--rule", "normal"]), r#""3x3x3" "normal""#);
}

#[test]
fn an_exported_list_is_the_same_game_for_every_reader() {
    for (board, rule, moves) in [
        ("3x3x3", "misere", "a1 a2 b1 b2 c1"),
        ("5x5x4", "normal", "a1 b2"),
        ("ultimate", "normal", "e5 d4"),
        ("15x15x5", "exact", "h8 i9"),
    ] {
        let list = run(&["export", "--board", board, "--rule", rule, moves]).stdout;
        assert_eq!(list, format!("# board {board}, rule {rule}\n{moves}\n"));
        let (home, path) = with_file("game", &list);
        for given in [&path, &list, &list.replace('\n', " "), "-"] {
            assert_eq!(home.run(&["export", given], list.as_str()).stdout, list);
            let answers =
                home.run(&["solve", "--json", "--time-limit", "0.01", given], list.as_str());
            assert_eq!([&answers.json()[0]["board"], &answers.json()[0]["rule"]], [board, rule]);
        }
    }
}

#[test]
fn a_gomoku_list_needs_no_heading_as_a_game_but_does_as_a_position() {
    let list = run(&["export", "--board", "gomoku", "h8 i9"]).stdout;
    assert_eq!(list, "h8 i9\n");
    for given in [list.as_str(), "-"] {
        let ask = |command: &[&str]| Home::new().run(&[command, &[given]].concat(), list.as_str());
        assert_eq!(ask(&["export"]).stdout, list);
        assert_eq!(
            ask(&["review", "--json", "--time-limit", "0.01"]).json()[0]["board"],
            "15x15x5"
        );
        for command in ["solve", "move", "analyse"] {
            assert!(ask(&[command]).stderr.contains("--board gomoku"), "{command}");
        }
    }
}

#[test]
fn on_standard_input_a_heading_is_about_the_next_game_unless_a_flag_outranks_it() {
    let lists = "# board 5x5x4, rule misere\na1\nb2\n";
    assert_eq!(Home::new().run(&["export", "-"], lists).stdout, lists);
    let flagged = Home::new().run(&["export", "--rule", "normal", "-"], lists).stdout;
    assert_eq!(flagged, lists.replace("misere", "normal"));
    let refused = Home::new().run(&["export", "-"], "# board 2x2, rule normal\na1\n");
    assert!(refused.stdout.is_empty() && refused.stderr.contains("line 2: '2x2' is unknown"));
}

#[test]
fn a_file_is_read_by_its_content_and_a_position_is_never_a_file() {
    let (home, _) = with_file("game.sgfs", SGF);
    fs::write(home.path("b2"), SGF).unwrap();
    let export = |name| feed(home.command(&["export", name]).current_dir(home.path("")), "").stdout;
    assert_eq!([export("game.sgfs"), export("b2")], ["h8 i9\n", "b2\n"]);
}

#[test]
fn a_path_that_is_dropped_on_the_window_opens() {
    let (home, path) = with_file("my game.sgf", SGF);
    let mut terminal = home.play(&[]);
    terminal.expect("Puzzles").send(&format!("\x1b[200~'{path}' \x1b[201~")).expect("2. i9");
}

#[test]
fn what_cannot_be_read_or_written_is_refused_with_its_cause() {
    let (home, path) = with_file("large.sgf", vec![b' '; (16 << 20) + 1]);
    for (args, cause) in [
        (&["export", &path][..], "larger than 16 MB"),
        (&["open", "missing.psq"], "missing.psq"),
        (&["solve", "x.pos"], "x.pos: No such file"),
        (&["solve", "/"], "Is a directory"),
        (&["export", "--format", "psq", "a1"], "cannot hold another game than five in a row"),
        (&["move", "h8 i9"], "--board gomoku"),
        (&["export", "game.7z"], "game.7z: No such file"),
    ] {
        let output = home.run(args, "");
        assert!(output.status == Some(1) && output.stderr.contains(cause), "{}", output.stderr);
    }
}

#[test]
fn games_stored_with_a_start_position_open_whole() {
    let home = Home::with_data("history.jsonl", include_str!("../data/formats/history-v2.jsonl"));
    let sgf = home.run(&["export", "--format", "sgf"], "").stdout;
    assert!(
        sgf.contains("AB[aa]AW[bb]PL[B]") && sgf.contains("RE[B+]\n;B[ba]\n;W[ac]\n;B[ca])"),
        "{sgf}"
    );

    let home =
        Home::with_data("saved-game.json", include_str!("../data/formats/saved-game-v2.json"));
    home.play(&[]).expect("4x4, four in a row, 2 moves").send("\r").expect("O c1").expect("X c3");
}

#[test]
fn saving_never_replaces_a_file_and_carries_the_review() {
    let home = Home::new();
    let mut command = home.command(&["open", "a1 b1 b2 c3 a2 a3 c2"]);
    let said = feed(command.current_dir(home.path("")), "export sgf\nexport sgf\n").stdout;
    let paths: Vec<_> = said.lines().filter_map(|line| line.strip_prefix("Saved as ")).collect();
    assert!(paths.len() == 2 && paths[0] != paths[1], "{said}");
    assert!(
        fs::read_to_string(paths[0]).unwrap().contains(";W[ba]C[?? Move 2: O's b1 loses to a fork")
    );
}

#[test]
fn a_game_pasted_on_the_menu_opens_and_x_shows_its_moves() {
    let home = Home::new();
    let mut terminal = home.play(&[]);
    terminal.expect("Puzzles").send("\x1b[200~h8 i9\x1b[201~").expect("Opened: Gomoku");
    terminal.send("x").expect("Copied").expect("h8 i9");
}

#[test]
fn a_files_players_and_result_go_out_with_it() {
    let (home, path) = with_file("game.sgf", "(;PB[A\\]l]PW[\x1bBo]RE[W+R];B[hh])");
    let sgf = home.run(&["export", "--format", "sgf", &path], "").stdout;
    assert!(
        sgf.contains("PB[A\\]l]") && sgf.contains("Bo]RE[W+R]") && !sgf.contains('\x1b'),
        "{sgf}"
    );
}

#[cfg(unix)]
#[test]
fn a_pipe_is_a_file_when_it_is_named_and_a_dash_says_so() {
    let psq = "Piskvorky 15x15, 11:11, 0\n8,8,5\n9,7,5\n";
    for text in [SGF, psq, "[Black \"A\"]\n\n1. h8 i9 *\n"] {
        assert!(Home::new().run(&["export", "/dev/stdin"], text).stdout.ends_with("h8 i9\n"));
        let refused = Home::new().run(&["export", "-"], text);
        assert!(refused.stdout.is_empty() && refused.stderr.contains("/dev/stdin"));
    }
    assert_eq!(Home::new().run(&["export", "-"], SGF.replace('\n', "")).stdout, "h8 i9\n");
    assert!(run(&["export", "/dev/zero"]).stderr.contains("larger than 16 MB"));
}

#[test]
fn a_file_that_grows_past_the_limit_when_it_is_written_back_still_opens() {
    let comment = vec![0xE9; 9 << 20];
    let (home, path) = with_file("a.sgf", [b"(;CA[latin1]C[", &comment[..], b"];B[hh])"].concat());
    let written = home.run(&["export", "--format", "sgf", &path], "").stdout;
    assert!(written.len() > 16 << 20);
    fs::write(&path, written).unwrap();
    assert_eq!(home.run(&["export", &path], "").stdout, "h8\n");
}
