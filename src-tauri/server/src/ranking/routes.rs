//! The ranking's routes: those that the app calls, and the front page.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{get, post};
use governor::Quota;
use pino_engine::games::GameId;
use pino_engine::protocol::{ErrorCode, HEALTH_PATH, Period, RUNS_PATH, Receipt, TOP_PATH, TopAnswer};
use serde::Deserialize;
use serde_json::{Value, json};
use tracing::info;

use super::boards::{self, Board};
use super::page::{self, Tops};
use super::runs::{self, Candidate};
use crate::http::{App, Refusal, Routes, ServeOptions, WithinLimit, allowance, ask};
use crate::site::Visit;

pub fn api_routes(options: &ServeOptions) -> Routes {
    let rate = Quota::per_minute(NonZeroU32::new(options.rate_limit).unwrap_or(NonZeroU32::MIN));
    Routes::new()
        .route(HEALTH_PATH, get(health))
        .route(RUNS_PATH, post(submit).layer(allowance(rate)))
        .route(&format!("{TOP_PATH}/{{game}}"), get(top))
}

pub fn page_routes() -> Routes {
    Routes::new().route("/", get(front))
}

async fn submit(
    State(app): State<Arc<App>>,
    WithinLimit(visitor): WithinLimit,
    body: Body,
) -> Result<(StatusCode, Json<Receipt>), Refusal> {
    let judge = |sent| Candidate::judge(&sent).map_err(|cause| Refusal::new((&cause).into(), cause));
    let run = app.intake.receive_json(body, ErrorCode::NotARun, judge).await?;
    let storing =
        app.store(visitor, run.bytes(), async |db| runs::store(db, &run, app.options.hide_too_fast).await);
    let (receipt, is_new) = storing.await?;
    if is_new {
        info!(run = %run.id, game = %run.game, points = receipt.points, rank = receipt.rank, "stored");
    }
    Ok((if is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(receipt)))
}

#[derive(Deserialize)]
struct Asked {
    period: Option<String>,
}

async fn top(
    State(app): State<Arc<App>>,
    name: Result<Path<String>, PathRejection>,
    query: Result<Query<Asked>, QueryRejection>,
) -> Result<Json<TopAnswer>, Refusal> {
    let Path(name) = name.map_err(|_| Refusal::no_such_route())?;
    let game = name.parse().map_err(|unknown| Refusal::new(ErrorCode::NotFound, unknown))?;
    let Query(Asked { period }) =
        query.map_err(|_| Refusal::new(ErrorCode::UnknownPeriod, "ask for one period, such as `week`"))?;
    let period = period.map_or(Ok(Period::AllTime), |period| period.parse());
    let period = period.map_err(|unknown| Refusal::new(ErrorCode::UnknownPeriod, unknown))?;
    let board = Board { game, period, hides_too_fast: app.options.hide_too_fast };
    let top = ask(app.db.read(async |db| boards::top(db, board).await)).await?;
    Ok(Json(TopAnswer::new(top, period, app.options.game.is_some())))
}

async fn health(State(app): State<Arc<App>>) -> Result<Json<Value>, Refusal> {
    ask(app.check_health()).await.map(|()| Json(json!({ "status": "ok" })))
}

async fn front(State(app): State<Arc<App>>, visit: Visit) -> Response {
    let reading = app.db.read(async |db| {
        let mut tops = Vec::new();
        for game in GameId::all() {
            let board = |period| Board { game, period, hides_too_fast: app.options.hide_too_fast };
            let week = boards::top(db, board(Period::Week)).await?;
            tops.push(Tops { game, week, all_time: boards::top(db, board(Period::AllTime)).await? });
        }
        Ok(tops)
    });
    let tops = ask(reading).await.ok();
    let status = if tops.is_some() { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    page::front(&visit, !app.options.no_classes, tops.as_deref()).respond(status)
}
