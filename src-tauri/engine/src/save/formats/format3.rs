//! Format 3: all that is one child's lies together, and the history keeps each child in a volume.
//!
//! As in format 2, a file may hold only a patch, so whatever grows without end is a map, and no
//! null means anything.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::chain::Chain;
use super::format2::{Drawing, KeptBack, LessonAttempt, Play, Row};
use super::settings::Preferences;
use super::shapes::{Figure, Pending, Refused, SeenTop};
use crate::games::GameId;
use crate::levels::PuzzleId;
use crate::play::PhaseRecord;
use crate::protocol::{Address, ClassCode, ClassName, Nickname, PictureKey, Submission};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contents {
    pub device: Device,
    pub ranking: Ranking,
    /// In the history, they are in its volumes instead.
    #[serde(default)]
    pub players: BTreeMap<Uuid, Player>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Device {
    pub id: Uuid,
    pub settings: Preferences,
    #[serde(default)]
    pub easy_to_see: bool,
    pub playing: Uuid,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Volume {
    pub players: BTreeMap<Uuid, Player>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ranking {
    pub top: BTreeMap<GameId, Vec<Row>>,
    pub outbox: Chain<Arc<Submission>>,
    pub refused: Chain<Refused>,
    pub site: BTreeMap<GameId, SeenTop>,
    pub week: BTreeMap<GameId, SeenTop>,
    pub server_has_game: bool,
    pub kept_back: Chain<KeptBack>,
    pub stray_reports: Chain<StrayReport>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub profile: Profile,
    pub desk: Desk,
    pub standings: Standings,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    pub name: Option<Nickname>,
    pub picture: u8,
    pub order: u32,
    pub nickname: Option<Nickname>,
    pub pending: Vec<Pending>,
    /// A set: each value is true.
    pub named_runs: BTreeMap<Uuid, bool>,
    pub best_runs: BTreeMap<GameId, u32>,
    pub figures: Vec<Figure>,
    pub calendar: BTreeMap<NaiveDate, BTreeSet<GameId>>,
    /// Likewise for the light puzzles.
    pub light_calendar: BTreeMap<NaiveDate, BTreeSet<GameId>>,
    pub records: BTreeMap<PuzzleId, Record>,
    /// By grade: the number of the last one solved.
    pub endgames: BTreeMap<u8, u32>,
    pub predictions: BTreeMap<PuzzleId, u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub stars: u8,
    pub moves: u32,
    pub ms: Option<u32>,
    pub sweeps: Option<u32>,
    pub hint: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Desk {
    pub runs: BTreeMap<GameId, Vec<PhaseRecord>>,
    pub attempts: BTreeMap<u32, Play>,
    pub next_attempt: u32,
    pub solved: Option<Play>,
    pub picks: BTreeMap<GameId, BTreeMap<String, String>>,
    pub drawing: Option<Drawing>,
    pub earlier_drawings: BTreeMap<u32, Drawing>,
    pub fewest_left: BTreeMap<PuzzleId, u32>,
    /// The pieces left, under the time in milliseconds since 1970.
    pub ends: BTreeMap<PuzzleId, BTreeMap<i64, u32>>,
    pub light_dailies: Option<bool>,
    pub warning: Option<bool>,
    pub lessons: BTreeMap<PuzzleId, LessonAttempt>,
    pub last_lesson: Option<PuzzleId>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Standings {
    /// Each under its pupil's id.
    pub memberships: Chain<Membership>,
    pub last_run: Option<LastRun>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastRun {
    pub run: Uuid,
    pub game: GameId,
    pub name: String,
    pub points: u32,
    pub ms: Option<u64>,
    pub site_rank: Option<u8>,
    pub sent: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Membership {
    pub server: Address,
    pub moving_to: Option<Address>,
    pub code: ClassCode,
    pub earlier_codes: Vec<ClassCode>,
    pub pupil: Uuid,
    pub name: Nickname,
    pub class: Option<ClassName>,
    pub key: Option<PictureKey>,
    pub state: State,
    pub outbox: Chain<Report>,
    pub refused: u32,
    pub owns_all_work: bool,
    pub task: Option<Task>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub levels: Vec<PuzzleId>,
    pub due: Option<NaiveDate>,
    pub hides_rule: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Joining,
    Member,
    Left,
    Removed,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    pub id: Uuid,
    pub work: Work,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StrayReport {
    pub server: Address,
    pub pupil: Uuid,
    pub report: Report,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Work {
    Level { level: PuzzleId, moves: String, ms: u32, hint: bool },
    Record { level: PuzzleId, best: Record },
    Prediction { question: PuzzleId, guess: u32 },
}

/// One player, on their way to another device.
#[derive(Serialize, Deserialize)]
pub struct PlayerFile {
    /// First, so that a file that was cut short is still known.
    pub file: String,
    pub version: u64,
    pub id: Uuid,
    pub player: Player,
}
