//! Hanoi's hints and explanations, against a breadth-first search that shares no code with them.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use chrono::Datelike;
use pino_engine::games::hanoi::{Destination, Tower};
use pino_engine::levels::Code;
use pino_engine::play::{Attempt, Hint, hint};
use pino_engine::puzzle::{Budget, Move, Outlook, Position, Puzzle, Reason, Spot};
use serde_json::Value;

use crate::support::{date, game, moves, quick_or_long, solution};

/// The peg of each disc, smallest first.
type Pegs = Vec<u8>;

fn shifted(state: &Pegs, from: u8, to: u8) -> Option<Pegs> {
    let disc = state.iter().position(|&peg| peg == from)?;
    let mut next = state.clone();
    next[disc] = to;
    (from != to && !state[..disc].contains(&to)).then_some(next)
}

fn played(state: &Pegs, step: Move) -> Pegs {
    let (Spot::Peg(from), Spot::Peg(to)) = (step.from, step.to) else { panic!("{step} is not between pegs") };
    shifted(state, from, to).unwrap()
}

fn distances(discs: usize, pegs: u8, goal: Destination) -> HashMap<Pegs, u32> {
    let first_goal = if goal == Destination::Last { pegs - 1 } else { 1 };
    let mut queue: VecDeque<Pegs> = (first_goal..pegs).map(|peg| vec![peg; discs]).collect();
    let mut distances: HashMap<Pegs, u32> = queue.iter().map(|state| (state.clone(), 0)).collect();
    while let Some(state) = queue.pop_front() {
        let distance = distances[&state] + 1;
        for next in (0..pegs * pegs).filter_map(|pair| shifted(&state, pair / pegs, pair % pegs)) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                distance
            });
        }
    }
    distances
}

fn check_every_position(discs: usize, pegs: u8, goal: Destination) {
    let distances = distances(discs, pegs, goal);
    assert_eq!(distances.len(), usize::from(pegs).pow(discs as u32));
    for (state, &distance) in distances.iter().filter(|&(_, &distance)| distance > 0) {
        let outlook = Tower::new(state, pegs, goal).unwrap().outlook(Budget::Instant);
        let Outlook::Solvable { next, left, .. } = outlook else { panic!("{state:?}: {outlook:?}") };
        assert_eq!(
            (left, distances[&played(state, next)]),
            (distance, distance - 1),
            "{state:?} on {pegs} pegs"
        );
    }
}

#[test]
fn the_hint_is_shortest_on_every_position_of_3_to_8_discs() {
    for discs in 3..=8 {
        check_every_position(discs, 3, Destination::Last);
        check_every_position(discs, 3, Destination::AnyButFirst);
    }
}

#[test]
fn the_hint_is_shortest_on_every_position_with_more_pegs() {
    for (pegs, most_discs) in quick_or_long([(4, 6), (5, 5)], [(4, 8), (5, 7)]) {
        for discs in 3..=most_discs {
            check_every_position(discs, pegs, Destination::Last);
            check_every_position(discs, pegs, Destination::AnyButFirst);
        }
    }
}

#[test]
fn the_minima_are_the_published_ones() {
    let minima =
        |pegs| (3..=10).map(|discs| Tower::stacked(discs, pegs, Destination::Last).par()).collect::<Vec<_>>();
    assert_eq!(minima(3), [7, 15, 31, 63, 127, 255, 511, 1023]);
    assert_eq!(minima(4), [5, 9, 13, 17, 25, 33, 41, 49]);
    assert_eq!(minima(5), [5, 7, 11, 15, 19, 23, 27, 31]);
}

#[test]
fn every_reference_case_gets_its_hint() {
    let cases = include_str!("../../../../../tests/cases/hanoi-hints.jsonl");
    assert_eq!(cases.lines().count(), 162);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let start = (game("hanoi").phase)(case["phase"].as_u64().unwrap() as u8);
        let attempt = Attempt::replay(start, &moves(case["moves"].as_str().unwrap())).unwrap();
        let Hint::Play { step, .. } = hint(attempt.positions(), Budget::Instant) else { panic!("{line}") };
        assert_eq!(step.to_string(), case["good"], "{line}");
        assert_eq!(solution(attempt.position()).len(), case["left"], "{line}");
    }
}

