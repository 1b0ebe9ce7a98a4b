//! A program in a pseudo-terminal, seen through a terminal emulator.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{Home, PROGRAM};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    pub pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// When the process had just been created.
    pub started: Instant,
}

impl Home {
    pub fn terminal_command(&self, program: &str, args: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(args);
        self.environment().into_iter().for_each(|(name, value)| command.env(name, value));
        command
    }

    /// The game at its menu, in an 80x24 window.
    pub fn play(&self, args: &[&str]) -> Terminal {
        let mut terminal = Terminal::open(self.terminal_command(PROGRAM, args));
        terminal.expect("Puzzles");
        terminal
    }
}

impl Terminal {
    pub fn open(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(read @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..read].to_vec());
            }
        });
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        let keyboard = pair.master.take_writer().unwrap();
        Self { child, pty: pair.master, keyboard, output, emulator: Default::default(), started }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(_) => panic!("never saw {what}; the screen is\n{}", self.text()),
            }
        }
        self
    }

    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.text().contains(text))
    }

    /// Clicks the first place that shows this text.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.expect(text).text();
        let (row, y) = screen.lines().zip(1..).find(|(row, _)| row.contains(text)).unwrap();
        let x = row[..row.find(text).unwrap()].chars().count() + 1;
        self.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        send_signal(name, self.pid());
        self
    }

    /// Waits for the program to end, and gives its status.
    pub fn finish(&mut self) -> u32 {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                Err(_) => panic!("the program did not end; the screen is\n{}", self.text()),
            }
        }
        self.child.wait().unwrap().exit_code()
    }

    /// Whether every mode that a full-screen program sets is off.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

pub fn send_signal(name: &str, pid: u32) {
    let script = format!("kill -s {name} {pid}");
    assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}
