//! The database. One set of SQL serves SQLite and PostgreSQL; `Dialect` holds all that differs.

mod error;
mod location;
mod migrate;
mod purge;
pub mod settings;
mod sql;
mod unused;

use std::path::Path;
use std::time::Duration;

use chrono::{DateTime, Utc};
use sqlx::any::AnyPoolOptions;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor};

pub use self::error::{DbError, DbResult, refuse};
use self::location::DatabaseFile;
pub use self::location::{IfMissing, Location};
pub(crate) use self::sql::sql;
pub use self::sql::{Columns, Sql};

/// For reading, and on PostgreSQL as many again for writing.
const CONNECTIONS: u32 = 6;
const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(3);
const WAIT_FOR_SIGN_IN: Duration = Duration::from_secs(15);

struct Dialect {
    /// Run on each new connection. It makes every commit wait for the disk.
    setup: &'static str,
    /// Begins a transaction that stores something.
    begin_shared: &'static str,
    /// Begins a transaction beside which nothing is stored, so that no run slips past a block.
    begin_exclusive: &'static str,
    /// The bytes that are stored.
    size: &'static str,
}

const SQLITE: Dialect = Dialect {
    setup: "PRAGMA busy_timeout = 3000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
            PRAGMA fullfsync = ON; PRAGMA secure_delete = ON",
    begin_shared: "BEGIN IMMEDIATE",
    begin_exclusive: "BEGIN IMMEDIATE",
    size: "SELECT (page_count - freelist_count) * page_size
           FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
};

/// The lock's number is "pino" in ASCII. The timeout frees it from an instance that has vanished.
const POSTGRES: Dialect = Dialect {
    setup: "SET idle_in_transaction_session_timeout = '30s';
            SELECT set_config('synchronous_commit', 'on', false)
            WHERE current_setting('synchronous_commit') = 'off'",
    begin_shared: "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock_shared(1885957743)",
    begin_exclusive: "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(1885957743)",
    size: "SELECT CAST(SUM(pg_total_relation_size(oid)) AS BIGINT) FROM pg_class
           WHERE relkind = 'r' AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'runs'::regclass)",
};

#[derive(Clone)]
pub struct Db {
    pub location: Location,
    dialect: &'static Dialect,
    file: Option<DatabaseFile>,
    readers: AnyPool,
    writers: AnyPool,
}

impl Db {
    /// Opens the database, and brings it to the current format. `upgrade` does what SQL cannot.
    pub async fn open(
        location: Location,
        if_missing: IfMissing,
        upgrade: impl AsyncFnOnce(&mut AnyConnection) -> DbResult<()>,
    ) -> DbResult<Self> {
        sqlx::any::install_default_drivers();
        let (dialect, file) = match &location {
            Location::Sqlite(path) => (&SQLITE, Some(DatabaseFile::claim(path, if_missing)?)),
            Location::Postgres(_) => (&POSTGRES, None),
        };
        // Not from a pool, which would retry a failure and then report only that time ran out.
        let first = tokio::time::timeout(WAIT_FOR_SIGN_IN, first_connection(&location, dialect));
        let mut first = first.await.map_err(|_| DbError::Timeout)??;
        // One transaction holds every step, so instances may start together and a failure changes nothing.
        let migrated = transact(&mut first, dialect.begin_exclusive, async |db| {
            migrate::migrate(db).await?;
            upgrade(db).await
        });
        let migrated = migrated.await;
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
        let readers = pool(CONNECTIONS)?;
        Ok(Self { location, dialect, file, readers, writers })
    }

    /// Closing the last connection folds SQLite's log into its file.
    pub async fn close(&self) {
        let both = async {
            self.readers.close().await;
            self.writers.close().await;
        };
        let _ = tokio::time::timeout(WAIT_FOR_CONNECTION, both).await;
    }

    pub async fn read<T>(&self, query: impl AsyncFnOnce(&mut AnyConnection) -> DbResult<T>) -> DbResult<T> {
        self.lease(&self.readers, query).await
    }

    pub async fn rows<T: Columns>(&self, query: Sql) -> DbResult<Vec<T>> {
        self.read(async |db| query.rows(db).await).await
    }

