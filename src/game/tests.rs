use std::collections::HashSet;

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::testing::*;

#[test]
fn the_classic_game_tree_has_its_published_size() {
    fn walk(position: Position, seen: &mut HashSet<[Bits<1>; 2]>, ends: &mut [u32; 3]) {
        seen.insert(Mark::BOTH.map(|mark| position.bits(mark)));
        match position.outcome() {
            Some(Outcome::Won(mark)) => ends[mark as usize] += 1,
            Some(Outcome::Draw) => ends[2] += 1,
            None => position.successors().for_each(|(_, next)| walk(next, seen, ends)),
        }
    }
    let (mut seen, mut ends) = (HashSet::new(), [0; 3]);
    walk(position(""), &mut seen, &mut ends);
    assert_eq!(seen.len(), 5_478);
    assert_eq!(ends, [131_184, 77_904, 46_080]);
}

#[test]
fn exactly_the_reachable_classic_diagrams_are_accepted() {
    let diagram = |n: usize| (0..9).map(|at| ['.', 'X', 'O'][n / 3usize.pow(at) % 3]).collect();
    let accepted = (0..3usize.pow(9))
        .map(diagram)
        .filter(|text: &String| Position::parse(text, None, Rule::Normal).is_ok());
    assert_eq!(accepted.count(), 5_478);
}

#[test]
fn a_line_made_by_the_ninth_mark_wins() {
    let full = position("a1 b1 c1 a2 b2 c2 b3 a3 c3");
    assert_eq!(full.outcome(), Some(Outcome::Won(Mark::X)));
    assert_eq!(full.winning_line(), cells("a1 b2 c3"));
    assert_eq!(position("XOX/XOO/OXX").outcome(), Some(Outcome::Draw));
}

#[test]
fn illegal_moves_say_why() {
    assert_eq!(position("b2").play(cell("b2")), Err(IllegalMove::Taken(cell("b2"))));
    assert_eq!(position("").play(cell("d1")), Err(IllegalMove::OffBoard(Board::CLASSIC)));
    assert_eq!(position("XXX/OO./...").play(cell("c2")), Err(IllegalMove::GameOver));
}

#[test]
fn the_rule_decides_what_a_line_means() {
    let four_long = |rule| position_on("5x3x3", rule, "a1 a3 b1 b3 d1 e3 c1").outcome();
    assert_eq!(four_long(Rule::Normal), Some(Outcome::Won(Mark::X)));
    assert_eq!(four_long(Rule::Exact), None);
    assert_eq!(four_long(Rule::Misere), Some(Outcome::Won(Mark::O)));
}

#[test]
fn an_extra_mark_hurts_under_the_exact_rule_only_where_a_line_can_be_too_long() {
    let can_hurt = |board, rule| position_on(board, rule, "").variant().extra_mark_can_hurt();
    assert!(can_hurt("5x4x4", Rule::Exact) && can_hurt("3x3", Rule::Misere));
    assert!(!can_hurt("4x4x4", Rule::Exact) && !can_hurt("5x4x4", Rule::Normal));
}

#[test]
fn spelling_never_changes_a_position() {
    for text in
        ["x__/-o-/...", " X...O.... \r\n", "\u{FEFF}A1,B2", "ａ１　ｂ２", "Ｘ．．／．ｏ．／．．．"]
    {
        assert_eq!(position(text).to_string(), "X../.O./...", "{text}");
    }
}

#[test]
fn move_lists_are_read_as_players_write_them() {
    let expected = position_on("gomoku", Rule::Normal, "h8 o9 j10");
    for text in [
        "h8o9j10",
        "1. h8 o9 2. j10",
        "1.H8 2.O9 3.J10.",
        "1. Xh8 2. Oo9 3. Xj10",
        "1. X h8 2. O o9 ?? 3. X j10",
        "  1. X h8    2. O o9\r\n  3. X j10 ?!",
        "1) h8, 1... o9; 2) j10",
        "１、ｈ８　２、ｏ９　３、ｊ１０",
    ] {
        assert_eq!(position_on("gomoku", Rule::Normal, text), expected, "{text}");
    }
}

