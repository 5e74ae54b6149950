//! Who can open a class, and what stays of it.

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::client::request;
use crate::support::database::{Database, Kind};
use crate::support::school::{Class, come_back, discovery, join, report, standing};
use crate::support::waiting::wait_until;

on_both_databases!(
    every_teachers_route_takes_only_that_classs_secret,
    no_secret_is_stored_and_none_or_any_name_is_logged,
    what_is_deleted_cannot_be_read_in_the_database,
    the_sweep_clears_stray_copies_of_a_deleted_class,
    a_class_that_is_unused_for_a_year_is_deleted,
);

const NEW_SECRET: &str = "00112233445566778899aabbccddeeff";

/// In an order in which all of them work, with the right secret.
fn teachers_routes(pupil: &str, twin: &str) -> Vec<(&'static str, String, Value)> {
    let routes = [
        ("GET", "", Value::Null),
        ("GET", "/views/grid", Value::Null),
        ("GET", "/views/grid?seen=3", Value::Null),
        ("GET", "/views/projector", Value::Null),
        ("GET", "/views/keys", Value::Null),
        ("GET", "/views/worksheet", Value::Null),
        ("GET", "/views/plan", Value::Null),
        ("GET", "/csv", Value::Null),
        ("PUT", "/name", json!({ "name": "Outra" })),
        ("PUT", "/closed", json!({ "closed": true })),
        ("PUT", "/task", json!({ "levels": ["hanoi-phase-1"] })),
        ("DELETE", "/task", Value::Null),
        ("PUT", "/rule", json!({ "shown": true })),
        ("POST", "/code", Value::Null),
        ("PUT", pupil, json!({ "name": "Outro" })),
        ("POST", &format!("{pupil}/key"), Value::Null),
        ("POST", &format!("{twin}/join"), json!({ "into": pupil.strip_prefix("/pupils/") })),
        ("DELETE", pupil, Value::Null),
        ("PUT", "/secret", json!({ "secret": NEW_SECRET })),
        ("DELETE", "", Value::Null),
    ];
    routes.into_iter().map(|(method, rest, body)| (method, rest.to_owned(), body)).collect()
}

fn every_teachers_route_takes_only_that_classs_secret(kind: Kind) {
    let database = Database::new(kind);
    let server = database.serve();
    let (mut class, other) = (Class::make(&server, "6B"), Class::make(&server, "7A"));
    let pupil = class.enrol("Ana", &[discovery(1, 0)]);
    class.enrol("Aninha", &[]);
    let (before, pupils_path) = (class.read(), class.path_of("Ana"));
    let routes = teachers_routes(&pupils_path, &class.path_of("Aninha"));

    let near_miss = format!("{}{}", &class.secret[..31], if class.secret.ends_with('0') { 1 } else { 0 });
    let wrong = ["", &near_miss, &other.secret, &class.code, &pupil.to_string()];
    for (method, rest, body) in &routes {
        let path = format!("/api/v1/classes/{}{rest}", class.id);
        let send = |path: &str, headers: &[&str]| {
            server.ask(&request(method, path, headers, body.to_string().as_bytes()))
        };
        send(&path, &[]).refused(403, "wrong-key");
        for secret in wrong {
            send(&path, &[&format!("Authorization: Bearer {secret}")]).refused(403, "wrong-key");
        }
        let right = format!("Authorization: Bearer {}", class.secret);
        send(&format!("/api/v1/classes/%00{rest}"), &[&right]).refused(403, "wrong-key");
    }
    for (method, rest, body) in routes.iter().filter(|(_, rest, _)| rest.starts_with("/pupils")) {
        other.ask(method, rest, body.clone()).refused(404, "not-found");
    }
    assert_eq!(
        other.ask("GET", &format!("?class={}", class.id), Value::Null).json::<Value>(200)["name"],
        "7A"
    );
    assert_eq!(class.read(), before);

    for (method, rest, body) in routes {
        assert!(matches!(class.ask(method, &rest, body).status, 200 | 204), "{method} {rest}");
        if rest == "/secret" {
            class.ask("GET", "", Value::Null).refused(403, "wrong-key");
            class.secret = NEW_SECRET.to_owned();
        }
    }
    class.ask("GET", "", Value::Null).refused(403, "wrong-key");
    other.ask("PUT", "/secret", json!({ "secret": "1234" })).refused(422, "bad-fields");
    assert_eq!(other.read()["name"], "7A");
}

