//! The operator's orders, and what comes of them.

use pino_engine::protocol::Nickname;
use uuid::Uuid;

use super::{classes, names, runs};
use crate::db::{Db, DbResult, settings};
use crate::ranking::Who;
use crate::secret::Secret;

const OPERATOR_KEY: &str = "operator-key-hash";

pub enum Order {
    /// All of the runs, or none if one of them is not there.
    Remove(Vec<Uuid>),
    Block(Who),
    Unblock(Who),
    Erase(Who),
    Allow(Nickname),
    Disallow(Nickname),
    DeleteClass(String),
    NewLink(String, Secret),
    NewKey(Secret),
    TurnOff,
}

pub enum Outcome {
    Removed(u64),
    NoSuchRun(Uuid),
    /// With the number of runs that it hides.
    Blocked(Who, u64),
    /// The block holds, but no run has that name. These names are near it.
    BlockedNobody(Who, Vec<String>),
    Unblocked(Who),
    NotBlocked(Who),
    Erased(Who, u64),
    NothingToErase(Who, Vec<String>),
    Allowed(Nickname),
    NotWithheld(Nickname),
    Disallowed(Nickname),
    NotAllowed(Nickname),
    ClassDeleted,
    /// From the server's address on.
    NewLink(String),
    NoSuchClass,
    NewKey(Secret),
    TurnedOff,
}

/// Carries out an order, and leaves nothing to read of what it deleted. One that was cut short is
/// finished by being given again.
pub async fn perform(db: &Db, order: Order) -> DbResult<Outcome> {
    let deletes = matches!(order, Order::Remove(_) | Order::Erase(_) | Order::DeleteClass(_));
    let outcome = change(db, order).await?;
    if deletes {
        db.scrub().await?;
    }
    Ok(outcome)
}

async fn change(db: &Db, order: Order) -> DbResult<Outcome> {
    Ok(match order {
        Order::Remove(ids) => match db.read(async |db| runs::first_missing(db, &ids).await).await? {
            Some(id) => Outcome::NoSuchRun(id),
            None => {
                Outcome::Removed(runs::remove(db, &Vec::from_iter(ids.iter().map(Uuid::to_string))).await?)
            }
        },
        Order::Block(who) => match runs::block(db, &who).await? {
            0 => names::near(db, &who.folded).await.map(|near| Outcome::BlockedNobody(who, near))?,
            hidden => Outcome::Blocked(who, hidden),
        },
        Order::Unblock(who) if runs::unblock(db, &who).await? => Outcome::Unblocked(who),
        Order::Unblock(who) => Outcome::NotBlocked(who),
        Order::Erase(who) => match runs::erase(db, &who).await? {
            0 => names::near(db, &who.folded).await.map(|near| Outcome::NothingToErase(who, near))?,
            erased => Outcome::Erased(who, erased),
        },
        Order::Allow(name) if name.concern().is_none() => Outcome::NotWithheld(name),
        Order::Allow(name) => names::allow(db, &name).await.map(|()| Outcome::Allowed(name))?,
        Order::Disallow(name) if names::disallow(db, &name).await? => Outcome::Disallowed(name),
        Order::Disallow(name) => Outcome::NotAllowed(name),
        Order::DeleteClass(class) if crate::classes::delete(db, &class).await? => Outcome::ClassDeleted,
        Order::DeleteClass(_) => Outcome::NoSuchClass,
        Order::NewLink(class, secret) => {
            classes::new_link(db, &class, &secret).await?.map_or(Outcome::NoSuchClass, Outcome::NewLink)
        }
        Order::NewKey(key) => set_key_hash(db, Some(&key.hash())).await.map(|()| Outcome::NewKey(key))?,
        Order::TurnOff => set_key_hash(db, None).await.map(|()| Outcome::TurnedOff)?,
    })
}

async fn set_key_hash(db: &Db, hash: Option<&str>) -> DbResult<()> {
    db.write_alone(async |db| settings::write(db, OPERATOR_KEY, hash).await).await
}

/// With none, the operator's page is off.
pub async fn key_hash(db: &Db) -> DbResult<Option<String>> {
    db.read(async |db| settings::read(db, OPERATOR_KEY).await).await
}
