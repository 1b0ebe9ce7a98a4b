//! What can go wrong.

use std::io::ErrorKind;

use crate::game::{Block, Destination, IllegalMove, MoveError};
use crate::keyword::Keyword;
use crate::settings::{Allowed, Fault, Field, FileError, FirstRow, NAMED_KEYS, UnknownKey};

pub struct ProblemText {
    pub bad_move: fn(&MoveError, FirstRow) -> String,
    pub not_your_turn: &'static str,
    pub nothing_to_undo: &'static str,
    pub nothing_to_redo: &'static str,
    pub no_time_to_undo: &'static str,
    pub time_is_final: &'static str,
    pub step_back_first: &'static str,
    pub file: fn(&FileError) -> String,
    /// Takes the place where the key was found.
    pub unknown_key: fn(&str, &UnknownKey) -> String,
    /// Takes the reason.
    pub setting_not_saved: fn(&str) -> String,
    pub not_saved: fn(&str) -> String,
    /// On leaving, with the reason.
    pub left_unsaved: fn(&str) -> String,
    /// Stands in the header for as long as saving fails.
    pub unsaved: &'static str,
    pub text_too_long: fn(usize) -> String,
    /// Takes the file's new name, and whether a newer version wrote it.
    pub save_set_aside: fn(&str, bool) -> String,
    /// Takes how many there are, and the number of the first.
    pub skipped_lines: fn(usize, usize) -> String,
    /// Which values a setting takes.
    pub takes: fn(Field) -> String,
    pub more_warnings: &'static str,
    pub too_small: &'static str,
    pub size_needed: fn(u16, u16) -> String,
}

pub mod en {
    use super::*;
    use crate::text::names::en::{count, foul, play_in};

    pub const TEXT: ProblemText = ProblemText {
        bad_move,
        not_your_turn: "It is not your turn.",
        nothing_to_undo: "There is no move to undo.",
        nothing_to_redo: "There is no move to redo.",
        no_time_to_undo: "Without the added seconds no time would be left.",
        time_is_final: "A game that ended on time stays ended.",
        step_back_first: "Step back to an earlier move first.",
        not_saved: |why| format!("This cannot be saved yet, and will be tried again. {why}"),
        left_unsaved: |why| format!("Your last changes were not saved. {why}"),
        unsaved: "Not saved",
        text_too_long: |most| format!("Not added: over {most} characters."),
        save_set_aside: |path, is_newer| {
            let fault = if is_newer { "is from a newer version" } else { "is damaged" };
            format!("The saved game {fault}, and was set aside as {path}")
        },
        skipped_lines: |lines, first| {
            format!(
                "Skipped {} of the history (damaged, or from a newer version), starting with line {first}.",
                count(lines, "line")
            )
        },
        file: file_error,
        unknown_key: |place, UnknownKey { line, key, nearest }| match nearest {
            Some(nearest) => {
                format!("{place}, line {line}: unknown key '{key}' (nearest: '{nearest}')")
            }
            None => {
                format!("{place}, line {line}: '{key}' is ignored here; move it above the tables")
            }
        },
        setting_not_saved: |why| format!("Not saved, so it holds for this run only. {why}"),
        takes,
        more_warnings: "`tictactoe config` lists all warnings.",
        too_small: "Window too small",
        size_needed: |cols, rows| format!("Needs {cols}x{rows}"),
    };

    fn bad_move(error: &MoveError, first_row: FirstRow) -> String {
        match error {
            MoveError::NotAMove(text) => {
                format!("'{text}' is not a move. Type a cell (c2), or row and column (2 3).")
            }
            MoveError::Illegal(IllegalMove::Taken(cell)) => {
                format!("{cell} is taken. Choose a free cell.")
            }
            MoveError::Illegal(IllegalMove::OffBoard(board)) => {
                format!("That is off the board, which runs from a1 to {}.", board.last_cell())
            }
            MoveError::Illegal(IllegalMove::SentElsewhere(centre)) => {
                format!("Not there. {}", play_in(Destination::Only(Block::of(*centre)), first_row))
            }
            MoveError::Illegal(IllegalMove::Closed(_)) => {
                format!("That board is closed. {}", play_in(Destination::AnyOpenBlock, first_row))
            }
            MoveError::Illegal(IllegalMove::GameOver) => "The game is over.".into(),
            MoveError::Forbidden(cell, it) => {
                format!("{cell} is forbidden to Black: it would make {}.", foul(*it))
            }
        }
    }

