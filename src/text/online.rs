//! Playing a friend on another computer.

use super::Text;
use super::names::Who;
use crate::app::{App, Lobby, Presence, Seat, Table, Way, Wish};
use crate::game::Mark;
use crate::online::{CodeError, Offer, Place, Trouble};
use crate::settings::{Address, Opening, PlayAs, Settings};

pub struct OnlineText {
    pub title: &'static str,
    /// In the header and the statistics.
    pub online: &'static str,
    pub friend: &'static str,
    /// In place of Continue, where that is there for a game at this keyboard too.
    pub continue_online: &'static str,
    pub way: fn(Way) -> &'static str,
    /// Takes the relay.
    pub about_way: fn(Way, Address) -> String,
    pub code_prompt: &'static str,
    pub how_to_type_code: &'static str,
    pub bad_code: fn(CodeError) -> &'static str,
    ask: fn(Wish, Address) -> String,
    /// Takes the game that is kept.
    gives_up: fn(&str) -> String,
    pub tell_your_friend: &'static str,
    waiting: fn(Wish, Place) -> String,
    /// What happened, and what to do. Takes the meeting's address, and the friend.
    trouble: fn(Trouble, Address, Who) -> [String; 2],
    seeking: fn(Who) -> String,
    keeps_trying: &'static str,
    result_waits: &'static str,
    asks: fn(Who, Offer) -> String,
    asked: fn(Offer) -> &'static str,
    declined: fn(Who, Offer) -> String,
    /// Takes the game, and the friend.
    with: fn(&str, Who) -> String,
    pub is_away: &'static str,
    pub was_declined: &'static str,
    pub offer_is_open: &'static str,
    pub no_help: &'static str,
    pub is_final: &'static str,
    pub give_up: &'static str,
    /// Takes the tally against friends, as a sentence.
    pub tally: fn(&str) -> String,
    // Plain mode
    pub menu_words: &'static str,
    pub rejoin_word: fn(&str) -> String,
    pub linked: fn(Who) -> String,
    pub how_to_answer: &'static str,
    pub lobby_prompt: fn(&Lobby) -> &'static str,
    pub waiting_prompt: &'static str,
    pub failed_prompt: &'static str,
    pub over_prompt: &'static str,
}

impl Text {
    /// What the lobby has to say apart from the invitation, the most important first.
    pub fn lobby_status(&self, app: &App, lobby: &Lobby) -> Vec<String> {
        let text = &self.online;
        let place = |wish: Wish| wish.place(app.settings());
        let trouble = |trouble, wish| (text.trouble)(trouble, place(wish).address(), Who::Friend);
        match lobby {
            Lobby::Choosing(way) => vec![(text.about_way)(*way, app.settings().relay)],
            Lobby::Asking(wish) => {
                let kept = app.kept_table().map(|table| (text.gives_up)(&self.kept_table(table)));
                [(text.ask)(*wish, place(*wish).address())].into_iter().chain(kept).collect()
            }
            Lobby::Waiting(waiting) => match waiting.setback {
                Some(setback) => {
                    let [what, advice] = trouble(setback, waiting.wish);
                    vec![
                        what,
                        if setback.is_about_a_caller() { advice } else { text.keeps_trying.into() },
                    ]
                }
                None => vec![(text.waiting)(waiting.wish, place(waiting.wish))],
            },
            Lobby::Failed(wish, why) => trouble(*why, *wish).into(),
        }
    }

    /// What is wrong with the link and what follows from that, unless the friend is there.
    pub fn link_status(&self, table: &Table) -> Option<[String; 2]> {
        let text = &self.online;
        let trouble =
            |trouble| (text.trouble)(trouble, table.meeting().place.address(), friend(table));
        Some(match table.presence {
            Presence::Away | Presence::Linked => return None,
            Presence::Greeting | Presence::Seeking(None) => {
                [(text.seeking)(friend(table)), String::new()]
            }
            Presence::Seeking(Some(why)) => {
                let [what, advice] = trouble(why);
                match why {
                    _ if table.is_done() => [what, String::new()],
                    _ if table.result().is_some() && !table.is_settled() => {
                        [what, text.result_waits.into()]
                    }
                    _ if why == Trouble::FriendLeft || why.is_about_a_caller() => [what, advice],
                    _ => [what, text.keeps_trying.into()],
                }
            }
            Presence::Failed(why) => trouble(why),
        })
    }

