//! Torre de Hanói.

mod daily;
mod position;
mod solver;
mod table;
mod tower;

use std::sync::Arc;

pub use self::tower::{DISCS, Destination, PEGS, Tower};
use crate::puzzle::{Game, Parameter, Picks, Spot, Variation};

pub const GAME: Game = Game {
    name: "hanoi",
    letter: 'H',
    phases: 6,
    bonus_ms_per_move: 2500,
    first_spot: Spot::Peg(0),
    undo_stops_at_hand: true,
    has_dead_ends: false,
    phase: |phase| Arc::new(Tower::stacked(phase.saturating_add(2), 3, Destination::Last)),
    unpack: |bits| Some(Arc::new(Tower::unpack(bits)?)),
    variation,
    daily: |date, light| Arc::new(daily::tower(date, light)),
    daily_difficulty: daily::difficulty,
    blank_drawing: None,
};

fn variation(picks: &Picks) -> Variation {
    let (discs, of_discs) = Parameter::new("discs", DISCS).pick(picks, 5);
    let (pegs, of_pegs) = Parameter::new("pegs", PEGS).pick(picks, 4);
    let goals = [Destination::Last, Destination::AnyButFirst];
    let (goal, of_goal) = Parameter::new("goal", goals).pick(picks, Destination::Last);
    let start = Arc::new(Tower::stacked(discs, pegs, goal));
    Variation { choices: vec![of_discs, of_pegs, of_goal], start, instead: None }
}
