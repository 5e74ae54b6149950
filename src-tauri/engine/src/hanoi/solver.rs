//! Shortest paths from any position: a formula for three pegs, a searched table for more.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::OnceLock;

use super::tower::{Goal, MAX_DISCS, MAX_PEGS, Tower};
use crate::notation::{Move, Spot};
use crate::puzzle::Reason;

/// The fewest moves that finish the tower.
pub fn distance(tower: &Tower) -> u32 {
    tower.goals().map(|goal| distance_to(tower, goal)).min().unwrap_or_default()
}

/// The first move of a shortest path, and the position that it gives; `None` once solved.
pub fn best_move(tower: &Tower) -> Option<(Move, Tower)> {
    let left = distance(tower).checked_sub(1)?;
    // Of equally good moves, that of the largest disc: it is the one that the explanation names.
    let good = tower.successors().filter(|(_, next)| distance(next) == left);
    good.min_by_key(|(_, next)| Reverse(moved_disc(tower, next)))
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
    if tower.pegs() == 3 {
        return three_peg_distance(tower.peg_of(), goal);
    }
    static TABLES: [[OnceLock<Vec<u8>>; MAX_DISCS + 1]; MAX_PEGS + 1] =
        [const { [const { OnceLock::new() }; MAX_DISCS + 1] }; MAX_PEGS + 1];
    let (discs, pegs) = (tower.peg_of().len(), tower.pegs());
    let table = TABLES[usize::from(pegs)][discs].get_or_init(|| search(discs, pegs));
    u32::from(table[index(tower, goal)] - 1)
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

/// Breadth-first search back from the finished tower. An entry is the distance plus one, so
/// that the many entries that symmetry never uses stay untouched zero pages.
fn search(discs: usize, pegs: u8) -> Vec<u8> {
    let mut table = vec![0; usize::from(pegs).pow(discs as u32)];
    let finished = Tower::stacked(discs as u8, pegs, Goal::Last);
    table[index(&finished, 0)] = 1;
    let mut queue = VecDeque::from([(finished, 1)]);
    while let Some((tower, entry)) = queue.pop_front() {
        for (_, next) in tower.successors() {
            let seen = &mut table[index(&next, 0)];
            if *seen == 0 {
                *seen = entry + 1;
                queue.push_back((next, entry + 1));
            }
        }
    }
    table
}

/// The position as a number, with the goal peg as 0 and the others numbered in the order in which
/// their largest discs come. Those pegs are interchangeable, which divides the search by up to 24.
fn index(tower: &Tower, goal: u8) -> usize {
    let mut names = [None; MAX_PEGS];
    names[usize::from(goal)] = Some(0);
    let mut named = 0;
    tower.peg_of().iter().rev().fold(0, |index, &peg| {
        let name = *names[usize::from(peg)].get_or_insert_with(|| {
            named += 1;
            named
        });
        index * usize::from(tower.pegs()) + name
    })
}
