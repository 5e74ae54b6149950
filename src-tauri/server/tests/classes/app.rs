//! What the app reports to a class, and what it makes of the answers.

use pino_engine::app::Trouble;
use pino_engine::protocol::{ClassCode, Invitation};
use serde_json::{Value, json};

use super::at_the_door::{ELSEWHERE, SCHOOL, link, work};
use crate::device::{Device, answer, parse};
use crate::support::PORTAL_PAGE;
use crate::support::database::{Database, Kind};
use crate::support::school::Class;

#[test]
fn phases_are_reported_from_joining_to_leaving_and_nothing_else_is() {
    let database = Database::new(Kind::Sqlite);
    let server = database.serve();
    let class = Class::make(&server, "6B");
    let mut device = Device::new();
    assert_eq!(device.type_code(&class.code).notice(), "class-address-missing");
    assert_eq!(device.type_code("K7QM").notice(), "class-code-mistyped");
    assert_eq!(device.knock("K7").notice(), "class-code-mistyped");
    assert_eq!(
        device.type_code(&format!("Entrem em {}!", link(SCHOOL, &class))).first_time(" ").notice(),
        "name-empty"
    );
    assert!(device.request.is_none());

    let own = device.first_time("Ana").online(&server).classes().remove(0);
    assert_eq!([&own["state"], &own["class"], &own["pupil"]], ["member", "6B", "Ana"]);
    device.do_phase(2).enter("hanoi").press("hint").solve();
    device.play_variation("hanoi", "discs=3 pegs=3").solve().play_daily("hanoi").solve().online(&server);
    assert_eq!(class.pupils()[0]["reports"][1]["hint"], true);

    device.open("class").send(json!({ "type": "leave-class", "index": 0 }));
    assert_eq!(device.question(), json!({ "code": "leave-class", "waiting": 0 }));
    assert_eq!(device.press("confirm").shown()["ended"], "left");
    device.do_phase(3).online(&server);
    assert_eq!(work(&class), ["Ana: hanoi-phase-2 hanoi-phase-1"]);
}

#[test]
fn no_write_holds_a_finished_phase_without_its_report() {
    let database = Database::new(Kind::Sqlite);
    let server = database.serve();
    let class = Class::make(&server, "6B");
    let mut device = Device::at_school();
    device.knock(&class.code).first_time("Ana").online(&server).wait(100);
    device.disk.crashes = Some(Vec::new());
    device.enter("hanoi").solve().offline();

    let seen = |files| {
        let home = Device::on(files).shown();
        (home["games"][0]["run"]["phase"] == 2, home["classes"][0]["waiting"] == 1)
    };
    let mut seen: Vec<_> = device.disk.crashes.take().unwrap().into_iter().map(seen).collect();
    seen.dedup();
    assert_eq!(seen, [(false, false), (true, true)]);
    device.after_a_kill().online(&server);
    assert_eq!(work(&class), ["Ana: hanoi-phase-1"]);
}

#[test]
fn each_players_reports_go_to_their_own_server_whoever_plays_and_whichever_is_down() {
    let databases = [Database::new(Kind::Sqlite), Database::new(Kind::Sqlite)];
    let servers = databases.each_ref().map(Database::serve);
    let classes = servers.each_ref().map(|server| Class::make(server, "6B"));
    let mut device = Device::new();
    device.type_code(&Invitation::link("http://dead.lan", ClassCode::from_random(1))).first_time("Zeca");
    device.add_player("Ana").type_code(&link(SCHOOL, &classes[0])).first_time("Ana").do_phase(1);
    device.add_player("Bia").type_code(&link(ELSEWHERE, &classes[1])).first_time("Bia").do_phase(2);
    device.add_player("Caio").do_phase(3).offline();

    device.reopen().serve(|sent| {
        match [SCHOOL, ELSEWHERE].iter().position(|url| sent.url.starts_with(url)) {
            Some(school) => Ok(servers[school].answer_app(sent)),
            None => Err(Trouble::Broken),
        }
    });
    assert_eq!(classes.each_ref().map(work), [["Ana: hanoi-phase-1"], ["Bia: hanoi-phase-2"]]);
}

