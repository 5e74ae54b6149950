//! What the shared middle (attempt, run, hint, review) needs to know of a puzzle.

mod choice;
mod drawing;
mod knowledge;
mod notation;
mod rulebook;

use std::fmt::Debug;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::choice::*;
pub use self::drawing::*;
pub use self::knowledge::*;
pub use self::notation::*;
pub use self::rulebook::*;

/// A position of some puzzle. It never changes: a move gives a new one.
pub type Position = Arc<dyn Puzzle>;

/// A position, together with the rules that it is played by.
pub trait Puzzle: Debug + Send + Sync {
    /// Every spot of the board in reading order, with what lies on it.
    fn places(&self) -> Vec<Place>;

    /// Every legal move.
    fn moves(&self) -> Vec<Move>;

    /// The piece that a touch on `spot` takes in hand.
    fn lift(&self, spot: Spot) -> Result<Piece, Refusal>;

    fn play(&self, step: Move) -> Result<Position, Refusal>;

    fn standing(&self) -> Standing;

    /// Why this position has no solution, where that is quick to prove.
    fn loss(&self) -> Option<Loss> {
        None
    }

    /// The fewest moves in which this position could be solved, if it can be.
    fn par(&self) -> u32;

    /// The stars of a solved position reached in `moves`, from a start whose par is `par`.
    /// For an unsolved one, the most that the moves made so far allow.
    fn stars(&self, moves: u32, par: u32) -> u8;

    /// The most moves that earn three stars and two, from a start whose par is `par`. `None` where
    /// stars do not depend on the number of moves.
    fn star_limits(&self, _par: u32) -> Option<[u32; 2]> {
        None
    }

    /// Whether this unsolved position can be solved, and by which move.
    fn outlook(&self, budget: Budget<'_>) -> Outlook;

    /// Why the move of `outlook` is right. Asked only where there is such a move.
    fn explain(&self, budget: Budget<'_>) -> Option<Reason>;

    /// The rules and position, for `Game::unpack`. Saves and share codes hold these numbers, so
    /// their meaning never changes. A code has 40 bits, which only a lesson's own rules exceed.
    fn pack(&self) -> u64;

    /// This position with a new memory of what searches find, which every position played from it
    /// shares. `None` if it has a memory already, or has no use for one.
    fn remembering(&self) -> Option<Position> {
        None
    }

    /// What is in this position's memory.
    fn knowledge(&self) -> Knowledge {
        Knowledge::default()
    }

    /// Adds to this position's memory, if it has one.
    fn learn(&self, _knowledge: &Knowledge) {}
}

/// `position` with a memory: its own if it has one, and otherwise a new one.
pub(crate) fn with_memory(position: Position) -> Position {
    position.remembering().unwrap_or(position)
}

#[apply(shown!)]
pub struct Place {
    pub spot: Spot,
    /// Where the spot lies on the board's grid, from 0. Pegs are all in row 0.
    pub column: u8,
    pub row: u8,
    /// Bottom first.
    pub pieces: Vec<Piece>,
    /// Whether the puzzle is meant to end here.
    pub goal: bool,
}

#[apply(shown!)]
#[derive(Copy)]
pub struct Piece {
    /// Unique on its board and the same after every move, so that looks stay with their piece.
    pub id: u8,
    /// A disc's number, 1 being the smallest. Every marble is 1.
    pub size: u8,
}

/// Why a piece cannot be lifted or a move cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the board has no {0}")]
    NoSuchSpot(Spot),
    #[error("there is nothing on {0}")]
    Empty(Spot),
    #[error("the piece on {0} has no move")]
    NoMove(Spot),
    /// With a piece in hand, a touch on such a spot lifts the piece that is there instead.
    #[error("{0} is taken")]
    Occupied(Spot),
    /// The puzzle's own rule, in words.
    #[error("{0}")]
    Illegal(&'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Open,
    Solved,
    /// No move is left.
    Stuck,
    /// It looks finished, but in a place that does not count.
    Misplaced,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outlook {
    /// `next` starts a shortest solution, of `left` moves.
    Solvable {
        next: Move,
        left: u32,
        /// It is proved that no solution ends where the game's usually do: in Resta 1, in the
        /// centre. It is never set on a full board whose goal was another from the start.
        elsewhere: bool,
    },
    /// Proved to have no solution.
    Lost,
    /// The budget ran out. This proves nothing.
    Unknown,
}

/// The facts behind a hint, which the page turns into one sentence.
#[apply(shown!)]
#[derive(Deserialize)]
#[serde(tag = "code")]
pub enum Reason {
    /// The largest disc that is out of place is free to go to `to` now.
    DiscFree { disc: u8, to: Spot },
    /// `disc` has to reach `to`, so the smaller discs must first stand on the pegs `aside`.
    DiscBlocked { disc: u8, to: Spot, aside: Vec<Spot> },
    /// Of the jumps on offer, `winning` still leave one marble: at least so many, unless `exact`.
    Jumps { winning: u32, offered: u32, exact: bool },
}

impl Reason {
    pub fn is_exact(&self) -> bool {
        !matches!(self, Self::Jumps { exact: false, .. })
    }
}

/// A proof, that a child can see on the board, that one piece can no longer be left.
#[apply(shown!)]
pub struct Loss {
    pub cause: Cause,
    pub spots: Vec<Spot>,
}

/// What holds of a loss's spots, whatever is played.
#[apply(shown!)]
#[derive(Copy, PartialOrd, Ord)]
pub enum Cause {
    /// They hold all the marbles, and none can jump.
    NoJump,
    /// Their marbles never jump and are never jumped over.
    Alone,
    /// Their marbles never meet the others.
    Apart,
    /// The last marble could only stand on one of them, and none of those left can get there.
    OutOfReach,
}

/// How long a puzzle may search. The engine has no clock, so the caller says when to stop.
#[derive(Clone, Copy)]
pub enum Budget<'a> {
    /// No search: look-ups, and the little arithmetic that goes with them.
    Instant,
    /// Search until the function answers true. It is asked at least every few milliseconds.
    Until(&'a (dyn Fn() -> bool + Sync)),
}

impl Budget<'_> {
    pub const UNLIMITED: Budget<'static> = Budget::Until(&|| false);

    pub fn is_spent(self) -> bool {
        match self {
            Self::Instant => true,
            Self::Until(stop) => stop(),
        }
    }
}
