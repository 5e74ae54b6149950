//! APRENDER: the courses and the rules, a lesson's board, its result and the pupil's table.

use serde::Deserialize;

use super::board::{BoardView, TableView};
use super::grouping::inputs;
use super::menus::PhaseView;
use super::play::{DemoView, Warning};
use crate::games::GameId;
use crate::levels::course::{BlockSum, Coaching, Discovery, LessonName};
use crate::levels::{PuzzleId, Topic};

#[apply(shown!)]
#[derive(Copy, Deserialize)]
pub enum Tab {
    Challenges,
    #[serde(untagged)]
    Game(GameId),
}

impl Tab {
    pub fn of(lesson: &LessonName) -> Self {
        if lesson.topic.is_challenge() { Self::Challenges } else { Self::Game(lesson.game) }
    }
}

/// A tab shows either its course or its game's rules.
#[apply(shown!)]
pub struct LearnView {
    pub tabs: Vec<Tab>,
    pub tab: Tab,
    pub course: Option<CourseView>,
    pub rules: Option<RulesView>,
}

#[apply(shown!)]
pub struct CourseView {
    pub done: u32,
    pub lessons: u32,
    /// Where one press leads, until all are done.
    pub next: Option<PuzzleId>,
    pub chapters: Vec<ChapterView>,
}

#[apply(shown!)]
pub struct ChapterView {
    pub topic: Topic,
    pub lessons: Vec<LessonCard>,
}

#[apply(shown!)]
pub struct LessonCard {
    pub lesson: LessonName,
    pub board: BoardView,
    /// 0 until it is solved.
    pub stars: u8,
    /// It has an unfinished attempt.
    pub begun: bool,
}

/// The figures that COMO JOGAR quotes, so that the page repeats no rule.
#[apply(shown!)]
pub struct RulesView {
    pub game: GameId,
    /// For one that the page does not have, it opens its first.
    pub topic: String,
    pub phases: Vec<PhaseView>,
    pub max_points: u32,
    pub max_stars: u8,
    pub stars_with_hint: u8,
    pub full_bonus: u32,
    /// The player's class is still to discover how many moves a tower takes.
    pub hides_rule: bool,
}

/// It has no clock, and no minimum that a lesson wants the pupil to find.
#[apply(shown!)]
pub struct LessonView {
    pub lesson: LessonName,
    pub board: BoardView,
    /// In an experts' lesson.
    pub sweeps: Option<SweepCount>,
    /// In an endgame: random jumps end in the centre once in so many games.
    pub odds: Option<u32>,
    /// `null` where it is not on offer.
    pub warning: Option<Warning>,
    pub coaching: Coaching,
    /// How many moves one button takes back now.
    pub rewind: Option<u32>,
    pub demo: Option<DemoView>,
    #[serde(flatten)]
    pub table: TableView,
}

#[apply(shown!)]
#[derive(Copy)]
pub struct SweepCount {
    pub made: u32,
    /// These two are of ends on the goal, and are left out beside any other end.
    pub fewest: Option<u32>,
    /// The player's own fewest, in an experts' lesson.
    pub best: Option<u32>,
}

#[apply(shown!)]
pub struct LessonResultView {
    pub lesson: LessonName,
    pub board: BoardView,
    pub stars: u8,
    pub moves: u32,
    pub hinted: bool,
    /// The moves alone cost a star, whatever a hint did.
    pub fell_short: bool,
    /// It was won, and the last marble is not where the packages leave it.
    pub other_way: bool,
    pub sweeps: Option<SweepCount>,
    pub sum: Option<BlockSum>,
    pub table: Option<Discovery>,
    pub bad_guess: bool,
    pub next: Onward,
}

/// Where `next` leads from a lesson's result.
#[apply(shown!)]
#[derive(Copy)]
pub enum Onward {
    Lesson,
    Table,
    Courses,
    Task,
}

#[apply(shown!)]
pub struct DiscoveriesView {
    pub table: Discovery,
    pub bad_guess: bool,
    /// `next` leads on with the task, and not with the course.
    pub is_in_task: bool,
}

inputs! {
    /// In APRENDER.
    pub enum LessonInput {
        /// With a topic, to that page of the rules; without, to the lessons.
        TurnTo { tab: Tab, topic: Option<String> },
        /// Opens a lesson of APRENDER, where the player left it.
        OpenLesson { level: PuzzleId },
        /// In a lesson about the block: takes the smaller discs to their peg.
        CarryBlock,
    }
}
