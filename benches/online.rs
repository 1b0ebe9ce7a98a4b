//! Playing a friend over the loopback network: meeting, and a move's way to the other screen.
//!
//! `cargo bench --bench online`

#![allow(clippy::unwrap_used)]

mod support;

use std::thread::sleep;
use std::time::{Duration, Instant};

use support::*;

const MEETINGS: usize = 21;
/// They make no line.
const MOVES: [&str; 8] = ["h8", "h9", "i9", "g7", "j8", "i7", "f9", "k10"];

fn main() {
    let mut meetings = Vec::new();
    let mut moves = Vec::new();
    for _ in 0..MEETINGS {
        let homes = [Home::new(), Home::new()];
        let start = |side: usize, args: &[&str]| {
            Terminal::open(homes[side].terminal_command(PROGRAM, args))
        };
        let mut host = start(0, &["host", "--listen", "127.0.0.1:0", "--board", "gomoku"]);
        let screen = host.expect("Waiting").text();
        let invitation = screen.split("join").nth(1).unwrap().split_whitespace().next().unwrap();
        let mut guest = start(1, &["join", invitation]);
        meetings.push(guest.expect("to move").started.elapsed());
        host.expect("Your move");
        let mut players = [host, guest];
        for (number, cell) in (1..).zip(MOVES) {
            let [mover, other] = &mut players;
            mover.send(&format!(":{cell}")).expect(&format!("Move: {cell}"));
            sleep(Duration::from_millis(50));
            let sent = Instant::now();
            mover.send("\r");
            other.expect(&format!("{number}. {cell}"));
            moves.push(sent.elapsed());
            players.reverse();
        }
    }
    report("from starting `join` to the board", meetings);
    report("from Enter to the other screen", moves);
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{what}: median {median:.1?}, longest {longest:.1?} of {}", times.len());
}
