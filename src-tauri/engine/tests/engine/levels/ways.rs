//! What holds for every lesson, and for every way to play the small ones.

use std::collections::{BTreeSet, HashSet};

use pino_engine::levels::Topic;
use pino_engine::levels::course::{Remark, find_lesson, lessons};
use pino_engine::play::Attempt;
use pino_engine::puzzle::{Budget, Outlook, Place, Position};

use super::support::*;

#[test]
fn every_lesson_is_solved_by_replay_with_every_star() {
    let levels = lessons();
    assert_eq!(levels.iter().map(|level| &level.id).collect::<BTreeSet<_>>().len(), 46);
    for level in levels {
        let lesson = find_lesson(&level.id).unwrap();
        let mut attempt = Attempt::new(level.start.clone());
        while !attempt.is_solved() {
            let coaching = lesson.coach(&attempt);
            assert!(coaching.undos().is_none() && coaching.remark != Some(Remark::OtherWay), "{}", level.id);
            attempt
                .play(lesson.next_move(&attempt).unwrap_or_else(|| best_move(attempt.position())))
                .unwrap();
        }
        let grade = level.judge(attempt.moves(), false).unwrap();
        assert_eq!((grade.stars, grade.moves), (3, level.fewest_moves()), "{}", level.id);
    }
}

#[test]
fn the_first_steps_grow_by_one_piece() {
    let pieces = |place: Place| place.pieces.len();
    let lessons = lessons_of(&[Topic::FirstDiscs, Topic::FirstJumps]).into_iter();
    let sizes: Vec<usize> =
        lessons.map(|lesson| lesson.level.start.places().into_iter().map(pieces).sum()).collect();
    assert_eq!(sizes, [1, 2, 3, 2, 3, 4, 5]);
}

fn ever_leaves(position: &Position, marble: Cell) -> bool {
    !marbles(position).contains(&marble) || successors(position).any(|next| ever_leaves(&next, marble))
}

#[test]
fn only_what_loses_is_called_lost_and_any_win_gets_every_star() {
    let small =
        [Topic::FirstJumps, Topic::LoneMarble, Topic::PackageOfThree, Topic::PackageOfSix, Topic::PackageL];
    let mut other_ways = 0;
    for lesson in lessons_of(&small) {
        let mut seen = HashSet::new();
        explore(&after(&lesson, ""), &mut |attempt| {
            let (coaching, now) = (lesson.coach(attempt), attempt.position());
            let place = format!("{} after {:?}", lesson.level.id, attempt.moves());
            let lost = attempt.positions().iter().rev().take_while(|&at| !can_leave_one(at)).count();
            assert_eq!(coaching.undos().unwrap_or(0) as usize, lost, "{place}");
            if let Some(Remark::Alone { marbles, .. }) = &coaching.remark {
                assert!(marbles.iter().all(|&marble| !ever_leaves(now, cell(marble))), "{place}");
            }
            if attempt.is_solved() {
                assert_eq!(lesson.level.judge(attempt.moves(), false).unwrap().stars, 3, "{place}");
            }
            other_ways += usize::from(coaching.remark == Some(Remark::OtherWay));
            seen.insert(now.pack())
        });
    }
    assert!(other_ways > 0);
}

#[test]
fn on_the_full_board_a_winning_jump_is_never_called_wrong() {
    let mut random = fastrand::Rng::with_seed(15);
    let lesson = lesson("resta1-chain-1");
    for on_the_plan in 0..31 {
        let mut attempt = after(&lesson, "");
        for _ in 0..on_the_plan {
            attempt.play(lesson.next_move(&attempt).unwrap()).unwrap();
        }
        while let Some(step) = random.choice(attempt.position().moves()) {
            attempt.play(step).unwrap();
            let is_lost =
                !attempt.is_solved() && attempt.position().outlook(Budget::Instant) == Outlook::Lost;
            assert_eq!(lesson.coach(&attempt).undos().is_some(), is_lost, "{:?}", attempt.moves());
        }
    }
}

#[test]
fn each_wrong_first_jump_of_the_lone_marble_lessons_leaves_one_alone() {
    for lesson in lessons_of(&[Topic::LoneMarble]) {
        let firsts = lesson.level.start.moves();
        let remarks = firsts.iter().map(|step| lesson.coach(&after(&lesson, &step.to_string())).remark);
        let alone = remarks.filter(|remark| matches!(remark, Some(Remark::Alone { undo: 1, .. }))).count();
        assert!(alone > 0 && alone == firsts.len() - 1, "{}", lesson.level.id);
    }
}
