//! Nothing that a player wrote on the analysis board is lost, whichever keys follow.

use crossterm::event::KeyEvent;
use proptest::prelude::*;

use super::*;
use crate::app::driver::*;
use crate::app::{MenuItem, Message, Overlay, Purpose, Screen, Verb};
use crate::exchange::{self, ImportOptions, Opened, Study};
use crate::game::{Board, Rule};
use crate::settings::Command;
use crate::testing::seeded;

fn board_with(game: &str) -> Window {
    Window::new(menu("animation = false").act(Verb::Open(game.into())), 80, 24)
}

impl Window {
    /// The key as a keyboard repeats it: after half a second, and then thirty times a second.
    fn hold(mut self, code: KeyCode, repeats: usize) -> Self {
        for press in 0..=repeats {
            self = self.send_at_once(Event::Key(code.into()));
            self.clock += Duration::from_millis(if press == 0 { 500 } else { 33 });
        }
        self
    }

    fn ctrl(self, letter: char) -> Self {
        self.send(Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)))
    }

    fn paste(self, text: &str) -> Self {
        self.send(Event::Paste(text.into()))
    }
}

#[test]
fn a_held_key_does_nothing_beyond_its_prompt_or_question() {
    let typing = || board_with("a1 b2").type_text(":c3");
    assert_eq!(typing().hold(KeyCode::Backspace, 60).app.log(), "a1 b2");
    let entered = typing().press(KeyCode::Left).hold(KeyCode::Enter, 60);
    assert_eq!((entered.app.log().as_str(), entered.app.notice()), ("a1 b2 c3", None));
    let cancelled = typing().hold(KeyCode::Esc, 60);
    assert!(matches!(cancelled.app.screen(), Screen::Analysis(_)));
    assert!(matches!(cancelled.type_text("\x1b\x1b").app.screen(), Screen::Menu(_)));

    let playing = || Window::new(two_players(), 80, 24).type_text("5n");
    assert_eq!(playing().type_text("\n \n\x1b").app.log(), "b2");
    assert_eq!(playing().hold(KeyCode::Char('n'), 9).app.overlay(), None);
}

#[test]
fn text_goes_in_at_the_cursor_which_the_terminal_shows() {
    let window = board_with("a1").type_text("\"one 三\n\"").press(KeyCode::Left).type_text("two ");
    assert_eq!(window.view.drawn.cursor, Some(window.find("三")));
    let window = window.press(KeyCode::Home).press(KeyCode::Delete).type_text("O\n");
    assert_eq!(window.app.study().comment(), "One two 三");
    assert_eq!(window.view.drawn.cursor, None);
}

#[test]
fn a_pasted_comment_is_kept_whole_or_refused_whole() {
    let long = "word ".repeat(2_400) + "end";
    let window = board_with("a1").type_text("\"").paste(&long);
    assert!(window.shows("end"));
    let window = window.paste(&"x".repeat(100_000));
    assert!(window.shows("Not added"));
    assert_eq!(window.type_text("\n").app.study().comment(), long);
}

#[test]
fn a_comment_that_is_cancelled_is_one_restore_away() {
    let window = board_with("a1").type_text("\"second thoughts\x1b");
    assert_eq!(window.app.study().comment(), "");
    assert_eq!(window.type_text("z").app.study().comment(), "second thoughts");
}

#[test]
fn a_failing_save_shows_on_every_screen_until_it_succeeds() {
    let mut window = Window::new(menu("").act(Verb::LastStudy), 80, 24).type_text("1");
    window.app.is_disk_full = true;
    let mut window = window.type_text("59");
    for key in ["", "?", "\x1b"] {
        window = window.type_text(key);
        assert!(window.shows("Not saved"), "{}", window.text());
    }
    let mut window = window.type_text("\x1b");
    assert!(window.shows("cannot be saved"));
    window.app.is_disk_full = false;
    let window = window.change(Driver::wait);
    assert!(!window.shows("saved"));
    assert_eq!(window.app.next_run("").act(Verb::LastStudy).log(), "a1 b2 c3");
}

