use pino_engine::games::resta1::{Figure, GAME};
use pino_engine::puzzle::{Move, Puzzle, Refusal, Spot, Standing};

use super::plain::{Rules, marbles};
use super::support::{BOARDS, blank, drawn, holes, spot, spots, step};

#[test]
fn the_phases_have_their_marbles_and_their_times() {
    let pars = [1, 2, 3, 4, 5, 6, 7].map(|phase| (GAME.phase)(phase).par());
    assert_eq!(pars.map(|par| par + 1), [6, 9, 11, 16, 17, 24, 32]);
    assert_eq!(pars.map(|par| par * GAME.bonus_ms_per_move / 1000), [20, 32, 40, 60, 64, 92, 124]);
}

#[test]
fn a_refusal_names_its_cause() {
    let full = (GAME.phase)(7);
    assert_eq!(full.lift(spot("d4")), Err(Refusal::Empty(spot("d4"))));
    assert_eq!(full.lift(spot("c1")), Err(Refusal::NoMove(spot("c1"))));
    for outside in [spot("b2"), spot("h4"), spot("z9"), spot("A"), Spot::Hole { column: 255, row: 255 }] {
        assert_eq!(full.lift(outside), Err(Refusal::NoSuchSpot(outside)));
        assert_eq!(
            full.play(Move { from: spot("d2"), to: outside }).err(),
            Some(Refusal::NoSuchSpot(outside))
        );
        assert!(Figure::blank().toggled(outside).is_none());
    }
    assert_eq!(full.play(step("d2-g5")).err(), Some(Refusal::Occupied(spot("g5"))));
    assert_eq!(full.play(step("d4-d2")).err(), Some(Refusal::Empty(spot("d4"))));
    assert!(matches!(full.play(step("d3-d4")), Err(Refusal::Illegal(_))));
}

#[test]
fn exactly_the_jumps_of_each_board_can_be_played() {
    let mut random = fastrand::Rng::with_seed(5);
    for board in BOARDS {
        let spots = spots(&blank(board));
        for _ in 0..100 {
            let position = drawn(blank(board), random.u64(..));
            let steps = spots.iter().flat_map(|&from| spots.iter().map(move |&to| Move { from, to }));
            let mut played: Vec<u64> =
                steps.filter_map(|step| Some(marbles(&position.play(step).ok()?))).collect();
            let rules = Rules::new(&position, board.1 == "diagonal");
            let mut legal: Vec<u64> = rules.successors(marbles(&position)).collect();
            played.sort_unstable();
            legal.sort_unstable();
            assert_eq!(played, legal);
            assert_eq!(position.moves().len(), legal.len());
        }
    }
}

#[test]
fn a_marble_keeps_its_identity_through_its_jumps() {
    let start = (GAME.phase)(1);
    let marble = start.lift(spot("d3")).unwrap();
    let later =
        ["d3-b3", "d5-d3", "e3-c3", "b3-d3"].iter().fold(start, |at, text| at.play(step(text)).unwrap());
    assert_eq!(later.lift(spot("d3")), Ok(marble));
}

#[test]
fn the_last_marble_earns_three_stars_only_in_the_centre() {
    let judged = ["d4", "c4", "c4 d4", "c4 e4", ""].map(|names| {
        let position = drawn(Figure::blank(), holes(names));
        (position.standing(), position.stars(0, 0), position.par())
    });
    let (solved, stuck) = (Standing::Solved, Standing::Stuck);
    assert_eq!(
        judged,
        [(solved, 3, 0), (solved, 2, 0), (Standing::Open, 3, 1), (stuck, 3, 1), (stuck, 3, 0)]
    );
}

#[test]
fn packed_figures_keep_their_meaning() {
    assert_eq!((GAME.phase)(7).pack(), 513_247_542_748);
    assert_eq!(BOARDS.map(|board| drawn(blank(board), holes("c1 e1")).pack()), [20, 21, 22, 23]);
    let mut random = fastrand::Rng::with_seed(6);
    for board in BOARDS.into_iter().cycle().take(400) {
        let position = drawn(blank(board), random.u64(..));
        let unpacked = (GAME.unpack)(position.pack()).unwrap();
        assert!(position.pack() < 1 << 40);
        assert_eq!((unpacked.places(), unpacked.moves()), (position.places(), position.moves()));
    }
    let on_a_french_hole = drawn(blank(BOARDS[1]), holes("b2")).pack();
    for packed in [on_a_french_hole - 1, 1 << 39, u64::MAX] {
        assert!(Figure::unpack(packed).is_none());
    }
}

#[test]
fn another_board_keeps_the_marbles_that_fit() {
    let french = crate::support::resta1().drawing_of(&drawn(blank(BOARDS[3]), holes("b2 d4"))).unwrap();
    let english = french.picked("board", "english");
    assert_eq!(english.position().pack(), drawn(blank(BOARDS[2]), holes("d4")).pack());
    assert_eq!(french.picked("board", "round").position().pack(), french.position().pack());
    assert_eq!(french.cleared().position().pack(), blank(BOARDS[3]).pack());
    assert!(french.choices().iter().map(|choice| choice.picked.as_str()).eq(["french", "diagonal"]));
}
