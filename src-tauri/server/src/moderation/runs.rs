//! Removals and blocks. However many runs they reach, those are found by reading and changed in steps.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use sqlx::AnyConnection;
use uuid::Uuid;

use crate::db::{Db, DbResult, moment, now, sql};
use crate::ranking::Who;
use crate::ranking::boards::choose_bests;

/// What one step writes has to fit in the room that is kept for a full disk.
const STEP: usize = 32;

pub struct Block {
    pub who: Who,
    pub at: DateTime<Utc>,
}

pub async fn first_missing(db: &mut AnyConnection, ids: &[Uuid]) -> DbResult<Option<Uuid>> {
    for &id in ids {
        if !sql!("SELECT id FROM runs WHERE id = $1", id.to_string()).finds_rows(db).await? {
            return Ok(Some(id));
        }
    }
    Ok(None)
}

/// Deletes those runs, and counts them.
pub async fn remove(db: &Db, ids: &[String]) -> DbResult<u64> {
    let mut removed = 0;
    for some in ids.chunks(STEP) {
        removed += db.step(async |db| remove_some(db, some).await).await?;
    }
    Ok(removed)
}

async fn remove_some(db: &mut AnyConnection, ids: &[String]) -> DbResult<u64> {
    let (mut removed, mut names) = (0, BTreeSet::new());
    for id in ids {
        let deletion = sql!("DELETE FROM runs WHERE id = $1 RETURNING player, folded", id);
        let Some((player, folded)) = deletion.row(db).await? else { continue };
        let who = Who { player, folded, ..Who::default() };
        sql!("INSERT INTO removed VALUES ($1)", id).run(db).await?;
        if who.query("SELECT id FROM bests WHERE {who} AND id = $4").bind(id).finds_rows(db).await? {
            choose_bests(db, &who).await?;
        }
        names.insert(who.folded);
        removed += 1;
    }
    // A nickname goes with its last run, from the list of allowed ones too.
    for folded in names {
        let unused = "DELETE FROM allowed WHERE folded = $1
            AND NOT EXISTS (SELECT 1 FROM runs WHERE runs.folded = allowed.folded)";
        sql!(unused, folded).run(db).await?;
    }
    Ok(removed)
}

/// Deletes every run of `who`, and counts them. The best go last, so that no other has to take their place.
pub async fn erase(db: &Db, who: &Who) -> DbResult<u64> {
    let finding = who.query("SELECT id FROM runs WHERE {who} ORDER BY points, ms DESC, stored_at DESC");
    remove(db, &Vec::from_iter(db.rows(finding).await?.into_iter().map(|(id,)| id))).await
}

/// Blocks `who`, and counts the runs that this hides.
pub async fn block(db: &Db, who: &Who) -> DbResult<u64> {
    db.write_alone(async |db| who.block(now()).run(db).await).await?;
    choose_bests_again(db, who).await
}

/// Whether there was such a block. Runs that another block covers stay hidden.
pub async fn unblock(db: &Db, who: &Who) -> DbResult<bool> {
    let deletion = who.query("DELETE FROM blocks WHERE device = $1 AND player = $2 AND folded = $3");
    let was_there = db.step(async |db| deletion.changes_rows(db).await).await?;
    // Even with no block, since the same command may have been cut short here.
    choose_bests_again(db, who).await?;
    Ok(was_there)
}

/// For each player of the runs of `who`, which it counts.
async fn choose_bests_again(db: &Db, who: &Who) -> DbResult<u64> {
    let finding = who.query("SELECT player, folded, COUNT(*) FROM runs WHERE {who} GROUP BY player, folded");
    let players: Vec<(String, String, i64)> = db.rows(finding).await?;
    for some in players.chunks(STEP) {
        let choose = async |db: &mut AnyConnection| {
            for (player, folded, _) in some.iter().cloned() {
                choose_bests(db, &Who { player, folded, ..Who::default() }).await?;
            }
            Ok(())
        };
        db.step(choose).await?;
    }
    Ok(players.iter().map(|(.., runs)| runs.unsigned_abs()).sum())
}

pub async fn blocks(db: &Db) -> DbResult<Vec<Block>> {
    let rows = db.rows(sql!("SELECT * FROM blocks ORDER BY blocked_at")).await?;
    let block = |(device, player, folded, name, at)| Block {
        who: Who { device, player, folded, name },
        at: moment(at),
    };
    Ok(rows.into_iter().map(block).collect())
}
