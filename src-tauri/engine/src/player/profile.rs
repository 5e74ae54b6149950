//! Who a player is, and what they have earned and made.

use std::collections::{BTreeMap, BTreeSet};

use uuid::Uuid;

use super::calendar::Calendar;
use super::figures::KeptFigure;
use crate::games::GameId;
use crate::levels::course::Progress;
use crate::play::Run;
use crate::protocol::Nickname;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Profile {
    /// The first player needs no name to play, and goes by their last nickname until they take one.
    pub name: Option<Nickname>,
    pub picture: u8,
    /// Players are listed in the order in which they came, from 0.
    pub order: u32,
    /// The last one given at a run's end.
    pub nickname: Option<Nickname>,
    /// Finished runs that wait for a nickname.
    pub pending: Vec<Pending>,
    /// The runs that have one, so that an older copy of the player brings none back to be named again.
    pub named_runs: BTreeSet<Uuid>,
    /// The most points of those.
    pub best_runs: BTreeMap<GameId, u32>,
    pub figures: Vec<KeptFigure>,
    pub calendar: Calendar,
    pub progress: Progress,
}

/// The id is fixed before the nickname is, so a run that is named twice is still one run.
#[derive(Debug, Clone, PartialEq)]
pub struct Pending {
    pub id: Uuid,
    pub run: Run,
}

impl Profile {
    pub fn known_as(&self) -> Option<&Nickname> {
        self.name.as_ref().or(self.nickname.as_ref())
    }

    pub fn best_run(&self, game: GameId) -> Option<u32> {
        let unnamed = self.pending.iter().map(|pending| &pending.run).filter(|run| run.game() == game);
        unnamed.map(|run| run.score().points).chain(self.best_runs.get(&game).copied()).max()
    }

    pub fn keep_best_run(&mut self, game: GameId, points: u32) {
        let best = self.best_runs.entry(game).or_default();
        *best = points.max(*best);
    }

    /// Hands over the latest run that waits for a nickname.
    pub fn name_run(&mut self, nickname: Nickname) -> Option<Pending> {
        let finished = self.pending.pop()?;
        self.nickname = Some(nickname);
        self.named_runs.insert(finished.id);
        self.keep_best_run(finished.run.game(), finished.run.score().points);
        Some(finished)
    }
}
