//! What a player can set in free play and in the editor.

use std::collections::BTreeMap;
use std::fmt::Display;

/// The value picked for each `Choice::key`.
pub type Picks = BTreeMap<String, String>;

/// One setting of free play, such as the number of pegs.
#[apply(shown!)]
pub struct Choice {
    pub key: &'static str,
    pub values: Vec<String>,
    pub picked: String,
}

/// The typed values behind a [`Choice`]. Text exists only in saves and on the page.
pub(crate) struct Parameter<T> {
    key: &'static str,
    values: Vec<T>,
}

impl<T: Copy + Display> Parameter<T> {
    pub fn new(key: &'static str, values: impl IntoIterator<Item = T>) -> Self {
        Self { key, values: values.into_iter().collect() }
    }

    /// The value that the player picked, if it is on offer.
    pub fn read(&self, picks: &Picks) -> Option<T> {
        let pick = picks.get(self.key)?;
        self.values.iter().copied().find(|value| value.to_string() == *pick)
    }

    /// The player's value or else `default`, and the choice that shows it.
    pub fn pick(&self, picks: &Picks, default: T) -> (T, Choice) {
        let picked = self.read(picks).unwrap_or(default);
        (picked, self.choice(picked))
    }

    pub fn choice(&self, picked: T) -> Choice {
        let values = self.values.iter().map(T::to_string).collect();
        Choice { key: self.key, values, picked: picked.to_string() }
    }
}
