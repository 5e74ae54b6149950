//! Whole hints on listed figures that take long to prove lost.

use std::time::Duration;

use pino_engine::levels::Code;
use pino_engine::play::hint;
use pino_engine::puzzle::Budget;

use crate::{Outcome, peak_memory, spread, timed};

pub fn measure(name: &str, codes: &str) -> Outcome {
    let mut times = Vec::new();
    for code in codes.lines() {
        let position = code.parse::<Code>()?.position;
        times.push(timed(|| hint(&[position], Budget::UNLIMITED)).0);
    }
    let total: Duration = times.iter().sum();
    println!("{name}: {total:.1?} in all, {}; peak memory {}", spread(times), peak_memory());
    Ok(())
}
