//! The rules and the keys.

use crate::game::{Board, Rule};

pub struct HelpText {
    pub title: &'static str,
    /// With what the screen's markings mean.
    pub rules: fn(Board, Rule) -> String,
    pub mouse: &'static str,
    pub move_cursor: &'static str,
    pub place: &'static str,
    pub place_by_digit: &'static str,
    pub hint: &'static str,
    pub values: &'static str,
    pub undo: &'static str,
    pub redo: &'static str,
    pub step: &'static str,
    pub ends: &'static str,
    pub play_on: &'static str,
    pub type_move: &'static str,
    pub new_game: &'static str,
    pub settings: &'static str,
    pub help: &'static str,
    pub back: &'static str,
    pub quit: &'static str,
    pub suspend: &'static str,
    pub repaint: &'static str,
}

/// The picture that a board's rules speak of. Most have none.
pub fn rules_picture(board: Board) -> &'static str {
    if board == Board::ULTIMATE { include_str!("../../assets/ultimate-help.txt") } else { "" }
}

pub mod en {
    use super::*;
    use crate::text::names::en::goal;

    pub const TEXT: HelpText = HelpText {
        title: "Help",
        rules: rules_on_screen,
        mouse: "Cells, menu items, settings and key hints all take a click.",
        move_cursor: "Move the cursor",
        place: "Place a mark, choose",
        place_by_digit: "Play that cell (3x3)",
        hint: "Hint, with the reason",
        values: "Show each move's value",
        undo: "Undo",
        redo: "Redo",
        step: "Review: step",
        ends: "Review: start, end",
        play_on: "Review: play on",
        type_move: "Type a move: c2, 2 3",
        new_game: "New game",
        settings: "Settings",
        help: "This help",
        back: "Back, or the menu",
        quit: "Quit",
        suspend: "Suspend",
        repaint: "Repaint",
    };

    fn rules_on_screen(board: Board, rule: Rule) -> String {
        let markings = match board {
            Board::ULTIMATE => {
                " You may play in ruled boards; corners show where the cursor would send."
            }
            _ => "",
        };
        rules(board, rule) + markings
    }

    pub fn rules(board: Board, rule: Rule) -> String {
        let draw = match board {
            Board::ULTIMATE => {
                return "Three in a row wins a small board, and three small boards in a row win the game. \
                        Your cell sends the other player to the small board in the same place: \
                        this X, top right in its board, sends O to the top right board (*). \
                        If that one is won or full, O may play in any open board. \
                        A full board counts for nobody.".into();
            }
            Board::CLASSIC => "A full board without a line is a draw.",
            _ => "Once nobody can make a line, it is a draw.",
        };
        let goal = goal(board, rule);
        format!(
            "X and O take turns to mark a free cell, and X starts. Across, down or diagonally, {goal} {draw}"
        )
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::goal;

    pub const TEXT: HelpText = HelpText {
        title: "帮助",
        rules: rules_on_screen,
        mouse: "棋格、菜单、设置项和底部的按键提示都可以用鼠标点击。",
        move_cursor: "移动光标",
        place: "落子、确定",
        place_by_digit: "按编号落子（3x3）",
        hint: "提示及理由",
        values: "显示各落点的胜负",
        undo: "悔棋",
        redo: "重做（撤销悔棋）",
        step: "复盘：上一手、下一手",
        ends: "复盘：开局、终局",
        play_on: "复盘：从这里续下",
        type_move: "输入坐标：c2 或 2 3",
        new_game: "新开一局",
        settings: "设置",
        help: "帮助",
        back: "返回或回到菜单",
        quit: "退出",
        suspend: "挂起",
        repaint: "重绘屏幕",
    };

    fn rules_on_screen(board: Board, rule: Rule) -> String {
        let markings = match board {
            Board::ULTIMATE => "画有格线的小棋盘可以落子，四角标记预示对手的去处。",
            _ => "",
        };
        rules(board, rule) + markings
    }

    pub fn rules(board: Board, rule: Rule) -> String {
        let draw = match board {
            Board::ULTIMATE => {
                return "三子连成一线可赢下小棋盘，三个小棋盘连成一线即获胜。\
                        你下在哪一格，对手就必须去同一方位的小棋盘：\
                        图中 X 下在右上格，O 就要去右上的小棋盘（*）。\
                        若那一盘已分胜负或已下满，则可任选未结束的小棋盘。\
                        下满而无连线的小棋盘不归任何一方。"
                    .into();
            }
            Board::CLASSIC => "棋盘下满仍无连线则为平局。",
            _ => "双方都无法连成一线时为平局。",
        };
        format!("X 先手，双方轮流在空位落子。横、竖、斜任一方向，{}。{draw}", goal(board, rule))
    }
}
