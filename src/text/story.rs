//! How a game was won, in words that a child can follow.

use super::Text;
use super::names::Who;
use crate::ai::coach::{self, Finale, How};
use crate::app::Seats;
use crate::game::{Board, Ending, Game, Outcome};

pub struct StoryText {
    /// Takes who made the deciding move.
    finale: fn(Finale, Board, Who) -> String,
    resigned: fn(Who) -> String,
    /// Takes who ran out, and whether that loses.
    out_of_time: fn(Who, bool) -> String,
    agreed: &'static str,
    full_board: &'static str,
    no_line_left: &'static str,
}

impl Text {
    /// The foul that the last move was, if it was one.
    pub fn foul_that_ended(&self, game: &Game, seats: Option<Seats>) -> Option<String> {
        let (position, decisive) = (game.position(), game.last_played()?);
        let finale = Finale { decisive, how: How::Fouled(position.foul()?) };
        let who = self.who(position.board(), decisive.mark, seats);
        Some((self.story.finale)(finale, position.board(), who))
    }

    /// How the game came to its outcome.
    pub fn ending(
        &self,
        game: &Game,
        outcome: Outcome,
        ending: Ending,
        seats: Option<Seats>,
    ) -> String {
        let (text, board) = (&self.story, game.position().board());
        match (ending, outcome, coach::finale(game)) {
            (Ending::Resigned, Outcome::Won(winner), _) => {
                (text.resigned)(self.who(board, !winner, seats))
            }
            (Ending::Agreed | Ending::Resigned, ..) => text.agreed.into(),
            (Ending::Time, ..) => {
                let late = self.who(board, game.position().to_move(), seats);
                (text.out_of_time)(late, outcome != Outcome::Draw)
            }
            (Ending::Board, Outcome::Draw, _) if game.is_drawn_early() => text.no_line_left.into(),
            (Ending::Board, Outcome::Draw, _) | (Ending::Board, _, None) => text.full_board.into(),
            (Ending::Board, Outcome::Won(_), Some(finale)) => {
                let mark = finale.decisive.mark;
                (text.finale)(finale, board, self.who(board, mark, seats))
            }
        }
    }
}

pub mod en {
    use super::*;
    use crate::text::names::en::{capitalised, foul, name, whose};
    use crate::text::tactics::en::shape;

    pub const TEXT: StoryText = StoryText {
        finale,
        resigned: |who| capitalised(format!("{} resigned.", name(who))),
        out_of_time: |who, loses| {
            let who = name(who);
            if loses {
                capitalised(format!("{who} lost on time."))
            } else {
                format!("A draw on time: {who} could no longer lose.")
            }
        },
        agreed: "Drawn by agreement.",
        full_board: "The board is full, with no line.",
        no_line_left: "Neither side has a line left to make.",
    };

    fn finale(Finale { decisive, how }: Finale, board: Board, who: Who) -> String {
        let (cell, whose) = (decisive.cell, whose(who));
        capitalised(match how {
            How::DoubleThreat(Some(it)) if board.has_stones() => {
                format!("{whose} {cell} made {}, which no one move can stop.", shape(it, board.k()))
            }
            How::DoubleThreat(_) => format!("{whose} {cell} made a fork: two threats at once."),
            How::Race => format!("{} got there first, in a close race.", name(who)),
            How::Unblocked => format!("{} finished the line at {cell}.", name(who)),
            How::Gap => format!("{} found the gap at {cell}.", name(who)),
            How::ForbiddenBlock(block) => {
                format!("White wins because Black may not block at {block}.")
            }
            How::Fouled(it) => format!("{whose} {cell} made {}, which is forbidden.", foul(it)),
            How::ThirdBoard => format!("{whose} {cell} took a third board in a row."),
            How::MadeLine { had_choice: true } => {
                format!("{whose} {cell} made a line, and that loses.")
            }
            How::MadeLine { had_choice: false } => {
                format!("{} had no safe cell left, and a line loses.", name(who))
            }
        })
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{foul, name, tidy};
    use crate::text::tactics::zh::shape;

    pub const TEXT: StoryText = StoryText {
        finale,
        resigned: |who| tidy(format!("{} 认输了。", name(who))),
        out_of_time: |who, loses| {
            let verdict = if loses { "判负" } else { "但已不可能输，判和" };
            tidy(format!("{} 超时，{verdict}。", name(who)))
        },
        agreed: "双方同意和棋。",
        full_board: "棋盘已满，双方都没有连成一线。",
        no_line_left: "双方都已无法连成一线。",
    };

    fn finale(Finale { decisive, how }: Finale, board: Board, who: Who) -> String {
        let (cell, who) = (decisive.cell, name(who));
        tidy(match how {
            How::DoubleThreat(Some(it)) if board.has_stones() => {
                format!("{who} 的 {cell} 形成{}，一手防不住。", shape(it, board.k()))
            }
            How::DoubleThreat(_) => format!("{who} 的 {cell} 形成双杀：两条线只能堵一条。"),
            How::Race => format!("双方都只差一手，{who} 抢先连成一线。"),
            How::Unblocked => format!("{who} 在 {cell} 连成一线。"),
            How::Gap => format!("{who} 抓住空当，在 {cell} 连成一线。"),
            How::ForbiddenBlock(block) => format!("{block} 是禁手，黑方不能挡，白方获胜。"),
            How::Fouled(it) => format!("{who} 的 {cell} 是{}禁手，判负。", foul(it)),
            How::ThirdBoard => format!("{who} 的 {cell} 拿下了连成一线的第三个小棋盘。"),
            How::MadeLine { had_choice: true } => format!("{who} 的 {cell} 连成一线，判负。"),
            How::MadeLine { had_choice: false } => format!("{who} 已无处可躲，连成一线，判负。"),
        })
    }
}
