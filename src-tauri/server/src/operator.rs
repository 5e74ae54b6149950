//! The operator's commands, and the words that they answer with.

use std::error::Error;

use chrono::{DateTime, Utc};

use crate::cli::{Listing, Task};
use crate::store::{Block, Store, StoredRun, Who};

/// Does a task, and returns what to print.
pub async fn perform(store: &Store, task: Task) -> Result<String, Box<dyn Error>> {
    Ok(match task {
        Task::Runs(Listing { game, players, best, limit, json }) => {
            let runs = store.runs(game, &players.who(), best, limit).await?;
            if json { serde_json::to_string_pretty(&runs)? } else { table_of_runs(&runs) }
        }
        Task::Remove { mut runs } => {
            runs.sort_unstable();
            runs.dedup();
            store.remove(&runs).await?;
            format!("Removed {}.", so_many_runs(runs.len() as u64))
        }
        Task::Block(players) => {
            let who = players.who();
            let hidden = store.block(&who).await?;
            format!("Blocked {}, which hides {}.", describe(&who), so_many_runs(hidden))
        }
        Task::Unblock(players) => {
            let who = players.who();
            if !store.unblock(&who).await? {
                return Err(format!("there is no block on {}; `blocks` lists them", describe(&who)).into());
            }
            format!("Unblocked {}.", describe(&who))
        }
        Task::Blocks => table_of_blocks(&store.blocks().await?),
        Task::Erase(players) => {
            let who = players.who();
            match store.erase(&who).await? {
                0 => return Err(format!("there is no run of {}", describe(&who)).into()),
                erased => format!("Erased {} of {}.", so_many_runs(erased), describe(&who)),
            }
        }
        Task::Backup { file } => {
            store.backup(&file).await?;
            format!("Copied the database to {}.", file.display())
        }
    })
}

fn describe(Who { device, folded }: &Who) -> String {
    match (device.is_empty(), folded.is_empty()) {
        (true, _) => format!("the nickname \"{folded}\""),
        (_, true) => format!("the device {device}"),
        _ => format!("the player \"{folded}\" on the device {device}"),
    }
}

fn so_many_runs(count: u64) -> String {
    format!("{count} {}", if count == 1 { "run" } else { "runs" })
}

fn minute(at: DateTime<Utc>) -> String {
    at.to_rfc3339()[..16].replace('T', " ")
}

fn table_of_runs(runs: &[StoredRun]) -> String {
    let row = |run: &StoredRun| {
        [
            run.id.clone(),
            minute(run.at),
            run.game.clone(),
            run.points.to_string(),
            run.stars.to_string(),
            format!("{}.{}", run.ms / 1000, run.ms % 1000 / 100),
            run.state.clone(),
            run.device.clone(),
            run.name.clone(),
        ]
    };
    let heading = ["RUN", "STORED (UTC)", "GAME", "POINTS", "STARS", "SECONDS", "STATE", "DEVICE", "NAME"];
    table(heading, runs.iter().map(row).collect(), "No runs.")
}

fn table_of_blocks(blocks: &[Block]) -> String {
    let or_any = |text: &str| if text.is_empty() { "(any)" } else { text }.to_owned();
    let row = |Block { who, at }: &Block| [minute(*at), or_any(&who.device), or_any(&who.folded)];
    table(["SINCE (UTC)", "DEVICE", "NAME"], blocks.iter().map(row).collect(), "No blocks.")
}

/// Lines up columns of ASCII. Only the last, which is not padded, may hold a nickname.
fn table<const N: usize>(heading: [&str; N], mut rows: Vec<[String; N]>, if_empty: &str) -> String {
    if rows.is_empty() {
        return if_empty.to_owned();
    }
    rows.insert(0, heading.map(str::to_owned));
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells: String = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        cells.trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
