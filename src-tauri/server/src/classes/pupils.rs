//! The routes that a pupil's app calls. None tells anything of another pupil.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Extension, Json};
use pino_engine::protocol::{
    Comeback, Delivery, Enrolment, ErrorCode, JOIN_PATH, Joining, REPORTS_PATH, RETURNS_PATH,
};

use super::guessing::WrongCodes;
use super::requests::{ENTERING, REPORTING, pupil_name, receive};
use super::sql::entering;
use super::sql::reports::Judged;
use super::sql::rows;
use crate::http::{App, ROW_BYTES, Refusal, Routes, WithinLimit, allowance, ask};

const PUPIL_BYTES: u32 = 3 * ROW_BYTES;

type Answer = Result<(StatusCode, Json<Enrolment>), Refusal>;

pub fn routes() -> Routes {
    Routes::new()
        .route(JOIN_PATH, post(join).layer(allowance(ENTERING)))
        .route(RETURNS_PATH, post(come_back).layer(allowance(ENTERING)))
        .layer(Extension(Arc::new(WrongCodes::default())))
        .route(REPORTS_PATH, post(report).layer(allowance(REPORTING)))
}

async fn join(
    State(app): State<Arc<App>>,
    Extension(wrong_codes): Extension<Arc<WrongCodes>>,
    WithinLimit(visitor): WithinLimit,
    body: Body,
) -> Answer {
    let joining: Joining = receive(&app, body, Ok).await?;
    let known = app.db.read(async |db| rows::enrolment_of(db, joining.pupil, joining.wants_results).await);
    if let Some(enrolment) = ask(known).await? {
        return Ok(answer((enrolment, false)));
    }
    let (app, joining, name) = (&app, &joining, &pupil_name(&joining.name)?);
    let bytes = joining.earlier_ids().fold(PUPIL_BYTES, |bytes, _| bytes + ROW_BYTES);
    let enter =
        |code| app.store(visitor, bytes, async move |db| entering::join(db, code, joining, name).await);
    wrong_codes.try_code(visitor, &joining.code, enter).await.map(answer)
}

async fn come_back(
    State(app): State<Arc<App>>,
    Extension(wrong_codes): Extension<Arc<WrongCodes>>,
    WithinLimit(visitor): WithinLimit,
    body: Body,
) -> Result<Json<Enrolment>, Refusal> {
    let Comeback { code, name, key } = receive(&app, body, Ok).await?;
    let (app, name) = (&app, &pupil_name(&name)?);
    let enter =
        |code| app.store(visitor, ROW_BYTES, async move |db| entering::come_back(db, code, name, key).await);
    wrong_codes.try_code(visitor, &code, enter).await?.map(Json)
}

async fn report(State(app): State<Arc<App>>, WithinLimit(visitor): WithinLimit, body: Body) -> Answer {
    let judge = |Delivery { pupil, report, wants_results }| {
        let judged = report.as_ref().map(Judged::of).transpose();
        Ok((pupil, judged.map_err(|cause| Refusal::new(ErrorCode::BadReport, cause))?, wants_results))
    };
    let (pupil, judged, wants_results) = receive(&app, body, judge).await?;
    let admitted = match judged {
        Some(judged) => {
            app.store(visitor, ROW_BYTES, async |db| rows::report(db, pupil, &judged, wants_results).await)
                .await?
        }
        None => {
            let asking = app.db.read(async |db| rows::enrolment_of(db, pupil, wants_results).await);
            ask(asking).await?.map(|enrolment| (enrolment, false))
        }
    };
    admitted.map(answer).ok_or_else(|| Refusal::new(ErrorCode::ClassGone, "no class has this pupil"))
}

fn answer((enrolment, is_new): (Enrolment, bool)) -> (StatusCode, Json<Enrolment>) {
    (if is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(enrolment))
}
