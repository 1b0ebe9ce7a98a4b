//! What a mistake overlooked.

use super::names::Who;
use crate::ai::coach::{Approach, Plan, Point, Slip};
use crate::game::Cell;

/// Each `u8` is the length of a line, which the names of shapes depend on.
pub struct LessonText {
    /// A few words, which fit the move log.
    pub slip: fn(Slip, u8) -> String,
    /// Takes the move's number, who made it, and where.
    pub headline: fn(usize, Who, Cell, Slip, u8) -> String,
    /// What the headline leaves out, if anything.
    pub detail: fn(Slip, u8) -> Option<String>,
    /// A second slip of the same move.
    pub also: fn(Slip, u8) -> String,
    pub better: fn(Cell) -> String,
    /// The same, where the opponent's win begins on that very cell.
    pub take_it_first: fn(Cell) -> String,
    /// The same, where it may not save the game.
    pub tougher: fn(Cell) -> String,
    pub between_sentences: &'static str,
}

pub mod en {
    use super::*;
    use crate::text::names::en::{foul, name, numeral, whose};
    use crate::text::tactics::en::shape;

    pub const TEXT: LessonText = LessonText {
        slip,
        headline: |number, who, played, it, k| match it {
            Slip::Allowed(plan) => {
                format!("Move {number}: {} {played} {}.", whose(who), loses(plan, k))
            }
            Slip::Missed(plan) => format!("Move {number}: {} {}.", name(who), missed(plan, k)),
            _ => format!("Move {number}: {} {}.", name(who), slip(it, k)),
        },
        detail,
        also: |it, k| match it {
            Slip::Allowed(plan) => format!("The move even {}.", loses(plan, k)),
            _ => format!("The move {}.", slip(it, k)),
        },
        better: |cell| format!("Try {cell}."),
        take_it_first: |cell| format!("Take {cell} first."),
        tougher: |cell| format!("In a bad game, {cell} looks tougher."),
        between_sentences: " ",
    };

    fn slip(slip: Slip, k: u8) -> String {
        match slip {
            Slip::Missed(Plan { point: Some(Point::Fork(_)), .. }) => "missed a fork".into(),
            Slip::Missed(_) => "missed a win".into(),
            Slip::Allowed(Plan { point: Some(Point::Fork(_)), .. }) => "loses to a fork".into(),
            Slip::Allowed(_) => "loses by force".into(),
            Slip::MissedBlock(_) => "missed a block".into(),
            Slip::Fouled(_) => "played a forbidden point".into(),
            Slip::LeftThreeOpen => format!("ignored an open {}", numeral(k - 2)),
            Slip::WrongBlock => "blocked in the wrong place".into(),
            Slip::WastedThreat(it) => format!("wasted {}", shape(it, k)),
            Slip::Strayed => "strayed far from the fight".into(),
            Slip::GaveFreeChoice => "gave a free choice".into(),
            Slip::GaveBoard(_) => "gave away a small board".into(),
            Slip::MissedBoard(_) => "missed a small board".into(),
        }
    }

    fn loses(plan: Plan, k: u8) -> String {
        match (plan.approach, plan.point) {
            (Approach::Direct, Some(Point::Foul(block))) => {
                format!("loses because {block} is forbidden")
            }
            (_, Some(Point::Foul(block))) => format!("loses because {block} will be forbidden"),
            (Approach::Direct, Some(Point::Line(cell))) => format!("loses at once to {cell}"),
            _ => format!("loses to {}", means(plan, k)),
        }
    }

    fn missed(plan: Plan, k: u8) -> String {
        match (plan.approach, plan.point) {
            (_, Some(Point::Foul(block))) => {
                format!("missed a win: Black could not block at {block}")
            }
            (Approach::Direct, Some(Point::Line(cell))) => format!("missed a win at {cell}"),
            _ => format!("missed a win by {}", means(plan, k)),
        }
    }

    fn means(Plan { from, approach, point, .. }: Plan, k: u8) -> String {
        match (approach, point) {
            (Approach::Direct, Some(it)) | (_, Some(it @ Point::Fork(_))) => named(it, k),
            (Approach::Fours, _) => format!("continuous {}s from {from}", numeral(k - 1)),
            _ => format!("an attack from {from}"),
        }
    }

    fn named(point: Point, k: u8) -> String {
        match point {
            Point::Line(cell) => format!("the winning move {cell}"),
            Point::Fork(cell) => format!("a fork at {cell}"),
            Point::Shape(it, cell) => format!("{} at {cell}", shape(it, k)),
            Point::Foul(block) => format!("a foul at {block}"),
        }
    }

