//! Signals, job control, hang-ups, limits and special files.

use std::fs;
use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;

use portable_pty::{PtySize, native_pty_system};

use crate::support::*;

fn is_cooked(terminal: &Terminal) -> bool {
    let fresh = native_pty_system().openpty(PtySize::default()).unwrap();
    terminal.pty.get_termios().unwrap().local_flags
        == fresh.master.get_termios().unwrap().local_flags
}

/// A shell that runs this script, in which `$0` is the game.
fn shell(home: &Home, script: &str) -> Terminal {
    Terminal::open(home.terminal_command("sh", &["-c", script, PROGRAM]))
}

/// Starts the game as the shell's job 1, and leaves its process id in the file `~/pid`.
const START_JOB: &str = r#"set -m; sh -c 'echo $$ >~/pid; exec "$0" --opponent human' "$0""#;

const UNTIL_STOPPED: &str = "until jobs >~/jobs; grep -q Stopped ~/jobs; do sleep 0.05; done";

fn signal_job(home: &Home, name: &str) {
    send_signal(name, fs::read_to_string(home.path("pid")).unwrap().trim().parse().unwrap());
}

fn make_fifo(home: &Home, name: &str) {
    fs::create_dir_all(home.path(name).parent().unwrap()).unwrap();
    assert!(Command::new("mkfifo").arg(home.path(name)).status().unwrap().success());
}

#[test]
fn every_way_out_restores_the_terminal() {
    for (way, status) in [
        ("q", 0),
        (":\x03", 0),
        ("TERM", 143),
        ("INT", 130),
        ("HUP", 129),
        ("QUIT", 131),
        ("ALRM", 142),
        ("XCPU", 152),
    ] {
        let home = Home::new();
        let mut game = home.play(&["--move-delay", "60"]);
        game.send("\r5").expect("thinking");
        assert!(!game.is_restored() && !is_cooked(&game));
        if status == 0 {
            game.send(way)
        } else {
            game.signal(way)
        };
        assert_eq!(game.finish(), status, "{way}");
        assert!(game.is_restored() && is_cooked(&game), "{way}");
    }
}

#[test]
fn a_closed_terminal_ends_the_game_even_without_a_signal() {
    for sends_sighup in [true, false] {
        let home = Home::new();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = home.terminal_command(PROGRAM, &[]);
        command.set_controlling_tty(sends_sighup);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        reader.read_exact(&mut [0; 200]).unwrap();
        drop((reader, pair));
        let ended = (0..3_000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            child.try_wait().unwrap().is_some()
        });
        _ = child.kill();
        assert!(ended);
    }
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let home = Home::new();
    let mut shell = shell(&home, &format!("{START_JOB}; echo paused; read line; fg"));
    shell.expect("Puzzles").send("\r5").expect("1. X b2").send("\x1a").expect("paused");
    assert!(shell.is_restored() && is_cooked(&shell));
    shell.send("\n").expect("1. X b2").send("1").expect("2. O a1").send("q");
    assert_eq!(shell.finish(), 0);
    assert!(shell.is_restored());
}

#[test]
fn the_shells_text_comes_back_from_behind_the_alternate_screen() {
    let home = Home::new();
    let mut shell = shell(&home, r#"echo before; "$0"; echo after"#);
    shell.expect("Puzzles").send("q").finish();
    assert_eq!(shell.text().trim_end(), "before\nafter");
}

#[test]
fn without_an_alternate_screen_the_game_and_the_shell_never_show_together() {
    let home = Home::new();
    let script = r#"yes shell | head -20; set -m; "$0"; echo paused; read line; fg; echo ended"#;
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let command = home.terminal_command("sh", &["-c", script, PROGRAM]);
    let mut child = pair.slave.spawn_command(command).unwrap();
    let mut keyboard = pair.master.take_writer().unwrap();
    let mut reader = pair.master.try_clone_reader().unwrap();
    let (sender, chunks) = mpsc::channel();
    std::thread::spawn(move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(read @ 1..) = reader.read(&mut buffer) {
            _ = sender.send(buffer[..read].to_vec());
        }
    });

    let mut output = Vec::new();
    for (keys, shown, gone) in [
        ("", "Puzzles", "shell"),
        ("\x1a", "paused", "Puzzles"),
        ("\n", "Puzzles", "paused"),
        ("q", "ended", "Puzzles"),
    ] {
        keyboard.write_all(keys.as_bytes()).unwrap();
        let mut screen = String::new();
        while !screen.contains(shown) {
            output.extend(chunks.recv_timeout(Duration::from_secs(30)).expect(shown));
            screen = on_a_single_screen(&output);
        }
        assert!(!screen.contains(gone), "{screen}");
    }
    assert!(child.wait().unwrap().success());
}

