//! The runs, as the operator reads them.

use chrono::{DateTime, Utc};
use pino_engine::games::GameId;
use serde::Serialize;
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use crate::db::{Db, DbResult, moment};
use crate::ranking::boards::{BEST_FIRST, IS_BLOCKED};
use crate::ranking::{PhaseSummary, Who, Withheld, withheld};

/// Whether a row of `runs` is the one that stands for its player, of all time and at any pace.
const IS_BEST: &str =
    "EXISTS (SELECT 1 FROM bests WHERE bests.player = runs.player AND bests.folded = runs.folded
    AND bests.game = runs.game AND since = 0 AND by_hand = 0 AND bests.id = runs.id)";

pub struct Filter {
    pub game: Option<GameId>,
    pub who: Who,
    /// Only each player's best, in the ranking's order. Otherwise the latest come first.
    pub best: bool,
    pub too_fast: bool,
    pub limit: u32,
}

#[derive(Serialize)]
pub struct StoredRun {
    pub id: String,
    pub at: DateTime<Utc>,
    pub game: String,
    pub name: String,
    pub player: String,
    /// The player's id, from an app that names no device.
    pub device: String,
    pub points: i64,
    pub stars: i64,
    pub ms: i64,
    /// `best` of its player, `beaten` by another of theirs, or `blocked`.
    pub state: String,
    pub too_fast: bool,
    pub withheld: Option<Withheld>,
    pub phases: Vec<PhaseSummary>,
}

impl FromRow<'_, AnyRow> for StoredRun {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            at: moment(row.try_get("stored_at")?),
            game: row.try_get("game")?,
            name: row.try_get("name")?,
            player: row.try_get("player")?,
            device: row.try_get("sender")?,
            points: row.try_get("points")?,
            stars: row.try_get("stars")?,
            ms: row.try_get("ms")?,
            state: row.try_get("state")?,
            too_fast: row.try_get::<i64, _>("too_fast")? > 0,
            withheld: withheld(row.try_get("name")?, row.try_get::<i64, _>("allowances")? > 0),
            phases: PhaseSummary::read_all(row.try_get("phases")?),
        })
    }
}

pub async fn list(db: &Db, filter: &Filter) -> DbResult<Vec<StoredRun>> {
    let (is_wanted, order) =
        if filter.best { (IS_BEST, BEST_FIRST) } else { ("1 = 1", "stored_at DESC, id") };
    let too_fast = i64::from(filter.too_fast);
    let listing = filter.who.query(&format!(
        "SELECT *, CASE WHEN {IS_BLOCKED} THEN 'blocked' WHEN {IS_BEST} THEN 'best' ELSE 'beaten' END AS state,
                (SELECT COUNT(*) FROM allowed WHERE allowed.folded = runs.folded) AS allowances,
                COALESCE(NULLIF(device, ''), player) AS sender
         FROM runs WHERE id IN (SELECT id FROM runs WHERE {{who}} AND $4 IN ('', game) AND too_fast >= {too_fast}
                                AND {is_wanted} ORDER BY {order} LIMIT $5)
         ORDER BY {order}"
    ));
    db.rows(listing.bind(filter.game.map_or("", |game| game.name)).bind(i64::from(filter.limit))).await
}
