//! The players of a device.

use super::grouping::inputs;
use crate::player::Brought;
use crate::protocol::PlayerId;

#[apply(shown!)]
pub struct PlayerView {
    pub id: PlayerId,
    /// `null` for a first player who has not needed one. They go by `number`.
    pub name: Option<String>,
    pub number: u32,
    /// From 2, where an earlier player has a name that reads the same.
    pub namesake: Option<u32>,
    pub classes: Vec<String>,
    pub picture: u8,
    pub playing: bool,
}

#[apply(shown!)]
pub struct PlayersView {
    pub players: Vec<PlayerView>,
    /// QUEM VAI JOGAR?: nothing else opens before a player is chosen.
    pub choosing: bool,
    pub can_add: bool,
    /// A larger file is not to be read.
    pub max_file_bytes: u32,
    pub form: Option<PlayerForm>,
    /// Beside the notice that a file was opened: whose it was, and what it added.
    pub opened: Option<(PlayerView, Brought)>,
}

#[apply(shown!)]
pub struct PlayerForm {
    /// `null` for a new one.
    pub player: Option<PlayerView>,
    /// The picture on offer, and those that other players have.
    pub picture: u8,
    pub taken: Vec<u8>,
    /// Two numbers whose product deletes the player.
    pub challenge: Option<[u8; 2]>,
}

inputs! {
    /// On QUEM VAI JOGAR?.
    pub enum PlayersInput {
        /// These two open the form, which the next four act on.
        AddPlayer,
        EditPlayer { id: PlayerId },
        NamePlayer { name: String, picture: u8 },
        ExportPlayer,
        /// Sets a challenge, whose right `answer` deletes the player.
        DeletePlayer,
        Answer { text: String },
        /// Opens a player's file, of so many bytes.
        ImportPlayer {
            text: String,
            #[cfg_attr(test, ts(type = "number"))]
            bytes: u64,
        },
    }
}
