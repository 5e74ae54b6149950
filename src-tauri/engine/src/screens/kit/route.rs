//! Where a screen can lead. Screens name each other only through this.

use std::sync::Arc;

use crate::games::GameId;
use crate::levels::course::{Lesson, find_lesson};
use crate::levels::{Origin, PuzzleId};
use crate::play::Attempt;
use crate::player::{AttemptId, Play};
use crate::save::Store;
use crate::view::{Page, Tab};

#[derive(Debug)]
pub(crate) enum Route {
    /// Whatever a start opens on.
    Start,
    Home,
    Page(Page),
    /// The offer to continue a run.
    Resume(GameId),
    /// The board of a game's ranked run, wherever that run stands.
    Run(GameId),
    /// A new attempt.
    Play(Box<Play>),
    Continue(AttemptId),
    /// Scores a solved attempt.
    Result(Box<Play>),
    Review(Box<Play>),
    /// ONDE EU ERREI?
    ReviewUnfinished(AttemptId),
    /// The rules of a game.
    Help(GameId),
    Lessons(Tab),
    /// A class's, from a link with this fragment.
    Door(String),
    Lesson(Arc<Lesson>),
    /// Records a lesson's solved attempt.
    LessonResult(Arc<Lesson>, Box<Attempt>),
}

#[derive(Debug)]
pub(crate) enum Go {
    /// Leaves every screen that is open.
    To(Route),
    /// Takes the place of the screen on show, over any that lie beneath it.
    Instead(Route),
    Over(Route),
    /// Returns to the screen beneath, or else goes to the route.
    Up(Route),
}

impl Route {
    pub fn lesson(id: &PuzzleId) -> Option<Self> {
        find_lesson(id).map(|lesson| Self::Lesson(Arc::new(lesson)))
    }

    /// The screen that such a puzzle is started from.
    pub fn before(play: &Play, store: &Store) -> Self {
        let is_of_it = |solved: &&Play| solved.code() == play.code();
        match (&play.origin, store.desk().solved.as_ref().filter(is_of_it)) {
            (Origin::Retry, Some(reviewed)) => Self::Review(Box::new(reviewed.clone())),
            (Origin::Run { .. }, _) => Self::Home,
            (Origin::Daily { .. }, _) => Self::Page(Page::Daily),
            (Origin::Drawn { name: None }, _) => Self::Page(Page::Editor),
            _ => Self::Page(Page::FreePlay),
        }
    }
}
