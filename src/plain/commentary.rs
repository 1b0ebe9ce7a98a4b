//! A game in words, for a player who hears it. Sentences are short, and the newest comes last.

use crate::app::{App, BoardView, Seat, Seats};
use crate::game::{Block, BlockState, Cell, Destination, Mark, Move, Position};
use crate::settings::FirstRow;
use crate::text::{Text, example_cell};

pub struct Commentary<'a> {
    pub text: &'static Text,
    pub view: &'a BoardView,
    pub seats: Option<Seats>,
    pub first_row: FirstRow,
    pub warns: bool,
    /// The board has just been drawn, so what it shows for itself is left unsaid.
    pub is_seen: bool,
}

impl<'a> Commentary<'a> {
    pub fn new(text: &'static Text, app: &App, view: &'a BoardView) -> Self {
        let settings = app.settings();
        Self {
            text,
            view,
            seats: app.screen().seats(),
            first_row: settings.first_row,
            warns: app.warns(),
            is_seen: false,
        }
    }

    /// For a player who comes to the board, new or not.
    pub fn introduction(&self) -> Vec<String> {
        let plain = &self.text.plain;
        let board = self.view.position().board();
        if self.is_seen {
            return vec![(plain.how_to_move)(example_cell(board))];
        }
        let mut said = vec![(plain.extent)(board.last_cell())];
        if board.has_stones() {
            said.push(plain.colours_of_marks.into());
        }
        said.push((plain.how_to_move)(example_cell(board)));
        let opening = self.opening();
        said.extend(if opening.is_empty() {
            self.last_move().unwrap_or_default()
        } else {
            opening
        });
        said
    }

    /// The opening stones, while there are no others.
    pub fn opening(&self) -> Vec<String> {
        let game = self.view.game();
        if game.plies() != game.opening_stones() {
            return Vec::new();
        }
        game.played().flat_map(|stone| self.one_move(stone)).collect()
    }

    /// The moves that were made or taken back since an earlier position of this game.
    pub fn since(&self, earlier: &Position) -> Vec<String> {
        let game = self.view.game();
        let Some(earlier) = (0..=game.length()).find(|&plies| game.after(plies) == earlier) else {
            // It was on another line, so only where this one stands can be told.
            let has_gone_back = earlier.plies() > game.position().plies();
            let last =
                if !has_gone_back || game.fork().is_some() { self.last_move() } else { None };
            return last.unwrap_or_else(|| vec![self.text.plain.undone.into()]);
        };
        if earlier > game.plies() {
            let undone = game.turns().take(earlier).skip(game.plies());
            let undone: Vec<_> = undone.map(|(_, cell)| self.text.move_name(cell)).collect();
            return vec![(self.text.plain.took_back)(&undone)];
        }
        (earlier + 1..=game.plies()).flat_map(|number| self.turn(number)).collect()
    }

    pub fn last_move(&self) -> Option<Vec<String>> {
        let plies = self.view.game().plies();
        (plies > 0).then(|| self.turn(plies))
    }

    /// The move with this number, which may be a pass.
    fn turn(&self, number: usize) -> Vec<String> {
        let after = self.view.game().after(number);
        let mark = !after.to_move();
        match after.last_move() {
            Some(cell) => self.one_move(Move { number, mark, cell }),
            None => vec![(self.text.study.passed)(self.side(mark))],
        }
    }

    /// A line for each move, so that a screen reader can step through them.
    pub fn all_moves(&self) -> Option<Vec<String>> {
        let game = self.view.game();
        let line = |(number, (mark, cell))| {
            format!("{number}. {} {}", self.side(mark), self.text.move_name(cell))
        };
        (game.plies() > 0).then(|| (1..=game.plies()).zip(game.turns()).map(line).collect())
    }

    /// The marks in a row. A small board that has been won stands for the marks in it.
    pub fn row(&self, row: u8) -> String {
        let won = self.won_blocks(|block| block.cells().any(|cell| cell.row() == row));
        (self.text.plain.row)(row + 1, &[won, self.marks_in_row(row)].concat())
    }

    /// The whole board: the small boards that have been won, and each row with any other marks.
    pub fn position(&self) -> Vec<String> {
        let mut said = self.won_blocks(|_| true);
        for row in 0..self.view.position().board().rows() {
            let marks = self.marks_in_row(row);
            if !marks.is_empty() {
                said.push((self.text.plain.row)(row + 1, &marks));
            }
        }
        if said.is_empty() {
            said.push(self.text.plain.empty_board.into());
        }
        said
    }

