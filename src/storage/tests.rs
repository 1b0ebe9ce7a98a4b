use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::SystemTime;

use tempfile::TempDir;

use super::saved_game::{Found, SetAside};
use super::*;
use crate::ai::Difficulty;
use crate::app::{FinishedGame, Player, SavedGame, Score, Seats, Statistics, Streak, Swap2};
use crate::game::{Mark, Rule};
use crate::testing::cells;

// Samples of every released format. They must never change, and must always open whole.
const SAVED_V1: &str = include_str!("../../tests/data/formats/saved-game-v1.json");
const HISTORY_V1: &str = include_str!("../../tests/data/formats/history-v1.jsonl");

fn file_with(contents: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file.json");
    fs::write(&path, contents).unwrap();
    (folder, path)
}

/// A sample as it is written today, which only adds to it.
fn as_written(sample: &str) -> String {
    let line = |line: &str| {
        let ending = match line.split_once(",\"resigned") {
            Some((start, rest)) => format!("{start},\"ending\":\"resigned\",\"resigned{rest}"),
            None if line.contains("result") => line.replace('}', ",\"ending\":\"board\"}"),
            None => line.into(),
        };
        let (_, after_version) = ending.split_once(',').unwrap();
        let two_players = "\"difficulty\":null";
        let seated =
            after_version.replace(two_players, &format!("{two_players},\"player_1\":\"x\""));
        format!("{{\"version\":4,{seated}\n")
    };
    sample.lines().map(line).collect()
}

fn sample_save() -> SavedGame {
    let Found::Game(game) = saved_game::load(&file_with(SAVED_V1).1).unwrap() else {
        panic!("not read")
    };
    *game
}

fn statistics_of(contents: impl AsRef<[u8]>) -> Statistics {
    history::read(&file_with(contents).1, SystemTime::now(), &AtomicBool::new(false)).unwrap()
}

fn sample_game(id: u64) -> FinishedGame {
    FinishedGame { id, ..statistics_of(HISTORY_V1).recent.remove(0).1 }
}

#[test]
fn a_version_1_save_opens_whole_and_is_written_back_as_version_4() {
    let saved = sample_save();
    assert_eq!(saved.game.moves().collect::<Vec<_>>(), cells("c3 b2 d3"));
    assert_eq!(saved.game.moves_ahead().collect::<Vec<_>>(), cells("b3 b4"));
    assert_eq!(saved.game.position().rule(), Rule::Exact);
    assert_eq!(saved.seats, Seats::person_against(Player::Computer(Difficulty::Perfect), Mark::O));
    let (_folder, path) = file_with("");
    saved_game::save(&path, &saved).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), as_written(SAVED_V1));
}

#[test]
fn a_version_1_history_opens_whole_and_is_written_back_as_version_4() {
    let statistics = statistics_of(HISTORY_V1);
    assert_eq!(
        statistics.total(|group| group.level.is_some()),
        Score { won: 1, lost: 1, drawn: 1 }
    );
    assert_eq!(
        (statistics.wins, statistics.unbeaten),
        (Streak { current: 0, best: 1 }, Streak { current: 2, best: 2 })
    );

    let (now, (_folder, path)) =
        (humantime::parse_rfc3339("2027-01-01T00:00:00Z").unwrap(), file_with(""));
    let read = history::read(&file_with(HISTORY_V1).1, now, &AtomicBool::new(false)).unwrap();
    for (age, game) in read.recent.iter().rev() {
        history::append(&path, game, now - *age).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), as_written(HISTORY_V1));
}

#[test]
fn a_resigned_game_is_a_loss_whose_moves_reach_no_end() {
    const HISTORY_V3: &str = include_str!("../../tests/data/formats/history-v3.jsonl");
    let statistics = statistics_of(HISTORY_V3);
    assert_eq!(statistics.total(|_| true), Score { won: 0, lost: 1, drawn: 0 });
    let (_folder, path) = file_with("");
    let time = humantime::parse_rfc3339("2026-12-29T12:00:00Z").unwrap();
    history::append(&path, &statistics.recent[0].1, time).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), as_written(HISTORY_V3));
    assert_eq!(statistics_of(HISTORY_V3.replace("true", "false")).skipped_lines, [1]);
}

#[test]
fn a_save_from_within_swap2_opens_whole_unless_its_step_cannot_be() {
    const SAVED_V3: &str = include_str!("../../tests/data/formats/saved-game-v3.json");
    let (_folder, path) = file_with(SAVED_V3);
    let Found::Game(saved) = saved_game::load(&path).unwrap() else { panic!("not read") };
    assert_eq!((saved.game.opening_stones(), saved.swap2), (4, Some(Swap2::AddTwo)));
    saved_game::save(&path, &saved).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), as_written(SAVED_V3));
    for (old, new) in [("add_two", "last_choice"), (" f2 d6", ""), (":\"o\"", ":\"x\"")] {
        let found = saved_game::load(&file_with(SAVED_V3.replace(old, new)).1).unwrap();
        assert!(matches!(found, Found::SetAside(_)), "{new}");
    }
}