#[test]
fn a_pupil_whom_the_teacher_removed_is_told_and_asks_nothing_more() {
    let database = Database::new(Kind::Sqlite);
    let server = database.serve();
    let class = Class::make(&server, "6B");
    let mut device = Device::new();
    device.type_code(&link(SCHOOL, &class)).first_time("Bia").online(&server);
    class.change("DELETE", &class.path_of("Bia"), Value::Null);
    assert_eq!(device.do_phase(1).online(&server).open("class").shown()["ended"], "removed");
    assert!(device.reopen().do_phase(2).wait(3_600_000).request.is_none());
}

/// The answer of a server with database 1 to any route that it lacks.
fn no_such_route() -> crate::device::Answer {
    answer(404, json!({ "error": "not-found", "message": "there is no such route" }))
}

#[test]
fn a_server_with_no_classes_is_said_to_have_none_and_seldom_asked() {
    let mut device = Device::new();
    device.type_code(&Invitation::link(SCHOOL, ClassCode::from_random(1))).first_time("Ana").do_phase(1);
    let asked: usize = (0..3600).map(|_| device.wait(1000).serve(|_| no_such_route()).len()).sum();
    assert!((2..25).contains(&asked), "{asked} requests in an hour");
    let own = device.classes().remove(0);
    assert_eq!((&own["obstacle"], &own["waiting"]), (&json!("no-classes"), &json!(1)));
    device.open("class").send(json!({ "type": "leave-class", "index": 0 })).press("confirm");
    assert_eq!(device.shown()["asksAddress"], true);
}

#[test]
fn only_our_servers_last_word_takes_a_report_from_the_outbox() {
    let database = Database::new(Kind::Sqlite);
    let server = database.serve();
    let class = Class::make(&server, "6B");
    let mut device = Device::new();
    device.type_code(&link(SCHOOL, &class)).first_time("Ana").online(&server).do_phase(1);
    for impostor in [
        answer(200, PORTAL_PAGE),
        answer(200, json!({ "ok": true })),
        answer(201, json!({ "class": "", "name": "Ana" })),
        answer(410, json!({ "error": "Gone", "message": "Gone" })),
        answer(400, json!({ "error": "class-gone", "message": "" })),
        answer(429, ""),
        no_such_route(),
    ] {
        assert!(!device.wait(660_000).serve(|_| impostor.clone()).is_empty());
        assert_eq!(device.classes()[0]["waiting"], 1, "after {impostor:?}");
    }
    device.left_online(&server);
    assert_eq!(work(&class), ["Ana: hanoi-phase-1"]);

    device.do_phase(2).serve(|_| answer(422, json!({ "error": "bad-report", "message": "no such level" })));
    let own = device.classes().remove(0);
    assert_eq!([&own["waiting"], &own["refused"]], [0, 1]);
}

#[test]
fn what_a_server_will_not_take_is_counted_once_and_never_called_sent() {
    for results in [Value::Null, json!([])] {
        let mut device = Device::new();
        device.do_phase(1).type_code(&Invitation::link(SCHOOL, ClassCode::from_random(1)));
        device.first_time("Ana").tap_card("");
        let mut reports = 0;
        for _ in 0..5 {
            device.wait(60_000).serve(|sent| match parse(sent.body.as_ref().unwrap()) {
                body if body["report"].is_object() => {
                    reports += 1;
                    answer(422, json!({ "error": "bad-fields", "message": "no such kind" }))
                }
                body if body["wants_results"] == true => {
                    answer(200, json!({ "class": "6B", "name": "Ana", "results": results }))
                }
                _ => answer(200, json!({ "class": "6B", "name": "Ana" })),
            });
        }
        assert_eq!((reports, &device.classes()[0]["refused"]), (1, &json!(1)));
    }
}
