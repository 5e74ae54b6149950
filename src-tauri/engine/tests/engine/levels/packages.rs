//! A scripted pupil who knows only what the package lessons show, and asks no hint.

use std::collections::{BTreeSet, HashSet};

use pino_engine::levels::Topic;
use pino_engine::levels::course::{Highlight, Lesson, Remark};
use pino_engine::play::Attempt;
use pino_engine::puzzle::Move;

use super::support::*;

const PACKAGES: [Topic; 3] = [Topic::PackageOfThree, Topic::PackageOfSix, Topic::PackageL];
const CENTRE: Cell = (3, 3);

/// A package as the pupil has seen it: the outline, the helper and the jumps of the ghost hand.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Trick {
    outline: Cells,
    helper: Cell,
    jumps: Vec<(Cell, Cell)>,
}

impl Trick {
    /// Turned, mirrored and slid to every place on the board.
    fn everywhere(&self) -> impl Iterator<Item = Self> {
        let is_hole = |&(x, y): &Cell| {
            (0..7).contains(&x.min(y)) && x.max(y) < 7 && [x, y].iter().any(|n| (2..5).contains(n))
        };
        let placings = (0..8).flat_map(|turn| (0..49).map(move |home| (turn, (home % 7, home / 7))));
        let placed = placings.map(|(turn, home): (u8, Cell)| {
            let put = |(x, y): Cell| {
                let (x, y) = (x - self.helper.0, y - self.helper.1);
                let (x, y) = if turn & 1 == 0 { (x, y) } else { (y, x) };
                (home.0 + if turn & 2 == 0 { x } else { -x }, home.1 + if turn & 4 == 0 { y } else { -y })
            };
            let jumps = self.jumps.iter().map(|&(from, to)| (put(from), put(to))).collect();
            Self { outline: self.outline.iter().copied().map(put).collect(), helper: home, jumps }
        });
        placed.filter(move |trick| trick.jumps.iter().all(|(from, to)| is_hole(from) && is_hole(to)))
    }

    fn fits(&self, marbles: &Cells) -> bool {
        let is_its_own = |cell: &Cell| self.outline.contains(cell) || *cell == self.helper;
        self.outline.is_subset(marbles)
            && marbles.contains(&self.helper)
            && self.jumps.iter().all(|(_, to)| is_its_own(to) || !marbles.contains(to))
    }

    fn play(&self, attempt: &mut Attempt) {
        let before = marbles(attempt.position());
        for &(from, to) in &self.jumps {
            attempt.play(Move { from: spot(from), to: spot(to) }).unwrap();
        }
        assert_eq!(marbles(attempt.position()), &before - &self.outline, "only the package goes");
    }
}

/// The outline and the helper that are marked now.
fn marked(lesson: &Lesson, attempt: &Attempt) -> Option<(Cells, Cell)> {
    let marks = lesson.coach(attempt).marks;
    let outline = marks.iter().find_map(|mark| match mark {
        Highlight::Package { spots } => Some(spots.iter().copied().map(cell).collect()),
        _ => None,
    });
    outline.zip(
        marks
            .iter()
            .find_map(|mark| if let Highlight::Helper { spot } = mark { Some(cell(*spot)) } else { None }),
    )
}

#[derive(Default)]
struct Pupil {
    tricks: BTreeSet<Trick>,
}

impl Pupil {
    /// Follows the ghost hand where there is one, and elsewhere clears what is outlined.
    fn take(&mut self, lesson: &Lesson) -> Attempt {
        let mut attempt = after(lesson, "");
        while let Some((outline, helper)) = marked(lesson, &attempt) {
            let mut jumps = Vec::new();
            while let Some(&Highlight::Hand { from, to: Some(to), .. }) = lesson.coach(&attempt).marks.last()
            {
                attempt.play(Move { from, to }).unwrap();
                jumps.push((cell(from), cell(to)));
            }
            if jumps.is_empty() {
                let now = marbles(attempt.position());
                let mut known =
                    self.tricks.iter().filter(|trick| trick.outline == outline && trick.helper == helper);
                known.find(|trick| trick.fits(&now)).expect("an earlier lesson showed it").play(&mut attempt);
            } else {
                self.tricks.extend(Trick { outline, helper, jumps }.everywhere());
            }
        }
        attempt
    }

