//! Real files of each format, which every later release must open whole.

use serde_json::{Value, json};

use crate::device::{Device, FORMAT_1, Files, screen};

const SAVE: &str = include_str!("../../../../tests/saves/v2.json");
const HISTORY: &str = include_str!("../../../../tests/saves/v2-history.json");
const PLAYER: &str = include_str!("../../../../tests/fuzz/seeds/player-file/v2.json");

fn files() -> Files {
    let parse = |(name, text): (&str, &str)| (name.to_owned(), serde_json::from_str::<Value>(text).unwrap());
    [("save.json", SAVE), ("save.history.json", HISTORY)].map(parse).into()
}

fn assert_is_bia(device: &mut Device) {
    let play = device.enter("hanoi").press("continue").play();
    assert_eq!((play.run.unwrap().phase, play.moves, play.hinted), (2, 1, true));
    let free = screen!(device.open("free-play"), FreePlay);
    assert_eq!((free.figures[0].name.as_str(), free.unfinished[0].moves), ("Par", 1));
    assert!(free.games[1].phases.iter().all(|phase| phase.best.record.is_some_and(|best| best.stars == 3)));
    assert_eq!(screen!(device.open("daily"), Daily).unfinished[0].moves, 1);
    assert!(screen!(device.open("editor"), Editor).can_undo);
}

#[test]
fn a_save_of_format_2_comes_back_to_its_last_field() {
    let (mut device, files) = (Device::on(files()), files());
    let [mut stored, mut loaded] = [json!({}), json!({})];
    json_patch::merge(&mut stored, &files["save.history.json"]["contents"]);
    json_patch::merge(&mut stored, &files["save.json"]["contents"]);
    json_patch::merge(&mut loaded, &device.contents());
    assert_eq!((device.view().alert, loaded), (None, stored));

    assert!(screen!(device.about_player("choose-player", "Bia"), Home).class.is_some());
    assert_is_bia(device.about_player("choose-player", "Bia"));
    let ranking = screen!(device.open("ranking"), Ranking);
    assert_eq!((ranking.waiting, ranking.kept_back.len(), ranking.tables[1].device.len()), (1, 1, 2));
}

#[test]
fn a_players_file_of_format_2_opens() {
    assert_is_bia(
        Device::new().open("players").send(json!({ "type": "import-player", "text": PLAYER, "bytes": 0 })),
    );
}

#[test]
fn names_that_read_the_same_become_one_row_of_the_devices_top_5() {
    let mut save: Value = serde_json::from_str(FORMAT_1).unwrap();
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
