//! Drawing figures, and keeping them.

use fastrand::Rng;
use pino_engine::play::is_plainly_impossible;
use pino_engine::puzzle::{Budget, Outlook};
use pino_engine::view::{EditorView, Verdict};
use serde_json::json;

use crate::device::{Device, screen};
use crate::support::{drawn, seeds};

impl Device {
    fn draw(&mut self, holes: &str) -> &mut Self {
        self.open("editor").press("editor-clear").touch(holes)
    }

    fn pick_board(&mut self, board: &str) -> &mut Self {
        self.send(json!({ "type": "editor-pick", "key": "board", "value": board }))
    }

    fn keep(&mut self, name: &str) -> &mut Self {
        self.send(json!({ "type": "keep-figure", "name": name }))
    }

    fn edit_figure(&mut self, index: u32) -> &mut Self {
        self.open("free-play").send(json!({ "type": "edit-figure", "index": index }))
    }

    /// The name and the marbles of each kept figure.
    fn figures(&mut self) -> Vec<String> {
        let figures = screen!(self.open("free-play"), FreePlay).figures;
        figures.iter().map(|figure| format!("{} {}", figure.name, figure.board.pieces())).collect()
    }

    fn editor(&self) -> EditorView {
        screen!(self, Editor)
    }
}

#[test]
fn the_editor_judges_a_drawing_and_its_hint_agrees() {
    let mut device = Device::new();
    assert_eq!(device.draw("d4").editor().verdict, Some(Verdict::TooSmall));
    assert_eq!(device.press("start").notice(), "figure-too-small");
    for (holes, verdict, notice) in [
        ("b4 c4", Verdict::Solvable, ""),
        ("c1 d1", Verdict::Elsewhere, "hint-elsewhere"),
        ("c1 d1 g5", Verdict::Impossible, "hint-impossible"),
    ] {
        assert_eq!(device.draw(holes).editor().verdict, Some(verdict));
        assert_eq!(device.press("start hint").notice(), notice);
    }
}

#[test]
fn figures_are_named_kept_shared_and_deleted() {
    let mut device = Device::new();
    device.draw("b4 c4");
    let notices = ["", " Par "].map(|name| device.keep(name).notice());
    assert_eq!(notices, ["name-empty", "figure-kept"]);
    assert_eq!(device.reopen().open("editor").editor().pieces, 2);
    let figure = screen!(device.open("free-play"), FreePlay).figures.remove(0);

    let message = json!({ "type": "play-code", "text": format!("tenta essa: {}", figure.code) });
    assert_eq!(Device::new().open("free-play").send(message).board().places, figure.board.places);

    device.send(json!({ "type": "delete-figure", "index": 0 }));
    assert_eq!(device.question(), json!({ "code": "delete-figure", "name": "Par" }));
    assert_eq!(screen!(device.press("confirm").reopen().open("free-play"), FreePlay).figures, []);
}

#[test]
fn the_editor_takes_back_clearing_the_pencil_and_a_change_of_board() {
    let mut device = Device::new();
    device.draw("b4 c4").keep("Par").press("editor-clear").pick_board("french").touch("b2 c2 d2");
    assert_eq!(device.pick_board("english").editor().pieces, 2);
    let drawing = device.pick_board("french").editor();
    assert_eq!(drawing.pieces, 3);

    assert_eq!(
        device.press("editor-clear").reopen().open("editor").press("undo").editor().code,
        drawing.code
    );
    assert_eq!(device.edit_figure(0).editor().figure_name.as_deref(), Some("Par"));
    let back = device.press("undo").editor();
    assert_eq!((back.code, back.figure_name), (drawing.code, None));
}

#[test]
fn a_kept_figure_is_updated_under_its_own_name_and_no_other() {
    let mut device = Device::new();
    assert_eq!(device.draw("b4 c4").keep("Par").draw("c1 d1").keep("Par").notice(), "name-taken");
    device.keep("Outra").edit_figure(0).touch("e4");
    assert_eq!(device.keep("Par").keep("Par").notice(), "figure-kept");
    assert_eq!(device.keep("OUTRA").notice(), "name-taken");
    assert_eq!(device.figures(), ["Par 3", "Outra 2"]);
}

#[test]
fn drawing_a_figure_begins_a_new_one_and_keeps_what_was_not_kept() {
    let mut device = Device::new();
    let blank = device.draw("b4 c4").keep("Par").open("free-play").press("draw-figure").editor();
    assert_eq!((blank.pieces, blank.figure_name), (0, None));
    assert_eq!(device.touch("c1 d1 e1").keep("Par").notice(), "name-taken");

    let changed = device.keep("Trio").touch("d4").open("free-play").press("draw-figure").editor();
    assert_eq!((changed.pieces, changed.figure_name), (4, None));
    assert_eq!(device.keep("Quadra").figures(), ["Par 2", "Trio 3", "Quadra 4"]);
}

#[test]
fn renaming_a_figure_makes_no_copy_and_another_drawing_under_another_name_does() {
    let mut device = Device::new();
    assert_eq!(
        device.draw("b4 c4").keep("Par").edit_figure(0).keep("Dupla").keep("DUPLA").figures(),
        ["DUPLA 2"]
    );
    assert_eq!(device.edit_figure(0).touch("e4").keep("Trio").figures(), ["DUPLA 2", "Trio 3"]);
}

#[test]
fn of_two_figures_with_one_name_the_one_that_was_opened_is_changed() {
    let (mut device, mut other) = (Device::new(), Device::new());
    other.import_player(&device.add_player("Ana").export_player("Ana")).draw("c1 d1 e1").keep("Minha");
    device.draw("b4 c4").keep("Minha").import_player(&other.export_player("Ana"));
    assert_eq!(device.edit_figure(1).touch("d4").keep("Minha").figures(), ["Minha 2", "Minha 4"]);
}

#[test]
fn a_figure_with_no_solution_says_so_on_its_card_its_board_and_its_review() {
    let mut device = Device::new();
    device.draw("b4 c4").keep("Par").draw("c3 d3 c4 d4 g5").keep("Sem saída").reopen().open("free-play");
    let play = device.send(json!({ "type": "play-figure", "index": 1 })).play();
    assert_eq!((play.impossible, play.stars_in_reach, play.table.hinted), (true, 0, false));
    let review = screen!(device.touch("c3-e3 c4-e4 e3-e5").press("review"), Review);
    assert_eq!((review.impossible, review.complete, review.mistakes), (true, true, vec![]));
    let free = screen!(device.reopen().open("free-play"), FreePlay);
    assert_eq!(
        [free.figures[0].impossible, free.figures[1].impossible, free.unfinished[0].impossible],
        [false, true, true]
    );
}

#[test]
fn a_short_search_calls_no_figure_impossible_that_is_not_and_misses_few() {
    let holes: Vec<_> = drawn("d4").position().places().iter().map(|place| place.spot.to_string()).collect();
    let (mut lost, mut missed) = (0, 0);
    for (seed, mut rng) in seeds(300, 3000) {
        let size = rng.usize(2..=22);
        let figure =
            || drawn(&Rng::with_seed(seed).choose_multiple(holes.iter().cloned(), size).join(" ")).position();
        let (is_called_so, is_lost) =
            (is_plainly_impossible(&figure()), figure().outlook(Budget::UNLIMITED) == Outlook::Lost);
        assert!(is_lost || !is_called_so, "seed {seed}");
        lost += u32::from(is_lost);
        missed += u32::from(is_lost && !is_called_so);
    }
    println!("it missed {missed} of {lost}");
    assert!(lost > 100 && missed * 20 < lost, "{missed} of {lost}");
}
