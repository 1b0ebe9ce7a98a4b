use itertools::Itertools;

use super::*;
use crate::ai::{Budget, Difficulty, Limit, Verdict, choose};
use crate::game::{Fate, Game, Mark, Position, Rule};
use crate::testing::*;

fn hint(position: &Position, limit: &Limit) -> Option<Hint> {
    Some(Hint::plainest(position, best_move(position, limit).best()?))
}

fn enough() -> Limit {
    Limit::none().with_nodes(60_000)
}

fn hint_for(position: &Position) -> Hint {
    let mut found = hint(position, &enough()).unwrap();
    found.highlights.sort();
    found.highlights.dedup();
    found
}

fn review_of(board: &str, rule: Rule, moves: &str) -> Review {
    let game = Game::from_moves(position_on(board, rule, ""), cells(moves)).unwrap();
    review(&game, None, &mut Budget::new(&Limit::none().with_nodes(20_000)), |_| {})
}

#[test]
fn a_hint_says_why_and_shows_its_lines() {
    for (text, why, lines) in [
        ("XX./OO./...", Why::WinsNow, "a1 b1 c1"),
        ("XX./.O./...", Why::Blocks, "a1 b1 c1"),
        ("X.X/.O./O.X", Why::BlocksInVain, "a1 b1 c1 c2 c3"),
        ("a1 b1", Why::WinsIn(Some(3)), ""),
        ("", Why::HoldsDraw, ""),
        ("a1 b2 c3 a3", Why::Forks, "a1 b1 c1 c2 c3"),
        ("b2 b1 a3", Why::Blocks, "c1 b2 a3"),
        ("a1 b1 c3", Why::Blocks, "a1 b2 c3"),
    ] {
        let found = hint_for(&position(text));
        assert_eq!((found.why, found.highlights), (why, cells(lines)), "{text}");
    }
}

#[test]
fn a_fork_that_is_stopped_by_a_threat_shows_the_threat() {
    let found = hint_for(&position("X../.O./..X"));
    assert_eq!(found.why, Why::StopsFork { by_threat: true });
    assert!(found.highlights.len() == 3 && found.highlights.contains(&found.cell));
    let open_three = hint_for(&position_on("gomoku", Rule::Normal, "h8 h9 i8 c3 j8"));
    assert!(open_three.motifs.contains(&Motif::Blocks(Shape::OpenThree)), "{open_three:?}");
    assert!(cells("h8 i8 j8").iter().all(|cell| open_three.highlights.contains(cell)));
}

#[test]
fn a_hinted_fork_makes_two_threats() {
    let start = position("XO./.X./..O");
    let found = hint_for(&start);
    assert_eq!((found.why, found.highlights.len()), (Why::Forks, 5));
    assert_eq!(start.play(found.cell).unwrap().winning_cells(Mark::X).len(), 2);
}

#[test]
fn a_hint_admits_a_loss_or_a_guess() {
    assert_eq!(
        hint_for(&position_on("4x3", Rule::Normal, "b2")).why,
        Why::Loses { is_slowest: true }
    );
    assert!(matches!(
        hint_for(&position_on("gomoku", Rule::Normal, "h8 h9")).why,
        Why::Estimated(_)
    ));
    assert_eq!(hint_for(&position_on("3x3", Rule::Misere, "")).cell, cell("b2"));
}

#[test]
fn a_hint_knows_that_a_position_is_lost_when_every_move_is() {
    let lost = position_on("gomoku", Rule::Normal, "h8 g9 a1 f8 a15 f9");
    assert_eq!(
        hint(&lost, &Limit::none().with_nodes(400_000)).unwrap().why,
        Why::Loses { is_slowest: false }
    );
}

#[test]
fn values_are_proven_where_they_can_be_and_guessed_for_a_few_cells_elsewhere() {
    let count = |position: &Position| {
        let found = values(position, 3, &mut Budget::new(&enough())).verdicts;
        let guesses = found.iter().filter(|(_, verdict)| verdict.proven().is_none()).count();
        (found.len() - guesses, guesses)
    };
    assert_eq!(count(&position("a1")), (8, 0));
    assert_eq!(count(&position_on("gomoku", Rule::Normal, "h8 h9")), (0, 3));
    assert_eq!(count(&position_on("9x9", Rule::Misere, "")), (0, 3));
}

