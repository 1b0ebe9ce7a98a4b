//! A throwaway home folder, and commands run in it without a terminal.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");

pub struct Home(TempDir);

pub struct Output {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with_settings(settings: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        fs::create_dir_all(home.settings().parent().unwrap()).unwrap();
        fs::write(home.settings(), settings).unwrap();
        home
    }

    pub fn with_data(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        fs::create_dir_all(home.path("data/tictactoe")).unwrap();
        fs::write(home.path("data/tictactoe").join(name), contents).unwrap();
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn settings(&self) -> PathBuf {
        self.path("config/tictactoe/config.toml")
    }

    /// Overrides all of the environment that the game reads.
    pub fn environment(&self) -> Vec<(&'static str, PathBuf)> {
        vec![
            ("HOME", self.path("")),
            ("XDG_CONFIG_HOME", self.path("config")),
            ("XDG_DATA_HOME", self.path("data")),
            ("TERM", "xterm-256color".into()),
            ("LC_ALL", "C.UTF-8".into()),
            ("NO_COLOR", "".into()),
            ("COLORTERM", "".into()),
            ("TICTACTOE_RELAY", "127.0.0.1:4001".into()),
        ]
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args).envs(self.environment());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Output {
        feed(&mut self.command(args), input)
    }
}

pub fn feed(command: &mut Command, input: impl Into<Vec<u8>>) -> Output {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

pub fn run(args: &[&str]) -> Output {
    Home::new().run(args, "")
}
