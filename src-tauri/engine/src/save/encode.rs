//! From what is in memory to the records of the present format.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::Value;

use super::formats::{format2, format3, shapes};
use super::ledger::{Ledger, StrayReport};
use super::store::{Part, Store};
use crate::levels::{Origin, Record};
use crate::player::{ClassState, Desk, LastRun, Membership, Play, Player, Profile, Sketch, Standings};
use crate::protocol::{Report, Task, Work};

/// Only a map whose keys are not text could fail, and the records have none.
fn json(record: impl Serialize) -> Value {
    serde_json::to_value(record).unwrap_or_default()
}

pub fn part(store: &Store, part: Part<'_>) -> Value {
    match part {
        Part::Device => json(format3::Device {
            id: store.device.id.0,
            settings: store.device.settings.clone(),
            easy_to_see: store.device.easy_to_see,
            playing: store.playing.id.0,
        }),
        Part::Ranking => json(ranking(&store.ranking)),
        Part::Profile(player) => json(profile(&player.profile)),
        Part::Desk(player) => json(desk(&player.desk)),
        Part::Standings(player) => json(standings(&player.standings)),
    }
}

/// The keys that lead to a part, in a file's contents.
pub fn path(part: Part<'_>) -> Vec<String> {
    let of = |player: &Player, name: &str| vec!["players".into(), player.id.to_string(), name.into()];
    match part {
        Part::Device => vec!["device".into()],
        Part::Ranking => vec!["ranking".into()],
        Part::Profile(player) => of(player, "profile"),
        Part::Desk(player) => of(player, "desk"),
        Part::Standings(player) => of(player, "standings"),
    }
}

pub fn device_and_ranking(store: &Store) -> Value {
    Value::from_iter([("device", part(store, Part::Device)), ("ranking", part(store, Part::Ranking))])
}

pub fn volume<'a>(players: impl Iterator<Item = &'a Player>) -> Value {
    json(format3::Volume { players: players.map(|each| (each.id.0, player(each))).collect() })
}

pub fn player(player: &Player) -> format3::Player {
    format3::Player {
        profile: profile(&player.profile),
        desk: desk(&player.desk),
        standings: standings(&player.standings),
    }
}

fn each_value<K: Ord + Clone, V, R>(map: &BTreeMap<K, V>, encode: impl Fn(&V) -> R) -> BTreeMap<K, R> {
    map.iter().map(|(key, value)| (key.clone(), encode(value))).collect()
}

fn ranking(ledger: &Ledger) -> format3::Ranking {
    let stray = |StrayReport { server, pupil, report: waiting }: &StrayReport| {
        (waiting.id, format3::StrayReport { server: server.clone(), pupil: pupil.0, report: report(waiting) })
    };
    format3::Ranking {
        top: ledger.top.clone(),
        outbox: ledger.outbox.iter().map(|run| (run.id, run.clone())).collect(),
        refused: ledger.refused.iter().map(|refused| (refused.run.id, refused.clone())).collect(),
        site: ledger.site.clone(),
        week: ledger.week.clone(),
        server_has_game: ledger.server_has_game,
        kept_back: ledger.kept_back.iter().map(|kept| (kept.run.id, kept.clone())).collect(),
        stray_reports: ledger.stray_reports.iter().map(stray).collect(),
    }
}

fn profile(profile: &Profile) -> format3::Profile {
    let pending = profile.pending.iter().map(|pending| shapes::Pending {
        id: pending.id,
        run: shapes::Run { game: pending.run.game(), phases: pending.run.records().to_vec() },
    });
    let figures = profile.figures.iter().cloned();
    let calendar = |light| {
        let days = profile.calendar.0.iter().map(|(&date, solved)| {
            (date, solved.iter().filter(|each| each.1 == light).map(|each| each.0).collect::<BTreeSet<_>>())
        });
        days.filter(|(_, games)| !games.is_empty()).collect()
    };
    format3::Profile {
        name: profile.name.clone(),
        picture: profile.picture,
        order: profile.order,
        nickname: profile.nickname.clone(),
        pending: pending.collect(),
        named_runs: profile.named_runs.iter().map(|&id| (id, true)).collect(),
        best_runs: profile.best_runs.clone(),
        figures: figures.map(|kept| shapes::Figure { name: kept.name, code: kept.code }).collect(),
        calendar: calendar(false),
        light_calendar: calendar(true),
        records: each_value(&profile.progress.records, |&Record { stars, moves, ms, sweeps, hinted }| {
            format3::Record { stars, moves, ms, sweeps, hint: hinted }
        }),
        endgames: profile.progress.endgames.clone(),
        predictions: profile.progress.predictions.clone(),
    }
}

