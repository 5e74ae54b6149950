//! Finished runs, made by following the engine's hints.

use std::collections::BTreeMap;
use std::sync::Mutex;

use pino_engine::games::GameId;
use pino_engine::play::{Attempt, Hint, PhaseRecord, hint};
use pino_engine::protocol::{PlayerId, Submission, Submitter};
use pino_engine::puzzle::{Budget, Line};
use uuid::Uuid;

/// Milliseconds for each phase that a hand could well take, over the largest tower too.
pub const BY_HAND: u32 = 60_000;

fn solve(game: GameId, phase: u8) -> String {
    let mut attempt = Attempt::new((game.phase)(phase));
    while !attempt.is_solved() {
        let Hint::Play { step, .. } = hint(attempt.positions(), Budget::UNLIMITED) else {
            panic!("{game} has no hint in phase {phase}");
        };
        attempt.play(step).unwrap();
    }
    Line(attempt.moves().to_vec()).to_string()
}

/// A flawless run by a new device, with `ms` spent on each phase.
pub fn run_of(game: &str, name: &str, ms: u32) -> Submission {
    static SOLUTIONS: Mutex<BTreeMap<GameId, Vec<String>>> = Mutex::new(BTreeMap::new());
    let game: GameId = game.parse().unwrap();
    let mut solutions = SOLUTIONS.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
    let lines = solutions.entry(game).or_insert_with(|| (1..=game.phases).map(|n| solve(game, n)).collect());
    Submission {
        device: None,
        id: Uuid::new_v4(),
        game: game.to_string(),
        player: Submitter { id: PlayerId(Uuid::new_v4()), name: name.to_owned() },
        phases: lines.iter().map(|moves| PhaseRecord { moves: moves.clone(), ms, hint: false }).collect(),
    }
}

pub fn hanoi(name: &str, ms: u32) -> Submission {
    run_of("hanoi", name, ms)
}

/// Another run from the device of `earlier`.
pub fn same_device(earlier: &Submission, name: &str, ms: u32) -> Submission {
    let mut run = run_of(&earlier.game, name, ms);
    run.player.id = earlier.player.id;
    run
}

/// Puts pairs of moves that cancel out before a phase of Hanoi.
pub fn dawdle(phase: &mut PhaseRecord, pairs: usize) {
    phase.moves.insert_str(0, &"A-B B-A ".repeat(pairs));
}