/// What a terminal shows that ignores the requests to enter and leave the alternate screen.
fn on_a_single_screen(output: &[u8]) -> String {
    let obeyed =
        String::from_utf8_lossy(output).replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    let mut emulator = vt100::Parser::default();
    emulator.process(obeyed.as_bytes());
    emulator.screen().contents()
}

#[test]
fn saving_keeps_a_symlink() {
    let home = Home::with_settings("");
    fs::File::create(home.path("real.toml")).unwrap().write_all(b"# real\n").unwrap();
    fs::remove_file(home.settings()).unwrap();
    std::os::unix::fs::symlink("../../real.toml", home.settings()).unwrap();
    home.play(&[]).send("slq").finish();
    assert!(home.settings().is_symlink());
    assert_eq!(
        fs::read_to_string(home.path("real.toml")).unwrap(),
        "# real\ndifficulty = \"perfect\"\n"
    );
}

#[test]
fn sigtstp_hands_the_terminal_to_the_shell_like_ctrl_z() {
    let home = Home::new();
    let mut shell = shell(&home, &format!("{START_JOB}; echo paused; read line; fg"));
    shell.expect("Puzzles").send("\r5").expect("1. X b2");
    signal_job(&home, "TSTP");
    shell.expect("paused");
    assert!(shell.is_restored() && is_cooked(&shell));
    shell.send("\n").expect("1. X b2").send("1").expect("2. O a1").send("q");
    assert_eq!(shell.finish(), 0);
    assert!(shell.is_restored() && is_cooked(&shell));
}

#[test]
fn without_a_shell_to_continue_it_the_game_is_not_suspended() {
    let home = Home::new();
    let mut game = home.play(&["--opponent", "human"]);
    game.send("\r\x1a5").expect("1. X b2").signal("TSTP").send("1").expect("2. O a1");
    assert_eq!(game.send("q").finish(), 0);
}

#[test]
fn a_stopped_game_can_be_killed() {
    for signal in ["TSTP", "STOP"] {
        let home = Home::new();
        let mut shell = shell(&home, &format!("{START_JOB}; kill %1; bg; wait %1; echo status $?"));
        shell.expect("Puzzles");
        signal_job(&home, signal);
        assert!(shell.expect("status 143").is_restored(), "{signal}");
    }
}

