//! Each player's best run on each board, kept up as runs come and go, so that a TOP 5 is five rows.

use chrono::{DateTime, Utc};
use pino_engine::games::GameId;
use pino_engine::protocol::{Entry, NEUTRAL_NAME, Period, TOP, Top, week_start};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::who::Who;
use super::withheld::{Withheld, withheld};
use crate::db::{DbResult, moment, sql};

/// Whether a row of `runs` is under a block.
pub const IS_BLOCKED: &str = "EXISTS (SELECT 1 FROM blocks
    WHERE blocks.device IN (runs.device, runs.player, '') AND blocks.player IN (runs.player, '')
      AND blocks.folded IN (runs.folded, ''))";
pub const BEST_FIRST: &str = "points DESC, ms, stored_at, id";

const COLUMNS: &str = "player, folded, game, since, by_hand, id, name, points, stars, ms, stored_at";
/// Every run once for each board that it competes on. A condition may follow, after `AND`.
const ON_EACH_BOARD: &str =
    "SELECT player, folded, game, weekly * week AS since, by_hand, id, name, points, stars, ms, stored_at
    FROM runs CROSS JOIN (SELECT 0 AS weekly UNION ALL SELECT 1) AS periods
              CROSS JOIN (SELECT 0 AS by_hand UNION ALL SELECT 1) AS paces
    WHERE by_hand * too_fast = 0";

/// One of the TOP 5.
#[derive(Clone, Copy)]
pub struct Board {
    pub game: GameId,
    pub period: Period,
    pub hides_too_fast: bool,
}

pub struct Leader {
    pub run: String,
    /// With the nickname as it was sent.
    pub entry: Entry,
    is_allowed: bool,
}

impl Leader {
    pub fn withheld(&self) -> Option<Withheld> {
        withheld(&self.entry.name, self.is_allowed)
    }

    fn into_public(self) -> Entry {
        match self.withheld() {
            Some(_) => Entry { name: NEUTRAL_NAME.to_owned(), ..self.entry },
            None => self.entry,
        }
    }
}

/// A TOP 5 as the public sees it.
pub async fn top(db: &mut AnyConnection, board: Board) -> DbResult<Top> {
    Ok(Top { entries: leaders(db, board).await?.into_iter().map(Leader::into_public).collect() })
}

pub fn week_of(moment: DateTime<Utc>) -> i64 {
    week_start(moment).timestamp_micros()
}

pub async fn leaders(db: &mut AnyConnection, board: Board) -> DbResult<Vec<Leader>> {
    let statement = AssertSqlSafe(format!(
        "SELECT id, name, points, stars, ms, stored_at,
                (SELECT COUNT(*) FROM allowed WHERE allowed.folded = bests.folded)
         FROM bests WHERE game = $1 AND since = $2 AND by_hand = $3 ORDER BY {BEST_FIRST} LIMIT {TOP}"
    ));
    let since = if board.period == Period::Week { week_of(Utc::now()) } else { 0 };
    let rows: Vec<(String, String, i64, i64, i64, i64, i64)> =
        sql!(statement, board.game.name, since, i64::from(board.hides_too_fast)).rows(db).await?;
    let leaders = (1..).zip(rows).map(|(rank, (run, name, points, stars, ms, at, allowed))| {
        let (points, stars, ms, at) = (points as u32, stars as u32, ms as u64, moment(at));
        Leader { run, entry: Entry { rank, name, points, stars, ms, at }, is_allowed: allowed > 0 }
    });
    Ok(leaders.collect())
}

/// Puts a new run on each board where it is its player's best.
pub async fn keep_if_best(db: &mut AnyConnection, run: &str) -> DbResult<()> {
    // In one order, so that two runs of a player that arrive together cannot deadlock.
    let upsert = AssertSqlSafe(format!(
        "INSERT INTO bests ({COLUMNS}) {ON_EACH_BOARD} AND id = $1 ORDER BY since, by_hand
         ON CONFLICT (player, folded, game, since, by_hand) DO UPDATE
         SET id = excluded.id, name = excluded.name, points = excluded.points, stars = excluded.stars,
             ms = excluded.ms, stored_at = excluded.stored_at
         WHERE (-excluded.points, excluded.ms, excluded.stored_at, excluded.id)
             < (-bests.points, bests.ms, bests.stored_at, bests.id)"
    ));
    sql!(upsert, run).run(db).await
}

/// Works out the best runs of `who`, which names no device, afresh. Past weeks are left out, as nothing shows them.
pub async fn choose_bests(db: &mut AnyConnection, who: &Who) -> DbResult<()> {
    who.query("DELETE FROM bests WHERE {who}").run(db).await?;
    let choice = who.query(&format!(
        "INSERT INTO bests ({COLUMNS}) SELECT {COLUMNS} FROM (
             SELECT *, ROW_NUMBER() OVER
                 (PARTITION BY player, folded, game, since, by_hand ORDER BY {BEST_FIRST}) AS place
             FROM ({ON_EACH_BOARD} AND (weekly = 0 OR week >= $4) AND {{who}} AND NOT {IS_BLOCKED}) AS entries
         ) AS placed WHERE place = 1"
    ));
    choice.bind(week_of(Utc::now())).run(db).await
}
