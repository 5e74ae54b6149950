//! A package: marbles that a few jumps clear with the help of one more, which ends where it began.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::games::resta1::Figure;
use crate::puzzle::{Line, Move, Position, Spot};

/// The last column and the last row of the board.
const EDGE: u8 = 6;

#[apply(shown!)]
#[derive(Copy)]
pub enum PackageKind {
    Three,
    Six,
    L,
}

/// Its jumps say everything else about it. The last one brings the helper home.
#[derive(Debug, Clone)]
pub(super) struct Package {
    pub kind: PackageKind,
    pub jumps: Vec<Move>,
}

impl Package {
    pub fn new(kind: PackageKind, jumps: &str) -> Self {
        Self { kind, jumps: line(jumps) }
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        self.mapped(|column, row| (EDGE - row, column))
    }

    pub fn mirrored(&self) -> Self {
        self.mapped(|column, row| (EDGE - column, row))
    }

    fn mapped(&self, map: fn(u8, u8) -> (u8, u8)) -> Self {
        let image = |spot| match spot {
            Spot::Hole { column, row } => {
                let (column, row) = map(column, row);
                Spot::Hole { column, row }
            }
            peg => peg,
        };
        let jumps = self.jumps.iter().map(|jump| Move { from: image(jump.from), to: image(jump.to) });
        Self { kind: self.kind, jumps: jumps.collect() }
    }

    pub fn helper(&self) -> Spot {
        self.jumps[self.jumps.len() - 1].to
    }

    /// The marbles that it clears.
    pub fn marbles(&self) -> Vec<Spot> {
        needed_by(&self.jumps).into_iter().filter(|&spot| spot != self.helper()).collect()
    }

    /// Whether a jump stays on the holes that the package uses.
    pub fn covers(&self, step: Move) -> bool {
        holes(step).iter().all(|hole| self.jumps.iter().any(|&jump| holes(jump).contains(hole)))
    }
}

/// Jumps that are written in the source.
pub(super) fn line(jumps: &str) -> Vec<Move> {
    jumps.parse::<Line>().expect("a lesson's jumps are well written").0
}

/// The figure with just the marbles that these jumps need.
pub(super) fn figure_for(jumps: &[Move]) -> Position {
    let fill = |figure: Figure, spot| figure.toggled(spot).unwrap_or(figure);
    Arc::new(needed_by(jumps).into_iter().fold(Figure::blank(), fill))
}

/// Plays the jumps backwards, from an empty board.
fn needed_by(jumps: &[Move]) -> BTreeSet<Spot> {
    jumps.iter().rev().fold(BTreeSet::new(), |mut marbles, &jump| {
        let [from, over, to] = holes(jump);
        marbles.remove(&to);
        marbles.extend([from, over]);
        marbles
    })
}

/// Where a jump starts, what it goes over and where it lands.
fn holes(jump: Move) -> [Spot; 3] {
    let over = match (jump.from, jump.to) {
        (Spot::Hole { column, row }, Spot::Hole { column: to_column, row: to_row }) => {
            Spot::Hole { column: column.midpoint(to_column), row: row.midpoint(to_row) }
        }
        _ => jump.from,
    };
    [jump.from, over, jump.to]
}
