//! The hint bar and Help promise only what the keys do.

use std::collections::HashSet;

use super::*;
use crate::ai::puzzles::PuzzleKind;
use crate::app::driver::*;
use crate::app::pair::*;
use crate::app::{
    Effect, Label, LinkNews, Listing, Lobby, MenuRow, Notice, Overlay, Pace, Progress, Purpose,
    Question, Screen, Seat, Stage, Status, Verb,
};
use crate::game::Mark;
use crate::online::{Offer, Trouble};
use crate::settings::Command;
use crate::text::{CHINESE, ENGLISH};

/// Between them they show every hint, each where its key has something to do.
const SCENES: [fn() -> Driver; 40] = [
    || menu(""),
    || menu("").keys("tab"),
    || menu("").keys("s"),
    || menu("").keys("?"),
    || statistics_page(""),
    || two_players().keys("1 9 3 u down"),
    || game("board = 'gomoku'\nopponent = 'human'").moves("h8 i9 j10").keys("u up"),
    || game("board = 'gomoku'\nopening = 'swap2'").moves("h8").keys("up"),
    || game("board = 'gomoku'\nopening = 'swap2'\nplay_as = 'o'").keys("..."),
    || game("").keys("1 ... 9 ... u right"),
    || two_players().keys("1 4 2 5 3 ... enter"),
    || two_players().keys("1 n"),
    || Pair::about_to_meet("").app(HOST).clone(),
    || Pair::playing("").moves("a1 b2").keys(GUEST, "u").keys(HOST, "right").app(HOST).clone(),
    || Pair::playing("").moves("a1 a2 b1 b2 c1").keys(HOST, "...").app(HOST).clone(),
    || Pair::playing("").moves("a1 b2").keys(HOST, "right").app(HOST).clone(),
    || Pair::about_to_meet("").hear(GUEST, LinkNews::Failed(Trouble::NoAnswer)).app(GUEST).clone(),
    || two_players().keys("1 x"),
    || two_players().act(Verb::Type("c3".into())),
    || game("play_as = 'watch'").keys("... ... enter left"),
    || game("play_as = 'watch'").keys("... ..."),
    || game("").play_to_the_end(),
    || two_players().keys("1 2 5 9 7 4 3 ... home right"),
    || two_players().keys("1 2 3 4 6 9 7 8 5 ... home right right"),
    || study().keys("down"),
    || study().keys("down i"),
    || study().keys("z ... down"),
    || study().keys("delete ... down"),
    || study().keys("\"").act(Verb::Type("long ".repeat(90))).keys("enter \""),
    || study().keys("ctrl-o").act(Verb::Type("c".into())).act(crate::app::Event::Files(files())),
    || menu("").act(Verb::LastStudy).keys("..."),
    || menu("").act(Verb::LastStudy).keys("e 1 down"),
    || menu("").act(Verb::LastStudy).keys("e 1 w"),
    || menu("").act(Verb::Open("(;;B[hh])".repeat(30))),
    || menu("").act(Verb::Open("(;SZ[3];B[aa];W[bb])".repeat(2))).keys("enter left ... down down"),
    || two_players().keys("1 2 3 5 8 4 6 9 7 ... left m down"),
    || two_players().keys("1 2 5 9 7 4 3 ... left m t"),
    || puzzles("", Vec::new()).keys("up"),
    || puzzles("", Vec::new()).keys("v right"),
    || puzzles("", Vec::new()).keys("tab ... up"),
];

/// In a variation, with its best moves known.
fn study() -> Driver {
    menu("").act(Verb::Open("a1 b1 c3 a3".into())).keys("... left left 6 ...")
}

fn files() -> Listing {
    let names = (10..40).map(|number| format!("cup{number}.sgf")).collect();
    Listing { names, ..Listing::default() }
}

