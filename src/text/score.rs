//! The tally of this run.

use crate::app::Score;

pub struct ScoreText {
    pub title: &'static str,
    /// Labels for won, lost and drawn.
    pub against_computer: [&'static str; 3],
    pub two_players: [&'static str; 3],
    pub against_computer_line: fn(Score) -> String,
    pub two_players_line: fn(Score) -> String,
}

pub mod en {
    use super::*;

    pub const TEXT: ScoreText = ScoreText {
        title: "Score",
        against_computer: ["Won", "Lost", "Drawn"],
        two_players: ["X won", "O won", "Drawn"],
        against_computer_line: |s| format!("Won {}, lost {}, drawn {}.", s.won, s.lost, s.drawn),
        two_players_line: |s| format!("X won {}, O won {}, drawn {}.", s.won, s.lost, s.drawn),
    };
}

pub mod zh {
    use super::*;

    pub const TEXT: ScoreText = ScoreText {
        title: "比分",
        against_computer: ["胜", "负", "平"],
        two_players: ["X 胜", "O 胜", "平"],
        against_computer_line: |s| format!("{} 胜，{} 负，{} 平。", s.won, s.lost, s.drawn),
        two_players_line: |s| format!("X 胜 {} 局，O 胜 {} 局，平 {} 局。", s.won, s.lost, s.drawn),
    };
}
