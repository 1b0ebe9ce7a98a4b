use super::memory::{on_disk, recorded, restarted};
use crate::ai::{Budget, Limit, coach};
use crate::app::driver::*;
use crate::app::*;
use crate::game::Mark;

fn gomoku(opening: &str, more: &str) -> Driver {
    game(&format!("board = 'gomoku'\nopening = '{opening}'\n{more}"))
}

fn friends() -> Driver {
    gomoku("swap2", "opponent = 'human'")
}

#[test]
fn a_balanced_game_is_not_under_way_until_somebody_moves() {
    let app = gomoku("balanced", "opponent = 'human'");
    let stones = app.round().game().opening_stones();
    assert!((3..=5).contains(&stones) && app.round().game().plies() == stones);
    assert_eq!(on_disk(&app), None);
    assert_eq!(app.log(), gomoku("balanced", "").log());
    assert_ne!(app.log(), app.clone().keys("n").log());
    assert_eq!(on_disk(&app.moves("a1")).unwrap().game.opening_stones(), stones);
}

#[test]
fn opening_stones_are_not_undone_and_are_no_help() {
    let app = gomoku("balanced", "opponent = 'human'");
    let opening = app.log();
    let app = app.keys("u");
    assert_eq!(app.notice(), Some(&Notice::NothingToUndo));
    assert_eq!(app.clone().moves("a1 o15").keys("u u u").log(), opening);

    let app = app.moves("a1 o15 b1 n15 c1 m15 d1 l15 e1");
    let [game] = &recorded(&app)[..] else { panic!("not one record") };
    assert!(!game.assisted && game.game.opening_stones() > 0);
    assert_eq!(app.keys("home p").log(), opening);
}

#[test]
fn the_review_blames_no_opening_stone() {
    let app = friends().moves("h8 a1 i8").keys("a").moves("o1 j8").keys("b");
    let app = app.moves("o15 g8 a15 k8");
    let blamed = |game| {
        let limit = Limit::none().with_nodes(5_000);
        let review = coach::review(&game, None, &mut Budget::new(&limit), |_| {});
        let mistakes = review.mistakes.iter().map(|mistake| mistake.number);
        mistakes.chain(review.turning_point.as_ref().unwrap().number()).min()
    };
    let game = app.round().game().clone();
    assert!(blamed(game.clone()).is_none_or(|number| number > 5));
    assert!(blamed(game.with_opening(0)).is_some_and(|number| number <= 5));
}

#[test]
fn each_way_through_swap2_gives_the_opener_the_right_side_and_white_the_move() {
    let three = || friends().moves("h8 i9 j10");
    let five = || three().keys("a").moves("g7 g8");
    for (app, key, opener) in [
        (three(), "b", Mark::O),
        (three(), "w", Mark::X),
        (five(), "b", Mark::X),
        (five(), "w", Mark::O),
    ] {
        let app = app.keys(key);
        let round = app.round();
        assert!(matches!(app.screen(), Screen::Playing(_)));
        assert_eq!(
            (round.seats.mark_of(Seat::First), round.position().to_move()),
            (opener, Mark::O)
        );
        assert_eq!(round.game().opening_stones(), round.game().plies());
    }
}

#[test]
fn swap2_takes_no_stone_at_a_choice_and_no_choice_before_its_stones() {
    let app = friends().moves("h8 h8").keys("b w a u").moves("i9 j10");
    let app = app.typed("a1");
    assert_eq!((app.log().as_str(), app.notice()), ("h8 i9 j10", Some(&Notice::PickASide)));
    let app = app.keys("a b").moves("g7").keys("w").moves("g8").keys("a");
    assert_eq!(app.round().swap2, Some(Swap2::LastChoice));
}

#[test]
fn swap2_survives_quitting_at_every_step() {
    let mut app = friends();
    for input in ["h8", "i9", "j10", "a", "g7", "g8", "w", "k11"] {
        let give = |app: Driver| if input.len() == 1 { app.keys(input) } else { app.moves(input) };
        let expected = give(app.clone()).round().clone();
        app = restarted(on_disk(&give(app)).unwrap(), true).keys("enter");
        let round = app.round();
        assert_eq!((round.game(), round.swap2), (expected.game(), expected.swap2), "{input}");
        assert_eq!(
            round.seats.mark_of(Seat::First),
            expected.seats.mark_of(Seat::First),
            "{input}"
        );
    }
}

#[test]
fn the_score_follows_the_side_that_the_player_ends_up_with_and_openers_alternate() {
    let app = gomoku("swap2", "difficulty = 'master'\nplay_as = 'alternate'");
    let app = app.moves("h8 a1 i9").keys("...");
    assert_eq!(app.screen().you(), Some(Mark::O));
    assert_eq!(app.verb_for(crate::settings::Command::Resign), None);
    let app = app.play_to_the_end();
    let [game] = &recorded(&app)[..] else { panic!("not one record") };
    assert_eq!((game.seats.you(), game.assisted), (Some(Mark::O), false));
    assert_eq!(app.tally().against_computer, Score { won: 0, lost: 1, drawn: 0 });

    let app = app.keys("enter ...");
    assert_eq!((app.round().swap2, app.round().game().plies()), (Some(Swap2::FirstChoice), 3));
    assert_eq!(app.keys("b").screen().you(), Some(Mark::X));
}

#[test]
fn friends_open_in_turn_whichever_sides_they_took() {
    let app = friends().moves("a1 o15 b1").keys("b").moves("n15 c1 m15 d1 l15 e1");
    assert_eq!(app.tally().two_players, Score { won: 0, lost: 1, drawn: 0 });
    assert_eq!(app.keys("... enter").round().seats.mark_of(Seat::First), Mark::O);
}

#[test]
fn a_watched_swap2_plays_itself_and_is_not_kept() {
    let app = gomoku("swap2", "play_as = 'watch'").keys("...");
    assert!(app.clone().keys("esc").kept().is_none());
    let app = app.keys("... ...");
    assert!(matches!(app.status(), Status::Watching(..)));
    assert_eq!((app.round().game().plies(), on_disk(&app)), (4, None));
}

#[test]
fn an_opening_that_does_not_fit_the_game_is_ignored() {
    for settings in ["", "board = 'gomoku'\nrule = 'misere'", "board = '8x8x5'"] {
        for opening in ["balanced", "swap2"] {
            let app = game(&format!("opening = '{opening}'\n{settings}"));
            assert!(matches!(app.screen(), Screen::Playing(_)) && app.log().is_empty());
        }
    }
}
