//! The one name of a puzzle, whatever it is played for.

use std::fmt;
use std::str::FromStr;

use chrono::NaiveDate;

use super::code::Code;
use crate::games::GameId;
use crate::puzzle::{excerpt, written_as_text};

const MAX_ID_BYTES: usize = 40;

/// Such as `hanoi-phase-3`, `resta1-daily-2027-03-10` or, for any other start, its share code in
/// lower case. Saves and servers hold these, so one never changes its meaning.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct PuzzleId(String);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a level's id (up to {MAX_ID_BYTES} letters, digits and dashes, like hanoi-phase-3)")]
pub struct PuzzleIdError(String);

impl PuzzleId {
    pub(crate) fn new(game: GameId, name: impl fmt::Display) -> Self {
        Self(format!("{game}-{name}"))
    }

    pub fn phase(game: GameId, phase: u8) -> Self {
        Self::new(game, format_args!("phase-{phase}"))
    }

    pub fn daily(game: GameId, date: NaiveDate, light: bool) -> Self {
        let ending = if light { "-light" } else { "" };
        // A wrong clock can give a year of five digits, which is written with a sign that no id has.
        Self::new(game, format!("daily-{date}{ending}").replace('+', ""))
    }

    /// By the start alone, so a tower is the same one in a run, in practice and from a code.
    pub fn of(start: &Code) -> Self {
        let Code { game, position } = start;
        match (1..=game.phases).find(|&phase| (game.phase)(phase).pack() == position.pack()) {
            Some(phase) => Self::phase(*game, phase),
            None => Self(start.to_string().to_ascii_lowercase()),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Phases and lessons are reported to a class; dailies, classics and free play are the pupil's own business.
    pub(crate) fn is_schoolwork(&self) -> bool {
        self.is_none_of(["daily-", "classic-"])
    }

    pub(crate) fn as_phase(&self) -> Option<(GameId, u8)> {
        let game = self.parts()?.0;
        (1..=game.phases).find(|&phase| Self::phase(game, phase) == *self).map(|phase| (game, phase))
    }

    pub(crate) fn is_lesson(&self) -> bool {
        self.is_none_of(["daily-", "phase-"])
    }

    /// Whether it is a game's level, of neither kind.
    fn is_none_of(&self, kinds: [&str; 2]) -> bool {
        self.parts().is_some_and(|(_, name)| !kinds.iter().any(|kind| name.starts_with(kind)))
    }

    /// The game, and the name that follows it.
    pub(crate) fn parts(&self) -> Option<(GameId, &str)> {
        let (game, name) = self.0.split_once('-')?;
        Some((game.parse().ok()?, name))
    }
}

impl FromStr for PuzzleId {
    type Err = PuzzleIdError;

    /// Checks the form alone: the id may be of a level that only a later release has.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let id = text.trim();
        let fits = (1..=MAX_ID_BYTES).contains(&id.len())
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        fits.then(|| Self(id.to_ascii_lowercase())).ok_or_else(|| PuzzleIdError(excerpt(text)))
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

written_as_text!(PuzzleId);
