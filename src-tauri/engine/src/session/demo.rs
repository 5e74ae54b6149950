//! The demonstration: it lights each hint, with its reason, and then plays it.

use super::table::notice_of;
use super::{Session, Stage};
use crate::hint::Hint;
use crate::input::DemoCommand;
use crate::save::Mode;
use crate::view::DemoView;

/// Moves a second.
const SPEEDS: [u8; 4] = [1, 2, 4, 10];

#[derive(Debug, Default)]
pub(super) struct Demo {
    state: State,
    speed: usize,
    /// A step fell due while its hint was still being searched for.
    owes_step: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Off,
    Paused,
    Playing {
        next_step_at: u64,
    },
}

impl Demo {
    pub fn is_active(&self) -> bool {
        self.state != State::Off
    }

    pub fn next_step_at(&self) -> Option<u64> {
        match self.state {
            State::Playing { next_step_at } => Some(next_step_at),
            _ => None,
        }
    }

    pub fn stop(&mut self) {
        *self = Self { speed: self.speed, ..Self::default() };
    }

    pub fn pause(&mut self) {
        if self.is_active() {
            self.state = State::Paused;
            self.owes_step = false;
        }
    }

    fn play(&mut self, now_ms: u64) {
        self.state = State::Playing { next_step_at: now_ms + 1000 / u64::from(SPEEDS[self.speed]) };
    }

    pub fn view(&self) -> DemoView {
        DemoView {
            active: self.is_active(),
            playing: self.next_step_at().is_some(),
            speed: SPEEDS[self.speed],
        }
    }
}

impl Session {
    pub(super) fn command_demo(&mut self, command: DemoCommand) {
        let Stage::Play(table) = &mut self.stage else { return };
        if table.play.mode() != Mode::Free {
            return;
        }
        let demo = &mut table.demo;
        match command {
            DemoCommand::Play => {
                demo.play(self.now.ms);
                self.request_hint();
            }
            DemoCommand::Step => {
                demo.state = State::Paused;
                demo.owes_step = true;
                self.request_hint();
            }
            DemoCommand::Pause => demo.pause(),
            DemoCommand::Speed => demo.speed = (demo.speed + 1) % SPEEDS.len(),
            DemoCommand::Stop => {
                demo.stop();
                self.search = None;
            }
        }
    }

    pub(super) fn tick_demo(&mut self) {
        let Stage::Play(table) = &mut self.stage else { return };
        if table.demo.next_step_at().is_some_and(|due| due <= self.now.ms) {
            table.demo.play(self.now.ms);
            table.demo.owes_step = true;
            self.request_hint();
        }
    }

    /// Plays the hint that just came if a step is owed, and asks for the next one to light.
    pub(super) fn demo_heard_hint(&mut self) {
        let Stage::Play(table) = &mut self.stage else { return };
        let owed = std::mem::take(&mut table.demo.owes_step);
        let outcome = match table.hint {
            Some(Hint::Play { .. } | Hint::Undo { .. }) if !owed => return,
            Some(Hint::Play { step, .. }) => table.carry(step).map_err(notice_of),
            Some(Hint::Undo { .. }) => table.undo(),
            _ => return table.demo.stop(),
        };
        if outcome.is_err() {
            table.demo.stop();
        }
        self.played(outcome, None);
        if outcome.is_ok() {
            self.request_hint();
        }
    }
}
