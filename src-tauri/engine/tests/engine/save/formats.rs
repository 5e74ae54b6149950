//! Real files of each format, which every later release must open whole; and files that are wrong inside.

use pino_engine::app::Repair;
use pino_engine::view::{Alert, Theme};
use serde_json::{Value, json};

use crate::device::{Device, FORMAT_1, Files, RUNS_ONLY, parse, screen, shelf};
use crate::sync::send_all;

fn read(path: &str) -> String {
    std::fs::read_to_string(format!("../../tests/{path}")).unwrap()
}

fn players_file(format: u8) -> String {
    read(&format!("fuzz/seeds/player-file/v{format}.json"))
}

/// The save of a format, and these files of its history.
fn folder(format: u8, history: &[&str]) -> Files {
    let history = history.iter().map(|name| (format!("save.{name}.json"), format!("v{format}-{name}")));
    let files = history.chain([("save.json".into(), format!("v{format}"))]);
    files.map(|(name, kept_as)| (name, parse(&read(&format!("saves/{kept_as}.json"))))).collect()
}

fn format_2() -> Files {
    folder(2, &["history"])
}

fn format_3() -> Files {
    folder(3, &["history", "history-0", "history-1"])
}

/// Small enough to have no history.
fn format_3_with_switches() -> Files {
    [("save.json".into(), parse(&read("saves/v3-switches.json")))].into()
}

/// The history with the latest changes laid over it.
fn contents(files: &Files) -> Value {
    let mut whole = json!({});
    let is_history = |name: &str| name.starts_with("save.history") && !name.contains("previous");
    let history = files.iter().filter(|(name, _)| is_history(name)).map(|(_, file)| file);
    for file in history.chain(files.get("save.json")) {
        json_patch::merge(&mut whole, file.get("contents").unwrap_or(file));
    }
    whole
}

/// Every text, number and truth value in a document, but a rank that follows from the table.
fn values(document: &Value, with_keys: bool) -> Vec<Value> {
    match document {
        Value::Null => Vec::new(),
        Value::Array(items) => items.iter().flat_map(|item| values(item, with_keys)).collect(),
        Value::Object(fields) => {
            let keys = fields.keys().filter(|_| with_keys).map(|key| json!(key));
            let fields = fields.iter().filter(|&(key, _)| key != "device_rank");
            keys.chain(fields.flat_map(|(_, field)| values(field, with_keys))).collect()
        }
        value => vec![value.clone()],
    }
}

#[test]
fn no_value_of_an_old_save_is_dropped_when_it_is_written_again() {
    let format_1 = [FORMAT_1, RUNS_ONLY].map(|text| Files::from([("save.json".into(), parse(text))]));
    for files in format_1.into_iter().chain([format_2(), format_3(), format_3_with_switches()]) {
        let mut old = contents(&files);
        old["version"].take();
        let mut device = Device::on(files);
        let muted = device.view().muted;
        for muted in [!muted, muted] {
            device.send(json!({ "type": "set-muted", "muted": muted })).wait(100);
        }
        assert!(device.disk.batches > 0 && device.view().alert.is_none());
        let all = values(&contents(&device.disk.files), true);
        let mut new = all.clone();
        let mut dropped = values(&old, false);
        dropped.retain(|value| {
            new.iter().position(|kept| kept == value).map(|at| new.swap_remove(at)).is_none()
        });
        // A report now lies inside its membership, and does not repeat whose it is.
        let memberships = values(&old["classes"]["memberships"], false);
        dropped.retain(|value| !(memberships.contains(value) && all.contains(value)));
        assert_eq!(dropped, [Value::Null; 0]);
    }
}

/// Some records are shared with the server's messages, and a field that one gains must not reach a file.
#[test]
fn nothing_is_written_that_the_real_files_of_format_3_lack() {
    let real = [format_3(), format_3_with_switches()];
    let known: Vec<_> = real.iter().flat_map(|files| values(&contents(files), true)).collect();
    for files in real {
        let whole = parse(&Device::on(files).app.carry());
        let mut written = values(&contents(&[("save.json".into(), whole)].into()), true);
        written.retain(|value| !known.contains(value));
        assert_eq!(written, [Value::Null; 0]);
    }
}