#[test]
fn a_game_in_the_background_leaves_the_terminal_alone_until_fg() {
    for (start, keys) in [(r#"set -m; "$0" &"#, None), (r#"set -m; "$0"; bg;"#, Some("\x1a"))] {
        let home = Home::new();
        let mut shell =
            shell(&home, &format!("{start} {UNTIL_STOPPED}; echo waiting; read line; fg"));
        if let Some(keys) = keys {
            shell.expect("Puzzles").send(keys);
        }
        shell.expect("waiting");
        assert!(shell.is_restored() && is_cooked(&shell), "{start}");
        assert_eq!(shell.send("\n").expect("Puzzles").send("q").finish(), 0);
    }
}

#[test]
fn a_game_started_in_the_background_can_be_killed() {
    let script = format!(r#"set -m; "$0" & {UNTIL_STOPPED}; kill %1; bg; wait %1; echo status $?"#);
    shell(&Home::new(), &script).expect("status 143");
}

#[test]
fn a_long_burst_of_input_is_read_to_its_end() {
    let home = Home::new();
    assert_eq!(home.play(&[]).send(&("\x1b[<35;9;9M".repeat(300) + "\x03")).finish(), 0);
}

#[test]
fn a_limit_on_file_size_is_reported_and_play_goes_on() {
    let home = Home::new();
    let mut game = shell(&home, r#"ulimit -f 0; exec "$0" --opponent human"#);
    game.expect("Puzzles").send("\r1").expect("cannot be saved").send("4253").expect("(X) wins");
    assert_eq!(game.send("q").finish(), 0);
    assert!(game.is_restored() && is_cooked(&game));

    let mut game = shell(&home, r#"ulimit -f 0; exec "$0" --opponent human --plain"#);
    game.send("1\nb2\n")
        .wait_until("the cause", |game| game.screen().contents().contains("limit on file size"));
    assert_eq!(game.send("quit\n").finish(), 0);
}

#[test]
fn a_pipe_in_place_of_a_file_hangs_nothing() {
    for (name, message) in [
        ("data/tictactoe/saved-game.json", "set aside"),
        ("data/tictactoe/.saved-game.json.lock", "not a regular file"),
        ("data/tictactoe/history.jsonl", "not a regular file"),
        ("config/tictactoe/config.toml", "not a regular file"),
    ] {
        let home = Home::new();
        make_fifo(&home, name);
        let mut game = shell(&home, r#""$0" --plain --opponent human; "$0" stats"#);
        game.resize(200, 100).send("1\na1\na2\nb1\nb2\nc1\nquit\n").finish();
        assert!(game.text().contains(message), "{name}: {}", game.text());
    }
}

#[test]
fn settings_may_come_from_a_named_pipe_or_the_null_device() {
    let home = Home::with_settings("");
    fs::remove_file(home.settings()).unwrap();
    std::os::unix::fs::symlink("/dev/null", home.settings()).unwrap();
    assert_eq!(home.run(&["config"], "").status, Some(0));
    let piped = home.run(&["config", "--config", "/dev/stdin"], "mouse = false");
    assert!(piped.stdout.contains("mouse = false"));
}

#[test]
fn a_pbrain_name_starts_the_engine() {
    let home = Home::new();
    std::os::unix::fs::symlink(PROGRAM, home.path("pbrain-inarow")).unwrap();
    let mut engine =
        Terminal::open(home.terminal_command(home.path("pbrain-inarow").to_str().unwrap(), &[]));
    engine.send("START 15\n").expect("OK");
}

#[test]
fn a_game_survives_every_signal() {
    for signal in ["KILL", "TERM", "HUP"] {
        let home = Home::new();
        home.play(&["--difficulty", "perfect"])
            .send("\r1")
            .expect("2. O b2")
            .signal(signal)
            .finish();
        home.play(&[])
            .expect("Continue  Tic-tac-toe")
            .send("\r")
            .expect("2. O b2")
            .expect("Perfect");
    }
}

#[test]
fn a_history_that_cannot_be_written_gets_one_message_and_play_goes_on() {
    let home = Home::new();
    make_fifo(&home, "data/tictactoe/history.jsonl");
    let mut game = home.play(&["--opponent", "human"]);
    game.send("\r14253").expect("cannot be saved").send("n14253");
    game.wait_until("a second win without the message", |game| {
        game.text().contains("X Player 2")
            && game.text().contains("(X) wins")
            && !game.text().contains("cannot be saved")
    });
}

#[test]
fn ctrl_c_prints_the_best_so_far_and_reads_no_more() {
    // Level, and so long that its review is still running when progress first shows.
    let game = "g13 i12 i13 h12 i11 j12 k12 j11 h11 k10 l9 f11 f12 e11 j9 i10 h13 j13 j10 k9 \
                e13 f13 g11 h10 g10 g9 d12 c11 d11 d10 c12 g12 e9 f7 g8 e10 d9 i7 h8 j8";
    for (command, field) in [("analyse", "candidates"), ("solve", "best"), ("review", "moves")] {
        let home = Home::new();
        let script = format!(
            r#"printf '{game}\nh8 i9\n' >~/in
            exec "$0" {command} --json --board gomoku --threads 1 --time-limit 0 - <~/in >~/out"#
        );
        assert_eq!(shell(&home, &script).expect("Searching").send("\x03").finish(), 130);
        let printed = fs::read_to_string(home.path("out")).unwrap();
        let answer: serde_json::Value = serde_json::from_str(&printed).unwrap();
        assert!(!answer[field].is_null() && answer["result"] == "unknown", "{answer}");
    }
}

#[test]
fn ctrl_c_ends_a_command_that_waits_for_input() {
    let home = Home::new();
    let mut command = Terminal::open(home.terminal_command(PROGRAM, &["move", "-"]));
    assert_eq!(command.send("XX./.O./...\n").expect("c1").send("\x03").finish(), 130);
}
