//! Plain mode.

use itertools::Itertools;

use super::names::row_and_column;
use crate::game::{Block, Cell, Mark, Variant};
use crate::settings::{FirstRow, PlainBoard};

pub struct PlainText {
    pub menu_prompt: &'static str,
    pub back_at_menu: &'static str,
    pub setting_prompt: &'static str,
    /// Takes the side to move, and whether it is "you" against the computer.
    pub move_prompt: fn(&str, bool) -> String,
    /// Takes a cell for an example.
    pub how_to_move: fn(Cell) -> String,
    pub rules: fn(Variant) -> String,
    /// Takes a cell for an example, and the sentence that `words` makes.
    pub help: fn(Cell, &str) -> String,
    /// The analysis board's words that take something after them.
    pub study_help: &'static str,
    /// Takes each word that works now, in English and in Chinese.
    pub words: fn(&[[&str; 2]]) -> String,
    pub computer_played: fn(Cell) -> String,
    pub you_played: fn(Cell) -> String,
    pub mark_played: fn(&str, Cell) -> String,
    pub makes_line: fn(&[Cell]) -> String,
    pub wins_block: fn(Block, FirstRow) -> String,
    pub fills_block: fn(Block, FirstRow) -> String,
    pub free_cells: fn(&[Cell]) -> String,
    pub forbidden: fn(&[Cell]) -> String,
    pub all_free: &'static str,
    pub open_blocks: fn(&[Block], FirstRow) -> String,
    pub undone: &'static str,
    pub took_back: fn(&[String]) -> String,
    /// Takes the board's last cell.
    pub extent: fn(Cell) -> String,
    /// Takes the row's number, and a sentence for each thing in it.
    pub row: fn(u8, &[String]) -> String,
    pub marks_at: fn(&str, &[Cell]) -> String,
    pub holds_block: fn(Mark, Block, FirstRow) -> String,
    pub empty_board: &'static str,
    pub colours_of_marks: &'static str,
    pub drawing: fn(PlainBoard) -> &'static str,
    pub no_moves: &'static str,
    /// Takes the number of rows.
    pub row_needs_number: fn(u8) -> String,
    /// Takes the number that was typed, and the number of rows.
    pub no_such_row: fn(usize, u8) -> String,
    pub not_on_or_off: &'static str,
    pub name_needs_value: &'static str,
    /// Takes each side with its time.
    pub times: fn([String; 2]) -> String,
    pub no_clock: &'static str,
    pub does_nothing_here: &'static str,
    pub no_game: &'static str,
    pub not_at_menu: &'static str,
    pub not_a_choice: &'static str,
    pub too_long: &'static str,
    pub not_utf8: &'static str,
}

pub mod en {
    use super::*;
    use crate::text::help::en::rules;
    use crate::text::names::en::block_name;

