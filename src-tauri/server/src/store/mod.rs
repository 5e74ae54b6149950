//! The database. One set of SQL serves SQLite and PostgreSQL; `Dialect` holds all that differs.

mod boards;
mod classes;
mod listing;
mod location;
mod moderation;
mod names;
mod purge;
mod ranking;
mod settings;
mod upgrade;
mod who;

use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::time::Duration;

use chrono::{DateTime, Utc};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Connection, Executor, SqlSafeStr};

pub use self::boards::Board;
pub use self::classes::*;
pub use self::listing::{Filter, StoredRun};
use self::location::DatabaseFile;
pub use self::location::{IfMissing, Location};
pub use self::moderation::Block;
pub use self::names::Withheld;
pub use self::ranking::{Candidate, Verdict};
pub use self::who::Who;

/// The steps from an empty database to the current format. A new one is a new file at the end.
const MIGRATIONS: &[(&str, &str)] = &[
    ("runs", include_str!("../../migrations/0001_runs.sql")),
    ("classes", include_str!("../../migrations/0002_classes.sql")),
    ("ranking", include_str!("../../migrations/0003_ranking.sql")),
];

const CONNECTIONS: u32 = 8;
const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(3);
const WAIT_FOR_SIGN_IN: Duration = Duration::from_secs(15);

struct Dialect {
    /// Run on each new connection. It makes every commit wait for the disk.
    setup: &'static str,
    /// Begins a transaction that stores a run.
    begin_shared: &'static str,
    /// Begins a transaction beside which nothing is stored, so that no run slips past a block.
    begin_exclusive: &'static str,
}

const SQLITE: Dialect = Dialect {
    setup: "PRAGMA busy_timeout = 3000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
            PRAGMA fullfsync = ON; PRAGMA secure_delete = ON",
    begin_shared: "BEGIN IMMEDIATE",
    begin_exclusive: "BEGIN IMMEDIATE",
};

/// The lock's number is "pino" in ASCII. The timeout frees it from an instance that has vanished.
const POSTGRES: Dialect = Dialect {
    setup: "SET idle_in_transaction_session_timeout = '30s';
            SELECT set_config('synchronous_commit', 'on', false)
            WHERE current_setting('synchronous_commit') = 'off'",
    begin_shared: "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock_shared(1885957743)",
    begin_exclusive: "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(1885957743)",
};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot open the database {location}: {cause}")]
    Open { location: String, cause: Box<StoreError> },
    #[error("it has format {0}, which is newer than this pino-ranking; it was left untouched")]
    Newer(i64),
    #[error("its encoding is {0}, and nicknames need UTF8")]
    Encoding(String),
    #[error("the database did not answer in time")]
    Timeout,
    #[error("the database file was moved, deleted or replaced: put it back, or restart the server")]
    Displaced,
    #[error("there is no run {0}; nothing was removed")]
    NoSuchRun(uuid::Uuid),
    #[error("it is deleted, but stays in the -wal file while another program holds the database; close that")]
    NotPurged,
    #[error("it is deleted, but copies may stay in the file until a running server can rewrite it: {0}")]
    NotRewritten(sqlx::Error),
    #[error("a PostgreSQL database is backed up with pg_dump")]
    NotSqlite,
    #[error("{0} exists already; a backup never overwrites")]
    Exists(String),
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error(transparent)]
    Migration(MigrateError),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

#[derive(Clone)]
pub struct Store {
    location: Location,
    dialect: &'static Dialect,
    file: Option<DatabaseFile>,
    readers: AnyPool,
    writers: AnyPool,
}

impl Store {
    /// Opens the database, and brings it to the current format.
    pub async fn open(location: Location, if_missing: IfMissing) -> Result<Self, StoreError> {
        let name = location.to_string();
        let opened = Self::connect(location, if_missing).await;
        opened.map_err(|cause| StoreError::Open { location: name, cause: Box::new(cause) })
    }

    async fn connect(location: Location, if_missing: IfMissing) -> Result<Self, StoreError> {
        sqlx::any::install_default_drivers();
        let (dialect, file) = match &location {
            Location::Sqlite(path) => (&SQLITE, Some(DatabaseFile::claim(path, if_missing)?)),
            Location::Postgres(_) => (&POSTGRES, None),
        };
        // Not from a pool, which would retry a failure and then report only that time ran out.
        let first = tokio::time::timeout(WAIT_FOR_SIGN_IN, first_connection(&location, dialect));
        let mut first = first.await.map_err(|_| StoreError::Timeout)??;
        let migrated = migrate(&mut first, dialect).await;
        first.close().await?;
        migrated?;

        let pool = |size| {
            AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(WAIT_FOR_SIGN_IN)
                .after_connect(move |new, _| {
                    Box::pin(async move { new.execute(dialect.setup).await.map(drop) })
                })
                .connect_lazy(&location.url())
        };
        // SQLite has one writer at a time, and a queue is quicker and fairer than polling its lock.
        let writers = pool(if file.is_some() { 1 } else { CONNECTIONS })?;
        let readers = pool(CONNECTIONS / 2)?;
        Ok(Self { location, dialect, file, readers, writers })
    }

    pub fn location(&self) -> &Location {
        &self.location
    }

