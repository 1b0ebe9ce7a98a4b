//! Small pictures of positions, for the menu's cards and for help.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::board::MarkArt;
use crate::game::{Board, Fate, Mark, Rule};
use crate::ui::glyphs::Arms;
use crate::ui::look::Look;

type Picture = Vec<Line<'static>>;

/// The cells of a board, row by row.
pub struct Sketch {
    rows: Vec<Vec<Option<Mark>>>,
    /// X's marks are shown as a line that lost.
    x_has_lost: bool,
}

/// As much of a board as fits in so many cells, on which X has just made a line.
pub fn of_a_line(look: &Look, board: Board, rule: Rule, most: Size) -> Picture {
    let x_has_lost = rule == Rule::Misere;
    let with_line = Sketch { x_has_lost, ..Sketch::with_line(board, most) };
    match board {
        _ if board.is_tiny() => Sketch { x_has_lost, ..Sketch::classic() }.ruled(look),
        _ if board.has_stones() => with_line.on_crossings(look),
        _ => with_line.dotted(look),
    }
}

impl Sketch {
    /// From rows of `X`, `O` and dots, with spaces between them.
    pub fn parse(drawing: &str) -> Self {
        let cell = |sign| Mark::BOTH.into_iter().find(|mark| mark.to_string() == sign);
        let rows = drawing.lines().map(|row| row.split(' ').map(cell).collect());
        Self { rows: rows.collect(), x_has_lost: false }
    }

    pub fn classic() -> Self {
        Self::parse(include_str!("../../../assets/classic.txt"))
    }

    /// The position of [`of_a_line`].
    pub fn with_line(board: Board, most: Size) -> Self {
        let cols = most.width.min(board.cols().into());
        let rows = most.height.min(board.rows().into());
        let k = u16::from(board.k());
        let (across, down) = match (k <= cols, k <= rows) {
            (true, true) => (1, 1),
            (false, true) => (0, 1),
            (false, false) if board.k() > board.cols() => (0, 1),
            _ => (1, 0),
        };
        let start = |side: u16, step: u16| side.saturating_sub((k - 1) * step + 1) / 2;
        let line: Vec<_> = (0..k)
            .map(|n| (start(cols, across) + n * across, start(rows, down) + n * down))
            .collect();
        // O has had one move fewer, and stays on alternate sides of the line.
        let replies: Vec<_> =
            (line.iter().zip([true, false].into_iter().cycle()).take(line.len() - 1))
                .map(|(&(col, row), is_after)| {
                    if is_after {
                        (col + down, row + 1 - down)
                    } else {
                        (col.saturating_sub(down), row.saturating_sub(1 - down))
                    }
                })
                .collect();

        let cell = |at| match at {
            _ if line.contains(&at) => Some(Mark::X),
            _ => replies.contains(&at).then_some(Mark::O),
        };
        let rows = (0..rows).map(|row| (0..cols).map(|col| cell((col, row))).collect());
        Self { rows: rows.collect(), x_has_lost: false }
    }

    fn dotted(&self, look: &Look) -> Picture {
        let cell = |cell: Option<Mark>| {
            vec![cell.map_or(Span::styled(look.glyphs.dot, look.theme.frame), |mark| {
                self.letter(look, mark)
            })]
        };
        self.rows.iter().map(|row| joined(row, cell, Span::raw(" "))).collect()
    }

    pub fn on_crossings(&self, look: &Look) -> Picture {
        let theme = look.wood.as_ref().unwrap_or(&look.theme);
        let line =
            |arms| Span::styled(look.glyphs.light.joint(arms), theme.base.patch(theme.frame));
        let stone =
            |mark| Span::styled(theme.stone(mark, look.glyphs), theme.base.patch(theme.mark(mark)));
        let cell =
            |cell: &Option<Mark>| [line(Arms::FLAT), cell.map_or(line(Arms::CROSSING), stone)];
        self.rows
            .iter()
            .map(|row| row.iter().flat_map(cell).chain([line(Arms::FLAT)]).collect())
            .collect()
    }

    /// The same with a forbidden point, by its column and row.
    pub fn with_forbidden_point(&self, look: &Look, (col, row): (usize, usize)) -> Picture {
        let theme = look.wood.as_ref().unwrap_or(&look.theme);
        let mut picture = self.on_crossings(look);
        picture[row].spans[2 * col + 1] =
            Span::styled(look.glyphs.forbidden, theme.base.patch(theme.bad));
        picture
    }

    pub fn ruled(&self, look: &Look) -> Picture {
        self.in_cells(look, Size::new(3, 1), |mark, _| {
            vec![" ".into(), self.letter(look, mark), " ".into()]
        })
    }

    /// With marks as the board itself draws them.
    pub fn ruled_large(&self, look: &Look) -> Picture {
        const CELL: Rect = Rect::new(0, 0, 7, 3);
        self.in_cells(look, CELL.as_size(), |mark, y| {
            let mut buffer = Buffer::empty(CELL);
            buffer.set_style(CELL, look.theme.base);
            let art = MarkArt::new(mark, CELL.as_size(), look.glyphs, 1.0);
            art.paint(&mut buffer, CELL, look.theme.mark(mark));
            let span = |x| Span::styled(buffer[(x, y)].symbol().to_owned(), buffer[(x, y)].style());
            (0..CELL.width).map(span).collect()
        })
    }

    /// `part` gives one row of a cell that holds a mark.
    fn in_cells(
        &self,
        look: &Look,
        size: Size,
        part: impl Fn(Mark, u16) -> Vec<Span<'static>>,
    ) -> Picture {
        let line = |arms, length: u16| {
            Span::styled(look.glyphs.light.joint(arms).repeat(length.into()), look.theme.frame)
        };
        let blank = || vec![Span::raw(" ".repeat(size.width.into()))];
        let cells = |row: &Vec<Option<Mark>>| -> Picture {
            let at = |y| {
                joined(
                    row,
                    |cell| cell.map_or_else(blank, |mark| part(mark, y)),
                    line(Arms::UPRIGHT, 1),
                )
            };
            (0..size.height).map(at).collect()
        };
        let rule =
            joined(&self.rows[0], |_| vec![line(Arms::FLAT, size.width)], line(Arms::CROSSING, 1));
        self.rows.iter().map(cells).collect::<Vec<_>>().join(&rule)
    }

    fn letter(&self, look: &Look, mark: Mark) -> Span<'static> {
        let style = match mark {
            Mark::X if self.x_has_lost => look.theme.fate(Fate::Loss).reversed(),
            _ => look.theme.mark(mark),
        };
        Span::styled(mark.to_string(), style)
    }
}

fn joined(
    row: &[Option<Mark>],
    cell: impl Fn(Option<Mark>) -> Vec<Span<'static>>,
    between: Span<'static>,
) -> Line<'static> {
    row.iter().copied().map(cell).collect::<Vec<_>>().join(&between).into()
}
