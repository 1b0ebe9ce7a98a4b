//! Puzzles.

use super::Text;
use super::names::Who;
use crate::ai::coach::{self, Hint, Why};
use crate::ai::puzzles::{Puzzle, PuzzleKind, Theme};
use crate::app::{Origin, Puzzles, Solving, Stage};
use crate::game::{Cell, Position, Rule};

pub struct PuzzleText {
    pub title: &'static str,
    pub daily: &'static str,
    /// Beside the menu's item. Takes whether today's puzzle is solved.
    pub today: fn(bool) -> &'static str,
    pub days_running: fn(usize) -> String,
    pub from_your_game: &'static str,
    /// Takes the number of the move, and the one that was played.
    pub you_played: fn(usize, Cell) -> String,
    /// Takes the streak, and the best one.
    pub streak: fn(u64, u64) -> String,
    pub making: &'static str,
    pub none: fn(PuzzleKind) -> &'static str,
    /// Takes the length that was wanted, and those that there are.
    pub no_such_length: fn(PuzzleKind, u8, &[String]) -> String,
    task: fn(PuzzleKind, &str, usize) -> String,
    task_by_fours: fn(&str, usize) -> String,
    no_four: fn(Cell) -> String,
    fours_run_out: fn(Cell) -> String,
    pub one_defence: &'static str,
    pub two_defences: &'static str,
    /// Takes the first move of the win that is to be stopped.
    pub threat: fn(Cell) -> String,
    pub holds: fn(Cell) -> String,
    pub loses: fn(Cell) -> String,
    /// Takes the length of a line, which the names of shapes depend on.
    pub theme: fn(PuzzleKind, Theme, u8) -> String,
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
    pub prompt_without_puzzle: &'static str,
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

    pub fn no_such_puzzle(&self, kind: PuzzleKind, moves: u8, lengths: &[u8]) -> String {
        (self.puzzles.no_such_length)(
            kind,
            moves,
            &Vec::from_iter(lengths.iter().map(u8::to_string)),
        )
    }

    /// With so many moves left.
    pub fn task(&self, puzzle: &Puzzle, moves: usize) -> String {
        let side = self.mover(puzzle.game.position());
        match puzzle.is_by_fours() {
            true => (self.puzzles.task_by_fours)(side, moves),
            false => (self.puzzles.task)(puzzle.kind(), side, moves),
        }
    }

