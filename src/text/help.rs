//! The rules and the keys.

use crate::game::{Board, Cell, Rule, Variant};

pub struct HelpText {
    pub title: &'static str,
    /// With what the screen's markings mean.
    pub rules: fn(Variant) -> String,
    /// The headings of the groups of keys.
    pub playing: &'static str,
    pub coach: &'static str,
    pub after_game: &'static str,
    pub anywhere: &'static str,
    pub mouse: &'static str,
    pub click: &'static str,
    pub place_in_small_board: &'static str,
    pub letter_and_digit: &'static str,
    pub move_numbers: &'static str,
    pub level: &'static str,
    pub move_cursor: &'static str,
    pub place: &'static str,
    pub place_by_digit: &'static str,
    pub hint: &'static str,
    pub values: &'static str,
    pub undo: &'static str,
    pub step: &'static str,
    pub ends: &'static str,
    pub mistakes: &'static str,
    pub play_on: &'static str,
    pub type_move: &'static str,
    pub new_game: &'static str,
    pub settings: &'static str,
    pub back: &'static str,
    pub export: &'static str,
    pub quit: &'static str,
    pub suspend: &'static str,
    pub repaint: &'static str,
}

/// The cell that shows how to type a move. Among stones it is the usual first move.
pub fn example_cell(board: Board) -> Cell {
    if board.has_stones() { board.centre() } else { Cell::new(2, 1) }
}

/// The picture that a board's rules speak of in plain mode too. Most have none.
pub fn rules_picture(board: Board) -> &'static str {
    if board == Board::ULTIMATE { include_str!("../../assets/ultimate-help.txt") } else { "" }
}

pub mod en {
    use super::*;
    use crate::text::names::en::goal;

    pub const TEXT: HelpText = HelpText {
        title: "Help",
        rules: rules_on_screen,
        playing: "Playing",
        coach: "Coach",
        after_game: "After a game",
        anywhere: "Anywhere",
        mouse: "Mouse",
        click: "Click cells, items, hints",
        place_in_small_board: "Cell of this small board",
        letter_and_digit: "Play a cell by its name",
        move_numbers: "Show move numbers",
        level: "Level (on the menu too)",
        move_cursor: "Move the cursor",
        place: "Place a mark, choose",
        place_by_digit: "Play that cell",
        hint: "Hint, with the reason",
        values: "Show each move's value",
        undo: "Undo, redo",
        step: "Step through the moves",
        mistakes: "Previous, next mistake",
        ends: "Go to the start, the end",
        play_on: "Play on from here",
        type_move: "Open the move prompt",
        new_game: "New game",
        settings: "Settings",
        export: "Copy or save the game",
        back: "Back, or the menu",
        quit: "Quit",
        suspend: "Suspend",
        repaint: "Repaint",
    };

    fn rules_on_screen(variant: Variant) -> String {
        let (board, rule) = (variant.board(), variant.rule());
        if board == Board::ULTIMATE {
            return rules(variant) + " Dashes show where the cursor sends.";
        }
        let stones = if board.has_stones() {
            " Stones go on the crossings, and X has the black or filled ones."
        } else {
            ""
        };
        let picture = match rule {
            Rule::Normal => "Here X has won.",
            Rule::Exact => "Here X has won; a longer line would not count.",
            Rule::Misere => "Here X has made a line, and so has lost.",
        };
        format!("{}{stones} {picture}", rules(variant))
    }

    pub fn rules(variant: Variant) -> String {
        let draw = match variant.board() {
            Board::ULTIMATE => {
                return "Three in a row wins a small board, and three small boards in a row win the game. \
                        Your cell sends the other player to the small board in the same place: \
                        this X, top right in its board, sends O to the top right board (*). \
                        If that one is won or full, O may play in any open board. \
                        A full board counts for nobody.".into();
            }
            board if board.is_tiny() => "A full board without a line is a draw.",
            _ => "Once nobody can make a line, it is a draw.",
        };
        let goal = goal(variant);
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
        playing: "对局",
        coach: "教练",
        after_game: "终局之后",
        anywhere: "通用",
        mouse: "鼠标",
        click: "点击棋格、选项和按键提示",
        place_in_small_board: "在当前小棋盘按编号落子",
        letter_and_digit: "直接输入坐标落子",
        move_numbers: "显示手数",
        level: "调整难度（菜单中也可）",
        move_cursor: "移动光标",
        place: "落子、确定",
        place_by_digit: "按编号落子",
        hint: "提示及理由",
        values: "显示各落点的胜负",
        undo: "悔棋、重做",
        step: "上一手、下一手",
        mistakes: "上一个、下一个失误",
        ends: "跳到开局、终局",
        play_on: "从这里续下",
        type_move: "输入坐标或行号列号",
        new_game: "新开一局",
        settings: "设置",
        export: "复制或保存棋谱",
        back: "返回或回到菜单",
        quit: "退出",
        suspend: "挂起",
        repaint: "重绘屏幕",
    };

    fn rules_on_screen(variant: Variant) -> String {
        let (board, rule) = (variant.board(), variant.rule());
        if board == Board::ULTIMATE {
            return rules(variant) + "粗框内的小棋盘可以落子，虚线框预示对手的去处。";
        }
        let stones = if board.has_stones() {
            "棋子下在交叉点上，X 执黑（或实心）子。"
        } else {
            ""
        };
        let picture = match rule {
            Rule::Normal => "图中 X 获胜。",
            Rule::Exact => "图中 X 获胜，更长的连线则不算。",
            Rule::Misere => "图中 X 连成了一线，因此告负。",
        };
        format!("{}{stones}{picture}", rules(variant))
    }

    pub fn rules(variant: Variant) -> String {
        let draw = match variant.board() {
            Board::ULTIMATE => {
                return "三子连成一线可赢下小棋盘，三个小棋盘连成一线即获胜。\
                        你下在哪一格，对手就必须去同一方位的小棋盘：\
                        图中 X 下在右上格，O 就要去右上的小棋盘（*）。\
                        若那一盘已分胜负或已下满，则可任选未结束的小棋盘。\
                        下满而无连线的小棋盘不归任何一方。"
                    .into();
            }
            board if board.is_tiny() => "棋盘下满仍无连线则为平局。",
            _ => "双方都无法连成一线时为平局。",
        };
        format!("X 先手，双方轮流在空位落子。横、竖、斜任一方向，{}。{draw}", goal(variant))
    }
}
