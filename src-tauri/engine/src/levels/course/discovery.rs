//! The table of discs and moves that a pupil's own towers fill, and the rule that it leads to.
//! No minimum is in it until the pupil has predicted the row after the last tower.

use super::hanoi::{DISCOVERY_DISCS, discovery_id};
use super::progress::Progress;
use super::quiz::Quiz;
use crate::games::hanoi::Tower;
use crate::levels::PuzzleId;
use crate::puzzle::Puzzle;

/// The tower of the legend.
const LEGEND_DISCS: u8 = 64;
/// From the longest down, in seconds. The year is the Julian one, of 365¼ days.
const UNITS: [(&str, u64); 4] = [("year", 31_557_600), ("day", 86_400), ("hour", 3600), ("minute", 60)];

#[apply(shown!)]
pub struct Discovery {
    pub rows: Vec<DiscoveryRow>,
    /// The discs of the row that the pupil is asked to predict now.
    pub asks: Option<u8>,
    pub max_guess: u32,
    /// Empty until the last prediction is made.
    pub rule: Vec<RuleRow>,
    /// The pupil has earned the rule, and the teacher has yet to show it.
    pub awaits_teacher: bool,
}

#[apply(shown!)]
pub struct DiscoveryRow {
    pub discs: u8,
    /// The lesson that fills the row. The last row is only predicted.
    pub level: Option<PuzzleId>,
    /// The pupil's fewest moves.
    pub moves: Option<u32>,
    pub can_be_fewer: bool,
    pub prediction: Option<Prediction>,
}

#[apply(shown!)]
#[derive(Copy)]
pub struct Prediction {
    pub guess: u32,
    /// `None` while it would give the minimum away.
    pub right: Option<bool>,
}

#[apply(shown!)]
pub struct RuleRow {
    pub discs: u8,
    /// In decimal digits: a number in JSON would lose the last ones.
    pub moves: String,
    /// How long it takes at one move a second.
    pub time: TimeSpan,
}

/// A time in its largest whole unit, rounded down.
#[apply(shown!)]
#[derive(Copy)]
pub struct TimeSpan {
    #[cfg_attr(test, ts(type = "number"))]
    pub count: u64,
    pub unit: &'static str,
}

impl TimeSpan {
    fn of(seconds: u64) -> Self {
        let (unit, length) =
            UNITS.into_iter().find(|&(_, length)| seconds >= length).unwrap_or(("second", 1));
        Self { count: seconds / length, unit }
    }
}

impl Discovery {
    pub fn of(progress: &Progress, hides_rule: bool) -> Self {
        let predicted = |discs| progress.prediction(&Quiz::about(discs)?);
        let moves = |discs| progress.best(&discovery_id(discs)).map(|best| best.moves);
        let last = DISCOVERY_DISCS + 1;
        let revealed = predicted(last).is_some() && !hides_rule;
        let rows = (1..=last).map(|discs| {
            let fewest = Tower::for_lesson(discs).par();
            let is_known = revealed || moves(discs) == Some(fewest);
            DiscoveryRow {
                discs,
                level: (discs < last).then(|| discovery_id(discs)),
                moves: moves(discs),
                can_be_fewer: moves(discs).is_some_and(|moves| moves > fewest),
                prediction: predicted(discs)
                    .map(|guess| Prediction { guess, right: is_known.then_some(guess == fewest) }),
            }
        });
        let next_row = (1..last).rev().find(|&discs| moves(discs).is_some()).map(|discs| discs + 1);
        Self {
            rows: rows.collect(),
            asks: next_row.filter(|&discs| Quiz::about(discs).is_some() && predicted(discs).is_none()),
            max_guess: Quiz::MAX_GUESS,
            awaits_teacher: predicted(last).is_some() && hides_rule,
            rule: if revealed { rule() } else { Vec::new() },
        }
    }
}

/// Each tower takes twice the moves of the one before, and one more.
fn rule() -> Vec<RuleRow> {
    let moves = std::iter::successors(Some(1_u64), |moves| Some(moves.checked_mul(2)? + 1));
    let row =
        |(discs, moves): (u8, u64)| RuleRow { discs, moves: moves.to_string(), time: TimeSpan::of(moves) };
    (1..=LEGEND_DISCS).zip(moves).map(row).collect()
}
