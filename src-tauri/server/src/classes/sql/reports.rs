//! A pupil's reports, and the summary that is kept in step with them.

use std::collections::HashSet;

use pino_engine::protocol::{ErrorCode, Mark, Report, Work, WorkError};
use serde_json::json;
use sqlx::AnyConnection;

use super::{decoded, from_json};
use crate::classes::summary::Summary;
use crate::db::{DbResult, now, refuse, sql};

/// For each pupil.
const MAX_REPORTS: usize = 1000;

pub struct Judged {
    id: String,
    mark: Mark,
    /// Each of a pupil's devices may send the same record, under an id of its own.
    is_record: bool,
}

impl Judged {
    pub fn of(Report { id, work }: &Report) -> Result<Self, WorkError> {
        Ok(Self { id: id.to_string(), mark: work.judge()?, is_record: matches!(work, Work::Record { .. }) })
    }
}

pub struct StoredMark {
    pub id: String,
    pub mark: Mark,
    pub at: i64,
}

type Columns = (String, String, i64, i64, i64, i64, i64, i64);

fn stored((id, subject, amount, target, stars, hint, ms, at): Columns) -> DbResult<StoredMark> {
    let (amount, target, stars, ms) = (amount as u32, target as u32, stars as u8, ms as u32);
    Ok(StoredMark {
        id,
        at,
        mark: Mark { subject: decoded(&subject)?, amount, target, stars, hint: hint != 0, ms },
    })
}

/// In the order of arrival.
pub async fn of_pupil(db: &mut AnyConnection, row: &str) -> DbResult<Vec<StoredMark>> {
    let own = "SELECT id, subject, amount, target, stars, hint, ms, stored_at FROM reports
               WHERE pupil = $1 ORDER BY stored_at, id";
    sql!(own, row).rows(db).await?.into_iter().map(stored).collect()
}

/// Stores a report unless it is there, and returns whether it was new.
pub async fn add(
    db: &mut AnyConnection,
    class: &str,
    row: &str,
    Judged { id, mark, is_record }: &Judged,
) -> DbResult<bool> {
    let [amount, stars, hint, ms] =
        [mark.amount, mark.stars.into(), mark.hint.into(), mark.ms].map(i64::from);
    let with_mark =
        |statement: &'static str| sql!(statement, row, id, mark.subject.as_str(), amount, stars, hint, ms);
    let counts = with_mark(
        "SELECT COUNT(*), COUNT(CASE WHEN subject = $3 THEN 1 END), COUNT(CASE WHEN is_same THEN 1 END),
                COUNT(CASE WHEN id = $2 THEN 1 END), COUNT(CASE WHEN id = $2 AND is_same THEN 1 END)
         FROM (SELECT id, subject, subject = $3 AND amount = $4 AND stars = $5 AND hint = $6 AND ms = $7 AS is_same
               FROM reports WHERE pupil = $1) AS own",
    );
    let (all, of_subject, identical, with_id, sent_before): (i64, i64, i64, i64, i64) =
        counts.one(db).await?;
    if with_id > sent_before {
        return refuse(ErrorCode::Conflict, "something else is stored with this id");
    }
    if sent_before > 0 || (*is_record && identical > 0) {
        return Ok(false);
    }
    check_count(all as usize + 1)?;

    let at = now();
    let insertion = with_mark(
        "INSERT INTO reports (pupil, id, subject, amount, stars, hint, ms, class, target, stored_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
    );
    insertion.bind(class).bind(i64::from(mark.target)).bind(at).run(db).await?;
    let (json,): (String,) = sql!("SELECT summary FROM pupils WHERE id = $1", row).one(db).await?;
    let mut summary: Summary = from_json(&json)?;
    summary.add(mark, at, of_subject == 0);
    write_summary(db, row, &summary).await.map(|()| true)
}

pub fn check_count(reports: usize) -> DbResult<()> {
    if reports > MAX_REPORTS {
        return refuse(ErrorCode::TooManyReports, format!("a pupil has at most {MAX_REPORTS} reports"));
    }
    Ok(())
}

/// Makes a pupil's summary anew, from all their reports. Returns how many those are.
pub async fn sum_up(db: &mut AnyConnection, row: &str) -> DbResult<usize> {
    let marks = of_pupil(db, row).await?;
    let (mut summary, mut subjects) = (Summary::default(), HashSet::new());
    for StoredMark { mark, at, .. } in &marks {
        summary.add(mark, *at, subjects.insert(&mark.subject));
    }
    write_summary(db, row, &summary).await.map(|()| marks.len())
}

async fn write_summary(db: &mut AnyConnection, row: &str, summary: &Summary) -> DbResult<()> {
    sql!("UPDATE pupils SET summary = $2 WHERE id = $1", row, json!(summary).to_string()).run(db).await
}
