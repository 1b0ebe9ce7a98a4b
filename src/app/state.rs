//! All that the player can change, and the way of each verb to the one part that handles it.

use std::time::Duration;

use super::{
    AnalysisBoard, Answer, BoardView, Change, Context, Desk, Effect, Event, Export, Job, Lane,
    Learning, Notice, Obstacle, Overlay, Prompt, Purpose, Screen, Seat, Verb,
};
use crate::settings::Field;

#[derive(Clone, Debug)]
pub struct State {
    pub screen: Screen,
    /// Lies over the screen and takes its input until it is closed.
    pub overlay: Option<Overlay>,
    pub context: Context,
}

/// What a screen or an overlay asks to be shown next.
#[derive(Debug)]
#[must_use]
pub enum Transition {
    Stay,
    /// Replaces everything that is showing.
    Switch {
        screen: Box<Screen>,
        overlay: Option<Overlay>,
    },
    /// Opens this overlay, in place of any other.
    Open(Overlay),
    Close,
    /// Stays, and lets the screen below follow the setting.
    SettingChanged(Field),
}

impl Transition {
    /// Goes to a screen with nothing on top of it.
    pub fn to(screen: Screen) -> Self {
        Self::Switch { screen: Box::new(screen), overlay: None }
    }
}

impl State {
    /// A verb goes to the overlay, unless it is the overlay's answer to the screen.
    pub fn act(&mut self, verb: Verb) {
        if !verb.only_points() && !verb.is_global() {
            self.context.notices.clear();
        }
        if let Some(Overlay::Prompt(prompt)) =
            self.overlay.take_if(|overlay| overlay.is_answered_by(&verb))
        {
            prompt.remember_folder(&mut self.context);
        }
        let transition = self.handle(verb);
        self.follow(transition);
    }

    pub fn receive(&mut self, answer: Answer) {
        let transition = self.screen.receive(answer, &mut self.context);
        if self.screen.view().is_some_and(BoardView::has_complete_review) {
            self.context.notices.withdraw(&Notice::StillReviewing);
        }
        self.follow(transition);
    }

    pub fn hear(&mut self, event: Event) {
        if let Event::Link(news) = event {
            return self.hear_link(news);
        }
        if let (Event::Elapsed(time), Some(table)) = (&event, self.context.table_in_use()) {
            return table.pass_time(*time);
        }
        let is_timing = self.running_clock().is_some();
        let context = &mut self.context;
        match (event, &mut self.screen, &mut self.overlay) {
            (Event::Elapsed(time), Screen::Playing(playing), _) if is_timing => {
                let transition = playing.pass_time(time, context);
                self.follow(transition);
            }
            (Event::Timer(ticket), screen, _) => screen.hear_timer(ticket),
            (Event::Ladder(history), ..) => {
                context.ladder.merge(history);
                context.has_read_history = true;
            }
            (Event::Dailies(dailies), ..) => _ = context.dailies.get_or_insert(dailies),
            (Event::Report(notice), screen, _) => {
                if let (Notice::InTheWay(path, Obstacle::Exists), Screen::Analysis(board)) =
                    (&notice, screen)
                {
                    board.name_to_confirm = Some(path.to_string_lossy().into());
                }
                context.notices.show(notice);
            }
            (Event::Saved(file), screen, _) => {
                context.notices.show(Notice::Saved(file.path.clone()));
                if let Screen::Analysis(_) = screen {
                    context.desk.note_saved(file, &mut context.effects);
                }
            }
            (Event::Study(study), ..) => {
                context.has_read_study = true;
                if let Some(study) = study {
                    context.desk = Desk::new(*study);
                }
                if let Some(wanted) = context.wanted_study.take() {
                    let transition = AnalysisBoard::show(wanted, context);
                    self.follow(transition);
                }
            }
            (Event::Opened(opened), ..) => {
                let transition = AnalysisBoard::open(opened, context);
                self.follow(transition);
            }
            (Event::Files(listing), _, Some(Overlay::Prompt(prompt))) => prompt.list(listing),
            (Event::Statistics(statistics), _, Some(Overlay::Statistics(page))) => {
                page.statistics = Some(statistics);
            }
            (Event::PuzzleSources(sources), Screen::Puzzles(puzzles), _) => {
                let sources = puzzles.sources.get_or_insert(sources);
                context.dailies = Some(sources.progress.dailies(sources.today));
            }
            // Whatever asked for these has been left.
            (
                Event::Elapsed(_)
                | Event::Files(_)
                | Event::Statistics(_)
                | Event::PuzzleSources(_),
                ..,
            ) => {}
            // The app keeps the books on these.
            (Event::Answer(..) | Event::Stored(..) | Event::Link(_), ..) => {}
        }
    }

