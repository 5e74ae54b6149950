//! Format 1: one document, for a device with one player.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use chrono::{DateTime, NaiveDate, Utc};
use serde::Deserialize;
use uuid::Uuid;

use super::format2;
use super::settings::Preferences;
use super::shapes::{DailyScore, Figure, Origin, Pending, Refused, Run, SeenTop};
use crate::games::GameId;
use crate::levels::Code;
use crate::play::AttemptRecord;
use crate::protocol::{Nickname, PlayerId, Submission};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    #[serde(rename = "version")]
    _version: u64,
    device: Uuid,
    settings: Preferences,
    runs: Vec<Run>,
    attempts: Vec<Play>,
    ranking: Ranking,
    solved: Option<Play>,
    #[serde(default)]
    picks: BTreeMap<GameId, BTreeMap<String, String>>,
    #[serde(default)]
    workshop: Workshop,
    #[serde(default)]
    calendar: BTreeMap<NaiveDate, BTreeMap<GameId, DailyScore>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Play {
    origin: Origin,
    start: Code,
    attempt: AttemptRecord,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Workshop {
    drawing: Option<Code>,
    figures: Vec<Figure>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ranking {
    pending: Vec<Pending>,
    nickname: Option<Nickname>,
    opted_out: bool,
    top: BTreeMap<GameId, Vec<Row>>,
    outbox: Vec<Arc<Submission>>,
    refused: Vec<Refused>,
    site: BTreeMap<GameId, SeenTop>,
    last: Option<LastRun>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    id: Uuid,
    name: Nickname,
    points: u32,
    stars: u32,
    ms: u64,
    at: DateTime<Utc>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LastRun {
    id: Uuid,
    game: GameId,
    points: u32,
    device_rank: Option<u8>,
    site_rank: Option<u8>,
}

impl Ranking {
    /// Format 1 told apart names that read the same. Rows are in order, so each name's best stays.
    fn merge_namesakes(&mut self) {
        for rows in self.top.values_mut() {
            let mut names = BTreeSet::new();
            rows.retain(|row| names.insert(row.name.identity()));
        }
    }
}

impl Document {
    /// The one player takes the device's id, and so keeps their rows on the server.
    pub fn into_format2(self) -> format2::Contents {
        let Self { device: id, mut ranking, workshop, .. } = self;
        ranking.merge_namesakes();
        let play = |Play { origin, start, attempt }| format2::Play {
            origin,
            start,
            attempt,
            late: false,
            forgotten_lines: 0,
        };
        let row = |Row { id: run, name, points, stars, ms, at }| format2::Row {
            run,
            player: PlayerId(id),
            name,
            points,
            stars,
            ms,
            at,
        };
        let name = ranking.nickname.as_ref().map(ToString::to_string).unwrap_or_default();
        let unsent = ranking.outbox.iter().chain(ranking.refused.iter().map(|refused| &refused.run));
        let unsent: Vec<_> = unsent.map(|run| run.id).collect();
        let last = ranking.last.map(|LastRun { id: run, game, points, device_rank, site_rank }| {
            let sent = !ranking.opted_out && !unsent.contains(&run);
            (id, format2::LastRun { run, game, name, points, ms: None, device_rank, site_rank, sent })
        });
        let player = format2::Player {
            nickname: ranking.nickname,
            pending: ranking.pending,
            figures: workshop.figures,
            calendar: self.calendar,
            ..format2::Player::default()
        };
        let desk = format2::Desk {
            runs: self.runs.into_iter().rev().map(|run| (run.game, run.phases)).collect(),
            attempts: (0..).zip(self.attempts.into_iter().map(play)).collect(),
            solved: self.solved.map(play),
            picks: self.picks,
            drawing: workshop.drawing.map(|code| format2::Drawing { code, name: None }),
            ..format2::Desk::default()
        };
        let rows = |(game, rows): (GameId, Vec<Row>)| (game, rows.into_iter().map(row).collect());
        format2::Contents {
            classes: Default::default(),
            device: format2::Device { id, settings: self.settings, playing: id },
            ranking: format2::Ranking {
                top: ranking.top.into_iter().map(rows).collect(),
                outbox: ranking.outbox.into_iter().map(|run| (run.id, run)).collect(),
                refused: ranking.refused.into_iter().map(|refused| (refused.run.id, refused)).collect(),
                site: ranking.site,
                last: last.into_iter().collect(),
                ..format2::Ranking::default()
            },
            players: [(id, player)].into(),
            desks: [(id, desk)].into(),
        }
    }
}
