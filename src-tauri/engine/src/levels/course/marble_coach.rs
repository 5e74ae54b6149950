//! Coaching in Resta 1. It goes by the position and not by the moves, so the jumps of a package
//! count in any order that works, and only what the solver proves lost is called lost.

use super::coaching::{BUDGET, Coaching, Gesture, Highlight, Remark};
use super::package::{Package, figure_for};
use crate::count;
use crate::play::Attempt;
use crate::puzzle::{Cause, Loss, Move, Outlook, Position, Spot, Standing};

/// How much of a plan is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aid {
    /// The package under way, its helper and each jump.
    Jumps,
    /// The package under way and its helper.
    Outline,
    None,
}

/// Packages in order, and perhaps a jump after them, that leave one marble.
#[derive(Debug, Clone)]
pub struct Plan {
    pub packages: Vec<Package>,
    pub last_jump: Option<Move>,
}

impl Plan {
    pub fn start(&self) -> Position {
        let jumps = self.packages.iter().flat_map(|package| &package.jumps).chain(&self.last_jump);
        figure_for(&jumps.copied().collect::<Vec<_>>())
    }

    pub fn last_hole(&self) -> Option<Spot> {
        self.last_jump.map(|jump| jump.to).or_else(|| self.packages.last().map(Package::helper))
    }

    pub fn next_jump(&self, position: &Position) -> Option<Move> {
        self.locate(position).map(|(_, jump)| jump)
    }

    pub fn coach(&self, attempt: &Attempt, aid: Aid) -> Coaching {
        if aid == Aid::None {
            return stuck(attempt);
        }
        let Some((index, step)) = self.locate(attempt.position()) else {
            return lost(attempt).unwrap_or_else(|| Coaching::saying(Remark::OtherWay, []));
        };
        let Some(package) = self.packages.get(index) else {
            return Coaching::saying(Remark::LastJump, []);
        };
        let step = (aid == Aid::Jumps).then_some(step);
        let hand = step.map(|step| Highlight::hand(step, Gesture::Drag));
        let remark = Remark::Package {
            kind: package.kind,
            number: count(index + 1),
            of: count(self.packages.len()),
            marbles: package.marbles(),
            helper: package.helper(),
            step,
        };
        let lit =
            [Highlight::Package { spots: package.marbles() }, Highlight::Helper { spot: package.helper() }];
        Coaching::saying(remark, lit.into_iter().chain(hand))
    }

    /// The package under way and its next jump, if the position is on the plan. The last jump
    /// comes after the last package.
    fn locate(&self, position: &Position) -> Option<(usize, Move)> {
        let mut end = self.start();
        let mut played = end.par().checked_sub(position.par())? as usize;
        for (index, package) in self.packages.iter().enumerate() {
            end = package.jumps.iter().try_fold(end, |at, &jump| at.play(jump)).ok()?;
            if played < package.jumps.len() {
                return Some((index, jump_towards(position, &end, package)?));
            }
            played -= package.jumps.len();
        }
        Some((self.packages.len(), self.last_jump.filter(|_| position.pack() == end.pack())?))
    }
}

/// A jump within the package from which more such jumps lead to `end`: its own next one, if that does.
fn jump_towards(position: &Position, end: &Position, package: &Package) -> Option<Move> {
    let left = position.par().checked_sub(end.par()).filter(|&left| left > 0)? as usize;
    let own = package.jumps.iter().rev().nth(left - 1).copied();
    own.into_iter().chain(position.moves()).filter(|&step| package.covers(step)).find(|&step| {
        let leads_there =
            |next: Position| next.pack() == end.pack() || jump_towards(&next, end, package).is_some();
        position.play(step).is_ok_and(leads_there)
    })
}

/// For a lesson without aid, which says nothing until no jump is left.
pub fn stuck(attempt: &Attempt) -> Coaching {
    (attempt.position().standing() == Standing::Stuck).then(|| lost(attempt)).flatten().unwrap_or_default()
}

/// Why one marble can no longer be left, if that is so.
pub fn lost(attempt: &Attempt) -> Option<Coaching> {
    let is_lost = |position: &&Position| position.par() > 0 && position.outlook(BUDGET) == Outlook::Lost;
    let undo = count(attempt.positions()[1..].iter().rev().take_while(is_lost).count());
    if undo == 0 {
        return None;
    }
    let Some(Loss { cause: Cause::NoJump | Cause::Alone, spots: marbles }) = attempt.position().loss() else {
        return Some(Coaching::saying(Remark::Lost { undo }, []));
    };
    let marks: Vec<Highlight> = marbles.iter().map(|&spot| Highlight::Alone { spot }).collect();
    Some(Coaching::saying(Remark::Alone { marbles, undo }, marks))
}
