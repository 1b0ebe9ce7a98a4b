//! Puzzles.

use super::Text;
use super::names::Who;
use crate::ai::coach::{self, Hint, Why};
use crate::app::{Origin, Puzzles, Solving, Stage};
use crate::game::{Cell, Position, Rule};

pub struct PuzzleText {
    pub title: &'static str,
    pub daily: &'static str,
    pub from_your_game: &'static str,
    /// Takes the number of the move, and the one that was played.
    pub you_played: fn(usize, Cell) -> String,
    /// Takes the streak, and the best one.
    pub streak: fn(u64, u64) -> String,
    pub making: &'static str,
    pub none: &'static str,
    /// Takes the length that was wanted, and those that there are.
    pub no_such_length: fn(u8, &[String]) -> String,
    pub task: fn(&str, usize) -> String,
    /// Takes the defence.
    pub right: fn(Cell) -> String,
    pub checking: &'static str,
    /// `slower`, `wrong` and `unsettled` take the move, and the moves that were left for the win.
    pub slower: fn(Cell, usize) -> String,
    pub wrong: fn(Cell, usize) -> String,
    pub unsettled: fn(Cell, usize) -> String,
    pub refuted_by: fn(&str, Cell) -> String,
    pub loses_to: fn(&str, Cell) -> String,
    pub solved: &'static str,
    pub solution: &'static str,
    /// Takes what the move does.
    pub idea: fn(&str) -> String,
    /// For a move with no named shape, by the threats that it makes: none, one or more.
    pub plain_ideas: [&'static str; 3],
    pub wins_at_once: &'static str,
    pub leaves_no_safe_cell: &'static str,
    pub play_at: fn(Cell) -> String,
    /// Plain mode's prompt once a puzzle is over.
    pub prompt_when_over: &'static str,
}

impl Text {
    /// The kind of puzzle.
    pub fn puzzle_title(&self, puzzles: &Puzzles) -> &'static str {
        match puzzles.solving.as_ref().map(|solving| solving.origin) {
            Some(Origin::Daily(_)) => self.puzzles.daily,
            Some(Origin::Game(_)) => self.puzzles.from_your_game,
            Some(Origin::Made) | None => self.puzzles.title,
        }
    }

    pub fn streak(&self, puzzles: &Puzzles) -> Option<String> {
        let position = puzzles.view.position();
        let streak = puzzles.sources.as_ref()?.progress.streak(position.variant());
        Some((self.puzzles.streak)(streak.current, streak.best))
    }

    /// Where the puzzle stands, and a remark on that.
    pub fn puzzle_status(&self, puzzles: &Puzzles) -> (String, String) {
        let (text, position) = (&self.puzzles, puzzles.view.position());
        let Some(solving) = &puzzles.solving else {
            return (
                if puzzles.has_none() { text.none } else { text.making }.into(),
                String::new(),
            );
        };
        let left = solving.line.len().div_ceil(2);
        let of_last_move = |words: fn(Cell, usize) -> String| {
            position.last_move().map(|cell| words(cell, left)).unwrap_or_default()
        };
        match &solving.stage {
            Stage::Thinking { hints } => {
                let remark = match hints {
                    0 => self.introduction(puzzles, solving).unwrap_or_default(),
                    1 => (text.idea)(&self.idea(position, solving.line[0])),
                    _ => (text.play_at)(solving.line[0]),
                };
                ((text.task)(self.mover(position), left), remark)
            }
            Stage::Judging => (text.checking.into(), String::new()),
            Stage::Slower => (of_last_move(text.slower), String::new()),
            Stage::Unsettled => (of_last_move(text.unsettled), String::new()),
            Stage::Wrong(answer) => (
                of_last_move(text.wrong),
                answer.as_ref().map(|it| self.why_wrong(position, it)).unwrap_or_default(),
            ),
            Stage::Solved => (text.solved.into(), String::new()),
            Stage::Shown => {
                let cells: Vec<_> = solving.line.iter().map(Cell::to_string).collect();
                (
                    (self.labelled)(text.solution, &cells.join(" ")),
                    (self.review.step)(puzzles.view.game().plies(), puzzles.view.game().length()),
                )
            }
        }
    }

    /// The last defence, or at the start what the player did in the game that the puzzle is from.
    fn introduction(&self, puzzles: &Puzzles, solving: &Solving) -> Option<String> {
        let plies = solving.puzzle.game.plies();
        if puzzles.view.game().plies() > plies {
            return puzzles.view.position().last_move().map(self.puzzles.right);
        }
        let source = puzzles
            .sources
            .as_ref()?
            .games
            .iter()
            .find(|it| Origin::Game(it.id) == solving.origin)?;
        source
            .game
            .line()
            .nth(plies)
            .map(|played| (self.puzzles.you_played)(played.number, played.cell))
    }

