//! The browser version: the files of a folder, as `scripts/package.sh web` wrote them.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Json};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use http_body_util::BodyExt;
use pino_engine::protocol::{Endpoint, GAME_PATH};
use serde_json::json;
use tower_http::services::ServeDir;
use tracing::error;

use super::not_found::not_found;
use super::visit::Visit;
use crate::http::{App, PathAsSent, Refusal, Routes};
use crate::secret::hash;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
     img-src 'self' data:; font-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; \
     form-action 'none'; frame-ancestors 'none'";

/// The file in which the game reads its server's address, relative to that file.
const RANKING_FILE: &str = "/ranking.json";
/// So many hexadecimal digits in a path are a hash of the content, which then never changes.
const HASH_DIGITS: usize = 12;
const KEEP_FOR_GOOD: &str = "public, max-age=31536000, immutable";
const ASK_EACH_TIME: &str = "no-cache";

pub fn routes() -> Routes {
    Routes::new().route(GAME_PATH, get(file)).route(&format!("{GAME_PATH}/{{*file}}"), get(file))
}

async fn file(
    State(app): State<Arc<App>>,
    Extension(PathAsSent(as_sent)): Extension<PathAsSent>,
    visit: Visit,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let found = match uri.path().strip_prefix(GAME_PATH).unwrap_or_default() {
        // The game's own links are relative, so they need the slash.
        "" if as_sent != Endpoint::Game.to_string() => {
            let query = uri.query().filter(|query| !query.is_empty()).map(|query| format!("?{query}"));
            let target = visit.link(&Endpoint::Game.to_string()) + &query.unwrap_or_default();
            return Ok(Redirect::temporary(&target).into_response());
        }
        "" => read(&app, "/index.html", &headers).await?,
        RANKING_FILE => Some(Json(json!({ "url": "../" })).into_response()),
        path => read(&app, path, &headers).await?,
    };
    let Some(mut response) = found else { return Ok(not_found(visit).await) };

    let is_hashed = uri.path().split(|c: char| !c.is_ascii_hexdigit()).any(|run| run.len() >= HASH_DIGITS);
    if !is_hashed {
        response = tagged(response, &headers).await?;
    }
    // A worker obeys the policy that came with its script, and the settings may name any ranking server.
    let servers = if uri.path().ends_with(".js") { "'self' http: https:" } else { "'self'" };
    let added = [
        (header::CACHE_CONTROL, if is_hashed { KEEP_FOR_GOOD } else { ASK_EACH_TIME }),
        (header::CONTENT_SECURITY_POLICY, &format!("{POLICY}; connect-src {servers}")),
        (header::VARY, "accept-encoding"),
    ];
    Ok((added, response).into_response())
}

/// A whole file, from the `.br` or `.gz` beside it if the browser takes one.
async fn read(app: &App, path: &str, asked: &HeaderMap) -> Result<Option<Response>, Refusal> {
    let Some(folder) = &app.options.game else { return Ok(None) };
    // A folder may have hidden files, such as a `.git`, that are no part of the game.
    if percent_encoding::percent_decode_str(path).decode_utf8_lossy().contains("/.") {
        return Ok(None);
    }
    let mut request = Request::get(path).body(Body::empty()).map_err(|_| Refusal::no_such_route())?;
    if let Some(encodings) = asked.get(header::ACCEPT_ENCODING) {
        request.headers_mut().insert(header::ACCEPT_ENCODING, encodings.clone());
    }
    let mut files =
        ServeDir::new(folder).append_index_html_on_directories(false).precompressed_br().precompressed_gzip();
    let mut response = match files.try_call(request).await {
        Ok(response) if response.status() == StatusCode::OK => response.map(Body::new),
        Ok(_) => return Ok(None),
        Err(cause) if is_no_file_name(&cause) => return Ok(None),
        Err(cause) => {
            error!(%cause, "cannot read the game's folder");
            return Err(Refusal::internal());
        }
    };
    // A package may give all its files one date, so the date says nothing of the content.
    response.headers_mut().remove(header::LAST_MODIFIED);
    response.headers_mut().remove(header::ACCEPT_RANGES);
    Ok(Some(response))
}

fn is_no_file_name(error: &std::io::Error) -> bool {
    use std::io::ErrorKind::{InvalidFilename, InvalidInput, NotADirectory};
    matches!(error.kind(), InvalidFilename | InvalidInput | NotADirectory)
}

/// Gives an answer the hash of its content as its ETag, and drops the content if the browser has it.
async fn tagged(response: Response, asked: &HeaderMap) -> Result<Response, Refusal> {
    let (head, body) = response.into_parts();
    let content = body.collect().await.map_err(|_| Refusal::internal())?.to_bytes();
    let tag: ETag = format!("\"{}\"", hash(&content)).parse().map_err(|_| Refusal::internal())?;
    let mut response = match asked.typed_get::<IfNoneMatch>() {
        Some(held) if !held.precondition_passes(&tag) => StatusCode::NOT_MODIFIED.into_response(),
        _ => Response::from_parts(head, Body::from(content)),
    };
    response.headers_mut().typed_insert(tag);
    Ok(response)
}
