//! The daily puzzles, the calendar and the streak.

use pino_engine::levels::Code;
use pino_engine::puzzle::Move;
use pino_engine::view::{DailyView, DayMark};
use serde_json::json;

use crate::device::{Device, Files, TODAY, noon, screen, shelf};
use crate::support::{date, game, hanoi, solution};

fn daily_on(device: &mut Device, today: &str) -> DailyView {
    screen!(device.set_date(today).open("daily"), Daily)
}

fn solution_of(name: &str, day: &str) -> Vec<Move> {
    solution(&(game(name).daily)(date(day), false))
}

#[test]
fn a_streak_outlives_a_wrong_clock_and_a_journey_west() {
    let mut device = Device::new();
    let streaks = ["2027-03-01", "2027-03-02", "2027-03-03"]
        .map(|day| screen!(device.set_date(day).play_daily("hanoi").solve(), Result).streak);
    assert_eq!(streaks, [1, 2, 3].map(Some));
    device.set_date("2040-01-01").play_daily("resta1").solve();
    device.set_date("1970-01-01").play_daily("hanoi").solve().reopen();

    let streaks =
        ["2027-03-02", "2027-03-03", "2027-03-04", "2027-03-05"].map(|day| daily_on(&mut device, day).streak);
    assert_eq!(streaks, [3, 3, 3, 0]);
    let daily = daily_on(&mut device, "2027-03-31");
    assert_eq!((daily.best_streak, daily.month.len()), (3, 31));
    assert_eq!(
        daily
            .month
            .iter()
            .filter(|day| day.marks == [DayMark { game: hanoi(), light: false, late: false }])
            .count(),
        3
    );
    assert_eq!(screen!(device.send(json!({ "type": "turn-calendar", "months": -1 })), Daily).month.len(), 28);
}

#[test]
fn a_daily_begun_before_midnight_continues_after_a_kill_and_counts_for_its_day() {
    let (mut device, line) = (Device::new(), solution_of("hanoi", TODAY));
    device.set_date("2027-03-09").play_daily("hanoi").solve();
    device.set_date(TODAY).play_daily("hanoi").play_line(&line[..2]).reopen();
    assert!(daily_on(&mut device, TODAY).puzzles[0].started);
    device.play_daily("hanoi").set_date("2027-03-11").set_time("00:59:59").play_line(&line[2..4]);
    assert_eq!(screen!(device.press("leave"), Daily).day, date("2027-03-11"));
    assert_eq!(screen!(device.reopen(), Home).streak, 0, "only a day that is solved counts");

    let daily = screen!(device.play_daily("hanoi").touch("A").open("daily"), Daily);
    assert_eq!((daily.unfinished[0].date, daily.unfinished[0].moves), (date(TODAY), 4));
    assert_eq!(screen!(device.play_day("hanoi", TODAY).play_line(&line[4..]), Result).streak, Some(2));
    let daily = screen!(device.open("daily"), Daily);
    let solved: Vec<_> = daily
        .month
        .iter()
        .filter(|day| day.marks.iter().any(|mark| !mark.late))
        .map(|day| day.date)
        .collect();
    assert_eq!((solved, daily.puzzles[0].best.record), (vec![date("2027-03-09"), date(TODAY)], None));
}

#[test]
fn a_day_that_was_only_begun_neither_keeps_a_streak_nor_mends_it_later() {
    let mut device = Device::new();
    device
        .set_date("2027-03-25")
        .play_daily("hanoi")
        .solve()
        .set_date("2027-03-26")
        .play_daily("hanoi")
        .solve();
    device.set_date("2027-03-27").play_daily("hanoi").play_line(&solution_of("hanoi", "2027-03-27")[..1]);
    assert_eq!(screen!(device.set_date("2027-03-28").play_daily("hanoi").solve(), Result).streak, Some(1));
    assert_eq!(screen!(device.play_day("hanoi", "2027-03-27").press("undo").solve(), Result).streak, None);
    assert_eq!(daily_on(&mut device, "2027-03-28").best_streak, 2);
}

#[test]
fn a_past_days_link_opens_that_day_and_goes_on() {
    for (name, day) in [("hanoi", "2027-03-09"), ("resta1", "2027-03-09"), ("hanoi", "2026-03-10")] {
        let link = Code { game: game(name), position: (game(name).daily)(date(day), false) }.to_string();
        let mut device = Device::new();
        device.open_link(&link).play_line(&solution_of(name, day)[..1]).open_link(&link);
        assert_eq!(
            device.shown()["origin"],
            json!({ "kind": "daily", "date": day, "late": true, "light": false })
        );
        assert_eq!(device.play().table.moves, 1);
    }
}

#[test]
fn the_better_result_of_a_day_stays() {
    let mut device = Device::new();
    device.play_daily("hanoi").solve().play_daily("hanoi").press("hint").solve();
    assert_eq!(daily_on(&mut device, TODAY).puzzles[0].best.record.unwrap().stars, 3);
}

