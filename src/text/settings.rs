//! The settings screen.

use std::time::Duration;

use super::{CHINESE, ENGLISH, Text, clock_face, levels};
use crate::game::{Board, Rule};
use crate::settings::{
    Dimension, Field, FirstRow, GlyphSet, Language, Name, Opening, Opponent, PlainBoard, PlayAs,
    Preset, Settings, ThemeName,
};

pub struct SettingsText {
    pub title: &'static str,
    pub preview: &'static str,
    /// In place of `preview`, when the board does not fit whole.
    pub preview_part: &'static str,
    pub(super) row: fn(Field, &Settings) -> RowText,
    /// One number of a board.
    pub dimension: fn(Dimension, Board) -> RowText,
    about_board: fn(Board) -> &'static str,
    /// The value and the explanation of a row that the board leaves no choice in.
    fixed: fn(&str) -> String,
    ultimate_is_fixed: &'static str,
    has_no_openings: &'static str,
    pub from_next_game: &'static str,
}

/// What the screen says about one row, as it is set now.
pub struct RowText {
    pub label: &'static str,
    pub value: String,
    pub explanation: String,
}

impl Text {
    pub fn setting(&self, field: Field, settings: &Settings) -> RowText {
        let said = (self.settings.row)(field, settings);
        if !settings.is_fixed(field) {
            return said;
        }
        let value = (self.settings.fixed)(&said.value);
        RowText { value, explanation: self.why_fixed(field).into(), ..said }
    }

    pub fn why_fixed(&self, field: Field) -> &'static str {
        match field {
            Field::Opening => self.settings.has_no_openings,
            _ => self.settings.ultimate_is_fixed,
        }
    }

    /// What a preset board is like.
    pub fn about_preset(&self, preset: Preset) -> &'static str {
        (self.settings.about_board)(preset.board())
    }
}

