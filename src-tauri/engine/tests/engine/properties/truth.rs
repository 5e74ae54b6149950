//! Each figure on a screen, against a plain count over seeded, clumsy play.

use std::collections::{BTreeSet, HashSet};

use chrono::{Days, NaiveDate};
use fastrand::Rng;
use pino_engine::levels::Topic;
use pino_engine::levels::course::{Highlight, lessons};
use pino_engine::play::Attempt;
use pino_engine::puzzle::{Move, Position, Standing};

use crate::device::{Device, TODAY, screen};
use crate::support::{best_move, date, hanoi, seeds, solution};

/// A solution in which one move in `slips` is any at all.
fn clumsy_line(start: &Position, slips: u8, rng: &mut Rng) -> Vec<Move> {
    let mut attempt = Attempt::new(start.clone());
    while !attempt.is_solved() {
        let slip = rng.choice(attempt.position().moves()).filter(|_| rng.u8(..slips) == 0);
        attempt.play(slip.unwrap_or_else(|| best_move(attempt.position()))).unwrap();
    }
    attempt.moves().to_vec()
}

#[test]
fn the_streak_and_the_calendar_are_the_days_that_were_solved_in_time() {
    let (mut in_the_grace, mut too_late) = (0, 0);
    for (seed, mut rng) in seeds(6, 60) {
        let (mut device, mut today) = (Device::new(), date(TODAY));
        let (mut counted, mut begun_on_the_day) = (BTreeSet::<NaiveDate>::new(), BTreeSet::new());
        for _ in 0..20 {
            today = today + Days::new(rng.choice([1, 1, 1, 1, 1, 2]).unwrap());
            for time in ["00:00:00", "00:59:59", "01:00:00", "23:59:59"] {
                device.set_date(&today.to_string()).set_time(time);
                let day = today - Days::new(rng.choice([0, 0, 1, 1, 3]).unwrap());
                let line = solution(&(hanoi().daily)(day, false));
                match rng.u8(..4) {
                    0 => _ = device.reopen(),
                    1 => {
                        let is_new = device.play_day("hanoi", &day.to_string()).play().table.moves == 0;
                        device.press("restart").play_line(&line[..1]);
                        begun_on_the_day.extend((is_new && day == today).then_some(day));
                    }
                    2 => {
                        device.play_day("hanoi", &day.to_string()).press("restart").play_line(&line);
                        let was_begun = begun_on_the_day.remove(&day);
                        let has_grace = was_begun && day.succ_opt() == Some(today) && time.starts_with("00");
                        in_the_grace += u32::from(has_grace);
                        too_late += u32::from(was_begun && day != today && !has_grace);
                        counted.extend((day == today || has_grace).then_some(day));
                        assert_eq!(screen!(device, Result).streak.is_some(), day == today || has_grace);
                    }
                    _ => {}
                }
                let row_ending = |last: NaiveDate| {
                    (0..).take_while(|&ago| counted.contains(&(last - Days::new(ago)))).count() as u32
                };
                let streak = row_ending(today).max(row_ending(today - Days::new(1)));
                let best = counted.iter().map(|&day| row_ending(day)).max().unwrap_or(0);
                assert_eq!(screen!(device.press("home"), Home).streak, streak, "seed {seed}");
                let daily = screen!(device.open("daily"), Daily);
                assert_eq!((daily.streak, daily.best_streak), (streak, best), "seed {seed}");
                assert!(
                    daily
                        .month
                        .iter()
                        .all(|day| day.marks.iter().all(|mark| mark.late) != counted.contains(&day.date))
                );
            }
        }
    }
    assert!(in_the_grace > 0 && too_late > 0, "{in_the_grace}, {too_late}");
}

#[test]
fn the_blocks_sum_counts_the_largest_discs_moves_and_those_before_and_after() {
    for (seed, mut rng) in seeds(30, 300) {
        let (mut device, discs) = (Device::new(), rng.u8(3..=4));
        let line = clumsy_line(&(hanoi().phase)(discs - 2), 3, &mut rng);
        device.open_lesson(&format!("hanoi-block-{discs}"));
        let mut counted = [0; 3];
        for step in line {
            let sum = screen!(device, Lesson).coaching.sum.unwrap();
            assert_eq!(sum.played, counted, "seed {seed}");
            assert!(sum.played.iter().skip(usize::from(sum.part) + 1).all(|&hidden| hidden == 0));
            let disc = screen!(device.touch(&step.from.to_string()), Lesson).board.hand.unwrap().piece.size;
            let part = if disc == discs {
                1
            } else if counted[1] == 0 {
                0
            } else {
                2
            };
            counted[part] += 1;
            device.touch(&step.to.to_string());
        }
        assert_eq!(screen!(device, LessonResult).sum.unwrap().played, counted, "seed {seed}");
    }
}

