use crate::app::driver::*;
use crate::app::pair::*;
use crate::app::*;
use crate::game::{Ending, Mark, Outcome};
use crate::online::{self, Act, Entry, Offer, Role, Trouble};

fn logs(pair: &Pair) -> [String; 2] {
    [HOST, GUEST].map(|side| pair.app(side).log())
}

fn results(pair: &Pair) -> [Vec<(Outcome, Ending)>; 2] {
    pair.ends
        .each_ref()
        .map(|end| end.history.iter().map(|game| (game.outcome, game.ending)).collect())
}

fn presence(pair: &Pair, side: usize) -> Presence {
    pair.app(side).table().unwrap().presence
}

#[test]
fn a_game_is_counted_once_under_one_id_and_a_rematch_swaps_sides() {
    let pair = Pair::playing("").moves("a1 a2 b1 b2 c1");
    assert_eq!(results(&pair), [[(Outcome::Won(Mark::X), Ending::Board)]; 2]);
    let [host, guest] = pair.ends.each_ref().map(|end| &end.history[0]);
    assert_eq!((host.id, &*host.seats.name(Seat::Second)), (guest.id, "Bob"));
    assert!(pair.ends.iter().all(|end| end.file.is_none()));
    let pair = pair.keys(GUEST, "... enter n");
    assert_eq!(pair.app(HOST).table().unwrap().offers.by(Seat::Second), None);
    let pair = pair.keys(GUEST, "y").keys(HOST, "y");
    assert_eq!(
        [HOST, GUEST].map(|side| pair.app(side).screen().you()),
        [Some(Mark::O), Some(Mark::X)]
    );
    let pair = pair.restart(GUEST).keys(GUEST, "enter");
    assert_eq!(pair.app(GUEST).table().unwrap().score(), Score { won: 0, lost: 1, drawn: 0 });
}

#[test]
fn the_guest_plays_the_hosts_game_and_keeps_its_own_settings() {
    let pair = Pair::playing(
        "board = 'gomoku'\nrule = 'renju'\nopening = 'balanced'\nplay_as = 'o'\nclock = '3+2'",
    );
    let [host, guest] = [HOST, GUEST].map(|side| pair.app(side).round());
    assert!(
        host.game() == guest.game()
            && host.clock == guest.clock
            && guest.game().opening_stones() > 0
    );
    assert_eq!(guest.seats.you(), Some(Mark::X));
    assert_eq!(pair.app(GUEST).settings(), menu("name = 'Bob'").settings());
}

#[test]
fn swap2_is_played_across_the_link() {
    let pair =
        Pair::playing("board = 'gomoku'\nopening = 'swap2'").moves("h8 a1 i9").keys(HOST, "b");
    let pair = pair.keys(GUEST, "a").moves("b2 j10").keys(HOST, "w").moves("c3");
    assert_eq!(
        [HOST, GUEST].map(|side| pair.app(side).screen().you()),
        [Some(Mark::O), Some(Mark::X)]
    );
    assert_eq!(logs(&pair), ["h8 a1 i9 b2 j10 c3"; 2]);
}

#[test]
fn an_offer_is_answered_and_once_declined_waits_for_a_move() {
    let pair = Pair::playing("").moves("a1 b2").keys(HOST, "u");
    assert_eq!(logs(&pair.clone().keys(GUEST, "y")), [""; 2]);
    let pair = pair.keys(GUEST, "/").keys(HOST, "u");
    assert_eq!(pair.app(HOST).notice(), Some(&Notice::Declined));
    let pair = pair.moves("c3").keys(HOST, "=");
    assert_eq!(results(&pair.clone().keys(GUEST, "y")), [[(Outcome::Draw, Ending::Agreed)]; 2]);
    for lapsed in [pair.clone().moves("b1"), pair.cut(Trouble::Lost).settle()] {
        assert_eq!(lapsed.keys(GUEST, "y").app(GUEST).outcome(), None);
    }
}

#[test]
fn of_two_endings_that_cross_the_hosts_stands() {
    let pair = Pair::playing("play_as = 'o'").moves("a1 a2 b1 b2");
    let pair = pair.with(GUEST, |app| app.typed("c1")).with(HOST, |app| app.keys("! y")).settle();
    assert_eq!(results(&pair), [[(Outcome::Won(Mark::X), Ending::Resigned)]; 2]);
    assert_eq!(logs(&pair), ["a1 a2 b1 b2"; 2]);
}

#[test]
fn a_resignation_that_crosses_a_move_follows_it() {
    let pair = Pair::playing("").with(GUEST, |app| app.keys("! y")).keys(HOST, "5");
    assert_eq!(results(&pair), [[(Outcome::Won(Mark::X), Ending::Resigned)]; 2]);
    assert_eq!(logs(&pair), ["b2"; 2]);
}

#[test]
fn a_rematch_that_is_accepted_as_the_asker_leaves_strands_nobody() {
    for (asker, other) in [(HOST, GUEST), (GUEST, HOST)] {
        let pair = Pair::playing("").moves("a1 a2 b1 b2 c1").keys(asker, "y");
        let pair = pair.with(other, |app| app.keys("y")).keys(asker, "esc");
        assert_eq!(pair.app(other).log(), "a1 a2 b1 b2 c1");
        assert!(pair.ends.iter().all(|end| end.file.is_none()));
    }
}