fn no_secret_is_stored_and_none_or_any_name_is_logged(kind: Kind) {
    let database = Database::new(kind);
    let mut server = database.start_with(&["--log-level", "debug"]);
    let class = Class::make(&server, "Turma Girassol");
    assert!(class.secret.len() == 32 && class.secret.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let pupil = class.enrol("Anastácia", &[discovery(1, 0)]);
    for (method, rest, body) in &teachers_routes("", "")[..8] {
        let answer = class.ask(method, rest, body.clone());
        assert!(!answer.body.contains(&class.secret) && !answer.body.contains(&pupil.to_string()));
        assert_eq!(answer.headers["cache-control"], "no-store");
    }
    assert_eq!(server.get("/professor").headers["referrer-policy"], "no-referrer");
    class.change("PUT", "/secret", json!({ "secret": NEW_SECRET }));

    let key = standing(&server, pupil)["key"].as_str().unwrap().to_owned();
    come_back(&server, &class.code, "Anastácia", &key).json::<Value>(200);
    let (secrets, code) = ([class.secret, NEW_SECRET.to_owned()], class.code);
    server.signal("TERM");
    server.wait_for_exit();
    let (stored, log) = (database.contents(), server.log_text());
    assert!(stored.contains("Anastácia") && log.contains("/secret"));
    assert!(secrets.iter().all(|secret| !stored.contains(secret) && !log.contains(secret)));
    assert!(
        ["Anastácia", "Girassol", &code, &key, &pupil.to_string()]
            .iter()
            .all(|private| !log.contains(private))
    );
}

fn what_is_deleted_cannot_be_read_in_the_database(kind: Kind) {
    let database = Database::new(kind);
    let server = database.serve();
    let (class, other) = (Class::make(&server, "Girassol"), Class::make(&server, "Margarida"));
    let pupil = class.enrol("Anastácia", &[discovery(4, 0)]);
    class.enrol("Bartolomeu", &[discovery(2, 0)]);
    other.enrol("Clementina", &[discovery(1, 0)]);
    come_back(&server, &class.code, "Zeca", "sun-fish-moon").refused(403, "wrong-key");
    let holds = |text: &str| database.contents().contains(text);

    class.change("DELETE", &class.path_of("Bartolomeu"), Value::Null);
    assert!(!holds("Bartolomeu") && !holds("hanoi-discover-2") && holds("Anastácia"));
    class.change("DELETE", "", Value::Null);
    assert!(["Girassol", "Anastácia", "hanoi-discover-4", &class.id].iter().all(|text| !holds(text)));
    report(&server, pupil, &discovery(1, 0)).refused(410, "class-gone");
    join(&server, &class.code, Uuid::new_v4(), "Bia").refused(404, "no-such-class");
    assert_eq!(other.pupils()[0]["reports"].as_array().unwrap().len(), 1);
}

#[test]
fn a_deletion_that_is_cut_short_is_done_for_the_teacher_and_finished_by_the_sweep() {
    let database = Database::new(Kind::Sqlite);
    let server = database.serve();
    let class = Class::make(&server, "Girassol");
    let pupil = class.enrol("Anastácia", &[discovery(4, 0)]);
    database
        .session()
        .execute("CREATE TRIGGER stop BEFORE DELETE ON reports BEGIN SELECT RAISE(ABORT, ''); END");
    class.change("DELETE", "", Value::Null);
    report(&server, pupil, &discovery(1, 0)).refused(410, "class-gone");
    let holds = |text: &str| database.contents().contains(text);
    assert!(!holds("Girassol") && !holds("Anastácia") && holds("hanoi-discover-4"));

    database.session().execute("DROP TRIGGER stop");
    server.sweep();
    assert!(!holds("hanoi-discover-4") && !holds(&class.id));
}

fn the_sweep_clears_stray_copies_of_a_deleted_class(kind: Kind) {
    let database = Database::new(kind);
    let server = database.start();
    let (class, other) = (Class::make(&server, "Girassol"), Class::make(&server, "Margarida"));
    for number in 0..40 {
        class.enrol(&format!("Anastácia {number}"), &[]);
    }
    other.enrol("Clementina", &[]);
    database.leave_stray_copies("pupils");
    class.change("DELETE", "", Value::Null);

    let _later = database.start();
    wait_until("no copy is left", || !database.contents().contains("Anastácia"));
    assert_eq!(other.names(), ["Clementina"]);
}

fn a_class_that_is_unused_for_a_year_is_deleted(kind: Kind) {
    let database = Database::new(kind);
    let server = database.serve();
    let [forgotten, nearly, read, played] =
        ["Esquecida", "Quase", "Lida", "Jogada"].map(|name| Class::make(&server, name));
    forgotten.enrol("Anastácia", &[discovery(4, 0)]);
    let pupil = played.enrol("Bia", &[]);
    let ago = |days| (Utc::now() - TimeDelta::days(days)).timestamp_micros();
    let ages = format!(
        "UPDATE classes SET used_at = CASE name WHEN 'Quase' THEN {} ELSE {} END",
        ago(364),
        ago(366)
    );
    database.session().execute(&ages);
    read.read();
    report(&server, pupil, &discovery(1, 0));

    database.serve_with(&["--no-classes"]).sweep();
    assert!(
        ["Esquecida", "Anastácia", "hanoi-discover-4"].iter().all(|text| !database.contents().contains(text))
    );
    assert_eq!([nearly, read, played].map(|class| class.read()["name"].clone()), ["Quase", "Lida", "Jogada"]);
}
