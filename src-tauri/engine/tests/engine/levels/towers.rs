//! The claims of the Hanoi course. Each pupil here plays by what the lesson says, and nothing else.

use std::collections::HashSet;

use pino_engine::games::hanoi::{DISCS, Destination, Tower};
use pino_engine::levels::course::{Discovery, Progress, Quiz, Remark};
use pino_engine::levels::{Code, Record, Topic};
use pino_engine::play::Attempt;
use pino_engine::puzzle::{Move, Position, Puzzle, Spot};

use super::support::*;

fn peg_of(position: &Position, disc: u8) -> Spot {
    position.places().iter().find(|place| place.pieces.iter().any(|piece| piece.size == disc)).unwrap().spot
}

#[test]
fn towers_of_one_and_two_discs_have_no_share_code() {
    assert_eq!(DISCS, 3..=10);
    for id in ["hanoi-first-1", "hanoi-first-2"] {
        let level = lesson(id).level;
        assert!(Code { game: level.game, position: level.start }.to_string().parse::<Code>().is_err());
    }
}

#[test]
fn a_tower_is_block_largest_disc_and_block() {
    for (lesson, block) in lessons_of(&[Topic::Block]).iter().zip([3, 7, 15]) {
        let mut attempt = after(lesson, "");
        let mut parts = Vec::new();
        while let Some(remark) = lesson.coach(&attempt).remark {
            let (moves, discs, to) = match remark {
                Remark::MoveBlock { discs, to, can_carry: true } => {
                    (lesson.carry_block(&attempt), 1..=discs, to)
                }
                Remark::MoveLargest { disc, to } => {
                    (vec![Move { from: peg_of(attempt.position(), disc), to }], disc..=disc, to)
                }
                other => panic!("{other:?}"),
            };
            moves.iter().for_each(|&step| attempt.play(step).unwrap());
            assert!(discs.into_iter().all(|disc| peg_of(attempt.position(), disc) == to));
            parts.push(moves.len() as u32);
        }
        let sum = lesson.coach(&attempt).sum.unwrap();
        assert!(attempt.is_solved());
        assert_eq!(parts, [block, 1, block]);
        assert_eq!((sum.played, attempt.start().par()), ([block, 1, block], 2 * block + 1));
    }
}

#[test]
fn an_odd_tower_starts_towards_the_goal_and_an_even_one_towards_the_middle() {
    let towards = |discs: u8| Spot::Peg(1 + discs % 2);
    for discs in DISCS {
        let tower = Tower::stacked(discs, 3, Destination::Last);
        let shortest = |step: &Move| tower.play(*step).unwrap().par() < tower.par();
        let good: Vec<_> = tower.moves().into_iter().filter(shortest).map(|step| step.to).collect();
        assert_eq!(good, [towards(discs)]);
    }
    let remark = |discs, moves| {
        let lesson = lesson(&format!("hanoi-parity-{discs}"));
        lesson.coach(&after(&lesson, moves)).remark
    };
    for discs in [3, 4] {
        assert_eq!(remark(discs, ""), Some(Remark::StartTowards { discs, to: towards(discs) }));
    }
    assert_eq!(remark(5, ""), None);
    assert_eq!(remark(5, "A-C"), Some(Remark::GoodStart));
    assert_eq!(remark(5, "A-B"), Some(Remark::Longer { undo: 1 }));
}

#[test]
fn the_smallest_discs_round_and_the_only_other_move_are_the_shortest_way() {
    for lesson in lessons_of(&[Topic::SmallestDisc]) {
        let mut attempt = after(&lesson, "");
        while let Some(remark) = lesson.coach(&attempt).remark {
            let from = peg_of(attempt.position(), 1);
            let mut moves = attempt.position().moves();
            match remark {
                Remark::SmallestTurn { round } => moves
                    .retain(|step| step.from == from && round.windows(2).any(|pair| pair == [from, step.to])),
                Remark::OtherTurn => moves.retain(|step| step.from != from),
                other => panic!("{other:?}"),
            }
            assert_eq!(moves.len(), 1);
            attempt.play(moves[0]).unwrap();
        }
        assert_eq!(lesson.level.judge(attempt.moves(), false).unwrap().moves, lesson.level.fewest_moves());
    }
}

/// The lesson's method: clear the way for the largest disc that is out of place, move it, go on.
fn gather(attempt: &mut Attempt, discs: u8, to: Spot) {
    for disc in (1..=discs).rev() {
        let from = peg_of(attempt.position(), disc);
        if from != to {
            gather(attempt, disc - 1, (0..3).map(Spot::Peg).find(|peg| ![from, to].contains(peg)).unwrap());
            attempt.play(Move { from, to }).unwrap();
        }
    }
}

