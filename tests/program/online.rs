//! Two real processes, on the loopback network.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};

use crate::support::*;

const LISTEN: [&str; 3] = ["host", "--listen", "127.0.0.1:0"];

fn start(home: &Home, args: &[&str]) -> Terminal {
    Terminal::open(home.terminal_command(PROGRAM, args))
}

fn invitation(host: &mut Terminal) -> String {
    let screen = host.expect("Waiting").text();
    screen.split("tictactoe join").nth(1).unwrap().split_whitespace().next().unwrap().into()
}

/// Ann hosts and has X.
fn meet(homes: &[Home; 2], host_args: &[&str]) -> [Terminal; 2] {
    let mut host = start(&homes[0], &[&["--name", "Ann"], host_args].concat());
    // Flags count on either side of the command.
    let code = invitation(&mut host);
    let mut guest = start(&homes[1], &["--language", "en", "join", &code, "--name", "Bob"]);
    guest.expect("Ann (X) to move");
    host.expect("Your move");
    [host, guest]
}

fn play_a_game_and_a_rematch(host_args: &[&str]) {
    let homes = [Home::new(), Home::new()];
    let [mut host, mut guest] = meet(&homes, host_args);
    host.send("1");
    guest.expect("1. X a1").send("4");
    host.expect("2. O a2").send("2");
    guest.expect("3. X b1").signal("KILL").finish();
    host.expect("The link is lost");
    let mut guest = homes[1].play(&[]);
    guest.expect("Tic-tac-toe with Ann").send("\r").expect("Your move").send("5");
    host.expect("4. O b2").send("3").expect("You win").send("y");
    guest.expect("Ann wants to play again").send("y").expect("You play X").send("!y");
    host.expect("Bob resigned").send("q").expect("Online: won 2, lost 0").finish();
    guest.expect("Ann has left").send("q").finish();
    for (home, won) in homes.iter().zip([2, 0]) {
        let stats = home.run(&["stats", "--json"], "").json().remove(0);
        assert_eq!([&stats["games"], &stats["online"]["won"], &stats["won"]], [2, won, 0]);
        assert!(!home.path("data/tictactoe/online-game.json").exists());
    }
}

#[test]
fn a_game_survives_a_kill_and_goes_on_to_a_rematch() {
    play_a_game_and_a_rematch(&LISTEN);
}

#[test]
#[ignore = "needs a relay on 127.0.0.1:4001, which .ci/run starts"]
fn a_game_through_the_real_relay() {
    play_a_game_and_a_rematch(&["host"]);
}

#[test]
fn a_host_that_quits_comes_back_on_its_port_and_only_it_can_read_its_file() {
    let homes = [Home::new(), Home::new()];
    let [mut host, mut guest] = meet(&homes, &LISTEN);
    host.send("5q").finish();
    guest.expect("Ann has left").send("1");
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let file = homes[0].path("data/tictactoe/online-game.json");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
    }
    homes[0].play(&[]).send("\r").expect("2. O a1");
}

#[test]
fn two_scripts_play_each_other_in_their_own_languages_and_store_nothing() {
    let home = Home::new();
    let mut host = home.command(&LISTEN).spawn().unwrap();
    host.stdin.take().unwrap().write_all(b"a1\nb1\nc1\n").unwrap();
    let mut said = BufReader::new(host.stdout.take().unwrap());
    let line =
        said.by_ref().lines().map(Result::unwrap).find(|line| line.contains("join")).unwrap();
    let guest = home.run(&["join", &line, "--language", "zh"], "a2\nb2\n");
    let rest = std::io::read_to_string(said).unwrap();
    assert!(rest.contains("Friend played b2.") && rest.contains("You win!"), "{rest}");
    assert!(guest.stdout.contains("朋友（X）获胜"), "{}", guest.stdout);
    assert!(host.wait().unwrap().success() && !home.path("data").exists());
}

#[test]
fn a_script_whose_friend_leaves_ends_with_a_failure() {
    let home = Home::new();
    let mut host = home.command(&LISTEN).spawn().unwrap();
    host.stdin.take().unwrap().write_all(b"a1\nb1\nc1\n").unwrap();
    let mut said = BufReader::new(host.stdout.take().unwrap()).lines().map(Result::unwrap);
    home.run(&["join", &said.find(|line| line.contains("join")).unwrap()], "a2\n");
    assert_eq!(host.wait().unwrap().code(), Some(1));
}

#[test]
fn silent_and_junk_callers_cost_no_try_and_keep_nobody_out() {
    let homes = [Home::new(), Home::new()];
    let mut host = start(&homes[0], &LISTEN);
    let invitation = invitation(&mut host);
    let call = |number: usize| {
        let mut caller = TcpStream::connect(invitation.split_once('@').unwrap().1).unwrap();
        _ = caller.write_all(
            [b"".as_slice(), b"GET / HTTP/1.1\r\n\r\n", &[0xFF; 999], b"please"][number % 4],
        );
        caller
    };
    let _callers: Vec<_> = (0..200).map(call).collect();
    start(&homes[1], &["join", &invitation]).expect("Friend (X) to move");
}

#[test]
fn three_wrong_guesses_end_a_code() {
    let homes = [Home::new(), Home::new()];
    let mut host = start(&homes[0], &LISTEN);
    let invitation = invitation(&mut host);
    let (code, address) = invitation.split_once('@').unwrap();
    let passes_check = |code: &String| {
        code.chars().filter_map(|c| c.to_digit(10)).fold(0, |sum, digit| (2 * sum + digit) % 11)
            == 0
    };
    let guesses = (0..1000).map(|ending| format!("{}{ending:03}", &code[..11]));
    for guess in guesses.filter(|guess| passes_check(guess) && guess != code).take(3) {
        let guest = homes[1].run(&["join", &format!("{guess}@{address}")], "");
        assert!(
            guest.status == Some(1) && guest.stdout.contains("did not match"),
            "{}",
            guest.stdout
        );
    }
    host.expect("three tries");
}

#[test]
fn each_failure_to_meet_names_its_cause() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        for mut caller in taken.incoming().flatten() {
            _ = caller.write_all(b"SSH-2.0\r\n");
            _ = caller.read_to_end(&mut Vec::new());
        }
    });
    for (args, cause) in [
        (&["host", "--listen", &address][..], "is in use"),
        (&["host", "--relay", &closed], "No answer from"),
        (&["join", "4821-9375-0266", "--relay", &address], "is no relay"),
        (&["join", "4821-9375-0267"], "A digit is wrong"),
        (&["join", "4821"], "twelve digits"),
    ] {
        let output = run(args);
        let said = output.stdout + &output.stderr;
        assert!(output.status == Some(1) && said.contains(cause), "{args:?}: {said}");
    }
}
