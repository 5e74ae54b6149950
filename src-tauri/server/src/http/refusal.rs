//! Every way in which the server says no.

use std::time::Duration;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use pino_engine::ranking::{MAX_SUBMISSION_BYTES, Rejection, SubmissionError};
use pino_engine::run::RunError;

/// A message may quote the request, and must not carry a megabyte of it back.
const MAX_MESSAGE_CHARS: usize = 300;
const RETRY_WHEN_DOWN_SECS: u64 = 5;

/// The app gives a run up on 400, 403, 409, 413 and 422: nothing passing may use those.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the body is not JSON: {0}")]
    NotJson(String),
    #[error("this nickname or player is blocked on this ranking")]
    Blocked,
    #[error("this run was removed from the ranking")]
    Removed,
    #[error("{0}")]
    NotFound(String),
    #[error("this route does not take that method")]
    Method,
    #[error("the request took too long to arrive")]
    TooSlow,
    #[error("the body was cut short")]
    Cut,
    #[error("another run is stored with this id")]
    Conflict,
    #[error("the body is larger than {MAX_SUBMISSION_BYTES} bytes")]
    TooLarge,
    #[error("the body is not a run: {0}")]
    Shape(String),
    #[error(transparent)]
    Invalid(#[from] SubmissionError),
    #[error("too many runs from this address; try again in {} s", whole_seconds(*.0))]
    RateLimited(Duration),
    #[error("the server failed; try again later")]
    Internal,
    #[error("the server has too many requests under way; try again shortly")]
    Busy,
    #[error("the database is not answering; try again shortly")]
    Unavailable,
}

/// Rounded up, so that a client that waits as told is let in.
fn whole_seconds(wait: Duration) -> u64 {
    wait.as_secs() + 1
}

/// A response's error code, for the log.
#[derive(Clone, Copy)]
pub struct Code(pub &'static str);

impl Refusal {
    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::NotJson(_) => (StatusCode::BAD_REQUEST, "not-json"),
            Self::Blocked => (StatusCode::FORBIDDEN, "blocked"),
            Self::Removed => (StatusCode::FORBIDDEN, "removed"),
            Self::NotFound(_) => (StatusCode::NOT_FOUND, "not-found"),
            Self::Method => (StatusCode::METHOD_NOT_ALLOWED, "method-not-allowed"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "too-slow"),
            Self::Cut => (StatusCode::REQUEST_TIMEOUT, "cut-short"),
            Self::Conflict => (StatusCode::CONFLICT, "conflict"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            Self::Shape(_) => (StatusCode::UNPROCESSABLE_ENTITY, "not-a-run"),
            Self::Invalid(cause) => (StatusCode::UNPROCESSABLE_ENTITY, code_of(cause)),
            Self::RateLimited(_) => (StatusCode::TOO_MANY_REQUESTS, "rate-limited"),
            Self::Internal => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Self::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
        }
    }

    fn retry_after(&self) -> Option<u64> {
        match self {
            Self::RateLimited(wait) => Some(whole_seconds(*wait)),
            Self::Busy | Self::Unavailable => Some(RETRY_WHEN_DOWN_SECS),
            _ => None,
        }
    }

    fn body(&self) -> Rejection {
        let message = self.to_string().chars().take(MAX_MESSAGE_CHARS).collect();
        Rejection { error: self.status_and_code().1.to_owned(), message }
    }

    /// The whole answer, for a connection that has not got as far as a request.
    pub fn to_raw_http(&self) -> String {
        let body = serde_json::to_string(&self.body()).unwrap_or_default();
        let retry = self.retry_after().map(|secs| format!("retry-after: {secs}\r\n")).unwrap_or_default();
        format!(
            "HTTP/1.1 {}\r\ncontent-type: application/json\r\ncontent-length: {}\r\n{retry}\
             connection: close\r\n\r\n{body}",
            self.status_and_code().0,
            body.len(),
        )
    }
}

fn code_of(cause: &SubmissionError) -> &'static str {
    match cause {
        SubmissionError::Game(_) => "unknown-game",
        SubmissionError::Nickname(_) => "bad-nickname",
        SubmissionError::Run(RunError::PhaseCount { .. }) => "phase-count",
        SubmissionError::Run(RunError::Notation { .. } | RunError::Illegal { .. }) => "illegal-move",
        SubmissionError::Run(RunError::Unfinished { .. }) => "unfinished-phase",
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        let retry = self.retry_after().map(|secs| [(header::RETRY_AFTER, secs)]);
        (status, retry, axum::Extension(Code(code)), Json(self.body())).into_response()
    }
}
