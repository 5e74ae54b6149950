//! What every screen is.

use serde_json::Value;

use super::context::Context;
use super::route::{Go, Route};
use crate::play::JobReport;
use crate::sync::Homecoming;
use crate::view::{Input, Notice, ScreenView};

/// A screen has the state that only it needs. Where a method returns a [`Go`], the screen changes.
pub(crate) trait Screen: Send + Sync {
    /// An input that the screen does not offer changes nothing.
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go>;

    fn view(&self, cx: &Context) -> ScreenView;

    fn notice(&self, cx: &Context) -> Option<Notice> {
        cx.notice
    }

    fn leave(&mut self, _exit: Exit, _cx: &mut Context) -> Option<Go> {
        Some(Go::Up(Route::Home))
    }

    /// The screen goes out of sight, for a while or for good.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// Where the player is within the screen, for `turn_to` after a reload.
    fn mark(&self) -> Value {
        Value::Null
    }

    fn turn_to(&mut self, _mark: Value) {}

    /// Whether another could take its place without interrupting the player.
    fn is_at_rest(&self) -> bool {
        true
    }

    /// Whether its view turns over at midnight.
    fn shows_the_date(&self) -> bool {
        false
    }

    fn waits_for_the_teacher(&self, _cx: &Context) -> bool {
        false
    }

    /// When `tick` is next due, on the monotonic clock.
    fn tick_due_at(&self) -> Option<u64> {
        None
    }

    fn tick(&mut self, _cx: &mut Context) -> Option<Go> {
        None
    }

    /// The search that this screen started has ended.
    fn found(&mut self, _report: &JobReport, _cx: &mut Context) -> Option<Go> {
        None
    }

    /// A class has answered a pupil's key.
    fn heard(&mut self, _answer: Homecoming, _cx: &mut Context) {}
}

/// The ways to ask for one screen up, which differ on a board and at home.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Button,
    Escape,
    /// A phone's or a browser's.
    Back,
}
