//! Stand-ins for systems that have neither signals nor job control.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;

use crate::runtime::event_loop::News;
use crate::runtime::full_screen::Input;

pub(in crate::runtime) fn watch(_: &Sender<News<Input>>) -> io::Result<()> {
    Ok(())
}

pub fn survive_file_size_limit() -> io::Result<()> {
    Ok(())
}

pub fn watch_interrupt<Input>(_: Sender<News<Input>>) -> io::Result<Arc<AtomicBool>> {
    Ok(Arc::default())
}

pub fn watch_stop<Input>(_: Sender<News<Input>>) -> io::Result<()> {
    Ok(())
}

pub mod job {
    pub fn can_be_suspended() -> bool {
        false
    }

    pub fn is_in_background() -> bool {
        false
    }

    pub fn start_in_foreground() -> std::io::Result<()> {
        Ok(())
    }

    pub fn claim_foreground() -> bool {
        true
    }

    pub fn suspend() {}

    pub fn stop_this_process() {}
}
