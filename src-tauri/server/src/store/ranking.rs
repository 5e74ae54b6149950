//! Storing a run, and reading a TOP 5. Neither looks at more than a few rows, however many there are.

use chrono::Utc;
use pino_engine::game::GameId;
use pino_engine::ranking::{Entry, Nickname, Receipt, Submission, SubmissionError, TOP, Top};
use pino_engine::run::{PhaseRecord, PhaseScore, RunScore};
use serde_json::json;
use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, Connection};
use uuid::Uuid;

use super::{Store, StoreError, moment};

/// A run that the engine has replayed and scored, in the form in which it is kept.
pub struct Candidate {
    pub id: Uuid,
    pub game: GameId,
    device: Uuid,
    name: Nickname,
    score: RunScore,
    digest: String,
    phases: String,
}

impl Candidate {
    pub fn judge(submission: &Submission) -> Result<Self, SubmissionError> {
        let (name, run) = submission.judge()?;
        let (game, device) = (run.game(), submission.player.id);

        // Stored digests are compared with new ones, so this layout is part of the format.
        let mut content = Sha256::new_with_prefix(format!("{game}\n{device}\n{name}\n"));
        for PhaseRecord { moves, ms, hint } in run.records() {
            content.update(format!("{ms} {hint} {moves}\n"));
        }
        let digest = content.finalize().iter().map(|byte| format!("{byte:02x}")).collect();

        let summary = |(record, score): (&PhaseRecord, &PhaseScore)| {
            let moves = record.moves.split_whitespace().count();
            json!({ "moves": moves, "ms": record.ms, "hint": record.hint, "stars": score.stars })
        };
        let phases: serde_json::Value = run.records().iter().zip(run.scores()).map(summary).collect();
        Ok(Self {
            id: submission.id,
            game,
            device,
            name,
            score: run.score(),
            digest,
            phases: phases.to_string(),
        })
    }
}

pub enum Verdict {
    Stored(Receipt),
    /// The same run was there already.
    Repeated(Receipt),
    /// Another run has this id.
    Conflict,
    Blocked,
    Removed,
}

impl Store {
    /// Stores a run unless it is there. `Stored` and `Repeated` both mean that it is on disk.
    pub async fn submit(&self, run: &Candidate) -> Result<Verdict, StoreError> {
        let mut lease = self.lease(&self.writers).await?;
        let mut transaction = lease.begin_with(self.dialect.begin_shared).await?;
        let verdict = admit(&mut transaction, run).await?;
        transaction.commit().await?;
        lease.finish(verdict)
    }

    pub async fn top(&self, game: GameId) -> Result<Top, StoreError> {
        let mut lease = self.lease(&self.readers).await?;
        let entries = leaders(&mut lease, game).await?.into_iter().map(|(_, entry)| entry).collect();
        lease.finish(Top { entries })
    }
}

async fn admit(db: &mut AnyConnection, run: &Candidate) -> sqlx::Result<Verdict> {
    let (id, device, folded) = (run.id.to_string(), run.device.to_string(), run.name.folded());
    let (removed, blocks): (i64, i64) = sqlx::query_as(
        "SELECT (SELECT COUNT(*) FROM removed WHERE id = $1),
                (SELECT COUNT(*) FROM blocks WHERE device IN ($2, '') AND folded IN ($3, ''))",
    )
    .bind(&id)
    .bind(&device)
    .bind(&folded)
    .fetch_one(&mut *db)
    .await?;
    if removed > 0 {
        return Ok(Verdict::Removed);
    }
    if blocks > 0 {
        return Ok(Verdict::Blocked);
    }

    // The primary key settles a race: the loser waits here for the winner's commit.
    let insertion = sqlx::query(
        "INSERT INTO runs (id, digest, game, device, folded, name, points, stars, ms, stored_at, phases)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT (id) DO NOTHING",
    )
    .bind(&id)
    .bind(&run.digest)
    .bind(run.game.name)
    .bind(&device)
    .bind(&folded)
    .bind(run.name.as_str())
    .bind(i64::from(run.score.points))
    .bind(i64::from(run.score.stars))
    .bind(run.score.ms.cast_signed())
    .bind(Utc::now().timestamp_micros())
    .bind(&run.phases);
    let is_new = insertion.execute(&mut *db).await?.rows_affected() == 1;

    if is_new {
        keep_if_best(db, &id).await?;
    } else {
        let stored = sqlx::query_scalar::<_, String>("SELECT digest FROM runs WHERE id = $1").bind(&id);
        if stored.fetch_one(&mut *db).await? != run.digest {
            return Ok(Verdict::Conflict);
        }
    }

    let place = leaders(db, run.game).await?.into_iter().find(|(leader, _)| *leader == id);
    let RunScore { points, stars, .. } = run.score;
    let receipt = Receipt { points, stars, rank: place.map(|(_, entry)| entry.rank) };
    Ok(if is_new { Verdict::Stored(receipt) } else { Verdict::Repeated(receipt) })
}

async fn keep_if_best(db: &mut AnyConnection, id: &str) -> sqlx::Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO bests
         SELECT id, game, device, folded, name, points, stars, ms, stored_at FROM runs WHERE id = $1
         ON CONFLICT (device, folded, game) DO UPDATE
         SET id = excluded.id, name = excluded.name, points = excluded.points, stars = excluded.stars,
             ms = excluded.ms, stored_at = excluded.stored_at
         WHERE (-excluded.points, excluded.ms, excluded.stored_at, excluded.id)
             < (-bests.points, bests.ms, bests.stored_at, bests.id)",
    );
    upsert.bind(id).execute(db).await.map(drop)
}

/// The TOP 5, each entry with its run's id.
async fn leaders(db: &mut AnyConnection, game: GameId) -> sqlx::Result<Vec<(String, Entry)>> {
    let rows: Vec<(String, String, i64, i64, i64, i64)> = sqlx::query_as(
        "SELECT id, name, points, stars, ms, stored_at FROM bests WHERE game = $1
         ORDER BY points DESC, ms, stored_at, id LIMIT $2",
    )
    .bind(game.name)
    .bind(TOP as i64)
    .fetch_all(db)
    .await?;
    let entries = (1..).zip(rows).map(|(rank, (id, name, points, stars, ms, at))| {
        (id, Entry { rank, name, points: points as u32, stars: stars as u32, ms: ms as u64, at: moment(at) })
    });
    Ok(entries.collect())
}
