//! The analysis board in plain mode: the words that take something after them, and what is said.

use std::time::Duration;

use itertools::Itertools;

use super::request::{Question, Request, argument, as_typed};
use crate::ai::coach::Effort;
use crate::app::{App, GameList, Listing, Status, Verb};
use crate::exchange::Study;
use crate::printable::{printable, printable_lines};
use crate::text::Text;

const USUAL_THOUGHT: Duration = Duration::from_secs(15);
const LONGEST_THOUGHT: u64 = 3_600;
const GAMES_AT_ONCE: usize = 20;

pub fn interpret(app: &App, text: &Text, line: &str, folded: &str) -> Option<Request> {
    let place = |number: &str| {
        let count = app.game_list()?.games.count();
        number.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < count)
    };
    let listed =
        |request: Option<Request>| Some(request.unwrap_or(Request::Refuse(text.study.no_list)));
    if let Some(number) = argument(folded, ["games", "列表"]) {
        let from = place(if number.is_empty() { "1" } else { number });
        return listed(from.map(|from| Request::Ask(Question::Games(from))));
    } else if let Some(number) = argument(folded, ["game", "对局"]) {
        return listed(place(number).map(|at| Request::Do(vec![Verb::OpenGame(at)])));
    }
    let Status::Studying(board) = app.status() else { return None };
    let verbs = if let Some(words) = argument(folded, ["comment", "注释"]) {
        match words {
            "" => return Some(Request::Ask(Question::Comment)),
            "-" => vec![Verb::Comment(String::new())],
            _ => vec![Verb::Comment(printable_lines(&as_typed(line, words)))],
        }
    } else if let Some(words) = argument(folded, ["label", "标记"]).filter(|it| !it.is_empty()) {
        vec![Verb::Label(if words == "-" {
            String::new()
        } else {
            printable(&as_typed(line, words))
        })]
    } else if let Some(name) = argument(folded, ["save", "保存"]) {
        let own = app.study().own_file.as_ref().map(|own| own.path.to_string_lossy().into());
        let name = (!name.is_empty()).then(|| as_typed(line, name)).or(own);
        vec![name.map_or(Verb::SaveFile, Verb::SaveAs)]
    } else if let Some(seconds) = argument(folded, ["think", "深算"]) {
        let asked = seconds.parse().ok().filter(|asked| (1..=LONGEST_THOUGHT).contains(asked));
        match asked.map(Duration::from_secs).or(seconds.is_empty().then_some(USUAL_THOUGHT)) {
            Some(time) => vec![Verb::Think(Some(Effort::For(time)))],
            None => return Some(Request::Refuse(text.study.not_seconds)),
        }
    } else {
        let cell = argument(folded, ["line", "变化"])?;
        let mut best = board.view.coaching.values.best.iter().map(|best| best.cell);
        match best.find(|best| cell.is_empty() || best.to_string() == cell) {
            // Picking shows the values, which have been said already.
            Some(cell) => vec![Verb::PickBest(Some(cell)), Verb::PlayLine, Verb::Values],
            None => return Some(Request::Refuse(text.study.no_such_line)),
        }
    };
    Some(Request::Do(verbs))
}

/// Who played, and how it ended.
pub fn heading(text: &Text, study: &Study) -> Vec<String> {
    let notes = &study.tree.notes();
    let players = text.players(notes).map(|names| names.join(text.study.versus));
    players.into_iter().chain(text.stated_result(study.tree.start.board(), notes)).collect()
}

/// The branches at the move shown, its comment, and the moves from there.
pub fn remarks(text: &Text, study: &Study) -> Vec<String> {
    let comment = Some(study.comment()).filter(|words| !words.is_empty());
    let comment = comment.map(|words| (text.labelled)(text.study.comment, &words));
    let next = study.signposts().iter().map(|it| text.signpost(it)).join(", ");
    let next = (!next.is_empty()).then(|| (text.labelled)(text.study.next_moves, &next));
    text.branches(study).into_iter().take(1).chain(comment).chain(next).collect()
}

pub fn set_aside(text: &Text, listing: &Listing) -> Vec<String> {
    if listing.set_aside.is_empty() {
        return vec![text.study.none_set_aside.into()];
    }
    listing.set_aside.iter().map(|path| printable(path)).collect()
}

pub fn games(text: &Text, GameList { games, .. }: &GameList, from: usize) -> Vec<String> {
    let line = |at| {
        let [number, black, white, result, length] = text.listed_game(games, at);
        let players = if black.is_empty() { black } else { black + text.study.versus + &white };
        format!(
            "{number} {}",
            [players, result, length].iter().filter(|part| !part.is_empty()).join(", ")
        )
    };
    let mut said = vec![(text.study.games)(games.count())];
    said.extend((from..games.count()).take(GAMES_AT_ONCE).map(line));
    said.push(text.study.how_to_pick_in_words.into());
    said
}
