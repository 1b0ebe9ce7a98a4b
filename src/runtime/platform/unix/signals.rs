//! Catches the signals that would end or stop the process with the terminal still raw.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::{io, thread};

use signal_hook::consts::signal::*;
use signal_hook::flag;
use signal_hook::iterator::Signals;

use crate::runtime::event_loop::{Exit, News};
use crate::runtime::full_screen::Input;

const ENDING: [c_int; 8] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
const JOB_CONTROL: [c_int; 2] = [SIGTSTP, SIGCONT];

static TOLD_TO_END: AtomicBool = AtomicBool::new(false);
/// Set by the handlers themselves, since [`Signals`] does not keep the order of arrival.
static LATEST_JOB_CONTROL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub(super) fn watch(news: Sender<News<Input>>) -> io::Result<()> {
    note_job_control()?;
    let mut signals = Signals::new(ENDING.iter().chain(&JOB_CONTROL))?;
    thread::spawn(move || {
        for signal in signals.forever() {
            _ = news.send(if ENDING.contains(&signal) {
                TOLD_TO_END.store(true, Ordering::SeqCst);
                News::Leave(Exit::Signal(signal as u8))
            } else if is_told_to_stop() {
                News::Stop
            } else {
                News::Input(Input::Continued)
            });
        }
    });
    Ok(())
}

/// Outside raw mode Ctrl-C is a signal and not a key. It also sets the flag that this returns. A
/// second one ends the process, in case that is stuck on its output.
pub fn watch_interrupt<Input: Send + 'static>(
    news: Sender<News<Input>>,
) -> io::Result<Arc<AtomicBool>> {
    let interrupted = Arc::<AtomicBool>::default();
    flag::register_conditional_default(SIGINT, interrupted.clone())?;
    flag::register(SIGINT, interrupted.clone())?;
    let mut signals = Signals::new([SIGINT])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            _ = news.send(News::Leave(Exit::Signal(signal as u8)));
        }
    });
    Ok(interrupted)
}

/// Lets plain mode stop its clock for Ctrl-Z.
pub fn watch_stop<Input: Send + 'static>(news: Sender<News<Input>>) -> io::Result<()> {
    if super::job::can_be_suspended() {
        note_job_control()?;
        let mut signals = Signals::new([SIGTSTP])?;
        thread::spawn(move || signals.forever().try_for_each(|_| news.send(News::Stop)));
    }
    Ok(())
}

fn note_job_control() -> io::Result<()> {
    for signal in JOB_CONTROL {
        flag::register_usize(signal, LATEST_JOB_CONTROL.clone(), signal as usize)?;
    }
    Ok(())
}

pub(super) fn is_told_to_end() -> bool {
    TOLD_TO_END.load(Ordering::SeqCst)
}

pub(super) fn is_told_to_stop() -> bool {
    LATEST_JOB_CONTROL.load(Ordering::SeqCst) == SIGTSTP as usize
}

/// Makes a write beyond `ulimit -f` fail like any other, where it would kill the process.
pub fn survive_file_size_limit() -> io::Result<()> {
    flag::register(SIGXFSZ, Arc::default()).map(drop)
}