    pub const TEXT: PlainText = PlainText {
        menu_prompt: "Choose a number: ",
        back_at_menu: "Menu: 1 plays, 2 quits, and menu lists the rest.",
        setting_prompt: "A number to change, a number and a value, or Enter to go back: ",
        move_prompt: |side, is_you| {
            if is_you { format!("Your move ({side}): ") } else { format!("{side} to move: ") }
        },
        how_to_move: |cell| {
            let numbers = row_and_column(cell);
            format!("Type a row and a column ({numbers}), or a cell ({cell}). Type help for more.")
        },
        rules,
        help: |cell, words| {
            format!(
                "Moves: a row and a column ({}), or a cell ({cell}).\n\
                   {words}\n\
                   After a game, for its mistakes: review. To find better moves: learn.\n\
                   Games: open, with a move list or a file; export; export sgf.\n\
                   At the menu, for another level: harder, easier.\n\
                   The game so far: last, moves, row and a number (row 2), board, clock.\n\
                   The whole board in words: position.\n\
                   To draw the board once a turn: board on. To stop: board off. As at first: board auto.",
                row_and_column(cell)
            )
        },
        study_help: "After values, to play out a best move's line: line, or line and its cell.\n\
                     To think longer: think, or think and the seconds.\n\
                     To write on this move: comment and the words. To remove them: comment -.\n\
                     To label it: label and a word, or label -. To save: save, or save and a name.",
        words: |words| format!("Words: {}.", words.iter().map(|[english, _]| english).join(", ")),
        computer_played: |cell| format!("The computer played {cell}."),
        you_played: |cell| format!("You played {cell}."),
        mark_played: |side, cell| format!("{side} played {cell}."),
        makes_line: |cells| format!("That makes a line: {}.", cells.iter().join(", ")),
        wins_block: |block, first_row| {
            format!("That wins the {} board.", block_name(block, first_row))
        },
        fills_block: |block, first_row| {
            format!("That fills the {} board. Nobody wins it.", block_name(block, first_row))
        },
        free_cells: |cells| format!("Free: {}.", cells.iter().join(", ")),
        forbidden: |cells| format!("Forbidden: {}.", cells.iter().join(", ")),
        all_free: "All its cells are free.",
        open_blocks: |blocks, first_row| {
            let names = blocks.iter().map(|&block| block_name(block, first_row));
            format!("Open: {}.", names.format(", "))
        },
        undone: "Undone.",
        took_back: |cells| format!("Undone: {}.", cells.iter().join(", ")),
        extent: |last| format!("The cells run from a1 to {last}."),
        row: |number, contents| match contents {
            [] => format!("Row {number} is empty."),
            _ => format!("Row {number}: {}", contents.join(" ")),
        },
        marks_at: |side, cells| format!("{side} at {}.", cells.iter().join(", ")),
        holds_block: |mark, block, first_row| {
            format!("{mark} has won the {} board.", block_name(block, first_row))
        },
        empty_board: "The board is empty.",
        colours_of_marks: "On the drawn board, X is Black and O is White.",
        drawing: |choice| match choice {
            PlainBoard::Auto => "A board up to 7x7 will be drawn once a turn.",
            PlainBoard::On => "The board will be drawn once a turn.",
            PlainBoard::Off => "The board is drawn only when you type board.",
        },
        no_moves: "No move has been played yet.",
        row_needs_number: |rows| format!("Type the word row, then a number from 1 to {rows}."),
        no_such_row: |number, rows| format!("There is no row {number}. Rows run from 1 to {rows}."),
        name_needs_value: "Type the name after the number, or - for none.",
        times: |[x, o]| format!("Time left: {x}, {o}."),
        no_clock: "This game has no clock.",
        not_on_or_off: "After board, type on, off, auto or nothing.",
        not_at_menu: "Type menu first. A game under way will be kept.",
        does_nothing_here: "That does nothing here. Type help for the words that do.",
        no_game: "That needs a game under way.",
        not_a_choice: "That is not a number from the list.",
        too_long: "That line is longer than 64 KB.",
        not_utf8: "That line is not UTF-8 text.",
    };
}

pub mod zh {
    use super::*;
    use crate::text::help::zh::rules;
    use crate::text::names::zh::{block_name, tidy};

