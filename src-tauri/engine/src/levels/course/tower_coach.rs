//! Coaching on three pegs. Which move is best is always the solver's answer.

use super::coaching::{BUDGET, BlockSum, Coaching, Highlight, Remark};
use crate::count;
use crate::games::hanoi::Tower;
use crate::play::Attempt;
use crate::puzzle::{Move, Outlook, Position, Puzzle, Reason, Spot};

const FIRST: Spot = Spot::Peg(0);
const MIDDLE: Spot = Spot::Peg(1);
const LAST: Spot = Spot::Peg(2);

pub fn block(attempt: &Attempt) -> Coaching {
    let now = attempt.position();
    let largest = disc_count(now);
    let discs = largest - 1;
    let mut played = [0; 3];
    for (before, after) in attempt.positions().iter().zip(&attempt.positions()[1..]) {
        let moves_largest = peg_of(before, largest) != peg_of(after, largest);
        played[if moves_largest { 1 } else { 2 * usize::from(played[1] > 0) }] += 1;
    }
    let part = match played {
        _ if attempt.is_solved() => 3,
        [_, 0, _] => u8::from(gathered(now, discs) == Some(MIDDLE)),
        _ => 2,
    };
    let coaching = match (part, detour(attempt)) {
        (3, _) => Coaching::default(),
        (_, Some(longer)) => longer,
        (1, None) => {
            Coaching::saying(Remark::MoveLargest { disc: largest, to: LAST }, mark(now, discs, discs))
        }
        _ => {
            let to = if part == 0 { MIDDLE } else { LAST };
            let can_carry = gathered(now, discs).is_some();
            Coaching::saying(
                Remark::MoveBlock { discs, to, can_carry },
                mark(now, discs, discs).filter(|_| can_carry),
            )
        }
    };
    Coaching { sum: Some(BlockSum { played, part }), ..coaching }
}

/// The shortest way on, for as long as a block of `discs` takes.
pub fn carry(attempt: &Attempt, discs: u8) -> Vec<Move> {
    way_on(attempt.position()).take(Tower::for_lesson(discs).par() as usize).collect()
}

pub fn parity(attempt: &Attempt, told: bool) -> Coaching {
    let now = attempt.position();
    detour(attempt).unwrap_or_else(|| match way_on(now).next() {
        _ if !attempt.moves().is_empty() => Coaching::saying(Remark::GoodStart, []),
        Some(step) if told => {
            Coaching::saying(Remark::StartTowards { discs: disc_count(now), to: step.to }, mark(now, 1, 1))
        }
        _ => Coaching::default(),
    })
}

pub fn round(attempt: &Attempt) -> Coaching {
    detour(attempt).unwrap_or_else(|| {
        if attempt.moves().len() % 2 == 1 {
            return Coaching::saying(Remark::OtherTurn, []);
        }
        let visits = way_on(attempt.start()).step_by(2).take(3).map(|step| step.to);
        let round = std::iter::once(FIRST).chain(visits).collect();
        Coaching::saying(Remark::SmallestTurn { round }, mark(attempt.position(), 1, 1))
    })
}

/// The method holds in any position, so a detour needs no remark.
pub fn mend(attempt: &Attempt) -> Coaching {
    let now = attempt.position();
    let (disc, to, aside) = match now.explain(BUDGET) {
        Some(Reason::DiscFree { disc, to }) => (disc, to, None),
        Some(Reason::DiscBlocked { disc, to, aside }) => (disc, to, aside.first().copied()),
        _ => return Coaching::default(),
    };
    Coaching::saying(Remark::Mend { disc, to, aside }, mark(now, disc, 1))
}

/// The remark for moves that have left the shortest way.
fn detour(attempt: &Attempt) -> Option<Coaching> {
    let fewest = attempt.start().par();
    let off_the_way = |(moves, position): &(usize, &Position)| count(*moves) + position.par() > fewest;
    let undo = count(attempt.positions().iter().enumerate().rev().take_while(off_the_way).count());
    (undo > 0).then(|| Coaching::saying(Remark::Longer { undo }, []))
}

fn way_on(position: &Position) -> impl Iterator<Item = Move> + use<> {
    let mut position = position.clone();
    std::iter::from_fn(move || {
        let Outlook::Solvable { next, .. } = position.outlook(BUDGET) else { return None };
        position = position.play(next).ok()?;
        Some(next)
    })
}

fn disc_count(position: &Position) -> u8 {
    position.places().iter().map(|place| place.pieces.len() as u8).sum()
}

/// A disc's peg, and its level there.
fn find(position: &Position, disc: u8) -> Option<(Spot, u8)> {
    position
        .places()
        .into_iter()
        .find_map(|place| Some((place.spot, place.pieces.iter().position(|piece| piece.size == disc)? as u8)))
}

fn peg_of(position: &Position, disc: u8) -> Option<Spot> {
    find(position, disc).map(|(peg, _)| peg)
}

/// The peg that holds all of the `discs` smallest.
fn gathered(position: &Position, discs: u8) -> Option<Spot> {
    peg_of(position, 1).filter(|&peg| (2..=discs).all(|disc| peg_of(position, disc) == Some(peg)))
}

/// Marks `count` discs, from `disc` up.
fn mark(position: &Position, disc: u8, count: u8) -> Option<Highlight> {
    find(position, disc).map(|(spot, level)| Highlight::Discs { spot, level, count })
}
