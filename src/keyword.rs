//! Enums that are spelled as one fixed word in flags, files and JSON.

use strum::VariantArray;

/// An enum with one lower-case word for each variant. Deriving strum's `IntoStaticStr` and
/// `VariantArray` makes it one.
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

impl<T: VariantArray + Into<&'static str> + Copy + PartialEq> Keyword for T {
    const ALL: &'static [Self] = T::VARIANTS;

    fn word(self) -> &'static str {
        self.into()
    }
}
