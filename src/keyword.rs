//! Enums that are spelled as one fixed word in flags, files and JSON.

/// An enum with one lower-case word for each variant.
pub(crate) trait Keyword: Copy + PartialEq + 'static {
    /// Every variant, in the order in which lists show them.
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    /// Ignores letter case.
    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.word().eq_ignore_ascii_case(word))
    }

    fn words() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.word()).collect()
    }
}

/// Implements [`Keyword`] from one list, so that a variant cannot be missing from `ALL`.
macro_rules! keywords {
    ($type:ident { $($variant:ident => $word:literal),+ $(,)? }) => {
        impl $crate::keyword::Keyword for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }
    };
}

pub(crate) use keywords;
