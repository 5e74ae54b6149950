//! What is not a run, and what is not a nickname.

use pino_engine::play::MAX_MOVES;
use pino_engine::protocol::{Rejection, Submission};
use serde_json::{Value, json};

use crate::support::client::{RUNS, request};
use crate::support::database::{Database, Kind};
use crate::support::rounds;
use crate::support::runs::{dawdle, hanoi, run_of};

on_both_databases!(
    nicknames_of_any_script_are_kept_in_their_clean_form,
    no_damage_to_a_run_gets_a_server_error,
);

#[test]
fn what_is_not_json_is_400() {
    let database = Database::new(Kind::Sqlite);
    let server = database.serve();
    let whole = serde_json::to_vec(&hanoi("Ana", 0)).unwrap();
    let bodies: [&[u8]; 8] = [
        b"",
        b"name=Ana",
        b"\0\0\0",
        b"\"\xFF\"",
        br#"{"id": 7, broken"#,
        &whole[..whole.len() - 1],
        &[&whole, b"x".as_slice()].concat(),
        &[b'['; 500_000],
    ];
    for body in bodies {
        server.ask(&request("POST", RUNS, &[], body)).refused(400, "not-json");
    }
}

#[test]
fn json_that_is_not_a_finished_run_is_422_and_names_the_cause() {
    let database = Database::new(Kind::Sqlite);
    let server = database.serve();
    let good = hanoi("Ana", 0);
    let mut endless = good.phases[0].clone();
    dawdle(&mut endless, MAX_MOVES / 2);
    let cases = [
        ("", json!(null), "not-a-run", "null"),
        ("", json!({}), "not-a-run", "missing field `id`"),
        ("/id", json!("seven"), "not-a-run", "id: "),
        ("/player/id", json!(7), "not-a-run", "player.id"),
        ("/phases", json!("x".repeat(500_000)), "not-a-run", "phases"),
        ("/phases/1/ms", json!(-1), "not-a-run", "phases[1].ms"),
        ("/phases/1/ms", json!(1.5), "not-a-run", "phases[1].ms"),
        ("/phases/1/ms", json!(1_u64 << 32), "not-a-run", "phases[1].ms"),
        ("/phases/1/hint", json!("no"), "not-a-run", "phases[1].hint"),
        ("/game", json!("chess\0"), "unknown-game", "chess"),
        ("/game", json!("resta1"), "phase-count", "7 phases"),
        ("/phases", json!([]), "phase-count", "not 0"),
        ("/phases", json!(good.phases[..5]), "phase-count", "not 5"),
        ("/phases", json!(vec![&good.phases[0]; 7]), "phase-count", "not 7"),
        ("/phases/1/moves", json!("A-C A-C"), "illegal-move", "phase 2, move 2"),
        ("/phases/1/moves", json!("A-D"), "illegal-move", "no D"),
        ("/phases/1/moves", json!("f4-d4"), "illegal-move", "f4"),
        ("/phases/1/moves", json!("A\0C"), "illegal-move", "not a move"),
        ("/phases/0/moves", json!(format!("{} C-A", good.phases[0].moves)), "illegal-move", "already solved"),
        ("/phases/0", json!(endless), "illegal-move", "at most 40000 moves"),
        ("/phases/2/moves", json!(""), "unfinished-phase", "phase 3"),
        ("/phases/0/moves", json!("A-B A-C B-C A-B C-A C-B A-B"), "unfinished-phase", "phase 1"),
    ];
    for (place, value, code, cause) in cases {
        let mut run = json!(good);
        *run.pointer_mut(place).unwrap() = value;
        let message = server.submit(&run).refused(422, code);
        assert!(message.contains(cause) && message.len() < 1000, "{place}: {message}");
    }

    let mut swapped = run_of("resta1", "Ana", 0);
    swapped.phases.swap(0, 6);
    server.submit(&swapped).refused(422, "illegal-move");
    assert_eq!(database.runs(&[]), [] as [Value; 0]);
    server.submit(&good).created();
}

