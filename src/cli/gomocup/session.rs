//! One conversation with a Gomocup manager. A refused command changes nothing.

mod swap2;

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::Dialect;
use super::clock::Clock;
use crate::ai::{self, Difficulty, Tables};
use crate::game::{Board, Cell, Mark, Position, Rule, fold};
use crate::line_reader::BadLine;
use crate::printable::excerpt;

const K: u8 = 5;

pub enum Reply {
    Nothing,
    Say(String),
    End,
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Engine,
    Opponent,
}

/// The protocol speaks of owners, not of X and O, and can take back any stone.
type Stones = BTreeMap<Cell, Owner>;

/// The lines between a command such as `BOARD` and `DONE`: the stones so far, or the one answer
/// that refuses them all.
type Listing = Result<Stones, String>;

pub struct Session {
    board: Option<Board>,
    dialect: Dialect,
    /// As the manager sent it, since a later `START` may change what it means.
    rule: String,
    stones: Stones,
    listing: Option<Listing>,
    /// Whether `SWAP2BOARD` began that listing, and not `BOARD`.
    lists_swap2: bool,
    clock: Clock,
    /// Kept from move to move, for its tables.
    tables: Tables,
    /// Cuts short the search that the current line asks for.
    stop: Arc<AtomicBool>,
    /// A manager does not read after `INFO`, so what is wrong with one waits for the next answer.
    complaints: Vec<String>,
}

impl Session {
    pub fn new() -> Self {
        Self {
            board: None,
            dialect: Dialect::Gomocup,
            rule: "0".into(),
            stones: Stones::new(),
            listing: None,
            lists_swap2: false,
            clock: Clock::default(),
            tables: Tables::default(),
            stop: Arc::default(),
            complaints: Vec::new(),
        }
    }

    /// If the line asks for a move, setting `stop` gets the best one so far.
    pub fn handle(&mut self, line: Result<String, BadLine>, stop: Arc<AtomicBool>) -> Reply {
        self.stop = stop;
        match self.reply(line) {
            Reply::Say(answer) => {
                let mut lines = std::mem::take(&mut self.complaints);
                lines.push(answer);
                Reply::Say(lines.join("\n"))
            }
            silent => silent,
        }
    }

    fn reply(&mut self, line: Result<String, BadLine>) -> Reply {
        let line = match line {
            // Managers send paths in the system's own code page.
            Ok(line) | Err(BadLine::NotUtf8(line)) => fold(&line),
            Err(BadLine::TooLong(start)) if first_word(&fold(&start)).0 == "info" => {
                return Reply::Nothing;
            }
            Err(too_long) => return self.refuse(&too_long.to_string()),
        };
        let (name, argument) = first_word(&line);
        let reply = match name {
            "" | "yxstop" => Ok(Reply::Nothing),
            "end" => Ok(Reply::End),
            "info" => {
                self.info(argument);
                Ok(Reply::Nothing)
            }
            _ => match self.listing.take() {
                None => self.command(name, argument),
                Some(Ok(stones)) if name == "done" && self.lists_swap2 => self.answer_swap2(stones),
                Some(Ok(stones)) if name == "done" => self.answer(stones),
                Some(Err(refusal)) if name == "done" => Ok(Reply::Say(refusal)),
                Some(listing) => {
                    let add =
                        |stones| self.with_listed_stone(stones, &line).map_err(|why| error(&why));
                    self.listing = Some(listing.and_then(add));
                    Ok(Reply::Nothing)
                }
            },
        };
        reply.unwrap_or_else(|why| self.refuse(&why))
    }

    /// Inside a listing, the manager reads no answer before its `DONE`, so the first refusal waits.
    fn refuse(&mut self, why: &str) -> Reply {
        match &mut self.listing {
            None => return Reply::Say(error(why)),
            Some(listing @ Ok(_)) => *listing = Err(error(why)),
            Some(Err(_)) => {}
        }
        Reply::Nothing
    }

    fn command(&mut self, name: &str, argument: &str) -> Result<Reply, String> {
        let unknown = || format!("UNKNOWN '{}' is not a command that I know", excerpt(name));
        match name {
            "start" => {
                const FORM: &str = "START takes a size, such as START 15";
                let sides = argument.split_whitespace().join(",");
                if let Ok([width, height]) = numbers(&sides, FORM) {
                    // Yixin-Board gives each point's row first, so its rows are our columns.
                    return self.start(height, width, Dialect::YixinBoard);
                }
                let [size] = numbers(&sides, FORM)?;
                self.start(size, size, Dialect::Gomocup)
            }
            "rectstart" => {
                let [cols, rows] = numbers(argument, "RECTSTART takes width,height")?;
                self.start(cols, rows, Dialect::Gomocup)
            }
            "restart" => {
                let board = self.board()?;
                self.start(board.cols().into(), board.rows().into(), self.dialect)
            }
            "begin" if !self.stones.is_empty() => Err("BEGIN needs an empty board".into()),
            "begin" => self.answer(Stones::new()),
            "turn" => {
                let cell = self.cell(numbers(argument, "TURN takes x,y")?)?;
                self.answer(with_stone(self.stones.clone(), cell, Owner::Opponent)?)
            }
            "board" | "swap2board" => {
                self.lists_swap2 = name == "swap2board";
                self.listing = Some(Ok(Stones::new()));
                Ok(Reply::Nothing)
            }
            "takeback" => {
                let cell = self.cell(numbers(argument, "TAKEBACK takes x,y")?)?;
                self.stones.remove(&cell).ok_or(format!("{} is empty", coordinates(cell)))?;
                Ok(Reply::Say("OK".into()))
            }
            "yxboard" | "yxblock" => {
                self.listing = Some(Err(unknown()));
                Ok(Reply::Nothing)
            }
            "about" => Ok(Reply::Say(format!(
                "name=\"inarow\", version=\"{}\"",
                env!("CARGO_PKG_VERSION")
            ))),
            _ => Ok(Reply::Say(unknown())),
        }
    }

