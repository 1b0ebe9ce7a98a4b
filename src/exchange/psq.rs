//! The files of Piskvork and the Gomocup tournaments.
//!
//! A header gives the size, and a line `x,y,milliseconds` each move. A trailer may follow: two
//! names, and an error code such as `0` or `-1`. The names are Black's and White's, or the reverse
//! if the header ends in `1`. Gomocup adds a digit with the league, as in `2,Standard1`. The digit
//! counts sides from the end of the opening, which the file does not mark, so it tells no result.

use itertools::Itertools;

use super::replay::Replay;
use super::{Cause, ImportOptions, Imported, Notes, ReadError, Remark, Unfit};
use super::{as_pictured, board_of_size, numbered_lines, sgf, short_text};
use crate::game::{Board, ByMark, Cell, Game, Mark, Outcome, Position, Rule};
use crate::printable::excerpt;

const HEADER: &str = "Piskvorky";
const NO_ERROR_CODE: &str = "-1";
/// Piskvork starts as an engine any name that does not begin so.
const PERSON: &str = "homo-";
/// What Piskvork calls people, after that prefix.
const SEATS: [&str; 2] = ["1", "2"];
/// In bytes. Piskvork takes what does not fit its buffer of 256 for the next name.
const LONGEST_NAME_LINE: usize = 254;

pub fn has_header(text: &str) -> bool {
    text.trim_start().get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

pub fn read(text: &str, options: ImportOptions) -> Result<Imported, ReadError> {
    let (text, cut_off) = without_torn_move(text);
    let mut lines = numbered_lines(text);
    let (header, number) = lines.next().ok_or(Cause::Empty)?;
    let board = board(header).map_err(|cause| cause.on_line(number))?;
    let board = options.forced_board.unwrap_or(board);
    let after_moves = lines.clone().skip_while(|(line, _)| coordinates(line).is_some());
    let mut trailer = Trailer::read(after_moves);
    if second_seat_began(header) {
        trailer.players.0.reverse();
    }

    let opening = opening_stones(lines.clone().map(|(line, _)| line));

    let rule = options.forced_rule.or(trailer.rule);
    let start = Position::new(board, rule.unwrap_or_default());
    let mut replay = Replay::new(start).assuming_rule(rule.is_none());
    let mut moves = lines.map_while(|(line, number)| Some((coordinates(line)?, number))).peekable();
    let mut forfeit = None;
    while let Some(((x, y), number)) = moves.next() {
        if y.is_empty() {
            return Err(Cause::CutOff.on_line(number));
        }
        match replay.read_and_play(|_| cell(x, y, board)) {
            Ok(()) => {}
            Err(_) if moves.peek().is_none() && options.forced_board.is_none() => {
                forfeit = Some(Remark::IllegalLastMove(number))
            }
            Err(error) => return Err(error.on_line(number)),
        }
    }
    let remarks = trailer.remarks.into_iter().chain(forfeit).chain(cut_off);
    let imported = replay.finish().with_opening(opening).with_remarks(remarks);
    let winner = !imported.game.position().to_move();
    let result = forfeit.map(|_| sgf::result(Outcome::Won(winner)) + "F");
    Ok(imported.with_notes(&Notes { players: trailer.players, result, ..Notes::default() }))
}

/// Leaves out a last line that is only the start of a move: `12,1` may have been `12,13,480`.
fn without_torn_move(text: &str) -> (&str, Option<Remark>) {
    let mut lines = numbered_lines(text).tail(2);
    let Some(((previous, _), (last, number))) = lines.next_tuple() else { return (text, None) };
    let follows_moves = coordinates(previous).is_some() || has_header(previous);
    let is_torn = match last.split_once(',') {
        _ if !follows_moves || last.contains(|c: char| c != ',' && !c.is_ascii_digit()) => false,
        None | Some((_, "")) => true,
        Some((_, rest)) => {
            let lacks_time = !rest.contains(',') && previous.split(',').count() == 3;
            lacks_time && text.ends_with(last)
        }
    };
    match text.trim_end().strip_suffix(last) {
        Some(whole_lines) if is_torn => (whole_lines, Some(Remark::CutOff(number))),
        _ => (text, None),
    }
}

/// A tournament's opening takes no time. Where no move took any, the file kept no times.
fn opening_stones<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let mut moves = lines.take_while(|line| coordinates(line).is_some());
    let took_time = |line: &str| line.split(',').nth(2).is_some_and(|time| time.trim() != "0");
    moves.position(took_time).unwrap_or(0)
}

