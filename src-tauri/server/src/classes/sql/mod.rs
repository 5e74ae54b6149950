//! Classes, their pupils and their reports. Every change first locks its class's row, so that the
//! limits hold and nothing slips in beside a removal, with any number of instances.

pub mod deleting;
pub mod entering;
mod keys;
pub mod reading;
pub mod reports;
pub mod rows;
pub mod teachers;

use sqlx::AnyConnection;

use self::keys::Namesakes;
use crate::db::{DbResult, sql};

/// The part of a migration that SQL cannot do: a key and a summary for each pupil of database 2.
pub async fn upgrade(db: &mut AnyConnection) -> DbResult<()> {
    let keyless = sql!("SELECT id, class, name FROM pupils WHERE pictures = '' AND name <> ''");
    for (row, class, name) in keyless.rows::<(String, String, String)>(db).await? {
        Namesakes::of(db, &class, &name).await?.give_key(db, &row, None).await?;
        reports::sum_up(db, &row).await?;
    }
    Ok(())
}

fn decoded<T>(text: &str) -> sqlx::Result<T>
where
    T: std::str::FromStr<Err: std::error::Error + Send + Sync + 'static>,
{
    text.parse().map_err(|cause| sqlx::Error::Decode(Box::new(cause)))
}

fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> sqlx::Result<T> {
    serde_json::from_str(json).map_err(|cause| sqlx::Error::Decode(cause.into()))
}
