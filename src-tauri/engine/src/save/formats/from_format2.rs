//! The migration from format 2 to format 3.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::{classes, format2, format3, shapes};
use crate::levels::PuzzleId;
use crate::save::error::{LoadError, damaged};

impl format2::Contents {
    pub fn into_format3(self) -> Result<format3::Contents, LoadError> {
        let Self { device, ranking, mut classes, players, mut desks } = self;
        let format2::Ranking { top, outbox, refused, site, week, server_has_game, kept_back, mut last } =
            ranking;
        let mut reports = Vec::from_iter(classes.outbox.into_items());
        let mut migrated = BTreeMap::new();
        for (id, old) in players {
            let mut player = player(old, desks.remove(&id).ok_or_else(|| damaged("a player has no desk"))?);
            let last = last.remove(&id);
            let rows = top.iter().flat_map(|(&game, rows)| rows.iter().map(move |row| (game, row)));
            let rows =
                rows.filter(|(_, row)| row.player.0 == id).map(|(game, row)| (game, row.run, row.points));
            for (game, run, points) in
                rows.chain(last.as_ref().map(|last| (last.game, last.run, last.points)))
            {
                let best = player.profile.best_runs.entry(game).or_default();
                *best = points.max(*best);
                player.profile.named_runs.insert(run, true);
            }
            player.standings.last_run =
                last.map(|format2::LastRun { run, game, name, points, ms, site_rank, sent, .. }| {
                    format3::LastRun { run, game, name, points, ms, site_rank, sent }
                });
            let memberships =
                classes.memberships.remove(&id).into_iter().flat_map(|old| memberships(&old, &mut reports));
            player.standings.memberships = memberships.map(|each| (each.pupil, each)).collect();
            migrated.insert(id, player);
        }
        if !desks.is_empty() {
            return Err(damaged("a desk has no player"));
        }
        let stray = |old: classes::Report| {
            (
                old.id,
                format3::StrayReport { server: old.server.clone(), pupil: old.pupil, report: report(old) },
            )
        };
        let stray_reports = reports.into_iter().map(stray).collect();
        let ranking =
            format3::Ranking { top, outbox, refused, site, week, server_has_game, kept_back, stray_reports };
        let format2::Device { id, settings, playing } = device;
        let device = format3::Device { id, settings, easy_to_see: false, playing };
        Ok(format3::Contents { device, ranking, players: migrated })
    }
}

impl format2::PlayerFile {
    pub fn into_format3(self) -> (Uuid, format3::Player) {
        (self.id, player(self.player, self.desk))
    }
}

/// Format 2 named a puzzle by its share code, or by its game and date.
fn puzzle_id(key: &str) -> Option<PuzzleId> {
    match key.split_once(' ') {
        Some((game, date)) => Some(PuzzleId::daily(game.parse().ok()?, date.parse().ok()?, false)),
        None => Some(PuzzleId::of(&key.parse().ok()?)),
    }
}

fn player(old: format2::Player, old_desk: format2::Desk) -> format3::Player {
    let format2::Player { name, picture, order, nickname, pending, figures, progress, .. } = old;
    let format2::Progress { lessons, endgames, predictions } = progress;
    let days = old.calendar.iter().flat_map(|(&date, games)| games.iter().map(move |score| (date, score)));
    let days = days.map(|(date, (&game, &shapes::DailyScore { stars, moves, ms }))| {
        (
            PuzzleId::daily(game, date, false),
            format3::Record { stars, moves, ms: Some(ms), sweeps: None, hint: false },
        )
    });
    let lessons = lessons.into_iter().map(|(id, format2::LessonRecord { stars, moves, sweeps })| {
        (id, format3::Record { stars, moves, ms: None, sweeps, hint: false })
    });
    // A day's record says more than its score in the calendar, and so comes after it.
    let records =
        old.records.into_iter().filter_map(|(key, format2::Record { stars, moves, ms, sweeps, hint })| {
            Some((puzzle_id(&key)?, format3::Record { stars, moves, ms: Some(ms), sweeps, hint }))
        });
    let records = days.chain(lessons).chain(records).collect();
    let calendar =
        old.calendar.into_iter().map(|(date, games)| (date, games.into_keys().collect())).collect();
    let profile = format3::Profile {
        name,
        picture,
        order,
        nickname,
        pending,
        figures,
        calendar,
        records,
        endgames,
        predictions,
        ..format3::Profile::default()
    };
    format3::Player { profile, desk: desk(old_desk), standings: format3::Standings::default() }
}

fn desk(old: format2::Desk) -> format3::Desk {
    format3::Desk {
        runs: old.runs,
        attempts: old.attempts,
        next_attempt: old.next_attempt,
        solved: old.solved,
        picks: old.picks,
        drawing: old.drawing,
        earlier_drawings: old.earlier_drawings,
        fewest_left: old
            .fewest_left
            .iter()
            .filter_map(|(key, &left)| Some((puzzle_id(key)?, left)))
            .collect(),
        lessons: old.lessons,
        ..format3::Desk::default()
    }
}

/// The id that the pupil had before stays as a membership that they left, which joining offers to the server.
fn memberships(old: &classes::Membership, reports: &mut Vec<classes::Report>) -> Vec<format3::Membership> {
    let state = match old.state {
        classes::State::Joining => format3::State::Joining,
        // A server that did not know the class was no proof that it is gone.
        classes::State::Member | classes::State::Deleted => format3::State::Member,
        classes::State::Removed => format3::State::Removed,
        _ => format3::State::Left,
    };
    let ids = old.former.map(|id| (id, format3::State::Left)).into_iter().chain([(old.pupil, state)]);
    let membership = |(pupil, state)| {
        let is_active = matches!(state, format3::State::Joining | format3::State::Member);
        let waiting = reports.extract_if(.., |report| is_active && report.pupil == pupil);
        format3::Membership {
            server: old.server.clone(),
            moving_to: None,
            code: old.code,
            earlier_codes: Vec::new(),
            pupil,
            name: old.name.clone(),
            class: old.class.clone(),
            key: None,
            state,
            outbox: waiting.map(|each| (each.id, report(each))).collect(),
            refused: old.refused,
            // Nobody was asked, and a pupil could take over another child's player.
            owns_all_work: false,
            task: None,
        }
    };
    ids.map(membership).collect()
}

fn report(old: classes::Report) -> format3::Report {
    let work = match old.work {
        classes::Work::Level { level, moves, ms, hint } => format3::Work::Level { level, moves, ms, hint },
        classes::Work::Prediction { question, guess } => format3::Work::Prediction { question, guess },
    };
    format3::Report { id: old.id, work }
}
