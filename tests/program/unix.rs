//! Signals, job control, hang-ups and symlinks.

use std::fs;
use std::io::{Read, Write};
use std::time::Duration;

use portable_pty::{PtySize, native_pty_system};

use crate::support::*;

fn is_cooked(terminal: &Terminal) -> bool {
    let fresh = native_pty_system().openpty(PtySize::default()).unwrap();
    terminal.pty.get_termios().unwrap().local_flags
        == fresh.master.get_termios().unwrap().local_flags
}

#[test]
fn every_way_out_restores_the_terminal() {
    for (way, status) in
        [("q", 0), (":\x03", 0), ("TERM", 143), ("INT", 130), ("HUP", 129), ("QUIT", 131)]
    {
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
    let script = format!("set -m; '{PROGRAM}' --opponent human; echo paused; read line; fg");
    let mut shell = Terminal::open(home.terminal_command("sh", &["-c", &script]));
    shell.expect("Quit").send("\r5").expect("1. X b2").send("\x1a").expect("paused");
    assert!(shell.is_restored() && is_cooked(&shell));
    shell.send("\n").expect("1. X b2").send("1").expect("2. O a1").send("q");
    assert_eq!(shell.finish(), 0);
    assert!(shell.is_restored());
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
fn a_suspended_game_can_be_killed() {
    let home = Home::new();
    let script = format!("set -m; '{PROGRAM}'; kill %1; bg; wait %1; echo status $?");
    let mut shell = Terminal::open(home.terminal_command("sh", &["-c", &script]));
    shell.expect("Quit").send("\x1a").expect("status 143");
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
        home.play(&[]).expect("Continue").send("\r").expect("2. O b2").expect("Perfect");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gets_one_message_and_play_goes_on() {
    let home = Home::with_data("other", "");
    std::os::unix::fs::symlink("/dev/full", home.path("data/tictactoe/history.jsonl")).unwrap();
    let mut game = home.play(&["--opponent", "human"]);
    game.send("\r14253").expect("cannot be saved").send("n14253");
    game.wait_until("a second win without the message", |game| {
        game.text().contains("X won 2") && !game.text().contains("cannot be saved")
    });
}
