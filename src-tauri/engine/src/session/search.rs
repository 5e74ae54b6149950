//! Work that is too slow for an input: the session hands it out, and takes the finding back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Effects, Moment, Session, Stage};
use crate::attempt::Attempt;
use crate::hint::{Hint, hint};
use crate::puzzle::{Budget, Outlook, Position, Reason};
use crate::review::Review;

#[derive(Debug)]
pub(super) enum Task {
    Hint(Vec<Position>),
    /// A fuller reason for the hint that is lit.
    Reason(Position),
    Outlook(Position),
    Review(Attempt),
}

#[derive(Debug)]
enum Answer {
    Hint(Hint),
    Reason(Option<Reason>),
    Outlook(Outlook),
    Review(Review),
}

/// The session's claim on a search. Dropping it cancels the search.
#[derive(Debug)]
pub(super) struct Ticket(Arc<AtomicBool>);

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[derive(Debug)]
pub struct Search {
    task: Task,
    cancelled: Arc<AtomicBool>,
}

#[derive(Debug)]
pub struct Finding {
    answer: Answer,
    cancelled: Arc<AtomicBool>,
}

impl Search {
    /// Searches until there is an answer, the session cancels it, or `out_of_time` says so.
    pub fn run(self, out_of_time: impl Fn() -> bool + Sync) -> Finding {
        let stop = || self.cancelled.load(Ordering::Relaxed) || out_of_time();
        let budget = Budget::Until(&stop);
        let answer = match &self.task {
            Task::Hint(positions) => Answer::Hint(hint(positions, budget)),
            Task::Reason(position) => Answer::Reason(position.explain(budget)),
            Task::Outlook(position) => Answer::Outlook(position.outlook(budget)),
            Task::Review(attempt) => Answer::Review(Review::of(attempt, budget)),
        };
        Finding { answer, cancelled: self.cancelled }
    }
}

impl Session {
    /// Takes a search's finding, unless the search was cancelled meanwhile.
    pub fn found(&mut self, finding: Finding, now: Moment) -> Effects {
        if finding.cancelled.load(Ordering::Relaxed) {
            return Effects::default();
        }
        self.change(now, |session| {
            session.search = None;
            match (finding.answer, &mut session.stage) {
                (Answer::Hint(answer), _) => session.show_hint(answer),
                (Answer::Reason(fuller @ Some(_)), Stage::Play(table)) => {
                    if let Some(Hint::Play { reason, .. }) = &mut table.hint {
                        *reason = fuller;
                    }
                }
                (Answer::Outlook(outlook), Stage::Editor(editor)) => editor.outlook = Some(outlook),
                (Answer::Review(review), Stage::Review(reviewer)) => reviewer.review = review,
                _ => {}
            }
        })
    }

    pub(super) fn start_search(&mut self, task: Task) {
        let cancelled = Arc::new(AtomicBool::new(false));
        self.search = Some(Ticket(cancelled.clone()));
        self.effects.search = Some(Search { task, cancelled });
    }

    pub(super) fn cancel_search(&mut self) {
        match (self.search.take(), &mut self.stage) {
            (Some(_), Stage::Play(table)) => table.demo.stop(),
            (Some(_), Stage::Editor(editor)) => editor.outlook = Some(Outlook::Unknown),
            _ => {}
        }
    }
}
