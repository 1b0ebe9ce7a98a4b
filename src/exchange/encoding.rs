//! From the bytes of a game file to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::Remark;

/// With a remark wherever the file's own word was not enough.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Vec<Remark>) {
    let stated = stated_encoding(bytes);
    let encoding = match (Encoding::for_bom(bytes), stated) {
        (Some((marked, _)), _) => marked,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        (_, Some(stated)) if stated != UTF_8 => stated,
        _ if is_mostly_utf_8(bytes) => UTF_8,
        _ => guess(bytes),
    };
    let (text, _, has_bad_bytes) = encoding.decode(bytes);
    let choice = match stated {
        Some(stated) if stated != encoding && !text.is_ascii() => {
            Some(Remark::OverruledEncoding(encoding.name()))
        }
        None if encoding != UTF_8 && Encoding::for_bom(bytes).is_none() => {
            Some(Remark::GuessedEncoding(encoding.name()))
        }
        _ => None,
    };
    let damage = has_bad_bytes.then_some(Remark::BadBytes(encoding.name()));
    (text, choice.into_iter().chain(damage).collect())
}

/// The encoding that SGF's `CA` names.
fn stated_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let value = (0..bytes.len())
        .find_map(|at| bytes[at..].strip_prefix(b"CA")?.trim_ascii_start().strip_prefix(b"["))?;
    let label = value.split(|&byte| byte == b']').next()?;
    // A label that could be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label(label).map(Encoding::output_encoding)
}

/// ASCII is the same in every encoding, so it is left out of the count.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let bad: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    2 * bad < bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}
