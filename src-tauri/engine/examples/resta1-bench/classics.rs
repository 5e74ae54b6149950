//! Whole hints on the classics, to a player who makes up to eight random jumps between hints.

use std::time::Instant;

use pino_engine::games::resta1::classics;
use pino_engine::play::{Attempt, Hint, hint};
use pino_engine::puzzle::Budget;

use crate::search::LIMIT;
use crate::{Outcome, peak_memory, spread, timed};

pub fn measure() -> Outcome {
    let (mut random, mut times, mut late) = (fastrand::Rng::with_seed(1), Vec::new(), 0);
    for number in (1..=classics::COUNT).cycle().take(105) {
        let mut attempt = Attempt::new(classics::solved(number).ok_or("a classic has no line")?.0);
        while !attempt.is_solved() {
            for _ in 0..random.u8(..=8) {
                random.choice(attempt.position().moves()).map(|step| attempt.play(step)).transpose()?;
            }
            if !attempt.is_solved() {
                let start = Instant::now();
                let out_of_time = || start.elapsed() > LIMIT;
                let (time, answer) = timed(|| hint(attempt.positions(), Budget::Until(&out_of_time)));
                times.push(time);
                late += usize::from(!answer.is_final());
                match answer {
                    Hint::Play { step, .. } => attempt.play(step)?,
                    Hint::Undo { moves, .. } => {
                        (0..moves).for_each(|_| _ = attempt.undo());
                        if let Hint::Play { step, .. } = hint(attempt.positions(), Budget::Instant) {
                            attempt.play(step)?;
                        }
                    }
                    _ => _ = attempt.undo(),
                }
            }
        }
    }
    println!("classics: {}, {late} not found in time, peak memory {}", spread(times), peak_memory());
    Ok(())
}
