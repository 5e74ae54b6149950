//! Leaves nothing of a deleted row in SQLite's files. `secure_delete` overwrites the row itself, but
//! neither the log nor the copies that stayed in a page's unused space when the row moved out of it.

use std::time::{Duration, Instant};

use sqlx::{AnyConnection, AssertSqlSafe, Executor};
use tokio::task::block_in_place;
use tokio::time::sleep;

use super::location::DatabaseFile;
use super::{Db, DbError, DbResult, sql, transact, unused};

/// How long emptying the log waits for those who read it. Nothing is stored meanwhile.
const BRIEF_WAIT: Duration = Duration::from_millis(20);
const LONG_WAIT: Duration = Duration::from_secs(1);
const TRIES: u32 = 15;

impl Db {
    /// Follows every deletion, and is cheap enough for any visitor to cause. It empties the log, unless
    /// that is being read.
    pub async fn purge(&self) -> DbResult<()> {
        self.empty_log_within(BRIEF_WAIT).await
    }

    /// SQLite alone never gets to reuse a log that is read without pause.
    pub async fn empty_log(&self) -> DbResult<()> {
        self.empty_log_within(LONG_WAIT).await
    }

    /// One small part of a long change. It leaves the log empty, for a disk that is nearly full, and
    /// gives other writers as much time as it took.
    pub async fn step<T>(&self, change: impl AsyncFnOnce(&mut AnyConnection) -> DbResult<T>) -> DbResult<T> {
        let start = Instant::now();
        let outcome = self.write_alone(change).await?;
        self.purge().await?;
        sleep(start.elapsed()).await;
        Ok(outcome)
    }

    /// Zeroes the file's unused space, a part at a time and in place. `VACUUM` would do as much, but it
    /// stops all writers until it has written the whole file twice, and needs the room for that.
    pub async fn scrub(&self) -> DbResult<()> {
        let Some(file) = &self.file else { return Ok(()) };
        for part in 0..unused::parts(&file.handle)? {
            self.scrub_part(file, part).await?;
        }
        Ok(())
    }

    async fn scrub_part(&self, file: &DatabaseFile, part: u64) -> DbResult<()> {
        // Only a checkpoint writes to the file, and none can while the log is empty and we hold its lock.
        // Nothing is awaited between the check and the last write, so the lock cannot be given up early.
        let zero = async |db: &mut AnyConnection| {
            // The cache would write the pages back as they were. Other connections drop theirs, on
            // seeing that the log was emptied.
            db.execute("PRAGMA shrink_memory").await?;
            let is_still = file.has_empty_log();
            Ok(is_still.then(|| block_in_place(|| unused::zero(&file.handle, part))).transpose()?.is_some())
        };
        for _ in 0..TRIES {
            let start = Instant::now();
            let scrubbing = self.lease(&self.writers, async |db| {
                checkpoint(db, LONG_WAIT).await?;
                transact(db, self.dialect.begin_exclusive, zero).await
            });
            if scrubbing.await? {
                block_in_place(|| file.handle.sync_data())?;
                sleep(start.elapsed()).await;
                return Ok(());
            }
            sleep(LONG_WAIT / 4).await;
        }
        Err(DbError::NotPurged)
    }

    async fn empty_log_within(&self, wait: Duration) -> DbResult<()> {
        match self.file {
            Some(_) => self.lease(&self.writers, async |db| checkpoint(db, wait).await).await,
            None => Ok(()),
        }
    }
}

async fn checkpoint(db: &mut AnyConnection, wait: Duration) -> DbResult<()> {
    let (usual,): (i64,) = sql!("PRAGMA busy_timeout").one(db).await?;
    let pragmas = format!(
        "PRAGMA busy_timeout = {}; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = {usual}",
        wait.as_millis()
    );
    Ok(sqlx::raw_sql(AssertSqlSafe(pragmas)).execute(db).await.map(drop)?)
}
