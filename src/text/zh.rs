//! Simplified Chinese. It avoids punctuation whose width differs between terminals.

use std::io::ErrorKind;

use super::*;
use crate::ai::Reason;
use crate::game::{Block, IllegalMove};
use crate::keyword::Keyword;
use crate::settings::{Allowed, Fault, GlyphSet, NAMED_KEYS, PlayAs, Preset, ThemeName};

pub static CHINESE: Text = Text {
    game_name: |board| match (board, board.k()) {
        (Board::CLASSIC, _) => "井字棋".into(),
        (Board::GOMOKU, _) => "五子棋".into(),
        (Board::ULTIMATE, _) => "终极井字棋".into(),
        (_, k) => format!("{}x{} {}子棋", board.cols(), board.rows(), numeral(k)),
    },
    labelled: |label, value| format!("{label}：{value}"),
    with_aside: |words, aside| format!("{words}（{aside}）"),
    rule,
    difficulty,
    menu: MenuText {
        title_art: &[include_str!("../../assets/title-zh.txt")],
        tagline: |board, rule| match (board, rule) {
            (Board::CLASSIC, Rule::Normal) => "井字棋：三子连线即胜".into(),
            (Board::ULTIMATE, _) => "终极井字棋：三个小棋盘连成一线即胜".into(),
            _ => format!("{}x{}：{}", board.cols(), board.rows(), goal(board, rule)),
        },
        label: |item, opponent| match (item, opponent) {
            (MenuItem::Continue, _) => "继续对局",
            (MenuItem::Play, _) => "开始游戏",
            (MenuItem::PlayOther, Opponent::Human) => "双人对战",
            (MenuItem::PlayOther, Opponent::Computer) => "人机对战",
            (MenuItem::Settings, _) => "设置",
            (MenuItem::Statistics, _) => "战绩",
            (MenuItem::Help, _) => "帮助",
            (MenuItem::Quit, _) => "退出",
        },
        versus: |opponent, level| match opponent {
            Opponent::Computer => format!("人机对战，{}", difficulty(level)),
            Opponent::Human => "双人对战".into(),
        },
    },
    play: PlayText {
        two_players: "双人对战",
        you_play: |mark| format!("你执 {mark}"),
        players: "对局双方",
        you: "你",
        computer: "电脑",
        player: |mark| match mark {
            Mark::X => "先手",
            Mark::O => "后手",
        },
        moves: "棋谱",
        no_moves: "尚未落子",
        your_move: "轮到你了。",
        to_move: |mark| format!("轮到 {mark} 落子。"),
        thinking: "电脑思考中",
        reply,
        result: |outcome, seats| match (outcome, seats.human()) {
            (Outcome::Draw, _) => "平局".into(),
            (Outcome::Won(mark), None) => format!("{mark} 获胜"),
            (Outcome::Won(mark), Some(human)) if mark == human => "你赢了".into(),
            (Outcome::Won(_), Some(_)) => "电脑获胜".into(),
        },
        certainty: |proven| if proven { "已算清" } else { "估算中" },
        drawn_early: "双方都已无法连成一线。",
        made_a_line: |mark| format!("{mark} 连成一线，判负。"),
        play_in,
        replaces_kept_game: "一旦落子，未下完的那一局将被取代。",
        prompt: "落子：",
        how_to_type: "输入坐标（c2），或行号和列号（2 3）",
        abandon: "放弃本局，重新开始？",
    },
    coach: CoachText {
        looking: "正在寻找好棋",
        hint,
        value: |fate, moves| {
            let (word, sign) = match fate {
                Fate::Win => ("胜", "+"),
                Fate::Draw => ("平", "="),
                Fate::Loss => ("负", "-"),
            };
            match moves.filter(|&moves| moves > 0) {
                Some(moves) => [format!("{moves} 步{word}"), format!("{sign}{moves}"), sign.into()],
                None => [word, sign, sign].map(String::from),
            }
        },
        candidate: ["候选", "?", "?"],
        legend: "+ 胜，= 平，- 负，? 估算",
        reviewing: "正在复盘",
        step: |shown, all| match shown {
            0 => "开局。".into(),
            _ => format!("第 {shown} 手，共 {all} 手。"),
        },
        mistake,
        threw_away: |had| if had == Fate::Win { "错失胜机" } else { "本可守和" },
        turning_point: |point| match point {
            TurningPoint::Mistake(found) => mistake(&found),
            TurningPoint::LostAfter { number, played, looks_better } => {
                let advice =
                    looks_better.map(|cell| format!("，{cell} 看来更好")).unwrap_or_default();
                format!("第 {number} 手 {played} 之后败局已定。未能证实败着{advice}。")
            }
            TurningPoint::WonFromTheStart(mark) => format!("{mark} 从开局起就有必胜下法。"),
            TurningPoint::Flawless => "双方都没有失误。".into(),
            TurningPoint::NoneFound => "没有找到可以证实的失误。".into(),
        },
    },
    statistics: StatisticsText {
        title: "战绩",
        loading: "正在读取对局记录",
        no_games: "还没有下完的对局。",
        unassisted: "人机对战：",
        assisted: "用过提示、形势或悔棋（*）：",
        two_players: "双人对战：",
        streaks: |wins, unbeaten| {
            let streak =
                |streak: Streak| format!("{} 局（最多 {} 局）", streak.current, streak.best);
            format!("连胜 {}，连续不败 {}。", streak(wins), streak(unbeaten))
        },
        by_board: "按棋盘和难度",
        recent: "最近对局",
        moves: |moves| format!("{moves} 手"),
        age: |age| match age.as_secs() / 60 {
            0 => "刚刚".into(),
            minutes @ 1..60 => format!("{minutes} 分钟前"),
            minutes @ 60..1440 => format!("{} 小时前", minutes / 60),
            minutes => format!("{} 天前", minutes / 1440),
        },
    },
    score: ScoreText {
        title: "比分",
        against_computer: ["胜", "负", "平"],
        two_players: ["X 胜", "O 胜", "平"],
        against_computer_line: |s| format!("{} 胜，{} 负，{} 平。", s.won, s.lost, s.drawn),
        two_players_line: |s| format!("X 胜 {} 局，O 胜 {} 局，平 {} 局。", s.won, s.lost, s.drawn),
    },
    hints: HintText {
        arrow_keys: "方向键",
        move_cursor: "移动",
        place: "落子",
        cell: "选格",
        select: "选择",
        choose: "确定",
        change: "更改",
        scroll: "滚动",
        type_move: "输入",
        new_game: "新局",
        hint: "提示",
        values: "形势",
        undo: "悔棋",
        redo: "重做",
        step: "复盘",
        play_on: "从这里续下",
        review: "复盘",
        page: "翻页",
        rematch: "再来一局",
        yes: "确定",
        cancel: "取消",
        settings: "设置",
        help: "帮助",
        menu: "菜单",
        back: "返回",
        quit: "退出",
    },
    settings: SettingsText {
        title: "设置",
        preview: "预览",
        label: setting_label,
        value: setting_value,
        explanation: setting_explanation,
        fixed: |value| format!("{value}（固定）"),
        why_fixed: "终极井字棋只有一种大小，也只用常规规则。",
        from_next_game: "更改从下一局起生效。",
    },
    help: HelpText {
        title: "帮助",
        rules: rules_on_screen,
        mouse: "棋格、菜单、设置项和底部的按键提示都可以用鼠标点击。",
        move_cursor: "移动光标",
        place: "落子、确定",
        place_by_digit: "按编号落子（3x3）",
        hint: "提示及理由",
        values: "显示各落点的胜负",
        undo: "悔棋",
        redo: "重做（撤销悔棋）",
        step: "复盘：上一手、下一手",
        ends: "复盘：开局、终局",
        play_on: "复盘：从这里续下",
        type_move: "输入坐标：c2 或 2 3",
        new_game: "新开一局",
        settings: "设置",
        help: "帮助",
        back: "返回或回到菜单",
        quit: "退出",
        suspend: "挂起",
        repaint: "重绘屏幕",
    },
    plain: PlainText {
        menu_prompt: "请输入编号：",
        setting_prompt: "输入编号切换选项，或输入「编号 值」（如 6 2）；直接回车返回：",
        move_prompt: |mark, is_you| {
            if is_you {
                format!("轮到你了（{mark}）：")
            } else {
                format!("轮到 {mark} 落子：")
            }
        },
        how_to_move: "输入行号和列号（2 3）或坐标（c2）落子，输入「帮助」查看命令。",
        rules,
        help: "落子：行号和列号（2 3），或坐标（c2）。\n\
               命令：提示 hint、形势 values、悔棋 undo、重做 redo、棋盘 board、新局 new、\n\
               设置 settings、菜单 menu、帮助 help、退出 quit。",
        computer_played: |cell| format!("电脑下在 {cell}。"),
        undone: "已悔棋。",
        no_game: "当前没有进行中的对局。",
        candidates: "候选，未经证实",
        not_a_choice: "没有这一项，请输入列表中的编号。",
        too_long: "这一行超过了 64 KB。",
        not_utf8: "这一行不是 UTF-8 文本。",
    },
    problems: ProblemText {
        bad_move,
        not_your_turn: "请等电脑落子。",
        nothing_to_undo: "没有可悔的棋。",
        nothing_to_redo: "没有可重做的棋。",
        step_back_first: "请先退回到之前的某一手。",
        file: file_error,
        unknown_key: |place, UnknownKey { line, key, nearest }| match nearest {
            Some(nearest) => {
                format!("{place}，第 {line} 行：未知的设置项「{key}」（最接近的是「{nearest}」）")
            }
            None => format!("{place}，第 {line} 行：「{key}」写在这里无效，请移到 [keys] 之前"),
        },
        setting_not_saved: |why| format!("未能保存，仅在本次运行中有效。{why}"),
        games_not_saved: |why| format!("无法保存对局，但可以继续下。{why}"),
        save_set_aside: |path, is_newer| {
            let fault = if is_newer { "由较新版本创建" } else { "已损坏" };
            format!("存档{fault}，已改名为 {path}")
        },
        skipped_lines: |lines, first| {
            format!("对局记录中有 {lines} 行已损坏或由较新版本创建，已跳过（从第 {first} 行起）。")
        },
        takes,
        more_warnings: "运行 tictactoe config 查看全部警告。",
        too_small: "窗口太小",
        size_needed: |cols, rows| format!("至少需要 {cols}x{rows}"),
    },
};

