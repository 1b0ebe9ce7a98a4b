//! Reads lines of bounded length from a stream that may hold anything.

use std::io::{self, BufRead, Read};

const LONGEST_LINE: usize = 64 << 10;
const KEPT_OF_LONG_LINE: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadLine {
    /// Holds the start of the line.
    #[error("the line is longer than {} KB", LONGEST_LINE >> 10)]
    TooLong(String),
    /// Holds the line, with a replacement character for each bad byte.
    #[error("the line is not UTF-8 text")]
    NotUtf8(String),
}

/// Yields each line without its ending. A bad line does not spoil the next.
pub(crate) struct LineReader<R> {
    input: R,
    /// A line is refused as soon as it is too long; its rest is skipped before the next.
    inside_long_line: bool,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self { input, inside_long_line: false }
    }

    /// `None` at the end of the input.
    pub fn next_line(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        if std::mem::take(&mut self.inside_long_line) {
            self.input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        if self.input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.pop_if(|byte| *byte == b'\n').is_none() && bytes.len() > LONGEST_LINE {
            self.inside_long_line = true;
            let start = String::from_utf8_lossy(&bytes[..KEPT_OF_LONG_LINE]);
            return Ok(Some(Err(BadLine::TooLong(start.into()))));
        }
        bytes.pop_if(|byte| *byte == b'\r');
        let line = String::from_utf8(bytes)
            .map_err(|error| BadLine::NotUtf8(String::from_utf8_lossy(error.as_bytes()).into()));
        Ok(Some(line))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_lines_do_not_spoil_good_ones() {
        let input = [b"a\r\n\xFF\n".as_slice(), &[b'x'; 70_000], b"\nb"].concat();
        let mut reader = LineReader::new(input.as_slice());
        let lines: Vec<_> = std::iter::from_fn(|| reader.next_line().unwrap()).collect();
        let not_utf8 = Err(BadLine::NotUtf8("\u{FFFD}".into()));
        assert_eq!(
            lines,
            [Ok("a".into()), not_utf8, Err(BadLine::TooLong("x".repeat(16))), Ok("b".into())]
        );
    }

    #[test]
    fn an_endless_line_is_refused_without_waiting_for_its_end() {
        let mut reader = LineReader::new(io::BufReader::new(io::repeat(b'x')));
        assert_eq!(reader.next_line().unwrap(), Some(Err(BadLine::TooLong("x".repeat(16)))));
    }
}
