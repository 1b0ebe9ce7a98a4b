use proptest::prelude::*;

use super::*;
use crate::game::DIRECTIONS;
use crate::testing::*;

/// The patterns of a free cell, from looking at each cell around it.
fn patterns_by_looking(position: &Position, cell: Cell) -> ByMark<Patterns> {
    let (board, mut reader) = (position.board(), PatternReader::new(position.variant()));
    let reach = reader.reach() as i8;
    DIRECTIONS.into_iter().enumerate().fold(ByMark::default(), |patterns, (direction, step)| {
        let window = |mark| {
            let holds = |n| match board.step(cell, (step.0 * n, step.1 * n)) {
                Some(other) => position.mark_at(other) == Some(mark),
                None => true,
            };
            (-reach..=reach).map(|n| u64::from(holds(n)) << (n + reach)).sum()
        };
        reader.update(patterns, direction, ByMark::from_fn(window))
    })
}

fn check(board: &PatternBoard, position: &Position) {
    let free: Vec<Cell> = board.free().iter().map(|square| board.cell(square)).collect();
    assert_eq!((&free, board.mover()), (&position.legal_cells(), position.to_move()));
    for cell in free {
        let (square, patterns) = (board.square(cell), patterns_by_looking(position, cell));
        assert_eq!(board.patterns(square), patterns, "{position} at {cell}");
        for mark in Mark::BOTH {
            let listed = board.squares(mark, Threat::of(patterns[mark]));
            assert!(listed.contains(square), "{position} at {cell}");
        }
    }
    for mark in Mark::BOTH {
        let counts = Threat::ALL.map(|threat| board.count(mark, threat) as usize);
        assert_eq!(counts, Threat::ALL.map(|threat| board.squares(mark, threat).count()));
        assert_eq!(counts.iter().sum::<usize>(), position.free_cells());
    }
}

#[test]
fn the_forbidden_points_are_those_of_the_rules_and_make_no_threat() {
    let mut fouls = 0;
    for (seed, board) in (0..60).zip(["7x7x5", "9x9x5", "20x6x5", "11x11x5"].into_iter().cycle()) {
        let game = game_with_fouls(board.parse().unwrap(), seed);
        let mut tracked = PatternBoard::new(&game[0]);
        game.iter().filter_map(Position::last_move).for_each(|it| tracked.play(tracked.square(it)));
        for position in game.iter().rev() {
            let is_foul = |&it: &Square| position.foul_by(Mark::X, tracked.cell(it)).is_some();
            let forbidden: Squares = tracked.free().iter().filter(is_foul).collect();
            assert_eq!(tracked.forbidden(), forbidden, "{position}");
            assert!((forbidden - tracked.squares(Mark::X, Threat::None)).is_empty(), "{position}");
            fouls += forbidden.count();
            tracked.undo();
        }
    }
    assert!(fouls > 1_000, "{fouls}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn playing_and_undoing_agree_with_a_fresh_look_at_every_square(
        board in any_board(20),
        rule in any_rule_where_lines_win(),
        picks in prop::collection::vec(0..400usize, 0..150),
    ) {
        let positions = unfinished_positions(Position::new(board, rule), &picks);
        let mut tracked = PatternBoard::new(&positions[0]);
        let moves = || positions.iter().filter_map(Position::last_move);
        moves().for_each(|cell| tracked.play(Square::of(cell, board)));
        check(&tracked, &positions[positions.len() - 1]);

        let middle = positions.len() / 2;
        moves().skip(middle).for_each(|_| tracked.undo());
        check(&tracked, &positions[middle]);
        prop_assert_eq!(tracked.key(), PatternBoard::new(&positions[middle]).key());
    }

    #[test]
    fn fives_forks_and_fours_are_what_the_rules_say(
        board in any_board(9),
        rule in any_rule_where_lines_win(),
        picks in prop::collection::vec(0..400usize, 0..50),
    ) {
        for position in unfinished_positions(Position::new(board, rule), &picks) {
            let (tracked, me) = (PatternBoard::new(&position), position.to_move());
            let cells = |least| tracked.squares_from(me, least).iter().map(|at| tracked.cell(at));
            prop_assert_eq!(Vec::from_iter(cells(Threat::Five)), position.winning_cells(me));
            if !tracked.can_make(me, Threat::Five) {
                for (least, wins) in [(Threat::Four, 1), (Threat::Fork, 2)] {
                    let moves = position.successors();
                    let moves = moves.filter(|(_, next)| next.winning_cells(me).len() >= wins);
                    prop_assert!(cells(least).eq(moves.map(|(cell, _)| cell)), "{position}");
                }
            }
        }
    }
}
