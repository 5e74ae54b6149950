//! The messages between a pupil's app and the server.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::class_code::ClassCode;
use super::ids::PupilId;
use super::key::PictureKey;
use crate::levels::course::{Quiz, find_level};
use crate::levels::{Goal, JudgeError, Level, PuzzleId};
use crate::play::MAX_MOVES;
use crate::play::score::MAX_STARS;
use crate::puzzle::{Line, NotationError};

/// Takes a [`Joining`] by POST, and answers an [`Enrolment`].
pub const JOIN_PATH: &str = "/api/v1/pupils";
/// Takes a [`Delivery`] by POST, and answers an [`Enrolment`].
pub const REPORTS_PATH: &str = "/api/v1/reports";
/// Takes a [`Comeback`] by POST, and answers an [`Enrolment`].
pub const RETURNS_PATH: &str = "/api/v1/returns";
/// The teacher's routes start with it.
pub const CLASSES_PATH: &str = "/api/v1/classes";
/// The teacher's page.
pub const TEACHER_PATH: &str = "/professor";

/// The body of a request to join. Sending it again changes nothing: a pupil whom the server knows
/// is answered whatever the code, and even if the class is closed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Joining {
    pub code: String,
    pub pupil: PupilId,
    pub name: String,
    /// Ids that this child has had. The device cannot tell a new class from a new code, so if the
    /// class has one of them, or was told of one, the pupil is coming back to that row.
    pub former: Option<PupilId>,
    #[serde(default)]
    pub others: Vec<PupilId>,
    /// The key that the pupil had before the server lost their row. It is kept if it is free.
    pub key: Option<PictureKey>,
    #[serde(default)]
    pub wants_results: bool,
}

impl Joining {
    pub fn earlier_ids(&self) -> impl Iterator<Item = PupilId> {
        self.former.iter().chain(self.others.iter().take(MAX_OTHER_IDS)).copied()
    }
}

/// How many `others` a server looks at.
pub const MAX_OTHER_IDS: usize = 20;

/// The body of a request that delivers a report. With none, it asks how the pupil stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delivery {
    pub pupil: PupilId,
    pub report: Option<Report>,
    /// Results can pass the 64 KiB that some apps read of an answer, so they have to be asked for.
    #[serde(default)]
    pub wants_results: bool,
}

/// The body of a request to come back on any device. Its answer always has the results.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comeback {
    pub code: String,
    pub name: String,
    pub key: PictureKey,
}

/// The answer to all three, and all that a pupil can read. The teacher may have changed any of it.
/// A server with database 2 gives only the first three fields.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enrolment {
    pub class: String,
    pub name: String,
    /// The class has this pupil already, under one of the ids that they had before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub returning: bool,
    /// The row's id, which all the child's devices use from now on. Its other ids go on working.
    pub pupil: Option<PupilId>,
    pub key: Option<PictureKey>,
    /// The class's present code.
    pub code: Option<ClassCode>,
    /// Every mark of the row, oldest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub results: Option<Vec<Mark>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<Task>,
}

/// How many levels a task may have.
pub const MAX_TASK_LEVELS: usize = 100;

/// What the teacher has set. A level is done once the pupil has any result at it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// Phases and lessons, in the order in which to do them.
    pub levels: Vec<PuzzleId>,
    pub due: Option<NaiveDate>,
    /// The teacher has yet to show the rule that the discovery lesson leads to.
    pub hides_rule: bool,
}

/// Something that a pupil did, not yet judged. It carries no score.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub id: Uuid,
    #[serde(flatten)]
    pub work: Work,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Work {
    /// A finished phase or lesson.
    Level {
        level: PuzzleId,
        moves: String,
        ms: u32,
        hint: bool,
    },
    /// The best that the pupil had done at one before this class heard of it. The moves are not kept.
    Record {
        level: PuzzleId,
        stars: u8,
        moves: u32,
        sweeps: Option<u32>,
        ms: u32,
        hint: bool,
    },
    Prediction {
        question: PuzzleId,
        guess: u32,
    },
}

/// What a report comes to. A prediction has no stars, hint or time.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// The level or the question.
    pub subject: PuzzleId,
    /// The moves made, counted as the level counts them, or the guess.
    pub amount: u32,
    /// The fewest moves that there can be, or the right answer.
    pub target: u32,
    pub stars: u8,
    pub hint: bool,
    pub ms: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum WorkError {
    #[error("{0} is no phase, lesson or question of this release")]
    Unknown(PuzzleId),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Replay(#[from] JudgeError),
    #[error("a guess is at most {}", Quiz::MAX_GUESS)]
    Guess,
    #[error("no solution of that level has those moves and stars")]
    Impossible,
}

fn reported_level(id: &PuzzleId) -> Result<Level, WorkError> {
    id.is_schoolwork().then(|| find_level(id)).flatten().ok_or_else(|| WorkError::Unknown(id.clone()))
}

fn mark_at(level: Level, moves: u32, sweeps: u32, stars: u8, hint: bool, ms: u32) -> Mark {
    let (amount, target) = match level.goal {
        Goal::Sweeps(fewest) => (sweeps, fewest),
        _ => (moves, level.fewest_moves()),
    };
    Mark { subject: level.id, amount, target, stars, hint, ms }
}

impl Work {
    /// The level or the question.
    pub fn subject(&self) -> &PuzzleId {
        let (Self::Level { level: id, .. }
        | Self::Record { level: id, .. }
        | Self::Prediction { question: id, .. }) = self;
        id
    }

    /// Replays the level, checks that the record can be one, or compares the guess with the answer.
    pub fn judge(&self) -> Result<Mark, WorkError> {
        match *self {
            Self::Level { ref level, ref moves, ms, hint } => {
                let level = reported_level(level)?;
                let grade = level.judge(&moves.parse::<Line>()?.0, hint)?;
                Ok(mark_at(level, grade.moves, grade.sweeps, grade.stars, hint, ms))
            }
            Self::Record { ref level, stars, moves, sweeps, ms, hint } => {
                let level = reported_level(level)?;
                let most_stars = if hint { level.stars_with_hint() } else { MAX_STARS };
                let can_be = (level.fewest_moves()..=crate::count(MAX_MOVES)).contains(&moves)
                    && (1..=most_stars).contains(&stars);
                let mark = mark_at(level, moves, sweeps.unwrap_or(moves), stars, hint, ms);
                (can_be && (mark.target..=moves).contains(&mark.amount))
                    .then_some(mark)
                    .ok_or(WorkError::Impossible)
            }
            Self::Prediction { question: ref id, guess } => {
                let target = Quiz::find(id).ok_or_else(|| WorkError::Unknown(id.clone()))?.answer;
                let mark = Mark { subject: id.clone(), amount: guess, target, stars: 0, hint: false, ms: 0 };
                (guess <= Quiz::MAX_GUESS).then_some(mark).ok_or(WorkError::Guess)
            }
        }
    }
}
