//! Share codes, such as `PINO-H000-0001-K2JN`: a game's letter, a packed position and a check,
//! in Crockford's base 32.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use crc::{CRC_15_CAN, Crc};
use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

use crate::games::GameId;
use crate::levels::quoting;
use crate::puzzle::{Position, written_as_text};

const PREFIX: &str = "PINO";
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const DIGITS: usize = 12;
const POSITION_BITS: u32 = 40;
const CHECK_BITS: u32 = 15;
/// Catches every wrong character and every swap of two neighbours.
const CHECK: Crc<u16> = Crc::<u16>::new(&CRC_15_CAN);
/// A longer message is not read at all: a part of it might hold only its older codes.
pub const MAX_MESSAGE_BYTES: usize = 100_000;

/// A position of a game, which is all that it takes to set a puzzle.
#[derive(Clone)]
pub struct Code {
    pub game: GameId,
    pub position: Position,
}

/// Codes are equal when they are written the same.
impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.position.pack() == other.position.pack()
    }
}

impl Eq for Code {}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum CodeError {
    #[error("there is no puzzle code in the text")]
    Missing,
    #[error("the puzzle code has a wrong or missing character")]
    Mistyped,
    #[error("the code is of a puzzle that this release does not know")]
    Unknown,
}

/// A character's place in an alphabet of capitals, reading the look-alikes O, I and L as digits.
pub(crate) fn place_in(alphabet: &[u8], c: char) -> Option<u8> {
    let c = match c.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    alphabet.iter().position(|&letter| char::from(letter) == c).map(|place| place as u8)
}

fn digit(c: char) -> Option<u64> {
    place_in(ALPHABET, c).map(u64::from)
}

fn check(payload: u64) -> u64 {
    u64::from(CHECK.checksum(&payload.to_be_bytes()))
}

fn decode(digits: &[char]) -> Result<Code, CodeError> {
    let number = digits.iter().try_fold(0, |number, &c| Some(number << 5 | digit(c)?));
    let number = number.filter(|_| digits.len() == DIGITS).ok_or(CodeError::Mistyped)?;
    let payload = number >> CHECK_BITS;
    if number & ((1 << CHECK_BITS) - 1) != check(payload) {
        return Err(CodeError::Mistyped);
    }
    let game = GameId::all().find(|game| digit(game.letter) == Some(payload >> POSITION_BITS));
    let game = game.ok_or(CodeError::Unknown)?;
    let position = (game.unpack)(payload & ((1 << POSITION_BITS) - 1)).ok_or(CodeError::Unknown)?;
    Ok(Code { game, position })
}

/// A letter or digit of a message.
struct Letter {
    value: char,
    /// Its first byte in the message.
    at: usize,
    starts_word: bool,
}

fn letters(message: &str) -> Vec<Letter> {
    let before = std::iter::once(' ').chain(message.chars());
    (message.char_indices().zip(before))
        .filter(|((_, c), _)| c.is_alphanumeric())
        .map(|((at, value), before)| Letter { value, at, starts_word: !before.is_alphanumeric() })
        .collect()
}

fn ends_with_prefix(letters: &[Letter]) -> bool {
    let last = letters.iter().rev().take(PREFIX.len());
    last.map(|letter| digit(letter.value)).eq(PREFIX.chars().rev().map(digit))
}

/// Whether characters that fail the check were meant as a code, rather than being words.
fn resembles_code(digits: &[char]) -> bool {
    let starts_like_one = GameId::all().any(|game| digits.first() == Some(&game.letter));
    starts_like_one && digits.len() >= DIGITS / 2 && digits[..4].iter().any(char::is_ascii_digit)
}

impl FromStr for Code {
    type Err = CodeError;

    /// Finds the code in any message or link, whatever its case, width, spaces and dashes. Of several
    /// it takes the newest: the least quoted, and of those the last.
    fn from_str(message: &str) -> Result<Self, Self::Err> {
        if message.len() > MAX_MESSAGE_BYTES {
            return Err(CodeError::Missing);
        }
        let message: String =
            percent_decode_str(message).decode_utf8_lossy().nfkc().map(|c| c.to_ascii_uppercase()).collect();
        let (letters, announcement) = (letters(&message), format!("{PREFIX}-"));
        let mut error =
            if message.contains(&announcement) { CodeError::Mistyped } else { CodeError::Missing };
        let mut found = Vec::new();
        for (index, first) in letters.iter().enumerate() {
            if !first.starts_word && !ends_with_prefix(&letters[..index]) {
                continue;
            }
            let digits: Vec<char> = letters[index..].iter().take(DIGITS).map(|letter| letter.value).collect();
            match decode(&digits) {
                Err(CodeError::Mistyped) if !resembles_code(&digits) => {}
                Err(fault) if !message[..first.at].ends_with(&announcement) => error = error.max(fault),
                // A new code with a slip in it must not open the old one that is quoted beside it.
                outcome => found.push((first.at, outcome)),
            }
        }
        let depths = quoting::depths(&message);
        let newest = found.into_iter().min_by_key(|&(at, _)| (depths[at], Reverse(at)));
        newest.map_or(Err(error), |(_, outcome)| outcome)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let payload = digit(self.game.letter).unwrap_or_default() << POSITION_BITS | self.position.pack();
        let number = payload << CHECK_BITS | check(payload);
        f.write_str(PREFIX)?;
        for place in (0..DIGITS).rev() {
            let letter = char::from(ALPHABET[(number >> (5 * place)) as usize % ALPHABET.len()]);
            write!(f, "{}{letter}", if place % 4 == 3 { "-" } else { "" })?;
        }
        Ok(())
    }
}

written_as_text!(Code);
