//! The problems of the English board with one vacancy and one named last hole. Turns and
//! reflections apart, the position class allows 21, and each has a solution.

use std::sync::Arc;

use super::board::Board;
use super::figure::Figure;
use super::memory::Memory;
use super::sweeps;
use crate::puzzle::{Fate, Line, Move, Position};

/// Lessons' ids count these, so the order never changes. The first seven end where they began.
const ENDS: [&str; 21] = [
    "d4-d4", "c3-c3", "d3-d3", "c2-c2", "c1-c1", "d2-d2", "d1-d1", "d4-d1", "d1-d4", "d1-a4", "d1-d7",
    "c3-c6", "d3-a3", "d3-d6", "c2-c5", "c2-f5", "c1-c4", "c1-f4", "c1-c7", "d2-d5", "d2-a5",
];
pub const COUNT: u8 = ENDS.len() as u8;

/// From the vacancy to the last hole. Problems are counted from 1.
pub(crate) fn ends(number: u8) -> Option<Move> {
    ENDS.get(usize::from(number).checked_sub(1)?)?.parse().ok()
}

pub fn figure(number: u8) -> Option<Figure> {
    let Move { from, to } = ends(number)?;
    Figure::new(Board::CLASSIC, u64::MAX).toggled(from)?.ending_on(to)
}

/// The start, which knows its shortest line, and that line.
pub fn solved(number: u8) -> Option<(Position, Line)> {
    let (figure, line) = (figure(number)?, sweeps::stored(sweeps::OF_CLASSICS, number)?);
    let mut steps = line.0.iter();
    let way = std::iter::successors(Some(figure.clone()), |at| at.after(*steps.next()?).ok());
    let memory = Memory::default();
    memory.remember(figure.state.rules(), Fate::Centre, way.map(|at| at.state.marbles).collect());
    Some((Arc::new(figure.with_memory(&memory)), line))
}
