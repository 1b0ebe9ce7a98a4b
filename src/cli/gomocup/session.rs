//! One conversation with a Gomocup manager. A refused command changes nothing.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::clock::Clock;
use crate::ai::{self, Difficulty};
use crate::game::{Board, Cell, Position, Rule, fold};
use crate::line_reader::BadLine;
use crate::printable::excerpt;

const K: u8 = 5;
/// The bit of `INFO rule` that asks for exactly five.
const EXACT_RULE: u64 = 1;

pub enum Reply {
    Nothing,
    Say(String),
    /// For standard error, since the protocol forbids an answer.
    Warn(String),
    End,
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Engine,
    Opponent,
}

/// The protocol speaks of owners, not of X and O, and can take back any stone.
type Stones = BTreeMap<Cell, Owner>;

#[derive(Default)]
pub struct Session {
    board: Option<Board>,
    rule: Rule,
    stones: Stones,
    /// Between `BOARD` and `DONE`: the stones so far, or the first fault among them.
    incoming: Option<Result<Stones, String>>,
    clock: Clock,
}

impl Session {
    pub fn handle(&mut self, line: Result<String, BadLine>) -> Reply {
        let line = line.map(|line| fold(&line)).map_err(|bad| bad.to_string());
        let reply = match (line.as_deref(), self.incoming.take()) {
            (Ok("end"), _) => Ok(Reply::End),
            (Ok(""), incoming) => {
                self.incoming = incoming;
                Ok(Reply::Nothing)
            }
            (Ok("done"), Some(stones)) => stones.and_then(|stones| self.answer(stones)),
            (_, Some(stones)) => {
                self.incoming =
                    Some(stones.and_then(|stones| self.with_listed_stone(stones, &line?)));
                Ok(Reply::Nothing)
            }
            (Ok(line), None) => self.command(line),
            (Err(why), None) => Err(why.clone()),
        };
        reply.unwrap_or_else(|why| Reply::Say(format!("ERROR {why}")))
    }

    fn command(&mut self, line: &str) -> Result<Reply, String> {
        let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match name {
            "start" => {
                let [size] = numbers(argument, "START takes one size, such as START 15")?;
                self.start(size, size)
            }
            "rectstart" => {
                let [cols, rows] = numbers(argument, "RECTSTART takes width,height")?;
                self.start(cols, rows)
            }
            "restart" => {
                self.board().and_then(|board| self.start(board.cols().into(), board.rows().into()))
            }
            "begin" if !self.stones.is_empty() => Err("BEGIN needs an empty board".into()),
            "begin" => self.answer(Stones::new()),
            "turn" => {
                let cell = self.cell(numbers(argument, "TURN takes x,y")?)?;
                self.answer(with_stone(self.stones.clone(), cell, Owner::Opponent)?)
            }
            "board" => {
                self.incoming = Some(Ok(Stones::new()));
                Ok(Reply::Nothing)
            }
            "takeback" => {
                let cell = self.cell(numbers(argument, "TAKEBACK takes x,y")?)?;
                self.stones.remove(&cell).ok_or(format!("{} is empty", coordinates(cell)))?;
                Ok(Reply::Say("OK".into()))
            }
            "info" => Ok(self.info(argument.trim())),
            "about" => Ok(Reply::Say(format!(
                "name=\"inarow\", version=\"{}\"",
                env!("CARGO_PKG_VERSION")
            ))),
            _ => Ok(Reply::Say(format!("UNKNOWN '{}' is not a Gomocup command", excerpt(name)))),
        }
    }

    fn start(&mut self, cols: u64, rows: u64) -> Result<Reply, String> {
        let side = |length| u8::try_from(length).unwrap_or(u8::MAX);
        let limits = |_| {
            format!("cannot play on {cols}x{rows}: sides must be 3 to 20, and one at least {K}")
        };
        self.board = Some(Board::new(side(cols), side(rows), K).map_err(limits)?);
        self.stones.clear();
        self.clock.left = None;
        Ok(Reply::Say("OK".into()))
    }

