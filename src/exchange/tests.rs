use proptest::prelude::*;

use super::*;
use crate::game::{Mark, Outcome, Position};
use crate::keyword::Keyword;
use crate::testing::*;
use crate::text::ENGLISH;

const USUAL: ImportOptions = ImportOptions {
    forced_board: None,
    forced_rule: None,
    usual_board: Board::CLASSIC,
    usual_rule: Rule::Normal,
    game: None,
};

fn read(text: &str, options: ImportOptions) -> Result<Imported, ReadError> {
    super::open(text, options)?.first()
}

fn open(text: &str) -> Imported {
    read(text, USUAL).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn as_sgf(opened: &Imported) -> String {
    write(&opened.game, &opened.tree, Format::Sgf, &Notes::default()).unwrap()
}

fn summary(opened: &Imported) -> String {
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
        "(;GM[4]5A[]SW[NO]LB[hh:1];B[hh]TR[aa];W[ig];)\n---",
        "[sgf](;B[hh];W[ig])[/sgf] Better was W[gg] :)",
        "h8_i9",
        "1 h8 2 i9",
        "# an opening\n1. h8\n   i9",
    ] {
        let opened = open(text);
        assert_eq!(
            (summary(&opened).as_str(), opened.remarks),
            ("15x15x5 normal h8 i9", vec![]),
            "{text}"
        );
    }
}

#[test]
fn what_is_passed_over_is_remarked_on() {
    for (text, remark) in [
        ("(;;B[hh])(;;B[aa])", Remark::FirstOf(2)),
        ("(;(;B[hh])(;B[aa];B[bb]))", Remark::Unplayable(1)),
        ("(;KM[6.5]RU[Japanese];B[hh])", Remark::Go),
        ("(;RU[8];B[hh])", Remark::UnknownRule),
        ("Piskvorky 9x9, 0\n1,1\n2 2\n3,3", Remark::StoppedAt(3)),
        ("Piskvorky 9x9, 0\n1,1\nA\nB\n-1\n1,Caro", Remark::UnknownRule),
        ("(;\n5A[gg][hh];B[hh])", Remark::UnreadPoints(2)),
        ("(;QPR[hh,hg,jf])", Remark::UnreadPoints(1)),
        ("# rule exact\na1\n# rule misere\nb2", Remark::FirstOf(2)),
        ("a1 a2 b1 b2 c1 c2 c3", Remark::LeftOut(2)),
    ] {
        assert_eq!(open(text).remarks, [remark], "{text}");
    }
}

fn players_and_result(opened: &Imported) -> String {
    let Notes { players: ByMark([black, white]), result, .. } = &opened.tree.notes();
    format!("{black} v {white}: {}", result.as_deref().unwrap_or("none"))
}

/// X's sixth move joins two runs into six in a row, and O then makes five.
const PAST_AN_OVERLINE: &str = "a1 a9 b1 b9 c1 c9 e1 d9 f1 a5 d1 e9";

#[test]
fn play_past_an_overline_is_under_the_exact_rule_unless_another_is_stated() {
    let psq: String = cells(PAST_AN_OVERLINE)
        .iter()
        .map(|it| format!("{},{},9\n", it.col() + 1, it.row() + 1))
        .collect();
    let psq = format!("Piskvorky 15x15, 11:11, 0\n{psq}");
    let unstated = as_sgf(&open(&psq));
    for (text, winner, remarks) in [
        (format!("{psq}A\nB\n-1\n1,Standard2"), Mark::O, vec![]),
        (format!("{psq}A\nB\n-1\n1,Fastgame"), Mark::X, vec![Remark::LeftOut(1)]),
        (format!("{psq}-1"), Mark::O, vec![Remark::PastAnOverline]),
        (PAST_AN_OVERLINE.into(), Mark::O, vec![Remark::PastAnOverline]),
        (unstated.clone(), Mark::O, vec![Remark::PastAnOverline]),
        (unstated.replace("LL[5]", "RU[0]"), Mark::X, vec![Remark::LeftOut(1)]),
    ] {
        let opened = open(&text);
        assert_eq!(
            (opened.game.outcome(), opened.remarks),
            (Some(Outcome::Won(winner)), remarks),
            "{text}"
        );
    }
}

