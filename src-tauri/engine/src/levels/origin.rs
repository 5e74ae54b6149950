//! What a play counts towards, which also gives it its title.

use chrono::NaiveDate;
use serde::Deserialize;

#[apply(shown!)]
#[derive(Deserialize)]
#[serde(tag = "kind")]
pub enum Origin {
    /// A phase of the ranked run.
    Run {
        phase: u8,
    },
    /// A phase played on its own.
    Practice {
        phase: u8,
    },
    Variation,
    /// A figure from the editor, with its name if it was kept.
    Drawn {
        name: Option<String>,
    },
    /// A pasted share code.
    Code,
    /// A position taken from a review.
    Retry,
    /// One that is `late` was begun after its day.
    Daily {
        date: NaiveDate,
        late: bool,
        light: bool,
    },
}

impl Origin {
    /// Only a puzzle that a player drew can lack a solution.
    pub(crate) fn is_homemade(&self) -> bool {
        matches!(self, Self::Drawn { .. } | Self::Code)
    }

    /// A daily puzzle's date, and whether it is the light one.
    pub(crate) fn day(&self) -> Option<(NaiveDate, bool)> {
        if let Self::Daily { date, light, .. } = *self { Some((date, light)) } else { None }
    }
}
