//! Storing a run. It looks at a few rows only, however many there are.

use chrono::Utc;
use pino_engine::games::GameId;
use pino_engine::play::{PhaseRecord, PhaseScore, RunScore};
use pino_engine::protocol::{ErrorCode, Nickname, Period, Receipt, Submission, SubmissionError, is_too_fast};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::AnyConnection;
use uuid::Uuid;

use super::boards::{Board, IS_BLOCKED, choose_bests, keep_if_best, leaders, week_of};
use super::who::Who;
use crate::db::{DbResult, refuse, sql};
use crate::secret::hash;

/// What is kept of a phase, once its moves have been replayed.
#[derive(Serialize, Deserialize)]
pub struct PhaseSummary {
    pub hint: bool,
    pub moves: u32,
    pub ms: u32,
    pub stars: u8,
}

impl PhaseSummary {
    /// From the `phases` of a stored run.
    pub fn read_all(json: &str) -> Vec<Self> {
        serde_json::from_str(json).unwrap_or_default()
    }

    pub fn is_too_fast(&self) -> bool {
        is_too_fast(self.moves, self.ms)
    }
}

/// A run that the engine has replayed and scored, in the form in which it is kept.
pub struct Candidate {
    pub id: Uuid,
    pub game: GameId,
    who: Who,
    name: Nickname,
    score: RunScore,
    digest: String,
    phases: Vec<PhaseSummary>,
}

impl Candidate {
    pub fn judge(submission: &Submission) -> Result<Self, SubmissionError> {
        let (name, run) = submission.judge()?;
        let (game, player) = (run.game(), submission.player.id.0);
        let who = Who::new(submission.device.map(|device| device.0), Some(player), Some(&name));

        // Stored digests are compared with new ones, so this layout is part of the format.
        let mut content = format!("{game}\n{player}\n{name}\n");
        for PhaseRecord { moves, ms, hint } in run.records() {
            content += &format!("{ms} {hint} {moves}\n");
        }
        let digest = hash(content);

        let summary = |(record, score): (&PhaseRecord, &PhaseScore)| PhaseSummary {
            hint: record.hint,
            moves: record.moves.split_whitespace().count() as u32,
            ms: record.ms,
            stars: score.stars,
        };
        let phases = run.records().iter().zip(run.scores()).map(summary).collect();
        Ok(Self { id: submission.id, game, who, name, score: run.score(), digest, phases })
    }

    /// The most that it takes in the database, where each board and index has its nickname.
    pub fn bytes(&self) -> u32 {
        (2000 + 8 * self.name.as_str().len() + 16 * self.who.folded.len()) as u32
    }
}

/// Stores a run unless it is there, and says whether it was new.
pub async fn store(
    db: &mut AnyConnection,
    run: &Candidate,
    hides_too_fast: bool,
) -> DbResult<(Receipt, bool)> {
    let (id, who) = (run.id.to_string(), &run.who);
    let standing = who.query(&format!(
        "SELECT (SELECT COUNT(*) FROM removed WHERE id = $4),
                (SELECT COUNT(*) FROM (SELECT $1 AS device, $2 AS player, $3 AS folded) AS runs WHERE {IS_BLOCKED})"
    ));
    let (removed, blocks): (i64, i64) = standing.bind(&id).one(db).await?;
    if removed > 0 {
        return refuse(ErrorCode::Removed, "this run was removed from the ranking");
    }
    if blocks > 0 {
        return refuse(ErrorCode::Blocked, "this nickname or player is blocked on this ranking");
    }

    let now = Utc::now();
    // The primary key settles a race: the loser waits here for the winner's commit.
    let insertion = who.query(
        "INSERT INTO runs (device, player, folded, id, digest, game, name, points, stars, ms, stored_at, phases,
                           week, too_fast)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14) ON CONFLICT (id) DO NOTHING",
    )
    .bind(&id)
    .bind(&run.digest)
    .bind(run.game.name)
    .bind(run.name.as_str())
    .bind(i64::from(run.score.points))
    .bind(i64::from(run.score.stars))
    .bind(run.score.ms.cast_signed())
    .bind(now.timestamp_micros())
    .bind(json!(run.phases).to_string())
    .bind(week_of(now))
    .bind(i64::from(run.phases.iter().any(PhaseSummary::is_too_fast)));
    let is_new = insertion.changes_rows(db).await?;

    if is_new {
        keep_if_best(db, &id).await?;
    } else {
        let (digest,): (String,) = sql!("SELECT digest FROM runs WHERE id = $1", &id).one(db).await?;
        if digest != run.digest {
            return refuse(ErrorCode::Conflict, "another run is stored with this id");
        }
    }

    if !who.device.is_empty() {
        adopt_earlier_runs(db, who).await?;
    }

    let board = Board { game: run.game, period: Period::AllTime, hides_too_fast };
    let place = leaders(db, board).await?.into_iter().find(|leader| leader.run == id);
    let RunScore { points, stars, .. } = run.score;
    Ok((Receipt { points, stars, rank: place.map(|leader| leader.entry.rank) }, is_new))
}

/// What a player sent before their app named its device is that device's too, and may be under its block.
async fn adopt_earlier_runs(db: &mut AnyConnection, who: &Who) -> DbResult<()> {
    let adoption =
        sql!("UPDATE runs SET device = $1 WHERE player = $2 AND device = ''", &who.device, &who.player);
    if adoption.changes_rows(db).await? {
        choose_bests(db, &Who { player: who.player.clone(), ..Who::default() }).await?;
    }
    Ok(())
}
