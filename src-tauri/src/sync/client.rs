//! One request to the ranking server, and what its answer means.

use std::time::Duration;

use chrono::{DateTime, Utc};
use pino_engine::game::GameId;
use pino_engine::ranking::{Address, Failure, Submission, Top};
use pino_engine::session::News;
use serde::de::DeserializeOwned;
use tauri_plugin_http::reqwest::{self, RequestBuilder, Response, StatusCode, header, redirect};

use super::answers;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);
/// For the whole exchange, so that an answer that drips for ever ends too.
const TIMEOUT: Duration = Duration::from_secs(15);
/// A long run gets a second more for each so many bytes, or a slow link could never carry it.
const SLOWEST_BYTES_PER_SECOND: usize = 16 << 10;
/// An older connection may have died unnoticed, as when a phone changes network.
const KEEP_CONNECTION: Duration = Duration::from_secs(4);
const MAX_ANSWER_BYTES: usize = 64 << 10;
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(3600);

/// A failure that is worth another try.
#[derive(Debug, Clone, Copy)]
pub(super) struct Setback {
    pub cause: Failure,
    pub retry_after: Option<Duration>,
    /// Whether it may be about this one request, as when a filter dislikes a nickname or a size.
    pub may_be_particular: bool,
}

impl From<Failure> for Setback {
    fn from(cause: Failure) -> Self {
        Self { cause, retry_after: None, may_be_particular: true }
    }
}

impl From<reqwest::Error> for Setback {
    fn from(error: reqwest::Error) -> Self {
        let cause = if error.is_timeout() {
            Failure::Timeout
        } else if error.is_connect() && format!("{error:?}").contains("InvalidData") {
            // rustls reports its failures as invalid data, nested where `source()` does not reach.
            Failure::Tls
        } else {
            Failure::Unreachable
        };
        Self { cause, retry_after: None, may_be_particular: !error.is_connect() }
    }
}

pub(super) struct Client {
    http: reqwest::Client,
    server: Address,
}

impl Client {
    pub fn new(server: Address) -> reqwest::Result<Self> {
        let builder = reqwest::Client::builder();
        // A network's proxy leads outward, and seldom knows the way to a school's own server.
        let http = if server.is_local() { builder.no_proxy() } else { builder }
            // Following one would turn the POST into a GET, which a captive portal answers with 200.
            .redirect(redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(TIMEOUT)
            .pool_idle_timeout(KEEP_CONNECTION)
            .user_agent(concat!("pino-a-pino/", env!("CARGO_PKG_VERSION")))
            .build()?;
        Ok(Self { http, server })
    }

    /// `Ok` only for an answer that settles the run: stored, or refused for good.
    pub async fn submit(&self, run: &Submission) -> Result<News, Setback> {
        let bytes: usize = run.phases.iter().map(|phase| phase.moves.len()).sum();
        let timeout = TIMEOUT + Duration::from_secs((bytes / SLOWEST_BYTES_PER_SECOND) as u64);
        let response =
            send(self.http.post(self.server.join("/api/v1/runs")).timeout(timeout).json(run)).await?;
        let news = match response.status().as_u16() {
            200 | 201 => {
                let receipt = read_json(response).await?;
                let is_ours = run.game.parse().is_ok_and(|game| answers::is_receipt(game, receipt));
                is_ours.then_some(News::Delivered { id: run.id, receipt })
            }
            status => {
                let reason = read_json(response).await?;
                answers::is_final_refusal(status, &reason).then_some(News::Refused { id: run.id, reason })
            }
        };
        news.ok_or(Failure::NotRanking.into())
    }

    pub async fn top(&self, game: GameId) -> Result<Top, Setback> {
        let response = send(self.http.get(self.server.join(&format!("/api/v1/top/{game}")))).await?;
        if response.status() != StatusCode::OK {
            return Err(Failure::NotRanking.into());
        }
        answers::clean_top(game, read_json(response).await?).ok_or(Failure::NotRanking.into())
    }
}

async fn send(request: RequestBuilder) -> Result<Response, Setback> {
    let response = request.send().await?;
    let cause = match response.status() {
        StatusCode::TOO_MANY_REQUESTS => Failure::RateLimited,
        StatusCode::REQUEST_TIMEOUT => Failure::Timeout,
        // A captive portal that owns up to being one.
        StatusCode::NETWORK_AUTHENTICATION_REQUIRED => Failure::Redirect,
        status if status.is_server_error() => Failure::Unavailable,
        status if status.is_redirection() => Failure::Redirect,
        _ => return Ok(response),
    };
    let retry_after = retry_after(&response);
    Err(Setback {
        cause,
        retry_after,
        may_be_particular: retry_after.is_none() && cause != Failure::RateLimited,
    })
}

/// The header holds seconds or a date. A date goes by the server's clock, since ours may be wrong.
fn retry_after(response: &Response) -> Option<Duration> {
    let text = |name| response.headers().get(name)?.to_str().ok().map(str::trim);
    let date = |name| DateTime::parse_from_rfc2822(text(name)?).ok().map(|date| date.to_utc());
    let until_date =
        || (date(header::RETRY_AFTER)? - date(header::DATE).unwrap_or_else(Utc::now)).to_std().ok();
    let wait = text(header::RETRY_AFTER)?.parse().ok().map(Duration::from_secs).or_else(until_date)?;
    Some(wait.min(LONGEST_RETRY_AFTER))
}

async fn read_json<T: DeserializeOwned>(mut response: Response) -> Result<T, Setback> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > MAX_ANSWER_BYTES {
            return Err(Failure::NotRanking.into());
        }
        body.extend_from_slice(&chunk);
    }
    // serde would also take a list of values for the fields.
    let is_object = body.trim_ascii_start().starts_with(b"{");
    serde_json::from_slice(&body).ok().filter(|_| is_object).ok_or(Failure::NotRanking.into())
}
