//! What the threats alone seem to decide. It is quick and nearly always right, but no proof.

use super::{PatternBoard, Square, Squares, Threat};
use crate::ai::{Budget, Spent};
use crate::game::Mark;

/// How many fours in a row a leaf may try.
const LONGEST_CHAIN: u32 = 10;

/// A result for the mover, with the plies until the game ends.
#[derive(Clone, Copy)]
pub enum Ending {
    Win(usize),
    Loss(usize),
    Draw,
}

/// The result of a position that needs no search.
pub fn ending(board: &PatternBoard) -> Option<Ending> {
    let (me, you) = (board.mover(), !board.mover());
    let has = |threat| board.count(me, threat) > 0;
    // Where Black may play what looks like two threes, one of them is false.
    let has_double_three = || has(Threat::DoubleThree) && !board.can_foul(me);
    match board.count(you, Threat::Five) {
        _ if has(Threat::Five) => Some(Ending::Win(1)),
        2.. => Some(Ending::Loss(2)),
        1 => board.forced_block().is_some_and(|it| board.is_foul(it)).then_some(Ending::Loss(2)),
        _ if has(Threat::Fork) => Some(Ending::Win(3)),
        _ if (has(Threat::FourThree) || has_double_three())
            && !board.can_make(you, Threat::Four) =>
        {
            Some(Ending::Win(5))
        }
        _ if board.free().is_empty() => Some(Ending::Draw),
        _ => (board.can_foul(me) && board.allowed().is_empty()).then_some(Ending::Loss(1)),
    }
}

/// The first move and the plies of the mover's victory by continuous fours (VCF), if one is found.
pub fn win_by_fours(
    board: &mut PatternBoard,
    budget: &mut Budget,
) -> Result<Option<(Square, usize)>, Spent> {
    chain(board, board.free(), LONGEST_CHAIN, budget)
}

/// Tries the fours on the squares `within`, which are those in line with the four before.
fn chain(
    board: &mut PatternBoard,
    within: Squares,
    fours_left: u32,
    budget: &mut Budget,
) -> Result<Option<(Square, usize)>, Spent> {
    let me = board.mover();
    let may_trap = board.can_foul(!me) && !board.forbidden().is_empty();
    if fours_left == 0 || !may_trap && !board.can_make(me, Threat::BuildingFour) {
        return Ok(None);
    }
    let fours = match board.forced_block() {
        Some(block) => board.squares_from(me, Threat::Four) & Squares::only(block),
        None if may_trap => board.squares_from(me, Threat::BuildingFour) & within | traps(board),
        None => board.squares_from(me, Threat::BuildingFour) & within,
    };
    for four in fours.iter() {
        budget.spend()?;
        board.play(four);
        let mut rest = Ok(None);
        if board.forced_block().is_some_and(|block| board.is_foul(block)) {
            rest = Ok(Some(1));
        } else if let Some(block) = board.forced_block() {
            board.play(block);
            rest = match ending(board) {
                Some(Ending::Win(plies)) => Ok(Some(plies)),
                Some(Ending::Loss(_) | Ending::Draw) => Ok(None),
                None => {
                    chain(board, board.star(four), fours_left - 1, budget).map(|win| Some(win?.1))
                }
            };
            board.undo();
        }
        board.undo();
        if let Some(plies) = rest? {
            return Ok(Some((four, plies + 2)));
        }
    }
    Ok(None)
}

/// White's fours that may have to be blocked on a forbidden point.
fn traps(board: &PatternBoard) -> Squares {
    let fours = board.squares_from(Mark::O, Threat::Four);
    let blocks = fours & board.forbidden();
    fours & blocks.iter().fold(Squares::EMPTY, |all, it| all | (board.star(it) - Squares::only(it)))
}