/// Whether the app has done what the verb says.
fn has_done(label: Label, before: &Window, after: &Window) -> bool {
    let (was, is) = (&before.app, &after.app);
    let plies = |app: &Driver| app.view().game().plies();
    let stage = |app: &Driver| match app.screen() {
        Screen::Puzzles(puzzles) => puzzles.solving.as_ref().map(|solving| solving.stage.clone()),
        _ => None,
    };
    let learning = |app: &Driver| match app.screen() {
        Screen::Learning(learning) => Some((learning.at, learning.progress.clone())),
        _ => None,
    };
    let purpose = |app: &Driver| match app.overlay() {
        Some(Overlay::Prompt(prompt)) => Some(prompt.purpose),
        _ => None,
    };
    let is_playing = matches!(is.status(), Status::Playing(_));
    let offer = |seat| is.table().and_then(|table| table.offers.by(seat));
    match label {
        Label::CopyInvitation => matches!(is.effects.last(), Some(Effect::Copy(_))),
        Label::AskToUndo => offer(Seat::First) == Some(Offer::Undo),
        Label::OfferDraw => offer(Seat::First) == Some(Offer::Draw),
        Label::Rematch if is.table().is_some() => offer(Seat::First) == Some(Offer::Rematch),
        Label::Accept => plies(is) < plies(was),
        Label::Decline => offer(Seat::Second).is_none() && plies(is) == plies(was),
        Label::Reconnect => matches!(is.screen(), Screen::Lobby(Lobby::Waiting(_))),
        Label::GiveUp => is.overlay() == Some(&Overlay::Confirm(Question::GiveUp)),
        Label::MoveCursor => is.view().cursor != was.view().cursor,
        Label::PickBestMove => is.view().coaching.picked() != was.view().coaching.picked(),
        Label::HideLine => is.view().coaching.picked().is_none(),
        Label::PlayLine => plies(is) > plies(was) || is.notice() == Some(&Notice::NoLineYet),
        Label::ThinkOn => is.view().coaching.effort.is_some() && is.job.is_some(),
        Label::StopThinking => is.job.is_none(),
        Label::SwitchBranch => is.view().game().fork() != was.view().game().fork(),
        Label::MakeMainLine => is.view().game().fork().is_none() && is.position() == was.position(),
        Label::Delete => {
            is.notice() == was.position().map(|it| Notice::Deleted(it.last_move())).as_ref()
        }
        Label::Restore | Label::Reapply => is.study().tree != was.study().tree,
        Label::Comment => purpose(is) == Some(Purpose::Comment),
        Label::Names => purpose(is) == Some(Purpose::Name(Seat::First)),
        Label::OpenFile => purpose(is) == Some(Purpose::Path),
        Label::Complete => after.shows("Open: cup"),
        Label::Keep => is.overlay().is_none() && after.shows("long long"),
        Label::Open => is.overlay().is_none() && is.notice().is_some(),
        Label::ListGames => matches!(is.overlay(), Some(Overlay::Games(_))),
        Label::SetUp => is.screen().brush().is_some(),
        Label::PlaceBlack => is.screen().brush() == Some(Mark::X),
        Label::PlaceWhite => is.screen().brush() == Some(Mark::O),
        Label::ToggleStone => is.position() != was.position(),
        Label::ChangeTurn => {
            is.position().map(|it| !it.to_move()) == was.position().map(|it| it.to_move())
        }
        Label::ClearBoard => is.view().position().plies() == 0,
        Label::FinishSetUp => is.screen().brush().is_none() && is.position() == was.position(),
        Label::Redo => plies(is) > plies(was) || is.notice() == Some(&Notice::NothingToRedo),
        Label::Learn => learning(is) == Some((0, Progress::Asked)),
        Label::ShowBetterMove => learning(is) == Some((0, Progress::Shown)),
        Label::NextMistake => learning(is) == Some((1, Progress::Asked)),
        Label::FinishLearning => matches!(is.screen(), Screen::GameOver(_)),
        Label::Place if learning(was).is_some() => {
            matches!(learning(is), Some((_, Progress::Judging(_))))
        }
        Label::Back if learning(was).is_some() => matches!(is.screen(), Screen::GameOver(_)),
        Label::Place | Label::PlaceByDigit | Label::TryMove => plies(is) == plies(was) + 1,
        Label::Undo if plies(was) == 0 => is.notice() == Some(&Notice::NothingToUndo),
        Label::Undo => is_playing && plies(is) < plies(was),
        Label::StepThrough => plies(is).abs_diff(plies(was)) == 1,
        Label::JumpToEnds => plies(is) == 0 || is.view().game().is_at_end(),
        Label::FindMistake => is.view().shown_mistake().is_some() && plies(is) != plies(was),
        Label::LeaveSideLine => is.view().game().fork().is_none(),
        Label::TypeMove => matches!(is.overlay(), Some(Overlay::Prompt(_))),
        Label::Resign => is.overlay() == Some(&Overlay::Confirm(Question::Resign)),
        Label::TakeBlack => is_playing && is.screen().you() == Some(Mark::X),
        Label::TakeWhite => is_playing && is.screen().you() == Some(Mark::O),
        Label::AddStones => !is_playing && is.screen().takes_moves(),
        Label::NewGame => {
            is.overlay() == Some(&Overlay::Confirm(Question::AbandonGame)) || plies(is) == 0
        }
        Label::Rematch | Label::Confirm | Label::Choose => is_playing && plies(is) == 0,
        Label::PlayOn => is_playing && plies(is) == plies(was),
        Label::Retry => is_playing && plies(is) == plies(was) - 1,
        Label::Hint => {
            is.view().coaching != was.view().coaching
                || stage(is) == Some(Stage::Thinking { hints: 1 })
        }
        Label::Values => is.view().coaching.shows_values != was.view().coaching.shows_values,
        Label::Pause => matches!(is.status(), Status::Watching(_, Pace::Paused)),
        Label::Resume => {
            matches!(is.status(), Status::Watching(_, Pace::Running))
        }
        Label::ShowSolution => stage(is) == Some(Stage::Shown),
        Label::NextPuzzle | Label::ChangeLength => {
            stage(is).is_none() || is.position() != was.position()
        }
        Label::SetDefences => {
            matches!(is.screen(), Screen::Puzzles(it) if it.kind == PuzzleKind::Defend)
        }
        Label::SetWins => matches!(is.screen(), Screen::Puzzles(it) if it.kind == PuzzleKind::Win),
        Label::Analyse | Label::KeepStudying => matches!(is.screen(), Screen::Analysis(_)),
        Label::PickGame => is.settings().board != was.settings().board,
        Label::ChangeLevel | Label::ChangeValue => {
            is.settings().picked().level != was.settings().picked().level
        }
        Label::PickRow | Label::Scroll | Label::TurnPage => after.buffer != before.buffer,
        Label::Options => matches!(is.menu_row(), Some(MenuRow::Option(_))),
        Label::Review => matches!(is.screen(), Screen::GameOver(over) if over.is_reviewing),
        Label::SaveFile => matches!(is.effects.last(), Some(Effect::SaveSgf(..))),
        Label::SaveAs => purpose(is) == Some(Purpose::FileName),
        Label::Relabel => purpose(is) == Some(Purpose::Label),
        Label::Threat => is.view().coaching.wants_threat,
        Label::Rotate | Label::ChangeRule => is.study().tree != was.study().tree,
        Label::MoveNumbers => is.shows_numbers(),
        Label::Export => matches!(is.effects.last(), Some(Effect::Copy(_))),
        Label::Settings => matches!(is.overlay(), Some(Overlay::Settings(_))),
        Label::Help => matches!(is.overlay(), Some(Overlay::Help(_))),
        Label::Menu => matches!(is.screen(), Screen::Menu(_)) && is.overlay().is_none(),
        Label::Back | Label::Cancel => is.overlay().is_none() && is.position() == was.position(),
        Label::Quit => is.effects.contains(&Effect::Quit),
        Label::Suspend => is.effects.contains(&Effect::Suspend),
        Label::Repaint => is.effects.contains(&Effect::Repaint),
    }
}

