//! A figure as the shared middle plays it.

use std::sync::Arc;

use super::board::{CENTRE, bits, spot};
use super::figure::Figure;
use super::loss::loss;
use super::memory::Memory;
use crate::puzzle::{
    Budget, Knowledge, Loss, Move, Outlook, Piece, Place, Position, Puzzle, Reason, Refusal, Spot, Standing,
};

impl Puzzle for Figure {
    fn places(&self) -> Vec<Place> {
        let place = |hole| Place {
            spot: spot(hole),
            column: hole % 8,
            row: hole / 8,
            pieces: self.marble(hole).into_iter().collect(),
            goal: self.goal >> hole & 1 == 1,
        };
        bits(self.state.board.holes()).map(place).collect()
    }

    fn moves(&self) -> Vec<Move> {
        self.state.jumps().into_iter().map(Move::from).collect()
    }

    fn lift(&self, spot: Spot) -> Result<Piece, Refusal> {
        let hole = self.hole(spot)?;
        let marble = self.marble(hole).ok_or(Refusal::Empty(spot))?;
        let can_jump = self.state.jumps().iter().any(|jump| jump.from() == hole);
        can_jump.then_some(marble).ok_or(Refusal::NoMove(spot))
    }

    fn play(&self, step: Move) -> Result<Position, Refusal> {
        Ok(Arc::new(self.after(step)?))
    }

    fn standing(&self) -> Standing {
        if self.state.marbles.is_power_of_two() {
            if self.state.marbles & self.state.winning_holes() == 0 {
                Standing::Misplaced
            } else {
                Standing::Solved
            }
        } else if self.state.jumps().is_empty() {
            Standing::Stuck
        } else {
            Standing::Open
        }
    }

    fn par(&self) -> u32 {
        self.state.marbles.count_ones().saturating_sub(1)
    }

    fn stars(&self, _: u32, _: u32) -> u8 {
        if self.state.marbles.is_power_of_two() && self.state.marbles & self.goal == 0 { 2 } else { 3 }
    }

    fn outlook(&self, budget: Budget<'_>) -> Outlook {
        let mut outlook = self.state.outlook(&self.memory.clone().unwrap_or_default(), budget);
        if let Outlook::Solvable { elsewhere, .. } = &mut outlook {
            // Whoever draws a figure wants to hear that it misses the centre. A full board is a
            // known problem with a goal of its own, and its player has missed nothing.
            *elsewhere &= self.goal == CENTRE || !self.started_full;
        }
        outlook
    }

    fn explain(&self, budget: Budget<'_>) -> Option<Reason> {
        let memory = self.memory.clone().unwrap_or_default();
        // The count starts from a solution, and a figure on its own remembers none.
        if self.memory.is_none() {
            self.state.outlook(&memory, budget);
        }
        self.state.explain(&memory, budget)
    }

    fn loss(&self) -> Option<Loss> {
        loss(self.state.board, self.state.marbles)
    }

    fn pack(&self) -> u64 {
        self.packed()
    }

    fn remembering(&self) -> Option<Position> {
        self.memory.is_none().then(|| Arc::new(self.clone().with_memory(&Memory::default())) as Position)
    }

    fn knowledge(&self) -> Knowledge {
        self.memory.as_ref().map(Memory::knowledge).unwrap_or_default()
    }

    fn learn(&self, knowledge: &Knowledge) {
        self.memory.iter().for_each(|memory| memory.learn(knowledge));
    }
}