    fn idea(&self, position: &Position, cell: Cell) -> String {
        let (text, me) = (&self.puzzles, position.to_move());
        let motifs: Vec<_> =
            coach::tactics(position, cell).iter().map(|tactic| tactic.motif).collect();
        match position.play(cell) {
            _ if !motifs.is_empty() => (self.tactics.all_of)(&self.clauses(position, &motifs)),
            _ if position.rule() == Rule::Misere => text.leaves_no_safe_cell.into(),
            Ok(next) if next.outcome().is_none() => {
                text.plain_ideas[next.winning_cells(me).len().min(2)].into()
            }
            _ => text.wins_at_once.into(),
        }
    }

    fn why_wrong(&self, position: &Position, answer: &Hint) -> String {
        match answer.why {
            Why::WinsNow => (self.puzzles.loses_to)(self.mover(position), answer.cell),
            Why::Estimated(_) | Why::Unknown | Why::Loses { .. } => {
                (self.puzzles.refuted_by)(self.mover(position), answer.cell)
            }
            _ => (self.review.refutation)(
                Who::Side(self.mover(position)),
                &self.reason(position, answer),
            ),
        }
    }
}

pub mod en {
    use super::*;
    use crate::text::names::en::all_of;

    pub const TEXT: PuzzleText = PuzzleText {
        title: "Puzzle",
        daily: "Puzzle of the day",
        from_your_game: "From your game",
        you_played: |number, cell| format!("At move {number} of a recent game you played {cell}."),
        streak: |now, best| format!("Streak {now}, best {best}"),
        making: "Making a puzzle",
        none: "No short win was found on this board. Pick another in the menu.",
        no_such_length: |moves, lengths| {
            format!(
                "No win in {moves} was found on this board. It has wins in {}.",
                all_of(lengths)
            )
        },
        task: |side, moves| format!("{side} to play and win in {moves}."),
        right: |defence| format!("Right so far. The defence is {defence}."),
        checking: "Checking",
        slower: |cell, moves| format!("{cell} wins too, but more slowly. Find the win in {moves}."),
        wrong: |cell, moves| format!("{cell} does not win in {moves}."),
        unsettled: |cell, moves| {
            format!("It could not be settled whether {cell} wins in {moves}. Try another.")
        },
        loses_to: |side, cell| format!("Then {side} wins at {cell}."),
        refuted_by: |side, cell| format!("{side} answers {cell}."),
        solved: "Solved!",
        solution: "Solution",
        idea: |does| format!("Look for a move that {does}."),
        plain_ideas: ["quietly prepares the attack", "makes a threat", "makes two threats at once"],
        wins_at_once: "wins at once",
        leaves_no_safe_cell: "uses up the opponent's safe cells",
        play_at: |cell| format!("Play {cell}."),
        prompt_when_over: "Type new for the next puzzle: ",
    };
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::tidy;

    pub const TEXT: PuzzleText = PuzzleText {
        title: "做题",
        daily: "每日一题",
        from_your_game: "来自你的对局",
        you_played: |number, cell| format!("最近一局的第 {number} 手，你下的是 {cell}。"),
        streak: |now, best| format!("连对 {now}，最高 {best}"),
        making: "正在出题",
        none: "这个棋盘上没有找到简短的杀法，请在菜单中换一个。",
        no_such_length: |moves, lengths| {
            format!("这个棋盘上没有找到 {moves} 步胜，只有 {} 步胜。", lengths.join("、"))
        },
        task: |side, moves| tidy(format!("{} 先，{moves} 步胜。", side.trim_end_matches('方'))),
        right: |defence| format!("正确。对方应以 {defence}。"),
        checking: "正在判定",
        slower: |cell, moves| format!("{cell} 也能赢，但更慢。请找出 {moves} 步胜的下法。"),
        wrong: |cell, moves| format!("下 {cell} 不能在 {moves} 步内获胜。"),
        unsettled: |cell, moves| format!("未能算清 {cell} 能否 {moves} 步胜，请换一手。"),
        loses_to: |side, cell| tidy(format!("{side} 下 {cell} 即胜。")),
        refuted_by: |side, cell| tidy(format!("{side} 可以应 {cell}。")),
        solved: "解出来了！",
        solution: "正解",
        idea: |does| format!("思路：{does}。"),
        plain_ideas: ["先做棋，不急于进攻", "迫使对方应一手", "形成双杀"],
        wins_at_once: "一步获胜",
        leaves_no_safe_cell: "耗尽对方的安全落点",
        play_at: |cell| format!("下 {cell}。"),
        prompt_when_over: "输入「下一题」继续：",
    };
}
