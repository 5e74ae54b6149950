//! The two courses of APRENDER: the lessons as data, what the coach says and marks in each
//! position, and what a pupil has done.

mod coaching;
mod discovery;
mod hanoi;
mod lesson;
mod marble_coach;
mod package;
mod progress;
mod quiz;
mod resta1;
pub(crate) mod syllabus;
mod tower_coach;

pub use self::coaching::{BlockSum, Coaching, Gesture, Highlight, Remark};
pub use self::discovery::{Discovery, DiscoveryRow, Prediction, RuleRow, TimeSpan};
pub use self::lesson::Lesson;
pub use self::package::PackageKind;
pub use self::progress::Progress;
pub use self::quiz::Quiz;
pub use self::syllabus::{LessonName, find_lesson};
use super::id::PuzzleId;
use super::level::Level;
use crate::puzzle::Position;

/// The lessons of both courses in their order, but for the endgames and the classics.
pub fn lessons() -> Vec<Level> {
    syllabus::listed().map(|lesson| lesson.level.clone()).collect()
}

/// The phase, daily puzzle or lesson with this id.
pub fn find_level(id: &PuzzleId) -> Option<Level> {
    Level::phase_or_daily(id).or_else(|| Some(find_lesson(id)?.level))
}

/// The fewest sweeps from `start` to the centre. Known for Resta 1's seven figures.
pub fn fewest_sweeps(start: &Position) -> Option<u32> {
    let is_start = |figure: &Position| figure.pack() == start.pack() && figure.moves() == start.moves();
    syllabus::listed().filter(|lesson| is_start(&lesson.level.start)).find_map(Lesson::fewest_sweeps)
}
