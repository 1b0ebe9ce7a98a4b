//! The hint bar and Help promise only what the keys do.

use std::collections::HashSet;

use crossterm::event::KeyEvent;

use super::*;
use crate::ai::puzzles::PuzzleKind;
use crate::app::driver::*;
use crate::app::{
    Action, Effect, Listing, MenuRow, Notice, Overlay, Pace, Progress, Purpose, Question, Screen,
    Stage, Verb, Watching,
};
use crate::game::Mark;
use crate::settings::Command;
use crate::text::{CHINESE, ENGLISH};

/// Between them they show every hint, each where its key has something to do.
const SCENES: [fn() -> Driver; 34] = [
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
    || two_players().keys("1 n"),
    || two_players().keys("1 x"),
    || two_players().act(Action::Type("c3".into())),
    || game("play_as = 'watch'").keys("... ... enter left"),
    || game("play_as = 'watch'").keys("... ..."),
    || game("").play_to_the_end(),
    || two_players().keys("1 2 5 9 7 4 3 ... home right"),
    || two_players().keys("1 2 3 4 6 9 7 8 5 ... home right right"),
    || study().keys("down"),
    || study().keys("down i"),
    || study().keys("z ... down"),
    || study().keys("delete ... down"),
    || study().keys("\"").act(Action::Type("long ".repeat(90))).keys("enter \""),
    || study().keys("ctrl-o").act(Action::Type("c".into())).act(Action::Files(files())),
    || menu("").act(Action::Analyse(None)).keys("..."),
    || menu("").act(Action::Analyse(None)).keys("e 1 down"),
    || menu("").act(Action::Analyse(None)).keys("e 1 w"),
    || menu("").act(Action::Paste("(;;B[hh])".repeat(30))),
    || {
        menu("")
            .act(Action::Paste("(;SZ[3];B[aa];W[bb])".repeat(2)))
            .keys("enter left ... down down")
    },
    || two_players().keys("1 2 3 5 8 4 6 9 7 ... left m down"),
    || two_players().keys("1 2 5 9 7 4 3 ... left m t"),
    || puzzles("", Vec::new()).keys("up"),
    || puzzles("", Vec::new()).keys("v right"),
    || puzzles("", Vec::new()).keys("tab ... up"),
];

/// In a variation, with its best moves known.
fn study() -> Driver {
    menu("").act(Action::Paste("a1 b1 c3 a3".into())).keys("... left left 6 ...")
}

fn files() -> Listing {
    let names = (10..40).map(|number| format!("cup{number}.sgf")).collect();
    Listing { names, ..Listing::default() }
}

