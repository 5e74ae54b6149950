//! A tower as the shared middle plays it.

use std::sync::Arc;

use super::solver;
use super::tower::Tower;
use crate::puzzle::{Budget, Move, Outlook, Piece, Place, Position, Puzzle, Reason, Refusal, Spot, Standing};

fn disc(index: usize) -> Piece {
    let size = index as u8 + 1;
    Piece { id: size, size }
}

fn star_limits(par: u32) -> [u32; 2] {
    [par, par.saturating_add(par.div_ceil(2))]
}

impl Puzzle for Tower {
    fn places(&self) -> Vec<Place> {
        let discs_on = |peg| (0..self.peg_of().len()).rev().filter(move |&index| self.peg_of()[index] == peg);
        (0..self.pegs())
            .map(|peg| Place {
                spot: Spot::Peg(peg),
                column: peg,
                row: 0,
                pieces: discs_on(peg).map(disc).collect(),
                goal: self.goals().contains(&peg),
            })
            .collect()
    }

    fn moves(&self) -> Vec<Move> {
        self.successors().map(|(step, _)| step).collect()
    }

    fn lift(&self, spot: Spot) -> Result<Piece, Refusal> {
        self.top(self.peg(spot)?).map(disc).ok_or(Refusal::Empty(spot))
    }

    fn play(&self, step: Move) -> Result<Position, Refusal> {
        Ok(Arc::new(self.shift(self.peg(step.from)?, self.peg(step.to)?)?))
    }

    fn standing(&self) -> Standing {
        let peg = self.peg_of()[0];
        if peg == 0 || self.peg_of().iter().any(|&on| on != peg) {
            Standing::Open
        } else if self.goals().contains(&peg) {
            Standing::Solved
        } else {
            Standing::Misplaced
        }
    }

    fn par(&self) -> u32 {
        solver::distance(self)
    }

    fn stars(&self, moves: u32, par: u32) -> u8 {
        // An unfinished tower needs at least one more move.
        let moves = moves + u32::from(self.standing() != Standing::Solved);
        1 + star_limits(par).map(|limit| u8::from(moves <= limit)).iter().sum::<u8>()
    }

    fn star_limits(&self, par: u32) -> Option<[u32; 2]> {
        Some(star_limits(par))
    }

    fn outlook(&self, _: Budget<'_>) -> Outlook {
        solver::best_move(self).map_or(Outlook::Unknown, |(next, _)| Outlook::Solvable {
            next,
            left: self.par(),
            elsewhere: false,
        })
    }

    fn explain(&self, _: Budget<'_>) -> Option<Reason> {
        solver::explain(self)
    }

    fn pack(&self) -> u64 {
        self.packed()
    }
}