fn numeral(n: u8) -> String {
    "三四五六七八九十".chars().nth(usize::from(n) - 3).map_or(format!("{n} "), String::from)
}

fn difficulty(level: Difficulty) -> &'static str {
    match level {
        Difficulty::Random => "随机",
        Difficulty::Heuristic => "普通",
        Difficulty::Perfect => "完美",
    }
}

fn rule(rule: Rule) -> &'static str {
    match rule {
        // Not 标准, which to gomoku players means exactly five.
        Rule::Normal => "常规",
        Rule::Exact => "长连不算",
        Rule::Misere => "先连者输",
    }
}

fn goal(board: Board, rule: Rule) -> String {
    let k = numeral(board.k());
    match rule {
        Rule::Normal => format!("{k}子连线即胜"),
        Rule::Exact => format!("恰好{k}子连线才算胜"),
        Rule::Misere => format!("先连成{k}子者输"),
    }
}

fn reply(Choice { cell, reason }: Choice, board: Board) -> String {
    let place = match landmark(cell, board) {
        Some(Landmark::Centre) => "中心".into(),
        Some(Landmark::Corner) => format!("角上的 {cell}"),
        Some(Landmark::Edge) => format!("边上的 {cell}"),
        None => format!(" {cell}"),
    };
    match reason {
        Reason::Win => format!("电脑在 {cell} 连成一线。"),
        Reason::Block => format!("电脑在 {cell} 挡住了你。"),
        Reason::Opening => format!("电脑抢占了{place}。"),
        Reason::StopFork => format!("电脑下在{place}，防你双杀。"),
        Reason::Random => format!("电脑随手下在 {cell}。"),
        Reason::ForcedWin => format!("电脑下在 {cell}，已算出必胜。"),
        Reason::Draw => format!("电脑下在 {cell}，至少能守和。"),
        Reason::Stall => format!("电脑下在 {cell}，尽力拖延。你有必胜下法！"),
        Reason::Estimate => format!("电脑权衡后下在 {cell}。"),
    }
}

