//! The two ways into a class by its code: as a newcomer, and with a name and its key.

use pino_engine::protocol::{ClassCode, Enrolment, ErrorCode, Joining, Nickname, PictureKey, PupilId};
use sha2::{Digest, Sha256};
use sqlx::AnyConnection;
use uuid::Uuid;

use super::keys::Namesakes;
use super::rows::{self, Row, hashed};
use crate::db::{DbError, DbResult, now, refuse, sql};
use crate::http::Refusal;

const MAX_PUPILS: i64 = 100;
/// The removed included, of whom a class keeps a nameless row each.
const MAX_PUPILS_EVER: i64 = 1000;

/// The class's id, and whether it is closed.
async fn lock_class(db: &mut AnyConnection, code: ClassCode) -> DbResult<(String, bool)> {
    let locking =
        "UPDATE classes SET revision = revision + 1, used_at = $2 WHERE code = $1 RETURNING id, closed";
    match sql!(locking, code.to_string(), now()).row::<(String, i64)>(db).await? {
        Some((class, closed)) => Ok((class, closed != 0)),
        None => refuse(ErrorCode::NoSuchClass, "no class has this code"),
    }
}

async fn enrolment(db: &mut AnyConnection, pupil: PupilId, wants_results: bool) -> DbResult<Enrolment> {
    Ok(rows::enrolment_of(db, pupil, wants_results).await?.ok_or(sqlx::Error::RowNotFound)?)
}

/// How the pupil stands, and whether they are new.
pub async fn join(
    db: &mut AnyConnection,
    code: ClassCode,
    joining: &Joining,
    name: &Nickname,
) -> DbResult<(Enrolment, bool)> {
    let Joining { pupil, wants_results, .. } = *joining;
    let (class, is_closed) = lock_class(db, code).await?;
    // The same request, sent twice, may have had the lock first.
    if let Some(enrolment) = rows::enrolment_of(db, pupil, wants_results).await? {
        return Ok((enrolment, false));
    }
    // An earlier id may still be on its way to this class, in a copy of the player on another device.
    let stand_ins = joining.earlier_ids().map(|earlier| stand_in(&class, earlier));
    let ids: Vec<_> = [pupil].into_iter().chain(stand_ins).collect();
    let leads = joining.earlier_ids().chain([stand_in(&class, pupil)]).chain(ids[1..].iter().copied());
    if let Some(row) = earlier_row(db, &class, leads.collect()).await? {
        if row.enrolment.key.is_some() {
            rows::add_ids(db, &class, &row.id, &ids).await?;
        }
        return Ok((Enrolment { returning: true, ..row.answer(db, wants_results).await? }, false));
    }
    if is_closed {
        return refuse(ErrorCode::ClassClosed, "the class is closed to newcomers");
    }
    add_pupil(db, &class, pupil, name, joining.key).await?;
    rows::add_ids(db, &class, &hashed(pupil), &ids).await?;
    Ok((enrolment(db, pupil, wants_results).await?, true))
}

/// What a class keeps in place of an id that may be meant for another class, and so must stay free.
fn stand_in(class: &str, pupil: PupilId) -> PupilId {
    let digest: [u8; 32] = Sha256::digest(format!("{class} {pupil}")).into();
    PupilId(Uuid::from_bytes(std::array::from_fn(|at| digest[at])))
}

async fn earlier_row(db: &mut AnyConnection, class: &str, leads: Vec<PupilId>) -> DbResult<Option<Row>> {
    for earlier in leads {
        match rows::find(db, earlier).await {
            Ok(Some(row)) if row.class == class => return Ok(Some(row)),
            Ok(_) | Err(DbError::Refused(..)) => {}
            Err(failure) => return Err(failure),
        }
    }
    Ok(None)
}

async fn add_pupil(
    db: &mut AnyConnection,
    class: &str,
    pupil: PupilId,
    name: &Nickname,
    mut key: Option<PictureKey>,
) -> DbResult<()> {
    let counting = sql!("SELECT COUNT(*), COUNT(NULLIF(name, '')) FROM pupils WHERE class = $1", class);
    let (ever, present): (i64, i64) = counting.one(db).await?;
    if present >= MAX_PUPILS || ever >= MAX_PUPILS_EVER {
        return refuse(ErrorCode::ClassFull, format!("a class has at most {MAX_PUPILS} pupils"));
    }
    let namesakes = Namesakes::of(db, class, name.as_str()).await?;
    // To be told whether a key is free is to guess at a namesake's, who must not show by the cost.
    if key.is_some() {
        match namesakes.wait(db).await? {
            Some(_) => key = None,
            None => namesakes.count_a_guess(db).await?,
        }
    }
    let row = hashed(pupil);
    let insertion = "INSERT INTO pupils (id, class, name, joined_at, shared_id) VALUES ($1, $2, $3, $4, $5)";
    sql!(insertion, &row, class, name.as_str(), now(), pupil.to_string()).run(db).await?;
    namesakes.give_key(db, &row, key).await
}

/// A wrong key is refused only after the commit, since failing here would undo its counting.
pub async fn come_back(
    db: &mut AnyConnection,
    code: ClassCode,
    name: &Nickname,
    key: PictureKey,
) -> DbResult<Result<Enrolment, Refusal>> {
    let (class, _) = lock_class(db, code).await?;
    let namesakes = Namesakes::of(db, &class, name.as_str()).await?;
    if let Some(wait) = namesakes.wait(db).await? {
        return Ok(Err(Refusal::until(wait, ErrorCode::TooManyGuesses, "too many wrong keys for this name")));
    }
    let Some(row) = namesakes.holder(key) else {
        namesakes.count_a_guess(db).await?;
        return Ok(Err(Refusal::new(ErrorCode::WrongKey, "no pupil of the class has this name and key")));
    };
    let pupil = rows::shared_id(db, &class, row).await?;
    Ok(Ok(Enrolment { returning: true, ..enrolment(db, pupil, true).await? }))
}
