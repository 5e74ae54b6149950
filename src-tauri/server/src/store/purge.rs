//! Leaves nothing of a deleted row in SQLite's files. `secure_delete` overwrites the row itself, but
//! neither the log nor the copies that stayed in a page's unused space when the row moved out of it.

use std::time::Duration;

use chrono::Utc;
use sqlx::{AnyConnection, Connection, Executor};

use super::{Store, StoreError, settings};

/// The time of the latest deletion, kept until the file has been rewritten.
const DELETED_AT: &str = "deleted-at";
const CHECKPOINT_TRIES: u32 = 5;

impl Store {
    /// Follows every deletion. It empties the log, and leaves the slow part for `rewrite_if_due`.
    pub(super) async fn purge(&self) -> Result<(), StoreError> {
        if self.file.is_none() {
            return Ok(());
        }
        let mut lease = self.lease(&self.writers).await?;
        let mut transaction = lease.begin_with(self.dialect.begin_exclusive).await?;
        let now = Utc::now().timestamp_micros().to_string();
        settings::write(&mut transaction, DELETED_AT, Some(&now)).await?;
        transaction.commit().await?;
        empty_log(&mut lease).await?;
        lease.finish(())
    }

    /// Rewrites the file if something was deleted since the last time. Nothing is stored meanwhile.
    pub async fn rewrite_if_due(&self) -> Result<(), StoreError> {
        if self.file.is_none() {
            return Ok(());
        }
        let mut lease = self.lease(&self.writers).await?;
        if let Some(deleted_at) = settings::read(&mut lease, DELETED_AT).await? {
            lease.execute("VACUUM").await.map_err(StoreError::NotRewritten)?;
            empty_log(&mut lease).await?;
            // If another process has deleted something since, its rewrite stays due.
            let done = sqlx::query("DELETE FROM settings WHERE name = $1 AND value = $2");
            done.bind(DELETED_AT).bind(deleted_at).execute(&mut *lease).await?;
        }
        lease.finish(())
    }
}

async fn empty_log(db: &mut AnyConnection) -> Result<(), StoreError> {
    // Each try waits for the readers and writers under way, as long as `busy_timeout` allows.
    for _ in 0..CHECKPOINT_TRIES {
        let checkpoint = sqlx::query_scalar::<_, i64>("PRAGMA wal_checkpoint(TRUNCATE)");
        if checkpoint.fetch_one(&mut *db).await? == 0 {
            return Ok(());
        }
        // Another process's checkpoint refuses this one with no wait.
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    Err(StoreError::NotPurged)
}
