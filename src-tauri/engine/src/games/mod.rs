//! The games on offer.

pub mod hanoi;
pub mod resta1;

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use crate::puzzle::{Drawing, Game, Position, excerpt, written_as_text};

/// In the order of the home screen. A new puzzle is registered here.
const GAMES: &[&Game] = &[&hanoi::GAME, &resta1::GAME];

/// One of the registered games.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct GameId(usize);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no game called {0:?}")]
pub struct UnknownGame(String);

impl GameId {
    pub const HANOI: Self = Self(0);
    pub const RESTA1: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..GAMES.len()).map(Self)
    }

    /// The blank drawing, if the game has an editor.
    pub fn editor(self) -> Option<Drawing> {
        self.blank_drawing.map(|blank| blank())
    }

    /// One of this game's positions, opened in its editor.
    pub fn drawing_of(self, position: &Position) -> Option<Drawing> {
        self.editor()?.showing(position)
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
