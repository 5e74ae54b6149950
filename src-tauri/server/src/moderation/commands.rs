//! The operator's commands, and the words that they answer with.

use std::collections::BTreeMap;
use std::error::Error;

use chrono::{DateTime, Utc};
use pino_engine::protocol::{Concern, NEUTRAL_NAME, OPERATOR_PATH};

use super::arguments::{Listing, OneClass, OneName, OperatorCommand};
use super::classes::{self, ListedClass};
use super::listing::{Filter, StoredRun, list};
use super::names;
use super::runs::{Block, blocks};
use super::service::{Order, Outcome, perform};
use crate::db::Db;
use crate::ranking::{Who, Withheld};
use crate::secret::Secret;

/// Runs a command, and returns what to print.
pub async fn run(db: &Db, command: OperatorCommand) -> Result<String, Box<dyn Error>> {
    let order = match command {
        OperatorCommand::Runs(Listing { game, players, best, too_fast, limit, json }) => {
            let runs = list(db, &Filter { game, who: players.who(), best, too_fast, limit }).await?;
            return Ok(if json { serde_json::to_string_pretty(&runs)? } else { table_of_runs(&runs) });
        }
        OperatorCommand::Blocks => return Ok(table_of_blocks(&blocks(db).await?)),
        OperatorCommand::Names => {
            return Ok(table_of_names(&names::withheld(db).await?, &names::allowed(db).await?));
        }
        OperatorCommand::Classes { search, limit } => {
            return Ok(table_of_classes(&classes::list(db, &search, limit).await?));
        }
        OperatorCommand::Backup { file } => {
            db.backup(&file).await?;
            return Ok(format!("Copied the database to {}.", file.display()));
        }
        OperatorCommand::Remove { runs } => Order::Remove(runs),
        OperatorCommand::Block(players) => Order::Block(players.who()),
        OperatorCommand::Unblock(players) => Order::Unblock(players.who()),
        OperatorCommand::Erase(players) => Order::Erase(players.who()),
        OperatorCommand::Allow(OneName { name }) => Order::Allow(name),
        OperatorCommand::Disallow(OneName { name }) => Order::Disallow(name),
        OperatorCommand::DeleteClass(OneClass { class }) => Order::DeleteClass(class),
        OperatorCommand::NewLink(OneClass { class }) => Order::NewLink(class, Secret::generate()?),
        OperatorCommand::Key { off: true } => Order::TurnOff,
        OperatorCommand::Key { off: false } => Order::NewKey(Secret::generate()?),
    };
    Ok(tell(perform(db, order).await?)?)
}

/// An order that changed nothing is an error.
fn tell(outcome: Outcome) -> Result<String, String> {
    match outcome {
        Outcome::Removed(runs) => Ok(format!("Removed {}.", so_many_runs(runs))),
        Outcome::NoSuchRun(id) => Err(format!("there is no run {id}; nothing was removed")),
        Outcome::Blocked(who, runs) => {
            Ok(format!("Blocked {}, which hides {}.", describe(&who), so_many_runs(runs)))
        }
        Outcome::BlockedNobody(who, near) => Ok(format!(
            "Nobody matches {}, so no run was hidden. The block holds for runs that come later.{}",
            describe(&who),
            near_matches(&near),
        )),
        Outcome::Unblocked(who) => Ok(format!("Unblocked {}.", describe(&who))),
        Outcome::NotBlocked(who) => {
            Err(format!("there is no block on {}; `blocks` lists them", describe(&who)))
        }
        Outcome::Erased(who, runs) => Ok(format!("Erased {} of {}.", so_many_runs(runs), describe(&who))),
        Outcome::NothingToErase(who, near) => {
            Err(format!("there is no run of {}{}", describe(&who), near_matches(&near)))
        }
        Outcome::Allowed(name) => {
            Ok(format!("The TOP 5 now shows \"{name}\" in place of \"{NEUTRAL_NAME}\"."))
        }
        Outcome::NotWithheld(name) => {
            Err(format!("the nickname \"{name}\" is not withheld; `names` lists those that are"))
        }
        Outcome::Disallowed(name) => Ok(format!("The nickname \"{name}\" is withheld again.")),
        Outcome::NotAllowed(name) => {
            Err(format!("the nickname \"{name}\" was not allowed; `names` lists them"))
        }
        Outcome::ClassDeleted => Ok("Deleted the class, with its pupils and their results.".to_owned()),
        Outcome::NewLink(path) => Ok(format!(
            "The server's address with this after it opens the class, and no earlier link does:\n{path}"
        )),
        Outcome::NoSuchClass => Err("there is no such class; `classes` lists them".to_owned()),
        Outcome::NewKey(key) => Ok(format!(
            "This key opens {OPERATOR_PATH}, and no earlier one does. It is shown only now:\n{key}"
        )),
        Outcome::TurnedOff => Ok("The operator's page is off.".to_owned()),
    }
}

/// A line to follow a sentence, or nothing.
fn near_matches(names: &[String]) -> String {
    if names.is_empty() { String::new() } else { format!("\nNear matches: \"{}\"", names.join("\", \"")) }
}

fn describe(Who { device, player, name, .. }: &Who) -> String {
    let parts = [
        (name, format!("the nickname \"{name}\"")),
        (player, format!("the player {player}")),
        (device, format!("the device {device}")),
    ];
    let given = parts.into_iter().filter_map(|(part, words)| (!part.is_empty()).then_some(words));
    given.collect::<Vec<_>>().join(" of ")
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
            run.player.clone(),
            run.device.clone(),
            run.name.clone(),
        ]
    };
    let heading =
        ["RUN", "STORED (UTC)", "GAME", "POINTS", "STARS", "SECONDS", "STATE", "PLAYER", "DEVICE", "NAME"];
    table(heading, runs.iter().map(row).collect(), "No runs.")
}

fn table_of_blocks(blocks: &[Block]) -> String {
    let or_any = |text: &str| if text.is_empty() { "(any)" } else { text }.to_owned();
    let row = |Block { who, at }: &Block| {
        [minute(*at), or_any(&who.player), or_any(&who.device), or_any(&who.name)]
    };
    table(["SINCE (UTC)", "PLAYER", "DEVICE", "NAME"], blocks.iter().map(row).collect(), "No blocks.")
}

fn table_of_classes(classes: &[ListedClass]) -> String {
    let row = |ListedClass { id, code, name, used_at, pupils, reports }: &ListedClass| {
        [id.clone(), minute(*used_at), code.clone(), pupils.to_string(), reports.to_string(), name.clone()]
    };
    let heading = ["CLASS", "USED (UTC)", "CODE", "PUPILS", "RESULTS", "NAME"];
    table(heading, classes.iter().map(row).collect(), "No classes.")
}

fn table_of_names(withheld: &BTreeMap<String, Withheld>, allowed: &[(String, DateTime<Utc>)]) -> String {
    let cause = |cause| match cause {
        Withheld::Blank => "blank",
        Withheld::Concern(Concern::Phone) => "phone",
        Withheld::Concern(Concern::Link) => "link",
        Withheld::Concern(_) => "rude",
    };
    let withheld = withheld.iter().map(|(name, why)| [format!("withheld: {}", cause(*why)), name.clone()]);
    let allowed = allowed.iter().map(|(name, at)| [format!("allowed {}", minute(*at)), name.clone()]);
    table(["STATE", "NAME"], withheld.chain(allowed).collect(), "No nickname is withheld or allowed.")
}

/// Lines up columns of ASCII. Only the last, which is not padded, may hold a name.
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
