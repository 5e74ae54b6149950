//! DICA, the demonstration, and the searches behind them.

use pino_engine::puzzle::Reason;
use serde_json::json;

use super::entering;
use crate::device::{Device, screen};

#[test]
fn the_hint_stays_lit_until_a_move_and_its_mark_until_the_next_phase() {
    let mut device = entering("hanoi");
    device.touch("A").press("hint");
    assert_eq!([device.hand(), device.board().hint.unwrap().to_string()], ["", "A-C"]);
    assert!(device.touch("A A B").press("pause resume").board().hint.is_some());
    assert_eq!(device.touch("A-B").board().hint, None);
    assert_eq!(device.press("undo restart").play().stars_in_reach, 2);
    assert_eq!(screen!(device.solve(), Result).stars, 2);
    assert_eq!(device.press("next").play().stars_in_reach, 3);
}

#[test]
fn the_way_back_counts_down_and_has_one_button() {
    let mut device = entering("resta1");
    assert_eq!(device.touch("d3-d1 d5-d3 d3-b3").press("hint").notice(), "hint-undo 3");
    assert_eq!(device.press("undo").notice(), "hint-undo 2");
    let play = device.press("undo-as-hinted undo-as-hinted").play();
    assert_eq!((play.table.moves, device.notice().as_str(), play.table.hinted), (0, "", true));
}

#[test]
fn a_ranked_run_has_no_redo_no_review_and_no_demonstration() {
    let mut device = entering("resta1");
    let play = device.touch("d3-f3 d5-d3").press("undo redo review").demo("step").play();
    assert_eq!((play.table.moves, play.table.can_redo, play.can_review, play.demo), (1, false, false, None));
    assert!(!play.table.hinted);
    assert_eq!(device.press("undo-as-hinted").play().table.moves, 1, "there is no hint to follow");
}

#[test]
fn the_demonstration_solves_even_a_lost_position() {
    let mut device = Device::new();
    device.practise("resta1", 1).touch("d3-d1 d5-d3");
    assert_eq!(device.demo("step").wait(5000).play().table.moves, 1);
    assert_eq!(device.demo("play").wait(999).play().table.moves, 1);
    assert_eq!(device.wait(1).play().table.moves, 0);
    assert_eq!(device.demo("pause").wait(5000).play().table.moves, 0);
    assert_eq!(device.demo("speed").demo("play").wait(2499).play().table.moves, 4);
    let end = device.wait(1).play();
    assert_eq!((end.table.pieces, end.demo.map(|demo| (demo.ended, demo.playing))), (1, Some((true, false))));
}

#[test]
fn the_demonstration_credits_nobody_and_gives_the_board_back_at_the_price_of_a_hint() {
    let mut device = Device::new();
    device.open("class").send(json!({ "type": "open-door", "code": "B000-000B", "address": "escola.local" }));
    device.send(json!({ "type": "join-class", "name": "Ana" })).practise("hanoi", 1).touch("A-C");
    (0..5).fold(&mut device, |device, _| device.demo("step"));
    assert_eq!(
        device.touch("A-C").press("redo undo hint").pegs(),
        "1||32",
        "the last move is not the player's"
    );
    assert_eq!(device.demo("play").wait(60_000).pegs(), "||321");
    assert_eq!((device.demo("stop").pegs().as_str(), device.play().stars_in_reach), ("32||1", 2));

    let free = screen!(device.reopen().open("free-play"), FreePlay);
    assert_eq!(
        (free.games[0].phases[0].best.record, free.can_review, free.unfinished[0].moves),
        (None, false, 1)
    );
    assert_eq!(screen!(device.press("home"), Home).classes[0].waiting, 0);
    assert!(device.continue_free().play().table.hinted);
}

#[test]
fn the_demonstration_waits_for_its_search_and_says_why_it_gives_up() {
    let mut device = thinking();
    assert!(device.demo("play").view().thinking && device.play().demo.unwrap().active);
    assert_eq!(device.finish_search(|| true).notice(), "hint-unknown");
    assert!(!device.play().demo.unwrap().active && !device.play().table.hinted);
}

#[test]
fn the_demonstration_waits_under_the_restart_question() {
    let mut device = Device::new();
    device.practise("hanoi", 3).dawdle(11).demo("play").wait(3000).press("restart");
    assert!(device.wait(60_000).view().question.is_some());
    assert_eq!(device.press("cancel").play().table.moves, 25);
}

#[test]
fn ten_discs_on_five_pegs_need_no_search() {
    let mut device = Device::new();
    device.holds_searches = true;
    let play = device.play_variation("hanoi", "discs=10 pegs=5").touch("A-B").press("hint").play();
    assert_eq!((&json!(play.origin)["kind"], play.star_limits.unwrap()[0]), (&json!("variation"), 31));
    assert!(device.search.is_none() && device.board().hint.is_some());
}

#[test]
fn a_stored_line_lights_at_once_and_its_reason_is_counted_afterwards() {
    let mut device = Device::new();
    device.play_variation("resta1", "vacancy=d1").holds_searches = true;
    assert!(device.press("hint").board().hint.is_some());
    assert_eq!(device.play().table.reason, Some(Reason::Jumps { winning: 1, offered: 1, exact: true }));

    device.play_variation("resta1", "vacancy=c1");
    let mut searches = 0;
    for step in 0..=22 {
        let lit = device.press("hint").board().hint.unwrap();
        if device.search.is_some() {
            assert_eq!(device.finish_search(|| false).board().hint, Some(lit));
            searches += 1;
        }
        assert!(step < 22 || device.play().table.reason.unwrap().is_exact());
        device.play_line(&[lit]);
    }
    assert!(searches > 0);
}

/// A drawing that no look-up settles, with a search for its hint handed out but not yet run.
fn thinking() -> Device {
    let mut device = Device::new();
    device.holds_searches = true;
    device.open("editor").send(json!({ "type": "editor-pick", "key": "jumps", "value": "diagonal" }));
    device.touch("c1 e1 d2 a3 b3 c3 e3 g3 b4 d4 e4 f4 a5 c5 d5 g5 c6 e6 d7").press("start hint");
    assert!(device.view().thinking);
    device
}

#[test]
fn a_search_out_of_time_is_never_shown_as_impossible() {
    let mut device = thinking();
    assert_eq!(device.finish_search(|| true).notice(), "hint-unknown");
    assert!(!device.play().table.hinted && !device.view().thinking);
}

#[test]
fn a_cancelled_search_changes_nothing() {
    for interruption in ["cancel", "pause", "restart", "home"] {
        let mut device = thinking();
        let before = device.press(interruption).view();
        assert!(!before.thinking && device.shown()["hinted"] != true);
        assert_eq!(device.finish_search(|| false).view(), before);
    }
}
