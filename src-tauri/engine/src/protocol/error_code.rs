//! Every way in which a ranking server says no, and what each means for the run that was sent.

use super::ranking::{Rejection, SubmissionError};
use crate::play::RunError;

#[derive(PartialEq)]
enum Remedy {
    /// The same run would be refused again, so it is set aside.
    Final,
    /// The run stays in the outbox.
    Retry,
}

macro_rules! error_codes {
    ($($(#[$doc:meta])* $variant:ident = ($name:literal, $status:literal, $fate:ident),)+) => {
        /// The `error` of a [`Rejection`].
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum ErrorCode {
            $($(#[$doc])* $variant,)+
        }

        impl ErrorCode {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            fn row(self) -> (&'static str, u16, Remedy) {
                match self {
                    $(Self::$variant => ($name, $status, Remedy::$fate),)+
                }
            }
        }
    };
}

error_codes! {
    /// The app sends only JSON, so its request was damaged on the way.
    NotJson = ("not-json", 400, Retry),
    UnknownPeriod = ("unknown-period", 400, Retry),
    Blocked = ("blocked", 403, Final),
    Removed = ("removed", 403, Final),
    WrongKey = ("wrong-key", 403, Retry),
    NotFound = ("not-found", 404, Retry),
    MethodNotAllowed = ("method-not-allowed", 405, Retry),
    TooSlow = ("too-slow", 408, Retry),
    CutShort = ("cut-short", 408, Retry),
    Conflict = ("conflict", 409, Final),
    TooLarge = ("too-large", 413, Final),
    NotARun = ("not-a-run", 422, Final),
    UnknownGame = ("unknown-game", 422, Final),
    BadNickname = ("bad-nickname", 422, Final),
    PhaseCount = ("phase-count", 422, Final),
    IllegalMove = ("illegal-move", 422, Final),
    UnfinishedPhase = ("unfinished-phase", 422, Final),
    NoSuchClass = ("no-such-class", 404, Final),
    ClassClosed = ("class-closed", 403, Final),
    ClassFull = ("class-full", 403, Final),
    PupilRemoved = ("pupil-removed", 403, Final),
    ClassGone = ("class-gone", 410, Final),
    TooManyReports = ("too-many-reports", 403, Final),
    BadReport = ("bad-report", 422, Final),
    BadClassName = ("bad-class-name", 422, Final),
    BadFields = ("bad-fields", 422, Final),
    RateLimited = ("rate-limited", 429, Retry),
    TooManyGuesses = ("too-many-guesses", 429, Retry),
    Internal = ("internal", 500, Retry),
    Busy = ("busy", 503, Retry),
    Unavailable = ("unavailable", 503, Retry),
}

/// Statuses that are about the content sent, so that a newer server's code is final with them too.
const ALWAYS_FINAL: [u16; 3] = [409, 413, 422];

impl ErrorCode {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|code| code.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.row().0
    }

    /// The HTTP status that comes with it.
    pub fn status(self) -> u16 {
        self.row().1
    }

    /// Whether sending the same again is of no use.
    pub fn is_final(self) -> bool {
        self.row().2 == Remedy::Final
    }
}

impl From<&SubmissionError> for ErrorCode {
    fn from(cause: &SubmissionError) -> Self {
        match cause {
            SubmissionError::Game(_) => Self::UnknownGame,
            SubmissionError::Nickname(_) => Self::BadNickname,
            SubmissionError::Run(RunError::PhaseCount { .. }) => Self::PhaseCount,
            SubmissionError::Run(RunError::Notation { .. } | RunError::Illegal { .. }) => Self::IllegalMove,
            SubmissionError::Run(RunError::Unfinished { .. }) => Self::UnfinishedPhase,
        }
    }
}

impl Rejection {
    /// Whether this body, in an answer of that status, is a ranking server's last word on a run.
    pub fn is_final(&self, status: u16) -> bool {
        // Web frameworks refuse with the same two fields, but with a phrase such as "Forbidden".
        let is_code = !self.error.is_empty()
            && self.error.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_'));
        match ErrorCode::named(&self.error).filter(|code| code.status() == status) {
            Some(code) => code.is_final(),
            None => is_code && ALWAYS_FINAL.contains(&status),
        }
    }
}
