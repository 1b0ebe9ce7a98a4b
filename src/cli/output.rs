//! Printing that neither panics on a closed stream nor passes on control codes.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::printable::printable;
use crate::runtime;
use crate::settings::Language;
use crate::text::Text;

/// The words of a command that ignores the settings file: those of the locale's language.
pub fn text() -> &'static Text {
    Text::of(Language::Auto, runtime::environment())
}

/// Prints and flushes some lines in one write.
pub fn say(lines: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(format!("{lines}\n").as_bytes())?;
    stdout.flush()
}

pub fn say_json(value: &impl serde::Serialize) -> io::Result<()> {
    say(&serde_json::to_string(value)?)
}

pub fn complain(message: &str) {
    _ = writeln!(io::stderr(), "tictactoe: {}", printable(message));
}

/// Reports what went wrong, if anything did.
pub fn exit_status(outcome: anyhow::Result<ExitCode>) -> ExitCode {
    outcome.unwrap_or_else(|error| {
        // Whoever read our output has seen enough.
        if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        if let Some(error) = error.downcast_ref::<clap::Error>() {
            return usage(error);
        }
        complain(&format!("{error:#}"));
        ExitCode::FAILURE
    })
}

/// Prints help, the version or a usage error, and gives the status that goes with it.
fn usage(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        _ = error.print();
        return ExitCode::SUCCESS;
    }
    // An error quotes the arguments, which may hold anything.
    for line in error.render().to_string().lines() {
        _ = writeln!(io::stderr(), "{}", printable(line));
    }
    ExitCode::from(2)
}