    fn info(&mut self, argument: &str) -> Reply {
        let (key, value) = argument.split_once(char::is_whitespace).unwrap_or((argument, ""));
        let apply: fn(&mut Self, u64) = match key {
            "timeout_turn" => |session, ms| session.clock.turn = Duration::from_millis(ms),
            "timeout_match" => {
                |session, ms| session.clock.whole_match = Some(Duration::from_millis(ms))
            }
            "time_left" => |session, ms| session.clock.left = Some(Duration::from_millis(ms)),
            "max_memory" => |session, bytes| session.clock.memory = bytes.try_into().unwrap_or(0),
            "rule" => |session, bits| {
                session.rule = if bits & EXACT_RULE == 0 { Rule::Normal } else { Rule::Exact }
            },
            _ => return Reply::Nothing,
        };
        // Some managers count the time left below zero.
        let Ok(number) = value.trim().parse::<i64>() else {
            return Reply::Warn(format!(
                "INFO {key} takes a whole number, not '{}'",
                excerpt(value)
            ));
        };
        apply(self, number.try_into().unwrap_or(0));
        Reply::Nothing
    }

    /// Takes these stones as the board, and moves.
    fn answer(&mut self, mut stones: Stones) -> Result<Reply, String> {
        let started = Instant::now();
        let position = self.position(&stones)?;
        let choice =
            ai::choose(&position, Difficulty::Perfect, rand::random(), &self.clock.limit());
        let cell = choice.ok_or("the game is over")?.cell;
        self.clock.note_used(started.elapsed());
        stones.insert(cell, Owner::Engine);
        self.stones = stones;
        Ok(Reply::Say(coordinates(cell)))
    }

    fn position(&self, stones: &Stones) -> Result<Position, String> {
        let board = self.board()?;
        let own = stones.values().filter(|&&owner| owner == Owner::Engine).count();
        let (mine, theirs) = match (stones.len() - own).checked_sub(own) {
            Some(0) => ('X', 'O'),
            Some(1) => ('O', 'X'),
            _ => return Err(format!("it cannot be my turn with {own} of {} stones", stones.len())),
        };
        let symbol = |cell| {
            stones
                .get(&cell)
                .map_or('.', |&owner| if owner == Owner::Engine { mine } else { theirs })
        };
        let row =
            |row| (0..board.cols()).map(|col| symbol(Cell::new(col, row))).collect::<String>();
        let diagram = (0..board.rows()).map(row).collect::<Vec<_>>().join("/");
        Position::parse(&diagram, Some(board), self.rule).map_err(|error| error.to_string())
    }

    fn with_listed_stone(&self, stones: Stones, line: &str) -> Result<Stones, String> {
        const FORM: &str = "each line between BOARD and DONE is x,y,who with who 1 or 2";
        let (cell, owner) = match numbers(line, FORM)? {
            [x, y, 1] => ([x, y], Owner::Engine),
            [x, y, 2] => ([x, y], Owner::Opponent),
            _ => return Err(FORM.into()),
        };
        with_stone(stones, self.cell(cell)?, owner)
    }

    fn board(&self) -> Result<Board, String> {
        self.board.ok_or("there is no board yet: send START first".into())
    }

    fn cell(&self, [x, y]: [u64; 2]) -> Result<Cell, String> {
        let board = self.board()?;
        let cell = u8::try_from(x).ok().zip(u8::try_from(y).ok()).map(|(x, y)| Cell::new(x, y));
        cell.filter(|&cell| board.contains(cell)).ok_or_else(|| {
            format!(
                "{x},{y} is off the board, which runs from 0,0 to {}",
                coordinates(board.last_cell())
            )
        })
    }
}

fn with_stone(mut stones: Stones, cell: Cell, owner: Owner) -> Result<Stones, String> {
    match stones.insert(cell, owner) {
        None => Ok(stones),
        Some(_) => Err(format!("{} is already taken", coordinates(cell))),
    }
}

fn coordinates(cell: Cell) -> String {
    format!("{},{}", cell.col(), cell.row())
}

/// Exactly `N` whole numbers between commas.
fn numbers<const N: usize>(text: &str, form: &str) -> Result<[u64; N], String> {
    let all: Option<Vec<u64>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    all.and_then(|all| all.try_into().ok())
        .ok_or_else(|| format!("{form}; got '{}'", excerpt(text)))
}