#[test]
fn the_records_are_the_best_of_the_results_and_only_a_gain_is_praised() {
    for (seed, mut rng) in seeds(20, 200) {
        // The stars, moves and time of each result, and whether it had a hint.
        let (mut device, mut results) = (Device::new(), Vec::<(u8, u32, u32, bool)>::new());
        for _ in 0..8 {
            let (line, ms, hinted) =
                (clumsy_line(&(hanoi().phase)(1), 6, &mut rng), rng.u32(..2000), rng.bool());
            if rng.bool() {
                device.reopen().practise("hanoi", 1)
            } else {
                device.enter("hanoi").press("new-run confirm")
            };
            let result = screen!(
                device.press(if hinted { "hint" } else { "" }).wait(ms.into()).play_line(&line),
                Result
            );
            let moves = line.len() as u32;
            let stars = if moves > 11 {
                1
            } else if moves > 7 || hinted {
                2
            } else {
                3
            };
            assert_eq!((result.stars, result.moves, result.ms), (stars, moves, ms), "seed {seed}");

            let best_of = |results: &[(u8, u32, u32, bool)]| {
                let all_hinted = results.iter().all(|each| each.3);
                let alike = || results.iter().filter(|each| each.3 == all_hinted);
                let stars = results.iter().map(|each| each.0).max()?;
                Some((
                    stars,
                    alike().map(|each| each.1).min()?,
                    alike().map(|each| each.2).min()?,
                    all_hinted,
                ))
            };
            let old = best_of(&results);
            results.push((stars, moves, ms, hinted));
            let (best, shown) = (best_of(&results).unwrap(), result.best.unwrap());
            assert_eq!((shown.stars, shown.moves, shown.ms.unwrap(), shown.hinted), best, "seed {seed}");
            let old = old.filter(|old| old.3 == best.3).unwrap_or(best);
            let gains = (
                (best.0 > old.0).then_some(old.0),
                (best.1 < old.1).then_some(old.1),
                (best.2 < old.2).then_some(old.2),
            );
            assert_eq!((result.beat.stars, result.beat.moves, result.beat.ms), gains, "seed {seed}");
            let card = screen!(device.open("free-play"), FreePlay).games[0].phases[0].best.record;
            assert_eq!(card, result.best, "seed {seed}");
        }
    }
}

/// The shortest line to each unsolved position that can be reached.
fn lines_to_everywhere(start: &Position) -> Vec<Attempt> {
    let (mut found, mut seen, mut next) =
        (vec![Attempt::new(start.clone())], HashSet::from([start.pack()]), 0);
    while let Some(attempt) = found.get(next).cloned() {
        for step in attempt.position().moves() {
            let mut longer = attempt.clone();
            longer.play(step).unwrap();
            if longer.position().standing() != Standing::Solved && seen.insert(longer.position().pack()) {
                found.push(longer);
            }
        }
        next += 1;
    }
    found
}

fn follow_the_ghost_hand(device: &mut Device) {
    for _ in 0..30 {
        if device.shown()["name"] == "lesson-result" {
            return;
        }
        let lesson = screen!(device, Lesson);
        match lesson.coaching.marks.last() {
            Some(Highlight::Hand { from, to, .. }) => {
                [Some(*from), *to].into_iter().flatten().for_each(|spot| {
                    assert_eq!(
                        device.touch(&spot.to_string()).notice().replace("wrong-peg", ""),
                        "",
                        "it was refused"
                    );
                })
            }
            Some(Highlight::WayBack) if lesson.rewind.is_some() => _ = device.press("undo-as-hinted"),
            _ => panic!("there is no hand in {lesson:?}"),
        }
    }
    panic!("the hand leads nowhere from {}", device.shown());
}

#[test]
fn from_any_position_and_hand_of_a_first_lesson_the_ghost_hand_finishes_it() {
    let is_first = |topic| matches!(topic, Some(Topic::FirstDiscs | Topic::FirstJumps));
    let mut tried = 0;
    for level in lessons().into_iter().filter(|level| is_first(level.teaches)) {
        let mut device = Device::new();
        device.open_lesson(level.id.as_str());
        for attempt in lines_to_everywhere(&level.start) {
            let liftable = attempt.position().places().into_iter().map(|place| place.spot);
            let liftable = liftable.filter(|&spot| attempt.position().lift(spot).is_ok());
            for (hand, hint) in liftable.map(Some).chain([None]).flat_map(|hand| [(hand, ""), (hand, "hint")])
            {
                device.press("restart").play_line(attempt.moves()).press(hint);
                if let Some(spot) = hand {
                    device.touch(&spot.to_string());
                }
                follow_the_ghost_hand(&mut device);
                tried += 1;
            }
        }
    }
    assert!(tried > 250, "{tried}");
}
