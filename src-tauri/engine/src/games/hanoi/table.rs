//! The fewest moves from every position on four and five pegs, as stored data.
//!
//! The smallest disc can go anywhere in one move, so where it lies changes a distance by one at most.
//! The file leaves it out, which makes it a fifth of the size. It has a byte for each way to place the
//! nine larger discs, on four pegs and then on five: the distance with the smallest disc at its best.
//! A tower of fewer discs is one of ten whose largest discs already stand on the goal.

use std::cmp::Ordering;

use super::tower::{MAX_DISCS, MAX_PEGS, Tower};

static DISTANCES: &[u8] = include_bytes!("distances.bin");

const STORED_DISCS: usize = MAX_DISCS - 1;

/// `[discs][used]`: the ways to place so many more discs, when `used` pegs besides the goal hold a
/// larger one. The empty pegs are interchangeable, so they count as one.
type Ways = [[usize; MAX_PEGS + 1]; STORED_DISCS + 1];

static FOUR_PEGS: Ways = ways(4);
static FIVE_PEGS: Ways = ways(5);

const fn ways(pegs: usize) -> Ways {
    let mut ways = [[0; MAX_PEGS + 1]; STORED_DISCS + 1];
    let mut cell = 0;
    while cell < (STORED_DISCS + 1) * pegs {
        let (discs, used) = (cell / pegs, cell % pegs);
        ways[discs][used] =
            if discs == 0 { 1 } else { (used + 1) * ways[discs - 1][used] + ways[discs - 1][used + 1] };
        cell += 1;
    }
    ways
}

// Inlined, it would bring the file into a browser's opening engine.
#[inline(never)]
pub fn distance(tower: &Tower, goal: u8) -> u32 {
    let at_best = u32::from(DISTANCES[index(tower, goal)]);
    at_best + u32::from(!is_within(tower, goal, at_best))
}

/// Whether the tower can be finished in so many moves.
pub fn is_within(tower: &Tower, goal: u8, moves: u32) -> bool {
    let smallest = tower.peg_of()[0];
    match u32::from(DISTANCES[index(tower, goal)]).cmp(&moves) {
        Ordering::Less => true,
        Ordering::Greater => false,
        Ordering::Equal if moves == 0 => smallest == goal,
        // There is no move to spare for the smallest disc, so a larger one has to go first.
        Ordering::Equal => (tower.successors())
            .any(|(_, next)| next.peg_of()[0] == smallest && is_within(&next, goal, moves - 1)),
    }
}

/// The position's place in the file. The goal is named 0, and the other pegs are numbered in the
/// order in which their largest discs come, which divides the table by up to 24.
fn index(tower: &Tower, goal: u8) -> usize {
    let (ways, mut index) =
        if tower.pegs() == 4 { (&FOUR_PEGS, 0) } else { (&FIVE_PEGS, FOUR_PEGS[STORED_DISCS][0]) };
    let mut names = [None; MAX_PEGS];
    names[usize::from(goal)] = Some(0);
    let mut used = 0;
    for (smaller, &peg) in tower.peg_of()[1..].iter().enumerate().rev() {
        let name = *names[usize::from(peg)].get_or_insert(used + 1);
        index += name * ways[smaller][used];
        used = used.max(name);
    }
    index
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;
    use crate::games::hanoi::tower::Destination;

    /// Every position of ten discs up to symmetry, with its distance from the first peg, by
    /// breadth-first search. Nearer ones come first.
    fn search() -> Vec<(Tower, u8)> {
        // The first peg, each peg of a larger disc and one of the empty pegs can hold the smallest.
        let place = |tower: &Tower| {
            let (smallest, larger) = (tower.peg_of()[0], &tower.peg_of()[1..]);
            let rests_on = larger.iter().rposition(|&peg| peg == smallest).map_or(1, |disc| disc + 2);
            (index(tower, 0), if smallest == 0 { 0 } else { rests_on })
        };
        let mut seen = vec![[false; MAX_DISCS + 1]; FOUR_PEGS[STORED_DISCS][0] + FIVE_PEGS[STORED_DISCS][0]];
        let mut is_new = |tower: &Tower| {
            let (larger, smallest) = place(tower);
            !std::mem::replace(&mut seen[larger][smallest], true)
        };
        let finished = [4, 5].map(|pegs| Tower::stacked(MAX_DISCS as u8, pegs, Destination::Last));
        let mut queue: VecDeque<_> =
            finished.into_iter().filter(&mut is_new).map(|tower| (tower, 0)).collect();
        let mut found = Vec::new();
        while let Some((tower, distance)) = queue.pop_front() {
            found.push((tower, distance));
            let next = tower.successors().map(|(_, next)| next).filter(&mut is_new);
            queue.extend(next.map(|next| (next, distance + 1)));
        }
        found
    }

    #[test]
    fn every_distance_is_that_of_a_search() {
        let found = search();
        let mut file = vec![u8::MAX; FOUR_PEGS[STORED_DISCS][0] + FIVE_PEGS[STORED_DISCS][0]];
        found.iter().rev().for_each(|(tower, distance)| file[index(tower, 0)] = *distance);
        if std::env::var_os("UPDATE_DISTANCES").is_some() {
            return std::fs::write(
                concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/hanoi/distances.bin"),
                file,
            )
            .unwrap();
        }
        assert!(file == DISTANCES, "distances.bin differs: see docs/solvers.md");
        assert_eq!(found.len(), 175_275 + 422_005, "the ways to part 11 things into at most 4 sets, and 5");
        for (tower, moves) in found {
            assert_eq!(distance(&tower, 0), u32::from(moves), "{tower:?}");
        }
    }
}