fn play_in(destination: Destination) -> String {
    const NAMES: [&str; 9] =
        ["左上", "上方", "右上", "左侧", "中央", "右侧", "左下", "下方", "右下"];
    match destination {
        Destination::AnyOpenBlock => "可下在任一未结束的小棋盘。".into(),
        Destination::Only(block) => format!(
            "请下在{}的小棋盘（{}-{}）。",
            NAMES[usize::from(block.0)],
            block.cell(0),
            block.cell(8)
        ),
    }
}

fn hint(cell: Cell, why: Why) -> String {
    let why = match why {
        Why::WinsNow => "一步获胜".into(),
        Why::Blocks => "挡住对方的连线".into(),
        Why::Forks => "形成双杀".into(),
        Why::BlocksInVain => "能挡住一条线，但挡不住另一条".into(),
        Why::StopsFork { by_threat, proven } => {
            let how = if by_threat { "抢先进攻，" } else { "" };
            format!("{how}防住对方的双杀{}", if proven { "" } else { "，但未经证实" })
        }
        Why::WinsIn(Some(moves)) => format!("{moves} 步之内必胜"),
        Why::WinsIn(None) => "必胜".into(),
        Why::HoldsDraw => "可以守和".into(),
        Why::LosesIn(Some(_)) => "撑得最久，但败局已定".into(),
        Why::LosesIn(None) => "最为顽强，但败局已定".into(),
        Why::Unproven => "目前看来最好，但未经证实".into(),
    };
    format!("提示：下 {cell}，{why}。")
}

