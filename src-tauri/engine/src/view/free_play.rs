//! Free play, and its editor.

use super::board::BoardView;
use super::grouping::inputs;
use super::menus::{Best, PhaseView};
use crate::games::GameId;
use crate::levels::Origin;
use crate::puzzle::Choice;

#[apply(shown!)]
pub struct FreePlayView {
    pub games: Vec<FreeGame>,
    pub figures: Vec<FigureView>,
    /// Whether there is a finished puzzle for `review` to open.
    pub can_review: bool,
    /// Every puzzle that was begun, the latest first.
    pub unfinished: Vec<UnfinishedPuzzle>,
}

#[apply(shown!)]
pub struct FreeGame {
    pub game: GameId,
    pub phases: Vec<PhaseView>,
    /// Hanoi: `discs`, `pegs`, `goal` (`last`, `any`). Resta 1: `board` (`english`, `french`),
    /// `jumps` (`straight`, `diagonal`), `vacancy` (a hole).
    pub choices: Vec<Choice>,
    /// The start that the choices give.
    pub board: BoardView,
    /// Set when that start has no solution: picks that would have one.
    pub instead: Option<Choice>,
    /// At the start that the choices give.
    pub best: Best,
}

#[apply(shown!)]
pub struct UnfinishedPuzzle {
    pub id: u32,
    pub game: GameId,
    pub origin: Origin,
    pub moves: u32,
    /// As it was left.
    pub board: BoardView,
    /// Its start is known to have no solution.
    pub impossible: bool,
}

#[apply(shown!)]
pub struct FigureView {
    pub name: String,
    pub board: BoardView,
    pub code: String,
    pub best: Best,
    pub impossible: bool,
}

#[apply(shown!)]
pub struct EditorView {
    pub board: BoardView,
    /// `board` and `jumps`, as in free play.
    pub choices: Vec<Choice>,
    pub pieces: u32,
    /// `null` while the search runs.
    pub verdict: Option<Verdict>,
    /// `null` for a drawing too small to play.
    pub code: Option<String>,
    pub can_undo: bool,
    /// The kept figure that is being changed: keeping another drawing or another name updates it.
    pub figure_name: Option<String>,
}

#[apply(shown!)]
#[derive(Copy)]
pub enum Verdict {
    /// Fewer than two marbles.
    TooSmall,
    Solvable,
    /// One marble can be left, but not in the centre.
    Elsewhere,
    Impossible,
    /// Not found in time, or cancelled. This proves nothing.
    Unknown,
}

inputs! {
    /// In free play.
    pub enum FreePlayInput {
        /// Plays one phase as practice.
        Practise { game: GameId, phase: u8 },
        /// Sets one of a variation's choices.
        Pick { game: GameId, key: String, value: String },
        PlayVariation { game: GameId },
        /// Plays the puzzle of a share code, which may stand inside a longer message.
        PlayCode { text: String },
        /// Opens the editor for a new figure.
        DrawFigure,
        /// These three take a kept figure's place in the list.
        PlayFigure { index: u32 },
        EditFigure { index: u32 },
        DeleteFigure { index: u32 },
        /// These two take the id of unfinished free play.
        ContinueUnfinished { id: u32 },
        ForgetUnfinished { id: u32 },
    }
}

inputs! {
    /// In the editor.
    pub enum EditorInput {
        /// Sets one of the editor's choices.
        EditorPick { key: String, value: String },
        EditorClear,
        /// Plays the drawing.
        Start,
        /// Keeps the drawing under a name.
        KeepFigure { name: String },
    }
}
