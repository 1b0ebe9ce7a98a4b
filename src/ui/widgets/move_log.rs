//! The numbered list of moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::ai::coach::{self, Mistake};
use crate::app::{MoveSigns, Verb};
use crate::game::{Board, Cell, Game, Mark};
use crate::ui::canvas::{Drawn, Scroll};
use crate::ui::look::Look;
use crate::ui::wrap::wrap;

/// Any wider, and the eye would lose its way from a move to the answer.
const WIDEST_COLUMN: u16 = 16;

pub struct MoveLog<'a> {
    pub look: &'a Look<'a>,
    pub game: &'a Game,
    pub mistakes: &'a [Mistake],
    /// By move, in a study.
    pub signs: &'a [MoveSigns],
    /// Whether the moves beyond the position shown are listed too, and a click goes to one. In play
    /// they are not, since those were taken back.
    pub is_browsed: bool,
    /// Whether a move may have words beside it.
    pub is_annotated: bool,
    /// For a newcomer. They stand below the moves for as long as they fit.
    pub rules: Option<String>,
}

/// `1. X a1`. Among stones the number alone says whose move it was, as in every book.
pub fn entry(
    look: &Look,
    board: Board,
    number: usize,
    mark: Mark,
    cell: Option<Cell>,
) -> Line<'static> {
    let sign = if board.has_stones() { String::new() } else { format!("{mark} ") };
    Line::from(vec![
        Span::styled(format!("{number:>3}. "), look.theme.quiet),
        Span::styled(sign, look.theme.mark(mark)),
        Span::raw(look.text.move_name(cell)),
    ])
}

impl StatefulWidget for MoveLog<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let look = self.look;
        let per_row = self.moves_per_row();
        let block = look.panel(look.text.play.moves);
        let inside = block.inner(area);
        block.render(area, buffer);
        let rules = self.rules.as_ref().map(|rules| wrap(rules, inside.width, Style::new()));
        let above = if self.listed() == 0 { 0 } else { self.rows_for(self.listed()) + 1 };
        if let Some(rules) = rules.filter(|rules| above + rules.len() as u16 <= inside.height) {
            Text::from(rules).render(
                Rect { y: inside.y + above, height: inside.height - above, ..inside },
                buffer,
            );
        } else if self.listed() == 0 {
            Line::styled(look.text.play.no_moves, look.theme.quiet).render(inside, buffer);
        }

        if self.listed() == 0 {
            return;
        }
        let hidden = self.rows_for(self.listed()).saturating_sub(inside.height);
        let below = self.rows_below(drawn.scroll, inside.height).min(hidden);
        let above = hidden - below;
        drawn.scroll.log = below;
        let [_, up, down, _] = look.glyphs.more;
        for (count, arrow, y) in [(above, up, inside.y), (below, down, inside.bottom() - 1)] {
            if count > 0 && !inside.is_empty() {
                Span::styled(arrow, look.theme.quiet)
                    .render(Rect::new(inside.right(), y, 1, 1), buffer);
            }
        }

        let width = if per_row == 1 { inside.width } else { (inside.width / 2).min(WIDEST_COLUMN) };
        let places = inside.rows().flat_map(|row| {
            (0..per_row).map(move |at| Rect { x: row.x + at * width, width, ..row })
        });
        let moves = (1..=self.listed()).zip(self.game.turns()).skip((above * per_row).into());
        for ((number, (mark, cell)), place) in moves.zip(places) {
            self.line(number, mark, cell).render(place, buffer);
            if self.signs(number).has_branches && number == self.game.plies() {
                drawn.on_click(place, Verb::SwitchBranch);
            } else if self.is_browsed {
                drawn.on_click(place, Verb::ShowMove(number));
            }
        }
    }
}

impl MoveLog<'_> {
    fn listed(&self) -> usize {
        if self.is_browsed { self.game.length() } else { self.game.plies() }
    }

    /// A move and its answer stand side by side, unless there is room for words on each.
    fn moves_per_row(&self) -> u16 {
        if self.game.position().board().is_tiny() && self.is_annotated { 1 } else { 2 }
    }

    fn rows_for(&self, moves: usize) -> u16 {
        (moves as u16).div_ceil(self.moves_per_row())
    }

    /// How far back the log must be scrolled to show the move that is on the board. It scrolls as
    /// little as it takes, so that a move stays put when it is clicked.
    fn rows_below(&self, scroll: Scroll, height: u16) -> u16 {
        if scroll.is_log_scrolled {
            return scroll.log;
        }
        let after_shown = self.rows_for(self.listed()) - self.rows_for(self.game.plies().max(1));
        scroll.log.min(after_shown).max((after_shown + 1).saturating_sub(height))
    }

    fn line(&self, number: usize, mark: Mark, cell: Option<Cell>) -> Line<'static> {
        let look = self.look;
        let game = self.game;
        let mut line = entry(look, game.position().board(), number, mark, cell);
        if game.fork().is_some_and(|fork| number > fork) {
            let label = format!("{number:>3}{} ", look.glyphs.leads_to);
            line.spans[0] = Span::styled(label, look.theme.accent);
        } else if let Some(mistake) = self.mistakes.iter().find(|mistake| mistake.number == number)
        {
            line.push_span(Span::styled(self.annotation(mistake), look.theme.bad));
        }
        let MoveSigns { has_branches, has_comment } = self.signs(number);
        for (applies, sign) in [(has_branches, "+"), (has_comment, "\"")] {
            line.extend(applies.then(|| Span::styled(sign, look.theme.accent)));
        }
        let is_shown = self.is_browsed && game.plies() == number && !game.is_at_end();
        if is_shown { Line::styled(line.to_string(), look.theme.selected) } else { line }
    }

    fn signs(&self, number: usize) -> MoveSigns {
        self.signs.get(number - 1).copied().unwrap_or_default()
    }

    fn annotation(&self, mistake: &Mistake) -> String {
        let sign = mistake.severity.sign();
        let board = self.game.position().board();
        match &mistake.lesson {
            _ if self.moves_per_row() > 1 => sign.into(),
            Some(lesson) if coach::is_mostly_proven(board) => {
                format!("  {}", (self.look.text.lessons.slip)(lesson.slip, board.k()))
            }
            _ => format!(" {sign}"),
        }
    }
}
