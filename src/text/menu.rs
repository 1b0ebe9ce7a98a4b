//! The menu.

use super::Text;
use super::settings::RowText;
use crate::ai::Difficulty;
use crate::app::{App, Menu, MenuItem, MenuRow, Round};
use crate::game::{Board, Rule, Variant};
use crate::settings::{GameOption, Opponent, PlayAs, Settings};

pub struct MenuText {
    /// Largest first. Each row holds three words with `|` between them.
    pub title_art: &'static [&'static str],
    tagline: fn(Variant) -> String,
    /// The card of every other board.
    pub more: &'static str,
    pub own_size: &'static str,
    /// The same, short enough for a card.
    pub any_size: &'static str,
    /// Takes the level's name.
    pub next_level: fn(&str) -> String,
    /// The label and the caption. The opponent is that of the game which the item starts.
    item: fn(MenuItem, Option<Opponent>) -> (&'static str, &'static str),
    /// In place of the label of a game against the computer, when that plays both sides.
    watch: &'static str,
    option: fn(GameOption) -> &'static str,
    /// Takes the game's name and its number of moves.
    kept_game: fn(&str, &str) -> String,
    pub nothing_to_continue: &'static str,
    /// Takes the strongest level that was beaten.
    pub beaten_up_to: fn(Option<Difficulty>) -> String,
    /// Plain mode's label for the picked game.
    pub game: &'static str,
    /// Stands beside Continue in plain mode, which cannot dim it.
    pub no_kept_game: &'static str,
    /// Takes the number of the game's line.
    pub how_to_change: fn(usize) -> String,
}

impl Text {
    pub fn menu_label(&self, item: MenuItem, settings: &Settings) -> &'static str {
        match (item.opponent(settings), settings.picked().play_as) {
            (Some(Opponent::Computer), PlayAs::Watch) => self.menu.watch,
            (opponent, _) => (self.menu.item)(item, opponent).0,
        }
    }

    /// What stands beside an item: the game to continue, or how today's puzzle stands.
    pub fn beside_item(&self, app: &App, item: MenuItem) -> Option<String> {
        match item {
            MenuItem::Continue => app.kept().map(|round| self.kept_game(round)),
            MenuItem::Rejoin => app.kept_table().map(|table| self.kept_table(table)),
            MenuItem::Puzzles => {
                let is_solved = app.dailies()?.solved_today.contains(&app.variant());
                Some((self.puzzles.today)(is_solved).into())
            }
            _ => None,
        }
    }

    /// `Gomoku, 23 moves`
    pub fn kept_game(&self, round: &Round) -> String {
        let moves = (self.statistics.moves)(round.game().plies());
        (self.menu.kept_game)(&self.game_with_rule(round.position().variant()), &moves)
    }

    /// `Gomoku (Renju)`
    pub(super) fn game_with_rule(&self, variant: Variant) -> String {
        let name = (self.game_name)(variant.board());
        match variant.rule() {
            Rule::Normal => name,
            rule => (self.with_aside)(&name, (self.rule)(rule)),
        }
    }

    /// An option of the picked game.
    pub fn game_option(&self, option: GameOption, settings: &Settings) -> RowText {
        let said = (self.settings.row)(option.field(), settings);
        let explanation = self.setting(option.field(), settings).explanation;
        RowText { label: (self.menu.option)(option), explanation, ..said }
    }

    /// What there is to say of the selected row, the most useful first.
    pub fn caption(&self, app: &App, menu: Menu, row: MenuRow) -> Vec<String> {
        let settings = app.settings();
        let game = settings.options(menu.board_at(row, settings));
        let tagline = (self.menu.tagline)(game.variant);
        match row {
            MenuRow::Item(MenuItem::Continue) => vec![
                app.kept()
                    .map_or(self.menu.nothing_to_continue.into(), |round| self.kept_game(round)),
            ],
            MenuRow::Item(item) => {
                let opponent = item.opponent(settings);
                let about = (self.menu.item)(item, opponent).1.to_owned();
                let style = (self.levels.style)(game.level, game.variant);
                match opponent {
                    Some(Opponent::Computer) => {
                        vec![tagline, (self.labelled)((self.difficulty)(game.level), style)]
                    }
                    Some(Opponent::Human) => vec![tagline, about],
                    None => {
                        let state = self.beside_item(app, item);
                        let state = state.map(|state| {
                            (self.with_aside)(self.menu_label(item, settings), &state)
                        });
                        state.into_iter().chain([about]).collect()
                    }
                }
            }
            MenuRow::Option(option) => vec![self.game_option(option, settings).explanation],
            // What is known of a board holds only under the normal rule.
            MenuRow::Preset(_) if game.variant.rule() != Rule::Normal => vec![tagline],
            MenuRow::Preset(preset) => vec![self.about_preset(preset).into()],
            MenuRow::Size(dimension) => {
                vec![(self.settings.dimension)(dimension, game.board()).explanation]
            }
        }
    }
}

pub mod en {
    use super::*;
    use crate::text::names::en::{difficulty, goal};

