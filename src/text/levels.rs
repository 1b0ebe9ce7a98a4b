//! The levels, and the ladder that they make.

use crate::ai::Difficulty;
use crate::app::{App, GameOver};
use crate::game::{Board, Rule, Variant};
use crate::settings::Step;

pub struct LevelText {
    /// How a level plays this game.
    pub style: fn(Difficulty, Variant) -> &'static str,
    pub beaten: &'static str,
    pub list_separator: &'static str,
    first_win: fn(&str) -> String,
    /// Why another level is suggested, after a run of losses and after one of wins.
    reasons: [&'static str; 2],
    /// Takes the key that sets a level, and the level's name.
    pub press: fn(&str, &str) -> String,
    /// The same with plain mode's word in place of the key.
    pub type_word: fn(&str, &str) -> String,
    /// Plain mode's word for each way.
    pub word: fn(Step) -> &'static str,
}

pub mod en {
    use Difficulty::*;

    use super::*;

    pub const TEXT: LevelText = LevelText {
        style: |level, variant| match (level, variant.board(), variant.rule()) {
            (Random, ..) => "Plays any free cell. Good for a first win.",
            (Beginner, Board::ULTIMATE, _) => {
                "Grabs small boards, and often forgets where that sends you."
            }
            (Beginner, _, Rule::Misere) => "Tries to make no line, but misses gaps and diagonals.",
            (Beginner, ..) => "Builds its own lines, but misses broken ones and far diagonals.",
            (Heuristic, Board::ULTIMATE, _) => {
                "Takes and blocks small boards, and looks one reply ahead."
            }
            (Heuristic, _, Rule::Misere) => "Avoids making a line, but does not look ahead.",
            (Heuristic, ..) => "Wins and blocks, but does not look ahead. A fork beats it.",
            (Casual, ..) => "Sometimes stops to think, but mostly plays the obvious move.",
            (Club, ..) => "Looks a few moves ahead, with a careless move now and then.",
            (Expert, ..) => "Is seldom careless, and sees short combinations.",
            (Master, ..) => "Plans far ahead. Only a deep idea gets past it.",
            (Perfect, board, _) if board.is_tiny() => {
                "Searches to the end. It never loses, and it sets traps."
            }
            (Perfect, ..) => {
                "Plays a proven best move when it finds one in time, else its best estimate."
            }
        },
        beaten: "Beaten",
        list_separator: ", ",
        first_win: |level| format!("First win over {level}! "),
        reasons: ["Want a fairer game? ", "You keep winning. "],
        press: |key, level| format!("Press {key} for {level}."),
        type_word: |word, level| format!("Type {word} for {level}."),
        word: |step| if step == Step::Forward { "harder" } else { "easier" },
    };
}

pub mod zh {
    use Difficulty::*;

    use super::*;

    pub const TEXT: LevelText = LevelText {
        style: |level, variant| match (level, variant.board(), variant.rule()) {
            (Random, ..) => "随便找个空位落子，适合初学。",
            (Beginner, Board::ULTIMATE, _) => "见小棋盘就抢，常常不顾把你送到哪里。",
            (Beginner, _, Rule::Misere) => "想避免连线，但常看漏空档和斜线。",
            (Beginner, ..) => "只顾自己连线，常看漏你的跳子和远处的斜线。",
            (Heuristic, Board::ULTIMATE, _) => "会抢会堵小棋盘，只多想一步。",
            (Heuristic, _, Rule::Misere) => "会避免连线，但不会多想几步。",
            (Heuristic, ..) => "能赢就赢，该堵就堵，但不会多想几步。形成双杀就能赢它。",
            (Casual, ..) => "偶尔想一想，多半随手就下。",
            (Club, ..) => "能看出几步，偶尔也会大意。",
            (Expert, ..) => "很少随手，算得出简短的连续进攻。",
            (Master, ..) => "算得很远，只有深招才能赢它。",
            (Perfect, board, _) if board.is_tiny() => "一直算到终局，从不输棋，还会设陷阱。",
            (Perfect, ..) => "限时内能算清就下最佳一手，否则凭估算。",
        },
        beaten: "已战胜",
        list_separator: "、",
        first_win: |level| format!("首胜「{level}」！"),
        reasons: ["想更势均力敌？", "连胜了！"],
        press: |key, level| format!("按 {key} 换成「{level}」。"),
        type_word: |word, level| format!("输入「{word}」换成「{level}」。"),
        word: |step| if step == Step::Forward { "更难" } else { "更易" },
    };
}

impl super::Text {
    /// A first win over a level, and which to try next. `how` words the way to a level.
    pub fn level_news(
        &self,
        app: &App,
        over: &GameOver,
        how: impl Fn(Step, &str) -> String,
    ) -> Option<String> {
        let text = &self.levels;
        let advice = app.level_advice();
        let first_win = over.first_win.map(|level| (text.first_win)((self.difficulty)(level)));
        let reason = first_win.or(advice.map(|(step, _)| text.reasons[step as usize].into()))?;
        let offer = advice.map(|(step, level)| how(step, (self.difficulty)(level)));
        Some((reason + &offer.unwrap_or_default()).trim_end().into())
    }

    /// `None` until some level has been beaten.
    pub fn beaten_levels(&self, label: &str, levels: &[Difficulty]) -> Option<String> {
        let names: Vec<_> = levels.iter().map(|&level| (self.difficulty)(level)).collect();
        (!names.is_empty()).then(|| (self.labelled)(label, &names.join(self.levels.list_separator)))
    }
}
