use std::collections::{HashMap, HashSet};

use chrono::{Datelike, NaiveDate};
use pino_engine::games::resta1::GAME;
use pino_engine::play::Attempt;
use pino_engine::puzzle::{Budget, Outlook, Position, Standing};

use super::plain::{CENTRE, Rules, marbles};
use crate::support::{date, quick_or_long};

fn ten_years() -> impl Iterator<Item = (NaiveDate, Position)> {
    date("2026-01-01").iter_days().take(3653).map(|day| (day, (GAME.daily)(day, false)))
}

#[test]
fn ten_years_are_solved_to_the_centre_by_replay() {
    let mut solved = HashSet::new();
    for (day, start) in ten_years() {
        // The list of figures starts over, and each needs solving once.
        if !solved.insert(start.pack()) {
            continue;
        }
        let (mut position, mut moves) = (start.clone(), Vec::new());
        while let Outlook::Solvable { next, .. } = position.outlook(Budget::UNLIMITED) {
            position = position.play(next).unwrap();
            moves.push(next);
        }
        let attempt = Attempt::replay(start, &moves).unwrap();
        assert!(attempt.position().standing() == Standing::Solved && attempt.stars() == 3, "{day}");
    }
}

#[test]
fn no_figure_is_a_phase_or_comes_again_within_a_year() {
    let rules = Rules::new(&(GAME.phase)(1), false);
    let phases: Vec<u64> = (1..=7).map(|phase| rules.canonical(marbles(&(GAME.phase)(phase)))).collect();
    let mut last_seen = HashMap::new();
    for (day, start) in ten_years() {
        let figure = rules.canonical(marbles(&start));
        assert!(!phases.contains(&figure), "{day}");
        assert!(last_seen.insert(figure, day).is_none_or(|before| (day - before).num_days() > 366), "{day}");
    }
}

#[test]
fn figures_are_symmetric_and_in_one_piece() {
    for (day, start) in ten_years() {
        let figure = marbles(&start);
        assert!(figure.to_le_bytes().iter().all(|row| row.reverse_bits() >> 1 == *row), "{day}");
        let mut piece = 1_u64 << figure.trailing_zeros();
        for _ in 0..33 {
            piece |= figure & (piece << 1 | piece >> 1 | piece << 8 | piece >> 8);
        }
        assert_eq!(piece, figure, "{day}");
    }
}

#[test]
fn the_week_grows_longer_and_harder_to_solve_by_luck() {
    for day in date("2026-01-01").iter_days().take(3653).filter(|day| day.weekday().number_from_monday() < 7)
    {
        assert!((GAME.daily)(day, false).par() < (GAME.daily)(day.succ_opt().unwrap(), false).par(), "{day}");
    }
    let rules = Rules::new(&(GAME.phase)(1), false);
    let mut random = fastrand::Rng::with_seed(4);
    let mut marbles_left = [0; 7];
    for (day, start) in ten_years().take(7 * 104) {
        for _ in 0..50 {
            let game = std::iter::successors(Some(marbles(&start)), |&set| {
                random.choice(rules.successors(set).collect::<Vec<_>>())
            });
            marbles_left[day.weekday().num_days_from_monday() as usize] += game.last().unwrap().count_ones();
        }
    }
    assert!(marbles_left.is_sorted(), "{marbles_left:?}");
}

#[test]
fn dates_keep_their_figures_in_every_release() {
    let packed = ["2026-12-25", "2027-01-04", "2028-02-29", "2035-07-01"]
        .map(|day| (GAME.daily)(date(day), false).pack());
    let all: Vec<u8> = ten_years().flat_map(|(_, start)| start.pack().to_le_bytes()).collect();
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&all);
    assert_eq!(
        (packed, checksum),
        ([512_148_436_992, 342_643_136, 470_839_772, 375_800_069_588], 1_416_644_990)
    );
}

#[test]
fn every_date_has_a_figure() {
    for day in [NaiveDate::MIN, date("0000-12-31"), date("0001-01-01"), NaiveDate::MAX] {
        assert_eq!((GAME.daily)(day, false).standing(), Standing::Open);
    }
}

/// That random jumps end in the centre.
fn chance(rules: &Rules, marbles: u64, known: &mut HashMap<u64, f64>) -> f64 {
    if let Some(&chance) = known.get(&marbles) {
        return chance;
    }
    let next: Vec<u64> = rules.successors(marbles).collect();
    let sum: f64 = next.iter().map(|&next| chance(rules, next, known)).sum();
    *known.entry(marbles).or_insert(sum / next.len().max(1) as f64)
}

#[test]
fn the_label_follows_the_odds_that_plain_search_finds() {
    let rules = Rules::new(&(GAME.phase)(1), false);
    let puzzles = ten_years().take(7 * 104).flat_map(|(day, _)| [(day, false), (day, true)]);
    let mut labels = HashSet::new();
    for (day, light) in puzzles.filter(|&(day, light)| (GAME.daily)(day, light).par() < quick_or_long(12, 17))
    {
        let figure = marbles(&(GAME.daily)(day, light));
        let odds = chance(&rules, figure, &mut [(CENTRE, 1.0)].into()).recip().round();
        let level = [0., 40., 160., 640., 2560., 25e3, 250e3].partition_point(|&least| least <= odds);
        assert_eq!(usize::from((GAME.daily_difficulty)(day, light)), level, "{day}: 1 in {odds}");
        assert!(!light || level <= 2 && figure.count_ones() <= 10, "{day}");
        labels.insert(level);
    }
    assert!(labels.len() >= 5, "{labels:?}");
}

#[test]
fn light_figures_are_like_no_other_and_never_change() {
    let light: Vec<u64> = ten_years().map(|(day, _)| (GAME.daily)(day, true).pack()).collect();
    let others = ten_years().map(|(_, start)| start).chain((1..=7).map(GAME.phase)).map(|start| start.pack());
    assert_eq!(others.chain(light.clone()).collect::<HashSet<_>>().len(), 2 * 7 * 104 + 7);
    let bytes: Vec<u8> = light.into_iter().flat_map(u64::to_le_bytes).collect();
    assert_eq!(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes), 3_956_152_067);
}
