//! The pupil's table of discs and moves, and the rule once they have predicted it.

use super::record;
use super::record::Guess;
use crate::levels::course::syllabus;
use crate::screens::kit::{Context, Exit, Go, Route, Screen, tasks};
use crate::view::{DiscoveriesView, Input, Page, ScreenView};

#[derive(Debug, Default)]
pub struct Discoveries {
    bad_guess: bool,
}

/// The course's next lesson would give the rule away.
fn is_in_task(cx: &Context) -> bool {
    cx.task.is_some() || cx.store.playing.standings.hides_rule()
}

impl Screen for Discoveries {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        match input {
            Input::Predict { text } => self.bad_guess = record::prediction(text, cx) == Guess::NotANumber,
            Input::Next if is_in_task(cx) => return tasks::onward(cx),
            Input::Next => {
                let next = syllabus::after_the_table(&cx.store.profile().progress)?;
                return Route::lesson(&next.id).map(Go::To);
            }
            _ => {}
        }
        None
    }

    fn leave(&mut self, _: Exit, _: &mut Context) -> Option<Go> {
        Some(Go::To(Route::Page(Page::Learn)))
    }

    fn waits_for_the_teacher(&self, cx: &Context) -> bool {
        tasks::discovery(cx).awaits_teacher
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let table = tasks::discovery(cx);
        ScreenView::Discoveries(DiscoveriesView {
            table,
            bad_guess: self.bad_guess,
            is_in_task: is_in_task(cx),
        })
    }
}
