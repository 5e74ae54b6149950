//! The screens of a puzzle: playing it, its result, the run's end and the review.

use super::board::{BoardView, TableView};
use super::grouping::inputs;
use crate::games::GameId;
use crate::levels::{Beaten, Origin, Record};
use crate::play::score::Tally;
use crate::puzzle::{Loss, Move};

/// Where a ranked run stands.
#[apply(shown!)]
pub struct RunView {
    pub game: GameId,
    /// The phase on show, from 1.
    pub phase: u8,
    pub phases: u8,
    /// The stars of each finished phase.
    pub stars: Vec<u8>,
    /// The run's total so far.
    pub points: u32,
}

#[apply(shown!)]
pub struct PlayView {
    pub game: GameId,
    pub origin: Origin,
    /// `null` outside a ranked run.
    pub run: Option<RunView>,
    /// `null` in the pause, which hides the board.
    pub board: Option<BoardView>,
    pub ms: u32,
    /// What is left of the speed bonus, from 100 to 0; `null` outside a ranked run.
    pub bonus: Option<u32>,
    pub stars_in_reach: u8,
    /// The start is known to have no solution.
    pub impossible: bool,
    pub lesson: Option<Tip>,
    pub demo: Option<DemoView>,
    /// The share code of the start; `null` in a ranked run.
    pub code: Option<String>,
    /// The most moves for three stars and for two, where stars go by moves.
    pub star_limits: Option<[u32; 2]>,
    /// Whether ONDE EU ERREI? is on offer. It has the price of a hint.
    pub can_review: bool,
    pub dead_end: Option<DeadEnd>,
    /// `null` where it is not on offer.
    pub warning: Option<Warning>,
    #[serde(flatten)]
    pub table: TableView,
}

/// The line that the first phase teaches by.
#[apply(shown!)]
#[derive(Copy)]
pub enum Tip {
    Lift,
    Drop,
    Goal,
}

/// The demonstration, which free play offers.
#[apply(shown!)]
#[derive(Copy)]
pub struct DemoView {
    /// While it is, the board and its figures are the demonstration's.
    pub active: bool,
    pub playing: bool,
    pub ended: bool,
    /// Moves a second.
    pub speed: u8,
}

#[apply(shown!)]
pub struct ResultView {
    pub game: GameId,
    pub origin: Origin,
    /// With this phase counted; `null` outside a ranked run.
    pub run: Option<RunView>,
    /// The solved position.
    pub board: BoardView,
    pub stars: u8,
    pub moves: u32,
    /// `null` while the player's class is still to discover it.
    pub par: Option<u32>,
    pub ms: u32,
    pub hinted: bool,
    /// `null` outside a ranked run.
    pub tally: Option<Tally>,
    /// The share code of the start; `null` in a ranked run and after a retry.
    pub code: Option<String>,
    /// The days in a row, after a daily puzzle that counted for them.
    pub streak: Option<u32>,
    /// What the moves alone earn.
    pub stars_unaided: u8,
    /// The player's record, with this result counted.
    pub best: Option<Record>,
    pub beat: Beaten,
    /// The moves, when those of one piece in a row count as one; and, if they ended on the goal, the fewest there can be.
    pub sweeps: Option<u32>,
    pub fewest_sweeps: Option<u32>,
    /// What to offer first.
    pub next_step: Option<NextStep>,
    pub can_again: bool,
    /// It is a retry whose review is gone, as another puzzle was solved since.
    pub review_is_gone: bool,
}

/// The end of a run, which asks for a nickname.
#[apply(shown!)]
pub struct FinishView {
    pub run: RunView,
    pub max_points: u32,
    pub total_stars: u32,
    pub ms: u32,
    /// The player's name or last nickname, or empty.
    pub nickname: String,
    pub has_server: bool,
}

#[apply(shown!)]
pub struct ReviewView {
    /// After `step` moves of line `line`. Where the next move is a mistake, a good one is lit.
    pub board: BoardView,
    /// The line that solved the puzzle, then those that were undone, oldest first.
    pub lines: Vec<LineView>,
    /// Each mistake once: the first line that has it, and its step.
    pub mistakes: Vec<(u32, u32)>,
    /// The start has no solution, so no move could be a mistake.
    pub impossible: bool,
    pub line: u32,
    pub step: u32,
    /// The move that the player made from here; `null` at the line's end.
    pub next: Option<Move>,
    /// Whether every move has been judged. If not, more mistakes may hide.
    pub complete: bool,
    /// Whether `retry` can play on from here.
    pub open: bool,
    /// How many older undone lines are gone.
    pub forgotten: u32,
    /// The attempt is still being played, and `retry` takes it back to the position on show.
    pub unfinished: bool,
    /// The next move is a mistake that is known to leave no solution. Others only cost a star.
    pub loses: bool,
    /// What the next move makes plain, of why there is no solution.
    pub loss: Option<Loss>,
}

#[apply(shown!)]
pub struct LineView {
    pub moves: u32,
    /// How many first moves it shares with the line that solved the puzzle.
    pub fork: u32,
    /// The steps whose next move is a mistake.
    pub mistakes: Vec<u32>,
}

#[apply(shown!)]
pub struct DeadEnd {
    /// The pieces left at the player's last ends of this puzzle, oldest first.
    pub ends: Vec<u32>,
    /// The player has been stuck here before, never with so few, and has yet to solve it.
    pub is_gain: bool,
}

/// The switch by which the board says at once that there is no solution any more.
#[apply(shown!)]
#[derive(Copy, Default)]
pub enum Warning {
    Off,
    #[default]
    On,
    /// Its search is out, and play goes on.
    Checking,
    /// Its search ran out of time, which proves nothing.
    Unsure,
    Lost,
}

#[apply(shown!)]
#[derive(Copy)]
pub enum NextStep {
    /// Once more, for the third star.
    Again,
    /// The next phase.
    Onward,
    /// The rest of the task that it is part of, by `next`.
    Task,
}

inputs! {
    /// Around a ranked run: the home screen, the offer to continue, and the run's end.
    pub enum RunInput {
        /// Enters a game's ranked run: the offer to continue, or else a new run.
        Enter { game: GameId },
        /// CONTINUAR.
        Continue,
        /// COMEÇAR DO ZERO.
        NewRun,
        /// Names the finished run. With `share`, it also goes to the site's ranking.
        Submit { name: String, share: bool },
    }
}

inputs! {
    /// On a board with a clock.
    pub enum PlayInput {
        Resume,
        /// COMO JOGAR, over the pause and on its game.
        GameHelp,
        /// Switches the warning, for this player. A challenge takes it too.
        SetWarning { on: bool },
    }
}

inputs! {
    /// On a result.
    pub enum ResultInput {
        /// From a result: the same puzzle once more.
        Again,
        /// From a result in practice: the next phase.
        Onward,
    }
}

inputs! {
    /// In a review.
    pub enum ReviewInput {
        /// Shows a line of the review after so many of its moves.
        Seek { line: u32, step: u32 },
        /// Plays on from the review's position: as practice, unless the attempt is unfinished.
        Retry,
    }
}
