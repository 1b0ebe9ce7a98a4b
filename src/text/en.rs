//! English. Its sentences are all ASCII, so that they show on any terminal.

use std::io::ErrorKind;

use super::*;
use crate::ai::Reason;
use crate::game::{Block, IllegalMove};
use crate::keyword::Keyword;
use crate::settings::{Allowed, Fault, GlyphSet, NAMED_KEYS, PlayAs, Preset, ThemeName};

pub static ENGLISH: Text = Text {
    game_name: |board| match board {
        Board::CLASSIC => "Tic-tac-toe".into(),
        Board::GOMOKU => "Gomoku".into(),
        Board::ULTIMATE => "Ultimate".into(),
        _ => format!("{}x{}, {} in a row", board.cols(), board.rows(), board.k()),
    },
    labelled: |label, value| format!("{label}: {value}"),
    with_aside: |words, aside| format!("{words} ({aside})"),
    rule,
    difficulty,
    menu: MenuText {
        title_art: &[
            include_str!("../../assets/title.txt"),
            include_str!("../../assets/title-small.txt"),
        ],
        tagline: |board, rule| match (board, rule) {
            (Board::CLASSIC, Rule::Normal) => "Three in a row wins.".into(),
            (Board::ULTIMATE, _) => "Ultimate: three boards in a row win.".into(),
            _ => format!("{}x{}: {}", board.cols(), board.rows(), goal(board, rule)),
        },
        label: |item, opponent| match (item, opponent) {
            (MenuItem::Continue, _) => "Continue",
            (MenuItem::Play, _) => "Play",
            (MenuItem::PlayOther, Opponent::Human) => "Two players",
            (MenuItem::PlayOther, Opponent::Computer) => "Against the computer",
            (MenuItem::Settings, _) => "Settings",
            (MenuItem::Statistics, _) => "Statistics",
            (MenuItem::Help, _) => "Help",
            (MenuItem::Quit, _) => "Quit",
        },
        versus: |opponent, level| match opponent {
            Opponent::Computer => format!("vs computer, {}", difficulty(level)),
            Opponent::Human => "two players".into(),
        },
    },
    play: PlayText {
        two_players: "Two players",
        you_play: |mark| format!("You play {mark}"),
        players: "Players",
        you: "You",
        computer: "Computer",
        player: |mark| match mark {
            Mark::X => "Player 1",
            Mark::O => "Player 2",
        },
        moves: "Moves",
        no_moves: "No moves yet",
        your_move: "Your move.",
        to_move: |mark| format!("{mark} to move."),
        thinking: "The computer is thinking",
        reply,
        result: |outcome, seats| match (outcome, seats.human()) {
            (Outcome::Draw, _) => "Draw".into(),
            (Outcome::Won(mark), None) => format!("{mark} wins"),
            (Outcome::Won(mark), Some(human)) if mark == human => "You win".into(),
            (Outcome::Won(_), Some(_)) => "Computer wins".into(),
        },
        certainty: |proven| if proven { "proven" } else { "estimating" },
        drawn_early: "Neither side has a line left to make.",
        made_a_line: |mark| format!("{mark} made a line, and that loses."),
        play_in,
        replaces_kept_game: "A move here replaces your kept game.",
        prompt: "Move: ",
        how_to_type: "A cell (c2), or row and column (2 3)",
        abandon: "Abandon this game and start a new one?",
    },
    coach: CoachText {
        looking: "Looking for a hint",
        hint,
        value: |fate, moves| {
            let (word, letter) = match fate {
                Fate::Win => ("win", "W"),
                Fate::Draw => ("draw", "D"),
                Fate::Loss => ("loss", "L"),
            };
            match moves.filter(|&moves| moves > 0) {
                Some(moves) => {
                    [format!("{word} in {moves}"), format!("{letter}{moves}"), letter.into()]
                }
                None => [word, letter, letter].map(String::from),
            }
        },
        candidate: ["good?", "?", "?"],
        legend: "W win, D draw, L loss, ? estimate",
        reviewing: "Reviewing the game",
        step: |shown, all| match shown {
            0 => "The start of the game.".into(),
            _ => format!("After move {shown} of {all}."),
        },
        mistake,
        threw_away: |had| if had == Fate::Win { "had a win" } else { "had a draw" },
        turning_point: |point| match point {
            TurningPoint::Mistake(found) => mistake(&found),
            TurningPoint::LostAfter { number, played, looks_better } => {
                let advice =
                    looks_better.map(|cell| format!("; {cell} looks better")).unwrap_or_default();
                format!("Move {number}: lost after {played}. No mistake was proven{advice}.")
            }
            TurningPoint::WonFromTheStart(mark) => {
                format!("{mark} had a forced win from the start.")
            }
            TurningPoint::Flawless => "Neither side made a mistake.".into(),
            TurningPoint::NoneFound => "No proven mistake was found.".into(),
        },
    },
    statistics: StatisticsText {
        title: "Statistics",
        loading: "Reading the history",
        no_games: "No finished games yet.",
        unassisted: "Against the computer: ",
        assisted: "With hints, values or undo (*): ",
        two_players: "Two players: ",
        streaks: |wins, unbeaten| {
            let streak = |streak: Streak| format!("{} (best {})", streak.current, streak.best);
            format!("Winning streak {}. Unbeaten streak {}.", streak(wins), streak(unbeaten))
        },
        by_board: "By board and level",
        recent: "Recent games",
        moves: |moves| count(moves, "move"),
        age: |age| match age.as_secs() as usize / 60 {
            0 => "just now".into(),
            minutes @ 1..60 => format!("{minutes} min ago"),
            minutes @ 60..1440 => format!("{} ago", count(minutes / 60, "hour")),
            minutes => format!("{} ago", count(minutes / 1440, "day")),
        },
    },
    score: ScoreText {
        title: "Score",
        against_computer: ["Won", "Lost", "Drawn"],
        two_players: ["X won", "O won", "Drawn"],
        against_computer_line: |s| format!("Won {}, lost {}, drawn {}.", s.won, s.lost, s.drawn),
        two_players_line: |s| format!("X won {}, O won {}, drawn {}.", s.won, s.lost, s.drawn),
    },
    hints: HintText {
        arrow_keys: "Arrows",
        move_cursor: "move",
        place: "place",
        cell: "cell",
        select: "select",
        choose: "choose",
        change: "change",
        scroll: "scroll",
        type_move: "type",
        new_game: "new",
        hint: "hint",
        values: "values",
        undo: "undo",
        redo: "redo",
        step: "step",
        play_on: "play on",
        review: "review",
        page: "page",
        rematch: "rematch",
        yes: "yes",
        cancel: "cancel",
        settings: "settings",
        help: "help",
        menu: "menu",
        back: "back",
        quit: "quit",
    },
    settings: SettingsText {
        title: "Settings",
        preview: "Preview",
        label: setting_label,
        value: setting_value,
        explanation: setting_explanation,
        fixed: |value| format!("{value} (fixed)"),
        why_fixed: "Ultimate has only one size, and only the normal rule.",
        from_next_game: "A change applies from the next game.",
    },
    help: HelpText {
        title: "Help",
        rules: rules_on_screen,
        mouse: "Cells, menu items, settings and key hints all take a click.",
        move_cursor: "Move the cursor",
        place: "Place a mark, choose",
        place_by_digit: "Play that cell (3x3)",
        hint: "Hint, with the reason",
        values: "Show each move's value",
        undo: "Undo",
        redo: "Redo",
        step: "Review: step",
        ends: "Review: start, end",
        play_on: "Review: play on",
        type_move: "Type a move: c2, 2 3",
        new_game: "New game",
        settings: "Settings",
        help: "This help",
        back: "Back, or the menu",
        quit: "Quit",
        suspend: "Suspend",
        repaint: "Repaint",
    },
    plain: PlainText {
        menu_prompt: "Choose a number: ",
        setting_prompt: "A number to change, a number and a value, or Enter to go back: ",
        move_prompt: |mark, is_you| {
            if is_you { format!("Your move ({mark}): ") } else { format!("{mark} to move: ") }
        },
        how_to_move: "Type a row and a column (2 3), or a cell (c2). Type help for more.",
        rules,
        help: "Moves: a row and a column (2 3), or a cell (c2).\n\
               Words: hint, values, undo, redo, board, new, settings, menu, help, quit.",
        computer_played: |cell| format!("The computer played {cell}."),
        undone: "Undone.",
        no_game: "That needs a game under way.",
        candidates: "promising, but unproven",
        not_a_choice: "That is not a number from the list.",
        too_long: "That line is longer than 64 KB.",
        not_utf8: "That line is not UTF-8 text.",
    },
    problems: ProblemText {
        bad_move,
        not_your_turn: "Not played: it is the computer's turn.",
        nothing_to_undo: "There is no move to undo.",
        nothing_to_redo: "There is no move to redo.",
        step_back_first: "Step back to an earlier move first.",
        games_not_saved: |why| format!("Games cannot be saved, but you can play on. {why}"),
        save_set_aside: |path, is_newer| {
            let fault = if is_newer { "is from a newer version" } else { "is damaged" };
            format!("The saved game {fault}, and was set aside as {path}")
        },
        skipped_lines: |lines, first| {
            format!(
                "Skipped {} of the history (damaged, or from a newer version), starting with line {first}.",
                count(lines, "line")
            )
        },
        file: file_error,
        unknown_key: |place, UnknownKey { line, key, nearest }| match nearest {
            Some(nearest) => {
                format!("{place}, line {line}: unknown key '{key}' (nearest: '{nearest}')")
            }
            None => format!("{place}, line {line}: '{key}' is ignored here; move it above [keys]"),
        },
        setting_not_saved: |why| format!("Not saved, so it holds for this run only. {why}"),
        takes,
        more_warnings: "`tictactoe config` lists all warnings.",
        too_small: "Window too small",
        size_needed: |cols, rows| format!("Needs {cols}x{rows}"),
    },
};

fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}

fn difficulty(level: Difficulty) -> &'static str {
    match level {
        Difficulty::Random => "Random",
        Difficulty::Heuristic => "Heuristic",
        Difficulty::Perfect => "Perfect",
    }
}

fn rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Normal => "Normal",
        Rule::Exact => "Exact",
        Rule::Misere => "Misere",
    }
}

fn goal(board: Board, rule: Rule) -> String {
    match rule {
        Rule::Normal => format!("{} in a row wins.", board.k()),
        Rule::Exact => format!("exactly {} in a row wins.", board.k()),
        Rule::Misere => format!("{} in a row loses.", board.k()),
    }
}

fn reply(Choice { cell, reason }: Choice, board: Board) -> String {
    let place = match landmark(cell, board) {
        Some(Landmark::Centre) => "the centre".into(),
        Some(Landmark::Corner) => format!("the corner {cell}"),
        Some(Landmark::Edge) => format!("the edge {cell}"),
        None => cell.to_string(),
    };
    match reason {
        Reason::Win => format!("The computer completed its line at {cell}."),
        Reason::Block => format!("The computer blocked your line at {cell}."),
        Reason::Opening => format!("The computer took {place}."),
        Reason::StopFork => format!("The computer took {place} to stop a fork."),
        Reason::Random => format!("The computer picked {cell} at random."),
        Reason::ForcedWin => format!("The computer played {cell} and sees a forced win."),
        Reason::Draw => format!("The computer played {cell}, sure of at least a draw."),
        Reason::Stall => format!("The computer played {cell} to hold out. You can force a win!"),
        Reason::Estimate => format!("The computer played {cell}, the best that it found."),
    }
}

