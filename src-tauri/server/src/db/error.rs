//! How work on the database fails.

use pino_engine::protocol::ErrorCode;
use sqlx::migrate::MigrateError;

pub type DbResult<T> = Result<T, DbError>;

#[derive(Debug, thiserror::Error)]
pub enum DbError {
    /// The work itself said no, which undoes its transaction. Only this cause is for the client.
    #[error("{1}")]
    Refused(ErrorCode, String),
    #[error("cannot open the database {location}: {cause}")]
    Open { location: String, cause: Box<DbError> },
    #[error("it has format {0}, which is newer than this pino-ranking; it was left untouched")]
    Newer(i64),
    #[error("its encoding is {0}, and nicknames need UTF8")]
    Encoding(String),
    #[error("the database did not answer in time")]
    Timeout,
    #[error("the database file was moved, deleted or replaced: put it back, or restart the server")]
    Displaced,
    #[error(
        "it is deleted, but copies may stay while another program reads the database; close that, and repeat"
    )]
    NotPurged,
    #[error("the database has reached --size-limit: raise that, or erase runs or classes")]
    Full,
    #[error(
        "the database {0} is in the folder of --game, where anyone could download it; move it out, and name it with --database"
    )]
    Public(String),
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

pub fn refuse<T>(code: ErrorCode, cause: impl Into<String>) -> DbResult<T> {
    Err(DbError::Refused(code, cause.into()))
}
