//! The analysis board: its variations, its prompts, setting up, and the list of a file's games.

use itertools::Itertools;

use super::Text;
use crate::ai::coach::Hint;
use crate::exchange::{Collection, Imported, Notes, Signpost, Study};
use crate::game::{Board, Cell, Mark, Position};

pub struct StudyText {
    pub title: &'static str,
    pub invitation: &'static str,
    /// Takes the number of moves since the main line.
    pub side_line: fn(usize) -> String,
    /// Takes the place of the move shown, counted from 1, among those made in its place,
    /// their number, and what there is room to say of them.
    branches: fn(usize, usize, &str) -> String,
    pub deleted: fn(&str) -> String,
    pub made_main_line: &'static str,
    pub no_line_yet: &'static str,
    pub no_such_line: &'static str,
    pub not_seconds: &'static str,
    pub no_comment: &'static str,
    pub pass: &'static str,
    /// Takes the side.
    pub passed: fn(&str) -> String,
    pub set_aside: &'static str,
    pub set_aside_heading: &'static str,
    pub none_set_aside: &'static str,
    pub this_folder: &'static str,
    /// Takes the reason.
    pub stays: fn(&str) -> String,
    pub full: &'static str,
    pub comment_dropped: &'static str,
    pub restored: &'static str,
    pub reapplied: &'static str,
    /// Takes the name of the game that is picked.
    pub other_study: fn(&str) -> String,
    pub depth: fn(u16) -> String,
    pub stopped: &'static str,
    pub comment: &'static str,
    pub how_to_comment: &'static str,
    pub label: &'static str,
    pub how_to_label: &'static str,
    pub rule: &'static str,
    pub hides_moves: &'static str,
    pub next_moves: &'static str,
    pub after_a_pass: &'static str,
    pub save_prompt: &'static str,
    pub how_to_save: &'static str,
    pub open_prompt: &'static str,
    pub how_to_open: &'static str,
    pub files: &'static str,
    pub set_up: &'static str,
    /// Takes the side whose marks are placed.
    pub placing: fn(&str) -> String,
    pub how_to_set_up: &'static str,
    /// Takes the side whose marks are placed.
    pub set_up_prompt: fn(&str) -> String,
    /// Takes the cause.
    pub bad_set_up: fn(&str) -> String,
    pub not_in_ultimate: &'static str,
    pub prompt_at_the_end: &'static str,
    pub games: fn(usize) -> String,
    pub how_to_pick: &'static str,
    pub how_to_pick_in_words: &'static str,
    pub no_list: &'static str,
    moves: fn(usize) -> String,
    unreadable: &'static str,
    pub versus: &'static str,
    /// By resignation, on time, and by forfeit.
    ways_to_win: [&'static str; 3],
}

impl Text {
    /// From the fullest wording to the shortest. None where the move shown has no others beside it.
    pub fn branches(&self, study: &Study) -> Vec<String> {
        let all = study.tree.branches(study.at);
        let place = all.iter().position(|&id| id == study.at).filter(|_| all.len() > 1);
        let names = all.iter().map(|&id| self.move_name(study.tree.cell(id))).join(", ");
        let words =
            |at: usize| [&names, ""].map(|words| (self.study.branches)(at + 1, all.len(), words));
        place.into_iter().flat_map(words).collect()
    }

    /// The move, with its label if it has one.
    pub fn signpost(&self, Signpost { cell, label, .. }: &Signpost) -> String {
        if label.is_empty() {
            cell.to_string()
        } else {
            (self.with_aside)(&cell.to_string(), label)
        }
    }

    pub fn threat(&self, position: &Position, threat: &Hint) -> String {
        let passed = position.play_or_pass(None).unwrap_or(*position);
        (self.labelled)(self.study.after_a_pass, &self.reason(&passed, threat))
    }

    pub fn move_name(&self, cell: Option<Cell>) -> String {
        cell.map_or(self.study.pass.into(), |cell| cell.to_string())
    }