    /// Thinks in whole packages, until one jump into the centre is all that is left.
    fn plan(&self, marbles: &Cells, dead_ends: &mut HashSet<Cells>) -> Option<Vec<&Trick>> {
        let offsets: BTreeSet<_> = marbles.iter().map(|&(x, y)| (x - CENTRE.0, y - CENTRE.1)).collect();
        if offsets.len() == 2
            && offsets.iter().any(|&(x, y)| x.abs() + y.abs() == 1 && offsets.contains(&(2 * x, 2 * y)))
        {
            return Some(Vec::new());
        }
        if !dead_ends.insert(marbles.clone()) {
            return None;
        }
        self.tricks.iter().filter(|trick| trick.fits(marbles)).find_map(|trick| {
            Some([vec![trick], self.plan(&(marbles - &trick.outline), dead_ends)?].concat())
        })
    }
}

fn jump_into_the_centre(lesson: &Lesson, mut attempt: Attempt) {
    attempt
        .play(attempt.position().moves().into_iter().find(|step| cell(step.to) == CENTRE).unwrap())
        .unwrap();
    assert_eq!(marbles(attempt.position()), Cells::from([CENTRE]));
    assert_eq!(lesson.level.judge(attempt.moves(), false).unwrap().stars, 3);
}

#[test]
fn a_pupil_who_knows_only_the_packages_clears_the_full_board_to_the_centre() {
    let mut pupil = Pupil::default();
    for lesson in lessons_of(&PACKAGES) {
        let attempt = pupil.take(&lesson);
        assert_eq!(marbles(attempt.position()), Cells::from([cell(lesson.last_hole().unwrap())]));
    }
    let known = pupil.tricks.len();
    for (id, pupil) in [("resta1-chain-1", &mut Pupil::default()), ("resta1-chain-2", &mut pupil)] {
        let lesson = lesson(id);
        let marks = lesson.coach(&after(&lesson, "")).marks;
        assert_eq!(marks.iter().filter(|mark| matches!(mark, Highlight::Package { .. })).count(), 1);
        let attempt = pupil.take(&lesson);
        assert_eq!(lesson.coach(&attempt).remark, Some(Remark::LastJump));
        jump_into_the_centre(&lesson, attempt);
    }
    assert_eq!(pupil.tricks.len(), known);

    let unaided = lesson("resta1-chain-3");
    let mut attempt = after(&unaided, "");
    assert_eq!(attempt.start().pack(), (unaided.level.game.phase)(7).pack());
    for trick in pupil.plan(&marbles(attempt.start()), &mut HashSet::new()).unwrap() {
        assert_eq!(unaided.coach(&attempt), Default::default());
        trick.play(&mut attempt);
    }
    jump_into_the_centre(&unaided, attempt);
}

#[test]
fn each_package_has_its_shape_and_comes_in_several_orientations() {
    for (topic, sides, size) in [(PACKAGES[0], (1, 3), 3), (PACKAGES[1], (2, 3), 6), (PACKAGES[2], (3, 4), 6)]
    {
        let mut orientations = BTreeSet::new();
        for lesson in lessons_of(&[topic]) {
            let (outline, helper) = marked(&lesson, &after(&lesson, "")).unwrap();
            let span = |axis: fn(&Cell) -> i8| outline.iter().map(axis).collect::<BTreeSet<_>>().len();
            let (width, height) = (span(|cell| cell.0), span(|cell| cell.1));
            assert_eq!(((width.min(height), width.max(height)), outline.len()), (sides, size));
            orientations.insert(outline.iter().map(|(x, y)| (x - helper.0, y - helper.1)).collect::<Cells>());
        }
        assert!(orientations.len() >= 3, "{topic:?}");
    }
}

#[test]
fn the_jumps_of_a_package_count_in_any_order_that_works() {
    let lesson = lesson("resta1-six-1");
    let attempt = after(&lesson, "c1-c3 e1-c1");
    assert!(matches!(lesson.coach(&attempt).remark, Some(Remark::Package { .. })));
    assert_eq!(lesson.next_move(&attempt), "c4-c2".parse().ok());
}
