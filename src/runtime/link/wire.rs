//! Lines and frames on a socket, each read by a deadline.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::online::MOST_BYTES;

const LONGEST_WRITE: Duration = Duration::from_secs(10);

/// Its copies share the socket.
#[derive(Clone)]
pub struct Wire(Arc<TcpStream>);

impl Wire {
    pub fn new(socket: TcpStream) -> io::Result<Self> {
        socket.set_nodelay(true)?;
        socket.set_write_timeout(Some(LONGEST_WRITE))?;
        Ok(Self(Arc::new(socket)))
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Also ends any read that another thread is in.
    pub fn close(&self) {
        _ = self.0.shutdown(Shutdown::Both);
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        (&*self.0).write_all(bytes)
    }

    pub fn write_frame(&self, frame: &[u8]) -> io::Result<()> {
        self.write(&[&(frame.len() as u16).to_be_bytes(), frame].concat())
    }

    /// With its line end, unless it is longer than any greeting.
    pub fn read_line(&self, deadline: Instant) -> io::Result<Vec<u8>> {
        const LONGEST: usize = 128;
        let mut line = Vec::new();
        while !line.ends_with(b"\n") && line.len() < LONGEST {
            let mut byte = [0];
            self.fill(&mut byte, deadline)?;
            line.extend(byte);
        }
        Ok(line)
    }

    pub fn read_frame(&self, deadline: Instant) -> io::Result<Vec<u8>> {
        let mut length = [0; 2];
        self.fill(&mut length, deadline)?;
        let length = usize::from(u16::from_be_bytes(length));
        if length > MOST_BYTES {
            return Err(ErrorKind::InvalidData.into());
        }
        let mut frame = vec![0; length];
        self.fill(&mut frame, deadline)?;
        Ok(frame)
    }

    /// A timeout for each read would let a trickle of bytes go on for ever.
    fn fill(&self, mut buffer: &mut [u8], deadline: Instant) -> io::Result<()> {
        while !buffer.is_empty() {
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() {
                return Err(ErrorKind::TimedOut.into());
            }
            self.0.set_read_timeout(Some(left))?;
            match (&*self.0).read(buffer) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(count) => buffer = &mut buffer[count..],
                Err(error)
                    if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
