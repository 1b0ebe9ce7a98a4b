//! Opening stones, and the steps of Swap2.

use super::Text;
use super::names::Who;
use crate::app::{Contest, Round, Seat, Swap2};
use crate::game::{Game, Mark};
use crate::settings::Name;

pub struct OpeningText {
    pub title: &'static str,
    /// Those of the 26 Renju openings, in their usual order and with spaces between them.
    names: &'static str,
    pub swap2: &'static str,
    /// For Help, until the sides are settled.
    pub swap2_rules: &'static str,
    /// The opener and the other, where the computer is both.
    seats: [&'static str; 2],
    /// Takes the stone's colour, its number in this turn, and how many the turn has.
    place: fn(Who, Mark, usize, usize) -> String,
    then_picks: fn(Who) -> String,
    pick: fn(Who) -> String,
    white_is_next: &'static str,
    /// Takes who would pick then.
    or_add_two: fn(Who) -> String,
    is_placing: fn(Who) -> String,
    is_picking: fn(Who) -> String,
    took: fn(Who, Mark) -> String,
    /// Takes their number.
    stones_are_given: fn(usize) -> String,
    pub pick_first: &'static str,
    pub stays: &'static str,
    pub no_advice: &'static str,
    /// Takes whether stones may be added.
    pub choice_prompt: fn(bool) -> &'static str,
}

/// What there is to say of a step of Swap2.
#[derive(Default)]
pub struct Swap2Words {
    pub task: String,
    pub detail: String,
    pub what_follows: String,
}

impl Text {
    /// `None` unless Swap2 has yet to settle the sides.
    pub fn swap2_step(&self, round: &Round) -> Option<Swap2Words> {
        let text = &self.opening;
        let step = round.swap2_step()?;
        let [who, other] = [round.turn(), !round.turn()].map(|seat| self.seated(round, seat));
        let mut words = Swap2Words::default();
        if !round.is_turn_here() {
            words.task = if step.is_choice() { text.is_picking } else { text.is_placing }(who);
        } else if step.is_choice() {
            words.task = (text.pick)(who);
            words.detail = text.white_is_next.into();
            if step == Swap2::FirstChoice {
                words.what_follows = (text.or_add_two)(other);
            }
        } else {
            let (before, stones) = if step == Swap2::PlaceThree { (0, 3) } else { (3, 2) };
            let (colour, number) = (round.position().to_move(), round.game().plies() + 1 - before);
            words.task = (text.place)(who, colour, number, stones);
            words.what_follows = (text.then_picks)(other);
        }
        Some(words)
    }

    pub fn opening_name(&self, game: &Game) -> Option<&'static str> {
        self.opening.names.split(' ').nth(game.renju_opening()?)
    }

    /// How the game came by its first stones, until each side has made a move of its own.
    pub fn opening_news(&self, round: &Round) -> Option<String> {
        let stones = round.game().opening_stones();
        if stones == 0 || round.game().plies() > stones + 1 || round.swap2_step().is_some() {
            return None;
        }
        if round.swap2.is_none() {
            return Some((self.opening.stones_are_given)(stones));
        }
        let chooser = if stones == 3 { !round.opener() } else { round.opener() };
        Some((self.opening.took)(self.seated(round, chooser), round.seats.mark_of(chooser)))
    }

    /// Who has this seat, by a name that is no colour.
    fn seated(&self, round: &Round, seat: Seat) -> Who {
        match (round.seats.contest(), seat) {
            (Contest::AgainstComputer | Contest::Online, Seat::First) => Who::You,
            (Contest::Online, Seat::Second) => {
                round.seats.name(seat).given().map_or(Who::Friend, Who::Named)
            }
            (Contest::AgainstComputer, Seat::Second) => Who::Computer,
            (Contest::TwoPlayers, _) => Who::Named(Name::new(&self.player(round.seats, seat))),
            (Contest::Watched, _) => Who::Side(self.opening.seats[seat as usize]),
        }
    }
}

