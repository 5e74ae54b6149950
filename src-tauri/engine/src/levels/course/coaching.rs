//! What a lesson says and marks in one position. These are codes and facts: the page has the words.

use super::package::PackageKind;
use crate::puzzle::{Budget, Move, Spot};

/// A lesson's positions have a few marbles or three pegs, or are in the atlas: none needs a search
/// that anybody would wait for.
pub(super) const BUDGET: Budget<'static> = Budget::UNLIMITED;

#[apply(shown!)]
#[derive(Default)]
pub struct Coaching {
    /// `None` leaves the lesson's own task on show.
    pub remark: Option<Remark>,
    pub marks: Vec<Highlight>,
    pub sum: Option<BlockSum>,
}

impl Coaching {
    pub(super) fn saying(remark: Remark, marks: impl IntoIterator<Item = Highlight>) -> Self {
        Self { remark: Some(remark), marks: marks.into_iter().collect(), sum: None }
    }

    /// With a piece lifted from `spot`, one tap is left to show: where it goes, or the way back.
    pub fn follow_the_piece_from(&mut self, spot: Spot) {
        for mark in &mut self.marks {
            if let Highlight::Hand { from, to, .. } = mark {
                *from = to.take().filter(|_| *from == spot).unwrap_or(spot);
            }
        }
        if matches!(self.remark, Some(Remark::Show { step, .. }) if step.from != spot) {
            self.remark = Some(Remark::PutBack { spot });
        }
    }

    /// How many moves the remark offers to take back.
    pub fn undos(&self) -> Option<u32> {
        match self.remark {
            Some(Remark::Longer { undo } | Remark::Alone { undo, .. } | Remark::Lost { undo }) => Some(undo),
            _ => None,
        }
    }
}

#[apply(shown!)]
#[serde(tag = "code")]
pub enum Remark {
    /// What the ghost hand shows, in words.
    Show {
        step: Move,
        gesture: Gesture,
    },
    /// The piece in hand is not the one that the ghost hand would take.
    PutBack {
        spot: Spot,
    },
    /// The `discs` smallest go to `to` together. With `can_carry`, one button takes them there.
    MoveBlock {
        discs: u8,
        to: Spot,
        can_carry: bool,
    },
    MoveLargest {
        disc: u8,
        to: Spot,
    },
    /// The shortest way with so many discs starts towards `to`.
    StartTowards {
        discs: u8,
        to: Spot,
    },
    /// Every move so far is on the shortest way.
    GoodStart,
    /// It is the smallest disc's turn, and `round` is the order in which it visits the pegs.
    SmallestTurn {
        round: Vec<Spot>,
    },
    /// Exactly one move leaves the smallest disc where it is.
    OtherTurn,
    /// `disc` is the largest out of place. The smaller ones first gather on `aside`, if it is set.
    Mend {
        disc: u8,
        to: Spot,
        aside: Option<Spot>,
    },
    /// The tower can be finished from here, but no longer in the fewest moves.
    Longer {
        undo: u32,
    },
    /// Package `number` of `of` is under way. `step` is its next jump, in a lesson that shows it.
    Package {
        kind: PackageKind,
        number: u32,
        of: u32,
        marbles: Vec<Spot>,
        helper: Spot,
        step: Option<Move>,
    },
    LastJump,
    /// The jumps are not the lesson's, and they can still leave one marble.
    OtherWay,
    /// Whatever is played, these marbles never jump and are never jumped over.
    Alone {
        marbles: Vec<Spot>,
        undo: u32,
    },
    Lost {
        undo: u32,
    },
}

#[apply(shown!)]
#[derive(Copy)]
pub enum Gesture {
    Tap,
    Drag,
    /// A tap, shown only to a pupil who has waited a while.
    LateTap,
}

/// Something drawn over the board.
#[apply(shown!)]
#[serde(tag = "kind")]
#[cfg_attr(test, ts(rename = "LessonMark"))]
pub enum Highlight {
    /// The ghost hand, which goes from one spot to another or only taps the first.
    Hand {
        from: Spot,
        to: Option<Spot>,
        gesture: Gesture,
    },
    /// The ghost hand points at the button that takes moves back.
    WayBack,
    /// The holes of the package under way.
    Package {
        spots: Vec<Spot>,
    },
    /// Where the helper marble starts, and where a marble stands again once its package is gone.
    Helper {
        spot: Spot,
    },
    Alone {
        spot: Spot,
    },
    /// `count` discs on a peg, from `level` up. The bottom disc is at level 0.
    Discs {
        spot: Spot,
        level: u8,
        count: u8,
    },
}

impl Highlight {
    pub(super) fn hand(Move { from, to }: Move, gesture: Gesture) -> Self {
        Self::Hand { from, to: Some(to), gesture }
    }
}

/// A tower as block, largest disc and block again: 7 + 1 + 7.
#[apply(shown!)]
#[derive(Copy)]
pub struct BlockSum {
    /// The pupil's moves: before the largest disc first moved, its own, and the others' since.
    pub played: [u32; 3],
    /// The part under way, from 0; 3 once the tower is finished.
    pub part: u8,
}