fn standings(standings: &Standings) -> format3::Standings {
    let last_run = |LastRun { id, game, name, points, ms, site_rank, was_sent }| format3::LastRun {
        run: id,
        game,
        name,
        points,
        ms,
        site_rank,
        sent: was_sent,
    };
    format3::Standings {
        memberships: standings
            .memberships
            .iter()
            .map(|each| (each.pupil.0, membership(each.clone())))
            .collect(),
        last_run: standings.last_run.clone().map(last_run),
    }
}

fn membership(own: Membership) -> format3::Membership {
    format3::Membership {
        server: own.server,
        moving_to: own.moving_to,
        code: own.code,
        earlier_codes: own.earlier_codes,
        pupil: own.pupil.0,
        name: own.name,
        class: own.class,
        key: own.key,
        state: match own.state {
            ClassState::Joining => format3::State::Joining,
            ClassState::Member => format3::State::Member,
            ClassState::Left => format3::State::Left,
            ClassState::Removed => format3::State::Removed,
        },
        outbox: own.outbox.iter().map(|waiting| (waiting.id, report(waiting))).collect(),
        refused: own.refused,
        owns_all_work: own.owns_all_work,
        task: own.task.map(|Task { levels, due, hides_rule }| format3::Task { levels, due, hides_rule }),
    }
}

fn report(report: &Report) -> format3::Report {
    let work = match report.work.clone() {
        Work::Level { level, moves, ms, hint } => format3::Work::Level { level, moves, ms, hint },
        Work::Record { level, stars, moves, sweeps, ms, hint } => format3::Work::Record {
            level,
            best: format3::Record { stars, moves, ms: Some(ms), sweeps, hint },
        },
        Work::Prediction { question, guess } => format3::Work::Prediction { question, guess },
    };
    format3::Report { id: report.id, work }
}

fn desk(desk: &Desk) -> format3::Desk {
    let drawing =
        |Sketch { code, name }: &Sketch| format2::Drawing { code: code.clone(), name: name.clone() };
    format3::Desk {
        lessons: each_value(&desk.lessons, |own| format2::LessonAttempt {
            moves: own.moves.clone(),
            hint: own.hinted,
        }),
        runs: each_value(&desk.runs, |run| run.records().to_vec()),
        attempts: each_value(&desk.attempts, play),
        solved: desk.solved.as_ref().map(play),
        picks: desk.picks.clone(),
        next_attempt: desk.next_id,
        drawing: desk.drawing.as_ref().map(drawing),
        earlier_drawings: each_value(&desk.earlier_drawings, drawing),
        fewest_left: desk.fewest_left.clone(),
        ends: desk.ends.0.clone(),
        light_dailies: desk.light_dailies,
        warning: desk.warning,
        last_lesson: desk.last_lesson.clone(),
    }
}

fn play(play: &Play) -> format2::Play {
    let origin = match play.origin.clone() {
        Origin::Run { phase } => shapes::Origin::Run { phase },
        Origin::Practice { phase } => shapes::Origin::Practice { phase },
        Origin::Variation => shapes::Origin::Variation,
        Origin::Drawn { name } => shapes::Origin::Drawn { name },
        Origin::Code => shapes::Origin::Code,
        Origin::Retry => shapes::Origin::Retry,
        Origin::Daily { date, .. } => shapes::Origin::Daily { date },
    };
    format2::Play {
        origin,
        start: play.code(),
        attempt: play.attempt.record(),
        late: matches!(play.origin, Origin::Daily { late: true, .. }),
        forgotten_lines: play.attempt.forgotten_lines,
    }
}
