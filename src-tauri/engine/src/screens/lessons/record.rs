//! The one place where a finished lesson and a prediction are recorded, and reported to a class.

use crate::levels::course::Quiz;
use crate::levels::{Grade, Level, Record};
use crate::play::Attempt;
use crate::protocol::Work;
use crate::screens::kit::{Context, reporting, tasks};

/// Keeps a solved attempt, in the same change that clears it from the desk.
pub fn lesson(level: &Level, attempt: &Attempt, cx: &mut Context) -> Option<Grade> {
    let grade = level.grade(attempt)?;
    cx.store.desk_mut().lessons.remove(&level.id);
    cx.store.profile_mut().progress.record(&level.id, Record::of_lesson(grade));
    reporting::report_level(level.id.clone(), attempt, cx);
    Some(grade)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guess {
    Kept,
    NotANumber,
    NotAsked,
}

/// Keeps what was typed as the prediction that the pupil's table asks for.
pub fn prediction(text: &str, cx: &mut Context) -> Guess {
    let Some(question) = tasks::discovery(cx).asks.and_then(Quiz::about) else {
        return Guess::NotAsked;
    };
    let Some(guess) = Quiz::read_guess(text) else { return Guess::NotANumber };
    cx.store.profile_mut().progress.predict(&question, guess);
    reporting::report(Work::Prediction { question: question.id, guess }, cx);
    Guess::Kept
}
