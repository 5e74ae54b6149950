//! Between a player's progress and a class's marks. Holding one against the other is what mends a
//! restored backup, a cleared browser, and work that was done before joining.

use crate::levels::course::{Progress, Quiz, syllabus};
use crate::levels::{Goal, PuzzleId, Record};
use crate::play::score::MAX_STARS;
use crate::protocol::{Mark, Work};

/// All that a class knows of a pupil, as a copy of their progress.
pub fn progress_in(marks: &[Mark]) -> Progress {
    let mut progress = Progress::default();
    for &Mark { ref subject, amount, stars, hint, ms, .. } in marks {
        if Quiz::find(subject).is_some() {
            progress.merge_prediction(subject, amount.min(Quiz::MAX_GUESS));
        } else if subject.is_schoolwork() && (1..=MAX_STARS).contains(&stars) {
            let level = syllabus::listed().map(|lesson| &lesson.level).find(|level| level.id == *subject);
            let (moves, sweeps) = match level.filter(|level| matches!(level.goal, Goal::Sweeps(_))) {
                // Only every star shows that the last marble ended on the goal.
                Some(level) => (level.fewest_moves(), (stars == MAX_STARS).then_some(amount)),
                None => (amount, None),
            };
            let ms = (ms > 0).then_some(ms);
            progress.record(subject, Record { stars, moves, ms, sweeps, hinted: hint });
        }
    }
    progress
}

/// The work that would bring a class with these marks up to `own`.
pub fn lacking(own: &Progress, marks: &[Mark]) -> Vec<Work> {
    let theirs = progress_in(marks);
    let is_news = |id: &PuzzleId, record: Record| {
        let shown = |record: Record| (record.stars, record.moves, record.hinted);
        theirs.best(id).is_none_or(|known| shown(known.merge(record)) != shown(known))
    };
    let records = own.records.iter().filter(|&(id, &record)| id.is_schoolwork() && is_news(id, record));
    let records = records.map(|(id, &Record { stars, moves, ms, sweeps, hinted })| Work::Record {
        level: id.clone(),
        stars,
        moves,
        sweeps,
        ms: ms.unwrap_or(0),
        hint: hinted,
    });
    let guesses = own.predictions.iter().filter(|(id, _)| !theirs.predictions.contains_key(id));
    records.chain(guesses.map(|(id, &guess)| Work::Prediction { question: id.clone(), guess })).collect()
}
