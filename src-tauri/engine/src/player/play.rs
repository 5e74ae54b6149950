//! An attempt, together with the puzzle that it is at.

use crate::games::GameId;
use crate::levels::{Code, Origin, PuzzleId};
use crate::play::{Attempt, is_plainly_impossible};
use crate::puzzle::Position;

/// Attempts of one mode never disturb those of another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Ranked,
    Daily,
    Free,
}

#[derive(Debug, Clone)]
pub struct Play {
    pub game: GameId,
    pub origin: Origin,
    pub attempt: Attempt,
}

impl Play {
    pub fn new(game: GameId, origin: Origin, start: Position) -> Self {
        Self { game, origin, attempt: Attempt::new(start) }
    }

    pub fn mode(&self) -> Mode {
        match self.origin {
            Origin::Run { .. } => Mode::Ranked,
            Origin::Daily { .. } => Mode::Daily,
            _ => Mode::Free,
        }
    }

    /// A retry began halfway, and so is no go at any puzzle.
    pub fn puzzle(&self) -> Option<PuzzleId> {
        match self.origin {
            Origin::Retry => None,
            Origin::Daily { date, light, .. } => Some(PuzzleId::daily(self.game, date, light)),
            _ => Some(PuzzleId::of(&self.code())),
        }
    }

    /// Whether dropping it would lose a move, or the price of a hint at a puzzle that a link leads back to.
    pub fn holds_work(&self) -> bool {
        let attempt = &self.attempt;
        !attempt.moves().is_empty()
            || !attempt.undone().is_empty()
            || attempt.hinted && matches!(self.origin, Origin::Daily { .. } | Origin::Code)
    }

    pub fn is_impossible(&self) -> bool {
        self.origin.is_homemade() && is_plainly_impossible(self.attempt.start())
    }

    pub fn code(&self) -> Code {
        Code { game: self.game, position: self.attempt.start().clone() }
    }
}
