//! The code of a class, such as `K7QM-2XPD`: a letter, six more random characters and a check.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::names::hides_rude_word;
use crate::levels::place_in;
use crate::puzzle::written_as_text;

/// It has no vowel, so that few codes spell a word. As 29 is prime, the check catches every wrong
/// character and every swap of two.
const ALPHABET: &[u8; 29] = b"0123456789BCDFGHJKMNPQRSTVWXZ";
const DIGITS: usize = 10;
const LENGTH: usize = 8;
/// Fine in a nickname, but not on a blackboard.
const UNSEEMLY: [&str; 8] = ["666", "C0C0", "FDS", "KKK", "PCC", "PRR", "SFD", "XXX"];
/// Only so much of a pasted message is read.
const MAX_MESSAGE_CHARS: usize = 10_000;
/// Text that is no longer than this was meant as a code, and as nothing else.
const MAX_ATTEMPT_CHARS: usize = LENGTH + 4;

/// Each character as its place in the alphabet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ClassCode([u8; LENGTH]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ClassCodeError {
    #[error("there is no class code in the text")]
    Missing,
    #[error("the class code has a wrong or missing character")]
    Mistyped,
}

fn check(values: &[u8]) -> u8 {
    let weighed = values.iter().zip(1..).map(|(&value, weight)| usize::from(value) * weight);
    (weighed.sum::<usize>() % ALPHABET.len()) as u8
}

impl ClassCode {
    /// A new code, which spells nothing rude. One that does is still read, as a class may have it.
    pub fn from_random(random: u64) -> Self {
        let mut others = fastrand::Rng::with_seed(random);
        let mut code = Self::numbered(random);
        while code.is_unseemly() {
            code = Self::numbered(others.u64(..));
        }
        code
    }

    fn is_unseemly(self) -> bool {
        let text = self.to_string().replace('-', "");
        hides_rude_word(&text) || UNSEEMLY.iter().any(|word| text.contains(word))
    }

    /// One of the 19 × 29⁶ codes. The first character is a letter, so that no date or address is one.
    fn numbered(mut random: u64) -> Self {
        let mut values = [0; LENGTH];
        for (place, value) in values[..LENGTH - 1].iter_mut().enumerate() {
            let least = if place == 0 { DIGITS } else { 0 };
            let choices = (ALPHABET.len() - least) as u64;
            *value = least as u8 + (random % choices) as u8;
            random /= choices;
        }
        values[LENGTH - 1] = check(&values[..LENGTH - 1]);
        Self(values)
    }

    /// The code that the first of `words` spell, whole.
    fn spelled_by(words: &[&str]) -> Option<Self> {
        let mut values = Vec::new();
        for word in words {
            for c in word.chars() {
                values.push(place_in(ALPHABET, c)?);
            }
            if values.len() >= LENGTH {
                break;
            }
        }
        let values: [u8; LENGTH] = values.try_into().ok()?;
        let holds = usize::from(values[0]) >= DIGITS && values[LENGTH - 1] == check(&values[..LENGTH - 1]);
        holds.then_some(Self(values))
    }

    /// The code that `text` starts with.
    pub(super) fn leading(text: &str) -> Option<Self> {
        Self::spelled_by(&words(text))
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// The start of a message, with full-width letters and a link's escapes made plain.
pub(super) fn plain(message: &str) -> String {
    let text: String = message.chars().take(MAX_MESSAGE_CHARS).nfkc().collect();
    text.replace("%23", "#").replace("%2D", "-").replace("%2d", "-").replace("%20", " ")
}

impl FromStr for ClassCode {
    type Err = ClassCodeError;

    /// Finds the code in any message, whatever its case, spaces and dashes. Of several, the last.
    fn from_str(message: &str) -> Result<Self, Self::Err> {
        let text = plain(message);
        let words = words(&text);
        let found = (0..words.len()).rev().find_map(|start| Self::spelled_by(&words[start..]));
        found.ok_or_else(|| match words.concat().chars().count() {
            1..=MAX_ATTEMPT_CHARS => ClassCodeError::Mistyped,
            _ => ClassCodeError::Missing,
        })
    }
}

impl fmt::Display for ClassCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, &value) in self.0.iter().enumerate() {
            let dash = if place == LENGTH / 2 { "-" } else { "" };
            write!(f, "{dash}{}", char::from(ALPHABET[usize::from(value)]))?;
        }
        Ok(())
    }
}

written_as_text!(ClassCode);
