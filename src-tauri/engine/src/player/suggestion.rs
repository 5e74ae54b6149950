//! What a player would do well to play next, going by their records.

use chrono::NaiveDate;

use super::Player;
use crate::games::GameId;
use crate::levels::course::{LessonName, syllabus};
use crate::levels::{PuzzleId, Topic};
use crate::play::score::MAX_STARS;

#[apply(shown!)]
#[serde(tag = "kind")]
pub enum Suggestion {
    /// For a player who has finished nothing.
    Start {
        lesson: LessonName,
    },
    /// The method that a phase which went badly calls for.
    Method {
        lesson: LessonName,
    },
    /// The next one of a course.
    Lesson {
        lesson: LessonName,
    },
    /// A phase that was solved with fewer than all its stars.
    Stars {
        game: GameId,
        phase: u8,
    },
    Challenge {
        lesson: LessonName,
    },
    Daily,
}

/// The lessons that teach a way through any phase. The small ones need none.
const METHODS: [Topic; 5] =
    [Topic::Block, Topic::PackageOfThree, Topic::PackageOfSix, Topic::PackageL, Topic::ChainOfPackages];
const SMALL_PHASES: u8 = 2;

/// The first that is not done. Whoever began in the middle goes on from there.
pub fn next_lesson<'a>(lessons: &'a [LessonName], player: &Player) -> Option<&'a LessonName> {
    let is_done = |lesson: &LessonName| syllabus::is_done(lesson, &player.profile.progress);
    let is_reached = |lesson: &LessonName| is_done(lesson) || player.desk.lessons.contains_key(&lesson.id);
    let reached = lessons.iter().rposition(is_reached).unwrap_or(0);
    lessons[reached..].iter().chain(lessons).find(|lesson| !is_done(lesson))
}

/// The most pressing first. Endgames have no end, so there is always one.
pub fn suggestions(player: &Player, today: NaiveDate) -> Vec<Suggestion> {
    let progress = &player.profile.progress;
    let is_done = |lesson: &LessonName| syllabus::is_done(lesson, progress);
    let mut ranked = Vec::new();
    for game in GameId::all() {
        let (challenges, mut course): (Vec<_>, Vec<_>) =
            syllabus::course(game, progress).into_iter().partition(|lesson| lesson.topic.is_challenge());
        course.retain(|lesson| !(player.standings.hides_rule() && lesson.topic.tells_the_rule()));
        let stars = |phase| progress.best(&PuzzleId::phase(game, phase)).map(|best| best.stars);
        let is_short = |&phase: &u8| stars(phase).is_some_and(|stars| stars < MAX_STARS);
        let is_stuck = |phase| {
            stars(phase).is_none() && player.desk.fewest_left.contains_key(&PuzzleId::phase(game, phase))
        };
        let went_badly = (SMALL_PHASES + 1..=game.phases).any(|phase| is_short(&phase) || is_stuck(phase));
        let is_mastered = (1..=game.phases).all(|phase| stars(phase) == Some(MAX_STARS));

        let method = course.iter().find(|lesson| METHODS.contains(&lesson.topic) && !is_done(lesson));
        ranked
            .extend(method.filter(|_| went_badly).cloned().map(|lesson| (0, Suggestion::Method { lesson })));
        ranked.extend(next_lesson(&course, player).cloned().map(|lesson| {
            if progress.records.is_empty() {
                return (if (1..=game.phases).any(is_stuck) { 0 } else { 1 }, Suggestion::Start { lesson });
            }
            let is_under_way = course.iter().any(is_done) && !is_mastered;
            (if is_under_way { 1 } else { 5 }, Suggestion::Lesson { lesson })
        }));
        // The warning would cap the stars again.
        let can_earn_all = !game.has_dead_ends || player.desk.warning != Some(true);
        ranked.extend(
            (1..=game.phases)
                .find(is_short)
                .filter(|_| can_earn_all)
                .map(|phase| (2, Suggestion::Stars { game, phase })),
        );
        let is_ready = is_mastered || course.iter().all(is_done) || challenges.iter().any(is_done);
        let hardest_endgame = challenges.iter().rfind(|lesson| lesson.serial.is_some());
        // Whoever clears the full board is past the endgames.
        let past = challenges.iter().take_while(|lesson| is_mastered && lesson.serial.is_some()).count();
        let challenge = next_lesson(&challenges[past..], player).or(hardest_endgame).cloned();
        ranked
            .extend(challenge.map(|lesson| (if is_ready { 3 } else { 6 }, Suggestion::Challenge { lesson })));
    }
    ranked.extend(player.profile.calendar.solved(today).is_empty().then_some((4, Suggestion::Daily)));
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, suggestion)| suggestion).collect()
}

impl Suggestion {
    /// `None` where it leaves a choice.
    pub fn puzzle(&self) -> Option<PuzzleId> {
        match *self {
            Self::Start { ref lesson }
            | Self::Method { ref lesson }
            | Self::Lesson { ref lesson }
            | Self::Challenge { ref lesson } => Some(lesson.id.clone()),
            Self::Stars { game, phase } => Some(PuzzleId::phase(game, phase)),
            Self::Daily => None,
        }
    }
}
