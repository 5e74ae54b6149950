//! What a class's word about a pupil changes in the save.

use std::sync::Arc;

use uuid::Uuid;

use super::class_errand::{ClassAnswer, ClassErrand, Enrolled, Obstacle};
use crate::count;
use crate::player::{ClassState, Membership, Player, Profile, Standings, lacking, progress_in};
use crate::protocol::{Address, ClassCode, MAX_TASK_LEVELS, PupilId, Report};
use crate::save::Store;

/// Returns how many results the class lacks that the player has yet to call the pupil's, if that became known.
pub(super) fn settle(
    store: &mut Store,
    server: &Address,
    errand: &ClassErrand,
    mut answer: ClassAnswer,
    new_id: fn() -> Uuid,
) -> Option<(PupilId, u32)> {
    let pupil = errand.pupil();
    let is_sent = |report: &Arc<Report>| Some(report.id) == errand.duty_id();
    let Some(player) = pupil.player else {
        if !matches!(answer, ClassAnswer::Held(_)) {
            store.ranking.stray_reports.retain(|stray| !is_sent(&stray.report));
        }
        return None;
    };
    let player = store.player_mut(player)?;
    let code = player.standings.membership(pupil.id).filter(|own| own.is_active())?.code;
    player.standings.revise(|standings| {
        let gives_way = must_give_way(standings, pupil.id, server);
        let own = standings.membership_mut(pupil.id)?;
        match answer {
            ClassAnswer::Enrolled(_) => own.outbox.retain(|report| !is_sent(report)),
            ClassAnswer::ReportRefused => {
                own.outbox.retain(|report| !is_sent(report));
                own.refused = own.refused.saturating_add(1);
            }
            ClassAnswer::Unknown => own.state = ClassState::Joining,
            ClassAnswer::Removed => own.end(ClassState::Removed),
            ClassAnswer::Held(Obstacle::NoSuchClass) if own.moving_to.as_ref() == Some(server) => {
                own.moving_to = None
            }
            ClassAnswer::Held(Obstacle::NoSuchClass) if own.class.is_none() && gives_way => {
                own.end(ClassState::Left)
            }
            ClassAnswer::Held(_) => {}
        }
        Some(())
    });
    let ClassAnswer::Enrolled(enrolled) = &mut answer else { return None };
    // A server with database 2 names no id, and says only that the former one holds. It gives no results
    // either, so a new pupil's earlier ones are offered all the same, and counted if it refuses them.
    if let ClassErrand::Join(_, joining) = errand {
        enrolled.said.results = enrolled.said.results.take().or((!enrolled.said.returning).then(Vec::new));
        enrolled.said.pupil = enrolled.said.pupil.or(joining.former.filter(|_| enrolled.said.returning));
    }
    let unclaimed = enrol(player, pupil.id, server, enrolled, new_id);
    if let Some(new_code) = enrolled.said.code.filter(|&new_code| new_code != code) {
        tell_classmates(store, server, code, new_code);
    }
    unclaimed
}

/// A code that opens nothing gives way once its server has accepted one that the player entered since.
/// Its id is kept for later joinings to name, as a copy of the player may yet get in with it.
fn must_give_way(standings: &Standings, pupil: PupilId, server: &Address) -> bool {
    let is_accepted = |each: &Membership| each.class.is_some() && each.server == *server;
    standings.classes().skip_while(|each| each.pupil != pupil).any(is_accepted)
}

fn tell_classmates(store: &mut Store, server: &Address, old: ClassCode, new: ClassCode) {
    for player in store.players_mut() {
        player.standings.revise(|standings| {
            let classmates =
                standings.memberships.iter_mut().filter(|each| each.code == old && each.server == *server);
            classmates.for_each(|each| each.change_code(new));
        });
    }
}

/// Brings the membership of `pupil` up to what the server says, takes in the results that the class
/// has, and queues those that it lacks. Returns as `settle` does.
pub fn enrol(
    player: &mut Player,
    pupil: PupilId,
    server: &Address,
    Enrolled { class, name, said }: &Enrolled,
    new_id: fn() -> Uuid,
) -> Option<(PupilId, u32)> {
    let row = said.pupil.unwrap_or(pupil);
    let is_renamed = player.standings.revise(|standings| {
        let twin = (row != pupil).then(|| standings.take_membership(row)).flatten();
        let own = standings.membership_mut(pupil)?;
        let is_renamed = twin.iter().chain([&*own]).any(|each| each.class.is_some() && each.name != *name);
        twin.iter().for_each(|twin| own.merge(twin));
        own.change_code(said.code.unwrap_or(own.code));
        own.moving_to.take_if(|to| to == server);
        (own.server, own.pupil, own.state) = (server.clone(), row, ClassState::Member);
        (own.class, own.name, own.key) = (Some(class.clone()), name.clone(), said.key);
        own.task = said.task.clone().filter(|task| task.levels.len() <= MAX_TASK_LEVELS);
        Some(is_renamed)
    })?;
    if is_renamed {
        player.profile.name = Some(name.clone());
    }

    let results = said.results.as_ref()?;
    let profile = Profile { progress: progress_in(results), ..Profile::default() };
    player.merge(&Player { profile: profile.into(), ..Player::new(player.id) });
    let own = player.standings.membership(row)?;
    let on_their_way = own.outbox.iter().filter_map(|report| report.work.judge().ok());
    let known: Vec<_> = results.iter().cloned().chain(on_their_way).collect();
    let missing = lacking(&player.profile.progress, &known);
    if !own.owns_all_work || missing.is_empty() {
        return Some((row, count(missing.len())));
    }
    let own = player.standings.membership_mut(row)?;
    // What was refused before is among these.
    own.refused = 0;
    missing.iter().for_each(|work| own.queue(work, new_id()));
    Some((row, 0))
}
