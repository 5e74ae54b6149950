//! Joining and reporting.

use pino_engine::play::MAX_MOVES;
use pino_engine::protocol::{ClassCode, JOIN_PATH, REPORTS_PATH, RETURNS_PATH};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::client::request;
use crate::support::database::{Database, Kind};
use crate::support::school::{Class, discovery, join, prediction, report, standing, with};
use crate::support::waiting::at_once;

on_both_databases!(
    a_pupil_joins_once_with_the_code_as_people_type_it,
    a_report_is_scored_by_replay_and_stored_once,
    a_report_that_replay_does_not_prove_is_refused,
    an_earlier_id_leads_back_to_its_row_in_a_closed_class,
    an_earlier_id_that_comes_late_finds_its_row_and_is_still_free_for_another_class,
    a_record_is_stored_unless_the_row_has_that_mark,
);

fn a_pupil_joins_once_with_the_code_as_people_type_it(kind: Kind) {
    let database = Database::new(kind);
    let server = database.serve();
    let (class, other) = (Class::make(&server, " 6º  ano B "), Class::make(&server, "Outra"));
    let (pupil, typed) = (Uuid::new_v4(), format!(" {} ", class.code.to_lowercase().replace('-', " ")));
    let enrolment: Value = join(&server, &typed, pupil, " Joa\u{303}o").json(201);
    let key = &class.pupils()[0]["key"];
    assert_eq!(
        enrolment,
        json!({ "class": "6º ano B", "name": "João", "pupil": pupil, "key": key, "code": class.code })
    );
    for code in [&class.code, &other.code, "K7"] {
        assert_eq!(join(&server, code, pupil, "João").json::<Value>(200), enrolment);
    }
    assert_eq!(report(&server, pupil, &Value::Null).json::<Value>(200), enrolment);

    join(&server, &ClassCode::from_random(0).to_string(), Uuid::new_v4(), "Bia")
        .refused(404, "no-such-class");
    assert!(
        join(&server, "K7", Uuid::new_v4(), "Bia")
            .refused(404, "no-such-class")
            .contains("missing character")
    );
    join(&server, &class.code, Uuid::new_v4(), " ").refused(422, "bad-nickname");
    assert!(
        server.post(JOIN_PATH, &json!({ "code": class.code })).refused(422, "bad-fields").contains("pupil")
    );
    assert_eq!((class.names(), other.names()), (vec!["João".to_owned()], vec![]));
}

fn a_report_is_scored_by_replay_and_stored_once(kind: Kind) {
    let database = Database::new(kind);
    let servers = [database.serve(), database.serve()];
    let class = Class::make(&servers[0], "6B");
    let pupil = class.enrol("Ana", &[]);
    let sent = [
        with(discovery(3, 1), "stars", 3),
        with(with(discovery(3, 0), "level", "hanoi-phase-1"), "hint", true),
        with(with(discovery(1, 0), "level", "resta1-phase-1"), "moves", "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"),
        prediction(4, 14),
    ];
    for each in &sent {
        let mut statuses = at_once(4, |index| report(&servers[index % 2], pupil, each).status);
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 200, 200, 201]);
    }
    report(&servers[0], pupil, &with(sent[3].clone(), "guess", 15)).refused(409, "conflict");

    let line = |stored: &Value| {
        ["subject", "amount", "target", "stars", "hint"].map(|field| stored[field].to_string()).join(" ")
    };
    let lines: Vec<_> = class.pupils()[0]["reports"].as_array().unwrap().iter().map(line).collect();
    let expected = [
        r#""hanoi-discover-3" 9 7 2 false"#,
        r#""hanoi-phase-1" 7 7 2 true"#,
        r#""resta1-phase-1" 5 5 3 false"#,
        r#""hanoi-predict-4" 14 15 0 false"#,
    ];
    assert_eq!(lines, expected);
}

fn a_report_that_replay_does_not_prove_is_refused(kind: Kind) {
    let database = Database::new(kind);
    let server = database.serve();
    let class = Class::make(&server, "6B");
    let pupil = class.enrol("Ana", &[]);
    for (wrong, cause) in [
        (with(discovery(2, 0), "moves", "A-C A-C"), "move 2"),
        (with(discovery(2, 0), "moves", "A-B"), "not finished"),
        (with(discovery(2, 0), "moves", "A>B"), "not a move"),
        (with(discovery(2, 0), "level", "hanoi-discover-99"), "no phase, lesson or question"),
        (with(discovery(2, 0), "level", "hanoi-daily-2026-03-01"), "no phase, lesson or question"),
        (discovery(2, MAX_MOVES / 2), "at most 40000 moves"),
        (prediction(3, 7), "no phase, lesson or question"),
        (prediction(4, 10_000), "at most 9999"),
    ] {
        let message = report(&server, pupil, &wrong).refused(422, "bad-report");
        assert!(message.contains(cause), "{message}");
    }
    report(&server, pupil, &with(discovery(2, 0), "ms", -1)).refused(422, "bad-fields");
    report(&server, Uuid::new_v4(), &discovery(2, 0)).refused(410, "class-gone");
    assert_eq!(class.pupils()[0]["reports"], json!([]));
}

