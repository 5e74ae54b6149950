//! A classic on the lesson's screen.

use pino_engine::levels::course::find_lesson;
use pino_engine::puzzle::Move;
use serde_json::json;

use crate::device::{Device, screen};

/// From d4 to d1, where the last jump could as well go to the centre.
const ID: &str = "resta1-classic-8";

fn shortest_line(id: &str) -> Vec<Move> {
    find_lesson(&id.parse().unwrap()).unwrap().demonstration().unwrap().to_vec()
}

#[test]
fn only_the_named_hole_solves_it_and_the_class_is_told_nothing() {
    let mut device = Device::new();
    device.open("class").send(json!({ "type": "open-door", "code": "B000-000B", "address": "escola.local" }));
    device.send(json!({ "type": "join-class", "name": "Ana" }));
    device.open_lesson(ID).play_line(&shortest_line(ID)[..30]).touch("d2-d4");
    assert_eq!((device.notice().as_str(), screen!(device, Lesson).table.pieces), ("wrong-peg", 1));
    assert_eq!(device.reopen().open_lesson(ID).notice(), "wrong-peg");

    let result = screen!(device.press("undo").touch("d3-d1"), LessonResult);
    assert_eq!((result.stars, json!(result.sweeps)), (3, json!({ "made": 17, "fewest": 17, "best": 17 })));
    assert_eq!(screen!(device.press("home"), Home).classes[0].waiting, 0);
}

#[test]
fn a_longer_way_to_the_named_hole_gets_every_star() {
    let mut device = Device::new();
    let central_game = crate::device::solution(&(crate::support::resta1().phase)(7));
    let result = screen!(device.open_lesson("resta1-classic-1").play_line(&central_game), LessonResult);
    assert!(result.stars == 3 && result.sweeps.unwrap().made > 18 && result.lesson.is_bergholts);
    let next = screen!(device.press("next"), Lesson).lesson;
    assert_eq!((json!(next.ends), next.is_bergholts), (json!("c3-c3"), false));
}

#[test]
fn a_hint_is_searched_for_off_the_input_and_its_way_back_has_a_button() {
    let mut device = Device::new();
    device.holds_searches = true;
    device.open_lesson("resta1-classic-7").touch("d3-d1 d5-d3 b4-d4 d3-d5 f4-d4");
    assert!(device.search.is_none() && device.press("hint").view().thinking);
    assert!(!device.press("cancel").view().thinking);
    assert_eq!(device.press("hint").finish_search(|| true).notice(), "hint-unknown");
    assert!(!screen!(device, Lesson).table.hinted);

    device.press("hint").finish_search(|| false).reopen();
    assert!(screen!(device.open_lesson("resta1-classic-7"), Lesson).table.hinted);

    device.open_lesson(ID).play_line(&shortest_line(ID)[..30]).touch("d2-d4").press("hint");
    assert_eq!((device.notice().as_str(), screen!(device, Lesson).rewind), ("hint-undo 1", Some(1)));
    let result = screen!(device.press("undo-as-hinted").touch("d3-d1"), LessonResult);
    assert_eq!((result.stars, result.sweeps.unwrap().best), (2, None));
}
