//! Ctrl-C outside raw mode, where it is a signal and not a key.

use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use filedescriptor::{POLLIN, poll, pollfd};
use signal_hook::consts::SIGINT;
use signal_hook::flag;
use signal_hook::low_level::pipe;

/// Standard input that ends at Ctrl-C, which also sets the flag. A second Ctrl-C ends the process,
/// in case it is stuck on its output.
pub fn interruptible_stdin(interrupted: &Arc<AtomicBool>) -> io::Result<impl Read + use<>> {
    let (interrupts, sender) = UnixStream::pair()?;
    flag::register_conditional_default(SIGINT, interrupted.clone())?;
    flag::register(SIGINT, interrupted.clone())?;
    pipe::register(SIGINT, sender)?;
    Ok(InterruptibleStdin { interrupts })
}

struct InterruptibleStdin {
    interrupts: UnixStream,
}

impl Read for InterruptibleStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut watched = [self.interrupts.as_raw_fd(), io::stdin().as_raw_fd()].map(|fd| pollfd {
            fd,
            events: POLLIN,
            revents: 0,
        });
        // Unlike the system's own `poll`, this one works for every terminal on macOS.
        poll(&mut watched, None).map_err(|error| match error {
            filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error) => error,
            other => io::Error::other(other),
        })?;
        let [interrupts, _] = watched;
        if interrupts.revents != 0 {
            return Ok(0);
        }
        // `Stdin` has a buffer, whose contents `poll` would not see.
        Ok(rustix::io::read(io::stdin(), buffer)?)
    }
}
