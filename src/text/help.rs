//! The rules and the keys.

use crate::ai::coach::Shape;
use crate::game::{Board, Cell, Rule, Variant};

pub struct HelpText {
    pub title: &'static str,
    /// With what the screen's markings mean.
    pub rules: fn(Variant) -> String,
    /// A few lines for the log of a first game.
    pub in_brief: fn(Variant) -> String,
    /// The headings of the groups of keys.
    pub keys: &'static str,
    pub anywhere: &'static str,
    pub mouse: &'static str,
    pub click: &'static str,
    pub letter_and_digit: &'static str,
    /// The heading of the coach's terms.
    pub terms: &'static str,
    /// Each term that the coach uses on this board, with what it means.
    pub glossary: fn(Board) -> Vec<(String, String)>,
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
    use crate::text::names::en::{capitalised, goal, numeral};
    use crate::text::tactics::en::shape_name;

    pub const TEXT: HelpText = HelpText {
        title: "Help",
        rules: rules_on_screen,
        in_brief,
        keys: "Keys",
        anywhere: "Anywhere",
        mouse: "Mouse",
        click: "Click cells, items, hints",
        letter_and_digit: "Play a cell by its name",
        terms: "The coach's words",
        glossary,
    };

    fn glossary(board: Board) -> Vec<(String, String)> {
        let entry = |term: &str, meaning: &str| (capitalised(term.into()), meaning.to_owned());
        if board == Board::ULTIMATE {
            return vec![
                entry("sends", "a cell's place picks the small board that must be played next."),
                entry("takes a board", "makes three in a row in it."),
                entry("saves a board", "plays where the opponent would have taken it."),
                entry("threatens the game", "one more move could take a third board in a row."),
                entry("free choice", "the opponent may play in any open board."),
                entry("harmless board", "one that the opponent cannot take at once."),
            ];
        }
        let fork = entry("fork", "two threats at once, and only one can be blocked.");
        if board.k() < 4 {
            return vec![fork];
        }
        let (three, four) = (numeral(board.k() - 2), numeral(board.k() - 1));
        let meanings = [
            (Shape::Four, "one more would complete a line, so it must be blocked.".into()),
            (Shape::OpenFour, "either end would complete it, so it wins.".into()),
            (Shape::OpenThree, format!("one more would make an open {four}.")),
            (Shape::FourThree, format!("a {four} and an open {three}, by one move.")),
            (Shape::DoubleThree, format!("an open {three} in two directions.")),
            (Shape::DoubleFour, format!("a {four} in two places.")),
        ];
        let shapes = meanings.map(|(it, meaning)| entry(&shape_name(it, board.k()), &meaning));
        let two = || {
            entry(
                &format!("open {}", numeral(board.k() - 3)),
                &format!("one more would make an open {three}."),
            )
        };
        shapes.into_iter().chain([if board.has_stones() { two() } else { fork }]).collect()
    }

    fn in_brief(variant: Variant) -> String {
        if variant.board() == Board::ULTIMATE {
            return "Three in a row wins a small board. Three boards in a row win.\n\
                    Your cell sends the other player to the board in the same place. \
                    Dashes show which."
                .into();
        }
        format!("Take turns. Across, down or diagonally, {}", goal(variant))
    }

