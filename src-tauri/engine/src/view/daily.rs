//! The daily puzzles.

use chrono::NaiveDate;

use super::board::BoardView;
use super::grouping::inputs;
use super::menus::Best;
use crate::games::GameId;

#[apply(shown!)]
pub struct DailyView {
    pub today: NaiveDate,
    /// The player has chosen the light puzzles.
    pub light: bool,
    pub puzzles: Vec<DailyPuzzle>,
    pub streak: u32,
    pub best_streak: u32,
    /// Every day of the month on show.
    pub month: Vec<DayView>,
    /// The date whose puzzles are on show.
    pub day: NaiveDate,
    /// Attempts at other daily puzzles, the latest first.
    pub unfinished: Vec<UnfinishedDay>,
}

#[apply(shown!)]
pub struct DailyPuzzle {
    /// The start.
    pub board: BoardView,
    pub par: u32,
    /// From 1 to 7.
    pub difficulty: u8,
    pub code: String,
    /// Whether an attempt is under way.
    pub started: bool,
    /// On its day or later.
    pub best: Best,
}

#[apply(shown!)]
pub struct DayView {
    pub date: NaiveDate,
    /// One for each game that was solved: on that date if it was, and the usual puzzle before the light.
    pub marks: Vec<DayMark>,
    pub playable: bool,
}

#[apply(shown!)]
#[derive(Copy)]
pub struct DayMark {
    pub game: GameId,
    pub light: bool,
    /// Too late for the streak.
    pub late: bool,
}

#[apply(shown!)]
pub struct UnfinishedDay {
    pub game: GameId,
    pub date: NaiveDate,
    pub light: bool,
    pub moves: u32,
}

inputs! {
    /// On the daily screen.
    pub enum DailyInput {
        /// Shows the puzzles of today or of a past day.
        PickDay { date: NaiveDate },
        /// Starts or returns to that day's puzzle.
        PlayDay { game: GameId, date: NaiveDate, #[serde(default)] light: bool },
        /// Chooses between the light puzzles and the usual ones, for this player.
        SetLight { on: bool },
        /// Moves the calendar by so many months.
        TurnCalendar { months: i8 },
    }
}
