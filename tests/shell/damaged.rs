//! Saves that a crash, an editor or a later release left behind.

use pino_a_pino_lib::storage::{CURRENT, PREVIOUS, STAGING};
use pino_engine::view::Alert;

use crate::folder::{FIRST_TOWER, FULL, Folder, RUNS_ONLY, enter_hanoi, json_of, save_of, touch};
use crate::headless::disk;

#[track_caller]
fn assert_loads(folder: &Folder, expected: &str, alert: Option<Alert>) {
    let loaded = folder.load();
    assert_eq!((loaded.save.as_ref().map(json_of), loaded.alert), (Some(json_of(&save_of(expected))), alert));
}

#[test]
fn a_bad_save_is_set_aside_and_the_previous_one_used() {
    let deep = "[".repeat(100_000);
    let bad: [&[u8]; 7] = [b"", &[0; 4096], b"{}", b"[]", b"null", b"\xFF\xFE\x00\xD8", deep.as_bytes()];
    for bytes in bad {
        let folder = Folder::with(&[
            (CURRENT, bytes),
            (PREVIOUS, RUNS_ONLY.as_bytes()),
            ("save.json.damaged-1", b"older"),
        ]);
        assert_loads(&folder, RUNS_ONLY, Some(Alert::SaveRecovered));
        let files = folder.files();
        assert_eq!([&files["save.json.damaged-1"][..], &files["save.json.damaged-2"]], [b"older", bytes]);
    }
}

#[test]
fn a_save_cut_at_any_byte_falls_back() {
    let (whole, previous) = (FULL.trim_end().as_bytes(), json_of(&save_of(RUNS_ONLY)));
    let folder = Folder::with(&[(PREVIOUS, RUNS_ONLY.as_bytes())]);
    for length in 0..whole.len() {
        std::fs::write(folder.path(CURRENT), &whole[..length]).unwrap();
        let loaded = folder.load();
        assert!(loaded.save.as_ref().map(json_of).as_ref() == Some(&previous), "cut at {length}");
        assert_eq!(loaded.alert, Some(Alert::SaveRecovered));
        std::fs::remove_file(folder.path("save.json.damaged-1")).unwrap();
    }
}

#[test]
fn a_save_from_a_text_editor_opens_whole() {
    let windows = format!("\u{FEFF}{}\r\n\r\n", FULL.replace('\n', "\r\n").replace("  ", "\t"));
    let utf16 = |unit: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    for bytes in [
        windows.clone().into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        FULL.replace('ã', "a\u{303}").into_bytes(),
    ] {
        let loaded = Folder::with(&[(CURRENT, &bytes)]).load();
        let save = loaded.save.unwrap();
        assert_eq!((loaded.alert, save.ranking.nickname.as_ref().unwrap().as_str()), (None, "João"));
        assert_eq!(json_of(&save)["attempts"], json_of(&save_of(FULL))["attempts"]);
    }
}

#[test]
fn a_save_in_a_legacy_encoding_falls_back_rather_than_garble_a_name() {
    let latin1: Vec<u8> = FULL.chars().map(|c| c as u8).collect();
    assert_loads(
        &Folder::with(&[(CURRENT, &latin1), (PREVIOUS, RUNS_ONLY.as_bytes())]),
        RUNS_ONLY,
        Some(Alert::SaveRecovered),
    );
}

#[test]
fn with_every_copy_bad_a_new_game_starts_and_the_files_stay() {
    let folder = Folder::with(&[(CURRENT, b"one"), (PREVIOUS, b"two")]);
    let host = folder.start(disk());
    enter_hanoi(&host);
    assert_eq!(touch(&host, FIRST_TOWER).alert, Some(Alert::SaveLost));
    let files = folder.files();
    assert_eq!([&files["save.json.damaged-1"], &files["save.previous.json.damaged-1"]], [b"one", b"two"]);
    assert!(folder.after_a_kill().save.is_some());
}

#[test]
fn a_write_that_was_cut_short_is_no_damage() {
    let half = &FULL.as_bytes()[..500];
    assert_loads(&Folder::with(&[(CURRENT, RUNS_ONLY.as_bytes()), (STAGING, half)]), RUNS_ONLY, None);
    assert_eq!(Folder::with(&[(STAGING, half)]).load().alert, None);

    let between_renames = Folder::with(&[(STAGING, FULL.as_bytes()), (PREVIOUS, RUNS_ONLY.as_bytes())]);
    assert_loads(&between_renames, FULL, None);
    assert_eq!(between_renames.files()[CURRENT], FULL.as_bytes());
}

#[test]
fn a_newer_save_is_left_untouched_while_play_goes_on() {
    let folder = Folder::with(&[(CURRENT, br#"{"version": 2, "more": []}"#), (PREVIOUS, FULL.as_bytes())]);
    let before = folder.files();
    let host = folder.start(disk());
    assert_eq!(enter_hanoi(&host).alert, Some(Alert::SaveNewer));
    assert_eq!(touch(&host, FIRST_TOWER).alert, Some(Alert::SaveNewer));
    host.suspend();
    assert_eq!(folder.files(), before);
}

#[test]
fn something_else_in_the_saves_place_is_set_aside() {
    let folder = Folder::with(&[(PREVIOUS, FULL.as_bytes())]);
    std::fs::create_dir(folder.path(CURRENT)).unwrap();
    assert_loads(&folder, FULL, Some(Alert::SaveRecovered));
    assert!(folder.path("save.json.damaged-1").is_dir());

    std::fs::File::create(folder.path(CURRENT)).unwrap().set_len(1 << 30).unwrap();
    assert_loads(&folder, FULL, Some(Alert::SaveRecovered));
}
