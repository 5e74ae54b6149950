//! The inputs of the play screen.

use super::menus::run_view;
use super::navigation::{Action, MOVES_WORTH_ASKING};
use super::search::Task;
use super::table::Table;
use super::{Saving, Session, Stage};
use crate::count;
use crate::hint::{Hint, hint};
use crate::input::Input;
use crate::notation::Spot;
use crate::puzzle::Budget;
use crate::save::{Mode, Play};
use crate::view::{Event, Notice, Question};

const TICK_MS: u32 = 1000;

impl Session {
    /// Puts an attempt on the table, in place of any other of its game and mode.
    pub(super) fn sit_down(&mut self, play: Play) {
        let (game, mode) = (play.game, play.mode());
        let run = (mode == Mode::Ranked).then(|| run_view(&self.save.run(game)));
        self.go(Stage::Play(Box::new(Table::new(play, run, self.now.ms))));
        self.save.take_attempt(game, mode);
        self.announce(Event::SetUp);
        self.keep(Saving::Soon);
    }

    pub(super) fn on_table(&mut self, input: &Input) {
        let Stage::Play(table) = &mut self.stage else { return };
        match *input {
            Input::Resume => table.play.attempt.clock.start(self.now.ms),
            Input::Restart => match table.play.attempt.moves().len() {
                moves if moves > MOVES_WORTH_ASKING => {
                    self.ask(Question::Restart { moves: count(moves) }, Action::Restart)
                }
                _ => self.restart(),
            },
            _ if table.is_paused() => {}
            Input::Demo { command } => self.command_demo(command),
            Input::Hint => self.request_hint(),
            Input::Undo => {
                table.demo.stop();
                let outcome = table.undo();
                self.played(outcome, None);
            }
            _ => {
                if let Some(spot) = table.cursor.follow(input, table.play.attempt.position().as_ref()) {
                    table.demo.stop();
                    let outcome = table.touch(spot);
                    self.played(outcome, Some(spot));
                }
            }
        }
    }

    /// Follows up what happened on the table, at `spot` if it was a touch.
    pub(super) fn played(&mut self, outcome: Result<Event, Notice>, spot: Option<Spot>) {
        self.notice = outcome.err();
        let event = outcome.unwrap_or(Event::Refused { spot });
        self.announce(event);
        match event {
            Event::Solved { .. } => self.finish_attempt(),
            Event::Moved { .. } | Event::Undone { .. } => {
                self.search = None;
                self.keep(Saving::Soon);
            }
            _ => {}
        }
    }

    pub(super) fn pause(&mut self) {
        let Stage::Play(table) = &mut self.stage else { return };
        if !table.is_paused() {
            table.play.attempt.clock.stop(self.now.ms);
            table.demo.pause();
            self.search = None;
            self.keep(Saving::Soon);
        }
    }

    pub(super) fn restart(&mut self) {
        let Stage::Play(table) = &mut self.stage else { return };
        table.restart(self.now.ms);
        self.search = None;
        self.announce(Event::SetUp);
        self.keep(Saving::Soon);
    }

    /// Answers from look-ups where they are enough, and otherwise starts a search.
    pub(super) fn request_hint(&mut self) {
        let Stage::Play(table) = &mut self.stage else { return };
        table.hand = None;
        let positions = table.play.attempt.positions();
        let answer =
            table.hint.clone().filter(Hint::is_final).unwrap_or_else(|| hint(positions, Budget::Instant));
        if answer.is_final() {
            // A stored line gives the jump at once, but only a search can count the others.
            let is_vague = matches!(&answer, Hint::Play { reason: Some(reason), .. } if !reason.is_exact());
            if is_vague && !table.demo.is_active() {
                let task = Task::Reason(table.play.attempt.position().clone());
                self.start_search(task);
            }
            self.show_hint(answer);
        } else if self.search.is_none() {
            let task = Task::Hint(positions.to_vec());
            table.hint = None;
            self.start_search(task);
        }
    }

    pub(super) fn show_hint(&mut self, answer: Hint) {
        let Stage::Play(table) = &mut self.stage else { return };
        table.play.attempt.hinted |= answer != Hint::Unknown;
        table.hint = Some(answer);
        if table.demo.is_active() {
            self.demo_heard_hint();
        } else {
            self.announce(Event::Hinted);
        }
        self.keep(Saving::Soon);
    }

    /// In how many milliseconds [`Self::tick`] is due; `None` while nothing runs.
    pub fn tick_due_in(&self, now_ms: u64) -> Option<u64> {
        let Stage::Play(table) = &self.stage else { return None };
        let clock = table.play.attempt.clock;
        let next_second = self.now.ms + u64::from(TICK_MS - clock.ms() % TICK_MS);
        let due = table.demo.next_step_at().map_or(next_second, |step| step.min(next_second));
        clock.is_running().then(|| due.saturating_sub(now_ms))
    }

    pub(super) fn tick_table(&mut self) {
        if matches!(&self.stage, Stage::Play(table) if !table.is_paused()) {
            // Thinking time is saved too, or a kill would give it back.
            self.keep(Saving::Soon);
            self.tick_demo();
        }
    }
}