pub mod en {
    use super::*;
    use crate::text::ENGLISH;
    use crate::text::names::en::{capitalised, name};

    pub const TEXT: OpeningText = OpeningText {
        title: "Opening",
        names: "Kansei Keigetsu Sosei Kagetsu Zangetsu Ugetsu Kinsei Shogetsu Kyugetsu Shingetsu \
                Zuisei Sangetsu Yusei Chosei Kyogetsu Kosei Suigetsu Ryusei Ungetsu Hogetsu \
                Rangetsu Gingetsu Myojo Shagetsu Meigetsu Suisei",
        swap2: "Swap2",
        swap2_rules: "Swap2: one player places two black stones and a white one. The other takes Black, takes White, \
                      or adds a stone of each colour and lets the first player pick. White moves next.",
        seats: ["the opener", "the chooser"],
        place: |who, mark, number, stones| {
            let colour = side(mark).to_lowercase();
            ask(who, format!("place a {colour} stone ({number}/{stones})."))
        },
        then_picks: |who| format!("Then {} picks a side.", name(who)),
        pick: |who| ask(who, "pick a side.".into()),
        white_is_next: "White moves next.",
        or_add_two: |who| format!("Or add two stones, and {} picks.", name(who)),
        is_placing: |who| capitalised(format!("{} is placing stones", name(who))),
        is_picking: |who| capitalised(format!("{} is picking a side", name(who))),
        took: |who, mark| match who {
            Who::Computer => format!("The computer leaves you {}.", side(!mark)),
            _ => capitalised(format!("{} took {}.", name(who), side(mark))),
        },
        stones_are_given: |stones| format!("The first {stones} stones are the opening."),
        stays: "Opening stones cannot be taken back.",
        no_advice: "The coach helps once the sides are picked.",
        pick_first: "Pick a side first.",
        choice_prompt: |may_add| {
            if may_add { "Type black, white or add: " } else { "Type black or white: " }
        },
    };

    fn side(mark: Mark) -> &'static str {
        ENGLISH.colours[mark as usize]
    }

    fn ask(who: Who, task: String) -> String {
        if who == Who::You { capitalised(task) } else { format!("{}, {task}", name(who)) }
    }
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::name;

    pub const TEXT: OpeningText = OpeningText {
        title: "开局",
        names: "寒星 溪月 疏星 花月 残月 雨月 金星 松月 丘月 新月 瑞星 山月 游星 \
                长星 峡月 恒星 水月 流星 云月 浦月 岚月 银月 明星 斜月 名月 彗星",
        swap2: "Swap2",
        swap2_rules: "Swap2：一方先摆两黑一白。另一方可以执黑、执白，或再加一白一黑，让对方来选。之后轮到白方。",
        seats: ["开局方", "应对方"],
        place: |who, mark, number, stones| {
            format!("请{}摆一颗{}子（{number}/{stones}）。", name(who), colour(mark))
        },
        then_picks: |who| format!("之后由{}选择黑白。", name(who)),
        pick: |who| format!("请{}选择黑白。", name(who)),
        white_is_next: "下一手是白方。",
        or_add_two: |who| format!("也可以再加两子，让{}来选。", name(who)),
        is_placing: |who| format!("{}正在摆子", name(who)),
        is_picking: |who| format!("{}正在选择黑白", name(who)),
        took: |who, mark| match who {
            Who::Computer => format!("电脑选择执{}，你执{}。", colour(mark), colour(!mark)),
            _ => format!("{}选择执{}。", name(who), colour(mark)),
        },
        stones_are_given: |stones| format!("前 {stones} 子是摆好的开局。"),
        stays: "开局的棋子不能悔。",
        no_advice: "选定黑白之后才有提示。",
        pick_first: "请先选择黑白。",
        choice_prompt: |may_add| {
            if may_add {
                "请输入「执黑」「执白」或「加两子」："
            } else {
                "请输入「执黑」或「执白」："
            }
        },
    };

    fn colour(mark: Mark) -> &'static str {
        ["黑", "白"][mark as usize]
    }
}
