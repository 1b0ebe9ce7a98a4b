//! How a game was won, and what a mistake overlooked, in words that a child can follow.

use super::Text;
use super::names::Who;
use crate::ai::coach::{self, Finale, How, Slip};
use crate::app::Seats;
use crate::game::{Board, Cell, Ending, Game, Outcome};

pub struct StoryText {
    /// Takes who made the deciding move.
    finale: fn(Finale, Board, Who) -> String,
    resigned: fn(Who) -> String,
    /// Takes who ran out, and whether that loses.
    out_of_time: fn(Who, bool) -> String,
    agreed: &'static str,
    full_board: &'static str,
    no_line_left: &'static str,
    /// A few words, which fit the move log. Takes the length of a line.
    pub slip: fn(Slip, u8) -> String,
    /// Takes the move's number, who made it, and what `slip` says of it.
    pub headline: fn(usize, Who, &str) -> String,
    /// Takes a better move, and the length of a line.
    pub explanation: fn(Slip, Cell, u8) -> String,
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
    use crate::text::names::en::{capitalised, foul, name, numeral, whose};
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
        slip,
        headline: |number, who, slip| format!("Move {number}: {} {slip}.", name(who)),
        explanation,
    };

    fn slip(slip: Slip, k: u8) -> String {
        match slip {
            Slip::MissedWin(_) => "missed a win".into(),
            Slip::MissedBlock(_) => "missed a block".into(),
            Slip::AllowedFork(_) => "allowed a fork".into(),
            Slip::MissedFork(_) => "missed a fork".into(),
            Slip::AllowedAttack(_) => "allowed an attack".into(),
            Slip::Fouled(_) => "played a forbidden point".into(),
            Slip::LeftThreeOpen => format!("ignored an open {}", numeral(k - 2)),
            Slip::WrongBlock => "blocked in the wrong place".into(),
            Slip::WastedThreat(it) => format!("wasted {}", shape(it, k)),
            Slip::AllowedShape(it, _) => format!("allowed {}", shape(it, k)),
            Slip::MissedShape(it, _) => format!("missed {}", shape(it, k)),
            Slip::AllowedTrap(_) => "allowed a trap".into(),
            Slip::LeftKeyPoint(_) => "missed the key point".into(),
            Slip::MissedDefence(_) => "missed a defence".into(),
            Slip::Strayed => "played far from the fight".into(),
            Slip::MissedTwos(_) => "built too little".into(),
            Slip::AllowedTwos(_) => "left room to build".into(),
            Slip::SentToWrongBoard(_) => "sent play to the wrong board".into(),
            Slip::AllowedWin(_) => "allowed the winning move".into(),
            Slip::GaveFreeChoice => "gave a free choice".into(),
            Slip::GaveBoard(_) => "gave away a small board".into(),
            Slip::MissedBoard(_) => "missed a small board".into(),
        }
    }

    fn explanation(slip: Slip, better: Cell, k: u8) -> String {
        match slip {
            Slip::MissedWin(win) => format!("Playing {win} would have made a line."),
            Slip::MissedBlock(gap) => format!("The line at {gap} had to be blocked."),
            Slip::AllowedFork(fork) => format!("Now {fork} makes two threats. Try {better}."),
            Slip::MissedFork(fork) => format!("Playing {fork} makes two threats."),
            Slip::AllowedAttack(cell) if cell == better => {
                format!("The reply {cell} leads to a fork. Play {cell}.")
            }
            Slip::AllowedAttack(cell) => format!("The reply {cell} leads to a fork. Try {better}."),
            Slip::Fouled(it) => format!("It made {}. Try {better}.", foul(it)),
            Slip::LeftThreeOpen => format!("It becomes an open {}. Try {better}.", numeral(k - 1)),
            Slip::WrongBlock => format!("The stronger block is {better}."),
            Slip::WastedThreat(_) => format!("One block ends it. Try {better}."),
            Slip::AllowedShape(_, cell) if cell == better => {
                format!("The reply {cell} makes it. Play there.")
            }
            Slip::AllowedShape(_, cell) => format!("The reply {cell} makes it. Try {better}."),
            Slip::MissedShape(_, cell) => format!("Playing {cell} makes it."),
            Slip::AllowedTrap(cell) => {
                format!("The four at {cell} may not be blocked. Try {better}.")
            }
            Slip::LeftKeyPoint(cell) => format!("Both sides want {cell}. Take it first."),
            Slip::MissedDefence(it) => format!("{better} would prevent {}.", shape(it, k)),
            Slip::Strayed => format!("Stay near the other stones, as at {better}."),
            Slip::MissedTwos(1) => format!("Playing {better} makes an open {}.", numeral(k - 3)),
            Slip::MissedTwos(ways) => {
                format!("{better} makes {} open {}s.", numeral(ways), numeral(k - 3))
            }
            Slip::AllowedTwos(cell) if cell == better => {
                format!("Open {}s cross at {cell}. Take it.", numeral(k - 3))
            }
            Slip::AllowedTwos(cell) => {
                format!("Open {}s cross at {cell}. Try {better}.", numeral(k - 3))
            }
            Slip::SentToWrongBoard(cell) => {
                format!("It lets in the strong reply {cell}. Try {better}.")
            }
            Slip::AllowedWin(cell) => format!("Now {cell} wins the game. Try {better}."),
            Slip::GaveFreeChoice => format!("Now any board may be played. Try {better}."),
            Slip::GaveBoard(cell) => format!("Now {cell} takes it. Try {better}."),
            Slip::MissedBoard(cell) => format!("Playing {cell} takes it."),
        }
    }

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
    use crate::text::names::zh::{foul, name, numeral, tidy};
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
        slip,
        headline: |number, who, slip| tidy(format!("第 {number} 手：{} {slip}。", name(who))),
        explanation,
    };

    fn slip(slip: Slip, k: u8) -> String {
        match slip {
            Slip::MissedWin(_) => "漏看了胜着".into(),
            Slip::MissedBlock(_) => "漏堵了".into(),
            Slip::AllowedFork(_) => "漏防了双杀".into(),
            Slip::MissedFork(_) => "错过了双杀".into(),
            Slip::AllowedAttack(_) => "漏防了进攻".into(),
            Slip::Fouled(_) => "下了禁手".into(),
            Slip::LeftThreeOpen => format!("没有挡活{}", numeral(k - 2)),
            Slip::WrongBlock => "挡错了位置".into(),
            Slip::WastedThreat(it) => format!("浪费了一个{}", shape(it, k)),
            Slip::AllowedShape(it, _) => format!("漏防了{}", shape(it, k)),
            Slip::MissedShape(it, _) => format!("错过了{}", shape(it, k)),
            Slip::AllowedTrap(_) => "漏防了抓禁手".into(),
            Slip::LeftKeyPoint(_) => "错过了要点".into(),
            Slip::MissedDefence(_) => "疏于防守".into(),
            Slip::Strayed => "下得离战场太远".into(),
            Slip::MissedTwos(_) => "没有做棋".into(),
            Slip::AllowedTwos(_) => "让对方做成了棋".into(),
            Slip::SentToWrongBoard(_) => "送错了小棋盘".into(),
            Slip::AllowedWin(_) => "送给对方胜着".into(),
            Slip::GaveFreeChoice => "让对方任选小棋盘".into(),
            Slip::GaveBoard(_) => "送掉了一个小棋盘".into(),
            Slip::MissedBoard(_) => "错过了一个小棋盘".into(),
        }
    }

    fn explanation(slip: Slip, better: Cell, k: u8) -> String {
        match slip {
            Slip::MissedWin(win) => format!("下 {win} 就连成一线了。"),
            Slip::MissedBlock(gap) => format!("必须堵在 {gap}。"),
            Slip::AllowedFork(fork) => format!("对方下 {fork} 就是双杀，应该下 {better}。"),
            Slip::MissedFork(fork) => format!("下 {fork} 就有两条线可成。"),
            Slip::AllowedAttack(cell) => format!("对方下 {cell} 后接着双杀，应该下 {better}。"),
            Slip::Fouled(it) => format!("这是{}禁手，应该下 {better}。", foul(it)),
            Slip::LeftThreeOpen => format!("它会变成活{}，应该下 {better}。", numeral(k - 1)),
            Slip::WrongBlock => format!("挡在 {better} 更强。"),
            Slip::WastedThreat(_) => format!("对方挡住就行，应该下 {better}。"),
            Slip::AllowedShape(_, cell) if cell == better => {
                format!("对方会下 {cell}，应该抢先占住。")
            }
            Slip::AllowedShape(_, cell) => format!("对方会下 {cell}，应该下 {better}。"),
            Slip::MissedShape(_, cell) => format!("下 {cell} 就能做成。"),
            Slip::AllowedTrap(cell) => format!("{cell} 冲四后不能挡，应该下 {better}。"),
            Slip::LeftKeyPoint(cell) => format!("{cell} 是双方必争之点，应该先占。"),
            Slip::MissedDefence(it) => format!("下 {better} 可以防住{}。", shape(it, k)),
            Slip::Strayed => format!("应该靠近其他棋子，比如 {better}。"),
            Slip::MissedTwos(ways) => format!("下 {better} 能做出 {ways} 个活{}。", numeral(k - 3)),
            Slip::AllowedTwos(cell) => {
                format!("对方下 {cell} 是双活{}，应该下 {better}。", numeral(k - 3))
            }
            Slip::SentToWrongBoard(cell) => format!("对方在那里有 {cell}，应该下 {better}。"),
            Slip::AllowedWin(cell) => format!("对方下 {cell} 就赢了，应该下 {better}。"),
            Slip::GaveFreeChoice => format!("对方哪里都能下了，应该下 {better}。"),
            Slip::GaveBoard(cell) => format!("对方下 {cell} 就拿下，应该下 {better}。"),
            Slip::MissedBoard(cell) => format!("下 {cell} 就能拿下。"),
        }
    }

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
