//! The name that a player goes by.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::concern::{self, Concern};
use super::letters::{appearance, fold_case, is_blank};
use crate::puzzle::written_as_text;

pub const MAX_GRAPHEMES: usize = 16;
const MAX_BYTES: usize = 256;
/// Longer text is refused unread: normalising is not free.
const MAX_TYPED_BYTES: usize = 4096;

/// Trimmed, in NFC, with single inner spaces, and 1 to 16 graphemes long.
#[derive(Clone, PartialEq, Eq)]
pub struct Nickname(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NicknameError {
    #[error("the nickname is empty")]
    Empty,
    #[error("the nickname is longer than {MAX_GRAPHEMES} characters or {MAX_BYTES} bytes")]
    TooLong,
    #[error("the nickname holds the control character U+{:04X}", u32::from(*.0))]
    Control(char),
    #[error("the nickname holds the direction override U+{:04X}", u32::from(*.0))]
    Direction(char),
}

impl Nickname {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Reads a name that was accepted once. Release 1.0 let through some that show nothing.
    pub fn stored(typed: &str) -> Result<Self, NicknameError> {
        tidy(typed, MAX_GRAPHEMES).map(Self)
    }

    /// The case-folded form.
    pub fn folded(&self) -> String {
        fold_case(&self.0)
    }

    /// The same for all names that read the same, whatever their case, their invisible characters
    /// or their alphabet. Accents count. It is never empty.
    pub fn identity(&self) -> String {
        let seen = appearance(&self.0).split_whitespace().collect::<Vec<_>>().join(" ");
        if seen.is_empty() { self.folded() } else { seen.nfc().collect() }
    }

    /// The identity of its letters and digits alone, so that no dot, space or emoji lifts a block.
    /// A name of emoji keeps those. It is never empty.
    pub fn ranking_key(&self) -> String {
        let only = |keep: fn(char) -> bool| -> String {
            appearance(&self.0.replace(|c| !keep(c), "")).nfc().filter(|&c| c != ' ').collect()
        };
        let keys = [only(|c| c.is_alphanumeric() || is_combining_mark(c)), only(|c| !c.is_ascii())];
        let mut key = keys.into_iter().find(|key| !key.is_empty()).unwrap_or_else(|| self.identity());
        // Or to block Ana🖕 would block every Ana.
        key.extend(concern::rude_signs(&self.0));
        key
    }

    /// Why it should not be shown in public, if there is a reason.
    pub fn concern(&self) -> Option<Concern> {
        concern::find(&self.0)
    }
}

fn overrides_direction(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{200E}' | '\u{200F}' | '\u{061C}')
}

fn tidy(typed: &str, max_graphemes: usize) -> Result<String, NicknameError> {
    if typed.len() > MAX_TYPED_BYTES {
        return Err(NicknameError::TooLong);
    }
    let typed = typed.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}'));
    if let Some(c) = typed.chars().find(|c| c.is_control()) {
        return Err(NicknameError::Control(c));
    }
    if let Some(c) = typed.chars().find(|&c| overrides_direction(c)) {
        return Err(NicknameError::Direction(c));
    }
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if name.is_empty() {
        Err(NicknameError::Empty)
    } else if name.len() > MAX_BYTES || name.graphemes(true).count() > max_graphemes {
        Err(NicknameError::TooLong)
    } else {
        Ok(name)
    }
}

/// The clean form of any name that people type.
pub(crate) fn clean_name(typed: &str, max_graphemes: usize) -> Result<String, NicknameError> {
    let name = tidy(typed, max_graphemes)?;
    if name.chars().all(is_blank) { Err(NicknameError::Empty) } else { Ok(name) }
}

impl FromStr for Nickname {
    type Err = NicknameError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        clean_name(typed, MAX_GRAPHEMES).map(Self)
    }
}

impl fmt::Display for Nickname {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

written_as_text!(Nickname, reader = Nickname::stored);
