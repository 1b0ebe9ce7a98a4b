//! The key hints under the board.

use crate::app::{App, Overlay, Pace, Round, Screen};
use crate::game::Board;
use crate::settings::{Command, Keymap};
use crate::ui::look::Look;
use crate::ui::widgets::hints;

pub fn key_hints(look: &Look, app: &App, round: &Round) -> Vec<hints::Hint> {
    use Command::*;
    let text = &look.text.hints;
    let mut hints = match (app.overlay(), app.screen()) {
        (Some(Overlay::Prompt(_)), _) => {
            // In the prompt a character is always typed, whatever it is bound to.
            let look = Look { keys: &Keymap::default(), ..*look };
            return vec![look.hint(&[Select], text.place, 9), look.hint(&[Back], text.cancel, 9)];
        }
        (Some(Overlay::ConfirmNewGame), _) => {
            return vec![look.hint(&[Confirm], text.yes, 9), look.hint(&[Back], text.cancel, 9)];
        }
        (_, Screen::GameOver(over)) => {
            let mut hints = vec![
                look.hint(&[Select], text.rematch, 9),
                look.hint(&[Left, Right], text.step, 7),
            ];
            let has_mistakes = round.view.review.iter().any(|review| !review.mistakes.is_empty());
            let priority = if round.position().board().is_tiny() { 1 } else { 7 };
            hints.extend(
                has_mistakes
                    .then(|| look.hint(&[PreviousMistake, NextMistake], text.mistakes, priority)),
            );
            if over.is_at_end() {
                let level =
                    round.seats.level().map(|_| look.hint(&[LevelDown, LevelUp], text.level, 6));
                let undo = (!round.seats.is_watched()).then(|| look.hint(&[Undo], text.undo, 4));
                hints.extend(level.into_iter().chain(undo));
            } else {
                hints.extend([
                    look.hint(
                        &[PlayOn],
                        if round.view.shown_mistake().is_some() {
                            text.retry
                        } else {
                            text.play_on
                        },
                        7,
                    ),
                    look.hint(&[Hint], text.hint, 3),
                    look.hint(&[Values], text.values, 5),
                ]);
            }
            hints
        }
        (_, Screen::Puzzles(puzzles)) => match &puzzles.solving {
            None => Vec::new(),
            Some(solving) if solving.is_over() => vec![
                look.hint(&[Select], text.next, 9),
                look.hint(&[Left, Right], text.step, 7),
                look.hint(&[PlayOn], text.analyse, 6),
                look.hint(&[LevelDown, LevelUp], text.length, 5),
            ],
            Some(solving) => vec![
                look.hint(&[Select], if solving.has_missed() { text.retry } else { text.place }, 9),
                look.hint(&[Hint], text.hint, 7),
                look.hint(&[Values], text.solution, 6),
                look.hint(&[NewGame], text.next, 5),
                look.hint(&[LevelDown, LevelUp], text.length, 3),
            ],
        },
        (_, Screen::Analysis(_)) => vec![
            look.hint(&[Left, Right], text.step, 9),
            look.hint(&[Up, Down], text.best_moves, 6),
            look.hint(&[Select], text.try_move, 7),
            look.hint(&[TypeMove], text.type_move, 2),
            look.hint(&[PreviousMistake, NextMistake], text.mistakes, 2),
            look.hint(&[PlayOn], text.play_on, 5),
            look.hint(&[Hint], text.hint, 1),
            look.hint(&[Values], text.values, 1),
        ],
        _ if round.seats.is_watched() => vec![
            look.hint(
                &[Select],
                if round.pace == Pace::Running { text.pause } else { text.resume },
                9,
            ),
            look.hint(&[Left, Right], text.step, 7),
            look.hint(&[Values], text.values, 5),
            look.hint(&[NewGame], text.new_game, 1),
        ],
        _ => {
            let game = round.game();
            let when = |matters_now| if matters_now { 6 } else { 1 };
            let is_opening = game.plies() < 2;
            vec![
                look.hint(&[Left, Up, Down, Right], text.move_cursor, when(is_opening)),
                look.hint(&[Select], text.place, 7),
                match round.position().board() {
                    Board::CLASSIC => look.hint(&Command::CELLS, text.cell, 1),
                    Board::ULTIMATE => look.hint(&Command::CELLS, text.cell, when(is_opening)),
                    _ => look.hint(&[TypeMove], text.type_move, 5),
                },
                look.hint(&[Hint], text.hint, 6),
                look.hint(&[Values], text.values, when(round.view.coaching.shows_values).max(5)),
                look.hint(&[Undo], text.undo, when(!is_opening)),
                look.hint(&[Redo], text.redo, when(!game.is_at_end())),
                look.hint(&[NewGame], text.new_game, 1),
            ]
        }
    };
    hints.extend([
        look.hint(&[MoveNumbers], text.numbers, if round.game().plies() > 9 { 3 } else { 0 }),
        look.hint(
            &[Export],
            text.export,
            if matches!(app.screen(), Screen::Analysis(_)) { 3 } else { 0 },
        ),
        look.hint(&[Settings], text.settings, 2),
        look.hint(&[Help], text.help, 8),
        match round.game().fork() {
            Some(_) => look.hint(&[Back], text.to_the_game, 8),
            None => look.hint(&[Back], text.menu, 4),
        },
        look.hint(&[Quit], text.quit, 3),
    ]);
    hints
}
