//! How things stand with one server, and how long to leave it alone.

use super::backoff::Backoff;
use super::http::Setback;
use crate::protocol::Failure;

/// How the last contact with a server went.
#[apply(shown!)]
#[derive(Copy, Default)]
#[serde(tag = "state")]
pub enum Link {
    #[default]
    Idle,
    Busy,
    Online,
    Failed {
        cause: Failure,
    },
}

#[derive(Debug)]
pub(super) struct Contact {
    pub link: Link,
    backoff: Backoff,
    /// The server's own wait, which not even the player cuts short.
    not_before: u64,
    /// When what has failed is tried again.
    pub retry_at: Option<u64>,
    /// The server answers, and one errand is stuck. That must not keep the TOP 5 from showing.
    is_there: bool,
}

impl Contact {
    pub fn new(seed: u64) -> Self {
        Self { link: Link::Idle, backoff: Backoff::new(seed), not_before: 0, retry_at: None, is_there: true }
    }

    pub fn pass_time(&mut self, now: u64) {
        self.retry_at.take_if(|due| *due <= now);
    }

    pub fn takes_duties(&self) -> bool {
        self.retry_at.is_none()
    }

    pub fn takes_wishes(&self) -> bool {
        self.takes_duties() || self.is_there
    }

    /// The network may just have come back, and be slow to settle.
    pub fn hurry(&mut self, now: u64) {
        self.backoff.reset();
        self.retry_at = Some(self.not_before).filter(|&due| due > now);
    }

    /// While something is stuck, the answer to a wish says nothing of that.
    pub fn worked(&mut self) {
        if self.retry_at.is_none() {
            self.backoff.reset();
            self.link = Link::Online;
        }
    }

    pub fn failed(&mut self, setback: Setback, was_duty: bool, now: u64) {
        // The clock's readings are rounded down, and the server's wait must not be.
        self.not_before = setback.retry_after_ms.map_or(now, |wait| now + wait + 1);
        self.is_there = was_duty
            && setback.may_be_particular
            && matches!(setback.cause, Failure::NotRanking | Failure::Unavailable);
        if self.retry_at.is_none() || setback.retry_after_ms.is_some() {
            self.retry_at = Some(self.not_before + self.backoff.next_delay_ms());
            self.link = Link::Failed { cause: setback.cause };
        }
    }
}
