//! Removals and blocks.

use chrono::{DateTime, Utc};
use sqlx::{AnyConnection, Row};
use uuid::Uuid;

use super::boards::choose_bests;
use super::who::Who;
use super::{Store, StoreError, moment};

pub struct Block {
    pub who: Who,
    pub at: DateTime<Utc>,
}

impl Store {
    /// Deletes all of the runs, or none if one of them is not there.
    pub async fn remove(&self, ids: &[Uuid]) -> Result<(), StoreError> {
        self.delete(async |db| {
            for &id in ids {
                let deletion = sqlx::query_as("DELETE FROM runs WHERE id = $1 RETURNING device, folded");
                let found = deletion.bind(id.to_string()).fetch_all(&mut *db).await?.pop();
                let (device, folded) = found.ok_or(StoreError::NoSuchRun(id))?;
                let player = Who { device, folded, ..Who::default() };
                sqlx::query("INSERT INTO removed VALUES ($1)").bind(id.to_string()).execute(&mut *db).await?;
                choose_bests(db, &player).await?;
                forget_unused_allowance(db, &player.folded).await?;
            }
            Ok(())
        })
        .await?;
        self.rewrite_if_due().await
    }

    /// Deletes every run of `who`, and counts them.
    pub async fn erase(&self, who: &Who) -> Result<u64, StoreError> {
        let erasure = self.delete(async |db| {
            let allowed =
                who.query("SELECT folded FROM allowed WHERE folded IN (SELECT folded FROM runs WHERE {who})");
            let allowed = allowed.fetch_all(&mut *db).await?;
            who.query("INSERT INTO removed SELECT id FROM runs WHERE {who}").execute(&mut *db).await?;
            let erased = who.query("DELETE FROM runs WHERE {who}").execute(&mut *db).await?;
            choose_bests(db, who).await?;
            for name in allowed {
                forget_unused_allowance(db, name.try_get(0)?).await?;
            }
            Ok(erased.rows_affected())
        });
        let erased = erasure.await?;
        if erased > 0 {
            self.rewrite_if_due().await?;
        }
        Ok(erased)
    }

    /// Blocks `who`, and counts the runs that this hides.
    pub async fn block(&self, who: &Who) -> Result<u64, StoreError> {
        self.moderate(async |db| {
            let block = who.query("INSERT INTO blocks VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
            block.bind(Utc::now().timestamp_micros()).bind(who.name.clone()).execute(&mut *db).await?;
            who.query("DELETE FROM bests WHERE {who}").execute(&mut *db).await?;
            let hidden = who.query("SELECT COUNT(*) FROM runs WHERE {who}").fetch_one(db).await?;
            Ok(hidden.try_get::<i64, _>(0)?.unsigned_abs())
        })
        .await
    }

    /// Whether there was such a block. Runs that another block covers stay hidden.
    pub async fn unblock(&self, who: &Who) -> Result<bool, StoreError> {
        self.delete(async |db| {
            let deletion = who.query("DELETE FROM blocks WHERE device = $1 AND folded = $2");
            let lifted = deletion.execute(&mut *db).await?.rows_affected() > 0;
            choose_bests(db, who).await?;
            Ok(lifted)
        })
        .await
    }

    pub async fn blocks(&self) -> Result<Vec<Block>, StoreError> {
        let mut lease = self.lease(&self.readers).await?;
        let listing =
            sqlx::query_as("SELECT device, folded, name, blocked_at FROM blocks ORDER BY blocked_at");
        let rows = listing.fetch_all(&mut *lease).await?;
        let block = |(device, folded, name, at)| Block { who: Who { device, folded, name }, at: moment(at) };
        lease.finish(rows.into_iter().map(block).collect())
    }
}

/// A nickname goes with its last run, from the list of allowed ones too.
async fn forget_unused_allowance(db: &mut AnyConnection, folded: &str) -> sqlx::Result<()> {
    let unused =
        "DELETE FROM allowed WHERE folded = $1 AND NOT EXISTS (SELECT 1 FROM runs WHERE folded = $1)";
    sqlx::query(unused).bind(folded).execute(db).await.map(drop)
}