#[test]
fn bad_positions_name_their_cause() {
    for (text, cause) in [
        ("XX./.../...", "X has 2 marks and O has 0"),
        ("XXX/OOO/...", "both X and O"),
        ("XXX/OO./O..", "went on after X"),
        ("X?./.../...", "'?' does not belong"),
        ("X../../...", "row 2 has 2 cells"),
        ("X...", "nine cells"),
        ("../..", "3 to 20"),
        ("a1 a1", "move 2 (a1): a1 is already taken"),
        ("a1 d4", "a1 to c3"),
        ("a1 22", "'22' is not a cell"),
        ("a1b2c", "'c' is not a cell"),
        ("3. X a1 4. O b2", "move 1 is numbered 3"),
        ("1. X a1 2. X b2", "move 2 is marked X, but it is O's turn"),
        ("a1 a2 b1 b2 c1 c2", "move 6 (c2): the game is already over"),
    ] {
        let message = Position::parse(text, None, Rule::Normal).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    let board = Board::CLASSIC;
    let too_wide = Position::parse("..../..../....", Some(board), Rule::Normal);
    assert_eq!(too_wide, Err(PositionError::WrongSize { cols: 4, rows: 3, board }));
}

#[test]
fn two_lines_that_no_single_move_made_are_refused() {
    let one_move_made_both = Position::parse("XXX.O/XO..O/X.O..", None, Rule::Normal);
    assert_eq!(one_move_made_both.unwrap().last_move(), Some(cell("a1")));
    let parsed = Position::parse("XXX.O/OO.O./XXX.O", None, Rule::Normal);
    assert_eq!(parsed, Err(PositionError::PlayedOn(Mark::X)));
}

#[test]
fn boards_have_names_a_usual_k_and_limits() {
    let read = |text: &str| text.parse::<Board>().map(|board| board.to_string());
    for (text, board) in
        [("GOMOKU", "15x15x5"), ("9x3", "9x3x3"), ("4X6", "4x6x4"), ("7x7", "7x7x5")]
    {
        assert_eq!(read(text).as_deref(), Ok(board));
    }
    for text in ["2x2", "21x21", "3x999"] {
        assert_eq!(read(text), Err(BoardError::Side));
    }
    assert_eq!(read("3x3x4"), Err(BoardError::Line { longest: 3 }));
    assert_eq!(read("3x"), Err(BoardError::Syntax));
}

fn phone_keypad(digit: u8) -> Cell {
    Cell::new((digit - 1) % 3, (digit - 1) / 3)
}

#[test]
fn typed_moves_take_every_form() {
    let read = |text| typed_move(text, Board::CLASSIC, phone_keypad);
    for text in ["c2", " C2 ", "2 3", "2,3", "2, 3", "２　３", "ｃ２", "6"] {
        assert_eq!(read(text), Ok(cell("c2")), "{text}");
    }
    for text in ["d1", "a0", "a999", "0", "10", "4 1", "0 0", "-1 2", "99999999999999999999 1"] {
        assert_eq!(read(text), Err(MoveError::Illegal(IllegalMove::OffBoard(Board::CLASSIC))));
    }
    for text in ["hello", "1 2 3", "b", "é1", "1.5 2"] {
        assert_eq!(read(text), Err(MoveError::NotAMove(text.into())));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn notation_round_trips(
        board in prop_oneof![4 => any_board(20), 1 => Just(Board::ULTIMATE)],
        rule in any_rule(),
        picks in prop::collection::vec(0..400usize, 0..80),
    ) {
        let played = play_out(Position::new(board, rule), &picks);
        let read = Position::parse(&played.to_string(), Some(board), rule).unwrap();
        prop_assert_eq!(read.to_string(), played.to_string());
        prop_assert_eq!(read.outcome(), played.outcome());
        prop_assert_eq!(read.legal_cells(), played.legal_cells());
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        prop_assert!(board.cells().all(|cell| cell.to_string().parse() == Ok(cell)));
    }

    #[test]
    fn a_symmetry_changes_nothing_but_the_cells(
        board in prop_oneof![4 => any_board(7), 1 => Just(Board::ULTIMATE)],
        rule in any_rule(),
        picks in prop::collection::vec(0..400usize, 0..60),
    ) {
        let start = Position::new(board, rule);
        let after = (1..=picks.len()).map(|plies| play_out(start, &picks[..plies]));
        let moves: Vec<_> = after.filter_map(|position| position.last_move()).dedup().collect();
        let played = play_out(start, &picks);
        for &symmetry in played.variant().symmetries() {
            let image = moves.iter().fold(start, |image, &cell| image.play(symmetry.image(cell, board)).unwrap());
            let legal = played.legal_cells().into_iter().map(|cell| symmetry.image(cell, board));
            prop_assert_eq!(HashSet::<_>::from_iter(legal), HashSet::from_iter(image.legal_cells()));
            prop_assert_eq!(image.outcome(), played.outcome());
            prop_assert!(board.cells().all(|cell| symmetry.inverse().image(symmetry.image(cell, board), board) == cell));
        }
    }

    #[test]
    fn any_text_is_read_or_explained(text in "[XOxo./_, a-d0-9é２\\-]{0,14}") {
        match Position::parse(&text, None, Rule::Normal) {
            Ok(read) => prop_assert_eq!(position(&read.to_string()).outcome(), read.outcome()),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
        if let Ok(cell) = typed_move(&text, Board::CLASSIC, phone_keypad) {
            prop_assert!(Board::CLASSIC.contains(cell));
        }
    }
}

#[test]
fn ultimate_has_its_published_move_counts() {
    fn count(game: ultimate::Ultimate, depth: u32) -> usize {
        if depth == 1 {
            game.moves().count()
        } else {
            game.moves().map(|slot| count(game.after(slot), depth - 1)).sum()
        }
    }
    fn count_positions(position: Position, depth: u32) -> usize {
        if depth == 0 {
            1
        } else {
            position.successors().map(|(_, next)| count_positions(next, depth - 1)).sum()
        }
    }
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|depth| count(ultimate::Ultimate::START, depth)),
        [81, 720, 6_336, 55_080, 473_256, 4_020_960]
    );
    assert_eq!(count_positions(ultimate(""), 4), 55_080);
}

#[test]
fn an_ultimate_move_in_the_wrong_board_says_where_to_play() {
    let error = ultimate("f4").play(cell("a1")).unwrap_err();
    assert_eq!(error, IllegalMove::SentElsewhere(cell("h2")));
    assert_eq!(error.to_string(), "play must go in the small board from g1 to i3");

    let free_choice = ultimate(FREE_CHOICE);
    assert_eq!(free_choice.blocks()[4].1, BlockState::Won(Mark::O));
    assert_eq!(free_choice.destination(), Some(Destination::AnyOpenBlock));
    assert_eq!(free_choice.play(cell("e6")), Err(IllegalMove::Closed(cell("e6"))));
    assert_eq!(free_choice.legal_cells().len(), 72 - 6);
}

#[test]
fn ultimate_positions_are_move_lists_under_the_normal_rule() {
    assert_eq!(position_on("ULTIMATE", Rule::Misere, "E5,D4").to_string(), "e5 d4");
    assert_eq!(Position::new(Board::ULTIMATE, Rule::Misere).rule(), Rule::Normal);
    assert_eq!(
        Position::parse("X../.../...", Some(Board::ULTIMATE), Rule::Normal),
        Err(PositionError::NeedsMoveList)
    );
}
