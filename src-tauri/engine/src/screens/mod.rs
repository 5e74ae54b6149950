//! The screens, a file each, and the one place that knows them all.

mod bookmark;
mod class;
mod daily;
mod editor;
mod finish;
mod free_play;
mod home;
mod kit;
mod lessons;
mod play;
mod players;
mod ranking;
mod result;
mod resume;
mod review;
mod router;
mod settings;

pub use self::bookmark::Bookmark;
use self::kit::{Context, Route, Screen};
pub use self::kit::{Environment, Moment};
pub use self::kit::{Finding, Search};
pub(crate) use self::router::Router;
use crate::view::{Page, Tab};

fn open(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    if let Route::Start = route {
        cx.must_choose = cx.store.player_count() > 1;
    }
    if matches!(
        route,
        Route::Home
            | Route::Door(_)
            | Route::Lessons(_)
            | Route::Page(Page::Learn | Page::FreePlay | Page::Players)
    ) {
        cx.task = None;
    }
    let screen = match route {
        Route::Door(fragment) => Some(boxed(class::Class::from_link(&fragment, cx))),
        _ if cx.must_choose => Some(boxed(players::Players::default())),
        Route::Home => None,
        Route::Page(Page::Class) => Some(boxed(class::Class::open(cx))),
        Route::Page(Page::Players) => Some(boxed(players::Players::default())),
        Route::Start | Route::Page(Page::Finish) => finish::Finish::open(cx).map(boxed),
        Route::Page(Page::Ranking) => Some(boxed(ranking::Ranking::open(cx))),
        Route::Page(Page::Settings) => Some(boxed(settings::Settings::open(cx))),
        Route::Page(Page::FreePlay) => Some(boxed(free_play::FreePlay::default())),
        Route::Page(Page::Editor) => editor::Editor::open(cx).map(boxed),
        Route::Page(Page::Daily) => Some(boxed(daily::Daily::default())),
        Route::Page(Page::Learn) => lessons::Courses::open(None, cx).map(boxed),
        Route::Page(Page::Challenges) => lessons::Courses::open(Some(Tab::Challenges), cx).map(boxed),
        Route::Lessons(tab) => lessons::Courses::open(Some(tab), cx).map(boxed),
        Route::Help(game) => Some(boxed(lessons::Courses::rules(game))),
        Route::Page(Page::Discoveries) => Some(boxed(lessons::Discoveries::default())),
        Route::Lesson(lesson) => lessons::Studying::open(lesson, cx).map(boxed),
        Route::LessonResult(lesson, attempt) => lessons::Learnt::open(lesson, &attempt, cx).map(boxed),
        Route::Resume(game) => Some(boxed(resume::Resume(game))),
        Route::Run(game) => Some(boxed(play::Playing::open_run(game, cx))),
        Route::Play(play) => Some(boxed(play::Playing::open(*play, cx))),
        Route::Continue(id) => {
            cx.store.desk_mut().attempts.remove(&id).map(|play| boxed(play::Playing::open(play, cx)))
        }
        Route::Result(play) => Some(boxed(result::Solved::open(*play, cx))),
        Route::Review(play) => Some(boxed(review::Reviewing::open(*play, None, cx))),
        Route::ReviewUnfinished(id) => cx
            .store
            .desk()
            .attempts
            .get(&id)
            .cloned()
            .map(|play| boxed(review::Reviewing::open(play, Some(id), cx))),
    };
    screen.unwrap_or_else(|| boxed(home::Home))
}

fn boxed(screen: impl Screen + 'static) -> Box<dyn Screen> {
    Box::new(screen)
}