#[test]
fn an_engine_that_ends_with_an_illegal_move_has_lost() {
    for last in ["8,8,5", "0,0,5", "-1,-1,5"] {
        let opened =
            open(&format!("Piskvorky 15x15, 0\n8,8,0\n{last}\nA.zip\nB.zip\n-1\n2,Freestyle1"));
        assert_eq!(summary(&opened), "15x15x5 normal h8");
        assert_eq!(players_and_result(&opened), "A.zip v B.zip: B+F");
        assert_eq!(opened.remarks, [Remark::IllegalLastMove(3)]);
    }
}

#[test]
fn playok_names_its_players_by_seat_and_swap2_decides_their_colours() {
    let tags = "[Black \"Opener\"]\r\n[White \"Guest\"]\r\n[Result \"1-0\"]\r\n[GameType \"61,15\"]\r\n\r\n";
    for (moves, expected) in [
        ("1. h8 i9 2. j10 white 3. -- g7 4.\ng8 1-0", "Opener v Guest: B+"),
        ("1. h8 i9 2. j10 black 3. g7 g8 1-0", "Guest v Opener: W+"),
        ("1. h8 i9 2. j10 g7 3. g8 -- 4. black 1-0", "Opener v Guest: B+"),
        ("1. h8 i9 2. j10 g7 3. g8 -- 4. white -- 1-0", "Guest v Opener: W+"),
    ] {
        let opened = open(&format!("{tags}{moves}\n\n{tags}1. a1 0-1"));
        assert_eq!(summary(&opened), "15x15x5 exact h8 i9 j10 g7 g8");
        assert_eq!(players_and_result(&opened), expected);
        assert_eq!(opened.remarks, [Remark::FirstOf(2)]);
    }
}

#[test]
fn swap2_stones_and_leading_moves_that_took_no_time_are_the_opening() {
    for (file, stones) in [
        ("[GameType \"61,15\"]\n1. h8 i9 2. j10 white 3. -- g7", 3),
        ("[GameType \"61,15\"]\n1. h8 i9 2. j10 g7 3. g8 -- 4. black a1", 5),
        ("[GameType \"60,15\"]\n1. h8 i9 2. j10 g7", 0),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n7,8,120\n6,6,0\n-1", 2),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,9,0\n7,8,0\n-1\n2,Standard1", 0),
    ] {
        assert_eq!(open(file).game.opening_stones(), stones, "{file}");
    }
}

#[test]
fn a_playok_game_never_runs_into_the_next() {
    let tags = |name| format!("[Black \"{name}\"]\n[White \"Guest\"]\n\n");
    for (first, second, moves, remark) in [
        ("1. h8 i9 1-0", " 1. a1 b2 0-1".into(), " h8 i9", Remark::AfterTheResult),
        ("1. h8 i9 *", "\n\n1. a1 b2 0-1".into(), " h8 i9", Remark::AfterTheResult),
        ("", tags("Other") + "1. a1 b2 0-1", "", Remark::FirstOf(2)),
    ] {
        let opened = open(&format!("{}{first}{second}", tags("Opener")));
        assert_eq!(summary(&opened), format!("15x15x5 exact{moves}"));
        assert_eq!(opened.tree.notes().players[Mark::X], "Opener");
        assert_eq!(opened.remarks, [remark]);
    }
}

#[test]
fn a_psq_file_that_is_cut_within_a_move_loses_that_move_with_a_remark() {
    for last in ["1", "12", "12\n", "12,", "12,1", "12,13"] {
        let opened = open(&format!("Piskvorky 15x15, 11:11, 0\n8,8,120\n{last}"));
        assert_eq!(summary(&opened), "15x15x5 normal h8");
        assert_eq!(opened.remarks, [Remark::CutOff(3)], "{last}");
    }
}

