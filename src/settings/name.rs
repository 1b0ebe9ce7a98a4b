//! A player's name.

use std::fmt;
use std::ops::Deref;

use arrayvec::ArrayString;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::printable::is_printable;

/// Always short, and safe to show. It is empty until the player gives one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Name(ArrayString<{ Name::MOST_CHARACTERS * size_of::<char>() }>);

impl Name {
    pub const MOST_CHARACTERS: usize = 32;

    /// Drops control codes and outer spaces, and cuts the rest to length.
    pub fn new(text: &str) -> Self {
        let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        let safe = spaced.filter(|&c| is_printable(c)).skip_while(|&c| c == ' ');
        let short: String = safe.take(Self::MOST_CHARACTERS).collect();
        let visible = if short.trim().width() == 0 { "" } else { short.trim_end() };
        Self(ArrayString::from(visible).unwrap_or_default())
    }

    /// In at most so many columns, with dots for what is left out.
    pub fn cut_to(self, columns: usize) -> Self {
        const DOTS: &str = "..";
        if self.width() <= columns {
            return self;
        }
        Self::new(&[self.unicode_truncate(columns.saturating_sub(DOTS.len())).0, DOTS].concat())
    }

    pub fn given(self) -> Option<Self> {
        (!self.is_empty()).then_some(self)
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_its_codes_and_its_excess_but_keeps_its_case() {
        assert_eq!(&*Name::new(" \u{202E}Ann\x1b[2J\tLee\u{200F}\n"), "Ann[2J Lee");
        assert_eq!(&*Name::new(&"😀".repeat(40)), "😀".repeat(32));
        assert_eq!(Name::new("\u{200B}").given(), None);
        assert_eq!(&*Name::new("欧阳小明").cut_to(7), "欧阳..");
    }
}