#[test]
fn a_date_set_ahead_and_back_keeps_both_attempts() {
    let mut device = Device::new();
    for (day, moves) in [(TODAY, 2), ("2027-03-12", 3)] {
        device.set_date(day).play_daily("resta1").play_line(&solution_of("resta1", day)[..moves]);
    }
    assert_eq!(device.set_date(TODAY).reopen().play_daily("resta1").play().table.moves, 2);
    assert_eq!(device.set_date("2027-03-12").play_daily("resta1").play().table.moves, 3);
}

#[test]
fn a_past_day_is_recorded_and_mends_no_streak() {
    let mut device = Device::new();
    device.set_date("2027-03-08").play_daily("hanoi").solve().set_date(TODAY).play_daily("hanoi").solve();
    device.open("daily");
    for day in ["2027-03-09", "2027-03-11"] {
        device.send(json!({ "type": "pick-day", "date": day }));
    }
    device.send(json!({ "type": "play-day", "game": "hanoi", "date": "2027-03-09" }));
    assert_eq!(
        device.shown()["origin"],
        json!({ "kind": "daily", "date": "2027-03-09", "late": true, "light": false })
    );
    let daily = screen!(device.solve().press("next"), Daily);
    assert_eq!((daily.day, daily.streak, daily.best_streak), (date("2027-03-09"), 1, 1));
    assert_eq!((daily.month[8].marks[0].late, daily.puzzles[0].best.record.unwrap().stars), (true, 3));
}

#[test]
fn the_daily_screen_and_home_turn_over_by_themselves() {
    let mut device = Device::new();
    device.set_date("2027-03-31").play_daily("hanoi").solve().press("next");
    let daily = screen!(device.set_date("2027-04-01").wait(60_000), Daily);
    assert_eq!((daily.day, daily.month.len(), daily.puzzles[0].best.record), (date("2027-04-01"), 30, None));
    assert_eq!(screen!(device.press("home").set_date("2027-04-02").wait(60_000), Home).streak, 0);
}

#[test]
fn todays_daily_counts_when_it_comes_as_a_code() {
    let mut device = Device::new();
    let code = screen!(device.open("daily"), Daily).puzzles.remove(1).code;
    device.open("free-play").send(json!({ "type": "play-code", "text": code })).solve();
    assert_eq!(screen!(device, Result).streak, Some(1));
}

#[test]
fn with_a_clock_set_before_1970_or_after_9999_a_daily_is_played_and_kept() {
    for day in ["1969-06-15", "+10000-01-01"] {
        let mut device = Device::start(shelf(&Files::new()), Files::new(), noon(day));
        let daily = screen!(device.play_daily("hanoi").solve().reopen().open("daily"), Daily);
        assert_eq!((daily.day, daily.streak, device.view().alert), (date(day), 1, None));
    }
}

#[test]
fn the_light_choice_is_each_players_own_and_travels_with_them() {
    let mut device = Device::new();
    device.add_player("Ana").open("daily").send(json!({ "type": "set-light", "on": true }));
    assert!(!screen!(device.add_player("Bia").open("daily"), Daily).light);
    let daily = screen!(device.reopen().choose_player("Ana").open("daily"), Daily);
    assert!(daily.light && daily.puzzles.iter().all(|puzzle| puzzle.difficulty <= 2));
    let file = device.export_player("Ana");
    assert!(screen!(Device::new().import_player(&file).choose_player("Ana").open("daily"), Daily).light);
}

#[test]
fn a_light_puzzle_keeps_the_streak_and_has_a_record_and_a_mark_of_its_own() {
    let mut device = Device::new();
    device.set_date("2027-03-09").play_light("hanoi").solve().set_date(TODAY);
    assert_eq!(screen!(device.play_light("resta1").solve(), Result).streak, Some(2));
    assert!(device.press("again").play().table.pieces <= 10);
    let daily = screen!(device.play_day("hanoi", "2027-03-09").solve().reopen().open("daily"), Daily);
    assert_eq!(daily.month[8].marks, [DayMark { game: hanoi(), light: true, late: false }]);
    assert_eq!((daily.streak, daily.puzzles[1].best.record), (2, None));
    assert!(!screen!(device.play_daily("resta1").solve().open("daily"), Daily).month[9].marks[0].light);
}

#[test]
fn a_light_puzzles_link_and_attempt_stay_apart_from_the_usual_one() {
    for name in ["hanoi", "resta1"] {
        let position = (game(name).daily)(date("2027-03-09"), true);
        let (line, link) = (solution(&position), Code { game: game(name), position }.to_string());
        let mut device = Device::new();
        device.open_link(&link).play_line(&line[..2]);
        device.play_day(name, "2027-03-09").play_line(&solution_of(name, "2027-03-09")[..1]).reopen();
        let unfinished = screen!(device.open("daily"), Daily).unfinished;
        assert_eq!(
            Vec::from_iter(unfinished.iter().map(|each| (each.light, each.moves))),
            [(false, 1), (true, 2)]
        );
        assert_eq!(device.open_link(&link).play().table.moves, 2);
        let origin = json!({ "kind": "daily", "date": "2027-03-09", "late": true, "light": true });
        assert_eq!(device.shown()["origin"], origin);
    }
}
