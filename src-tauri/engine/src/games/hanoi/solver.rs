//! Shortest paths from any position: a formula for three pegs, a stored table for more.

use std::cmp::Reverse;

use super::table;
use super::tower::Tower;
use crate::puzzle::{Move, Reason, Spot};

/// The fewest moves that finish the tower.
pub fn distance(tower: &Tower) -> u32 {
    tower.goals().map(|goal| distance_to(tower, goal)).min().unwrap_or_default()
}

/// The first move of a shortest path, and the position that it gives; `None` once solved.
pub fn best_move(tower: &Tower) -> Option<(Move, Tower)> {
    let left = distance(tower).checked_sub(1)?;
    // Of equally good moves, that of the largest disc: it is the one that the explanation names.
    let good = tower.successors().filter(|(_, next)| is_within(next, left));
    good.min_by_key(|(_, next)| Reverse(moved_disc(tower, next)))
}

fn is_within(tower: &Tower, moves: u32) -> bool {
    if tower.pegs() == 3 {
        return distance(tower) <= moves;
    }
    tower.goals().any(|goal| table::is_within(tower, goal, moves))
}

fn moved_disc(before: &Tower, after: &Tower) -> Option<usize> {
    before.peg_of().iter().zip(after.peg_of()).position(|(from, to)| from != to)
}

/// Follows the hints to the first move of the largest disc that they move at all.
pub fn explain(tower: &Tower) -> Option<Reason> {
    let path = std::iter::successors(Some(*tower), |at| Some(best_move(at)?.1));
    let path: Vec<Tower> = path.collect();
    let moved = |pair: &[Tower]| moved_disc(&pair[0], &pair[1]);
    let largest = path.windows(2).filter_map(moved).max()?;
    let when = path.windows(2).position(|pair| moved(pair) == Some(largest))?;
    let after = path[when + 1].peg_of();
    let (disc, to) = (largest as u8 + 1, Spot::Peg(after[largest]));
    if when == 0 {
        return Some(Reason::DiscFree { disc, to });
    }
    let aside = (0..tower.pegs()).filter(|peg| after[..largest].contains(peg));
    Some(Reason::DiscBlocked { disc, to, aside: aside.map(Spot::Peg).collect() })
}

fn distance_to(tower: &Tower, goal: u8) -> u32 {
    if tower.pegs() == 3 { three_peg_distance(tower.peg_of(), goal) } else { table::distance(tower, goal) }
}

/// From the largest disc down: one that is off its target costs 2^i moves, its own and those of
/// the smaller tower behind it, and sends the smaller discs to the third peg first.
fn three_peg_distance(peg_of: &[u8], goal: u8) -> u32 {
    let (mut target, mut moves) = (goal, 0);
    for (disc, &peg) in peg_of.iter().enumerate().rev() {
        if peg != target {
            moves += 1 << disc;
            target = 3 - peg - target;
        }
    }
    moves
}
