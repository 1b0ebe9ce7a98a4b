//! The settings screen.

use super::levels;
use crate::app::{Row, Section};
use crate::game::{Board, Rule};
use crate::settings::{
    Field, FirstRow, GlyphSet, Language, Opponent, PlayAs, Preset, Settings, ThemeName,
};

pub struct SettingsText {
    pub title: &'static str,
    pub preview: &'static str,
    /// In place of `preview`, when the board does not fit whole.
    pub preview_part: &'static str,
    pub heading: fn(Section) -> &'static str,
    pub label: fn(Row) -> &'static str,
    pub value: fn(Row, &Settings) -> String,
    pub explanation: fn(Row, &Settings) -> String,
    /// The value and the explanation of a row that the board leaves no choice in.
    pub fixed: fn(&str) -> String,
    pub why_fixed: &'static str,
    pub from_next_game: &'static str,
}

pub mod en {
    use super::*;
    use crate::text::names::en::{difficulty, rule};

    pub const TEXT: SettingsText = SettingsText {
        title: "Settings",
        preview: "Preview",
        preview_part: "Preview (part)",
        heading: |section| match section {
            Section::Game => "Game",
            Section::Controls => "Pace and controls",
            Section::Display => "Display",
        },
        label: setting_label,
        value: setting_value,
        explanation: setting_explanation,
        fixed: |value| format!("{value} (fixed)"),
        why_fixed: "Ultimate has only one size, and only the normal rule.",
        from_next_game: "A change applies from the next game.",
    };

