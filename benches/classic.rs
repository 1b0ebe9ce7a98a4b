//! The classic game: start-up, memory, idle cost, key latency and batch solving.
//!
//! `cargo bench --bench classic -- [PATH TO ANOTHER TERMINAL GAME]`

#![allow(clippy::unwrap_used)]

mod support;

use std::thread::sleep;
use std::time::Duration;

use support::*;

const STARTS: usize = 101;

fn main() {
    start_up(arguments().first());
    idle();
    key_to_frame("3x3x3", (80, 24));
    key_to_frame("20x20x5", (200, 60));
    batch();
}

/// The time to the first text on the screen, and the resident kilobytes soon after.
fn start_once(program: &str) -> (Duration, u64) {
    let home = Home::new();
    let mut terminal = Terminal::open(home.terminal_command(program, &[]));
    terminal.wait_until("a frame", |terminal| !terminal.text().trim().is_empty());
    let time = terminal.started.elapsed();
    sleep(Duration::from_millis(30));
    (time, status_field(format!("/proc/{}/status", terminal.pid()), "VmRSS:").unwrap_or(0))
}

fn start_up(peer: Option<&String>) {
    let programs: Vec<&str> = std::iter::once(PROGRAM).chain(peer.map(String::as_str)).collect();
    // Taking turns spreads any drift of the machine over both.
    let rounds: Vec<Vec<_>> =
        (0..STARTS).map(|_| programs.iter().map(|program| start_once(program)).collect()).collect();
    let medians = |at: usize| {
        let (times, sizes) = rounds.iter().map(|round| round[at]).unzip();
        (ms(median(times)), median::<u64>(sizes) as f64 / 1024.0)
    };
    let (time, size) = medians(0);
    println!("first frame {time:.2} ms, resident {size:.2} MB (median of {STARTS})");
    if peer.is_none() {
        return println!("no peer given, so no ratios");
    }
    let (peer_time, peer_size) = medians(1);
    println!("peer:       {peer_time:.2} ms, resident {peer_size:.2} MB");
    println!("ratios:     {:.2}, {:.2}", time / peer_time, size / peer_size);
}

fn idle() {
    let home = Home::new();
    let mut game = home.play(&[]);
    game.send("\r1").expect(" 2. ");
    sleep(Duration::from_millis(500));
    let switches = |pid: u32| -> Option<u64> {
        let threads = std::fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten();
        threads
            .map(|thread| status_field(thread.path().join("status"), "voluntary_ctxt_switches:"))
            .sum()
    };
    let before = switches(game.pid());
    sleep(Duration::from_secs(5));
    match before.zip(switches(game.pid())) {
        Some((before, after)) => println!("wake-ups in 5 idle seconds: {}", after - before),
        None => println!("wake-ups can only be counted on Linux"),
    }
}

/// The time from a key that moves the cursor until the screen shows it, in a game under way.
fn key_to_frame(board: &str, (cols, rows): (u16, u16)) {
    let home = Home::new();
    let mut game = home.play(&["--board", board]);
    game.resize(cols, rows).send("\r\r").expect(" 2. ");
    sleep(Duration::from_millis(500));
    let picture = |game: &Terminal| game.screen().contents_formatted();
    let press = |key: &&str| {
        sleep(Duration::from_millis(2));
        let before = picture(&game);
        timed(|| _ = game.send(key).wait_until("the cursor", |game| picture(game) != before))
    };
    let mut times: Vec<_> = ["\x1b[C", "\x1b[D"].iter().cycle().take(1_000).map(press).collect();
    times.sort();
    println!(
        "key to frame, {board} at {cols}x{rows}: median {:.2} ms, 99th percentile {:.2} ms",
        ms(times[500]),
        ms(times[990])
    );
}

fn batch() {
    let rows = include_str!("../tests/data/3x3x3.tsv").lines();
    let positions: String =
        rows.map(|row| format!("{}\n", row.split('\t').next().unwrap())).collect();
    let solve_all = || {
        let output = Home::new().run(&["solve", "--all-moves", "--json", "-"], positions.as_str());
        assert_eq!(output.stdout.lines().count(), 4_520);
    };
    let time = median((0..11).map(|_| timed(solve_all)).collect());
    println!("all 4,520 positions with every move: {:.1} ms (median of 11)", ms(time));
}