    /// The offer that is open, or else the one of the player's that was declined.
    pub fn offer_status(&self, table: &Table) -> Option<String> {
        let text = &self.online;
        let offers = &table.offers;
        let declined = [Offer::Rematch, Offer::Draw, Offer::Undo]
            .into_iter()
            .find(|&offer| offers.was_declined(Seat::First, offer));
        let asks = offers.by(Seat::Second).map(|offer| (text.asks)(friend(table), offer));
        asks.or_else(|| offers.by(Seat::First).map(|offer| (text.asked)(offer).into()))
            .or_else(|| declined.map(|offer| (text.declined)(friend(table), offer)))
    }

    pub fn friend_is_here(&self, table: &Table) -> String {
        (self.online.linked)(friend(table))
    }

    /// `Gomoku with Ann`
    pub fn kept_table(&self, table: &Table) -> String {
        (self.online.with)(&self.game_with_rule(table.round().position().variant()), friend(table))
    }

    /// The game that an invitation is to: its name, and whatever is unusual about it.
    pub fn terms(&self, settings: &Settings) -> Vec<String> {
        let options = settings.picked();
        let mark = if options.play_as == PlayAs::O { Mark::O } else { Mark::X };
        let side = match options.opening {
            Opening::Swap2 => self.opening.swap2.into(),
            Opening::Free | Opening::Balanced => {
                (self.play.you_play)(self.side(options.board(), mark))
            }
        };
        let clock = options.clock.map(|control| control.to_string());
        [self.game_with_rule(options.variant)].into_iter().chain(clock).chain([side]).collect()
    }
}

fn friend(table: &Table) -> Who {
    table.friend().given().map_or(Who::Friend, Who::Named)
}

pub mod en {
    use super::*;
    use crate::text::names::en::{capitalised, name};

    pub const TEXT: OnlineText = OnlineText {
        title: "Play online",
        online: "Online",
        friend: "Friend",
        continue_online: "Continue online",
        way: |way| match way {
            Way::Invite => "Invite a friend",
            Way::InviteNearby => "Invite on this network",
            Way::Join => "Join with a code",
        },
        about_way: |way, relay| match way {
            Way::Invite => format!("You meet at the relay {relay}, which cannot read the game."),
            Way::InviteNearby => "For the same Wi-Fi or a VPN. No relay is used.".into(),
            Way::Join => format!("A code without an address meets at {relay}."),
        },
        code_prompt: "Code: ",
        how_to_type_code: "Your friend's twelve digits, and any @ part.",
        bad_code: |error| match error {
            CodeError::NotTwelveDigits => "A code has twelve digits, as in 4821-9375-0266.",
            CodeError::Slip => "A digit is wrong. Check the code with your friend.",
            CodeError::BadAddress => "After the @ comes HOST:PORT, as in 192.168.1.5:4001.",
        },
        ask: |wish, address| match wish {
            Wish::Invite(_) => "Invite a friend to a new game?".into(),
            Wish::Join(_) => format!("Connect to {address} and join this game?"),
        },
        gives_up: |game| {
            format!("That gives up {game}. To go on with it, choose Continue on the menu.")
        },
        tell_your_friend: "Tell your friend to run:",
        waiting: |wish, place| match (wish, place) {
            (Wish::Join(_), _) => format!("Looking for your friend at {}", place.address()),
            (Wish::Invite(_), Place::Call(relay)) => format!("Waiting at the relay {relay}"),
            (Wish::Invite(_), Place::Listen(_)) => "Waiting on this network".into(),
        },
        trouble,
        seeking: |friend| format!("Looking for {}.", name(friend)),
        keeps_trying: "The search goes on.",
        result_waits: "They may lack the result.",
        asks: |friend, offer| {
            let wish = match offer {
                Offer::Undo => "asks to take a move back",
                Offer::Draw => "offers a draw",
                Offer::Rematch => "wants to play again",
            };
            capitalised(format!("{} {wish}.", name(friend)))
        },
        asked: |offer| match offer {
            Offer::Undo => "You asked to take a move back.",
            Offer::Draw => "You offered a draw.",
            Offer::Rematch => "You asked to play again.",
        },
        declined: |friend, offer| {
            let what = match offer {
                Offer::Undo => "the undo",
                Offer::Draw => "the draw",
                Offer::Rematch => "a rematch",
            };
            capitalised(format!("{} declined {what}.", name(friend)))
        },
        with: |game, friend| format!("{game} with {}", name(friend)),
        is_away: "That needs your friend to be here.",
        was_declined: "That has just been declined.",
        offer_is_open: "Your friend has yet to answer.",
        no_help: "No help until the game is over.",
        is_final: "A game with a friend stays ended.",
        give_up: "Give this game up? Your friend is not told.",
        tally: |score| format!("Online: {}", score.to_lowercase()),
        menu_words: "Online: host, host here (on this network), or join and a code.",
        rejoin_word: |game| format!("To continue {game}, type rejoin."),
        linked: |friend| capitalised(format!("{} is here.", name(friend))),
        how_to_answer: "Type yes or no.",
        lobby_prompt: |lobby| match lobby {
            Lobby::Asking(_) => "Type yes or back: ",
            Lobby::Failed(..) => "Type retry or back: ",
            Lobby::Choosing(_) | Lobby::Waiting(_) => "To stop waiting, type back: ",
        },
        waiting_prompt: "Your friend's turn: ",
        failed_prompt: "Type retry, menu or give up: ",
        over_prompt: "Type rematch, review or menu: ",
    };