    fn setting_label(row: Row) -> &'static str {
        match row {
            Row::Field(Field::Difficulty) => "Difficulty",
            Row::Field(Field::Opponent) => "Opponent",
            Row::Field(Field::PlayAs) => "Play as",
            Row::Field(Field::Board) => "Board",
            Row::Columns => "  Columns",
            Row::Rows => "  Rows",
            Row::LineLength => "  In a row",
            Row::Field(Field::Rule) => "Rule",
            Row::Field(Field::ThinkTime) => "Think time",
            Row::Field(Field::MoveDelay) => "Move delay",
            Row::Field(Field::Mouse) => "Mouse",
            Row::Field(Field::Numpad) => "Numpad",
            Row::Field(Field::Language) => "Language",
            Row::Field(Field::Theme) => "Theme",
            Row::Field(Field::Glyphs) => "Glyphs",
            Row::Field(Field::FirstRow) => "First row",
            Row::Field(Field::Animation) => "Animation",
            Row::Field(Field::Warnings) => "Warnings",
        }
    }

    fn setting_value(row: Row, settings: &Settings) -> String {
        let switch = |on| if on { "On" } else { "Off" };
        match row {
            Row::Field(Field::Difficulty) => difficulty(settings.difficulty),
            Row::Field(Field::Opponent) => match settings.opponent {
                Opponent::Computer => "Computer",
                Opponent::Human => "Human",
            },
            Row::Field(Field::PlayAs) => match settings.play_as {
                PlayAs::X => "X",
                PlayAs::O => "O",
                PlayAs::Alternate => "Alternate",
                PlayAs::Watch => "Watch",
            },
            Row::Field(Field::Board) => match settings.board {
                Board::CLASSIC => "Classic 3x3x3",
                Board::GOMOKU => "Gomoku 15x15x5",
                Board::ULTIMATE => "Ultimate",
                board => return board.to_string(),
            },
            Row::Columns => return settings.board.cols().to_string(),
            Row::Rows => return settings.board.rows().to_string(),
            Row::LineLength => return settings.board.k().to_string(),
            Row::Field(Field::Rule) => rule(settings.rule),
            Row::Field(Field::ThinkTime) => {
                return format!("{} s", settings.think_time.as_secs_f64());
            }
            Row::Field(Field::MoveDelay) => {
                return format!("{} s", settings.move_delay.as_secs_f64());
            }
            Row::Field(Field::Mouse) => switch(settings.mouse),
            Row::Field(Field::Numpad) => switch(settings.numpad),
            Row::Field(Field::Language) => match settings.language {
                Language::Auto => "Auto",
                Language::English => "English",
                Language::Chinese => "Chinese",
            },
            Row::Field(Field::Theme) => match settings.theme {
                ThemeName::Auto => "Auto",
                ThemeName::Dark => "Dark",
                ThemeName::Light => "Light",
                ThemeName::HighContrast => "High contrast",
                ThemeName::ColorBlind => "Colour-blind",
                ThemeName::Mono => "Mono",
            },
            Row::Field(Field::Glyphs) => match settings.glyphs {
                GlyphSet::Auto => "Auto",
                GlyphSet::Unicode => "Unicode",
                GlyphSet::Ascii => "ASCII",
            },
            Row::Field(Field::FirstRow) => match settings.first_row {
                FirstRow::Top => "Top",
                FirstRow::Bottom => "Bottom",
            },
            Row::Field(Field::Animation) => switch(settings.animation),
            Row::Field(Field::Warnings) => switch(settings.warnings),
        }
        .into()
    }

    fn setting_explanation(row: Row, settings: &Settings) -> String {
        match row {
            Row::Field(Field::Difficulty) => {
                (levels::en::TEXT.style)(settings.difficulty, settings.variant())
            }
            Row::Field(Field::Opponent) => match settings.opponent {
                Opponent::Computer => "Play starts a game against the computer.",
                Opponent::Human => "Play starts a game for two people at one keyboard.",
            },
            Row::Field(Field::PlayAs) => match settings.play_as {
                PlayAs::X => "You move first.",
                PlayAs::O => "The computer moves first.",
                PlayAs::Alternate => "You start as X, and swap after each finished game.",
                PlayAs::Watch => {
                    "The computer plays both sides. Such a game is not counted or saved."
                }
            },
            Row::Field(Field::Board) => match Preset::of(settings.board) {
                Some(Preset::Classic) => "Tic-tac-toe as everyone knows it. Best play is a draw.",
                Some(Preset::Wide) => "One more column, and X can force a win. Can you find it?",
                Some(Preset::FiveByFive) => {
                    "Four in a row. A draw with best play, but full of traps."
                }
                Some(Preset::SixBySix) => "Four in a row with room to attack. X can force a win.",
                Some(Preset::SmallGomoku) => "Five in a row on a tight board, for a quick game.",
                Some(Preset::Gomoku) => "Five in a row on the tournament board. Deep and sharp.",
                Some(Preset::Ultimate) => {
                    "Nine boards in one: your move picks where the other must play."
                }
                None => "A size of your own. Left and right go back to the presets.",
            },
            Row::Columns => "The board's width, from 3 to 20.",
            Row::Rows => "The board's height, from 3 to 20.",
            Row::LineLength => "How many marks make a line, from 3 to the longer side.",
            Row::Field(Field::Rule) => match settings.rule {
                Rule::Normal => "A line wins, and so does a longer one.",
                Rule::Exact => "Only a line of exactly the right length wins.",
                Rule::Misere => "Whoever makes a line loses.",
            },
            Row::Field(Field::ThinkTime) => {
                "The most time that the perfect player takes for a move."
            }
            Row::Field(Field::MoveDelay) => "The least time before the computer's mark appears.",
            Row::Field(Field::Mouse) if settings.mouse => "Point and click to play.",
            Row::Field(Field::Mouse) => "The mouse selects text, as usual in your terminal.",
            Row::Field(Field::Numpad) if settings.numpad => {
                "7 is top left, as on a numeric keypad."
            }
            Row::Field(Field::Numpad) => "1 is top left, as on a phone.",
            Row::Field(Field::Language) if settings.language == Language::Auto => {
                "Follows your system's language: English or Chinese."
            }
            Row::Field(Field::Language) => {
                "The language of the screens. Commands and files stay the same."
            }
            Row::Field(Field::Theme) => match settings.theme {
                ThemeName::Auto => "Your terminal's own colours.",
                ThemeName::Dark => "Soft colours on a dark background.",
                ThemeName::Light => "Deep colours on a white background.",
                ThemeName::HighContrast => "The brightest colours on black, and no greys.",
                ThemeName::ColorBlind => "Orange and blue, never red against green.",
                ThemeName::Mono => "No colours at all.",
            },
            Row::Field(Field::Glyphs) => match settings.glyphs {
                GlyphSet::Auto => "Lines and blocks, where the terminal has them.",
                GlyphSet::Unicode => "Always draws with lines and blocks.",
                GlyphSet::Ascii => "Draws with ASCII alone. Choose it if borders look broken.",
            },
            Row::Field(Field::FirstRow) => match settings.first_row {
                FirstRow::Top => "Rows count from the top, so a1 is top left.",
                FirstRow::Bottom => {
                    "Rows count from the bottom, as in gomoku, so a1 is bottom left."
                }
            },
            Row::Field(Field::Animation) if settings.animation => {
                "Marks draw themselves, and the winning line is struck through."
            }
            Row::Field(Field::Animation) => "Marks and the winning line appear at once.",
            Row::Field(Field::Warnings) if settings.warnings => {
                "Beyond 3x3, you are told what the last move threatens."
            }
            Row::Field(Field::Warnings) => "Threats are left for you to spot.",
        }
        .into()
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{difficulty, rule};

    pub const TEXT: SettingsText = SettingsText {
        title: "设置",
        preview: "预览",
        preview_part: "预览（局部）",
        heading: |section| match section {
            Section::Game => "对局",
            Section::Controls => "节奏与操作",
            Section::Display => "显示",
        },
        label: setting_label,
        value: setting_value,
        explanation: setting_explanation,
        fixed: |value| format!("{value}（固定）"),
        why_fixed: "终极井字棋只有一种大小，也只用常规规则。",
        from_next_game: "更改从下一局起生效。",
    };

    fn setting_label(row: Row) -> &'static str {
        match row {
            Row::Field(Field::Difficulty) => "难度",
            Row::Field(Field::Opponent) => "对手",
            Row::Field(Field::PlayAs) => "执子",
            Row::Field(Field::Board) => "棋盘",
            Row::Columns => "  列数",
            Row::Rows => "  行数",
            Row::LineLength => "  连子数",
            Row::Field(Field::Rule) => "规则",
            Row::Field(Field::ThinkTime) => "思考时间",
            Row::Field(Field::MoveDelay) => "落子延迟",
            Row::Field(Field::Mouse) => "鼠标",
            Row::Field(Field::Numpad) => "小键盘",
            Row::Field(Field::Language) => "语言/Lang",
            Row::Field(Field::Theme) => "主题",
            Row::Field(Field::Glyphs) => "图形字符",
            Row::Field(Field::FirstRow) => "第一行",
            Row::Field(Field::Animation) => "动画",
            Row::Field(Field::Warnings) => "威胁提醒",
        }
    }

    fn setting_value(row: Row, settings: &Settings) -> String {
        let switch = |on| if on { "开" } else { "关" };
        match row {
            Row::Field(Field::Difficulty) => difficulty(settings.difficulty),
            Row::Field(Field::Opponent) => match settings.opponent {
                Opponent::Computer => "电脑",
                Opponent::Human => "真人",
            },
            Row::Field(Field::PlayAs) => match settings.play_as {
                PlayAs::X => "X（先手）",
                PlayAs::O => "O（后手）",
                PlayAs::Alternate => "轮流先手",
                PlayAs::Watch => "观战",
            },
            Row::Field(Field::Board) => match settings.board {
                Board::CLASSIC => "井字棋 3x3x3",
                Board::GOMOKU => "五子棋 15x15x5",
                Board::ULTIMATE => "终极井字棋",
                board => return board.to_string(),
            },
            Row::Columns => return settings.board.cols().to_string(),
            Row::Rows => return settings.board.rows().to_string(),
            Row::LineLength => return settings.board.k().to_string(),
            Row::Field(Field::Rule) => rule(settings.rule),
            Row::Field(Field::ThinkTime) => {
                return format!("{} 秒", settings.think_time.as_secs_f64());
            }
            Row::Field(Field::MoveDelay) => {
                return format!("{} 秒", settings.move_delay.as_secs_f64());
            }
            Row::Field(Field::Mouse) => switch(settings.mouse),
            Row::Field(Field::Numpad) => switch(settings.numpad),
            Row::Field(Field::Language) => match settings.language {
                Language::Auto => "自动",
                Language::English => "English",
                Language::Chinese => "简体中文",
            },
            Row::Field(Field::Theme) => match settings.theme {
                ThemeName::Auto => "自动",
                ThemeName::Dark => "深色",
                ThemeName::Light => "浅色",
                ThemeName::HighContrast => "高对比度",
                ThemeName::ColorBlind => "色盲友好",
                ThemeName::Mono => "单色",
            },
            Row::Field(Field::Glyphs) => match settings.glyphs {
                GlyphSet::Auto => "自动",
                GlyphSet::Unicode => "Unicode",
                GlyphSet::Ascii => "ASCII",
            },
            Row::Field(Field::FirstRow) => match settings.first_row {
                FirstRow::Top => "在上",
                FirstRow::Bottom => "在下",
            },
            Row::Field(Field::Animation) => switch(settings.animation),
            Row::Field(Field::Warnings) => switch(settings.warnings),
        }
        .into()
    }

    fn setting_explanation(row: Row, settings: &Settings) -> String {
        match row {
            Row::Field(Field::Difficulty) => {
                (levels::zh::TEXT.style)(settings.difficulty, settings.variant())
            }
            Row::Field(Field::Opponent) => match settings.opponent {
                Opponent::Computer => "选「开始游戏」时与电脑对弈。",
                Opponent::Human => "选「开始游戏」时两人共用一个键盘对弈。",
            },
            Row::Field(Field::PlayAs) => match settings.play_as {
                PlayAs::X => "你先下。",
                PlayAs::O => "电脑先下。",
                PlayAs::Alternate => "第一局你先下，之后每下完一局交换先后。",
                PlayAs::Watch => "电脑自己与自己对弈，不计战绩，也不保存。",
            },
            Row::Field(Field::Board) => match Preset::of(settings.board) {
                Some(Preset::Classic) => "人人都会的井字棋，双方不出错就是平局。",
                Some(Preset::Wide) => "只多一列，先手就能必胜。你找得到吗？",
                Some(Preset::FiveByFive) => "四子连线。理论上是平局，但处处是陷阱。",
                Some(Preset::SixBySix) => "四子连线，进攻空间更大，先手必胜。",
                Some(Preset::SmallGomoku) => "小棋盘五子棋，很快就能下完一局。",
                Some(Preset::Gomoku) => "比赛用的十五路五子棋，无禁手。",
                Some(Preset::Ultimate) => "九个小棋盘合成一局，你的落点决定对手在哪一盘下。",
                None => "自定义棋盘。按左右键可回到预设。",
            },
            Row::Columns => "棋盘的宽度，3 到 20。",
            Row::Rows => "棋盘的高度，3 到 20。",
            Row::LineLength => "几子算连成一线：至少 3，至多为较长的一边。",
            Row::Field(Field::Rule) => match settings.rule {
                Rule::Normal => "连成一线即胜，长连也算。",
                Rule::Exact => "子数恰好才算胜，长连不算。",
                Rule::Misere => "谁先连成一线谁输。",
            },
            Row::Field(Field::ThinkTime) => "完美难度每一手最多思考多久。",
            Row::Field(Field::MoveDelay) => "电脑至少等这么久再落子，方便看清。",
            Row::Field(Field::Mouse) if settings.mouse => "可以用鼠标点击落子。",
            Row::Field(Field::Mouse) => "鼠标留给终端，用来选取文字。",
            Row::Field(Field::Numpad) if settings.numpad => "7 在左上角，与小键盘一致。",
            Row::Field(Field::Numpad) => "1 在左上角，与手机拨号盘一致。",
            Row::Field(Field::Language) if settings.language == Language::Auto => {
                "跟随系统的语言设置。"
            }
            Row::Field(Field::Language) => "界面的语言。命令和文件格式不受影响。",
            Row::Field(Field::Theme) => match settings.theme {
                ThemeName::Auto => "沿用终端自己的配色。",
                ThemeName::Dark => "深色背景，色彩柔和。",
                ThemeName::Light => "白色背景，深色文字。",
                ThemeName::HighContrast => "纯黑背景，色彩最亮，不用灰色。",
                ThemeName::ColorBlind => "用橙色和蓝色区分，不靠红绿。",
                ThemeName::Mono => "不用任何颜色。",
            },
            Row::Field(Field::Glyphs) => match settings.glyphs {
                GlyphSet::Auto => "终端支持时使用线条和方块字符。",
                GlyphSet::Unicode => "总是使用线条和方块字符。",
                GlyphSet::Ascii => "只用 ASCII 画棋盘。边框错位时请选这一项。",
            },
            Row::Field(Field::FirstRow) => match settings.first_row {
                FirstRow::Top => "行号从上往下数，a1 在左上角。",
                FirstRow::Bottom => "按五子棋的习惯从下往上数，a1 在左下角。",
            },
            Row::Field(Field::Animation) if settings.animation => "落子和获胜的连线会逐笔画出。",
            Row::Field(Field::Animation) => "棋子和获胜的连线立即显示。",
            Row::Field(Field::Warnings) if settings.warnings => {
                "在 3x3 以外的棋盘上，提示上一手的威胁。"
            }
            Row::Field(Field::Warnings) => "不提示威胁，由你自己发现。",
        }
        .into()
    }
}
