//! What DICA answers, for any puzzle.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use crate::puzzle::{Budget, Move, Outlook, Position, Reason, with_memory};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    Play {
        step: Move,
        elsewhere: bool,
        reason: Option<Reason>,
    },
    /// Undoing so many moves makes a solution possible again. If `exact`, no fewer do.
    Undo {
        moves: usize,
        exact: bool,
    },
    /// There is no solution from here, and the budget ran out on the way back.
    Lost,
    /// There was no solution from the start.
    Impossible,
    /// The budget ran out, which proves nothing.
    Unknown,
}

impl Hint {
    /// Whether more time could not improve the answer.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Undo { exact: false, .. } | Self::Lost | Self::Unknown)
    }
}

/// The hint for the last of `positions`, which are an attempt's, oldest first.
pub fn hint(positions: &[Position], budget: Budget<'_>) -> Hint {
    let Some((current, earlier)) = positions.split_last() else {
        return Hint::Impossible;
    };
    // The explanation builds on what the search for the move finds.
    let current = with_memory(current.clone());
    match current.outlook(budget) {
        Outlook::Solvable { next, elsewhere, .. } => {
            Hint::Play { step: next, elsewhere, reason: current.explain(budget) }
        }
        Outlook::Lost => way_back(earlier, budget),
        Outlook::Unknown => Hint::Unknown,
    }
}

/// Whether a search too short to hold up a screen proves that there is no solution.
pub fn is_plainly_impossible(start: &Position) -> bool {
    const MOST_POLLS: u32 = 200;
    let polls = AtomicU32::new(0);
    start.outlook(Budget::Until(&|| polls.fetch_add(1, Relaxed) >= MOST_POLLS)) == Outlook::Lost
}

fn way_back(earlier: &[Position], budget: Budget<'_>) -> Hint {
    let mut exact = true;
    for (index, position) in earlier.iter().rev().enumerate() {
        match position.outlook(budget) {
            Outlook::Solvable { .. } => return Hint::Undo { moves: index + 1, exact },
            // Every position after a lost one is lost too, so any doubt about them is gone.
            Outlook::Lost => exact = true,
            Outlook::Unknown => exact = false,
        }
    }
    if exact { Hint::Impossible } else { Hint::Lost }
}
