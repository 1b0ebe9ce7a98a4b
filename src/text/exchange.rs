//! Games on their way in and out.

use crate::app::Obstacle;
use crate::exchange::{Cause, Flaw, MOST_MEGABYTES, MOST_NODES, ReadError, Remark};
use crate::game::Rule;
use crate::game::{IllegalMove, Mark, PositionError};
use crate::settings::FirstRow;

pub struct ExchangeText {
    /// Takes the board's name.
    pub opened: fn(&str) -> String,
    pub remark: fn(Remark) -> String,
    /// Takes the problem.
    pub not_opened: fn(&str) -> String,
    pub problem: fn(&ReadError) -> String,
    pub export: &'static str,
    pub copied: &'static str,
    /// Takes the path.
    pub saved: fn(&str) -> String,
    /// Takes the name of the file that is in the way.
    pub in_the_way: fn(&str, Obstacle) -> String,
}

pub mod en {
    use super::*;
    use crate::text::names::en::count;

    pub const TEXT: ExchangeText = ExchangeText {
        opened: |board| format!("Opened: {board}."),
        remark: |remark| match remark {
            Remark::LeftOut(moves) => {
                format!("Left out: {} after the game's end.", count(moves, "move"))
            }
            Remark::FirstOf(games) => {
                format!("Of {games} games this is the first: --game picks another.")
            }
            Remark::AfterTheResult => "Left out: the moves after the result.".into(),
            Remark::Unplayable(lines) => {
                format!(
                    "Kept but not shown: {} with an illegal move or late set-up stones.",
                    count(lines, "variation")
                )
            }
            Remark::Go => "This looks like Go, but captures are not considered.".into(),
            Remark::MenuRule => "It states no rule, so the menu's applies.".into(),
            Remark::UnknownRule => "Its rule is unknown, so the normal one applies.".into(),
            Remark::StoppedAt(line) => {
                format!("Line {line} is no move, so those after it are left out.")
            }
            Remark::CutOff(line) => format!("Line {line} is cut off, and is left out."),
            Remark::IllegalLastMove(line) => {
                format!("Line {line} lost by an illegal move, and is left out.")
            }
            Remark::PastAnOverline => {
                "Play goes on past an overline, so the exact rule applies.".into()
            }
            Remark::Repaired(line, flaw) => {
                let flaw = match flaw {
                    Flaw::UnescapedBracket => "has a ']' in a text without its '\\'",
                    Flaw::MissingSemicolon => "begins a variation without its ';'",
                    Flaw::MissingLastParenthesis => "ends the game without its ')'",
                    Flaw::StrayParenthesis => "has a ')' too many",
                    Flaw::StrayText => "has stray text, which is left out",
                };
                format!("Line {line} {flaw}.")
            }
            Remark::Pass(moves) => {
                format!(
                    "A pass follows {}, so as plain moves the game ends there.",
                    count(moves, "move")
                )
            }
            Remark::OverruledEncoding(name) => {
                format!("The text was read as {name}, though its CA says otherwise.")
            }
            Remark::GuessedEncoding(name) => format!("The text was guessed to be in {name}."),
            Remark::BadBytes(name) => format!("Some bytes are not {name}, and were replaced."),
            Remark::UnreadPoints(line) => {
                format!("Line {line} has points in an unknown property, which are not shown.")
            }
        },
        not_opened: |problem| format!("Not opened: {problem}."),
        problem: |error| {
            let cause = cause(&error.cause);
            match (error.line, error.move_number) {
                (Some(line), Some(number)) => format!("line {line}, move {number}: {cause}"),
                (Some(line), None) => format!("line {line}: {cause}"),
                (None, Some(number)) => format!("move {number}: {cause}"),
                (None, None) => cause,
            }
        },
        export: "Export",
        copied: "Copied to the clipboard, if your terminal allows that.",
        saved: |path| format!("Saved as {path}"),
        in_the_way: |name, obstacle| match obstacle {
            Obstacle::Exists => format!("{name} exists. Answer yes to replace it."),
            Obstacle::HasChanged => {
                format!("Not saved: {name} has changed since it was read. Use another name.")
            }
            Obstacle::HoldsMore => format!(
                "Not saved: {name} holds other games, or reads with a warning. Use another name."
            ),
        },
    };