    fn trouble(trouble: Trouble, address: Address, friend: Who) -> [String; 2] {
        let friend = name(friend);
        let (what, advice) = match trouble {
            Trouble::NoNetwork if address == Address::anywhere() => {
                ("This computer is on no network.".into(), "Join one, and try again.")
            }
            Trouble::NoNetwork => (
                format!("No network leads to {address}."),
                "Check your connection, and the address.",
            ),
            Trouble::NoAnswer => (
                format!("No answer from {address}."),
                "Check the address and any firewall, or set another relay.",
            ),
            Trouble::NotARelay => {
                (format!("{address} is no relay."), "Check the address and its port.")
            }
            Trouble::NobodyThere => (
                "Nobody is waiting with that code.".into(),
                "It may be used or old, or for another relay. Ask for a new one.",
            ),
            Trouble::WrongCode => ("The codes did not match.".into(), "Check it with your friend."),
            Trouble::OutOfTries => {
                ("The code has had its three tries.".into(), "A new invitation is needed.")
            }
            Trouble::PortInUse => (
                format!("The port of {address} is in use."),
                "Close what has it. A new game may use another.",
            ),
            Trouble::CannotListen => (
                format!("This computer cannot listen on {address}."),
                "Use its own address, and a port above 1023.",
            ),
            Trouble::OurVersionIsOlder => {
                (format!("{friend} has a newer version."), "Update tictactoe here.")
            }
            Trouble::TheirVersionIsOlder => {
                (format!("{friend} has an older version."), "They need to update tictactoe.")
            }
            Trouble::WaitedTooLong => {
                ("Nobody came for half an hour.".into(), "Try again when you are both there.")
            }
            Trouble::Lost => ("The link is lost.".into(), "Try again."),
            Trouble::FriendLeft => {
                (format!("{friend} has left."), "Wait or leave: the game is kept.")
            }
            Trouble::Misbehaved => {
                ("The other side broke the rules.".into(), "The link is closed. Nothing is lost.")
            }
            Trouble::OutOfStep => {
                ("Your two records of the game differ.".into(), "Give it up, and invite afresh.")
            }
        };
        let is_about_friend = matches!(
            trouble,
            Trouble::OurVersionIsOlder | Trouble::TheirVersionIsOlder | Trouble::FriendLeft
        );
        [if is_about_friend { capitalised(what) } else { what }, advice.into()]
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{name, tidy};

    pub const TEXT: OnlineText = OnlineText {
        title: "联机对战",
        online: "联机",
        friend: "朋友",
        continue_online: "继续联机对局",
        way: |way| match way {
            Way::Invite => "邀请朋友",
            Way::InviteNearby => "在本网络内邀请",
            Way::Join => "输入邀请码加入",
        },
        about_way: |way, relay| match way {
            Way::Invite => format!("通过中继 {relay} 会合，中继看不到对局内容。"),
            Way::InviteNearby => "适用于同一 Wi-Fi 或 VPN，不经过中继。".into(),
            Way::Join => format!("不带地址的邀请码在 {relay} 会合。"),
        },
        code_prompt: "邀请码：",
        how_to_type_code: "朋友屏幕上的十二位数字，如有 @ 部分也请输入。",
        bad_code: |error| match error {
            CodeError::NotTwelveDigits => "邀请码是十二位数字，如 4821-9375-0266。",
            CodeError::Slip => "有一位数字不对，请和朋友核对。",
            CodeError::BadAddress => "@ 后面应是主机和端口，如 192.168.1.5:4001。",
        },
        ask: |wish, address| match wish {
            Wish::Invite(_) => "邀请朋友下一局新的？".into(),
            Wish::Join(_) => format!("连接 {address} 并加入对局？"),
        },
        gives_up: |game| format!("这会放弃「{game}」。想接着下，请在菜单选「继续对局」。"),
        tell_your_friend: "请朋友运行：",
        waiting: |wish, place| match (wish, place) {
            (Wish::Join(_), _) => format!("正在 {} 寻找朋友", place.address()),
            (Wish::Invite(_), Place::Call(relay)) => format!("正在中继 {relay} 等待"),
            (Wish::Invite(_), Place::Listen(_)) => "正在本网络内等待".into(),
        },
        trouble,
        seeking: |friend| tidy(format!("正在寻找 {}。", name(friend))),
        keeps_trying: "仍在继续尝试。",
        result_waits: "对方可能还不知道结果。",
        asks: |friend, offer| tidy(format!("{} 请求{}。", name(friend), wish(offer))),
        asked: |offer| match offer {
            Offer::Undo => "已请求悔棋。",
            Offer::Draw => "已提议和棋。",
            Offer::Rematch => "已请求再来一局。",
        },
        declined: |friend, offer| tidy(format!("{} 不同意{}。", name(friend), wish(offer))),
        with: |game, friend| tidy(format!("与 {} 的{game}", name(friend))),
        is_away: "朋友在线时才可以。",
        was_declined: "对方刚刚拒绝过。",
        offer_is_open: "朋友还没有答复。",
        no_help: "对局结束后才有提示。",
        is_final: "联机对局结束后不能续下。",
        give_up: "放弃这一局？朋友不会收到通知。",
        tally: |score| format!("联机：{score}"),
        menu_words: "联机：输入「邀请」「本地邀请」，或「加入」和邀请码。",
        rejoin_word: |game| format!("输入「重连」继续{game}。"),
        linked: |friend| tidy(format!("{} 已连接。", name(friend))),
        how_to_answer: "请输入「同意」或「拒绝」。",
        lobby_prompt: |lobby| match lobby {
            Lobby::Asking(_) => "请输入「确定」或「返回」：",
            Lobby::Failed(..) => "请输入「重试」或「返回」：",
            Lobby::Choosing(_) | Lobby::Waiting(_) => "输入「返回」停止等待：",
        },
        waiting_prompt: "轮到朋友：",
        failed_prompt: "请输入「重试」「菜单」或「放弃」：",
        over_prompt: "请输入「再来一局」「复盘」或「菜单」：",
    };

    fn wish(offer: Offer) -> &'static str {
        match offer {
            Offer::Undo => "悔棋",
            Offer::Draw => "和棋",
            Offer::Rematch => "再来一局",
        }
    }