#[test]
fn the_runs_of_format_1_play_on_under_the_devices_id() {
    for text in [FORMAT_1, RUNS_ONLY] {
        let mut device = Device::with_save(parse(text));
        assert_eq!(screen!(device, Finish).nickname, "João");
        device.add_player("Bia").reopen();
        assert_eq!(device.player_names(), ["João", "Bia"]);
        let play = device.choose_player("João").submit("Jão", true).enter("hanoi").press("continue").play();
        assert_eq!(
            (play.run.unwrap().points, play.table.hinted, device.pegs().as_str()),
            (1100, true, "543||21")
        );
        assert_eq!(device.enter("resta1").press("continue").play().table.pieces, 8);

        let sent = send_all(&mut device);
        let mut waiting = parse(text)["ranking"]["outbox"][0].take();
        waiting["device"] = parse(text)["device"].take();
        assert_eq!(json!(sent[0]), waiting);
        assert_eq!(json!(sent[1].player.id), parse(text)["device"]);
        assert_eq!(sent[0].judge().unwrap().1.score().points, 9100);
    }
}

#[test]
fn all_else_of_format_1_is_on_its_screen_and_its_phases_are_the_first_records() {
    let mut device = Device::with_save(parse(FORMAT_1));
    let view = device.set_date("2026-12-25").reopen().view();
    assert_eq!((view.theme, view.muted), (Theme::Dark, true));
    assert_eq!(device.open("settings").shown()["language"], "pt");

    let free = screen!(device.open("free-play"), FreePlay);
    let recorded =
        [0, 1].map(|game| free.games[game].phases.iter().filter_map(|phase| phase.best.record).count());
    assert_eq!((recorded, free.figures[0].name.as_str()), ([2, 7], "Pontinha"));
    assert_eq!((free.games[0].board.places.len(), free.unfinished[0].moves), (5, 1));
    assert_eq!(screen!(device.press("review"), Review).lines[0].moves, 55);
    assert_eq!(screen!(device.open("editor"), Editor).code.as_ref(), Some(&free.figures[0].code));

    let daily = screen!(device.open("daily"), Daily);
    assert_eq!(
        (daily.streak, daily.puzzles[0].best.record.unwrap().moves, daily.puzzles[1].started),
        (1, 55, true)
    );
    let ranking = screen!(device.open("ranking"), Ranking);
    assert_eq!((ranking.tables[1].device[0].ms, ranking.last.unwrap().device_rank), (260, Some(1)));
}

fn assert_is_bia(device: &mut Device, lessons: u32) {
    let play = device.enter("hanoi").press("continue").play();
    assert_eq!((play.run.unwrap().phase, play.table.moves, play.table.hinted), (2, 1, true));
    let free = screen!(device.open("free-play"), FreePlay);
    assert_eq!((free.figures[0].name.as_str(), free.unfinished[0].moves), ("Par", 1));
    assert!(free.games[1].phases.iter().all(|phase| phase.best.record.is_some_and(|best| best.stars == 3)));
    assert_eq!(screen!(device.open("daily"), Daily).unfinished[0].moves, 1);
    assert!(screen!(device.open("editor"), Editor).can_undo);
    assert_eq!(screen!(device.open("learn").turn_to("hanoi", None), Learn).course.unwrap().done, lessons);
    assert_eq!(screen!(device.open_lesson("resta1-chain-1"), Lesson).table.moves, 1);
}

#[test]
fn a_save_of_format_2_opens() {
    let mut device = Device::on(format_2());
    assert_eq!(screen!(device.choose_player("Bia"), Home).classes[0].waiting, 2);
    assert_is_bia(&mut device, 1);
    let ranking = screen!(device.open("ranking"), Ranking);
    assert_eq!((ranking.waiting, ranking.kept_back.len(), ranking.tables[1].device.len()), (1, 1, 2));
}

#[test]
fn a_players_file_of_format_2_opens() {
    assert_is_bia(Device::new().import_player(&players_file(2)), 1);
}

