//! How budgets are divided. A share is a percentage of what the steps before it have left.

/// One analysis, in the order of its steps.
pub mod analysis {
    use crate::ai::Limit;
    use crate::game::{Kind, Position};

    /// The rest is kept for the best move's line, most of which is in the table by then.
    pub const SHARE_BEFORE_THE_LINE: u8 = 95;
    /// When all moves are wanted, those that are easy to prove come first.
    pub const SHARE_FOR_EASY_MOVES: u8 = 20;
    pub const NODES_FOR_AN_EASY_MOVE: u64 = 500;
    /// Without a limit, solver and search take turns that start at this size and double.
    pub const NODES_FOR_THE_FIRST_TURN: u64 = 200_000;
    /// For a search that is cancelled before it has begun. They take a few milliseconds.
    pub const NODES_AFTER_CANCELLING: u64 = 3_000;
    /// The solver's second turn, once the search has seen a win or a loss.
    pub const SHARE_FOR_A_LATE_PROOF: u8 = 85;
    /// For the length of a proven win. The rest is for finding its move.
    pub const SHARE_FOR_LENGTH: u8 = 40;
    /// For finding all drawing moves. The rest is for choosing among them.
    pub const SHARE_FOR_DRAWING_MOVES: u8 = 50;

    /// The solver's first turn, where a proof is what is asked for. The rest is for an estimate,
    /// which gains little from more than a second.
    pub fn share_for_a_wanted_proof(limit: &Limit) -> u8 {
        let seconds = limit.time.map_or(1, |time| time.as_secs().max(1));
        100 - (100 / seconds).clamp(1, 15) as u8
    }

    /// After the easy moves, when all are wanted. The rest is for proving the hard moves, so it is
    /// small where a proof is unlikely.
    pub fn share_for_best_moves(position: &Position) -> u8 {
        const LEAST: u8 = 60;
        (100 - share_for_an_early_proof(position)).max(LEAST)
    }

    /// The solver's first turn, where a strong move is what is asked for. The fewer free cells, the
    /// likelier a proof.
    pub fn share_for_an_early_proof(position: &Position) -> u8 {
        if position.safe_cells().len() == 1 {
            return 1;
        }
        match (position.variant().kind(), position.free_cells()) {
            (Kind::InARow | Kind::Renju | Kind::Misere, ..=30) => 90,
            (Kind::InARow | Kind::Renju | Kind::Misere, 31..=64) => 50,
            (Kind::InARow | Kind::Renju | Kind::Misere, 65..=100) => 15,
            (Kind::InARow | Kind::Renju | Kind::Misere, _) => 3,
            // Its prover has no shortcuts, so it reaches fewer cells.
            (Kind::Ultimate, ..=20) => 90,
            (Kind::Ultimate, 21..=32) => 30,
            (Kind::Ultimate, _) => 1,
        }
    }
}

/// What the threat prover's other searches get, beside its likely moves.
pub mod threats {
    /// They come first, and in most positions take a few dozen nodes.
    pub const SHARE_FOR_FOURS: u8 = 75;

    /// A win that the network expects is found soon, and one that is very long needs quiet moves.
    pub fn nodes_for_forcing(last_round: u64, so_far: u64) -> u64 {
        match so_far {
            ..10_000 => 0,
            10_000..1_000_000 => last_round,
            _ => last_round / 16,
        }
    }
}

/// Finding the length of a proven win, on a board that is not solved at once.
pub mod length {
    /// For each of many positions. Enough for most wins of up to seven plies.
    pub const NODES_IF_CHEAP: u64 = 2_000;
    /// For a position that someone has asked about. Enough for most wins of up to eleven plies.
    pub const NODES_IF_WANTED: u64 = 40_000;
}

pub mod hint {
    /// Only the move's chance is in question, which is not worth a wait.
    pub const NODES_FOR_A_FORCED_MOVE: u64 = 20_000;
}

