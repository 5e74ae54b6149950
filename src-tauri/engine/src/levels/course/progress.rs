//! What one player has solved and predicted.

use std::collections::BTreeMap;

use super::quiz::Quiz;
use super::resta1;
use crate::levels::id::PuzzleId;
use crate::levels::{Beaten, Record};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    /// Of every kind of puzzle.
    pub(crate) records: BTreeMap<PuzzleId, Record>,
    /// The number of the last endgame solved in each grade.
    pub(crate) endgames: BTreeMap<u8, u32>,
    pub(crate) predictions: BTreeMap<PuzzleId, u32>,
}

impl Progress {
    pub fn record(&mut self, id: &PuzzleId, new: Record) -> Beaten {
        if let Some((grade, number)) = resta1::endgame_of(id) {
            self.reach_endgame(grade, number);
        }
        let old = self.best(id);
        let best = old.map_or(new, |old| old.merge(new));
        self.records.insert(id.clone(), best);
        best.beaten_since(old)
    }

    fn reach_endgame(&mut self, grade: u8, number: u32) {
        self.endgames.insert(grade, number.max(self.endgames_solved(grade)));
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (id, &record) in &other.records {
            self.record(id, record);
        }
        for (&grade, &number) in &other.endgames {
            self.reach_endgame(grade, number);
        }
        for (id, &guess) in &other.predictions {
            self.merge_prediction(id, guess);
        }
    }

    /// Nobody can tell which of two devices' guesses came first, so the nearer one stays.
    pub(crate) fn merge_prediction(&mut self, id: &PuzzleId, guess: u32) {
        let answer = Quiz::find(id).map_or(0, |quiz| quiz.answer);
        let kept = self.predictions.entry(id.clone()).or_insert(guess);
        *kept = std::cmp::min_by_key(*kept, guess, |&each| (each.abs_diff(answer), each));
    }

    pub fn best(&self, id: &PuzzleId) -> Option<Record> {
        self.records.get(id).copied()
    }

    pub fn endgames_solved(&self, grade: u8) -> u32 {
        self.endgames.get(&grade).copied().unwrap_or(0)
    }

    /// Only the first guess is a prediction.
    pub fn predict(&mut self, quiz: &Quiz, guess: u32) {
        self.predictions.entry(quiz.id.clone()).or_insert(guess);
    }

    pub fn prediction(&self, quiz: &Quiz) -> Option<u32> {
        self.predictions.get(&quiz.id).copied()
    }
}