    /// Makes a change whole or not at all. It is on disk when this returns.
    pub async fn write<T>(&self, change: impl AsyncFnOnce(&mut AnyConnection) -> DbResult<T>) -> DbResult<T> {
        self.lease(&self.writers, async |db| transact(db, self.dialect.begin_shared, change).await).await
    }

    /// The same, while nothing else is being stored.
    pub async fn write_alone<T>(
        &self,
        change: impl AsyncFnOnce(&mut AnyConnection) -> DbResult<T>,
    ) -> DbResult<T> {
        self.lease(&self.writers, async |db| transact(db, self.dialect.begin_exclusive, change).await).await
    }

    /// The same as `write`, unless the database has reached so many MiB.
    pub async fn write_within<T>(
        &self,
        limit: u32,
        change: impl AsyncFnOnce(&mut AnyConnection) -> DbResult<T>,
    ) -> DbResult<T> {
        let if_there_is_room = async |db: &mut AnyConnection| {
            let (size,): (i64,) = sql!(self.dialect.size).one(db).await?;
            if size >> 20 < i64::from(limit) { change(db).await.map(Some) } else { Ok(None) }
        };
        self.write(if_there_is_room).await?.ok_or(DbError::Full)
    }

    pub async fn backup(&self, file: &Path) -> DbResult<()> {
        if self.file.is_none() {
            return Err(DbError::NotSqlite);
        }
        if file.exists() {
            return Err(DbError::Exists(file.display().to_string()));
        }
        let target = std::path::absolute(file)?;
        // SQLite would give the copy the flags of its source, which forbid creating a file.
        let copy = std::fs::File::create_new(&target)?;
        if let Err(error) = self.rows::<()>(sql!("VACUUM INTO $1", target.display().to_string())).await {
            let _ = std::fs::remove_file(&target);
            return Err(error);
        }
        Ok(copy.sync_all()?)
    }

    async fn lease<T>(
        &self,
        pool: &AnyPool,
        work: impl AsyncFnOnce(&mut AnyConnection) -> DbResult<T>,
    ) -> DbResult<T> {
        self.check_file()?;
        // In a task of its own, a connection that comes too late is kept for the next request. Given up
        // with this one, a slow database would never get any.
        let acquiring = tokio::time::timeout(WAIT_FOR_CONNECTION, tokio::spawn(pool.acquire()));
        let Ok(Ok(acquired)) = acquiring.await else { return Err(DbError::Timeout) };
        let mut lease = Lease(None);
        let outcome = work(lease.0.insert(acquired?)).await;
        if matches!(outcome, Ok(_) | Err(DbError::Refused(..))) {
            drop(lease.0.take());
        }
        self.check_file().and(outcome)
    }

    fn check_file(&self) -> DbResult<()> {
        self.file.as_ref().map_or(Ok(()), DatabaseFile::check_place)
    }
}

async fn first_connection(location: &Location, dialect: &Dialect) -> DbResult<AnyConnection> {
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
        let (encoding,): (String,) = sql!("SHOW server_encoding").one(&mut connection).await?;
        // SQL_ASCII keeps any bytes as they come.
        if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
            return Err(DbError::Encoding(encoding));
        }
    }
    Ok(connection)
}

async fn transact<T>(
    db: &mut AnyConnection,
    begin: &'static str,
    change: impl AsyncFnOnce(&mut AnyConnection) -> DbResult<T>,
) -> DbResult<T> {
    let mut transaction = db.begin_with(begin).await?;
    let outcome = change(&mut transaction).await;
    match outcome {
        Ok(_) => transaction.commit().await?,
        Err(DbError::Refused(..)) => transaction.rollback().await?,
        Err(_) => {}
    }
    outcome
}

/// A connection that goes back to its pool only after work that finished. One that failed or was
/// given up on may be stuck on a dead link, where it would keep its place in the pool for minutes.
struct Lease(Option<PoolConnection<Any>>);

impl Drop for Lease {
    fn drop(&mut self) {
        drop(self.0.take().map(PoolConnection::detach));
    }
}

/// Times are stored as microseconds since 1970.
pub fn now() -> i64 {
    Utc::now().timestamp_micros()
}

pub fn moment(micros: i64) -> DateTime<Utc> {
    DateTime::from_timestamp_micros(micros).unwrap_or_default()
}