#[test]
fn unknown_routes_and_methods_are_refused_in_json() {
    let database = Database::new(Kind::Sqlite);
    let server = database.serve();
    for path in ["/api", "/api/v2/runs", "/api/v1/top", "/api/v1/top/%FF", "/api/v1/top/%00", "/../x"] {
        server.get(path).refused(404, "not-found");
    }
    assert!(server.get("/api/v1/top/chess").refused(404, "not-found").contains("chess"));
    for (method, path, allowed) in [("GET", RUNS, "POST"), ("DELETE", "/api/v1/top/hanoi", "GET,HEAD")] {
        let answer = server.ask(&request(method, path, &[], b""));
        answer.refused(405, "method-not-allowed");
        assert_eq!(answer.headers["allow"], allowed);
    }
}

fn nicknames_of_any_script_are_kept_in_their_clean_form(kind: Kind) {
    let database = Database::new(kind);
    let server = database.serve();
    let family = "👩‍👩‍👧‍👦".repeat(10);
    let cases = [
        ("Conceição", "Conceição"),
        ("Conceic\u{327}a\u{303}o", "Conceição"),
        ("  Ana \u{A0} Lu\n", "Ana Lu"),
        (&"e\u{301}".repeat(16), &"é".repeat(16)),
        (&family, &family),
        ("سلمى", "سلمى"),
        ("<b>&amp;</b>", "<b>&amp;</b>"),
        ("'; DROP TABLE--", "'; DROP TABLE--"),
        ("\\x00 $1 {who} %", "\\x00 $1 {who} %"),
        ("007", "007"),
    ];
    for (ms, (typed, clean)) in (0..100).rev().zip(cases) {
        assert_eq!(server.submit(&hanoi(typed, ms)).created().rank, Some(1));
        assert_eq!(server.names()[0], clean);
        assert_eq!(database.runs(&["--name", typed])[0]["name"], clean);
    }
}

#[test]
fn bad_nicknames_are_422_and_name_the_cause() {
    let database = Database::new(Kind::Sqlite);
    let server = database.serve();
    let cases = [
        ("", "empty"),
        (" \u{200B}\u{3164} ", "empty"),
        (&"a".repeat(17), "longer"),
        (&"👩‍👩‍👧‍👦".repeat(11), "256 bytes"),
        (&format!("a{}", "\u{301}".repeat(200_000)), "longer"),
        ("A\0na", "control character U+0000"),
        ("A\nna", "control character U+000A"),
        ("\u{1B}[2J", "control character U+001B"),
        ("Ana\u{202E}", "direction override U+202E"),
        ("\u{2067}Ana", "direction override U+2067"),
    ];
    for (name, cause) in cases {
        let message = server.submit(&hanoi(name, 0)).refused(422, "bad-nickname");
        assert!(message.contains(cause), "{message}");
    }
    let half_an_emoji = json!(hanoi("HALF", 0)).to_string().replace("HALF", "\\ud83d");
    server.ask(&request("POST", RUNS, &[], half_an_emoji.as_bytes())).refused(422, "not-a-run");
    assert!(server.names().is_empty());
}

fn no_damage_to_a_run_gets_a_server_error(kind: Kind) {
    let database = Database::new(kind);
    let server = database.serve();
    let mut random = fastrand::Rng::with_seed(7);
    let scraps =
        ["\\u0000", "\"", "\\", "-", "9", " ", "é", "{", "]", "null", "1e999", "\0", "A-B ", "z9-a1 "];
    let mut taken = 0;
    for _ in 0..rounds(150, 3000) {
        let game = random.choice(["hanoi", "resta1"]).unwrap();
        let mut body = serde_json::to_vec(&run_of(game, "Maria Eduarda", 1000)).unwrap();
        // Half of the damage goes to the fields before the moves.
        let reach = if random.bool() { 200 } else { body.len() - 2 };
        let start = random.usize(..reach);
        body.splice(start..start + random.usize(..3), random.choice(scraps).unwrap().bytes());

        let answer = server.ask(&request("POST", RUNS, &[], &body));
        if serde_json::from_slice::<Submission>(&body).is_ok_and(|run| run.judge().is_ok()) {
            answer.created();
            taken += 1;
        } else {
            answer.json::<Rejection>(if answer.status == 400 { 400 } else { 422 });
        }
    }
    assert!(taken > 0);
    assert_eq!(database.runs(&[]).len(), taken);
}
