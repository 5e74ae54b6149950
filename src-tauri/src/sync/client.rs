//! One request to the ranking server, and what its answer means.

use std::time::Duration;

use chrono::{DateTime, Utc};
use pino_engine::game::GameId;
use pino_engine::ranking::{Address, Failure, Nickname, Receipt, Submission, TOP, Top};
use pino_engine::session::News;
use serde::de::DeserializeOwned;
use tauri_plugin_http::reqwest::{self, RequestBuilder, Response, StatusCode, header, redirect};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// For the whole exchange, so that an answer that drips for ever ends too.
const TIMEOUT: Duration = Duration::from_secs(15);
const MAX_ANSWER_BYTES: usize = 64 << 10;
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(3600);

/// A failure that is worth another try.
#[derive(Debug, Clone, Copy)]
pub(super) struct Setback {
    pub cause: Failure,
    pub retry_after: Option<Duration>,
}

impl From<Failure> for Setback {
    fn from(cause: Failure) -> Self {
        Self { cause, retry_after: None }
    }
}

impl From<reqwest::Error> for Setback {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() {
            Failure::Timeout.into()
        } else if error.is_connect() && format!("{error:?}").contains("InvalidData") {
            // rustls reports its failures as invalid data, nested where `source()` does not reach.
            Failure::Tls.into()
        } else {
            Failure::Unreachable.into()
        }
    }
}

pub(super) struct Client {
    http: reqwest::Client,
    server: Address,
}

impl Client {
    pub fn new(server: Address) -> reqwest::Result<Self> {
        let http = reqwest::Client::builder()
            // Following one would turn the POST into a GET, which a captive portal answers with 200.
            .redirect(redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(TIMEOUT)
            .user_agent(concat!("pino-a-pino/", env!("CARGO_PKG_VERSION")))
            .build()?;
        Ok(Self { http, server })
    }

    /// `Ok` only for an answer that settles the run: stored, or refused for good.
    pub async fn submit(&self, run: &Submission) -> Result<News, Setback> {
        let response = send(self.http.post(self.server.join("/api/v1/runs")).json(run)).await?;
        match response.status().as_u16() {
            200 | 201 => {
                let receipt: Receipt = read_json(response).await?;
                let plausible = receipt.rank.is_none_or(|rank| (1..=TOP).contains(&rank.into()));
                plausible.then_some(News::Delivered { id: run.id, receipt }).ok_or(Failure::NotRanking.into())
            }
            403 | 409 | 413 | 422 => Ok(News::Refused { id: run.id, reason: read_json(response).await? }),
            // A 400 too: the app sends only JSON, so the request was cut on its way.
            _ => Err(Failure::NotRanking.into()),
        }
    }

    pub async fn top(&self, game: GameId) -> Result<Top, Setback> {
        let response = send(self.http.get(self.server.join(&format!("/api/v1/top/{game}")))).await?;
        if response.status() != StatusCode::OK {
            return Err(Failure::NotRanking.into());
        }
        let top: Top = read_json(response).await?;
        let plausible = top.entries.len() <= TOP
            && top.entries.iter().all(|entry| entry.name.parse::<Nickname>().is_ok());
        plausible.then_some(top).ok_or(Failure::NotRanking.into())
    }
}

async fn send(request: RequestBuilder) -> Result<Response, Setback> {
    let response = request.send().await?;
    let cause = match response.status() {
        StatusCode::TOO_MANY_REQUESTS => Failure::RateLimited,
        status if status.is_server_error() => Failure::Unavailable,
        status if status.is_redirection() => Failure::Redirect,
        _ => return Ok(response),
    };
    Err(Setback { cause, retry_after: retry_after(&response) })
}

/// The header holds seconds or a date.
fn retry_after(response: &Response) -> Option<Duration> {
    let text = response.headers().get(header::RETRY_AFTER)?.to_str().ok()?.trim();
    let until_date = || (DateTime::parse_from_rfc2822(text).ok()?.to_utc() - Utc::now()).to_std().ok();
    Some(text.parse().ok().map(Duration::from_secs).or_else(until_date)?.min(LONGEST_RETRY_AFTER))
}

async fn read_json<T: DeserializeOwned>(mut response: Response) -> Result<T, Setback> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > MAX_ANSWER_BYTES {
            return Err(Failure::NotRanking.into());
        }
        body.extend_from_slice(&chunk);
    }
    serde_json::from_slice(&body).map_err(|_| Failure::NotRanking.into())
}
