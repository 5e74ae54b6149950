//! Classes as the operator sees them, with no pupil's name, and the way back in for a teacher.

use chrono::{DateTime, Utc};
use pino_engine::protocol::{ClassCode, TEACHER_PATH};

use crate::db::{Db, DbResult, moment, now, sql};
use crate::secret::Secret;

pub struct ListedClass {
    pub id: String,
    pub code: String,
    pub name: String,
    pub used_at: DateTime<Utc>,
    pub pupils: i64,
    pub reports: i64,
}

/// Those with that id or code, or with that in their name. The one used last comes first. A class with
/// no secret is being deleted.
pub async fn list(db: &Db, search: &str, limit: u32) -> DbResult<Vec<ListedClass>> {
    let listing = "SELECT id, code, name, used_at,
               (SELECT COUNT(NULLIF(name, '')) FROM pupils WHERE class = found.id),
               (SELECT COUNT(*) FROM reports WHERE class = found.id)
        FROM (SELECT * FROM classes WHERE secret <> ''
              AND (id = $1 OR code = $2 OR LOWER(name) LIKE '%' || LOWER($1) || '%')
              ORDER BY used_at DESC LIMIT $3) AS found ORDER BY used_at DESC";
    let code = search.parse().map(|code: ClassCode| code.to_string()).unwrap_or_default();
    let rows = db.rows(sql!(listing, search.trim().replace('\0', "?"), code, i64::from(limit))).await?;
    let class = |(id, code, name, at, pupils, reports)| ListedClass {
        id,
        code,
        name,
        used_at: moment(at),
        pupils,
        reports,
    };
    Ok(rows.into_iter().map(class).collect())
}

/// Replaces the teacher's secret, and returns the path that now opens the class, if it is there.
pub async fn new_link(db: &Db, class: &str, secret: &Secret) -> DbResult<Option<String>> {
    let update = "UPDATE classes SET secret = $2, revision = revision + 1, used_at = $3 WHERE id = $1 AND secret <> ''";
    let is_there =
        db.write(async |db| sql!(update, class, secret.hash(), now()).changes_rows(db).await).await?;
    Ok(is_there.then(|| format!("{TEACHER_PATH}#{class}-{secret}")))
}

/// A class's id, as the list shows it.
pub fn id(typed: &str) -> Result<String, &'static str> {
    let id = u64::from_str_radix(typed.trim(), 16).map(|id| format!("{id:016x}"));
    id.map_err(|_| "that is not an id as `pino-ranking classes` shows them")
}
