//! `tictactoe gomocup`: the Gomocup engine protocol on standard input and output.

mod clock;
mod session;

use std::io;
use std::process::ExitCode;

use super::output;
use crate::line_reader::LineReader;
use session::{Reply, Session};

pub fn run() -> anyhow::Result<ExitCode> {
    let (mut lines, mut session) = (LineReader::new(io::stdin().lock()), Session::new());
    while let Some(line) = lines.next_line()? {
        match session.handle(line) {
            Reply::Nothing => {}
            Reply::Say(answer) => output::say(&answer)?,
            Reply::End => break,
        }
    }
    Ok(ExitCode::SUCCESS)
}
