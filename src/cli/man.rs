//! `tictactoe man`: one page, with a section for each command.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::args::Cli;
use super::output;

pub fn run() -> anyhow::Result<ExitCode> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let (man, mut page) = (Man::new(program.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    describe(&program, &mut page)?;
    for command in program.get_subcommands() {
        let mut section = Vec::new();
        describe(command, &mut section)?;
        writeln!(page, ".SH \"TICTACTOE {}\"", command.get_name().to_uppercase())?;
        page.extend(String::from_utf8(section)?.replace("\n.SH", "\n.SS").bytes());
    }
    output::say(String::from_utf8(page)?.trim_end())?;
    Ok(ExitCode::SUCCESS)
}

fn describe(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    // The generator would leave out the words of a flag that `-h` hides.
    let man = Man::new(command.clone().mut_args(|arg| arg.hide_short_help(false)));
    man.render_synopsis_section(page)?;
    man.render_description_section(page)?;
    man.render_options_section(page)?;
    let Some(examples) = command.get_after_long_help() else { return Ok(()) };
    // Unfilled, so that their columns stay.
    let mut roff = Roff::new();
    roff.control("SH", ["EXAMPLES"]).control("nf", []);
    for line in examples.to_string().lines().skip(1) {
        roff.text([roman(line.trim())]);
    }
    roff.control("fi", []).to_writer(page)
}
