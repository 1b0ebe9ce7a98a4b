//! The perfect player's promises: proofs within a second on small boards, and on large ones its
//! overrun, how fast it stops, and its memory.
//!
//! `cargo bench --bench thinking`

#![allow(clippy::unwrap_used)]

mod support;

use std::thread::sleep;
use std::time::Duration;

use inarow::ai::{Difficulty, Limit, Reason, choose};
use inarow::game::{Board, Position, Rule};
use support::*;

const LARGE: [(&str, &str); 7] = [
    ("ultimate", "normal"),
    ("gomoku", "normal"),
    ("20x20x5", "exact"),
    ("20x20x5", "misere"),
    ("20x20x12", "normal"),
    ("8x8x5", "normal"),
    ("6x6x4", "misere"),
];

fn main() {
    proofs();
    overrun();
    stopping();
    memory();
}

fn after_random_moves(board: Board, rule: Rule, moves: usize, seed: u64) -> Position {
    (0..moves as u64).fold(Position::new(board, rule), |position, ply| {
        let choice = choose(&position, Difficulty::Random, seed * 100 + ply, &Limit::none());
        choice.map_or(position, |choice| position.play(choice.cell).unwrap())
    })
}

/// Early positions are the hard ones. Being proven in a third of a second leaves room to spare.
fn proofs() {
    let sizes = (3..=10)
        .flat_map(|cols| (3..=cols).flat_map(move |rows| (3..=cols).map(move |k| (cols, rows, k))));
    let limit = Limit::none().with_time(Duration::from_secs(1) / 3);
    let (mut asked, mut unproven) = (0, Vec::new());
    for (cols, rows, k) in sizes {
        for (rule, most_cells) in [(Rule::Normal, 30), (Rule::Exact, 16), (Rule::Misere, 16)] {
            for (seed, moves) in
                (0..).zip([0, 1, 1, 1, 2, 2, 2, 3, 3, 4]).filter(|_| cols * rows <= most_cells)
            {
                let position =
                    after_random_moves(Board::new(cols, rows, k).unwrap(), rule, moves, seed);
                asked += 1;
                if choose(&position, Difficulty::Perfect, 0, &limit).unwrap().reason
                    == Reason::Estimate
                {
                    unproven.push(format!("{position} k={k} {rule:?}"));
                }
            }
        }
    }
    println!(
        "small boards: {} of {asked} early positions unproven in 1/3 s {unproven:?}",
        unproven.len()
    );
}

fn overrun() {
    let time = Duration::from_secs(1);
    let limit = Limit::none().with_time(time);
    for (board, rule) in LARGE {
        let empty = empty_board(&format!("{board}:{rule}"));
        let overruns = [1, 4, 9].map(|moves| {
            let position = after_random_moves(empty.board(), empty.rule(), moves, 1);
            let taken = timed(|| _ = choose(&position, Difficulty::Perfect, 0, &limit));
            ms(taken.saturating_sub(time))
        });
        println!("overruns of 1 s on {board}, {rule}: {overruns:.1?} ms");
    }
}

/// The game, thinking hard about its answer to the first move.
fn thinking(home: &Home, (board, rule): (&str, &str)) -> Terminal {
    let mut game = home.play(&[
        "--board",
        board,
        "--rule",
        rule,
        "--difficulty",
        "perfect",
        "--think-time",
        "600",
    ]);
    game.send("\r\r").expect("thinking");
    game
}

fn stopping() {
    let mut worst = [Duration::ZERO; 3];
    for setup in LARGE {
        let home = Home::new();
        let mut game = thinking(&home, setup);
        let mut measure = |at: usize, act: &mut dyn FnMut()| {
            sleep(Duration::from_millis(700));
            worst[at] = worst[at].max(timed(act));
        };
        measure(0, &mut || _ = game.send("\x1b").expect("Continue"));
        game.send("\r").expect("thinking");
        measure(1, &mut || _ = game.send("ny").expect("Your move"));
        game.send("\r").expect("thinking");
        measure(2, &mut || _ = game.send("q").finish());
    }
    let [menu, new_game, quit] = worst.map(ms);
    println!(
        "worst wait while it thinks: menu {menu:.1} ms, new game {new_game:.1} ms, quit {quit:.1} ms"
    );
}

/// Long enough for both the solver's table and the engine's to fill.
fn memory() {
    for board in ["8x8x5", "gomoku", "ultimate"] {
        let home = Home::new();
        let mut engine =
            home.command(&["move", "--board", board, "--time-limit", "40", "d4"]).spawn().unwrap();
        let mut peak = 0;
        while engine.try_wait().unwrap().is_none() {
            peak = status_field(format!("/proc/{}/status", engine.id()), "VmHWM:").unwrap_or(peak);
            sleep(Duration::from_millis(100));
        }
        println!("peak memory in 40 s on {board}: {} MB", peak / 1024);
    }
}
