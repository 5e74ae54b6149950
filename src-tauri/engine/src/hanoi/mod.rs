//! Torre de Hanói.

mod daily;
mod solver;
mod tower;

use std::sync::Arc;

pub use self::tower::{DISCS, Goal, PEGS, Tower};
use crate::game::{Choice, Game, Picks, Variation};
use crate::notation::Spot;

pub const GAME: Game = Game {
    name: "hanoi",
    letter: 'H',
    phases: 6,
    bonus_ms_per_move: 2500,
    first_spot: Spot::Peg(0),
    undo_stops_at_hand: true,
    phase: |phase| Arc::new(Tower::stacked(phase.saturating_add(2), 3, Goal::Last)),
    unpack: |bits| Some(Arc::new(Tower::unpack(bits)?)),
    variation,
    daily: |date| Arc::new(daily::tower(date)),
};

fn variation(picks: &Picks) -> Variation {
    let discs = Choice::new("discs", DISCS, "5", picks);
    let pegs = Choice::new("pegs", PEGS, "4", picks);
    let goal = Choice::new("goal", ["last", "any"], "last", picks);
    let number = |choice: &Choice| choice.picked.parse().unwrap_or_default();
    let ending = if goal.picked == "any" { Goal::AnyButFirst } else { Goal::Last };
    let start = Arc::new(Tower::stacked(number(&discs), number(&pegs), ending));
    Variation { choices: vec![discs, pegs, goal], start, instead: None }
}
