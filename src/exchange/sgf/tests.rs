use encoding_rs::{BIG5, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};
use itertools::Itertools;
use proptest::prelude::*;

use crate::exchange::*;
use crate::game::{Board, Mark, Rule};
use crate::printable::printable_lines;
use crate::testing::{cell, seeded};
use crate::text::ENGLISH;

fn options() -> ImportOptions {
    ImportOptions::usually(Board::CLASSIC, Rule::Normal)
}

fn try_to_read(text: &str) -> Result<Imported, ReadError> {
    open(text, options())?.first()
}

fn read(text: &str) -> Imported {
    try_to_read(text).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn study(text: &str) -> Study {
    Study::new(read(text).tree)
}

fn exported(tree: &GameTree) -> String {
    write(&tree.game_at(tree.origin), tree, Format::Sgf, &Notes::default()).unwrap()
}

/// What is exported, without the header that every file gets and without line ends between nodes.
fn rewritten(tree: &GameTree) -> String {
    let text = exported(tree).replace("\n;", ";").replace("\n(", "(");
    format!("(;{}", &text[text.find("LL[").unwrap() + "LL[5]".len()..])
}

#[test]
fn a_valid_file_is_written_back_with_all_that_it_said() {
    for text in [
        "(;RU[Renju]EV[Cup]5A[x\\]y]C[two\nlines];B[hh]C[a \\] and a \\\\]LB[aa:1][bb:2\\:3])",
        "(;;B[hh](;W[ig]BL[30];C[no move])(;W[ii](;B[gg])(;B[];W[aa]C[after a pass]))(;AB[cc];W[dd]))",
        "(;;B[hh]C[[黑方\\][白方\\]];W[ii]C[参考 [变化\\] ;W[jj\\] 更好])",
        "(;;B[hh]C[a lone [ and (;B[aa\\])];W[ii]C[ :) ])",
    ] {
        assert_eq!(rewritten(&read(text).tree), text);
    }
    let opened = read("(;;B[hh]C[[黑方\\][白方\\]])");
    assert_eq!(
        (opened.remarks, Study::new(opened.tree).comment()),
        (vec![], "[黑方][白方]".into())
    );
}

#[test]
fn a_flaw_with_one_reading_is_repaired_and_named() {
    use Flaw::*;
    for (text, flaw, repaired) in [
        (
            "(;;B[hh]\n(;W[ii];B[jj])(W[gg];B[ff]))",
            MissingSemicolon,
            "(;;B[hh](;W[ii];B[jj])(;W[gg];B[ff]))",
        ),
        (
            "(;;B[hh]\nC[see [1]; then attack];W[ig])",
            UnescapedBracket,
            "(;;B[hh]C[see [1\\]; then attack];W[ig])",
        ),
        (
            "(;;B[hh]\nC[good (see [1]) so far])",
            UnescapedBracket,
            "(;;B[hh]C[good (see [1\\]) so far])",
        ),
        ("(;\nPB[[AI]]PW[Li] Wei];B[hh])", UnescapedBracket, "(;PB[[AI\\]]PW[Li\\] Wei];B[hh])"),
        ("(;;B[hh]\n;W[ig]\n\n", MissingLastParenthesis, "(;;B[hh];W[ig])"),
        ("(;;B[hh]\n));W[ig])", StrayParenthesis, "(;;B[hh];W[ig])"),
        ("(;;B[hh]C[a lone [ ]\n---\n;W[ig])", StrayText, "(;;B[hh]C[a lone [ ];W[ig])"),
    ] {
        let opened = read(text);
        assert_eq!(
            (rewritten(&opened.tree).as_str(), opened.remarks),
            (repaired, vec![Remark::Repaired(2, flaw)])
        );
    }
}

#[test]
fn a_flaw_with_two_readings_is_refused_with_its_line() {
    for text in [
        "(;;B[hh](;W[ii];B[jj])\n;W[gg];B[ff]))",
        "(;;B[hh]\nC[see [1] and ;W[jj] too];W[ig])",
        "(;;B[hh]\n;W ig;B[aa])",
        "(;;B[hh](;W[ii]\n(;B[aa]",
        "(;;B[hh](;W[ii];B[jj]\n(;W[gg];B[ff]))",
        "(;GM[4];B[hh]\n(;GM[4];B[aa])",
        "(;;B[hh]\n;W[ig]C[cut of",
    ] {
        assert_eq!(
            try_to_read(text).map(|_| ()).map_err(|error| error.line),
            Err(Some(2)),
            "{text}"
        );
    }
}

#[test]
fn a_flaw_in_one_game_is_not_told_of_another() {
    let Ok(Opened::Collection(all)) = open("(;;B[hh])\n(;;B[aa] - )\n(;;B[bb]])", options()) else {
        panic!()
    };
    assert_eq!(all.game(0).unwrap().remarks, []);
    assert_eq!(all.game(1).unwrap().remarks, [Remark::Repaired(2, Flaw::StrayText)]);
    assert_eq!(all.game(2).unwrap_err().line, Some(3));
}

#[test]
fn problems_side_by_side_are_the_games_of_the_file() {
    let text = "(;SZ[9]C[book]\n(;N[one](;AB[aa];W[bb])(;AB[cc]))\n(;AW[dd];B[dd]))";
    let Ok(Opened::Collection(all)) = open(text, options()) else { panic!() };
    let first_two = [0, 1].map(|at| all.game(at).unwrap());
    assert_eq!(
        first_two.map(|game| (rewritten(&game.tree), game.remarks)),
        ["(;C[book];N[one];AB[aa];W[bb])", "(;C[book];N[one];AB[cc])"]
            .map(|text| (text.into(), vec![]))
    );
    assert_eq!((all.count(), all.game(2).unwrap_err().line), (3, Some(3)));
    for one_game in ["(;(;B[hh])(;AB[aa]))", "(;XSTUDY[0](;B[hh])(;AB[aa])(;AB[bb]))"] {
        assert!(matches!(open(one_game, options()), Ok(Opened::Game(_))));
    }
}

#[test]
fn a_node_has_each_property_once() {
    let tree = read("(;RE[]RE[W+R]AB[aa]PB[Li]PB[Li]AB[bb]C[one]C[two])").tree;
    assert_eq!(rewritten(&tree), "(;RE[W+R]AB[aa][bb]PB[Li]C[one\ntwo])");
    let won = read("(;SZ[3]RE[];B[aa];W[ab];B[ba];W[bb];B[ca])").tree;
    assert!(rewritten(&won).starts_with("(;RE[B+];"));
}

#[test]
fn a_draw_is_one_whichever_side_it_is_written_for() {
    for result in ["0", "Draw", "B+Draw", "W+Draw"] {
        let notes = read(&format!("(;RE[{result}];B[hh])")).tree.notes();
        assert_eq!(ENGLISH.stated_result(Board::GOMOKU, &notes).unwrap(), ENGLISH.coach.drawn);
    }
}

#[test]
fn a_stated_result_goes_with_the_main_line_that_it_spoke_of() {
    let text = "(;SZ[3]RE[B+];B[aa];W[ab];B[ba];W[bb](;B[ca])(;B[cc];W[cb]))";
    let mut study = study(text);
    study.at = study.nearest_branch().unwrap();
    _ = study.set_comment("a side line");
    assert!(exported(&study.tree).contains("RE[B+]"));
    _ = study.make_main();
    assert!(exported(&study.tree).contains("RE[W+]"));
    _ = study.delete();
    assert!(exported(&study.tree).contains("RE[B+]"));
    study.go_to(5);
    _ = study.delete();
    assert!(!exported(&study.tree).contains("RE["));
}

#[test]
fn a_rule_is_written_as_other_programs_read_it_and_only_if_one_was_given() {
    for (text, rule, written) in [
        ("(;;B[hh])", Rule::Normal, ""),
        ("h8 i9", Rule::Normal, ""),
        ("(;RU[0];B[hh])", Rule::Normal, "RU[Freestyle]"),
        ("(;RU[1];B[hh])", Rule::Exact, "RU[Standard]"),
        ("(;RU[4];B[hh])", Rule::Renju, "RU[Renju]"),
        ("(;RU[Yamaguchi];B[hh])", Rule::Renju, "RU[Yamaguchi]"),
        ("(;RU[Soosõrv-8];B[hh])", Rule::Renju, "RU[Soosõrv-8]"),
        ("(;RU[taraguchi10];B[hh])", Rule::Renju, "RU[taraguchi10]"),
    ] {
        let tree = read(text).tree;
        assert_eq!(tree.start.rule(), rule, "{text}");
        assert!(rewritten(&tree).starts_with(&format!("(;{written};B[hh]")), "{text}");
    }
    let chosen = open("(;;B[hh])", ImportOptions { forced_rule: Some(Rule::Normal), ..options() });
    assert!(exported(&chosen.unwrap().first().unwrap().tree).contains("RU[Freestyle]"));
}

#[test]
fn a_playok_games_date_and_opening_stones_survive_sgf() {
    let text = "[Date \"2021.09.13\"]\n[GameType \"61,15\"]\n1. h8 i9 2. j10 white 3. -- g7";
    let sgf = exported(&read(text).tree);
    assert!(sgf.contains("DT[2021-09-13]"));
    assert_eq!((read(&sgf).game.opening_stones(), exported(&read(&sgf).tree)), (3, sgf));
}

#[test]
fn a_pass_is_a_move_of_the_tree_and_ends_the_plain_moves() {
    let opened = read("(;;B[hh];W[];B[aa])");
    assert_eq!((opened.game.plies(), opened.remarks), (1, vec![Remark::Pass(1)]));
    let turns = Study::new(opened.tree).game().turns().collect_vec();
    assert_eq!(turns, [(Mark::X, Some(cell("h8"))), (Mark::O, None), (Mark::X, Some(cell("a15")))]);
}

#[test]
fn deleting_a_move_never_leaves_a_main_line_that_cannot_be_read() {
    for second in ["AB[aa]C[diagram]", "W[];B[aa]", "W[hh]", "B[aa]", "C[no move];W[zz]"] {
        let mut study = study(&format!("(;;B[hh](;W[ii])(;{second}))"));
        _ = study.delete();
        let sgf = exported(&study.tree);
        assert!(second.split(';').all(|node| sgf.contains(node)), "{sgf}");
        assert_eq!(exported(&read(&sgf).tree), sgf);
    }
}

#[test]
fn the_encoding_is_one_decision_and_any_doubt_is_told() {
    use Remark::{GuessedEncoding, OverruledEncoding};
    const SCHOOL: &str = "浙江五子棋教室的学生";
    // Some comments end in characters whose second byte is `\` or `]`.
    for (encoding, label, name, comment, remark) in [
        (GBK, "CA[gb2312]", "张三", "乗]GC[乚", None),
        (SHIFT_JIS, "CA [Shift_JIS]", "中村茂", "可能]GC[ゾ", None),
        (BIG5, "CA[Big5]", "林書玄", "成功]GC[也", None),
        (WINDOWS_1252, "CA[ISO-8859-1]", "René", "Zoë", None),
        (UTF_8, "", "René", "好", None),
        (UTF_8, "CA[gb2312]", "Li", "ok", None),
        (UTF_8, "CA[gb2312]", "René", "ok", Some(OverruledEncoding("UTF-8"))),
        (GBK, "CA[UTF-8]", SCHOOL, "黑棋必胜", Some(OverruledEncoding("GBK"))),
        (GBK, "", SCHOOL, "黑棋必胜乗]GC[好棋乚", Some(GuessedEncoding("GBK"))),
        (GBK, "CA[nonsense]", SCHOOL, "黑棋必胜", Some(GuessedEncoding("GBK"))),
        (WINDOWS_1252, "", "René", "café", Some(GuessedEncoding("windows-1252"))),
    ] {
        let text = format!("(;{label}PB[{name}];B[hh]C[{comment}];W[ig]C[{comment}])");
        let opened =
            open_bytes(&encoding.encode(&text).0, true, options()).unwrap().first().unwrap();
        assert_eq!((opened.game.plies(), opened.remarks), (2, Vec::from_iter(remark)), "{text}");
        assert_eq!(opened.tree.notes().players[Mark::X], name);
    }
}

#[test]
fn a_torn_character_costs_only_itself() {
    let bytes = ["(;CA[UTF-8]PB[张三];B[hh]C[好".as_bytes(), &"棋".as_bytes()[..2], b"];W[ig])"];
    let opened = open_bytes(&bytes.concat(), true, options()).unwrap().first().unwrap();
    assert_eq!(opened.remarks, [Remark::BadBytes("UTF-8")]);
    assert_eq!(rewritten(&opened.tree), "(;PB[张三];B[hh]C[好\u{FFFD}];W[ig])");
}

#[test]
fn a_file_carries_no_control_code_to_the_terminal() {
    let text = exported(&read("(;PB[\u{202E}]XX[\\\u{1b}];B[hh]C[\u{1b}[2J\u{9b}])").tree);
    assert!(text.is_ascii() && !text.replace('\n', "").contains(char::is_control), "{text}");
    assert_eq!(read(&text).game.plies(), 1);
}

#[test]
fn a_tree_at_the_limit_of_nodes_can_take_no_more() {
    let mut study = study(&format!("(;;B[hh]{})", ";".repeat(MOST_NODES - 2)));
    assert!(study.tree.can_be_read_back());
    _ = study.play(Mark::O, cell("a1"));
    assert!(!study.tree.can_be_read_back());
}

fn any_text() -> impl Strategy<Value = String> {
    let pieces = [
        "[",
        "]",
        "\\",
        "(",
        ")",
        ";",
        "\n",
        " ",
        ":",
        "W[aa]",
        "(;",
        "CA[gbk]",
        "XSTUDY[0]",
        "乗",
        "好",
    ];
    let piece = prop_oneof![4 => prop::sample::select(pieces.to_vec()).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_tree_with_any_text_comes_back_the_same(
        edits in prop::collection::vec((0..8u8, 0..9usize, any_text()), 0..40),
    ) {
        let mut study = study("(;SZ[3])");
        for (kind, pick, words) in edits {
            let position = *study.game().position();
            let free = position.legal_cells();
            match kind {
                0 => study.go_to(pick),
                1 => _ = study.delete(),
                2 => _ = study.make_main(),
                3 | 4 if !words.trim().is_empty() => {
                    _ = study.set_comment(&words);
                    let (kept, typed) = (study.comment(), printable_lines(&words));
                    prop_assert_eq!(kept.trim(), typed.trim());
                }
                _ if !free.is_empty() => _ = study.play(position.to_move(), free[pick % free.len()]),
                _ => {}
            }
        }
        let text = study.to_sgf();
        let opened = open_bytes(text.as_bytes(), true, options()).unwrap().first().unwrap();
        prop_assert_eq!(opened.remarks, []);
        let again = Study::new(opened.tree);
        prop_assert_eq!((again.to_sgf(), again.game(), again.comment()), (text, study.game(), study.comment()));
    }

    #[test]
    fn unescaped_brackets_in_a_comment_never_cost_a_move(
        pieces in prop::collection::vec(prop::sample::select(&["(", ")", "[", "]", "[1]", " see ", ";"][..]), 0..8),
        (open, close) in prop::sample::select(&[("", ""), ("(", ")")][..]),
    ) {
        let text = format!("(;GM[4]{open};B[hh]C[{}];W[ig];B[aa]{close})", pieces.concat());
        if let Ok(imported) = try_to_read(&text) {
            prop_assert_eq!(imported.game.moves().join(" "), "h8 i9 a15", "{}", text);
        }
    }
}
