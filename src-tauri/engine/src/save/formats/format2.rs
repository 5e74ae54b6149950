//! Format 2: what is the device's lies apart from what is each player's.
//!
//! A file may hold only a JSON Merge Patch (RFC 7386) on the history. A patch replaces a list
//! whole, so whatever grows without end is a map. It drops nulls, so none may mean anything.

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::chain::Chain;
use super::classes::Classes;
use super::settings::Preferences;
use super::shapes::{DailyScore, Figure, Origin, Pending, Refused, SeenTop};
use crate::games::GameId;
use crate::levels::{Code, PuzzleId};
use crate::play::{AttemptRecord, PhaseRecord};
use crate::protocol::{Nickname, PlayerId, Submission};
use crate::puzzle::Line;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contents {
    pub device: Device,
    pub ranking: Ranking,
    #[serde(default)]
    pub classes: Classes,
    pub players: BTreeMap<Uuid, Player>,
    pub desks: BTreeMap<Uuid, Desk>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Device {
    pub id: Uuid,
    pub settings: Preferences,
    pub playing: Uuid,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ranking {
    pub top: BTreeMap<GameId, Vec<Row>>,
    pub outbox: Chain<Arc<Submission>>,
    pub refused: Chain<Refused>,
    pub site: BTreeMap<GameId, SeenTop>,
    pub week: BTreeMap<GameId, SeenTop>,
    pub server_has_game: bool,
    pub kept_back: Chain<KeptBack>,
    /// By player.
    pub last: BTreeMap<Uuid, LastRun>,
}

/// A run that its player chose not to send.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptBack {
    pub run: Arc<Submission>,
    pub points: u32,
}

/// Of a device's TOP 5.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub run: Uuid,
    pub player: PlayerId,
    pub name: Nickname,
    pub points: u32,
    pub stars: u32,
    pub ms: u64,
    pub at: DateTime<Utc>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastRun {
    pub run: Uuid,
    pub game: GameId,
    pub name: String,
    pub points: u32,
    /// Format 1 did not keep it.
    pub ms: Option<u64>,
    #[expect(dead_code, reason = "it follows from the device's TOP 5")]
    pub device_rank: Option<u8>,
    pub site_rank: Option<u8>,
    pub sent: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Player {
    pub name: Option<Nickname>,
    pub picture: u8,
    pub order: u32,
    pub nickname: Option<Nickname>,
    pub pending: Vec<Pending>,
    pub figures: Vec<Figure>,
    pub calendar: BTreeMap<NaiveDate, BTreeMap<GameId, DailyScore>>,
    /// By share code, or by game and date.
    pub records: BTreeMap<String, Record>,
    pub progress: Progress,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub stars: u8,
    pub moves: u32,
    pub ms: u32,
    pub sweeps: Option<u32>,
    pub hint: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Desk {
    pub runs: BTreeMap<GameId, Vec<PhaseRecord>>,
    pub attempts: BTreeMap<u32, Play>,
    pub next_attempt: u32,
    pub solved: Option<Play>,
    pub picks: BTreeMap<GameId, BTreeMap<String, String>>,
    pub drawing: Option<Drawing>,
    pub earlier_drawings: BTreeMap<u32, Drawing>,
    pub fewest_left: BTreeMap<String, u32>,
    pub lessons: BTreeMap<PuzzleId, LessonAttempt>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    pub lessons: BTreeMap<PuzzleId, LessonRecord>,
    /// By grade: the number of the last one solved.
    pub endgames: BTreeMap<u8, u32>,
    pub predictions: BTreeMap<PuzzleId, u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonRecord {
    pub stars: u8,
    pub moves: u32,
    pub sweeps: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonAttempt {
    pub moves: Line,
    pub hint: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    pub code: Code,
    pub name: Option<Nickname>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Play {
    pub origin: Origin,
    pub start: Code,
    pub attempt: AttemptRecord,
    /// A daily puzzle that was begun after its day.
    pub late: bool,
    pub forgotten_lines: u32,
}

pub const PLAYER_FILE: &str = "pino-a-pino player";

/// One player, on their way to another device.
#[derive(Deserialize)]
pub struct PlayerFile {
    pub id: Uuid,
    pub player: Player,
    pub desk: Desk,
}