    fn detail(slip: Slip, k: u8) -> Option<String> {
        Some(match slip {
            Slip::Missed(plan) | Slip::Allowed(plan) => match (plan.approach, plan.point?) {
                (Approach::Direct, Point::Foul(_)) => {
                    format!("The four at {} has no block.", plan.from)
                }
                (Approach::Direct, _) | (_, Point::Line(_)) => return None,
                (_, Point::Foul(_) | Point::Fork(_)) => {
                    format!("The attack begins with {}.", plan.from)
                }
                (_, point) => {
                    format!("The line ends in {}, after {} moves.", named(point, k), plan.moves)
                }
            },
            Slip::MissedBlock(gap) => format!("The line at {gap} had to be blocked."),
            Slip::Fouled(it) => format!("It made {}.", foul(it)),
            Slip::LeftThreeOpen => format!("It becomes an open {}.", numeral(k - 1)),
            Slip::WastedThreat(_) => "One block ends it.".into(),
            Slip::GaveFreeChoice => "Now any board may be played.".into(),
            Slip::GaveBoard(cell) => format!("Now {cell} takes it."),
            Slip::WrongBlock | Slip::Strayed | Slip::MissedBoard(_) => return None,
        })
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{foul, name, numeral, tidy};
    use crate::text::tactics::zh::shape;

    pub const TEXT: LessonText = LessonText {
        slip,
        headline: |number, who, played, it, k| {
            let who = name(who);
            tidy(match it {
                Slip::Allowed(Plan { point: Some(Point::Foul(block)), .. }) => {
                    format!("第 {number} 手：{who} 下 {played} 后，会在 {block} 被抓禁手。")
                }
                Slip::Allowed(plan) => {
                    format!("第 {number} 手：{who} 的 {played} 输给 {}。", means(plan, k))
                }
                Slip::Missed(plan) => {
                    format!("第 {number} 手：{who} 错过了胜着：{}。", means(plan, k))
                }
                _ => format!("第 {number} 手：{who} {}。", slip(it, k)),
            })
        },
        detail,
        also: |it, k| match it {
            Slip::Allowed(plan) => tidy(format!("这一手反而输给 {}。", means(plan, k))),
            _ => format!("这一手{}。", slip(it, k)),
        },
        better: |cell| format!("应该下 {cell}。"),
        take_it_first: |cell| format!("应该抢先占住 {cell}。"),
        tougher: |cell| format!("形势本已不利，{cell} 似乎更顽强。"),
        between_sentences: "",
    };

    fn slip(slip: Slip, k: u8) -> String {
        match slip {
            Slip::Missed(Plan { point: Some(Point::Fork(_)), .. }) => "错过了双杀".into(),
            Slip::Missed(_) => "漏看了胜着".into(),
            Slip::Allowed(Plan { point: Some(Point::Fork(_)), .. }) => "输给双杀".into(),
            Slip::Allowed(_) => "是败着".into(),
            Slip::MissedBlock(_) => "漏堵了".into(),
            Slip::Fouled(_) => "下了禁手".into(),
            Slip::LeftThreeOpen => format!("没有挡活{}", numeral(k - 2)),
            Slip::WrongBlock => "挡错了位置".into(),
            Slip::WastedThreat(it) => format!("浪费了一个{}", shape(it, k)),
            Slip::Strayed => "下得离战场太远".into(),
            Slip::GaveFreeChoice => "让对方任选小棋盘".into(),
            Slip::GaveBoard(_) => "送掉了一个小棋盘".into(),
            Slip::MissedBoard(_) => "错过了一个小棋盘".into(),
        }
    }

    fn means(Plan { from, approach, point, .. }: Plan, k: u8) -> String {
        match (approach, point) {
            (Approach::Direct, Some(it)) | (_, Some(it @ (Point::Fork(_) | Point::Foul(_)))) => {
                named(it, k)
            }
            (Approach::Fours, _) => format!("{from} 起的连续冲{}", numeral(k - 1)),
            _ => format!("{from} 起的进攻"),
        }
    }

    fn named(point: Point, k: u8) -> String {
        match point {
            Point::Line(cell) => format!("{cell} 一步获胜"),
            Point::Fork(cell) => format!("{cell} 的双杀"),
            Point::Shape(it, cell) => format!("{cell} 的{}", shape(it, k)),
            Point::Foul(block) => format!("{block} 抓禁手"),
        }
    }

    fn detail(slip: Slip, k: u8) -> Option<String> {
        Some(match slip {
            Slip::Missed(plan) | Slip::Allowed(plan) => match (plan.approach, plan.point?) {
                (Approach::Direct, Point::Foul(_)) => format!("{} 冲四后不能挡。", plan.from),
                (Approach::Direct, _) | (_, Point::Line(_)) => return None,
                (_, Point::Foul(_) | Point::Fork(_)) => format!("从 {} 开始。", plan.from),
                (_, point) => format!("第 {} 步是 {}。", plan.moves, named(point, k)),
            },
            Slip::MissedBlock(gap) => format!("必须堵在 {gap}。"),
            Slip::Fouled(it) => format!("这是{}禁手。", foul(it)),
            Slip::LeftThreeOpen => format!("它会变成活{}。", numeral(k - 1)),
            Slip::WastedThreat(_) => "对方挡住就行。".into(),
            Slip::GaveFreeChoice => "对方哪里都能下了。".into(),
            Slip::GaveBoard(cell) => format!("对方下 {cell} 就拿下。"),
            Slip::WrongBlock | Slip::Strayed | Slip::MissedBoard(_) => return None,
        })
    }
}
