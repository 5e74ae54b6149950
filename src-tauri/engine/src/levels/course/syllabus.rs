//! The order of the lessons, and where a pupil stands in it.

use std::sync::LazyLock;

use super::lesson::Lesson;
use super::progress::Progress;
use super::{hanoi, resta1};
use crate::games::GameId;
use crate::games::resta1::classics;
use crate::games::resta1::endgames::GRADE_COUNT;
use crate::levels::{Level, PuzzleId, Topic};
use crate::puzzle::Move;

/// All that it takes to name a lesson in words.
#[apply(shown!)]
pub struct LessonName {
    pub id: PuzzleId,
    pub game: GameId,
    pub topic: Topic,
    /// Its discs, its marbles, its grade or its place in the topic.
    pub number: u8,
    /// Which endgame of its grade it is, from 1.
    pub serial: Option<u32>,
    /// A classic's vacancy and last hole.
    pub ends: Option<Move>,
    /// It is the central game, which Ernest Bergholt solved in 18 moves.
    pub is_bergholts: bool,
}

impl LessonName {
    pub(crate) fn of(level: &Level) -> Option<Self> {
        if let Some((grade, serial)) = resta1::endgame_of(&level.id) {
            return Some(Self::of_endgame(grade, serial));
        }
        let number = level.id.as_str().rsplit_once('-')?.1.parse().ok()?;
        let (id, game, topic) = (level.id.clone(), level.game, level.teaches?);
        let ends = classics::ends(number).filter(|_| topic == Topic::Classics);
        let is_bergholts = matches!((topic, number), (Topic::FewestSweeps, 7) | (Topic::Classics, 1));
        Some(Self { id, game, topic, number, serial: None, ends, is_bergholts })
    }

    fn of_endgame(grade: u8, serial: u32) -> Self {
        Self {
            id: resta1::endgame_id(grade, serial),
            game: GameId::RESTA1,
            topic: Topic::Endgames,
            number: grade,
            serial: Some(serial),
            ends: None,
            is_bergholts: false,
        }
    }
}

/// Every lesson but the endgames and the classics, which are made when asked for.
pub(crate) fn listed() -> impl Iterator<Item = &'static Lesson> {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| [hanoi::lessons(), resta1::lessons()].concat());
    LESSONS.iter()
}

pub fn names() -> Vec<LessonName> {
    listed().filter_map(|lesson| LessonName::of(&lesson.level)).collect()
}

pub fn find_lesson(id: &PuzzleId) -> Option<Lesson> {
    match resta1::endgame_of(id) {
        Some((grade, number)) => resta1::endgame(grade, number),
        None => resta1::classic_of(id).or_else(|| listed().find(|lesson| lesson.level.id == *id).cloned()),
    }
}

/// A game's course in its order, with the pupil's next endgame of each grade.
pub fn course(game: GameId, progress: &Progress) -> Vec<LessonName> {
    let next_endgame =
        |grade| LessonName::of_endgame(grade, progress.endgames_solved(grade).saturating_add(1));
    let classics = (1..=classics::COUNT).filter_map(|number| LessonName::of(&resta1::classic(number)?.level));
    let all = names().into_iter().chain((1..=GRADE_COUNT).map(next_endgame)).chain(classics);
    let mut lessons: Vec<_> = all.filter(|lesson| lesson.game == game).collect();
    lessons.sort_by_key(|lesson| lesson.topic);
    lessons
}

/// A grade of endgames is done once one of them is solved.
pub fn is_done(lesson: &LessonName, progress: &Progress) -> bool {
    match lesson.serial {
        Some(_) => progress.endgames_solved(lesson.number) > 0,
        None => progress.best(&lesson.id).is_some(),
    }
}

/// The first lesson on packages that is not done, or else the first.
pub fn on_packages(progress: &Progress) -> Option<PuzzleId> {
    let topics = Topic::PackageOfThree..=Topic::ChainOfPackages;
    let lessons = names().into_iter().filter(|lesson| topics.contains(&lesson.topic));
    lessons.min_by_key(|lesson| is_done(lesson, progress)).map(|lesson| lesson.id)
}

/// What follows a lesson that was just solved. An endgame is followed by another of its grade.
pub fn after(solved: &LessonName, progress: &Progress) -> Option<LessonName> {
    let lessons = course(solved.game, progress).into_iter();
    let mut from_here = lessons.skip_while(|each| (each.topic, each.number) != (solved.topic, solved.number));
    from_here.nth(usize::from(solved.serial.is_none()))
}

/// The first tower that the pupil's table lacks, or else the lesson that follows the discovery.
pub fn after_the_table(progress: &Progress) -> Option<LessonName> {
    course(GameId::HANOI, progress).into_iter().find(|lesson| {
        lesson.topic > Topic::Discovery || lesson.topic == Topic::Discovery && !is_done(lesson, progress)
    })
}
