//! The records of classes, in format 2.

use std::collections::BTreeMap;

use serde::Deserialize;
use uuid::Uuid;

use super::chain::Chain;
use crate::levels::PuzzleId;
use crate::protocol::{Address, ClassCode, ClassName, Nickname};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Classes {
    /// By player.
    pub memberships: BTreeMap<Uuid, Membership>,
    pub outbox: Chain<Report>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Membership {
    pub server: Address,
    pub code: ClassCode,
    pub pupil: Uuid,
    pub former: Option<Uuid>,
    pub name: Nickname,
    pub class: Option<ClassName>,
    pub state: State,
    pub refused: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Joining,
    Member,
    Left,
    NoSuchClass,
    Closed,
    Full,
    NoClasses,
    Refused,
    Removed,
    Deleted,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    pub id: Uuid,
    pub server: Address,
    pub pupil: Uuid,
    pub work: Work,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Work {
    Level { level: PuzzleId, moves: String, ms: u32, hint: bool },
    Prediction { question: PuzzleId, guess: u32 },
}
