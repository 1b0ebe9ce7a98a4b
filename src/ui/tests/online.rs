use insta::assert_snapshot;

use super::*;
use crate::app::LinkNews;
use crate::app::driver::*;
use crate::app::pair::*;
use crate::online::Trouble;

const TROUBLES: [Trouble; 15] = [
    Trouble::NoNetwork,
    Trouble::NoAnswer,
    Trouble::NotARelay,
    Trouble::NobodyThere,
    Trouble::WrongCode,
    Trouble::OutOfTries,
    Trouble::PortInUse,
    Trouble::CannotListen,
    Trouble::OurVersionIsOlder,
    Trouble::TheirVersionIsOlder,
    Trouble::WaitedTooLong,
    Trouble::Lost,
    Trouble::FriendLeft,
    Trouble::Misbehaved,
    Trouble::OutOfStep,
];

#[test]
fn an_offer_a_break_and_the_way_back_in_the_smallest_window() {
    let pair = Pair::playing("").moves("a1 b2");
    let scenes = [
        menu("").keys("down down enter"),
        pair.clone().keys(GUEST, "=").app(HOST).clone(),
        pair.clone().keys(GUEST, "esc").app(HOST).clone(),
        pair.keys(GUEST, "esc n 5 esc down").app(GUEST).clone(),
    ];
    assert_snapshot!(scenes.map(|app| Window::new(app, 40, 12).text()).join("\n\n"));
}

#[test]
fn the_invitation_and_every_failure_show_whole_at_any_size() {
    for settings in ["", "language = 'zh'", "glyphs = 'ascii'"] {
        let pair = Pair::about_to_meet(settings);
        for (width, height) in [(40, 12), (80, 24), (200, 60)] {
            let window = Window::new(pair.app(HOST).clone(), width, height);
            assert!(window.shows(&pair.invitation.command()), "{}", window.text());
            for trouble in TROUBLES {
                let failed = pair.clone().hear(HOST, LinkNews::Failed(trouble));
                let window = Window::new(failed.app(HOST).clone(), width, height);
                assert_eq!(window.view.drawn.cut_short, [""; 0], "{}", window.text());
            }
        }
    }
}

#[test]
fn a_code_with_a_slip_stays_in_its_prompt_and_one_with_an_address_is_asked_about() {
    let window = Window::new(menu(""), 80, 24).click_on("Play online").click_on("Join with a code");
    let window = window.type_text("482193750267\n");
    assert!(
        window.shows("A digit is wrong") && window.shows("Code: 482193750267"),
        "{}",
        window.text()
    );
    let window = window.press(KeyCode::Backspace).type_text("6@127.0.0.1:9\n");
    assert!(
        window.shows("Connect to 127.0.0.1:9") && window.app.effects.is_empty(),
        "{}",
        window.text()
    );
}
