//! How long to wait after a failure.

use std::time::Duration;

const FIRST: Duration = Duration::from_secs(1);
const LONGEST: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub(super) struct Backoff {
    failures: u32,
}

impl Backoff {
    /// Doubles up to a cap, on top of any wait that the server asked for. The jitter keeps a
    /// classroom's devices from retrying in step.
    pub fn next_delay(&mut self) -> Duration {
        // A lone failure is mostly a connection that dropped, and the next one works.
        let ceiling = match self.failures.checked_sub(1) {
            None => FIRST / 10,
            Some(doublings) => FIRST.saturating_mul(2_u32.saturating_pow(doublings)).min(LONGEST),
        };
        self.failures = self.failures.saturating_add(1);
        ceiling.mul_f64(0.5 + fastrand::f64() / 2.0)
    }

    pub fn reset(&mut self) {
        self.failures = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn delays_double_up_to_the_cap_with_jitter_and_start_over_after_a_reset() {
        fastrand::seed(1);
        let mut backoff = Backoff::default();
        let delays: Vec<_> = (0..1000).map(|_| backoff.next_delay().as_millis()).collect();
        let ceilings =
            [100, 1000, 2000, 4000, 8000, 16_000, 32_000].into_iter().chain(std::iter::repeat(60_000));
        assert!(delays.iter().zip(ceilings).all(|(delay, ceiling)| (ceiling / 2..=ceiling).contains(delay)));
        assert!(
            delays[7..].iter().any(|&delay| delay < 35_000) && delays.iter().any(|&delay| delay > 55_000)
        );

        backoff.reset();
        assert!(backoff.next_delay() < FIRST);
    }
}
