//! What is on the analysis board: a tree, and the cursor in it.

use std::path::PathBuf;

use super::nodes::Content;
use super::{GameTree, NodeId, ReadError, Signpost, encoding, sgf};
use crate::game::{Cell, Game, Mark, Position, Rule, Symmetry, Variant};

/// The words of a bookmark, after the number of opening stones.
const UNSAVED: &str = "unsaved";
const ENTERED: &str = "entered";
const LIBRARY: &str = "library";
/// Followed by the path and the digest, both in hexadecimal.
const FILE: &str = "file:";

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub tree: GameTree,
    /// The move that is shown, or the origin.
    pub at: NodeId,
    /// It has work that is in no file but the one that the next study will replace.
    pub is_unsaved: bool,
    /// It began without moves, so those that are made are the game and no variation.
    pub is_being_entered: bool,
    /// It came as a tree of openings, whose main line is no game.
    pub is_library: bool,
    pub own_file: Option<OwnFile>,
}

/// The SGF file that a study was read from or last saved to, which it may replace unasked.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnFile {
    pub path: PathBuf,
    /// Of what it held then.
    pub digest: [u8; 32],
}

impl OwnFile {
    fn from_word(word: &str) -> Option<Self> {
        let (path, digest) = word.strip_prefix(FILE)?.split_once(':')?;
        let path = String::from_utf8(hex::decode(path).ok()?).ok()?.into();
        Some(Self { path, digest: hex::decode(digest).ok()?.try_into().ok()? })
    }

    fn to_word(&self) -> Option<String> {
        Some(format!("{FILE}{}:{}", hex::encode(self.path.to_str()?), hex::encode(self.digest)))
    }
}

/// What a change did to a study's tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edit {
    Nothing,
    Harmless,
    /// Moves, stones or words are gone.
    Loss,
}

impl Study {
    /// At the tree's bookmark if it has one, else at the start of a library or the end of a game.
    pub fn new(mut tree: GameTree) -> Self {
        let Some((at, words)) = tree.bookmark.take() else {
            let is_library = tree.looks_like_a_library();
            let end = tree.main_line().pop().unwrap_or(tree.origin);
            let at = if is_library { tree.origin } else { end };
            return Self {
                is_being_entered: end == tree.origin,
                tree,
                at,
                is_unsaved: false,
                is_library,
                own_file: None,
            };
        };
        tree.opening = words.split(' ').next().and_then(|word| word.parse().ok()).unwrap_or(0);
        Self {
            at: if tree.is_move(at) { at } else { tree.origin },
            tree,
            is_unsaved: words.contains(UNSAVED),
            is_being_entered: words.contains(ENTERED),
            is_library: words.contains(LIBRARY),
            own_file: words.split(' ').find_map(OwnFile::from_word),
        }
    }

    /// With no moves yet.
    pub fn starting_at(position: Position) -> Self {
        Self { is_unsaved: position.plies() > 0, ..Self::new(GameTree::of(&Game::new(position))) }
    }

    /// Adds the side line of a game whose main line the tree has, and goes to its cursor.
    pub fn with_place_of(mut self, game: &Game) -> Self {
        self.at = self.tree.origin;
        for played in game.line() {
            self.is_unsaved |= self.play(played.mark, played.cell) != Edit::Nothing;
        }
        self.go_to(game.plies());
        self
    }

    pub fn from_sgf(bytes: &[u8]) -> Result<Self, ReadError> {
        let (text, _) = encoding::decode(bytes);
        sgf::read_study(&text).map(Self::new)
    }

    pub fn to_sgf(&self) -> String {
        let unsaved = if self.is_unsaved { UNSAVED } else { "" };
        let entered = if self.is_being_entered { ENTERED } else { "" };
        let library = if self.is_library { LIBRARY } else { "" };
        let file = self.own_file.as_ref().and_then(OwnFile::to_word).unwrap_or_default();
        let bookmark = format!("{} {unsaved} {entered} {library} {file}", self.tree.opening);
        sgf::write(&self.tree, Some((self.at, &bookmark)))
    }

    /// The main line, and the line through the move that is shown.
    pub fn game(&self) -> Game {
        self.tree.game_at(self.at)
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
        let nodes = &self.tree.nodes;
        let is_empty = |id| nodes[id].content == Content::NoMove && !self.tree.has_own_comment(id);
        !nodes.subtree(NodeId::ROOT).all(is_empty)
    }

    pub fn is_blank(&self) -> bool {
        self.tree.start.plies() == 0 && !self.has_moves_or_words()
    }

    /// Shows the position after so many moves of the current line.
    pub fn go_to(&mut self, plies: usize) {
        self.at = self.line().into_iter().take(plies).next_back().unwrap_or(self.tree.origin);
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

    /// Makes a legal move, or follows it if the tree has it already.
    pub fn play(&mut self, mark: Mark, cell: Cell) -> Edit {
        let mut known = self.tree.next_moves(self.at).into_iter();
        if let Some(id) = known.find(|&id| self.tree.cell(id) == Some(cell)) {
            self.at = id;
            return Edit::Nothing;
        }
        self.is_being_entered |= self.tree.main_line().is_empty();
        self.at = self.tree.add(self.at, mark, cell, self.is_being_entered);
        Edit::Harmless
    }

    /// Takes out the move shown, with all that follows it.
    pub fn delete(&mut self) -> Edit {
        let deleted = self.at;
        if !self.tree.is_move(deleted) {
            return Edit::Nothing;
        }
        self.at = self.tree.previous(deleted);
        self.tree.set_label(deleted, "");
        self.tree.remove(deleted);
        Edit::Loss
    }

    pub fn make_main(&mut self) -> Edit {
        self.tree.make_main(self.at);
        Edit::Harmless
    }

    pub fn set_label(&mut self, words: &str) -> Edit {
        let old = self.tree.label(self.at);
        if words == old || self.tree.cell(self.at).is_none() {
            return Edit::Nothing;
        }
        self.tree.set_label(self.at, words);
        if old.is_empty() { Edit::Harmless } else { Edit::Loss }
    }

    pub fn turn(&mut self, symmetry: Symmetry) -> Edit {
        self.tree.turn(symmetry);
        Edit::Harmless
    }

    /// Reads the tree anew. Moves that the rule does not allow stay in it, and come back with a rule
    /// that does. `None` where the board or the start position does not take the rule.
    pub fn under(&self, rule: Rule) -> Option<Self> {
        let (variant, mut study) = (Variant::new(self.tree.start.board(), rule)?, self.clone());
        study.tree.nodes.set_property(NodeId::ROOT, "RU", sgf::rule_word(variant));
        let mut ruled = Self::new(sgf::read_study(&study.to_sgf()).ok()?);
        ruled.go_to(self.game().plies());
        Some(ruled)
    }

    pub fn states_its_rule(&self) -> bool {
        self.tree.stated("RU").is_some()
    }

    /// What the board shows of the moves from here. The one next move of a game needs no sign.
    pub fn signposts(&self) -> Vec<Signpost> {
        let all = self.tree.signposts(self.at);
        let goes_on = self.line().last().is_some_and(|&last| last != self.at);
        let is_plain =
            matches!(&all[..], [only] if only.label.is_empty()) && goes_on && !self.is_library;
        if is_plain { Vec::new() } else { all }
    }

    pub fn set_comment(&mut self, words: &str) -> Edit {
        let old = self.comment();
        if words.trim() == old.trim() {
            return Edit::Nothing;
        }
        self.tree.set_comment(self.at, words);
        if words.contains(old.trim()) { Edit::Harmless } else { Edit::Loss }
    }
}
