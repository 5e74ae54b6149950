//! The teacher's routes. The secret comes in the `Authorization` header, and in no address.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post, put};
use chrono::FixedOffset;
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use pino_engine::protocol::{Address, CLASSES_PATH, ClassName, ErrorCode, TEACHER_PATH};
use serde::Deserialize;
use serde_json::json;
use tracing::info;

use super::export;
use super::page::{self, Classroom, View};
use super::requests::{MAKING, TEACHING, pupil_name, receive};
use super::sql::deleting;
use super::sql::reading::{Class, read_class};
use super::sql::teachers::{Change, PupilChange, TeacherKey, change_class, make_class, wrong_key};
use super::task::{Assignment, ReadyLesson};
use super::words::Words;
use crate::db::DbError;
use crate::http::network::is_this_machine;
use crate::http::{App, ROW_BYTES, Refusal, Routes, WithinLimit, allowance, ask};
use crate::secret::{Secret, random};
use crate::site::Visit;

pub fn routes() -> Routes {
    let of_class = |rest: &str| format!("{CLASSES_PATH}/{{class}}{rest}");
    Routes::new()
        .route(&of_class(""), get(read).delete(delete))
        .route(&of_class("/views/{item}"), get(view))
        .route(&of_class("/csv"), get(csv))
        .route(&of_class("/name"), put(rename))
        .route(&of_class("/closed"), put(close))
        .route(&of_class("/code"), post(async |teacher: Teacher| teacher.change(Change::Code).await))
        .route(
            &of_class("/task"),
            put(set_task).delete(async |teacher: Teacher| teacher.change(Change::Task(None)).await),
        )
        .route(&of_class("/rule"), put(show_rule))
        .route(&of_class("/secret"), put(replace_secret))
        .route(&of_class("/pupils/{item}"), put(rename_pupil).delete(remove_pupil))
        .route(
            &of_class("/pupils/{item}/key"),
            post(async |teacher: Teacher| teacher.change_pupil(PupilChange::Key).await),
        )
        .route(&of_class("/pupils/{item}/join"), post(join_rows))
        .layer(allowance(TEACHING))
        .route(CLASSES_PATH, post(make).layer(allowance(MAKING)))
        .route(TEACHER_PATH, get(async |visit: Visit| page::shell(&visit)))
}

/// Someone who names a class and shows a secret. Every query checks that they belong together.
struct Teacher {
    app: Arc<App>,
    key: TeacherKey,
    /// The view or the pupil that the path names.
    item: String,
}

#[derive(Deserialize)]
struct PathParts {
    class: String,
    #[serde(default)]
    item: String,
}

impl FromRequestParts<Arc<App>> for Teacher {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        WithinLimit::from_request_parts(request, app).await?;
        let Path(PathParts { class, item }) =
            Path::from_request_parts(request, app).await.map_err(|_| wrong_key())?;
        let bearer = request.headers.typed_get::<Authorization<Bearer>>().ok_or_else(wrong_key)?;
        let secret: Secret = bearer.token().parse().map_err(|_| wrong_key())?;
        let [class, item] = [class, item].map(without_nul);
        Ok(Self { app: Arc::clone(app), key: TeacherKey { class, secret_hash: secret.hash() }, item })
    }
}

impl Teacher {
    async fn class(&self) -> Result<Class, Refusal> {
        ask(read_class(&self.app.db, &self.key, None)).await?.ok_or_else(Refusal::internal)
    }

    async fn change(&self, change: Change) -> Result<StatusCode, Refusal> {
        ask(change_class(&self.app.db, &self.key, &change)).await.map(|()| StatusCode::NO_CONTENT)
    }

    async fn change_pupil(&self, change: PupilChange) -> Result<StatusCode, Refusal> {
        self.change(Change::Pupil(self.item.clone(), change)).await
    }
}

/// PostgreSQL takes a NUL in any text for an error of its own.
fn without_nul(id: String) -> String {
    id.replace('\0', "?")
}

/// What the page may add to a request. A value that makes no sense is as good as none.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Hints {
    /// The revision that it shows.
    seen: String,
    /// Its own address.
    at: String,
    /// The ready lesson to print.
    lesson: String,
    /// In minutes east.
    utc_offset: String,
}

impl Hints {
    fn of(uri: &Uri) -> Self {
        Query::try_from_uri(uri).map(|Query(hints)| hints).unwrap_or_default()
    }

