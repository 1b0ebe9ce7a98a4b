//! Seeded games under cuts, restarts and hostile messages.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::ai::Rng;
use crate::app::pair::*;
use crate::app::*;
use crate::game::{Cell, Game, Mark};
use crate::online::{self, Act, Entry, Offer, Role, Trouble};

const GAMES: [&str; 5] = [
    "",
    "board = '4x4x3'\nclock = '0.1+1'\nplay_as = 'o'",
    "board = '4x3'\nrule = 'misere'",
    "board = '9x9x5'\nopening = 'swap2'",
    "board = 'ultimate'\nclock = '0.5+0'",
];
const OFFERS: [Offer; 3] = [Offer::Undo, Offer::Draw, Offer::Rematch];

/// Gets back into the game, as a player would after a restart.
fn come_back(pair: Pair, side: usize) -> Pair {
    let join = Verb::Meet(Box::new(Wish::Join(pair.invitation)));
    match pair.app(side) {
        app if app.kept_table().is_some() => {
            pair.with(side, |app| app.act(Verb::Choose(MenuItem::Rejoin)))
        }
        app if side == GUEST
            && matches!(app.screen(), Screen::Menu(_))
            && pair.ends[GUEST].history.is_empty() =>
        {
            pair.with(side, |app| app.act(join))
        }
        _ => pair,
    }
}

fn any_move(app: &App, rng: &mut Rng) -> Verb {
    match app.status() {
        Status::Swap2(_, step) if step.is_choice() => {
            [Verb::TakeSide(Mark::X), Verb::TakeSide(Mark::O), Verb::AddStones]
                .choose(rng)
                .unwrap()
                .clone()
        }
        Status::Swap2(round, _) | Status::Playing(round) => {
            Verb::Place(*round.position().legal_cells().choose(rng).unwrap())
        }
        _ => Verb::Acknowledge,
    }
}

fn any_step(pair: Pair, rng: &mut Rng) -> Pair {
    let side = rng.random_range(0..2);
    let verb = match rng.random_range(0..100) {
        0..35 => return pair.deliver(side),
        35..45 => return come_back(pair, side).connect(),
        45..48 => return pair.cut(Trouble::Lost),
        // An invitation that nobody has answered ends with its host.
        48..50 if pair.ends[HOST].file.is_some() => return pair.restart(side),
        50..54 => return pair.with(side, |app| app.after(rng.random_range(0.0..4.0))),
        54..60 => Verb::Offer(*OFFERS.choose(rng).unwrap()),
        60..64 => Verb::Accept,
        64 => Verb::Decline,
        65 if rng.random_ratio(1, 3) => Verb::Resign,
        _ => any_move(pair.app(side), rng),
    };
    pair.with(side, |app| app.act(verb))
}

/// Returns how many games were finished.
fn play_with_faults(seed: u64) -> usize {
    let rng = &mut Rng::seed_from_u64(seed);
    let mut pair = Pair::about_to_meet(GAMES[seed as usize % GAMES.len()]);
    for _ in 0..300 {
        pair = any_step(pair, rng);
        let has_failed = |end: &End| {
            end.app.table().is_some_and(|table| matches!(table.presence, Presence::Failed(_)))
        };
        assert!(!pair.ends.iter().any(has_failed), "seed {seed}");
    }
    pair = come_back(come_back(pair, HOST), GUEST).settle();
    while let Some(side) = (0..2).find(|&side| {
        pair.is_up && pair.app(side).outcome().is_none() && pair.app(side).round().is_turn_here()
    }) {
        let verb = any_move(pair.app(side), rng);
        pair = pair.with(side, |app| app.act(verb)).settle();
    }
    let [host, guest] = pair.ends.each_ref().map(|end| {
        let summary = |game: &FinishedGame| {
            (game.id, game.game.moves().collect::<Vec<_>>(), game.outcome, game.ending)
        };
        end.history.iter().map(summary).collect::<Vec<_>>()
    });
    assert_eq!(host, guest, "seed {seed}");
    assert!(
        !host.is_empty() && itertools::Itertools::all_unique(&mut host.iter().map(|game| game.0)),
        "seed {seed}"
    );
    host.len()
}

