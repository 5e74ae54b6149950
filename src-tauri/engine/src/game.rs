//! The games on offer, and what each one declares about itself.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use chrono::NaiveDate;
use serde::Serialize;

use crate::notation::{Spot, excerpt, written_as_text};
use crate::puzzle::Position;

/// In the order of the home screen. A new puzzle is registered here.
const GAMES: &[&Game] = &[&crate::hanoi::GAME, &crate::resta1::GAME];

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
    /// The start of a phase, from 1 to `phases`.
    pub phase: fn(u8) -> Position,
    /// The reverse of `Puzzle::pack`; `None` for a number that no position packs to.
    pub unpack: fn(u64) -> Option<Position>,
    /// The free-play start for the player's picks. Missing or unknown picks get the default.
    pub variation: fn(&Picks) -> Variation,
    /// The puzzle of a date. It is the same on every device and in every release.
    pub daily: fn(NaiveDate) -> Position,
}

/// The value picked for each `Choice::key`.
pub type Picks = BTreeMap<String, String>;

pub struct Variation {
    pub choices: Vec<Choice>,
    pub start: Position,
    /// Set when `start` has no solution: picks of one key that would have one.
    pub instead: Option<Choice>,
}

/// One setting of free play, such as the number of pegs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub key: &'static str,
    pub values: Vec<String>,
    pub picked: String,
}

impl Choice {
    /// The choice among `values`, at the player's pick if that is one of them.
    pub fn new<T: ToString>(
        key: &'static str,
        values: impl IntoIterator<Item = T>,
        default: &str,
        picks: &Picks,
    ) -> Self {
        let values: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
        let pick = picks.get(key).filter(|pick| values.contains(pick));
        let picked = pick.map_or(default, String::as_str).to_owned();
        Self { key, values, picked }
    }
}

/// One of the registered games.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct GameId(usize);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no game called {0:?}")]
pub struct UnknownGame(String);

impl GameId {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..GAMES.len()).map(Self)
    }
}

impl Deref for GameId {
    type Target = Game;

    fn deref(&self) -> &'static Game {
        GAMES[self.0]
    }
}

impl FromStr for GameId {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::all()
            .find(|game| game.name.eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownGame(excerpt(text)))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

written_as_text!(GameId);
