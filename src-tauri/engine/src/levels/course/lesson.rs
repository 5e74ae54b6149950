//! A lesson is a level and the way in which it is coached.

use super::coaching::{BUDGET, Coaching, Gesture, Highlight, Remark};
use super::marble_coach::{self, Aid, Plan};
use super::tower_coach;
use crate::levels::Level;
use crate::play::{Attempt, Hint, hint, sweeps};
use crate::puzzle::{Budget, Line, Move, Outlook, Spot};

#[derive(Debug, Clone)]
pub struct Lesson {
    pub level: Level,
    pub(super) guide: Guide,
}

#[derive(Debug, Clone)]
pub(super) enum Guide {
    Unaided,
    Hand(Gesture),
    Block,
    /// The first move is `told`, or left to the pupil.
    Parity {
        told: bool,
    },
    Round,
    Mend,
    Alone,
    Packages(Plan, Aid),
    /// One random game in so many ends in the centre.
    Endgame {
        odds: u32,
    },
    Shortest(Line),
    /// Only a search knows its positions, so nothing is said unasked.
    Classic(Line),
}

impl Lesson {
    /// What to say and mark after the moves of `attempt`, which began at this lesson's start.
    pub fn coach(&self, attempt: &Attempt) -> Coaching {
        match &self.guide {
            Guide::Block => tower_coach::block(attempt),
            _ if attempt.is_solved() => Coaching::default(),
            Guide::Classic(_) => Coaching::default(),
            Guide::Unaided | Guide::Endgame { .. } | Guide::Shortest(_) => marble_coach::stuck(attempt),
            &Guide::Hand(gesture) => match attempt.position().outlook(BUDGET) {
                Outlook::Solvable { next: step, .. } => {
                    Coaching::saying(Remark::Show { step, gesture }, [Highlight::hand(step, gesture)])
                }
                _ => {
                    let mut coaching = marble_coach::lost(attempt).unwrap_or_default();
                    coaching.marks.push(Highlight::WayBack);
                    coaching
                }
            },
            &Guide::Parity { told } => tower_coach::parity(attempt, told),
            Guide::Round => tower_coach::round(attempt),
            Guide::Mend => tower_coach::mend(attempt),
            Guide::Alone => marble_coach::lost(attempt).unwrap_or_default(),
            Guide::Packages(plan, aid) => plan.coach(attempt, *aid),
        }
    }

    /// What the coach says of a lost position, even in a lesson that gives no aid unasked.
    pub fn way_back(&self, attempt: &Attempt) -> Option<Coaching> {
        (!self.needs_searches()).then(|| marble_coach::lost(attempt))?
    }

    fn needs_searches(&self) -> bool {
        matches!(self.guide, Guide::Classic(_))
    }

    /// The lesson's own next move, while the pupil is on its way.
    pub fn next_move(&self, attempt: &Attempt) -> Option<Move> {
        match &self.guide {
            Guide::Packages(plan, _) => plan.next_jump(attempt.position()),
            _ => self.demonstration()?.strip_prefix(attempt.moves())?.first().copied(),
        }
    }

    /// DICA's answer. It keeps to the lesson's own way where there is one, and holds up no input.
    pub fn hint(&self, attempt: &Attempt) -> Hint {
        match self.next_move(attempt) {
            Some(step) => Hint::Play { step, elsewhere: false, reason: None },
            None => hint(attempt.positions(), if self.needs_searches() { Budget::Instant } else { BUDGET }),
        }
    }

    /// The moves that take the block to its peg, where the remark offers that.
    pub fn carry_block(&self, attempt: &Attempt) -> Vec<Move> {
        match self.coach(attempt).remark {
            Some(Remark::MoveBlock { discs, can_carry: true, .. }) => tower_coach::carry(attempt, discs),
            _ => Vec::new(),
        }
    }

    /// A line of the fewest sweeps, in an experts' lesson or a classic.
    pub fn demonstration(&self) -> Option<&[Move]> {
        match &self.guide {
            Guide::Shortest(line) | Guide::Classic(line) => Some(&line.0),
            _ => None,
        }
    }

    pub fn fewest_sweeps(&self) -> Option<u32> {
        self.demonstration().map(sweeps)
    }

    /// In an endgame: one game in so many ends in the centre, if each jump is picked at random.
    pub fn odds(&self) -> Option<u32> {
        match self.guide {
            Guide::Endgame { odds } => Some(odds),
            _ => None,
        }
    }

    /// Where the lesson's own way leaves the last marble, in a lesson of packages.
    pub fn last_hole(&self) -> Option<Spot> {
        match &self.guide {
            Guide::Packages(plan, _) => plan.last_hole(),
            _ => None,
        }
    }
}
