//! A device's side of the ranking: finished runs from the nickname to the server's answer.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Entry, Nickname, Player, Receipt, Rejection, Submission, TOP, Top};
use crate::game::GameId;
use crate::notation::excerpt;
use crate::run::Run;

/// So much of a server's refusal is kept.
const MAX_MESSAGE_CHARS: usize = 300;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    /// Finished runs that wait for a nickname.
    pub pending: Vec<Pending>,
    /// The last answers given at a run's end.
    pub nickname: Option<Nickname>,
    pub opted_out: bool,
    /// Each game's TOP 5 on this device, best first.
    top: BTreeMap<GameId, Vec<Record>>,
    /// Shared, so that a snapshot of the save copies no moves.
    pub outbox: Vec<Arc<Submission>>,
    pub refused: Vec<Refused>,
    /// The site's TOP 5 as last seen.
    pub site: BTreeMap<GameId, Seen>,
    pub last: Option<LastRun>,
}

/// The id is fixed before the nickname is, so a run that is named twice is still one run.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pending {
    pub id: Uuid,
    pub run: Run,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    id: Uuid,
    name: Nickname,
    points: u32,
    stars: u32,
    ms: u64,
    at: DateTime<Utc>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refused {
    pub run: Arc<Submission>,
    pub points: u32,
    pub reason: Rejection,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seen {
    pub entries: Vec<Entry>,
    pub at: DateTime<Utc>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastRun {
    pub id: Uuid,
    pub game: GameId,
    pub points: u32,
    pub device_rank: Option<u8>,
    pub site_rank: Option<u8>,
}

impl Ledger {
    /// Moves the latest pending run into the device's TOP 5 and, with `share`, into the outbox.
    pub fn name_run(&mut self, device: Uuid, name: Nickname, share: bool, at: DateTime<Utc>) {
        let Some(Pending { id, run }) = self.pending.pop() else { return };
        let (game, score) = (run.game(), run.score());
        let record =
            Record { id, name: name.clone(), points: score.points, stars: score.stars, ms: score.ms, at };
        let device_rank = self.place(game, record);
        self.last = Some(LastRun { id, game, points: score.points, device_rank, site_rank: None });
        if share {
            let player = Player { id: device, name: name.to_string() };
            self.outbox.push(Arc::new(Submission {
                id,
                game: game.to_string(),
                player,
                phases: run.records().to_vec(),
            }));
        }
        self.nickname = Some(name);
        self.opted_out = !share;
    }

    /// Returns the run's rank, if it got in.
    fn place(&mut self, game: GameId, record: Record) -> Option<u8> {
        let id = record.id;
        let top = self.top.entry(game).or_default();
        top.push(record);
        // The sort is stable, so the earlier of two equal runs stays ahead whatever the date says.
        top.sort_by_key(|record| (Reverse(record.points), record.ms));
        let mut players = std::collections::BTreeSet::new();
        top.retain(|record| players.insert(record.name.folded()));
        top.truncate(TOP);
        top.iter().zip(1..).find_map(|(record, rank)| (record.id == id).then_some(rank))
    }

    pub fn device_top(&self, game: GameId) -> Vec<Entry> {
        let entry = |(record, rank): (&Record, u8)| {
            let Record { points, stars, ms, at, .. } = *record;
            Entry { rank, name: record.name.to_string(), points, stars, ms, at }
        };
        self.top.get(&game).into_iter().flatten().take(TOP).zip(1..).map(entry).collect()
    }

    pub fn delivered(&mut self, id: Uuid, receipt: Receipt) {
        self.outbox.retain(|run| run.id != id);
        if let Some(last) = self.last.as_mut().filter(|last| last.id == id) {
            last.site_rank = receipt.rank;
        }
    }

    /// Sets a run aside, so that it holds up no other.
    pub fn refuse(&mut self, id: Uuid, reason: &Rejection) {
        let Some(index) = self.outbox.iter().position(|run| run.id == id) else { return };
        let run = self.outbox.remove(index);
        let points = run.judge().map_or(0, |(_, run)| run.score().points);
        let message = reason.message.chars().take(MAX_MESSAGE_CHARS).collect();
        self.refused.push(Refused {
            run,
            points,
            reason: Rejection { error: excerpt(&reason.error), message },
        });
    }

    pub fn saw(&mut self, game: GameId, top: Top, at: DateTime<Utc>) {
        self.site.insert(game, Seen { entries: top.entries, at });
    }

    /// Forgets what the old server said, its refusals too: the new one may take those runs.
    pub fn change_server(&mut self) {
        self.outbox.extend(self.refused.drain(..).map(|refused| refused.run));
        self.site.clear();
        if let Some(last) = &mut self.last {
            last.site_rank = None;
        }
    }
}