#[test]
fn every_explanation_is_true_of_its_position() {
    let mut rng = fastrand::Rng::with_seed(1883);
    for _ in 0..1500 {
        let (pegs, goal) =
            (rng.u8(3..=5), if rng.bool() { Destination::Last } else { Destination::AnyButFirst });
        let start: Pegs = (0..rng.usize(3..=8)).map(|_| rng.u8(..pegs)).collect();
        let tower: Position = Arc::new(Tower::new(&start, pegs, goal).unwrap());
        let mut states = vec![start.clone()];
        for step in solution(&tower) {
            states.push(played(states.last().unwrap(), step));
        }
        let (disc, to, aside) = match tower.explain(Budget::Instant) {
            None => {
                assert_eq!(states.len(), 1, "only a solved tower goes unexplained");
                continue;
            }
            Some(Reason::DiscFree { disc, to }) => (usize::from(disc) - 1, to, None),
            Some(Reason::DiscBlocked { disc, to, aside }) => (usize::from(disc) - 1, to, Some(aside)),
            Some(other) => panic!("{other:?}"),
        };
        assert!(
            states.iter().all(|state| state[disc + 1..] == start[disc + 1..]),
            "no larger disc moves: {start:?}"
        );
        let when = states.iter().position(|state| state[disc] != start[disc]).unwrap();
        assert_eq!(Spot::Peg(states[when][disc]), to, "{start:?}");
        let mut smaller: Vec<Spot> = states[when][..disc].iter().map(|&peg| Spot::Peg(peg)).collect();
        smaller.sort();
        smaller.dedup();
        assert_eq!(aside, (when > 1).then_some(smaller), "{start:?} on {pegs} pegs");
        // "Must be freed" is said only of a disc that cannot make that move now.
        let Spot::Peg(to) = to else { panic!() };
        let is_free = !start[..disc].contains(&start[disc]) && !start[..disc].contains(&to);
        assert_eq!(is_free, aside.is_none(), "{start:?} on {pegs} pegs");
    }
}

#[test]
fn years_of_towers_are_solved_grow_through_the_week_and_do_not_repeat() {
    let mut last_seen = HashMap::new();
    let mut yesterdays_par = 0;
    for day in date("2026-12-01").iter_days().take(quick_or_long(800, 3653)) {
        let tower = (game("hanoi").daily)(day, false);
        assert!(Attempt::replay(tower.clone(), &solution(&tower)).unwrap().is_solved());
        assert!(tower.par() > yesterdays_par || day.weekday() == chrono::Weekday::Mon, "{day}");
        yesterdays_par = tower.par();
        if let Some(before) = last_seen.insert(tower.pack(), day) {
            assert!((day - before).num_days() > 366, "{day} repeats {before}");
        }
    }
}

/// Players compare the same date across releases: these must never change.
#[test]
fn pinned_dates_keep_their_towers() {
    let code =
        |day| Code { game: game("hanoi"), position: (game("hanoi").daily)(date(day), false) }.to_string();
    assert_eq!(
        ["2027-01-01", "2028-02-29", "2035-07-15"].map(code),
        ["PINO-H000-2109-PT7G", "PINO-H000-002H-NA0V", "PINO-H000-1129-QD3A"]
    );
}

#[test]
fn light_towers_are_5_to_12_moves_from_their_end_like_no_other_and_never_change() {
    let towers = |light| {
        date("2027-01-01").iter_days().take(3653).map(move |day| (day, (game("hanoi").daily)(day, light)))
    };
    let others: Vec<u64> =
        towers(false).map(|(_, tower)| tower.pack()).chain([(game("hanoi").phase)(1).pack()]).collect();
    let light: Vec<u64> = towers(true).map(|(_, tower)| tower.pack()).collect();
    assert!(towers(true).take(100).all(|(_, tower)| (5..=12).contains(&solution(&tower).len())));
    assert!(light[..100].iter().all(|tower| !others.contains(tower)) && !light[1..68].contains(&light[0]));
    let bytes: Vec<u8> = light.into_iter().flat_map(u64::to_le_bytes).collect();
    assert_eq!(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes), 2_352_589_888);

    let labelled = |light| {
        towers(light).map(move |(day, tower)| (tower.par(), (game("hanoi").daily_difficulty)(day, light)))
    };
    let mut labels: Vec<_> = labelled(true).chain(labelled(false)).collect();
    labels.sort_unstable();
    assert!(labels.is_sorted_by_key(|label| label.1), "the label follows the fewest moves");
    assert_eq!((labels[0].1, labels[labels.len() - 1].1), (1, 7));
}
