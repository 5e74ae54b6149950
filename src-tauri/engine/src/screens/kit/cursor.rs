//! Where on a board the keys act.

use crate::puzzle::{Puzzle, Spot};
use crate::view::{Direction, Input};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Cursor(pub Spot);

impl Cursor {
    /// Follows an input over the board, and returns the spot that it touches, if any.
    pub fn follow(&mut self, input: &Input, board: &dyn Puzzle) -> Option<Spot> {
        let (spot, touches) = match *input {
            Input::Spot { spot } => (spot, true),
            Input::Digit { digit } => (Spot::Peg(digit.checked_sub(1)?), true),
            Input::Activate => (self.0, true),
            Input::Point { spot } => (spot, false),
            Input::Arrow { direction } => (self.neighbour(direction, board)?, false),
            _ => return None,
        };
        self.0 = board.places().iter().find(|place| place.spot == spot)?.spot;
        touches.then_some(spot)
    }

    fn neighbour(self, direction: Direction, board: &dyn Puzzle) -> Option<Spot> {
        let places = board.places();
        let here = places.iter().find(|place| place.spot == self.0)?;
        let there = match direction {
            Direction::Left => (here.column.checked_sub(1)?, here.row),
            Direction::Right => (here.column + 1, here.row),
            Direction::Up => (here.column, here.row.checked_sub(1)?),
            Direction::Down => (here.column, here.row + 1),
        };
        places.iter().find(|place| (place.column, place.row) == there).map(|place| place.spot)
    }
}
