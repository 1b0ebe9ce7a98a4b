//! The screens. Each owns its state, lists its controls, and answers input with a [`Transition`].

mod analysis;
mod game_over;
mod learning;
mod lobby;
mod menu;
mod playing;
mod puzzles;

pub use analysis::{AnalysisBoard, MoveSigns, Wanted};
pub use game_over::{Arrival, GameOver};
pub use learning::{Learning, Progress};
pub use lobby::{Lobby, Way, Wish};
pub use menu::{Menu, MenuItem, MenuRow};
pub use playing::{Pace, Playing};
pub use puzzles::{Puzzles, Solving, Stage};

use super::{
    Answer, BoardView, Context, Control, Effect, Export, Job, Label, Notice, Overlay, Player,
    Presence, Round, ScreenControls, Seats, Swap2, Ticket, Transition, Verb,
};
use crate::ai::Difficulty;
use crate::game::{Cell, Foul, Game, Mark, MoveError, typed_move};
use crate::online::{CodeError, Invitation};
use crate::settings::{Field, Settings};

#[derive(Clone, Debug)]
pub enum Screen {
    Menu(Menu),
    Lobby(Lobby),
    Playing(Playing),
    GameOver(GameOver),
    Learning(Learning),
    Analysis(AnalysisBoard),
    Puzzles(Puzzles),
}

