//! What a game declares about itself. The games import this, and `games` lists them.

use chrono::NaiveDate;

use super::choice::{Choice, Picks};
use super::drawing::Drawing;
use super::notation::Spot;
use crate::puzzle::Position;

pub struct Game {
    /// The game's name in saves, routes and page attributes.
    pub name: &'static str,
    /// The game's letter in share codes.
    pub letter: char,
    pub phases: u8,
    /// The speed bonus runs out after this long for each move of a phase's par.
    pub bonus_ms_per_move: u32,
    /// Where the cursor starts.
    pub first_spot: Spot,
    /// Whether undo with a piece in hand only puts it back, or also takes the last move back.
    pub undo_stops_at_hand: bool,
    /// Whether a move can leave a puzzle with no solution.
    pub has_dead_ends: bool,
    /// The start of a phase, from 1 to `phases`.
    pub phase: fn(u8) -> Position,
    /// The reverse of `Puzzle::pack`; `None` for a number that no position packs to.
    pub unpack: fn(u64) -> Option<Position>,
    /// The free-play start for the player's picks. Missing or unknown picks get the default.
    pub variation: fn(&Picks) -> Variation,
    /// The puzzle of a date, or with `true` its light one, which is never a usual one or a phase.
    /// They are the same on every device and in every release.
    pub daily: fn(NaiveDate, bool) -> Position,
    /// How hard that puzzle measures, from 1 to 7.
    pub daily_difficulty: fn(NaiveDate, bool) -> u8,
    /// Set for a game whose players can draw positions of their own.
    pub blank_drawing: Option<fn() -> Drawing>,
}

pub struct Variation {
    pub choices: Vec<Choice>,
    pub start: Position,
    /// Set when `start` has no solution: picks of one key that would have one.
    pub instead: Option<Choice>,
}
