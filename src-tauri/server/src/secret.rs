//! Keys that open a private page. Only their hashes are stored.

use std::str::FromStr;
use std::{fmt, io};

use sha2::{Digest, Sha256};

const HEX_DIGITS: usize = 32;

/// 128 random bits, written in hexadecimal. It has no `Debug`, so that it cannot slip into a log.
pub struct Secret(u128);

#[derive(Debug, thiserror::Error)]
#[error("a key is {HEX_DIGITS} letters and digits")]
pub struct NotASecret;

impl Secret {
    pub fn generate() -> io::Result<Self> {
        random_bytes().map(u128::from_be_bytes).map(Self)
    }

    /// Nobody can try 2^128 keys, so a quick hash with no salt is enough. Nor does the time that
    /// comparing two hashes takes tell anything about a key.
    pub fn hash(&self) -> String {
        hash(self.0.to_be_bytes())
    }
}

pub fn random() -> io::Result<u64> {
    random_bytes().map(u64::from_be_bytes)
}

pub fn random_bytes<const N: usize>() -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map(|()| bytes).map_err(io::Error::other)
}

/// SHA-256, in hexadecimal.
pub fn hash(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Case, spaces and whatever punctuation was copied along make no difference.
impl FromStr for Secret {
    type Err = NotASecret;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let digits: String = typed.chars().filter(|c| c.is_alphanumeric()).take(HEX_DIGITS + 1).collect();
        let number = u128::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == HEX_DIGITS);
        number.map(Self).ok_or(NotASecret)
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0HEX_DIGITS$x}", self.0)
    }
}
