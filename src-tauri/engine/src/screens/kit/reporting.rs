//! What a player in a class reports. A report is queued in the change that records what it is
//! about, so no save holds one without the other.

use super::context::Context;
use crate::levels::PuzzleId;
use crate::play::Attempt;
use crate::protocol::Work;

/// A finished phase or lesson.
pub fn report_level(level: PuzzleId, attempt: &Attempt, cx: &mut Context) {
    let moves = attempt.line().to_string();
    if level.is_schoolwork() {
        report(Work::Level { level, moves, ms: attempt.clock.ms(), hint: attempt.hinted }, cx);
    }
}

pub fn report(work: Work, cx: &mut Context) {
    if cx.store.playing.standings.classes().next().is_some() {
        cx.store.playing.standings.report(&work, cx.environment.new_id);
        cx.sync.hurry();
    }
}