    pub fn running_clock(&self) -> Option<Duration> {
        let is_paused = self.overlay.as_ref().is_some_and(Overlay::pauses_game);
        match self.screen.played_round() {
            Some(_) if is_paused => None,
            Some(round) => round.running_clock(),
            None => self.context.table.as_ref()?.running_clock(),
        }
    }

    /// At most one for each lane.
    pub fn wanted_jobs(&self) -> Vec<Job> {
        let mut jobs = self.screen.wanted_jobs(&self.context);
        if self.overlay.as_ref().is_some_and(Overlay::pauses_game) {
            jobs.retain(|job| job.lane() == Lane::Background);
        }
        jobs
    }

    /// The line of play on the screen, or else the last game that was finished.
    pub fn export(&self) -> Option<Export> {
        self.screen.export(&self.context).or_else(|| self.context.last_game.as_deref().cloned())
    }

    /// The same, but only a game that has a review.
    pub fn reviewed_game(&self) -> Option<Export> {
        let shown = self.screen.export(&self.context).filter(|export| export.review.is_some());
        shown.or_else(|| self.context.last_game.as_deref().cloned())
    }

    /// Takes the verbs that mean the same everywhere, and passes on the rest.
    fn handle(&mut self, verb: Verb) -> Transition {
        match verb {
            Verb::Acknowledge => {}
            Verb::Refuse(why) => self.context.notices.show(*why),
            Verb::Ask(question) => return Transition::Open(Overlay::Confirm(question)),
            Verb::Quit => self.quit(),
            Verb::Suspend => self.context.effects.push(Effect::Suspend),
            Verb::Repaint => self.context.effects.push(Effect::Repaint),
            Verb::MoveNumbers => self.context.shows_numbers = !self.context.shows_numbers,
            Verb::SetPlainBoard(choice) => {
                self.context.settings.plain_board = choice;
                self.context.effects.store(Change::SaveSetting(Field::PlainBoard));
            }
            Verb::EditName(seat) => {
                let Some(round) = self.screen.round() else { return Transition::Stay };
                return Prompt::open_for_names(seat, round.seats);
            }
            Verb::Rename(seat, name) => self.rename(seat, &name),
            Verb::Export => {
                let Some(export) = self.export() else { return Transition::Stay };
                self.context.effects.push(Effect::Copy(export.for_clipboard()));
                return Transition::Open(Overlay::Export);
            }
            Verb::SaveFile => {
                let Some(export) = self.export() else { return Transition::Stay };
                self.context.effects.push(Effect::SaveSgf(Box::new(export), None));
            }
            Verb::Learn => {
                if let Screen::GameOver(over) = &mut self.screen {
                    return over.learn(&mut self.context);
                }
                let Some(game) = self.reviewed_game() else { return Transition::Stay };
                return Learning::open(game, &self.screen, &mut self.context);
            }
            _ => {
                return match &mut self.overlay {
                    Some(overlay) => overlay.update(verb, &mut self.context),
                    None => self.screen.update(verb, &mut self.context),
                };
            }
        }
        Transition::Stay
    }

    fn rename(&mut self, seat: Seat, name: &str) {
        let field = seat.name_field();
        // Passing through the prompt must not save a name that came from a flag or a saved game.
        let is_unchanged =
            matches!(&self.overlay, Some(Overlay::Prompt(prompt)) if !prompt.is_edited);
        if !is_unchanged {
            self.context.settings.set(field, name);
            self.context.save_setting(field);
            self.screen.follow_setting(field, &mut self.context);
        }
        if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
            self.overlay = prompt.next.take().map(|next| *next);
        }
    }

    /// However the program ends, a comment that is being typed is kept, and so is the time used.
    fn quit(&mut self) {
        self.screen.stop_clock();
        if let Some(table) = self.context.table_in_use() {
            table.prepare_to_quit();
        }
        let Context { desk, effects, .. } = &mut self.context;
        let is_comment = |overlay: &mut Overlay| matches!(overlay, Overlay::Prompt(prompt) if prompt.purpose == Purpose::Comment);
        if let Some(Overlay::Prompt(prompt)) = self.overlay.take_if(is_comment)
            && !prompt.typed().trim().is_empty()
        {
            // It fails only if the study is full, and there is nobody left to tell.
            _ = desk.comment(prompt.typed().trim(), effects);
        }
        desk.end_run(effects);
        effects.push(Effect::Quit);
    }

    pub(super) fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Switch { screen, overlay } => {
                self.screen = *screen;
                self.overlay = overlay;
            }
            Transition::Open(overlay) => self.overlay = Some(overlay),
            Transition::Close => self.overlay = None,
            Transition::SettingChanged(field) => {
                self.screen.follow_setting(field, &mut self.context)
            }
        }
    }
}
