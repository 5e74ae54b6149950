//! From the records of the present format to what is in memory. Every run and attempt is replayed.

use std::collections::BTreeMap;
use std::sync::Arc;

use uuid::Uuid;

use super::error::{LoadError, damaged};
use super::formats::{format2, format3, shapes};
use super::ledger::{Ledger, StrayReport};
use super::roster::PICTURES;
use super::store::{Device, Store};
use crate::levels::course::Progress;
use crate::levels::{Origin, PuzzleId, Record};
use crate::play::score::MAX_STARS;
use crate::play::{Attempt, Run};
use crate::player::{
    Calendar, ClassState, Desk, Ends, KeptFigure, LastRun, LessonAttempt, Membership, Pending, Play, Player,
    Profile, Sketch, Standings,
};
use crate::protocol::{DeviceId, PlayerId, PupilId, Report, Task, Work};

pub type PlayersById = BTreeMap<PlayerId, Player>;

/// `others` are the players that `contents` leaves out. If whoever was playing is lost, another takes over.
pub fn store(contents: format3::Contents, mut others: PlayersById) -> Result<Store, LoadError> {
    let format3::Contents { device, ranking, players: records } = contents;
    others.extend(players(records)?);
    let playing = others.remove(&PlayerId(device.playing)).or_else(|| Some(others.pop_first()?.1));
    Ok(Store {
        playing: playing.unwrap_or_else(|| Player::new(PlayerId(device.playing))),
        device: Device {
            id: DeviceId(device.id),
            settings: device.settings,
            easy_to_see: device.easy_to_see,
        }
        .into(),
        ranking: ledger(ranking).into(),
        others,
    })
}

pub fn players(records: BTreeMap<Uuid, format3::Player>) -> Result<PlayersById, LoadError> {
    records.into_iter().map(|(id, record)| Ok((PlayerId(id), player(id, record)?))).collect()
}

pub fn player(id: Uuid, record: format3::Player) -> Result<Player, LoadError> {
    let (mut profile, desk) = (profile(record.profile)?, desk(record.desk)?);
    // Format 1 had no records of phases. Those that it still holds are the first ones.
    for run in desk.runs.values().chain(profile.pending.iter().map(|pending| &pending.run)) {
        if profile.progress.best(&PuzzleId::phase(run.game(), run.scores().len() as u8)).is_none() {
            for (phase, attempt) in (1..).zip(run.attempts()) {
                profile.progress.record(&PuzzleId::phase(run.game(), phase), Record::of(&attempt));
            }
        }
    }
    let standings = standings(record.standings).into();
    Ok(Player { id: PlayerId(id), profile: profile.into(), desk: desk.into(), standings })
}

fn each_value<K: Ord, R, V>(map: BTreeMap<K, R>, decode: impl Fn(R) -> V) -> BTreeMap<K, V> {
    map.into_iter().map(|(key, record)| (key, decode(record))).collect()
}

fn ledger(record: format3::Ranking) -> Ledger {
    let stray = |format3::StrayReport { server, pupil, report: waiting }| StrayReport {
        server,
        pupil: PupilId(pupil),
        report: report(waiting),
    };
    Ledger {
        top: record.top,
        outbox: record.outbox.into_items().collect(),
        refused: record.refused.into_items().collect(),
        site: record.site,
        week: record.week,
        server_has_game: record.server_has_game,
        kept_back: record.kept_back.into_items().collect(),
        stray_reports: record.stray_reports.into_items().map(stray).collect(),
    }
}

fn profile(record: format3::Profile) -> Result<Profile, LoadError> {
    let pending = |shapes::Pending { id, run }| match Run::replay(run.game, &run.phases).map_err(damaged)? {
        run if run.is_complete() => Ok(Pending { id, run }),
        _ => Err(damaged("a finished run lacks a phase")),
    };
    let figures = record.figures.into_iter();
    let records = each_value(record.records, |format3::Record { stars, moves, ms, sweeps, hint }| Record {
        stars: stars.min(MAX_STARS),
        moves,
        ms,
        sweeps,
        hinted: hint,
    });
    let mut calendar = Calendar::default();
    for (days, light) in [(record.calendar, false), (record.light_calendar, true)] {
        for (date, games) in days {
            games.into_iter().for_each(|game| calendar.record(date, game, light));
        }
    }
    Ok(Profile {
        name: record.name,
        picture: record.picture % PICTURES,
        order: record.order,
        nickname: record.nickname,
        pending: record.pending.into_iter().map(pending).collect::<Result<_, _>>()?,
        named_runs: record.named_runs.into_keys().collect(),
        best_runs: record.best_runs,
        figures: figures.map(|figure| KeptFigure { name: figure.name, code: figure.code }).collect(),
        calendar,
        progress: Progress { records, endgames: record.endgames, predictions: record.predictions },
    })
}