#[test]
fn version_4_keeps_names_seats_and_clocks() {
    const SAVED_V4: &str = include_str!("../../tests/data/formats/saved-game-v4.json");
    let (_folder, path) = file_with(SAVED_V4);
    let Found::Game(saved) = saved_game::load(&path).unwrap() else { panic!("not read") };
    assert_eq!(&*saved.seats.name(saved.seats.seat_of(Mark::X)), "小明");
    assert_eq!(saved.clock.unwrap().left(&saved.game, Mark::X).as_millis(), 182_500);
    saved_game::save(&path, &saved).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), SAVED_V4);

    const HISTORY_V4: &str = include_str!("../../tests/data/formats/history-v4.jsonl");
    let (_folder, path) = file_with("");
    let time = humantime::parse_rfc3339("2026-12-31T12:00:00Z").unwrap();
    for (_, game) in statistics_of(HISTORY_V4).recent.iter().rev() {
        history::append(&path, game, time).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), HISTORY_V4);
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_whenever_it_appears() {
    let (_folder, path) = file_with("");
    let newer = SAVED_V1.replace("\"version\":1", "\"version\":5");
    for (contents, is_newer) in [
        (SAVED_V1[..50].into(), false),
        (SAVED_V1.replace("d3", "c3").into_bytes(), false),
        (SAVED_V1.replace("b4", "z9").into_bytes(), false),
        (newer.clone().into_bytes(), true),
        (format!("\u{FEFF}{newer}").into_bytes(), true),
        (format!("\u{FEFF}{newer}").encode_utf16().flat_map(u16::to_le_bytes).collect(), true),
    ] {
        let check = |aside: SetAside| {
            assert_eq!((&fs::read(aside.path).unwrap(), aside.is_newer), (&contents, is_newer));
        };
        fs::write(&path, &contents).unwrap();
        let Found::SetAside(aside) = saved_game::load(&path).unwrap() else {
            panic!("{contents:?}")
        };
        check(aside);
        assert_eq!(saved_game::load(&path).unwrap(), Found::Nothing);

        fs::write(&path, &contents).unwrap();
        saved_game::forget(&path, sample_save().scoring.id).unwrap();
        check(saved_game::save(&path, &sample_save()).unwrap().unwrap());
        assert_eq!(saved_game::load(&path).unwrap(), Found::Game(Box::new(sample_save())));
    }
}

#[test]
fn saving_removes_its_own_stale_temporary_files_and_no_others() {
    let (folder, path) = file_with(SAVED_V1);
    let is_kept = [
        (".file.json.a1B2c3.tmp", false),
        (".file.json.mine.tmp", true),
        (".other.json.a1B2c3.tmp", true),
    ];
    for (name, _) in is_kept {
        fs::write(folder.path().join(name), "").unwrap();
    }
    assert_eq!(saved_game::save(&path, &sample_save()).unwrap(), None);
    assert_eq!(is_kept.map(|(name, _)| (name, folder.path().join(name).exists())), is_kept);
}

#[test]
fn a_lock_keeps_others_out_until_it_is_dropped() {
    let (_folder, path) = file_with("");
    let lock = files::lock(&path).unwrap();
    assert_eq!(files::lock(&path).unwrap_err().kind(), ErrorKind::TimedOut);
    drop(lock);
    assert!(files::lock(&path).is_ok());
}

#[test]
fn a_cancelled_read_gives_no_figures() {
    let read = history::read(&file_with(HISTORY_V1).1, SystemTime::now(), &AtomicBool::new(true));
    assert_eq!(read.unwrap_err().kind(), ErrorKind::Interrupted);
}

#[test]
fn finishing_one_game_does_not_forget_another_copys() {
    let (_folder, path) = file_with(SAVED_V1);
    saved_game::forget(&path, 1).unwrap();
    assert!(path.exists());
    saved_game::forget(&path, sample_save().scoring.id).unwrap();
    assert!(!path.exists());
}

#[test]
fn damaged_lines_cost_only_themselves_and_stay_in_the_file() {
    let (first, rest) = HISTORY_V1.split_at(HISTORY_V1.find('\n').unwrap() + 1);
    let damaged =
        [first.as_bytes(), b"\xFF\0junk\n", rest.as_bytes(), &first.as_bytes()[..40]].concat();
    let (_folder, path) = file_with(&damaged);
    history::append(&path, &sample_game(9), SystemTime::now()).unwrap();
    let contents = fs::read(&path).unwrap();
    assert!(contents.starts_with(&damaged));
    let statistics = statistics_of(contents);
    assert_eq!((statistics.total(|_| true).games(), statistics.skipped_lines), (5, vec![2, 6]));
}

#[test]
fn writers_at_once_lose_no_game_and_a_shared_game_counts_once() {
    let ((_folder, path), game) = (file_with(""), sample_game(0));
    std::thread::scope(|scope| {
        for writer in 0..4 {
            let (path, game) = (&path, &game);
            scope.spawn(move || {
                for id in (1..=20).map(|n| writer * 100 + n).chain([0]) {
                    history::append(path, &FinishedGame { id, ..game.clone() }, SystemTime::now())
                        .unwrap();
                }
            });
        }
    });
    let statistics = statistics_of(fs::read(path).unwrap());
    assert_eq!((statistics.total(|_| true).games(), statistics.skipped_lines), (81, vec![]));
}

#[test]
fn a_line_whose_moves_are_not_its_game_is_skipped() {
    for moves in ["zz zz", "a1 z9", "a1 a1", "a1 a2"] {
        let statistics = statistics_of(HISTORY_V1.replacen("a1 a2 b1 b2 c1", moves, 1));
        assert_eq!(
            (statistics.total(|_| true).games(), statistics.skipped_lines),
            (3, vec![1]),
            "{moves}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_dev_null_opts_out_of_saving() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file.json");
    std::os::unix::fs::symlink("/dev/null", &path).unwrap();
    assert_eq!(saved_game::save(&path, &sample_save()).unwrap(), None);
    assert!(saved_game::load(&path).unwrap() == Found::Nothing && path.is_symlink());
}
