//! Where the database is, as the operator names it.

use std::fmt;
use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use url::Url;

use super::error::{DbError, DbResult};

const RESERVE_BLOCKS: usize = 32;
const RESERVE_BLOCK_BYTES: usize = 128 << 10;

#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Url),
}

#[derive(Debug, thiserror::Error)]
pub enum LocationError {
    #[error("--database takes the path of an SQLite file, or a postgres:// URL")]
    Kind,
    #[error("--database is not a valid URL ({0}); in a password, write # / ? as %23 %2F %3F")]
    Url(#[from] url::ParseError),
}

impl FromStr for Location {
    type Err = LocationError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let text = typed.trim();
        let (scheme, rest) = text.split_once(':').unwrap_or_default();
        let path = match scheme.to_ascii_lowercase().as_str() {
            "postgres" | "postgresql" => return Ok(Self::Postgres(text.parse()?)),
            "sqlite" => rest.strip_prefix("//").unwrap_or(rest),
            _ if text.contains("://") => return Err(LocationError::Kind),
            _ => text,
        };
        // A database in memory could not keep what it has answered 201 to.
        if path == ":memory:" {
            return Err(LocationError::Kind);
        }
        std::path::absolute(path).map(Self::Sqlite).map_err(|_| LocationError::Kind)
    }
}

impl Location {
    /// Even deleting needs room. So a file beside the database keeps some, and gives it up for `work`.
    pub async fn with_reserve<T, E>(&self, work: impl Future<Output = Result<T, E>>) -> Result<T, E> {
        let Self::Sqlite(path) = self else { return work.await };
        let reserve = beside(path, "-reserve");
        let had_one = std::fs::remove_file(&reserve).is_ok();
        let outcome = work.await;
        if had_one || outcome.is_ok() {
            // Random, or a disk might compress it. A full one gets as much of it as fits.
            let mut block = vec![0; RESERVE_BLOCK_BYTES];
            let _ = getrandom::fill(&mut block);
            let _ = File::create(reserve)
                .and_then(|mut file| (0..RESERVE_BLOCKS).try_for_each(|_| file.write_all(&block)));
        }
        outcome
    }

    /// Whether the file is somewhere under that folder, or would be made there.
    pub fn is_within(&self, folder: &Path) -> bool {
        let (Self::Sqlite(path), Ok(folder)) = (self, folder.canonicalize()) else { return false };
        path.ancestors()
            .find_map(|place| place.canonicalize().ok())
            .is_some_and(|place| place.starts_with(folder))
    }

    /// The URL for the driver. It may hold a password.
    pub(super) fn url(&self) -> String {
        match self {
            Self::Sqlite(path) => {
                format!("sqlite:{}", percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC))
            }
            Self::Postgres(url) => url.to_string(),
        }
    }
}

/// Never shows a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
                write!(f, "postgres://{}{port}{}", url.host_str().unwrap_or_default(), url.path())
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfMissing {
    Create,
    Fail,
}

/// The very file that was opened. SQLite goes on writing to a deleted file, and that would lose runs.
#[derive(Clone)]
pub(super) struct DatabaseFile {
    path: PathBuf,
    identity: u64,
    /// It stays open as long as the database does: closing a file drops the process's locks on it.
    pub handle: Arc<File>,
}

impl DatabaseFile {
    pub fn claim(path: &Path, if_missing: IfMissing) -> io::Result<Self> {
        let create = if_missing == IfMissing::Create;
        if let Some(folder) = path.parent().filter(|_| create) {
            std::fs::create_dir_all(folder)?;
        }
        let file = OpenOptions::new().read(true).write(true).create(create).truncate(false).open(path)?;
        Ok(Self { path: path.to_owned(), identity: identity(&file.metadata()?), handle: file.into() })
    }

    pub fn has_empty_log(&self) -> bool {
        let log = self.path.canonicalize().and_then(|path| beside(&path, "-wal").metadata());
        log.is_ok_and(|log| log.len() == 0)
    }

    pub fn check_place(&self) -> DbResult<()> {
        let is_in_place = self.path.metadata().is_ok_and(|found| identity(&found) == self.identity);
        if is_in_place { Ok(()) } else { Err(DbError::Displaced) }
    }
}

fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut path = database.to_owned();
    path.as_mut_os_string().push(suffix);
    path
}

#[cfg(unix)]
fn identity(file: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(file)
}

/// Windows lets nobody replace a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Metadata) -> u64 {
    0
}
