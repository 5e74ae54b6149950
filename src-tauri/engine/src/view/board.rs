//! A board, and what last happened on it.

use crate::games::GameId;
use crate::puzzle::{Move, Piece, Place, Puzzle, Reason, Spot};

#[apply(shown!)]
pub struct BoardView {
    pub game: GameId,
    /// The piece in hand is left out of its place.
    pub places: Vec<Place>,
    pub hand: Option<Hand>,
    /// The spots that wear a green ring.
    pub targets: Vec<Spot>,
    /// Where the keys act; `null` on a board that is only looked at.
    pub cursor: Option<Spot>,
    pub hint: Option<Move>,
}

impl BoardView {
    /// A position with nothing in hand and nothing lit.
    pub fn of(game: GameId, position: &dyn Puzzle) -> Self {
        Self { game, places: position.places(), hand: None, targets: Vec::new(), cursor: None, hint: None }
    }

    /// How many pieces lie on the board.
    pub fn pieces(&self) -> u32 {
        crate::count(self.places.iter().map(|place| place.pieces.len()).sum())
    }
}

/// What any board that is being played shows, in a lesson or outside one.
#[apply(shown!)]
pub struct TableView {
    pub moves: u32,
    /// On the board and in hand.
    pub pieces: u32,
    /// No move is left. It holds whichever notice is on show.
    pub stuck: bool,
    /// Why the lit hint is right.
    pub reason: Option<Reason>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub hinted: bool,
    /// The most stars that can be had with a hint, for the button's label.
    pub stars_with_hint: u8,
}

#[apply(shown!)]
#[derive(Copy)]
pub struct Hand {
    pub from: Spot,
    pub piece: Piece,
}

/// The latest happening, for sound, motion and announcements. It stays in later views, so the
/// page acts on it only when `id` changes.
#[apply(shown!)]
#[derive(Copy)]
pub struct Cue {
    pub id: u32,
    pub event: Happening,
}

#[apply(shown!)]
#[derive(Copy)]
#[serde(tag = "kind")]
pub enum Happening {
    Lifted {
        spot: Spot,
        piece: Piece,
    },
    PutBack {
        spot: Spot,
        piece: Piece,
    },
    Moved {
        step: Move,
        piece: Piece,
    },
    /// `step` is the move as it had been played.
    Undone {
        step: Move,
        piece: Piece,
    },
    /// The input was turned down, and the screen's notice says why.
    Refused {
        spot: Option<Spot>,
    },
    Hinted,
    /// A board was set up: a new phase, a restart or a return to a saved position.
    SetUp,
    /// The move that solved the puzzle. The screen is now its result.
    Solved {
        step: Move,
        piece: Piece,
    },
    /// A hole of the editor was filled or emptied.
    Drawn {
        spot: Spot,
        filled: bool,
    },
}