    pub const TEXT: MenuText = MenuText {
        title_art: &[
            include_str!("../../assets/title.txt"),
            include_str!("../../assets/title-medium.txt"),
            include_str!("../../assets/title-small.txt"),
        ],
        tagline: |variant| match (variant.board(), variant.rule()) {
            (Board::CLASSIC, Rule::Normal) => "Three in a row wins.".into(),
            (Board::ULTIMATE, _) => "Three boards in a row win.".into(),
            (Board::GOMOKU, Rule::Normal) => "Five in a row wins, on 15x15.".into(),
            (board, _) => format!("{}x{}: {}", board.cols(), board.rows(), goal(variant)),
        },
        more: "More",
        own_size: "Your own size",
        any_size: "any size",
        next_level: |level| format!("Next game's level: {level}."),
        item: |item, opponent| match (item, opponent) {
            (MenuItem::Play | MenuItem::PlayOther, Some(Opponent::Human)) => {
                ("Two players", "Take turns at one keyboard.")
            }
            (MenuItem::Play | MenuItem::PlayOther, _) => ("Play the computer", ""),
            (MenuItem::Online, _) => {
                ("Play online", "Invite a friend on another computer, or join one.")
            }
            (MenuItem::Continue, _) => ("Continue", ""),
            (MenuItem::Rejoin, _) => ("Continue", "It goes on once you are both here."),
            (MenuItem::Puzzles, _) => ("Puzzles", "Find the win, or the only defence."),
            (MenuItem::Analysis, _) => {
                ("Analysis", "Enter or paste a game, and see the best moves.")
            }
            (MenuItem::Statistics, _) => {
                ("Statistics", "Your results, and recent games to review.")
            }
            (MenuItem::Settings, _) => ("Settings", "Language, colours and names."),
            (MenuItem::Help, _) => ("Help", ""),
            (MenuItem::Quit, _) => ("Quit", ""),
        },
        watch: "Watch a game",
        option: |option| match option {
            GameOption::Level => "Level",
            GameOption::Side => "Side",
            GameOption::Rule => "Rule",
            GameOption::Opening => "Opening",
            GameOption::Clock => "Clock",
        },
        kept_game: |game, moves| format!("{game}, {moves}"),
        nothing_to_continue: "No game is under way. One that you leave is kept here.",
        beaten_up_to: |level| match level {
            Some(Difficulty::Random) => difficulty(Difficulty::Random).into(),
            Some(level) => format!("up to {}", difficulty(level)),
            None => "none yet".into(),
        },
        game: "Game",
        no_kept_game: "no game yet",
        how_to_change: |number| {
            format!(
                "From {number} on, a number takes the next value, or add one: {number} gomoku, {number} 7x7."
            )
        },
    };
}

pub mod zh {
    use super::*;
    use crate::text::names::zh::{difficulty, goal};

    pub const TEXT: MenuText = MenuText {
        title_art: &[include_str!("../../assets/title-zh.txt")],
        tagline: |variant| match (variant.board(), variant.rule()) {
            (Board::CLASSIC, Rule::Normal) => "三子连线即胜。".into(),
            (Board::ULTIMATE, _) => "三个小棋盘连成一线即胜。".into(),
            (board, _) => format!("{}x{}：{}。", board.cols(), board.rows(), goal(variant)),
        },
        more: "更多",
        own_size: "自定义",
        any_size: "自定义",
        next_level: |level| format!("下一局的难度：{level}。"),
        item: |item, opponent| match (item, opponent) {
            (MenuItem::Play | MenuItem::PlayOther, Some(Opponent::Human)) => {
                ("双人对战", "两人共用一个键盘，轮流落子。")
            }
            (MenuItem::Play | MenuItem::PlayOther, _) => ("人机对战", ""),
            (MenuItem::Online, _) => ("联机对战", "邀请另一台电脑上的朋友，或加入对方的对局。"),
            (MenuItem::Continue, _) => ("继续对局", ""),
            (MenuItem::Rejoin, _) => ("继续对局", "双方都到了就继续。"),
            (MenuItem::Puzzles, _) => ("做题", "找出制胜的一手，或唯一的防点。"),
            (MenuItem::Analysis, _) => ("分析棋谱", "摆出或粘贴一局棋，看看哪一手最好。"),
            (MenuItem::Statistics, _) => ("战绩", "查看胜负记录，复盘最近的对局。"),
            (MenuItem::Settings, _) => ("设置", "语言、配色和名字。"),
            (MenuItem::Help, _) => ("帮助", ""),
            (MenuItem::Quit, _) => ("退出", ""),
        },
        watch: "观战",
        option: |option| match option {
            GameOption::Level => "难度",
            GameOption::Side => "先后",
            GameOption::Rule => "规则",
            GameOption::Opening => "开局",
            GameOption::Clock => "计时",
        },
        kept_game: |game, moves| format!("{game}，{moves}"),
        nothing_to_continue: "没有未下完的对局。中途离开的对局会留在这里。",
        beaten_up_to: |level| level.map_or("暂无", difficulty).into(),
        game: "棋种",
        no_kept_game: "暂无",
        how_to_change: |number| {
            format!(
                "从第 {number} 项起，输入编号切换，也可以带上值，如「{number} 五子棋」「{number} 7x7」。"
            )
        },
    };
}