fn mistake(Mistake { number, played, better, had, got }: &Mistake) -> String {
    let harm = if *got == Fate::Loss { "是败着" } else { "错失胜机" };
    let good = if *had == Fate::Win { "可胜" } else { "可守和" };
    format!("第 {number} 手 {played} {harm}，下 {better} {good}。")
}

fn rules_on_screen(board: Board, rule: Rule) -> String {
    let markings = match board {
        Board::ULTIMATE => "画有格线的小棋盘可以落子，四角标记预示对手的去处。",
        _ => "",
    };
    rules(board, rule) + markings
}

fn rules(board: Board, rule: Rule) -> String {
    let draw = match board {
        Board::ULTIMATE => {
            return "三子连成一线可赢下小棋盘，三个小棋盘连成一线即获胜。\
                    你下在哪一格，对手就必须去同一方位的小棋盘：\
                    图中 X 下在右上格，O 就要去右上的小棋盘（*）。\
                    若那一盘已分胜负或已下满，则可任选未结束的小棋盘。\
                    下满而无连线的小棋盘不归任何一方。"
                .into();
        }
        Board::CLASSIC => "棋盘下满仍无连线则为平局。",
        _ => "双方都无法连成一线时为平局。",
    };
    format!("X 先手，双方轮流在空位落子。横、竖、斜任一方向，{}。{draw}", goal(board, rule))
}

fn setting_label(row: Row) -> &'static str {
    match row {
        Row::Field(Field::Difficulty) => "难度",
        Row::Field(Field::Opponent) => "对手",
        Row::Field(Field::PlayAs) => "执子",
        Row::Field(Field::Board) => "棋盘",
        Row::Columns => "  列数",
        Row::Rows => "  行数",
        Row::LineLength => "  连子数",
        Row::Field(Field::Rule) => "规则",
        Row::Field(Field::ThinkTime) => "思考时间",
        Row::Field(Field::MoveDelay) => "落子延迟",
        Row::Field(Field::Mouse) => "鼠标",
        Row::Field(Field::Numpad) => "小键盘",
        Row::Field(Field::Language) => "语言/Lang",
        Row::Field(Field::Theme) => "主题",
        Row::Field(Field::Glyphs) => "图形字符",
    }
}

fn setting_value(row: Row, settings: &Settings) -> String {
    let switch = |on| if on { "开" } else { "关" };
    match row {
        Row::Field(Field::Difficulty) => difficulty(settings.difficulty),
        Row::Field(Field::Opponent) => match settings.opponent {
            Opponent::Computer => "电脑",
            Opponent::Human => "真人",
        },
        Row::Field(Field::PlayAs) => match settings.play_as {
            PlayAs::X => "X（先手）",
            PlayAs::O => "O（后手）",
            PlayAs::Alternate => "轮流先手",
        },
        Row::Field(Field::Board) => match settings.board {
            Board::CLASSIC => "井字棋 3x3x3",
            Board::GOMOKU => "五子棋 15x15x5",
            Board::ULTIMATE => "终极井字棋",
            board => return board.to_string(),
        },
        Row::Columns => return settings.board.cols().to_string(),
        Row::Rows => return settings.board.rows().to_string(),
        Row::LineLength => return settings.board.k().to_string(),
        Row::Field(Field::Rule) => rule(settings.rule),
        Row::Field(Field::ThinkTime) => return format!("{} 秒", settings.think_time.as_secs_f64()),
        Row::Field(Field::MoveDelay) => return format!("{} 秒", settings.move_delay.as_secs_f64()),
        Row::Field(Field::Mouse) => switch(settings.mouse),
        Row::Field(Field::Numpad) => switch(settings.numpad),
        Row::Field(Field::Language) => match settings.language {
            Language::Auto => "自动",
            Language::English => "English",
            Language::Chinese => "简体中文",
        },
        Row::Field(Field::Theme) => match settings.theme {
            ThemeName::Auto => "自动",
            ThemeName::Dark => "深色",
            ThemeName::Light => "浅色",
            ThemeName::HighContrast => "高对比度",
            ThemeName::ColorBlind => "色盲友好",
            ThemeName::Mono => "单色",
        },
        Row::Field(Field::Glyphs) => match settings.glyphs {
            GlyphSet::Auto => "自动",
            GlyphSet::Unicode => "Unicode",
            GlyphSet::Ascii => "ASCII",
        },
    }
    .into()
}

