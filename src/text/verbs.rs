//! What each key does, in a word for the hint bar and in a phrase for Help.

use crate::app::Verb::{self, *};

pub struct VerbText {
    /// Stands for all four, where their names would be too long.
    pub arrow_keys: &'static str,
    pub words: fn(Verb) -> VerbWords,
}

pub struct VerbWords {
    pub hint: &'static str,
    /// Empty for a verb that no board has, since Help lists only those.
    pub help: &'static str,
}

pub mod en {
    use super::*;

    pub const TEXT: VerbText = VerbText { arrow_keys: "Arrows", words };

    fn words(verb: Verb) -> VerbWords {
        let (hint, help) = match verb {
            MoveCursor => ("move", "Move the cursor"),
            Place => ("place", "Place a mark"),
            PlaceByDigit => ("cell", "Play that cell"),
            TypeMove => ("type", "Open the move prompt"),
            Undo => ("undo", "Undo"),
            Redo => ("redo", "Redo"),
            NewGame => ("new", "New game"),
            Hint => ("hint", "Hint, with the reason"),
            Values => ("values", "Show each move's value"),
            StepThrough => ("step", "Step through the moves"),
            JumpToEnds => ("ends", "Go to the start, the end"),
            FindMistake => ("mistakes", "Previous, next mistake"),
            PickBestMove => ("best moves", "Pick a best move"),
            TryMove => ("try", "Try the move"),
            LeaveSideLine => ("to the game", "Back to the game"),
            PlayOn => ("play on", "Play on from here"),
            Retry => ("retry", "Try again"),
            Rematch => ("play again", "Play again"),
            Resign => ("resign", "Resign"),
            TakeBlack => ("Black", "Take Black"),
            TakeWhite => ("White", "Take White"),
            AddStones => ("add two", "Add two stones"),
            Pause => ("pause", "Pause"),
            Resume => ("resume", "Resume"),
            Learn => ("learn", "Learn from the mistakes"),
            ShowBetterMove => ("show", "Show the better move"),
            NextMistake => ("next", "Next mistake"),
            FinishLearning => ("finish", "Back to the review"),
            ShowSolution => ("solution", "Show the solution"),
            NextPuzzle => ("next", "Next puzzle"),
            ChangeLength => ("length", "Shorter, longer puzzles"),
            SetDefences => ("defend", "Switch to defences"),
            SetWins => ("attack", "Switch to wins"),
            Analyse => ("analyse", "Analyse the solution"),
            PickGame => ("game", ""),
            PickRow => ("select", ""),
            Choose => ("choose", ""),
            Options => ("options", ""),
            ChangeValue => ("change", ""),
            ChangeLevel => ("level", "Lower, raise the level"),
            Scroll => ("scroll", "Scroll a large board"),
            TurnPage => ("page", ""),
            Review => ("review", "Review the game"),
            SaveFile => ("save as SGF", ""),
            Confirm => ("yes", ""),
            Cancel => ("cancel", ""),
            MoveNumbers => ("numbers", "Show move numbers"),
            Export => ("export", "Copy or save the game"),
            Settings => ("settings", "Settings"),
            Help => ("help", "This page"),
            Menu => ("menu", "Back to the menu"),
            Back => ("back", "Back"),
            Quit => ("quit", "Quit"),
            Suspend => ("suspend", "Suspend"),
            Repaint => ("repaint", "Repaint"),
        };
        VerbWords { hint, help }
    }
}

pub mod zh {
    use super::*;

    pub const TEXT: VerbText = VerbText { arrow_keys: "方向键", words };

    fn words(verb: Verb) -> VerbWords {
        let (hint, help) = match verb {
            MoveCursor => ("移动", "移动光标"),
            Place => ("落子", "落子"),
            PlaceByDigit => ("选格", "按编号落子"),
            TypeMove => ("输入", "输入坐标或行号列号"),
            Undo => ("悔棋", "悔棋"),
            Redo => ("重做", "重做"),
            NewGame => ("新局", "新开一局"),
            Hint => ("提示", "提示及理由"),
            Values => ("形势", "显示各落点的胜负"),
            StepThrough => ("翻看", "上一手、下一手"),
            JumpToEnds => ("首尾", "跳到开局、终局"),
            FindMistake => ("失误", "上一个、下一个失误"),
            PickBestMove => ("好棋", "选择一手好棋"),
            TryMove => ("试下", "在光标处试下"),
            LeaveSideLine => ("回到棋谱", "回到棋谱"),
            PlayOn => ("从这里续下", "从这里续下"),
            Retry => ("重试", "退回重试"),
            Rematch => ("再来一局", "再来一局"),
            Resign => ("认输", "认输"),
            TakeBlack => ("执黑", "选择执黑"),
            TakeWhite => ("执白", "选择执白"),
            AddStones => ("加两子", "再加两子，让对方选"),
            Pause => ("暂停", "暂停"),
            Resume => ("继续", "继续"),
            Learn => ("改错", "逐个改正失误"),
            ShowBetterMove => ("答案", "显示更好的下法"),
            NextMistake => ("下一个", "下一个失误"),
            FinishLearning => ("完成", "回到复盘"),
            ShowSolution => ("答案", "查看答案"),
            NextPuzzle => ("下一题", "下一题"),
            ChangeLength => ("步数", "减少、增加步数"),
            SetDefences => ("防守题", "改做防守题"),
            SetWins => ("进攻题", "改做进攻题"),
            Analyse => ("分析", "在分析棋盘上打开"),
            PickGame => ("棋种", ""),
            PickRow => ("选择", ""),
            Choose => ("确定", ""),
            Options => ("选项", ""),
            ChangeValue => ("更改", ""),
            ChangeLevel => ("难度", "降低、提高难度"),
            Scroll => ("滚动", "滚动大棋盘"),
            TurnPage => ("翻页", ""),
            Review => ("复盘", "复盘"),
            SaveFile => ("存为 SGF", ""),
            Confirm => ("确定", ""),
            Cancel => ("取消", ""),
            MoveNumbers => ("手数", "显示手数"),
            Export => ("导出", "复制或保存棋谱"),
            Settings => ("设置", "设置"),
            Help => ("帮助", "帮助"),
            Menu => ("菜单", "回到菜单"),
            Back => ("返回", "返回"),
            Quit => ("退出", "退出"),
            Suspend => ("挂起", "挂起"),
            Repaint => ("重绘", "重绘屏幕"),
        };
        VerbWords { hint, help }
    }
}
