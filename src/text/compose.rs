//! Sentences that are put together the same way in every language.

use super::{CHINESE, ENGLISH, Text, clock_face};
use crate::ai::Value;
use crate::app::{Contest, GameOver, Notice, Round, Seat, Seats, Tally};
use crate::exchange::Cause;
use crate::game::{Board, Fate, Mark, Outcome, Position};
use crate::printable::printable;
use crate::settings::{Environment, FirstRow, Language, Settings, Step};

impl Text {
    pub fn of(language: Language, environment: Environment) -> &'static Self {
        if environment.shows_chinese(language) { &CHINESE } else { &ENGLISH }
    }

    /// The forms of a move's value, and what it means for the player to move.
    pub fn value(
        &self,
        position: &Position,
        Value { outcome, plies }: Value,
    ) -> ([String; 3], Fate) {
        let mover = position.to_move();
        let fate = outcome.fate_of(mover);
        let winner = if fate == Fate::Win { mover } else { !mover };
        ((self.coach.value)(fate, plies.map(|plies| position.own_moves(winner, plies))), fate)
    }

    /// Safe to show, whatever a file or the player put into it.
    pub fn notice(&self, notice: &Notice) -> String {
        let problems = &self.problems;
        printable(&match notice {
            Notice::BadMove(error, first_row) => (problems.bad_move)(error, *first_row),
            Notice::NotYourTurn => problems.not_your_turn.to_owned(),
            Notice::BadCode(error) => (self.online.bad_code)(*error).to_owned(),
            Notice::Copied => self.exchange.copied.to_owned(),
            Notice::FriendIsAway => self.online.is_away.to_owned(),
            Notice::Declined => self.online.was_declined.to_owned(),
            Notice::OfferIsOpen => self.online.offer_is_open.to_owned(),
            Notice::NoHelpOnline => self.online.no_help.to_owned(),
            Notice::OnlineIsFinal => self.online.is_final.to_owned(),
            Notice::PickASide => self.opening.pick_first.to_owned(),
            Notice::OpeningStays => self.opening.stays.to_owned(),
            Notice::BadValue(field) => (problems.takes)(*field),
            Notice::NothingToUndo => problems.nothing_to_undo.to_owned(),
            Notice::NothingToRedo => problems.nothing_to_redo.to_owned(),
            Notice::NoTimeToUndo => problems.no_time_to_undo.to_owned(),
            Notice::TimeIsFinal => problems.time_is_final.to_owned(),
            Notice::StepBackFirst => problems.step_back_first.to_owned(),
            Notice::NothingToLearn => self.learning.nothing.to_owned(),
            Notice::StillReviewing => self.review.still_running.to_owned(),
            Notice::NoAdviceYet => self.opening.no_advice.to_owned(),
            Notice::NoMistake(Step::Back) => self.review.no_earlier_mistake.to_owned(),
            Notice::NoMistake(Step::Forward) => self.review.no_later_mistake.to_owned(),
            Notice::NextLevel(level) => (self.menu.next_level)((self.difficulty)(*level)),
            Notice::NotSaved(error) => (problems.not_saved)(&(problems.file)(error)),
            Notice::StudyStays(error) => (self.study.stays)(&(problems.file)(error)),
            Notice::StudySetAside => self.study.set_aside.to_owned(),
            Notice::StudyFull => self.study.full.to_owned(),
            Notice::TextTooLong(most) => (problems.text_too_long)(*most),
            Notice::CommentDropped => self.study.comment_dropped.to_owned(),
            Notice::Restored => self.study.restored.to_owned(),
            Notice::Reapplied => self.study.reapplied.to_owned(),
            Notice::FileFailed(error) => (problems.file)(error),
            Notice::Opened(variant, remarks) => {
                let remarks =
                    remarks.iter().map(|&remark| format!(" {}", (self.exchange.remark)(remark)));
                (self.exchange.opened)(&self.game_with_rule(*variant)) + &String::from_iter(remarks)
            }
            Notice::BadGame(path, error) => {
                let file =
                    path.as_ref().map_or(String::new(), |path| format!("{}: ", path.display()));
                (self.exchange.not_opened)(&(file + &(self.exchange.problem)(error)))
            }
            Notice::OtherStudy(variant) => (self.study.other_study)(&self.game_with_rule(*variant)),
            Notice::Deleted(cell) => (self.study.deleted)(&self.move_name(*cell)),
            Notice::MadeMainLine => self.study.made_main_line.to_owned(),
            Notice::NoSetUpInUltimate => self.study.not_in_ultimate.to_owned(),
            Notice::NoLineYet => self.study.no_line_yet.to_owned(),
            Notice::BadSetUp(why) => (self.study.bad_set_up)(&(self.exchange.problem)(
                &Cause::Position(why.clone()).into(),
            )),
            Notice::NoSuchPuzzle(kind, moves, lengths) => {
                self.no_such_puzzle(*kind, *moves, lengths)
            }
            Notice::Saved(path) => (self.exchange.saved)(&path.to_string_lossy()),
            Notice::InTheWay(path, obstacle) => (self.exchange.in_the_way)(
                &path.file_name().unwrap_or_default().to_string_lossy(),
                *obstacle,
            ),
            Notice::RuleChanged { rule, hides_moves } => {
                let rule = (self.labelled)(self.study.rule, (self.rule)(*rule));
                if *hides_moves { (self.with_aside)(&rule, self.study.hides_moves) } else { rule }
            }
            Notice::SaveSetAside { path, is_newer } => {
                (problems.save_set_aside)(&path.to_string_lossy(), *is_newer)
            }
            Notice::UnknownKey(key) => (problems.unknown_key)(self.settings.title, key),
            Notice::SettingNotSaved(error) => (problems.setting_not_saved)(&(problems.file)(error)),
        })
    }

    pub fn result(&self, board: Board, outcome: Outcome, seats: Option<Seats>) -> String {
        let Outcome::Won(winner) = outcome else { return self.play.draw.into() };
        match seats {
            Some(seats) if seats.you() == Some(winner) => {
                (self.play.you_win)(seats.name(Seat::First).given())
            }
            Some(seats) if seats.contest() == Contest::AgainstComputer => {
                (self.play.wins)(&self.player(seats, Seat::Second))
            }
            _ => (self.play.wins)(&self.side_and_player(board, winner, seats)),
        }
    }

    /// For large letters, in a longer and a shorter wording.
    pub fn result_in_brief(&self, GameOver { round, outcome, .. }: &GameOver) -> [String; 2] {
        let fate = match (*outcome, round.seats.you()) {
            (Outcome::Won(winner), None) => {
                return (self.play.side_wins)(self.side(round.position().board(), winner));
            }
            (_, you) => outcome.fate_of(you.unwrap_or(Mark::X)),
        };
        let words = self.play.fates[fate as usize];
        [words, words.rsplit(' ').next().unwrap_or(words)].map(String::from)
    }

    /// Once two people have changed marks, and until they move: who begins.
    pub fn who_starts(&self, round: &Round) -> Option<String> {
        let starts = || (self.play.starts)(&self.player(round.seats, Seat::Second));
        round.has_just_swapped().then(starts)
    }

    /// Both clocks in a sentence, in a game that has them.
    pub fn times(&self, round: &Round) -> Option<String> {
        let clock = round.clock.filter(|_| round.swap2_step().is_none())?;
        let time = |mark| {
            let side = self.side(round.position().board(), mark);
            format!("{side} {}", clock_face(clock.left(round.game(), mark)))
        };
        Some((self.plain.times)(Mark::BOTH.map(time)))
    }

    pub fn where_to_play(&self, position: &Position, first_row: FirstRow) -> Option<String> {
        position.destination().map(|destination| (self.play.play_in)(destination, first_row))
    }

    /// One line for each kind of game that was finished.
    pub fn tally_lines(&self, tally: &Tally, settings: &Settings) -> Vec<String> {
        let players = Seat::BOTH.map(|seat| {
            let name = seat.name_in(settings).given();
            name.as_deref().unwrap_or(self.play.players[seat as usize]).to_owned()
        });
        let line = |contest| {
            let score = tally.of(contest).filter(|score| score.games() > 0)?;
            Some(match contest {
                Contest::TwoPlayers => (self.score.two_players_line)(&players, score),
                Contest::Online => (self.online.tally)(&(self.score.against_computer_line)(score)),
                _ => (self.score.against_computer_line)(score),
            })
        };
        [Contest::AgainstComputer, Contest::TwoPlayers, Contest::Online]
            .into_iter()
            .filter_map(line)
            .collect()
    }
}
