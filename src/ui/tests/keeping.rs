//! No game is lost: neither the kept one, nor another copy's, nor one entered by hand.

use proptest::prelude::*;

use super::*;
use crate::ai::puzzles::{Judgement, Puzzle};
use crate::app::driver::*;
use crate::app::{
    Answer, App, Change, Effect, Job, MenuItem, Message, NewGames, Origin, Overlay, PuzzleDelivery,
    SavedGame, Screen, Statistics, Verb,
};
use crate::game::Game;
use crate::testing::{cells, seeded};

const WIDE: &str = "board = '20x20x5'\ndifficulty = 'random'\n";

/// A running copy of the program, and the saved game that it shares with others.
struct Program {
    app: Driver,
    view: View,
    clock: Instant,
    on_disk: Option<SavedGame>,
    /// Everything that it has written, anywhere.
    written: Vec<Effect>,
}

impl Program {
    fn start(settings: &str, on_disk: Option<SavedGame>) -> Self {
        let settings = crate::settings::parse(settings).unwrap().0;
        let mut app = App::new(settings, NewGames::new(2, 100), Vec::new());
        if let Some(saved) = on_disk.clone() {
            app.offer_saved_game(saved, false);
        }
        Self {
            app: Driver::new(app),
            view: View::default(),
            clock: Instant::now(),
            on_disk,
            written: Vec::new(),
        }
    }

    fn act(mut self, message: impl Into<Message>) -> Self {
        self.app = self.app.act(message);
        for effect in std::mem::take(&mut self.app.effects) {
            match &effect {
                Effect::LoadPuzzleSources => {
                    self = self.act(crate::app::Event::PuzzleSources(Box::default()))
                }
                Effect::Store(Change::SaveGame(game)) => self.on_disk = Some(*game.clone()),
                Effect::Store(Change::AmendGame { known, game })
                    if self.on_disk.is_none() || self.on_disk.as_ref() == known.as_deref() =>
                {
                    self.on_disk = Some(*game.clone())
                }
                Effect::Store(Change::ForgetGame(id)) => {
                    _ = self.on_disk.take_if(|saved| saved.scoring.id == *id)
                }
                _ => {}
            }
            self.written.extend(effect.writes().then_some(effect));
        }
        self
    }

    fn send(mut self, event: Event) -> Self {
        let actions = self.view.interpret(&self.app, event, self.clock);
        self.clock += Duration::from_secs(1);
        actions.into_iter().fold(self, Self::act)
    }

    fn keys(self, keys: &str) -> Self {
        keys.chars().fold(self, |program, key| program.send(Event::Key(key_code(key).into())))
    }

    fn paste(self, text: &str) -> Self {
        self.send(Event::Paste(text.into()))
    }

    fn choose(self, item: MenuItem) -> Self {
        self.act(Verb::Choose(item))
    }

    /// The computer moves. Puzzles are slow to make on this board, so each is the same one.
    fn wait(self) -> Self {
        let jobs = [self.app.job.clone(), self.app.background_job.clone()];
        let mut answers = Vec::new();
        for (ticket, job) in jobs.into_iter().flatten() {
            let mut answer = |answer| answers.push(crate::app::Event::Answer(ticket, answer));
            match *job {
                Job::Move { .. } => job.run(
                    &mut Default::default(),
                    crate::ai::Limit::none().with_nodes(100),
                    &mut answer,
                ),
                Job::Judge { .. } => answer(Answer::Judgement(Judgement::Wrong(None))),
                Job::Puzzle(order) if order.variant.board().cols() == 20 => {
                    let start = order.variant.start();
                    let game = Game::from_moves(start, cells("j10 a1 k10 a3 l10 a5")).unwrap();
                    let puzzle = Some((Puzzle::win(game, cells("m10 n10 i10")), Origin::Made));
                    let delivery = PuzzleDelivery { request: order, puzzle, lengths_instead: None };
                    answer(Answer::Puzzle(Box::new(delivery)))
                }
                _ => {}
            }
        }
        answers.into_iter().fold(self, Self::act)
    }

