//! Learning from mistakes. What is said of a try never gives the better move away.

use super::Text;
use super::names::Who;
use crate::ai::coach::{Grade, Try};
use crate::app::{Learning, Progress};
use crate::game::Cell;

pub struct LearningText {
    /// Takes the mistake's place among them, and how many there are.
    title: fn(usize, usize) -> String,
    /// Takes the move's number, who made it, and where.
    played: fn(usize, Who, Cell) -> String,
    find_better: &'static str,
    judging: fn(Cell) -> String,
    grade: fn(Cell, Grade) -> String,
    shown: fn(Cell) -> String,
    /// Makes a sentence of the reason for a good move.
    because: fn(&str) -> String,
    /// Makes a sentence of what a try overlooked.
    slipped: fn(&str) -> String,
    pub nothing: &'static str,
    /// For plain mode, once a mistake is answered.
    pub prompt: &'static str,
}

impl Text {
    pub fn learning_title(&self, learning: &Learning) -> String {
        (self.learning.title)(learning.at + 1, learning.mistakes.len())
    }

    /// What stands, and a remark on it, which may be empty.
    pub fn learning_status(&self, learning: &Learning) -> (String, String) {
        let (text, mistake) = (&self.learning, learning.mistake());
        let before = learning.game.after(mistake.number - 1);
        let who = |mark| self.who(before.board(), mark, learning.seats);
        let because = |good| Some((text.because)(&self.reason_on_the_board(before, good)?));
        let (words, remark) = match &learning.progress {
            Progress::Asked => {
                let played = (text.played)(mistake.number, who(mistake.mark), mistake.played);
                (played, Some(text.find_better.into()))
            }
            Progress::Judging(cell) => ((text.judging)(*cell), None),
            Progress::Judged(cell, Try { grade: Grade::AsGood, reason, .. }) => {
                ((text.grade)(*cell, Grade::AsGood), reason.as_ref().and_then(because))
            }
            Progress::Judged(cell, Try { grade, slip: Some(slip), .. })
                if slip.is_of_the_move() =>
            {
                let words = (self.lessons.slip)(*slip, before.board().k());
                ((text.grade)(*cell, *grade), Some((text.slipped)(&words)))
            }
            Progress::Judged(cell, Try { grade, reason, .. }) => {
                let answered = before.play(*cell).ok().zip(reason.as_ref());
                let answer =
                    answered.map(|(after, it)| self.answer(&after, who(!mistake.mark), it));
                ((text.grade)(*cell, *grade), answer)
            }
            Progress::Shown => ((text.shown)(mistake.better.cell), because(&mistake.better)),
        };
        (words, remark.unwrap_or_default())
    }
}

pub mod en {
    use super::*;
    use crate::text::names::en::name;

    pub const TEXT: LearningText = LearningText {
        title: |at, all| format!("Mistake {at} of {all}"),
        played: |number, who, cell| format!("Move {number}: {} played {cell}.", name(who)),
        find_better: "Find a better move.",
        judging: |cell| format!("Checking {cell}"),
        grade: |cell, grade| match grade {
            Grade::AsGood => format!("Yes, {cell} is as good as any."),
            Grade::Better => format!("{cell} is better, but not the best."),
            Grade::NoBetter => format!("{cell} is no better. Try again."),
        },
        shown: |cell| format!("The better move is {cell}."),
        because: |reason| format!("Here {reason}."),
        slipped: |slip| format!("You {slip}."),
        nothing: "The review found no mistake to learn from.",
        prompt: "Type next or back: ",
    };
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{name, tidy};

    pub const TEXT: LearningText = LearningText {
        title: |at, all| format!("改错 {at}/{all}"),
        played: |number, who, cell| tidy(format!("第 {number} 手：{} 下了 {cell}。", name(who))),
        find_better: "请找出更好的下法。",
        judging: |cell| format!("正在验算 {cell}"),
        grade: |cell, grade| match grade {
            Grade::AsGood => format!("对了，{cell} 是好棋。"),
            Grade::Better => format!("{cell} 比实战好，但还有更好的。"),
            Grade::NoBetter => format!("{cell} 不比实战好，再试一次。"),
        },
        shown: |cell| format!("更好的下法是 {cell}。"),
        because: |reason| format!("{reason}。"),
        slipped: |slip| format!("这一手{slip}。"),
        nothing: "复盘没有找到可以改正的失误。",
        prompt: "输入「下一个」或「返回」：",
    };
}
