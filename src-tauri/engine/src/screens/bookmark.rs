//! The way back to the screens on show, for a page that is reloaded or takes the save back.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::kit::Route;
use crate::games::GameId;
use crate::levels::course::find_lesson;
use crate::levels::{Code, Origin, PuzzleId};
use crate::play::{Attempt, AttemptRecord, Run};
use crate::player::{AttemptId, Mode, Play};
use crate::protocol::{PlayerId, Task};
use crate::save::Store;
use crate::view::{Page, Tab};

/// It is no part of the save, and one that another release left may mean nothing.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Bookmark {
    /// `None` until somebody has said who is playing.
    pub(super) player: Option<PlayerId>,
    /// The lowest screen first, each with where the player was in it.
    pub(super) screens: Vec<(Whereabouts, Value)>,
    pub(super) task: Option<Task>,
    /// One that is still to be opened.
    pub(crate) link: Option<String>,
}

/// A [`Route`] in words that outlive the page, and still hold after another tab has played on.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Whereabouts {
    Start,
    Home,
    Page(Page),
    Help(GameId),
    Lessons(Tab),
    Door(String),
    Resume(GameId),
    Run(GameId),
    Board(PlayName),
    ReviewUnfinished(PlayName),
    Result(PlayName, AttemptRecord),
    Review(PlayName, AttemptRecord),
    Lesson(PuzzleId),
    LessonResult(PuzzleId, AttemptRecord),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct PlayName {
    code: String,
    origin: Origin,
}

impl PlayName {
    fn of(play: &Play) -> Self {
        Self { code: play.code().to_string(), origin: play.origin.clone() }
    }

    fn on_the_desk(&self, store: &Store) -> Option<AttemptId> {
        store.desk().attempts.iter().rfind(|(_, play)| Self::of(play) == *self).map(|(&id, _)| id)
    }

    fn played(self, record: AttemptRecord) -> Option<Box<Play>> {
        let Code { game, position } = self.code.parse().ok()?;
        Some(Box::new(Play { game, origin: self.origin, attempt: Attempt::restore(position, record).ok()? }))
    }
}

impl Whereabouts {
    pub fn of(route: &Route, store: &Store) -> Self {
        let on_the_desk = |id| store.desk().attempts.get(&id).map(PlayName::of);
        match *route {
            Route::Start => Self::Start,
            Route::Home => Self::Home,
            Route::Page(page) => Self::Page(page),
            Route::Help(game) => Self::Help(game),
            Route::Lessons(tab) => Self::Lessons(tab),
            Route::Door(ref fragment) => Self::Door(fragment.clone()),
            Route::Resume(game) => Self::Resume(game),
            Route::Run(game) => Self::Run(game),
            Route::Play(ref play) => Self::Board(PlayName::of(play)),
            Route::Continue(id) => on_the_desk(id).map_or(Self::Home, Self::Board),
            Route::ReviewUnfinished(id) => on_the_desk(id).map_or(Self::Home, Self::ReviewUnfinished),
            Route::Result(ref play) => Self::Result(PlayName::of(play), play.attempt.record()),
            Route::Review(ref play) => Self::Review(PlayName::of(play), play.attempt.record()),
            Route::Lesson(ref lesson) => Self::Lesson(lesson.level.id.clone()),
            Route::LessonResult(ref lesson, ref attempt) => {
                Self::LessonResult(lesson.level.id.clone(), attempt.record())
            }
        }
    }

    /// Opening one counts its attempt, so it is reopened on a store that is then thrown away.
    pub fn is_result(&self) -> bool {
        matches!(self, Self::Result(..) | Self::LessonResult(..))
    }

    /// `None` if the place is gone. For a ranked phase's result, it takes that phase off the run.
    pub fn route(self, store: &mut Store) -> Option<Route> {
        Some(match self {
            Self::Start => Route::Start,
            Self::Home => Route::Home,
            Self::Page(page) => Route::Page(page),
            Self::Help(game) => Route::Help(game),
            Self::Lessons(tab) => Route::Lessons(tab),
            Self::Door(fragment) => Route::Door(fragment),
            Self::Run(game) if store.desk().latest(game, Mode::Ranked).is_some() => Route::Run(game),
            Self::Run(game) | Self::Resume(game) => {
                store.desk().runs.get(&game).map(|_| Route::Resume(game))?
            }
            Self::Board(puzzle) => Route::Continue(puzzle.on_the_desk(store)?),
            Self::ReviewUnfinished(puzzle) => Route::ReviewUnfinished(puzzle.on_the_desk(store)?),
            Self::Result(puzzle, record) => {
                let play = puzzle.played(record)?;
                if let Origin::Run { phase } = play.origin {
                    let before = run_before(play.game, phase, store)?;
                    store.desk_mut().set_run(before);
                }
                Route::Result(play)
            }
            Self::Review(puzzle, record) => Route::Review(puzzle.played(record)?),
            Self::Lesson(id) => Route::lesson(&id)?,
            Self::LessonResult(id, record) => {
                let lesson = find_lesson(&id)?;
                let attempt = Attempt::restore(lesson.level.start.clone(), record).ok()?;
                Route::LessonResult(lesson.into(), Box::new(attempt))
            }
        })
    }
}

/// The run without `phase`, if that is the last that it has finished.
fn run_before(game: GameId, phase: u8, store: &Store) -> Option<Run> {
    let unnamed = store.profile().pending.last().map(|pending| &pending.run).filter(|run| run.game() == game);
    let (_, earlier) = store.desk().runs.get(&game).or(unnamed)?.records().split_last()?;
    Run::replay(game, earlier).ok().filter(|run| run.phase() == phase)
}
