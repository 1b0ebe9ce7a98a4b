//! A game being played.

use super::names::row_and_column;
use crate::ai::{Choice, Reason};
use crate::game::{Board, Cell, Destination, Mark};
use crate::settings::{FirstRow, Name};

/// Where a sentence takes a `&str`, that is the name of a side.
pub struct PlayText {
    pub two_players: &'static str,
    pub you_play: fn(&str) -> String,
    pub you: &'static str,
    pub computer: &'static str,
    /// The one who had X in the first game between two people, and the other.
    pub players: [&'static str; 2],
    /// Takes a player.
    pub starts: fn(&str) -> String,
    pub name_prompt: fn(&str) -> String,
    pub how_to_name: &'static str,
    pub moves: &'static str,
    pub no_moves: &'static str,
    pub your_move: fn(Option<Name>) -> String,
    pub to_move: fn(&str) -> String,
    pub thinking: &'static str,
    /// In the header, while the computer plays both sides.
    pub watching: &'static str,
    pub is_thinking: fn(&str) -> String,
    pub paused: &'static str,
    /// It ends with the place, which a listener needs most.
    pub reply: fn(Choice, Board) -> String,
    pub you_win: fn(Option<Name>) -> String,
    pub wins: fn(&str) -> String,
    pub draw: &'static str,
    /// For large letters, of which there are few: a loss, a draw and a win.
    pub fates: [&'static str; 3],
    /// The same for the side that has won, in full and in short.
    pub side_wins: fn(&str) -> [String; 2],
    /// Whether the perfect player's moves are proven.
    pub certainty: fn(bool) -> &'static str,
    pub play_in: fn(Destination, FirstRow) -> String,
    /// Where a move would send the player with this mark.
    pub sends: fn(Cell, Mark, Destination, FirstRow) -> String,
    pub replaces_kept_game: &'static str,
    pub prompt: &'static str,
    /// Takes a cell for an example.
    pub how_to_type: fn(Cell) -> String,
    pub abandon: &'static str,
    pub resign: &'static str,
    pub already_counted: &'static str,
}

/// What is special about a cell of the classic board.
enum Landmark {
    Centre,
    Corner,
    Edge,
}

fn landmark(cell: Cell, board: Board) -> Option<Landmark> {
    board.is_tiny().then(|| match (cell.col(), cell.row()) {
        (1, 1) => Landmark::Centre,
        (1, _) | (_, 1) => Landmark::Edge,
        _ => Landmark::Corner,
    })
}

pub mod en {
    use super::*;
    use crate::text::names::en::{block_name, play_in};

    pub const TEXT: PlayText = PlayText {
        two_players: "Two players",
        you_play: |side| format!("You play {side}"),
        you: "You",
        computer: "Computer",
        players: ["Player 1", "Player 2"],
        starts: |player| format!("{player} starts this time."),
        name_prompt: |player| format!("{player}: "),
        how_to_name: "Type a name, or leave it empty.",
        moves: "Moves",
        no_moves: "No moves yet",
        your_move: |name| name.map_or("Your move.".into(), |name| format!("Your move, {name}.")),
        to_move: |side| format!("{side} to move."),
        thinking: "The computer is thinking",
        watching: "Watching",
        is_thinking: |side| format!("{side} is thinking"),
        paused: "Paused.",
        reply,
        you_win: |name| name.map_or("You win!".into(), |name| format!("You win, {name}!")),
        wins: |winner| format!("{winner} wins"),
        draw: "Draw",
        fates: ["YOU LOSE", "DRAW", "YOU WIN"],
        side_wins: |side| [format!("{side} wins"), side.into()].map(|words| words.to_uppercase()),
        certainty: |proven| if proven { "proven" } else { "estimating" },
        play_in,
        sends: |cell, mark, destination, first_row| match destination {
            Destination::AnyOpenBlock => format!("{cell} gives {mark} a free choice."),
            Destination::Only(block) => {
                format!("{cell} sends {mark} to the {}.", block_name(block, first_row))
            }
        },
        replaces_kept_game: "A move here replaces your kept game.",
        prompt: "Move: ",
        how_to_type: |cell| {
            format!("A cell ({cell}), or row and column ({})", row_and_column(cell))
        },
        abandon: "Abandon this game and start a new one?",
        resign: "Resign, and lose this game?",
        already_counted: "This game was already counted.",
    };

    fn reply(Choice { cell, reason, .. }: Choice, board: Board) -> String {
        let place = match landmark(cell, board) {
            Some(Landmark::Centre) => "the centre".into(),
            Some(Landmark::Corner) => format!("the corner {cell}"),
            Some(Landmark::Edge) => format!("the edge {cell}"),
            None => cell.to_string(),
        };
        match reason {
            Reason::Win => format!("The computer completed its line at {cell}."),
            Reason::Block => format!("The computer blocked your line at {cell}."),
            Reason::Opening => format!("The computer took {place}."),
            Reason::StopFork => format!("To stop a fork, the computer took {place}."),
            Reason::Random => format!("At random, the computer picked {cell}."),
            Reason::ForcedWin => format!("Seeing a forced win, the computer played {cell}."),
            Reason::Draw => format!("Sure of at least a draw, the computer played {cell}."),
            Reason::Stall => {
                format!("You can force a win! To hold out, the computer played {cell}.")
            }
            Reason::Estimate => format!("The computer played {cell}."),
        }
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{block_name, play_in, tidy};

    pub const TEXT: PlayText = PlayText {
        two_players: "双人对战",
        you_play: |side| tidy(format!("你执 {}", side.trim_end_matches('方'))),
        you: "你",
        computer: "电脑",
        players: ["玩家一", "玩家二"],
        starts: |player| tidy(format!("这一局由 {player} 先下。")),
        name_prompt: |player| format!("{player}："),
        how_to_name: "输入名字，也可以留空。",
        moves: "棋谱",
        no_moves: "尚未落子",
        your_move: |name| {
            name.map_or("轮到你了。".into(), |name| format!("{name}，轮到你了。"))
        },
        to_move: |side| tidy(format!("轮到 {side} 落子。")),
        thinking: "电脑思考中",
        watching: "观战",
        is_thinking: |side| tidy(format!("{side} 正在思考")),
        paused: "已暂停。",
        reply,
        you_win: |name| name.map_or("你赢了！".into(), |name| format!("{name}，你赢了！")),
        wins: |winner| tidy(format!("{winner} 获胜")),
        draw: "和棋",
        fates: ["负", "和", "胜"],
        side_wins: |_| ["胜", "胜"].map(String::from),
        certainty: |proven| if proven { "已算清" } else { "估算中" },
        play_in,
        sends: |cell, mark, destination, first_row| match destination {
            Destination::AnyOpenBlock => format!("下 {cell} 后 {mark} 可任选。"),
            Destination::Only(block) => {
                format!("下 {cell} 后 {mark} 去{}。", block_name(block, first_row))
            }
        },
        replaces_kept_game: "一旦落子，未下完的那一局将被覆盖。",
        prompt: "落子：",
        how_to_type: |cell| format!("输入坐标（{cell}），或行号和列号（{}）", row_and_column(cell)),
        abandon: "放弃本局，重新开始？",
        resign: "确定认输吗？",
        already_counted: "本局此前已计入战绩。",
    };

    fn reply(Choice { cell, reason, .. }: Choice, board: Board) -> String {
        let place = match landmark(cell, board) {
            Some(Landmark::Centre) => "中心".into(),
            Some(Landmark::Corner) => format!("角上的 {cell}"),
            Some(Landmark::Edge) => format!("边上的 {cell}"),
            None => format!(" {cell}"),
        };
        match reason {
            Reason::Win => format!("电脑连成一线，下在 {cell}。"),
            Reason::Block => format!("电脑挡住了你，下在 {cell}。"),
            Reason::Opening => format!("电脑抢占了{place}。"),
            Reason::StopFork => format!("电脑防你双杀，下在{place}。"),
            Reason::Random => format!("电脑随手下在 {cell}。"),
            Reason::ForcedWin => format!("电脑已算出必胜，下在 {cell}。"),
            Reason::Draw => format!("电脑至少能守和，下在 {cell}。"),
            Reason::Stall => format!("你有必胜下法！电脑尽力拖延，下在 {cell}。"),
            Reason::Estimate => format!("电脑下在 {cell}。"),
        }
    }
}
