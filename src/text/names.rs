//! Names and phrases that several topics share.

use std::time::Duration;

use crate::ai::Difficulty;
use crate::app::{Contest, Seat, Seats};
use crate::game::{Block, Board, Cell, Destination, Foul, Mark, Position, Rule, Variant};
use crate::settings::{FirstRow, Name};

/// Whom a sentence is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Who {
    You,
    Computer,
    /// At another computer, and with no name.
    Friend,
    /// With the side's name, where neither is the computer or both are.
    Side(&'static str),
    Named(Name),
}

impl super::Text {
    /// `X` and `O`, or on a stones board `Black` and `White`.
    pub fn side(&self, board: Board, mark: Mark) -> &'static str {
        if board.has_stones() { self.colours[mark as usize] } else { ["X", "O"][mark as usize] }
    }

    /// The name of the side that is to move.
    pub fn mover(&self, position: &Position) -> &'static str {
        self.side(position.board(), position.to_move())
    }

    /// `seats` is `None` where nobody knows who played.
    pub fn who(&self, board: Board, mark: Mark, seats: Option<Seats>) -> Who {
        let side = Who::Side(self.side(board, mark));
        let Some(seats) = seats else { return side };
        let seat = seats.seat_of(mark);
        match (seats.contest(), seat) {
            (Contest::AgainstComputer | Contest::Online, Seat::First) => Who::You,
            (Contest::Online, Seat::Second) => {
                seats.name(seat).given().map_or(Who::Friend, Who::Named)
            }
            (Contest::AgainstComputer, Seat::Second) => Who::Computer,
            (Contest::TwoPlayers | Contest::Watched, _) => {
                seats.name(seat).given().map_or(side, Who::Named)
            }
        }
    }

    /// What the score and the record call the player in this seat.
    pub fn player(&self, seats: Seats, seat: Seat) -> String {
        let unnamed = match (seats.contest(), seat) {
            (Contest::TwoPlayers, _) => self.play.players[seat as usize],
            (Contest::AgainstComputer | Contest::Online, Seat::First) => self.play.you,
            (Contest::Online, Seat::Second) => self.online.friend,
            (Contest::AgainstComputer | Contest::Watched, _) => self.play.computer,
        };
        seats.name(seat).given().as_deref().unwrap_or(unnamed).into()
    }

    /// `Ann (X)` between two people, who change marks, and otherwise the side alone.
    pub fn side_and_player(&self, board: Board, mark: Mark, seats: Option<Seats>) -> String {
        let side = self.side(board, mark);
        match seats {
            Some(seats) if seats.level().is_none() && seats.you() != Some(mark) => {
                (self.with_aside)(&self.player(seats, seats.seat_of(mark)), side)
            }
            _ => side.into(),
        }
    }
}

/// Where a small board is drawn, from 0 at the top left to 8 at the bottom right.
fn place_in_picture(Block(block): Block, first_row: FirstRow) -> usize {
    usize::from(first_row.counted_from_top(block / 3, Board::CLASSIC) * 3 + block % 3)
}

/// `2:59`. Seconds are rounded up, so that `0:00` means that the time is gone.
pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_nanos().div_ceil(Duration::from_secs(1).as_nanos());
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A cell as it is typed by its row and column.
pub fn row_and_column(cell: Cell) -> String {
    format!("{} {}", cell.row() + 1, cell.col() + 1)
}

pub mod en {
    use super::*;

    /// `you`, in the middle of a sentence.
    pub fn name(who: Who) -> String {
        match who {
            Who::You => "you".into(),
            Who::Computer => "the computer".into(),
            Who::Friend => "your friend".into(),
            Who::Side(side) => side.into(),
            Who::Named(name) => name.to_string(),
        }
    }

    /// `your`, in the middle of a sentence.
    pub fn whose(who: Who) -> String {
        if who == Who::You { "your".into() } else { format!("{}'s", name(who)) }
    }

    pub fn capitalised(mut sentence: String) -> String {
        if let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        sentence
    }

    pub fn count(n: usize, noun: &str) -> String {
        format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
    }

    /// For a number up to twenty, which is the longest line.
    pub fn numeral(n: u8) -> String {
        const WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
                             thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
        WORDS.split(' ').nth(n.into()).map_or(n.to_string(), String::from)
    }

    /// `a, b and c`
    pub fn all_of(items: &[String]) -> String {
        match items {
            [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
            _ => items.concat(),
        }
    }

    pub fn difficulty(level: Difficulty) -> &'static str {
        match level {
            Difficulty::Random => "Random",
            Difficulty::Beginner => "Beginner",
            Difficulty::Heuristic => "Heuristic",
            Difficulty::Casual => "Casual",
            Difficulty::Club => "Club",
            Difficulty::Expert => "Expert",
            Difficulty::Master => "Master",
            Difficulty::Perfect => "Perfect",
        }
    }

