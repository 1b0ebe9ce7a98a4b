//! Plain mode.

use crate::game::{Board, Cell, Mark, Rule};

pub struct PlainText {
    pub menu_prompt: &'static str,
    pub setting_prompt: &'static str,
    /// Takes the mark to move, and whether it is "you" against the computer.
    pub move_prompt: fn(Mark, bool) -> String,
    pub how_to_move: &'static str,
    pub rules: fn(Board, Rule) -> String,
    pub help: &'static str,
    pub computer_played: fn(Cell) -> String,
    pub undone: &'static str,
    pub no_game: &'static str,
    pub candidates: &'static str,
    pub not_a_choice: &'static str,
    pub too_long: &'static str,
    pub not_utf8: &'static str,
}

pub mod en {
    use super::*;
    use crate::text::help::en::rules;

    pub const TEXT: PlainText = PlainText {
        menu_prompt: "Choose a number: ",
        setting_prompt: "A number to change, a number and a value, or Enter to go back: ",
        move_prompt: |mark, is_you| {
            if is_you { format!("Your move ({mark}): ") } else { format!("{mark} to move: ") }
        },
        how_to_move: "Type a row and a column (2 3), or a cell (c2). Type help for more.",
        rules,
        help: "Moves: a row and a column (2 3), or a cell (c2).\n\
                   Words: hint, values, undo, redo, board, new, settings, menu, help, quit.",
        computer_played: |cell| format!("The computer played {cell}."),
        undone: "Undone.",
        no_game: "That needs a game under way.",
        candidates: "promising, but unproven",
        not_a_choice: "That is not a number from the list.",
        too_long: "That line is longer than 64 KB.",
        not_utf8: "That line is not UTF-8 text.",
    };
}

pub mod zh {
    use super::*;
    use crate::text::help::zh::rules;

    pub const TEXT: PlainText = PlainText {
        menu_prompt: "请输入编号：",
        setting_prompt: "输入编号切换选项，或输入「编号 值」（如 6 2）；直接回车返回：",
        move_prompt: |mark, is_you| {
            if is_you {
                format!("轮到你了（{mark}）：")
            } else {
                format!("轮到 {mark} 落子：")
            }
        },
        how_to_move: "输入行号和列号（2 3）或坐标（c2）落子，输入「帮助」查看命令。",
        rules,
        help: "落子：行号和列号（2 3），或坐标（c2）。\n\
                   命令：提示 hint、形势 values、悔棋 undo、重做 redo、棋盘 board、新局 new、\n\
                   设置 settings、菜单 menu、帮助 help、退出 quit。",
        computer_played: |cell| format!("电脑下在 {cell}。"),
        undone: "已悔棋。",
        no_game: "当前没有进行中的对局。",
        candidates: "候选，未经证实",
        not_a_choice: "没有这一项，请输入列表中的编号。",
        too_long: "这一行超过了 64 KB。",
        not_utf8: "这一行不是 UTF-8 文本。",
    };
}