    fn open_a_recent_game(self) -> Self {
        let mut effects = two_players().keys("1 4 2 5 3").effects.into_iter();
        let finished = effects.find_map(|effect| match effect {
            Effect::Store(Change::RecordGame(game)) => Some((Duration::ZERO, *game)),
            _ => None,
        });
        let statistics = Statistics { recent: Vec::from_iter(finished), ..Default::default() };
        let page = self
            .choose(MenuItem::Statistics)
            .act(crate::app::Event::Statistics(Box::new(statistics)));
        page.act(Verb::OpenGame(0))
    }

    /// A second copy starts, plays this move in the saved game or else in a new one, and quits.
    fn beside_a_copy_that_plays(mut self, cell: &str, continues: bool) -> Self {
        let settings = crate::settings::parse(&format!("{WIDE}opponent = 'human'")).unwrap().0;
        let mut app = App::new(settings, NewGames::new(3, 9000), Vec::new());
        if let Some(saved) = self.on_disk.clone().filter(|_| continues) {
            app.offer_saved_game(saved, true);
        }
        let other = Self { app: Driver::new(app), ..Self::start("", self.on_disk) };
        self.on_disk = other.keys(&format!("\n:{cell}\nq")).on_disk;
        self
    }

    /// The id and the moves, with those that redo would make.
    fn saved(&self) -> Option<(u64, String)> {
        let saved = self.on_disk.as_ref()?;
        let moves: Vec<_> = saved.game.line().map(|played| played.cell.to_string()).collect();
        Some((saved.scoring.id, moves.join(" ")))
    }

    fn saved_moves(&self) -> String {
        self.saved().unwrap_or_default().1
    }
}

fn a_kept_game() -> Option<SavedGame> {
    Program::start(WIDE, None).beside_a_copy_that_plays("a1", false).on_disk
}

#[test]
fn a_typed_cell_writes_nothing_whatever_its_letter_does_alone() {
    let commands = ["play_on", "export", "undo", "new_game", "settings", "select", "back"];
    for command in commands {
        let start = || Program::start(&format!("{WIDE}[keys]\n{command} = ['e', 'f2']"), None);
        let analysis = start().paste("j10 k11");
        let playing = start().choose(MenuItem::PlayOther).keys(":a1\n:b1\n").keys("l:\x1b");
        let puzzle = start().choose(MenuItem::Puzzles).wait();
        for mut program in [analysis, playing, puzzle] {
            let before = program.app.log();
            program.written.clear();
            let program = program.keys("e8");
            assert_eq!((program.app.log(), &program.written[..]), (before, &[][..]), "{command}");
        }
    }
}

#[test]
fn what_a_letter_did_is_written_at_the_next_key_or_at_the_end() {
    for next in ["h", ":", "\x1b", "q"] {
        let program = Program::start(WIDE, None).paste("j10 k11").keys("p");
        assert_eq!(program.on_disk, None);
        assert_eq!(program.keys(next).saved_moves(), "j10 k11", "{next:?}");
    }
}

#[test]
fn the_computers_move_is_saved_though_a_letter_came_before_it() {
    let program = Program::start(WIDE, None).keys("\nj10\nh").wait();
    assert_eq!(program.on_disk.unwrap().game.plies(), 2);
}

#[test]
fn another_copys_game_stays_until_the_player_moves() {
    let analysis =
        || Program::start(WIDE, None).paste("j10 k11").beside_a_copy_that_plays("a1", false);
    for keys in ["p8\n", "p\x1b", "pq", "phny", "p\x1b\nvq"] {
        assert_eq!(analysis().keys(keys).saved_moves(), "a1", "{keys:?}");
    }
    for leaving in ["q", "\x1b"] {
        assert_eq!(analysis().keys("pc3\n").keys(leaving).saved_moves(), "j10 k11 c3");
    }
}

#[test]
fn a_game_that_another_copy_has_taken_further_is_not_put_back() {
    let program = Program::start(WIDE, a_kept_game()).beside_a_copy_that_plays("b2", true);
    assert_eq!(program.choose(MenuItem::Continue).keys("vuq").saved_moves(), "a1 b2");
}

#[test]
fn a_typed_cell_whose_letter_would_clear_the_study_sets_nothing_aside() {
    let program = Program::start(WIDE, None).choose(MenuItem::Analysis).keys("c3\nn8\ne5\n");
    assert_eq!((program.app.log().as_str(), program.app.set_aside.len()), ("c3 n8 e5", 0));
}

