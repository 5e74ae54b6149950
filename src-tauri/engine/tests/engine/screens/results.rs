//! What a result says, and what lasts of it.

use pino_engine::view::{NextStep, ResultView};

use crate::device::{Device, screen};

/// The first tower, with so many moves thrown away.
fn tower(device: &mut Device, wasted: usize, ms: u64, hint: &str) -> ResultView {
    screen!(device.practise("hanoi", 1).dawdle(wasted / 2).press(hint).wait(ms).solve(), Result)
}

fn best(result: &ResultView) -> (u8, u32, u32, bool) {
    result.best.map(|best| (best.stars, best.moves, best.ms.unwrap(), best.hinted)).unwrap()
}

#[test]
fn a_result_shows_both_causes_of_a_lost_star() {
    let result = tower(&mut Device::new(), 6, 0, "hint");
    assert_eq!((result.stars, result.stars_unaided, result.hinted), (1, 1, true));
}

#[test]
fn each_figure_has_its_own_best_stars_never_fall_and_a_hint_displaces_no_other() {
    let mut device = Device::new();
    assert_eq!(best(&tower(&mut device, 0, 1000, "hint")), (2, 7, 1000, true));
    let unaided = tower(&mut device, 6, 5000, "");
    assert_eq!((best(&unaided), unaided.beat), ((2, 13, 5000, false), Default::default()));
    let hinted = tower(&mut device, 0, 1000, "hint");
    assert_eq!((best(&hinted), hinted.beat), ((2, 13, 5000, false), Default::default()));

    let better = tower(device.reopen(), 2, 9000, "");
    assert_eq!(best(&better), (2, 9, 5000, false));
    assert_eq!((better.beat.stars, better.beat.moves, better.beat.ms), (None, Some(13), None));
    // It is the same tower in a run.
    let ranked = screen!(device.enter("hanoi").wait(7000).solve(), Result);
    assert_eq!((best(&ranked), ranked.beat.stars), ((3, 7, 5000, false), Some(2)));
    assert_eq!(screen!(device.open("free-play"), FreePlay).games[0].phases[0].best.record.unwrap().moves, 7);
}

#[test]
fn a_result_offers_the_third_star_and_then_the_next_tower() {
    let mut device = Device::new();
    assert_eq!(tower(&mut device, 2, 0, "").next_step, Some(NextStep::Again));
    assert_eq!(screen!(device.press("again").solve(), Result).next_step, Some(NextStep::Onward));
    assert_eq!((device.press("onward").pegs().as_str(), device.play().run), ("4321||", None));
    let ranked = screen!(device.enter("hanoi").press("hint").solve().press("again onward"), Result);
    assert_eq!((ranked.next_step, ranked.can_again), (None, false));
}

#[test]
fn the_fewest_marbles_left_are_praised_for_a_gain_and_last_until_the_figure_is_solved() {
    let mut device = Device::new();
    let left = |device: &Device| device.play().dead_end.map(|end| (device.play().table.pieces, end.is_gain));
    let (four, three) = ("d4-d6 d3-d1", "d3-f3 d5-d3 d3-b3");
    for (line, shown) in [(four, (4, false)), (three, (3, true)), (three, (3, false)), (four, (4, false))] {
        assert_eq!(left(device.reopen().practise("resta1", 1).touch(line).wait(6000)), Some(shown));
    }
    let on_the_card =
        |device: &mut Device| screen!(device.open("free-play"), FreePlay).games[1].phases[0].best.fewest_left;
    assert_eq!(on_the_card(&mut device), Some(3));

    let result = screen!(device.practise("resta1", 1).solve(), Result);
    assert_eq!([result.sweeps, result.fewest_sweeps, result.best.unwrap().sweeps], [Some(5); 3]);
    assert_eq!(on_the_card(&mut device), None);
}

#[test]
fn an_end_outside_the_centre_is_not_held_against_the_fewest_sweeps_to_it() {
    let (mut device, line) = (Device::new(), "d3-f3 d5-d3 c3-e3 f3-d3 d3-d1");
    let result = screen!(device.practise("resta1", 1).touch(line), Result);
    assert_eq!((result.sweeps, result.fewest_sweeps), (Some(4), None));
    device.open_lesson("resta1-sweeps-1").touch(&line.replace("d3-d1", "d2-d4"));
    let sweeps = screen!(device.press("restart").touch(line), LessonResult).sweeps.unwrap();
    assert_eq!((sweeps.made, sweeps.fewest, sweeps.best), (4, None, None));
}
