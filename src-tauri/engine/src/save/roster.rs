//! Players coming, going and taking turns.

use uuid::Uuid;

use super::ledger::{Ledger, StrayReport};
use super::store::Store;
use crate::player::{Brought, Membership, Player, Profile};
use crate::protocol::{DeviceId, Nickname, PlayerId, PupilId};

pub const MAX_PLAYERS: usize = 60;
/// As many as there can be players, so that each has one of their own.
pub(super) const PICTURES: u8 = MAX_PLAYERS as u8;

impl Store {
    pub fn players_in_order(&self) -> Vec<&Player> {
        let mut players: Vec<_> = self.players().collect();
        players.sort_by_key(|player| (player.profile.order, player.id));
        players
    }

    pub fn player_count(&self) -> usize {
        1 + self.others.len()
    }

    pub fn switch_to(&mut self, id: PlayerId) {
        if let Some(player) = self.others.remove(&id) {
            let left = std::mem::replace(&mut self.playing, player);
            self.others.insert(left.id, left);
        }
    }

    /// `wanted`, unless a player other than `id` has it; and then the first that nobody has.
    pub fn free_picture(&self, wanted: u8, id: Option<PlayerId>) -> u8 {
        let has = |player: &Player, picture| Some(player.id) != id && player.profile.picture == picture;
        let is_free =
            |&picture: &u8| !self.players().any(|player| has(player, picture) && !player.is_unused());
        std::iter::once(wanted % PICTURES).chain(0..PICTURES).find(is_free).unwrap_or_default()
    }

    /// Whoever is that pupil on this device, or was.
    pub fn pupil(&self, pupil: PupilId) -> Option<&Player> {
        self.players().find(|player| player.standings.membership(pupil).is_some())
    }

    /// The player whom `copy` is a copy of: by their id, or by a row that they share in a class.
    pub fn original_of(&self, copy: &Player) -> Option<&Player> {
        self.player(copy.id).or_else(|| copy.standings.classes().find_map(|each| self.pupil(each.pupil)))
    }

    /// Merges a copy into the player that it is of, or else adds that player.
    pub fn take_in(&mut self, copy: &Player) -> (PlayerId, Brought) {
        let id = self.original_of(copy).map(|player| player.id).unwrap_or_else(|| {
            self.add_player(copy.id, copy.profile.known_as().cloned(), copy.profile.picture);
            copy.id
        });
        (id, self.player_mut(id).map(|player| player.merge(copy)).unwrap_or_default())
    }

    /// A player that nobody has used gives up its place.
    pub fn add_player(&mut self, id: PlayerId, name: Option<Nickname>, picture: u8) {
        let unused = self.players().find(|player| player.is_unused()).map(|player| player.id);
        let staying = self.players().filter(|player| Some(player.id) != unused);
        let order = staying.map(|player| player.profile.order.saturating_add(1)).max().unwrap_or(0);
        let profile =
            Profile { name, picture: self.free_picture(picture, None), order, ..Profile::default() };
        // With others around, a nickname at a run's end must not change whose card this is.
        self.playing.profile.revise(|own| own.name = own.known_as().cloned());
        self.others.insert(id, Player { profile: profile.into(), ..Player::new(id) });
        if let Some(unused) = unused {
            self.remove_player(unused, id);
        }
    }

    /// Their rows stay on the device's TOP 5, and their waiting runs are still sent. If nobody is
    /// left, a new player takes `spare_id`.
    pub fn remove_player(&mut self, id: PlayerId, spare_id: PlayerId) {
        if id == self.playing.id {
            self.playing =
                self.others.pop_first().map_or_else(|| Player::new(spare_id), |(_, player)| player);
        }
        self.others.remove(&id);
        self.ranking.kept_back.retain(|kept| kept.run.player.id != id);
    }

    /// Keeps what was played while this save could not be read. On a device with several players
    /// nobody knows who it was, so that play gets a card of its own.
    pub fn take_interim(&mut self, mut interim: Self) {
        if self.player_count() == 1 && interim.player_count() == 1 && interim.profile().name.is_none() {
            let old = std::mem::replace(&mut interim.playing.id, self.playing.id);
            interim.ranking.change_player_id(old, self.playing.id);
        }
        self.absorb(&interim);
    }

    /// Takes in another save's players, and the runs and reports that wait in it.
    pub fn absorb(&mut self, other: &Self) {
        let mut ranking = Ledger::clone(&other.ranking);
        for player in other.players_in_order().into_iter().filter(|player| !player.is_unused()) {
            ranking.change_player_id(player.id, self.take_in(player).0);
        }
        self.ranking.absorb(ranking);
    }

    /// For a device that was cloned from another: the server then tells the two apart, and their
    /// players do not all report as the same pupils.
    pub fn renew_ids(&mut self, new_id: impl Fn() -> Uuid) {
        self.device.id = DeviceId(new_id());
        let mut others = Vec::from_iter(std::mem::take(&mut self.others).into_values());
        for player in others.iter_mut().chain([&mut self.playing]) {
            let old = std::mem::replace(&mut player.id, PlayerId(new_id()));
            self.ranking.change_player_id(old, player.id);
            for Membership { server, pupil, outbox, class, .. } in
                std::mem::take(&mut player.standings.memberships)
            {
                let stray = |report| StrayReport { server: server.clone(), pupil, report };
                self.ranking.stray_reports.extend(outbox.into_iter().filter(|_| class.is_some()).map(stray));
            }
        }
        self.others = others.into_iter().map(|player| (player.id, player)).collect();
    }
}
