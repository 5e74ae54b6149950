//! The nicknames that are withheld, those that the operator has let through, and those near another.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use pino_engine::games::GameId;
use pino_engine::protocol::{Nickname, Period};

use crate::db::{Db, DbResult, moment, now, sql};
use crate::ranking::boards::{Board, leaders};
use crate::ranking::{Withheld, allowing};

/// Near matches are looked for among so many of the latest nicknames.
const NAMES_COMPARED: i64 = 20_000;
const NEAR_MATCHES: usize = 8;

/// The nicknames that some TOP 5 shows under the neutral name just now.
pub async fn withheld(db: &Db) -> DbResult<BTreeMap<String, Withheld>> {
    let mut names = BTreeMap::new();
    for game in GameId::all() {
        for period in [Period::AllTime, Period::Week] {
            for hides_too_fast in [false, true] {
                let board = Board { game, period, hides_too_fast };
                for leader in db.read(async |db| leaders(db, board).await).await? {
                    names.extend(leader.withheld().map(|cause| (leader.entry.name, cause)));
                }
            }
        }
    }
    Ok(names)
}

pub async fn allow(db: &Db, name: &Nickname) -> DbResult<()> {
    db.write(async |db| allowing(&name.ranking_key(), name.as_str(), now()).run(db).await).await
}

/// Whether it had been allowed.
pub async fn disallow(db: &Db, name: &Nickname) -> DbResult<bool> {
    let deletion = sql!("DELETE FROM allowed WHERE folded = $1", name.ranking_key());
    db.step(async |db| deletion.changes_rows(db).await).await
}

pub async fn allowed(db: &Db) -> DbResult<Vec<(String, DateTime<Utc>)>> {
    let rows = db.rows(sql!("SELECT name, allowed_at FROM allowed ORDER BY allowed_at")).await?;
    Ok(rows.into_iter().map(|(name, at)| (name, moment(at))).collect())
}

/// Stored nicknames that the operator may have meant by `folded`, the closest first.
pub async fn near(db: &Db, folded: &str) -> DbResult<Vec<String>> {
    if folded.is_empty() {
        return Ok(Vec::new());
    }
    let latest = "SELECT folded, MIN(name) FROM runs GROUP BY folded ORDER BY MAX(stored_at) DESC LIMIT $1";
    let names: Vec<(String, String)> = db.rows(sql!(latest, NAMES_COMPARED)).await?;
    let mut near: Vec<_> =
        names.into_iter().filter_map(|(other, name)| Some((distance(folded, &other)?, name))).collect();
    near.sort_by_key(|&(distance, _)| distance);
    Ok(near.into_iter().map(|(_, name)| name).take(NEAR_MATCHES).collect())
}

/// The edits between two names, if a third of the letters is enough or one holds the other.
fn distance(typed: &str, stored: &str) -> Option<usize> {
    let holds = |whole: &str, part: &str| part.chars().count() >= 3 && whole.contains(part);
    let edits = strsim::osa_distance(typed, stored);
    let is_near = edits <= typed.chars().count().div_ceil(3) || holds(stored, typed) || holds(typed, stored);
    is_near.then_some(edits)
}
