//! A level is data: a lasting id, a start, a goal and what it teaches. Phases, dailies and lessons
//! are levels; `course::find_level` finds any of them by its id.

use chrono::NaiveDate;

use super::id::PuzzleId;
use crate::games::GameId;
use crate::play::score::{MAX_STARS, STARS_WITH_HINT};
use crate::play::{Attempt, ReplayError};
use crate::puzzle::{Move, Position};

#[derive(Debug, Clone)]
pub struct Level {
    pub id: PuzzleId,
    pub game: GameId,
    pub start: Position,
    pub goal: Goal,
    /// `None` for a phase or a daily puzzle.
    pub teaches: Option<Topic>,
}

/// What earns every star. Any solution finishes a level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Any solution at all.
    Finish,
    /// What the game's rules reward: the fewest moves, or the last marble in the centre.
    Perfect,
    /// A perfect end within so many [`Attempt::sweeps`], which is the fewest that there can be.
    Sweeps(u32),
}

/// What a lesson teaches, in the order of the courses.
#[apply(shown!)]
#[derive(Copy, PartialOrd, Ord, Hash)]
pub enum Topic {
    FirstDiscs,
    Discovery,
    Block,
    OddAndEven,
    SmallestDisc,
    Mending,
    FirstJumps,
    LoneMarble,
    PackageOfThree,
    PackageOfSix,
    PackageL,
    ChainOfPackages,
    Endgames,
    FewestSweeps,
    Classics,
}

impl Topic {
    /// It is there to be beaten, and teaches nothing new.
    pub fn is_challenge(self) -> bool {
        self >= Self::Endgames
    }

    /// It gives away what the discovery leaves a class to find.
    pub fn tells_the_rule(self) -> bool {
        (Self::Block..=Self::Mending).contains(&self)
    }
}

/// What a solution of a level is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grade {
    pub moves: u32,
    pub sweeps: u32,
    pub stars: u8,
    /// False for a last marble outside the centre.
    pub on_goal: bool,
    pub hinted: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum JudgeError {
    #[error(transparent)]
    Illegal(#[from] ReplayError),
    #[error("the level is not finished by its moves")]
    Unfinished,
}

impl Level {
    /// A phase of the ranked run, from 1. A number out of range gives the nearest one.
    pub fn phase(game: GameId, phase: u8) -> Self {
        let phase = phase.clamp(1, game.phases);
        Self::plain(game, PuzzleId::phase(game, phase), (game.phase)(phase))
    }

    pub fn daily(game: GameId, date: NaiveDate, light: bool) -> Self {
        Self::plain(game, PuzzleId::daily(game, date, light), (game.daily)(date, light))
    }

    fn plain(game: GameId, id: PuzzleId, start: Position) -> Self {
        Self { id, game, start, goal: Goal::Perfect, teaches: None }
    }

    /// The phase or the daily puzzle that has exactly this id.
    pub(crate) fn phase_or_daily(id: &PuzzleId) -> Option<Self> {
        let (game, name) = id.parts()?;
        let level = match name.split_once('-')? {
            ("phase", phase) => Self::phase(game, phase.parse().ok()?),
            ("daily", date) => {
                Self::daily(game, date.trim_end_matches("-light").parse().ok()?, date.ends_with("-light"))
            }
            _ => return None,
        };
        (level.id == *id).then_some(level)
    }

    pub fn fewest_moves(&self) -> u32 {
        self.start.par()
    }

    /// The most stars that can be had with a hint. The first lessons charge nothing for one.
    pub fn stars_with_hint(&self) -> u8 {
        match self.teaches {
            Some(Topic::FirstDiscs | Topic::FirstJumps) => MAX_STARS,
            _ => STARS_WITH_HINT,
        }
    }

    /// Replays `moves` from the start. Replay proves the moves, but not whether a hint was taken.
    pub fn judge(&self, moves: &[Move], hinted: bool) -> Result<Grade, JudgeError> {
        let mut attempt = Attempt::replay(self.start.clone(), moves)?;
        attempt.hinted = hinted;
        self.grade(&attempt).ok_or(JudgeError::Unfinished)
    }

    /// The worth of an attempt at this level, once it is solved.
    pub(crate) fn grade(&self, attempt: &Attempt) -> Option<Grade> {
        let sweeps = attempt.sweeps();
        let stars = match self.goal {
            Goal::Finish if attempt.hinted => self.stars_with_hint(),
            Goal::Finish => MAX_STARS,
            Goal::Sweeps(fewest) if sweeps > fewest => attempt.stars().min(MAX_STARS - 1),
            Goal::Perfect | Goal::Sweeps(_) => attempt.stars(),
        };
        let on_goal = attempt.position().places().iter().all(|place| place.goal || place.pieces.is_empty());
        attempt.is_solved().then(|| Grade {
            moves: attempt.move_count(),
            sweeps,
            stars,
            on_goal,
            hinted: attempt.hinted,
        })
    }
}
