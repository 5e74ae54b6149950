//! A pupil's key: three different pictures in order, which a child who cannot read can remember.

use std::fmt;
use std::str::FromStr;

use crate::puzzle::{excerpt, written_as_text};

/// Each is drawn in `ui/img/keys`. Keys are stored by these names.
pub const KEY_PICTURES: [&str; 16] = [
    "sun",
    "moon",
    "star",
    "heart",
    "fish",
    "cat",
    "flower",
    "tree",
    "house",
    "boat",
    "ball",
    "apple",
    "banana",
    "car",
    "umbrella",
    "butterfly",
];
pub const KEY_LENGTH: usize = 3;

/// Written as `sun-fish-moon`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PictureKey(pub [&'static str; KEY_LENGTH]);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a key: {KEY_LENGTH} different pictures, like sun-fish-moon")]
pub struct PictureKeyError(String);

impl PictureKey {
    /// One of the 16 × 15 × 14 keys.
    pub fn from_random(mut random: u64) -> Self {
        let mut left = KEY_PICTURES.to_vec();
        Self(std::array::from_fn(|_| {
            let choices = left.len() as u64;
            let picture = left.remove((random % choices) as usize);
            random /= choices;
            picture
        }))
    }
}

impl FromStr for PictureKey {
    type Err = PictureKeyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut left = KEY_PICTURES.to_vec();
        let pictures = text.split('-').map(|name| {
            let place = left.iter().position(|picture| picture.eq_ignore_ascii_case(name.trim()))?;
            Some(left.remove(place))
        });
        let pictures = pictures.collect::<Option<Vec<_>>>().and_then(|all| all.try_into().ok());
        pictures.map(Self).ok_or_else(|| PictureKeyError(excerpt(text)))
    }
}

impl fmt::Display for PictureKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("-"))
    }
}

written_as_text!(PictureKey);