/// What follows the moves.
#[derive(Default)]
struct Trailer {
    players: ByMark<String>,
    rule: Option<Rule>,
    remarks: Vec<Remark>,
}

impl Trailer {
    fn read<'a>(lines: impl Iterator<Item = (&'a str, usize)> + Clone) -> Self {
        let mut trailer = Self::default();
        if let Some((_, first)) = lines.clone().next()
            && lines.clone().any(|(line, _)| coordinates(line).is_some())
        {
            trailer.remarks.push(Remark::StoppedAt(first));
        } else if let Some(names) = name_lines(lines.clone().map(|(line, _)| line)) {
            trailer.players = ByMark(names.map(name));
        }
        if let Some(league) = lines.filter_map(|(line, _)| league(line)).next() {
            let (rule, remark) = rule_of(league);
            trailer.rule = Some(rule);
            trailer.remarks.extend(remark);
        }
        trailer
    }
}

fn second_seat_began(header: &str) -> bool {
    header.rsplit_once(',').is_some_and(|(_, last)| last.trim() == "1")
}

/// The first two lines of a trailer, if an error code or the end of the file follows them.
fn name_lines<'a>(mut trailer: impl Iterator<Item = &'a str>) -> Option<[&'a str; 2]> {
    let names = [trailer.next()?, trailer.next()?];
    let are_names = names.iter().all(|&line| line != NO_ERROR_CODE && league(line).is_none());
    let are_closed = trailer.next().is_none_or(|code| code.parse::<i32>().is_ok());
    (are_names && are_closed).then_some(names)
}

fn name(line: &str) -> String {
    let name =
        match line.split_at_checked(PERSON.len()) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case(PERSON) => {
                if SEATS.contains(&rest) { "" } else { rest }
            }
            _ => line,
        };
    short_text(name.chars())
}

fn league(line: &str) -> Option<&str> {
    let (digit, league) = line.split_once(',')?;
    let is_league = digit.trim().parse::<i8>().is_ok() && coordinates(line).is_none();
    is_league.then_some(league.trim())
}

fn rule_of(league: &str) -> (Rule, Option<Remark>) {
    let league = league.to_ascii_lowercase();
    if league.starts_with("standard") {
        (Rule::Exact, None)
    } else if league.starts_with("freestyle") || league.starts_with("fastgame") {
        (Rule::Normal, None)
    } else if league.starts_with("renju") {
        (Rule::Renju, None)
    } else {
        (Rule::Normal, Some(Remark::UnknownRule))
    }
}

/// `None` for a line that is no move. In one that is cut off, the second is empty.
fn coordinates(line: &str) -> Option<(&str, &str)> {
    // An engine that fails may answer with negative numbers.
    let is_number =
        |text: &str| text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    let (x, y) = line.split(',').map(str::trim).next_tuple()?;
    (!x.is_empty() && is_number(x) && is_number(y)).then_some((x, y))
}

fn board(header: &str) -> Result<Board, Cause> {
    let (size, _) = header[HEADER.len()..].split_once(',').ok_or(Cause::CutOff)?;
    let board =
        size.split_once(['x', 'X']).and_then(|(cols, rows)| board_of_size(cols, rows, None));
    board.ok_or_else(|| Cause::Size(excerpt(size.trim())))
}

fn cell(x: &str, y: &str, board: Board) -> Result<Cell, Cause> {
    let from_one = |text: &str| text.parse::<u8>().ok()?.checked_sub(1);
    let cell = from_one(x).zip(from_one(y)).map(|(col, row)| Cell::new(col, row));
    cell.filter(|&cell| board.contains(cell))
        .map(|cell| as_pictured(cell, board))
        .ok_or_else(|| Cause::OffBoard(excerpt(&format!("{x},{y}")), board))
}