    /// The names of both players, if either is known.
    pub fn players<'a>(&self, notes: &'a Notes) -> Option<[&'a str; 2]> {
        let names = notes.players.0.each_ref().map(String::as_str);
        (names != ["", ""]).then(|| names.map(|name| if name.is_empty() { "?" } else { name }))
    }

    /// The result that a file states, in words where it is one of SGF's.
    pub fn stated_result(&self, board: Board, notes: &Notes) -> Option<String> {
        let stated = notes.result.as_deref()?;
        let (winner, how) = match stated.to_ascii_uppercase().as_bytes() {
            b"0" | b"DRAW" | b"B+DRAW" | b"W+DRAW" => return Some(self.coach.drawn.into()),
            [b'B', b'+', how @ ..] => (Mark::X, how.first().copied()),
            [b'W', b'+', how @ ..] => (Mark::O, how.first().copied()),
            _ => return Some(stated.into()),
        };
        let wins = (self.coach.wins)(self.side(board, winner));
        Some(match b"RTF".iter().position(|&letter| Some(letter) == how) {
            Some(way) => (self.with_aside)(&wins, self.study.ways_to_win[way]),
            None => wins,
        })
    }

    /// A game's number, its players, its result and its length.
    pub fn listed_game(&self, games: &Collection, at: usize) -> [String; 5] {
        let (number, none) = (format!("{}.", at + 1), String::new);
        let Some(Imported { game, tree, .. }) = games.preview(at) else {
            return [number, none(), none(), self.study.unreadable.into(), none()];
        };
        let notes = tree.with_result().notes();
        let [black, white] = self.players(&notes).unwrap_or_default().map(String::from);
        let result = self.stated_result(game.position().board(), &notes);
        [number, black, white, result.unwrap_or_default(), (self.study.moves)(game.length())]
    }
}

pub mod en {
    use super::*;
    use crate::text::names::en::count;

    pub const TEXT: StudyText = StudyText {
        title: "Analysis",
        invitation: "Try moves for both sides, or paste a game.",
        side_line: |moves| format!("Variation, {} deep.", count(moves, "move")),
        branches: |place, count, words| match words {
            "" => format!("Branch {place} of {count}."),
            _ => format!("Branch {place} of {count}: {words}."),
        },
        deleted: |cell| format!("Deleted {cell}, and what followed it."),
        made_main_line: "This is now the main line.",
        no_line_yet: "The engine has no line yet.",
        no_such_line: "That takes one of the five best moves, once values has named them.",
        not_seconds: "After think, type the seconds, from 1 to 3600, or nothing.",
        no_comment: "This move has no comment.",
        pass: "pass",
        passed: |side| format!("{side} passed."),
        set_aside: "The last study was set aside, and can be opened again.",
        set_aside_heading: "Set aside",
        none_set_aside: "No study has been set aside.",
        this_folder: "In this folder",
        stays: |why| format!("This study stays, since it could not be set aside. {why}"),
        full: "This study is as large as a file may be. Delete a branch first.",
        comment_dropped: "The comment was not kept. Restore brings it back.",
        restored: "The last change is taken back.",
        reapplied: "The change is made again.",
        other_study: |game| format!("This is your last study. A new one will be of {game}."),
        depth: |depth| format!("depth {depth}"),
        stopped: "stopped",
        comment: "Comment",
        how_to_comment: "Type a comment on this move. Ctrl-U clears it.",
        label: "Label",
        how_to_label: "The board has room for about two letters.",
        rule: "Rule",
        hides_moves: "moves that it does not allow are hidden, and kept",
        next_moves: "Next",
        after_a_pass: "After a pass",
        save_prompt: "Save as: ",
        how_to_save: "Type a name, or nothing for a dated one.",
        open_prompt: "Open: ",
        how_to_open: "Type a file's path, a move list or a diagram.",
        files: "Files",
        set_up: "Setting up",
        placing: |side| format!("Placing {side}."),
        how_to_set_up: "Place on a cell again to empty it.",
        set_up_prompt: |side| format!("Cells for {side}, or black, white, turn, clear, done: "),
        bad_set_up: |cause| format!("That cannot be set up: {cause}."),
        not_in_ultimate: "Ultimate cannot be set up. Play the moves instead.",
        prompt_at_the_end: "Type undo, or another word: ",
        games: |games| count(games, "game"),
        how_to_pick: "Type a number to go to it.",
        how_to_pick_in_words: "To open one: game and its number. To list from there on: games and a number.",
        no_list: "That needs a file of several games, and one of their numbers.",
        moves: |moves| count(moves, "move"),
        unreadable: "Cannot be read",
        versus: " v ",
        ways_to_win: ["resigned", "time", "forfeit"],
    };
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::tidy;

