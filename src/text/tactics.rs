//! What a move does. Each motif is a clause that has the move for its subject.

use super::names::Who;
use crate::ai::coach::{Motif, Shape};
use crate::game::{Cell, Mark};

pub struct TacticsText {
    /// Takes the length of a line, and the mark of the mover's opponent.
    pub motif: fn(Motif, u8, Mark) -> String,
    /// A move and its clauses.
    pub move_does: fn(Who, Cell, &[String]) -> String,
    pub all_of: fn(&[String]) -> String,
    pub wins_by_force: &'static str,
}

pub mod en {
    use super::*;
    use crate::text::names::en::{all_of, capitalised, numeral, whose};

    pub const TEXT: TacticsText = TacticsText {
        motif: |motif, k, opponent| match motif {
            Motif::Makes(it) => format!("makes {}", shape(it, k)),
            Motif::Unblockable(block) => {
                format!("makes a four that Black may not block at {block}")
            }
            Motif::Blocks(it) => format!("blocks {}", shape(it, k)),
            Motif::BlocksOneThree => format!("blocks only one open {}", numeral(k - 2)),
            Motif::Prevents(it) => format!("stops {}", shape(it, k)),
            Motif::TakesBlock => "takes a small board".into(),
            Motif::SavesBlock => "saves a small board".into(),
            Motif::ThreatensGame => "threatens the game".into(),
            Motif::SendsToHarmlessBlock => format!("sends {opponent} to a harmless board"),
            Motif::GivesFreeChoice => format!("gives {opponent} a free choice"),
        },
        move_does: |who, cell, clauses| {
            capitalised(format!("{} {cell} {}.", whose(who), all_of(clauses)))
        },
        all_of,
        wins_by_force: "wins by force",
    };

    /// With its article.
    pub fn shape(shape: Shape, k: u8) -> String {
        let name = shape_name(shape, k);
        format!("{} {name}", if name.starts_with(['e', 'o']) { "an" } else { "a" })
    }

    pub fn shape_name(shape: Shape, k: u8) -> String {
        let (three, four) = (numeral(k - 2), numeral(k - 1));
        match shape {
            Shape::OpenThree => format!("open {three}"),
            Shape::DoubleThree => format!("double {three}"),
            Shape::Four => four,
            Shape::FourThree => format!("{four}-{three}"),
            Shape::OpenFour => format!("open {four}"),
            Shape::DoubleFour => format!("double {four}"),
        }
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{name, numeral, tidy};

    pub const TEXT: TacticsText = TacticsText {
        motif: |motif, k, opponent| match motif {
            Motif::Makes(it) => format!("形成{}", shape(it, k)),
            Motif::Unblockable(block) => format!("冲四抓禁手，黑方不能挡在 {block}"),
            Motif::Blocks(it) => format!("挡住{}", shape(it, k)),
            Motif::BlocksOneThree => format!("只挡住一个{}", shape(Shape::OpenThree, k)),
            Motif::Prevents(it) => format!("防住{}", shape(it, k)),
            Motif::TakesBlock => "拿下小棋盘".into(),
            Motif::SavesBlock => "守住小棋盘".into(),
            Motif::ThreatensGame => "威胁全局获胜".into(),
            Motif::SendsToHarmlessBlock => format!("把 {opponent} 送到无害的小棋盘"),
            Motif::GivesFreeChoice => format!("让 {opponent} 任选小棋盘"),
        },
        move_does: |who, cell, clauses| {
            tidy(format!("{} 下 {cell}，{}。", name(who), clauses.join("，")))
        },
        all_of: |clauses| clauses.join("，"),
        wins_by_force: "已算出必胜",
    };

    pub fn shape(shape: Shape, k: u8) -> String {
        let (three, four) = (numeral(k - 2), numeral(k - 1));
        match shape {
            Shape::OpenThree => format!("活{three}"),
            Shape::DoubleThree => format!("双{three}"),
            Shape::Four => format!("冲{four}"),
            Shape::FourThree => format!("{four}{three}"),
            Shape::OpenFour => format!("活{four}"),
            Shape::DoubleFour => format!("双{four}"),
        }
    }
}