    pub fn rule(rule: Rule) -> &'static str {
        match rule {
            Rule::Normal => "Normal",
            Rule::Exact => "Exact",
            Rule::Misere => "Misere",
            Rule::Renju => "Renju",
        }
    }

    pub fn foul(foul: Foul) -> &'static str {
        match foul {
            Foul::DoubleThree => "two threes",
            Foul::DoubleFour => "two fours",
            Foul::Overline => "six in a row",
        }
    }

    pub fn goal(variant: Variant) -> String {
        let (board, rule) = (variant.board(), variant.rule());
        match rule {
            Rule::Normal => format!("{} in a row wins.", numeral(board.k())),
            Rule::Exact => format!("exactly {} in a row wins.", numeral(board.k())),
            Rule::Misere => format!("{} in a row loses.", numeral(board.k())),
            Rule::Renju => "five in a row wins, but Black has forbidden points.".into(),
        }
    }

    pub fn block_name(block: Block, first_row: FirstRow) -> &'static str {
        const NAMES: [&str; 9] = [
            "top left",
            "top",
            "top right",
            "left",
            "centre",
            "right",
            "bottom left",
            "bottom",
            "bottom right",
        ];
        NAMES[place_in_picture(block, first_row)]
    }

    pub fn play_in(destination: Destination, first_row: FirstRow) -> String {
        match destination {
            Destination::AnyOpenBlock => "Play in any open board.".into(),
            Destination::Only(block) => format!(
                "Play in the {} board, {}-{}.",
                block_name(block, first_row),
                block.cell(0),
                block.cell(8)
            ),
        }
    }
}

pub mod zh {
    use unicode_width::UnicodeWidthChar;

    use super::*;

    pub fn name(who: Who) -> String {
        match who {
            Who::You => "你".into(),
            Who::Computer => "电脑".into(),
            Who::Friend => "朋友".into(),
            Who::Side(side) => side.into(),
            Who::Named(name) => name.to_string(),
        }
    }

    /// A sentence leaves spaces around a side's name, which `X` needs and `黑方` must not have.
    pub fn tidy(sentence: String) -> String {
        let is_wide = |c: char| c.width() == Some(2);
        let joins =
            |before: &str, after: &str| before.ends_with(is_wide) && after.starts_with(is_wide);
        let words = sentence.split(' ').map(String::from);
        words
            .reduce(
                |so_far, next| {
                    if joins(&so_far, &next) { so_far + &next } else { so_far + " " + &next }
                },
            )
            .unwrap_or_default()
    }

    pub fn foul(foul: Foul) -> &'static str {
        match foul {
            Foul::DoubleThree => "三三",
            Foul::DoubleFour => "四四",
            Foul::Overline => "长连",
        }
    }

    pub fn numeral(n: u8) -> String {
        let tens = ["", "十", "二十"][usize::from(n / 10)];
        tens.chars().chain("一二三四五六七八九".chars().nth(usize::from(n + 9) % 10)).collect()
    }

    pub fn difficulty(level: Difficulty) -> &'static str {
        match level {
            Difficulty::Random => "随机",
            Difficulty::Beginner => "入门",
            Difficulty::Heuristic => "普通",
            Difficulty::Casual => "业余",
            Difficulty::Club => "好手",
            Difficulty::Expert => "高手",
            Difficulty::Master => "大师",
            Difficulty::Perfect => "完美",
        }
    }

    pub fn rule(rule: Rule) -> &'static str {
        match rule {
            // Not 标准, which to gomoku players means exactly five.
            Rule::Normal => "常规",
            Rule::Exact => "长连不算",
            Rule::Misere => "先连者输",
            Rule::Renju => "连珠",
        }
    }

    pub fn goal(variant: Variant) -> String {
        let (board, rule) = (variant.board(), variant.rule());
        let k = numeral(board.k());
        match rule {
            Rule::Normal => format!("{k}子连线即胜"),
            Rule::Exact => format!("恰好{k}子连线才算胜"),
            Rule::Misere => format!("先连成{k}子者输"),
            Rule::Renju => "五子连线即胜，黑方有禁手".into(),
        }
    }

    pub fn block_name(block: Block, first_row: FirstRow) -> &'static str {
        const NAMES: [&str; 9] =
            ["左上", "上方", "右上", "左侧", "中央", "右侧", "左下", "下方", "右下"];
        NAMES[place_in_picture(block, first_row)]
    }

    pub fn play_in(destination: Destination, first_row: FirstRow) -> String {
        match destination {
            Destination::AnyOpenBlock => "可下在任一未结束的小棋盘。".into(),
            Destination::Only(block) => format!(
                "请下在{}的小棋盘（{}-{}）。",
                block_name(block, first_row),
                block.cell(0),
                block.cell(8)
            ),
        }
    }
}
