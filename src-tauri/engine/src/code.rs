//! Share codes, such as `PINO-H000-0001-K2JN`: a game's letter, a packed position and a check,
//! in Crockford's base 32.

use std::fmt;
use std::str::FromStr;

use crc::{CRC_15_CAN, Crc};

use crate::game::GameId;
use crate::notation::written_as_text;
use crate::puzzle::Position;

const PREFIX: &str = "PINO";
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const DIGITS: usize = 12;
const POSITION_BITS: u32 = 40;
const CHECK_BITS: u32 = 15;
/// Catches every wrong character and every swap of two neighbours.
const CHECK: Crc<u16> = Crc::<u16>::new(&CRC_15_CAN);
/// Only so much of a pasted message is read.
const MAX_MESSAGE_CHARS: usize = 10_000;

/// A position of a game, which is all that it takes to set a puzzle.
#[derive(Clone)]
pub struct Code {
    pub game: GameId,
    pub position: Position,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum CodeError {
    #[error("there is no puzzle code in the text")]
    Missing,
    #[error("the puzzle code has a wrong or missing character")]
    Mistyped,
    #[error("the code is of a puzzle that this release does not know")]
    Unknown,
}

/// The value of a character, reading the look-alikes O, I and L as digits.
fn digit(c: char) -> Option<u64> {
    let c = match c.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&letter| char::from(letter) == c).map(|value| value as u64)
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

/// The characters of a message that count, and where among them a code could start: at each
/// word, and after the prefix.
fn scan(message: &str) -> (Vec<char>, Vec<usize>) {
    let (mut text, mut starts) = (Vec::new(), Vec::new());
    for word in message.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        starts.push(text.len());
        text.extend(word.chars());
    }
    let is_prefix = |word: &[char]| word.iter().map(|&c| digit(c)).eq(PREFIX.chars().map(digit));
    let prefixes = text.windows(PREFIX.len()).enumerate().filter(|(_, word)| is_prefix(word));
    let starts = prefixes.map(|(at, _)| at + PREFIX.len()).chain(starts).collect();
    (text, starts)
}

/// Whether characters that fail the check were meant as a code, rather than being words.
fn resembles_code(digits: &[char]) -> bool {
    let starts_like_one = GameId::all().any(|game| digits.first() == Some(&game.letter));
    starts_like_one && digits.len() >= DIGITS / 2 && digits[..4].iter().any(char::is_ascii_digit)
}

impl FromStr for Code {
    type Err = CodeError;

    /// Finds the code in any message, whatever its case, spaces and dashes.
    fn from_str(message: &str) -> Result<Self, Self::Err> {
        let message: String =
            message.chars().take(MAX_MESSAGE_CHARS).map(|c| c.to_ascii_uppercase()).collect();
        let (text, starts) = scan(&message);
        let announced = message.contains(&format!("{PREFIX}-"));
        let mut error = if announced { CodeError::Mistyped } else { CodeError::Missing };
        for start in starts {
            let digits = &text[start..text.len().min(start + DIGITS)];
            match decode(digits) {
                Ok(code) => return Ok(code),
                Err(CodeError::Mistyped) if !resembles_code(digits) => {}
                Err(found) => error = error.max(found),
            }
        }
        Err(error)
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
