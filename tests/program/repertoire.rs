//! Keeping openings: libraries, labels, turning, the rule, and a file of one's own.

use std::fs;

use crate::support::*;

const LIBRARY: &str = "(;GM[4]SZ[15];B[hh]LB[hg:d][ig:i](;W[hg];B[ig]TR[aa])(;W[ig]))";

/// What is said on the analysis board, in a home that is also the current folder.
fn study(home: &Home, arguments: &[&str], lines: &str) -> String {
    let mut command = home.command(&[&["open"], arguments].concat());
    let output = feed(command.current_dir(home.path("")), lines);
    output.stdout + &output.stderr
}

fn with_file(name: &str, contents: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    fs::write(home.path(name), contents).unwrap();
    home
}

fn read(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path(name)).unwrap().replace('\n', "")
}

fn renlib(nodes: &[u8]) -> Vec<u8> {
    [b"\xFFRenLib\xFF\x03\x00".as_slice(), &[0xFF; 10], nodes].concat()
}

#[test]
fn a_renlib_file_reads_with_its_branches_comments_labels_and_passes() {
    let nodes = b"\x00\x00\x78\x18t\x08a]\0\0\x68\xC1\0\x01d\0\x69\x01\0\x0110\0\0\x00\x40";
    let export = |nodes: &[u8]| {
        let home = with_file("x.lib", renlib(nodes));
        home.run(&["export", "--format", "sgf", home.path("x.lib").to_str().unwrap()], "")
    };
    let expected = "RU[Renju];B[hh]HO[1]C[ta\\]]LB[hg:d][ig:10](;W[hg])(;W[ig];B[]))";
    assert!(export(nodes).stdout.replace('\n', "").ends_with(expected), "{}", export(nodes).stdout);
    assert!(export(&nodes[..6]).stderr.contains("cut off"));
}

#[test]
fn a_link_gives_its_moves_and_a_known_kind_of_file_is_named() {
    for link in ["https://gomocalc.com/#/h8i9j10", "https://www.playok.com/p/?g=gm+h8i9j10#3"] {
        assert_eq!(run(&["export", link]).stdout, "h8 i9 j10\n");
        assert!(study(&Home::new(), &[link], "").contains("Opening: Chosei"));
    }
    let said = study(&with_file("x.zip", b"PK\x03\x04\0\0"), &["x.zip"], "");
    assert!(said.contains("ZIP") && !said.contains("not text"), "{said}");
}

#[test]
fn the_moves_from_here_are_told_with_their_labels_which_can_be_changed() {
    let home = with_file("x.sgf", LIBRARY);
    let said = study(&home, &["x.sgf"], "start\nredo\ni9\nlabel best]\nundo\nsave\n");
    assert!(said.contains("Next: h9 (d), i9 (i)") && said.contains("i9 (best])"), "{said}");
    assert!(read(&home, "x.sgf").contains("LB[hg:d][ig:best\\]]"));
}

#[test]
fn turning_moves_every_point_and_keeps_the_openings_name() {
    let home = with_file("x.sgf", LIBRARY);
    let said = study(&home, &["x.sgf"], "rotate\nsave turned\nrotate\nmirror\nstart\nend\n");
    assert!(read(&home, "turned.sgf").ends_with("LB[ih:d][ii:i](;W[ih];B[ii]TR[oa])(;W[ii]))"));
    assert_eq!(said.matches("Opening: Kagetsu").count(), 2, "{said}");
}

#[test]
fn the_rule_comes_from_a_flag_or_the_menu_and_can_be_changed() {
    // An open four spares the engine its search.
    let home = with_file("x.sgf", "(;AB[gh][hh][ih][jh]AW[aa][ca][ea][ga]TR[aa])");
    assert!(study(&home, &["--rule", "renju", "x.sgf"], "").contains("Renju"));
    fs::write(home.path("my.toml"), "rule = 'renju'").unwrap();
    let said = study(&home, &["--config", "my.toml", "x.sgf"], "rule\nsave y\n");
    assert!(said.contains("Renju") && said.contains("states no rule"), "{said}");
    assert!(!read(&home, "y.sgf").contains("RU[Renju]") && read(&home, "y.sgf").contains("TR[aa]"));
}

#[test]
fn the_threat_is_what_the_opponent_would_do_after_a_pass() {
    let said = study(&Home::new(), &["h8 g8 i8 a1 j8 a3 k8"], "threat\n");
    assert!(said.contains("After a pass: l8 wins now"), "{said}");
}

#[test]
fn another_file_takes_a_yes_and_one_that_holds_more_is_never_replaced() {
    let (one, two) = ("(;B[aa])", "(;B[aa])(;B[bb])");
    for (old, lines, is_replaced) in [
        (one, "save x\n", false),
        (one, "save x\nundo\nyes\n", false),
        (one, "save x\nyes\n", true),
        (two, "save x\nyes\n", false),
        ("(;B[aa]", "save x\nyes\n", false),
    ] {
        let home = with_file("x.sgf", old);
        let said = study(&home, &["a1 b2"], lines);
        assert_eq!(read(&home, "x.sgf") != old, is_replaced, "{old} {lines}: {said}");
    }
}

#[test]
fn a_study_remembers_its_file_from_run_to_run_until_that_is_changed_elsewhere() {
    let home = with_file("x.sgf", LIBRARY);
    let path = home.path("x.sgf").to_string_lossy().into_owned();
    let run = |arguments: &[&str], keys: &str, reply: &str| {
        let mut terminal = Terminal::open(home.terminal_command(PROGRAM, arguments));
        terminal
            .expect("Analysis")
            .send(keys)
            .send("\x13")
            .expect("x.sgf")
            .send("\r")
            .expect(reply);
        terminal.send("q").finish();
    };
    run(&["open", &path], ":a1\r", "Saved as");
    run(&["open"], ":a2\r", "Saved as");
    assert!(read(&home, "x.sgf").contains("W[ao];B[an]"));
    fs::write(&path, "(;B[aa])").unwrap();
    run(&["open"], ":a3\r", "has changed");
    assert_eq!(read(&home, "x.sgf"), "(;B[aa])");
}

#[test]
fn a_repertoire_that_is_begun_again_reopens_with_its_moves_and_no_verdicts() {
    let home = with_file("x.sgf", "(;SZ[3]LL[3];B[bb];W[aa](;B[cc];W[ac])(;B[ba]))");
    // In a game, b1 would be marked as the losing move.
    study(&home, &["x.sgf"], "save\nstart\nb2\ndelete\na1\nb1\nsave\n");
    assert!(read(&home, "x.sgf").ends_with(";B[aa];W[ba])"), "{}", read(&home, "x.sgf"));
}

#[test]
fn a_rule_that_forbids_a_move_hides_it_until_another_rule_comes() {
    let double_four =
        "(;RU[exact]AB[gh][hh][ih][jg][jf][je]AW[aa][ca][ea][ga][ka][ma];B[jh];W[ia])";
    let home = with_file("x.sgf", double_four);
    let said = study(&home, &["x.sgf"], "rule\nrule\nend\nexport\n");
    assert!(said.contains("hidden, and kept") && said.contains(";B[jh];W[ia])"), "{said}");
}
