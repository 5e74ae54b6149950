//! All that is kept, in memory.

use std::collections::BTreeMap;

use super::formats::settings::Preferences;
use super::ledger::Ledger;
use crate::player::{Desk, Player, Profile, Shared};
use crate::protocol::{DeviceId, PlayerId};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Saving {
    #[default]
    NotNeeded,
    /// In the background: the view does not wait for it.
    Soon,
    /// Before the view is shown.
    Now,
}

#[derive(Debug, Clone)]
pub struct Store {
    pub device: Shared<Device>,
    pub ranking: Shared<Ledger>,
    /// Whoever is playing, apart from the others so that there always is someone.
    pub playing: Player,
    pub(super) others: BTreeMap<PlayerId, Player>,
}

#[derive(Debug, Clone)]
pub struct Device {
    pub id: DeviceId,
    pub settings: Preferences,
    /// "Fácil de ver".
    pub easy_to_see: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Part<'a> {
    Device,
    Ranking,
    Profile(&'a Player),
    Desk(&'a Player),
    Standings(&'a Player),
}

impl Store {
    pub fn new(id: DeviceId, playing: Player) -> Self {
        let device = Device { id, settings: Preferences::default(), easy_to_see: false }.into();
        Self { device, ranking: Shared::default(), playing, others: BTreeMap::new() }
    }

    pub fn profile(&self) -> &Profile {
        &self.playing.profile
    }

    pub fn profile_mut(&mut self) -> &mut Profile {
        &mut self.playing.profile
    }

    pub fn desk(&self) -> &Desk {
        &self.playing.desk
    }

    pub fn desk_mut(&mut self) -> &mut Desk {
        &mut self.playing.desk
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        std::iter::once(&self.playing).chain(self.others.values())
    }

    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        std::iter::once(&mut self.playing).chain(self.others.values_mut())
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        if id == self.playing.id { Some(&self.playing) } else { self.others.get(&id) }
    }

    pub fn player_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        if id == self.playing.id { Some(&mut self.playing) } else { self.others.get_mut(&id) }
    }

    /// How urgent it is to write what has changed since `before`.
    pub fn saving_since(&self, before: &Self) -> Saving {
        if self.others.len() < before.others.len() {
            return Saving::Now;
        }
        let urgency = |part| if matches!(part, Part::Profile(_)) { Saving::Now } else { Saving::Soon };
        let changed = self.parts().filter(|&part| self.has_changed(part, before));
        changed.map(urgency).max().unwrap_or_default()
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let players =
            self.players().flat_map(|each| [Part::Profile(each), Part::Desk(each), Part::Standings(each)]);
        [Part::Device, Part::Ranking].into_iter().chain(players)
    }

    /// This store's copy of another's part.
    pub(super) fn own(&self, part: Part<'_>) -> Option<Part<'_>> {
        Some(match part {
            Part::Device => Part::Device,
            Part::Ranking => Part::Ranking,
            Part::Profile(player) => Part::Profile(self.player(player.id)?),
            Part::Desk(player) => Part::Desk(self.player(player.id)?),
            Part::Standings(player) => Part::Standings(self.player(player.id)?),
        })
    }

    pub(super) fn has_changed(&self, part: Part<'_>, before: &Self) -> bool {
        !match (part, before.own(part)) {
            (Part::Device, _) => self.device.is_same(&before.device) && self.playing.id == before.playing.id,
            (Part::Ranking, _) => self.ranking.is_same(&before.ranking),
            (Part::Profile(new), Some(Part::Profile(old))) => new.profile.is_same(&old.profile),
            (Part::Desk(new), Some(Part::Desk(old))) => new.desk.is_same(&old.desk),
            (Part::Standings(new), Some(Part::Standings(old))) => new.standings.is_same(&old.standings),
            _ => false,
        }
    }
}
