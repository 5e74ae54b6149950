//! What one player has under way. It is what changes with a move.

use std::collections::BTreeMap;

use super::ends::Ends;
use super::figures::Sketch;
use super::play::{Mode, Play};
use crate::games::GameId;
use crate::levels::PuzzleId;
use crate::play::Run;
use crate::puzzle::{Line, Picks};

/// Grows each time that an attempt is put on the desk, so it also orders them.
pub type AttemptId = u32;

/// How many changes the editor can take back.
const EARLIER_DRAWINGS: usize = 100;

#[derive(Debug, Clone, Default)]
pub struct Desk {
    /// Only from a game's second phase on.
    pub runs: BTreeMap<GameId, Run>,
    /// For each game: the ranked one, one for each daily puzzle, and any number in free play.
    pub attempts: BTreeMap<AttemptId, Play>,
    pub next_id: AttemptId,
    /// The puzzle that was solved last, for its review.
    pub solved: Option<Play>,
    pub picks: BTreeMap<GameId, Picks>,
    /// What lies in the editor, and what lay there before it, oldest first.
    pub drawing: Option<Sketch>,
    pub earlier_drawings: BTreeMap<u32, Sketch>,
    /// For puzzles not yet solved: the fewest pieces that were left with no move and no hint.
    pub fewest_left: BTreeMap<PuzzleId, u32>,
    pub ends: Ends,
    /// Whether the player wants the light daily puzzles, and the warning; `None` until they have said.
    pub light_dailies: Option<bool>,
    pub warning: Option<bool>,
    pub lessons: BTreeMap<PuzzleId, LessonAttempt>,
    /// The lesson that was played last, unless an unranked puzzle has been since.
    pub last_lesson: Option<PuzzleId>,
}

/// An unfinished lesson. Its moves are replayed when it is opened: an endgame takes a while to
/// draw, and no start of the app should wait for that.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LessonAttempt {
    pub moves: Line,
    pub hinted: bool,
}

/// Outside the ranked runs.
pub enum LeftLast<'a> {
    Lesson(&'a PuzzleId, &'a LessonAttempt),
    Puzzle(AttemptId, &'a Play),
}

impl Desk {
    /// A game's run; in the first phase, an empty one.
    pub fn run(&self, game: GameId) -> Run {
        self.runs.get(&game).cloned().unwrap_or_else(|| Run::new(game))
    }

    /// Replaces a game's run, and drops the attempt that belonged to the old one.
    pub fn set_run(&mut self, run: Run) {
        self.take_attempt(run.game(), Mode::Ranked);
        self.runs.remove(&run.game());
        if !run.scores().is_empty() {
            self.runs.insert(run.game(), run);
        }
    }

    /// The attempts of a mode, the one that was played last first.
    pub fn attempts(&self, mode: Mode) -> impl Iterator<Item = (AttemptId, &Play)> {
        self.attempts.iter().rev().map(|(&id, play)| (id, play)).filter(move |(_, play)| play.mode() == mode)
    }

    pub fn latest(&self, game: GameId, mode: Mode) -> Option<(AttemptId, &Play)> {
        self.attempts(mode).find(|(_, play)| play.game == game)
    }

    pub fn left_last(&self) -> Option<LeftLast<'_>> {
        let lesson = |(id, kept)| LeftLast::Lesson(id, kept);
        let puzzle = self.attempts.iter().rfind(|(_, play)| play.mode() != Mode::Ranked && play.holds_work());
        (self.last_lesson.as_ref().and_then(|id| self.lessons.get_key_value(id)).map(lesson))
            .or(puzzle.map(|(&id, play)| LeftLast::Puzzle(id, play)))
            .or(self.lessons.last_key_value().map(lesson))
    }

    pub fn take_attempt(&mut self, game: GameId, mode: Mode) -> Option<Play> {
        let (id, _) = self.latest(game, mode)?;
        self.attempts.remove(&id)
    }

    /// Puts an attempt on the desk. Those of its game and mode that hold no work make room.
    pub fn add(&mut self, play: Play) -> AttemptId {
        self.attempts.retain(|_, old| (old.game, old.mode()) != (play.game, play.mode()) || old.holds_work());
        let id = self.next_id;
        self.update(id, play);
        id
    }

    /// Whether nothing else has been played since.
    pub fn was_played_last(&self, id: AttemptId) -> bool {
        id.checked_add(1) == Some(self.next_id)
    }

    pub fn update(&mut self, id: AttemptId, play: Play) {
        self.last_lesson.take_if(|_| play.mode() != Mode::Ranked && play.holds_work());
        self.next_id = self.next_id.max(id.saturating_add(1));
        self.attempts.insert(id, play);
    }

    /// Says whether it beats an earlier count.
    pub fn keep_fewest_left(&mut self, puzzle: PuzzleId, left: u32) -> bool {
        let fewest = self.fewest_left.entry(puzzle).or_insert(left);
        left < std::mem::replace(fewest, left.min(*fewest))
    }

    /// Lays `sketch` in the editor, over what was there.
    pub fn draw(&mut self, sketch: Sketch) {
        let Some(old) = self.drawing.replace(sketch.clone()).filter(|old| old.code != sketch.code) else {
            return;
        };
        let next = self.earlier_drawings.keys().next_back().map_or(0, |last| last.saturating_add(1));
        self.earlier_drawings.insert(next, old);
        if self.earlier_drawings.len() > EARLIER_DRAWINGS {
            self.earlier_drawings.pop_first();
        }
    }

    pub fn can_undo_drawing(&self) -> bool {
        !self.earlier_drawings.is_empty()
    }

    pub fn undo_drawing(&mut self) -> Option<&Sketch> {
        Some(self.drawing.insert(self.earlier_drawings.pop_last()?.1))
    }

    pub fn holds_work(&self) -> bool {
        !self.runs.is_empty()
            || !self.lessons.is_empty()
            || self.drawing.is_some()
            || self.attempts.values().any(Play::holds_work)
    }
}