fn play_in(destination: Destination) -> String {
    const NAMES: [&str; 9] = [
        "top left",
        "top",
        "top right",
        "left",
        "centre",
        "right",
        "bottom left",
        "bottom",
        "bottom right",
    ];
    match destination {
        Destination::AnyOpenBlock => "Play in any open board.".into(),
        Destination::Only(block) => format!(
            "Play in the {} board, {}-{}.",
            NAMES[usize::from(block.0)],
            block.cell(0),
            block.cell(8)
        ),
    }
}

fn hint(cell: Cell, why: Why) -> String {
    let why = match why {
        Why::WinsNow => "wins now".into(),
        Why::Blocks => "blocks the line".into(),
        Why::Forks => "makes two threats at once".into(),
        Why::BlocksInVain => "blocks one line, but the other wins".into(),
        Why::StopsFork { by_threat, proven } => {
            let how = if by_threat { " by making a threat" } else { "" };
            format!("stops a fork{how}{}", if proven { "" } else { ", but is unproven" })
        }
        Why::WinsIn(Some(moves)) => format!("wins in {}", count(moves.into(), "move")),
        Why::WinsIn(None) => "wins by force".into(),
        Why::HoldsDraw => "holds the draw".into(),
        Why::LosesIn(Some(_)) => "holds out longest, but the game is lost".into(),
        Why::LosesIn(None) => "is the best try, but the game is lost".into(),
        Why::Unproven => "is the best found, but unproven".into(),
    };
    format!("Hint: {cell} {why}.")
}

