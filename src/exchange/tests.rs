use proptest::prelude::*;

use super::*;
use crate::game::{ByMark, Position};
use crate::keyword::Keyword;
use crate::testing::*;
use crate::text::ENGLISH;

const USUAL: Terms = Terms {
    forced_board: None,
    forced_rule: None,
    usual_board: Board::CLASSIC,
    usual_rule: Rule::Normal,
};

fn open(text: &str) -> Opened {
    read(text, Format::Moves, USUAL).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn summary(opened: &Opened) -> String {
    let (position, moves) =
        (opened.game.position(), opened.game.moves().map(|cell| format!(" {cell}")));
    format!("{} {}{}", position.board(), position.rule().word(), String::from_iter(moves))
}

#[test]
fn files_read_as_people_really_have_them() {
    for text in [
        "(;FF[4]GM[4]SZ[15];B[hh];W[ig])",
        "From the club (round 2) (;-)\r\n\r\n( ;GM[1]C[a \\] and ;B[aa\\] \\\\]\r\n;\r\n;B[hh] ;W [ig];B[];W[tt])",
        "(;GaMe[5];Black[hh](;White[ig]))",
        "\r\nPiskvorky 15x15, 11:11, 0\r\n8,8,120\r\n\r\n9,7\r\npbrain-a.exe\r\n-1\r\n2,Freestyle1\r\n",
        "Piskvorky 15x15, 11:11, 0\r8,8\r9,7\r",
        "# an opening\n1. h8\n   i7",
    ] {
        let opened = open(text);
        assert_eq!(
            (summary(&opened).as_str(), opened.remarks),
            ("15x15x5 normal h8 i7", vec![]),
            "{text}"
        );
    }
}

#[test]
fn what_is_passed_over_is_remarked_on() {
    for (text, remark) in [
        ("(;;B[hh])(;;B[aa])", Remark::FirstGame),
        ("(;(;B[hh])(;B[aa]))", Remark::FirstVariation),
        ("(;RU[4];B[hh])", Remark::Renju),
        ("(;RU[Renju];B[hh])", Remark::Renju),
        ("(;KM[6.5]RU[Japanese];B[hh])", Remark::Go),
        ("(;RU[8];B[hh])", Remark::UnknownRule),
        ("Piskvorky 9x9, 0\n1,1\n2 2\n3,3", Remark::StoppedAt(3)),
        ("a1 a2 b1 b2 c1 c2 c3", Remark::LeftOut(2)),
    ] {
        assert_eq!(open(text).remarks, [remark], "{text}");
    }
}

#[test]
fn a_move_list_takes_the_first_board_that_it_fits() {
    let board = |usual, text| {
        read(text, Format::Moves, Terms::usually(usual, Rule::Normal))
            .unwrap()
            .game
            .position()
            .board()
    };
    assert_eq!(board(Board::CLASSIC, "a1 b2"), Board::CLASSIC);
    assert_eq!(board(Board::ULTIMATE, "e5 d4"), Board::ULTIMATE);
    assert_eq!(board(Board::ULTIMATE, "e5 a1"), Board::GOMOKU);
    assert_eq!(board(Board::CLASSIC, "h8 t20").to_string(), "20x20x5");
}

#[test]
fn set_up_stones_and_diagrams_make_the_start() {
    let game = open("(;SZ[3]AB[aa:ba]AW[bb]PL[W];W[ca])").game;
    assert_eq!((game.after(0).to_string().as_str(), game.plies()), ("XX./.O./...", 1));
    assert_eq!(open("X X .\r\n. O .\r\n. . .").game.position(), game.after(0));
    assert_eq!(open("   a b c\n1  X X .\n2  . O .\n3  . . .").game.position(), game.after(0));
    assert_eq!(game.turned_over().position().to_string(), ".../.O./XXO");
}

#[test]
fn a_bad_game_is_refused_with_the_place_and_the_cause() {
    for (text, message) in [
        ("(;GM[4];B[hh]\n;W[hh])", "line 2, move 2: h8 is already taken"),
        ("(;GM[1];B[hh];W[hh])", "as in a game of Go"),
        ("(;;B[zz])", "move 1: 'zz' is not on the board"),
        ("(;;B[hh];W[];B[aa])", "move 2: a pass"),
        ("(;;W[hh])", "move 1: it is not O's turn"),
        ("(;AB[aa][bb][cc])", "X has 3 marks and O has 0"),
        ("(;;B[hh];AW[aa])", "set up after"),
        ("(;AB[aa]AW[bb]PL[W])", "X is to play, but PL says O"),
        ("(;SZ[25])", "25x25"),
        ("(;;B[hh];W[i", "cut off"),
        ("(;;B[hh]\u{1b})", "\\u{1b}"),
        (&"(;".repeat(1_001), "more than 1000 deep"),
        ("Piskvorky 15x15, 11:11, 0\n8,8\n16,1", "line 3, move 2: '16,1' is not on the board"),
        ("Piskvorky 15x15, 11:11, 0\n8,8\n9,", "line 3: the text is cut off"),
        ("h8 h8", "move 2 (h8): h8 is already taken"),
    ] {
        let said = (ENGLISH.exchange.problem)(&read(text, Format::Moves, USUAL).unwrap_err());
        assert!(said.contains(message), "{said}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back_the_same(
        board in prop_oneof![any_board(20), Just(Board::ULTIMATE), Just(Board::GOMOKU)],
        rule in any_rule(),
        picks in prop::collection::vec(0..400usize, 1..60),
        set_up in 0..4usize,
        words in any::<String>(),
    ) {
        let (set_up, played) = picks.split_at(if board == Board::ULTIMATE { 0 } else { set_up.min(picks.len() - 1) });
        let start = play_out(Position::new(board, rule), set_up).to_string();
        let mut game = Game::new(Position::parse(&start, Some(board), rule).unwrap());
        for pick in played {
            let legal = game.position().legal_cells();
            legal.get(pick % legal.len().max(1)).into_iter().for_each(|&cell| game.append(cell).unwrap());
        }
        let words = words + "]\\";
        let notes = Notes { players: Some(ByMark([words.clone(), words.clone()])), result: None, comments: [(1, words)].into() };
        for &format in Format::ALL {
            let terms = if format == Format::Moves { Terms::usually(board, rule) } else { USUAL };
            match write(&game, format, &notes) {
                Ok(text) => prop_assert_eq!(&read(&text, format, terms).unwrap().game, &game),
                Err(_) => prop_assert!(format == Format::Psq || format == Format::Moves && !set_up.is_empty()),
            }
        }
    }

    #[test]
    fn no_text_makes_a_reader_panic_or_pass_on_a_control_code(
        start in prop::sample::select(&["(;", "Piskvorky ", "Piskvorky 9x9,\n", ""][..]),
        pieces in prop::collection::vec(prop::sample::select(&[
            "(", ")", ";", "[", "]", "\\", ";B[aa]", ";W[bb]", ";B[cb]", "W[]", "AB", "AW[ba:cc]", "SZ[3]", "SZ[20:3]", "LL[4]",
            "RU[ultimate]", "PL[W]", "\n", "1,1\n", "2", ",", "x", "a1", "/", ".", "#", "井", "\u{1b}", " ",
        ][..]), 0..25),
    ) {
        if let Err(error) = read(&(start.to_owned() + &pieces.concat()), Format::Moves, USUAL) {
            prop_assert!(!(ENGLISH.exchange.problem)(&error).contains(char::is_control));
        }
    }
}
