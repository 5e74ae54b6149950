//! Pupils' keys, and the wrong guesses at them. A key is all that tells namesakes apart.

use std::time::Duration;

use pino_engine::protocol::PictureKey;
use sqlx::AnyConnection;

use crate::classes::guessing::WITH_KEYS;
use crate::classes::names::folded;
use crate::db::{DbResult, now, sql};
use crate::secret::{hash, random};

/// All who go by one name in one class, which may be nobody.
pub struct Namesakes<'a> {
    class: &'a str,
    name_hash: String,
    /// Each one's row and key.
    pub keys: Vec<(String, String)>,
}

impl<'a> Namesakes<'a> {
    pub async fn of(db: &mut AnyConnection, class: &'a str, name: &str) -> DbResult<Self> {
        let present = sql!("SELECT id, name, pictures FROM pupils WHERE class = $1 AND name <> ''", class);
        let all: Vec<(String, String, String)> = present.rows(db).await?;
        let name = folded(name);
        let keys = all.into_iter().filter(|(_, own, _)| folded(own) == name).map(|(row, _, key)| (row, key));
        Ok(Self { class, keys: keys.collect(), name_hash: hash(name) })
    }

    pub fn holder(&self, key: PictureKey) -> Option<&str> {
        let key = key.to_string();
        self.keys.iter().find(|(_, own)| *own == key).map(|(row, _)| row.as_str())
    }

    /// Gives a row the key that it wants if none of them has it, and else a new one.
    pub async fn give_key(
        &self,
        db: &mut AnyConnection,
        row: &str,
        mut wanted: Option<PictureKey>,
    ) -> DbResult<()> {
        let key = loop {
            match wanted.filter(|&key| self.holder(key).is_none()) {
                Some(key) => break key,
                None => wanted = Some(PictureKey::from_random(random()?)),
            }
        };
        sql!("UPDATE pupils SET pictures = $2 WHERE id = $1", row, key.to_string()).run(db).await
    }

    /// How long until a guess at their keys is heard, if it is not now.
    pub async fn wait(&self, db: &mut AnyConnection) -> DbResult<Option<Duration>> {
        Ok(WITH_KEYS.wait(self.forgiven_at(db).await?))
    }

    pub async fn count_a_guess(&self, db: &mut AnyConnection) -> DbResult<()> {
        let forgiven_at = WITH_KEYS.after_a_miss(self.forgiven_at(db).await?);
        let upsert = "INSERT INTO guesses VALUES ($1, $2, $3) ON CONFLICT (class, name) DO UPDATE SET forgiven_at = $3";
        sql!(upsert, self.class, &self.name_hash, forgiven_at).run(db).await
    }

    pub async fn forget_guesses(&self, db: &mut AnyConnection) -> DbResult<()> {
        sql!("DELETE FROM guesses WHERE class = $1 AND name = $2", self.class, &self.name_hash).run(db).await
    }

    async fn forgiven_at(&self, db: &mut AnyConnection) -> DbResult<i64> {
        let finding = "SELECT forgiven_at FROM guesses WHERE class = $1 AND name = $2";
        Ok(sql!(finding, self.class, &self.name_hash).row(db).await?.map_or(0, |(at,)| at))
    }
}

pub async fn delete_forgiven(db: &mut AnyConnection) -> DbResult<()> {
    sql!("DELETE FROM guesses WHERE forgiven_at < $1", now()).run(db).await
}