#[test]
fn a_name_is_simple_text_and_a_stated_result_outranks_the_board() {
    let opened =
        open("(;SZ[3]PB[Li\\\r\nWei]PW[A\tB\nC\\\\]RE[W+T];B[aa];W[ab];B[ba];W[bb];B[ca])");
    assert_eq!(players_and_result(&opened), "LiWei v A B C\\: W+T");
    assert!(as_sgf(&opened).contains("RE[W+T]"));
}

#[test]
fn a_move_list_takes_the_first_board_that_it_fits() {
    let board = |usual, text| {
        read(text, ImportOptions::usually(usual, Rule::Normal)).unwrap().game.position().board()
    };
    assert_eq!(board(Board::CLASSIC, "a1 b2"), Board::CLASSIC);
    assert_eq!(board(Board::ULTIMATE, "e5 d4"), Board::ULTIMATE);
    assert_eq!(board(Board::ULTIMATE, "e5 a1"), Board::GOMOKU);
    assert_eq!(board(Board::CLASSIC, "h8 t20").to_string(), "20x20x5");
}

#[test]
fn a_heading_is_read_however_it_is_typed_and_other_comments_are_not_one() {
    for (text, expected) in [
        ("# rule misere, board 5x5x4\na1", "5x5x4 misere a1"),
        ("# Rule: MISÈRE, Board: 5x5x4 a1", "5x5x4 misere a1"),
        ("# rule misère\n# board 5x5x4\na1", "5x5x4 misere a1"),
        ("(;SZ[5]LL[4]RU[Misère];B[aa])", "5x5x4 misere a1"),
        ("# board two\n# board 3 of the match\n# rule of thumb\na1", "3x3x3 normal a1"),
    ] {
        assert_eq!(summary(&open(text)), expected, "{text}");
    }
}

#[test]
fn set_up_stones_and_diagrams_make_the_start() {
    let game = open("(;SZ[3]AB[aa:ba]AW[bb]PL[W];W[ca])").game;
    assert_eq!((game.after(0).to_string().as_str(), game.plies()), ("XX./.O./...", 1));
    assert_eq!(open("X X .\r\n. O .\r\n. . .").game.position(), game.after(0));
    assert_eq!(open("   a b c\n1  X X .\n2  . O .\n3  . . .").game.position(), game.after(0));
    assert_eq!(open("(;SZ[3]AB[ba:aa]AW[bb])").game.position(), game.after(0));
    assert!(
        write(&game, &GameTree::of(&game), Format::Sgf, &Notes::default())
            .unwrap()
            .contains("AW[bb]PL[W]")
    );
}

#[test]
fn a_position_may_have_any_numbers_of_marks_and_either_side_to_move() {
    for (text, expected) in [
        ("(;SZ[3]AB[aa][ba]PL[B])", "XX./.../... x"),
        ("(;SZ[3]AB[aa][ba])", "XX./.../... o"),
        ("(;SZ[3]PL[W])", ".../.../... o"),
        ("(;SZ[3];W[aa])", ".../.../... o"),
        ("OO./.../... x", "OO./.../... x"),
        ("O O .\n. . .\n. . .\no", "OO./.../... o"),
    ] {
        let opened = open(text);
        assert_eq!(opened.game.after(0).to_string(), expected, "{text}");
        assert_eq!(open(&as_sgf(&opened)).game, opened.game, "{text}");
    }
}

#[test]
fn a_review_replaces_the_last_one_and_leaves_other_words_alone() {
    let reviewed = |text: &str, number| {
        let (opened, comments) = (open(text), [(number, "Bad.".into())].into());
        write(&opened.game, &opened.tree, Format::Sgf, &Notes { comments, ..Notes::default() })
            .unwrap()
    };
    let twice = reviewed(&reviewed("(;GC[see XSTUDY[ here];B[hh]C[mine];W[aa])", 1), 2);
    assert!(
        twice.ends_with("GC[see XSTUDY[ here]\n;B[hh]C[mine]\n;W[aa]C[Bad. (tictactoe)])"),
        "{twice}"
    );
    assert_eq!(Study::new(open(&twice).tree).game().plies(), 2);
}

