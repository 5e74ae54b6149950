//! The full boards with a named last hole.

use std::collections::{BTreeSet, HashMap};

use pino_engine::games::resta1::{Figure, classics, sweeps};
use pino_engine::levels::course::{Lesson, find_level};
use pino_engine::play::{Answer, Attempt, Hint, Job};
use pino_engine::puzzle::{Position, Puzzle};

use super::support::*;
use crate::support::{quick_or_long, resta1, seeds};

/// Each problem's vacancy, last hole and fewest moves. The first is Bergholt's.
const PROBLEMS: &str = "d4 d4 18, c3 c3 15, d3 d3 16, c2 c2 16, c1 c1 16, d2 d2 19, d1 d1 18, \
    d4 d1 17, d1 d4 18, d1 a4 17, d1 d7 18, c3 c6 16, d3 a3 16, d3 d6 17, \
    c2 c5 15, c2 f5 16, c1 c4 16, c1 f4 17, c1 c7 16, d2 d5 17, d2 a5 17";

fn classic(number: u8) -> Lesson {
    lesson(&format!("resta1-classic-{number}"))
}

fn cells(position: &Position) -> Cells {
    position.places().iter().map(|place| cell(place.spot)).collect()
}

fn ends(start: &Position) -> [Cell; 2] {
    let goals: Vec<_> = start.places().into_iter().filter(|place| place.goal).collect();
    let vacancies: Vec<_> = cells(start).difference(&marbles(start)).copied().collect();
    assert_eq!((goals.len(), vacancies.len()), (1, 1));
    [vacancies[0], cell(goals[0].spot)]
}

/// The fewest sweeps to a lone marble on `goal`, by trying every jump, with no help from the engine.
struct Plain {
    holes: Cells,
    goal: Cell,
    known: HashMap<(Cells, Option<Cell>), Option<u32>>,
}

impl Plain {
    fn new(start: &Position) -> Self {
        Self { holes: cells(start), goal: ends(start)[1], known: HashMap::new() }
    }

    fn fewest(&mut self, marbles: Cells, moving: Option<Cell>) -> Option<u32> {
        if marbles.len() == 1 {
            return marbles.contains(&self.goal).then_some(0);
        }
        if let Some(&known) = self.known.get(&(marbles.clone(), moving)) {
            return known;
        }
        let jumps =
            marbles.iter().flat_map(|&from| [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|way| (from, way)));
        let fewest = (jumps.filter_map(|(from @ (x, y), (dx, dy))| {
            let (over, to) = ((x + dx, y + dy), (x + 2 * dx, y + 2 * dy));
            (marbles.contains(&over) && !marbles.contains(&to) && self.holes.contains(&to)).then_some(())?;
            let rest = self.fewest(&marbles ^ &Cells::from([from, over, to]), Some(to))?;
            Some(rest + u32::from(moving != Some(from)))
        }))
        .min();
        self.known.insert((marbles, moving), fewest);
        fewest
    }
}

#[test]
fn each_stored_line_solves_its_problem_in_its_fewest_moves() {
    let replayed = (1..=classics::COUNT).map(|number| {
        let lesson = classic(number);
        let grade = lesson.level.judge(lesson.demonstration().unwrap(), false).unwrap();
        assert_eq!((grade.stars, grade.on_goal, lesson.fewest_sweeps()), (3, true, Some(grade.sweeps)));
        let [vacancy, last] = ends(&lesson.level.start).map(spot);
        format!("{vacancy} {last} {}", grade.sweeps)
    });
    assert_eq!(replayed.collect::<Vec<_>>().join(", "), PROBLEMS);
    for id in ["resta1-classic-0", "resta1-classic-22", "resta1-classic-01", "hanoi-classic-1"] {
        assert!(find_level(&id.parse().unwrap()).is_none(), "{id}");
    }
}

