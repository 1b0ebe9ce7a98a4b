//! What the terminal says about itself, which decides every setting that is `auto`.

use super::{GlyphSet, Language, Settings, ThemeName};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    #[default]
    Sixteen,
    Indexed,
    Rgb,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Environment {
    pub no_color: bool,
    pub colours: Colours,
    pub prefers_chinese: bool,
    /// It can show neither block characters nor Chinese.
    pub is_ascii_only: bool,
}

impl Environment {
    /// `system_locale` is asked only if no variable names a language, and `console_colours` only if
    /// none names the terminal, as in a Windows console.
    pub fn new(
        variable: impl Fn(&str) -> Option<String>,
        system_locale: impl FnOnce() -> Option<String>,
        console_colours: impl FnOnce() -> u16,
    ) -> Self {
        let first = |names: &[&str]| {
            names
                .iter()
                .find_map(|name| variable(name).filter(|value| !value.is_empty()))
                .map(|value| value.to_lowercase())
        };
        let term = first(&["TERM"]).unwrap_or_default();
        let colours = match first(&["COLORTERM"]).as_deref() {
            Some("truecolor" | "24bit") => Colours::Rgb,
            _ if term.contains("256color") => Colours::Indexed,
            None if term.is_empty() && console_colours() > 256 => Colours::Rgb,
            _ => Colours::Sixteen,
        };
        let language =
            first(&["LC_ALL", "LC_MESSAGES", "LANG"]).or_else(system_locale).unwrap_or_default();
        let characters = first(&["LC_ALL", "LC_CTYPE", "LANG"]).unwrap_or_default();
        let encoding = characters.split_once('.').map(|(_, encoding)| encoding.replace('-', ""));
        Self {
            no_color: first(&["NO_COLOR"]).is_some(),
            colours,
            prefers_chinese: language.split(['_', '-', '.']).next() == Some("zh"),
            is_ascii_only: term == "linux"
                || encoding.is_some_and(|name| !name.starts_with("utf8")),
        }
    }

    pub fn shows_chinese(self, language: Language) -> bool {
        match language {
            Language::Auto => self.prefers_chinese && !self.is_ascii_only,
            chosen => chosen == Language::Chinese,
        }
    }

    pub fn draws_ascii(self, settings: &Settings) -> bool {
        settings.glyphs == GlyphSet::Ascii
            || settings.glyphs == GlyphSet::Auto && self.is_ascii_only
    }

    /// A theme that the player chose outranks `NO_COLOR`, as that convention asks.
    pub fn theme(self, settings: &Settings) -> ThemeName {
        if settings.theme == ThemeName::Auto && self.no_color {
            ThemeName::Mono
        } else {
            settings.theme
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `variables` are pairs such as `LANG=C`, apart by spaces.
    fn environment(variables: &str, system_locale: &str, console_colours: u16) -> Environment {
        let variable = |name: &str| {
            variables
                .split(' ')
                .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
                .map(String::from)
        };
        Environment::new(variable, || Some(system_locale.into()), || console_colours)
    }

    #[test]
    fn colours_follow_the_variables_and_without_them_the_console() {
        for (variables, console_colours, expected) in [
            ("", u16::MAX, Colours::Rgb),
            ("TERM= COLORTERM=", u16::MAX, Colours::Rgb),
            ("", 8, Colours::Sixteen),
            ("TERM=xterm", u16::MAX, Colours::Sixteen),
            ("TERM=xterm-256color", u16::MAX, Colours::Indexed),
            ("TERM=xterm COLORTERM=truecolor", 8, Colours::Rgb),
        ] {
            let colours = environment(variables, "en-US", console_colours).colours;
            assert_eq!(colours, expected, "{variables}");
        }
    }

    #[test]
    fn auto_follows_the_variables_in_order_and_then_the_system() {
        for (variables, system, chinese, ascii) in [
            ("LANG=zh_CN.UTF-8", "en-US", true, false),
            ("LANG=zh_CN.UTF-8 LC_MESSAGES=en_US.utf8", "zh-CN", false, false),
            ("LC_ALL=zh_TW.utf8 LC_MESSAGES=C", "en-US", true, false),
            ("LC_ALL= LANG=C", "zh-CN", false, false),
            ("", "zh-Hans-CN", true, false),
            ("LANG=zh_CN.GBK", "en-US", false, true),
            ("LANG=zh_CN.UTF-8 TERM=linux", "en-US", false, true),
            ("LANG=en_US.UTF-8 LC_CTYPE=de_DE.ISO-8859-15@euro", "en-US", false, true),
        ] {
            let environment = environment(variables, system, 8);
            let found = (
                environment.shows_chinese(Language::Auto),
                environment.draws_ascii(&Settings::default()),
            );
            assert_eq!(found, (chinese, ascii), "{variables}");
        }
    }
}
