//! The course of Torre de Hanói.

use std::sync::Arc;

use super::coaching::Gesture;
use super::lesson::{Guide, Lesson};
use crate::games::GameId;
use crate::games::hanoi::{self, Tower};
use crate::levels::{Goal, Level, PuzzleId, Topic};

/// The towers of the discovery have from one disc to so many.
pub const DISCOVERY_DISCS: u8 = 5;
/// The peg of each disc, smallest first.
const SCRAMBLES: [&[u8]; 3] = [&[2, 1, 0], &[1, 2, 0, 1], &[2, 0, 1, 0, 2]];

pub fn discovery_id(discs: u8) -> PuzzleId {
    PuzzleId::new(GameId::HANOI, format_args!("discover-{discs}"))
}

pub fn lessons() -> Vec<Lesson> {
    let stacked = |name, topic, discs, guide| lesson(name, topic, Tower::for_lesson(discs), guide);
    let hands = [(1, Gesture::Tap), (2, Gesture::Drag), (3, Gesture::LateTap)];
    let scrambles = SCRAMBLES.iter().filter_map(|peg_of| Tower::new(peg_of, 3, hanoi::Destination::Last));
    (hands.into_iter().map(|(discs, hand)| stacked("first", Topic::FirstDiscs, discs, Guide::Hand(hand))))
        .chain(
            (1..=DISCOVERY_DISCS).map(|discs| stacked("discover", Topic::Discovery, discs, Guide::Unaided)),
        )
        .chain((3..=5).map(|discs| stacked("block", Topic::Block, discs, Guide::Block)))
        .chain(
            (3..=5)
                .map(|discs| stacked("parity", Topic::OddAndEven, discs, Guide::Parity { told: discs < 5 })),
        )
        .chain((4..=5).map(|discs| stacked("round", Topic::SmallestDisc, discs, Guide::Round)))
        .chain(scrambles.map(|tower| lesson("mend", Topic::Mending, tower, Guide::Mend)))
        .collect()
}

fn lesson(name: &str, topic: Topic, tower: Tower, guide: Guide) -> Lesson {
    let level = Level {
        id: PuzzleId::new(GameId::HANOI, format_args!("{name}-{}", tower.peg_of().len())),
        game: GameId::HANOI,
        start: Arc::new(tower),
        goal: if topic == Topic::FirstDiscs { Goal::Finish } else { Goal::Perfect },
        teaches: Some(topic),
    };
    Lesson { level, guide }
}