#[test]
fn they_are_all_the_problems_that_the_rule_of_three_allows() {
    let least_image = |ends: [Cell; 2]| {
        let image = |symmetry: u8, (x, y): Cell| {
            let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
            (if symmetry & 1 == 0 { x } else { 6 - x }, if symmetry & 2 == 0 { y } else { 6 - y })
        };
        (0..8).map(|symmetry| ends.map(|end| image(symmetry, end))).min()
    };
    let holes = cells(&classic(1).level.start);
    let pairs = holes.iter().flat_map(|&vacancy| holes.iter().map(move |&last| [vacancy, last]));
    let allowed = pairs.filter(|[a, b]| (a.0 - b.0) % 3 == 0 && (a.1 - b.1) % 3 == 0);
    let listed = (1..=classics::COUNT).map(|number| ends(&classic(number).level.start));
    let listed: BTreeSet<_> = listed.map(least_image).collect();
    assert_eq!((listed.len(), allowed.map(least_image).collect()), (21, listed));
}

/// Leaves the stored line with up to ten marbles to go, and jumps at random.
fn astray(lesson: &Lesson, random: &mut fastrand::Rng) -> Attempt {
    let line = &lesson.demonstration().unwrap()[..random.usize(22..=30)];
    let mut attempt = Attempt::replay(lesson.level.start.clone(), line).unwrap();
    for _ in 0..random.usize(1..=5) {
        let Some(step) = random.choice(attempt.position().moves()) else { break };
        attempt.play(step).unwrap();
    }
    attempt
}

#[test]
fn hints_agree_with_plain_search_about_the_named_hole() {
    let (mut jumps, mut undos) = (0, 0);
    for (seed, mut random) in seeds(210, 4200) {
        let lesson = classic((seed % 21 + 1) as u8);
        let (attempt, mut plain) = (astray(&lesson, &mut random), Plain::new(&lesson.level.start));
        if attempt.is_solved() {
            continue;
        }
        let mut wins = |position: &Position| plain.fewest(marbles(position), None).is_some();
        let lost = attempt.positions().iter().rev().take_while(|at| !wins(at)).count();
        let looked_up = Some(lesson.hint(&attempt)).filter(Hint::is_final);
        let report = Job::hint(resta1(), &attempt).run(&|| false);
        let Answer::Hint(searched) = report.answer() else { panic!("{report:?}") };
        for hint in looked_up.iter().chain([searched]) {
            if let &Hint::Play { step, elsewhere: false, reason: None } = hint {
                assert!(wins(&attempt.position().play(step).unwrap()), "seed {seed}");
                jumps += 1;
            } else {
                assert_eq!(*hint, Hint::Undo { moves: lost, exact: true }, "seed {seed}");
                undos += 1;
            }
        }
    }
    assert!(jumps > 20 && undos > 20, "{jumps} jumps, {undos} undos");
}

#[test]
fn the_search_for_fewest_moves_agrees_with_plain_search() {
    for (seed, mut random) in seeds(42, 840) {
        let lesson = classic((seed % 21 + 1) as u8);
        let start = astray(&lesson, &mut random).position().clone();
        if start.par() > 0 {
            let line = sweeps::search(&start).map(|line| line.0);
            let fewest = Plain::new(&lesson.level.start).fewest(marbles(&start), None);
            assert_eq!(line.as_deref().map(pino_engine::play::sweeps), fewest, "seed {seed}");
            assert!(
                line.is_none_or(|line| Attempt::replay(start, &line).unwrap().is_solved()),
                "seed {seed}"
            );
        }
    }
    for lesson in (1..=quick_or_long(0, 3)).map(classic) {
        let line = sweeps::search(&lesson.level.start).unwrap();
        assert_eq!(Some(pino_engine::play::sweeps(&line.0)), lesson.fewest_sweeps());
    }
}

#[test]
fn a_named_hole_is_packed_beyond_every_share_code() {
    for figure in (1..=classics::COUNT).filter_map(classics::figure) {
        assert!(figure.pack() >= 1 << 40);
        assert_eq!(Figure::unpack(figure.pack()).unwrap().places(), figure.places());
    }
}
