//! A position in a game's editor.

use std::fmt::Debug;
use std::sync::Arc;

use super::choice::Choice;
use super::notation::Spot;
use crate::puzzle::Position;

/// A position being drawn. It never changes: each edit gives a new one.
pub type Drawing = Arc<dyn Editable>;

/// What a game implements to offer an editor.
pub trait Editable: Debug + Send + Sync {
    /// With the spot filled if it was empty, and the other way round; `None` off the board.
    fn toggled(&self, spot: Spot) -> Option<Drawing>;

    /// The same board, empty.
    fn cleared(&self) -> Drawing;

    /// What can be chosen about the board and its rules.
    fn choices(&self) -> Vec<Choice>;

    /// With one of `choices` changed. An unknown key or value changes nothing. Pieces that do
    /// not fit the new board come back when the choice is changed back.
    fn picked(&self, key: &str, value: &str) -> Drawing;

    /// With `position` in place of what is drawn.
    fn showing(&self, position: &Position) -> Option<Drawing>;

    /// What is drawn, ready to be judged or played. A drawing and its edits share one memory, so
    /// what the editor learns of a position is known when it is played.
    fn position(&self) -> Position;
}