#[test]
fn the_only_defence_is_ranked_alone() {
    let four = position_on("gomoku", Rule::Normal, "h8 g8 i8 h9 j8 i10 k8");
    let found = values(&four, 5, &mut Budget::new(&enough()));
    assert_eq!(found.verdicts.len(), four.legal_cells().len());
    assert_eq!(Vec::from_iter(found.best.iter().map(|best| best.cell)), cells("l8"));
}

#[test]
fn a_review_names_the_move_that_lost_and_a_better_one() {
    let found = review_of("3x3", Rule::Normal, "a1 b1 b2 c3 a3 a2 c1");
    let [mistake] = &found.mistakes[..] else { panic!("{found:?}") };
    assert_eq!(
        (mistake.number, mistake.better.cell, mistake.severity),
        (2, cell("b2"), Severity::Blunder)
    );
    assert_eq!(found.turning_point, Some(TurningPoint::Mistake(Box::new(mistake.clone()))));
}

#[test]
fn a_review_marks_every_result_thrown_away() {
    let found = review_of("3x3", Rule::Normal, "a1 b1 c1 b2 b3 a2 c2 c3 a3");
    let marks: Vec<_> = found
        .mistakes
        .iter()
        .map(|m| (m.number, m.had.fate().unwrap(), m.got.fate().unwrap()))
        .collect();
    assert_eq!(marks, [(2, Fate::Draw, Fate::Loss), (3, Fate::Win, Fate::Draw)]);
}

#[test]
fn a_review_finds_no_fault_where_there_is_none() {
    let verdict = |board, moves| review_of(board, Rule::Normal, moves).turning_point.unwrap();
    assert_eq!(verdict("3x3", "b2 a1 c1 a3 a2 c2 b1 b3 c3"), TurningPoint::Flawless);
    assert_eq!(verdict("4x3", "b2 a1 c2 a2 d2"), TurningPoint::WonFromTheStart(Mark::X));
}

#[test]
fn on_gomoku_the_turning_point_is_the_losers_move_before_the_game_was_lost() {
    let found = review_of("gomoku", Rule::Normal, LOST_BY_BLACK);
    let Some(TurningPoint::Mistake(mistake)) = found.turning_point else { panic!("{found:?}") };
    assert!(mistake.mark == Mark::X && mistake.number <= 5, "{mistake:?}");
}

#[test]
fn a_hinted_win_comes_with_its_line_to_the_end() {
    let start = position_on("gomoku", Rule::Normal, "h8 a1 i8 o1 h9 a15 i10 o15");
    let found = hint_for(&start);
    let end = found.winning_line.iter().try_fold(start, |before, &cell| before.play(cell)).unwrap();
    assert_eq!(end.outcome(), Some(crate::game::Outcome::Won(Mark::X)), "{found:?}");
}

#[test]
fn values_name_a_move_however_early_they_are_cut_short() {
    let nearly_lost = position_on("gomoku", Rule::Normal, "h8 g9 a1 f8 a15 f9");
    for nodes in [1, 2_000, 5_000, 10_000, 20_000, 40_000] {
        let limit = Limit::none().with_nodes(nodes);
        assert!(!values(&nearly_lost, 1, &mut Budget::new(&limit)).best.is_empty(), "{nodes}");
    }
}

#[test]
fn no_estimate_reads_as_a_certainty() {
    let estimated = |points| crate::ai::Chance::estimated(points).percent();
    assert_eq!([0.001, 0.5, 0.999].map(estimated), [1, 50, 99]);
}

fn nothing() -> Limit {
    Limit::none().with_nodes(0)
}

