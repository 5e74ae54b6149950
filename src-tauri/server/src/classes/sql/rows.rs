//! A pupil's row, and the ids that lead to it. The row goes by the hash of its first id, which the
//! teacher sees and the log holds, and with which nobody can report.

use pino_engine::protocol::{Enrolment, ErrorCode, PupilId};
use sqlx::AnyConnection;

use super::reports::{self, Judged};
use super::{decoded, from_json};
use crate::classes::task::Assignment;
use crate::db::{DbResult, now, refuse, sql};
use crate::secret::{self, random_bytes};

/// Past so many, a device goes on by the shared id alone.
const MAX_IDS: i64 = 100;

pub struct Row {
    pub id: String,
    pub class: String,
    /// With no results.
    pub enrolment: Enrolment,
}

pub fn hashed(pupil: PupilId) -> String {
    secret::hash(pupil.0.into_bytes())
}

/// A pupil whom the teacher removed is refused, and one who is not known is `None`.
pub async fn find(db: &mut AnyConnection, pupil: PupilId) -> DbResult<Option<Row>> {
    type Columns = (String, String, String, String, String, i64, String, String, String, String);
    let finding = "SELECT pupils.id, classes.id, classes.name, code, task, rule_shown, pupils.name, shared_id, pictures, hash
        FROM pupil_ids JOIN pupils ON pupils.id = pupil_ids.pupil JOIN classes ON classes.id = pupils.class
        WHERE hash IN ($1, 'retired-' || $1)";
    let found: Option<Columns> = sql!(finding, hashed(pupil)).row(db).await?;
    let Some((id, class, class_name, code, task, rule_shown, name, shared_id, key, hash)) = found else {
        return Ok(None);
    };
    if name.is_empty() {
        return refuse(ErrorCode::PupilRemoved, "the teacher removed this pupil");
    }
    let is_current = hash == hashed(pupil);
    let enrolment = Enrolment {
        class: class_name,
        name,
        pupil: Some(shared_id.parse().ok().filter(|_| is_current).map_or(pupil, PupilId)),
        key: is_current.then_some(decoded(&key)?),
        code: Some(decoded(&code)?),
        task: from_json::<Option<Assignment>>(&task)?.map(|task| task.for_pupils(rule_shown != 0)),
        ..Enrolment::default()
    };
    Ok(Some(Row { id, class, enrolment }))
}

impl Row {
    pub async fn answer(self, db: &mut AnyConnection, wants_results: bool) -> DbResult<Enrolment> {
        if !wants_results {
            return Ok(self.enrolment);
        }
        let marks = reports::of_pupil(db, &self.id).await?.into_iter().map(|stored| stored.mark);
        Ok(Enrolment { results: Some(marks.collect()), ..self.enrolment })
    }
}

pub async fn enrolment_of(
    db: &mut AnyConnection,
    pupil: PupilId,
    wants_results: bool,
) -> DbResult<Option<Enrolment>> {
    let Some(row) = find(db, pupil).await? else { return Ok(None) };
    row.answer(db, wants_results).await.map(Some)
}

pub async fn add_ids(db: &mut AnyConnection, class: &str, row: &str, ids: &[PupilId]) -> DbResult<()> {
    let insertion = "INSERT INTO pupil_ids SELECT $1, $2, $3
        WHERE (SELECT COUNT(*) FROM pupil_ids WHERE pupil = $2 AND class = $3) < $4
        AND NOT EXISTS (SELECT 1 FROM pupil_ids WHERE hash IN ($1, 'retired-' || $1))";
    for &id in ids {
        sql!(insertion, hashed(id), row, class, MAX_IDS).run(db).await?;
    }
    Ok(())
}

/// Whoever came in with a key that is now replaced goes on reporting, and is told no new key or id.
pub async fn retire_ids(db: &mut AnyConnection, class: &str, row: &str) -> DbResult<()> {
    let retiring = "UPDATE pupil_ids SET hash = 'retired-' || hash WHERE class = $1 AND pupil = $2 AND hash NOT LIKE 'retired-%'";
    sql!(retiring, class, row).run(db).await?;
    sql!("UPDATE pupils SET shared_id = '' WHERE class = $1 AND id = $2", class, row).run(db).await?;
    shared_id(db, class, row).await.map(drop)
}

/// The row's shared id. One of database 2 that no device has reported to since gets a new one.
pub async fn shared_id(db: &mut AnyConnection, class: &str, row: &str) -> DbResult<PupilId> {
    let (stored,): (String,) = sql!("SELECT shared_id FROM pupils WHERE id = $1", row).one(db).await?;
    if let Ok(id) = stored.parse() {
        return Ok(PupilId(id));
    }
    let pupil = PupilId(uuid::Builder::from_random_bytes(random_bytes()?).into_uuid());
    sql!("UPDATE pupils SET shared_id = $2 WHERE id = $1", row, pupil.to_string()).run(db).await?;
    sql!("INSERT INTO pupil_ids VALUES ($1, $2, $3)", hashed(pupil), row, class).run(db).await?;
    Ok(pupil)
}

/// Takes a report. Returns how the pupil stands, if known, and whether it was new.
pub async fn report(
    db: &mut AnyConnection,
    pupil: PupilId,
    judged: &Judged,
    wants_results: bool,
) -> DbResult<Option<(Enrolment, bool)>> {
    let locking = "UPDATE classes SET revision = revision + 1, used_at = $2
                   WHERE id = (SELECT class FROM pupil_ids WHERE hash IN ($1, 'retired-' || $1))";
    sql!(locking, hashed(pupil), now()).run(db).await?;
    let Some(row) = find(db, pupil).await? else { return Ok(None) };
    let is_new = reports::add(db, &row.class, &row.id, judged).await?;
    // A row of database 2 learns its own id, which a backup from before would know too.
    let naming = "UPDATE pupils SET shared_id = $2 WHERE id = $1 AND shared_id = ''";
    sql!(naming, hashed(pupil), pupil.to_string()).run(db).await?;
    Ok(Some((row.answer(db, wants_results).await?, is_new)))
}
