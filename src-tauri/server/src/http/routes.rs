//! What each route answers.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use chrono::Utc;
use pino_engine::game::{GameId, UnknownGame};
use pino_engine::ranking::{Receipt, Top};
use serde_json::{Value, json};
use tracing::{error, info};

use super::body::Intake;
use super::clients::Clients;
use super::refusal::{Code, Refusal};
use crate::page;
use crate::store::{Store, StoreError, Verdict};

/// How long a request waits for the database before it is a 503.
pub const DATABASE_PATIENCE: Duration = Duration::from_secs(5);
const LOGGED_PATH_CHARS: usize = 80;

struct App {
    store: Store,
    clients: Arc<Clients>,
    intake: Intake,
}

/// The other end of a request's connection.
#[derive(Clone, Copy)]
struct Peer(IpAddr);

pub fn router(store: Store, clients: Arc<Clients>, intake: Intake) -> Router {
    Router::new()
        .route("/", get(front_page))
        .route("/healthz", get(health))
        .route("/api/v1/runs", post(submit))
        .route("/api/v1/top/{game}", get(top))
        .fallback(async || no_such_route())
        .method_not_allowed_fallback(async || Refusal::Method)
        .layer(middleware::from_fn(finish))
        .with_state(Arc::new(App { store, clients, intake }))
}

/// Readies a request for the router: notes its peer, and forgives doubled and trailing slashes.
pub fn prepare<B>(mut request: Request<B>, peer: IpAddr) -> Request<B> {
    request.extensions_mut().insert(Peer(peer));
    let segments: Vec<_> = request.uri().path().split('/').filter(|segment| !segment.is_empty()).collect();
    if let Ok(tidy) = format!("/{}?{}", segments.join("/"), request.uri().query().unwrap_or_default()).parse()
    {
        *request.uri_mut() = tidy;
    }
    request
}

/// Adds the headers that every answer has, and logs it.
async fn finish(request: Request, next: Next) -> Response {
    let (start, method) = (Instant::now(), request.method().clone());
    let path: String = request.uri().path().chars().take(LOGGED_PATH_CHARS).collect();
    let mut response = next.run(request).await;
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, page::CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    let error = response.extensions().get().map(|Code(code)| *code);
    let micros = start.elapsed().as_micros() as u64;
    info!(%method, path, status = response.status().as_u16(), error, micros, "request");
    response
}

/// The cause of a failure goes to the log, and never to the client.
async fn ask<T>(question: impl Future<Output = Result<T, StoreError>>) -> Result<T, Refusal> {
    let answer = tokio::time::timeout(DATABASE_PATIENCE, question).await.unwrap_or(Err(StoreError::Timeout));
    answer.map_err(|cause| {
        error!(%cause, "database unavailable");
        Refusal::Unavailable
    })
}

fn no_such_route() -> Refusal {
    Refusal::NotFound("there is no such route".to_owned())
}

async fn submit(
    State(app): State<Arc<App>>,
    Extension(Peer(peer)): Extension<Peer>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<Receipt>), Refusal> {
    app.clients.charge(peer, &headers)?;
    let run = app.intake.receive(body).await?;
    match ask(app.store.submit(&run)).await? {
        Verdict::Stored(receipt) => {
            info!(run = %run.id, game = %run.game, points = receipt.points, rank = receipt.rank, "stored");
            Ok((StatusCode::CREATED, Json(receipt)))
        }
        Verdict::Repeated(receipt) => Ok((StatusCode::OK, Json(receipt))),
        Verdict::Conflict => Err(Refusal::Conflict),
        Verdict::Blocked => Err(Refusal::Blocked),
        Verdict::Removed => Err(Refusal::Removed),
    }
}

async fn top(
    State(app): State<Arc<App>>,
    name: Result<Path<String>, PathRejection>,
) -> Result<Json<Top>, Refusal> {
    let Path(name) = name.map_err(|_| no_such_route())?;
    let game = name.parse().map_err(|unknown: UnknownGame| Refusal::NotFound(unknown.to_string()))?;
    ask(app.store.top(game)).await.map(Json)
}

async fn health(State(app): State<Arc<App>>) -> Result<Json<Value>, Refusal> {
    ask(app.store.check_health()).await.map(|()| Json(json!({ "status": "ok" })))
}

async fn front_page(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap) -> Response {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let texts = page::Texts::choose(uri.query(), accepted);
    let tops = ask(async {
        let mut tops = Vec::new();
        for game in GameId::all() {
            tops.push((game, app.store.top(game).await?));
        }
        Ok(tops)
    });
    let tops = tops.await.ok();
    let status = if tops.is_some() { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let html = page::render(texts, tops.as_deref(), Utc::now());
    (status, [(header::VARY, "accept-language")], Html(html)).into_response()
}