    fn zone(&self) -> Result<FixedOffset, Refusal> {
        FixedOffset::east_opt(self.utc_offset.parse::<i16>().map_or(0, i32::from) * 60)
            .ok_or_else(|| Refusal::new(ErrorCode::BadFields, "utc-offset is in minutes, under a day"))
    }
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

fn class_name(Named { name }: Named) -> Result<ClassName, Refusal> {
    name.parse().map_err(|cause| Refusal::new(ErrorCode::BadClassName, cause))
}

async fn make(
    State(app): State<Arc<App>>,
    WithinLimit(visitor): WithinLimit,
    body: Body,
) -> Result<Response, Refusal> {
    let name = receive(&app, body, class_name).await?;
    let (id, secret) = (random().map_err(DbError::from)?, Secret::generate().map_err(DbError::from)?);
    let key = TeacherKey { class: format!("{id:016x}"), secret_hash: secret.hash() };
    let code = app.store(visitor, ROW_BYTES, async |db| make_class(db, &key, &name).await).await?;
    info!(class = key.class, "made a class");
    let made = json!({ "id": key.class, "secret": secret.to_string(), "code": code, "name": name });
    Ok((StatusCode::CREATED, Json(made)).into_response())
}

async fn read(teacher: Teacher) -> Result<Response, Refusal> {
    let class = teacher.class().await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], export::json(teacher.app, class)).into_response())
}

async fn delete(teacher: Teacher) -> Result<StatusCode, Refusal> {
    let answer = teacher.change(Change::Shut).await?;
    // The secret is gone, so the teacher could not try again. What a large class leaves, a sweep deletes.
    let _ = ask(deleting::delete(&teacher.app.db, &teacher.key.class)).await;
    Ok(answer)
}

async fn view(teacher: Teacher, visit: Visit, uri: Uri) -> Result<Response, Refusal> {
    let hints = Hints::of(&uri);
    let Some(class) = ask(read_class(&teacher.app.db, &teacher.key, hints.seen.parse().ok())).await? else {
        return Ok(StatusCode::NO_CONTENT.into_response());
    };
    let view = View::named(&teacher.item);
    // Behind a proxy, the page knows the server's address better than the server does.
    let options = &teacher.app.options;
    let seen_from = hints.at.parse::<Address>().ok().map(|address| address.to_string());
    let seen_from = seen_from.filter(|address| options.public_url.is_none() && !is_this_machine(address));
    let (texts, address) = (visit.texts, seen_from.unwrap_or(visit.address));
    let room = Classroom {
        texts,
        words: texts.pick(Words::ALL),
        ready: ReadyLesson::choose(&hints.lesson, class.task.as_ref()),
        class: &class.sorted(),
        zone: hints.zone()?,
        address: &address,
        has_game: options.game.is_some(),
    };
    Ok(Html(view.ok_or_else(Refusal::no_such_route)?.render(&room).into_string()).into_response())
}

async fn csv(teacher: Teacher, visit: Visit, uri: Uri) -> Result<Response, Refusal> {
    let class = teacher.class().await?.sorted();
    let file = export::csv(teacher.app, class, visit.texts, Hints::of(&uri).zone()?);
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], file).into_response())
}

async fn rename(teacher: Teacher, body: Body) -> Result<StatusCode, Refusal> {
    teacher.change(Change::Name(receive(&teacher.app, body, class_name).await?)).await
}

async fn close(teacher: Teacher, body: Body) -> Result<StatusCode, Refusal> {
    #[derive(Deserialize)]
    struct Door {
        closed: bool,
    }
    teacher.change(receive(&teacher.app, body, |Door { closed }| Ok(Change::Closed(closed))).await?).await
}

async fn set_task(teacher: Teacher, body: Body) -> Result<StatusCode, Refusal> {
    teacher.change(Change::Task(Some(receive(&teacher.app, body, Assignment::checked).await?))).await
}

async fn show_rule(teacher: Teacher, body: Body) -> Result<StatusCode, Refusal> {
    #[derive(Deserialize)]
    struct Rule {
        shown: bool,
    }
    teacher.change(receive(&teacher.app, body, |Rule { shown }| Ok(Change::RuleShown(shown))).await?).await
}

/// The page draws the new secret, so that an answer that is lost cannot lock the teacher out.
async fn replace_secret(teacher: Teacher, body: Body) -> Result<StatusCode, Refusal> {
    #[derive(Deserialize)]
    struct Replacement {
        secret: String,
    }
    let judge =
        |Replacement { secret }| secret.parse().map_err(|cause| Refusal::new(ErrorCode::BadFields, cause));
    teacher.change(Change::Secret(receive(&teacher.app, body, judge).await?)).await
}

async fn rename_pupil(teacher: Teacher, body: Body) -> Result<StatusCode, Refusal> {
    let name = receive(&teacher.app, body, |Named { name }| pupil_name(&name)).await?;
    teacher.change_pupil(PupilChange::Name(name)).await
}

async fn remove_pupil(teacher: Teacher) -> Result<StatusCode, Refusal> {
    teacher.change_pupil(PupilChange::Remove).await
}

async fn join_rows(teacher: Teacher, body: Body) -> Result<StatusCode, Refusal> {
    #[derive(Deserialize)]
    struct Other {
        into: String,
    }
    let into = receive(&teacher.app, body, |Other { into }| Ok(without_nul(into))).await?;
    teacher.change_pupil(PupilChange::Join(into)).await
}
