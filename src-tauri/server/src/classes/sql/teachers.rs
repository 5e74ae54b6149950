//! Making a class, and what its teacher can change.

use pino_engine::protocol::{ClassCode, ClassName, ErrorCode, Nickname};
use serde_json::json;
use sqlx::AnyConnection;

use super::keys::Namesakes;
use super::{deleting, from_json, reports, rows};
use crate::classes::task::Assignment;
use crate::db::{Db, DbError, DbResult, now, refuse, sql};
use crate::secret::{Secret, random};

/// A claim to be a class's teacher, which every query checks for itself.
pub struct TeacherKey {
    pub class: String,
    pub secret_hash: String,
}

/// The same for a class that is not there, so that a stranger learns nothing.
pub fn wrong_key() -> DbError {
    DbError::Refused(ErrorCode::WrongKey, "this secret does not open this class".to_owned())
}

pub enum Change {
    Name(ClassName),
    Closed(bool),
    /// A new code for the pupils. Those who have joined stay.
    Code,
    Secret(Secret),
    Task(Option<Assignment>),
    RuleShown(bool),
    /// Of the row with this id.
    Pupil(String, PupilChange),
    /// The first step of deleting it.
    Shut,
}

pub enum PupilChange {
    Name(Nickname),
    Key,
    /// Into this other row, whose name and key stay.
    Join(String),
    Remove,
}

pub async fn make_class(db: &mut AnyConnection, key: &TeacherKey, name: &ClassName) -> DbResult<ClassCode> {
    let code = free_code(db).await?;
    let insertion = "INSERT INTO classes (id, secret, code, name, closed, revision, used_at) VALUES ($1, $2, $3, $4, 0, 1, $5)";
    sql!(insertion, &key.class, &key.secret_hash, code.to_string(), name.as_str(), now()).run(db).await?;
    Ok(code)
}

pub async fn change_class(db: &Db, key: &TeacherKey, change: &Change) -> DbResult<()> {
    db.write(async |db| apply(db, key, change).await).await?;
    match change {
        Change::Name(_)
        | Change::Pupil(_, PupilChange::Name(_) | PupilChange::Join(_) | PupilChange::Remove) => {
            db.purge().await
        }
        _ => Ok(()),
    }
}

/// Should two requests draw the same one at the same instant, the table's constraint stops one.
async fn free_code(db: &mut AnyConnection) -> DbResult<ClassCode> {
    loop {
        let code = ClassCode::from_random(random()?);
        if !sql!("SELECT id FROM classes WHERE code = $1", code.to_string()).finds_rows(db).await? {
            return Ok(code);
        }
    }
}

async fn apply(
    db: &mut AnyConnection,
    TeacherKey { class, secret_hash }: &TeacherKey,
    change: &Change,
) -> DbResult<()> {
    let opening = "UPDATE classes SET revision = revision + 1, used_at = $3 WHERE id = $1 AND secret = $2";
    if !sql!(opening, class, secret_hash, now()).changes_rows(db).await? {
        return Err(wrong_key());
    }
    let update = match change {
        Change::Name(name) => sql!("UPDATE classes SET name = $2 WHERE id = $1", class, name.as_str()),
        Change::Closed(closed) => {
            sql!("UPDATE classes SET closed = $2 WHERE id = $1", class, i64::from(*closed))
        }
        Change::Code => {
            sql!("DELETE FROM guesses WHERE class = $1", class).run(db).await?;
            let code = free_code(db).await?;
            sql!("UPDATE classes SET code = $2 WHERE id = $1", class, code.to_string())
        }
        Change::Secret(secret) => sql!("UPDATE classes SET secret = $2 WHERE id = $1", class, secret.hash()),
        Change::Task(task) => {
            let (before,): (String,) = sql!("SELECT task FROM classes WHERE id = $1", class).one(db).await?;
            // A new date for the same lesson takes no rule back.
            let keeps_rule =
                from_json::<Option<Assignment>>(&before)?.is_some_and(|task| task.leads_to_the_rule());
            let setting = "UPDATE classes SET task = $2, rule_shown = rule_shown * $3 WHERE id = $1";
            sql!(setting, class, json!(task).to_string(), i64::from(keeps_rule))
        }
        Change::RuleShown(shown) => {
            sql!("UPDATE classes SET rule_shown = $2 WHERE id = $1", class, i64::from(*shown))
        }
        Change::Pupil(row, change) => return change_pupil(db, class, row, change).await,
        Change::Shut => return deleting::shut(db, class).await.map(drop),
    };
    update.run(db).await
}

/// The pupil's name and key.
async fn present(db: &mut AnyConnection, class: &str, row: &str) -> DbResult<(String, String)> {
    let finding =
        sql!("SELECT name, pictures FROM pupils WHERE class = $1 AND id = $2 AND name <> ''", class, row);
    finding.row(db).await?.map_or_else(|| refuse(ErrorCode::NotFound, "the class has no such pupil"), Ok)
}

async fn change_pupil(db: &mut AnyConnection, class: &str, row: &str, change: &PupilChange) -> DbResult<()> {
    let (name, key) = present(db, class, row).await?;
    match change {
        PupilChange::Name(name) => {
            let mut others = Namesakes::of(db, class, name.as_str()).await?;
            others.keys.retain(|(other, _)| other != row);
            others.give_key(db, row, key.parse().ok()).await?;
            sql!("UPDATE pupils SET name = $2 WHERE id = $1", row, name.as_str()).run(db).await
        }
        PupilChange::Key => {
            let namesakes = Namesakes::of(db, class, &name).await?;
            namesakes.give_key(db, row, None).await?;
            rows::retire_ids(db, class, row).await?;
            namesakes.forget_guesses(db).await
        }
        PupilChange::Join(other) => join_rows(db, class, row, other).await,
        PupilChange::Remove => {
            sql!("DELETE FROM reports WHERE pupil = $1", row).run(db).await?;
            // The row and its ids stay, to tell the pupil's devices.
            let emptying =
                "UPDATE pupils SET name = '', shared_id = '', pictures = '', summary = '[]' WHERE id = $1";
            sql!(emptying, row).run(db).await?;
            Namesakes::of(db, class, &name).await?.forget_guesses(db).await
        }
    }
}

async fn join_rows(db: &mut AnyConnection, class: &str, row: &str, into: &str) -> DbResult<()> {
    if row == into {
        return refuse(ErrorCode::BadFields, "a row cannot be joined to itself");
    }
    present(db, class, into).await?;
    for statement in [
        "DELETE FROM reports WHERE class = $3 AND pupil = $1 AND id IN (SELECT id FROM reports WHERE pupil = $2)",
        "UPDATE reports SET pupil = $2 WHERE class = $3 AND pupil = $1",
        "UPDATE pupil_ids SET pupil = $2 WHERE class = $3 AND pupil = $1",
    ] {
        sql!(statement, row, into, class).run(db).await?;
    }
    sql!("DELETE FROM pupils WHERE id = $1", row).run(db).await?;
    rows::shared_id(db, class, into).await?;
    reports::check_count(reports::sum_up(db, into).await?)
}
