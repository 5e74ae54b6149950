//! What a pupil predicts: the fewest moves of a tower that they have not yet played.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::hanoi;
use crate::games::GameId;
use crate::games::hanoi::Tower;
use crate::levels::PuzzleId;
use crate::puzzle::Puzzle;

/// Three rows of the table are the least that show a pattern.
const DISCS: RangeInclusive<u8> = 4..=hanoi::DISCOVERY_DISCS + 1;

const MAX_GUESS_BYTES: usize = 100;

/// A prediction is a question's id, such as `hanoi-predict-6`, and a number of moves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quiz {
    pub id: PuzzleId,
    pub discs: u8,
    pub answer: u32,
}

impl Quiz {
    /// The largest number that a pupil may give.
    pub const MAX_GUESS: u32 = 9999;

    pub fn all() -> impl Iterator<Item = Self> {
        DISCS.map(|discs| Self {
            id: PuzzleId::new(GameId::HANOI, format_args!("predict-{discs}")),
            discs,
            answer: Tower::for_lesson(discs).par(),
        })
    }

    pub fn about(discs: u8) -> Option<Self> {
        Self::all().find(|question| question.discs == discs)
    }

    /// The one whole number in what a pupil typed, as in `63`, `1.023` or `63 jogadas!`.
    pub fn read_guess(text: &str) -> Option<u32> {
        let text: String = (text.len() <= MAX_GUESS_BYTES).then(|| text.nfkc().collect())?;
        let is_word = |c: char| c.is_alphabetic() || c.is_whitespace() || "\"'“”‘’!?.".contains(c);
        let groups: Vec<&str> = text.trim_matches(is_word).split(['.', ',', ' ']).collect();
        let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
        groups.concat().parse().ok().filter(|guess| is_grouped && (1..=Self::MAX_GUESS).contains(guess))
    }

    pub fn find(id: &PuzzleId) -> Option<Self> {
        Self::all().find(|question| question.id == *id)
    }
}
