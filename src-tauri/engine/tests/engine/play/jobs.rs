//! Searches as data, and the memory that they teach.

use std::sync::Arc;

use pino_engine::games::GameId;
use pino_engine::games::hanoi::{Destination, Tower};
use pino_engine::play::{Answer, Attempt, Hint, Job, JobReport, Review, hint};
use pino_engine::puzzle::{Budget, Drawing, Outlook};
use serde_json::{Value, json};

use crate::support::{drawn, resta1};

/// A figure that no look-up settles.
fn drawing() -> Drawing {
    drawn("c1 e1 d2 a3 b3 c3 e3 g3 b4 d4 e4 f4 a5 c5 d5 g5 c6 e6 d7").picked("jumps", "diagonal")
}

/// Runs the job as a worker does, with only text going each way.
fn in_worker(job: &Job, stopped: bool) -> JobReport {
    let job: Job = serde_json::from_str(&serde_json::to_string(job).unwrap()).unwrap();
    serde_json::from_str(&serde_json::to_string(&job.run(&|| stopped)).unwrap()).unwrap()
}

#[test]
fn a_report_teaches_its_own_attempt_and_no_other() {
    let [mut attempt, other] = [drawing(), drawing()].map(|drawing| Attempt::new(drawing.position()));
    let job = Job::hint(resta1(), &attempt);
    assert_eq!(in_worker(&job, true).answer(), &Answer::Hint(Hint::Unknown));
    let report = in_worker(&job, false);
    assert_eq!(hint(attempt.positions(), Budget::Instant), Hint::Unknown);
    report.teach(attempt.position());
    while let Hint::Play { step, .. } = hint(attempt.positions(), Budget::Instant) {
        attempt.play(step).unwrap();
    }
    assert!(attempt.is_solved());
    assert_eq!(hint(other.positions(), Budget::Instant), Hint::Unknown);
}

#[test]
fn the_editors_verdict_carries_into_play_and_into_the_next_job() {
    let drawing = drawing();
    in_worker(&Job::outlook(resta1(), &drawing.position()), false).teach(&drawing.position());
    let reopened = resta1().drawing_of(&drawing.position()).unwrap();
    assert!(matches!(reopened.position().outlook(Budget::Instant), Outlook::Solvable { .. }));
    let attempt = Attempt::new(drawing.position());
    let report = in_worker(&Job::hint(resta1(), &attempt), true);
    assert!(matches!(report.answer(), Answer::Hint(Hint::Play { .. })));
    assert_eq!(serde_json::to_value(report).unwrap()["learnt"], json!([]));
    assert!(matches!(in_worker(&Job::reason(resta1(), &attempt), true).answer(), Answer::Reason(Some(_))));
}

#[test]
fn a_review_from_a_worker_is_the_one_made_in_place() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut attempt = Attempt::new(drawing().position());
    for _ in 0..3 {
        attempt.restart();
        while let Some(step) = random.choice(attempt.position().moves()) {
            attempt.play(step).unwrap();
        }
    }
    let report = in_worker(&Job::review(resta1(), &attempt), false);
    let Answer::Review(judgements) = report.answer() else { panic!("{report:?}") };
    let steps = |review: Review| -> Vec<Vec<usize>> {
        assert!(review.complete);
        review.lines.iter().map(|line| line.mistakes.iter().map(|mistake| mistake.step).collect()).collect()
    };
    let judged = steps(Review::from_judgements(&attempt, judgements));
    assert!(judged.len() == 3 && !judged.concat().is_empty());
    assert_eq!(judged, steps(Review::of(&attempt, Budget::UNLIMITED)));
    assert!(!Review::from_judgements(&Attempt::new(drawing().position()), judgements).complete);
}

#[test]
fn a_malformed_job_knows_nothing() {
    let job = serde_json::to_value(Job::hint(resta1(), &Attempt::new(drawing().position()))).unwrap();
    let false_facts = json!([
        { "rules": 99, "fate": "lost", "line": [1] },
        { "rules": 2, "fate": "centre", "line": [] },
        { "rules": 2, "fate": "centre", "line": [u64::MAX, 0] },
    ]);
    for (field, value) in [
        ("start", json!(u64::MAX)),
        ("game", json!("hanoi")),
        ("moves", json!("A-C z9-z9")),
        ("undone", json!(["d4-d4"])),
        ("known", false_facts),
    ] {
        let mut job: Value = job.clone();
        job[field] = value;
        let report = serde_json::from_value::<Job>(job).unwrap().run(&|| true);
        assert_eq!(report.answer(), &Answer::Hint(Hint::Unknown), "{field}");
    }
}

#[test]
fn the_largest_towers_need_no_search() {
    for (pegs, par) in [(4, 49), (5, 31)] {
        let mut attempt = Attempt::new(Arc::new(Tower::stacked(10, pegs, Destination::Last)));
        while let Hint::Play { step, reason: Some(_), .. } = hint(attempt.positions(), Budget::Instant) {
            attempt.play(step).unwrap();
        }
        assert_eq!((attempt.is_solved(), attempt.moves().len(), attempt.stars()), (true, par, 3));
    }
}

#[test]
fn only_resta1_has_an_editor() {
    assert!(GameId::all().filter(|game| game.editor().is_some()).eq([resta1()]));
}