#[test]
fn both_sides_record_the_same_games_once_whatever_is_cut_or_restarted() {
    assert!((0..100).map(play_with_faults).sum::<usize>() > 100);
}

#[test]
#[ignore = "takes a minute"]
fn many_series_survive_cuts_and_restarts() {
    println!("{} games", (0..2_000).map(play_with_faults).sum::<usize>());
}

fn any_message(length: usize, heard: &[online::Message], rng: &mut Rng) -> online::Message {
    let number = |rng: &mut Rng| {
        *[length, length, length, length + 1, length.saturating_sub(1), 0, usize::MAX]
            .choose(rng)
            .unwrap()
    };
    let offer = *OFFERS.choose(rng).unwrap();
    let place = Act::Place(Cell::new(rng.random_range(0..5), rng.random_range(0..5)));
    let acts = [
        place,
        place,
        place,
        Act::TakeBlack,
        Act::TakeWhite,
        Act::AddStones,
        Act::Flag,
        Act::Resign,
        Act::Accept(offer),
    ];
    let entry = Entry {
        by: *[Role::Host, Role::Guest].choose(rng).unwrap(),
        act: *acts.choose(rng).unwrap(),
        used_ms: rng.random(),
    };
    match rng.random_range(0..12) {
        0 => online::Message::Name("\x1b[2J长".repeat(rng.random_range(0..50))),
        1 => online::Message::Hello {
            agreed: number(rng),
            digest: String::new(),
            used_ms: rng.random(),
        },
        2 => online::Message::Agreed(number(rng)),
        3 => online::Message::Offer { at: number(rng), offer },
        4 => online::Message::Decline { at: number(rng), offer },
        5 => heard.choose(rng).unwrap().clone(),
        6 => {
            let mut json = serde_json::to_vec(heard.choose(rng).unwrap()).unwrap();
            let at = rng.random_range(0..json.len());
            json[at] = rng.random();
            serde_json::from_slice(&json).unwrap_or(online::Message::Bye)
        }
        _ => online::Message::Entry { number: number(rng), agreed: number(rng), entry },
    }
}

/// Each seed throws this many messages at a game that has got somewhere.
const MESSAGES: u64 = 500;

fn withstand_hostile_messages(seed: u64) {
    let rng = &mut Rng::seed_from_u64(seed);
    let victim = seed as usize % 2;
    let mut pair = Pair::about_to_meet(GAMES[seed as usize % GAMES.len()]).connect();
    let mut heard = Vec::from(pair.ends[GUEST].incoming.clone());
    for _ in 0..rng.random_range(0..60) {
        heard.extend(pair.ends[victim].incoming.front().cloned());
        pair = any_step(pair, rng);
    }
    let start = pair.app(victim).clone();
    let mut app = start.clone();
    for _ in 0..MESSAGES {
        let before = app.table().map(Table::round);
        let stored = app.table().map(|table| serde_json::to_value(table.stored()).unwrap());
        let length = stored.map_or(0, |stored| stored["log"]["entries"].as_array().unwrap().len());
        app = app.act(Event::Link(LinkNews::Heard(Box::new(any_message(length, &heard, rng)))));
        app.effects.clear();
        let Some(table) = app.table() else {
            app = start.clone();
            continue;
        };
        let round = table.round();
        let game = round.game();
        assert!(
            Game::from_moves(*game.after(0), game.moves()).is_ok()
                && Table::new(table.stored().clone()).is_some(),
            "seed {seed}"
        );
        let own_moves = |round: &Round| {
            round
                .game()
                .played_after_opening()
                .filter(|played| Some(played.mark) == round.seats.you())
                .count()
        };
        assert!(before.is_none_or(|before| own_moves(&round) <= own_moves(&before)), "seed {seed}");
        assert!(!table.friend().contains('\x1b'));
        if table.presence != Presence::Linked {
            app = start.clone();
        }
    }
}

#[test]
fn hostile_messages_make_no_illegal_move_and_none_for_the_player() {
    (0..20).for_each(withstand_hostile_messages);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_hostile_messages_do_no_harm() {
    (0..1_000_000 / MESSAGES).for_each(withstand_hostile_messages);
}