    /// SGF speaks of colours on every board.
    fn colour(mark: Mark) -> &'static str {
        crate::text::ENGLISH.colours[mark as usize]
    }

    fn cause(cause: &Cause) -> String {
        match cause {
            Cause::Position(why) => why.to_string(),
            Cause::Illegal(why) => why.to_string(),
            Cause::OffBoard(text, board) => {
                format!("'{text}' is not on the board, which is {}x{}", board.cols(), board.rows())
            }
            Cause::Capture(cell) => {
                format!("{cell} is already taken, as in a game of Go with captures")
            }
            Cause::OutOfTurn(mark) => {
                format!("it is not {}'s turn, and turns must alternate", colour(*mark))
            }
            Cause::LateSetUp => "stones are set up after the first move".into(),
            Cause::Size(size) => format!("there is no board of {size}: sides run from 3 to 20"),
            Cause::Unexpected(text) => format!("'{text}' does not belong here in SGF"),
            Cause::Rule(Rule::Renju, _) => {
                "renju needs a board with five in a row, such as gomoku".into()
            }
            Cause::Rule(_, board) => format!("the {board} board has only the normal rule"),
            Cause::Heading(word) => {
                format!("'{word}' is unknown: the line should be like '# board 5x5x4, rule misere'")
            }
            Cause::OtherGame(kind) => format!("the game type '{kind}' is not gomoku"),
            Cause::OtherKind(kind) => {
                format!("it is a file of the kind {kind}: unpack it, or save its games as SGF")
            }
            Cause::NotText => "it is not text, or it is UTF-16 without a byte-order mark".into(),
            Cause::NoGame(start) => format!(
                "'{start}' is not a cell, nor the start of a diagram, SGF, .psq or PlayOK text"
            ),
            Cause::Empty => "it has no moves".into(),
            Cause::CutOff => "the text is cut off".into(),
            Cause::NoSuchGame(number, games) => {
                format!("there is no game {number}, since it has {}", count(*games, "game"))
            }
            Cause::TooManyNodes => format!("it has more than {MOST_NODES} nodes"),
            Cause::TooLarge => format!("it is larger than {MOST_MEGABYTES} MB"),
        }
    }
}

pub mod zh {
    use super::*;
    use crate::game::MoveError;
    use crate::text::problems::zh::TEXT as PROBLEMS;

    pub const TEXT: ExchangeText = ExchangeText {
        opened: |board| format!("已打开棋谱：{board}。"),
        remark: |remark| match remark {
            Remark::LeftOut(moves) => format!("终局之后的 {moves} 手已略去。"),
            Remark::FirstOf(games) => format!("棋谱有 {games} 局，这是第一局，可用 --game 另选。"),
            Remark::AfterTheResult => "结果之后的落子已略去。".into(),
            Remark::Unplayable(lines) => {
                format!("有 {lines} 个变化不合规则或中途摆子，已保留但不显示。")
            }
            Remark::Go => "这像是围棋棋谱，但分析不考虑提子。".into(),
            Remark::MenuRule => "棋谱未写明规则，采用菜单中的规则。".into(),
            Remark::UnknownRule => "不认识棋谱的规则，按常规处理。".into(),
            Remark::StoppedAt(line) => format!("第 {line} 行不是落子，其后的落子已略去。"),
            Remark::CutOff(line) => format!("第 {line} 行不完整，已略去。"),
            Remark::IllegalLastMove(line) => format!("第 {line} 行的落子违规判负，已略去。"),
            Remark::PastAnOverline => "出现长连后对局仍在继续，按长连不算处理。".into(),
            Remark::Repaired(line, flaw) => {
                let flaw = match flaw {
                    Flaw::UnescapedBracket => "文字中的「]」前缺少「\\」",
                    Flaw::MissingSemicolon => "的变化开头缺少「;」",
                    Flaw::MissingLastParenthesis => "的棋谱结尾缺少「)」",
                    Flaw::StrayParenthesis => "多了一个「)」",
                    Flaw::StrayText => "有多余的文字，已略去",
                };
                format!("第 {line} 行{flaw}。")
            }
            Remark::Pass(moves) => format!("第 {moves} 手之后有停着，只取落子时到此为止。"),
            Remark::OverruledEncoding(name) => format!("文字按 {name} 读取，与 CA 所写的不同。"),
            Remark::GuessedEncoding(name) => format!("文字编码推测为 {name}。"),
            Remark::BadBytes(name) => format!("有些字节不是 {name}，已替换。"),
            Remark::UnreadPoints(line) => format!("第 {line} 行的未知属性中有坐标，不予显示。"),
        },
        not_opened: |problem| format!("无法打开：{problem}。"),
        problem: |error| {
            let line = error.line.map(|line| format!("第 {line} 行，"));
            let number = error.move_number.map(|number| format!("第 {number} 手，"));
            line.unwrap_or_default() + &number.unwrap_or_default() + &cause(&error.cause)
        },
        export: "导出",
        copied: "已复制到剪贴板（需终端支持）。",
        saved: |path| format!("已保存为 {path}"),
        in_the_way: |name, obstacle| match obstacle {
            Obstacle::Exists => format!("{name} 已存在，确定则覆盖。"),
            Obstacle::HasChanged => format!("未保存：{name} 在读取之后有改动，请换个名字。"),
            Obstacle::HoldsMore => {
                format!("未保存：{name} 含有其他对局，或读取时有警告，请换个名字。")
            }
        },
    };