#[derive(Clone, Debug)]
enum Step {
    Key(KeyCode),
    Hold(KeyCode),
    Ctrl(char),
    /// Opens the prompt and types a comment that no other step types.
    Write,
    Paste(&'static str),
    Choose(MenuItem),
    Disk {
        is_full: bool,
    },
    Wait,
}

const GAMES: [&str; 7] = [
    "a1 b1 b2",
    "h8 i9",
    "(;GM[4]SZ[15];B[hh](;W[ii])(;AB[aa]C[diagram]))",
    "(;SZ[3]RE[B+];B[aa](;W[ba];B[bb])(;W[];B[cc])(;W[aa])(;B[cb]))",
    "(;SZ[3](;W[aa];B[])(;AB[bb])(;C[no move];W[cc]))",
    "(;SZ[3](;AB[aa];W[bb])(;AB[cc]))",
    "(;SZ[3]AB[aa][ba];B[ca];W[cc])",
];

fn any_step() -> impl Strategy<Value = Step> {
    use KeyCode::*;
    use MenuItem::{Analysis, Play, Puzzles};
    let letters = "1589:nnezzy^fpvxs?h\"".chars().map(Char);
    let others = [Enter, Enter, Enter, Esc, Esc, Left, Right, Down, Home, Tab, Delete, Backspace];
    let any_key = prop::sample::select(letters.chain(others).collect::<Vec<_>>());
    prop_oneof![
        14 => any_key.clone().prop_map(Step::Key),
        2 => any_key.prop_map(Step::Hold),
        1 => prop::sample::select(&['o', 'r', 'g'][..]).prop_map(Step::Ctrl),
        4 => Just(Step::Write),
        2 => prop::sample::select(&GAMES[..]).prop_map(Step::Paste),
        2 => prop::sample::select(&[Analysis, Analysis, Play, Puzzles][..]).prop_map(Step::Choose),
        1 => any::<bool>().prop_map(|is_full| Step::Disk { is_full }),
        1 => Just(Step::Wait),
    ]
}

fn comment_prompt(app: &Driver) -> Option<String> {
    match app.overlay() {
        Some(Overlay::Prompt(prompt)) if prompt.purpose == Purpose::Comment => {
            Some(prompt.typed().trim().into())
        }
        _ => None,
    }
}

/// The text of every file, and of every state that undo and redo reach.
fn all_within_reach(app: &Driver) -> String {
    let mut app = app.clone().keys("esc esc esc esc esc").act(Verb::LastStudy);
    let mut found = String::new();
    for way in [Command::Reapply, Command::Restore] {
        found += &app.study().to_sgf();
        while app.verb_for(way).is_some() {
            app = app.act(Message::Key(way));
            found += &app.study().to_sgf();
        }
    }
    found + &app.study_file.unwrap_or_default() + &app.set_aside.concat()
}

fn assert_reads_back(study: &Study) {
    let text = study.to_sgf();
    let options = ImportOptions::usually(Board::CLASSIC, Rule::Normal);
    let Ok(Opened::Game(opened)) = exchange::open(&text, options) else { panic!("refused {text}") };
    for again in [Study::from_sgf(text.as_bytes()).unwrap(), Study::new(opened.tree)] {
        assert_eq!((again.to_sgf(), again.game()), (text.clone(), study.game()));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_comment_stays_within_reach_and_each_file_reads_back(
        first in prop::option::weighted(0.8, prop::sample::select(&GAMES[..5])),
        steps in prop::collection::vec(any_step(), 0..70),
    ) {
        let puzzle = || Window::new(puzzles("", Vec::new()).keys("v p"), 80, 24);
        let mut window = first.map_or_else(puzzle, board_with);
        let mut written = Vec::new();
        for (number, step) in steps.iter().enumerate() {
            let draft = comment_prompt(&window.app);
            let is_a_look = matches!(window.app.screen(), Screen::Analysis(board) if board.back.is_some());
            window = match *step {
                Step::Key(code) => window.press(code),
                Step::Hold(code) => window.hold(code, 4),
                Step::Ctrl(letter) => window.ctrl(letter),
                Step::Write => match window.type_text("\"") {
                    window if comment_prompt(&window.app).is_some() => window.paste(&format!("<{number}>")),
                    window => window,
                },
                Step::Paste(game) if window.app.overlay().is_none() => window.paste(game),
                Step::Choose(item) if window.app.overlay().is_none() => window.change(|app| app.act(Verb::Choose(item)).act(crate::app::Event::PuzzleSources(Box::default()))),
                Step::Paste(_) | Step::Choose(_) => window,
                Step::Disk { is_full } => window.change(|mut app| { app.is_disk_full = is_full; app }),
                // The engine has no part in this, and is slow on a large board.
                Step::Wait if window.app.variant().board() != Board::CLASSIC => window.change(Driver::ring_timers),
                Step::Wait => window.change(Driver::wait),
            };
            let is_cancelled = matches!(step, Step::Key(KeyCode::Esc) | Step::Hold(KeyCode::Esc));
            if comment_prompt(&window.app).is_none() && !(is_a_look && is_cancelled) {
                written.extend(draft);
            }
            assert_reads_back(window.app.study());
        }
        written.extend(comment_prompt(&window.app));

        window.app.is_disk_full = false;
        let ended = window.ctrl('c').app;
        prop_assert_eq!(ended.save_failure(), None);
        if !ended.study().is_blank() {
            prop_assert_eq!(ended.study_file.clone(), Some(ended.study().to_sgf()));
        }
        let found = all_within_reach(&ended);
        for tag in written.iter().flat_map(|comment| comment.split_inclusive('>')) {
            let tag = tag.rfind('<').filter(|_| tag.ends_with('>')).map_or("", |at| &tag[at..]);
            prop_assert!(found.contains(tag), "lost {}", tag);
        }
    }
}
