//! Short ways to write puzzles and moves, and how many cases to try.

use chrono::NaiveDate;
use fastrand::Rng;
use pino_engine::games::GameId;
use pino_engine::play::Attempt;
use pino_engine::puzzle::{Budget, Drawing, Line, Move, Outlook, Position};

pub use crate::device::solution;

pub fn quick_or_long<T>(quick: T, long: T) -> T {
    if std::env::var_os("PINO_LONG").is_some() { long } else { quick }
}

/// `PINO_FUZZ_ROUNDS` multiplies how many.
pub fn seeds(quick: u64, long: u64) -> impl Iterator<Item = (u64, Rng)> {
    let rounds = std::env::var("PINO_FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    (0..quick_or_long(quick, long) * rounds).map(|seed| (seed, Rng::with_seed(seed)))
}

pub fn game(name: &str) -> GameId {
    name.parse().unwrap()
}

pub fn hanoi() -> GameId {
    game("hanoi")
}

pub fn resta1() -> GameId {
    game("resta1")
}

pub fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

pub fn moves(text: &str) -> Vec<Move> {
    text.parse::<Line>().unwrap().0
}

pub fn drawn(holes: &str) -> Drawing {
    let toggle = |drawing: Drawing, hole: &str| drawing.toggled(hole.parse().unwrap()).unwrap();
    holes.split(' ').fold(resta1().editor().unwrap(), toggle)
}

pub fn phase(game: GameId, number: u8) -> Attempt {
    Attempt::new((game.phase)(number))
}

pub fn play(attempt: &mut Attempt, line: &str) {
    moves(line).into_iter().for_each(|step| attempt.play(step).unwrap());
}

pub fn best_move(position: &Position) -> Move {
    match position.outlook(Budget::UNLIMITED) {
        Outlook::Solvable { next, .. } => next,
        other => panic!("{other:?} at {position:?}"),
    }
}

pub fn solve(attempt: &mut Attempt) {
    while !attempt.is_solved() {
        attempt.play(best_move(attempt.position())).unwrap();
    }
}
