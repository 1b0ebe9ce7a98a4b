//! Makes text from files and users safe to show.

/// Spells out control characters, which a terminal would obey, as escapes such as `\u{1b}`.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_printable(c) {
            safe.push(c);
        } else {
            safe.extend(c.escape_default());
        }
    }
    safe
}

/// False for control codes, and for those that change the direction of text.
pub(crate) fn is_printable(c: char) -> bool {
    let is_direction_mark = matches!(c, '\u{061C}' | '\u{200E}' | '\u{200F}');
    let overrides_direction = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    !c.is_control() && !is_direction_mark && !overrides_direction
}

/// Like [`printable`], for a text of several lines. A tab becomes a space.
pub(crate) fn printable_lines(text: &str) -> String {
    text.replace('\t', " ").split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// The start of some input, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\u{9b}\n井"), "a\\u{1b}[2J\\u{9b}\\n井");
        assert_eq!(excerpt(&"é".repeat(30)), format!("{}...", "é".repeat(24)));
    }
}
