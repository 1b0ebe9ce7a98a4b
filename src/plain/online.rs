//! Meeting a friend on another computer, in words.

use super::request::{Request, argument};
use crate::app::{App, MenuItem, Presence, Seat, Status, Table, Verb, Way, Wish};
use crate::text::Text;

/// The menu's words for it. `None` for any other line.
pub fn interpret(app: &App, text: &Text, folded: &str) -> Option<Request> {
    let code = argument(folded, ["join", "加入"]).or_else(|| folded.strip_prefix("tictactoe join"));
    let verb = match (folded, code) {
        ("host" | "邀请", _) => Way::Invite.verb(app.settings()),
        ("host here" | "本地邀请", _) => Way::InviteNearby.verb(app.settings()),
        ("rejoin" | "重连", _) if app.kept_table().is_some() => Verb::Choose(MenuItem::Rejoin),
        ("rejoin" | "重连", _) => return Some(Request::Refuse(text.menu.nothing_to_continue)),
        (_, Some(code)) => Wish::verb_for_code(code),
        (_, None) => return None,
    };
    Some(if matches!(app.status(), Status::Menu) {
        verb.into()
    } else {
        Request::Refuse(text.plain.not_at_menu)
    })
}

/// How things stand, a sentence for each. The narrator says those that are new.
pub fn status(text: &Text, app: &App) -> Vec<String> {
    let mut said = match (app.status(), app.table()) {
        (Status::Lobby(lobby), _) => {
            let invitation = lobby.invitation();
            let invitation = invitation.map(|invitation| {
                format!("{}  {}", text.online.tell_your_friend, invitation.command())
            });
            invitation.into_iter().chain(text.lobby_status(app, lobby)).collect()
        }
        (_, Some(table)) => table_status(text, table),
        (_, None) => Vec::new(),
    };
    said.retain(|line| !line.is_empty());
    said
}

/// Where the usual one would mislead.
pub fn prompt(text: &Text, app: &App) -> Option<&'static str> {
    let text = &text.online;
    match (app.status(), app.table().map(|table| table.presence)) {
        (Status::Lobby(lobby), _) => Some((text.lobby_prompt)(lobby)),
        (_, Some(Presence::Failed(_))) => Some(text.failed_prompt),
        (Status::Over(_), Some(_)) => Some(text.over_prompt),
        (Status::Playing(round) | Status::Swap2(round, _), Some(_)) if !round.is_turn_here() => {
            Some(text.waiting_prompt)
        }
        _ => None,
    }
}

fn table_status(text: &Text, table: &Table) -> Vec<String> {
    if let Some(trouble) = text.link_status(table) {
        return trouble.into();
    }
    let how_to_answer = table.offers.by(Seat::Second).map(|_| text.online.how_to_answer.into());
    [text.friend_is_here(table)]
        .into_iter()
        .chain(text.offer_status(table))
        .chain(how_to_answer)
        .collect()
}