    /// Closing the last connection folds SQLite's log into its file.
    pub async fn close(&self) {
        let both = async {
            self.readers.close().await;
            self.writers.close().await;
        };
        let _ = tokio::time::timeout(WAIT_FOR_CONNECTION, both).await;
    }

    pub async fn check_health(&self) -> Result<(), StoreError> {
        let mut lease = self.lease(&self.readers).await?;
        sqlx::query("SELECT id FROM removed LIMIT 1").fetch_all(&mut *lease).await?;
        lease.finish(())
    }

    pub async fn backup(&self, file: &Path) -> Result<(), StoreError> {
        if self.file.is_none() {
            return Err(StoreError::NotSqlite);
        }
        if file.exists() {
            return Err(StoreError::Exists(file.display().to_string()));
        }
        let target = std::path::absolute(file)?;
        // SQLite would give the copy the flags of its source, which forbid creating a file.
        let copy = std::fs::File::create_new(&target)?;
        let mut lease = self.lease(&self.readers).await?;
        let copying = sqlx::query("VACUUM INTO $1").bind(target.display().to_string());
        if let Err(error) = copying.execute(&mut *lease).await {
            let _ = std::fs::remove_file(&target);
            return Err(error.into());
        }
        copy.sync_all()?;
        lease.finish(())
    }

    /// Makes a change whole or not at all, while nothing else is being stored.
    async fn moderate<T>(
        &self,
        change: impl AsyncFnOnce(&mut AnyConnection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let mut lease = self.lease(&self.writers).await?;
        let mut transaction = lease.begin_with(self.dialect.begin_exclusive).await?;
        let outcome = change(&mut transaction).await?;
        transaction.commit().await?;
        lease.finish(outcome)
    }

    /// The same for a change that deletes something which must not be left to read.
    async fn delete<T>(
        &self,
        deletion: impl AsyncFnOnce(&mut AnyConnection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let outcome = self.moderate(deletion).await?;
        self.purge().await.map(|()| outcome)
    }

    async fn lease(&self, pool: &AnyPool) -> Result<Lease<'_>, StoreError> {
        self.check_file()?;
        // In a task of its own, a connection that comes too late is kept for the next request. Given up
        // with this one, a slow database would never get any.
        let acquiring = tokio::time::timeout(WAIT_FOR_CONNECTION, tokio::spawn(pool.acquire()));
        let Ok(Ok(acquired)) = acquiring.await else { return Err(StoreError::Timeout) };
        Ok(Lease { store: self, connection: Some(acquired?) })
    }

    fn check_file(&self) -> Result<(), StoreError> {
        if self.file.as_ref().is_none_or(DatabaseFile::is_in_place) {
            Ok(())
        } else {
            Err(StoreError::Displaced)
        }
    }
}

async fn first_connection(location: &Location, dialect: &Dialect) -> Result<AnyConnection, StoreError> {
    const SQLITE_BUSY: &str = "5";
    let mut connection = AnyConnection::connect(&location.url()).await?;
    // When two processes switch a new SQLite file to its log at once, one is refused with no wait.
    while let Err(error) = connection.execute(dialect.setup).await {
        if error.as_database_error().and_then(|cause| cause.code()).as_deref() != Some(SQLITE_BUSY) {
            return Err(error.into());
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    if matches!(location, Location::Postgres(_)) {
        let encoding: String = sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut connection).await?;
        // SQL_ASCII keeps any bytes as they come.
        if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
            return Err(StoreError::Encoding(encoding));
        }
    }
    Ok(connection)
}

/// One transaction holds every step, so instances may start together and a failure changes nothing.
async fn migrate(connection: &mut AnyConnection, dialect: &Dialect) -> Result<(), StoreError> {
    let steps = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        // A checkout with CRLF must give the same checksum.
        let sql = AssertSqlSafe(sql.replace('\r', "")).into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    let mut migrator = Migrator::with_migrations(steps.collect());
    let mut transaction = connection.begin_with(dialect.begin_exclusive).await?;
    migrator.set_locking(false).run(&mut *transaction).await.map_err(|error| match error {
        MigrateError::VersionMissing(version) => StoreError::Newer(version),
        other => StoreError::Migration(other),
    })?;
    upgrade::apply_rules(&mut transaction).await?;
    Ok(transaction.commit().await?)
}

/// A connection that goes back to its pool only after work that finished. One that failed or was
/// given up on may be stuck on a dead link, where it would keep its place in the pool for minutes.
struct Lease<'a> {
    store: &'a Store,
    connection: Option<PoolConnection<Any>>,
}

impl Lease<'_> {
    fn finish<T>(mut self, outcome: T) -> Result<T, StoreError> {
        drop(self.connection.take());
        self.store.check_file().map(|()| outcome)
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        drop(self.connection.take().map(PoolConnection::detach));
    }
}

impl Deref for Lease<'_> {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        self.connection.as_ref().expect("a lease has its connection until it ends")
    }
}

impl DerefMut for Lease<'_> {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        self.connection.as_mut().expect("a lease has its connection until it ends")
    }
}

/// The reverse of `timestamp_micros`, which is how times are stored.
fn moment(micros: i64) -> DateTime<Utc> {
    DateTime::from_timestamp_micros(micros).unwrap_or_default()
}