/// Whether the app has done what the verb says.
fn has_done(verb: Verb, before: &Window, after: &Window) -> bool {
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
    let is_playing = matches!(is.screen(), Screen::Playing(_));
    match verb {
        Verb::MoveCursor => is.view().cursor != was.view().cursor,
        Verb::PickBestMove => is.view().coaching.picked() != was.view().coaching.picked(),
        Verb::HideLine => is.view().coaching.picked().is_none(),
        Verb::PlayLine => plies(is) > plies(was) || is.notice() == Some(&Notice::NoLineYet),
        Verb::ThinkOn => is.view().coaching.effort.is_some() && is.job.is_some(),
        Verb::StopThinking => is.job.is_none(),
        Verb::SwitchBranch => is.view().game().fork() != was.view().game().fork(),
        Verb::MakeMainLine => is.view().game().fork().is_none() && is.position() == was.position(),
        Verb::Delete => {
            is.notice() == was.position().map(|it| Notice::Deleted(it.last_move())).as_ref()
        }
        Verb::Restore | Verb::Reapply => is.study().tree != was.study().tree,
        Verb::Comment => purpose(is) == Some(Purpose::Comment),
        Verb::OpenFile => purpose(is) == Some(Purpose::Path),
        Verb::Complete => after.shows("Open: cup"),
        Verb::KeepComment => is.overlay().is_none() && after.shows("long long"),
        Verb::Open => is.overlay().is_none() && is.notice().is_some(),
        Verb::ListGames => matches!(is.overlay(), Some(Overlay::Games(_))),
        Verb::SetUp => is.screen().brush().is_some(),
        Verb::PlaceBlack => is.screen().brush() == Some(Mark::X),
        Verb::PlaceWhite => is.screen().brush() == Some(Mark::O),
        Verb::ToggleStone => is.position() != was.position(),
        Verb::ChangeTurn => {
            is.position().map(|it| !it.to_move()) == was.position().map(|it| it.to_move())
        }
        Verb::ClearBoard => is.view().position().plies() == 0,
        Verb::FinishSetUp => is.screen().brush().is_none() && is.position() == was.position(),
        Verb::Redo => plies(is) > plies(was),
        Verb::Learn => learning(is) == Some((0, Progress::Asked)),
        Verb::ShowBetterMove => learning(is) == Some((0, Progress::Shown)),
        Verb::NextMistake => learning(is) == Some((1, Progress::Asked)),
        Verb::FinishLearning => matches!(is.screen(), Screen::GameOver(_)),
        Verb::Place if learning(was).is_some() => {
            matches!(learning(is), Some((_, Progress::Judging(_))))
        }
        Verb::Back if learning(was).is_some() => matches!(is.screen(), Screen::GameOver(_)),
        Verb::Place | Verb::PlaceByDigit | Verb::TryMove => plies(is) == plies(was) + 1,
        Verb::Undo => is_playing && plies(is) < plies(was),
        Verb::StepThrough => plies(is).abs_diff(plies(was)) == 1,
        Verb::JumpToEnds => plies(is) == 0 || is.view().game().is_at_end(),
        Verb::FindMistake => is.view().shown_mistake().is_some() && plies(is) != plies(was),
        Verb::LeaveSideLine => is.view().game().fork().is_none(),
        Verb::TypeMove => matches!(is.overlay(), Some(Overlay::Prompt(_))),
        Verb::Resign => is.overlay() == Some(&Overlay::Confirm(Question::Resign)),
        Verb::TakeBlack => is_playing && is.screen().human() == Some(Mark::X),
        Verb::TakeWhite => is_playing && is.screen().human() == Some(Mark::O),
        Verb::AddStones => !is_playing && is.screen().takes_moves(),
        Verb::NewGame => {
            is.overlay() == Some(&Overlay::Confirm(Question::AbandonGame)) || plies(is) == 0
        }
        Verb::Rematch | Verb::Confirm | Verb::Choose => is_playing && plies(is) == 0,
        Verb::PlayOn => is_playing && plies(is) == plies(was),
        Verb::Retry => is_playing && plies(is) == plies(was) - 1,
        Verb::Hint => {
            is.view().coaching != was.view().coaching
                || stage(is) == Some(Stage::Thinking { hints: 1 })
        }
        Verb::Values => is.view().coaching.shows_values != was.view().coaching.shows_values,
        Verb::Pause => matches!(is.screen(), Screen::Watching(Watching { pace: Pace::Paused, .. })),
        Verb::Resume => {
            matches!(is.screen(), Screen::Watching(Watching { pace: Pace::Running, .. }))
        }
        Verb::ShowSolution => stage(is) == Some(Stage::Shown),
        Verb::NextPuzzle | Verb::ChangeLength => {
            stage(is).is_none() || is.position() != was.position()
        }
        Verb::SetDefences => {
            matches!(is.screen(), Screen::Puzzles(it) if it.kind == PuzzleKind::Defend)
        }
        Verb::SetWins => matches!(is.screen(), Screen::Puzzles(it) if it.kind == PuzzleKind::Win),
        Verb::Analyse | Verb::KeepStudying => matches!(is.screen(), Screen::Analysis(_)),
        Verb::PickGame => is.settings().board != was.settings().board,
        Verb::ChangeLevel | Verb::ChangeValue => {
            is.settings().picked().level != was.settings().picked().level
        }
        Verb::PickRow | Verb::Scroll | Verb::TurnPage => after.buffer != before.buffer,
        Verb::Options => matches!(is.menu_row(), Some(MenuRow::Option(_))),
        Verb::Review => matches!(is.screen(), Screen::GameOver(over) if over.is_reviewing),
        Verb::SaveFile => matches!(is.effects.last(), Some(Effect::SaveSgf(_))),
        Verb::MoveNumbers => is.shows_numbers(),
        Verb::Export => matches!(is.effects.last(), Some(Effect::Copy(_))),
        Verb::Settings => matches!(is.overlay(), Some(Overlay::Settings(_))),
        Verb::Help => matches!(is.overlay(), Some(Overlay::Help(_))),
        Verb::Menu => matches!(is.screen(), Screen::Menu(_)) && is.overlay().is_none(),
        Verb::Back | Verb::Cancel => is.overlay().is_none() && is.position() == was.position(),
        Verb::Quit => is.effects.contains(&Effect::Quit),
        Verb::Suspend => is.effects.contains(&Effect::Suspend),
        Verb::Repaint => is.effects.contains(&Effect::Repaint),
    }
}

fn press_first_key(window: Window, command: Command) -> Window {
    let code = match window.app.settings().keys.keys(command)[0].name() {
        "up" => KeyCode::Up,
        "down" => KeyCode::Down,
        "left" => KeyCode::Left,
        "right" => KeyCode::Right,
        "enter" => KeyCode::Enter,
        "tab" => KeyCode::Tab,
        "esc" => KeyCode::Esc,
        "delete" => KeyCode::Delete,
        held if held.starts_with("ctrl-") => {
            let key =
                KeyEvent::new(KeyCode::Char(held[5..].parse().unwrap()), KeyModifiers::CONTROL);
            return window.send(Event::Key(key));
        }
        character => KeyCode::Char(character.parse().unwrap()),
    };
    window.press(code)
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
                has_done(control.verb, &window(), &press_first_key(window(), command))
            };
            if !control.commands.iter().any(works) {
                broken.push(format!("{:?} in\n{}", control.verb, window().text()));
            }
            pressed.insert(control.verb);
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
    assert!(pressed.len() > 55, "{pressed:?}");
}

#[test]
fn no_key_has_two_meanings_at_once_and_help_has_words_for_each() {
    for app in SCENES.map(|scene| scene()) {
        for control in app.controls() {
            assert!(control.commands.iter().all(|&it| app.verb_for(it) == Some(control.verb)));
        }
        for control in app.controls_for_help().all() {
            let has_words =
                |text: &&crate::text::Text| !(text.verbs.words)(control.verb).help.is_empty();
            let is_listed = app.position().is_some();
            assert!(!is_listed || [&ENGLISH, &CHINESE].iter().all(has_words), "{:?}", control.verb);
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