    /// For a defence: how many moves hold.
    pub fn defences(&self, puzzle: &Puzzle) -> Option<&'static str> {
        let text = &self.puzzles;
        let words = if puzzle.solutions.len() == 1 { text.one_defence } else { text.two_defences };
        (puzzle.kind() == PuzzleKind::Defend).then_some(words)
    }

    pub fn puzzle_theme(&self, puzzle: &Puzzle, solution: &[Cell]) -> Option<String> {
        let k = puzzle.game.position().board().k();
        puzzle.theme(solution).map(|theme| (self.puzzles.theme)(puzzle.kind(), theme, k))
    }

    /// Where the puzzle stands, and a remark on that.
    pub fn puzzle_status(&self, puzzles: &Puzzles) -> (String, String) {
        let (text, position) = (&self.puzzles, puzzles.view.position());
        let Some(solving) = &puzzles.solving else {
            return (
                if puzzles.has_none() { (text.none)(puzzles.kind) } else { text.making }.into(),
                String::new(),
            );
        };
        let (puzzle, kind) = (&solving.puzzle, solving.puzzle.kind());
        let left = match kind {
            PuzzleKind::Win => solving.line.len().div_ceil(2),
            PuzzleKind::Defend => puzzle.moves().into(),
        };
        let of_last_move = |words: fn(Cell, usize) -> String| {
            position.last_move().map(|cell| words(cell, left)).unwrap_or_default()
        };
        match &solving.stage {
            Stage::Thinking { hints } => {
                let remark = match (hints, &puzzle.threat) {
                    (0, _) => self.introduction(puzzles, solving).unwrap_or_default(),
                    (1, Some(threat)) => (text.threat)(threat.line[0]),
                    (1, None) => (text.idea)(&self.idea(position, solving.line[0])),
                    _ => (text.play_at)(solving.line[0]),
                };
                (self.task(puzzle, left), remark)
            }
            Stage::Judging => (text.checking.into(), String::new()),
            Stage::Slower => (of_last_move(text.slower), String::new()),
            Stage::Unsettled => (of_last_move(text.unsettled), String::new()),
            Stage::NoFour => {
                (position.last_move().map(text.no_four).unwrap_or_default(), String::new())
            }
            Stage::Wrong(answer) => (
                match kind {
                    PuzzleKind::Win if puzzle.is_by_fours() => {
                        position.last_move().map(text.fours_run_out).unwrap_or_default()
                    }
                    PuzzleKind::Win => of_last_move(text.wrong),
                    PuzzleKind::Defend => position.last_move().map(text.loses).unwrap_or_default(),
                },
                answer.as_ref().map(|answer| self.why_wrong(position, answer)).unwrap_or_default(),
            ),
            Stage::Solved => {
                // The player's own solution may have another theme than the stored one.
                let played = puzzles.view.game().line().skip(puzzle.game.plies());
                let solution: Vec<_> = played.map(|played| played.cell).collect();
                let praise = match kind {
                    PuzzleKind::Win => text.solved.into(),
                    PuzzleKind::Defend => (text.holds)(solution[0]),
                };
                let remark = match (solving.origin, &puzzles.sources) {
                    (Origin::Daily(day), Some(sources)) => {
                        Some((text.days_running)(sources.progress.dailies(day).days_running))
                    }
                    _ => self.puzzle_theme(puzzle, &solution),
                };
                (praise, remark.unwrap_or_default())
            }
            Stage::Shown => {
                let cells: Vec<_> = solving.line.iter().map(Cell::to_string).collect();
                (
                    (self.labelled)(text.solution, &cells.join(" ")),
                    (self.review.step)(puzzles.view.game().plies(), puzzles.view.game().length()),
                )
            }
        }
    }

    /// How many moves hold, or the computer's last defence, or at the start what the player did in
    /// the game that the puzzle is from.
    fn introduction(&self, puzzles: &Puzzles, solving: &Solving) -> Option<String> {
        if let Some(defences) = self.defences(&solving.puzzle) {
            return Some(defences.into());
        }
        let plies = solving.puzzle.game.plies();
        if puzzles.view.game().plies() > plies {
            return puzzles.view.position().last_move().map(self.puzzles.right);
        }
        let source = puzzles
            .sources
            .as_ref()?
            .games
            .iter()
            .find(|game| Origin::Game(game.id) == solving.origin)?;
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
    use crate::text::names::en::{all_of, numeral};

    pub const TEXT: PuzzleText = PuzzleText {
        title: "Puzzle",
        daily: "Puzzle of the day",
        today: |is_solved| if is_solved { "today's: solved" } else { "today's: unsolved" },
        days_running: |days| match days {
            1 => "Tomorrow brings another.".into(),
            _ => format!("That makes {days} days running."),
        },
        from_your_game: "From your game",
        you_played: |number, cell| format!("At move {number} of a recent game you played {cell}."),
        streak: |now, best| format!("Streak {now}, best {best}"),
        making: "Making a puzzle",
        none: |kind| match kind {
            PuzzleKind::Win => "No short win was found on this board. Pick another in the menu.",
            PuzzleKind::Defend => "No defence was found on this board. Pick another in the menu.",
        },
        no_such_length: |kind, moves, lengths| {
            let lengths = all_of(lengths);
            match kind {
                PuzzleKind::Win => {
                    format!("No win in {moves} was found on this board. It has wins in {lengths}.")
                }
                PuzzleKind::Defend => {
                    format!("No win in {moves} to stop was found here, only wins in {lengths}.")
                }
            }
        },
        task: |kind, side, moves| match kind {
            PuzzleKind::Win => format!("{side} to play and win in {moves}."),
            PuzzleKind::Defend => format!("{side} to play and stop a win in {moves}."),
        },
        task_by_fours: |side, moves| format!("{side} to play and win in {moves}, by fours alone."),
        no_four: |cell| format!("{cell} is no four. Each move must force a block."),
        fours_run_out: |cell| format!("After {cell} the fours run out."),
        one_defence: "Find the only defence.",
        two_defences: "Only two moves hold. Find one.",
        threat: |cell| format!("The threat begins at {cell}."),
        holds: |cell| format!("Solved! {cell} holds."),
        loses: |cell| format!("{cell} loses."),
        theme: |kind, theme, k| {
            let name = match theme {
                Theme::Fork => "fork".into(),
                Theme::FourThree => format!("{}-{}", numeral(k - 1), numeral(k - 2)),
                Theme::ContinuousFours if k == 5 => "continuous fours".into(),
                Theme::ContinuousFours => "continuous threats".into(),
                Theme::ForbiddenPoint => "forbidden point".into(),
            };
            match kind {
                PuzzleKind::Win => format!("Theme: {name}."),
                PuzzleKind::Defend => format!("Theme of the threat: {name}."),
            }
        },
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
        prompt_without_puzzle: "Type menu to go back: ",
    };
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{numeral, tidy};

    pub const TEXT: PuzzleText = PuzzleText {
        title: "做题",
        daily: "每日一题",
        today: |is_solved| if is_solved { "今日一题已解出" } else { "今日一题待解" },
        days_running: |days| format!("已连续 {days} 天解出。"),
        from_your_game: "来自你的对局",
        you_played: |number, cell| format!("最近一局的第 {number} 手，你下的是 {cell}。"),
        streak: |now, best| format!("连对 {now}，最高 {best}"),
        making: "正在出题",
        none: |kind| match kind {
            PuzzleKind::Win => "这个棋盘上没有找到简短的杀法，请在菜单中换一个。",
            PuzzleKind::Defend => "这个棋盘上没有找到防守题，请在菜单中换一个。",
        },
        no_such_length: |kind, moves, lengths| {
            let lengths = lengths.join("、");
            match kind {
                PuzzleKind::Win => {
                    format!("这个棋盘上没有找到 {moves} 步胜，只有 {lengths} 步胜。")
                }
                PuzzleKind::Defend => {
                    format!("没有找到防 {moves} 步杀的题，只有防 {lengths} 步杀的。")
                }
            }
        },
        task: |kind, side, moves| {
            let side = side.trim_end_matches('方');
            tidy(match kind {
                PuzzleKind::Win => format!("{side} 先，{moves} 步胜。"),
                PuzzleKind::Defend => format!("{side} 先，防住对方的 {moves} 步杀。"),
            })
        },
        task_by_fours: |side, moves| {
            tidy(format!("{} 先，连续冲四 {moves} 步胜。", side.trim_end_matches('方')))
        },
        no_four: |cell| format!("{cell} 不是冲四，每一手都要逼对方挡。"),
        fours_run_out: |cell| format!("下 {cell} 之后冲四就接不上了。"),
        one_defence: "请找出唯一的防点。",
        two_defences: "只有两手棋守得住，请找出一手。",
        threat: |cell| format!("对方的杀着从 {cell} 开始。"),
        holds: |cell| format!("解出来了！{cell} 守得住。"),
        loses: |cell| format!("下 {cell} 会输。"),
        theme: |kind, theme, k| {
            let name = match theme {
                Theme::Fork => "双杀".into(),
                Theme::FourThree => format!("{}{}", numeral(k - 1), numeral(k - 2)),
                Theme::ContinuousFours => format!("连续冲{}", numeral(k - 1)),
                Theme::ForbiddenPoint => "抓禁手".into(),
            };
            match kind {
                PuzzleKind::Win => format!("主题：{name}。"),
                PuzzleKind::Defend => format!("对方的杀法：{name}。"),
            }
        },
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
        prompt_without_puzzle: "输入「菜单」返回：",
    };
}
