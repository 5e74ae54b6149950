//! A run's way to the server, and what the ranking then says.

use pino_engine::app::{Event, Response, Trouble};
use pino_engine::view::{LastRunView, Link, RunState};
use serde_json::{Value, json};

use crate::device::{Device, screen};

/// Answers until the device has no more to ask. Returns the nicknames of the runs that it sent.
fn serve(device: &mut Device, is_blocked: bool, top: impl Fn(&str) -> Value) -> Vec<String> {
    let mut sent = Vec::new();
    while let Some(request) = device.request.take() {
        let (status, body) = match request.body {
            None => (200, top(&request.url)),
            Some(run) => {
                sent.push(
                    serde_json::from_str::<Value>(&run).unwrap()["player"]["name"]
                        .as_str()
                        .unwrap()
                        .to_owned(),
                );
                let (receipt, refusal) = (
                    json!({ "points": 9000, "stars": 21, "rank": 1 }),
                    json!({ "error": "blocked", "message": "no" }),
                );
                if is_blocked { (403, refusal) } else { (201, receipt) }
            }
        };
        let response = Response { status, body: body.to_string().into(), ..Response::default() };
        device.handle(Event::Answered(request.id, Ok(response)));
    }
    sent
}

fn empty(_: &str) -> Value {
    json!({ "entries": [] })
}

fn online() -> Device {
    let mut device = Device::new();
    serve(device.send(json!({ "type": "set-server", "address": "escola.local" })), false, empty);
    device
}

fn last(device: &Device) -> LastRunView {
    screen!(device, Ranking).last.unwrap()
}

#[test]
fn a_place_follows_the_table_as_the_run_is_overtaken_and_blocked() {
    let mut device = online();
    let own = json!(screen!(device.finish_run().submit("Ana", true), Ranking).tables[1].device[0]);
    assert_eq!((last(&device).state, last(&device).site_rank), (RunState::Waiting, None));
    for (names, rank) in [(&["ANA"][..], Some(1)), (&["Bia", "Ana"], Some(2)), (&["Bia"], None)] {
        let row = |(name, rank): (&&str, u8)| {
            let mut row = own.clone();
            (row["name"], row["rank"]) = (json!(name), json!(rank));
            row
        };
        let entries: Vec<_> = names.iter().zip(1..).map(row).collect();
        serve(device.press("sync-now"), false, |url| match url {
            url if url.contains("hanoi") => empty(url),
            url => json!({ "entries": entries, "period": url.split_once('=').map(|(_, period)| period) }),
        });
        let last = last(device.reopen().open("ranking"));
        assert_eq!(
            (last.state, [last.site_rank, last.site_row, last.week_rank]),
            (RunState::Sent, [rank; 3])
        );
    }
    let week = |device: &Device| {
        screen!(device, Ranking).tables.iter().map(|table| table.week.is_some()).collect::<Vec<_>>()
    };
    assert_eq!(week(&device), [false, true], "a server that ignores the period has no week");
    assert_eq!(
        week(device.set_date("2027-03-15").open("ranking")),
        [false, false],
        "nor is last week this week"
    );
}

#[test]
fn the_settings_check_a_connection_before_they_claim_it() {
    let mut device = online();
    assert_eq!(screen!(device.open("settings"), Settings).link, Link::Busy);
    let id = device.request.take().unwrap().id;
    assert!(matches!(
        screen!(device.handle(Event::Answered(id, Err(Trouble::NoConnection))), Settings).link,
        Link::Failed { .. }
    ));

    serve(device.press("sync-now"), false, empty);
    device
        .send(json!({ "type": "set-server", "address": "ftp://x" }))
        .send(json!({ "type": "set-theme", "theme": "dark" }));
    assert_eq!(
        (device.notice().unwrap().as_str(), screen!(device, Settings).link),
        ("address-scheme", Link::Idle)
    );
}

#[test]
fn the_settings_do_not_claim_a_failure_that_is_over() {
    let mut device = online();
    let id = device.open("ranking").request.take().unwrap().id;
    device.handle(Event::Answered(id, Err(Trouble::NoConnection))).press("home");
    assert_eq!(screen!(device.open("settings"), Settings).link, Link::Busy);
    serve(&mut device, false, empty);
    assert_eq!(screen!(device, Settings).link, Link::Online);
}

#[test]
fn a_blocked_run_is_sent_again_on_request_or_under_another_nickname() {
    let mut device = online();
    serve(device.finish_run().submit("Ana", true), true, empty);
    assert_eq!(last(&device).state, RunState::Refused);
    assert_eq!(serve(device.open("ranking"), true, empty), [""; 0]);
    assert_eq!(serve(device.press("sync-now"), true, empty), ["Ana"]);

    let rename = json!({ "type": "rename-refused", "index": 0, "name": "Aninha" });
    device.add_player("Bia").open("ranking").send(rename.clone());
    assert_eq!(serve(&mut device, false, empty), [""; 0], "it is not hers to name");
    device.about_player("choose-player", "Ana").open("ranking");
    device.send(json!({ "type": "forget-refused", "index": 0 })).press("undo").send(rename);
    assert_eq!(serve(&mut device, false, empty), ["Aninha"]);
}

#[test]
fn each_run_is_asked_about_afresh_and_one_kept_back_can_go_later() {
    let mut device = online();
    assert_eq!(serve(device.finish_run().submit("Ana", false), false, empty), [""; 0]);
    assert_eq!(last(&device).state, RunState::KeptBack);
    assert!(screen!(device.finish_run(), Finish).share);
    assert_eq!(screen!(device.reopen().open("ranking"), Ranking).kept_back[0].name, "Ana");
    assert_eq!(serve(device.send(json!({ "type": "send-kept", "index": 0 })), false, empty), ["Ana"]);
}

#[test]
fn a_name_that_is_not_for_children_to_read_is_asked_again() {
    let mut device = Device::new();
    device.finish_run();
    let notices =
        ["merda", "11987654321", "www.site.com"].map(|name| device.submit(name, true).notice().unwrap());
    assert_eq!(notices, ["name-rude", "name-phone", "name-link"]);
}

#[test]
fn a_server_with_the_browser_version_makes_puzzles_links() {
    let mut device = online();
    assert_eq!(device.view().web_address, None);
    serve(device.open("ranking"), false, |_| json!({ "entries": [], "play": "/jogar/" }));
    assert_eq!(device.reopen().view().web_address.unwrap(), "http://escola.local/jogar/");
}
