//! What a node says besides its move. It is kept as SGF, so that what we do not understand is
//! written back as it came.

use std::iter::from_fn;
use std::sync::Arc;

use itertools::Itertools;

use crate::printable::printable_lines;

/// Each name stands once, and nothing stands between the values. Most nodes have none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(Option<Arc<str>>);

impl Properties {
    pub fn from_sgf(text: &str) -> Self {
        Self((!text.is_empty()).then(|| text.into()))
    }

    pub fn as_sgf(&self) -> &str {
        self.0.as_deref().unwrap_or_default()
    }

    /// The text of a property, with a line for each of its values. Empty if there is none.
    pub fn get(&self, wanted: &str) -> String {
        self.values(wanted).map(unescaped).join("\n")
    }

    /// With this text in place of the property's. An empty text removes it.
    pub fn with(&self, changed: &str, text: &str) -> Self {
        self.with_values(changed, (!text.is_empty()).then(|| escaped(text)))
    }

    /// The values of a property, with their escapes left in.
    pub fn values(&self, wanted: &str) -> impl Iterator<Item = &str> {
        self.iter().find(|&(name, _)| name == wanted).into_iter().flat_map(|(_, list)| values(list))
    }

    /// The values must be escaped. Without any, the property is removed.
    pub fn with_values(&self, changed: &str, values: impl IntoIterator<Item = String>) -> Self {
        let list = values.into_iter().map(|value| format!("[{value}]")).join("");
        let mut new = (!list.is_empty()).then(|| format!("{changed}{list}"));
        let mut sgf = String::new();
        for (name, list) in self.iter() {
            if name == changed {
                sgf.extend(new.take());
            } else {
                sgf.extend([name, list]);
            }
        }
        sgf.extend(new);
        Self::from_sgf(&sgf)
    }

    /// Each name with its list of values.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut rest = self.as_sgf();
        from_fn(move || {
            let (name, after_name) = rest.split_at(rest.find('[')?);
            let (list, after_list) = after_name.split_at(list_length(after_name)?);
            rest = after_list;
            Some((name, list))
        })
    }
}

/// The length of the value that `text` begins with, up to its `]`. `None` if that never comes.
pub fn value_length(text: &str) -> Option<usize> {
    brackets(text).find(|&(_, bracket)| bracket == b']').map(|(at, _)| at)
}

/// The square brackets that are not escaped, with their places.
pub fn brackets(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut is_escaped = false;
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let counts = !is_escaped && matches!(byte, b'[' | b']');
        is_escaped = byte == b'\\' && !is_escaped;
        counts
    })
}

/// The length of the list such as `[aa] [bb]` that `text` begins with. `None` if it is cut off.
pub fn list_length(text: &str) -> Option<usize> {
    let mut rest = text;
    while let Some(value) = rest.trim_start().strip_prefix('[') {
        rest = &value[value_length(value)? + 1..];
    }
    Some(text.len() - rest.len())
}

/// The values of a list, with their escapes left in.
pub fn values(mut list: &str) -> impl Iterator<Item = &str> {
    from_fn(move || {
        let inside = list.trim_start().strip_prefix('[')?;
        let (value, rest) = inside.split_at(value_length(inside)?);
        list = &rest[1..];
        Some(value)
    })
}

/// SGF's Text: `\` escapes a character, and before a line break it joins the two lines.
pub fn unescaped(value: &str) -> String {
    let mut text = value.replace("\r\n", "\n").replace("\n\r", "\n").replace('\r', "\n");
    let mut is_escaped = false;
    text.retain(|c| {
        let is_soft_break = is_escaped && c == '\n';
        is_escaped = c == '\\' && !is_escaped;
        !is_escaped && !is_soft_break
    });
    text
}

/// Control codes are spelled out, since a file may be printed to a terminal. SGF lets `[` stand,
/// but other programs would take text such as `\] B[` for the next property.
pub fn escaped(text: &str) -> String {
    printable_lines(text).replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[")
}
