//! Figures that have to be searched.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use pino_engine::games::resta1::{Figure, GAME};
use pino_engine::play::{Attempt, Hint, hint};
use pino_engine::puzzle::{Budget, Outlook, Reason};

use super::plain::{Rules, bit, marbles};
use super::support::{BOARDS, Ending, best_ending, blank, drawn, follow_hints, picks, spots};

/// So many marbles in a loose heap, since scattered ones are nearly always lost.
fn heap(random: &mut fastrand::Rng, blank: &Figure, count: usize) -> u64 {
    let mut holes: Vec<u64> = spots(blank).into_iter().map(bit).collect();
    let middle = holes[random.usize(..holes.len())].trailing_zeros();
    holes.sort_by_cached_key(|hole| {
        let hole = hole.trailing_zeros();
        (hole % 8).abs_diff(middle % 8) + (hole / 8).abs_diff(middle / 8) + random.u32(..5)
    });
    holes[..count].iter().sum()
}

#[test]
fn hints_and_explanations_agree_with_exhaustive_search_on_every_board() {
    let (mut random, rounds) = (fastrand::Rng::with_seed(7), crate::support::quick_or_long(200, 600));
    for board in BOARDS {
        let diagonal = board.1 == "diagonal";
        let rules = Rules::new(&drawn(blank(board), 0), diagonal);
        let (mut verdicts, mut exact_ones) = (HashMap::new(), 0);
        for round in 0..rounds {
            let mut set = heap(&mut random, &blank(board), 2 + round % if diagonal { 8 } else { 13 });
            if round % 5 == 0 && set.count_ones() <= if diagonal { 5 } else { 8 } {
                // A symmetric figure is searched in its own way.
                set |= set.swap_bytes() >> 8;
            }
            let (position, mut known) = (drawn(blank(board), set), HashMap::new());
            let ending = best_ending(&rules, set, &mut known);
            *verdicts.entry(ending).or_insert(0) += 1;
            let mut after = |step| best_ending(&rules, marbles(&position.play(step).unwrap()), &mut known);
            match hint(std::slice::from_ref(&position), Budget::UNLIMITED) {
                Hint::Impossible => assert_eq!(ending, Ending::Lost, "{position:?}"),
                Hint::Play { step, elsewhere, reason: Some(Reason::Jumps { winning, offered, exact }) } => {
                    let promised = if elsewhere { Ending::Elsewhere } else { Ending::Centre };
                    assert_eq!((ending, after(step)), (promised, promised), "{position:?}");
                    let truly =
                        position.moves().into_iter().filter(|&step| after(step) != Ending::Lost).count();
                    assert!(
                        (if exact { truly } else { 1 }..=truly).contains(&(winning as usize)),
                        "{position:?}"
                    );
                    assert_eq!(offered as usize, position.moves().len());
                    exact_ones += usize::from(exact);
                }
                other => panic!("{position:?}: {other:?}"),
            }
        }
        assert!(
            verdicts.len() == 3 && exact_ones > rounds / 6,
            "{board:?}: {verdicts:?}, {exact_ones} exact"
        );
    }
}

/// The full board's positions have stored answers only when they are reached by play.
#[test]
fn the_search_agrees_with_the_stored_answers_on_crowded_boards() {
    let mut random = fastrand::Rng::with_seed(8);
    let mut lost = 0;
    for _ in 0..300 {
        let mut position = (GAME.phase)(7);
        while let Outlook::Solvable { .. } = position.outlook(Budget::Instant) {
            position = position.play(random.choice(position.moves()).unwrap()).unwrap();
        }
        if position.par() > 0 {
            assert_eq!((GAME.unpack)(position.pack()).unwrap().outlook(Budget::UNLIMITED), Outlook::Lost);
            lost += 1;
        }
    }
    assert!(lost > 290);
}

/// Undoing random jumps from the centre gives figures that must not be called lost.
#[test]
fn crowded_figures_that_have_a_solution_are_solved() {
    let mut random = fastrand::Rng::with_seed(9);
    for board in BOARDS.into_iter().cycle().take(200) {
        let all: u64 = spots(&blank(board)).into_iter().map(bit).sum();
        let rules = Rules::new(&drawn(blank(board), 0), board.1 == "diagonal");
        let inverses = std::iter::successors(Some(all ^ super::plain::CENTRE), |&set| {
            random.choice(rules.successors(set).collect::<Vec<_>>())
        });
        let position = drawn(blank(board), all ^ inverses.last().unwrap());
        let outlook = position.outlook(Budget::UNLIMITED);
        assert!(matches!(outlook, Outlook::Solvable { elsewhere: false, .. }), "{position:?}: {outlook:?}");
    }
}

#[test]
fn following_hints_solves_a_drawn_figure_after_any_play() {
    let mut random = fastrand::Rng::with_seed(10);
    let mut solved = 0;
    for board in BOARDS.into_iter().cycle().take(80) {
        let start = drawn(blank(board), heap(&mut random, &blank(board), 15));
        if start.outlook(Budget::UNLIMITED) != Outlook::Lost {
            let mut attempt = Attempt::new(start);
            while let Some(step) = random.choice(attempt.position().moves()) {
                attempt.play(step).unwrap();
            }
            follow_hints(attempt, Budget::UNLIMITED);
            solved += 1;
        }
    }
    assert!(solved > 40);
}

#[test]
fn a_spent_budget_is_unknown_and_never_a_verdict() {
    let mut random = fastrand::Rng::with_seed(11);
    let mut interrupted = 0;
    for board in BOARDS.into_iter().cycle().take(80) {
        let position = drawn(blank(board), heap(&mut random, &blank(board), 22));
        let early = [0, 1, 5, 20, 60, 200].map(|polls| {
            let asked = AtomicUsize::new(0);
            position.outlook(Budget::Until(&|| asked.fetch_add(1, Ordering::Relaxed) >= polls))
        });
        let is_lost = position.outlook(Budget::UNLIMITED) == Outlook::Lost;
        assert!(
            early.iter().all(|&outlook| outlook == Outlook::Unknown || (outlook == Outlook::Lost) == is_lost)
        );
        interrupted += usize::from(!is_lost && early[2] == Outlook::Unknown);
    }
    assert!(interrupted > 40);
}

#[test]
fn once_a_line_is_found_its_hints_need_no_more_time() {
    let picks = picks(&[("board", "french"), ("jumps", "diagonal")]);
    let full = Figure::unpack((GAME.variation)(&picks).start.pack()).unwrap();
    let figure =
        ["c1", "f3", "b5"].iter().fold(full, |figure, hole| figure.toggled(hole.parse().unwrap()).unwrap());
    let mut attempt = Attempt::new(std::sync::Arc::new(figure));
    assert_eq!(hint(attempt.positions(), Budget::Instant), Hint::Unknown);
    assert!(hint(attempt.positions(), Budget::UNLIMITED).is_final());
    while let Hint::Play { step, .. } = hint(attempt.positions(), Budget::Until(&|| true)) {
        attempt.play(step).unwrap();
    }
    assert!(attempt.is_solved());
}
