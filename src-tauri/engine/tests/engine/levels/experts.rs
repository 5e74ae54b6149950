//! The fewest sweeps of the seven figures.

use pino_engine::games::resta1::sweeps;
use pino_engine::levels::course::{Progress, fewest_sweeps};
use pino_engine::levels::{Goal, Level, Record, Topic};
use pino_engine::puzzle::Line;

use super::support::*;
use crate::support::quick_or_long;

/// From a brute-force search written apart from the product. The last is Bergholt's, of 1912.
const FEWEST: [u32; 7] = [5, 6, 8, 8, 9, 8, 18];

#[test]
fn each_figure_shows_its_fewest_and_a_line_that_has_them() {
    let lessons = lessons_of(&[Topic::FewestSweeps]);
    assert_eq!(lessons.len(), FEWEST.len());
    for ((phase, lesson), fewest) in (1..).zip(lessons).zip(FEWEST) {
        let figure = Level::phase(lesson.level.game, phase);
        let grade = figure.judge(lesson.demonstration().unwrap(), false).unwrap();
        assert_eq!((grade.sweeps, grade.on_goal), (fewest, true));
        assert_eq!((lesson.level.goal, fewest_sweeps(&figure.start)), (Goal::Sweeps(fewest), Some(fewest)));
    }
    assert_eq!(fewest_sweeps(&lesson("resta1-l-1").level.start), None);
}

#[test]
fn the_search_finds_lines_as_short_as_the_stored_ones() {
    for (phase, fewest) in (1..).zip(FEWEST).take(quick_or_long(5, 7)) {
        let level = lesson(&format!("resta1-sweeps-{phase}")).level;
        let grade = level.judge(&sweeps::search(&level.start).unwrap().0, false).unwrap();
        assert_eq!((grade.sweeps, grade.stars), (fewest, 3));
    }
}

#[test]
fn only_an_end_in_the_centre_sets_the_players_best() {
    let level = lesson("resta1-sweeps-1").level;
    let mut progress = Progress::default();
    let mut play = |moves: &str| {
        let grade = level.judge(&moves.parse::<Line>().unwrap().0, false).unwrap();
        progress.record(&level.id, Record::of_lesson(grade));
        progress.best(&level.id).map(|best| (best.stars, best.sweeps)).unwrap()
    };
    assert_eq!(play("d3-f3 d5-d3 c3-e3 f3-d3 d3-d1"), (2, None));
    assert_eq!(play("d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"), (3, Some(5)));
    assert_eq!(play("d3-f3 d5-d3 c3-e3 f3-d3 d3-d1"), (3, Some(5)));
}
