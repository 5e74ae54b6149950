//! Spots and moves, written as in saves, submissions and the page: `A-C`, `f4-d4`.

use std::fmt;
use std::str::FromStr;

/// A place for pieces, on any board. Whether a board has it is the puzzle's business.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Spot {
    /// `A`, `B`, … from the left, counted from 0.
    Peg(u8),
    /// `a1`, `b1`, … from the top left corner, counted from 0.
    Hole { column: u8, row: u8 },
}

/// One piece carried from a spot to another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "`${string}-${string}`"))]
pub struct Move {
    pub from: Spot,
    pub to: Spot,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("{0:?} is not a peg (like A) or a hole (like d4)")]
    Spot(String),
    #[error("{0:?} is not a move (like A-C or f4-d4)")]
    Move(String),
}

/// The start of `text`, so that an error never carries a huge input back.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

impl FromStr for Spot {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.as_bytes() {
            [peg] if peg.is_ascii_alphabetic() => Ok(Self::Peg(peg.to_ascii_uppercase() - b'A')),
            [column, row @ b'1'..=b'9'] if column.is_ascii_alphabetic() => {
                Ok(Self::Hole { column: column.to_ascii_lowercase() - b'a', row: row - b'1' })
            }
            _ => Err(NotationError::Spot(excerpt(text))),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let spots = text.split_once('-');
        match spots.map(|(from, to)| (from.parse(), to.parse())) {
            Some((Ok(from), Ok(to))) => Ok(Self { from, to }),
            _ => Err(NotationError::Move(excerpt(text))),
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nth = |first: u8, n: u8| char::from(first.saturating_add(n));
        match *self {
            Self::Peg(peg) => write!(f, "{}", nth(b'A', peg)),
            Self::Hole { column, row } => write!(f, "{}{}", nth(b'a', column), nth(b'1', row)),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

/// Moves in order, written as one string with spaces between them.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Line(pub Vec<Move>);

impl FromStr for Line {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let moves: Result<_, _> = text.split_whitespace().map(str::parse).collect();
        moves.map(Self)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, step) in self.0.iter().enumerate() {
            write!(f, "{}{step}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

/// Gives types `Debug` and serde through their `Display` and `FromStr`, or through a `reader` of their own.
macro_rules! written_as_text {
    ($name:ty) => {
        written_as_text!($name, reader = str::parse);
    };
    ($name:ty, reader = $read:expr) => {
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                $read(&String::deserialize(source)?).map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use written_as_text;

written_as_text!(Spot);
written_as_text!(Move);
written_as_text!(Line);
