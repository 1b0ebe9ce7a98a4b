//! `tictactoe gomocup`: the Gomocup engine protocol on standard input and output.

mod clock;
mod inbox;
mod session;

use std::process::ExitCode;

use super::output;
use inbox::Received;
use session::{Reply, Session};

pub fn run() -> anyhow::Result<ExitCode> {
    let mut session = Session::new();
    for received in inbox::open() {
        let Received { line, stop } = received?;
        match session.handle(line, stop) {
            Reply::Nothing => {}
            Reply::Say(answer) => output::say(&answer)?,
            Reply::End => break,
        }
    }
    Ok(ExitCode::SUCCESS)
}
