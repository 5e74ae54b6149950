//! What REVER counts.

use std::collections::{HashMap, HashSet};

use pino_engine::play::{Answer, Attempt, Job, Review};
use pino_engine::puzzle::{Budget, Move, Position, Standing};

use crate::support::{best_move, drawn, hanoi, phase, play, resta1, solve};

/// Each mistake, as the moves up to and including it.
fn mistakes(attempt: &Attempt) -> Vec<Vec<Move>> {
    let review = Review::of(attempt, Budget::UNLIMITED);
    assert!(review.complete);
    review.mistakes().map(|(line, at)| review.lines[line].attempt.moves()[..=at.step].to_vec()).collect()
}

/// Plays a wrong move and undoes it before each of so many right ones.
fn stumble(attempt: &mut Attempt, times: usize) {
    for _ in 0..times {
        let right = best_move(attempt.position());
        attempt.play(attempt.position().moves().into_iter().find(|&step| step != right).unwrap()).unwrap();
        attempt.undo();
        attempt.play(right).unwrap();
    }
}

/// The most stars that Resta 1 can still give, by trying every jump; 0 if it is lost.
fn stars_left(position: &Position, known: &mut HashMap<u64, u8>) -> u8 {
    if position.standing() == Standing::Solved {
        return position.stars(0, 0);
    }
    if let Some(&stars) = known.get(&position.pack()) {
        return stars;
    }
    let after = position.moves().into_iter().map(|step| stars_left(&position.play(step).unwrap(), known));
    let stars = after.max().unwrap_or(0);
    known.insert(position.pack(), stars);
    stars
}

#[test]
fn a_mistake_that_several_undone_lines_share_counts_once() {
    let mut attempt = phase(resta1(), 2);
    play(&mut attempt, "d3-d1 c4-a4");
    let tries = attempt.position().moves();
    assert!(tries.len() >= 3);
    for step in tries {
        attempt.play(step).unwrap();
        attempt.undo();
    }
    attempt.undo();
    solve(&mut attempt);
    assert_eq!(format!("{:?}", mistakes(&attempt)), "[[d3-d1, c4-a4]]");
}

#[test]
fn twelve_undone_wrong_moves_are_twelve() {
    let mut attempt = phase(hanoi(), 2);
    stumble(&mut attempt, 12);
    solve(&mut attempt);
    assert_eq!((mistakes(&attempt).len(), attempt.forgotten_lines), (12, 0));
}

#[test]
fn past_the_limit_the_review_says_how_many_lines_are_gone() {
    for (times, kept) in [(100, 100), (130, 100), (254, 73)] {
        let mut attempt = phase(hanoi(), 6);
        stumble(&mut attempt, times);
        let forgotten = attempt.forgotten_lines as usize;
        assert_eq!((mistakes(&attempt).len(), forgotten), (kept, times - kept));
        assert!(attempt.undone().iter().map(|line| line.to_string().len()).sum::<usize>() < 70_000);
    }
}

#[test]
fn giving_up_the_centre_is_a_mistake_that_loses_nothing() {
    let mut attempt = phase(resta1(), 1);
    play(&mut attempt, "d3-f3 d5-d3 c3-e3 f3-d3 d3-d1");
    let review = Review::of(&attempt, Budget::Instant);
    assert_eq!(format!("{:?}", review.lines[0].mistakes), "[Mistake { step: 4, better: d2-d4 }]");
    assert_eq!(review.first_losing_move(), None);
}

#[test]
fn the_count_and_the_marks_are_those_of_a_plain_tally_over_seeded_games() {
    let mut random = fastrand::Rng::with_seed(11);
    let mut starts = vec![(hanoi(), (hanoi().phase)(1)), (hanoi(), (hanoi().phase)(2))];
    starts.extend([1, 2, 3].map(|number| (resta1(), (resta1().phase)(number))));
    starts.push((resta1(), drawn("c3 d3 c4 d4 e4 d5").picked("jumps", "diagonal").position()));
    starts.push((resta1(), drawn("c3 d3 e3 c4 d4 d5 e5").position()));
    let (mut tallied, mut lost_games) = (0, 0);
    for (game, start) in starts {
        let mut known = HashMap::new();
        for _ in 0..60 {
            let (mut attempt, mut tally, mut losing) =
                (Attempt::new(start.clone()), HashSet::new(), HashSet::new());
            for _ in 0..random.usize(1..80) {
                let before = attempt.position().clone();
                match (random.u8(..30), random.choice(before.moves())) {
                    _ if attempt.is_solved() => break,
                    (0, _) => attempt.restart(),
                    (1..10, _) | (_, None) => drop(attempt.undo()),
                    (_, Some(step)) => {
                        attempt.play(step).unwrap();
                        let after = attempt.position();
                        let is_mistake = if game == hanoi() {
                            after.par() >= before.par()
                        } else {
                            stars_left(after, &mut known) < stars_left(&before, &mut known)
                        };
                        if is_mistake {
                            tally.insert(attempt.moves().to_vec());
                        }
                        if is_mistake && game == resta1() && stars_left(after, &mut known) == 0 {
                            losing.insert(attempt.moves().to_vec());
                        }
                    }
                }
            }
            let report = Job::review(game, &attempt).run(&|| false);
            let Answer::Review(judgements) = report.answer() else { panic!("{report:?}") };
            report.teach(attempt.position());
            let review = Review::from_judgements(&attempt, judgements);
            for line in &review.lines {
                let moves = line.attempt.moves();
                let marks = (0..moves.len()).filter(|&step| tally.contains(&moves[..=step]));
                assert!(marks.eq(line.mistakes.iter().map(|at| at.step)), "{:?}", attempt.record());
            }
            let named = review.first_losing_move();
            let truly = (0..attempt.moves().len()).find(|&step| losing.contains(&attempt.moves()[..=step]));
            assert_eq!(named.map(|mistake| mistake.step), truly, "{:?}", attempt.record());

            let counted = mistakes(&attempt);
            assert_eq!(counted.len(), tally.len(), "{:?}", attempt.record());
            assert_eq!(HashSet::from_iter(counted), tally);
            tallied += tally.len();
            lost_games += usize::from(truly.is_some());
        }
    }
    assert!(tallied > 1000 && lost_games > 50, "{tallied}, {lost_games}");
}