    fn colour(mark: Mark) -> &'static str {
        crate::text::CHINESE.colours[mark as usize]
    }

    fn cause(cause: &Cause) -> String {
        match cause {
            Cause::Position(why) => position(why),
            Cause::Illegal(why) => illegal(*why),
            Cause::OffBoard(text, board) => {
                format!("「{text}」不在 {}x{} 的棋盘上", board.cols(), board.rows())
            }
            Cause::Capture(cell) => format!("{cell} 已有棋子，可能是有提子的围棋棋谱"),
            Cause::OutOfTurn(mark) => format!("没有轮到{}：双方须轮流落子", colour(*mark)),
            Cause::LateSetUp => "落子之后又摆了棋子".into(),
            Cause::Size(size) => format!("没有 {size} 的棋盘，边长须为 3 到 20"),
            Cause::Unexpected(text) => format!("SGF 中此处不应有「{text}」"),
            Cause::Rule(Rule::Renju, _) => "连珠只能在五子连线的棋盘上下".into(),
            Cause::Rule(rule, _) => {
                format!("这个棋盘不能用「{}」规则", crate::text::names::zh::rule(*rule))
            }
            Cause::Heading(word) => {
                format!("不认识「{word}」，这一行应形如「# board 5x5x4, rule misere」")
            }
            Cause::OtherGame(kind) => format!("棋种「{kind}」不是五子棋"),
            Cause::OtherKind(kind) => format!("这是 {kind} 文件，请先解压，或把棋谱另存为 SGF"),
            Cause::NotText => "这不是文本，或是没有字节顺序标记的 UTF-16".into(),
            Cause::NoGame(start) => {
                format!("「{start}」不是坐标，也不是棋形图、SGF、.psq 或 PlayOK 棋谱的开头")
            }
            Cause::Empty => "其中没有棋谱".into(),
            Cause::CutOff => "内容不完整".into(),
            Cause::NoSuchGame(number, games) => format!("其中只有 {games} 局，没有第 {number} 局"),
            Cause::TooManyNodes => format!("节点超过 {MOST_NODES} 个"),
            Cause::TooLarge => format!("大小超过 {MOST_MEGABYTES} MB"),
        }
    }

    fn illegal(why: IllegalMove) -> String {
        (PROBLEMS.bad_move)(&MoveError::Illegal(why), FirstRow::Auto).trim_end_matches('。').into()
    }

    fn position(why: &PositionError) -> String {
        use PositionError::*;
        match why {
            Symbol(symbol) => {
                format!("棋形图中不应有「{}」，只能用 X、O 和「.」", symbol.escape_debug())
            }
            NoRows(cells) => format!("不分行的棋形图应有 9 格，这里有 {cells} 格"),
            Ragged { row, found, expected } => {
                format!("第 {row} 行有 {found} 格，第 1 行却有 {expected} 格")
            }
            WrongSize { cols, rows, board } => {
                format!("棋形图是 {cols}x{rows}，与棋盘 {board} 不符")
            }
            Board(_) => "棋形图的边长须为 3 到 20".into(),
            NeedsMoveList => "终极井字棋须给出每一手的顺序".into(),
            MarkCounts { x, o } => format!(
                "X 有 {x} 子，O 有 {o} 子，不可能是轮流落子；可在棋形图后加「 x」或「 o」指明轮到谁"
            ),
            TwoWinners => "双方都已连成一线".into(),
            PlayedOn(mark) => format!("{mark} 连成一线之后还有落子"),
            NotACell(text) => format!("「{text}」不是坐标，坐标形如 b2"),
            Illegal { number, cell, why } => format!("第 {number} 手 {cell}：{}", illegal(*why)),
            Misnumbered { number, written } => {
                format!("第 {number} 手标成了 {written}，棋谱须从第一手起完整")
            }
            OutOfTurn { number, mark } => {
                format!("第 {number} 手标为 {mark}，但轮到的是 {}", !*mark)
            }
        }
    }
}
