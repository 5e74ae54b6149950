//! The one search, for every board: ever wider beams, forwards and backwards in turn.
//!
//! A narrow beam finds most solutions, and one that never had to drop a position is a proof that
//! there is none. Where the forward proof would take millions of positions, the backward one
//! usually takes thousands.

mod beam;
mod effort;
mod pagoda;
mod parity;
mod set;
mod shortest;
mod simplex;
mod trail;

use self::Turn::{Backward, Forward};
use self::beam::{Beam, Pass};
pub use self::effort::{Effort, Spent};
pub use self::pagoda::Pagodas;
pub use self::shortest::shortest;
pub use self::trail::Trail;
use super::board::{Board, CENTRE, Directions, bits};
use super::class;
use crate::puzzle::Fate;

/// A pass, with the width of its beam.
#[derive(Clone, Copy)]
enum Turn {
    Forward(usize),
    /// These are wider, since most proofs come from them.
    Backward(usize),
}

/// Nearly every solution is found by these.
const FIRST_TURNS: [Turn; 7] =
    [Forward(8), Backward(24), Forward(32), Backward(96), Forward(128), Backward(384), Forward(512)];
/// With straight jumps, what is left is nearly always lost, and only a wide backward pass proves it.
const STRAIGHT_TURNS: &[Turn] = &[Backward(2048), Backward(32_768), Forward(8192)];
/// With diagonal jumps, a forward pass may still find a way or run out of positions.
const DIAGONAL_TURNS: &[Turn] =
    &[Backward(1536), Forward(2048), Backward(6144), Forward(8192), Backward(24_576)];
/// The widest keep a search under 256 MB.
const LAST_TURNS: [Turn; 4] = [Forward(32_768), Backward(98_304), Forward(131_072), Backward(393_216)];

/// Searches for the fate of two or more marbles. The line has the positions that share it: those
/// of a solution, or the lost one alone.
pub fn best_ending(board: Board, marbles: u64, effort: &mut Effort<'_>) -> Result<(Fate, Vec<u64>), Spent> {
    effort.spend(0)?;
    let goals = class::goals(board, marbles);
    for (fate, goals) in [(Fate::Centre, goals & CENTRE), (Fate::Elsewhere, goals & !CENTRE)] {
        if let Some(line) = solve(board, marbles, goals, effort)? {
            return Ok((fate, line));
        }
    }
    Ok((Fate::Lost, vec![marbles]))
}

/// Every position from `marbles` to a last marble on one of `goals`, or `None` if there is no way.
pub fn solve(
    board: Board,
    marbles: u64,
    goals: u64,
    effort: &mut Effort<'_>,
) -> Result<Option<Vec<u64>>, Spent> {
    if goals == 0 {
        return Ok(None);
    }
    let route = Trail::new(board, vec![marbles], bits(goals).map(|goal| 1 << goal).collect());
    let mut backward = None;
    let mut forward = Beam::new(route);
    forward.study_starts();
    let middle_turns = if board.directions == Directions::Straight { STRAIGHT_TURNS } else { DIAGONAL_TURNS };
    for &turn in FIRST_TURNS.iter().chain(middle_turns).chain(&LAST_TURNS) {
        let pass = match turn {
            Forward(width) => forward.pass(width, effort)?,
            Backward(width) => {
                backward.get_or_insert_with(|| Beam::new(forward.route.reversed())).pass(width, effort)?
            }
        };
        match (pass, turn) {
            (Pass::Found(line), Forward(_)) => return Ok(Some(line)),
            (Pass::Found(line), Backward(_)) => {
                return Ok(Some(line.iter().rev().map(|set| set ^ board.holes()).collect()));
            }
            (Pass::Exhausted, _) => return Ok(None),
            (Pass::TooNarrow, _) => {}
        }
    }
    Err(Spent)
}