/// What is going on. Both front ends put this into words, each in its own way.
#[derive(Clone, Copy)]
pub enum Status<'a> {
    Menu,
    Lobby(&'a Lobby),
    Swap2(&'a Round, Swap2),
    Playing(&'a Round),
    Watching(&'a Round, Pace),
    Over(&'a GameOver),
    Learning(&'a Learning),
    Studying(&'a AnalysisBoard),
    /// With the side whose marks are placed.
    SettingUp(&'a BoardView, Mark),
    Puzzles(&'a Puzzles),
}

impl Screen {
    pub(super) fn menu() -> Self {
        Self::Menu(Menu::default())
    }

    /// The menu, back on the item that led away from it.
    fn menu_at(item: MenuItem) -> Self {
        Self::Menu(Menu::at(item))
    }

    /// The screen on which this game goes on.
    pub(super) fn start(round: Round) -> Self {
        Self::Playing(Playing::new(round))
    }

    pub(super) fn status(&self) -> Status<'_> {
        match self {
            Self::Menu(_) => Status::Menu,
            Self::Lobby(lobby) => Status::Lobby(lobby),
            Self::Playing(playing) => playing.status(),
            Self::GameOver(over) => Status::Over(over),
            Self::Learning(learning) => Status::Learning(learning),
            Self::Analysis(AnalysisBoard { view, brush: Some(brush), .. }) => {
                Status::SettingUp(view, *brush)
            }
            Self::Analysis(board) => Status::Studying(board),
            Self::Puzzles(puzzles) => Status::Puzzles(puzzles),
        }
    }

    /// The game that is being played here, or was.
    pub fn round(&self) -> Option<&Round> {
        match self {
            Self::Playing(Playing { round, .. }) | Self::GameOver(GameOver { round, .. }) => {
                Some(round)
            }
            Self::Menu(_)
            | Self::Lobby(_)
            | Self::Learning(_)
            | Self::Analysis(_)
            | Self::Puzzles(_) => None,
        }
    }

    /// The unfinished game here, if it is played at this keyboard alone.
    pub(super) fn played_round(&self) -> Option<&Round> {
        match self {
            Self::Playing(Playing { round, .. }) if !round.is_watched() && !round.is_online() => {
                Some(round)
            }
            _ => None,
        }
    }

    /// The game with a friend that this screen shows, or will go back to.
    pub(super) fn round_at_table(&self) -> Option<&Round> {
        match self {
            Self::Learning(learning) => learning.back.round_at_table(),
            Self::GameOver(GameOver { arrival: Arrival::FromStatistics(_), .. }) => None,
            _ => self.round().filter(|round| round.is_online()),
        }
    }

    /// The finished game that this screen shows, or will go back to.
    pub(super) fn game_over(&mut self) -> Option<&mut GameOver> {
        match self {
            Self::Learning(learning) => learning.back.game_over(),
            Self::GameOver(over) => Some(over),
            _ => None,
        }
    }

    pub fn view(&self) -> Option<&BoardView> {
        match self {
            Self::Learning(Learning { view, .. })
            | Self::Analysis(AnalysisBoard { view, .. })
            | Self::Puzzles(Puzzles { view, .. }) => Some(view),
            _ => self.round().map(|round| &round.view),
        }
    }

    /// Who has which mark, once that is known. A puzzle is played against the computer.
    pub fn seats(&self) -> Option<Seats> {
        match self.status() {
            Status::Puzzles(puzzles) => {
                let computer = Player::Computer(Difficulty::Perfect);
                Some(Seats::person_against(computer, puzzles.solver()?))
            }
            Status::Learning(learning) => learning.seats,
            Status::Swap2(..) => None,
            _ => self.round().map(|round| round.seats),
        }
    }

    /// The mark of the one who is spoken to as "you".
    pub fn you(&self) -> Option<Mark> {
        self.seats()?.you()
    }

    /// Whether the players on the screen can be given names.
    pub fn takes_names(&self) -> bool {
        match self {
            Self::GameOver(over) => {
                matches!(over.arrival, Arrival::FirstResult | Arrival::LaterResult)
            }
            Self::Playing(playing) => !playing.round.is_watched(),
            _ => false,
        }
    }

    /// Whether the player may make a move now, in the game or beside it.
    pub fn takes_moves(&self) -> bool {
        let is_open = self.view().is_some_and(|view| view.game().outcome().is_none());
        match self {
            Self::Menu(_) | Self::Lobby(_) => false,
            Self::Puzzles(puzzles) => {
                puzzles.solving.as_ref().is_some_and(|solving| !solving.is_over())
            }
            Self::Learning(learning) => !learning.is_answered(),
            Self::GameOver(over) => is_open && over.is_reviewing,
            Self::Playing(playing) => playing.takes_moves(),
            Self::Analysis(analysis) => is_open || analysis.brush.is_some(),
        }
    }

    /// Whether the log lists the moves beyond the position shown too. In play those were taken back.
    pub fn is_browsed(&self) -> bool {
        match self.status() {
            Status::Swap2(..) | Status::Playing(_) | Status::Learning(_) => false,
            Status::Puzzles(_) => !self.takes_moves(),
            _ => true,
        }
    }

    /// Whether a game has just ended, and the player has not asked for its review.
    pub fn shows_only_result(&self) -> bool {
        matches!(self, Self::GameOver(over) if !over.is_reviewing)
    }

    pub fn shows_a_review(&self) -> bool {
        let has_one = self.view().is_some_and(|view| view.review.is_some());
        has_one && !self.shows_only_result() || matches!(self, Self::Learning(_))
    }

    /// The line of play on the screen, without moves that were taken back.
    pub(super) fn export(&self, context: &Context) -> Option<Export> {
        let view = self.view()?;
        let game = view.game();
        Some(match self {
            Self::GameOver(over) => over.export(),
            Self::Playing(playing) => {
                Export::of(game.up_to(game.plies())).played_in(&playing.round)
            }
            Self::Analysis(_) => {
                Export { tree: context.desk.study().tree.clone(), ..view.export() }
            }
            _ => view.export(),
        })
    }

    /// While a position is being set up, the side whose marks are placed.
    pub fn brush(&self) -> Option<Mark> {
        if let Self::Analysis(analysis) = self { analysis.brush } else { None }
    }

    pub(super) fn controls(&self, context: &Context) -> ScreenControls {
        let settings = &context.settings;
        let table = self.round_at_table().and(context.table.as_ref());
        let own = match self {
            Self::Menu(menu) => menu.controls(context),
            Self::Lobby(lobby) => lobby.controls(settings),
            Self::Playing(playing) => playing.controls(settings, table),
            Self::GameOver(over) => over.controls(settings, table),
            Self::Learning(learning) => learning.controls(settings),
            Self::Analysis(analysis) => analysis.controls(context),
            Self::Puzzles(puzzles) => puzzles.controls(settings),
        };
        let shared = self.view().map(|view| self.shared_controls(view));
        ScreenControls::new(own, shared.unwrap_or_default())
    }

    /// The menu's own keys all fit its hint bar, so there Help tells those of the next game.
    pub(super) fn controls_for_help(&self, context: &Context) -> ScreenControls {
        let Self::Menu(_) = self else { return self.controls(context) };
        let view = BoardView::new(Game::new(context.settings.variant().start()));
        ScreenControls::new(
            Playing::usual_controls(&view, &context.settings),
            self.shared_controls(&view),
        )
    }

    fn shared_controls(&self, view: &BoardView) -> Vec<Control> {
        use Label::*;
        let way_out = match self {
            _ if self.brush().is_some() => return vec![Help.hinted(8), Quit.hinted(3)],
            Self::Analysis(_) if view.coaching.picked().is_some() => HideLine.hinted(8),
            _ if view.game().fork().is_some() => LeaveSideLine.hinted(8),
            Self::Learning(_)
            | Self::Analysis(AnalysisBoard { back: Some(_), .. })
            | Self::GameOver(GameOver { arrival: Arrival::FromStatistics(_), .. }) => {
                Back.hinted(4)
            }
            _ => Menu.hinted(4),
        };
        let has_room = !self.shows_only_result();
        let are_two = self.round().is_some_and(|round| round.seats.level().is_none());
        vec![
            Names
                .hinted(4)
                .shown_if(are_two && view.game().length() == 0)
                .only_if(self.takes_names()),
            MoveNumbers.hinted(if view.game().plies() > 9 { 3 } else { 0 }).shown_if(has_room),
            Export.hinted(if let Self::Analysis(_) = self { 3 } else { 0 }).shown_if(has_room),
            Settings.hinted(2).shown_if(has_room),
            Help.hinted(8),
            way_out,
            Quit.hinted(3),
        ]
    }

    pub(super) fn verb_for_typed(&self, text: &str, settings: &Settings) -> Verb {
        let Some(view) = self.view() else { return Verb::Acknowledge };
        if let Self::Playing(playing) = self
            && let Some(why) = playing.objection()
        {
            return Verb::refuse(why);
        }
        match self {
            Self::Analysis(_) if analysis::is_a_list(text) => Verb::EnterList(text.into()),
            Self::Puzzles(Puzzles { solving: None, .. }) => Verb::Acknowledge,
            _ => {
                match typed_move(text, view.position().board(), |digit| settings.keypad_cell(digit))
                {
                    Ok(cell) => Verb::Place(cell),
                    Err(error) => Verb::refuse(Notice::BadMove(error, settings.first_row)),
                }
            }
        }
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        if let Verb::Place(cell) = verb
            && let Some(foul) = self.foul_to_refuse(cell)
        {
            context.refuse_move(MoveError::Forbidden(cell, foul));
            return Transition::Stay;
        }
        let table = self.round_at_table().and(context.table.as_mut());
        match (self, verb, table) {
            (_, Verb::Offer(offer), Some(table)) => {
                table.offer(offer).unwrap_or_else(|why| context.notices.show(why))
            }
            (_, Verb::Accept, Some(table)) => table.answer(true),
            (_, Verb::Decline, Some(table)) => table.answer(false),
            (_, Verb::Connect, Some(table)) => table.unlink(Presence::Seeking(None)),
            (screen, Verb::GiveUp, Some(_)) => {
                context.give_up_table();
                *screen = Self::menu();
            }
            (screen, verb, _) => return screen.update_alone(verb, context),
        }
        Transition::Stay
    }

    fn update_alone(&mut self, verb: Verb, context: &mut Context) -> Transition {
        match (self, verb) {
            (_, Verb::Settings) => Transition::Open(Overlay::settings()),
            (_, Verb::Help) => Transition::Open(Overlay::help()),
            // A game under way is left only on purpose, so none of the verbs below is for it.
            (Self::Playing(playing), verb) => playing.update(verb, context),
            (Self::Menu(_) | Self::Lobby(Lobby::Choosing(_)), Verb::Meet(wish)) => {
                Lobby::meet(*wish, context)
            }
            (Self::Menu(_) | Self::Lobby(Lobby::Choosing(_)), Verb::Propose(wish)) => {
                Transition::to(Self::Lobby(Lobby::Asking(*wish)))
            }
            (screen @ (Self::Menu(_) | Self::Lobby(Lobby::Choosing(_))), Verb::Open(text)) => {
                match Invitation::parse(&text) {
                    Ok(invitation) => {
                        return Transition::to(Self::Lobby(Lobby::Asking(Wish::Join(invitation))));
                    }
                    Err(CodeError::NotTwelveDigits) if matches!(screen, Self::Menu(_)) => {
                        context.effects.push(Effect::ReadGame(text))
                    }
                    Err(error) => context.notices.show(Notice::BadCode(error)),
                }
                Transition::Stay
            }
            (Self::Lobby(lobby), verb) => lobby.update(verb, context),
            (_, Verb::Open(text)) => {
                context.effects.push(Effect::ReadGame(text));
                Transition::Stay
            }
            (_, Verb::OpenGame(at)) => AnalysisBoard::open_listed(at, context),
            (_, Verb::LastStudy) => AnalysisBoard::show(Wanted::LastStudy, context),
            (_, Verb::StudyPickedGame) => AnalysisBoard::show(Wanted::PickedGame, context),
            (Self::Menu(menu), verb) => menu.update(verb, context),
            (Self::GameOver(over), verb) => over.update(verb, context),
            (Self::Learning(learning), verb) => learning.update(verb, context),
            (Self::Analysis(analysis), verb) => analysis.update(verb, context),
            (Self::Puzzles(puzzles), verb) => puzzles.update(verb, context),
        }
    }

    pub(super) fn hear_timer(&mut self, ticket: Ticket) {
        match self {
            Self::GameOver(over) => over.hear_timer(ticket),
            Self::Learning(learning) => learning.back.hear_timer(ticket),
            Self::Menu(_)
            | Self::Lobby(_)
            | Self::Playing(_)
            | Self::Analysis(_)
            | Self::Puzzles(_) => {}
        }
    }

    pub(super) fn stop_clock(&mut self) {
        if let Self::Playing(playing) = self {
            playing.round.stop_clock();
        }
    }

    /// A player is kept from losing by a foul, unless nothing else is free.
    fn foul_to_refuse(&self, cell: Cell) -> Option<Foul> {
        if !self.takes_moves() || self.brush().is_some() {
            return None;
        }
        let game = self.view()?.game();
        let position = match self {
            Self::Playing(playing) if !playing.round.is_turn_here() => return None,
            // After a miss, the next try takes its place.
            Self::Puzzles(puzzles) if puzzles.solver() != Some(game.position().to_move()) => {
                game.after(game.plies() - 1)
            }
            _ => game.position(),
        };
        let foul = position.foul_at(cell)?;
        (position.forbidden_cells() != position.legal_cells()).then_some(foul)
    }

    /// At most one for each lane.
    pub(super) fn wanted_jobs(&self, context: &Context) -> Vec<Job> {
        let settings = &context.settings;
        match self {
            Self::Menu(_) | Self::Lobby(_) => Vec::new(),
            Self::Playing(playing) => Vec::from_iter(playing.wanted_job(settings)),
            Self::GameOver(over) => over.wanted_jobs(settings),
            Self::Learning(learning) => Vec::from_iter(learning.wanted_job()),
            Self::Analysis(analysis) => analysis.wanted_jobs(settings, context.desk.study()),
            Self::Puzzles(puzzles) => puzzles.wanted_jobs(settings),
        }
    }

    /// Takes an answer to a job that it wanted.
    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) -> Transition {
        match (self, answer) {
            (Self::Playing(playing), answer) => return playing.receive(answer, context),
            (Self::Puzzles(puzzles), answer) => puzzles.receive(answer, context),
            (Self::Learning(learning), answer) => learning.receive(answer),
            (Self::GameOver(over), Answer::Advice(advice)) => return over.receive(advice, context),
            (Self::Analysis(analysis), Answer::Advice(advice)) => analysis.view.receive(advice),
            _ => {}
        }
        Transition::Stay
    }

    pub(super) fn follow_setting(&mut self, changed: Field, context: &mut Context) {
        match self {
            Self::Learning(learning) => learning.back.follow_setting(changed, context),
            Self::Menu(_) | Self::Lobby(_) | Self::Analysis(_) | Self::Puzzles(_) => {}
            Self::GameOver(over) => over.follow_setting(changed, &context.settings),
            Self::Playing(Playing { round, .. }) => {
                round.follow_setting(changed, &context.settings);
                if changed.waits_for_next_game() && !round.is_under_way() && !round.is_online() {
                    *self = Self::start(context.new_round(round.next_opponent));
                }
            }
        }
    }
}
