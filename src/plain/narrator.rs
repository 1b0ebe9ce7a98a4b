//! Says what has changed since it last spoke.

use super::advice;
use super::board::{Drawing, board};
use super::commentary::Commentary;
use super::input::{interpret, words_on_offer};
use super::request::{Question, Request};
use super::{menu, online, study};
use crate::ai::Difficulty;
use crate::app::{
    AnalysisBoard, App, Arrival, BoardView, Export, GameOver, Learning, Overlay, Presence,
    Progress, Puzzles, Round, Seat, Seats, Stage, Status, Swap2, Verb,
};
use crate::game::{Mark, Outcome, Position};
use crate::keyword::Keyword;
use crate::line_reader::BadLine;
use crate::printable::printable;
use crate::settings::{Environment, Field, PlainBoard, Settings};
use crate::text::{ReviewWords, Text, example_cell, rules_picture};

/// What the player was last shown.
#[derive(PartialEq)]
enum Scene {
    Menu,
    Settings(Box<Settings>),
    Lobby,
    /// With the id of its game.
    Result(u64, Outcome),
    /// With the id of its game.
    Board(u64, Box<Position>, Option<Swap2>),
    SetUp(Box<Position>),
    /// With the number of the move that is asked about.
    Learning(usize, Progress),
    Puzzle {
        id: u64,
        /// How many plies the solution still has, which only a right move changes.
        plies_left: usize,
        /// What was said of it, until the player types something that needs a reply.
        status: Option<(String, String)>,
    },
}

pub struct Narrator {
    environment: Environment,
    shown: Option<Scene>,
    has_greeted: bool,
    /// The lines of the menu, as the player last heard them.
    menu: Vec<String>,
    /// A script cannot answer a question that it does not expect.
    may_ask: bool,
    /// What was last said of the study's move.
    remarks: Vec<String>,
    /// What was last said of the friend and the link.
    online: Vec<String>,
}

impl Narrator {
    pub fn new(environment: Environment, may_ask: bool) -> Self {
        Self {
            environment,
            may_ask,
            shown: None,
            has_greeted: false,
            menu: Vec::new(),
            remarks: Vec::new(),
            online: Vec::new(),
        }
    }

    /// Adds any reply to `lines`, and returns what the line asks of the app.
    pub fn hear(
        &mut self,
        app: &App,
        line: Result<String, BadLine>,
        lines: &mut Vec<String>,
    ) -> Vec<Verb> {
        let text = self.text(app);
        let request = match line {
            Ok(line) => interpret(app, text, &line),
            Err(BadLine::TooLong(_)) => Request::Refuse(text.plain.too_long),
            Err(BadLine::NotUtf8(_)) => Request::Refuse(text.plain.not_utf8),
        };
        match request {
            Request::Do(verbs) => {
                // In a puzzle that gets a reply even if it changes nothing.
                if let Some(Scene::Puzzle { status, .. }) = &mut self.shown {
                    *status = None;
                }
                return verbs;
            }
            Request::Draw(choice) => {
                lines.push((text.plain.drawing)(choice).into());
                return vec![Verb::SetPlainBoard(choice)];
            }
            Request::Ask(question) => lines.extend(self.answer(app, question)),
            Request::Repeat => {
                self.menu.clear();
                self.repeat();
            }
            Request::Refuse(why) => lines.push(why.into()),
        }
        Vec::new()
    }

