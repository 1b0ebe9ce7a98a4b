use crate::ai::Difficulty;
use crate::app::driver::*;
use crate::app::*;
use crate::game::{Mark, Outcome};

pub fn recorded(app: &Driver) -> Vec<FinishedGame> {
    let game = |effect: &Effect| match effect {
        Effect::Store(Change::RecordGame(game)) => Some(*game.clone()),
        _ => None,
    };
    app.effects.iter().filter_map(game).collect()
}

/// What the disk would hold.
pub fn on_disk(app: &Driver) -> Option<SavedGame> {
    app.effects.iter().fold(None, |saved, effect| match effect {
        Effect::Store(Change::SaveGame(game)) | Effect::Store(Change::AmendGame { game, .. }) => {
            Some(*game.clone())
        }
        Effect::Store(Change::ForgetGame(_)) => None,
        _ => saved,
    })
}

pub fn restarted(saved: SavedGame, first: bool) -> Driver {
    let mut app = App::new(Default::default(), NewGames::new(2, 100), Vec::new());
    app.offer_saved_game(saved, first);
    Driver::new(app)
}

#[test]
fn a_game_counts_once_with_its_first_result() {
    let app = two_players().keys("1 4 2 5 3 u r u 9 6 left left p 3");
    assert_eq!(app.tally().two_players, Score { won: 1, lost: 0, drawn: 0 });
    let [game] = &recorded(&app)[..] else { panic!("not one record") };
    assert_eq!((game.outcome, game.assisted), (Outcome::Won(Mark::X), false));
}

#[test]
fn help_before_the_result_makes_a_game_assisted() {
    for help in ["t", "v v", "9 u"] {
        assert!(recorded(&two_players().keys(help).keys("1 4 2 5 3"))[0].assisted, "{help}");
    }
}

#[test]
fn a_game_is_recorded_at_the_weakest_level_that_moved() {
    let level = |keys| recorded(&game("").keys(keys).play_to_the_end())[0].seats.level();
    assert_eq!(level("1 ... s right esc"), Some(Difficulty::Heuristic));
    assert_eq!(level("s left left esc"), Some(Difficulty::Perfect));
}

#[test]
fn the_game_is_saved_after_each_move_and_forgotten_when_it_ends_or_is_abandoned() {
    assert_eq!(on_disk(&two_players().keys("1 4")).unwrap().game.plies(), 2);
    assert_eq!(on_disk(&two_players().keys("1 4 2 5 3")), None);
    assert_eq!(on_disk(&two_players().keys("1 4 n y")), None);
}

#[test]
fn continue_restores_the_game_but_leaves_the_settings() {
    let before =
        game("difficulty = 'perfect'\nplay_as = 'o'\nboard = '4x4'").keys("...").moves("a4");
    let after = restarted(on_disk(&before).unwrap(), true).keys("enter");
    assert_eq!((after.log(), after.round().seats), (before.log(), before.round().seats));
    assert_eq!(*after.settings(), Default::default());
    assert!(after.job.is_some() && after.effects.is_empty());
}

#[test]
fn a_counted_game_stays_counted_across_runs() {
    let saved = on_disk(&two_players().keys("1 4 2 5 3 u")).unwrap();
    assert_eq!(recorded(&restarted(saved, true).keys("enter 3")), []);
}

#[test]
fn with_flags_a_new_game_comes_first_and_the_saved_one_lasts_until_its_first_move() {
    let saved = on_disk(&two_players().keys("1 4")).unwrap();
    let app = restarted(saved, false).keys("enter esc");
    assert!(app.menu_row() == Some(MenuRow::PLAY) && app.kept().is_some());
    assert_eq!(app.effects, []);
    assert_eq!(on_disk(&app.keys("enter 9")).unwrap().game.plies(), 1);
}

#[test]
fn a_result_that_could_not_be_saved_is_tried_again_and_recorded_once() {
    let mut app = two_players();
    app.is_disk_full = true;
    let app = app.keys("1");
    assert!(matches!(app.notice(), Some(Notice::NotSaved(_))));
    let mut app = app.keys("4 2 5 3 n 9 ...");
    assert!(app.notice().is_none() && app.save_failure().is_some() && app.effects.is_empty());
    app.is_disk_full = false;
    let app = app.wait();
    assert_eq!((recorded(&app).len(), app.save_failure()), (1, None));
    assert_eq!(on_disk(&app).unwrap().game.plies(), 1);
}

#[test]
fn a_recent_game_opens_in_the_review_and_counts_no_more() {
    let recent = vec![(Default::default(), recorded(&two_players().keys("1 4 2 5 3")).remove(0))];
    let loaded = Event::Statistics(Box::new(Statistics { recent, ..Default::default() }));
    let app = menu("").act(Verb::Choose(MenuItem::Statistics)).act(loaded).keys("enter");
    assert_eq!(app.log(), "a1 a2 b1 b2 c1");
    assert_eq!(recorded(&app.keys("u 3")), []);
}

#[test]
fn a_rematch_of_a_continued_game_keeps_its_board_unless_the_setting_changes() {
    let over = || {
        restarted(on_disk(&game("board = '5x3'").keys("enter")).unwrap(), true)
            .keys("enter")
            .play_to_the_end()
    };
    assert_eq!(over().keys("enter").variant().board().to_string(), "5x3x3");
    assert_eq!(
        over()
            .keys("s")
            .act(Verb::Adjust(crate::settings::Field::Board, crate::settings::Step::Forward))
            .keys("esc enter")
            .variant()
            .board()
            .to_string(),
        "4x3x3"
    );
}

/// A half-played gomoku game from an earlier run, and a computer that moves first in new games.
fn with_a_kept_game() -> (Driver, SavedGame) {
    let kept = on_disk(&game("board = 'gomoku'\nopponent = 'human'").moves("h8 i9")).unwrap();
    let settings = crate::settings::parse("play_as = 'o'").unwrap().0;
    let mut app = App::new(settings, NewGames::new(2, 100), Vec::new());
    app.offer_saved_game(kept.clone(), false);
    (Driver::new(app), kept)
}

fn open_a_recent_game(app: Driver) -> Driver {
    let recent = vec![(Default::default(), recorded(&two_players().keys("1 4 2 5 3")).remove(0))];
    let loaded = Event::Statistics(Box::new(Statistics { recent, ..Default::default() }));
    app.act(Verb::Choose(MenuItem::Statistics)).act(loaded).act(Verb::OpenGame(0))
}

#[test]
fn abandoning_one_game_keeps_another() {
    let app = || with_a_kept_game().0;
    for app in
        [app().keys("enter ... n y"), app().keys("n y"), open_a_recent_game(app()).keys("u n y")]
    {
        assert!(
            app.effects
                .iter()
                .all(|effect| !matches!(effect, Effect::Store(Change::ForgetGame(_))))
        );
        assert_eq!(app.keys("esc down down down enter").log(), "h8 i9");
    }
}

#[test]
fn the_history_is_read_only_while_the_statistics_wait_for_it() {
    use Effect::{CancelStatistics, LoadStatistics};
    let waiting = || menu("").act(Verb::Choose(MenuItem::Statistics));
    assert_eq!(waiting().keys("down right").effects, [LoadStatistics]);
    assert_eq!(waiting().keys("esc").effects, [LoadStatistics, CancelStatistics]);

    let back_from_a_game = open_a_recent_game(menu("")).keys("esc");
    assert_eq!(back_from_a_game.effects, [LoadStatistics, CancelStatistics, LoadStatistics]);
}
