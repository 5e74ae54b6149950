//! The end of a lesson. After a tower of the discovery it also asks for a prediction.

use std::sync::Arc;

use super::board::with_goal;
use super::record;
use super::record::Guess;
use crate::levels::course::{Lesson, LessonName, syllabus};
use crate::levels::{Topic, course};
use crate::play::Attempt;
use crate::play::score::MAX_STARS;
use crate::screens::kit::{Context, Exit, Go, Route, Screen, tasks};
use crate::view::{BoardView, Input, LessonResultView, Onward, Page, ScreenView, SweepCount, Tab};

#[derive(Debug)]
pub struct Learnt {
    lesson: Arc<Lesson>,
    next: Option<LessonName>,
    view: LessonResultView,
}

impl Learnt {
    pub fn open(lesson: Arc<Lesson>, attempt: &Attempt, cx: &mut Context) -> Option<Self> {
        let (level, name) = (&lesson.level, LessonName::of(&lesson.level)?);
        let grade = record::lesson(level, attempt, cx)?;
        let progress = &cx.store.profile().progress;
        let (best, next) = (progress.best(&level.id), syllabus::after(&name, progress));
        let board = with_goal(BoardView::of(level.game, attempt.position().as_ref()), &lesson);
        // Only marbles leave the board, and only they make sweeps.
        let captures = board.pieces() < BoardView::of(level.game, level.start.as_ref()).pieces();
        let in_discovery = name.topic == Topic::Discovery;
        let view = LessonResultView {
            stars: grade.stars,
            moves: grade.moves,
            hinted: grade.hinted,
            fell_short: level.judge(attempt.moves(), false).is_ok_and(|unhinted| unhinted.stars < MAX_STARS),
            other_way: lesson.last_hole().is_some()
                && board.places.iter().any(|place| place.goal && place.pieces.is_empty()),
            sweeps: captures.then(|| SweepCount {
                made: grade.sweeps,
                fewest: lesson
                    .fewest_sweeps()
                    .or_else(|| course::fewest_sweeps(&level.start))
                    .filter(|_| grade.on_goal),
                best: best
                    .filter(|_| grade.on_goal && lesson.demonstration().is_some())
                    .and_then(|best| best.sweeps_unaided()),
            }),
            sum: lesson.coach(attempt).sum,
            table: in_discovery.then(|| tasks::discovery(cx)),
            bad_guess: false,
            next: match &next {
                Some(next) if in_discovery && next.topic != Topic::Discovery => Onward::Table,
                _ if cx.task.is_some() => Onward::Task,
                Some(_) => Onward::Lesson,
                None => Onward::Courses,
            },
            lesson: name,
            board,
        };
        Some(Self { lesson, next, view })
    }

    fn predict(&mut self, text: &str, cx: &mut Context) -> Option<Go> {
        let guess = record::prediction(text, cx);
        let table = tasks::discovery(cx);
        let was_the_last = guess == Guess::Kept && (table.awaits_teacher || !table.rule.is_empty());
        (self.view.table, self.view.bad_guess) = (Some(table), guess == Guess::NotANumber);
        was_the_last.then_some(Go::To(Route::Page(Page::Discoveries)))
    }
}

impl Screen for Learnt {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        let route = match (input, self.view.next) {
            (Input::Predict { text }, _) if self.view.table.is_some() => return self.predict(text, cx),
            (Input::Next, Onward::Task) => return tasks::onward(cx),
            (Input::Restart, _) => Route::Lesson(self.lesson.clone()),
            (Input::Next, Onward::Lesson) => Route::lesson(&self.next.as_ref()?.id)?,
            (Input::Next, Onward::Table) => Route::Page(Page::Discoveries),
            (Input::Next, Onward::Courses) => Route::Lessons(Tab::of(&self.view.lesson)),
            _ => return None,
        };
        Some(Go::To(route))
    }

    fn leave(&mut self, _: Exit, _: &mut Context) -> Option<Go> {
        Some(Go::To(Route::Lessons(Tab::of(&self.view.lesson))))
    }

    fn view(&self, _: &Context) -> ScreenView {
        ScreenView::LessonResult(self.view.clone())
    }
}
