//! Work that is too slow for an input, as plain data. A [`Job`] can run on another thread or in a
//! browser's worker, and its [`JobReport`] comes back the same way.
//!
//! ```
//! use pino_engine::games::GameId;
//! use pino_engine::play::{Answer, Attempt, Hint, Job};
//!
//! let game: GameId = "resta1".parse()?;
//! let attempt = Attempt::new((game.phase)(1));
//! let report = Job::hint(game, &attempt).run(&|| false);
//! report.teach(attempt.position());
//! assert!(matches!(report.answer(), Answer::Hint(Hint::Play { .. })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, AttemptRecord};
use super::hint::{Hint, hint};
use super::review::{Judgements, Review};
use crate::games::GameId;
use crate::puzzle::{Budget, Knowledge, Line, Outlook, Position, Reason};

/// A question about an attempt, with all that earlier searches found.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Job {
    subject: Subject,
    game: GameId,
    /// Packed.
    start: u64,
    moves: Line,
    undone: Vec<Line>,
    known: Knowledge,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Subject {
    Hint,
    Reason,
    Outlook,
    Review,
}

/// A job's answer, and what was learnt on the way to it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct JobReport {
    answer: Answer,
    learnt: Knowledge,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Hint(Hint),
    Reason(Option<Reason>),
    Outlook(Outlook),
    Review(Judgements),
}

impl Job {
    pub fn hint(game: GameId, attempt: &Attempt) -> Self {
        Self::new(Subject::Hint, game, attempt)
    }

    /// A fuller reason for the hint at the attempt's position.
    pub fn reason(game: GameId, attempt: &Attempt) -> Self {
        Self::new(Subject::Reason, game, attempt)
    }

    pub fn review(game: GameId, attempt: &Attempt) -> Self {
        Self { undone: attempt.undone().to_vec(), ..Self::new(Subject::Review, game, attempt) }
    }

    /// The outlook of `position`, taken as the start of a puzzle.
    pub fn outlook(game: GameId, position: &Position) -> Self {
        Self::new(Subject::Outlook, game, &Attempt::new(position.clone()))
    }

    fn new(subject: Subject, game: GameId, attempt: &Attempt) -> Self {
        let (start, moves) = (attempt.start(), attempt.line());
        Self { subject, game, start: start.pack(), moves, undone: Vec::new(), known: start.knowledge() }
    }

    /// Searches until there is an answer or `stop` says so. A job that was stopped, or that
    /// describes no attempt, answers that nothing is known.
    pub fn run(&self, stop: &(dyn Fn() -> bool + Sync)) -> JobReport {
        let Some(attempt) = self.attempt() else {
            return JobReport { answer: self.subject.unknown(), learnt: Knowledge::default() };
        };
        let (position, budget) = (attempt.position(), Budget::Until(stop));
        position.learn(&self.known);
        let answer = match self.subject {
            Subject::Hint => Answer::Hint(hint(attempt.positions(), budget)),
            Subject::Reason => Answer::Reason(position.explain(budget)),
            Subject::Outlook => Answer::Outlook(position.outlook(budget)),
            Subject::Review => Answer::Review(Review::of(&attempt, budget).into_judgements()),
        };
        JobReport { answer, learnt: position.knowledge().since(&self.known) }
    }

    fn attempt(&self) -> Option<Attempt> {
        let record = AttemptRecord {
            moves: self.moves.clone(),
            undone: self.undone.clone(),
            ..AttemptRecord::default()
        };
        Attempt::restore((self.game.unpack)(self.start)?, record).ok()
    }
}

impl Subject {
    fn unknown(self) -> Answer {
        match self {
            Self::Hint => Answer::Hint(Hint::Unknown),
            Self::Reason => Answer::Reason(None),
            Self::Outlook => Answer::Outlook(Outlook::Unknown),
            Self::Review => Answer::Review(Judgements::default()),
        }
    }
}

impl JobReport {
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Puts what was learnt into the memory of `position`, and so of its whole attempt or drawing.
    /// It holds for any position of the job's game, even when the answer has come too late.
    pub fn teach(&self, position: &Position) {
        position.learn(&self.learnt);
    }
}