    fn won_blocks(&self, is_wanted: impl Fn(Block) -> bool) -> Vec<String> {
        let sentence = |(block, state)| match state {
            BlockState::Won(mark) if is_wanted(block) => {
                Some((self.text.plain.holds_block)(mark, block, self.first_row))
            }
            _ => None,
        };
        self.view.position().blocks().into_iter().filter_map(sentence).collect()
    }

    /// A sentence for each side that has marks there, outside the small boards that have been won.
    fn marks_in_row(&self, row: u8) -> Vec<String> {
        let position = self.view.position();
        let blocks = position.blocks();
        let is_won = |cell| matches!(BlockState::at(cell, &blocks), Some(BlockState::Won(_)));
        let sentence = |mark| {
            let cells: Vec<_> = (0..position.board().cols())
                .map(|col| Cell::new(col, row))
                .filter(|&cell| position.mark_at(cell) == Some(mark) && !is_won(cell))
                .collect();
            (!cells.is_empty()).then(|| (self.text.plain.marks_at)(self.side(mark), &cells))
        };
        Mark::BOTH.into_iter().filter_map(sentence).collect()
    }

    fn side(&self, mark: Mark) -> &'static str {
        self.text.side(self.view.position().board(), mark)
    }

    /// Where play is confined to small boards: the one to play in and its free cells, or those
    /// to choose from.
    pub fn where_to_play(&self) -> Vec<String> {
        let plain = &self.text.plain;
        let position = self.view.position();
        let choices = match position.destination() {
            Some(Destination::Only(block)) => Some(match &position.legal_cells()[..] {
                free if free.len() == block.cells().count() => plain.all_free.into(),
                free => (plain.free_cells)(free),
            }),
            Some(Destination::AnyOpenBlock) if position.plies() > 0 => {
                let open: Vec<_> = (position.blocks().into_iter())
                    .filter_map(|(block, state)| (state == BlockState::Playable).then_some(block))
                    .collect();
                Some((plain.open_blocks)(&open, self.first_row))
            }
            _ => Some(position.forbidden_cells())
                .filter(|cells| !cells.is_empty())
                .map(|cells| (plain.forbidden)(&cells)),
        };
        self.text.where_to_play(position, self.first_row).into_iter().chain(choices).collect()
    }

    fn opponent_played(&self, cell: Cell) -> String {
        match self.seats.filter(|seats| seats.level().is_none()) {
            Some(seats) => {
                (self.text.plain.mark_played)(&self.text.player(seats, Seat::Second), cell)
            }
            None => (self.text.plain.computer_played)(cell),
        }
    }

    /// A move, and what it completed.
    fn one_move(&self, Move { number, mark, cell }: Move) -> Vec<String> {
        let plain = &self.text.plain;
        let game = self.view.game();
        let after = game.after(number);
        let is_last = number == game.plies();
        let is_reply = self.view.reply.is_some();
        let meaning = || self.text.last_move(self.view, self.seats, self.warns);
        let you = self.seats.and_then(Seats::you);
        let played = match if number > game.opening_stones() { you } else { None } {
            // The computer's reasons speak of what is to come.
            Some(you) if you != mark && is_last && is_reply && game.outcome().is_none() => {
                Some(meaning())
            }
            Some(you) if you != mark => Some(self.opponent_played(cell)),
            _ if self.is_seen => None,
            Some(_) => Some((plain.you_played)(cell)),
            None => Some((plain.mark_played)(self.side(mark), cell)),
        };
        let completed = match BlockState::at(cell, &after.blocks()) {
            Some(BlockState::Won(_)) => Some((plain.wins_block)(Block::of(cell), self.first_row)),
            Some(BlockState::Full) => Some((plain.fills_block)(Block::of(cell), self.first_row)),
            Some(BlockState::Playable | BlockState::Idle) => None,
            None if is_last && after.foul().is_some() => {
                self.text.foul_that_ended(game, self.seats)
            }
            None => {
                let line = after.winning_line();
                (!line.is_empty()).then(|| (plain.makes_line)(&line))
            }
        };
        let warning = (is_last && you.is_none() && !is_reply).then(meaning);
        let completed = if !self.is_seen || after.foul().is_some() { completed } else { None };
        let parts = [played, completed, warning];
        parts.into_iter().flatten().filter(|words| !words.is_empty()).collect()
    }
}