    fn rules_on_screen(variant: Variant) -> String {
        let (board, rule) = (variant.board(), variant.rule());
        if board == Board::ULTIMATE {
            return rules(variant) + " Dashes show where the cursor sends.";
        }
        let (stones, first) = match board.has_stones() {
            true => (" Without colours, Black has the filled stones.", "Black"),
            false => ("", "X"),
        };
        let picture = match rule {
            Rule::Renju => return rules(variant) + " Such points are marked, as here.",
            Rule::Normal => "has won.",
            Rule::Exact => "has won; a longer line would not count.",
            Rule::Misere => "has made a line, and so has lost.",
        };
        format!("{}{stones} Here {first} {picture}", rules(variant))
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
        let turns = match variant.board().has_stones() {
            true => {
                "Black and White take turns to put a stone on a free crossing, and Black starts."
            }
            false => "X and O take turns to mark a free cell, and X starts.",
        };
        if variant.rule() == Rule::Renju {
            return format!(
                "{turns} White wins with five or more in a row, and Black with exactly five. Short of five, Black may not play a stone that makes two open threes, two fours, or six in a row."
            );
        }
        format!("{turns} Across, down or diagonally, {goal} {draw}")
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{goal, numeral};
    use crate::text::tactics::zh::shape;

    pub const TEXT: HelpText = HelpText {
        title: "帮助",
        rules: rules_on_screen,
        in_brief,
        keys: "按键",
        anywhere: "通用",
        mouse: "鼠标",
        click: "点击棋格、选项和按键提示",
        letter_and_digit: "直接输入坐标落子",
        terms: "术语",
        glossary,
    };

    fn glossary(board: Board) -> Vec<(String, String)> {
        let entry = |term: &str, meaning: &str| (term.to_owned(), meaning.to_owned());
        if board == Board::ULTIMATE {
            return vec![
                entry("送到", "落点的方位决定对方下一手的小棋盘。"),
                entry("拿下小棋盘", "在其中连成三子。"),
                entry("守住小棋盘", "抢先下在对方能拿下它的位置。"),
                entry("威胁全局获胜", "再下一手就可能拿下连成一线的第三个小棋盘。"),
                entry("任选小棋盘", "对方可以下在任何未结束的小棋盘。"),
                entry("无害的小棋盘", "对方不能一手拿下的小棋盘。"),
            ];
        }
        let fork = entry("双杀", "同时有两条线可成，对方只能堵一条。");
        if board.k() < 4 {
            return vec![fork];
        }
        let name = |kind| shape(kind, board.k());
        let (three, four) = (name(Shape::OpenThree), name(Shape::Four));
        let meanings = [
            (Shape::Four, "再下一子就连成一线，必须挡。".into()),
            (Shape::OpenFour, "两端都能连成一线，挡不住。".into()),
            (Shape::OpenThree, format!("再下一子就成{}。", name(Shape::OpenFour))),
            (Shape::FourThree, format!("一子同时形成{four}和{three}。")),
            (Shape::DoubleThree, format!("一子同时形成两个{three}。")),
            (Shape::DoubleFour, format!("一子同时形成两个{four}。")),
        ];
        let shapes = meanings.map(|(it, meaning)| entry(&name(it), &meaning));
        let two =
            || entry(&format!("活{}", numeral(board.k() - 3)), &format!("再下一子就成{three}。"));
        shapes.into_iter().chain([if board.has_stones() { two() } else { fork }]).collect()
    }

    fn in_brief(variant: Variant) -> String {
        if variant.board() == Board::ULTIMATE {
            return "三子连线赢下小棋盘，三个小棋盘连线即胜。\n\
                    你下在哪一格，对手就要去同一方位的小棋盘，即虚线框所在处。"
                .into();
        }
        format!("轮流落子。横、竖、斜任一方向，{}。", goal(variant))
    }

    fn rules_on_screen(variant: Variant) -> String {
        let (board, rule) = (variant.board(), variant.rule());
        if board == Board::ULTIMATE {
            return rules(variant) + "粗框内的小棋盘可以落子，虚线框预示对手的去处。";
        }
        let (stones, first) = match board.has_stones() {
            true => ("没有颜色时，实心的是黑子。", "黑方"),
            false => ("", " X "),
        };
        let picture = match rule {
            Rule::Renju => return rules(variant) + "禁手点会像下图这样标出。",
            Rule::Normal => "获胜。",
            Rule::Exact => "获胜，更长的连线则不算。",
            Rule::Misere => "连成了一线，因此告负。",
        };
        format!("{}{stones}图中{first}{picture}", rules(variant))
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
            board if board.is_tiny() => "棋盘下满仍无连线则为和棋。",
            _ => "双方都无法连成一线时为和棋。",
        };
        let turns = match variant.board().has_stones() {
            true => "黑方先行，双方轮流在交叉点上落子。",
            false => "X 先手，双方轮流在空位落子。",
        };
        if variant.rule() == Rule::Renju {
            return format!(
                "{turns}白方连成五子或更多即胜，黑方必须恰好五子。除非同时成五，黑方不能下出两个活三、两个四或长连。"
            );
        }
        format!("{turns}横、竖、斜任一方向，{}。{draw}", goal(variant))
    }
}
