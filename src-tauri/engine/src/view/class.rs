//! The class screen: a player's classes, and a class's door.

use chrono::NaiveDate;

use super::grouping::inputs;
use super::players::PlayerView;
use crate::games::GameId;
use crate::levels::PuzzleId;
use crate::levels::course::LessonName;
use crate::player::ClassState;
use crate::protocol::Failure;
use crate::sync::{ComebackFault, Obstacle};

#[apply(shown!)]
#[serde(tag = "step")]
pub enum ClassView {
    Classes {
        player: PlayerView,
        classes: Vec<MembershipView>,
    },
    /// `ended` is how the player's last class did, if they are in none.
    Code {
        address: String,
        asks_address: bool,
        ended: Option<ClassState>,
    },
    /// The class's pupils on this device.
    Who {
        class: Option<String>,
        pupils: Vec<PlayerView>,
    },
    Name {
        class: Option<String>,
        server: String,
    },
    Key {
        pupil: String,
        pictures: Vec<&'static str>,
        picked: Vec<&'static str>,
        length: u32,
        fault: Option<ComebackFault>,
    },
    /// Players of this device who may be the child at the door.
    Whose {
        pupil: String,
        players: Vec<Candidate>,
    },
}

#[apply(shown!)]
pub struct Candidate {
    pub player: PlayerView,
    /// What the class would get.
    pub results: u32,
}

#[apply(shown!)]
pub struct MembershipView {
    pub state: ClassState,
    /// Its name, once the server has said it.
    pub class: Option<String>,
    pub pupil: String,
    pub server: String,
    pub key: Option<Vec<&'static str>>,
    pub task: Option<TaskView>,
    /// Results still to be sent, and those that the server would not take.
    pub waiting: u32,
    pub refused: u32,
    /// Earlier results that go only once the player says that they are theirs.
    pub unclaimed: u32,
    /// Why nothing is arriving: the last request failed, or the class said no.
    pub failure: Option<Failure>,
    pub obstacle: Option<Obstacle>,
}

#[apply(shown!)]
pub struct TaskView {
    pub levels: Vec<TaskLevel>,
    pub done: u32,
    pub next: Option<PuzzleId>,
    pub due: Option<NaiveDate>,
}

#[apply(shown!)]
pub struct TaskLevel {
    pub id: PuzzleId,
    pub name: LevelName,
    /// 0 until it is done.
    pub stars: u8,
}

#[apply(shown!)]
#[serde(untagged)]
pub enum LevelName {
    Lesson(LessonName),
    Phase { game: GameId, phase: u8 },
}

inputs! {
    /// An `index` is a place among the player's classes.
    pub enum ClassInput {
        /// `code` may be a link, or stand in a longer message. An empty `address` means the ranking's.
        OpenDoor { code: String, #[serde(default)] address: String },
        /// None of the players on show.
        SomeoneElse,
        /// For the first time.
        JoinClass { name: String },
        /// Someone who is in the class already goes on to their key.
        HaveKey { name: String },
        KeyPicture { picture: String },
        AnotherClass,
        /// Opens that class's door for the next child.
        JoinAsAnother { index: u32 },
        /// For a child whose key the device does not know.
        UseKey { index: u32 },
        ClaimWork { index: u32 },
        LeaveClass { index: u32 },
    }
}
