//! Breaks text into lines by display width. `Paragraph::wrap` overruns on wide characters.

use ratatui::style::Style;
use ratatui::text::Line;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator};

pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, wrapping(width));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

pub fn wrapping(width: u16) -> Options<'static> {
    Options::new(width.max(2).into()).word_separator(WordSeparator::Custom(words))
}

/// Chinese has no spaces to break at. textwrap's own answer to that builds twenty more crates.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    // textwrap splits at hyphens itself, and knows to leave `--flag` whole.
    let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end);
    let ends = ends.filter(|&end| end == line.len() || !line[..end].ends_with('-'));
    Box::new(ends.scan(0, |start, end| Some(Word::from(&line[std::mem::replace(start, end)..end]))))
}

pub fn wrap_centred(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    wrap(text, width, style).into_iter().map(Line::centered).collect()
}