fn standings(record: format3::Standings) -> Standings {
    let last_run = |format3::LastRun { run, game, name, points, ms, site_rank, sent }| LastRun {
        id: run,
        game,
        name,
        points,
        ms,
        site_rank,
        was_sent: sent,
    };
    Standings {
        memberships: record.memberships.into_items().map(membership).collect(),
        last_run: record.last_run.map(last_run),
    }
}

fn membership(record: format3::Membership) -> Membership {
    Membership {
        server: record.server,
        moving_to: record.moving_to,
        code: record.code,
        earlier_codes: record.earlier_codes,
        pupil: PupilId(record.pupil),
        name: record.name,
        class: record.class,
        key: record.key,
        state: match record.state {
            format3::State::Joining => ClassState::Joining,
            format3::State::Member => ClassState::Member,
            format3::State::Left => ClassState::Left,
            format3::State::Removed => ClassState::Removed,
        },
        outbox: record.outbox.into_items().map(report).collect(),
        refused: record.refused,
        owns_all_work: record.owns_all_work,
        task: record.task.map(|format3::Task { levels, due, hides_rule }| Task { levels, due, hides_rule }),
    }
}

fn report(record: format3::Report) -> Arc<Report> {
    let work = match record.work {
        format3::Work::Level { level, moves, ms, hint } => Work::Level { level, moves, ms, hint },
        format3::Work::Record { level, best: format3::Record { stars, moves, ms, sweeps, hint } } => {
            Work::Record { level, stars, moves, sweeps, ms: ms.unwrap_or(0), hint }
        }
        format3::Work::Prediction { question, guess } => Work::Prediction { question, guess },
    };
    Arc::new(Report { id: record.id, work })
}

fn desk(record: format3::Desk) -> Result<Desk, LoadError> {
    let sketch = |format2::Drawing { code, name }| Sketch { code, name };
    let mut desk = Desk {
        lessons: each_value(record.lessons, |format2::LessonAttempt { moves, hint }| LessonAttempt {
            moves,
            hinted: hint,
        }),
        solved: record.solved.map(play).transpose()?,
        picks: record.picks,
        light_dailies: record.light_dailies,
        warning: record.warning,
        next_id: record.next_attempt,
        drawing: record.drawing.map(sketch),
        earlier_drawings: each_value(record.earlier_drawings, sketch),
        fewest_left: record.fewest_left,
        ..Desk::default()
    };
    desk.ends.merge(&Ends(record.ends));
    for (game, phases) in record.runs {
        match Run::replay(game, &phases).map_err(damaged)? {
            run if run.is_complete() => return Err(damaged("a run under way has every phase finished")),
            run => desk.set_run(run),
        }
    }
    for (id, record) in record.attempts {
        let play = play(record)?;
        if play.attempt.is_solved() {
            return Err(damaged("an attempt under way is already solved"));
        }
        if let Origin::Run { phase } = play.origin
            && (phase != desk.run(play.game).phase()
                || play.attempt.start().pack() != (play.game.phase)(phase).pack())
        {
            return Err(damaged("an attempt is not at its run's phase"));
        }
        desk.update(id, play);
    }
    Ok(Desk { last_lesson: record.last_lesson, ..desk })
}

fn play(record: format2::Play) -> Result<Play, LoadError> {
    let origin = match record.origin {
        shapes::Origin::Run { phase } => Origin::Run { phase },
        shapes::Origin::Practice { phase } => Origin::Practice { phase },
        shapes::Origin::Variation => Origin::Variation,
        shapes::Origin::Drawn { name } => Origin::Drawn { name },
        shapes::Origin::Code => Origin::Code,
        shapes::Origin::Retry => Origin::Retry,
        shapes::Origin::Daily { date } => {
            let light = (record.start.game.daily)(date, true).pack() == record.start.position.pack();
            Origin::Daily { date, late: record.late, light }
        }
    };
    let mut attempt = Attempt::restore(record.start.position, record.attempt).map_err(damaged)?;
    attempt.forgotten_lines = record.forgotten_lines;
    Ok(Play { game: record.start.game, origin, attempt })
}
