//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::{panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::platform::job;

/// The status that Rust gives a process that panics.
const PANIC_STATUS: i32 = 101;

/// The full-screen terminal. Dropping it restores the shell's.
pub struct Terminal {
    /// Never dropped: its own `Drop` prints on failure, which aborts once the terminal has closed.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
    /// False while the shell has the terminal.
    is_held: bool,
}

impl Terminal {
    pub fn enter(mouse: bool) -> io::Result<Self> {
        end_cleanly_on_panic();
        // Under NO_COLOR crossterm would also cancel bold and reverse; the theme handles it instead.
        style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 15, io::stdout()));
        let mut terminal = Self {
            inner: ManuallyDrop::new(ratatui::Terminal::new(backend)?),
            mouse,
            is_held: false,
        };
        terminal.take()?;
        Ok(terminal)
    }

    /// `draw` returns the place of the cursor, if that is to be shown.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        if !self.is_held {
            return Ok(());
        }
        self.inner.draw(|frame| {
            if let Some(cursor) = draw(frame.buffer_mut()) {
                frame.set_cursor_position(cursor);
            }
        })?;
        Ok(())
    }

    pub fn is_held(&self) -> bool {
        self.is_held
    }

    pub fn set_mouse(&mut self, on: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.mouse, on), on) {
            _ if !self.is_held => Ok(()),
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Copies to the clipboard by OSC 52, which a terminal may ignore, and an old Windows console refuses.
    pub fn copy(&mut self, text: &str) {
        if self.is_held && !text.is_empty() {
            _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
        }
    }

    /// Hands the terminal to the shell and has the whole job stopped, where a shell can do that.
    pub fn suspend(&mut self) -> io::Result<()> {
        if job::can_be_suspended() {
            // Before the signal, since the shell goes on as soon as a wrapper script has stopped.
            self.release();
            job::suspend();
        }
        self.repaint()
    }

    /// Hands the terminal to the shell and stops this process, where a shell can continue it.
    pub fn stop(&mut self) {
        if job::can_be_suspended() {
            self.release();
            job::stop_this_process();
        }
    }

    /// Sets every mode again, since the shell may have changed them while we were stopped.
    pub fn reclaim(&mut self) -> io::Result<()> {
        self.release();
        self.take()?;
        self.repaint()
    }

    /// Makes the next frame a whole one. `clear` would ask where the cursor is, and the thread
    /// that reads input would take the reply.
    pub fn repaint(&mut self) -> io::Result<()> {
        if !self.is_held {
            return Ok(());
        }
        let area = self.inner.size()?.into();
        self.inner.resize(area)
    }

    fn release(&mut self) {
        if std::mem::take(&mut self.is_held) {
            restore();
        }
    }

    /// Enters raw mode and the alternate screen, unless the job is in the background.
    fn take(&mut self) -> io::Result<()> {
        if !job::claim_foreground() {
            return Ok(());
        }
        // After a release in the background, crossterm still takes the terminal to be raw.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.is_held = true;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        // A frame leaves out its blank cells, so the shell's text would show through them.
        wipe()?;
        // An old Windows console has no bracketed paste, and plays well without it.
        _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.mouse { execute!(io::stdout(), EnableMouseCapture) } else { Ok(()) }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.release();
    }
}

/// For a terminal that has no alternate screen, where the game and the shell share one.
fn wipe() -> io::Result<()> {
    execute!(io::stdout(), style::ResetColor, Clear(ClearType::All), cursor::MoveTo(0, 0))
}

/// Tries every step even if one fails. The mouse goes first, as Windows needs.
fn restore() {
    if !terminal::is_raw_mode_enabled().unwrap_or(true) {
        return;
    }
    _ = execute!(io::stdout(), DisableMouseCapture);
    _ = execute!(io::stdout(), DisableBracketedPaste);
    // In the background, what is on the screen is the shell's by now.
    if !job::is_in_background() {
        _ = wipe();
    }
    _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
    // In the background the modes are the shell's own, and setting them would stop the process.
    if !job::is_in_background() {
        _ = terminal::disable_raw_mode();
    }
}

/// A panic on any thread restores the terminal, prints its message and ends the process.
fn end_cleanly_on_panic() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        // Held to the end, so that the main thread cannot draw over the shell.
        let _screen = io::stdout().lock();
        restore();
        print(info);
        process::exit(PANIC_STATUS);
    }));
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The game has no way to make it panic, so this test runs itself again in a pseudo-terminal.
    #[test]
    fn a_panic_on_a_worker_restores_the_terminal_and_ends_the_process() {
        const IN_CHILD: &str = "PANIC_IN_TERMINAL";
        if std::env::var_os(IN_CHILD).is_some() {
            let _terminal = Terminal::enter(true).unwrap();
            _ = std::thread::spawn(|| panic!("the worker broke")).join();
            return;
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_on_a_worker", "--nocapture"]);
        command.env(IN_CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        assert_eq!(child.wait().unwrap().exit_code(), PANIC_STATUS as u32);

        let mut shell = vt100::Parser::default();
        shell.process(&output);
        let screen = shell.screen();
        assert!(screen.contents().contains("the worker broke"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
