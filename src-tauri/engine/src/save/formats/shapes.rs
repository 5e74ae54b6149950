//! Records that every format shares.

use std::sync::Arc;

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::games::GameId;
use crate::levels::Code;
use crate::play::PhaseRecord;
use crate::protocol::{Entry, Nickname, Rejection, Submission};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub game: GameId,
    pub phases: Vec<PhaseRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pending {
    pub id: Uuid,
    pub run: Run,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Origin {
    Run { phase: u8 },
    Practice { phase: u8 },
    Variation,
    Drawn { name: Option<String> },
    Code,
    Retry,
    Daily { date: NaiveDate },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    pub name: Nickname,
    pub code: Code,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyScore {
    pub stars: u8,
    pub moves: u32,
    pub ms: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refused {
    pub run: Arc<Submission>,
    pub points: u32,
    pub reason: Rejection,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeenTop {
    pub entries: Vec<Entry>,
    pub at: DateTime<Utc>,
}
