//! Resta 1.
use crate::game::Game;
pub const GAME: Game =
    Game { name: "resta1", letter: 'R', phases: 7, bonus_ms_per_move: 4000, ..crate::hanoi::GAME };
