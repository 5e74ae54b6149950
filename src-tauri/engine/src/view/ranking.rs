//! The ranking screen.

use super::grouping::inputs;
use crate::games::GameId;
use crate::protocol::Entry;
use crate::save::RunState;
use crate::sync::Link;

#[apply(shown!)]
pub struct RankingView {
    pub tables: Vec<RankingTable>,
    /// With no server, the device's TOP 5 is the ranking.
    pub has_server: bool,
    /// Runs in the outbox.
    pub waiting: u32,
    pub refused: Vec<RefusedView>,
    pub link: Link,
    pub last: Option<LastRunView>,
    /// The player's runs that they chose not to send.
    pub kept_back: Vec<KeptBackView>,
    /// Whether `undo` brings a forgotten run back.
    pub can_undo: bool,
}

#[apply(shown!)]
pub struct RankingTable {
    pub game: GameId,
    pub device: Vec<Entry>,
    /// The site's TOP 5 as last seen, and when (RFC 3339); `null` if it never was.
    pub site: Option<Vec<Entry>>,
    pub seen_at: Option<String>,
    /// `null` if this week's has not been seen, or the server knows no weeks.
    pub week: Option<Vec<Entry>>,
}

/// The run that the player named last, and the places that it has now.
#[apply(shown!)]
pub struct LastRunView {
    pub game: GameId,
    pub points: u32,
    pub device_rank: Option<u8>,
    pub site_rank: Option<u8>,
    /// Its row in the site's table on show, which may be older than `site_rank`.
    pub site_row: Option<u8>,
    pub week_rank: Option<u8>,
    pub state: RunState,
}

#[apply(shown!)]
pub struct RefusedView {
    pub game: GameId,
    pub name: String,
    pub points: u32,
    /// The server's code, and its own words in English.
    pub error: String,
    pub message: String,
    pub can_rename: bool,
}

#[apply(shown!)]
pub struct KeptBackView {
    pub game: GameId,
    pub name: String,
    pub points: u32,
}

inputs! {
    /// On the ranking screen.
    pub enum RankingInput {
        /// Removes a refused run from the list, by its place in it.
        ForgetRefused { index: u32 },
        /// Takes a row off the device's TOP 5.
        RemoveRow { game: GameId, rank: u8 },
        /// Sends a refused run again, under another nickname.
        RenameRefused { index: u32, name: String },
        /// Sends a run that was kept back, by its place in that list.
        SendKept { index: u32 },
    }
}
