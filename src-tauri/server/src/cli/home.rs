//! Where the database is when nobody names one.

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::db::{IfMissing, Location, sql};
use crate::server::open_database;

/// In the current folder.
pub const FILE: &str = "pino-ranking.db";

/// It outlasts the program's folder, which each release replaces.
fn of_school() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("pino-ranking").join(FILE))
}

/// That of a `serve` in this folder, or else the school's.
pub fn for_operator() -> PathBuf {
    of_school().filter(|school| school.exists() && !Path::new(FILE).exists()).unwrap_or_else(|| FILE.into())
}

/// The school's database. One in the current folder becomes that, unless both hold something: then it
/// is left alone, and comes second.
pub async fn for_school() -> Result<(PathBuf, Option<PathBuf>), Box<dyn Error>> {
    let school = of_school().ok_or("this user has no folder for data; name a file with --database")?;
    let Ok(found) = fs::canonicalize(FILE) else { return Ok((school, None)) };
    if fs::canonicalize(&school).is_ok_and(|school| school == found) {
        return Ok((school, None));
    }
    if school.exists() && !is_empty(&school).await? {
        return Ok((school, Some(found)));
    }
    is_empty(&found).await?;
    // Not renamed, as they may be on two disks. The first goes only once the second is whole.
    let folder = school.parent().unwrap_or(&school);
    fs::create_dir_all(folder)?;
    let mut copy = tempfile::NamedTempFile::new_in(folder)?;
    std::io::copy(&mut File::open(&found)?, &mut copy)?;
    copy.persist(&school)?.sync_all()?;
    // Windows neither can nor needs to.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    fs::remove_file(&found)?;
    Ok((school, None))
}

/// Whether it has no run and no class. It is left as one file, with what a killed server had in its log.
async fn is_empty(file: &Path) -> Result<bool, Box<dyn Error>> {
    let db = open_database(&Location::Sqlite(file.to_owned()), IfMissing::Fail).await?;
    let rows = db.rows::<()>(sql!("SELECT id FROM runs UNION ALL SELECT id FROM classes LIMIT 1")).await;
    db.close().await;
    if file.with_extension("db-wal").exists() {
        return Err(format!("another program has {} open; close that first", file.display()).into());
    }
    Ok(rows?.is_empty())
}
