//! The part of a migration that needs the engine: each name's key, and each run's pace.

use pino_engine::protocol::Nickname;
use sqlx::AnyConnection;

use super::boards::choose_bests;
use super::runs::PhaseSummary;
use super::who::Who;
use super::withheld::allowing;
use crate::db::{DbResult, settings, sql};

/// Raise it when `Nickname::ranking_key` or `is_too_fast` changes, and stored rows follow.
const RULES: &str = "2";
const RULES_SETTING: &str = "rules";
const RUNS_AT_ONCE: i64 = 500;

pub async fn apply_rules(db: &mut AnyConnection) -> DbResult<()> {
    if settings::read(db, RULES_SETTING).await?.as_deref() == Some(RULES) {
        return Ok(());
    }
    judge_runs(db).await?;
    fold_blocks(db).await?;
    fold_allowed(db).await?;
    choose_bests(db, &Who::default()).await?;
    settings::write(db, RULES_SETTING, Some(RULES)).await
}

/// What is no nickname keeps its key: the empty name of a device's block, or one that grew too long
/// by losing its case.
fn key(name: &str, before: &str) -> String {
    Nickname::stored(name).map_or_else(|_| before.to_owned(), |name| name.ranking_key())
}

async fn judge_runs(db: &mut AnyConnection) -> DbResult<()> {
    let mut last = String::new();
    loop {
        let next = "SELECT id, name, folded, phases, too_fast FROM runs WHERE id > $1 ORDER BY id LIMIT $2";
        let runs: Vec<(String, String, String, String, i64)> =
            sql!(next, &last, RUNS_AT_ONCE).rows(db).await?;
        if runs.is_empty() {
            return Ok(());
        }
        for (id, name, was_folded, phases, was_too_fast) in runs {
            let folded = key(&name, &was_folded);
            let too_fast = i64::from(PhaseSummary::read_all(&phases).iter().any(PhaseSummary::is_too_fast));
            if (&folded, too_fast) != (&was_folded, was_too_fast) {
                let update = "UPDATE runs SET folded = $2, too_fast = $3 WHERE id = $1";
                sql!(update, &id, folded, too_fast).run(db).await?;
            }
            last = id;
        }
    }
}

/// Two blocks that turn out to be of one name become one, the earlier.
async fn fold_blocks(db: &mut AnyConnection) -> DbResult<()> {
    let taken = sql!("DELETE FROM blocks RETURNING blocked_at, device, player, folded, name");
    let mut blocks: Vec<(i64, String, String, String, String)> = taken.rows(db).await?;
    blocks.sort();
    for (at, device, player, folded, name) in blocks {
        Who { device, player, folded: key(&name, &folded), name }.block(at).run(db).await?;
    }
    Ok(())
}

async fn fold_allowed(db: &mut AnyConnection) -> DbResult<()> {
    let taken = sql!("DELETE FROM allowed RETURNING folded, name, allowed_at");
    let names: Vec<(String, String, i64)> = taken.rows(db).await?;
    for (folded, name, at) in names {
        allowing(&key(&name, &folded), &name, at).run(db).await?;
    }
    Ok(())
}
