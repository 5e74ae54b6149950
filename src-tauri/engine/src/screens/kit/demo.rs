//! The demonstration: it lights each hint, with its reason, and then plays it. It has a table of its
//! own, so it costs the player no moves and wins them nothing.

use super::context::Context;
use super::table::Table;
use crate::play::JobReport;
use crate::view::{DemoCommand, DemoView, Happening};

/// Moves a second.
const SPEEDS: [u8; 4] = [1, 2, 4, 10];

#[derive(Debug, Default)]
pub struct Demo {
    /// On show in place of the player's. Its last position stays until they take theirs back.
    pub table: Option<Table>,
    /// `None` while it is paused.
    pub next_step_at: Option<u64>,
    speed: usize,
    /// A step fell due while its hint was still being searched for.
    owes_step: bool,
}

impl Demo {
    pub fn is_active(&self) -> bool {
        self.table.is_some()
    }

    fn has_ended(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.attempt.is_solved())
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.pause();
        if self.table.take().is_some() {
            cx.cancel_search();
            cx.announce(Happening::SetUp);
        }
    }

    pub fn pause(&mut self) {
        (self.next_step_at, self.owes_step) = (None, false);
    }

    /// `start` lays the table, at first and again after the end.
    pub fn command(&mut self, command: DemoCommand, start: impl FnOnce() -> Table, cx: &mut Context) {
        if matches!(command, DemoCommand::Play | DemoCommand::Step) && (!self.is_active() || self.has_ended())
        {
            self.table = Some(start());
            cx.cancel_search();
            cx.announce(Happening::SetUp);
        }
        match command {
            DemoCommand::Play => self.play(cx),
            DemoCommand::Step => {
                (self.next_step_at, self.owes_step) = (None, true);
                self.request_hint(cx);
            }
            DemoCommand::Pause => self.pause(),
            DemoCommand::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            DemoCommand::Stop => self.stop(cx),
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.next_step_at.is_some_and(|due| due <= cx.now.ms) {
            self.owes_step = true;
            self.play(cx);
        }
    }

    pub fn found(&mut self, report: &JobReport, cx: &mut Context) {
        if self.table.as_mut().is_some_and(|table| table.found(report)) {
            self.hint_is_lit(cx);
        }
    }

    fn play(&mut self, cx: &mut Context) {
        self.next_step_at = Some(cx.now.ms + 1000 / u64::from(SPEEDS[self.speed]));
        self.request_hint(cx);
    }

    fn request_hint(&mut self, cx: &mut Context) {
        if self.table.as_mut().is_some_and(|table| table.request_hint(false, cx)) {
            self.hint_is_lit(cx);
        }
    }

    /// Plays the hint if a step is owed, and asks for the next one to light.
    fn hint_is_lit(&mut self, cx: &mut Context) {
        let (Some(table), owed) = (&mut self.table, std::mem::take(&mut self.owes_step)) else { return };
        if !table.hint_leads_somewhere() || owed && !table.follow_hint(cx) {
            cx.notice = cx.notice.or(table.notice());
            self.stop(cx);
        } else if table.attempt.is_solved() {
            self.pause();
        } else if owed {
            self.request_hint(cx);
        }
    }

    pub fn view(&self) -> DemoView {
        DemoView {
            active: self.is_active(),
            playing: self.next_step_at.is_some(),
            ended: self.has_ended(),
            speed: SPEEDS[self.speed],
        }
    }
}
