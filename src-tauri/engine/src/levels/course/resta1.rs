//! The course of Resta 1. A lesson's board is written as the jumps that solve it.

use super::coaching::Gesture;
use super::lesson::{Guide, Lesson};
use super::marble_coach::{Aid, Plan};
use super::package::{Package, PackageKind, figure_for, line};
use crate::games::GameId;
use crate::games::resta1::{classics, endgames, sweeps};
use crate::levels::{Goal, Level, PuzzleId, Topic};
use crate::puzzle::Position;

const GAME: GameId = GameId::RESTA1;

/// With 2, 3, 4 and 5 marbles.
const FIRST_JUMPS: [(&str, Gesture); 4] = [
    ("b4-d4", Gesture::Tap),
    ("b3-d3 d2-d4", Gesture::Drag),
    ("f3-f5 f5-d5 d6-d4", Gesture::LateTap),
    ("e5-c5 c5-c3 b3-d3 d2-d4", Gesture::LateTap),
];

/// In each, every first jump but one leaves a marble alone.
const LONE_MARBLES: [&str; 3] = ["c4-e4 f4-d4", "e3-c3 c3-c5 c6-c4 b4-d4", "b3-d3 e3-c3 c3-c5 c6-c4 b4-d4"];

/// The full board, then its last jump.
const CHAIN: [(PackageKind, &str); 6] = [
    (PackageKind::Three, "d2-d4 b3-d3 d4-d2"),
    (PackageKind::Three, "f3-d3 e5-e3 d3-f3"),
    (PackageKind::Six, "c1-c3 c4-c2 e1-c1 c1-c3 e2-c2 c2-c4"),
    (PackageKind::Six, "g5-e5 d5-f5 g3-g5 g5-e5 f3-f5 f5-d5"),
    (PackageKind::Six, "e7-e5 d5-f5 c7-e7 c6-e6 e7-e5 f5-d5"),
    (PackageKind::L, "c4-c6 a5-c5 d5-b5 a3-a5 a5-c5 c6-c4"),
];
const LAST_JUMP: &str = "b4-d4";

pub fn lessons() -> Vec<Lesson> {
    let figure = |jumps| figure_for(&line(jumps));
    let first = (2..).zip(FIRST_JUMPS).map(|(marbles, (jumps, gesture))| {
        lesson(id("first", marbles), Topic::FirstJumps, Goal::Finish, figure(jumps), Guide::Hand(gesture))
    });
    let alone = (1..).zip(LONE_MARBLES).map(|(number, jumps)| {
        lesson(id("alone", number), Topic::LoneMarble, Goal::Finish, figure(jumps), Guide::Alone)
    });
    first.chain(alone).chain(packages()).chain(full_boards()).chain(experts()).collect()
}

/// Each way to clear a package is shown jump by jump once, and then met in other orientations.
fn packages() -> Vec<Lesson> {
    let [_, _, six_in_line, _, six_at_side, ell] = CHAIN.map(|(kind, jumps)| Package::new(kind, jumps));
    let three = Package::new(PackageKind::Three, "d4-f4 e2-e4 f4-d4");
    let threes = vec![
        (vec![three.clone()], Aid::Jumps),
        (vec![three.turned().mirrored()], Aid::Outline),
        (vec![three.turned().turned().turned(), three.turned()], Aid::Outline),
    ];
    let sixes = vec![
        (vec![six_in_line.clone()], Aid::Jumps),
        (vec![six_in_line.mirrored().turned()], Aid::Outline),
        (vec![six_at_side.clone()], Aid::Jumps),
        (vec![six_at_side.turned()], Aid::Outline),
    ];
    let ells = vec![
        (vec![ell.clone()], Aid::Jumps),
        (vec![ell.mirrored()], Aid::Outline),
        (vec![ell.turned()], Aid::Outline),
    ];
    let topics = [
        ("three", Topic::PackageOfThree, threes),
        ("six", Topic::PackageOfSix, sixes),
        ("l", Topic::PackageL, ells),
    ];
    let lessons = topics.into_iter().flat_map(|(name, topic, boards)| {
        (1..).zip(boards).map(move |(number, (packages, aid))| {
            let plan = Plan { packages, last_jump: None };
            lesson(id(name, number), topic, Goal::Finish, plan.start(), Guide::Packages(plan, aid))
        })
    });
    lessons.collect()
}

fn full_boards() -> impl Iterator<Item = Lesson> {
    let packages = CHAIN.map(|(kind, jumps)| Package::new(kind, jumps)).to_vec();
    let plan = Plan { packages, last_jump: line(LAST_JUMP).pop() };
    (1..).zip([Aid::Jumps, Aid::Outline, Aid::None]).map(move |(number, aid)| {
        let guide = Guide::Packages(plan.clone(), aid);
        lesson(id("chain", number), Topic::ChainOfPackages, Goal::Perfect, plan.start(), guide)
    })
}

fn experts() -> impl Iterator<Item = Lesson> {
    (1..=GAME.phases).filter_map(|phase| {
        let line = sweeps::stored(sweeps::OF_PHASES, phase)?;
        let (goal, start) = (Goal::Sweeps(crate::play::sweeps(&line.0)), (GAME.phase)(phase));
        Some(lesson(id("sweeps", phase), Topic::FewestSweeps, goal, start, Guide::Shortest(line)))
    })
}

/// Reaching the named hole is feat enough for every star. The fewest sweeps are a record beside them.
pub fn classic(number: u8) -> Option<Lesson> {
    let (start, line) = classics::solved(number)?;
    Some(lesson(id("classic", number), Topic::Classics, Goal::Perfect, start, Guide::Classic(line)))
}

pub fn classic_of(named: &PuzzleId) -> Option<Lesson> {
    classic(named.parts()?.1.strip_prefix("classic-")?.parse().ok()?).filter(|it| it.level.id == *named)
}

pub fn endgame(grade: u8, number: u32) -> Option<Lesson> {
    let (start, odds) = endgames::endgame(grade, number)?;
    Some(lesson(endgame_id(grade, number), Topic::Endgames, Goal::Perfect, start, Guide::Endgame { odds }))
}

pub fn endgame_id(grade: u8, number: u32) -> PuzzleId {
    PuzzleId::new(GAME, format_args!("endgame-{grade}-{number}"))
}

/// The grade and the number that an id names, both from 1.
pub fn endgame_of(id: &PuzzleId) -> Option<(u8, u32)> {
    let (grade, number) = id.parts()?.1.strip_prefix("endgame-")?.split_once('-')?;
    let (grade, number) = (grade.parse().ok()?, number.parse().ok()?);
    (number > 0 && endgame_id(grade, number) == *id).then_some((grade, number))
}

fn id(name: &str, number: u8) -> PuzzleId {
    PuzzleId::new(GAME, format_args!("{name}-{number}"))
}

fn lesson(id: PuzzleId, topic: Topic, goal: Goal, start: Position, guide: Guide) -> Lesson {
    Lesson { level: Level { id, game: GAME, start, goal, teaches: Some(topic) }, guide }
}
