//! RenLib's opening libraries, which are turned into SGF and read as that.
//!
//! After the header come the nodes, depth first. Each is a point and a byte of flags, then two more
//! bytes of flags, a comment and a label, if its flags say so.

use super::properties::escaped;
use super::{Cause, MOST_NODES, Remark, encoding};

const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
const HEADER_LENGTH: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const HAS_MORE_FLAGS: u8 = 0x01;
/// Among those further flags.
const HAS_LABEL: u8 = 0x01;
const END_OF_TITLE: char = '\u{8}';

#[derive(Default)]
struct Node {
    /// 0 for a pass.
    point: u8,
    is_marked: bool,
    children: Vec<u32>,
}

struct Reader<'a> {
    rest: &'a [u8],
    /// Each node's comment and label, with a zero after each. No encoding is stated, so it is
    /// guessed from all of them together.
    texts: Vec<u8>,
}

pub fn is_library(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub fn to_sgf(bytes: &[u8]) -> Result<(String, Vec<Remark>), Cause> {
    let rest = bytes.get(HEADER_LENGTH..).ok_or(Cause::CutOff)?;
    let mut reader = Reader { rest, texts: Vec::new() };
    let nodes = reader.nodes()?;
    let (texts, remarks) = encoding::decode(&reader.texts);
    let texts = Vec::from_iter(texts.split('\0'));
    let text = |at: usize| texts.get(at).map_or("", |text| text.trim_end());

    let mut sgf = String::new();
    // `None` closes a variation.
    let mut unwritten = vec![Some((0, 0))];
    while let Some(next) = unwritten.pop() {
        let Some((at, ply)) = next else {
            sgf.push(')');
            continue;
        };
        let Node { point, is_marked, children } = &nodes[at];
        match ply {
            0 => sgf += "(;GM[4]SZ[15]RU[Renju]",
            _ => sgf.extend([if ply % 2 == 1 { "(;B[" } else { "(;W[" }, &letters(*point), "]"]),
        }
        if *is_marked {
            sgf += "HO[1]";
        }
        if !text(2 * at).is_empty() {
            sgf.extend([
                "C[",
                &escaped(text(2 * at).replace(END_OF_TITLE, "\n").replace("\r\n", "\n").trim()),
                "]",
            ]);
        }
        let mut name = "LB";
        for &child in children {
            let (point, label) = (nodes[child as usize].point, text(2 * child as usize + 1));
            if point != 0 && !label.is_empty() {
                sgf.extend([
                    std::mem::take(&mut name),
                    "[",
                    &letters(point),
                    ":",
                    &escaped(label),
                    "]",
                ]);
            }
        }
        unwritten.push(None);
        unwritten.extend(children.iter().rev().map(|&child| Some((child as usize, ply + 1))));
    }
    Ok((sgf, remarks))
}

/// The low half of the byte is the column from 1, and the high half the row from the top.
fn letters(point: u8) -> String {
    let indices = point.checked_sub(1).map(|point| [point % 16, point / 16]);
    indices.into_iter().flatten().map(|index| char::from(b'a' + index)).collect()
}

impl<'a> Reader<'a> {
    /// The root comes first.
    fn nodes(&mut self) -> Result<Vec<Node>, Cause> {
        let (mut nodes, mut parent, mut forks) = (vec![Node::default()], 0, Vec::new());
        if self.rest.first() == Some(&0) {
            self.node()?;
        } else {
            self.texts.extend([0, 0]);
        }
        while !self.rest.is_empty() {
            if nodes.len() == MOST_NODES {
                return Err(Cause::TooManyNodes);
            }
            let ([point, flags], at) = (self.node()?, nodes.len());
            nodes.push(Node { point, is_marked: flags & IS_MARKED != 0, children: Vec::new() });
            nodes[parent].children.push(at as u32);
            if flags & HAS_SIBLING != 0 {
                forks.push(parent);
            }
            parent = if flags & HAS_NO_CHILD == 0 { at } else { forks.pop().unwrap_or(0) };
        }
        if forks.is_empty() { Ok(nodes) } else { Err(Cause::CutOff) }
    }

    /// Returns the point and the flags.
    fn node(&mut self) -> Result<[u8; 2], Cause> {
        let node @ [_, flags] = self.pair()?;
        let [_, more_flags] = if flags & HAS_MORE_FLAGS != 0 { self.pair()? } else { [0, 0] };
        if flags & HAS_COMMENT != 0 {
            self.text(|byte| byte == 0)?;
        } else if flags & HAS_OLD_COMMENT != 0 {
            self.text(|byte| !byte.is_ascii())?;
        }
        self.texts.push(0);
        if more_flags & HAS_LABEL != 0 {
            self.text(|byte| byte == 0)?;
        }
        self.texts.push(0);
        Ok(node)
    }

    /// Text is padded to an even length.
    fn text(&mut self, is_end: fn(u8) -> bool) -> Result<(), Cause> {
        let length = self.rest.iter().position(|&byte| is_end(byte)).ok_or(Cause::CutOff)?;
        let text = self.take((length + 1).next_multiple_of(2))?;
        self.texts.extend(text[..length].iter().filter(|&&byte| byte != 0));
        Ok(())
    }

    fn pair(&mut self) -> Result<[u8; 2], Cause> {
        self.take(2).map(|pair| [pair[0], pair[1]])
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Cause> {
        self.rest.split_off(..length).ok_or(Cause::CutOff)
    }
}