#[test]
fn any_game_of_several_can_be_named_and_errors_keep_their_lines() {
    let nth = |text, game| read(text, ImportOptions { game: NonZero::new(game), ..USUAL });
    for text in [
        "(;;B[hh])\n(;;B[aa])\n(;;B[zz])",
        "[Black \"A\"]\n1. h8 1-0\n[Black \"B\"]\n1. a15 1-0\n[Black \"C\"]\n1. z99",
    ] {
        assert_eq!(nth(text, 2).unwrap().game.position().last_move(), Some(cell("a15")));
        assert_eq!(nth(text, 3).unwrap_err().line, Some(text.lines().count()));
        assert_eq!(nth(text, 4).unwrap_err().cause, Cause::NoSuchGame(4, 3));
    }
}

#[test]
fn a_files_top_row_is_the_last_on_a_board_with_stones_and_the_first_on_others() {
    for (text, expected) in [
        ("(;;B[aa])", "15x15x5 normal a15"),
        ("Piskvorky 15x15, 0:0, 0\n1,1,0\n", "15x15x5 normal a15"),
        ("(;SZ[12:9];B[ba])", "12x9x5 normal b9"),
        ("(;SZ[8];B[aa])", "8x8x5 normal a1"),
        ("(;RU[ultimate];B[aa])", "ultimate normal a1"),
    ] {
        assert_eq!(summary(&open(text)), expected);
    }
}

#[test]
fn a_drawn_board_reads_back_the_same_either_way_up() {
    let position = *open("h8 a2 c15").game.position();
    let drawn = crate::plain::figure(&ENGLISH, &position);
    let (labels, rows) = (drawn[0].clone(), &drawn[1..=15]);
    for rows in [rows.to_vec(), rows.iter().rev().cloned().collect()] {
        let read = open(&format!("{labels}\n{}", rows.join("\n")));
        assert_eq!(read.game.position().to_string(), position.to_string());
    }
}

