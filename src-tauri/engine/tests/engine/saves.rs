//! Saves of every released format, and saves that are wrong inside.

use pino_engine::save::{LoadError, Save};
use serde_json::{Value, json};

use crate::player::{Player, screen};

/// Written by the app: two runs under way, a named run waiting, and one of everything else.
const FULL: &str = include_str!("../../../../tests/saves/v1.json");
/// From before free play, the review and the daily puzzle had their fields.
const RUNS_ONLY: &str = include_str!("../../../../tests/saves/v1-runs-only.json");

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn every_saved_field_of_format_1_comes_back() {
    for text in [FULL, RUNS_ONLY] {
        let again = serde_json::to_value(Save::from_json(parse(text)).unwrap()).unwrap();
        for (field, value) in parse(text).as_object().unwrap() {
            assert_eq!(&again[field], value, "{field}");
        }
    }
}

#[test]
fn format_1_plays_on() {
    for text in [FULL, RUNS_ONLY] {
        let mut player = Player::opening(parse(text));
        assert_eq!(screen!(player, Finish).nickname, "João");
        let play = player.press("home").enter("hanoi").press("continue").play();
        assert_eq!((play.run.unwrap().points, play.hinted, player.pegs().as_str()), (1100, true, "543||21"));
        assert_eq!(player.press("home").enter("resta1").press("continue").play().pieces, 8);
        assert_eq!(player.session.outbox()[0].judge().unwrap().1.score().points, 9100);
    }
}

#[test]
fn a_newer_format_is_told_from_damage() {
    assert_eq!(
        Save::from_json(json!({ "version": 2, "runs": "anything" })).unwrap_err(),
        LoadError::Newer(2)
    );
}

#[test]
fn a_save_that_is_wrong_inside_names_its_fault() {
    let attempt = parse(FULL)["attempts"]
        .as_array()
        .unwrap()
        .iter()
        .position(|play| play["origin"]["phase"] == 3)
        .unwrap();
    for (pointer, value, cause) in [
        ("/version", json!("1"), "no format version"),
        ("/version", json!(0), "no format version"),
        ("/runs/0/phases/0/moves", json!("A-B"), "not finished"),
        ("/runs/0/phases/0/ms", json!(-1), "-1"),
        ("/runs/0/game", json!("xadrez"), "no game called"),
        ("/runs", json!([]), "not at its run's phase"),
        (&format!("/attempts/{attempt}/attempt/moves"), json!("A-B A-B"), "smaller"),
        (&format!("/attempts/{attempt}/attempt/undone"), json!(["C-A"]), "nothing on C"),
        ("/attempts/0/start", json!("PINO-H000-0001-K2JM"), "wrong or missing character"),
        ("/ranking/pending/0/run/phases", json!([]), "lacks a phase"),
        ("/ranking/nickname", json!(""), "nickname is empty"),
    ] {
        let mut document = parse(FULL);
        *document.pointer_mut(pointer).unwrap() = value;
        let error = Save::from_json(document).unwrap_err().to_string();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}
