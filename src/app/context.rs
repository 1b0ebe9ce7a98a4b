//! What outlasts every screen, and all that a screen may touch besides itself.

use super::{
    Change, Desk, Effects, FinishedGame, GameList, Ladder, NewGames, Notice, Notices, Round,
    SaveSlot, Tally, Wanted,
};
use crate::ai::Difficulty;
use crate::exchange::{Edit, Study};
use crate::game::{Board, Mark, MoveError, Variant};
use crate::keyword::Keyword;
use crate::settings::{GameOption, Opponent, Settings, Step};

#[derive(Clone, Debug)]
pub struct Context {
    pub settings: Settings,
    pub new_games: NewGames,
    pub tally: Tally,
    pub ladder: Ladder,
    pub save_slot: SaveSlot,
    pub desk: Desk,
    /// Until then the desk has only an empty board.
    pub has_read_study: bool,
    /// What to show once the study has been read.
    pub wanted_study: Option<Wanted>,
    /// The games of the last file that had several.
    pub game_list: Option<GameList>,
    /// The folder in the last path that was typed.
    pub folder: String,
    /// Whether the marks on the board show the numbers of their moves.
    pub shows_numbers: bool,
    pub notices: Notices,
    pub effects: Effects,
}

impl Context {
    /// A new game on the board and rule of the settings.
    pub fn new_round(&mut self, opponent: Opponent) -> Round {
        self.new_round_on(self.settings.variant(), opponent)
    }

    /// Raises or lowers a game's level, and returns it. Unlike in the settings, it stops at each end.
    pub fn step_level(&mut self, step: Step, board: Board) -> Difficulty {
        let old = self.settings.options(board).level;
        let level = step.next(Difficulty::offered_on(board), old).unwrap_or(old);
        self.set_option(board, GameOption::Level, level.word());
        level
    }

    /// Gives one game a value of its own, and saves it.
    pub fn set_option(&mut self, board: Board, option: GameOption, word: &'static str) {
        if self.settings.options(board).word(option) != word {
            self.settings.games.insert((board, option), word);
            self.effects.store(Change::SaveOption(board, option));
        }
    }

    pub fn edit_study(&mut self, change: impl FnOnce(&mut Study) -> Edit) {
        if self.desk.edit(&mut self.effects, change).is_err() {
            self.notices.show(Notice::StudyFull);
        }
    }

    pub fn refuse_move(&mut self, error: MoveError) {
        self.notices.show(Notice::BadMove(error, self.settings.first_row));
    }

    /// Counts a game in the tally, on the ladder and in the history. The tally counts it as `side` saw it.
    pub fn record(&mut self, finished: FinishedGame, side: Mark) {
        let (FinishedGame { seats, outcome, assisted, .. }, end) =
            (&finished, finished.game.position());
        self.tally.add(*seats, outcome.fate_of(side));
        if let (Some(human), Some(level)) = (seats.human(), seats.level()) {
            self.ladder.add(end.variant(), level, outcome.fate_of(human), *assisted);
        }
        self.effects.store(Change::RecordGame(Box::new(finished)));
    }

    pub fn new_round_on(&mut self, variant: Variant, opponent: Opponent) -> Round {
        self.notices.clear_warnings();
        self.new_games.round(variant, opponent, &self.settings)
    }
}
