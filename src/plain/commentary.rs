//! A game in words, for a player who hears it. Sentences are short, and the newest comes last.

use crate::app::{App, BoardView};
use crate::game::{Block, BlockState, Cell, Destination, Mark, Move, Position};
use crate::settings::FirstRow;
use crate::text::{Text, example_cell};

pub struct Commentary<'a> {
    pub text: &'static Text,
    pub view: &'a BoardView,
    /// The player's mark, where the computer has the other.
    pub human: Option<Mark>,
    pub first_row: FirstRow,
    pub warns: bool,
    /// The board has just been drawn, so what it shows for itself is left unsaid.
    pub is_seen: bool,
}

impl<'a> Commentary<'a> {
    pub fn new(text: &'static Text, app: &App, view: &'a BoardView) -> Self {
        let (human, settings) = (app.screen().human(), app.settings());
        Self {
            text,
            view,
            human,
            first_row: settings.first_row,
            warns: settings.warnings,
            is_seen: false,
        }
    }

    /// For a player who comes to the board, new or not.
    pub fn introduction(&self) -> Vec<String> {
        let (plain, board) = (&self.text.plain, self.view.position().board());
        let how_to_move = (plain.how_to_move)(example_cell(board));
        if self.is_seen {
            return vec![how_to_move];
        }
        [vec![(plain.extent)(board.last_cell()), how_to_move], self.last_move().unwrap_or_default()]
            .concat()
    }

    /// The moves that were made or taken back since an earlier position of this game.
    pub fn since(&self, earlier: &Position) -> Vec<String> {
        let game = self.view.game();
        let earlier = earlier.plies() - game.after(0).plies();
        if earlier > game.plies() {
            let undone: Vec<_> = game.moves_ahead().take(earlier - game.plies()).collect();
            return vec![if undone.is_empty() {
                self.text.plain.undone.into()
            } else {
                (self.text.plain.took_back)(&undone)
            }];
        }
        game.played().skip(earlier).flat_map(|played| self.one_move(played)).collect()
    }

    pub fn last_move(&self) -> Option<Vec<String>> {
        self.view.game().played().last().map(|played| self.one_move(played))
    }

    /// A line for each move, so that a screen reader can step through them.
    pub fn all_moves(&self) -> Option<Vec<String>> {
        let game = self.view.game();
        let line = |Move { number, mark, cell }| format!("{number}. {mark} {cell}");
        (game.plies() > 0).then(|| game.played().map(line).collect())
    }

    /// The marks in a row. A small board that has been won stands for the marks in it.
    pub fn row(&self, row: u8) -> String {
        let (plain, position) = (&self.text.plain, self.view.position());
        let blocks = position.blocks();
        let is_won = |cell| matches!(BlockState::at(cell, &blocks), Some(BlockState::Won(_)));
        let marks = Mark::BOTH.into_iter().filter_map(|mark| {
            let cells: Vec<_> = (0..position.board().cols())
                .map(|col| Cell::new(col, row))
                .filter(|&cell| position.mark_at(cell) == Some(mark) && !is_won(cell))
                .collect();
            (!cells.is_empty()).then(|| (plain.marks_at)(mark, &cells))
        });
        let won_blocks = blocks.iter().filter_map(|&(block, state)| match state {
            BlockState::Won(mark) if block.cells().any(|cell| cell.row() == row) => {
                Some((plain.holds_block)(mark, block, self.first_row))
            }
            _ => None,
        });
        (plain.row)(row + 1, &won_blocks.chain(marks).collect::<Vec<_>>())
    }

    /// The whole position, for a player who has turned the drawing off.
    pub fn rows_with_marks(&self) -> Vec<String> {
        let (position, board) = (self.view.position(), self.view.position().board());
        let has_marks = |&row: &u8| {
            (0..board.cols()).any(|col| position.mark_at(Cell::new(col, row)).is_some())
        };
        (0..board.rows()).filter(has_marks).map(|row| self.row(row)).collect()
    }

    /// Where play is confined to small boards: the one to play in and its free cells, or those
    /// to choose from.
    pub fn where_to_play(&self) -> Vec<String> {
        let (plain, position) = (&self.text.plain, self.view.position());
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
            _ => None,
        };
        self.text.where_to_play(position, self.first_row).into_iter().chain(choices).collect()
    }

    /// A move, and what it completed.
    fn one_move(&self, Move { number, mark, cell }: Move) -> Vec<String> {
        let (plain, game) = (&self.text.plain, self.view.game());
        let after = game.after(number);
        let (is_last, is_reply) = (number == game.plies(), self.view.reply.is_some());
        let meaning = || self.text.last_move(self.view, self.human, self.warns);
        let played = match self.human {
            // The computer's reasons speak of what is to come.
            Some(human) if human != mark && is_last && is_reply && game.outcome().is_none() => {
                Some(meaning())
            }
            Some(human) if human != mark => Some((plain.computer_played)(cell)),
            _ if self.is_seen => None,
            Some(_) => Some((plain.you_played)(cell)),
            None => Some((plain.mark_played)(mark, cell)),
        };
        let completed = match BlockState::at(cell, &after.blocks()) {
            Some(BlockState::Won(_)) => Some((plain.wins_block)(Block::of(cell), self.first_row)),
            Some(BlockState::Full) => Some((plain.fills_block)(Block::of(cell), self.first_row)),
            Some(BlockState::Playable | BlockState::Idle) => None,
            None => {
                let line = after.winning_line();
                (!line.is_empty()).then(|| (plain.makes_line)(&line))
            }
        };
        let warning = (is_last && self.human.is_none() && !is_reply).then(meaning);
        let parts = [played, completed.filter(|_| !self.is_seen), warning];
        parts.into_iter().flatten().filter(|words| !words.is_empty()).collect()
    }
}
