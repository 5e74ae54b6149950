//! Resta 1.

mod board;
mod choices;
mod class;
mod figure;
mod oracle;
mod phases;

use std::sync::Arc;

use chrono::Datelike;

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
    phase,
    unpack: |packed| Some(Arc::new(Figure::unpack(packed)?)),
    variation: choices::variation,
    daily: |date| phase(date.weekday().number_from_monday() as u8),
};

fn phase(number: u8) -> Position {
    let index = usize::from(number).clamp(1, phases::FIGURES.len()) - 1;
    Arc::new(Figure::new(Board::CLASSIC, phases::FIGURES[index]))
}
