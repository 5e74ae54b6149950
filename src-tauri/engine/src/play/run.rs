//! A ranked run: the phases of one game in order, scored by replay.

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, ReplayError};
use super::score::Tally;
use super::stopwatch::Stopwatch;
use crate::games::GameId;
use crate::play::score;
use crate::puzzle::{Line, NotationError};

/// A finished phase, as it is saved and submitted. It carries no score.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhaseRecord {
    pub moves: String,
    pub ms: u32,
    pub hint: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PhaseScore {
    pub stars: u8,
    pub ms: u32,
    pub tally: Tally,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RunScore {
    pub points: u32,
    pub stars: u32,
    pub ms: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    #[error("a run of {game} has {} phases, not {found}", game.phases)]
    PhaseCount { game: GameId, found: usize },
    #[error("phase {phase}: {cause}")]
    Notation { phase: u8, cause: NotationError },
    #[error("phase {phase}, {cause}")]
    Illegal { phase: u8, cause: ReplayError },
    #[error("phase {phase} is not finished by its moves")]
    Unfinished { phase: u8 },
}

/// The finished phases of a run. Every one of them is known to be solved.
#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    game: GameId,
    records: Vec<PhaseRecord>,
    scores: Vec<PhaseScore>,
}

impl Run {
    pub fn new(game: GameId) -> Self {
        Self { game, records: Vec::new(), scores: Vec::new() }
    }

    /// Replays the first phases of a run, or all of them.
    pub fn replay(game: GameId, records: &[PhaseRecord]) -> Result<Self, RunError> {
        if records.len() > usize::from(game.phases) {
            return Err(RunError::PhaseCount { game, found: records.len() });
        }
        let mut run = Self::new(game);
        for record in records {
            let phase = run.phase();
            let attempt = replay_phase(game, phase, record)?;
            run.finish_phase(&attempt).ok_or(RunError::Unfinished { phase })?;
        }
        Ok(run)
    }

    /// Replays a whole run. This is how the ranking judges one.
    pub fn replay_whole(game: GameId, records: &[PhaseRecord]) -> Result<Self, RunError> {
        if records.len() != usize::from(game.phases) {
            return Err(RunError::PhaseCount { game, found: records.len() });
        }
        Self::replay(game, records)
    }

    /// Scores an attempt at the current phase, if it is solved.
    pub fn finish_phase(&mut self, attempt: &Attempt) -> Option<PhaseScore> {
        if self.is_complete() || !attempt.is_solved() {
            return None;
        }
        let (stars, ms) = (attempt.stars(), attempt.clock.ms());
        let bonus = score::bonus(ms, bonus_limit_ms(self.game, self.phase()));
        let score = PhaseScore { stars, ms, tally: score::tally(self.phase(), stars, bonus) };
        let moves = attempt.line().to_string();
        self.records.push(PhaseRecord { moves, ms, hint: attempt.hinted });
        self.scores.push(score);
        Some(score)
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    /// The phase to play next, from 1; in a complete run, the last.
    pub fn phase(&self) -> u8 {
        (self.scores.len() as u8 + 1).min(self.game.phases)
    }

    pub fn is_complete(&self) -> bool {
        self.scores.len() == usize::from(self.game.phases)
    }

    /// The phases with their moves in the clean notation.
    pub fn records(&self) -> &[PhaseRecord] {
        &self.records
    }

    /// The finished phases, played again.
    pub(crate) fn attempts(&self) -> impl Iterator<Item = Attempt> {
        (1..).zip(&self.records).filter_map(|(phase, record)| replay_phase(self.game, phase, record).ok())
    }

    pub fn scores(&self) -> &[PhaseScore] {
        &self.scores
    }

    pub fn score(&self) -> RunScore {
        self.scores.iter().fold(RunScore::default(), |sum, phase| RunScore {
            points: sum.points + phase.tally.total,
            stars: sum.stars + u32::from(phase.stars),
            ms: sum.ms + u64::from(phase.ms),
        })
    }
}

fn replay_phase(game: GameId, phase: u8, record: &PhaseRecord) -> Result<Attempt, RunError> {
    let line: Line = record.moves.parse().map_err(|cause| RunError::Notation { phase, cause })?;
    let mut attempt =
        Attempt::replay((game.phase)(phase), &line.0).map_err(|cause| RunError::Illegal { phase, cause })?;
    (attempt.hinted, attempt.clock) = (record.hint, Stopwatch::stopped_at(record.ms));
    Ok(attempt)
}

/// When a phase's speed bonus runs out.
pub fn bonus_limit_ms(game: GameId, phase: u8) -> u32 {
    game.bonus_ms_per_move * (game.phase)(phase).par()
}

/// The points of a run with every star, in no time.
pub fn max_points(game: GameId) -> u32 {
    let best = |phase| score::tally(phase, score::MAX_STARS, score::bonus(0, bonus_limit_ms(game, phase)));
    (1..=game.phases).map(|phase| best(phase).total).sum()
}
