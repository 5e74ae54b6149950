//! The runs that an operator's command is about.

use pino_engine::protocol::Nickname;
use sqlx::AssertSqlSafe;
use uuid::Uuid;

use crate::db::{Sql, sql};

/// As in the table of blocks, an empty part stands for any.
#[derive(Clone, Default)]
pub struct Who {
    pub device: String,
    pub player: String,
    /// The nickname's ranking key.
    pub folded: String,
    /// The nickname in lower case, to show.
    pub name: String,
}

impl Who {
    pub fn new(device: Option<Uuid>, player: Option<Uuid>, name: Option<&Nickname>) -> Self {
        let [device, player] = [device, player].map(|id| id.map(|id| id.to_string()).unwrap_or_default());
        let folded = name.map(Nickname::ranking_key).unwrap_or_default();
        Self { device, player, folded, name: name.map(Nickname::folded).unwrap_or_default() }
    }

    /// A query with the device as `$1`, the player as `$2`, the nickname as `$3`, and the test for all of
    /// them as `{who}`. A device's first player has its id, and older apps send no other.
    pub fn query(&self, statement: &str) -> Sql {
        let device = if self.device.is_empty() { "$1 = ''" } else { "$1 IN (device, player)" };
        let player = if self.player.is_empty() { "$2 = ''" } else { "player = $2" };
        let folded = if self.folded.is_empty() { "$3 = ''" } else { "folded = $3" };
        let statement = statement.replace("{who}", &format!("{device} AND {player} AND {folded}"));
        sql!(AssertSqlSafe(statement), &self.device, &self.player, &self.folded)
    }

    /// Stores a block, unless it is there.
    pub fn block(&self, at: i64) -> Sql {
        self.query("INSERT INTO blocks VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
            .bind(&self.name)
            .bind(at)
    }
}