    fn text(&self, app: &App) -> &'static Text {
        Text::of(app.settings().language, self.environment)
    }

    fn repeat(&mut self) {
        self.shown = None;
    }

    fn answer(&mut self, app: &App, question: Question) -> Vec<String> {
        let text = self.text(app);
        let first_row = app.settings().first_row;
        match (question, app.game_list()) {
            (Question::Games(from), Some(list)) => return study::games(text, list, from),
            (Question::Review, _) => return review(text, app),
            (Question::Export, _) => {
                return Vec::from_iter(app.export().map(|game| game.for_clipboard()));
            }
            _ => {}
        }
        let Some(view) = app.screen().view() else { return vec![text.plain.no_game.into()] };
        let commentary = Commentary::new(text, app, view);
        let position = view.position();
        let no_moves = || vec![text.plain.no_moves.into()];
        let in_puzzle = matches!(app.status(), Status::Puzzles(_) | Status::Learning(_));
        match question {
            Question::Board if drawing(app, view) == Drawing::InPlaceOfWords && !in_puzzle => {
                self.repeat();
                Vec::new()
            }
            Question::Board => [board(position, first_row), commentary.where_to_play()].concat(),
            Question::Position => [commentary.position(), commentary.where_to_play()].concat(),
            Question::Moves => commentary.all_moves().unwrap_or_else(no_moves),
            Question::Last => commentary
                .last_move()
                .map_or_else(no_moves, |last| [last, commentary.where_to_play()].concat()),
            Question::Clock => {
                let times = app.screen().round().and_then(|round| text.times(round));
                vec![times.unwrap_or(text.plain.no_clock.into())]
            }
            Question::Comment if self.remarks.is_empty() => vec![text.study.no_comment.into()],
            Question::Comment => self.remarks.clone(),
            Question::Games(_) | Question::Review | Question::Export => Vec::new(),
            Question::Row(number) => {
                let rows = position.board().rows();
                let on_board = |number| (0..rows).find(|&row| usize::from(row) + 1 == number);
                vec![match number {
                    None => (text.plain.row_needs_number)(rows),
                    Some(number) => on_board(number).map_or_else(
                        || (text.plain.no_such_row)(number, rows),
                        |row| commentary.row(row),
                    ),
                }]
            }
        }
    }

    /// Adds the news to `lines`. Nobody has to close what has only been said, so for that this
    /// returns the verb that does.
    pub fn narrate(&mut self, app: &App, lines: &mut Vec<String>) -> Option<Verb> {
        let text = self.text(app);
        if !std::mem::replace(&mut self.has_greeted, true) {
            lines.push((text.game_name)(app.settings().board));
            lines.extend(app.warnings().iter().map(|warning| text.notice(warning)));
        }
        if let Some(notice) = app.notice() {
            lines.push(text.notice(notice));
            return Some(Verb::Acknowledge);
        }
        let heard = std::mem::replace(&mut self.online, online::status(text, app));
        lines.extend(self.online.iter().filter(|line| !heard.contains(line)).cloned());
        match app.overlay() {
            Some(overlay) => self.narrate_overlay(app, overlay, lines),
            None => self.narrate_screen(app, lines),
        }
    }

    fn narrate_overlay(
        &mut self,
        app: &App,
        overlay: &Overlay,
        lines: &mut Vec<String>,
    ) -> Option<Verb> {
        let text = self.text(app);
        match overlay {
            Overlay::Help(_) => lines.extend(help(text, app)),
            Overlay::Prompt(prompt) => lines.extend(study::set_aside(text, &prompt.listing)),
            Overlay::Games(list) => {
                lines.extend(study::games(text, list, list.selected));
                // A script gets the first game, as a command would.
                if !self.may_ask && list.games.preview(list.selected).is_some() {
                    return Some(Verb::OpenGame(list.selected));
                }
            }
            Overlay::Statistics(page) => {
                let statistics = page.statistics.as_ref()?;
                lines.extend(text.statistics_report(statistics));
                lines.extend(text.skipped_lines(statistics));
                self.repeat();
            }
            Overlay::Settings(page) => {
                // The whole list once, and after that only what changed.
                let changed =
                    matches!(self.shown, Some(Scene::Settings(_))).then_some(page.selected);
                self.show(Scene::Settings(Box::new(app.settings().clone())), lines, || {
                    settings(text, app, changed)
                });
                return None;
            }
            Overlay::Export | Overlay::Confirm(_) => {}
        }
        Some(Verb::Back)
    }

    fn narrate_screen(&mut self, app: &App, lines: &mut Vec<String>) -> Option<Verb> {
        let text = self.text(app);
        match app.status() {
            Status::Menu => {
                self.show_menu(app, lines);
                None
            }
            Status::Lobby(_) => {
                self.shown = Some(Scene::Lobby);
                None
            }
            // The friend's name is about to come.
            _ if app.table().is_some_and(|table| table.presence == Presence::Greeting) => None,
            Status::Swap2(round, _) | Status::Playing(round) | Status::Watching(round, _) => {
                self.show_board(app, round.scoring.id, &round.view, lines);
                advice::say(text, &round.view, lines)
            }
            Status::SettingUp(view, _) => {
                self.show_set_up(app, view, lines);
                None
            }
            Status::Studying(analysis) => {
                self.show_study(app, analysis, lines);
                advice::say(text, &analysis.view, lines)
            }
            Status::Learning(learning) => {
                self.show_learning(app, learning, lines);
                None
            }
            Status::Puzzles(puzzles) => {
                self.show_puzzle(text, app, puzzles, lines);
                // A miss is taken back once it is told, so that every question is about the puzzle.
                puzzles.solving.as_ref()?.has_missed().then_some(Verb::Retry)
            }
            Status::Over(over) => {
                let scene = Some(Scene::Result(over.round.scoring.id, over.outcome));
                // A result with a friend is told once it is in the tally.
                if self.shown != scene && !app.awaits_acknowledgement() {
                    self.show_board(app, over.round.scoring.id, &over.round.view, lines);
                    lines.extend(result(text, app, over));
                    self.shown = scene;
                }
                if app.table().is_some() {
                    return None;
                }
                // The player may ask for the review at the menu, so it must be complete first.
                over.round.view.review.as_ref()?.is_complete().then_some(Verb::Back)
            }
        }
    }

    /// Said before each prompt for as long as saving fails.
    pub fn save_failure(&self, app: &App) -> Option<String> {
        let text = self.text(app);
        let why = (text.problems.file)(app.save_failure()?);
        Some(printable(&(text.labelled)(text.problems.unsaved, &why)))
    }

    pub fn prompt(&self, app: &App) -> String {
        let text = self.text(app);
        let board = app.variant().board();
        let takes_moves = app.screen().takes_moves();
        if let (None, Some(prompt)) = (app.overlay(), online::prompt(text, app)) {
            return prompt.into();
        }
        match (app.status(), app.position()) {
            _ if app.overlay().is_some() => text.plain.setting_prompt.into(),
            (Status::SettingUp(_, brush), _) => (text.study.set_up_prompt)(text.side(board, brush)),
            (Status::Studying(_), _) if !takes_moves => text.study.prompt_at_the_end.into(),
            (Status::Puzzles(puzzles), _) if puzzles.solving.is_none() => {
                text.puzzles.prompt_without_puzzle.into()
            }
            (Status::Puzzles(_), _) if !takes_moves => text.puzzles.prompt_when_over.into(),
            (Status::Learning(_), _) if !takes_moves => text.learning.prompt.into(),
            (Status::Swap2(_, step), _) if step.is_choice() => {
                (text.opening.choice_prompt)(step == Swap2::FirstChoice).into()
            }
            (_, Some(position)) => {
                let you = app.screen().you();
                let mover = you.unwrap_or(position.to_move());
                let seats = telling_seats(app).filter(|&seats| has_a_name(seats));
                (text.plain.move_prompt)(&text.side_and_player(board, mover, seats), you.is_some())
            }
            (_, None) => text.plain.menu_prompt.into(),
        }
    }

    fn show(&mut self, scene: Scene, lines: &mut Vec<String>, words: impl FnOnce() -> Vec<String>) {
        if self.shown.as_ref() != Some(&scene) {
            self.shown = Some(scene);
            add_paragraph(lines, words());
        }
    }

    /// The whole list once, and after that only what changed.
    fn show_menu(&mut self, app: &App, lines: &mut Vec<String>) {
        let text = self.text(app);
        let heard = std::mem::replace(&mut self.menu, menu::lines(text, app));
        let mut news: Vec<_> =
            self.menu.iter().filter(|line| !heard.contains(line)).cloned().collect();
        if self.shown.replace(Scene::Menu) != Some(Scene::Menu) && !heard.is_empty() {
            news.push(text.plain.back_at_menu.into());
        }
        add_paragraph(lines, news);
    }

    fn show_set_up(&mut self, app: &App, view: &BoardView, lines: &mut Vec<String>) {
        let text = self.text(app);
        let commentary = Commentary::new(text, app, view);
        self.show(Scene::SetUp(Box::new(*view.position())), lines, || {
            let mut said = match drawing(app, view) {
                Drawing::OnRequest => commentary.position(),
                _ => board(view.position(), commentary.first_row),
            };
            said.push((text.play.to_move)(text.mover(view.position())));
            said
        });
    }

    fn show_study(&mut self, app: &App, analysis: &AnalysisBoard, lines: &mut Vec<String>) {
        let text = self.text(app);
        let view = &analysis.view;
        let said = lines.len();
        if !matches!(self.shown, Some(Scene::Board(id, ..)) if id == analysis.id) {
            lines.extend(study::heading(text, app.study()));
        }
        self.show_board(app, analysis.id, view, lines);
        if lines.len() > said
            && let Some(outcome) = view.game().outcome()
        {
            lines.push(text.result(view.position().board(), outcome, None));
        }
        let remarks = study::remarks(text, app.study());
        if lines.len() > said || remarks != self.remarks {
            lines.extend(remarks.clone());
        }
        self.remarks = remarks;
    }

    fn show_learning(&mut self, app: &App, learning: &Learning, lines: &mut Vec<String>) {
        let text = self.text(app);
        let view = &learning.view;
        let progress = learning.progress.clone();
        if let Progress::Judging(_) = progress {
            // The same try gets the same answer again.
            return self.repeat();
        }
        let commentary = Commentary::new(text, app, view);
        self.show(Scene::Learning(learning.mistake().number, progress), lines, || {
            let mut said = Vec::new();
            if learning.progress == Progress::Asked {
                said.push(text.learning_title(learning));
                said.extend(match app.settings().plain_board {
                    PlainBoard::Off => commentary.position(),
                    _ => board(view.position(), commentary.first_row),
                });
                said.push((text.plain.words)(&words_on_offer(app)));
                said.extend(commentary.where_to_play());
            }
            let (words, remark) = text.learning_status(learning);
            said.extend([words, remark].into_iter().filter(|words| !words.is_empty()));
            said
        });
    }

    fn show_puzzle(
        &mut self,
        text: &'static Text,
        app: &App,
        puzzles: &Puzzles,
        lines: &mut Vec<String>,
    ) {
        let (view, (words, remark)) = (&puzzles.view, text.puzzle_status(puzzles));
        let id = puzzles.id();
        let status = Some((words.clone(), remark.clone()));
        let solving = match &puzzles.solving {
            Some(solving) if solving.stage != Stage::Judging => solving,
            None if puzzles.has_none() => {
                return self
                    .show(Scene::Puzzle { id, plies_left: 0, status }, lines, || vec![words]);
            }
            _ => return,
        };
        let earlier = match self.shown {
            Some(Scene::Puzzle { id: shown, plies_left, .. }) if shown == id => Some(plies_left),
            _ => None,
        };
        let plies_left = solving.line.len();
        let is_new = earlier.is_none();
        let is_new_turn = earlier != Some(plies_left);
        // A puzzle's position is new to the player, so at first even a large board is drawn.
        let is_drawn = if is_new {
            app.settings().plain_board != PlainBoard::Off
        } else {
            is_new_turn && drawing(app, view) != Drawing::OnRequest
        };
        let commentary = Commentary::new(text, app, view);
        self.show(Scene::Puzzle { id, plies_left, status }, lines, || {
            let mut said = Vec::new();
            if is_new {
                said.push(text.puzzle_title(puzzles).into());
            }
            if is_drawn {
                said.extend(board(view.position(), commentary.first_row));
            } else if is_new {
                said.extend(commentary.position());
            }
            if is_new && is_drawn && view.position().board().has_stones() {
                said.push(text.plain.colours_of_marks.into());
            }
            if is_new {
                said.push((text.plain.words)(&words_on_offer(app)));
            }
            let status = match solving.stage {
                // The verdict on a move is heard before the next task.
                Stage::Thinking { hints: 0 } if !is_new => vec![remark, words],
                // That remark counts the steps of the screen's replay.
                Stage::Shown => vec![words],
                _ => vec![words, remark],
            };
            said.extend(status.into_iter().filter(|words| !words.is_empty()));
            if solving.stage == Stage::Solved {
                said.extend(text.streak(puzzles));
            } else if is_new_turn {
                said.extend(commentary.where_to_play());
            }
            said
        });
    }

    /// `id` tells a new game from a move in the one that was shown last.
    fn show_board(&mut self, app: &App, id: u64, view: &BoardView, lines: &mut Vec<String>) {
        let text = self.text(app);
        let position = view.position();
        let drawing = drawing(app, view);
        let earlier = match &self.shown {
            Some(Scene::Board(shown, earlier, _)) if *shown == id => Some(**earlier),
            _ => None,
        };
        let round = app.screen().round();
        let is_watched = round.is_some_and(Round::is_watched);
        let is_over = view.game().outcome().is_some();
        let computer = round.and_then(|round| round.computer_to_move());
        let is_turn_here = round.is_none_or(Round::is_turn_here);
        let is_drawn = match drawing {
            Drawing::InPlaceOfWords if is_watched => true,
            Drawing::InPlaceOfWords | Drawing::EveryTurn => is_over || is_turn_here,
            Drawing::OnRequest => false,
        };
        let is_seen =
            drawing == Drawing::InPlaceOfWords && !is_watched && (is_drawn || computer.is_some());
        let commentary = Commentary { is_seen, ..Commentary::new(text, app, view) };
        let swap2 = round.and_then(|round| round.swap2);
        self.show(Scene::Board(id, Box::new(*position), swap2), lines, || {
            // What matters most comes last, next to the prompt.
            let mut said =
                if is_drawn { board(position, commentary.first_row) } else { Vec::new() };
            match earlier {
                Some(earlier) => said.extend(commentary.since(&earlier)),
                None if is_watched => said.extend(commentary.opening()),
                None => {
                    if drawing == Drawing::OnRequest {
                        said.push((text.plain.drawing)(PlainBoard::Off).into());
                    }
                    said.extend(commentary.introduction());
                }
            }
            if let Some(round) =
                round.filter(|round| round.game().plies() == round.game().opening_stones())
            {
                said.extend(text.opening_news(round));
                if computer.is_none()
                    && let Some(words) = text.swap2_step(round)
                {
                    said.extend([words.task, words.detail, words.what_follows]);
                    said.retain(|line| !line.is_empty());
                }
            }
            if earlier.is_none_or(|earlier| earlier.plies() < 3) {
                said.extend(
                    text.opening_name(view.game())
                        .map(|name| (text.labelled)(text.opening.title, name)),
                );
            }
            said.extend(round.and_then(|round| text.who_starts(round)));
            if app.would_replace_kept_game() {
                said.push(text.play.replaces_kept_game.into());
            }
            said.extend(
                round
                    .filter(|_| !is_over && computer.is_none())
                    .and_then(|round| text.times(round)),
            );
            match computer {
                _ if is_over || is_watched => {}
                None if !is_turn_here => {}
                None => said.extend(commentary.where_to_play()),
                Some(Difficulty::Perfect) if !position.board().is_tiny() => {
                    said.push(text.play.thinking.into())
                }
                Some(_) => {}
            }
            said
        });
    }
}

