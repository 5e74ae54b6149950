//! The device's preferences.

use serde::{Deserialize, Serialize};

use crate::protocol::Address;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preferences {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub muted: bool,
    pub server: Option<Address>,
}

#[apply(shown!)]
#[derive(Copy, Default, Deserialize)]
pub enum Language {
    #[default]
    Pt,
    En,
}

impl Language {
    /// Portuguese, unless the locale (`en-GB`, `en_US.UTF-8`) is English.
    pub fn of_locale(locale: &str) -> Self {
        match locale.trim().split(['-', '_', '.', '@']).next() {
            Some(language) if language.eq_ignore_ascii_case("en") => Self::En,
            _ => Self::Pt,
        }
    }
}

#[apply(shown!)]
#[derive(Copy, Default, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}