/// Builds a [`RowText`].
struct Label(&'static str);

impl Label {
    fn value(self, value: impl ToString, explanation: &str) -> RowText {
        RowText { label: self.0, value: value.to_string(), explanation: explanation.into() }
    }

    /// For a setting whose values each have their own explanation.
    fn choice(self, (value, explanation): (&str, &str)) -> RowText {
        self.value(value, explanation)
    }
}

pub mod en {
    use super::*;
    use crate::text::names::en::{difficulty, rule};

    pub const TEXT: SettingsText = SettingsText {
        title: "Settings",
        preview: "Preview",
        preview_part: "Preview (part)",
        row,
        dimension,
        about_board,
        fixed: |value| format!("{value} (fixed)"),
        ultimate_is_fixed: "Ultimate has only one size, and only the normal rule.",
        has_no_openings: "Other openings are for boards with stones, where a line wins.",
        from_next_game: "A change applies from the next game.",
    };

    fn row(field: Field, settings: &Settings) -> RowText {
        let (board, game) = (settings.board, settings.picked());
        let seconds = |time: Duration| format!("{} s", time.as_secs_f64());
        let name = |name: Name| name.given().unwrap_or(Name::new("None"));
        let about_language = "The language of the screens. Commands and files stay the same.";
        match field {
            Field::Difficulty => Label("Difficulty")
                .value(difficulty(game.level), (levels::en::TEXT.style)(game.level, game.variant)),
            Field::Opponent => Label("Opponent").choice(match settings.opponent {
                Opponent::Computer => ("Computer", "The menu's first item plays the computer."),
                Opponent::Human => {
                    ("Human", "The menu's first item is for two people at one keyboard.")
                }
            }),
            Field::PlayAs => Label("Play as").choice(match game.play_as {
                PlayAs::X if game.opening == Opening::Swap2 => {
                    ("Opener", "You place three stones, and the computer picks a side.")
                }
                PlayAs::O if game.opening == Opening::Swap2 => {
                    ("Chooser", "The computer places three stones, and you pick a side.")
                }
                PlayAs::X if game.opening == Opening::Balanced => {
                    ("Black", "You have the black stones.")
                }
                PlayAs::O if game.opening == Opening::Balanced => {
                    ("White", "You have the white stones.")
                }
                PlayAs::X if board.has_stones() => ("Black", "You move first."),
                PlayAs::O if board.has_stones() => ("White", "The computer moves first."),
                PlayAs::X => ("X", "You move first."),
                PlayAs::O => ("O", "The computer moves first."),
                PlayAs::Alternate => {
                    ("Alternate", "You move first, and sides swap after each finished game.")
                }
                PlayAs::Watch => {
                    ("Watch", "The computer plays both sides. Such a game is not counted or saved.")
                }
            }),
            Field::Board => Label("Board").value((ENGLISH.game_name)(board), about_board(board)),
            Field::Name => Label("Name")
                .value(name(settings.name), "It stands in the score, the result and saved games."),
            Field::SecondName => Label("Second name").value(
                name(settings.second_name),
                "The other player's, when two share the keyboard.",
            ),
            Field::Rule => {
                Label("Rule").value(rule(game.variant.rule()), about_rule(game.variant.rule()))
            }
            Field::Opening => Label("Opening").choice(match game.opening {
                Opening::Free => {
                    ("Free", "An empty board favours Black. Balanced and Swap2 make it fair.")
                }
                Opening::Balanced => {
                    ("Balanced", "A few stones, new each game, give both sides an even chance.")
                }
                Opening::Swap2 => {
                    ("Swap2", "As in tournaments: one places stones, the other picks a side.")
                }
            }),
            Field::Clock => match game.clock {
                None => Label("Clock").value("Off", "Take as long as you like."),
                Some(control) => {
                    let each = format!("{} each", clock_face(control.base));
                    let added = match control.increment {
                        Duration::ZERO => String::new(),
                        increment => format!(", and {} more for each move", seconds(increment)),
                    };
                    Label("Clock")
                        .value(control, &format!("{each}{added}. Whoever runs out loses."))
                }
            },
            Field::Relay => {
                Label("Relay").value(settings.relay, "Where you meet a friend on another network.")
            }
            Field::ThinkTime => Label("Think time").value(
                seconds(settings.think_time),
                "The most time that the perfect player takes for a move.",
            ),
            Field::Threads => Label("Threads").value(
                settings.threads.map_or("Auto".into(), |count| count.to_string()),
                "For the perfect player and the coach. Auto is one for each core.",
            ),
            Field::MoveDelay => Label("Move delay").value(
                seconds(settings.move_delay),
                "The least time before the computer's mark appears.",
            ),
            Field::Mouse => Label("Mouse").choice(match settings.mouse {
                true => ("On", "Point and click to play."),
                false => ("Off", "The mouse selects text, as usual in your terminal."),
            }),
            Field::Numpad => Label("Numpad").choice(match settings.numpad {
                true => ("On", "7 is top left, as on a numeric keypad."),
                false => ("Off", "1 is top left, as on a phone."),
            }),
            Field::Language => Label("Language").choice(match settings.language {
                Language::Auto => ("Auto", "Follows your system's language: English or Chinese."),
                Language::English => ("English", about_language),
                Language::Chinese => ("Chinese", about_language),
            }),
            Field::Theme => Label("Theme").choice(match settings.theme {
                ThemeName::Auto => ("Auto", "Your terminal's own colours."),
                ThemeName::Dark => ("Dark", "Soft colours on a dark background."),
                ThemeName::Light => ("Light", "Deep colours on a white background."),
                ThemeName::HighContrast => {
                    ("High contrast", "The brightest colours on black, and no greys.")
                }
                ThemeName::ColorBlind => {
                    ("Colour-blind", "Orange and blue, never red against green.")
                }
                ThemeName::Mono => ("Mono", "No colours at all."),
            }),
            Field::Glyphs => Label("Glyphs").choice(match settings.glyphs {
                GlyphSet::Auto => ("Auto", "Lines and blocks, where the terminal has them."),
                GlyphSet::Unicode => ("Unicode", "Always draws with lines and blocks."),
                GlyphSet::Ascii => {
                    ("ASCII", "Draws with ASCII alone. Choose it if borders look broken.")
                }
            }),
            Field::FirstRow => Label("First row").choice(match settings.first_row {
                FirstRow::Auto => {
                    ("Auto", "Row 1 is at the bottom in gomoku, and otherwise at the top.")
                }
                FirstRow::Top => ("Top", "Rows count from the top, so a1 is top left."),
                FirstRow::Bottom => ("Bottom", "Rows count from the bottom, so a1 is bottom left."),
            }),
            Field::Animation => Label("Animation").choice(match settings.animation {
                true => ("On", "Marks draw themselves, and the winning line is struck through."),
                false => ("Off", "Marks and the winning line appear at once."),
            }),
            Field::Warnings => Label("Warnings").choice(match settings.warnings {
                true => ("On", "Beyond 3x3, you are told what the last move threatens."),
                false => ("Off", "Threats are left for you to spot."),
            }),
            Field::PlainBoard => Label("Plain board").choice(match settings.plain_board {
                PlainBoard::Auto => ("Auto", "Plain mode draws boards up to 7x7 once a turn."),
                PlainBoard::On => ("On", "Plain mode draws the board once a turn."),
                PlainBoard::Off => ("Off", "Plain mode draws the board only when you type board."),
            }),
        }
    }

    fn dimension(dimension: Dimension, board: Board) -> RowText {
        let (label, explanation) = match dimension {
            Dimension::Columns => ("Columns", "The board's width, from 3 to 20."),
            Dimension::Rows => ("Rows", "The board's height, from 3 to 20."),
            Dimension::LineLength => {
                ("In a row", "How many marks make a line, from 3 to the longer side.")
            }
        };
        Label(label).value(dimension.of(board), explanation)
    }

    fn about_board(board: Board) -> &'static str {
        match Preset::of(board) {
            Some(Preset::Classic) => "Tic-tac-toe as everyone knows it. Best play is a draw.",
            Some(Preset::Wide) => "One more column, and X can force a win.",
            Some(Preset::FourByFour) => "Easy to draw, and hard to win.",
            Some(Preset::FiveByFive) => "A draw with best play, but full of traps.",
            Some(Preset::SixBySix) => "Room to attack, and X can force a win.",
            Some(Preset::SmallGomoku) => "Gomoku on a tight board, for a quick game.",
            Some(Preset::Gomoku) => "Five in a row on the tournament board. Deep and sharp.",
            Some(Preset::Ultimate) => {
                "Nine boards in one: your move picks where the other must play."
            }
            None => "A size of your own.",
        }
    }

    fn about_rule(rule: Rule) -> &'static str {
        match rule {
            Rule::Normal => "A line wins, and so does a longer one.",
            Rule::Exact => "Only a line of exactly the right length wins.",
            Rule::Misere => "Whoever makes a line loses.",
            Rule::Renju => {
                "Black may not make two threes, two fours or six. That narrows its lead."
            }
        }
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{difficulty, rule};

    pub const TEXT: SettingsText = SettingsText {
        title: "设置",
        preview: "预览",
        preview_part: "预览（局部）",
        row,
        dimension,
        about_board,
        fixed: |value| format!("{value}（固定）"),
        ultimate_is_fixed: "终极井字棋只有一种大小，也只用常规规则。",
        has_no_openings: "其他开局只用于连线获胜的五子棋类棋盘。",
        from_next_game: "更改从下一局起生效。",
    };

    fn row(field: Field, settings: &Settings) -> RowText {
        let (board, game) = (settings.board, settings.picked());
        let seconds = |time: Duration| format!("{} 秒", time.as_secs_f64());
        let name = |name: Name| name.given().unwrap_or(Name::new("未设置"));
        let about_language = "界面的语言。命令和文件格式不受影响。";
        match field {
            Field::Difficulty => Label("难度")
                .value(difficulty(game.level), (levels::zh::TEXT.style)(game.level, game.variant)),
            Field::Opponent => Label("对手").choice(match settings.opponent {
                Opponent::Computer => ("电脑", "菜单的第一项是与电脑对弈。"),
                Opponent::Human => ("真人", "菜单的第一项是两人共用一个键盘对弈。"),
            }),
            Field::PlayAs => Label("执子").choice(match game.play_as {
                PlayAs::X if game.opening == Opening::Swap2 => {
                    ("摆子", "你先摆三子，由电脑选择黑白。")
                }
                PlayAs::O if game.opening == Opening::Swap2 => {
                    ("选色", "电脑先摆三子，由你选择黑白。")
                }
                PlayAs::X if game.opening == Opening::Balanced => ("执黑", "你下黑子。"),
                PlayAs::O if game.opening == Opening::Balanced => ("执白", "你下白子。"),
                PlayAs::X if board.has_stones() => ("执黑", "你先下。"),
                PlayAs::O if board.has_stones() => ("执白", "电脑先下。"),
                PlayAs::X => ("X（先手）", "你先下。"),
                PlayAs::O => ("O（后手）", "电脑先下。"),
                PlayAs::Alternate => ("轮流先手", "第一局你先下，之后每下完一局交换先后。"),
                PlayAs::Watch => ("观战", "电脑自己与自己对弈，不计战绩，也不保存。"),
            }),
            Field::Board => Label("棋盘").value((CHINESE.game_name)(board), about_board(board)),
            Field::Name => {
                Label("名字").value(name(settings.name), "显示在比分、结果和保存的棋谱中。")
            }
            Field::SecondName => Label("对方名字")
                .value(name(settings.second_name), "两人共用一个键盘时，另一位的名字。"),
            Field::Rule => {
                Label("规则").value(rule(game.variant.rule()), about_rule(game.variant.rule()))
            }
            Field::Opening => Label("开局").choice(match game.opening {
                Opening::Free => ("自由", "从空棋盘开始，黑方占优。选平衡或 Swap2 更公平。"),
                Opening::Balanced => ("平衡", "每局先摆好几颗不同的棋子，双方机会均等。"),
                Opening::Swap2 => ("Swap2", "比赛用的开局：一方摆子，另一方选择黑白。"),
            }),
            Field::Clock => match game.clock {
                None => Label("计时").value("关", "不限时间。"),
                Some(control) => {
                    let each = format!("每方 {}", clock_face(control.base));
                    let added = match control.increment {
                        Duration::ZERO => String::new(),
                        increment => format!("，每手加 {}", seconds(increment)),
                    };
                    Label("计时").value(control, &format!("{each}{added}，超时判负。"))
                }
            },
            Field::Relay => Label("中继").value(settings.relay, "与不在同一网络的朋友会合的地方。"),
            Field::ThinkTime => Label("思考时间")
                .value(seconds(settings.think_time), "完美难度每一手最多思考多久。"),
            Field::Threads => Label("线程").value(
                settings.threads.map_or("自动".into(), |count| count.to_string()),
                "完美难度和教练思考时用几个线程。自动为每个核心一个。",
            ),
            Field::MoveDelay => Label("落子延迟")
                .value(seconds(settings.move_delay), "电脑至少等这么久再落子，方便看清。"),
            Field::Mouse => Label("鼠标").choice(match settings.mouse {
                true => ("开", "可以用鼠标点击落子。"),
                false => ("关", "鼠标留给终端，用来选取文字。"),
            }),
            Field::Numpad => Label("小键盘").choice(match settings.numpad {
                true => ("开", "7 在左上角，与小键盘一致。"),
                false => ("关", "1 在左上角，与手机拨号盘一致。"),
            }),
            Field::Language => Label("语言/Lang").choice(match settings.language {
                Language::Auto => ("自动", "跟随系统的语言设置。"),
                Language::English => ("English", about_language),
                Language::Chinese => ("简体中文", about_language),
            }),
            Field::Theme => Label("主题").choice(match settings.theme {
                ThemeName::Auto => ("自动", "沿用终端自己的配色。"),
                ThemeName::Dark => ("深色", "深色背景，色彩柔和。"),
                ThemeName::Light => ("浅色", "白色背景，深色文字。"),
                ThemeName::HighContrast => ("高对比度", "纯黑背景，色彩最亮，不用灰色。"),
                ThemeName::ColorBlind => ("色盲友好", "用橙色和蓝色区分，不靠红绿。"),
                ThemeName::Mono => ("单色", "不用任何颜色。"),
            }),
            Field::Glyphs => Label("图形字符").choice(match settings.glyphs {
                GlyphSet::Auto => ("自动", "终端支持时使用线条和方块字符。"),
                GlyphSet::Unicode => ("Unicode", "总是使用线条和方块字符。"),
                GlyphSet::Ascii => ("ASCII", "只用 ASCII 画棋盘。边框错位时请选这一项。"),
            }),
            Field::FirstRow => Label("第一行").choice(match settings.first_row {
                FirstRow::Auto => ("自动", "五子棋的行号从下往上数，其他棋盘从上往下数。"),
                FirstRow::Top => ("在上", "行号从上往下数，a1 在左上角。"),
                FirstRow::Bottom => ("在下", "行号从下往上数，a1 在左下角。"),
            }),
            Field::Animation => Label("动画").choice(match settings.animation {
                true => ("开", "落子和获胜的连线会逐笔画出。"),
                false => ("关", "棋子和获胜的连线立即显示。"),
            }),
            Field::Warnings => Label("威胁提醒").choice(match settings.warnings {
                true => ("开", "在 3x3 以外的棋盘上，提示上一手的威胁。"),
                false => ("关", "不提示威胁，由你自己发现。"),
            }),
            Field::PlainBoard => Label("纯文本棋盘").choice(match settings.plain_board {
                PlainBoard::Auto => ("自动", "纯文本模式下，7x7 以内的棋盘每回合显示一次。"),
                PlainBoard::On => ("开", "纯文本模式下，每回合显示一次棋盘。"),
                PlainBoard::Off => ("关", "纯文本模式下，输入「棋盘」时才显示棋盘。"),
            }),
        }
    }

    fn dimension(dimension: Dimension, board: Board) -> RowText {
        let (label, explanation) = match dimension {
            Dimension::Columns => ("列数", "棋盘的宽度，3 到 20。"),
            Dimension::Rows => ("行数", "棋盘的高度，3 到 20。"),
            Dimension::LineLength => ("连子数", "几子算连成一线，3 到较长的边长。"),
        };
        Label(label).value(dimension.of(board), explanation)
    }

    fn about_board(board: Board) -> &'static str {
        match Preset::of(board) {
            Some(Preset::Classic) => "人人都会的井字棋，双方不出错就是和棋。",
            Some(Preset::Wide) => "只多一列，先手就能必胜。你找得到吗？",
            Some(Preset::FourByFour) => "守和容易，取胜很难。",
            Some(Preset::FiveByFive) => "理论上是和棋，但处处是陷阱。",
            Some(Preset::SixBySix) => "进攻空间更大，先手必胜。",
            Some(Preset::SmallGomoku) => "小棋盘五子棋，很快就能下完一局。",
            Some(Preset::Gomoku) => "比赛用的十五路五子棋，无禁手。",
            Some(Preset::Ultimate) => "九个小棋盘合成一局，你的落点决定对手在哪一盘下。",
            None => "自定义棋盘。",
        }
    }

    fn about_rule(rule: Rule) -> &'static str {
        match rule {
            Rule::Normal => "连成一线即胜，长连也算。",
            Rule::Exact => "子数恰好才算胜，长连不算。",
            Rule::Misere => "谁先连成一线谁输。",
            Rule::Renju => "黑方有三三、四四和长连禁手，先手优势因此变小。",
        }
    }
}
