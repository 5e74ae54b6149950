//! Resta 1.

mod atlas;
mod board;
mod choices;
mod class;
mod daily;
pub mod data;
mod figure;
mod memory;
mod oracle;
mod phases;
mod search;
mod starts;
mod symmetry;

use std::sync::Arc;

use self::board::Board;
pub use self::figure::Figure;
use crate::game::Game;
use crate::puzzle::Position;

pub const GAME: Game = Game {
    name: "resta1",
    letter: 'R',
    phases: phases::FIGURES.len() as u8,
    bonus_ms_per_move: 4000,
    first_spot: crate::notation::Spot::Hole { column: 3, row: 3 },
    undo_stops_at_hand: false,
    phase: |phase| classic(phases::figure(phase)),
    unpack: |packed| Some(Arc::new(Figure::unpack(packed)?)),
    variation: choices::variation,
    daily: |date| classic(daily::figure(date)),
};

fn classic(marbles: u64) -> Position {
    Arc::new(Figure::new(Board::CLASSIC, marbles))
}
