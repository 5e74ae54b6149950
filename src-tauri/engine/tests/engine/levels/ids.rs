use pino_engine::games::GameId;
use pino_engine::levels::course::{Quiz, find_level, lessons};
use pino_engine::levels::{JudgeError, Level, PuzzleId};
use pino_engine::puzzle::Line;

fn find(id: &str) -> Option<Level> {
    find_level(&id.parse().unwrap())
}

fn line(moves: &str) -> Line {
    moves.parse().unwrap()
}

#[test]
fn every_level_is_found_by_its_id() {
    let date = "2026-03-01".parse().unwrap();
    let phases = GameId::all().flat_map(|game| (1..=game.phases).map(move |phase| Level::phase(game, phase)));
    for level in phases
        .chain(GameId::all().flat_map(|game| [false, true].map(|light| Level::daily(game, date, light))))
        .chain(lessons())
    {
        let found = find_level(&level.id).unwrap();
        assert_eq!((found.game, found.goal, found.teaches), (level.game, level.goal, level.teaches));
        assert_eq!(found.start.places(), level.start.places(), "{}", level.id);
    }
}

#[test]
fn a_level_has_one_id() {
    assert_eq!(find(" Hanoi-Phase-2 ").unwrap().fewest_moves(), 15);
    for id in
        ["hanoi-phase-0", "hanoi-phase-7", "hanoi-phase-01", "hanoi-daily-2026-3-1", "chess-phase-1", "-"]
    {
        assert!(find(id).is_none(), "{id}");
    }
    for text in ["", "fase 1", "lição", &"a".repeat(41)] {
        assert!(text.parse::<PuzzleId>().is_err(), "{text}");
    }
}

#[test]
fn moves_are_judged_by_replay() {
    let level = find("hanoi-discover-2").unwrap();
    let judge = |moves, hinted| level.judge(&line(moves).0, hinted).map(|grade| (grade.moves, grade.stars));
    assert_eq!(judge("A-B A-C B-C", false), Ok((3, 3)));
    assert_eq!(judge("A-B A-C B-C", true), Ok((3, 2)));
    assert_eq!(judge("A-C C-B A-C B-C", false), Ok((4, 2)));
    assert_eq!(judge("A-B A-C", false), Err(JudgeError::Unfinished));
    assert!(matches!(judge("A-B A-B", false), Err(JudgeError::Illegal(_))));
}

#[test]
fn predictions_are_of_the_next_rows() {
    let answers: Vec<_> = Quiz::all().map(|question| (question.id.to_string(), question.answer)).collect();
    let expected = [("hanoi-predict-4", 15), ("hanoi-predict-5", 31), ("hanoi-predict-6", 63)];
    assert_eq!(answers, expected.map(|(id, answer)| (id.to_owned(), answer)));
}
