//! The reference cases, and hints on the seven figures.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use pino_engine::games::resta1::{Figure, GAME, data};
use pino_engine::play::{Attempt, Hint, hint};
use pino_engine::puzzle::{Budget, Line, Outlook, Reason, Standing};
use serde::Deserialize;

use super::plain::{Rules, bit, marbles};
use super::support::{Ending, drawn, follow_hints, spots};

#[derive(Debug, Deserialize)]
struct HintCase {
    phase: u8,
    moves: Line,
    verdict: Ending,
    good: Line,
    undos: usize,
    stuck: bool,
}

#[derive(Debug, Deserialize)]
struct FigureCase {
    holes: String,
    verdict: Ending,
    good: Line,
}

#[test]
fn the_seven_figures_answer_every_case_without_a_search() {
    let cases = include_str!("../../../../../../tests/cases/resta1-hints.jsonl");
    assert_eq!(cases.lines().count(), 509);
    for line in cases.lines() {
        let case: HintCase = serde_json::from_str(line).unwrap();
        let phase = (GAME.phase)(case.phase);
        let (unpacked, redrawn) =
            ((GAME.unpack)(phase.pack()).unwrap(), drawn(Figure::blank(), marbles(&phase)));
        for start in [phase, unpacked, redrawn] {
            let attempt = Attempt::replay(start, &case.moves.0).unwrap();
            assert_eq!(attempt.position().standing() == Standing::Stuck, case.stuck, "{case:?}");
            match (case.verdict, hint(attempt.positions(), Budget::Instant)) {
                (Ending::Centre, Hint::Play { step, elsewhere: false, reason }) => {
                    assert!(case.good.0.contains(&step), "{case:?}: {step}");
                    let offered = attempt.position().moves().len() as u32;
                    // The last jump wins wherever it lands, though only one to the centre is `good`.
                    let winning =
                        if attempt.position().par() == 1 { offered } else { case.good.0.len() as u32 };
                    assert_eq!(reason, Some(Reason::Jumps { winning, offered, exact: true }), "{case:?}");
                }
                (Ending::Lost, Hint::Undo { moves, exact: true }) => {
                    assert_eq!(moves, case.undos, "{case:?}")
                }
                (_, answer) => panic!("{case:?}: {answer:?}"),
            }
        }
    }
}

#[test]
fn other_figures_get_the_verdict_of_every_case() {
    let cases = include_str!("../../../../../../tests/cases/resta1-figures.jsonl");
    assert_eq!(cases.lines().count(), 300);
    for line in cases.lines() {
        let case: FigureCase = serde_json::from_str(line).unwrap();
        let filled =
            spots(&Figure::blank()).into_iter().zip(case.holes.chars()).filter(|&(_, mark)| mark == 'x');
        let figure = drawn(Figure::blank(), filled.map(|(spot, _)| bit(spot)).sum());
        match (case.verdict, hint(&[figure], Budget::UNLIMITED)) {
            (Ending::Centre, Hint::Play { step, elsewhere: false, .. })
            | (Ending::Elsewhere, Hint::Play { step, elsewhere: true, .. }) => {
                assert!(case.good.0.contains(&step), "{case:?}: {step}");
            }
            (Ending::Lost, Hint::Impossible) => {}
            (_, answer) => panic!("{case:?}: {answer:?}"),
        }
    }
}

#[test]
fn following_hints_ends_every_phase_in_the_centre_after_any_play() {
    let mut random = fastrand::Rng::with_seed(2);
    for round in 0..700_u32 {
        let mut attempt = Attempt::new((GAME.phase)((round % 7 + 1) as u8));
        for _ in 0..random.u32(..attempt.start().par()) {
            if let Some(step) = random.choice(attempt.position().moves()) {
                attempt.play(step).unwrap();
            }
        }
        assert_eq!(follow_hints(attempt, Budget::Instant).stars(), 3);
    }
}

/// Walks each figure's winning positions in every orientation, and judges every jump out of them.
#[test]
fn stored_answers_agree_with_the_count_of_winning_positions() {
    let mut random = fastrand::Rng::with_seed(3);
    for phase in 1..=GAME.phases {
        let rules = Rules::new(&(GAME.phase)(phase), false);
        let layers = data::winning_positions(phase, NonZeroUsize::MIN);
        let winning: HashSet<u64> = layers.iter().flatten().map(|&set| rules.canonical(set)).collect();
        for _ in 0..200 {
            let mut position = (GAME.phase)(phase);
            while position.par() > 1 {
                let mut next: Vec<_> =
                    position.moves().iter().map(|&step| position.play(step).unwrap()).collect();
                next.retain(|next| {
                    let wins = winning.contains(&rules.canonical(marbles(next)));
                    let outlook = next.outlook(Budget::Instant);
                    assert!(if wins {
                        matches!(outlook, Outlook::Solvable { .. })
                    } else {
                        outlook == Outlook::Lost
                    });
                    wins
                });
                position = random.choice(next).unwrap();
            }
        }
    }
}
