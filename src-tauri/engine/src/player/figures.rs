//! What the editor keeps: the drawing in hand, and the named figures.

use crate::levels::Code;
use crate::protocol::Nickname;

pub const MAX_FIGURES: usize = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeptFigure {
    /// A figure's name follows the rules of a nickname.
    pub name: Nickname,
    pub code: Code,
}

/// A drawing in the editor.
#[derive(Debug, Clone)]
pub struct Sketch {
    pub code: Code,
    /// The kept figure that it is a change to.
    pub name: Option<Nickname>,
}
