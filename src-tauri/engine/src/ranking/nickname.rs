//! The name that a player goes by.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::notation::written_as_text;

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

    /// The case-folded form, which with the device's id makes a player.
    pub fn folded(&self) -> String {
        let decomposed: String = self.0.nfd().collect();
        caseless::default_case_fold_str(&decomposed).nfc().collect()
    }
}

fn overrides_direction(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{200E}' | '\u{200F}' | '\u{061C}')
}

/// Characters that draw nothing. They have uses inside a name, but are not one by themselves.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        ' ' | '\u{AD}' | '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{180B}'..='\u{180F}'
            | '\u{200B}'..='\u{200D}' | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}'
            | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}' | '\u{E0000}'..='\u{E0FFF}'
    )
}

impl FromStr for Nickname {
    type Err = NicknameError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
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
        if name.chars().all(is_invisible) {
            Err(NicknameError::Empty)
        } else if name.len() > MAX_BYTES || name.graphemes(true).count() > MAX_GRAPHEMES {
            Err(NicknameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }
}

impl fmt::Display for Nickname {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

written_as_text!(Nickname);
