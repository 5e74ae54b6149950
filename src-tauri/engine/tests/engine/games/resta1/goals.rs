//! Where Resta 1 ends for three stars, and what a drawing keeps.

use pino_engine::play::{Attempt, Review};
use pino_engine::puzzle::{Budget, Outlook, Picks, Position};

use crate::support::{drawn, phase, play, resta1, solve};

fn goal(position: &Position) -> String {
    let goals = position.places().into_iter().filter(|place| place.goal);
    goals.map(|place| place.spot.to_string()).collect::<Vec<_>>().join(" ")
}

fn full(board: &str, vacancy: &str) -> Option<Position> {
    let picks = Picks::from([("board".into(), board.into()), ("vacancy".into(), vacancy.into())]);
    Some((resta1().variation)(&picks)).filter(|variation| variation.instead.is_none()).map(|it| it.start)
}

#[test]
fn the_french_board_marks_the_ends_that_it_has() {
    assert_eq!(goal(&full("french", "c1").unwrap()), "e1 b4 e4 e7");
    assert_eq!(goal(&full("english", "d1").unwrap()), "d4");
}

#[test]
fn every_full_board_that_is_offered_gives_three_stars_on_its_goal() {
    for board in ["english", "french"] {
        let holes = full(board, "c1").unwrap().places();
        for start in holes.iter().filter_map(|hole| full(board, &hole.spot.to_string())) {
            let mut attempt = Attempt::new(start.clone());
            solve(&mut attempt);
            let saved = Attempt::restore((resta1().unpack)(start.pack()).unwrap(), attempt.record()).unwrap();
            let last = saved.moves().last().unwrap().to.to_string();
            assert!(goal(&start).contains(&last) && goal(saved.position()) == goal(&start), "{start:?}");
            assert_eq!(saved.stars(), 3);
            let review = Review::of(&saved, Budget::Instant);
            assert!(review.complete && review.lines[0].mistakes.is_empty());
        }
    }
}

#[test]
fn a_drawn_figure_loses_a_star_only_for_a_centre_that_its_class_allows() {
    for (holes, jump, stars) in [("c1 d1", "c1-e1", 3), ("b4 c4", "b4-d4", 3), ("b4 c4", "c4-a4", 2)] {
        let mut attempt = Attempt::new(drawn(holes).position());
        play(&mut attempt, jump);
        assert_eq!(attempt.stars(), stars, "{jump}");
    }
}

#[test]
fn a_figure_with_diagonal_jumps_promises_only_the_stars_that_it_can_give() {
    let diagonal = |holes: &str| drawn(holes).picked("jumps", "diagonal").position();
    assert_eq!(goal(&diagonal("c1 d2")), "e3");
    assert_eq!(goal(&diagonal("b4 c4")), "d4");

    let holes: Vec<_> = diagonal("d4").places().iter().map(|place| place.spot.to_string()).collect();
    let mut random = fastrand::Rng::with_seed(11);
    let small = (0..600).map(|count| random.choose_multiple(holes.iter().cloned(), 2 + count % 7).join(" "));
    let large_with_none_for_the_centre = "c1 d1 e1 c2 e2 b3 c3 d3 e3 f3 c4 e4 c5 d5 e5".to_owned();
    let mut solved_elsewhere = 0;
    for figure in small.chain([large_with_none_for_the_centre]) {
        let start = diagonal(&figure);
        let Outlook::Solvable { elsewhere, .. } = start.outlook(Budget::UNLIMITED) else { continue };
        let mut attempt = Attempt::new(start.clone());
        solve(&mut attempt);
        assert_eq!((attempt.stars(), goal(&start).contains("d4")), (3, !elsewhere), "{figure}");
        solved_elsewhere += u32::from(elsewhere);
    }
    assert!(solved_elsewhere > 20, "{solved_elsewhere}");
}

#[test]
fn the_ranked_figures_end_in_the_centre() {
    for number in 1..=resta1().phases {
        assert_eq!(goal(phase(resta1(), number).start()), "d4");
    }
}

#[test]
fn a_drawing_survives_a_visit_to_a_smaller_board() {
    let french = drawn("d4").picked("board", "french").toggled("b2".parse().unwrap()).unwrap();
    let english = french.picked("board", "english");
    assert_eq!(english.position().pack(), drawn("d4").position().pack());
    assert_eq!(english.picked("board", "french").position().pack(), french.position().pack());
    assert_eq!(
        english.cleared().picked("board", "french").position().pack(),
        french.cleared().position().pack()
    );
}
