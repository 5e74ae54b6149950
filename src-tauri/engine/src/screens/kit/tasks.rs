//! What a teacher has set, and how far the player has got with it.

use super::context::Context;
use super::route::{Go, Route};
use super::starting;
use crate::count;
use crate::levels::course::{Discovery, Progress, syllabus};
use crate::levels::{Origin, PuzzleId};
use crate::player::{Mode, Play};
use crate::protocol::Task;
use crate::view::{LevelName, Page, TaskLevel, TaskView};

/// Levels that only a later release has are left out.
pub fn view(task: &Task, progress: &Progress) -> Option<TaskView> {
    let lessons = syllabus::names();
    let level = |id: &PuzzleId| {
        let lesson = lessons.iter().find(|lesson| lesson.id == *id).cloned().map(LevelName::Lesson);
        let name = lesson.or(id.as_phase().map(|(game, phase)| LevelName::Phase { game, phase }))?;
        Some(TaskLevel { id: id.clone(), name, stars: progress.best(id).map_or(0, |best| best.stars) })
    };
    let levels: Vec<_> = task.levels.iter().filter_map(level).collect();
    (!levels.is_empty()).then(|| TaskView {
        done: count(levels.iter().filter(|level| level.stars > 0).count()),
        next: levels.iter().find(|level| level.stars == 0).map(|level| level.id.clone()),
        due: task.due,
        levels,
    })
}

/// Opens a level of one of the player's tasks, where they left it.
pub fn open(id: &PuzzleId, cx: &mut Context) -> Option<Route> {
    cx.task = Some(cx.store.playing.standings.tasks().find(|task| task.levels.contains(id))?.clone());
    let Some((game, phase)) = id.as_phase() else { return Route::lesson(id) };
    let is_it = |play: &Play| (play.game, &play.origin) == (game, &Origin::Practice { phase });
    let left = cx.store.desk().attempts(Mode::Free).find(|(_, play)| is_it(play));
    left.map(|(id, _)| Route::Continue(id)).or_else(|| starting::practice(game, phase, cx))
}

/// What follows a level of the task in hand: the first that is not done, or else the task itself.
pub fn onward(cx: &mut Context) -> Option<Go> {
    let next = cx.task.as_ref().and_then(|task| view(task, &cx.store.profile().progress)?.next);
    let route = next.and_then(|id| open(&id, cx));
    (!cx.is_asking()).then(|| Go::To(route.unwrap_or(Route::Page(Page::Class))))
}

pub fn discovery(cx: &Context) -> Discovery {
    Discovery::of(&cx.store.profile().progress, cx.store.playing.standings.hides_rule())
}
