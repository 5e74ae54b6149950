//! Marbles on a board: the position that is played, drawn in the editor and saved.

use super::board::{Board, Shape, gather, scatter, spot};
use super::goal::goal;
use super::memory::Memory;
use super::oracle::State;
use crate::puzzle::{Move, Piece, Refusal, Spot};

/// Packed figures give a bit to each hole of the largest board.
const PACKED_HOLES: u64 = Shape::French.holes();
/// A named last hole is packed above the bits of a share code. No board has hole 0.
const LAST_HOLE_SHIFT: u32 = 40;

#[derive(Debug, Clone)]
pub struct Figure {
    pub(super) state: State,
    /// Where the last marble earns three stars.
    pub(super) goal: u64,
    /// The start had one vacancy, like those of free play.
    pub(super) started_full: bool,
    /// For each hole that has a marble, the hole where that marble started.
    started_on: [u8; 56],
    /// What searches have found, shared with every position played from this one.
    pub(super) memory: Option<Memory>,
}

impl Figure {
    pub(super) fn new(board: Board, marbles: u64) -> Self {
        let started_on = std::array::from_fn(|hole| hole as u8);
        let state = State::new(board, marbles);
        let started_full = (board.holes() ^ state.marbles).is_power_of_two();
        Self { state, goal: goal(board, state.marbles), started_full, started_on, memory: None }
    }

    /// The empty English board, with straight jumps.
    pub fn blank() -> Self {
        Self::new(Board::CLASSIC, 0)
    }

    pub(super) fn with_memory(self, memory: &Memory) -> Self {
        Self { memory: Some(memory.clone()), ..self }
    }

    /// As a problem that only a last marble on `spot` solves; `None` off the board.
    pub fn ending_on(mut self, spot: Spot) -> Option<Self> {
        self.state.last_hole = Some(self.state.board.hole(spot)?);
        Some(Self { goal: self.state.winning_holes(), ..self })
    }

    pub(super) fn packed(&self) -> u64 {
        let last_hole = u64::from(self.state.last_hole.unwrap_or(0)) << LAST_HOLE_SHIFT;
        last_hole | gather(self.state.marbles, PACKED_HOLES) << 2 | self.state.board.index() as u64
    }

    pub fn unpack(packed: u64) -> Option<Self> {
        let board = Board::ALL[(packed & 3) as usize];
        let figure = Self::new(board, scatter(packed >> 2, PACKED_HOLES));
        let named = figure.clone().ending_on(spot((packed >> LAST_HOLE_SHIFT) as u8));
        Some(named.unwrap_or(figure)).filter(|figure| figure.packed() == packed)
    }

    /// With the hole filled if it was empty, and the other way round; `None` off the board.
    pub fn toggled(&self, spot: Spot) -> Option<Self> {
        Some(Self::new(self.state.board, self.state.marbles ^ 1 << self.state.board.hole(spot)?))
    }

    pub(super) fn after(&self, step: Move) -> Result<Self, Refusal> {
        let (from, to) = (self.hole(step.from)?, self.hole(step.to)?);
        let marble = self.marble(from).ok_or(Refusal::Empty(step.from))?;
        if self.marble(to).is_some() {
            return Err(Refusal::Occupied(step.to));
        }
        let jump = self.state.jumps().into_iter().find(|jump| (jump.from(), jump.to()) == (from, to));
        let jump =
            jump.ok_or(Refusal::Illegal("a marble jumps over one neighbour, into the hole behind it"))?;
        let mut next = Self { state: self.state.after(jump), ..self.clone() };
        next.started_on[usize::from(to)] = marble.id;
        Ok(next)
    }

    pub(super) fn hole(&self, spot: Spot) -> Result<u8, Refusal> {
        self.state.board.hole(spot).ok_or(Refusal::NoSuchSpot(spot))
    }

    pub(super) fn marble(&self, hole: u8) -> Option<Piece> {
        (self.state.marbles >> hole & 1 == 1)
            .then(|| Piece { id: self.started_on[usize::from(hole)], size: 1 })
    }
}