#[test]
fn mending_the_largest_disc_first_is_the_shortest_way_from_anywhere() {
    for lesson in lessons_of(&[Topic::Mending]) {
        let mut seen = HashSet::new();
        explore(&after(&lesson, ""), &mut |attempt| {
            if !seen.insert(attempt.position().pack()) {
                return false;
            }
            let mut mended = Attempt::new(attempt.position().clone());
            while let Some(Remark::Mend { disc, to, aside }) = lesson.coach(&mended).remark {
                aside.into_iter().for_each(|aside| gather(&mut mended, disc - 1, aside));
                mended.play(Move { from: peg_of(mended.position(), disc), to }).unwrap();
            }
            assert!(mended.is_solved());
            assert_eq!(mended.moves().len() as u32, attempt.position().par());
            true
        });
    }
}

#[test]
fn a_detour_is_named_exactly_when_the_minimum_is_out_of_reach() {
    let mut random = fastrand::Rng::with_seed(3);
    for lesson in lessons_of(&[Topic::Block, Topic::OddAndEven, Topic::SmallestDisc]) {
        let is_shortest =
            |at: &Attempt| at.moves().len() as u32 + at.position().par() == lesson.level.fewest_moves();
        let mut attempt = after(&lesson, "");
        while !attempt.is_solved() {
            let undos = lesson.coach(&attempt).undos().unwrap_or(0);
            let mut back = attempt.clone();
            for _ in 0..undos {
                assert!(!is_shortest(&back));
                back.undo();
            }
            assert!(is_shortest(&back));
            let any = random.choice(attempt.position().moves()).unwrap();
            attempt.play(if random.u8(..4) == 0 { any } else { best_move(attempt.position()) }).unwrap();
        }
    }
}

fn finish(progress: &mut Progress, discs: u8, first_moves: &str) {
    let lesson = lesson(&format!("hanoi-discover-{discs}"));
    let mut attempt = after(&lesson, first_moves);
    while !attempt.is_solved() {
        assert_eq!(lesson.coach(&attempt), Default::default());
        attempt.play(best_move(attempt.position())).unwrap();
    }
    progress.record(&lesson.level.id, Record::of_lesson(lesson.level.judge(attempt.moves(), false).unwrap()));
}

#[test]
fn the_table_holds_the_pupils_own_results_and_no_minimum_before_the_prediction() {
    let mut progress = Progress::default();
    let moves = |progress: &Progress| {
        Discovery::of(progress, false).rows.iter().map(|row| row.moves).collect::<Vec<_>>()
    };
    finish(&mut progress, 1, "");
    finish(&mut progress, 2, "");
    assert_eq!(Discovery::of(&progress, false).asks, None);
    finish(&mut progress, 3, "A-B");
    assert_eq!(moves(&progress), [Some(1), Some(3), Some(8), None, None, None]);
    assert!(Discovery::of(&progress, false).rows[2].can_be_fewer);
    assert_eq!(Discovery::of(&progress, false).asks, Some(4));

    progress.predict(&Quiz::about(4).unwrap(), 14);
    progress.predict(&Quiz::about(4).unwrap(), 15);
    assert_eq!(progress.prediction(&Quiz::about(4).unwrap()), Some(14));
    assert_eq!(Discovery::of(&progress, false).rows[3].prediction.unwrap().right, None);
    for discs in 3..=5 {
        finish(&mut progress, discs, "");
    }
    finish(&mut progress, 3, "A-B");
    let table = Discovery::of(&progress, false);
    assert_eq!(moves(&progress), [Some(1), Some(3), Some(7), Some(15), Some(31), None]);
    assert_eq!(table.rows[3].prediction.map(|made| (made.guess, made.right)), Some((14, Some(false))));
    assert_eq!((table.asks, table.rule.len()), (Some(6), 0));

    progress.predict(&Quiz::about(6).unwrap(), 63);
    let table = Discovery::of(&progress, false);
    assert_eq!((table.asks, table.rows[5].prediction.unwrap().right), (None, Some(true)));
    assert_eq!(table.rule.len(), 64);
    for row in &table.rule {
        assert_eq!(row.moves, ((1_u128 << row.discs) - 1).to_string());
        if DISCS.contains(&row.discs) {
            assert_eq!(row.moves, Tower::stacked(row.discs, 3, Destination::Last).par().to_string());
        }
    }
    assert_eq!((table.rule[63].time.count / 1_000_000_000, table.rule[63].time.unit), (584, "year"));
    assert_eq!((table.rule[5].time.count, table.rule[5].time.unit), (1, "minute"));
}
