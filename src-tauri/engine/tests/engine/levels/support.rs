use std::collections::BTreeSet;

use pino_engine::levels::Topic;
use pino_engine::levels::course::{Lesson, find_lesson, lessons};
use pino_engine::play::Attempt;
use pino_engine::puzzle::{Line, Position, Spot};

pub use crate::support::best_move;

/// A hole as its column and row.
pub type Cell = (i8, i8);
pub type Cells = BTreeSet<Cell>;

pub fn lesson(id: &str) -> Lesson {
    find_lesson(&id.parse().unwrap()).unwrap()
}

pub fn lessons_of(topics: &[Topic]) -> Vec<Lesson> {
    let levels = lessons().into_iter().filter(|level| topics.contains(&level.teaches.unwrap()));
    levels.map(|level| find_lesson(&level.id).unwrap()).collect()
}

pub fn after(lesson: &Lesson, moves: &str) -> Attempt {
    Attempt::replay(lesson.level.start.clone(), &moves.parse::<Line>().unwrap().0).unwrap()
}

pub fn cell(spot: Spot) -> Cell {
    let Spot::Hole { column, row } = spot else { panic!("{spot} is no hole") };
    (column as i8, row as i8)
}

pub fn spot((column, row): Cell) -> Spot {
    Spot::Hole { column: column as u8, row: row as u8 }
}

pub fn marbles(position: &Position) -> Cells {
    position.places().iter().filter(|place| !place.pieces.is_empty()).map(|place| cell(place.spot)).collect()
}

pub fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.moves().into_iter().map(|step| position.play(step).unwrap())
}

/// By trying everything, with no help from the solver.
pub fn can_leave_one(position: &Position) -> bool {
    position.par() == 0 || successors(position).any(|next| can_leave_one(&next))
}

/// Visits an attempt, and every one that goes on from it while `visit` answers true.
pub fn explore(attempt: &Attempt, visit: &mut dyn FnMut(&Attempt) -> bool) {
    if visit(attempt) && !attempt.is_solved() {
        for step in attempt.position().moves() {
            let mut next = attempt.clone();
            next.play(step).unwrap();
            explore(&next, visit);
        }
    }
}
