//! How many wrong guesses are put up with: of keys for one name, and of codes from one address.
//! Only wrong ones count. Past the limit a right one is refused too, or guessing would go on.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use pino_engine::protocol::{ClassCode, ErrorCode};

use crate::db::now;
use crate::http::{Refusal, Visitor};

/// So many at once, and then one more as each is forgiven. All that has to be kept is when the last
/// of them will be.
pub struct Patience {
    at_once: i64,
    forgiven_in_micros: i64,
}

pub const WITH_KEYS: Patience = Patience { at_once: 10, forgiven_in_micros: 24 * 3600 * 1_000_000 };
const WITH_CODES: Patience = Patience { at_once: 200, forgiven_in_micros: 3_000_000 };
/// Devices that wait on a replaced code keep trying it, which teaches them nothing new.
const CODES_REMEMBERED: usize = 8;

impl Patience {
    /// How long until the next guess is heard, if it is not now.
    pub fn wait(&self, forgiven_at: i64) -> Option<Duration> {
        let early = forgiven_at - now() - (self.at_once - 1) * self.forgiven_in_micros;
        u64::try_from(early).ok().map(Duration::from_micros)
    }

    pub fn after_a_miss(&self, forgiven_at: i64) -> i64 {
        forgiven_at.max(now()) + self.forgiven_in_micros
    }
}

#[derive(Default)]
struct Misses {
    forgiven_at: i64,
    latest: VecDeque<ClassCode>,
}

#[derive(Default)]
pub struct WrongCodes(Mutex<HashMap<Visitor, Misses>>);

impl WrongCodes {
    /// Does what needs a class's code, and counts it against the visitor if no class has it.
    pub async fn try_code<T, Attempt: Future<Output = Result<T, Refusal>>>(
        &self,
        visitor: Visitor,
        typed: &str,
        attempt: impl FnOnce(ClassCode) -> Attempt,
    ) -> Result<T, Refusal> {
        let code = typed.parse().map_err(|cause| Refusal::new(ErrorCode::NoSuchClass, cause))?;
        if let Some(wait) = self.misses().get(&visitor).and_then(|own| WITH_CODES.wait(own.forgiven_at)) {
            return Err(Refusal::until(
                wait,
                ErrorCode::RateLimited,
                "too many wrong codes from this address",
            ));
        }
        let outcome = attempt(code).await;
        if visitor.is_limited && matches!(outcome, Err(Refusal { code: ErrorCode::NoSuchClass, .. })) {
            self.count(visitor, code);
        }
        outcome
    }

    fn count(&self, visitor: Visitor, code: ClassCode) {
        let mut misses = self.misses();
        let own = misses.entry(visitor).or_default();
        if !own.latest.contains(&code) {
            own.forgiven_at = WITH_CODES.after_a_miss(own.forgiven_at);
            own.latest.truncate(CODES_REMEMBERED - 1);
            own.latest.push_front(code);
        }
    }

    fn misses(&self) -> MutexGuard<'_, HashMap<Visitor, Misses>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
