//! Text files as editors save them: UTF-8 with or without a byte-order mark, or UTF-16.

const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// How a file was encoded, so that it can be written back the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding {
    form: Form,
    marked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Form {
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// The text without its byte-order mark, or the first line that cannot be decoded.
    pub fn decode(bytes: &[u8]) -> Result<(String, Self), usize> {
        // Without a mark, UTF-16 shows by the zero byte in a first character that is ASCII.
        let form = match bytes {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Form::Utf16Le,
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Form::Utf16Be,
            _ => Form::Utf8,
        };
        let text = match form {
            Form::Utf8 => match bytes.utf8_chunks().next() {
                Some(chunk) if !chunk.invalid().is_empty() => Err(chunk.valid().to_owned()),
                whole => Ok(whole.map(|chunk| chunk.valid().to_owned()).unwrap_or_default()),
            },
            Form::Utf16Le => from_utf16(bytes, u16::from_le_bytes),
            Form::Utf16Be => from_utf16(bytes, u16::from_be_bytes),
        };
        let text = text.map_err(|readable| readable.matches('\n').count() + 1)?;
        let encoding = Self { form, marked: text.starts_with(BYTE_ORDER_MARK) };
        Ok((text.trim_start_matches(BYTE_ORDER_MARK).to_owned(), encoding))
    }

    /// For a game file, in which only ASCII matters. It fails only on broken UTF-16.
    ///
    /// In GBK and its like, the second byte of a character may be that of `\` or `]`.
    pub fn decode_leniently(bytes: &[u8]) -> Option<String> {
        let mut rest = match Self::decode(bytes) {
            Ok((text, _)) => return Some(text),
            Err(_) if bytes.iter().take(4).any(|&byte| byte == 0) => return None,
            Err(_) => super::files::without_mark(bytes),
        };
        let mut text = String::with_capacity(rest.len());
        while let [first, after @ ..] = rest {
            rest = match after {
                _ if first.is_ascii() => after,
                // Unless the encoding has one byte a character, and this is a real bracket.
                [b']', next @ ..] if follows_a_value(next) => after,
                [0x40..=0xFF, next @ ..] => next,
                _ => after,
            };
            text.push(if first.is_ascii() { char::from(*first) } else { '?' });
        }
        Some(text)
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let text: String =
            self.marked.then_some(BYTE_ORDER_MARK).into_iter().chain(text.chars()).collect();
        match self.form {
            Form::Utf8 => text.into_bytes(),
            Form::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Form::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// Whether SGF could go on like this after a `]`.
fn follows_a_value(bytes: &[u8]) -> bool {
    let bytes = bytes.trim_ascii_start();
    let name = bytes.iter().take_while(|byte| byte.is_ascii_uppercase()).count();
    matches!((name, bytes.get(name)), (_, Some(b'[')) | (0, Some(b';' | b'(' | b')')))
}

/// The error holds the text before the fault.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, rest) = bytes.as_chunks();
    let mut text = String::new();
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        let Ok(c) = decoded else { return Err(text) };
        text.push(c);
    }
    if rest.is_empty() { Ok(text) } else { Err(text) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_round_trips() {
        for form in [Form::Utf8, Form::Utf16Le, Form::Utf16Be] {
            for marked in [false, true] {
                let encoding = Encoding { form, marked };
                let text = "# 井字棋\r\nmouse = true";
                assert_eq!(Encoding::decode(&encoding.encode(text)), Ok((text.into(), encoding)));
            }
        }
    }

    #[test]
    fn a_second_byte_is_not_taken_for_a_bracket_nor_a_bracket_for_one() {
        let read = |bytes: &[u8]| Encoding::decode_leniently(bytes).unwrap();
        assert_eq!(read(b"C[\x81]\xD6\xD0\x81\\];B[aa]"), "C[???];B[aa]");
        assert_eq!(read(b"PB[Ren\xE9]PW[Zo\xEB];B[aa]"), "PB[Ren?]PW[Zo?];B[aa]");
    }

    #[test]
    fn another_encoding_is_refused_with_its_line() {
        assert_eq!(Encoding::decode(b"a = 1\n# caf\xE9\n"), Err(2));
    }
}
