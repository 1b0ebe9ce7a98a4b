//! Plain mode's loop: say the news, read a line, and do all that follows from it before the next.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};

use super::{Disk, Exit, disk};
use crate::ai::Limit;
use crate::app::{Action, App, Effect, Job, Ticket};
use crate::line_reader::{BadLine, LineReader};
use crate::plain::{self, Narrator, Request};
use crate::settings::Environment;

/// Plays until the player quits or the input ends.
pub fn run(app: &mut App, disk: &Disk, environment: Environment) -> io::Result<Exit> {
    let (mut input, mut output) = (LineReader::new(io::stdin().lock()), io::stdout().lock());
    let mut game =
        LineLoop { app, disk, narrator: Narrator::new(environment), job: None, has_quit: false };
    let echoes = io::stdin().is_terminal() && output.is_terminal();
    while !game.has_quit {
        game.settle(&mut output)?;
        write!(output, "{}", game.narrator.prompt(game.app))?;
        output.flush()?;
        let line = input.next_line()?;
        if !echoes || line.is_none() {
            writeln!(output)?;
        }
        let language = game.narrator.text(game.app);
        let text = &language.plain;
        match line.map(|line| line.map(|line| plain::interpret(game.app, language, &line))) {
            None => break,
            Some(Err(BadLine::TooLong)) => writeln!(output, "{}", text.too_long)?,
            Some(Err(BadLine::NotUtf8(_))) => writeln!(output, "{}", text.not_utf8)?,
            Some(Ok(Request::NotAChoice)) => writeln!(output, "{}", text.not_a_choice)?,
            Some(Ok(Request::NoGame)) => writeln!(output, "{}", text.no_game)?,
            Some(Ok(Request::Repeat)) => game.narrator.repeat(),
            Some(Ok(Request::Do(actions))) => game.update(actions),
        }
    }
    Ok(Exit::Quit)
}

struct LineLoop<'a> {
    app: &'a mut App,
    disk: &'a Disk,
    narrator: Narrator,
    job: Option<(Ticket, Box<Job>)>,
    has_quit: bool,
}

impl LineLoop<'_> {
    /// Narrates and works until only the player can go on.
    fn settle(&mut self, output: &mut impl Write) -> io::Result<()> {
        loop {
            let mut lines = Vec::new();
            let mut actions = Vec::from_iter(self.narrator.narrate(self.app, &mut lines));
            lines.iter().try_for_each(|line| writeln!(output, "{line}"))?;
            if actions.is_empty() {
                let Some((ticket, job)) = self.job.take() else { return Ok(()) };
                job.run(Limit::none(), &mut |answer| actions.push(Action::Answer(ticket, answer)));
            }
            self.update(actions);
        }
    }

    fn update(&mut self, actions: Vec<Action>) {
        let mut actions = VecDeque::from(actions);
        while let Some(action) = actions.pop_front() {
            for effect in self.app.update(action) {
                match effect {
                    Effect::Start(ticket, job) => self.job = Some((ticket, job)),
                    Effect::Cancel => self.job = None,
                    Effect::LoadStatistics => {
                        actions.extend(disk::read_statistics(&self.disk.memory))
                    }
                    Effect::Quit => self.has_quit = true,
                    // Timers and the screen mean nothing here, and the disk ignores them.
                    _ => actions.extend(self.disk.write(&effect, self.app.settings())),
                }
            }
        }
    }
}