pub fn write(game: &Game, notes: &Notes) -> Result<String, Unfit> {
    let board = game.position().board();
    if board.k() != 5 {
        return Err(Unfit::Board);
    }
    let league = match game.position().rule() {
        Rule::Normal => None,
        Rule::Exact => Some("Standard"),
        Rule::Renju => Some("Renju"),
        Rule::Misere => return Err(Unfit::Rule),
    };
    // `0:0` seats two people. Other numbers would have Piskvork start engines.
    let mut lines = vec![format!("{HEADER} {}x{}, 0:0, 0", board.cols(), board.rows())];
    let points = game.moves().map(|cell| as_pictured(cell, board));
    lines.extend(points.map(|point| format!("{},{},0", point.col() + 1, point.row() + 1)));
    // Even without names, since Piskvork would take the league for one.
    lines.extend(notes.players.0.iter().zip(SEATS).map(|(name, seat)| person_line(name, seat)));
    lines.push(NO_ERROR_CODE.into());
    let winner = match game.outcome() {
        Some(Outcome::Won(Mark::X)) => 1,
        Some(Outcome::Won(Mark::O)) => 2,
        Some(Outcome::Draw) | None => 0,
    };
    lines.extend(league.map(|league| format!("{winner},{league}")));
    Ok(lines.join("\n"))
}

fn person_line(name: &str, seat: &str) -> String {
    let name = short_text(name.chars());
    let mut line = if name.is_empty() {
        format!("{PERSON}{seat}")
    } else if SEATS.contains(&name.as_str()) {
        // The space tells a player who is really called `1` from one who has no name.
        format!("{PERSON} {name}")
    } else {
        format!("{PERSON}{name}")
    };
    while line.len() > LONGEST_NAME_LINE {
        line.pop();
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(text: &str) -> Imported {
        read(text, ImportOptions::usually(Board::CLASSIC, Rule::Normal)).unwrap()
    }

    fn export(rule: Rule, names: [&str; 2]) -> String {
        let start = Position::new(Board::new(15, 15, 5).unwrap(), rule);
        let game = Game::from_moves(start, [Cell::new(7, 7)]).unwrap();
        let notes = Notes { players: ByMark(names.map(String::from)), ..Notes::default() };
        write(&game, &notes).unwrap()
    }

    #[test]
    fn names_are_read_before_any_error_code_and_the_header_says_who_began() {
        for (first_seat, trailer, names, rule) in [
            (0, "a.exe\nb.exe\n0", ["a.exe", "b.exe"], Rule::Normal),
            (1, "a.exe\nb.exe\n15", ["b.exe", "a.exe"], Rule::Normal),
            (0, "a.zip\nb.zip\n0\n2,Renju", ["a.zip", "b.zip"], Rule::Renju),
            (1, "homo-1\nb.exe\n0", ["b.exe", ""], Rule::Normal),
            (0, "HOMO-Li\nhomo-2", ["Li", ""], Rule::Normal),
            (0, "李小明\n7\n-1\n0,Standard", ["李小明", "7"], Rule::Exact),
            (0, "-1\n1,Renju", ["", ""], Rule::Renju),
            (0, "0\n1,Renju", ["", ""], Rule::Renju),
            (0, "a.exe\n-1", ["", ""], Rule::Normal),
            (0, "three\nlines of\nprose", ["", ""], Rule::Normal),
        ] {
            let opened = open(&format!("Piskvorky 15x15, 7:7, {first_seat}\n8,8,5\n{trailer}\n"));
            assert_eq!(opened.tree.notes().players.0, names, "{trailer}");
            assert_eq!(opened.game.position().rule(), rule, "{trailer}");
            assert_eq!(opened.remarks, [], "{trailer}");
        }
    }

    #[test]
    fn an_export_seats_two_people_and_reads_back_with_its_names_and_rule() {
        for rule in [Rule::Normal, Rule::Exact, Rule::Renju] {
            for names in [
                ["", ""],
                ["pbrain-a.exe", "李小明"],
                ["", "Li"],
                ["1", "2"],
                ["-1", "3,4"],
                ["1,Renju", "homo-1"],
            ] {
                let text = export(rule, names);
                assert!(text.starts_with("Piskvorky 15x15, 0:0, 0\n8,8,0\n"), "{text}");
                let people = text.lines().skip(2).take_while(|line| line.starts_with("homo-"));
                assert_eq!(people.count(), 2, "{text}");
                let opened = open(&text);
                assert_eq!(opened.tree.notes().players.0, names, "{text}");
                assert_eq!(opened.game.position().rule(), rule, "{text}");
            }
        }
    }

    #[test]
    fn no_name_spills_into_a_line_that_piskvork_would_start() {
        let text = export(Rule::Normal, [&"棋".repeat(100), "Li\nengine.exe"]);
        let trailer: Vec<_> = text.lines().skip(2).collect();
        assert_eq!(trailer, [&format!("homo-{}", "棋".repeat(83)), "homo-Li engine.exe", "-1"]);
    }
}