fn mistake(Mistake { number, played, better, had, got }: &Mistake) -> String {
    let harm = if *got == Fate::Loss { "loses" } else { "only draws" };
    let good = if *had == Fate::Win { "wins" } else { "holds the draw" };
    format!("Move {number}: {played} {harm}; {better} {good}.")
}

fn rules_on_screen(board: Board, rule: Rule) -> String {
    let markings = match board {
        Board::ULTIMATE => {
            " You may play in ruled boards; corners show where the cursor would send."
        }
        _ => "",
    };
    rules(board, rule) + markings
}

fn rules(board: Board, rule: Rule) -> String {
    let draw = match board {
        Board::ULTIMATE => {
            return "Three in a row wins a small board, and three small boards in a row win the game. \
                    Your cell sends the other player to the small board in the same place: \
                    this X, top right in its board, sends O to the top right board (*). \
                    If that one is won or full, O may play in any open board. \
                    A full board counts for nobody.".into();
        }
        Board::CLASSIC => "A full board without a line is a draw.",
        _ => "Once nobody can make a line, it is a draw.",
    };
    let goal = goal(board, rule);
    format!(
        "X and O take turns to mark a free cell, and X starts. Across, down or diagonally, {goal} {draw}"
    )
}

fn setting_label(row: Row) -> &'static str {
    match row {
        Row::Field(Field::Difficulty) => "Difficulty",
        Row::Field(Field::Opponent) => "Opponent",
        Row::Field(Field::PlayAs) => "Play as",
        Row::Field(Field::Board) => "Board",
        Row::Columns => "  Columns",
        Row::Rows => "  Rows",
        Row::LineLength => "  In a row",
        Row::Field(Field::Rule) => "Rule",
        Row::Field(Field::ThinkTime) => "Think time",
        Row::Field(Field::MoveDelay) => "Move delay",
        Row::Field(Field::Mouse) => "Mouse",
        Row::Field(Field::Numpad) => "Numpad",
        Row::Field(Field::Language) => "Language",
        Row::Field(Field::Theme) => "Theme",
        Row::Field(Field::Glyphs) => "Glyphs",
    }
}