#[test]
fn a_save_and_a_players_file_of_format_3_open() {
    let (mut saved, mut carried) = (Device::on(format_3()), Device::new());
    for device in [saved.choose_player("Bia"), carried.import_player(&players_file(3))] {
        let class = screen!(device.press("home"), Home).classes.remove(0);
        assert_eq!((class.class.as_deref(), class.waiting), (Some("5º B"), 1));
        assert!(class.key.is_some() && class.task.is_some());
        assert_eq!(device.open("discoveries").shown()["table"]["rows"][3]["prediction"]["guess"], 14);
        assert_is_bia(device, 4);
    }
    assert_eq!(screen!(saved.choose_player("João").press("home"), Home).games[1].best, Some(9100));
}

#[test]
fn the_switches_and_the_last_ends_of_format_3_open() {
    let mut device = Device::on(format_3_with_switches());
    assert!(device.view().easy_to_see);
    assert_eq!(device.press("resume-last").shown()["lesson"]["id"], "resta1-classic-8");
    let dead_end = device.continue_free().shown();
    assert_eq!((&dead_end["deadEnd"]["ends"], &dead_end["warning"]), (&json!([4]), &json!("on")));
    let daily = screen!(device.set_date("2026-12-31").open("daily"), Daily);
    assert_eq!((daily.light, daily.streak), (true, 1));
}

#[test]
fn a_save_of_format_1_is_a_players_file_too() {
    assert_eq!(Device::new().import_player(FORMAT_1).player_names(), ["João"]);
}

#[test]
fn names_that_read_the_same_become_one_row_of_the_devices_top_5() {
    let mut save = parse(FORMAT_1);
    let last = save["ranking"]["top"]["resta1"][0].clone();
    let better = ["Ana", "A\u{200D}na", "\u{410}na"].into_iter().zip(1_u8..).map(|(name, nth)| {
        let mut row = last.clone();
        (row["id"], row["name"], row["ms"]) =
            (json!(uuid::Uuid::from_u128(u128::from(nth) << 64)), json!(name), json!(nth));
        row
    });
    save["ranking"]["top"]["resta1"] = better.chain([last.clone()]).collect();
    save["ranking"]["last"]["device_rank"] = json!(4);

    let ranking = screen!(Device::with_save(save).open("ranking"), Ranking);
    let rows: Vec<_> = ranking.tables[1].device.iter().map(|row| (row.name.as_str(), row.ms)).collect();
    assert_eq!(rows, [("Ana", 1), ("João", 260)]);
    assert_eq!(ranking.last.unwrap().device_rank, Some(2));
}

#[test]
fn a_newer_format_is_told_from_damage() {
    for version in [3, 99] {
        let found = shelf(&[("save.json".into(), json!({ "version": version, "runs": "anything" }))].into());
        assert_eq!((found.alert, found.repairs), (Some(Alert::SaveNewer), Vec::new()));
    }
}

#[test]
fn a_save_that_is_wrong_inside_names_its_fault() {
    for (pointer, value, named) in [
        ("/version", json!("1"), "no format"),
        ("/version", json!(0), "no format"),
        ("/runs/0/phases/0/moves", json!("A-B"), "not finished"),
        ("/runs/0/phases/0/ms", json!(-1), "-1"),
        ("/runs/0/game", json!("xadrez"), "no game called"),
        ("/runs", json!([]), "not at its run's phase"),
        ("/attempts/0/attempt/moves", json!("A-B A-B"), "smaller"),
        ("/attempts/0/attempt/undone", json!(["C-A"]), "nothing on C"),
        ("/attempts/0/start", json!("PINO-H000-0001-K2JM"), "wrong or missing character"),
        ("/ranking/pending/0/run/phases", json!([]), "lacks a phase"),
        ("/ranking/nickname", json!(""), "nickname is empty"),
    ] {
        let mut save = parse(FORMAT_1);
        *save.pointer_mut(pointer).unwrap() = value;
        let repairs = shelf(&[("save.json".into(), save)].into()).repairs;
        assert!(
            matches!(&repairs[..], [Repair::SetAside { cause, .. }] if cause.contains(named)),
            "{repairs:?}"
        );
    }
}
