//! A player as a file, and the whole save as a text, to be opened somewhere else.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::error::FORMAT_VERSION;
use super::formats::{Envelope, format1, format2, format3};
use super::store::Store;
use super::{decode, encode};
use crate::player::Player;

/// Many times a player of ten years.
pub const MAX_FILE_BYTES: u32 = 16 << 20;
/// Several times a player of ten years. Each value can take hundreds of bytes while it is read.
const MAX_VALUES: usize = 400_000;

const MAX_LISTED: usize = 5000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    /// It is not a player's file at all.
    Wrong,
    Cut,
    Damaged,
    Newer,
}

/// What says which kind of file it is. Reading this keeps nothing else in memory.
#[derive(Deserialize)]
struct Label {
    file: Option<String>,
    version: u64,
    ranking: Option<IgnoredAny>,
}

impl Player {
    /// The name and the text of the player's file.
    pub fn to_file(&self) -> (String, String) {
        let (file, player) = (format2::PLAYER_FILE.to_owned(), encode::player(self));
        let file = format3::PlayerFile { file, version: FORMAT_VERSION, id: self.id.0, player };
        let name =
            self.profile.known_as().map(|name| name.as_str().replace(|c: char| !c.is_alphanumeric(), ""));
        let name = name.filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| self.profile.order.saturating_add(1).to_string());
        (format!("pino-a-pino-{name}.json"), serde_json::to_string(&file).unwrap_or_default())
    }

    /// `bytes` is the file's size, since a page does not read one that is too large.
    pub fn from_file(text: &str, bytes: u64) -> Result<Self, FileError> {
        if bytes.max(text.len() as u64) > MAX_FILE_BYTES.into() {
            return Err(FileError::TooLarge);
        }
        let label: Label =
            serde_json::from_str(text).map_err(|error| match text.contains(format2::PLAYER_FILE) {
                true if error.is_eof() => FileError::Cut,
                true => FileError::Damaged,
                false if text.trim().is_empty() => FileError::Cut,
                false => FileError::Wrong,
            })?;
        let (id, record) = match (label.file.as_deref(), label.version) {
            (Some(format2::PLAYER_FILE), FORMAT_VERSION) => {
                read(text).map(|format3::PlayerFile { id, player, .. }| (id, player))?
            }
            (Some(format2::PLAYER_FILE), FORMAT_VERSION..) => return Err(FileError::Newer),
            (Some(format2::PLAYER_FILE), _) => read(text).map(format2::PlayerFile::into_format3)?,
            // With format 1, copying `save.json` was the way to move a player.
            (_, 1) if label.ranking.is_some() => {
                let contents = read::<format1::Document>(text)?.into_format2().into_format3();
                contents.ok().and_then(|mut all| all.players.pop_first()).ok_or(FileError::Damaged)?
            }
            _ => return Err(FileError::Wrong),
        };
        let player = decode::player(id, record).map_err(|_| FileError::Damaged)?;
        Some(player).filter(Self::is_plausible).ok_or(FileError::Damaged)
    }

    /// Merging holds each item of these lists against every other.
    fn is_plausible(&self) -> bool {
        let Self { profile, desk, standings, .. } = self;
        let codes =
            standings.memberships.iter().map(|each| 1 + each.earlier_codes.len() + each.outbox.len() / 10);
        profile.figures.len() + profile.pending.len() + desk.attempts.len() + codes.sum::<usize>()
            <= MAX_LISTED
    }
}

impl Store {
    /// What `save.json` would hold with no history.
    pub fn to_text(&self) -> String {
        let mut contents = encode::device_and_ranking(self);
        contents["players"] = encode::volume(self.players())["players"].take();
        Envelope { contents, ..Envelope::default() }.close().to_string()
    }

    pub fn from_text(text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Whole {
            version: u64,
            contents: format3::Contents,
        }
        (text.len() <= MAX_FILE_BYTES as usize).then_some(())?;
        let whole = read::<Whole>(text).ok().filter(|whole| whole.version == FORMAT_VERSION)?;
        decode::store(whole.contents, decode::PlayersById::new())
            .ok()
            .filter(|store| store.players().all(Player::is_plausible))
    }
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    let values = text.bytes().filter(|byte| b",[{".contains(byte)).count();
    (values <= MAX_VALUES).then(|| serde_json::from_str(text).ok()).flatten().ok_or(FileError::Damaged)
}
