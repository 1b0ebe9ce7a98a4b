//! `tictactoe stats`

use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use anyhow::anyhow;
use serde_json::{Value, json};

use super::args::StatsArgs;
use super::output;
use super::setting_flags::SettingFlags;
use crate::app::{Group, PuzzleGroup, PuzzleScore, Score, Statistics, Streak};
use crate::keyword::Keyword;
use crate::runtime;
use crate::storage::DataDir;

pub fn run(args: &StatsArgs) -> anyhow::Result<ExitCode> {
    let text = SettingFlags::default().text(runtime::environment());
    let data_dir = DataDir::locate();
    let mut statistics = data_dir
        .statistics(&AtomicBool::new(false))
        .map_err(|error| anyhow!((text.problems.file)(&error)))?;
    match data_dir.progress() {
        Ok(progress) => statistics.puzzles = progress.scores,
        Err(error) => output::complain(&(text.problems.file)(&error)),
    }
    if let Some(report) = text.skipped_lines(&statistics) {
        output::complain(&report);
    }
    if args.json {
        output::say_json(&as_json(&statistics))?;
    } else {
        output::say(&text.statistics_report(&statistics).join("\n"))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn as_json(statistics: &Statistics) -> Value {
    let score = |Score { won, lost, drawn }| json!({"won": won, "lost": lost, "drawn": drawn});
    let streak = |Streak { current, best }| json!({"current": current, "best": best});
    let group = |(group, score): (&Group, &Score)| {
        json!({
            "board": group.variant.board().to_string(), "rule": group.variant.rule().word(),
            "difficulty": group.level.map(Keyword::word), "assisted": group.assisted,
            "won": score.won, "lost": score.lost, "drawn": score.drawn,
        })
    };
    let puzzles = |(group, score): (&PuzzleGroup, &PuzzleScore)| {
        json!({
            "board": group.variant.board().to_string(), "rule": group.variant.rule().word(),
            "kind": group.kind.word(), "moves": group.moves,
            "solved": score.solved, "unaided": score.unaided, "failed": score.failed,
        })
    };
    let computer = statistics.total(|group| group.level.is_some());
    let people = statistics.total(|group| group.level.is_none() && !group.is_online);
    let online = statistics.total(|group| group.is_online);
    json!({
        "games": computer.games() + people.games() + online.games(),
        "won": computer.won, "lost": computer.lost, "drawn": computer.drawn,
        "assisted": score(statistics.total(|group| group.level.is_some() && group.assisted)),
        "two_players": {"x": people.won, "o": people.lost, "drawn": people.drawn},
        "online": score(online),
        "streaks": {"wins": streak(statistics.wins), "unbeaten": streak(statistics.unbeaten)},
        "groups": statistics.groups.iter().filter(|(group, _)| !group.is_online).map(group).collect::<Vec<_>>(),
        "puzzles": statistics.puzzles.iter().map(puzzles).collect::<Vec<_>>(),
        "skipped_lines": statistics.skipped_lines.len(),
    })
}
