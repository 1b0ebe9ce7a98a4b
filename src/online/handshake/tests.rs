use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};

use super::*;
use crate::ai::Rng;
use crate::online::{Code, Secret};

struct Ends {
    /// The host's, and then the guest's. `None` for one that is still waiting.
    results: [Option<Result<(Sealer, Opener), Trouble>>; 2],
    tries: [u8; 2],
    frames: Vec<Frame>,
}

/// Runs both ends, with each frame passing through `meddle`.
fn shake(keys: [Key; 2], mut meddle: impl FnMut(usize, Frame) -> Frame) -> Ends {
    let mut ends = Ends { results: [None, None], tries: [0; 2], frames: Vec::new() };
    let mut on_the_way = VecDeque::new();
    let mut handshakes = [Role::Host, Role::Guest].map(|role| {
        let (handshake, frames) = Handshake::begin(role, keys[role as usize]);
        on_the_way.extend(frames.into_iter().map(|frame| (1 - role as usize, frame)));
        Some(handshake)
    });
    while let Some((to, frame)) = on_the_way.pop_front() {
        let Some(handshake) = handshakes[to].take() else { continue };
        let frame = meddle(ends.frames.len(), frame);
        let spend_try = || {
            ends.tries[to] += 1;
            true
        };
        match handshake.hear(&frame, spend_try) {
            Err(trouble) => ends.results[to] = Some(Err(trouble)),
            Ok((progress, reply)) => {
                on_the_way.extend(reply.map(|frame| (1 - to, frame)));
                match progress {
                    Progress::Going(next) => handshakes[to] = Some(next),
                    Progress::Done(sealer, opener) => ends.results[to] = Some(Ok((sealer, opener))),
                }
            }
        }
        ends.frames.push(frame);
    }
    ends
}

fn code() -> Key {
    Key::Code(Code::draw(&mut rand::rng()))
}

fn secret() -> Key {
    Key::Secret(Secret::draw(&mut rand::rng()))
}

fn host_is_in(ends: &Ends) -> bool {
    matches!(ends.results[0], Some(Ok(_)))
}

#[test]
fn the_same_key_opens_a_session_that_hides_its_words_and_takes_each_once() {
    for (key, tries) in [(code(), [1, 1]), (secret(), [0, 0])] {
        let ends = shake([key; 2], |_, frame| frame);
        assert_eq!(ends.tries, tries);
        let [(mut sealer, _), (_, mut opener)] = ends.results.map(|end| end.unwrap().unwrap());
        let name = Message::Name("Annabel".into());
        let frame = sealer.seal(Some(&name));
        assert!(!frame.windows(7).any(|bytes| bytes == b"Annabel"));
        assert_eq!(opener.open(&frame), Ok(Some(name)));
        assert_eq!(opener.open(&frame), Err(Trouble::Lost));
    }
}

#[test]
fn a_wrong_secret_costs_each_side_a_try_and_junk_costs_none() {
    let [one, other] = ["000000000000", "000000001003"]
        .map(|text| Key::Code(crate::online::Invitation::parse(text).unwrap().code));
    assert_eq!(one.greeting(Role::Guest), other.greeting(Role::Guest));
    let ends = shake([one, other], |_, frame| frame);
    assert!(matches!(ends.results[0], Some(Err(Trouble::WrongCode))) && ends.tries == [1, 1]);
    let ends = shake([one; 2], |_, frame| if frame == version() { frame } else { vec![7; 33] });
    assert_eq!(ends.tries, [0, 0]);
}

#[test]
fn another_version_says_who_has_to_update() {
    for (theirs, expected) in
        [("tictactoe 0", Trouble::TheirVersionIsOlder), ("tictactoe 2", Trouble::OurVersionIsOlder)]
    {
        let ends = shake([secret(); 2], |_, _| theirs.into());
        assert!(matches!(ends.results[0], Some(Err(trouble)) if trouble == expected));
    }
}

#[test]
fn a_recorded_handshake_lets_nobody_in() {
    let key = secret();
    let recorded = shake([key; 2], |_, frame| frame).frames;
    assert!(!host_is_in(&shake([key; 2], |at, _| recorded[at].clone())));
}

fn meddled_handshakes_fail(cases: u64) {
    let keys = [code(), secret()];
    let recordings = keys.map(|key| shake([key; 2], |_, frame| frame).frames);
    for seed in 0..cases {
        let rng = &mut Rng::seed_from_u64(seed);
        // SPAKE2 is slow, so most cases do without it.
        let kind = usize::from(seed % 10 != 0);
        let recorded = &recordings[kind];
        let target = rng.random_range(0..recorded.len());
        let mut is_changed = false;
        let ends = shake([keys[kind]; 2], |at, frame| {
            if at != target {
                return frame;
            }
            let changed = match rng.random_range(0..5) {
                0 => frame[..rng.random_range(0..frame.len())].to_vec(),
                1 => frame.iter().map(|byte| byte ^ u8::from(rng.random_ratio(1, 8))).collect(),
                2 => [frame.clone(), vec![0; rng.random_range(1..MOST_BYTES)]].concat(),
                3 => recorded[rng.random_range(0..recorded.len())].clone(),
                _ => frame.iter().map(|_| rng.random::<u8>()).collect(),
            };
            is_changed = changed != frame;
            changed
        });
        assert_eq!(host_is_in(&ends), !is_changed, "seed {seed}");
    }
}

#[test]
fn a_handshake_that_is_meddled_with_fails() {
    meddled_handshakes_fail(100);
}

#[test]
#[ignore = "takes minutes"]
fn many_handshakes_that_are_meddled_with_fail() {
    meddled_handshakes_fail(200_000);
}
