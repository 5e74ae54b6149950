//! One go at one puzzle: its moves, its time and its hint mark. The moves are the truth;
//! positions and stars follow from them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::score::STARS_WITH_HINT;
use super::stopwatch::Stopwatch;
use crate::count;
use crate::puzzle::{Line, Move, Position, Refusal, Standing, with_memory};

/// The longest attempt. Six phases of this many moves still fit a 1 MiB submission.
pub const MAX_MOVES: usize = 40_000;
/// How many undone lines an attempt keeps for its review.
const KEPT_LINES: RangeInclusive<usize> = 8..=100;
/// Each line is saved from its start, so fewer are kept when they have more moves than this in all.
const KEPT_MOVES: usize = 16_000;

#[derive(Debug, Clone)]
pub struct Attempt {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// Lines that were given up, each from the start, oldest first.
    undone: Vec<Line>,
    /// How many older ones were dropped to keep the save small.
    pub forgotten_lines: u32,
    /// The moves that REFAZER would play, the next one last.
    redoable: Vec<Move>,
    pub hinted: bool,
    pub clock: Stopwatch,
}

/// An attempt as every format saves it, so it never changes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttemptRecord {
    pub moves: Line,
    pub ms: u32,
    pub hint: bool,
    pub undone: Vec<Line>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the puzzle was already solved")]
    AlreadySolved,
    #[error("an attempt has at most {MAX_MOVES} moves")]
    TooMany,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({step}): {cause}")]
pub struct ReplayError {
    pub number: usize,
    pub step: Move,
    pub cause: MoveError,
}

/// The number of moves, when those of one piece in a row count as one.
pub fn sweeps(moves: &[Move]) -> u32 {
    count(moves.chunk_by(|before, after| before.to == after.from).count())
}

impl Attempt {
    /// The attempt's positions share a memory of what searches find: the start's, if it has one.
    pub fn new(start: Position) -> Self {
        Self {
            positions: vec![with_memory(start)],
            moves: Vec::new(),
            undone: Vec::new(),
            forgotten_lines: 0,
            redoable: Vec::new(),
            hinted: false,
            clock: Stopwatch::default(),
        }
    }

    /// The one replay: it loads saves, builds reviews and judges submissions.
    pub fn replay(start: Position, moves: &[Move]) -> Result<Self, ReplayError> {
        let mut attempt = Self::new(start);
        for (index, &step) in moves.iter().enumerate() {
            attempt.play(step).map_err(|cause| ReplayError { number: index + 1, step, cause })?;
        }
        Ok(attempt)
    }

    pub fn restore(start: Position, record: AttemptRecord) -> Result<Self, ReplayError> {
        for line in &record.undone {
            Self::replay(start.clone(), &line.0)?;
        }
        Ok(Self {
            undone: record.undone,
            hinted: record.hint,
            clock: Stopwatch::stopped_at(record.ms),
            ..Self::replay(start, &record.moves.0)?
        })
    }

    pub fn record(&self) -> AttemptRecord {
        AttemptRecord {
            moves: self.line(),
            ms: self.clock.ms(),
            hint: self.hinted,
            undone: self.undone.clone(),
        }
    }

    pub fn play(&mut self, step: Move) -> Result<(), MoveError> {
        if self.is_solved() {
            return Err(MoveError::AlreadySolved);
        }
        let next = self.position().play(step)?;
        if self.moves.len() >= MAX_MOVES {
            return Err(MoveError::TooMany);
        }
        self.positions.push(next);
        self.moves.push(step);
        if self.redoable.pop() != Some(step) {
            self.redoable.clear();
        }
        Ok(())
    }

    /// Takes the last move back, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.keep_line();
        let step = self.moves.pop()?;
        self.positions.pop();
        self.redoable.push(step);
        Some(step)
    }

    /// The move that takes the last undo back, until another is played. A restart ends that too: it
    /// resets the clock, so moves given back after it would cost no time.
    pub fn redoable(&self) -> Option<Move> {
        self.redoable.last().copied()
    }

    /// Back to the start with a stopped clock at zero. The hint mark stays.
    pub fn restart(&mut self) {
        self.keep_line();
        self.moves.clear();
        self.redoable.clear();
        self.positions.truncate(1);
        self.clock = Stopwatch::default();
    }

    fn keep_line(&mut self) {
        if self.moves.is_empty() || self.undone.iter().any(|line| line.0.starts_with(&self.moves)) {
            return;
        }
        self.undone.retain(|line| !self.moves.starts_with(&line.0));
        self.undone.push(self.line());
        while self.keeps_too_much() {
            self.undone.remove(0);
            self.forgotten_lines = self.forgotten_lines.saturating_add(1);
        }
    }

    fn keeps_too_much(&self) -> bool {
        let moves: usize = self.undone.iter().map(|line| line.0.len()).sum();
        self.undone.len() > *if moves > KEPT_MOVES { KEPT_LINES.start() } else { KEPT_LINES.end() }
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn move_count(&self) -> u32 {
        count(self.moves.len())
    }

    pub fn line(&self) -> Line {
        Line(self.moves.clone())
    }

    pub fn undone(&self) -> &[Line] {
        &self.undone
    }

    /// The [`sweeps`](fn@sweeps) of the moves made.
    pub fn sweeps(&self) -> u32 {
        sweeps(&self.moves)
    }

    /// The sweeps, in a game where every solution has as many moves and only they tell two apart.
    pub fn telling_sweeps(&self) -> Option<u32> {
        self.start().star_limits(self.start().par()).is_none().then(|| self.sweeps())
    }

    pub fn is_solved(&self) -> bool {
        self.position().standing() == Standing::Solved
    }

    /// The stars won; before the end, those still within reach.
    pub fn stars(&self) -> u8 {
        if self.hinted { self.stars_unaided().min(STARS_WITH_HINT) } else { self.stars_unaided() }
    }

    /// Those that the moves earn, whatever hints were taken.
    pub fn stars_unaided(&self) -> u8 {
        self.position().stars(self.move_count(), self.start().par())
    }
}