    fn trouble(trouble: Trouble, address: Address, friend: Who) -> [String; 2] {
        let friend = name(friend);
        let (what, advice) = match trouble {
            Trouble::NoNetwork if address == Address::anywhere() => {
                ("本机没有连接任何网络。".into(), "请连接后重试。")
            }
            Trouble::NoNetwork => (format!("没有网络通往 {address}。"), "请检查网络连接和地址。"),
            Trouble::NoAnswer => {
                (format!("{address} 没有应答。"), "请检查地址和防火墙，或换一个中继。")
            }
            Trouble::NotARelay => (format!("{address} 不是中继。"), "请检查地址和端口。"),
            Trouble::NobodyThere => (
                "没有人用这个邀请码等待。".into(),
                "它可能已用过、已过期或属于别的中继，请朋友重新邀请。",
            ),
            Trouble::WrongCode => ("双方的邀请码不一致。".into(), "请和朋友核对。"),
            Trouble::OutOfTries => ("这个邀请码已试过三次。".into(), "需要重新邀请。"),
            Trouble::PortInUse => {
                (format!("{address} 的端口已被占用。"), "请关闭占用它的程序。新局可以换一个端口。")
            }
            Trouble::CannotListen => {
                (format!("本机无法监听 {address}。"), "请用本机的地址和大于 1023 的端口。")
            }
            Trouble::OurVersionIsOlder => {
                (format!("{friend} 的版本较新。"), "请更新本机的 tictactoe。")
            }
            Trouble::TheirVersionIsOlder => {
                (format!("{friend} 的版本较旧。"), "对方需要更新 tictactoe。")
            }
            Trouble::WaitedTooLong => ("等了半小时，没有人来。".into(), "请在双方都在时重试。"),
            Trouble::Lost => ("连接已断开。".into(), "请重试。"),
            Trouble::FriendLeft => (format!("{friend} 已离开。"), "可以等待或离开，对局会保留。"),
            Trouble::Misbehaved => ("对方违反了规则。".into(), "连接已关闭，对局仍保留。"),
            Trouble::OutOfStep => ("双方的对局记录不一致。".into(), "请放弃这一局，重新邀请。"),
        };
        [tidy(what), advice.into()]
    }
}
