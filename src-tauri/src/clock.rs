//! The time that the engine is given.

use std::time::{Duration, Instant};

use chrono::{Local, Utc};
use pino_engine::session::Moment;

/// While a game's clock runs it is read every second, so a longer gap means that the app was not
/// running. Windows' monotonic clock, unlike the others, goes on while the machine sleeps.
const LONGEST_GAP: Duration = Duration::from_millis(2500);

pub struct Clock {
    last_read: Instant,
    awake: Duration,
}

impl Clock {
    pub fn new() -> Self {
        Self { last_read: Instant::now(), awake: Duration::ZERO }
    }

    pub fn now(&mut self) -> Moment {
        let utc = Utc::now();
        Moment { ms: self.awake_ms(Instant::now()), utc, today: utc.with_timezone(&Local).date_naive() }
    }

    fn awake_ms(&mut self, now: Instant) -> u64 {
        let gap = now.saturating_duration_since(std::mem::replace(&mut self.last_read, now));
        if gap <= LONGEST_GAP {
            self.awake += gap;
        }
        self.awake.as_millis() as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_adds_no_time() {
        let mut clock = Clock::new();
        let start = clock.last_read;
        let readings = [1, 2, 3602, 3603].map(|seconds| clock.awake_ms(start + Duration::from_secs(seconds)));
        assert_eq!(readings, [1000, 2000, 2000, 3000]);
    }
}
