//! The end of a class, in steps so short that no other request waits for one.

use chrono::{TimeDelta, Utc};
use sqlx::AnyConnection;
use tracing::info;

use super::keys;
use crate::db::{Db, DbResult, sql};

/// A class that nobody has used for this long is deleted.
const UNUSED_FOR: TimeDelta = TimeDelta::days(365);

/// Deletes the classes that are past `UNUSED_FOR`, and the guesses that count no more.
pub async fn delete_unused(db: &Db) -> DbResult<()> {
    db.write(async |db| keys::delete_forgiven(db).await).await?;
    let since = (Utc::now() - UNUSED_FOR).timestamp_micros();
    for (class,) in db.rows::<(String,)>(sql!("SELECT id FROM classes WHERE used_at < $1", since)).await? {
        delete(db, &class).await?;
        info!(class, "deleted an unused class");
    }
    Ok(())
}

/// Returns whether there was such a class.
pub async fn delete(db: &Db, class: &str) -> DbResult<bool> {
    let was_there = db.step(async |db| shut(db, class).await).await?;
    while db.step(async |db| delete_some_more(db, class).await).await? {}
    Ok(was_there)
}

/// Takes away every name and every way in. What is left counts as unused, so a sweep would finish it.
pub async fn shut(db: &mut AnyConnection, class: &str) -> DbResult<bool> {
    sql!("DELETE FROM guesses WHERE class = $1", class).run(db).await?;
    sql!("DELETE FROM pupil_ids WHERE class = $1", class).run(db).await?;
    sql!("DELETE FROM pupils WHERE class = $1", class).run(db).await?;
    let emptying = "UPDATE classes SET secret = '', code = id, name = '', used_at = 0 WHERE id = $1";
    sql!(emptying, class).changes_rows(db).await
}

/// Returns whether anything may be left.
async fn delete_some_more(db: &mut AnyConnection, class: &str) -> DbResult<bool> {
    let some =
        "DELETE FROM reports WHERE (pupil, id) IN (SELECT pupil, id FROM reports WHERE class = $1 LIMIT 500)";
    if sql!(some, class).changes_rows(db).await? {
        return Ok(true);
    }
    sql!("DELETE FROM classes WHERE id = $1", class).run(db).await.map(|()| false)
}
