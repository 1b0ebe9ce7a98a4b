//! Plain mode's loop: say the news, read a line, and do all that follows from it before the next.

use std::collections::VecDeque;
use std::io::{self, BufReader, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Disk, Exit, disk, platform};
use crate::ai::Limit;
use crate::app::{Action, App, Effect, Job, Ticket};
use crate::exchange::Format;
use crate::line_reader::{BadLine, LineReader};
use crate::plain::{self, Narrator, Request};
use crate::settings::{Command, Environment};

const SIGINT: u8 = 2;

/// Plays until the player quits or presses Ctrl-C, or the input ends.
pub fn run(
    app: &mut App,
    disk: &Disk,
    environment: Environment,
    first: Option<Action>,
) -> io::Result<Exit> {
    platform::survive_file_size_limit()?;
    let interrupted = Arc::default();
    let mut input = LineReader::new(BufReader::new(platform::interruptible_stdin(&interrupted)?));
    let mut output = io::stdout().lock();
    let narrator = Narrator::new(environment, disk.is_writable);
    let mut game = LineLoop {
        app,
        disk,
        narrator,
        jobs: [None, None],
        timers: Vec::new(),
        has_quit: false,
        interrupted,
    };
    let echoes = io::stdin().is_terminal() && output.is_terminal();
    // A piped game says the same whatever was played before.
    if disk.is_writable {
        game.update(Vec::from_iter(disk::read_ladder(&disk.data_dir, &game.interrupted)));
    }
    game.update(Vec::from_iter(first));
    while !game.has_quit {
        game.settle(&mut output)?;
        let line = if game.is_interrupted() {
            None
        } else {
            say(&mut output, game.narrator.save_failure(game.app).as_slice())?;
            write!(output, "{}", game.narrator.prompt(game.app))?;
            output.flush()?;
            // Ctrl-C may cut a line short, and half of `a10` is another move.
            input.next_line()?.filter(|_| !game.is_interrupted())
        };
        if !echoes || line.is_none() {
            writeln!(output)?;
        }
        let timers = std::mem::take(&mut game.timers);
        game.update(timers);
        let language = game.narrator.text(game.app);
        let text = &language.plain;
        match line.map(|line| line.map(|line| plain::interpret(game.app, language, &line))) {
            None => break,
            Some(Err(BadLine::TooLong(_))) => writeln!(output, "{}", text.too_long)?,
            Some(Err(BadLine::NotUtf8(_))) => writeln!(output, "{}", text.not_utf8)?,
            Some(Ok(Request::Refuse(why))) => writeln!(output, "{why}")?,
            Some(Ok(Request::Draw(choice))) => {
                writeln!(output, "{}", (text.drawing)(choice))?;
                game.update(vec![Action::SetPlainBoard(choice)])
            }
            Some(Ok(Request::Ask(question))) => {
                say(&mut output, &game.narrator.answer(game.app, question))?
            }
            Some(Ok(Request::Review)) => say(&mut output, &game.narrator.review(game.app))?,
            Some(Ok(Request::Learn)) => match game.narrator.reviewed_game(game.app) {
                Some(export) => game.update(vec![Action::Learn(Box::new(export))]),
                None => writeln!(output, "{}", language.review.no_finished_game)?,
            },
            Some(Ok(Request::Export(format))) => game.export(format, &mut output)?,
            Some(Ok(Request::Repeat)) => game.narrator.repeat(),
            Some(Ok(Request::Do(actions))) => {
                game.narrator.expect_news();
                game.update(actions)
            }
        }
    }
    // However the game ends, the study keeps its place.
    game.update(vec![Action::Command(Command::Quit)]);
    Ok(if game.is_interrupted() { Exit::Signal(SIGINT) } else { Exit::Quit })
}

fn say(output: &mut impl Write, lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(output, "{line}"))
}

struct LineLoop<'a> {
    app: &'a mut App,
    disk: &'a Disk,
    narrator: Narrator,
    /// By lane.
    jobs: [Option<(Ticket, Box<Job>)>; 2],
    /// Each rings after the next line.
    timers: Vec<Action>,
    has_quit: bool,
    /// Set by Ctrl-C.
    interrupted: Arc<AtomicBool>,
}

impl LineLoop<'_> {
    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    fn export(&mut self, format: Format, output: &mut impl Write) -> io::Result<()> {
        let text = self.narrator.text(self.app);
        match self.narrator.export(self.app) {
            None => writeln!(output, "{}", text.plain.no_game)?,
            Some(export) if format == Format::Moves => {
                writeln!(output, "{}", export.for_clipboard())?
            }
            Some(export) => self.update(vec![disk::save_sgf(&export, text)]),
        }
        Ok(())
    }

    /// Narrates and works until only the player can go on.
    fn settle(&mut self, output: &mut impl Write) -> io::Result<()> {
        loop {
            let mut lines = Vec::new();
            let mut actions = Vec::from_iter(self.narrator.narrate(self.app, &mut lines));
            say(output, &lines)?;
            if actions.is_empty() {
                let Some((ticket, job)) = self.jobs.iter_mut().find_map(Option::take) else {
                    return Ok(());
                };
                let limit = Limit::none()
                    .with_cancel(self.interrupted.clone())
                    .with_threads_or_cores(self.app.settings().threads);
                job.run(limit, &mut |answer| actions.push(Action::Answer(ticket, answer)));
            }
            // A search that was cut short must not make the computer's move.
            if self.is_interrupted() {
                return Ok(());
            }
            self.update(actions);
        }
    }

    fn update(&mut self, actions: Vec<Action>) {
        let mut actions = VecDeque::from(actions);
        while let Some(action) = actions.pop_front() {
            for effect in self.app.update(action) {
                match effect {
                    Effect::Start(ticket, job) => {
                        let lane = job.lane();
                        self.jobs[lane as usize] = Some((ticket, job));
                    }
                    Effect::Cancel(lane) => self.jobs[lane as usize] = None,
                    Effect::LoadStatistics => actions
                        .extend(disk::read_statistics(&self.disk.data_dir, &self.interrupted)),
                    Effect::LoadPuzzleSources => {
                        let data_dir = self.disk.is_writable.then_some(&self.disk.data_dir);
                        actions.extend(disk::read_puzzle_sources(data_dir, &self.interrupted))
                    }
                    Effect::ReadGame(text) => {
                        actions.push_back(disk::read_game(&text, self.app.settings()))
                    }
                    Effect::LoadStudy => actions.extend(self.disk.load_study()),
                    Effect::ListFiles { folder, start, lists_set_aside } => {
                        actions.push_back(self.disk.list_files(&folder, &start, lists_set_aside))
                    }
                    Effect::Timer(ticket, _) => self.timers.push(Action::Timer(ticket)),
                    Effect::Quit => self.has_quit = true,
                    Effect::Store(change) => {
                        actions.push_back(self.disk.store(&change, self.app.settings()))
                    }
                    // The screen means nothing here.
                    _ => {}
                }
            }
        }
    }
}