fn setting_explanation(row: Row, settings: &Settings) -> String {
    match row {
        Row::Field(Field::Difficulty) => match settings.difficulty {
            Difficulty::Random => "随便找个空位落子，适合初学。",
            Difficulty::Heuristic if settings.board == Board::ULTIMATE => {
                "会抢会堵小棋盘，只多想一步。"
            }
            Difficulty::Heuristic if settings.rule == Rule::Misere => {
                "会避免连线，但不会多想几步。"
            }
            Difficulty::Heuristic => "能赢就赢，该堵就堵，但不会多想几步。形成双杀就能赢它。",
            Difficulty::Perfect if settings.board == Board::CLASSIC => {
                "一直算到终局，从不输棋，还会设陷阱。"
            }
            Difficulty::Perfect => "限时内能算清就下最佳一手，否则凭估算。",
        },
        Row::Field(Field::Opponent) => match settings.opponent {
            Opponent::Computer => "选「开始游戏」时与电脑对弈。",
            Opponent::Human => "选「开始游戏」时两人共用一个键盘对弈。",
        },
        Row::Field(Field::PlayAs) => match settings.play_as {
            PlayAs::X => "你先下。",
            PlayAs::O => "电脑先下。",
            PlayAs::Alternate => "第一局你先下，之后每下完一局交换先后。",
        },
        Row::Field(Field::Board) => match Preset::of(settings.board) {
            Some(Preset::Classic) => "人人都会的井字棋，双方不出错就是平局。",
            Some(Preset::Wide) => "只多一列，先手就能必胜。你找得到吗？",
            Some(Preset::FiveByFive) => "四子连线。理论上是平局，但处处是陷阱。",
            Some(Preset::SixBySix) => "四子连线，进攻空间更大，先手必胜。",
            Some(Preset::SmallGomoku) => "小棋盘五子棋，很快就能下完一局。",
            Some(Preset::Gomoku) => "比赛用的十五路五子棋，无禁手。",
            Some(Preset::Ultimate) => "九个小棋盘合成一局，你的落点决定对手在哪一盘下。",
            None => "自定义棋盘。按左右键可回到预设。",
        },
        Row::Columns => "棋盘的宽度，3 到 20。",
        Row::Rows => "棋盘的高度，3 到 20。",
        Row::LineLength => "几子算连成一线：至少 3，至多为较长的一边。",
        Row::Field(Field::Rule) => match settings.rule {
            Rule::Normal => "连成一线即胜，长连也算。",
            Rule::Exact => "子数恰好才算胜，长连不算。",
            Rule::Misere => "谁先连成一线谁输。",
        },
        Row::Field(Field::ThinkTime) => "完美难度每一手最多思考多久。",
        Row::Field(Field::MoveDelay) => "电脑至少等这么久再落子，方便看清。",
        Row::Field(Field::Mouse) if settings.mouse => "可以用鼠标点击落子。",
        Row::Field(Field::Mouse) => "鼠标留给终端，用来选取文字。",
        Row::Field(Field::Numpad) if settings.numpad => "7 在左上角，与小键盘一致。",
        Row::Field(Field::Numpad) => "1 在左上角，与手机拨号盘一致。",
        Row::Field(Field::Language) if settings.language == Language::Auto => {
            "跟随系统的语言设置。"
        }
        Row::Field(Field::Language) => "界面的语言。命令和文件格式不受影响。",
        Row::Field(Field::Theme) => match settings.theme {
            ThemeName::Auto => "沿用终端自己的配色。",
            ThemeName::Dark => "深色背景，色彩柔和。",
            ThemeName::Light => "白色背景，深色文字。",
            ThemeName::HighContrast => "纯黑背景，色彩最亮，不用灰色。",
            ThemeName::ColorBlind => "用橙色和蓝色区分，不靠红绿。",
            ThemeName::Mono => "不用任何颜色。",
        },
        Row::Field(Field::Glyphs) => match settings.glyphs {
            GlyphSet::Auto => "终端支持时使用线条和方块字符。",
            GlyphSet::Unicode => "总是使用线条和方块字符。",
            GlyphSet::Ascii => "只用 ASCII 画棋盘。边框错位时请选这一项。",
        },
    }
    .into()
}