#[test]
fn a_move_that_no_search_has_judged_has_no_chance() {
    for (board, rule, moves) in [("gomoku", Rule::Normal, "h8 i9 i8"), ("9x9", Rule::Misere, "e5")]
    {
        let position = position_on(board, rule, moves);
        let found = values(&position, 3, &mut Budget::new(&nothing()));
        assert!(!found.best.is_empty(), "{board}");
        assert!(found.best.iter().all(|best| best.verdict == Verdict::Unknown), "{found:?}");
        assert_eq!(hint(&position, &nothing()).unwrap().why, Why::Unknown, "{board}");
        let choice = choose(&position, Difficulty::Perfect, 1, &nothing()).unwrap();
        assert_eq!(choice.chance, None, "{board}");
    }
}

#[test]
fn a_review_does_not_take_the_result_for_the_chances_before_it() {
    let moves = cells("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    let game = Game::from_moves(position_on("gomoku", Rule::Normal, ""), moves).unwrap();
    let found = review(&game, None, &mut Budget::new(&nothing()), |_| {});
    assert_eq!(found.prospects[..9], [None; 9]);
    assert_eq!((found.fate_after(9), found.mistakes), (Some(Fate::Win), Vec::new()));
}

/// Black ignores the column that White builds.
const LOST_BY_BLACK: &str = "h8 g9 a1 f8 a15 f9 o1 f7 o15 f10 o13 f11";

#[test]
fn a_review_is_the_same_on_any_number_of_threads() {
    let game =
        Game::from_moves(position_on("gomoku", Rule::Normal, ""), cells(LOST_BY_BLACK)).unwrap();
    let on = |threads| {
        let limit =
            Limit::none().with_nodes(10_000).with_threads_or_cores(std::num::NonZero::new(threads));
        review(&game, None, &mut Budget::new(&limit), |_| {})
    };
    let alone = on(1);
    assert!(!alone.mistakes.is_empty() && alone == on(3));
}

#[test]
fn the_graph_the_ranking_the_hint_and_the_blame_agree() {
    let found = review_of("gomoku", Rule::Normal, LOST_BY_BLACK);
    assert!(!found.mistakes.is_empty());
    for Mistake { number, mark, played, better, had, got, .. } in &found.mistakes {
        let ranking = found.analysis(number - 1).unwrap();
        assert_eq!(ranking.best().unwrap().cell, better.cell);
        let ranked = |cell| Prospect::of(ranking.verdict(cell).unwrap(), *mark).unwrap();
        assert_eq!([ranked(better.cell), ranked(*played)], [*had, *got]);
        assert_eq!(found.prospects[*number].unwrap().seen_by(*mark), *got);
    }
}

#[test]
fn a_player_who_is_behind_can_still_blunder() {
    let chance = |points| Prospect::Estimated(crate::ai::Chance::estimated(points));
    assert!(chance(0.25).fall_to(chance(0.1)) > chance(0.6).fall_to(chance(0.45)) * 1.5);
    assert_eq!(chance(0.02).fall_to(Prospect::Proven(Fate::Loss)), 1.0);
}

#[test]
fn an_open_three_that_is_ignored_is_told_even_in_a_hopeless_game() {
    let found = review_of("gomoku", Rule::Normal, "h8 h9 g8 j10 f8 g10 e8 e5 d8");
    let slip = |number| found.mistake_at(number)?.also;
    assert_eq!([slip(6), slip(8)], [Some(Slip::LeftThreeOpen), None]);
}

#[test]
fn a_four_that_is_ignored_is_told_though_its_block_would_only_last_longer() {
    let found = review_of("gomoku", Rule::Normal, "h8 g8 i8 a1 j8 a3 k9 a5 k10 a13 k8 a15 l8");
    assert_eq!(found.mistake_at(12).map(|mistake| mistake.better.cell), Some(cell("l8")));
}

#[test]
fn no_block_is_asked_for_where_a_trap_would_win_as_fast() {
    let found = review_of("gomoku", Rule::Renju, "f8 g7 g8 f6 h9 e5 h10 a1 c3 d4 a15 h8");
    assert_eq!((found.fate_after(8), found.mistake_at(9)), (Some(Fate::Loss), None));
}

#[test]
fn a_proven_loss_in_ultimate_is_told_as_one() {
    let moves = "e5 d4 b2 d6 b7 d3 b9 e7 f2 h6 f9 g9 b8 d5 c5 h4 f3 i7 i1 i3 g8 a5 c4 h3 e9 f7 g1 b3 \
        d7 c1 h1 d1 a1 c3 h9 f8 g5 b6 d9 c2 i5 g4 d2 a4 h7 e1 f1 h8";
    let found = review_of("ultimate", Rule::Normal, moves);
    for mistake in [40, 45].map(|number| found.mistake_at(number).unwrap()) {
        let slip = mistake.lesson.as_ref().unwrap().slip;
        assert!(matches!(slip, Slip::Allowed(_) | Slip::Missed(_)), "{slip:?}");
        assert_eq!(mistake.got.fate(), Some(Fate::Loss));
    }
}

#[test]
fn a_first_move_is_not_blamed_on_an_estimate() {
    assert_eq!(review_of("gomoku", Rule::Normal, "a1 h8 h9").mistake_at(1), None);
}

#[test]
fn accuracy_is_low_for_moves_thrown_away_and_absent_from_the_classic_game() {
    let accuracy = review_of("gomoku", Rule::Normal, LOST_BY_BLACK).accuracy.map(Option::unwrap);
    assert!(accuracy[Mark::X] < 0.5 && accuracy[Mark::O] > accuracy[Mark::X], "{accuracy:?}");
    assert_eq!(review_of("3x3", Rule::Normal, "a1 b1 b2 c3 a3 a2 c1").accuracy.0, [None; 2]);
}

#[test]
fn a_lesson_says_what_the_move_overlooked_or_nothing() {
    let three = "h8 a1 i8 a3 j8";
    // The position, the mistake, the better move and the opponent's answer.
    for (board, before, moves, slip) in [
        ("gomoku", three, "o15 g8 g8", Some(Slip::LeftThreeOpen)),
        ("gomoku", three, "k8 g8 g9", Some(Slip::WrongBlock)),
        ("gomoku", "h8 g8 i8 a3 j8 a5", "k8 i9 l8", Some(Slip::WastedThreat(Shape::Four))),
        ("gomoku", "h8 h9", "a1 i9 i9", Some(Slip::Strayed)),
        // To allow a four is no reason.
        ("gomoku", "h8 g8 i8 g9 j8", "h9 k8 k8", None),
        // O has the middle board after f4, so a move to the middle of a board frees it.
        ("ultimate", "e5 d4 b2 e4 e2 f4", "h2 g1 a1", Some(Slip::GaveFreeChoice)),
        ("ultimate", "e5 d4 b2 e4", "e2 d1 f4", Some(Slip::GaveBoard(cell("f4")))),
    ] {
        let [played, better, answer] = cells(moves)[..] else { panic!("{moves}") };
        let before = position_on(board, Rule::Normal, before);
        let found = Lesson::on_the_board(&before, played, better, Some(answer));
        assert_eq!(found.map(|lesson| lesson.slip), slip, "{before}, {moves}");
    }
}

#[test]
fn a_plan_is_read_off_a_winning_line_up_to_its_point() {
    use {Approach::*, Rule::*};
    let four_three = |at| Some(Point::Shape(Shape::FourThree, cell(at)));
    let fours = "g8 f8 h8 j12 i8 a1 j10 a3 j11 a5 k9 a7 l9 a9";
    let trap = "f8 e5 g8 f5 h9 g5 h10 a1 d5 i7 a15 j6 c15 k5 l4";
    for (board, rule, moves, line, approach, point, plies) in [
        ("3x3", Normal, "a1 b1", "b2 c3 a3 a2 c1", Fours, Some(Point::Fork(cell("a3"))), 3),
        (
            "gomoku",
            Normal,
            "g8 f8 h8 a1 i8 a3 j9 a5 j10 a7",
            "j8 k8 j11 j12 j7",
            Direct,
            four_three("j8"),
            1,
        ),
        ("gomoku", Normal, fours, "j8 k8 j9 j7 i9 h9 m9", Fours, four_three("j9"), 3),
        ("gomoku", Normal, fours, "j8 k8", Attack, None, 1),
        ("gomoku", Renju, trap, "g9 a3 h8", Direct, Some(Point::Foul(cell("h8"))), 1),
    ] {
        let line = cells(line);
        let (plan, drawn, _) = Plan::of(&position_on(board, rule, moves), &line).unwrap();
        assert_eq!(
            (plan, drawn.len()),
            (Plan { from: line[0], approach, point, moves: plies as u8 / 2 + 1 }, plies),
            "{moves}"
        );
    }
}

#[test]
fn a_win_that_becomes_a_loss_is_told_as_both() {
    let found = review_of("gomoku", Rule::Normal, "h8 c3 i8 c4 j8 c5 o1");
    let mistake = found.mistake_at(7).unwrap();
    let words = (mistake.lesson.as_ref().unwrap().slip.word(), mistake.also.map(Slip::word));
    assert_eq!(words, ("missed_shape", Some("allowed_shape")));
}

#[test]
fn the_best_moves_hold_no_move_for_being_played_and_no_unequal_mirror_images() {
    let (before, found) = ("h8 h9", review_of("gomoku", Rule::Normal, "h8 h9 a1 i9"));
    let position = position_on("gomoku", Rule::Normal, before);
    let listed = Values::new(&position, found.analysis(2).unwrap(), 5).best;
    assert!(listed.len() > 1 && listed.iter().all(|it| it.cell != cell("a1")), "{listed:?}");
    let best = values(&position, 6, &mut Budget::new(&enough())).best;
    let mirrors = best
        .iter()
        .array_combinations()
        .filter(|[one, other]| position.equivalent_cells(one.cell).contains(&other.cell));
    let are_alike = mirrors.map(|[one, other]| one.verdict == other.verdict).collect_vec();
    assert!(are_alike.contains(&true) && !are_alike.contains(&false), "{best:?}");
}

#[test]
fn the_lesson_of_a_foul_is_the_foul() {
    let found = review_of("gomoku", Rule::Renju, "h8 a1 i8 a3 g9 a5 g10 o1 g8");
    let slip = found.mistake_at(9).unwrap().lesson.as_ref().unwrap().slip;
    assert_eq!(slip, Slip::Fouled(crate::game::Foul::DoubleThree));
}

#[test]
fn a_game_that_was_bad_from_the_start_turns_where_there_is_something_to_learn() {
    let found = review_of("gomoku", Rule::Normal, "h8 h9 i8 i9 j8 j9 g8 f8 k8");
    let Some(TurningPoint::Mistake(mistake)) = found.turning_point else { panic!("{found:?}") };
    assert!(matches!(mistake.lesson.unwrap().slip, Slip::Allowed(_)));
}

#[test]
fn a_turning_point_that_looks_decided_is_proven() {
    let moves = "e5 d6 b7 d3 b9 d9 a9 c9 h7 d2 a5 a6 b8 f6 h9 d8 c5 i5 g4 c2 i4 i2 h4 d1 c3 i9 h8 \
                 e6 d7 a2 a4 a1 b3 e9 f9 g1 a3 i1 h1 f7 g2 c4 h2 e8";
    let game = Game::from_moves(position_on("ultimate", Rule::Normal, ""), cells(moves)).unwrap();
    let found = review(&game, None, &mut Budget::new(&Limit::none()), |_| {});
    let Some(TurningPoint::Mistake(mistake)) = found.turning_point else { panic!("{found:?}") };
    assert_eq!((mistake.number, mistake.got.fate()), (27, Some(Fate::Loss)));
}

#[test]
fn an_ignored_three_is_told_before_a_long_win_that_was_missed() {
    let moves = cells("h8 g7 j9 h6 i10 i5 k8");
    let game = Game::from_moves(position_on("gomoku", Rule::Normal, ""), moves).unwrap();
    let found = review(&game, None, &mut Budget::new(&Limit::none()), |_| {});
    let mistake = found.mistake_at(7).unwrap();
    assert_eq!((mistake.had.fate(), mistake.also), (Some(Fate::Win), Some(Slip::LeftThreeOpen)));
}