    pub const TEXT: PlainText = PlainText {
        menu_prompt: "请输入编号：",
        back_at_menu: "菜单：1 开始对局，2 退出，输入「菜单」列出全部。",
        setting_prompt: "输入编号切换选项，或输入「编号 值」（如 6 2）；直接回车返回：",
        move_prompt: |side, is_you| {
            if is_you {
                format!("轮到你了（{side}）：")
            } else {
                tidy(format!("轮到 {side} 落子："))
            }
        },
        how_to_move: |cell| {
            let numbers = row_and_column(cell);
            format!("输入行号和列号（{numbers}）或坐标（{cell}）落子，输入「帮助」查看命令。")
        },
        rules,
        help: |cell, words| {
            format!(
                "落子：行号和列号（{}），或坐标（{cell}）。\n\
                   {words}\n\
                   终局后查看失误：复盘 review。找出更好的下法：改错 learn。\n\
                   棋谱：打开 open（后接棋谱或文件名）、导出 export、导出 sgf。\n\
                   在菜单中换难度：更难 harder、更易 easier。\n\
                   查看对局：上一手 last、棋谱 moves、第2行 row 2、棋盘 board。\n\
                   用文字读出整个棋盘：局面 position。\n\
                   每回合显示棋盘：棋盘开 board on；不再显示：棋盘关 board off；恢复默认：棋盘自动 board auto。",
                row_and_column(cell)
            )
        },
        study_help: "查看形势后走出好棋的变化：变化 line（可后接坐标）。\n\
                     多算一会儿：深算 think（可后接秒数）。\n\
                     给这一手写注释：注释 comment（后接文字；后接 - 则删除）。\n\
                     加标记：标记 label（用法相同）。保存：保存 save（可后接文件名）。",
        words: |words| {
            format!(
                "命令：{}。",
                words.iter().map(|[english, chinese]| format!("{chinese} {english}")).join("、")
            )
        },
        computer_played: |cell| format!("电脑下在 {cell}。"),
        you_played: |cell| format!("你下在 {cell}。"),
        mark_played: |side, cell| tidy(format!("{side} 下在 {cell}。")),
        makes_line: |cells| format!("连成一线：{}。", cells.iter().join("、")),
        wins_block: |block, first_row| {
            format!("这一手赢下了{}的小棋盘。", block_name(block, first_row))
        },
        fills_block: |block, first_row| {
            format!("{}的小棋盘已下满，不归任何一方。", block_name(block, first_row))
        },
        free_cells: |cells| format!("空位：{}。", cells.iter().join("、")),
        forbidden: |cells| format!("禁手点：{}。", cells.iter().join("、")),
        all_free: "九格都是空位。",
        open_blocks: |blocks, first_row| {
            let names = blocks.iter().map(|&block| block_name(block, first_row));
            format!("可选：{}。", names.format("、"))
        },
        undone: "已悔棋。",
        took_back: |cells| format!("已悔棋：{}。", cells.iter().join("、")),
        extent: |last| format!("坐标从 a1 到 {last}。"),
        row: |number, contents| match contents {
            [] => format!("第 {number} 行没有棋子。"),
            _ => format!("第 {number} 行：{}", contents.concat()),
        },
        marks_at: |side, cells| tidy(format!("{side} 在 {}。", cells.iter().join("、"))),
        holds_block: |mark, block, first_row| {
            format!("{mark} 已赢下{}的小棋盘。", block_name(block, first_row))
        },
        empty_board: "棋盘上还没有棋子。",
        colours_of_marks: "棋盘上 X 是黑子，O 是白子。",
        drawing: |choice| match choice {
            PlainBoard::Auto => "之后 7x7 以内的棋盘每回合显示一次。",
            PlainBoard::On => "之后每回合显示一次棋盘。",
            PlainBoard::Off => "输入「棋盘」时才显示棋盘。",
        },
        no_moves: "还没有人落子。",
        row_needs_number: |rows| format!("请给出 1 到 {rows} 的行号，如「第2行」。"),
        no_such_row: |number, rows| format!("没有第 {number} 行，行号是 1 到 {rows}。"),
        name_needs_value: "请在编号后输入名字，或输入 - 清除。",
        times: |[x, o]| format!("剩余时间：{x}，{o}。"),
        no_clock: "这一局不计时。",
        not_on_or_off: "「棋盘」后面只能跟「开」「关」或「自动」。",
        not_at_menu: "请先输入「菜单」，这一局会保留。",
        does_nothing_here: "这里不能用这个命令，输入「帮助」查看可用的命令。",
        no_game: "当前没有进行中的对局。",
        not_a_choice: "没有这一项，请输入列表中的编号。",
        too_long: "这一行超过了 64 KB。",
        not_utf8: "这一行不是 UTF-8 文本。",
    };
}
