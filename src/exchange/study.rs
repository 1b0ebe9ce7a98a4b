//! What is on the analysis board, and the SGF in which it is kept from one run to the next.

use std::sync::Arc;

use super::{GameTree, ImportOptions, NodeId, ReadError, Removed, sgf};
use crate::game::{Board, Cell, Game, Mark, Position, Rule};

/// The words of a bookmark, after the number of opening stones.
const UNSAVED: &str = "unsaved";
const ENTERED: &str = "entered";

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// Shared, since the app is copied often and a tree may be large.
    pub tree: Arc<GameTree>,
    /// The move that is shown, or the origin.
    pub at: NodeId,
    /// It has work that no file of the player's holds.
    pub is_unsaved: bool,
    /// It began without moves, so those that are made are the game and no variation.
    pub is_being_entered: bool,
}

impl Study {
    /// At the tree's bookmark if it has one, else at the end of its main line.
    pub fn new(mut tree: GameTree) -> Self {
        let Some((at, words)) = tree.bookmark.take() else {
            let at = tree.line_through(tree.origin).pop().unwrap_or(tree.origin);
            let is_being_entered = at == tree.origin;
            return Self { tree: Arc::new(tree), at, is_unsaved: false, is_being_entered };
        };
        tree.opening = words.split(' ').next().and_then(|it| it.parse().ok()).unwrap_or(0);
        let at = if tree.cell(at).is_some() { at } else { tree.origin };
        let (is_unsaved, is_being_entered) = (words.contains(UNSAVED), words.contains(ENTERED));
        Self { tree: Arc::new(tree), at, is_unsaved, is_being_entered }
    }

    /// With no moves yet.
    pub fn starting_at(position: Position) -> Self {
        Self { is_unsaved: position.plies() > 0, ..Self::new(GameTree::of(&Game::new(position))) }
    }

    /// Adds the side line of a game whose main line the tree has, and goes to its cursor.
    pub fn with_place_of(mut self, game: &Game) -> Self {
        self.at = self.tree.origin;
        game.line().for_each(|played| _ = self.play(played.mark, played.cell));
        self.follow(game);
        self
    }

    pub fn from_sgf(text: &str) -> Result<Self, ReadError> {
        Ok(Self::new(sgf::read(text, ImportOptions::usually(Board::GOMOKU, Rule::Normal))?.tree))
    }

    pub fn to_sgf(&self) -> String {
        let word = |holds, word| if holds { word } else { "" };
        let (unsaved, entered) =
            (word(self.is_unsaved, UNSAVED), word(self.is_being_entered, ENTERED));
        let bookmark = format!("{} {unsaved} {entered}", self.tree.opening);
        sgf::write(&self.tree, Some((self.at, &bookmark)))
    }

    pub fn game(&self) -> Game {
        self.tree.game_at(self.at).expect("a tree holds only legal moves")
    }

    /// The moves that lead to the one shown, and the main ones after it.
    pub fn line(&self) -> Vec<NodeId> {
        self.tree.line_through(self.at)
    }

    pub fn comment(&self) -> String {
        self.tree.comment(self.at)
    }

    /// Whether it holds more than its start position.
    pub fn has_moves_or_words(&self) -> bool {
        !self.line().is_empty()
            || !self.tree.next_moves(self.at).is_empty()
            || !self.comment().is_empty()
    }

    pub fn is_blank(&self) -> bool {
        self.tree.start.plies() == 0 && !self.has_moves_or_words()
    }

    /// Goes where the cursor of a copy of [`Self::game`] has been moved to.
    pub fn follow(&mut self, game: &Game) {
        let end = if game.fork().is_some() { self.at } else { self.tree.origin };
        let shown = self.tree.line_through(end).into_iter().take(game.plies()).next_back();
        self.at = shown.unwrap_or(self.tree.origin);
    }

    /// Makes a legal move. Returns whether it is new to the tree.
    pub fn play(&mut self, mark: Mark, cell: Cell) -> bool {
        let (at, extends) = (self.at, self.is_being_entered);
        let known =
            self.tree.next_moves(at).into_iter().find(|&id| self.tree.cell(id) == Some(cell));
        self.at = known.unwrap_or_else(|| self.edit().add(at, mark, cell, extends));
        known.is_none()
    }

    /// The next branch at the nearest move that has any, looking first at the move shown, then at
    /// the one after it, then back, and then further on.
    pub fn nearest_branch(&self) -> Option<NodeId> {
        let line = self.line();
        let shown = line.iter().position(|&id| id == self.at).map_or(0, |at| at + 1);
        let (played, ahead) = line.split_at(shown);
        let next = match ahead.first() {
            Some(&id) => self.branch_after(id),
            // A variation that goes on from the game's end has no move of the game beside it.
            None => self.tree.next_moves(self.at).first().copied(),
        };
        let further = || played.iter().rev().chain(ahead).find_map(|&id| self.branch_after(id));
        self.branch_after(self.at).or(next).or_else(further)
    }

    /// The next of the moves that have been made in place of this one, if there is another.
    pub fn branch_after(&self, id: NodeId) -> Option<NodeId> {
        let branches = self.tree.branches(id);
        let next = (branches.iter().position(|&each| each == id)? + 1) % branches.len();
        Some(branches[next]).filter(|&next| next != id)
    }

    /// Takes out the move shown, with all that follows it.
    pub fn delete(&mut self) -> Option<Removed> {
        let id = self.tree.cell(self.at).map(|_| self.at)?;
        self.at = self.tree.previous(id);
        self.edit().remove(id)
    }

    /// The tree, for a change that the player makes.
    pub fn edit(&mut self) -> &mut GameTree {
        self.is_unsaved = true;
        Arc::make_mut(&mut self.tree)
    }
}
