//! The review screen: stepping through the last solved attempt.

use super::outcome::Outcome;
use super::search::Task;
use super::{Session, Stage};
use crate::attempt::Attempt;
use crate::count;
use crate::game::GameId;
use crate::input::{Direction, Input};
use crate::origin::Origin;
use crate::puzzle::{Budget, Standing};
use crate::review::{Review, ReviewedLine};
use crate::save::Play;
use crate::view::{BoardView, Event, LineView, ReviewView};

#[derive(Debug)]
pub(super) struct Reviewer {
    game: GameId,
    origin: Origin,
    pub review: Review,
    line: usize,
    step: usize,
    /// The result screen to return to.
    pub outcome: Option<Box<Outcome>>,
}

impl Reviewer {
    fn line(&self) -> &ReviewedLine {
        &self.review.lines[self.line]
    }

    /// Goes to the nearest place that exists, and returns the move that this played or undid.
    fn seek(&mut self, line: usize, step: usize) -> Option<Event> {
        let (old_line, old_step) = (self.line, self.step);
        self.line = line.min(self.review.lines.len() - 1);
        self.step = step.min(self.line().attempt.moves().len());
        if self.line != old_line || self.step.abs_diff(old_step) != 1 {
            return None;
        }
        let (attempt, index) = (&self.line().attempt, self.step.min(old_step));
        let step = attempt.moves()[index];
        let piece = attempt.positions()[index].lift(step.from).ok()?;
        Some(if self.step > old_step { Event::Moved { step, piece } } else { Event::Undone { step, piece } })
    }

    fn is_open(&self) -> bool {
        self.line().attempt.positions()[self.step].standing() != Standing::Solved
    }

    /// The moves up to here, as a new attempt in which they can be undone.
    fn retry(&self) -> Option<Play> {
        let reviewed = &self.line().attempt;
        let attempt = Attempt::replay(reviewed.start().clone(), &reviewed.moves()[..self.step]).ok()?;
        self.is_open().then_some(Play { game: self.game, origin: Origin::Retry, attempt })
    }

    pub fn view(&self) -> ReviewView {
        let ReviewedLine { attempt, mistakes, .. } = self.line();
        let mut board = BoardView::of(self.game, attempt.positions()[self.step].as_ref());
        board.hint = mistakes.iter().find(|mistake| mistake.step == self.step).map(|mistake| mistake.better);
        let line_view = |line: &ReviewedLine| LineView {
            moves: count(line.attempt.moves().len()),
            fork: count(line.fork),
            mistakes: line.mistakes.iter().map(|mistake| count(mistake.step)).collect(),
        };
        ReviewView {
            origin: self.origin.clone(),
            board,
            lines: self.review.lines.iter().map(line_view).collect(),
            line: count(self.line),
            step: count(self.step),
            next: attempt.moves().get(self.step).copied(),
            complete: self.review.complete,
            open: self.is_open(),
        }
    }
}

impl Session {
    pub(super) fn open_review(&mut self) {
        let Some(Play { game, origin, attempt }) = self.save.solved.clone() else { return };
        let outcome = match std::mem::replace(&mut self.stage, Stage::Home) {
            Stage::Result(outcome) => Some(outcome),
            _ => None,
        };
        let review = Review::of(&attempt, Budget::Instant);
        let complete = review.complete;
        self.go(Stage::Review(Box::new(Reviewer { game, origin, review, line: 0, step: 0, outcome })));
        if !complete {
            self.start_search(Task::Review(attempt));
        }
    }

    pub(super) fn on_review(&mut self, input: &Input) {
        let Stage::Review(reviewer) = &mut self.stage else { return };
        let (line, step) = match *input {
            Input::Seek { line, step } => (line as usize, step as usize),
            Input::Arrow { direction: Direction::Left } => (reviewer.line, reviewer.step.saturating_sub(1)),
            Input::Arrow { direction: Direction::Right } => (reviewer.line, reviewer.step + 1),
            Input::Retry => return reviewer.retry().into_iter().for_each(|play| self.play_freely(play)),
            _ => return,
        };
        if let Some(event) = reviewer.seek(line, step) {
            self.announce(event);
        }
    }
}