fn setting_value(row: Row, settings: &Settings) -> String {
    let switch = |on| if on { "On" } else { "Off" };
    match row {
        Row::Field(Field::Difficulty) => difficulty(settings.difficulty),
        Row::Field(Field::Opponent) => match settings.opponent {
            Opponent::Computer => "Computer",
            Opponent::Human => "Human",
        },
        Row::Field(Field::PlayAs) => match settings.play_as {
            PlayAs::X => "X",
            PlayAs::O => "O",
            PlayAs::Alternate => "Alternate",
        },
        Row::Field(Field::Board) => match settings.board {
            Board::CLASSIC => "Classic 3x3x3",
            Board::GOMOKU => "Gomoku 15x15x5",
            Board::ULTIMATE => "Ultimate",
            board => return board.to_string(),
        },
        Row::Columns => return settings.board.cols().to_string(),
        Row::Rows => return settings.board.rows().to_string(),
        Row::LineLength => return settings.board.k().to_string(),
        Row::Field(Field::Rule) => rule(settings.rule),
        Row::Field(Field::ThinkTime) => return format!("{} s", settings.think_time.as_secs_f64()),
        Row::Field(Field::MoveDelay) => return format!("{} s", settings.move_delay.as_secs_f64()),
        Row::Field(Field::Mouse) => switch(settings.mouse),
        Row::Field(Field::Numpad) => switch(settings.numpad),
        Row::Field(Field::Language) => match settings.language {
            Language::Auto => "Auto",
            Language::English => "English",
            Language::Chinese => "Chinese",
        },
        Row::Field(Field::Theme) => match settings.theme {
            ThemeName::Auto => "Auto",
            ThemeName::Dark => "Dark",
            ThemeName::Light => "Light",
            ThemeName::HighContrast => "High contrast",
            ThemeName::ColorBlind => "Colour-blind",
            ThemeName::Mono => "Mono",
        },
        Row::Field(Field::Glyphs) => match settings.glyphs {
            GlyphSet::Auto => "Auto",
            GlyphSet::Unicode => "Unicode",
            GlyphSet::Ascii => "ASCII",
        },
    }
    .into()
}

fn setting_explanation(row: Row, settings: &Settings) -> String {
    match row {
        Row::Field(Field::Difficulty) => match settings.difficulty {
            Difficulty::Random => "Plays any free cell. Good for a first win.",
            Difficulty::Heuristic if settings.board == Board::ULTIMATE => {
                "Takes and blocks small boards, and looks one reply ahead."
            }
            Difficulty::Heuristic if settings.rule == Rule::Misere => {
                "Avoids making a line, but does not look ahead."
            }
            Difficulty::Heuristic => "Wins and blocks, but does not look ahead. A fork beats it.",
            Difficulty::Perfect if settings.board == Board::CLASSIC => {
                "Searches to the end. It never loses, and it sets traps."
            }
            Difficulty::Perfect => {
                "Plays a proven best move when it finds one in time, else its best estimate."
            }
        },
        Row::Field(Field::Opponent) => match settings.opponent {
            Opponent::Computer => "Play starts a game against the computer.",
            Opponent::Human => "Play starts a game for two people at one keyboard.",
        },
        Row::Field(Field::PlayAs) => match settings.play_as {
            PlayAs::X => "You move first.",
            PlayAs::O => "The computer moves first.",
            PlayAs::Alternate => "You start as X, and swap after each finished game.",
        },
        Row::Field(Field::Board) => match Preset::of(settings.board) {
            Some(Preset::Classic) => "Tic-tac-toe as everyone knows it. Best play is a draw.",
            Some(Preset::Wide) => "One more column, and X can force a win. Can you find it?",
            Some(Preset::FiveByFive) => "Four in a row. A draw with best play, but full of traps.",
            Some(Preset::SixBySix) => "Four in a row with room to attack. X can force a win.",
            Some(Preset::SmallGomoku) => "Five in a row on a tight board, for a quick game.",
            Some(Preset::Gomoku) => "Five in a row on the tournament board. Deep and sharp.",
            Some(Preset::Ultimate) => {
                "Nine boards in one: your move picks where the other must play."
            }
            None => "A size of your own. Left and right go back to the presets.",
        },
        Row::Columns => "The board's width, from 3 to 20.",
        Row::Rows => "The board's height, from 3 to 20.",
        Row::LineLength => "How many marks make a line, from 3 to the longer side.",
        Row::Field(Field::Rule) => match settings.rule {
            Rule::Normal => "A line wins, and so does a longer one.",
            Rule::Exact => "Only a line of exactly the right length wins.",
            Rule::Misere => "Whoever makes a line loses.",
        },
        Row::Field(Field::ThinkTime) => "The most time that the perfect player takes for a move.",
        Row::Field(Field::MoveDelay) => "The least time before the computer's mark appears.",
        Row::Field(Field::Mouse) if settings.mouse => "Point and click to play.",
        Row::Field(Field::Mouse) => "The mouse selects text, as usual in your terminal.",
        Row::Field(Field::Numpad) if settings.numpad => "7 is top left, as on a numeric keypad.",
        Row::Field(Field::Numpad) => "1 is top left, as on a phone.",
        Row::Field(Field::Language) if settings.language == Language::Auto => {
            "Follows your system's language: English or Chinese."
        }
        Row::Field(Field::Language) => {
            "The language of the screens. Commands and files stay the same."
        }
        Row::Field(Field::Theme) => match settings.theme {
            ThemeName::Auto => "Your terminal's own colours.",
            ThemeName::Dark => "Soft colours on a dark background.",
            ThemeName::Light => "Deep colours on a white background.",
            ThemeName::HighContrast => "The brightest colours on black, and no greys.",
            ThemeName::ColorBlind => "Orange and blue, never red against green.",
            ThemeName::Mono => "No colours at all.",
        },
        Row::Field(Field::Glyphs) => match settings.glyphs {
            GlyphSet::Auto => "Lines and blocks, where the terminal has them.",
            GlyphSet::Unicode => "Always draws with lines and blocks.",
            GlyphSet::Ascii => "Draws with ASCII alone. Choose it if borders look broken.",
        },
    }
    .into()
}