#[derive(Clone, Debug)]
enum Step {
    Key(char),
    TypeCell(char),
    Choose(MenuItem),
    Paste,
    OpenRecentGame,
    SecondCopy { continues: bool },
    Wait,
}

fn any_step() -> impl Strategy<Value = Step> {
    use MenuItem::*;
    let any_of = |keys: &str| prop::sample::select(Vec::from_iter(keys.chars()));
    prop_oneof![
        4 => any_of("abhjklstvx:?+-[]18\n").prop_map(Step::Key),
        8 => any_of("nypur\x1b").prop_map(Step::Key),
        2 => any_of("hnprst").prop_map(Step::TypeCell),
        4 => prop::sample::select(vec![Continue, Play, PlayOther, Analysis, Puzzles]).prop_map(Step::Choose),
        2 => Just(Step::Paste),
        1 => Just(Step::OpenRecentGame),
        2 => any::<bool>().prop_map(|continues| Step::SecondCopy { continues }),
        3 => Just(Step::Wait),
    ]
}

impl Program {
    fn take(self, step: &Step) -> Self {
        match *step {
            Step::Key(key) => self.keys(&key.to_string()),
            Step::TypeCell(column) => self.type_cell(column),
            Step::Choose(item) => self.choose(item),
            Step::Paste => self.paste("j10 k11"),
            Step::OpenRecentGame => self.open_a_recent_game(),
            Step::SecondCopy { continues } => self.beside_a_copy_that_plays("t20", continues),
            Step::Wait => self.wait(),
        }
    }

    /// Where a cell can be typed, checks that doing so writes nothing.
    fn type_cell(self, column: char) -> Self {
        let app = &self.app;
        let takes_cells = app.overlay().is_none() && app.screen().takes_moves();
        let is_hint = column == 't' && matches!(app.screen(), Screen::Puzzles(_));
        if !takes_cells || is_hint || app.variant().board().cols() != 20 {
            return self;
        }
        // Opening and closing the prompt settles any letter before this one.
        let mut program = self.keys(":\x1b");
        program.written.clear();
        let program = program.keys(&format!("{column}8"));
        assert_eq!(program.written, [], "{column}8");
        program
    }

    /// The id of the game on the screen, and its number of moves.
    fn shown(&self) -> Option<(u64, usize)> {
        self.app.screen().round().map(|round| (round.scoring.id, round.game().plies()))
    }
}

/// Takes the step, and checks what it did to the saved game.
fn take_and_check(program: Program, step: &Step) -> Program {
    let kept = program.saved();
    let played = program.shown().filter(|_| matches!(program.app.screen(), Screen::Playing(_)));
    let was_asking =
        program.app.overlay() == Some(&Overlay::Confirm(crate::app::Question::AbandonGame));
    let program = program.take(step);

    let (saved, is_over) = (program.saved(), program.app.outcome().is_some());
    let is_saved = |id| saved.as_ref().is_some_and(|saved| saved.0 == id);
    let may_place = matches!(step, Step::Key('1' | '8' | '\n'));
    match (played, kept) {
        _ if matches!(step, Step::SecondCopy { .. }) => {}
        (Some((id, plies)), _) if may_place && program.shown() == Some((id, plies + 1)) => {
            assert!(is_saved(id) || is_over, "the player's move was not saved");
        }
        (_, Some((id, moves))) => {
            let lasts = is_saved(id) && program.saved_moves().starts_with(&moves);
            // After undo, the computer's new move drops those that were taken back.
            let is_replayed = matches!(step, Step::Wait) && is_saved(id);
            let is_own = played.is_some_and(|played| played.0 == id);
            assert!(lasts || is_own && (was_asking || is_over || is_replayed), "lost {moves}");
        }
        (_, None) => {}
    }
    program
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_kept_game_lasts_until_the_player_moves_in_another_or_abandons_it(
        play_as in prop::sample::select(&["x", "o"][..]),
        is_kept_at_the_start in any::<bool>(),
        steps in prop::collection::vec(any_step(), 0..60),
    ) {
        let on_disk = a_kept_game().filter(|_| is_kept_at_the_start);
        let program = Program::start(&format!("{WIDE}play_as = '{play_as}'"), on_disk);
        steps.iter().fold(program, take_and_check);
    }
}