#[test]
fn a_guest_has_three_tries_however_often_it_tries_again() {
    let guess = |pair: Pair, _| {
        pair.hear(GUEST, LinkNews::TrySpent)
            .hear(GUEST, LinkNews::Failed(Trouble::WrongCode))
            .with(GUEST, |app| app.keys("enter"))
    };
    let pair = (0..3).fold(Pair::about_to_meet(""), guess);
    assert_eq!(pair.ends[GUEST].meeting.as_ref().unwrap().keys(), []);
}

#[test]
fn each_side_times_its_own_moves_under_any_overlay_and_only_while_linked() {
    let pair = Pair::playing("clock = '1+0'").moves("a1 b2").with(GUEST, |app| app.after(99.0));
    let pair = pair.with(HOST, |app| app.keys("?").after(10.0)).restart(HOST);
    let pair =
        pair.keys(HOST, "enter").cut(Trouble::Lost).with(HOST, |app| app.after(99.0)).settle();
    assert_eq!(
        [HOST, GUEST].map(|side| pair.app(side).running_clock().unwrap().as_secs()),
        [50; 2]
    );
    let pair = pair.with(HOST, |app| app.after(50.0)).settle();
    assert_eq!(results(&pair), [[(Outcome::Won(Mark::O), Ending::Time)]; 2]);
}

#[test]
fn there_is_no_help_until_the_end_and_then_a_review() {
    let pair = Pair::playing("board = 'gomoku'").moves("h8 a1 i8 a2 j8");
    for key in ["t", "v"] {
        let asked = pair.clone().keys(GUEST, key);
        assert!(asked.app(GUEST).job.is_none() && !asked.app(GUEST).warns());
        assert_eq!(asked.app(GUEST).notice(), Some(&Notice::NoHelpOnline));
    }
    let over = pair.moves("a3 k8 a4 l8").keys(GUEST, "... u");
    assert!(over.app(GUEST).view().has_complete_review());
    assert_eq!(over.app(GUEST).notice(), Some(&Notice::OnlineIsFinal));
}

#[test]
fn a_game_at_this_keyboard_and_a_failed_meeting_leave_it_kept() {
    let pair = Pair::playing("").moves("a1").keys(GUEST, "esc");
    assert_eq!(presence(&pair, HOST), Presence::Seeking(Some(Trouble::FriendLeft)));
    let file = pair.ends[GUEST].file.clone();
    let pair = pair
        .keys(GUEST, "n 5 ... esc")
        .with(GUEST, |app| app.act(Way::Invite.verb(&Default::default())));
    assert!(matches!(pair.app(GUEST).screen(), Screen::Lobby(Lobby::Asking(_))));
    let pair =
        pair.keys(GUEST, "y").hear(GUEST, LinkNews::Failed(Trouble::NoAnswer)).keys(GUEST, "esc");
    assert_eq!(pair.ends[GUEST].file, file);
    assert_eq!(logs(&pair.keys(GUEST, "down enter")), ["a1"; 2]);
}

#[test]
fn nothing_is_sent_before_it_is_stored_and_nothing_before_the_player_asks() {
    let mut host = App::clone(Pair::playing("").app(HOST));
    let is_send = |effect: &Effect| matches!(effect, Effect::Send(_));
    let effects = host.update(Verb::Place("a1".parse().unwrap()).into());
    assert!(matches!(effects[..], [Effect::Store(Change::SaveOnlineGame(_))]));
    assert!(host.update(Event::Stored(Shelf::Online, Ok(None)).into()).iter().any(is_send));
    let pair = Pair::playing("").restart(GUEST);
    let pasted = menu("").act(Verb::Open(pair.invitation.command()));
    assert!(
        matches!(pasted.screen(), Screen::Lobby(Lobby::Asking(_))) && pasted.effects.is_empty()
    );
    assert_eq!(pair.keys(GUEST, "up").ends[GUEST].meeting, None);
}

#[test]
fn the_other_side_can_only_play_its_own_legal_moves() {
    let pair = Pair::playing("").moves("a1");
    for (by, act) in [
        (Role::Guest, Act::Place("a1".parse().unwrap())),
        (Role::Guest, Act::Place("h8".parse().unwrap())),
        (Role::Guest, Act::Accept(Offer::Draw)),
        (Role::Guest, Act::TakeBlack),
        (Role::Host, Act::Resign),
    ] {
        let message =
            online::Message::Entry { number: 1, agreed: 1, entry: Entry { by, act, used_ms: 0 } };
        let after = pair.clone().hear(HOST, LinkNews::Heard(Box::new(message)));
        assert_eq!(presence(&after, HOST), Presence::Failed(Trouble::Misbehaved), "{act:?}");
        assert_eq!(after.ends[HOST].file, pair.ends[HOST].file);
    }
}

#[test]
fn records_that_differ_end_the_link_and_the_game_can_be_given_up() {
    let early = Pair::playing("").moves("a1");
    let mut pair = early.clone().moves("b2 c3");
    pair.ends[HOST].file = early.ends[HOST].file.clone();
    let pair = pair.restart(HOST).keys(HOST, "enter");
    assert_eq!(presence(&pair, HOST), Presence::Failed(Trouble::OutOfStep));
    assert_eq!(pair.keys(HOST, "delete y").ends[HOST].file, None);
}