fn an_earlier_id_leads_back_to_its_row_in_a_closed_class(kind: Kind) {
    let database = Database::new(kind);
    let server = database.serve();
    let (class, other) = (Class::make(&server, "6B"), Class::make(&server, "7A"));
    let (here, there, fresh) =
        (class.enrol("Ana", &[discovery(2, 0)]), other.enrol("Ana", &[]), Uuid::new_v4());
    let removed = class.enrol("Bia", &[]);
    class.change("DELETE", &class.path_of("Bia"), Value::Null);
    class.change("PUT", "/closed", json!({ "closed": true }));

    let joining =
        json!({ "code": class.code, "pupil": fresh, "name": "Ana", "former": there, "wants_results": true });
    server.post(JOIN_PATH, &joining).refused(403, "class-closed");
    let back: Value = server.post(JOIN_PATH, &with(joining, "others", json!([removed, here]))).json(200);
    assert_eq!(back, with(standing(&server, here), "returning", true));
    assert_eq!(
        back["results"],
        json!([{ "subject": "hanoi-discover-2", "amount": 3, "target": 3, "stars": 3, "hint": false, "ms": 5210 }])
    );
    assert_eq!(report(&server, fresh, &discovery(1, 0)).json::<Value>(201)["pupil"], json!(here));
    assert_eq!((class.names().len(), other.names().len()), (1, 1));
}

fn an_earlier_id_that_comes_late_finds_its_row_and_is_still_free_for_another_class(kind: Kind) {
    let database = Database::new(kind);
    let server = database.serve();
    let (class, other) = (Class::make(&server, "6B"), Class::make(&server, "7A"));
    let [first, for_here, for_there] = [(); 3].map(|()| Uuid::new_v4());
    let join = |class: &Class, pupil: Uuid, others: &[Uuid]| {
        server
            .post(JOIN_PATH, &json!({ "code": class.code, "pupil": pupil, "name": "Ana", "others": others }))
    };
    join(&class, first, &[for_here, for_there, for_here]).json::<Value>(201);
    report(&server, for_here, &discovery(1, 0)).refused(410, "class-gone");
    assert_eq!(join(&class, for_here, &[for_there]).json::<Value>(200)["pupil"], json!(first));
    assert_eq!(join(&other, for_there, &[]).json::<Value>(201)["class"], "7A");
}

fn a_record_is_stored_unless_the_row_has_that_mark(kind: Kind) {
    let database = Database::new(kind);
    let server = database.serve();
    let class = Class::make(&server, "6B");
    let pupil = class.enrol("Ana", &[discovery(3, 0), discovery(3, 0)]);
    let send = |moves: u32, stars: u8| {
        let record = json!({ "id": Uuid::new_v4(), "kind": "record", "level": "hanoi-discover-3", "ms": 5210, "hint": false });
        report(&server, pupil, &with(with(record, "moves", moves), "stars", stars))
    };
    assert_eq!([send(7, 3), send(9, 2), send(9, 2)].map(|answer| answer.status), [200, 201, 200]);
    send(6, 3).refused(422, "bad-report");
    assert_eq!(standing(&server, pupil)["results"].as_array().unwrap().len(), 3);
}

#[test]
fn other_origins_may_call_the_pupils_routes_and_no_teachers() {
    let database = Database::new(Kind::Sqlite);
    let server = database.serve();
    let class = Class::make(&server, "6B");
    let is_allowed = |path: &str| {
        let headers = ["Origin: https://games.example", "Access-Control-Request-Method: POST"];
        server
            .ask(&request("OPTIONS", path, &headers, b""))
            .headers
            .contains_key("access-control-allow-origin")
    };
    assert!([JOIN_PATH, REPORTS_PATH, RETURNS_PATH].into_iter().all(is_allowed));
    assert!(!is_allowed("/api/v1/classes") && !is_allowed(&format!("/api/v1/classes/{}/code", class.id)));
}

#[test]
fn with_no_game_the_pupils_link_says_what_to_do() {
    let database = Database::new(Kind::Sqlite);
    let server = database.serve();
    let page = server.ask(&request("GET", "/jogar/", &["Accept: text/html"], b""));
    assert!(page.body.contains("abra Ajustes › Turma"), "{}", page.body);
    server.get("/jogar/").refused(404, "not-found");
}
