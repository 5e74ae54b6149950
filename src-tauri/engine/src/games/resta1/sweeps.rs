//! The lines of the fewest moves, where one marble's jumps in a row are one move: a sweep.

use super::figure::Figure;
use super::search::shortest;
use crate::puzzle::{Line, Position};

/// What `search` found, a line to a row. The example `resta1-sweeps` writes both.
pub(crate) static OF_PHASES: &str = include_str!("data/sweeps.txt");
pub(crate) static OF_CLASSICS: &str = include_str!("data/classics.txt");

/// Counted from 1.
pub(crate) fn stored(rows: &str, number: u8) -> Option<Line> {
    rows.lines().nth(usize::from(number).checked_sub(1)?)?.parse().ok()
}

/// A line proved shortest, for an English figure with straight jumps and one goal. A full board
/// takes up to a minute.
pub fn search(start: &Position) -> Option<Line> {
    let Figure { state, goal, .. } = Figure::unpack(start.pack())?;
    Some(Line(shortest(state.marbles, goal)?.into_iter().map(Into::into).collect()))
}
