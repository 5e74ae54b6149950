//! The few values that are the database's own.

use sqlx::AnyConnection;

use super::{DbResult, sql};

pub async fn read(db: &mut AnyConnection, name: &str) -> DbResult<Option<String>> {
    Ok(sql!("SELECT value FROM settings WHERE name = $1", name).row(db).await?.map(|(value,)| value))
}

pub async fn write(db: &mut AnyConnection, name: &str, value: Option<&str>) -> DbResult<()> {
    sql!("DELETE FROM settings WHERE name = $1", name).run(db).await?;
    let Some(value) = value else { return Ok(()) };
    sql!("INSERT INTO settings VALUES ($1, $2)", name, value).run(db).await
}
