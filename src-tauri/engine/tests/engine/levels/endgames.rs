use std::collections::{HashMap, HashSet};

use pino_engine::levels::Record;
use pino_engine::levels::course::{Progress, find_level};
use pino_engine::play::Attempt;
use pino_engine::puzzle::Position;

use super::support::*;

/// By trying everything, with no help from the atlas.
fn chance(position: &Position, known: &mut HashMap<u64, f64>) -> f64 {
    if let Some(&chance) = known.get(&position.pack()) {
        return chance;
    }
    let chances: Vec<f64> = successors(position).map(|next| chance(&next, known)).collect();
    let chance = match chances.len() {
        0 => f64::from(marbles(position) == Cells::from([(3, 3)])),
        jumps => chances.iter().sum::<f64>() / jumps as f64,
    };
    known.insert(position.pack(), chance);
    chance
}

#[test]
fn endgames_end_in_the_centre_and_each_grade_is_harder_than_the_one_before() {
    let (mut hardest_before, mut sizes) = (0, HashSet::new());
    for grade in 1..=5 {
        let (mut all_odds, mut boards) = (Vec::new(), HashSet::new());
        for number in (1..40).chain([u32::MAX]) {
            let lesson = lesson(&format!("resta1-endgame-{grade}-{number}"));
            let mut attempt = Attempt::new(lesson.level.start.clone());
            while !attempt.is_solved() {
                attempt.play(best_move(attempt.position())).unwrap();
            }
            assert!(lesson.level.judge(attempt.moves(), false).unwrap().on_goal);
            if number <= 3 {
                let measured = chance(attempt.start(), &mut HashMap::new()).recip();
                assert!((measured - f64::from(lesson.odds().unwrap())).abs() <= 0.501, "{}", lesson.level.id);
            }
            sizes.insert(marbles(attempt.start()).len());
            boards.insert(attempt.start().pack());
            all_odds.extend(lesson.odds());
        }
        all_odds.sort_unstable();
        assert!(all_odds[0] > hardest_before && boards.len() >= 38);
        hardest_before = all_odds[all_odds.len() - 1];
    }
    assert_eq!(sizes, (6..=16).collect());
}

#[test]
fn an_endgames_id_keeps_its_meaning() {
    let packed = ["1-1", "2-2", "3-30", "4-400", "5-5000"]
        .map(|name| lesson(&format!("resta1-endgame-{name}")).level.start.pack());
    assert_eq!(packed, [8860508288, 425611755648, 147118415872, 305029089348, 168693763072]);
    for name in ["0-1", "6-1", "1-0", "1-01", "1", "1-4294967296"] {
        assert!(find_level(&format!("resta1-endgame-{name}").parse().unwrap()).is_none(), "{name}");
    }
}

#[test]
fn solving_an_endgame_is_counted_and_recorded() {
    let mut progress = Progress::default();
    for number in 1..=9 {
        let level = lesson(&format!("resta1-endgame-1-{number}")).level;
        let mut attempt = Attempt::new(level.start.clone());
        while !attempt.is_solved() {
            attempt.play(best_move(attempt.position())).unwrap();
        }
        progress.record(&level.id, Record::of_lesson(level.judge(attempt.moves(), false).unwrap()));
        assert_eq!((progress.endgames_solved(1), progress.best(&level.id).unwrap().stars), (number, 3));
    }
}
