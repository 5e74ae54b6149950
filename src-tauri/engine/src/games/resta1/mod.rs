//! Resta 1.

mod atlas;
mod board;
mod choices;
mod class;
pub mod classics;
mod daily;
pub mod data;
mod editor;
pub(crate) mod endgames;
mod figure;
mod goal;
mod loss;
mod memory;
mod odds;
mod oracle;
mod phases;
mod position;
mod search;
mod starts;
pub mod sweeps;
mod symmetry;

use std::sync::Arc;

pub use self::atlas::FETCHED_ATLAS;
use self::board::Board;
use self::choices::FullBoard;
pub use self::figure::Figure;
use crate::puzzle::{Game, Picks, Position, Variation};

pub const GAME: Game = Game {
    name: "resta1",
    letter: 'R',
    phases: phases::FIGURES.len() as u8,
    bonus_ms_per_move: 4000,
    first_spot: crate::puzzle::Spot::Hole { column: 3, row: 3 },
    undo_stops_at_hand: false,
    has_dead_ends: true,
    phase: |phase| classic(phases::figure(phase)),
    unpack: |packed| Some(Arc::new(Figure::unpack(packed)?)),
    variation,
    daily: |date, light| classic(daily::figure(date, light)),
    daily_difficulty: daily::difficulty,
    blank_drawing: Some(editor::blank_drawing),
};

fn variation(picks: &Picks) -> Variation {
    let full = FullBoard::new(picks);
    let start = Arc::new(Figure::new(full.board, full.marbles()));
    Variation { choices: full.choices(), start, instead: full.instead() }
}

fn classic(marbles: u64) -> Position {
    Arc::new(Figure::new(Board::CLASSIC, marbles))
}
