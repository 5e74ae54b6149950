//! Whether a position can be solved, and by which jump.

use std::collections::HashSet;

use super::board::{Board, CENTRE, Jump};
use super::class;
use crate::puzzle::{Budget, Outlook, Reason};

struct OutOfTime;

pub fn outlook(board: Board, marbles: u64, budget: Budget<'_>) -> Outlook {
    let endings = class::endings(board, marbles);
    for goal in [endings & CENTRE, endings & !CENTRE].into_iter().filter(|&goal| goal != 0) {
        match search(board, marbles, goal, &mut HashSet::new(), budget) {
            Ok(Some(jump)) => {
                let left = marbles.count_ones() - 1;
                return Outlook::Solvable { next: jump.into(), left, elsewhere: goal != CENTRE };
            }
            Ok(None) => {}
            Err(OutOfTime) => return Outlook::Unknown,
        }
    }
    Outlook::Lost
}

pub fn explain(board: Board, marbles: u64, _: Budget<'_>) -> Option<Reason> {
    Some(Reason::Jumps { winning: 1, offered: crate::count(board.jumps(marbles).len()), exact: false })
}

fn search(
    board: Board,
    marbles: u64,
    goal: u64,
    dead: &mut HashSet<u64>,
    budget: Budget<'_>,
) -> Result<Option<Jump>, OutOfTime> {
    if dead.len() % 1024 == 1023 && budget.is_spent() {
        return Err(OutOfTime);
    }
    for jump in board.jumps(marbles) {
        let next = marbles ^ jump.holes();
        if next.is_power_of_two() && next & goal != 0
            || !dead.contains(&next) && search(board, next, goal, dead, budget)?.is_some()
        {
            return Ok(Some(jump));
        }
    }
    dead.insert(marbles);
    Ok(None)
}
