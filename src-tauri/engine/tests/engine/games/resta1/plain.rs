//! Plain search, written apart from the engine: what its answers and its speed are set against.

use std::collections::HashSet;

use pino_engine::puzzle::{Position, Spot};

pub const CENTRE: u64 = 1 << 27;

pub fn bit(spot: Spot) -> u64 {
    match spot {
        Spot::Hole { column, row } => 1 << (8 * row + column),
        Spot::Peg(_) => 0,
    }
}

pub fn marbles(position: &Position) -> u64 {
    position.places().iter().filter(|place| !place.pieces.is_empty()).map(|place| bit(place.spot)).sum()
}

pub struct Rules {
    /// The two holes that a jump empties, and the one that it fills.
    jumps: Vec<(u64, u64)>,
    /// The eight images of each row's marbles.
    images: Vec<[[u64; 8]; 128]>,
}

impl Rules {
    /// The rules of the board that `position` is on.
    pub fn new(position: &Position, diagonal: bool) -> Self {
        let holes: Vec<_> = position.places().iter().map(|at| (at.column as i8, at.row as i8)).collect();
        let at = |x: i8, y: i8| 1_u64 << (8 * y + x);
        let mut jumps = Vec::new();
        for &(x, y) in &holes {
            for (dx, dy) in (0..9).map(|step| (step % 3 - 1, step / 3 - 1)) {
                let allowed = (dx, dy) != (0, 0) && (diagonal || dx * dy == 0);
                if allowed && holes.contains(&(x - dx, y - dy)) && holes.contains(&(x + dx, y + dy)) {
                    jumps.push((at(x - dx, y - dy) | at(x, y), at(x + dx, y + dy)));
                }
            }
        }
        let image = |x: i8, y: i8, symmetry: usize| {
            let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
            at(if symmetry & 1 == 0 { x } else { 6 - x }, if symmetry & 2 == 0 { y } else { 6 - y })
        };
        let row_images = |y: i8, row: usize| {
            std::array::from_fn(|symmetry| {
                (0..7).filter(|x| row >> x & 1 == 1).map(|x| image(x, y, symmetry)).sum()
            })
        };
        Self { jumps, images: (0..7).map(|y| std::array::from_fn(|row| row_images(y, row))).collect() }
    }

    pub fn successors(&self, marbles: u64) -> impl Iterator<Item = u64> {
        let legal = self.jumps.iter().filter(move |&&(pair, hole)| marbles & (pair | hole) == pair);
        legal.map(move |(pair, hole)| marbles ^ pair ^ hole)
    }

    pub fn canonical(&self, marbles: u64) -> u64 {
        let mut images = [0; 8];
        for (y, rows) in self.images.iter().enumerate() {
            let row = &rows[(marbles >> (8 * y)) as usize & 127];
            images = std::array::from_fn(|symmetry| images[symmetry] | row[symmetry]);
        }
        images.into_iter().fold(u64::MAX, u64::min)
    }

    /// The positions after each number of jumps, symmetric ones counted once.
    pub fn reachable(&self, start: u64) -> impl Iterator<Item = HashSet<u64>> {
        std::iter::successors(Some(HashSet::from([self.canonical(start)])), |layer| {
            let mut next = HashSet::new();
            for &position in layer {
                for successor in self.successors(position) {
                    next.insert(self.canonical(successor));
                }
            }
            Some(next).filter(|next| !next.is_empty())
        })
    }
}
