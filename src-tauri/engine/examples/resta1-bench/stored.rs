//! Whole hints on the seven figures, with their explanation or their "undo N".

use std::time::Duration;

use pino_engine::games::resta1::GAME;
use pino_engine::play::{Attempt, Hint, hint};
use pino_engine::puzzle::Budget;

use crate::{Outcome, in_new_process, spread, timed};

pub fn measure() -> Outcome {
    let (mut jumps, mut undos) = (Vec::new(), Vec::new());
    for seed in 0..100_000 {
        let (time, answer) = timed_hint(seed)?;
        if matches!(answer, Hint::Play { .. }) { &mut jumps } else { &mut undos }.push(time);
    }
    println!("seven figures, a jump and its explanation: {}", spread(jumps));
    println!("seven figures, undo N: {}", spread(undos));
    let first = (0..1000).map(|seed| Ok(Duration::from_nanos(in_new_process("first-hint", seed)?.parse()?)));
    println!("seven figures, first hint of a new process: {}", spread(first.collect::<Outcome<_>>()?));
    Ok(())
}

pub fn first_hint(seed: u64) -> Outcome {
    println!("{}", timed_hint(seed)?.0.as_nanos());
    Ok(())
}

/// The hint after a random number of random jumps.
fn timed_hint(seed: u64) -> Outcome<(Duration, Hint)> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut attempt = Attempt::new((GAME.phase)((seed % 7 + 1) as u8));
    for _ in 0..random.u32(..attempt.start().par()) {
        if let Some(step) = random.choice(attempt.position().moves()) {
            attempt.play(step)?;
        }
    }
    let (time, answer) = timed(|| hint(attempt.positions(), Budget::Instant));
    if answer.is_final() { Ok((time, answer)) } else { Err(format!("seed {seed} needed a search").into()) }
}
