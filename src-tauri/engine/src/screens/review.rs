//! The review screen: stepping through an attempt and its mistakes.

use serde_json::{Value, json};

use super::kit::{Context, Exit, Go, Route, Screen, starting};
use crate::count;
use crate::levels::Origin;
use crate::play::{Answer, Attempt, Job, JobReport, Review, ReviewedLine};
use crate::player::{AttemptId, Play};
use crate::puzzle::{Budget, Outlook, Standing};
use crate::view::{
    BoardView, Direction, Happening, Input, LineView, Page, ReviewInput, ReviewView, ScreenView,
};

#[derive(Debug)]
pub struct Reviewing {
    play: Play,
    /// Where the attempt lies on the desk, if it is still being played.
    unfinished: Option<AttemptId>,
    review: Review,
    line: usize,
    step: usize,
}

impl Reviewing {
    pub fn open(play: Play, unfinished: Option<AttemptId>, cx: &mut Context) -> Self {
        let review = Review::of(&play.attempt, Budget::Instant);
        if !review.complete {
            cx.start_search(Job::review(play.game, &play.attempt));
        }
        let mut reviewing = Self { play, unfinished, review, line: 0, step: 0 };
        reviewing.go_to_the_fault();
        reviewing
    }

    /// In an unfinished attempt: the move that lost, or else the first mistake, or else the end.
    fn go_to_the_fault(&mut self) {
        if self.unfinished.is_some() {
            let first = self.review.lines[0].mistakes.first().copied();
            self.seek(
                0,
                self.review.first_losing_move().or(first).map_or(usize::MAX, |mistake| mistake.step),
            );
        }
    }

    fn line(&self) -> &ReviewedLine {
        &self.review.lines[self.line]
    }

    /// Goes to the nearest place that exists, and returns the move that this played or undid.
    fn seek(&mut self, line: usize, step: usize) -> Option<Happening> {
        let (old_line, old_step) = (self.line, self.step);
        self.line = line.min(self.review.lines.len() - 1);
        self.step = step.min(self.line().attempt.moves().len());
        if self.line != old_line || self.step.abs_diff(old_step) != 1 {
            return None;
        }
        let (attempt, index) = (&self.line().attempt, self.step.min(old_step));
        let step = attempt.moves()[index];
        let piece = attempt.positions()[index].lift(step.from).ok()?;
        Some(if self.step > old_step {
            Happening::Moved { step, piece }
        } else {
            Happening::Undone { step, piece }
        })
    }

    fn is_open(&self) -> bool {
        self.line().attempt.positions()[self.step].standing() != Standing::Solved
    }

    /// Plays on from here, with the moves up to here still there to be undone.
    fn retry(&self, cx: &mut Context) -> Option<Go> {
        let (line, mut play) = (self.line(), self.play.clone());
        let moves = &line.attempt.moves()[..self.step];
        let Some(id) = self.unfinished else {
            let mut attempt = Attempt::replay(play.attempt.start().clone(), moves).ok()?;
            attempt.hinted = play.attempt.hinted;
            return starting::free_play(Play { origin: Origin::Retry, attempt, ..play }, cx).map(Go::Over);
        };
        while !moves.starts_with(play.attempt.moves()) {
            play.attempt.undo();
        }
        moves[play.attempt.moves().len()..].iter().try_for_each(|&step| play.attempt.play(step)).ok()?;
        cx.store.desk_mut().update(id, play);
        Some(Go::To(Route::Continue(id)))
    }
}

impl Screen for Reviewing {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        let event = match *input {
            Input::Reviewing(ReviewInput::Seek { line, step }) => self.seek(line as usize, step as usize),
            Input::Arrow { direction: Direction::Left } => self.seek(self.line, self.step.saturating_sub(1)),
            Input::Arrow { direction: Direction::Right } => self.seek(self.line, self.step + 1),
            Input::Reviewing(ReviewInput::Retry) if self.is_open() => return self.retry(cx),
            Input::Cancel => cx.cancel_search().then_some(None)?,
            _ => None,
        };
        cx.announce(event?);
        None
    }

    fn leave(&mut self, _: Exit, _: &mut Context) -> Option<Go> {
        Some(Go::Up(Route::Page(Page::FreePlay)))
    }

    fn found(&mut self, report: &JobReport, _: &mut Context) -> Option<Go> {
        report.teach(self.play.attempt.position());
        if let Answer::Review(judgements) = report.answer() {
            self.review = Review::from_judgements(&self.play.attempt, judgements);
            self.go_to_the_fault();
        }
        None
    }

    fn mark(&self) -> Value {
        json!((self.line, self.step))
    }

    fn turn_to(&mut self, mark: Value) {
        let (line, step) = serde_json::from_value(mark).unwrap_or_default();
        self.seek(line, step);
    }

    fn is_at_rest(&self) -> bool {
        false
    }

    fn view(&self, _: &Context) -> ScreenView {
        let ReviewedLine { attempt, mistakes, .. } = self.line();
        let mut board = BoardView::of(self.play.game, attempt.positions()[self.step].as_ref());
        let mistake = mistakes.iter().find(|mistake| mistake.step == self.step);
        board.hint = mistake.map(|mistake| mistake.better);
        let line_view = |line: &ReviewedLine| LineView {
            moves: line.attempt.move_count(),
            fork: count(line.fork),
            mistakes: line.mistakes.iter().map(|mistake| count(mistake.step)).collect(),
        };
        let loss_after = |moves: usize| attempt.positions().get(moves)?.loss();
        ScreenView::Review(ReviewView {
            board,
            lines: self.review.lines.iter().map(line_view).collect(),
            mistakes: self
                .review
                .mistakes()
                .map(|(line, mistake)| (count(line), count(mistake.step)))
                .collect(),
            impossible: attempt.start().outlook(Budget::Instant) == Outlook::Lost,
            line: count(self.line),
            step: count(self.step),
            next: attempt.moves().get(self.step).copied(),
            complete: self.review.complete,
            open: self.is_open(),
            forgotten: self.play.attempt.forgotten_lines,
            unfinished: self.unfinished.is_some(),
            loses: mistake.is_some_and(|mistake| mistake.loses(attempt)),
            loss: loss_after(self.step + 1).filter(|loss| Some(loss) != loss_after(self.step).as_ref()),
        })
    }
}
