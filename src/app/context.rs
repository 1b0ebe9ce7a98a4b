//! What outlasts every screen, and all that a screen may touch besides itself.

use super::{
    Change, Dailies, Desk, Effects, Export, FinishedGame, GameList, Ladder, NewGames, Notice,
    Notices, Presence, Round, SaveSlot, Seat, Table, Tally, Wanted,
};
use crate::ai::Difficulty;
use crate::exchange::{Edit, Study};
use crate::game::{Board, MoveError, Variant};
use crate::online::Code;
use crate::settings::{Field, GameOption, Opponent, OptionValue, Settings, Step};

#[derive(Clone, Debug)]
pub struct Context {
    pub settings: Settings,
    pub new_games: NewGames,
    pub tally: Tally,
    pub ladder: Ladder,
    /// Until then the ladder has only the games of this run.
    pub has_read_history: bool,
    /// `None` until the attempts at puzzles have been read.
    pub dailies: Option<Dailies>,
    pub save_slot: SaveSlot,
    /// The game with a friend on another computer, whether or not the player is at it.
    pub table: Option<Table>,
    /// Whether the menu starts on it, as it does until the player turns to a game at this keyboard.
    pub table_comes_first: bool,
    /// Once for each try that a guest has spent on it.
    pub tried_codes: Vec<Code>,
    pub desk: Desk,
    /// Until then the desk has only an empty board.
    pub has_read_study: bool,
    /// What to show once the study has been read.
    pub wanted_study: Option<Wanted>,
    /// The last game that was finished, with its review, once its screen has been left.
    pub last_game: Option<Box<Export>>,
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
    pub fn new(settings: Settings, new_games: NewGames, warnings: Vec<Notice>) -> Self {
        Self {
            desk: Desk::new(Study::starting_at(settings.variant().start())),
            settings,
            new_games,
            tally: Tally::default(),
            ladder: Ladder::default(),
            has_read_history: false,
            dailies: None,
            save_slot: SaveSlot::default(),
            table: None,
            tried_codes: Vec::new(),
            table_comes_first: false,
            has_read_study: false,
            wanted_study: None,
            last_game: None,
            game_list: None,
            folder: String::new(),
            shows_numbers: false,
            notices: Notices::new(warnings),
            effects: Effects::default(),
        }
    }

    /// A new game on the board and rule of the settings.
    pub fn new_round(&mut self, opponent: Opponent) -> Round {
        self.new_round_on(self.settings.variant(), opponent)
    }

    /// Raises or lowers a game's level, and returns it. Unlike in the settings, it stops at each end.
    pub fn step_level(&mut self, step: Step, board: Board) -> Difficulty {
        let old = self.settings.options(board).level;
        let level = step.next(Difficulty::offered_on(board), old).unwrap_or(old);
        self.set_option(board, OptionValue::Level(level));
        level
    }

    /// Gives one game a value of its own, and saves it.
    pub fn set_option(&mut self, board: Board, value: OptionValue) {
        let option = value.option();
        if self.settings.options(board).value(option) != value {
            self.settings.set_own(board, value);
            self.effects.store(Change::SaveOption(board, option));
        }
    }

    /// Saves a setting that has changed, and lets the kept game follow it.
    pub fn save_setting(&mut self, changed: Field) {
        self.effects.store(Change::SaveSetting(changed));
        if let (Field::Name, Some(table)) = (changed, &mut self.table) {
            table.rename(self.settings.name);
        }
        let Some(round) = self.save_slot.kept_mut() else { return };
        // A game with a value of its own is not the one that the change was meant for.
        let board = round.position().board();
        let has_own = |option| self.settings.games.contains_key(&(board, option));
        if !GameOption::of(changed).is_some_and(has_own) {
            round.follow_setting(changed, &self.settings);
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

    /// Counts a game in the tally, on the ladder and in the history. Returns the computer's level
    /// if that is now beaten for the first time.
    pub fn record(&mut self, finished: FinishedGame) -> Option<Difficulty> {
        let FinishedGame { seats, outcome, assisted, .. } = finished;
        let variant = finished.game.position().variant();
        let fate = outcome.fate_of(seats.mark_of(Seat::First));
        let beaten_before = self.ladder.beaten(variant);
        self.tally.add(seats.contest(), fate);
        self.ladder.add(variant, seats.level(), fate, assisted);
        self.effects.store(Change::RecordGame(Box::new(finished)));
        let is_first = self.has_read_history && self.ladder.beaten(variant) != beaten_before;
        seats.level().filter(|_| is_first)
    }

    pub fn new_online_round(&mut self) -> Round {
        self.new_games.online_round(self.settings.picked())
    }

    /// The table, while the player is at it.
    pub fn table_in_use(&mut self) -> Option<&mut Table> {
        self.table.as_mut().filter(|table| table.presence != Presence::Away)
    }

    /// The table, while the player is elsewhere and has something to come back to.
    pub fn kept_table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|table| table.presence == Presence::Away && !table.is_done())
    }

    /// Greets a new friend, in place of any other. Returns their first game.
    pub fn sit_down_at(&mut self, mut table: Table) -> Round {
        self.give_up_table();
        table.greet();
        self.table_comes_first = true;
        self.table.insert(table).round()
    }

    pub fn give_up_table(&mut self) {
        self.record_online_games(true);
        self.table = None;
    }

    pub fn record_online_games(&mut self, is_giving_up: bool) {
        let finished = self.table.as_mut().map(|table| table.take_finished(is_giving_up));
        for game in finished.unwrap_or_default() {
            self.record(game);
        }
    }

    pub fn new_round_on(&mut self, variant: Variant, opponent: Opponent) -> Round {
        self.notices.clear_warnings();
        self.table_comes_first = false;
        self.new_games.round(variant, opponent, &self.settings)
    }
}