    pub const TEXT: StudyText = StudyText {
        title: "分析",
        invitation: "可以替双方试下，也可以粘贴棋谱。",
        side_line: |moves| format!("变化第 {moves} 手。"),
        branches: |place, count, words| match words {
            "" => format!("分支 {place}/{count}。"),
            _ => format!("分支 {place}/{count}：{words}。"),
        },
        deleted: |cell| format!("已删除 {cell} 及其后续。"),
        made_main_line: "已设为主线。",
        no_line_yet: "还没有算出变化。",
        no_such_line: "请先输入「形势」，再输入「变化」加最好的五手之一。",
        not_seconds: "「深算」后面只能跟 1 到 3600 的秒数。",
        no_comment: "这一手没有注释。",
        pass: "停着",
        passed: |side| tidy(format!("{side} 停着。")),
        set_aside: "上一份研究已另存，可以再打开。",
        set_aside_heading: "另存的研究",
        none_set_aside: "还没有另存的研究。",
        this_folder: "此文件夹",
        stays: |why| format!("当前的研究无法另存，因此没有替换。{why}"),
        full: "研究已达到文件大小的上限，请先删除一些分支。",
        comment_dropped: "注释未保留，「恢复」可以找回。",
        restored: "已撤回上一次改动。",
        reapplied: "已重做这次改动。",
        other_study: |game| tidy(format!("这是上次的研究，新局将是 {game}。")),
        depth: |depth| format!("深度 {depth}"),
        stopped: "已停",
        comment: "注释",
        how_to_comment: "输入这一手的注释，Ctrl-U 清空。",
        label: "标记",
        how_to_label: "棋盘上约能显示两个字母。",
        rule: "规则",
        hides_moves: "不合此规则的着法已隐藏，但仍保留",
        next_moves: "后续",
        after_a_pass: "如果脱先",
        save_prompt: "保存为：",
        how_to_save: "输入文件名；留空则按日期命名。",
        open_prompt: "打开：",
        how_to_open: "输入文件路径、棋谱或棋形图。",
        files: "文件",
        set_up: "摆棋",
        placing: |side| tidy(format!("正在摆 {side}。")),
        how_to_set_up: "在同一处再摆一次即可拿掉。",
        set_up_prompt: |side| tidy(format!("输入 {side} 的坐标，或黑、白、换先、清空、完成：")),
        bad_set_up: |cause| format!("不能这样摆：{cause}。"),
        not_in_ultimate: "终极井字棋不能摆棋，请逐手下出。",
        prompt_at_the_end: "输入「悔棋」或其他命令：",
        games: |games| format!("共 {games} 局"),
        how_to_pick: "输入编号可跳转。",
        how_to_pick_in_words: "打开某一局：「对局」加编号。从某一局列起：「列表」加编号。",
        no_list: "需要先打开含多局的文件，并给出其中的编号。",
        moves: |moves| format!("{moves} 手"),
        unreadable: "无法读取",
        versus: " 对 ",
        ways_to_win: ["认输", "超时", "判负"],
    };
}
