use pino_engine::games::resta1::GAME;
use pino_engine::play::{Attempt, Hint, hint};
use pino_engine::puzzle::Budget;

use super::plain::{Rules, bit, marbles};
use super::support::{BOARDS, blank, follow_hints, holes, picks, spots};

#[test]
fn every_start_is_solved_by_stored_hints_or_offers_others() {
    let mut solved = [0; 4];
    for (index, (board, jumps)) in BOARDS.into_iter().enumerate() {
        let spots = spots(&blank((board, jumps)));
        for &vacancy in &spots {
            let name = vacancy.to_string();
            let variation =
                (GAME.variation)(&picks(&[("board", board), ("jumps", jumps), ("vacancy", &name)]));
            let start = variation.start;
            assert_eq!(marbles(&start) + bit(vacancy), spots.iter().copied().map(bit).sum::<u64>());
            match (variation.instead, hint(std::slice::from_ref(&start), Budget::Instant)) {
                (None, Hint::Play { elsewhere, .. }) => {
                    let attempt = follow_hints(Attempt::new(start), Budget::Instant);
                    assert_eq!(attempt.stars(), if elsewhere { 2 } else { 3 });
                    solved[index] += 1;
                }
                (Some(instead), Hint::Impossible) => {
                    assert_eq!((instead.key, instead.values.join(" ").as_str()), ("vacancy", "c1 d2 d3"));
                    let rules = Rules::new(&start, false);
                    assert!(
                        ["c1", "d2", "d3"]
                            .iter()
                            .all(|&offer| { rules.canonical(holes(offer)) != rules.canonical(bit(vacancy)) })
                    );
                }
                other => panic!("{board} {jumps} {vacancy}: {other:?}"),
            }
        }
    }
    assert_eq!(solved, [33, 16, 33, 37]);
}

#[test]
fn missing_and_unknown_picks_give_the_full_english_board() {
    for pairs in [&[][..], &[("board", "round"), ("jumps", ""), ("vacancy", "b2"), ("discs", "5")]] {
        let variation = (GAME.variation)(&picks(pairs));
        let picked: Vec<_> =
            variation.choices.iter().map(|choice| (choice.key, choice.picked.as_str())).collect();
        assert_eq!(picked, [("board", "english"), ("jumps", "straight"), ("vacancy", "d4")]);
        assert_eq!(variation.start.pack(), (GAME.phase)(7).pack());
    }
}
