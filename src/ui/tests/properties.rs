use proptest::prelude::*;
use ratatui::style::Color;

use super::*;
use crate::app::driver::*;
use crate::app::{Status, Verb};
use crate::game::{Board, Ending};
use crate::testing::{any_board, seeded};

#[derive(Clone, Debug)]
enum Step {
    Key(KeyCode),
    Click(u16, u16),
    Hover(u16, u16),
    Wheel(bool),
    Resize(u16, u16),
    Paste(&'static str),
    Wait,
}

const PASTES: [&str; 7] =
    ["b2", "a1 a2 b1 b2 c1", "h8 i9 j10", "X../.O./...", "(;SZ[9]AB[aa];W[ba])", "\x1b[2J井", ""];

fn any_step() -> impl Strategy<Value = Step> {
    use KeyCode::*;
    let letters: Vec<_> = "123456789abch:nyyz!!s?tvurpx#+-[] 井efiw^\"".chars().map(Char).collect();
    let others = vec![Up, Down, Left, Right, Enter, Enter, Enter, Esc, Backspace, Home, End, Tab];
    prop_oneof![
        6 => prop::sample::select(letters).prop_map(Step::Key),
        6 => prop::sample::select(others).prop_map(Step::Key),
        3 => (0..90u16, 0..30u16).prop_map(|(x, y)| Step::Click(x, y)),
        1 => (0..90u16, 0..30u16).prop_map(|(x, y)| Step::Hover(x, y)),
        1 => any::<bool>().prop_map(Step::Wheel),
        1 => (36..130u16, 11..45u16).prop_map(|(width, height)| Step::Resize(width, height)),
        1 => prop::sample::select(&PASTES[..]).prop_map(Step::Paste),
        3 => Just(Step::Wait),
    ]
}

fn take(window: Window, step: &Step) -> Window {
    match *step {
        Step::Key(code) => window.press(code),
        Step::Click(x, y) => window.click(Position::new(x, y)),
        Step::Hover(x, y) => window.mouse(MouseEventKind::Moved, Position::new(x, y)),
        Step::Wheel(true) => window.mouse(MouseEventKind::ScrollUp, Position::ORIGIN),
        Step::Wheel(false) => window.mouse(MouseEventKind::ScrollDown, Position::ORIGIN),
        Step::Resize(width, height) => window.resize(width, height),
        Step::Paste(text) => window.send(Event::Paste(text.into())),
        Step::Wait => window.change(Driver::wait),
    }
}

fn games_counted(app: &Driver) -> u64 {
    app.tally().against_computer.games() + app.tally().two_players.games()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_sequence_of_events_keeps_the_app_sound(
        start in prop::sample::select(&["", "opponent = 'human'", "play_as = 'alternate'", "language = 'zh'\nglyphs = 'ascii'", "board = '4x3'\nrule = 'misere'", "board = '20x20x3'", "board = '9x9'\nfirst_row = 'bottom'", "board = 'ultimate'", "board = '9x9'\nopening = 'swap2'", "board = '9x9'\nopening = 'balanced'"][..]),
        steps in prop::collection::vec(any_step(), 0..200),
    ) {
        let mut window = Window::new(game(start), 80, 24);
        for step in &steps {
            let was_counted = window.app.screen().round().is_some_and(|round| round.scoring.counted || round.is_watched());
            let counted = games_counted(&window.app);
            window = take(window, step);
            let app = &window.app;
            let just_ended = !was_counted && app.outcome().is_some();
            prop_assert_eq!(games_counted(app), counted + u64::from(just_ended));
            if let Some(view) = app.screen().view() {
                prop_assert!(view.position().board().contains(view.cursor));
            }
            match app.status() {
                Status::Over(over) => {
                    let on_the_board = (over.ending == Ending::Board).then_some(over.outcome);
                    prop_assert_eq!(over.round.game().main_line().outcome(), on_the_board);
                }
                Status::Playing(round) | Status::Swap2(round, _) => {
                    prop_assert_eq!(round.game().outcome(), None);
                    let is_waiting = round.computer_to_move().is_some() && app.overlay().is_none();
                    prop_assert!(!is_waiting || app.job.is_some());
                }
                _ => {}
            }
        }
    }

    #[test]
    fn a_click_plays_the_cell_that_is_drawn_there(
        board in prop_oneof![Just(Board::CLASSIC), Just(Board::ULTIMATE), Just(Board::GOMOKU), any_board(20)],
        (width, height) in (40..=200u16, 12..=60u16),
        first_row in prop::sample::select(&["top", "bottom"][..]),
        numbers in prop::sample::select(&["", "#"][..]),
        picks in prop::collection::vec(0..400usize, 4),
    ) {
        for cell in picks.iter().map(|pick| board.cell(pick % board.area())) {
            let settings = format!("opponent = 'human'\nboard = '{board}'\nfirst_row = '{first_row}'");
            let window = Window::new(game(&settings).act(Verb::PointAtCell(cell)), width, height);
            let window = window.type_text(numbers);
            // The cursor's signs show where a cell is drawn. Ultimate's frames have another colour.
            let is_corner = |at: &Position| {
                ["┏", "┛"].contains(&window.buffer[*at].symbol()) && window.buffer[*at].fg == Color::Cyan
            };
            let corners: Vec<Position> = window.buffer.area.positions().filter(is_corner).collect();
            let (first, last) = match corners[..] {
                _ if window.shows("[") => (window.find("["), window.find("]")),
                [first, last] => (first, last),
                _ => panic!("no cursor in\n{}", window.text()),
            };
            let middle = Position::new((first.x + last.x) / 2, (first.y + last.y) / 2);

            let text = window.text();
            let row: String = text.lines().nth(middle.y.into()).unwrap().trim_start().chars().take_while(char::is_ascii_digit).collect();
            prop_assert_eq!(row, (cell.row() + 1).to_string(), "\n{}", text);
            prop_assert_eq!(window.click(middle).app.log(), cell.to_string());
        }
    }
}

#[test]
fn no_window_size_panics() {
    let scenes = [
        "",
        "s",
        "?",
        "enter 5 ...",
        "enter 5 ... :",
        "enter 5 n",
        "down enter 1 4 2 5 3",
        "s down down down enter",
        "down enter @",
        "tab down left esc enter ... ... left",
        "right right enter enter ...",
        "right enter enter",
    ];
    let study = || menu("").act(Verb::Open("a1 b2".into()));
    let beside_games = [
        study(),
        study().keys("\"").act(Verb::Type("some words ".repeat(30))),
        study().keys("ctrl-o"),
        study().keys("e"),
        puzzles("", Vec::new()),
        two_players().keys("1 2 3 5 8 4 6 9 7 ... left m"),
    ];
    for app in scenes.map(|keys| menu("").keys(keys)).into_iter().chain(beside_games) {
        let mut window = Window::new(app, 80, 24);
        for width in [0, 1, 2, 10, 39, 40, 41, 55, 56, 57, 79, 200, 500] {
            for height in (0..28).chain([60, 200]) {
                window = window.resize(width, height);
                let usable = width >= 40 && height >= 12;
                assert!(!usable || !window.shows("too small"), "{width}x{height}");
            }
        }
    }
}
