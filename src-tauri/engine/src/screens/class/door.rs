//! A class's door: who on this device is already inside, and letting a child in.

use crate::player::{Membership, Player, lacking};
use crate::protocol::{Address, ClassCode, Invitation, Nickname, PlayerId, PupilId};
use crate::save::Store;
use crate::screens::kit::Context;
use crate::sync::{Enrolled, enrol};
use crate::view::NoticeCode;

#[derive(Debug, Clone)]
pub struct Door {
    pub server: Address,
    pub code: ClassCode,
    /// The code was typed from this player's own screens.
    typed_by: Option<PlayerId>,
}

/// A child who has said their name.
#[derive(Debug, Clone)]
pub struct Caller {
    pub door: Door,
    pub name: Nickname,
    /// The row that their key opened.
    pub row: Option<Enrolled>,
    /// The class's pupils whom the door had shown, and the child did not choose.
    pub passed_over: Vec<PlayerId>,
}

impl Door {
    pub fn of(own: &Membership) -> Self {
        Self { server: own.server.clone(), code: own.code, typed_by: None }
    }

    pub fn open(
        Invitation { code, server }: Invitation,
        typed_by: Option<PlayerId>,
        cx: &mut Context,
    ) -> Option<Self> {
        let known_server =
            cx.store.players().find_map(|player| Some(player.standings.class_with(code)?.server.clone()));
        let answering = known_server.clone().filter(|server| cx.sync.failure(server).is_none());
        let server = server.or(answering).or_else(|| cx.server().cloned()).or(known_server);
        let door =
            Self { server: server.or_else(|| cx.refuse(NoticeCode::ClassAddressMissing))?, code, typed_by };
        // Anyone can make a link, so pupils follow their class only to the device's own server.
        let is_trusted = cx.server() == Some(&door.server);
        for player in cx.store.players_mut() {
            player.standings.revise(|standings| {
                let inside = standings.memberships.iter_mut().filter(|own| own.is_opened_by(code));
                inside
                    .filter(|own| is_trusted || own.server == door.server)
                    .for_each(|own| own.follow(&door.server, code));
            });
        }
        // The code may be a new one of a class that has pupils here.
        cx.store.players().for_each(|player| cx.sync.check(player));
        Some(door)
    }

    pub fn pupils<'a>(&self, store: &'a Store) -> impl Iterator<Item = (PlayerId, &'a Membership)> {
        let code = self.code;
        store.players().filter_map(move |player| Some((player.id, player.standings.class_with(code)?)))
    }

    /// Only a pupil who is inside has been told it.
    pub fn class_name(&self, store: &Store) -> Option<String> {
        self.pupils(store).find_map(|(_, own)| Some(own.class.as_ref()?.to_string()))
    }
}

impl Caller {
    pub fn new(door: &Door, name: Nickname, store: &Store) -> Self {
        let passed_over =
            door.pupils(store).filter(|(_, own)| own.class.is_some()).map(|(id, _)| id).collect();
        Self { door: door.clone(), name, row: None, passed_over }
    }

    /// The player who is this child for certain, or who has nothing that could go to another.
    pub fn certain_player(&self, owner: Option<PlayerId>, store: &Store) -> Option<PlayerId> {
        let has_the_row = self.row.as_ref().and_then(|row| store.pupil(row.said.pupil?));
        let is_named_so = |player: &Player| {
            player.profile.known_as().is_some_and(|name| name.identity() == self.name.identity())
        };
        let blank = || store.players().find(|player| player.is_blank() && is_named_so(player));
        has_the_row.map(|player| player.id).or(owner).or_else(|| Some(blank()?.id))
    }

    /// The players who may be this child, with the results that each would bring to the class.
    pub fn candidates(&self, store: &Store) -> Vec<(PlayerId, usize)> {
        let first_name = |name: &Nickname| name.identity().split(' ').next().map(str::to_owned);
        let candidate = |player: &Player| {
            let Player { id, profile, standings, .. } = player;
            let mut names = profile.known_as().into_iter().chain(standings.classes().map(|own| &own.name));
            let may_be = names.any(|name| first_name(name) == first_name(&self.name))
                || standings.classes().next().is_none() && !player.is_blank()
                || self.door.typed_by == Some(*id) && !player.is_unused();
            let inside = standings.class_with(self.door.code);
            // The key has shown which row is the child's, so any other is a classmate's.
            let is_a_classmate = self.row.is_some() && self.passed_over.contains(id);
            let results = if inside.is_some() { 0 } else { lacking(&profile.progress, &[]).len() };
            (may_be && !is_a_classmate).then_some((*id, results))
        };
        store.players_in_order().into_iter().filter_map(candidate).collect()
    }

    /// Comes in as `player`, or else as a new one.
    pub fn enter(&self, player: Option<PlayerId>, cx: &mut Context) -> Option<()> {
        let name = self.row.as_ref().map_or(&self.name, |row| &row.name);
        let id = player.unwrap_or_else(|| PlayerId(cx.new_id()));
        if player.is_none() {
            cx.has_room_for_a_player()?;
            cx.store.add_player(id, Some(name.clone()), 0);
        }
        let pupil = self.row.as_ref().and_then(|row| row.said.pupil).unwrap_or_else(|| PupilId(cx.new_id()));
        let inside = self.door.pupils(&cx.store).next().map(|(_, own)| own.server.clone());
        let mut own =
            Membership::new(inside.unwrap_or(self.door.server.clone()), self.door.code, name.clone(), pupil);
        own.follow(&self.door.server, self.door.code);

        let (player, new_id) = (cx.store.player_mut(id)?, cx.environment.new_id);
        // This also puts the joining on disk before the server hears of it: a crash leaves no stray pupil.
        player.profile.name.get_or_insert_with(|| name.clone());
        let standings = &mut *player.standings;
        // A joining that no server has taken may be this one, under an older code. It keeps its own reports.
        let waiting = standings.classes().filter(|each| each.class.is_none()).last();
        waiting.iter().flat_map(|each| &each.outbox).for_each(|report| own.queue(&report.work, new_id()));
        // With a key, whatever stood in for the row hands over its reports.
        let stands_in = |each: &Membership| {
            if each.pupil == pupil { !each.is_active() } else { each.is_opened_by(own.code) }
        };
        let stand_ins: Vec<_> =
            standings.memberships.extract_if(.., |each| self.row.is_some() && stands_in(each)).collect();
        if standings.membership(pupil).or(standings.class_with(own.code)).is_none() {
            standings.memberships.push(own);
        }
        for each in &stand_ins {
            standings.membership_mut(pupil)?.take_reports_of(each);
        }
        if let Some(row) = &self.row {
            enrol(player, pupil, &self.door.server, row, new_id);
        }
        cx.play_as(id);
        Some(())
    }
}