    fn takes(field: Field) -> String {
        let values = match field.allowed() {
            Allowed::Words(words) => format!("one of {}", words.join(", ")),
            Allowed::Threads { most } => format!("auto, or a number from 1 to {most}"),
            Allowed::Switch => "one of true, false".into(),
            Allowed::Name => "a name in quotes".into(),
            Allowed::Address => "HOST:PORT, as in relay.example.org:4001".into(),
            Allowed::Clock => {
                "off, or M+S as in 3+2, with 0.05 to 180 minutes and 0 to 180 seconds".into()
            }
            Allowed::Seconds { least, most } => {
                format!("a number of seconds from {least} to {most}")
            }
            Allowed::Board => "COLSxROWSxK with sides of 3 to 20 and K from 3 to the longer side, \
                 or classic, gomoku or ultimate"
                .into(),
        };
        format!("{} takes {values}", field.word())
    }

    fn file_error(error: &FileError) -> String {
        let (path, problem) = match error {
            FileError::NoHome => return "There is no home folder.".into(),
            FileError::Io { path, kind: ErrorKind::FileTooLarge, .. } => {
                return format!("{}: the file is too large (1 MB at most)", path.display());
            }
            FileError::Io { path, detail, .. } => return format!("{}: {detail}", path.display()),
            FileError::Invalid(path, problem) => (path.display(), problem),
        };
        let fault = match &problem.fault {
            Fault::Encoding => "the text is not UTF-8, nor UTF-16 with a byte-order mark".into(),
            Fault::Syntax { detail, field: None } => format!("bad TOML: {detail}"),
            Fault::Syntax { detail, field: Some(field) } => {
                format!("bad TOML: {detail}; {}", takes(*field))
            }
            Fault::Value { field, found } => {
                format!("bad value {found}; {}", takes(*field))
            }
            Fault::NotATable(header) => format!("this must be a table that starts with [{header}]"),
            Fault::KeyName { command, found } => format!(
                "{found} is not a key; {} takes characters, f1 to f12, or {}, each with an optional ctrl- or alt-",
                command.word(),
                NAMED_KEYS.join(", ")
            ),
            Fault::KeyClash { key, commands: [one, other] } => {
                format!(
                    "'{}' is bound to both {} and {}; give one of them another key",
                    key.name(),
                    one.word(),
                    other.word()
                )
            }
        };
        format!("{path}, line {}: {fault}", problem.line)
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{foul, play_in};

    pub const TEXT: ProblemText = ProblemText {
        bad_move,
        not_your_turn: "还没轮到你。",
        nothing_to_undo: "没有可悔的棋。",
        nothing_to_redo: "没有可重做的棋。",
        no_time_to_undo: "扣回加秒后就没有时间了。",
        time_is_final: "超时结束的对局不能续下。",
        step_back_first: "请先退回到之前的某一手。",
        file: file_error,
        unknown_key: |place, UnknownKey { line, key, nearest }| match nearest {
            Some(nearest) => {
                format!("{place}，第 {line} 行：未知的设置项「{key}」（最接近的是「{nearest}」）")
            }
            None => format!("{place}，第 {line} 行：「{key}」写在这里无效，请移到所有表之前"),
        },
        setting_not_saved: |why| format!("未能保存，仅在本次运行中有效。{why}"),
        not_saved: |why| format!("暂时无法保存，稍后会重试。{why}"),
        left_unsaved: |why| format!("最后的改动未能保存。{why}"),
        unsaved: "未保存",
        text_too_long: |most| format!("未加入：超过了 {most} 个字。"),
        save_set_aside: |path, is_newer| {
            let fault = if is_newer { "由较新版本创建" } else { "已损坏" };
            format!("存档{fault}，已改名为 {path}")
        },
        skipped_lines: |lines, first| {
            format!("对局记录中有 {lines} 行已损坏或由较新版本创建，已跳过（从第 {first} 行起）。")
        },
        takes,
        more_warnings: "运行 tictactoe config 查看全部警告。",
        too_small: "窗口太小",
        size_needed: |cols, rows| format!("至少需要 {cols}x{rows}"),
    };

    fn bad_move(error: &MoveError, first_row: FirstRow) -> String {
        match error {
            MoveError::NotAMove(text) => {
                format!("看不懂「{text}」。请输入坐标（c2），或行号和列号（2 3）。")
            }
            MoveError::Illegal(IllegalMove::Taken(cell)) => {
                format!("{cell} 已经有棋子了，请换个位置。")
            }
            MoveError::Illegal(IllegalMove::OffBoard(board)) => {
                format!("超出棋盘了，范围是 a1 到 {}。", board.last_cell())
            }
            MoveError::Illegal(IllegalMove::SentElsewhere(centre)) => {
                format!(
                    "不能下在那里。{}",
                    play_in(Destination::Only(Block::of(*centre)), first_row)
                )
            }
            MoveError::Illegal(IllegalMove::Closed(_)) => {
                format!("那个小棋盘已经结束。{}", play_in(Destination::AnyOpenBlock, first_row))
            }
            MoveError::Illegal(IllegalMove::GameOver) => "对局已经结束。".into(),
            MoveError::Forbidden(cell, it) => format!("{cell} 是{}禁手，黑方不能下。", foul(*it)),
        }
    }

    fn takes(field: Field) -> String {
        let values = match field.allowed() {
            Allowed::Words(words) => words.join("、"),
            Allowed::Threads { most } => format!("auto，或 1 到 {most} 之间的整数"),
            Allowed::Switch => "true、false".into(),
            Allowed::Name => "放在引号里的名字".into(),
            Allowed::Address => "主机:端口，如 relay.example.org:4001".into(),
            Allowed::Clock => "off，或「分+秒」如 3+2（0.05 到 180 分钟，0 到 180 秒）".into(),
            Allowed::Seconds { least, most } => format!("{least} 到 {most} 之间的秒数"),
            Allowed::Board => {
                "列数x行数x连子数（边长 3 到 20，连子数从 3 到较长的一边），或 classic、gomoku、ultimate".into()
            }
        };
        format!("{} 的取值为：{values}", field.word())
    }

    /// The parser speaks English. Its likeliest complaint is about an input method's curly quotes.
    fn syntax(detail: &str) -> String {
        let cause =
            if detail.contains("quoted") { "文字要放在英文双引号里" } else { detail };
        format!("TOML 语法有误（{cause}）")
    }

    fn file_error(error: &FileError) -> String {
        let (path, problem) = match error {
            FileError::NoHome => return "找不到主目录。".into(),
            FileError::Io { path, kind, detail } => {
                let cause = match kind {
                    ErrorKind::FileTooLarge => "文件太大（最多 1 MB）",
                    ErrorKind::NotFound => "文件不存在",
                    ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "只读或没有权限",
                    ErrorKind::StorageFull => "磁盘已满",
                    ErrorKind::QuotaExceeded => "超出了系统的文件大小限制或磁盘配额",
                    ErrorKind::NotSeekable => "这不是普通文件",
                    ErrorKind::IsADirectory => "这是一个文件夹",
                    ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "路径中有一段不是文件夹",
                    ErrorKind::TimedOut => "另一个游戏窗口正在使用它",
                    _ => detail,
                };
                return format!("{}：{cause}", path.display());
            }
            FileError::Invalid(path, problem) => (path.display(), problem),
        };
        let fault = match &problem.fault {
            Fault::Encoding => "文件编码不是 UTF-8，也不是带字节顺序标记的 UTF-16".into(),
            Fault::Syntax { detail, field: None } => syntax(detail),
            Fault::Syntax { detail, field: Some(field) } => {
                format!("{}；{}", syntax(detail), takes(*field))
            }
            Fault::Value { field, found } => format!("不能设为 {found}；{}", takes(*field)),
            Fault::NotATable(header) => format!("这里必须是一个表，以 [{header}] 开头"),
            Fault::KeyName { command, found } => format!(
                "{} 中的 {found} 不是按键名。可用单个字符、f1 到 f12 或 {}，前面可加 ctrl- 或 alt-",
                command.word(),
                NAMED_KEYS.join("、")
            ),
            Fault::KeyClash { key, commands: [one, other] } => {
                format!(
                    "按键「{}」冲突：同时分配给了 {} 和 {}",
                    key.name(),
                    one.word(),
                    other.word()
                )
            }
        };
        format!("{path}，第 {} 行：{fault}", problem.line)
    }
}
