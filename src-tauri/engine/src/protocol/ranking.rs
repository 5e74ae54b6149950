//! The messages between the app and the ranking server.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::ids::{DeviceId, PlayerId};
use super::names::{Nickname, NicknameError};
use super::period::Period;
use super::routes::Endpoint;
use crate::games::{GameId, UnknownGame};
use crate::play::{PhaseRecord, Run, RunError};

/// How many players a ranking shows.
pub const TOP: usize = 5;
pub const MAX_SUBMISSION_BYTES: usize = 1 << 20;

/// The body of `POST /api/v1/runs`, not yet judged.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    pub id: Uuid,
    pub game: String,
    pub player: Submitter,
    pub phases: Vec<PhaseRecord>,
    /// Where it is sent from, which is no part of the run. Without it, the player stands for the device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<DeviceId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submitter {
    pub id: PlayerId,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SubmissionError {
    #[error(transparent)]
    Game(#[from] UnknownGame),
    #[error(transparent)]
    Nickname(#[from] NicknameError),
    #[error(transparent)]
    Run(#[from] RunError),
}

impl Submission {
    /// Checks the nickname, and replays and scores the run.
    pub fn judge(&self) -> Result<(Nickname, Run), SubmissionError> {
        let game: GameId = self.game.parse()?;
        Ok((self.player.name.parse()?, Run::replay_whole(game, &self.phases)?))
    }
}

/// The answer to a run that is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub points: u32,
    pub stars: u32,
    /// This run's place in the TOP 5. The field must be there, even as null.
    #[serde(deserialize_with = "Option::deserialize")]
    pub rank: Option<u8>,
}

/// The body of every refusal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rejection {
    pub error: String,
    pub message: String,
}

/// The answer to `GET /api/v1/top/{game}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Top {
    pub entries: Vec<Entry>,
}

/// A [`Top`] with what a server may say beside it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TopAnswer {
    #[serde(flatten)]
    pub top: Top,
    #[serde(skip_serializing_if = "Option::is_none")]
    period: Option<String>,
    /// The path of the browser version, if the server has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    play: Option<String>,
}

impl TopAnswer {
    pub fn new(top: Top, period: Period, has_game: bool) -> Self {
        Self {
            top,
            period: period.name().map(str::to_owned),
            play: has_game.then(|| Endpoint::Game.to_string()),
        }
    }

    /// A server of release 1.0 knows no weeks, and answers for all time whatever it is asked.
    pub fn period(&self) -> Period {
        self.period.as_ref().and_then(|name| name.parse().ok()).unwrap_or(Period::AllTime)
    }

    /// Whether the server answers [`Endpoint::Game`].
    pub fn has_game(&self) -> bool {
        self.play.is_some()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    pub rank: u8,
    pub name: String,
    pub points: u32,
    pub stars: u32,
    #[cfg_attr(test, ts(type = "number"))]
    pub ms: u64,
    /// When the run was stored, in RFC 3339.
    #[cfg_attr(test, ts(type = "string"))]
    pub at: chrono::DateTime<chrono::Utc>,
}

/// Why the server could not be used just now. Every one of these is worth another try.
#[apply(shown!)]
#[derive(Copy)]
pub enum Failure {
    /// No network, no such name, or nothing listening there.
    Unreachable,
    Timeout,
    /// HTTPS could not be set up: a bad certificate, or a server that speaks plain HTTP.
    Tls,
    /// The address redirects elsewhere, as captive portals and http-to-https rules do.
    Redirect,
    /// Something answered, but not a ranking server.
    NotRanking,
    /// The server is overloaded or its database is away.
    Unavailable,
    /// The server asked for a wait.
    RateLimited,
}
