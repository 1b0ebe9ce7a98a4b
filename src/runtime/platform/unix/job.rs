//! Shares the terminal with a shell that has job control.
//!
//! The system stops a background process that sets the terminal's modes, and does so again each
//! time it is continued. A process that catches SIGTERM would then never get to act on it.

use std::time::Duration;
use std::{io, thread};

use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use rustix::termios::{tcdrain, tcgetpgrp};

use super::signals;

/// How long a signal that was sent along with SIGCONT may take to be noticed.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);

/// False in the job that leads its session, as under `xterm -e`: no shell could continue it.
pub fn can_be_suspended() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Has the system keep a background job stopped until it is in the foreground. No signal may be
/// caught yet, so that each can still end it.
pub fn start_in_foreground() -> io::Result<()> {
    if is_in_background() {
        tcdrain(io::stdin())?;
    }
    Ok(())
}

/// Whether the terminal may be taken. If not, the job stops, unless it is about to end.
pub fn claim_foreground() -> bool {
    if is_in_background() {
        thread::sleep(SIGNAL_DELAY);
    }
    let is_in_foreground = !is_in_background();
    if !is_in_foreground && !signals::is_told_to_end() {
        _ = kill_current_process_group(Signal::TTOU);
    }
    is_in_foreground
}

/// Asks every process of the job to stop, as Ctrl-Z does outside raw mode.
pub fn suspend() {
    _ = kill_current_process_group(Signal::TSTP);
}

/// Does what SIGTSTP would have done uncaught, unless SIGCONT has followed it already.
pub fn stop_this_process() {
    if signals::is_told_to_stop() {
        _ = kill_process(getpid(), Signal::STOP);
    }
}