    fn start(&mut self, cols: u64, rows: u64, dialect: Dialect) -> Result<Reply, String> {
        let side = |length| u8::try_from(length).unwrap_or(u8::MAX);
        let limits = |_| {
            format!("cannot play on {cols}x{rows}: sides must be 3 to 20, and one at least {K}")
        };
        self.board = Some(Board::new(side(cols), side(rows), K).map_err(limits)?);
        self.dialect = dialect;
        self.stones.clear();
        self.clock.start_match();
        Ok(Reply::Say("OK".into()))
    }

    fn info(&mut self, argument: &str) {
        let (key, value) = first_word(argument);
        let apply: fn(&mut Clock, u64) = match key {
            "timeout_turn" => |clock, ms| clock.turn = Duration::from_millis(ms),
            "timeout_match" => |clock, ms| clock.whole_match = Some(Duration::from_millis(ms)),
            "time_left" => |clock, ms| clock.set_left(Duration::from_millis(ms)),
            "max_memory" => |clock, bytes| clock.memory = bytes.try_into().unwrap_or(0),
            "thread_num" => |clock, count| clock.threads = NonZero::new(count as usize),
            "max_node" => |clock, count| clock.max_node = NonZero::new(count),
            "max_depth" => |clock, plies| clock.max_depth = NonZero::new(plies),
            "rule" => {
                self.rule = value.into();
                return;
            }
            _ => return,
        };
        // Some managers count the time left below zero, and Yixin-Board sends -1 for no limit.
        let Ok(number) = value.parse::<i64>() else {
            // Not on standard error, which Piskvork reads as answers.
            let value = excerpt(value);
            self.complaints.push(format!("MESSAGE INFO {key} takes a whole number, not '{value}'"));
            return;
        };
        apply(&mut self.clock, number.try_into().unwrap_or(0));
    }

    /// Takes these stones as the board, and moves.
    fn answer(&mut self, mut stones: Stones) -> Result<Reply, String> {
        let started = Instant::now();
        let position = self.position(&stones)?;
        let limit = self.clock.limit(self.dialect).with_cancel(self.stop.clone());
        let choice = ai::choose_with(
            &mut self.tables,
            &position,
            Difficulty::Perfect,
            rand::random(),
            &limit,
        );
        let cell = choice.ok_or("the game is over")?.cell;
        self.clock.note_used(started.elapsed());
        stones.insert(cell, Owner::Engine);
        self.stones = stones;
        Ok(Reply::Say(coordinates(cell)))
    }

    fn position(&self, stones: &Stones) -> Result<Position, String> {
        let board = self.board()?;
        let own = stones.values().filter(|&&owner| owner == Owner::Engine).count();
        // The protocol names no colours. Whoever has fewer stones is taken to have moved second.
        let mine = if 2 * own < stones.len() { Mark::O } else { Mark::X };
        let mark = |owner| if owner == Owner::Engine { mine } else { !mine };
        let marks = stones.iter().map(|(&cell, &owner)| (cell, mark(owner)));
        Position::set_up(board, rule(&self.rule, self.dialect)?, marks, Some(mine))
            .map_err(|error| error.to_string())
    }

    fn with_listed_stone(&self, stones: Stones, line: &str) -> Result<Stones, String> {
        const FORM: &str = "each line between BOARD and DONE is x,y,who with who 1 or 2";
        if self.lists_swap2 {
            return self.with_swap2_stone(stones, line);
        }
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

/// Whether this line must be heard during a search, where all others wait their turn.
pub fn stops_thinking(line: &str) -> bool {
    matches!(first_word(&fold(line)).0, "end" | "yxstop")
}

/// The protocol's rule is a sum of flags.
fn rule(value: &str, dialect: Dialect) -> Result<Rule, String> {
    const OTHERS: [(u64, &str); 2] = [(8, "Caro"), (2, "a continuous game")];
    let name = match value.parse::<u64>() {
        Ok(0) => return Ok(Rule::Normal),
        Ok(1) => return Ok(Rule::Exact),
        Ok(2) if dialect == Dialect::YixinBoard => return Ok(Rule::Renju),
        // Renju has Black make exactly five, so some managers add that flag to it.
        Ok(4 | 5) => return Ok(Rule::Renju),
        Ok(flags) => OTHERS.into_iter().find(|(flag, _)| flags & flag != 0).map(|(_, name)| name),
        Err(_) => None,
    };
    Err(format!(
        "I cannot play rule '{}' ({}): send INFO rule 0, 1 for exactly five, or 4 for renju",
        excerpt(value),
        name.unwrap_or("unknown")
    ))
}

fn error(why: &str) -> String {
    format!("ERROR {why}")
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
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
