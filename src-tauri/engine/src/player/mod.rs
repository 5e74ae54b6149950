//! All that is one child's, and how two copies of it merge.

mod calendar;
mod desk;
mod ends;
mod figures;
mod membership;
mod merge;
mod play;
mod profile;
mod schoolwork;
mod shared;
mod standings;
mod suggestion;

pub use self::calendar::*;
pub use self::desk::*;
pub use self::ends::*;
pub use self::figures::*;
pub use self::membership::*;
pub use self::merge::*;
pub use self::play::*;
pub use self::profile::*;
pub use self::schoolwork::*;
pub use self::shared::*;
pub use self::standings::*;
pub use self::suggestion::*;
use crate::protocol::PlayerId;

/// Its parts change at different rates, and are stored apart.
#[derive(Debug, Clone)]
pub struct Player {
    pub id: PlayerId,
    /// What is changed here is on disk before it is shown.
    pub profile: Shared<Profile>,
    pub desk: Shared<Desk>,
    pub standings: Shared<Standings>,
}

impl Player {
    pub fn new(id: PlayerId) -> Self {
        Self { id, profile: Shared::default(), desk: Shared::default(), standings: Shared::default() }
    }

    /// Whether nothing would be lost with it but a name and a picture.
    pub fn is_blank(&self) -> bool {
        let Profile { ref name, picture, order, .. } = *self.profile;
        *self.profile == Profile { name: name.clone(), picture, order, ..Profile::default() }
            && !self.desk.holds_work()
            && self.standings.memberships.is_empty()
    }

    /// Whether it is the player that a new device comes with, and nobody has used it.
    pub fn is_unused(&self) -> bool {
        self.profile.name.is_none() && self.is_blank()
    }
}