/// A review. The first five are for one position each.
pub mod review {
    /// For a graph and the plainest mistakes, at once.
    pub const NODES_FOR_A_GLANCE: u64 = 3_000;
    pub const NODES_FOR_A_LOOK: u64 = 40_000;
    /// Before and after a move that seems to be a mistake, and after the move that seems better.
    pub const NODES_FOR_A_CHECK: u64 = 160_000;
    /// For a position that the player dwells on.
    pub const NODES_FOR_A_STUDY: u64 = 1_500_000;
    /// For a look or a check on a board whose positions can mostly be proven.
    pub const NODES_FOR_A_PROOF: u64 = 400_000;
    /// A proof may move the turning point, which is then checked and settled in its turn.
    pub const ROUNDS_TO_SETTLE: usize = 3;
    /// No check begins once the review has taken this much for each move of the game.
    pub const NODES_PER_MOVE: u64 = 140_000;
    /// A shorter game gets the nodes of one with so many moves.
    pub const LEAST_MOVES: usize = 30;
    /// Checked side by side. What they show decides which moves are suspected next.
    pub const SUSPECTS_AT_ONCE: usize = 4;

    /// The solver's turn at a position that looks decided, by how far its chance lies from a half.
    /// The surer the search is, the less likely a long turn is wasted.
    pub fn nodes_to_settle(lead: f32) -> Option<u64> {
        match lead {
            ..0.2 => None,
            ..0.47 => Some(400_000),
            _ => Some(2_000_000),
        }
    }
}

/// Changing one of these changes which puzzle a seed gives.
pub mod puzzles {
    /// After so many it gives up, which on a large board takes several seconds.
    pub const NODES_TO_MAKE: u64 = 3_000_000;
    /// On a large board the longest that each kind offers take more finding: most such wins are
    /// padded, and most such threats have many defences or none.
    pub const NODES_TO_MAKE_THE_LONGEST: u64 = 4 * NODES_TO_MAKE;
    /// For each other length, once one could not be had.
    pub const NODES_TO_TRY_A_LENGTH: u64 = NODES_TO_MAKE / 12;
    /// What a move of self-play counts as, beside a node for each cell of the board.
    pub const NODES_FOR_SELF_PLAY: u64 = 60;
    /// By the moves of the win: for a quick test that a position is won at all.
    pub const NODES_TO_SCREEN_PER_MOVE: u64 = 250;
    /// By the moves of the win: how long it holds out for a better puzzle.
    pub const PATIENCE_PER_MOVE: u64 = 60_000;

    /// Composing a long win: what moving a stone counts as, the search after that, and how many
    /// such changes may go by without a longer win.
    pub const NODES_FOR_A_CHANGE: u64 = 50;
    pub const NODES_FOR_FOURS: u64 = 1_500;
    pub const TRIES_TO_LENGTHEN: u32 = 3_000;

    /// To prove that one wrong defence loses.
    pub const NODES_TO_REFUTE: u64 = 3_000;
    /// To estimate how the game stands after a defence.
    pub const NODES_FOR_A_SECOND_OPINION: u64 = 20_000;
    /// A defence that so many cannot refute is said to hold. It must be ten times as many or more.
    pub const NODES_TO_HOLD: u64 = 20 * NODES_TO_REFUTE;

    pub const NODES_TO_JUDGE: u64 = 4_000_000;
    /// For whether a wrong move still wins, and for the answer to it.
    pub const NODES_FOR_AN_ANSWER: u64 = 150_000;

    /// To find a missed win in one game. Several are looked through while the player waits.
    pub const NODES_FOR_A_PLAYED_GAME: u64 = 80_000;
    pub const NODES_FOR_A_PLAYED_MOVE: u64 = 30_000;
    /// To see that the game was won before that move, and that it still is after it.
    pub const NODES_BEFORE_THE_MOVE: u64 = 600;
    pub const NODES_AFTER_THE_MOVE: u64 = 6_000;

    /// For a win in so many moves. A position that takes more would be slow to judge moves in, too,
    /// and mostly turns out to hold only a longer win.
    pub fn nodes_for_the_solution(moves: u8) -> u64 {
        2_500 << moves.min(4)
    }

    /// To prove of every legal move whether it wins as fast.
    pub fn nodes_for_all_first_moves(moves: u8) -> u64 {
        8_000 << moves
    }
}