#[test]
fn a_bad_game_is_refused_with_the_place_and_the_cause() {
    for (text, message) in [
        ("(;GM[4];B[hh]\n;W[hh])", "line 2, move 2: h8 is already taken"),
        ("(;GM[1];B[hh];W[hh])", "as in a game of Go"),
        ("(;;B[zz])", "move 1: 'zz' is not on the board"),
        ("(;;W[hh];W[aa])", "move 2: it is not White's turn"),
        ("XX./.../...", "X has 2 marks and O has 0"),
        ("(;;B[hh];AW[aa])", "set up after"),
        ("(;SZ[25])", "25x25"),
        ("(;;B[hh];W[i", "cut off"),
        ("(;;B[hh]);W[ig]", "cut off"),
        ("(;\nGM[2];B[hh])", "line 2: the game type 'GM[2]' is not gomoku"),
        ("# rule renjo\nh8", "line 1: 'renjo' is unknown"),
        ("# board 25x25\nh8", "line 1: '25x25' is unknown"),
        ("# rule exact, board gomuku\nh8", "line 1: 'gomuku' is unknown"),
        ("(;;B[hh];[\u{1b}])", "\\u{1b}"),
        ("<html>\n1", "'<html>' is not a cell, nor the start of"),
        ("(\0;\0B\0", "UTF-16 without a byte-order mark"),
        ("# board 25x25x5, rule normal\nh8", "line 1: '25x25x5' is unknown"),
        ("[GameType \"20\"]\n1. e4 e5", "'20' is not gomoku"),
        ("[Site \"PlayOK\"]\n1. h8 h8", "line 2, move 2: h8 is already taken"),
        (&format!("({})", ";".repeat(MOST_NODES + 1)), "more than 2000000 nodes"),
        ("Piskvorky 15x15, 11:11, 0\n8,8\n16,1\n1,1", "line 3, move 2: '16,1' is not on the board"),
        ("Piskvorky 15x15, 11:11, 0\n8,8\n9,\n1,1", "line 3: the text is cut off"),
        ("h8 h8", "move 2 (h8): h8 is already taken"),
    ] {
        let said = (ENGLISH.exchange.problem)(&read(text, USUAL).unwrap_err());
        assert!(said.contains(message), "{said}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back_the_same(
        board in prop_oneof![any_board(20), Just(Board::ULTIMATE), Just(Board::GOMOKU)],
        rule in any_rule(),
        picks in prop_oneof![prop::collection::vec(0..400usize, 1..60), prop::collection::vec(0..3usize, 1..4)],
        set_up in 0..4usize,
        words in any::<String>(),
    ) {
        let (set_up, played) = picks.split_at(if board == Board::ULTIMATE { 0 } else { set_up.min(picks.len() - 1) });
        let start = play_out(Position::new(board, rule), set_up).to_string();
        let mut game = Game::new(Position::parse(&start, Some(board), rule).unwrap());
        for pick in played {
            let legal = game.position().legal_cells();
            if !legal.is_empty() {
                game.append(legal[pick % legal.len()]).unwrap();
            }
        }
        let words = words + "好] ;B[aa\\";
        let notes = Notes { clock: None, players: ByMark([words.clone(), words.clone()]), result: None, comments: [(1, words)].into() };
        for &format in Format::ALL {
            match write(&game, &GameTree::of(&game), format, &notes) {
                Ok(text) => prop_assert_eq!(&read(&text, USUAL).unwrap().game, &game),
                Err(_) => prop_assert!(format == Format::Psq || format == Format::Moves && !set_up.is_empty()),
            }
        }
    }

    #[test]
    fn no_text_makes_a_reader_panic_or_pass_on_a_control_code(
        start in prop::sample::select(&["(;", "Piskvorky ", "Piskvorky 9x9,\n", "[Site \"\"]\n", "# board ", ""][..]),
        pieces in prop::collection::vec(prop::sample::select(&[
            "(", ")", ";", "[", "]", "\\", ";B[aa]", ";W[bb]", ";B[cb]", "W[]", "AB", "AW[ba:cc]", "SZ[3]", "SZ[20:3]", "LL[4]",
            "RU[ultimate]", "black", "--", "-1", "rule", "PL[W]", "\n", "1,1\n", "2", ",", "x", "a1", "/", ".", "#", "井", "\u{1b}", " ",
        ][..]), 0..25),
    ) {
        if let Err(error) = read(&(start.to_owned() + &pieces.concat()), USUAL) {
            prop_assert!(!(ENGLISH.exchange.problem)(&error).contains(char::is_control));
        }
    }
}

#[test]
fn a_renju_file_is_under_renju_and_a_foul_ends_it() {
    let psq = "Piskvorky 15x15, 0\n6,8,0\n1,1,0\n7,8,0\n1,3,0\n8,6,0\n1,5,0\n8,7,0\n1,7,0\n8,8,0\nA\nB\n-1\n2,Renju1";
    let sgf = "(;RU[4];B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh])";
    for text in [psq, sgf, "# rule renju\nf8 a1 g8 a3 h6 a5 h7 a7 h8"] {
        let Imported { game, remarks, .. } = open(text);
        assert_eq!((game.outcome(), remarks), (Some(Outcome::Won(crate::game::Mark::O)), vec![]));
    }
    let options = ImportOptions::usually(Board::CLASSIC, Rule::Normal);
    let refused = read("# board 4x4x4, rule renju\na1", options).unwrap_err();
    assert!(matches!(refused.cause, Cause::Rule(Rule::Renju, _)));
}
