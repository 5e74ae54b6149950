//! Everything that outlives the app, and its form in `save.json`.

mod play;
mod workshop;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

pub use self::play::{Mode, Play};
pub use self::workshop::{KeptFigure, MAX_FIGURES, Workshop};
use crate::calendar::Calendar;
use crate::game::{GameId, Picks};
use crate::origin::Origin;
use crate::ranking::Ledger;
use crate::run::Run;
use crate::settings::Settings;

/// Raised by any change that an older release could not read whole.
pub const FORMAT_VERSION: u64 = 1;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    version: u64,
    /// With a folded nickname, this makes a player.
    pub device: Uuid,
    pub settings: Settings,
    /// At most one for each game, and only from its second phase on.
    runs: Vec<Run>,
    /// At most one for each game and mode.
    attempts: Vec<Play>,
    pub ranking: Ledger,
    /// The puzzle that was solved last, for its review.
    #[serde(default)]
    pub solved: Option<Play>,
    #[serde(default)]
    pub picks: BTreeMap<GameId, Picks>,
    #[serde(default)]
    pub workshop: Workshop,
    #[serde(default)]
    pub calendar: Calendar,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("the save has format {0}, and this release reads up to {FORMAT_VERSION}")]
    Newer(u64),
    #[error("the save is damaged: {0}")]
    Damaged(String),
}

impl Save {
    pub fn new(device: Uuid) -> Self {
        Self {
            version: FORMAT_VERSION,
            device,
            settings: Settings::default(),
            runs: Vec::new(),
            attempts: Vec::new(),
            ranking: Ledger::default(),
            solved: None,
            picks: BTreeMap::new(),
            workshop: Workshop::default(),
            calendar: Calendar::default(),
        }
    }

    /// Reads a save, replaying every run and attempt in it.
    pub fn from_json(document: Value) -> Result<Self, LoadError> {
        match document.get("version").and_then(Value::as_u64) {
            Some(FORMAT_VERSION) => {}
            Some(version) if version > FORMAT_VERSION => return Err(LoadError::Newer(version)),
            _ => return Err(LoadError::Damaged("it names no format version".into())),
        }
        let save = Self::deserialize(document).map_err(|error| LoadError::Damaged(error.to_string()))?;
        save.check().map_err(|cause| LoadError::Damaged(cause.into()))?;
        Ok(save)
    }

    /// What no single part can check for itself.
    fn check(&self) -> Result<(), &'static str> {
        let strays_from_run = |play: &Play| {
            let phase = self.run(play.game).phase();
            play.origin != Origin::Run { phase }
                || play.attempt.start().pack() != (play.game.phase)(phase).pack()
        };
        if self.runs.iter().any(Run::is_complete) {
            Err("a run under way has every phase finished")
        } else if !self.ranking.pending.iter().all(|pending| pending.run.is_complete()) {
            Err("a finished run lacks a phase")
        } else if self.attempts.iter().any(|play| play.attempt.is_solved()) {
            Err("an attempt under way is already solved")
        } else if self.attempts.iter().filter(|play| play.mode() == Mode::Ranked).any(strays_from_run) {
            Err("an attempt is not at its run's phase")
        } else {
            Ok(())
        }
    }

    /// A game's run; in the first phase, an empty one.
    pub fn run(&self, game: GameId) -> Run {
        self.runs.iter().find(|run| run.game() == game).cloned().unwrap_or_else(|| Run::new(game))
    }

    /// Replaces a game's run, and drops the attempt that belonged to the old one.
    pub fn set_run(&mut self, run: Run) {
        self.take_attempt(run.game(), Mode::Ranked);
        self.runs.retain(|other| other.game() != run.game());
        if !run.scores().is_empty() {
            self.runs.push(run);
        }
    }

    pub fn attempt(&self, game: GameId, mode: Mode) -> Option<&Play> {
        self.attempts.iter().find(|play| play.game == game && play.mode() == mode)
    }

    pub fn take_attempt(&mut self, game: GameId, mode: Mode) -> Option<Play> {
        self.attempts.extract_if(.., |play| play.game == game && play.mode() == mode).last()
    }

    pub fn put_attempt(&mut self, play: Play) {
        self.take_attempt(play.game, play.mode());
        self.attempts.push(play);
    }
}
