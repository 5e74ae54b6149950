//! A position of the towers, and the rules of moving a disc.

use std::fmt;
use std::ops::RangeInclusive;

use crate::puzzle::{Move, Refusal, Spot};

pub const DISCS: RangeInclusive<u8> = 3..=MAX_DISCS as u8;
pub const PEGS: RangeInclusive<u8> = 3..=MAX_PEGS as u8;
pub(super) const MAX_DISCS: usize = 10;
pub(super) const MAX_PEGS: usize = 5;

/// Where the whole tower has to end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Destination {
    Last,
    AnyButFirst,
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Last => "last",
            Self::AnyButFirst => "any",
        })
    }
}

/// Naming each disc's peg leaves no way to write a larger disc over a smaller one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tower {
    peg_of: [u8; MAX_DISCS],
    discs: u8,
    pegs: u8,
    goal: Destination,
}

impl Tower {
    /// Every disc on the first peg. Sizes out of range become the nearest one in range.
    pub fn stacked(discs: u8, pegs: u8, goal: Destination) -> Self {
        let within = |range: RangeInclusive<u8>, n: u8| n.clamp(*range.start(), *range.end());
        Self { peg_of: [0; MAX_DISCS], discs: within(DISCS, discs), pegs: within(PEGS, pegs), goal }
    }

    /// The classic start, from one disc up. Towers below `DISCS` have no share code.
    pub(crate) fn for_lesson(discs: u8) -> Self {
        Self { discs: discs.clamp(1, *DISCS.end()), ..Self::stacked(discs, 3, Destination::Last) }
    }

    /// The position with the given peg for each disc, smallest disc first.
    pub fn new(peg_of: &[u8], pegs: u8, goal: Destination) -> Option<Self> {
        let discs = u8::try_from(peg_of.len()).ok()?;
        let valid = DISCS.contains(&discs) && PEGS.contains(&pegs) && peg_of.iter().all(|&peg| peg < pegs);
        valid.then(|| {
            let mut tower = Self::stacked(discs, pegs, goal);
            tower.peg_of[..peg_of.len()].copy_from_slice(peg_of);
            tower
        })
    }

    pub(super) fn packed(&self) -> u64 {
        let pegs = self.peg_of().iter().rev().fold(0, |bits, &peg| bits << 3 | u64::from(peg));
        pegs << 8
            | u64::from(self.goal == Destination::AnyButFirst) << 7
            | u64::from(self.pegs) << 4
            | u64::from(self.discs)
    }

    pub(super) fn unpack(bits: u64) -> Option<Self> {
        let field = |shift: u8, width: u8| ((bits >> shift) & ((1 << width) - 1)) as u8;
        let peg_of: Vec<u8> = (0..field(0, 4)).map(|disc| field(8 + 3 * disc, 3)).collect();
        let goal = if field(7, 1) == 1 { Destination::AnyButFirst } else { Destination::Last };
        Self::new(&peg_of, field(4, 3), goal).filter(|tower| tower.packed() == bits)
    }

    /// The peg of each disc, smallest disc first.
    pub fn peg_of(&self) -> &[u8] {
        &self.peg_of[..usize::from(self.discs)]
    }

    pub fn pegs(&self) -> u8 {
        self.pegs
    }

    /// The pegs that the tower may end on.
    pub(super) fn goals(&self) -> std::ops::Range<u8> {
        match self.goal {
            Destination::Last => self.pegs - 1..self.pegs,
            Destination::AnyButFirst => 1..self.pegs,
        }
    }

    /// The index of the disc on top of a peg.
    pub(super) fn top(&self, peg: u8) -> Option<usize> {
        self.peg_of().iter().position(|&on| on == peg)
    }

    /// The position after the top disc of `from` goes to `to`, if the rules allow it.
    pub(super) fn shift(&self, from: u8, to: u8) -> Result<Self, Refusal> {
        let disc = self.top(from).ok_or(Refusal::Empty(Spot::Peg(from)))?;
        if from == to {
            return Err(Refusal::Illegal("a move goes to another peg"));
        }
        if self.top(to).is_some_and(|under| under < disc) {
            return Err(Refusal::Illegal("a disc cannot go on a smaller one"));
        }
        let mut next = *self;
        next.peg_of[disc] = to;
        Ok(next)
    }

    /// Every legal move, with the position that it gives.
    pub(super) fn successors(&self) -> impl Iterator<Item = (Move, Self)> {
        let pairs = (0..self.pegs).flat_map(|from| (0..self.pegs).rev().map(move |to| (from, to)));
        pairs.filter_map(|(from, to)| {
            Some((Move { from: Spot::Peg(from), to: Spot::Peg(to) }, self.shift(from, to).ok()?))
        })
    }

    pub(super) fn peg(&self, spot: Spot) -> Result<u8, Refusal> {
        match spot {
            Spot::Peg(peg) if peg < self.pegs => Ok(peg),
            _ => Err(Refusal::NoSuchSpot(spot)),
        }
    }
}