fn press_first_key(window: Window, command: Command) -> Window {
    let key = key_event(window.app.settings().keys.keys(command)[0].name());
    window.send(Event::Key(key))
}

#[test]
fn every_hinted_key_does_what_its_hint_says() {
    let (mut pressed, mut broken) = (HashSet::new(), Vec::new());
    for scene in SCENES {
        // So small that Help scrolls and the statistics have pages.
        let app = scene();
        let window = || Window::new(app.clone(), 40, 12);
        for control in app.controls().into_iter().filter(|control| control.priority.is_some()) {
            // Of keys that share a hint, some may have nowhere to go from here.
            let works = |&command: &Command| {
                has_done(control.label, &window(), &press_first_key(window(), command))
            };
            if !control.commands().iter().any(works) {
                broken.push(format!("{:?} in\n{}", control.label, window().text()));
            }
            pressed.insert(control.label);
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
    assert!(pressed.len() > 55, "{pressed:?}");
}

#[test]
fn no_key_has_two_meanings_at_once_and_help_has_words_for_each() {
    for app in SCENES.map(|scene| scene()) {
        for control in app.controls() {
            assert!(control.keys.into_iter().all(|(key, verb)| app.verb_for(key) == Some(verb)));
        }
        for control in app.controls_for_help().all() {
            let has_words =
                |text: &&crate::text::Text| !(text.verbs.words)(control.label).help.is_empty();
            let is_listed = app.position().is_some();
            assert!(
                !is_listed || [&ENGLISH, &CHINESE].iter().all(has_words),
                "{:?}",
                control.label
            );
        }
    }
}

#[test]
fn help_lists_the_keys_of_the_screen_that_it_was_opened_on() {
    let help = |app: Driver| Window::new(app.keys("?"), 80, 24);
    let (playing, puzzle) = (help(two_players()), help(puzzles("", Vec::new())));
    assert!(playing.shows("Undo") && !playing.shows("solution"));
    assert!(puzzle.shows("Show the solution") && !puzzle.shows("Undo"));
}
