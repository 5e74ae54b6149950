//! A player's best at one puzzle.

use super::level::Grade;
use crate::play::Attempt;
use crate::play::score::MAX_STARS;

/// The best of each figure, which may come from different attempts.
#[apply(shown!)]
#[derive(Copy)]
pub struct Record {
    pub stars: u8,
    pub moves: u32,
    /// A lesson has no clock.
    pub ms: Option<u32>,
    /// Of a solution that ended on the goal.
    pub sweeps: Option<u32>,
    /// The puzzle has only been solved with a hint.
    pub hinted: bool,
}

/// What a result beat: the old figures, where it did. A first one without a hint beats none.
#[apply(shown!)]
#[derive(Copy, Default)]
pub struct Beaten {
    pub stars: Option<u8>,
    pub moves: Option<u32>,
    pub ms: Option<u32>,
    pub sweeps: Option<u32>,
}

fn least(one: Option<u32>, other: Option<u32>) -> Option<u32> {
    one.into_iter().chain(other).min()
}

impl Record {
    pub(crate) fn of(solved: &Attempt) -> Self {
        Self {
            stars: solved.stars(),
            moves: solved.move_count(),
            ms: Some(solved.clock.ms()),
            sweeps: solved.telling_sweeps().filter(|_| solved.stars_unaided() == MAX_STARS),
            hinted: solved.hinted,
        }
    }

    pub fn of_lesson(Grade { moves, sweeps, stars, on_goal, hinted }: Grade) -> Self {
        Self { stars, moves, ms: None, sweeps: on_goal.then_some(sweeps), hinted }
    }

    pub(crate) fn sweeps_unaided(self) -> Option<u32> {
        self.sweeps.filter(|_| !self.hinted)
    }

    /// Stars never fall. In the other figures, a result with a hint never displaces one without.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        let stars = self.stars.max(other.stars);
        match (self.hinted, other.hinted) {
            (false, true) => Self { stars, ..self },
            (true, false) => Self { stars, ..other },
            (hinted, _) => Self {
                stars,
                moves: self.moves.min(other.moves),
                ms: least(self.ms, other.ms),
                sweeps: least(self.sweeps, other.sweeps),
                hinted,
            },
        }
    }

    pub(crate) fn beaten_since(self, old: Option<Self>) -> Beaten {
        let Some(old) = old.filter(|old| old.hinted == self.hinted) else {
            return Beaten::default();
        };
        Beaten {
            stars: (self.stars != old.stars).then_some(old.stars),
            moves: (self.moves != old.moves).then_some(old.moves),
            ms: old.ms.filter(|_| self.ms != old.ms),
            sweeps: old.sweeps.filter(|_| self.sweeps != old.sweeps),
        }
    }
}