fn bad_move(error: &MoveError) -> String {
    match error {
        MoveError::NotAMove(text) => {
            format!("看不懂「{text}」。请输入坐标（c2），或行号和列号（2 3）。")
        }
        MoveError::Illegal(IllegalMove::Taken(cell)) => {
            format!("{cell} 已经有棋子了，请换个位置。")
        }
        MoveError::Illegal(IllegalMove::OffBoard(board)) => {
            format!("超出棋盘了，范围是 a1 到 {}。", board.last_cell())
        }
        MoveError::Illegal(IllegalMove::SentElsewhere(centre)) => {
            format!("不能下在那里。{}", play_in(Destination::Only(Block::of(*centre))))
        }
        MoveError::Illegal(IllegalMove::Closed(_)) => {
            format!("那个小棋盘已经结束。{}", play_in(Destination::AnyOpenBlock))
        }
        MoveError::Illegal(IllegalMove::GameOver) => "对局已经结束。".into(),
    }
}

fn takes(field: Field) -> String {
    let values = match field.allowed() {
        Allowed::Words(words) => words.join("、"),
        Allowed::Seconds { least, most } => format!("{least} 到 {most} 之间的秒数"),
        Allowed::Board => {
            "列数x行数x连子数（边长 3 到 20，连子数从 3 到较长的一边），或 classic、gomoku、ultimate".into()
        }
    };
    format!("{} 的取值为：{values}", field.word())
}

/// The parser speaks English. Its likeliest complaint is about an input method's curly quotes.
fn syntax(detail: &str) -> String {
    let cause =
        if detail.contains("quoted") { "文字要放在英文双引号里" } else { detail };
    format!("TOML 语法有误（{cause}）")
}

fn file_error(error: &FileError) -> String {
    let (path, problem) = match error {
        FileError::NoHome => return "找不到主目录。".into(),
        FileError::Io { path, kind, detail } => {
            let cause = match kind {
                ErrorKind::FileTooLarge => "文件太大（最多 1 MB）",
                ErrorKind::NotFound => "文件不存在",
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "只读或没有权限",
                ErrorKind::StorageFull => "磁盘已满",
                ErrorKind::QuotaExceeded => "超出了系统的文件大小限制或磁盘配额",
                ErrorKind::NotSeekable => "这不是普通文件",
                ErrorKind::IsADirectory => "这是一个文件夹",
                ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "路径中有一段不是文件夹",
                ErrorKind::TimedOut => "另一个游戏窗口正在使用它",
                _ => detail,
            };
            return format!("{}：{cause}", path.display());
        }
        FileError::Invalid(path, problem) => (path.display(), problem),
    };
    let fault = match &problem.fault {
        Fault::Encoding => "文件编码既不是 UTF-8 也不是 UTF-16".into(),
        Fault::Syntax { detail, field: None } => syntax(detail),
        Fault::Syntax { detail, field: Some(field) } => {
            format!("{}；{}", syntax(detail), takes(*field))
        }
        Fault::Value { field, found } => format!("不能设为 {found}；{}", takes(*field)),
        Fault::KeysNotATable => "keys 必须是一个表，以 [keys] 开头".into(),
        Fault::KeyName { command, found } => format!(
            "{} 中的 {found} 不是按键名。可用单个字符、f1 到 f12 或 {}，前面可加 ctrl- 或 alt-",
            command.word(),
            NAMED_KEYS.join("、")
        ),
        Fault::KeyClash { key, commands: [one, other] } => {
            format!("按键「{}」冲突：同时分配给了 {} 和 {}", key.name(), one.word(), other.word())
        }
    };
    format!("{path}，第 {} 行：{fault}", problem.line)
}