fn bad_move(error: &MoveError) -> String {
    match error {
        MoveError::NotAMove(text) => {
            format!("'{text}' is not a move. Type a cell (c2), or row and column (2 3).")
        }
        MoveError::Illegal(IllegalMove::Taken(cell)) => {
            format!("{cell} is taken. Choose a free cell.")
        }
        MoveError::Illegal(IllegalMove::OffBoard(board)) => {
            format!("That is off the board, which runs from a1 to {}.", board.last_cell())
        }
        MoveError::Illegal(IllegalMove::SentElsewhere(centre)) => {
            format!("Not there. {}", play_in(Destination::Only(Block::of(*centre))))
        }
        MoveError::Illegal(IllegalMove::Closed(_)) => {
            format!("That board is closed. {}", play_in(Destination::AnyOpenBlock))
        }
        MoveError::Illegal(IllegalMove::GameOver) => "The game is over.".into(),
    }
}

fn takes(field: Field) -> String {
    let values = match field.allowed() {
        Allowed::Words(words) => format!("one of {}", words.join(", ")),
        Allowed::Seconds { least, most } => format!("a number of seconds from {least} to {most}"),
        Allowed::Board => "COLSxROWSxK with sides of 3 to 20 and K from 3 to the longer side, \
             or classic, gomoku or ultimate"
            .into(),
    };
    format!("{} takes {values}", field.word())
}

fn file_error(error: &FileError) -> String {
    let (path, problem) = match error {
        FileError::NoHome => return "There is no home folder.".into(),
        FileError::Io { path, kind: ErrorKind::FileTooLarge, .. } => {
            return format!("{}: the file is too large (1 MB at most)", path.display());
        }
        FileError::Io { path, detail, .. } => return format!("{}: {detail}", path.display()),
        FileError::Invalid(path, problem) => (path.display(), problem),
    };
    let fault = match &problem.fault {
        Fault::Encoding => "the text is neither UTF-8 nor UTF-16".into(),
        Fault::Syntax { detail, field: None } => format!("bad TOML: {detail}"),
        Fault::Syntax { detail, field: Some(field) } => {
            format!("bad TOML: {detail}; {}", takes(*field))
        }
        Fault::Value { field, found } => {
            format!("bad value {found}; {}", takes(*field))
        }
        Fault::KeysNotATable => "keys must be a table that starts with [keys]".into(),
        Fault::KeyName { command, found } => format!(
            "{found} is not a key; {} takes characters, f1 to f12, or {}, each with an optional ctrl- or alt-",
            command.word(),
            NAMED_KEYS.join(", ")
        ),
        Fault::KeyClash { key, commands: [one, other] } => {
            format!(
                "'{}' is bound to both {} and {}; give one of them another key",
                key.name(),
                one.word(),
                other.word()
            )
        }
    };
    format!("{path}, line {}: {fault}", problem.line)
}