fn add_paragraph(lines: &mut Vec<String>, paragraph: Vec<String>) {
    if !paragraph.is_empty() {
        lines.push(String::new());
        lines.extend(paragraph);
    }
}

fn drawing(app: &App, view: &BoardView) -> Drawing {
    Drawing::new(app.settings().plain_board, view.position().board())
}

fn has_a_name(seats: Seats) -> bool {
    Seat::BOTH.iter().any(|&seat| !seats.name(seat).is_empty())
}

/// Who plays, unless the marks tell it as well: two people with no names who have not swapped.
fn telling_seats(app: &App) -> Option<Seats> {
    let seats = app.screen().seats()?;
    let tells = seats.you().is_some() || has_a_name(seats) || seats.mark_of(Seat::First) == Mark::O;
    tells.then_some(seats)
}

fn help(text: &Text, app: &App) -> Vec<String> {
    let board = app.variant().board();
    let mut said = vec![(text.plain.rules)(app.variant())];
    said.extend(rules_picture(board).lines().map(String::from));
    said.push((text.plain.help)(example_cell(board), &(text.plain.words)(&words_on_offer(app))));
    if let Status::Studying(_) | Status::SettingUp(..) = app.status() {
        said.push(text.plain.study_help.into());
    }
    said
}

fn review(text: &'static Text, app: &App) -> Vec<String> {
    let Some(Export { game, seats, review: Some(review), .. }) = &app.reviewed_game() else {
        return vec![text.review.no_finished_game.into()];
    };
    ReviewWords { text, game, review, seats: *seats }.report()
}

fn settings(text: &Text, app: &App, changed: Option<Field>) -> Vec<String> {
    let line = |field| {
        let setting = text.setting(field, app.settings());
        (text.labelled)(setting.label, &setting.value)
    };
    let Some(field) = changed else {
        return (1..)
            .zip(Field::ALL)
            .map(|(number, &field)| format!("{number}. {}", line(field)))
            .collect();
    };
    let mut said = vec![line(field), text.setting(field, app.settings()).explanation];
    if field.waits_for_next_game() {
        said.push(text.settings.from_next_game.into());
    }
    said
}

fn result(text: &Text, app: &App, over: &GameOver) -> Vec<String> {
    let advice = text.level_news(app, over, |step, level| {
        (text.levels.type_word)((text.levels.word)(step), level)
    });
    let game = over.round.game();
    let seats = telling_seats(app);
    let mut said = vec![
        text.result(game.position().board(), over.outcome, seats),
        text.ending(game, over.outcome, over.ending, seats),
    ];
    if over.arrival == Arrival::LaterResult {
        said.push(text.play.already_counted.into());
    }
    said.extend(text.tally_lines(app.tally(), app.settings()));
    said.extend(advice);
    said
}
